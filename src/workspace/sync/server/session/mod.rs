//! The server's end: acts in, in order and at the player's pace; updates out.

mod closing;
mod numbered;
mod queue;

use std::collections::VecDeque;
use std::time::Duration;

pub use closing::CLOSING_TIME;
use queue::Waiting;

use super::feed::Feed;
use super::update::RefusedEdit;
use super::{Budget, Editable};
use crate::color::Color;
use crate::json::Value;
use crate::workspace::sync::MAX_WAITING;
use crate::workspace::sync::picks::{self, add_pick};
use crate::workspace::{BrushAct, Dir, Edit, Workspace};
use crate::{Error, Result};

/// What became of an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    /// It is not one of a session's acts.
    Unknown,
    /// It is done or refused, and the window needs an update.
    Update,
    /// There is nothing to send now. If acts are waiting, an update follows the last of them.
    Quiet,
}

/// A refusal that the existing protocol explains to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// Of a colour for the brush.
    Brush(Error),
    /// Of a change of width.
    Width(Error),
}

/// One open editor on the server.
///
/// `OtherAct` is any other act, such as a save, that must keep its place among the edits.
#[derive(Debug)]
pub struct Session<OtherAct = (), Content = Workspace> {
    /// Whether the canvas may become two tiles wide. On a surface that depends on the next tile.
    pub may_widen: bool,
    pub(super) id: u32,
    pub(super) content: Content,
    /// The view that the window shows.
    pub(super) view: Dir,
    changes: u64,
    complaint: Option<Complaint>,
    pub(super) brush: Color,
    /// Oldest first.
    pub(super) picks: Vec<Color>,
    queue: VecDeque<Waiting<OtherAct>>,
    /// Until when the window is told that an act was dropped.
    pub(super) notice_ends: Option<Duration>,
    pub(super) feed: Feed,
    pub(super) wants_patches: bool,
    pub(super) revision: u32,
    pub(super) owes_update: bool,
    pub(super) closes_at: Option<Duration>,
    /// The last numbered act taken in, and the last numbered edit carried out or refused.
    pub(super) received: u32,
    pub(super) settled: u32,
    /// Those that the window has not shown it knows of.
    pub(super) refused: Vec<RefusedEdit>,
}

impl<OtherAct, Content: Editable> Session<OtherAct, Content> {
    /// A session on `content`, with a black brush. No other that a window may show has this `id`.
    pub fn new(id: u32, content: Content) -> Self {
        Self {
            may_widen: true,
            id,
            content,
            view: Dir::South,
            changes: 0,
            complaint: None,
            brush: const { Color::from_rgba([0, 0, 0, 255]).unwrap() },
            picks: Vec::new(),
            queue: VecDeque::new(),
            notice_ends: None,
            feed: Feed::default(),
            wants_patches: false,
            revision: 0,
            owes_update: false,
            closes_at: None,
            received: 0,
            settled: 0,
            refused: Vec::new(),
        }
    }

    /// The authority's picture.
    pub fn workspace(&self) -> &Workspace {
        self.content.workspace()
    }

    /// What it edits.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The same, for a change that is not an edit. To keep its place among those, make it in its
    /// [turn](Self::in_turn).
    pub fn content_mut(&mut self) -> &mut Content {
        &mut self.content
    }

    /// The view that the window shows.
    pub fn view(&self) -> Dir {
        self.view
    }

    /// How many edits have changed it.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The brush's colour.
    pub fn brush(&self) -> Color {
        self.brush
    }

    /// Sets the brush to a colour that the paint already has.
    pub fn set_brush(&mut self, color: Color) {
        self.brush = color;
    }

    /// The colours in the paint, then the picks that are not.
    pub fn palette(&self) -> Vec<Color> {
        picks::palette(self.workspace(), &self.picks)
    }

    /// Whether the window has asked for patches.
    pub fn wants_patches(&self) -> bool {
        self.wants_patches
    }

    /// Whether the window needs an update, even if the last act would have had none.
    pub fn owes_update(&self) -> bool {
        self.owes_update
    }

    /// The last refusal to explain to the player, since this was last called.
    pub fn take_complaint(&mut self) -> Option<Complaint> {
        self.complaint.take()
    }

    /// Whether acts are waiting. While they are, call [`Self::drain`] each tick, even once the
    /// window has closed, and send no update: the window already shows them.
    pub fn is_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// A new window has opened. It holds nothing, and has not asked for patches.
    pub fn new_window(&mut self) {
        self.feed.forget();
        (self.wants_patches, self.closes_at) = (false, None);
    }

    /// Takes an act from the window, charging the player's `budget`.
    pub fn handle(
        &mut self,
        action: &str,
        params: &Value,
        budget: &mut Budget,
        now: Duration,
    ) -> Handled {
        self.notice_ends.take_if(|ends| now >= *ends);
        let policy = self.workspace().policy;
        let is_answered = match action {
            "canvasResync" => {
                self.feed.forget();
                self.wants_patches |= params.read_optional("patches") == Ok(Some(true));
                true
            }
            "edits" => {
                self.take_batch(params, budget, now);
                true
            }
            // One that has been taken already, or whose turn has not come.
            "numbered" => true,
            "sentAll" => {
                self.closes_at = self.closes_at.and(Some(Duration::ZERO));
                false
            }
            "setView" if policy.is_body() => params.read("dir").map(|dir| self.view = dir).is_ok(),
            _ => match Edit::from_act(action, params).filter(|_| policy.reads(action)) {
                Some(edit) => self.take_one(action, edit, budget, now),
                None => return Handled::Unknown,
            },
        };
        if is_answered && !self.is_waiting() { Handled::Update } else { Handled::Quiet }
    }

    /// Takes an act of the existing protocol, and says whether that answers it with an update.
    fn take_one(
        &mut self,
        action: &str,
        edit: Result<Edit>,
        budget: &mut Budget,
        now: Duration,
    ) -> bool {
        if let (Err(cause), Some(_)) = (&edit, BrushAct::named(action)) {
            self.complain(Complaint::Brush(cause.clone()));
        }
        let is_answered = match &edit {
            Ok(Edit::Undo(_) | Edit::Redo(_)) => self.workspace().check_may_take_away().is_ok(),
            Ok(Edit::Brush { act, .. }) => *act != BrushAct::Select,
            _ => action == "spriteEditorCommand",
        };
        let changes = self.changes;
        self.take(edit, None, budget, now);
        is_answered || self.changes > changes || self.complaint.is_some()
    }

    /// The hair and markings windows have no place for one.
    fn complain(&mut self, complaint: Complaint) {
        self.complaint = Some(complaint).filter(|_| !self.workspace().policy.is_body());
    }

    fn pick(&mut self, color: Color, act: BrushAct) {
        self.brush = color;
        if act == BrushAct::Add {
            add_pick(&mut self.picks, color);
        }
    }
}

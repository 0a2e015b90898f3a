//! One open editor on the server. It carries out a window's acts in order, at the player's pace.

mod closing;
mod numbered;
mod queue;
mod sending;

use std::collections::VecDeque;
use std::time::Duration;

use queue::Waiting;

use super::budget::Budget;
use super::feed::Feed;
use super::update::RefusedEdit;
use crate::color::Color;
use crate::json::Value;
use crate::workspace::sync::picks;
use crate::workspace::{BrushAct, Dir, Edit, Workspace};
use crate::{Error, Result};

/// Something that edits are made on: a workspace, or a draft that wraps one.
pub trait Editable {
    fn workspace(&self) -> &Workspace;

    /// Carries `edit` out, and returns what [`Edit::apply`] does.
    fn edit(&mut self, edit: &Edit) -> Result<usize>;
}

impl Editable for Workspace {
    fn workspace(&self) -> &Workspace {
        self
    }

    fn edit(&mut self, edit: &Edit) -> Result<usize> {
        edit.apply(self)
    }
}

/// What became of an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    /// The act is not a session's to handle.
    Unknown,
    /// The act is done or refused, and the window needs an update.
    Update,
    /// There is nothing to send now. If acts are waiting, an update follows the last of them.
    Quiet,
}

/// A refusal that is explained to the player in a notice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    Brush(Error),
    Width(Error),
}

/// One open editor on the server.
///
/// `OtherAct` is any act but an edit, such as a save, that must keep its place among the edits.
#[derive(Debug)]
pub struct Session<OtherAct = (), Content = Workspace> {
    /// Whether the canvas may become two tiles wide. On a surface that depends on the next tile.
    pub may_widen: bool,
    /// Use [`Self::in_turn`] to keep a change that is not an edit in order with the edits.
    pub content: Content,
    pub brush: Color,
    id: u32,
    /// The view that the window shows.
    view: Dir,
    changes: u64,
    complaint: Option<Complaint>,
    /// Oldest first.
    picks: Vec<Color>,
    queue: VecDeque<Waiting<OtherAct>>,
    /// Until when the window is told that an act was dropped.
    notice_ends: Option<Duration>,
    feed: Feed,
    wants_patches: bool,
    /// The number of the last update in the patch protocol.
    revision: u32,
    owes_update: bool,
    closes_at: Option<Duration>,
    /// The number of the last numbered act that was taken in.
    received: u32,
    /// The number of the last numbered edit that was carried out or refused.
    acknowledged: u32,
    /// The refusals that the window may not have seen yet.
    refused: Vec<RefusedEdit>,
}

impl<OtherAct, Content: Editable> Session<OtherAct, Content> {
    /// A session on `content`, with a black brush. `id` must differ from that of every other
    /// session that the same window may show.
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
            acknowledged: 0,
            refused: Vec::new(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.content.workspace()
    }

    pub fn view(&self) -> Dir {
        self.view
    }

    /// How many edits have changed the content.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn palette(&self) -> Vec<Color> {
        picks::palette(self.workspace(), &self.picks)
    }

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

    /// Starts afresh for a new window, which holds no pixels and has not asked for patches.
    pub fn new_window(&mut self) {
        self.feed.forget();
        self.wants_patches = false;
        self.closes_at = None;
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
                self.wants_patches |= params.read("patches").unwrap_or(false);
                true
            }
            "edits" => {
                self.take_batch(params, budget, now);
                true
            }
            // `open_numbered` left this shut: it has been taken already, or its turn has not come.
            "numbered" => true,
            "sentAll" => {
                if self.closes_at.is_some() {
                    self.close_now();
                }
                false
            }
            "setView" if policy.is_body() => {
                let dir = params.read("dir").ok();
                self.view = dir.unwrap_or(self.view);
                dir.is_some()
            }
            _ => match policy.read_edit(action, params) {
                Some(edit) => self.take_unnumbered(action, edit, budget, now),
                None => return Handled::Unknown,
            },
        };
        if is_answered && !self.is_waiting() { Handled::Update } else { Handled::Quiet }
    }

    /// Takes an edit in the DM protocol. Returns whether that protocol answers it with an update.
    fn take_unnumbered(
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
            _ => action == Edit::COMMAND,
        };
        let changes = self.changes;
        self.take(edit, None, budget, now);
        is_answered || self.changes > changes || self.complaint.is_some()
    }

    fn complain(&mut self, complaint: Complaint) {
        // The hair and markings windows have nowhere to show a complaint.
        if !self.workspace().policy.is_body() {
            self.complaint = Some(complaint);
        }
    }
}

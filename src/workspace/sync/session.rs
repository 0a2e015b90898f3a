//! The server's end: acts in, in order and at the player's pace; updates out.

use std::collections::VecDeque;
use std::time::Duration;

use super::Budget;
use super::feed::Feed;
use super::update::Refusal;
use crate::color::Color;
use crate::json::Value;
use crate::workspace::fields::{field, must_be, optional};
use crate::workspace::{Edit, Graffiti, Workspace};
use crate::{Code, Error, Result};

/// The most acts that wait in one editor, and the most edits in a batch.
pub const MAX_WAITING: usize = 50;
const MAX_PICKS: usize = 16;
/// tgui may merge updates, so a notice that only one carried could go unseen.
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// What became of an act.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handled {
    /// It is not one of a session's acts.
    Unknown,
    /// It is done, and the window needs an update.
    Update,
    /// It was refused. The window needs an update if `update` says so.
    Refused {
        /// Why.
        cause: Error,
        /// Whether the window may be showing the edit.
        update: bool,
    },
    /// There is nothing to send now. If acts are waiting, the drain that ends them says when.
    Quiet,
}

#[derive(Debug)]
enum Waiting<HostAct> {
    Edit { edit: Result<Edit>, number: Option<u32> },
    Host(HostAct),
}

/// One open graffiti editor on the server.
///
/// `HostAct` is any other act, such as a save, that must keep its place among the edits.
#[derive(Debug)]
pub struct Session<HostAct = ()> {
    pub(super) workspace: Workspace<Graffiti>,
    pub(super) brush: Color,
    /// Oldest first.
    pub(super) picks: Vec<Color>,
    queue: VecDeque<Waiting<HostAct>>,
    /// Until when the window is told that an act was dropped.
    pub(super) notice_ends: Option<Duration>,
    pub(super) feed: Feed,
    /// The last update's revision, for a window that asked for patches.
    pub(super) revision: Option<u32>,
    /// The last numbered edit taken in, and the last one carried out or refused.
    received: u32,
    pub(super) settled: u32,
    /// Those that the window has not shown it knows of.
    pub(super) refused: Vec<Refusal>,
}

impl<HostAct> Session<HostAct> {
    /// A session on `workspace`, with a black brush.
    pub fn new(workspace: Workspace<Graffiti>) -> Self {
        Self {
            workspace,
            brush: const { Color::from_rgba([0, 0, 0, 255]).unwrap() },
            picks: Vec::new(),
            queue: VecDeque::new(),
            notice_ends: None,
            feed: Feed::default(),
            revision: None,
            received: 0,
            settled: 0,
            refused: Vec::new(),
        }
    }

    /// The authority's picture.
    pub fn workspace(&self) -> &Workspace<Graffiti> {
        &self.workspace
    }

    /// Whether acts are waiting. While they are, call [`Self::drain`] each tick, even once the
    /// window has closed, and send no update: the window already shows them.
    pub fn is_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// A new window has opened. It holds nothing, and has not asked for patches.
    pub fn new_window(&mut self) {
        self.feed.forget();
        self.revision = None;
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
        let handled = match action {
            "canvasResync" => {
                self.feed.forget();
                if optional(params, "patches") == Ok(Some(true)) {
                    self.revision.get_or_insert(0);
                }
                Handled::Update
            }
            "edits" => match self.take_batch(params, budget, now) {
                Ok(()) => Handled::Update,
                Err(cause) => Handled::Refused { cause, update: true },
            },
            _ => match Edit::from_act(action, params) {
                Some(edit) => self.take_one(action, edit, budget, now),
                None => return Handled::Unknown,
            },
        };
        if self.is_waiting() { Handled::Quiet } else { handled }
    }

    /// Gives `act` back if it can be done now. Otherwise it waits its turn for [`Self::drain`].
    pub fn in_turn(&mut self, act: HostAct) -> Option<HostAct> {
        if !self.is_waiting() {
            return Some(act);
        }
        self.wait(Waiting::Host(act));
        None
    }

    /// Carries out the first waiting act, and then those that the budget has room for. Returns
    /// true if that was the last of them, when the window needs an update.
    pub fn drain(
        &mut self,
        budget: &mut Budget,
        now: Duration,
        mut host: impl FnMut(HostAct, &Workspace<Graffiti>),
    ) -> bool {
        let mut is_first = true;
        while let Some(next) = self.queue.front() {
            let fits =
                !matches!(next, Waiting::Edit { edit, .. } if !budget.fits(now, self.cost(edit)));
            match self.queue.pop_front_if(|_| fits || is_first) {
                // One that is over the budget goes free, or a queue could never shorten.
                Some(Waiting::Edit { edit, number }) => {
                    let payer = if fits { &mut *budget } else { &mut Budget::default() };
                    _ = self.settle(edit, number, payer, now);
                }
                Some(Waiting::Host(act)) => host(act, &self.workspace),
                None => return false,
            }
            is_first = false;
        }
        if self.notice_ends == Some(Duration::MAX) {
            self.notice_ends = Some(now.saturating_add(NOTICE_TIME));
        }
        !is_first
    }

    /// Takes an act of the existing protocol, which sends an update for some outcomes only.
    fn take_one(
        &mut self,
        action: &str,
        edit: Result<Edit>,
        budget: &mut Budget,
        now: Duration,
    ) -> Handled {
        let is_history = matches!(edit, Ok(Edit::Undo(_) | Edit::Redo(_)));
        let is_command = action == "spriteEditorCommand";
        let is_brush = action.ends_with("Color");
        match self.take(edit, None, budget, now) {
            Some(Ok(done)) if done > 0 || is_command || (is_brush && action != "selectColor") => {
                Handled::Update
            }
            Some(Err(cause)) => {
                Handled::Refused { cause, update: (is_command && !is_history) || is_brush }
            }
            _ => Handled::Quiet,
        }
    }

    /// Takes `{first, edits: [[action, params], …]}`. A window resends from its oldest unsettled
    /// edit, so each is taken once and in order, and `first` shows which refusals it has seen.
    fn take_batch(&mut self, batch: &Value, budget: &mut Budget, now: Duration) -> Result<()> {
        let (first, edits): (u32, &[Value]) = (field(batch, "first")?, field(batch, "edits")?);
        if edits.len() > MAX_WAITING {
            return Err(Error::new(
                Code::TooLarge,
                format_args!("a batch has at most {MAX_WAITING} edits"),
            ));
        } else if first > self.received + 1 {
            return Err(Error::new(Code::BadEdit, "the edits before this batch have not come"));
        }
        self.refused.retain(|refusal| refusal.edit >= first);
        // One that finds the queue full is not lost: it stays unsettled, and the window resends it.
        for act in edits.iter().skip((self.received + 1 - first) as usize) {
            if self.queue.len() == MAX_WAITING {
                break;
            }
            let edit = match act.as_list() {
                Some([Value::Text(action), params]) => Edit::expect_act(action, params),
                _ => Err(must_be("edits", "pairs of an action and its parameters")),
            };
            self.received += 1;
            self.take(edit, Some(self.received), budget, now);
        }
        Ok(())
    }

    /// Carries an edit out if its turn has come, or else lets it wait and gives `None`.
    fn take(
        &mut self,
        edit: Result<Edit>,
        number: Option<u32>,
        budget: &mut Budget,
        now: Duration,
    ) -> Option<Result<usize>> {
        // A malformed one needs no work, so it has no budget to wait for.
        if !self.is_waiting() && (edit.is_err() || budget.fits(now, self.cost(&edit))) {
            return Some(self.settle(edit, number, budget, now));
        } else if edit.is_ok() || number.is_some() {
            self.wait(Waiting::Edit { edit, number });
        }
        None
    }

    fn wait(&mut self, act: Waiting<HostAct>) {
        if self.queue.len() < MAX_WAITING {
            self.queue.push_back(act);
        } else {
            // The notice's time starts with the first update that can carry it.
            self.notice_ends = Some(Duration::MAX);
        }
    }

    fn cost(&self, edit: &Result<Edit>) -> usize {
        match edit {
            Ok(Edit::Transaction(transaction)) => transaction.cost(self.workspace.size()),
            Err(Error { code: Code::BadMask, .. }) => self.workspace.size().pixels(),
            _ => 0,
        }
    }

    fn settle(
        &mut self,
        edit: Result<Edit>,
        number: Option<u32>,
        budget: &mut Budget,
        now: Duration,
    ) -> Result<usize> {
        let mut cost = self.cost(&edit);
        let outcome = edit.and_then(|edit| {
            let done = edit.apply(&mut self.workspace)?;
            match edit {
                // A fill's size is known only now, and may take the budget past its limit.
                Edit::Transaction(_) if cost == 1 => cost = done.max(1),
                Edit::Brush { color, keep } => self.pick(color, keep),
                _ => {}
            }
            Ok(done)
        });
        budget.charge(now, cost);
        if let Some(edit) = number {
            self.settled = edit;
            self.refused
                .extend(outcome.as_ref().err().map(|cause| Refusal { edit, code: cause.code }));
        }
        outcome
    }

    fn pick(&mut self, color: Color, keep: bool) {
        self.brush = color;
        if keep {
            self.picks.retain(|&pick| pick != color);
            self.picks.push(color);
            self.picks.drain(..self.picks.len().saturating_sub(MAX_PICKS));
        }
    }
}

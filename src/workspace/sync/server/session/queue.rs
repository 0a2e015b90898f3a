//! Acts waiting for their turn, and for the player's budget.

use std::time::Duration;

use super::{Budget, Complaint, Editable, Session};
use crate::art::Width;
use crate::workspace::sync::limits::MAX_WAITING;
use crate::workspace::sync::picks::add_pick;
use crate::workspace::sync::server::update::RefusedEdit;
use crate::workspace::{BrushAct, Edit, MAX_JUMP, Operation, not_allowed};
use crate::{Code, Error, Result};

/// Places in the queue that edits cannot take, so that strokes cannot crowd out a save.
const RESERVED_PLACES: usize = 10;
/// What a step other than a transaction costs in a batch, in pixels. Outside a batch it is free, as
/// BYOND's limits on messages pace it.
const STEP_COST: usize = 200;
/// How long updates carry the notice of a dropped act. tgui may merge updates, so a notice that
/// only one update carried could go unseen.
const NOTICE_TIME: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(super) enum Waiting<OtherAct> {
    Edit { edit: Result<Edit>, number: Option<u32> },
    Other(OtherAct),
}

impl<OtherAct, Content: Editable> Session<OtherAct, Content> {
    /// Gives `act` back if it can be done now. Otherwise it waits its turn for [`Self::drain`].
    pub fn in_turn(&mut self, act: OtherAct) -> Option<OtherAct> {
        if !self.is_waiting() {
            return Some(act);
        }
        self.wait(Waiting::Other(act), MAX_WAITING + RESERVED_PLACES);
        None
    }

    /// Carries out the first waiting edit, and then as many more as the budget has room for. It
    /// stops at an act that is not an edit, and returns that. Once nothing waits, the window needs
    /// an update.
    pub fn drain(&mut self, budget: &mut Budget, now: Duration) -> Option<OtherAct> {
        let mut is_first = true;
        let mut other_act = None;
        while other_act.is_none()
            && let Some(next) = self.queue.front()
        {
            let fits = match next {
                Waiting::Edit { edit, number } => budget.fits(now, self.cost(edit, *number)),
                Waiting::Other(_) => true,
            };
            match self.queue.pop_front_if(|_| fits || is_first) {
                Some(Waiting::Edit { edit, number }) => {
                    // A first edit over the budget goes free, so that the queue always shortens.
                    let payer = if fits { &mut *budget } else { &mut Budget::default() };
                    self.carry_out(edit, number, payer, now);
                }
                Some(Waiting::Other(act)) => other_act = Some(act),
                None => break,
            }
            is_first = false;
        }
        if !self.is_waiting() && self.notice_ends == Some(Duration::MAX) {
            self.notice_ends = Some(now.saturating_add(NOTICE_TIME));
        }
        other_act
    }

    /// Carries an edit out if its turn has come, or else lets it wait.
    pub(super) fn take(
        &mut self,
        edit: Result<Edit>,
        number: Option<u32>,
        budget: &mut Budget,
        now: Duration,
    ) {
        // A malformed edit needs no work, so it has no budget to wait for.
        if !self.is_waiting() && (edit.is_err() || budget.fits(now, self.cost(&edit, number))) {
            self.carry_out(edit, number, budget, now);
        } else if edit.is_ok() || number.is_some() {
            self.wait(Waiting::Edit { edit, number }, MAX_WAITING);
        }
    }

    fn wait(&mut self, act: Waiting<OtherAct>, places: usize) {
        if self.queue.len() < places {
            self.queue.push_back(act);
        } else {
            // The notice's time starts with the first update that can carry it.
            self.notice_ends = Some(Duration::MAX);
        }
    }

    fn cost(&self, edit: &Result<Edit>, number: Option<u32>) -> usize {
        match (edit, number) {
            (Ok(Edit::Transaction(transaction)), _) => transaction.cost(self.workspace().size()),
            (Err(Error { code: Code::BadMask, .. }), _) => self.workspace().size().pixels(),
            (Err(_) | Ok(Edit::Brush { .. }), _) | (_, None) => 0,
            (Ok(Edit::Undo(count) | Edit::Redo(count)), _) => STEP_COST * MAX_JUMP.min(*count),
            _ => STEP_COST,
        }
    }

    /// Charges for an edit, makes it, and acknowledges it if it has a `number`.
    fn carry_out(
        &mut self,
        edit: Result<Edit>,
        number: Option<u32>,
        budget: &mut Budget,
        now: Duration,
    ) {
        budget.charge(now, self.cost(&edit, number));
        let outcome = edit.and_then(|edit| self.apply(&edit, budget, now));
        self.changes += u64::from(matches!(outcome, Ok(1..)));
        if let Some(edit) = number {
            self.acknowledged = edit;
            self.refused.extend(outcome.err().map(|cause| RefusedEdit { edit, code: cause.code }));
        }
    }

    fn apply(&mut self, edit: &Edit, budget: &mut Budget, now: Duration) -> Result<usize> {
        let outcome = match edit {
            Edit::SetWidth { width: Width::TwoTiles, .. } if !self.may_widen => {
                not_allowed("there is no matching surface to the right")
            }
            _ => self.content.edit(edit),
        };
        match (edit, outcome.clone()) {
            // A fill's size is known only now, and may take the budget past its limit.
            (Edit::Transaction(it), Ok(filled))
                if matches!(it.operation, Operation::Bucket { .. }) =>
            {
                budget.charge(now, filled.saturating_sub(1));
            }
            (Edit::Brush { color, act }, Ok(_)) => {
                self.brush = *color;
                if *act == BrushAct::Add {
                    add_pick(&mut self.picks, *color);
                }
            }
            (Edit::Brush { .. }, Err(cause)) => self.complain(Complaint::Brush(cause)),
            (Edit::SetWidth { .. }, Err(cause)) => self.complain(Complaint::Width(cause)),
            _ => {}
        }
        outcome
    }
}

//! Timers, and the line in which painters wait for their walls to be redrawn.

use std::time::Duration;

use super::{Account, GraffitiServer};
use crate::server::protocol::Ckey;
use crate::server::shared::{Context, FairQueue, TickGate};

/// Everyone's composites together may take this part of game time.
const SHARE: u32 = 10;

/// What is waiting for a composite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    Editor,
    Job,
}

#[derive(Default)]
pub(super) struct Turns {
    pub line: FairQueue<(Ckey, Work)>,
    has_composited: bool,
    pub timers: TickGate,
}

impl Turns {
    pub fn join(&mut self, ckey: &Ckey, work: Work) {
        self.line.join((ckey.clone(), work));
    }

    pub fn leave(&mut self, ckey: &Ckey, work: Work) {
        self.line.leave(&(ckey.clone(), work));
    }
}

impl GraffitiServer {
    /// Tells it how long the last call took, icons included. That counts against the painters'
    /// share if the call made a composite.
    pub(in crate::server) fn spend(&mut self, cx: &mut Context, took: Duration) {
        if std::mem::take(&mut self.turns.has_composited) {
            self.turns.line.spend(took * SHARE, cx.now.game);
        }
    }

    /// Counts a composite, and gives the player's total for the round.
    pub(super) fn count_composite(&mut self, ckey: &Ckey) -> u32 {
        self.turns.has_composited = true;
        let pace = self.pace(ckey);
        pace.composites += 1;
        pace.composites
    }

    /// Makes the composite at the head of the line, if the share has room.
    pub(super) fn take_turn(&mut self) {
        match self.turns.line.next(self.cx.now.game) {
            Some((ckey, Work::Editor)) => self.editor_turn(&ckey),
            Some((ckey, Work::Job)) => self.job_turn(&ckey),
            None => {}
        }
    }

    pub(super) fn deadline_of(&self, account: &Account) -> Option<Duration> {
        let editors = account.editor.iter().chain(&account.parting);
        let job = account.job.as_ref().and_then(|job| job.deadline());
        editors.filter_map(|editor| self.editor_deadline(editor)).chain(job).min()
    }

    /// Looks at every player, so it runs once a tick however often that is polled.
    pub(super) fn run_timers(&mut self) {
        let now = self.cx.now.game;
        if !self.turns.timers.try_enter(now) {
            return;
        }
        self.save_if_due();
        let is_due = |(_, account): &(&Ckey, &Account)| {
            self.deadline_of(account).is_some_and(|due| due <= now)
        };
        for ckey in
            Vec::from_iter(self.accounts.iter().filter(is_due).map(|(ckey, _)| ckey.clone()))
        {
            self.editor_timer(&ckey);
            self.job_timer(&ckey);
        }
    }
}

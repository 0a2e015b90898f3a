//! Timers, and the line in which painters wait for their walls to be redrawn.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Account, Game};
use crate::server::Ckey;

/// Everyone's composites together may take this part of game time.
const SHARE: u32 = 10;
/// How far ahead of that they may get, in game time: 100 ms of work.
const BURST: Duration = Duration::from_secs(1);

/// What is waiting for a composite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    Editor,
    Job,
}

#[derive(Default)]
pub(super) struct Turns {
    /// First come, first served.
    line: VecDeque<(Ckey, Work)>,
    /// When the time spent so far will have been earned back.
    repaid: Duration,
    has_composited: bool,
    timers_ran: Option<Duration>,
}

impl Turns {
    pub fn waiting(&self) -> usize {
        self.line.len()
    }

    /// When the head of the line may go.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        (!self.line.is_empty()).then(|| self.repaid.saturating_sub(BURST).max(now))
    }

    pub fn join(&mut self, ckey: &Ckey, work: Work) {
        self.line.push_back((ckey.clone(), work));
    }

    pub fn leave(&mut self, ckey: &Ckey, work: Work) {
        self.line.retain(|(waiting, kind)| (waiting, *kind) != (ckey, work));
    }
}

impl Game {
    /// Tells it how long the last call took, icons included. That counts against the painters'
    /// share if the call made a composite.
    pub fn spend(&mut self, took: Duration) {
        if std::mem::take(&mut self.turns.has_composited) {
            self.turns.repaid = self.turns.repaid.max(self.now.game) + took * SHARE;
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
        let has_room = self.turns.deadline(self.now.game) == Some(self.now.game);
        match self.turns.line.pop_front_if(|_| has_room) {
            Some((ckey, Work::Editor)) => self.editor_turn(&ckey),
            Some((ckey, Work::Job)) => self.job_turn(&ckey),
            None => {}
        }
    }

    pub(super) fn deadline_of(&self, account: &Account) -> Option<Duration> {
        let editor = account.editor.as_ref().and_then(|editor| self.editor_deadline(editor));
        let job = account.job.as_ref().and_then(|job| job.deadline());
        editor.into_iter().chain(job).min()
    }

    /// Looks at every player, so it runs once a tick however often that is polled.
    pub(super) fn run_timers(&mut self) {
        let now = self.now.game;
        if self.turns.timers_ran.replace(now) == Some(now) {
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

    /// The earliest moment at which timers can next run.
    pub(super) fn timers_ready(&self) -> Duration {
        self.turns.timers_ran.map_or(Duration::ZERO, |ran| ran + Duration::from_millis(1))
    }
}

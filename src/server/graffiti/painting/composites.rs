//! The queue in which painters wait for their paint to be composited onto its surface.

use std::time::Duration;

use foldhash::HashMap;

use crate::rate::RateLimiter;
use crate::server::protocol::Ckey;
use crate::server::shared::FairQueue;

/// All composites together may take one part in this many of game time.
const SHARE: u32 = 10;
/// The least time between a player's freehand composites, even in different sessions.
const PLAYER_COOLDOWN: Duration = Duration::from_millis(500);

/// Which of a player's activities wants a composite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compositor {
    Editor,
    Job,
}

/// The composites that are waiting, and how many each player has had.
#[derive(Default)]
pub(crate) struct CompositeQueue {
    pub waiting: FairQueue<(Ckey, Compositor)>,
    /// Kept for the round, so that reconnecting resets no limit.
    tallies: HashMap<Ckey, Tally>,
    /// Whether a composite has been made whose time is not yet charged to the share.
    has_uncharged: bool,
}

#[derive(Default)]
struct Tally {
    composites: u32,
    freehand_cooldown: RateLimiter,
}

impl CompositeQueue {
    /// Records a composite, and returns how many the player has had this round.
    pub fn record(&mut self, ckey: &Ckey, compositor: Compositor, now: Duration) -> u32 {
        self.has_uncharged = true;
        let tally = self.tallies.entry(ckey.clone()).or_default();
        if compositor == Compositor::Editor {
            tally.freehand_cooldown.restart(PLAYER_COOLDOWN, now);
        }
        tally.composites += 1;
        tally.composites
    }

    /// When the player may next have a freehand composite.
    pub fn freehand_ready_at(&self, ckey: &Ckey) -> Duration {
        self.tallies.get(ckey).map_or(Duration::ZERO, |tally| tally.freehand_cooldown.ready_at())
    }

    /// Charges the share for the time that the last call `took`, if that call made a composite.
    pub fn spend(&mut self, took: Duration, now: Duration) {
        if std::mem::take(&mut self.has_uncharged) {
            self.waiting.spend(took * SHARE, now);
        }
    }
}

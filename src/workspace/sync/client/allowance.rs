//! How many acts a window may send.
//!
//! BYOND drops a player's messages past 10 in a second and 200 in a minute. The limits here keep
//! under those in any such span, wherever it starts, with 300 ms of jitter on the way. They leave
//! room for tgui's own messages, and for what a closing window sends regardless.

use std::time::Duration;

use crate::rate::RateLimiter;

/// At most this many acts go in any [`BURST_TIME`].
const BURST: usize = 6;
pub(super) const BURST_TIME: Duration = Duration::from_millis(1300);
/// One act is earned in each `PERIOD`, and `MOST_SAVED` can be saved up: 168 in a minute at most.
/// Counting the last minute's acts instead would leave a long silence after a flurry.
const PERIOD: Duration = Duration::from_millis(440);
const MOST_SAVED: u32 = 30;

#[derive(Debug)]
pub(super) struct Allowance {
    /// When each of the last [`BURST`] acts stops counting, oldest first.
    recent: [Duration; BURST],
    sustained: RateLimiter,
}

impl Default for Allowance {
    fn default() -> Self {
        let sustained = RateLimiter::with_burst(PERIOD * (MOST_SAVED - 1));
        Self { recent: [Duration::ZERO; BURST], sustained }
    }
}

impl Allowance {
    /// How many acts may go now.
    pub fn left(&self, now: Duration) -> usize {
        let mut trial = self.sustained;
        self.recent.iter().take_while(|&&ends| ends <= now && trial.try_spend(PERIOD, now)).count()
    }

    /// Whether there is enough left to spare for an act that nothing depends on.
    pub fn is_plentiful(&self, now: Duration) -> bool {
        self.left(now) > BURST / 2 && self.sustained.owed(now) < PERIOD * MOST_SAVED / 2
    }

    pub fn ready_at(&self) -> Duration {
        self.recent[0].max(self.sustained.ready_at())
    }

    pub fn spend(&mut self, now: Duration) {
        self.recent.rotate_left(1);
        self.recent[BURST - 1] = now + BURST_TIME;
        self.sustained.spend(PERIOD, now);
    }
}

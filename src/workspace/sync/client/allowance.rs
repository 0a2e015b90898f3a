//! How many acts a window may send. Times are milliseconds since any fixed moment.
//!
//! BYOND drops a player's messages past 10 in a second and 200 in a minute. These figures hold for
//! any such span, wherever it starts, with 300 ms of jitter on the way. They leave room for tgui's
//! own messages, and for what a closing window sends regardless.

/// At most this many acts go in any [`BURST_TIME`].
const BURST: usize = 6;
pub(super) const BURST_TIME: u64 = 1300;
/// One act is earned each `PERIOD`, and `SAVED` can be saved up: 168 in a minute at most. Unlike a
/// count of the last minute's, this never leaves a long silence after a flurry.
const PERIOD: u64 = 440;
const SAVED: u64 = 30;

#[derive(Debug, Default)]
pub(super) struct Allowance {
    /// When each of the last acts stops counting, oldest first.
    recent: [u64; BURST],
    /// When all that has been spent is earned back.
    full_at: u64,
}

impl Allowance {
    /// How many acts may go now.
    pub fn left(&self, now: u64) -> usize {
        let saved = (now + SAVED * PERIOD).saturating_sub(self.full_at.max(now)) / PERIOD;
        self.recent.iter().filter(|&&ends| ends <= now).count().min(saved as usize)
    }

    /// Whether there is enough for an act that nothing depends on.
    pub fn is_plentiful(&self, now: u64) -> bool {
        self.left(now) > BURST / 2 && self.full_at < now + SAVED * PERIOD / 2
    }

    /// The first moment at which one may go.
    pub fn next_at(&self) -> u64 {
        self.recent[0].max(self.full_at.saturating_sub((SAVED - 1) * PERIOD))
    }

    pub fn spend(&mut self, now: u64) {
        self.recent.copy_within(1.., 0);
        self.recent[BURST - 1] = now + BURST_TIME;
        self.full_at = self.full_at.max(now) + PERIOD;
    }
}

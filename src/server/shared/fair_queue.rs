//! A queue for costly work, which all players together may spend only a share of game time on.

use std::collections::VecDeque;
use std::time::Duration;

use crate::rate::RateLimiter;

/// How far ahead of its share the work may get, in game time.
const BURST: Duration = Duration::from_secs(1);

/// The work that is waiting, first come, first served.
pub(crate) struct FairQueue<T> {
    waiting: VecDeque<T>,
    share: RateLimiter,
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), share: RateLimiter::with_burst(BURST) }
    }
}

impl<T: PartialEq> FairQueue<T> {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn contains(&self, work: &T) -> bool {
        self.waiting.contains(work)
    }

    pub fn join(&mut self, work: T) {
        self.waiting.push_back(work);
    }

    pub fn leave(&mut self, work: &T) {
        self.waiting.retain(|other| other != work);
    }

    /// Charges the share for work that takes `cost` of game time to earn back.
    pub fn spend(&mut self, cost: Duration, now: Duration) {
        self.share.spend(cost, now);
    }

    /// Whether new work could start at once.
    pub fn is_clear(&self, now: Duration) -> bool {
        self.waiting.is_empty() && self.share.is_ready(now)
    }

    /// When the work at the front may start.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        (!self.waiting.is_empty()).then(|| self.share.ready_at().max(now))
    }

    /// Takes the work at the front, if the share has room.
    pub fn next(&mut self, now: Duration) -> Option<T> {
        self.waiting.pop_front_if(|_| self.share.is_ready(now))
    }
}

//! A line for costly work, which everyone's together may take only a share of game time.

use std::collections::VecDeque;
use std::time::Duration;

/// How far ahead of its share the work may get, in game time.
const BURST: Duration = Duration::from_secs(1);

/// First come, first served.
pub(super) struct Line<T> {
    waiting: VecDeque<T>,
    /// When the time spent so far will have been earned back.
    repaid: Duration,
}

impl<T> Default for Line<T> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), repaid: Duration::ZERO }
    }
}

impl<T: PartialEq> Line<T> {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn contains(&self, who: &T) -> bool {
        self.waiting.contains(who)
    }

    pub fn join(&mut self, who: T) {
        self.waiting.push_back(who);
    }

    pub fn leave(&mut self, who: &T) {
        self.waiting.retain(|other| other != who);
    }

    /// Charges work that takes `cost` of game time to earn back.
    pub fn spend(&mut self, cost: Duration, now: Duration) {
        self.repaid = self.repaid.max(now) + cost;
    }

    fn ready(&self, now: Duration) -> Duration {
        self.repaid.saturating_sub(BURST).max(now)
    }

    /// Whether someone who came now would not have to wait.
    pub fn is_clear(&self, now: Duration) -> bool {
        self.waiting.is_empty() && self.ready(now) == now
    }

    /// When its head may go.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        (!self.waiting.is_empty()).then(|| self.ready(now))
    }

    /// Takes its head, if the share has room.
    pub fn next(&mut self, now: Duration) -> Option<T> {
        let has_room = self.ready(now) == now;
        self.waiting.pop_front_if(|_| has_room)
    }
}

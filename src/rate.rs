//! The one rate limiter, for cooldowns, allowances and shares of game time.

use std::time::Duration;

/// Limits how often something happens. Each use has a cost in time, which is earned back as time
/// passes, and a use may start while the cost still owed is no more than the burst.
///
/// The default has no burst, so it is a plain cooldown. Times are since any fixed moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RateLimiter {
    /// When every cost so far will have been earned back.
    repaid_at: Duration,
    burst: Duration,
}

impl RateLimiter {
    /// A limiter that lets uses go ahead until more than `burst` is owed.
    pub const fn with_burst(burst: Duration) -> Self {
        Self { repaid_at: Duration::ZERO, burst }
    }

    /// The first moment at which the next use may start.
    pub fn ready_at(&self) -> Duration {
        self.repaid_at.saturating_sub(self.burst)
    }

    pub fn is_ready(&self, now: Duration) -> bool {
        self.ready_at() <= now
    }

    /// The cost that has not been earned back by `now`.
    pub fn owed(&self, now: Duration) -> Duration {
        self.repaid_at.saturating_sub(now)
    }

    /// Charges `cost`, whether or not the limiter is ready.
    pub fn spend(&mut self, cost: Duration, now: Duration) {
        self.repaid_at = self.repaid_at.max(now).saturating_add(cost);
    }

    /// Forgives what is owed, and charges `cost`.
    #[cfg(feature = "server")]
    pub fn restart(&mut self, cost: Duration, now: Duration) {
        self.repaid_at = now.saturating_add(cost);
    }

    /// Charges `cost` only if the limiter is ready, and says whether it was.
    pub fn try_spend(&mut self, cost: Duration, now: Duration) -> bool {
        let is_ready = self.is_ready(now);
        if is_ready {
            self.spend(cost, now);
        }
        is_ready
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_refused_use_does_not_lengthen_a_cooldown() {
        let mut cooldown = RateLimiter::default();
        assert!(cooldown.try_spend(SECOND * 3, SECOND));
        assert!(!cooldown.try_spend(SECOND * 3, SECOND * 2));
        assert_eq!(cooldown.ready_at(), SECOND * 4);
    }

    #[test]
    fn idle_time_saves_up_no_more_than_the_burst() {
        let mut limiter = RateLimiter::with_burst(SECOND * 3);
        let now = SECOND * 100;
        assert_eq!((0..10).filter(|_| limiter.try_spend(SECOND, now)).count(), 4);
        assert_eq!((limiter.owed(now), limiter.ready_at()), (SECOND * 4, now + SECOND));
    }
}

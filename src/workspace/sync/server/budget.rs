//! How fast a player may paint.

use std::time::Duration;

use crate::workspace::sync::limits::PIXELS_A_SECOND;

/// What one player has painted this second, over all their editors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// When the current one-second budget ends. The next charge after that starts a new one.
    ends: Duration,
    spent: usize,
}

impl Budget {
    /// The pixels charged in the second under way.
    pub fn spent(&self, now: Duration) -> usize {
        if now < self.ends { self.spent } else { 0 }
    }

    pub(super) fn fits(&self, now: Duration, cost: usize) -> bool {
        cost == 0 || self.spent(now) + cost <= PIXELS_A_SECOND
    }

    pub(super) fn charge(&mut self, now: Duration, cost: usize) {
        if now >= self.ends && cost > 0 {
            *self = Self { ends: now.saturating_add(Duration::from_secs(1)), spent: 0 };
        }
        self.spent += cost;
    }
}

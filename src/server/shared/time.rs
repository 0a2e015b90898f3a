//! Time, as the host gives it and as files keep it.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::rate::RateLimiter;

/// A moment on the host's two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Game time, which never runs backwards. Every deadline is on this clock.
    pub game: Duration,
    /// Unix seconds, for the times that files keep.
    pub unix: u64,
}

impl Now {
    pub fn stamp(self) -> Stamp {
        Stamp(format!("{:010}", self.unix).into())
    }
}

/// Ten-digit unix seconds. A stamp is kept and compared as text, as a file may hold any text here.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Stamp(Arc<str>);

impl Stamp {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Stamp {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

/// Lets timers run once a tick, however often the server is polled. Timers are costly, as they
/// look at every editor.
#[derive(Default)]
pub(in crate::server) struct TickGate(RateLimiter);

impl TickGate {
    /// Returns true only for the first call at a given game time.
    pub fn try_enter(&mut self, now: Duration) -> bool {
        self.0.try_spend(Duration::from_millis(1), now)
    }

    /// When a timer that is `due` can next run.
    pub fn delay(&self, due: Duration) -> Duration {
        due.max(self.0.ready_at())
    }
}

//! Time, as the host gives it and as files keep it.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

/// A moment on the host's two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Game time, which never runs backwards. Every deadline is on this clock.
    pub game: Duration,
    /// Unix seconds, for the times that files keep.
    pub unix: u64,
}

impl Now {
    /// This moment as a file keeps it.
    pub fn stamp(self) -> Stamp {
        Stamp(format!("{:010}", self.unix).into())
    }
}

/// Ten-digit unix seconds. They are kept and compared as text, whatever a file holds there.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Stamp(Arc<str>);

impl Stamp {
    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Stamp {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

//! Letting a window hand over what it still holds, before the host closes it.

use std::time::Duration;

use super::Session;

/// Long enough for a batch to be dropped and sent again several times.
pub const PARTING_TIME: Duration = Duration::from_secs(5);

impl<HostAct, Doc> Session<HostAct, Doc> {
    /// Whether to wait before closing the window. The first call starts the wait, which ends when
    /// the window says `sentAll` or after [`PARTING_TIME`]. Only one that takes patches can be asked.
    pub fn part(&mut self, now: Duration) -> bool {
        if self.wants_patches && self.parts_at.is_none() {
            (self.parts_at, self.owes_update) = (Some(now.saturating_add(PARTING_TIME)), true);
        }
        self.parts_at > Some(now)
    }

    /// When that wait ends, if it has been started.
    pub fn parts_at(&self) -> Option<Duration> {
        self.parts_at
    }

    /// Waits no longer.
    pub fn part_now(&mut self) {
        self.parts_at = Some(Duration::ZERO);
    }

    /// The window is to stay open after all.
    pub fn stay(&mut self) {
        self.parts_at = None;
    }
}

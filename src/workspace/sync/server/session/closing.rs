//! Closing: letting a window hand over the edits that it still holds, before the host closes it.

use std::time::Duration;

use super::Session;

/// The longest wait for a window's last edits. It allows for several resends.
const CLOSING_TIME: Duration = Duration::from_secs(5);

impl<OtherAct, Content> Session<OtherAct, Content> {
    /// Asks the window for its last edits, once, and returns whether they are still awaited. The
    /// wait ends when the window sends `sentAll`, or after `CLOSING_TIME`. A window that does not
    /// take patches cannot be asked, so it is not waited for.
    pub fn start_closing(&mut self, now: Duration) -> bool {
        if self.wants_patches && self.closes_at.is_none() {
            self.closes_at = Some(now.saturating_add(CLOSING_TIME));
            self.owes_update = true;
        }
        self.closes_at > Some(now)
    }

    pub fn closes_at(&self) -> Option<Duration> {
        self.closes_at
    }

    pub fn close_now(&mut self) {
        self.closes_at = Some(Duration::ZERO);
    }

    pub fn cancel_closing(&mut self) {
        self.closes_at = None;
    }
}

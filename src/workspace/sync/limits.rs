//! The limits that a window and the server both work to.

use std::time::Duration;

/// The most edits that wait in one editor on the server, and the most in one batch.
pub const MAX_WAITING: usize = 50;
/// The pixels that a player's edits may cover in a second before they have to wait.
pub const PIXELS_A_SECOND: usize = 6_000;
/// How long an unanswered batch or `canvasResync` waits before it is sent again.
pub const RETRY_TIME: Duration = Duration::from_secs(1);

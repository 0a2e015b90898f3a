//! The window's end of an editor: updates come in, and acts go out.

mod act;
mod allowance;
mod follower;
mod merge;
mod naming;
mod outbox;
mod reading;
mod resync;

use std::time::Duration;

pub(crate) use act::OutgoingAct;
pub(crate) use follower::Follower;
pub use follower::{BODY_UPDATE_KEYS, GRAFFITI_UPDATE_KEYS, Received};
pub use outbox::Flushed;

/// How long an unanswered batch or `canvasResync` waits before it is sent again.
const RETRY_TIME: Duration = Duration::from_secs(1);

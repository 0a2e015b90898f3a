//! The window's end of an editor: updates come in, and acts go out.

mod act;
mod allowance;
mod follower;
mod merge;
mod outbox;
mod reading;
mod resync;

pub(crate) use act::OutgoingAct;
pub(crate) use follower::Follower;
pub use follower::{BODY_UPDATE_KEYS, GRAFFITI_UPDATE_KEYS, Received};
pub use outbox::Flushed;

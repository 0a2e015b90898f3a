//! The window's end of an editor: updates come in, and acts go out.

mod act;
mod allowance;
mod follower;
mod merge;
mod naming;
mod outbox;
mod reading;

pub use follower::{Follower, Received};
pub use outbox::Flushed;

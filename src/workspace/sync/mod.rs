//! Keeping a window's picture in step with the server's.
//!
//! The server's end is a [`Session`] and the window's a [`Follower`]. They speak the game's
//! existing protocol, in which an update carries each changed view whole, unless the window asks
//! for patches. `docs/editing.md` describes both.

mod act;
mod allowance;
mod budget;
mod compact;
mod document;
mod feed;
mod follower;
mod merge;
mod naming;
mod outbox;
mod patch;
pub(super) mod picks;
mod reading;
mod session;
mod update;

pub use budget::{Budget, PIXELS_A_SECOND};
pub use compact::CompactCanvas;
pub use document::Document;
pub use follower::{Follower, Received};
pub use outbox::Flushed;
pub use session::{Complaint, Handled, MAX_WAITING, PARTING_TIME, Session};
pub use update::{EditorUpdate, Refusal, Update};

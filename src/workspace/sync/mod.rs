//! Keeping a window's picture in step with the server's.
//!
//! The server's end is a [`Session`] and the window's a [`Follower`]. They speak the game's
//! existing protocol, in which an update carries each changed view whole, unless the window asks
//! for patches. `docs/editing.md` describes both.

mod client;
mod patch;
pub(super) mod picks;
mod server;

pub use client::{Flushed, Follower, Received};
pub use server::{
    Budget, CLOSING_TIME, CompactCanvas, Complaint, Editable, EditorUpdate, Handled, Session,
    Update,
};

/// The most edits that wait in one editor on the server, and the most in one batch.
pub const MAX_WAITING: usize = 50;
/// The pixels that a player's edits may cover in a second before they have to wait.
pub const PIXELS_A_SECOND: usize = 6_000;

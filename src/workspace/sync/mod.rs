//! Keeping a window's workspace in step with the server's.
//!
//! The server's end is a [`Session`], and the window's a `Follower`. They speak two protocols:
//!
//! - In the *DM protocol*, which the game's own server and windows speak, an update carries each
//!   changed view whole, and nothing acknowledges an act.
//! - In the *patch protocol*, which a window may ask for, an update carries only the changed
//!   pixels. The window numbers its acts, and sends them again until they are acknowledged.

mod client;
mod patch;
pub(super) mod picks;
mod server;

pub use client::{BODY_UPDATE_KEYS, Flushed, GRAFFITI_UPDATE_KEYS, Received};
pub(super) use client::{Follower, OutgoingAct};
pub use server::{
    Budget, CLOSING_TIME, CanvasEncoder, Complaint, Editable, EditorUpdate, Handled, Session,
    Update,
};

/// The most edits that wait in one editor on the server, and the most in one batch.
pub const MAX_WAITING: usize = 50;
/// The pixels that a player's edits may cover in a second before they have to wait.
pub const PIXELS_A_SECOND: usize = 6_000;

//! Keeping a window's workspace in step with the server's.
//!
//! The server's end is a [`Session`], and the window's a `Follower`. They speak two protocols:
//!
//! - In the *DM protocol*, which the game's own server and windows speak, an update carries each
//!   changed view whole, and nothing acknowledges an act.
//! - In the *patch protocol*, which a window may ask for, an update carries only the changed
//!   pixels. The window numbers its acts, and sends them again until they are acknowledged.

mod client;
mod limits;
mod patch;
pub(super) mod picks;
mod server;

pub use client::{BODY_UPDATE_KEYS, Flushed, GRAFFITI_UPDATE_KEYS, Received};
pub(super) use client::{Follower, OutgoingAct};
pub use limits::MAX_WAITING;
pub use server::{
    Budget, CanvasEncoder, Complaint, Editable, EditorUpdate, Handled, Session, Update,
};

//! What a game server keeps: the map's graffiti, each account's library, and the [`game`] that
//! players paint them in.
//!
//! Nothing here reads a file or a clock. Time and randomness are arguments, and file work leaves
//! as a [`Request`] for the store, whose [`Reply`] comes back in order.

pub mod anchor;
pub mod body;
mod document;
pub mod game;
pub mod host;
pub mod libraries;
pub mod library;
mod line;
pub mod map_file;
pub mod moderation;
mod names;
mod params;
pub mod placement;
mod players;
pub mod registry;
mod request;
pub mod salon;
pub mod sheet;
pub mod sidecar;
pub mod stack;
mod static_data;
mod time;
mod told;
pub mod world;

pub use document::{FileFormat, Findings};
pub use names::{Ckey, Handle, MapKey, Pid, Thing};
pub use params::Params;
pub use players::Players;
pub use request::{Purge, PurgeReport, Remains, Reply, Request, Work};
pub use time::{Now, Stamp};

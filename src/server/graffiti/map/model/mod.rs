//! The map's basic types, which its file and its registry are both built from.

mod anchor;
mod names;
mod placement;
mod sheet;
mod stack;
mod world;

pub use anchor::Anchor;
pub use names::{MapKey, PieceId};
pub use placement::{Half, MAX_WHO, Placement};
pub(super) use sheet::fingerprint;
pub use sheet::{Sheet, pack_sheets};
pub use stack::{STACK_CAP, Stack};
pub(super) use world::Resolution;
pub use world::{Offline, Resolve, Turf, World};

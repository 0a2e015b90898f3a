//! A map's file: versions 1 and 2 are read, and 2 is written.

mod parts;
mod purge;
mod read;
mod stack_cache;
mod write;

use indexmap::IndexMap;
pub use purge::{PurgedMap, purge};
pub use stack_cache::wrong_cached_stacks;
pub use write::MapSnapshot;

use crate::server::graffiti::map::model::Placement;
use crate::server::protocol::Ckey;
use crate::server::shared::{Findings, Stamp};

/// The version that is written.
pub const VERSION: u8 = 2;

/// The keys at the top of a map file.
const KEYS: [&str; 5] = ["version", "art", "placements", "seen", "stacks"];
const ART_KEYS: [&str; 5] = ["w", "pal", "grid", "glow", "k"];
const CACHE_KEYS: [&str; 2] = ["print", "keys"];
/// The last two are version 1's, which version 2 does without.
const PLACEMENT_KEYS: [&str; 10] =
    ["anchor", "art", "ckey", "who", "at", "pid", "half", "miss", "name", "description"];
/// An anchor of another kind is saved with whatever keys it has.
const STATION_KEYS: [&str; 7] = ["kind", "x", "y", "z", "area", "surface", "wall"];

/// The entries of a map file that can be read. No cap has been applied yet.
#[derive(Debug, Default)]
pub struct MapFile {
    /// The version it was written in; `None` for no file, or an empty object.
    pub version: Option<u8>,
    /// Oldest first, without duplicates.
    pub placements: Vec<Placement>,
    /// When each owner last connected.
    pub seen: IndexMap<Ckey, Stamp>,
    /// What was wrong with it.
    pub findings: Findings,
}

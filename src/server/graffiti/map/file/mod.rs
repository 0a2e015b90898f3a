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

const KEYS: [&str; 5] = ["version", "art", "placements", "seen", "stacks"];
const ART_KEYS: [&str; 5] = ["w", "pal", "grid", "glow", "k"];
const CACHE_KEYS: [&str; 2] = ["print", "keys"];
/// Only version 1 has the last two keys. They are accepted and dropped.
const PLACEMENT_KEYS: [&str; 10] =
    ["anchor", "art", "ckey", "who", "at", "pid", "half", "miss", "name", "description"];
/// The keys of a station anchor. An anchor of any other kind is saved with whatever keys it has.
const STATION_KEYS: [&str; 7] = ["kind", "x", "y", "z", "area", "surface", "wall"];

/// The entries of a map file that can be read. No cap has been applied yet.
#[derive(Debug, Default)]
pub struct MapFile {
    /// The file's version. `None` if there was no file, or it was an empty object.
    pub version: Option<u8>,
    /// Oldest first, without duplicates.
    pub placements: Vec<Placement>,
    /// When each owner last connected.
    pub seen: IndexMap<Ckey, Stamp>,
    pub findings: Findings,
}

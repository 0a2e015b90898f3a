//! A map's file: versions 1 and 2 are read, and 2 is written.

mod purge;
mod read;
mod stack_cache;
mod write;

use indexmap::IndexMap;

pub use purge::{Purged, purge};
pub use stack_cache::wrong_cached_stacks;
pub use write::MapSnapshot;

use super::placement::Placement;
use super::{Ckey, Findings, Stamp};

/// The version that is written.
pub const VERSION: u8 = 2;

/// The keys at the top of a map file.
const KEYS: [&str; 5] = ["version", "art", "placements", "seen", "stacks"];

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

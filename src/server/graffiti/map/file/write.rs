//! Writing a map file.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::Serialize;

use super::VERSION;
use super::stack_cache::StackCache;
use crate::art::{ArtHash, GlowKind, UnescapedArt};
use crate::calls::HashedArt;
use crate::json;
use crate::server::graffiti::map::model::{Placement, Stack};
use crate::server::protocol::Ckey;
use crate::server::shared::Stamp;

/// A generous guess at one entry's size, not counting art, so that the text is allocated once.
const ENTRY_BYTES: usize = 320;

/// The contents of one save. Taking a snapshot copies only pointers, and the store's thread makes
/// the text.
#[derive(Clone, Debug)]
pub struct MapSnapshot {
    pub(in crate::server) placements: Vec<Arc<Placement>>,
    pub(in crate::server) seen: Vec<(Ckey, Stamp)>,
    /// The stacks to cache: each has several placements, all of them saved.
    pub(in crate::server) stacks: Vec<Arc<Stack>>,
}

impl MapSnapshot {
    /// Whether there are no placements, so that a new file is not worth making.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// Removes the placements that `is_deleted` picks, and any cached stack that loses an art.
    pub(in crate::server) fn remove(&mut self, is_deleted: impl Fn(&Placement) -> bool) {
        self.placements.retain(|placement| !is_deleted(placement));
        let arts: HashSet<_> = self.placements.iter().map(|placement| placement.art.hash).collect();
        self.stacks.retain(|stack| stack.arts.iter().all(|art| arts.contains(&art.hash)));
    }

    /// The file, with the bytes that the DM version would write.
    pub fn to_text(&self) -> String {
        let owners: HashSet<_> = self.placements.iter().map(|placement| &placement.ckey).collect();
        let seen = self.seen.iter().filter(|(ckey, _)| owners.contains(ckey)).cloned().collect();
        let arts: IndexMap<_, _> =
            self.placements.iter().map(|placement| (placement.art.hash, &placement.art)).collect();
        let art_bytes: usize = arts.values().map(|art| art.art.size()).sum();
        let entries = arts.len() + self.placements.len() + self.stacks.len();
        let file = StoredMap {
            version: VERSION,
            art: arts.into_iter().map(|(hash, art)| (hash, StoredArt::of(art))).collect(),
            placements: &self.placements,
            seen,
            stacks: StackCache::of(&self.stacks),
        };
        json::to_string_with_capacity(&file, art_bytes + (entries + 1) * ENTRY_BYTES)
    }
}

#[derive(Serialize)]
struct StoredMap<'a> {
    version: u8,
    art: IndexMap<ArtHash, StoredArt<'a>>,
    placements: &'a [Arc<Placement>],
    seen: IndexMap<Ckey, Stamp>,
    stacks: StackCache,
}

#[derive(Serialize)]
struct StoredArt<'a> {
    #[serde(flatten)]
    art: UnescapedArt<'a>,
    k: GlowKind,
}

impl<'a> StoredArt<'a> {
    fn of(art: &'a HashedArt) -> Self {
        Self { art: UnescapedArt::of(&art.art), k: art.k }
    }
}

//! Writing a map file.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::VERSION;
use super::stack_cache::StackCache;
use crate::art::ArtRecord;
use crate::json;
use crate::server::graffiti::map::placement::Placement;
use crate::server::graffiti::map::stack::Stack;
use crate::server::protocol::Ckey;
use crate::server::shared::Stamp;

/// What a save writes. Taking one copies only pointers; its text is made on the worker.
#[derive(Clone, Debug)]
pub struct MapSnapshot {
    pub(in crate::server) placements: Vec<Arc<Placement>>,
    pub(in crate::server) seen: Vec<(Ckey, Stamp)>,
    /// The stacks of several pieces, all of them saved.
    pub(in crate::server) stacks: Vec<Arc<Stack>>,
}

impl MapSnapshot {
    /// Whether it has no placement, and so is not worth a file of its own.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// Takes out the placements that `goes` picks, and the cached stacks of art that goes with them.
    pub(in crate::server) fn remove(&mut self, goes: impl Fn(&Placement) -> bool) {
        self.placements.retain(|placement| !goes(placement));
        let arts: HashSet<_> = self.placements.iter().map(|placement| placement.art.hash).collect();
        self.stacks.retain(|stack| stack.arts().iter().all(|art| arts.contains(&art.hash)));
    }

    /// The file, with the bytes that the DM version would write.
    pub fn to_text(&self) -> String {
        let owners: HashSet<_> = self.placements.iter().map(|placement| &placement.ckey).collect();
        let seen = self.seen.iter().filter(|(ckey, _)| owners.contains(ckey)).cloned();
        let tail = [
            r#","placements":"#,
            &json::to_string(&self.placements),
            r#","seen":"#,
            &json::to_string(&IndexMap::<_, _>::from_iter(seen)),
            r#","stacks":"#,
            &json::to_string(&StackCache::of(&self.stacks)),
            "}",
        ]
        .concat();

        const ART_FRAME_BYTES: usize = 80;
        let arts: IndexMap<_, _> =
            self.placements.iter().map(|placement| (placement.art.hash, &placement.art)).collect();
        let art_bytes: usize = arts.values().map(|art| art.art.size() + ART_FRAME_BYTES).sum();
        let mut text = format!(r#"{{"version":{VERSION},"art":"#);
        text.reserve_exact(art_bytes + tail.len() + 2);
        for (at, (hash, art)) in arts.iter().enumerate() {
            // A checked art has nothing to escape.
            let ArtRecord { w, pal, grid, glow } = art.art.record();
            let before = if at == 0 { '{' } else { ',' };
            let head = format!(r#"{before}"{hash}":{{"w":{},"pal":""#, w.columns());
            let end = format!(r#"","k":{}}}"#, art.k as u8);
            text.extend([&head, pal, r#"","grid":""#, grid, r#"","glow":""#, glow, &end]);
        }
        text + if arts.is_empty() { "[]" } else { "}" } + &tail
    }
}

//! The `stacks` section of a map file, which saves the DM version from merging stacks at load.
//!
//! The cache is written for that version only. We never trust it, as merging a full map again takes
//! milliseconds.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::Serialize;

use super::MapFile;
use super::parts::MapParts;
use crate::art::{ArtHash, GlowKind};
use crate::calls::HashedArt;
use crate::color::Pixel;
use crate::json::{self, Value, raw};
use crate::server::graffiti::map::model::{STACK_CAP, Stack, fingerprint};
use crate::server::protocol::Composite;
use crate::{Raster, Width};

/// Separates the arts' hashes in a cache entry's key.
pub(super) const SEPARATOR: &str = "|";

#[derive(Serialize)]
pub(super) struct StackCache {
    print: String,
    keys: IndexMap<String, (ArtHash, GlowKind)>,
}

impl StackCache {
    pub fn of(stacks: &[Arc<Stack>]) -> Self {
        let entry = |stack: &Arc<Stack>| {
            let hashes: Vec<_> = stack.arts.iter().map(|art| art.hash.to_string()).collect();
            (hashes.join(SEPARATOR), (stack.appearance().key, stack.appearance().glow))
        };
        Self { print: merge_print(), keys: stacks.iter().map(entry).collect() }
    }
}

/// The fingerprint of one fixed merge. A reader that merges differently ignores the cache.
fn merge_print() -> String {
    let layer = |rgba, paints: fn(usize) -> bool, glows: fn(usize) -> bool| {
        let places = 1..=Width::OneTile.pixels();
        let pixel = |at| if paints(at) { Pixel::from_rgba(rgba) } else { Pixel::CLEAR };
        Raster::new(
            Width::OneTile,
            places.clone().map(pixel).collect(),
            places.map(glows).collect(),
        )
    };
    let mut merged = layer([0xc0, 0x39, 0x2b, 0xff], |at| at % 3 != 0, |at| at % 5 == 0);
    let top = layer([0x2e, 0x86, 0xc1, 0x80], |at| at % 2 == 1, |_| true);
    merged.merge(&top).expect("both are one tile wide");
    fingerprint([merged.to_art().hash()])
}

/// Counts the cache entries in `text` that disagree with a fresh merge. `file` is `text`, parsed.
pub fn wrong_cached_stacks(text: &str, file: &MapFile) -> usize {
    let text = raw::strict(text);
    let top = MapParts::of(&text).map_or(Value::Null, |parts| parts.top);
    let is_current =
        |cache: &&Value| cache.get("print").and_then(Value::as_str) == Some(&merge_print());
    let entries =
        top.get("stacks").filter(is_current).and_then(|cache| cache.get("keys")?.as_object());
    let arts: IndexMap<_, _> = file.placements.iter().map(|one| (one.art.hash, &one.art)).collect();
    let find = |hash: &str| arts.get(&ArtHash::parse(hash)?).map(|&art| Arc::clone(art));
    let is_wrong = |(signature, cached): &&(Cow<str>, Value)| {
        let stack: Option<Vec<Arc<HashedArt>>> = signature.split(SEPARATOR).map(find).collect();
        stack.filter(|stack| stack.len() <= STACK_CAP).is_some_and(|stack| {
            let merged = Composite::of(&stack).appearance;
            json::to_string(cached) != json::to_string(&(merged.key, merged.glow))
        })
    };
    entries.unwrap_or_default().iter().filter(is_wrong).count()
}

//! Which composites go in which sprite sheet, and what the sheet is called.

use std::collections::HashSet;
use std::sync::Arc;

use super::stack::Stack;
use crate::art::ArtHash;
use crate::color::ALPHA_CEILING;
use crate::server::protocol::Appearance;

/// The most composites in a sheet, not counting their glow masks.
const SHEET_STATES: usize = 32;
/// The side of a chunk in tiles. A change redraws only its own chunk's sheets.
const CHUNK: i32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// `<md5>.dmi`.
    pub name: String,
    pub appearances: Vec<Appearance>,
}

impl Sheet {
    pub fn of(stacks: &[Arc<Stack>]) -> Self {
        let appearances: Vec<_> = stacks.iter().map(|stack| stack.appearance()).collect();
        let name = fingerprint(appearances.iter().map(|appearance| appearance.key)) + ".dmi";
        Self { name, appearances }
    }
}

/// The md5 of the alpha ceiling and `keys`. It changes whenever the drawn pixels would.
pub fn fingerprint(keys: impl IntoIterator<Item = ArtHash>) -> String {
    let keys = keys.into_iter().map(|key| format!("|{key}"));
    ArtHash::of([ALPHA_CEILING.to_string()].into_iter().chain(keys)).to_string()
}

/// Groups stacks into sheets, by chunk of the map. Stacks that look alike are packed only once.
pub fn pack_sheets(mut stacks: Vec<Arc<Stack>>) -> Vec<Vec<Arc<Stack>>> {
    let chunk = |stack: &Stack| {
        let tile = stack.spot.tile;
        (tile.z, tile.y.div_euclid(CHUNK), tile.x.div_euclid(CHUNK))
    };
    stacks.sort_unstable_by_key(|stack| (chunk(stack), stack.spot.tile.y, stack.spot));
    let mut packed = HashSet::new();
    stacks.retain(|stack| packed.insert(stack.appearance().key));
    let chunks = stacks.chunk_by(|one, other| chunk(one) == chunk(other));
    chunks.flat_map(|chunk| chunk.chunks(SHEET_STATES)).map(<[_]>::to_vec).collect()
}

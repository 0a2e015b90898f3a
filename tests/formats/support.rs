use aphelion_graffiti::codec::flat_grid;
use serde_json::{Value, json};

pub use crate::case::case;

pub const PINNED: &str = include_str!("../data/pinned-piece.json");

/// `first`, then zeros up to `count`.
pub fn padded(first: &[u8], count: usize) -> Vec<u8> {
    first.iter().copied().chain(std::iter::repeat(0)).take(count).collect()
}

/// An art whose first pixels are `indices`, of which the first `glow` are lit or not.
pub fn art(width: usize, pal: &str, indices: &[u8], glow: &[u8]) -> Value {
    json!({
        "w": width,
        "pal": pal,
        "grid": flat_grid::encode(&padded(indices, width * 32), pal.len() / 9),
        "glow": flat_grid::encode(&padded(glow, width * 32), 1),
    })
}

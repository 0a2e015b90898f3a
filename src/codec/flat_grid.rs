//! An art's grid: `g1` or `g2`, then runs whose indices take that many characters.
//!
//! Index 0 is clear, and index i is palette entry i - 1.

use super::{GridError, into_ascii, runs};

/// The largest palette that a flat grid can index.
pub const MAX_COLORS: usize = 4095;
/// The most pixels that a flat grid holds: two tiles.
pub const MAX_PIXELS: usize = 2048;

/// The largest palette whose indices take one character.
const MAX_NARROW_COLORS: usize = 63;

/// Fills `out` with the indices in `text`, a grid for a palette of `colors` entries.
pub fn decode(text: &[u8], colors: usize, out: &mut [u16]) -> Result<(), GridError> {
    match (colors <= MAX_NARROW_COLORS, text) {
        (true, [b'g', b'1', body @ ..]) => runs::decode::<2>(body, colors, out),
        (false, [b'g', b'2', body @ ..]) => runs::decode::<3>(body, colors, out),
        (true, _) => Err(GridError::Prefix("g1, for a palette of up to 63 colours")),
        (false, _) => Err(GridError::Prefix("g2, for a palette of 64 colours or more")),
    }
}

/// The canonical grid of `indices`, none of which is past `colors`.
pub fn encode<T: Copy + Eq + Into<usize>>(indices: &[T], colors: usize) -> String {
    into_ascii(if colors <= MAX_NARROW_COLORS {
        runs::encode::<2, T>("g1", indices)
    } else {
        runs::encode::<3, T>("g2", indices)
    })
}

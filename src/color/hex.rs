//! Pixels to and from `#rrggbbaa`.

use wide::{i16x8, u8x16, u64x2};

use super::{OPAQUE, Pixel};
use crate::codec::alphabet::{self, ALPHABET};

/// The length of `#rrggbbaa`.
pub const LENGTH: usize = 9;

/// The two hex digits of each byte.
const PAIRS: [[u8; 2]; 256] = {
    let mut pairs = [[0; 2]; 256];
    let mut byte = 0;
    while byte < pairs.len() {
        pairs[byte] = [ALPHABET[byte >> 4], ALPHABET[byte & 15]];
        byte += 1;
    }
    pairs
};

#[inline]
pub fn write(pixel: Pixel) -> [u8; LENGTH] {
    let mut text = [b'#'; LENGTH];
    for (pair, byte) in text[1..].as_chunks_mut().0.iter_mut().zip(pixel.rgba()) {
        *pair = PAIRS[usize::from(byte)];
    }
    text
}

/// Reads lowercase `#rrggbbaa`. The alphabet starts with the hex digits, so its reader is reused.
#[inline(always)]
pub fn read_lowercase([hash, digits @ ..]: &[u8; LENGTH]) -> Option<[u8; 4]> {
    let block = u64x2::splat(u64::from_ne_bytes(*digits)).to_ne_bytes();
    let values = alphabet::read_block(u8x16::from_array(block));
    let valid = *hash == b'#' && values.min(u8x16::splat(15)).simd_eq(values).all();
    let pairs = i16x8::from_ne_bytes(values.to_array());
    let bytes: i16x8 = (pairs << 4 | pairs >> 8) & i16x8::splat(255);
    let [red, green, blue, alpha, ..] = u8x16::narrow_i16x8(bytes, bytes).to_array();
    valid.then_some([red, green, blue, alpha])
}

/// Reads `#rrggbb` or `#rrggbbaa`.
pub fn read_any_case(text: &[u8]) -> Option<[u8; 4]> {
    let mut padded = write(Pixel::from_rgba([0, 0, 0, OPAQUE]));
    if !matches!(text.len(), 7 | LENGTH) {
        return None;
    }
    padded[..text.len()].copy_from_slice(text);
    read_lowercase(&padded.map(|character| character.to_ascii_lowercase()))
}

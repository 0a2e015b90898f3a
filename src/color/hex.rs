//! Pixels to and from `#rrggbbaa`.

use super::{OPAQUE, Pixel};
use crate::codec::alphabet::{self, ALPHABET};

/// The length of `#rrggbbaa`.
pub const LENGTH: usize = 9;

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

/// The alphabet starts with the lowercase hex digits, so its table serves here.
#[inline]
pub fn read_lowercase(text: &[u8; LENGTH]) -> Option<[u8; 4]> {
    let digits: [u8; 8] = std::array::from_fn(|at| alphabet::value(text[at + 1]));
    let valid = text[0] == b'#' && digits.iter().fold(0, |all, digit| all | digit) < 16;
    valid.then(|| std::array::from_fn(|at| digits[2 * at] << 4 | digits[2 * at + 1]))
}

pub fn read_any_case(text: &[u8]) -> Option<[u8; 4]> {
    let mut padded = write(Pixel::from_rgba([0, 0, 0, OPAQUE]));
    if !matches!(text.len(), 7 | LENGTH) {
        return None;
    }
    padded[..text.len()].copy_from_slice(text);
    read_lowercase(&padded.map(|character| character.to_ascii_lowercase()))
}

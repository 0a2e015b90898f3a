//! The 64 digits that every codec writes numbers in.

use wide::u8x16;

/// The characters for 0 to 63.
pub const ALPHABET: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// What a character outside the alphabet reads as.
pub const NO_VALUE: u8 = u8::MAX;

/// The number that each character stands for, or [`NO_VALUE`].
#[inline(always)]
pub(crate) fn read_block(characters: u8x16) -> u8x16 {
    // The alphabet is five ranges of consecutive ASCII. A range gives a character's value plus one,
    // or 0 if the character is outside it. Subtracting the one at the end wraps 0 to `NO_VALUE`.
    let range = |first: u8, count: u8| {
        let offset = characters - u8x16::splat(ALPHABET[usize::from(first)]);
        offset.min(u8x16::splat(count - 1)).simd_eq(offset) & (offset + u8x16::splat(first + 1))
    };
    (range(0, 10) | range(10, 26) | range(36, 26) | range(62, 1) | range(63, 1)) - u8x16::splat(1)
}

/// The number that each character of `text` stands for, or [`NO_VALUE`].
pub fn read(text: &[u8]) -> Vec<u8> {
    let mut values = Vec::with_capacity(text.len() + 16);
    values.extend_from_slice(text);
    values.resize(text.len().next_multiple_of(16), 0);
    for block in values.as_chunks_mut().0 {
        *block = read_block(u8x16::from_array(*block)).to_array();
    }
    values.truncate(text.len());
    values
}

/// The highest of `values`, which is [`NO_VALUE`] if any is.
pub fn highest(values: &[u8]) -> u8 {
    values.iter().fold(0, |highest, &value| value.max(highest))
}

/// The number whose base-64 digits are `values`, the most significant first.
#[inline(always)]
pub fn number(values: &[u8]) -> usize {
    values.iter().fold(0, |number, &value| number << 6 | usize::from(value))
}

/// The character for the low six bits of `value`.
#[inline(always)]
pub const fn digit(value: usize) -> u8 {
    ALPHABET[value % 64]
}

/// Writes `number` across all of `digits`, the most significant first.
#[inline(always)]
pub fn spell(number: usize, digits: &mut [u8]) {
    for (place, slot) in digits.iter_mut().rev().enumerate() {
        *slot = digit(number >> (6 * place));
    }
}

//! The 64 digits that every codec writes numbers in.

use wide::u8x16;

/// The characters for 0 to 63.
pub const ALPHABET: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// What a character outside the alphabet reads as.
pub const NO_VALUE: u8 = u8::MAX;

/// The number that each character stands for, or [`NO_VALUE`].
#[inline(always)]
pub(crate) fn read_block(characters: u8x16) -> u8x16 {
    // Each stretch gives its value plus one, or 0 for a character outside it. Taking the one off
    // again wraps a character that is in none to `NO_VALUE`.
    let stretch = |value: u8, count: u8| {
        let offset = characters - u8x16::splat(ALPHABET[usize::from(value)]);
        offset.min(u8x16::splat(count - 1)).simd_eq(offset) & (offset + u8x16::splat(value + 1))
    };
    let letters = stretch(10, 26) | stretch(36, 26);
    (stretch(0, 10) | letters | stretch(62, 1) | stretch(63, 1)) - u8x16::splat(1)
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

/// The number that `values` make, the high one first.
#[inline(always)]
pub fn number(values: &[u8]) -> usize {
    values.iter().fold(0, |number, &value| number << 6 | usize::from(value))
}

/// The character for the low six bits of `value`.
#[inline(always)]
pub const fn digit(value: usize) -> u8 {
    ALPHABET[value % 64]
}

/// Spells `number` across all of `digits`, the high one first.
#[inline(always)]
pub fn spell(number: usize, digits: &mut [u8]) {
    for (place, slot) in digits.iter_mut().rev().enumerate() {
        *slot = digit(number >> (6 * place));
    }
}

//! The 64 digits that every codec writes numbers in.

/// The characters for 0 to 63.
pub const ALPHABET: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// What [`value`] gives for a character outside the alphabet.
pub const NO_VALUE: u8 = u8::MAX;

const VALUES: [u8; 256] = {
    let mut values = [NO_VALUE; 256];
    let mut value = 0;
    while value < ALPHABET.len() {
        values[ALPHABET[value] as usize] = value as u8;
        value += 1;
    }
    values
};

/// The number that `character` stands for, or [`NO_VALUE`].
#[inline(always)]
pub const fn value(character: u8) -> u8 {
    VALUES[character as usize]
}

/// The character for the low six bits of `value`.
#[inline(always)]
pub const fn digit(value: usize) -> u8 {
    ALPHABET[value % 64]
}

/// The number that `digits` spell, high digit first; `None` if one is outside the alphabet.
#[inline(always)]
pub fn number(digits: &[u8]) -> Option<usize> {
    let (number, all) = digits.iter().fold((0, 0), |(number, all), &character| {
        (number << 6 | usize::from(value(character)), all | value(character))
    });
    (all < 64).then_some(number)
}

/// Spells `number` across all of `digits`, high digit first.
#[inline(always)]
pub fn spell(number: usize, digits: &mut [u8]) {
    for (place, slot) in digits.iter_mut().rev().enumerate() {
        *slot = digit(number >> (6 * place));
    }
}

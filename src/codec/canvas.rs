//! The compact canvas that an editor sends its window.
//!
//! A view is a code a pixel. A code is a 0-based index into the canvas's palette, in a fixed
//! number of characters.

use std::ops::Range;

use super::{alphabet, into_ascii};

/// The width of a two-tile canvas.
pub const WIDE: usize = 64;
/// The columns of a wide canvas that an ordinary body covers.
pub const MIDDLE_HALF: Range<usize> = WIDE / 4..WIDE * 3 / 4;
/// The most characters that a code takes.
pub const MAX_DIGITS: usize = 3;

/// The characters that a code takes for a palette of `entries`.
pub const fn digits_for(entries: usize) -> usize {
    match entries {
        ..=64 => 1,
        65..=4096 => 2,
        _ => MAX_DIGITS,
    }
}

/// The codes of `indices`, `digits` characters each.
///
/// # Panics
/// If `digits` is 0.
pub fn encode<T: Copy + Into<usize>>(indices: &[T], digits: usize) -> String {
    let mut codes = vec![0; indices.len() * digits];
    for (code, &index) in codes.chunks_exact_mut(digits).zip(indices) {
        alphabet::spell(index.into(), code);
    }
    into_ascii(codes)
}

/// Fills `indices` from `codes`. A window draws whatever it is sent, so nothing is refused:
/// unknown and missing characters read as 0, and extra ones are ignored.
pub fn decode(codes: &[u8], digits: usize, indices: &mut [u32]) {
    let wanted = indices.len() * digits;
    let mut values = alphabet::read(&codes[..codes.len().min(wanted)]);
    values.iter_mut().for_each(|value| *value *= u8::from(*value != alphabet::NO_VALUE));
    values.resize(wanted, 0);
    match digits {
        0 => indices.fill(0),
        // Nearly every canvas is one digit, and this loop vectorises.
        1 => indices.iter_mut().zip(values).for_each(|(index, value)| *index = value.into()),
        _ => {
            for (index, code) in indices.iter_mut().zip(values.chunks_exact(digits)) {
                *index = alphabet::number(code) as u32;
            }
        }
    }
}

/// What a window does with one view of an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewFate {
    /// The update carries the codes: use them, and keep them with its serial.
    Keep,
    /// The update leaves them out, and the kept ones are current: use those.
    Fill,
    /// The update leaves them out, and none are kept under its serial: ask for a resync.
    Missing,
}

impl ViewFate {
    /// `kept` is the serial of the codes that the window holds for this view, if it holds any.
    /// Hair and markings updates have no serials, so theirs always match.
    pub fn of<S: PartialEq>(has_codes: bool, serial: Option<S>, kept: Option<Option<S>>) -> Self {
        match has_codes {
            true => Self::Keep,
            false if kept == Some(serial) => Self::Fill,
            false => Self::Missing,
        }
    }
}

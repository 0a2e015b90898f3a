//! The compact canvas that an editor sends its window.
//!
//! A view is sent as one code for each pixel. A code is a 0-based index into the canvas's palette,
//! written in a fixed number of characters.

use std::ops::Range;

use super::{alphabet, into_ascii};

/// The width of a two-tile canvas.
pub const WIDE: usize = 64;
/// The columns of a wide canvas that an ordinary body covers.
pub const MIDDLE_HALF: Range<usize> = WIDE / 4..WIDE * 3 / 4;
pub const MAX_DIGITS: usize = 3;

/// How many characters a code takes when the palette has this many entries.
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
        // Nearly every canvas has one-digit codes, and this loop vectorises.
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
    /// The update carries the view's codes. Use them, and keep them with the update's serial.
    Keep,
    /// The update leaves the codes out, and the kept codes are current. Use the kept codes.
    Fill,
    /// The update leaves the codes out, and none are kept under its serial. Ask for a resync.
    Missing,
}

impl ViewFate {
    /// `kept` is the serial of the codes that the window holds for this view, if it holds any.
    /// Hair and markings updates have no serials, so any kept codes are current.
    pub fn of<S: PartialEq>(has_codes: bool, serial: Option<S>, kept: Option<Option<S>>) -> Self {
        if has_codes {
            Self::Keep
        } else if kept == Some(serial) {
            Self::Fill
        } else {
            Self::Missing
        }
    }
}

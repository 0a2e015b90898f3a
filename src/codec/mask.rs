//! A stroke mask: one bit for each pixel, six bits to a character, the least significant first.

use super::{PixelSet, alphabet, into_ascii};
use crate::{Code, Error, Result};

pub const fn length(pixels: usize) -> usize {
    pixels.div_ceil(6)
}

/// Writes the mask of `positions` (y * width + x) into `text`, ignoring any that do not fit.
pub fn encode_into(positions: impl IntoIterator<Item = usize>, text: &mut [u8]) {
    text.fill(0);
    for position in positions {
        if let Some(bits) = text.get_mut(position / 6) {
            *bits |= 1 << (position % 6);
        }
    }
    for bits in text {
        *bits = alphabet::digit((*bits).into());
    }
}

pub fn encode(positions: impl IntoIterator<Item = usize>, pixels: usize) -> String {
    let mut text = vec![0; length(pixels)];
    encode_into(positions, &mut text);
    into_ascii(text)
}

/// The pixels that `text` marks on a canvas of `pixels`, which is at most 2,048.
pub fn decode(text: &[u8], pixels: usize) -> Result<PixelSet> {
    match read(text, pixels)? {
        (_, true) => refuse("the stroke mask marks a pixel past the end of the canvas"),
        (set, _) if set.is_empty() => refuse("the stroke mask marks no pixel"),
        (set, _) => Ok(set),
    }
}

/// As [`decode`], but bits past the last pixel are dropped, and an empty mask is allowed.
pub fn decode_on_canvas(text: &[u8], pixels: usize) -> Result<PixelSet> {
    read(text, pixels).map(|(set, _)| set)
}

fn refuse<T>(cause: impl std::fmt::Display) -> Result<T> {
    Err(Error::new(Code::BadMask, cause))
}

/// The marked pixels, and whether a bit past the last pixel is set.
fn read(text: &[u8], pixels: usize) -> Result<(PixelSet, bool)> {
    if text.len() != length(pixels) {
        return refuse(format!("a stroke mask for this canvas has {} characters", length(pixels)));
    }
    let mut groups = alphabet::read(text);
    if alphabet::highest(&groups) == alphabet::NO_VALUE {
        return refuse("the stroke mask has a character outside 0-9, a-z, A-Z, - and _");
    }
    let padded = groups.get_mut(pixels / 6).is_some_and(|last| {
        let on_canvas = *last % (1 << (pixels % 6));
        std::mem::replace(last, on_canvas) != on_canvas
    });
    Ok((PixelSet::from_sixes(&groups), padded))
}

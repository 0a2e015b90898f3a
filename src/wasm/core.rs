//! The pixel codecs, for calls made during a render or a pointer event.
//!
//! Only numbers cross. JavaScript writes text into the input buffer, calls with its length, and
//! reads the result from an output buffer. A string or an object for each pixel would cost more
//! than the decoding saves.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::Result;
use crate::art::{ArtRecord, Width};
use crate::codec::canvas::{self, ViewFate};
use crate::codec::{flat_grid, mask};
use crate::color::{self, AlphaMode};

/// The most pixels in a canvas, and the most points in a stroke. The game's largest has 2,048.
const CAPACITY: usize = 65_536;
/// A point is two `f64`, which is more than a pixel's code or an art takes.
const INPUT_BYTES: usize = CAPACITY * 16;

/// The buffers shared with JavaScript, aligned so that it can view each one as numbers.
#[repr(C, align(8))]
struct Exchange {
    input: [u8; INPUT_BYTES],
    /// Wide values: canvas indices and RGBA.
    words: [u32; CAPACITY],
    /// Narrow values: flat grid indices.
    indices: [u16; flat_grid::MAX_PIXELS],
    text: [u8; mask::length(CAPACITY)],
}

thread_local! {
    // JavaScript uses the buffers only between calls, when Rust holds no reference to them.
    static EXCHANGE: RefCell<Exchange> = const {
        RefCell::new(Exchange {
            input: [0; _],
            words: [0; _],
            indices: [0; _],
            text: [0; _],
        })
    };
}

/// The address and length of the input, words, indices and text buffers, in turn.
#[wasm_bindgen]
pub fn layout() -> Vec<usize> {
    EXCHANGE.with_borrow_mut(|Exchange { input, words, indices, text }| {
        fn span<T>(buffer: &mut [T]) -> [usize; 2] {
            [buffer.as_mut_ptr() as usize, buffer.len()]
        }
        [span(input), span(words), span(indices), span(text)].concat()
    })
}

/// Decodes the flat grid in the input to the indices. False if anything is out of range.
#[wasm_bindgen]
pub fn decode_flat(length: usize, colors: f64, pixels: f64) -> bool {
    EXCHANGE
        .with_borrow_mut(|Exchange { input, indices, .. }| {
            let colors = whole(colors).filter(|&colors| colors <= flat_grid::MAX_COLORS)?;
            let out = indices.get_mut(..whole(pixels).filter(|&pixels| pixels > 0)?)?;
            flat_grid::decode(input.get(..length)?, colors, out).ok()
        })
        .is_some()
}

/// The entries in the packed palette in the input; 0 if it is malformed.
#[wasm_bindgen]
pub fn count_palette(length: usize) -> usize {
    EXCHANGE
        .with_borrow(|exchange| {
            let mut entries = color::packed_entries(exchange.input.get(..length)?)?;
            entries.try_fold(0, |count, entry| entry.map(|_| count + 1))
        })
        .unwrap_or(0)
}

/// Draws an art as RGBA in the words, and returns how many pixels it has. The input holds its `pal`
/// and then its `grid`.
#[wasm_bindgen]
pub fn draw_art(width: f64, pal_length: usize, length: usize, placed: bool) -> Result<usize> {
    let mode = if placed { AlphaMode::Placed } else { AlphaMode::Shown };
    EXCHANGE.with_borrow_mut(|Exchange { input, words, .. }| {
        let out = &mut words[..Width::of(whole(width))?.pixels()];
        let (pal, grid) = input[..length].split_at(pal_length);
        ArtRecord::decode_colors(pal, grid, out, |pixel| u32::from_le_bytes(pixel.drawn(mode)))?;
        Ok(out.len())
    })
}

/// The alpha that a window draws for a stored one.
#[wasm_bindgen]
pub fn shown_alpha(alpha: f64) -> f64 {
    color::shown_alpha(alpha)
}

/// Decodes the view in the input to the words. False if the canvas is past the limits.
#[wasm_bindgen]
pub fn decode_view(length: usize, digits: usize, pixels: f64) -> bool {
    EXCHANGE
        .with_borrow_mut(|Exchange { input, words, .. }| {
            let (codes, out) = (input.get(..length)?, words.get_mut(..pixels as usize)?);
            (digits <= canvas::MAX_DIGITS).then(|| canvas::decode(codes, digits, out))
        })
        .is_some()
}

/// What to do with one view of an update, as a [`ViewFate`]. NaN stands for no serial.
#[wasm_bindgen]
pub fn view_fate(has_codes: bool, serial: f64, is_kept: bool, kept_serial: f64) -> u8 {
    let given = |serial: f64| (!serial.is_nan()).then_some(serial);
    ViewFate::of(has_codes, given(serial), is_kept.then(|| given(kept_serial))) as u8
}

/// Encodes the `count` points in the input as a mask in the text. Returns its length, or -1 if the
/// canvas or the stroke is past the limits.
#[wasm_bindgen]
pub fn encode_mask(count: usize, width: f64, height: f64) -> isize {
    EXCHANGE
        .with_borrow_mut(|Exchange { input, text, .. }| {
            let points = input.as_chunks().0.as_chunks().0.get(..count)?;
            let positions =
                points.iter().map(|&[x, y]| f64::from_le_bytes(y) * width + f64::from_le_bytes(x));
            let out = text.get_mut(..mask::length((width * height) as usize))?;
            mask::encode_into(positions.filter(|&at| at >= 0.0).map(|at| at as usize), out);
            Some(out.len() as isize)
        })
        .unwrap_or(-1)
}

fn whole(number: f64) -> Option<usize> {
    (number as usize as f64 == number).then_some(number as usize)
}

//! Ordinary pictures: PNG files as paint that fits a canvas.
//!
//! A picture's alpha is what a window shows, so solid is opaque paint, and an exported picture
//! comes back exactly.

mod file;
mod orientation;
mod reduce;
mod shrink;

use serde::Serialize;

pub use file::{MAX_BYTES, MAX_PIXELS, MAX_SIDE};

use crate::art::{TILE, Width};
use crate::color::{Color, Pixel};
use crate::text::CleanText;
use crate::{Code, Error, Piece, Result};

/// Pixels row by row from the top left, not premultiplied. All clear ones are zero, and neither
/// side is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Pixel>,
}

/// A picture as paint, no larger than the canvas that it was fitted to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fitted {
    #[serde(skip)]
    canvas: Width,
    /// Its box in the middle of the canvas: left, top, right and bottom, edges included.
    pub rect: [usize; 4],
    /// The box's paint.
    pub pixels: Vec<Pixel>,
    /// The picture's own width.
    pub source_width: usize,
    /// The picture's own height.
    pub source_height: usize,
    /// Whether pixels were averaged to make it fit.
    pub scaled: bool,
    /// Whether colours were changed, as there were too many or they were too faint.
    pub reduced: bool,
}

impl Picture {
    /// Its pixels, with the alpha that the file gave them.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// One tile, unless two would keep the picture exactly or suit its shape better.
    pub fn best_width(&self) -> Width {
        let is_wide = match [Width::OneTile, Width::TwoTiles].map(|width| self.exact_step(width)) {
            // A one-tile picture may have been enlarged, but so may a blocky two-tile one.
            [one, Some(two)] => one != Some(two) && (one.is_none() || self.height == two * TILE),
            _ => 2 * self.width >= 3 * self.height,
        };
        if is_wide { Width::TwoTiles } else { Width::OneTile }
    }

    /// Fits it to a canvas that already has the colours `in_use`. It is never enlarged.
    pub fn fit(&self, canvas: Width, in_use: &[Color]) -> Result<Fitted> {
        let exact = self.exact_step(canvas).map(|step| self.every(step));
        let scaled = exact.is_none();
        let small = exact.unwrap_or_else(|| self.averaged(canvas));
        let (pixels, reduced) = reduce::to_paint(&small.pixels, in_use);
        if !pixels.iter().any(|pixel| pixel.is_painted()) {
            return Err(Error::new(Code::NoPaint, "the picture is transparent all over"));
        }
        let (left, top) = ((canvas.columns() - small.width) / 2, (TILE - small.height) / 2);
        let rect = [left, top, left + small.width - 1, top + small.height - 1];
        let (source_width, source_height) = (self.width, self.height);
        Ok(Fitted { canvas, rect, pixels, source_width, source_height, scaled, reduced })
    }
}

impl Fitted {
    /// A piece of one layer with this paint, under a name as it was typed.
    pub fn to_piece(&self, name: &str, glow: bool) -> Result<Piece> {
        let [left, top, right, _] = self.rect;
        let mut frame = vec![Pixel::CLEAR; self.canvas.pixels()];
        let rows = frame.chunks_mut(self.canvas.columns()).skip(top);
        for (row, paint) in rows.zip(self.pixels.chunks(right + 1 - left)) {
            row[left..=right].copy_from_slice(paint);
        }
        let layer = (crate::piece::layer_name(1), glow, &*frame);
        let none = CleanText::default;
        Ok(Piece::compose(none(), none(), self.canvas, [layer].into_iter())?.renamed(name, ""))
    }
}

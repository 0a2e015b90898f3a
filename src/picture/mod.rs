//! Importing a picture: turning a PNG file into paint that fits a canvas.
//!
//! A picture's alpha is taken as the alpha that a window shows. A solid pixel thus becomes opaque
//! paint, and a picture exported from an editor comes back exactly.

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

/// A decoded picture, at least one pixel on each side.
///
/// Pixels run row by row from the top left, and are not premultiplied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Pixel>,
}

/// A picture as paint, no larger than the canvas that it was fitted to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fitted {
    #[serde(skip)]
    canvas: Width,
    /// Where the paint lies, centred on the canvas: left, top, right and bottom, edges included.
    pub rect: [usize; 4],
    /// The paint inside `rect`, row by row.
    pub pixels: Vec<Pixel>,
    /// The picture's own width.
    pub source_width: usize,
    /// The picture's own height.
    pub source_height: usize,
    /// Whether pixels were averaged to make the picture fit.
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub scaled: bool,
    /// Whether colours were changed, as there were too many or they were too faint.
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub reduced: bool,
}

impl Picture {
    /// The pixels, with the alpha that the file gave them.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// The canvas width to use: one tile, unless two keep the picture exactly or suit its shape.
    pub fn best_width(&self) -> Width {
        let scales = (self.exact_scale(Width::OneTile), self.exact_scale(Width::TwoTiles));
        let is_wide = match scales {
            (None, Some(_)) => true,
            // This may be an enlarged one-tile picture or a blocky two-tile one. It is taken for
            // the second only if that would fill the height of the canvas.
            (Some(narrow), Some(wide)) => narrow != wide && self.height == wide * TILE,
            (_, None) => 2 * self.width >= 3 * self.height,
        };
        if is_wide { Width::TwoTiles } else { Width::OneTile }
    }

    /// Fits the picture to a canvas that already has the colours `in_use`. It is never enlarged.
    pub fn fit(&self, canvas: Width, in_use: &[Color]) -> Result<Fitted> {
        let exact = self.exact_scale(canvas).map(|scale| self.subsampled(scale));
        let scaled = exact.is_none();
        let small = exact.unwrap_or_else(|| self.averaged(canvas));
        let (pixels, reduced) = reduce::to_paint(&small.pixels, in_use);
        if !pixels.iter().any(|pixel| pixel.is_painted()) {
            return Err(Error::new(Code::NoPaint, "the picture is transparent all over"));
        }
        let (left, top) = ((canvas.columns() - small.width) / 2, (TILE - small.height) / 2);
        let rect = [left, top, left + small.width - 1, top + small.height - 1];
        let Self { width: source_width, height: source_height, .. } = *self;
        Ok(Fitted { canvas, rect, pixels, source_width, source_height, scaled, reduced })
    }
}

impl Fitted {
    /// A piece of one layer with this paint. `name` is as the player typed it.
    pub fn to_piece(&self, name: &str, glow: bool) -> Result<Piece> {
        let [left, top, right, _] = self.rect;
        let mut frame = vec![Pixel::CLEAR; self.canvas.pixels()];
        let rows = frame.chunks_mut(self.canvas.columns()).skip(top);
        for (row, paint) in rows.zip(self.pixels.chunks(right + 1 - left)) {
            row[left..=right].copy_from_slice(paint);
        }
        let layers = std::iter::once((crate::piece::layer_name(1), glow, &*frame));
        let piece =
            Piece::compose(CleanText::default(), CleanText::default(), self.canvas, layers)?;
        Ok(piece.renamed(name, ""))
    }
}

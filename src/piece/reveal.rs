//! A piece part-way through being sprayed.

use super::Piece;
use crate::art::Raster;
use crate::color::Pixel;

/// How much of a piece shows during a paint job. The layers below `layer` show whole, `layer`
/// shows its first `x` columns, and the layers above it do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reveal {
    /// The layer being sprayed, 1 at the bottom. 0 shows the whole piece.
    pub layer: usize,
    /// How many of that layer's columns show.
    pub x: usize,
}

impl Reveal {
    pub const WHOLE: Self = Self { layer: 0, x: 0 };
}

impl Piece {
    /// The part of the piece that `reveal` shows, merged.
    pub fn flatten(&self, reveal: Reveal) -> Raster {
        let columns = self.width.columns();
        let shown = if reveal.layer == 0 { usize::MAX } else { reveal.layer };
        let mut raster = Raster::blank(self.width);
        for (number, (layer, mut pixels)) in (1..=shown).zip(self.layer_pixels()) {
            if number == reveal.layer {
                for row in pixels.chunks_mut(columns) {
                    row[reveal.x.min(columns)..].fill(Pixel::CLEAR);
                }
            }
            raster.paint_layer(&pixels, layer.glow);
        }
        raster
    }
}

//! A piece part-way through being sprayed.

use crate::art::{Raster, Width};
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
    /// The whole piece.
    pub const WHOLE: Self = Self { layer: 0, x: 0 };

    /// Merges what shows of `layers`, which gives each layer's pixels and glow, bottom first.
    pub(super) fn flatten(
        self,
        width: Width,
        layers: impl Iterator<Item = (Vec<Pixel>, bool)>,
    ) -> Raster {
        let shown = if self.layer == 0 { usize::MAX } else { self.layer };
        let mut raster = Raster::blank(width);
        for (number, (mut pixels, glows)) in (1..=shown).zip(layers) {
            if number == self.layer {
                for row in pixels.chunks_mut(width.columns()) {
                    row[self.x.min(width.columns())..].fill(Pixel::CLEAR);
                }
            }
            raster.paint_layer(&pixels, glows);
        }
        raster
    }
}

//! A piece part-way through being sprayed.

use crate::art::{Raster, Width};
use crate::color::Pixel;

/// How much of a piece shows: the layers below `layer` whole, the first `x` columns of that one,
/// and none above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reveal {
    /// The layer being sprayed, 1 at the bottom. 0 shows the whole piece.
    pub layer: usize,
    /// How many of its columns show.
    pub x: usize,
}

impl Reveal {
    /// The whole piece.
    pub const WHOLE: Self = Self { layer: 0, x: 0 };

    /// Merges the part that shows of `layers`: each one's pixels and glow, bottom first.
    pub(super) fn flatten(
        self,
        width: Width,
        layers: impl Iterator<Item = (Vec<Pixel>, bool)>,
    ) -> Raster {
        let shown = if self.layer == 0 { usize::MAX } else { self.layer };
        let mut raster = Raster::blank(width);
        for (number, (mut pixels, glows)) in (1..=shown).zip(layers) {
            if number == self.layer {
                let hidden = self.x.min(width.columns())..;
                pixels
                    .chunks_mut(width.columns())
                    .for_each(|row| row[hidden.clone()].fill(Pixel::CLEAR));
            }
            raster.paint_layer(&pixels, glows);
        }
        raster
    }
}

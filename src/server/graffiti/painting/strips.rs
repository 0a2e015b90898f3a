//! A paint job reveals its piece in upright strips: from left to right, one layer after another.

use crate::{Piece, Raster, Reveal};

const STRIP_COLUMNS: usize = 4;

/// How many strips a piece has. Empty strips count too.
pub(super) fn count(piece: &Piece) -> usize {
    piece.layers().len() * piece.width().columns() / STRIP_COLUMNS
}

/// What shows of `piece` once this many `strips` are sprayed.
pub(super) fn revealed(piece: &Piece, strips: usize) -> Raster {
    let per_layer = piece.width().columns() / STRIP_COLUMNS;
    let layer = strips.div_ceil(per_layer).max(1);
    piece.flatten(Reveal { layer, x: STRIP_COLUMNS * (strips - (layer - 1) * per_layer) })
}

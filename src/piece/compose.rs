//! Making a piece from painted layers.

use super::{MAX_COLORS, MAX_LAYERS, Piece, PieceLayer};
use crate::art::Width;
use crate::color::{Color, Pixel, first_use_palette};
use crate::text::CleanText;

impl Piece {
    /// Makes a piece from each layer's name, glow and pixels, bottom first. The palette has the
    /// colours in order of first use.
    ///
    /// # Panics
    /// If there are too many layers or colours for a piece.
    pub(crate) fn compose<'a>(
        name: CleanText,
        description: CleanText,
        width: Width,
        layers: impl Iterator<Item = (CleanText, bool, &'a [Pixel])>,
    ) -> crate::Result<Self> {
        let mut palette: Vec<Color> = Vec::new();
        let mut palette_index = |pixel: Pixel| {
            let known = palette.iter().position(|color| color.pixel() == pixel);
            1 + known.unwrap_or_else(|| {
                palette.extend(Color::from_rgba(pixel.rgba()));
                palette.len() - 1
            }) as u8
        };
        let layers = layers.map(|(name, glow, pixels)| {
            let (colors, indices) = first_use_palette(pixels);
            let in_piece: Vec<u8> =
                [0].into_iter().chain(colors.into_iter().map(&mut palette_index)).collect();
            let grid = indices.iter().map(|&index| in_piece[usize::from(index)]).collect();
            PieceLayer { name, glow, grid }
        });
        let layers: Vec<_> = layers.collect();
        assert!(palette.len() <= MAX_COLORS && layers.len() <= MAX_LAYERS);
        Self { name: name.or_untitled(), description, width, palette, layers }.finish()
    }
}

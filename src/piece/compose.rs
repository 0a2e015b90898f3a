//! Making a piece from painted layers.

use super::{MAX_COLORS, MAX_LAYERS, Piece, PieceLayer};
use crate::art::Width;
use crate::color::{Color, Pixel, first_use_palette};
use crate::text::CleanText;

impl Piece {
    /// The piece of `layers` (name, glow and pixels; bottom first), with the colours that they use
    /// in order of first use. The caller keeps to the limits on layers and colours.
    pub(crate) fn compose<'a>(
        name: CleanText,
        description: CleanText,
        width: Width,
        layers: impl Iterator<Item = (CleanText, bool, &'a [Pixel])>,
    ) -> crate::Result<Self> {
        let mut palette: Vec<Color> = Vec::new();
        let mut place = |pixel: Pixel| {
            let known = palette.iter().position(|color| color.pixel() == pixel);
            1 + known.unwrap_or_else(|| {
                palette.extend(Color::from_rgba(pixel.rgba()));
                palette.len() - 1
            }) as u8
        };
        let layers = layers.map(|(name, glow, pixels)| {
            let (colors, indices) = first_use_palette(pixels);
            let places: Vec<u8> =
                [0].into_iter().chain(colors.into_iter().map(&mut place)).collect();
            PieceLayer {
                name,
                glow,
                grid: indices.iter().map(|&at| places[usize::from(at)]).collect(),
            }
        });
        let layers: Vec<_> = layers.collect();
        assert!(palette.len() <= MAX_COLORS && layers.len() <= MAX_LAYERS);
        Self { name: name.or_untitled(), description, width, palette, layers }.finish()
    }
}

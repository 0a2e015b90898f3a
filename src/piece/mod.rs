//! Pieces: layered graffiti, as a player draws, keeps and exports it.

mod compose;
mod import;
mod reveal;

use serde::{Serialize, Serializer};

pub use reveal::Reveal;

use crate::art::{self, Width};
use crate::codec::layer_grid;
use crate::color::{Color, Pixel};
use crate::text::CleanText;
use crate::{Code, Error, Result, json};

const FORMAT: &str = "aphelion-graffiti";
const VERSION: u8 = 1;
/// The keys of a piece in stored form.
pub(crate) const PIECE_KEYS: [&str; 5] = ["name", "description", "width", "palette", "layers"];
pub const MAX_BYTES: usize = 32_768;
pub const MAX_COLORS: usize = layer_grid::MAX_COLORS;
pub const MAX_LAYERS: usize = 4;
/// The longest name of a piece, in code points.
pub const MAX_NAME: usize = 32;
/// The longest description, in code points.
pub const MAX_DESCRIPTION: usize = 200;
/// The longest name of a layer, in code points.
pub const MAX_LAYER_NAME: usize = 20;

/// The name of a new layer. The bottom layer is number 1.
pub(crate) fn layer_name(number: usize) -> CleanText {
    CleanText::new(&format!("Layer {number}"), MAX_LAYER_NAME)
}

/// One layer of a piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PieceLayer {
    /// The layer's name, HTML-escaped.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub name: CleanText,
    /// Whether its paint glows.
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub glow: bool,
    /// Each pixel's 1-based palette entry, as a layer grid.
    #[serde(serialize_with = "write_grid")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    grid: Vec<u8>,
}

fn write_grid<S: Serializer>(indices: &[u8], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.serialize_str(&layer_grid::encode(indices))
}

/// A piece in its canonical, stored form.
// A piece always has paint. It is two tiles wide only if the right tile has some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    /// The piece's name, HTML-escaped.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    name: CleanText,
    /// The piece's description, HTML-escaped.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    description: CleanText,
    /// The width in pixels. The height is always 32.
    #[cfg_attr(feature = "typescript", ts(type = "32 | 64"))]
    width: Width,
    /// 1 to 63 distinct colours, `#rrggbb` or `#rrggbbaa`.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    palette: Vec<Color>,
    /// 1 to 4 layers, bottom first.
    layers: Vec<PieceLayer>,
}

impl Piece {
    /// Refuses a piece with no paint, and narrows a piece whose right tile is empty.
    fn finish(mut self) -> Result<Self> {
        let painted = |indices: &[u8]| indices.iter().any(|&index| index != 0);
        if !self.layers.iter().any(|layer| painted(&layer.grid)) {
            return Err(Error::new(Code::NoPaint, "the piece has no paint on any layer"));
        }
        let paints_right =
            |layer: &PieceLayer| layer.grid.chunks(art::TILE).skip(1).step_by(2).any(painted);
        if self.width == Width::TwoTiles && !self.layers.iter().any(paints_right) {
            self.width = Width::OneTile;
            for layer in &mut self.layers {
                layer.grid = art::tile_of(&layer.grid, 0);
            }
        }
        Ok(self)
    }

    pub fn name(&self) -> &CleanText {
        &self.name
    }

    pub fn description(&self) -> &CleanText {
        &self.description
    }

    /// The same piece under another name and description, which are cleaned as on import.
    pub fn renamed(&self, name: &str, description: &str) -> Self {
        Self {
            name: CleanText::new(name, MAX_NAME).or_untitled(),
            description: CleanText::new(description, MAX_DESCRIPTION),
            ..self.clone()
        }
    }

    pub fn width(&self) -> Width {
        self.width
    }

    /// The piece's colours, unused ones included.
    pub fn palette(&self) -> &[Color] {
        &self.palette
    }

    pub fn layers(&self) -> &[PieceLayer] {
        &self.layers
    }

    /// Each layer with its pixels, bottom first.
    pub fn layer_pixels(&self) -> impl Iterator<Item = (&PieceLayer, Vec<Pixel>)> {
        // The table has an entry for every byte, so that the loop has no bounds check.
        let mut values = [Pixel::CLEAR; 256];
        values[1..].iter_mut().zip(&self.palette).for_each(|(value, color)| *value = color.pixel());
        self.layers.iter().map(move |layer| {
            (layer, layer.grid.iter().map(|&index| values[usize::from(index)]).collect())
        })
    }

    /// The text of the file that the game's Export button gives.
    pub fn export(&self) -> String {
        #[derive(Serialize)]
        struct Export<'a> {
            format: &'a str,
            version: u8,
            #[serde(flatten)]
            piece: &'a Piece,
        }
        json::to_string(&Export { format: FORMAT, version: VERSION, piece: self })
    }
}

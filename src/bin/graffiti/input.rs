//! The piece file that a command reads.

use std::io;
use std::path::{Path, PathBuf};

use aphelion_graffiti::{Piece, Raster, Result, Reveal, piece, store};

#[derive(clap::Args)]
pub struct PieceInput {
    /// An exported piece, or one in stored form; - reads standard input
    pub file: PathBuf,
    /// Stop part-way, as a paint job does: the layer being sprayed, 1 at the bottom
    #[arg(long, requires = "x")]
    layer: Option<usize>,
    /// How many columns of that layer show
    #[arg(long, requires = "layer", value_name = "COLUMNS")]
    x: Option<usize>,
}

impl PieceInput {
    pub fn flatten(&self) -> Result<Raster> {
        let reveal = self.layer.zip(self.x).map_or(Reveal::WHOLE, |(layer, x)| Reveal { layer, x });
        let piece = read(&self.file).and_then(|text| Piece::parse(&text));
        Ok(piece.map_err(|cause| cause.within(label(&self.file)))?.flatten(reveal))
    }
}

pub fn read(path: &Path) -> Result<String> {
    if path == Path::new("-") {
        return store::read_text(io::stdin(), piece::MAX_BYTES);
    }
    store::read_text_file(path, piece::MAX_BYTES)
}

/// A path for a message. Players name their files, so none may send the terminal an escape.
pub fn label(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

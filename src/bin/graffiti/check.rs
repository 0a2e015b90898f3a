//! `graffiti check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use aphelion_graffiti::art::TILE;
use aphelion_graffiti::{Piece, Result, Reveal, text};

use crate::input;

#[derive(clap::Args)]
pub struct Options {
    /// Exported pieces; - reads standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in &options.files {
        let label = input::label(path);
        match input::read(path).and_then(|text| Piece::import(&text)) {
            Ok(piece) => writeln!(io::stdout(), "{label}: ok: {}", summary(&piece))?,
            Err(cause) => {
                eprintln!("graffiti: {label}: {cause}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn summary(piece: &Piece) -> String {
    let count = |number: usize, noun: &str| {
        format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
    };
    format!(
        "\"{}\", {}x{TILE}, {}, {}, hash {}",
        text::unescape(piece.name().as_str()).escape_debug(),
        piece.width().columns(),
        count(piece.layers().len(), "layer"),
        count(piece.palette().len(), "colour"),
        piece.flatten(Reveal::WHOLE).to_art().hash(),
    )
}

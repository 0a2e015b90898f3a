//! `graffiti render`.

mod cards;
mod contact_sheet;

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use aphelion_graffiti::art::TILE;
use aphelion_graffiti::color::AlphaMode;
use aphelion_graffiti::drawing::StyleFile;
use aphelion_graffiti::store::layout::about;
use aphelion_graffiti::{Code, Error, Raster, Result};

use crate::input::{FileKind, InputFile, PieceInput};
use crate::output;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: PieceInput,
    /// The PNG to write, or - for standard output
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    /// Draw each pixel this many times as wide and tall, 1 to 32 [default: 1 for a piece, else 4]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=32))]
    scale: Option<u8>,
    /// Draw paint as it looks on a wall, at most 80% opaque, rather than as in the editor
    #[arg(long)]
    placed: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let source = InputFile::read(&options.input.file);
    let alpha_mode = if options.placed { AlphaMode::Placed } else { AlphaMode::Shown };
    let scale = |default| options.scale.map_or(default, usize::from);
    let is_piece = matches!(source.kind, FileKind::Piece | FileKind::Sheet);
    let png = if is_piece || options.input.layer.is_some() {
        encode(&options.input.flatten(&source)?, alpha_mode, scale(1))?
    } else {
        let (cards, findings) = match source.kind {
            FileKind::Map => cards::of_map(source.map()?.1),
            FileKind::Style => {
                (cards::of_style(&source.parse(StyleFile::parse)?), Default::default())
            }
            FileKind::Sidecar => cards::of_sidecar(source.sidecar()?.1),
            _ => cards::of_library(source.library()?.1),
        };
        output::warn(source.path, findings);
        contact_sheet::encode(&cards, alpha_mode, scale(4))
            .map_err(|cause| about(source.path, cause))?
    };
    write(&png, &options.output, &source).map_err(|cause| about(&options.output, cause))
}

fn write(png: &[u8], output: &Path, source: &InputFile) -> Result<()> {
    let refuse = |cause: &str| {
        Err(Error::new(Code::BadArgument, format_args!("{cause}; name another output")))
    };
    if output == Path::new("-") {
        let mut out = io::stdout();
        if out.is_terminal() {
            return refuse("a terminal cannot show a PNG");
        }
        Ok(out.write_all(png).and_then(|()| out.flush())?)
    } else if same_file::is_same_file(source.path, output).unwrap_or(false) {
        refuse(&format!("that is the {} itself", source.kind.name()))
    } else if is_replaceable(output)? {
        Ok(fs::write(output, png)?)
    } else {
        refuse("that file is not a PNG, so it is left as it is")
    }
}

/// Whether `path` is missing, empty or a PNG. Nothing else is overwritten, as comparing paths
/// cannot protect an input that came through a pipe or from a backup.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    const SIGNATURE: &[u8] = b"\x89PNG";
    let mut start = Vec::new();
    if path.is_file() {
        fs::File::open(path)?.take(SIGNATURE.len() as u64).read_to_end(&mut start)?;
    }
    Ok(SIGNATURE.starts_with(&start))
}

fn encode(raster: &Raster, alpha_mode: AlphaMode, scale: usize) -> io::Result<Vec<u8>> {
    let columns = raster.width().columns();
    let mut rgba = Vec::with_capacity(raster.pixels().len() * scale * scale * 4);
    for row in raster.pixels().chunks(columns).flat_map(|row| iter::repeat_n(row, scale)) {
        rgba.extend(
            row.iter().flat_map(|pixel| iter::repeat_n(pixel.drawn(alpha_mode), scale)).flatten(),
        );
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, (columns * scale) as u32, (TILE * scale) as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgba)?;
    writer.finish()?;
    Ok(file)
}

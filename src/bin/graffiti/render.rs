//! `graffiti render`.

use std::path::PathBuf;
use std::{fs, io, iter};

use aphelion_graffiti::art::TILE;
use aphelion_graffiti::color::Look;
use aphelion_graffiti::{Code, Error, Raster, Result};

use crate::input::{self, PieceInput};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: PieceInput,
    /// The PNG to write
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    /// Draw each pixel this many times as wide and tall, 1 to 32
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    scale: u8,
    /// Draw it as on a wall, at most 80% opaque, instead of as the editor shows it
    #[arg(long)]
    placed: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let raster = options.input.flatten()?;
    let look = if options.placed { Look::Placed } else { Look::Shown };
    let write = || {
        if same_file::is_same_file(&options.input.file, &options.output).unwrap_or(false) {
            return Err(Error::new(
                Code::BadArgument,
                "that is the piece itself; name another output",
            ));
        }
        Ok(fs::write(&options.output, encode(&raster, look, options.scale.into())?)?)
    };
    write().map_err(|cause| cause.within(input::label(&options.output)))
}

fn encode(raster: &Raster, look: Look, scale: usize) -> io::Result<Vec<u8>> {
    let columns = raster.width().columns();
    let mut rgba = Vec::with_capacity(raster.pixels().len() * scale * scale * 4);
    for row in raster.pixels().chunks(columns).flat_map(|row| iter::repeat_n(row, scale)) {
        rgba.extend(
            row.iter().flat_map(|pixel| iter::repeat_n(pixel.drawn(look), scale)).flatten(),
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

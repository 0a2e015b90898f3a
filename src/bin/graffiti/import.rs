//! `graffiti import`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use aphelion_graffiti::picture::{self, Picture};
use aphelion_graffiti::store::layout::about;
use aphelion_graffiti::{Code, Error, Result, Width};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::output;

#[derive(clap::Args)]
pub struct Options {
    /// The picture to read, or - for standard input
    #[arg(value_name = "PNG")]
    picture: PathBuf,
    /// The piece file to write for the game's Import button, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The canvas width [default: whichever suits the picture]
    #[arg(long, value_parser = PossibleValuesParser::new(["32", "64"])
        .try_map(|columns| Width::of(columns.parse().ok())))]
    width: Option<Width>,
    /// The piece's name [default: the picture's file name]
    #[arg(long)]
    name: Option<String>,
    /// Make the paint glow
    #[arg(long)]
    glow: bool,
    /// Replace the piece file if there is one
    #[arg(long)]
    force: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let path = &options.picture;
    let fit =
        |picture: Picture| picture.fit(options.width.unwrap_or_else(|| picture.best_width()), &[]);
    let fitted = read(path).and_then(fit).map_err(|cause| about(path, cause))?;
    let stem = path.file_stem().filter(|&stem| stem != "-").unwrap_or_default().to_string_lossy();
    let piece = fitted.to_piece(options.name.as_deref().unwrap_or(&stem), options.glow)?;
    write(&piece.export(), options).map_err(|cause| about(&options.output, cause))?;

    let [left, top, right, bottom] = fitted.rect;
    if fitted.scaled {
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        output::tell(format_args!("The picture was scaled down to {width} by {height}."));
    }
    if fitted.reduced {
        let colors = output::count(piece.palette().len(), "colour");
        output::tell(format_args!("It was reduced to {colors} that a can holds."));
    }
    Ok(())
}

fn read(path: &Path) -> Result<Picture> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut file = Vec::new();
    source.take(picture::MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
    Picture::decode(&file)
}

fn write(text: &str, Options { picture, output, force, .. }: &Options) -> Result<()> {
    let refuse = |cause| Err(Error::new(Code::BadArgument, cause));
    if output == Path::new("-") {
        Ok(writeln!(io::stdout(), "{text}")?)
    } else if same_file::is_same_file(picture, output).unwrap_or(false) {
        refuse("that is the picture itself; name another output")
    } else if !force && output.metadata().is_ok_and(|file| file.len() > 0) {
        refuse("that file exists; name another output, or replace it with --force")
    } else {
        Ok(std::fs::write(output, text)?)
    }
}

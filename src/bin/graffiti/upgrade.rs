//! `graffiti upgrade`.

use std::io::{self, Write};
use std::path::PathBuf;

use aphelion_graffiti::drawing::StyleFile;
use aphelion_graffiti::server::{FileFormat, map};
use aphelion_graffiti::store::layout::{self, about, label};
use aphelion_graffiti::store::{self, RealDisk};
use aphelion_graffiti::{Code, Error, Piece, Result};

use crate::input::{self, Kind, Source};
use crate::output;

#[derive(clap::Args)]
pub struct Options {
    /// A map file, a library, a sidecar or a style file
    file: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let refuse = |cause| about(&options.file, Error::new(Code::BadArgument, cause));
    let not_a_file = || refuse("only a file can be saved in place");
    // A link is followed, or the save would replace it with a file.
    let path = &match options.file.is_symlink() {
        true => options.file.canonicalize().map_err(|cause| about(&options.file, cause))?,
        false => options.file.clone(),
    };
    let _lock = input::lock_around(layout::folder_of(path))?;
    let source = Source::read(path);
    let (document, text, findings, saved_as) = match source.kind {
        Kind::Piece | Kind::Sheet => {
            source.parse(Piece::parse)?;
            return Err(refuse("this is a piece, which has only ever had one version"));
        }
        Kind::Map => {
            let (mut document, file) = source.map()?;
            let (mut registry, mut findings) = input::stack_by_anchor(file);
            document.iter_mut().for_each(|document| document.keep(&mut findings));
            let text = registry.final_save().expect("the map has been shown").to_text();
            (document, text, findings, format!("version {} map", map::VERSION))
        }
        Kind::Library => {
            let (document, file) = source.library()?;
            (document, file.library.to_text(), file.findings, "library".into())
        }
        Kind::Sidecar => {
            let (document, mut file) = source.sidecar()?;
            file.read_all();
            file.upgrade();
            (document, file.to_text(), std::mem::take(file.findings()), "sidecar".into())
        }
        Kind::Style if path.is_file() => {
            let text = source.parse(StyleFile::parse)?.to_text();
            store::rewrite(&RealDisk, path, &text).map_err(|cause| about(path, cause))?;
            return Ok(writeln!(io::stdout(), "{}: saved as a style", label(path))?);
        }
        Kind::Style => return Err(not_a_file()),
    };
    let mut document = document.ok_or_else(not_a_file)?;
    output::warn(path, findings);
    output::tell(crate::STOP_THE_SERVER);
    let warnings = document.save(&RealDisk, &text)?;
    warnings.iter().for_each(output::complain);
    Ok(writeln!(io::stdout(), "{}: saved as a {saved_as}", label(path))?)
}

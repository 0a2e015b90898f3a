//! `graffiti upgrade`.

use std::io::{self, Write};
use std::path::PathBuf;

use aphelion_graffiti::server::map_file;
use aphelion_graffiti::store::layout::{self, about, label};
use aphelion_graffiti::store::{Document, RealDisk};
use aphelion_graffiti::{Code, Error, Piece, Result};

use crate::input::{self, Kind, Source};
use crate::output;

#[derive(clap::Args)]
pub struct Options {
    /// A map file or a library
    file: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let refuse = |cause| about(&options.file, Error::new(Code::BadArgument, cause));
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
            let placements = file.placements.len();
            let (mut registry, findings) = input::stack_by_anchor(file);
            if registry.usage().placements < placements {
                document.iter_mut().for_each(Document::keep_original);
            }
            let text = registry.final_save().expect("the map has been shown").to_text();
            (document, text, findings, format!("version {} map", map_file::VERSION))
        }
        Kind::Library => {
            let (document, file) = source.library()?;
            (document, file.library.to_text(), file.findings, "library".into())
        }
    };
    let mut document = document.ok_or_else(|| refuse("only a file can be saved in place"))?;
    output::warn(path, findings);
    output::tell(crate::STOP_THE_SERVER);
    let warnings = document.save(&RealDisk, &text)?;
    warnings.iter().for_each(output::complain);
    Ok(writeln!(io::stdout(), "{}: saved as a {saved_as}", label(path))?)
}

//! `graffiti upgrade`.

use std::io::{self, Write};
use std::path::PathBuf;

use aphelion_graffiti::drawing::StyleFile;
use aphelion_graffiti::server::{FileFormat, map};
use aphelion_graffiti::store::layout::{self, about, label};
use aphelion_graffiti::store::{self, RealDisk};
use aphelion_graffiti::{Code, Error, Piece, Result};

use crate::input::{self, FileKind, InputFile};
use crate::output;

#[derive(clap::Args)]
pub struct Options {
    /// A map file, a library, a sidecar or a style file
    file: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let refuse = |cause| about(&options.file, Error::new(Code::BadArgument, cause));
    let not_a_file = || refuse("only a file can be saved in place");
    // Follow a link, or the save would replace the link with a file.
    let path = &if options.file.is_symlink() {
        options.file.canonicalize().map_err(|cause| about(&options.file, cause))?
    } else {
        options.file.clone()
    };
    let _lock = input::lock_around(layout::folder_of(path))?;
    let source = InputFile::read(path);
    let (durable, text, findings, saved_as) = match source.kind {
        FileKind::Piece | FileKind::Sheet => {
            source.parse(Piece::parse)?;
            return Err(refuse("this is a piece, which has only ever had one version"));
        }
        FileKind::Map => {
            let (mut durable, file) = source.map()?;
            let (mut registry, mut findings) = input::stack_by_anchor(file);
            if let Some(durable) = &mut durable {
                durable.keep(&mut findings);
            }
            let text = registry.final_save().expect("the map has been shown").to_text();
            (durable, text, findings, format!("version {} map", map::VERSION))
        }
        FileKind::Library => {
            let (durable, file) = source.library()?;
            (durable, file.library.to_text(), file.findings, "library".into())
        }
        FileKind::Sidecar => {
            let (durable, mut file) = source.sidecar()?;
            file.read_all();
            file.upgrade();
            (durable, file.to_text(), std::mem::take(file.findings()), "sidecar".into())
        }
        FileKind::Style if path.is_file() => {
            let text = source.parse(StyleFile::parse)?.to_text();
            store::rewrite(&RealDisk, path, &text).map_err(|cause| about(path, cause))?;
            return Ok(writeln!(io::stdout(), "{}: saved as a style", label(path))?);
        }
        FileKind::Style => return Err(not_a_file()),
    };
    let mut durable = durable.ok_or_else(not_a_file)?;
    output::warn(path, findings);
    output::tell(crate::STOP_THE_SERVER);
    let warnings = durable.save(&RealDisk, &text)?;
    warnings.iter().for_each(output::complain);
    Ok(writeln!(io::stdout(), "{}: saved as a {saved_as}", label(path))?)
}

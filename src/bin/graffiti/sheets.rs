//! `graffiti sheets`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use aphelion_graffiti::Result;
use aphelion_graffiti::store::layout::{about, label};
use aphelion_graffiti::store::sheets;

use crate::input::{self, FileKind, InputFile};
use crate::output::{self, count};

#[derive(clap::Args)]
pub struct Options {
    /// A map file
    map: PathBuf,
    /// The folder to write the sheets to. Nothing in it is deleted
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(Options { map, out }: &Options) -> Result<()> {
    let source = InputFile::read(map);
    source.expect(FileKind::Map)?;
    let (registry, findings) = input::stack_by_anchor(source.map()?.1);
    output::warn(map, findings);
    fs::create_dir_all(out).map_err(|cause| about(out, cause))?;
    let _lock = input::lock_around(out)?;

    let stacks = registry.stacks();
    let bar = output::progress("Drawing", stacks.len());
    let mut written = 0;
    let sheets = sheets::draw(out, stacks, |sheet, was_written| {
        bar.inc(sheet.appearances.len() as u64);
        written += usize::from(was_written);
    })?;
    drop(bar);
    let pictures = count(sheets.iter().map(|sheet| sheet.appearances.len()).sum(), "picture");
    let reused = sheets.len() - written;
    let sheets = count(sheets.len(), "sheet");
    let summary = format!("{pictures} in {sheets}: {written} written, {reused} reused");
    Ok(writeln!(io::stdout(), "{}: {summary}", label(out))?)
}

//! `graffiti check`.

mod file;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use aphelion_graffiti::store::layout::{self, FileRole, label};
use aphelion_graffiti::{Error, Result};
use file::{Contents, FileReport};
use serde::Serialize;

use crate::input::{self, FileKind, InputFile};
use crate::output::{self, count};

#[derive(clap::Args)]
pub struct Options {
    /// Exported pieces, maps, libraries, sheets, styles, sidecars or data folders, or - for
    /// standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    ok: bool,
    files: Vec<FileReport>,
    /// The files that earlier saves set aside. These are not problems.
    set_aside: Vec<String>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut report = Report::default();
    let mut lines = Vec::new();
    for path in &options.paths {
        if path.is_dir() {
            lines.extend(report.add_folder(path));
        } else {
            let file = FileReport::of(&InputFile::read(path));
            lines.extend(file.summary());
            report.files.push(file);
        }
    }
    report.ok = report.files.iter().all(|file| file.problems.is_empty());
    if options.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?;
    } else {
        let problems = report.files.iter().flat_map(|file| &file.problems);
        problems.for_each(output::complain);
        let notes = report.files.iter().flat_map(|file| &file.notes);
        notes.chain(&lines).try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    }
    Ok(if report.ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Report {
    /// Checks every map, library and sheet in a data folder, and returns the summary lines.
    fn add_folder(&mut self, root: &Path) -> Vec<String> {
        let unreadable = |cause: Error| FileReport::failed(root, None, cause);
        if let Err(cause) = input::expect_data_folder(root) {
            self.files.push(unreadable(cause));
            return Vec::new();
        }
        let (mut reports, mut files, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        for (section, kind) in [(layout::MAPS, FileKind::Map), (layout::LIBRARY, FileKind::Library)]
        {
            let (paths, errors) = layout::walk(&root.join(section));
            reports.extend(errors.into_iter().map(unreadable));
            let with_role = |wanted: &'static [FileRole]| {
                paths.iter().filter(move |path| wanted.contains(&layout::role(path).1))
            };
            let found =
                with_role(&[FileRole::Primary, FileRole::Backup]).map(|path| layout::primary(path));
            files.extend(found.collect::<BTreeSet<_>>().into_iter().map(|path| (path, kind)));
            for aside in with_role(&[FileRole::Aside]).map(|path| label(path)) {
                lines.push(format!("{aside}: set aside by an earlier save"));
                self.set_aside.push(aside);
            }
        }
        let sheets = layout::walk(&root.join(layout::SHEETS)).0.into_iter();
        let sheets = sheets.filter(|path| layout::is_dmi(path));
        files.extend(sheets.map(|path| (path, FileKind::Sheet)));
        let bar = output::progress("Checking", files.len());
        let check =
            |(path, kind): &(PathBuf, FileKind)| FileReport::of(&InputFile::read_as(path, *kind));
        reports.extend(bar.wrap_iter(files.iter()).map(check));

        let of_kind = |kind| reports.iter().filter(move |file| file.kind == Some(kind));
        lines.extend(of_kind(FileKind::Map).filter_map(FileReport::summary));
        let pieces = of_kind(FileKind::Library).map(|file| match file.contents {
            Some(Contents::Library { pieces, .. }) => pieces,
            _ => 0,
        });
        let libraries = of_kind(FileKind::Library).count();
        lines.push(format!(
            "{}: {}: {}, {libraries} {} holding {}, {}",
            label(root),
            file::verdict(reports.iter().map(|file| file.problems.len()).sum()),
            count(of_kind(FileKind::Map).count(), "map"),
            if libraries == 1 { "library" } else { "libraries" },
            count(pieces.sum(), "piece"),
            count(of_kind(FileKind::Sheet).count(), "sheet"),
        ));
        self.files.extend(reports);
        lines
    }
}

//! The files that commands read.

use std::io;
use std::path::{Path, PathBuf};

use aphelion_graffiti::server::library::{self, LibraryFile};
use aphelion_graffiti::server::map::{Caps, MapFile, Offline, Registry};
use aphelion_graffiti::server::sidecar::{self, Sidecar};
use aphelion_graffiti::server::{FileFormat, Findings, Now};
use aphelion_graffiti::store::layout::{self, about};
use aphelion_graffiti::store::{self, DurableFile, Lock, OutsideChange};
use aphelion_graffiti::{Code, Error, Piece, Raster, Result, Reveal};
use serde::Serialize;

#[derive(clap::Args)]
pub struct PieceInput {
    /// The file to read, or - for standard input. A piece may be in exported or stored form
    pub file: PathBuf,
    /// Stop part-way through this layer, as a paint job does (1 is the bottom layer)
    #[arg(long, requires = "x")]
    pub layer: Option<usize>,
    /// How many columns of --layer have been sprayed
    #[arg(long, requires = "layer", value_name = "COLUMNS")]
    x: Option<usize>,
}

impl PieceInput {
    pub fn flatten(&self, source: &InputFile) -> Result<Raster> {
        let reveal = self.layer.zip(self.x).map_or(Reveal::WHOLE, |(layer, x)| Reveal { layer, x });
        source.expect(FileKind::Piece)?;
        Ok(source.parse(Piece::parse)?.flatten(reveal))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    Piece,
    Map,
    Library,
    Sheet,
    Style,
    Sidecar,
}

impl FileKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Piece => "piece",
            Self::Map => "map",
            Self::Library => "library",
            Self::Sheet => "sheet",
            Self::Style => "style",
            Self::Sidecar => "sidecar",
        }
    }

    /// Guesses the kind from the keys in the text, which works even for a truncated file.
    fn of_text(text: &str) -> Option<Self> {
        let ends_key = |after: &str| {
            after.strip_prefix('"').is_some_and(|after| after.trim_ascii_start().starts_with(':'))
        };
        let has = |key: &str| text.split(&format!("\"{key}")).skip(1).any(ends_key);
        // A `preferences.json` has slots too, so a slot alone is not enough.
        let has_slot = || {
            text.split("\"character").skip(1).any(|after| {
                let rest = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
                rest.len() < after.len() && ends_key(rest)
            })
        };
        let keys: [(_, &[_]); 5] = [
            (Self::Map, &["art", "placements"]),
            (Self::Library, &["next_id", "pieces", "unfinished"]),
            (Self::Sidecar, &["dirs", "hair", "facial_hair", "limb_markings", "previous_styles"]),
            (Self::Style, &["dirs", "drawing", "regions", "target"]),
            (Self::Piece, &["layers"]),
        ];
        let mut kinds = keys.into_iter().filter(|(_, keys)| keys.iter().any(|key| has(key)));
        kinds.find(|&(kind, _)| kind != Self::Sidecar || has_slot()).map(|(kind, _)| kind)
    }

    fn of_place(path: &Path) -> Option<Self> {
        if layout::is_dmi(path) {
            return Some(Self::Sheet);
        } else if layout::primary(path).ends_with(sidecar::FILE_NAME) {
            return Some(Self::Sidecar);
        }
        match layout::enclosing(layout::folder_of(path))?.1 {
            layout::MAPS => Some(Self::Map),
            layout::LIBRARY => Some(Self::Library),
            _ => None,
        }
    }
}

/// A file named on the command line, and what it seems to be.
pub struct InputFile<'a> {
    pub path: &'a Path,
    pub kind: FileKind,
    pub text: Result<String>,
}

impl<'a> InputFile<'a> {
    pub fn read(path: &'a Path) -> Self {
        let text = read_text(path);
        let by_text = text.as_deref().ok().and_then(FileKind::of_text);
        let by_backup = || FileKind::of_text(&read_text(&layout::backup(path)).ok()?);
        let kind = by_text.or_else(|| FileKind::of_place(path)).or_else(by_backup);
        Self { path, kind: kind.unwrap_or(FileKind::Piece), text }
    }

    /// Reads a file whose kind is known from its place in a data folder.
    pub fn read_as(path: &'a Path, kind: FileKind) -> Self {
        Self { path, kind, text: read_text(path) }
    }

    /// Refuses a file of another kind. A file too damaged to have a kind passes, so that its parser
    /// can describe the damage.
    pub fn expect(&self, kind: FileKind) -> Result<()> {
        match self.text.as_deref().ok().and_then(FileKind::of_text) {
            Some(found) if found != kind => {
                let cause = format_args!("this is a {} file, not a {}", found.name(), kind.name());
                Err(about(self.path, Error::new(Code::WrongFormat, cause)))
            }
            _ => Ok(()),
        }
    }

    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.text
            .as_deref()
            .map_err(Error::clone)
            .and_then(parse)
            .map_err(|cause| about(self.path, cause))
    }

    pub fn map(&self) -> Result<(Option<DurableFile>, MapFile)> {
        self.load(Caps::default().file_bytes)
    }

    pub fn library(&self) -> Result<(Option<DurableFile>, LibraryFile)> {
        self.load(library::MAX_BYTES)
    }

    pub fn sidecar(&self) -> Result<(Option<DurableFile>, Sidecar)> {
        self.load(sidecar::MAX_BYTES)
    }

    /// Loads the file as a server would, from its backup if needed. A pipe has no `DurableFile`.
    fn load<F: FileFormat>(&self, limit: usize) -> Result<(Option<DurableFile>, F)> {
        if self.path.is_file() || layout::backup(self.path).is_file() {
            let (durable, contents) = DurableFile::open(self.path, limit, OutsideChange::Refuse);
            return Ok((Some(durable), contents?));
        }
        Ok((None, self.parse(F::parse)?))
    }
}

/// A map's placements, stacked where their anchors say.
pub fn stack_by_anchor(file: MapFile) -> (Registry, Findings) {
    let (mut registry, findings) = Registry::new(file, Caps::default());
    registry.show_all(&Offline, &[], Now::default());
    (registry, findings)
}

/// Locks the data folder that `folder` is part of, if it is part of one.
pub fn lock_around(folder: &Path) -> Result<Option<Lock>> {
    layout::enclosing(folder).map(|(root, _)| Lock::take(&root)).transpose()
}

/// Refuses anything but a data folder, so that a mistyped path is not reported as clean.
pub fn expect_data_folder(root: &Path) -> Result<()> {
    std::fs::read_dir(root).map_err(|cause| about(root, cause))?;
    if [layout::MAPS, layout::LIBRARY, layout::LOCK].iter().any(|name| root.join(name).exists()) {
        return Ok(());
    }
    let cause = "this is not a graffiti data folder: it has neither maps/ nor library/";
    Err(about(root, Error::new(Code::BadArgument, cause)))
}

fn read_text(path: &Path) -> Result<String> {
    let limit = Caps::default().file_bytes.max(sidecar::MAX_BYTES);
    if path == Path::new("-") {
        store::read_text(io::stdin(), limit)
    } else {
        store::read_text_file(path, limit)
    }
}

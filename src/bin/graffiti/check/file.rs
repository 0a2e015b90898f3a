//! Checking one file.

use std::collections::BTreeMap;
use std::path::Path;

use aphelion_graffiti::art::{ArtHash, TILE};
use aphelion_graffiti::drawing::{Package, StyleFile, Target};
use aphelion_graffiti::server::map::{
    Anchor, MapUsage, STACK_CAP, Visibility, wrong_cached_stacks,
};
use aphelion_graffiti::server::protocol::{Spot, Tile};
use aphelion_graffiti::server::{FileFormat, Findings};
use aphelion_graffiti::store::layout::{self, about, label};
use aphelion_graffiti::store::{NO_REVISION, dmi};
use aphelion_graffiti::{Error, Piece, Result, Reveal, text};
use serde::Serialize;

use crate::input::{self, FileKind, InputFile};
use crate::output::{self, count};

#[derive(Serialize)]
pub struct FileReport {
    path: String,
    pub kind: Option<FileKind>,
    /// `None` if the file does not load at all.
    pub contents: Option<Contents>,
    /// Each problem starts with the path.
    pub problems: Vec<String>,
    /// Oddities that may be intended. Each starts with the path.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Contents {
    Piece { name: String, width: usize, layers: usize, colors: usize, hash: ArtHash },
    Map { version: Option<u8>, placements: usize, arts: usize, art_bytes: usize, owners: usize },
    Library { pieces: usize, unfinished: bool },
    Sheet { pictures: usize },
    Style { targets: Vec<Target>, drawings: usize },
    Sidecar { slots: usize, drawings: usize, previous_styles: usize },
}

impl FileReport {
    pub fn of(source: &InputFile) -> Self {
        let mut notes = Vec::new();
        let checked = match source.kind {
            FileKind::Piece => piece(source),
            FileKind::Map => map(source, &mut notes),
            FileKind::Library => library(source),
            FileKind::Sheet => sheet(source.path),
            FileKind::Style => style(source),
            FileKind::Sidecar => sidecar(source),
        };
        let (path, kind) = (label(source.path), Some(source.kind));
        match checked {
            Ok((contents, findings)) => {
                let of_backup = (!findings.is_from_backup).then(|| backup_problems(source));
                let lines = output::problem_lines(findings).into_iter();
                let lines = lines.map(|line| format!("{path}: {line}"));
                let problems = lines.chain(of_backup.into_iter().flatten()).collect();
                Self { path, kind, contents: Some(contents), problems, notes }
            }
            Err(cause) => Self::failed(source.path, kind, cause),
        }
    }

    pub fn failed(path: &Path, kind: Option<FileKind>, cause: Error) -> Self {
        let problems = vec![cause.message];
        Self { path: label(path), kind, contents: None, problems, notes: Vec::new() }
    }

    /// A line that says what the file holds, unless it does not load.
    pub fn summary(&self) -> Option<String> {
        let holds = match *self.contents.as_ref()? {
            Contents::Piece { ref name, width, layers, colors, hash } => format!(
                "\"{}\", {width}x{TILE}, {}, {}, hash {hash}",
                name.escape_debug(),
                count(layers, "layer"),
                count(colors, "colour"),
            ),
            Contents::Map { version, placements, arts, art_bytes, owners } => format!(
                "{}map, {} by {}, {} ({} KiB)",
                version.map(|version| format!("version {version} ")).unwrap_or_default(),
                count(placements, "placement"),
                count(owners, "account"),
                count(arts, "art"),
                art_bytes.div_ceil(1024),
            ),
            Contents::Library { pieces, unfinished } => format!(
                "library, {}{}",
                count(pieces, "piece"),
                if unfinished { " and an Unfinished one" } else { "" },
            ),
            Contents::Sheet { pictures } => format!("sheet, {}", count(pictures, "picture")),
            Contents::Style { ref targets, drawings } => {
                let keys: Vec<_> = targets.iter().map(|target| target.key()).collect();
                let targets = if keys.is_empty() { "any target".into() } else { keys.join(", ") };
                format!("style for {targets}, {}", count(drawings, "drawing"))
            }
            Contents::Sidecar { slots, drawings, previous_styles } => format!(
                "sidecar, {} holding {} and {}",
                count(slots, "slot"),
                count(drawings, "drawing"),
                count(previous_styles, "previous style"),
            ),
        };
        Some(format!("{}: {}: {holds}", self.path, verdict(self.problems.len())))
    }
}

/// The problems in a file's backup. An exact copy, or the DM version's placeholder, is not checked.
fn backup_problems(source: &InputFile) -> Vec<String> {
    let path = layout::backup(source.path);
    let has_backup = matches!(source.kind, FileKind::Map | FileKind::Library | FileKind::Sidecar);
    if !has_backup || !path.exists() {
        return Vec::new();
    }
    let backup = InputFile::read_as(&path, source.kind);
    match (&backup.text, &source.text) {
        (Ok(text), Ok(main)) if text == main || text.as_bytes() == NO_REVISION => Vec::new(),
        _ => FileReport::of(&backup).problems,
    }
}

pub fn verdict(problems: usize) -> String {
    if problems == 0 { "ok".into() } else { count(problems, "problem") }
}

fn piece(source: &InputFile) -> Result<(Contents, Findings)> {
    let piece = source.parse(Piece::import)?;
    let contents = Contents::Piece {
        name: text::unescape(piece.name().as_str()),
        width: piece.width().columns(),
        layers: piece.layers().len(),
        colors: piece.palette().len(),
        hash: piece.flatten(Reveal::WHOLE).to_art().hash(),
    };
    Ok((contents, Findings::default()))
}

fn map(source: &InputFile, notes: &mut Vec<String>) -> Result<(Contents, Findings)> {
    let (_, file) = source.map()?;
    let version = file.version;
    let wrong = source.text.as_deref().map_or(0, |text| wrong_cached_stacks(text, &file));
    let (registry, mut findings) = input::stack_by_anchor(file);
    if wrong > 0 {
        findings.note(format_args!("the stack cache is wrong about {}", count(wrong, "stack")));
    }
    let mut kinds = BTreeMap::new();
    for (_, entry) in registry.entries() {
        if let Some(Anchor::Foreign(anchor)) = &entry.placement.anchor {
            *kinds.entry(&anchor.kind).or_default() += 1;
        }
        if let Visibility::Buried(Spot { tile: Tile { x, y, z }, surface }) = entry.state {
            findings.note(format_args!(
                "the {} at {x},{y},{z} has more than {STACK_CAP} pieces: {}'s stays dormant, and \
                 the DM version would delete the oldest",
                surface.name(),
                entry.placement.ckey,
            ));
        }
    }
    notes.extend(kinds.into_iter().map(|(kind, placements)| {
        format!(
            "{}: note: only \"station\" anchors are shown, so the kind {kind:?} keeps {} dormant",
            label(source.path),
            count(placements, "placement"),
        )
    }));
    let MapUsage { placements, arts, art_bytes, owners, .. } = registry.usage();
    Ok((Contents::Map { version, placements, arts, art_bytes, owners }, findings))
}

fn library(source: &InputFile) -> Result<(Contents, Findings)> {
    let (_, file) = source.library()?;
    let (pieces, unfinished) = (file.library.count(), file.library.unfinished().is_some());
    Ok((Contents::Library { pieces, unfinished }, file.findings))
}

fn sheet(path: &Path) -> Result<(Contents, Findings)> {
    let mut keys = dmi::read_keys(path).map_err(|cause| about(path, cause))?;
    // A glow mask follows its composite, under the same key.
    keys.dedup();
    Ok((Contents::Sheet { pictures: keys.len() }, Findings::default()))
}

fn style(source: &InputFile) -> Result<(Contents, Findings)> {
    let file = source.parse(StyleFile::parse)?;
    let drawings = match file.packages() {
        [] => 1,
        packages => packages.iter().filter_map(Package::drawing).count(),
    };
    let targets = file.packages().iter().map(Package::target).collect();
    Ok((Contents::Style { targets, drawings }, Findings::default()))
}

fn sidecar(source: &InputFile) -> Result<(Contents, Findings)> {
    let (_, mut file) = source.sidecar()?;
    let (mut drawings, mut previous_styles) = (0, 0);
    for (_, slot) in file.read_all() {
        drawings += slot.drawings.len();
        previous_styles += slot.previous_styles.len();
    }
    let contents = Contents::Sidecar { slots: file.slots().len(), drawings, previous_styles };
    Ok((contents, std::mem::take(file.findings())))
}

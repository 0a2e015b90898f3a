//! The data of a can's window. Names and descriptions are HTML-escaped.

use serde::Serialize;

use super::{DEFAULT_PALETTE, Tab, strips};
use crate::art::UnescapedArt;
use crate::server::graffiti::library::{LIBRARY_CAP, Library, Resume, UnfinishedPiece};
use crate::server::shared::Stamp;
use crate::{Art, Piece};

/// What graffiti adds to the data of a can's window.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct CanData<'a> {
    pub(super) graffiti: CanState<'a>,
}

/// A can's settings, as one player's window shows them.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct CanState<'a> {
    /// `freehand`, `unfinished` or a piece's id.
    pub armed: Option<&'a str>,
    /// Null for freehand, a missing piece, or a viewer who is not holding the can.
    pub armed_name: Option<&'a str>,
    pub tab: Tab,
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub has_editor: bool,
}

/// The static data of the Custom Graffiti tab.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CanStaticData<'a> {
    graffiti_library: LibraryListing<'a>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct LibraryListing<'a> {
    count: usize,
    cap: usize,
    /// Newest first.
    entries: Vec<SavedListing<'a>>,
    unfinished: Option<UnfinishedListing<'a>>,
    default_palette: &'a [&'a str],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SavedListing<'a> {
    id: &'a str,
    #[serde(flatten)]
    piece: PieceListing<'a>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct UnfinishedListing<'a> {
    id: (),
    #[serde(flatten)]
    piece: PieceListing<'a>,
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    resume: Option<Resume>,
    /// The strips sprayed, -1 for a freehand piece, or null if there is nowhere to resume.
    progress: Option<i32>,
    /// What a paint job has put up so far.
    revealed: Option<Art>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PieceListing<'a> {
    name: &'a str,
    description: &'a str,
    width: usize,
    /// Unix seconds, or empty.
    created: &'a str,
    updated: &'a str,
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    glow: bool,
    /// How many layers the piece has.
    layers: usize,
    #[serde(serialize_with = "UnescapedArt::write")]
    thumb: &'a Art,
}

impl<'a> CanStaticData<'a> {
    pub(super) fn new(library: &'a Library) -> Self {
        let entries = library.listing().into_iter().map(|(id, saved)| SavedListing {
            id,
            piece: PieceListing::new(&saved.piece, &saved.created, &saved.updated, &saved.thumb),
        });
        let graffiti_library = LibraryListing {
            count: library.count(),
            cap: LIBRARY_CAP,
            entries: entries.collect(),
            unfinished: library.unfinished().map(UnfinishedListing::new),
            default_palette: &DEFAULT_PALETTE,
        };
        Self { graffiti_library }
    }
}

impl<'a> UnfinishedListing<'a> {
    fn new(unfinished: &'a UnfinishedPiece) -> Self {
        let UnfinishedPiece { piece, created, thumb, .. } = unfinished;
        let resume = unfinished.resume();
        let progress = resume.as_ref().map(|resume| resume.progress);
        let sprayed = progress.filter(|&strips| strips > 0);
        let revealed = sprayed.map(|count| strips::revealed(piece, count as usize).to_art());
        let piece = PieceListing::new(piece, created, created, thumb);
        Self { id: (), piece, resume, progress, revealed }
    }
}

impl<'a> PieceListing<'a> {
    fn new(piece: &'a Piece, created: &'a Stamp, updated: &'a Stamp, thumb: &'a Art) -> Self {
        let (created, updated) = (created.as_str(), updated.as_str());
        Self {
            name: piece.name().as_str(),
            description: piece.description().as_str(),
            width: piece.width().columns(),
            created,
            updated: if updated.is_empty() { created } else { updated },
            glow: piece.layers().iter().any(|layer| layer.glow),
            layers: piece.layers().len(),
            thumb,
        }
    }
}

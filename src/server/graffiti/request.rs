//! The file work that graffiti asks of the store, and what comes of it.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use super::library::{LibraryFile, LibraryRequest};
use super::map::{Caps, MapKey, MapSnapshot, PieceId, Registry, Sheet, Stack};
use crate::server::protocol::Ckey;
use crate::server::shared::Findings;
use crate::{Error, Result};

#[derive(Debug)]
pub enum GraffitiRequest {
    /// Reads a map's file into a registry. Later saves and sheets are for this map.
    LoadMap(MapKey, Caps),
    /// Writes the loaded map's file.
    SaveMap(MapSnapshot),
    /// Draws the loaded map's sheets, and deletes the sheets that the map no longer uses.
    DrawSheets(Vec<Arc<Stack>>),
    Library(LibraryRequest),
    /// Frees memory off the game's thread. This has no reply.
    Discard(Box<dyn Any + Send + Sync>),
    Purge(Purge),
}

/// What came of a [`GraffitiRequest`]. A save's `Ok` holds warnings for the log.
#[derive(Debug)]
pub enum GraffitiReply {
    /// The map's registry, not yet shown. After an error it is empty and never saves.
    MapLoaded(Box<Registry>, Result<Findings>),
    MapSaved(Result<Vec<String>>),
    /// The sheets, which are in `sheets/<map key>/`.
    SheetsDrawn(Result<Vec<Sheet>>),
    /// An account's library file, with the request's `ticket`.
    LibraryLoaded {
        ckey: Ckey,
        ticket: u64,
        file: Result<LibraryFile>,
    },
    /// Whether an account's library was written, and how long that `took`.
    LibrarySaved {
        ckey: Ckey,
        result: Result<Vec<String>>,
        took: Duration,
    },
    Purged(PurgeReport),
}

/// What to delete from the files. An account purged from every map loses its library too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purge {
    /// Whose graffiti to delete. `None` means everyone's.
    pub account: Option<Ckey>,
    /// Which map to delete from. `None` means every map.
    pub map: Option<MapKey>,
}

/// A deleted piece, which its owner may have been part-way through painting.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeletedPiece {
    pub ckey: Ckey,
    pub map: MapKey,
    pub pid: PieceId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PurgeReport {
    /// How many placements were taken out of map files, not counting their copies in backups.
    pub placements: usize,
    /// The pieces that those placements belonged to.
    pub pieces: Vec<DeletedPiece>,
    /// How many files were rewritten or deleted.
    pub files: usize,
    /// An error for each file that was left as it was. If there are any, the purge is incomplete.
    pub left: Vec<Error>,
}

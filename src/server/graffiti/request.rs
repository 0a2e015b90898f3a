//! File work that the server asks of the store, and what comes of it.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use super::library::{Library, LibraryFile};
use super::map::{Caps, MapKey, MapSnapshot, Pid, Registry, Sheet, Stack};
use crate::server::protocol::Ckey;
use crate::server::shared::Findings;
use crate::{Error, Result};

/// Memory that takes too long to free on the game's thread.
pub type Remains = Box<dyn Any + Send + Sync>;

/// File work. The store does it in the order asked.
#[derive(Debug)]
pub enum GraffitiRequest {
    /// Reads a map's file into a registry. Saves and sheets are then this map's.
    LoadMap(MapKey, Caps),
    /// Writes the loaded map's file.
    SaveMap(MapSnapshot),
    /// Draws the loaded map's sheets, and deletes those that it no longer uses.
    DrawSheets(Vec<Arc<Stack>>),
    /// Reads an account's library.
    LoadLibrary {
        /// The account.
        ckey: Ckey,
        /// Comes back in the reply.
        ticket: u64,
    },
    /// Writes a loaded library, or deletes its files if it is empty.
    SaveLibrary {
        /// The account.
        ckey: Ckey,
        /// The contents.
        library: Library,
    },
    /// Forgets a library's file. This has no reply.
    UnloadLibrary(Ckey),
    /// Frees memory. This has no reply.
    Discard(Remains),
    /// Deletes graffiti from the files.
    Purge(Purge),
}

impl GraffitiRequest {
    /// Whether the store answers it.
    pub fn has_reply(&self) -> bool {
        !matches!(self, Self::UnloadLibrary(_) | Self::Discard(_))
    }
}

/// What came of a [`GraffitiRequest`]. A save's `Ok` holds warnings for the log.
#[derive(Debug)]
pub enum GraffitiReply {
    /// The registry, not yet shown. After an error it is empty and never saves.
    MapLoaded(Box<Registry>, Result<Findings>),
    /// After an error, call [`Registry::save_failed`].
    MapSaved(Result<Vec<String>>),
    /// The sheets, which are in `sheets/<map key>/`.
    SheetsDrawn(Result<Vec<Sheet>>),
    /// For [`Libraries::loaded`](super::libraries::Libraries::loaded).
    LibraryLoaded {
        /// The account.
        ckey: Ckey,
        /// The request's.
        ticket: u64,
        /// What was read.
        file: Result<LibraryFile>,
    },
    /// For [`Libraries::written`](super::libraries::Libraries::written).
    LibrarySaved {
        /// The account.
        ckey: Ckey,
        /// Whether it is on disk.
        result: Result<Vec<String>>,
        /// How long the write took.
        took: Duration,
    },
    /// Pass its `work` to [`drop_work`](super::moderation::drop_work).
    Purged(PurgeReport),
}

/// What to delete from the files. An account purged from every map loses its library too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purge {
    /// Whose graffiti; everyone's if `None`.
    pub account: Option<Ckey>,
    /// On which map; every one if `None`.
    pub map: Option<MapKey>,
}

/// A deleted piece that someone may have been part-way through painting.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work {
    /// Its owner.
    pub ckey: Ckey,
    /// Its map.
    pub map: MapKey,
    /// Its id.
    pub pid: Pid,
}

/// What a purge did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PurgeReport {
    /// The placements taken out of map files, not counting their copies in backups.
    pub placements: usize,
    /// Their pieces.
    pub work: Vec<Work>,
    /// How many files were rewritten or deleted.
    pub files: usize,
    /// The files left as they were, each named in its error. With any, the purge is incomplete.
    pub left: Vec<Error>,
}

//! An account's library, and the rules for changing it.
//!
//! A library holds saved pieces, and at most one Unfinished piece: work that was interrupted before
//! the player saved it.

mod cache;
mod file;
mod resume;

use std::sync::Arc;

pub use cache::{Edited, Libraries, LibraryOutcome, LibraryRequest};
pub(crate) use cache::{EditorSave, PendingWrite};
pub use file::{LibraryFile, MAX_BYTES};
use indexmap::IndexMap;
pub use resume::Resume;
use serde::Serialize;

use super::map::{MapKey, PieceId};
use crate::json::Value;
use crate::server::shared::{Now, Stamp};
use crate::{Art, Piece, Reveal};

pub const LIBRARY_CAP: usize = 50;

/// A saved piece. It serialises as the file keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SavedPiece {
    pub piece: Piece,
    pub created: Stamp,
    pub updated: Stamp,
    /// The piece, flattened.
    pub thumb: Art,
}

/// The Unfinished piece. It serialises as the file keeps it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UnfinishedPiece {
    pub piece: Piece,
    /// A [`Resume`] as JSON. It is saved back unchanged even if it cannot be read.
    resume: Value<'static>,
    /// When the work was interrupted.
    pub created: Stamp,
    /// The piece, flattened.
    pub thumb: Art,
}

impl UnfinishedPiece {
    /// Where the painting stopped, if that was recorded and can be read.
    pub fn resume(&self) -> Option<Resume> {
        Resume::from_json(&self.resume).ok()
    }
}

/// A change that a player asks for. It may be refused.
#[derive(Clone, Debug)]
pub enum LibraryChange {
    /// Saves a drawn or imported piece.
    Save {
        /// The piece to overwrite. With none, or an unknown one, a new piece is made.
        id: Option<String>,
        piece: Piece,
    },
    /// Gives a saved piece the text that the player typed.
    Rename {
        id: String,
        name: String,
        description: String,
    },
    Delete(String),
    /// Moves the Unfinished piece among the saved ones.
    Keep,
    Discard,
}

/// A change that the server makes to the Unfinished piece. It is never refused, though its write
/// may have to wait.
#[derive(Clone, Debug)]
pub enum UnfinishedChange {
    /// A freehand session or paint job ended with this piece unfinished.
    Leave(Piece, Option<Resume>),
    /// The Unfinished piece has been painted to its end.
    Finish,
    /// An admin deleted these painted pieces. An Unfinished piece that continues one is deleted
    /// too.
    DropWork(MapKey, Vec<PieceId>),
}

/// Why a library refused a change. The message is shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LibraryRefusal {
    /// The library is not loaded yet. Trying again later can work.
    #[error("Your graffiti library is still loading.")]
    Loading,
    /// The library's file cannot be read, and is left for an admin.
    #[error("Your graffiti library could not be read. Ask an admin.")]
    Unreadable,
    /// The last write was too recent. Trying again later can work.
    #[error("Wait a moment before changing your library again.")]
    Paced,
    #[error("Your graffiti library is full.")]
    Full,
    #[error("That piece is not in your library.")]
    NoSuchPiece,
}

/// A library's contents. A clone shares the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    next_id: u64,
    pieces: IndexMap<Arc<str>, Arc<SavedPiece>>,
    unfinished: Option<Arc<UnfinishedPiece>>,
    /// The file's top-level keys, in order. An unknown key keeps its value's text, to be saved
    /// back.
    layout: Arc<[(String, Option<String>)]>,
}

impl Default for Library {
    fn default() -> Self {
        Self { next_id: 1, pieces: IndexMap::new(), unfinished: None, layout: file::layout([]) }
    }
}

impl Library {
    pub fn get(&self, id: &str) -> Option<&SavedPiece> {
        self.pieces.get(id).map(Arc::as_ref)
    }

    pub fn count(&self) -> usize {
        self.pieces.len()
    }

    /// The saved pieces and their ids, newest first.
    pub fn listing(&self) -> Vec<(&str, &SavedPiece)> {
        let mut pieces: Vec<_> = self.pieces.iter().map(|(id, saved)| (&**id, &**saved)).collect();
        pieces.sort_by_key(|(_, saved)| &saved.created);
        pieces.reverse();
        pieces
    }

    pub fn unfinished(&self) -> Option<&UnfinishedPiece> {
        self.unfinished.as_deref()
    }

    /// Whether the library holds nothing, and so needs no file.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty() && self.unfinished.is_none()
    }

    /// Makes a player's change, and returns the id of any piece that it saved. A refusal changes
    /// nothing.
    pub fn edit(
        &mut self,
        change: LibraryChange,
        now: Now,
    ) -> Result<Option<Arc<str>>, LibraryRefusal> {
        match change {
            LibraryChange::Save { id, piece } => {
                return self.save(id.as_deref(), piece, now).map(Some);
            }
            LibraryChange::Rename { id, name, description } => {
                let old = &self.get(&id).ok_or(LibraryRefusal::NoSuchPiece)?.piece;
                let piece = old.renamed(&name, &description);
                if piece != *old {
                    self.save(Some(&id), piece, now)?;
                }
            }
            LibraryChange::Delete(id) => {
                self.pieces.shift_remove(&*id).ok_or(LibraryRefusal::NoSuchPiece)?;
            }
            LibraryChange::Keep => {
                let piece = self.unfinished().ok_or(LibraryRefusal::NoSuchPiece)?.piece.clone();
                let id = self.save(None, piece, now)?;
                self.unfinished = None;
                return Ok(Some(id));
            }
            LibraryChange::Discard => {
                self.unfinished.take().ok_or(LibraryRefusal::NoSuchPiece)?;
            }
        }
        Ok(None)
    }

    pub fn upkeep(&mut self, change: UnfinishedChange, now: Now) {
        match change {
            UnfinishedChange::Leave(piece, resume) => {
                // The Unfinished piece may be the only copy of some work. An unstarted copy of a
                // saved piece must not replace it.
                let has_progress = resume.as_ref().is_some_and(|resume| resume.progress != 0);
                if has_progress || self.pieces.values().all(|saved| saved.piece != piece) {
                    let resume = resume.map_or(Value::Null, |resume| resume.to_json());
                    let thumb = thumb(&piece);
                    let left = UnfinishedPiece { piece, resume, created: now.stamp(), thumb };
                    self.unfinished = Some(left.into());
                }
            }
            UnfinishedChange::Finish => self.unfinished = None,
            UnfinishedChange::DropWork(map, pids) => {
                self.unfinished.take_if(|unfinished| {
                    let text = |key| unfinished.resume.get(key).and_then(Value::as_str);
                    pids.iter().any(|pid| text("pid") == Some(pid))
                        && text("map").and_then(MapKey::of) == Some(map)
                });
            }
        }
    }

    fn save(
        &mut self,
        id: Option<&str>,
        piece: Piece,
        now: Now,
    ) -> Result<Arc<str>, LibraryRefusal> {
        let (id, created) = match id.and_then(|id| self.pieces.get_key_value(id)) {
            Some((id, old)) => (id.clone(), old.created.clone()),
            None if self.pieces.len() >= LIBRARY_CAP => return Err(LibraryRefusal::Full),
            None => (self.new_id(), now.stamp()),
        };
        let saved = SavedPiece { thumb: thumb(&piece), piece, created, updated: now.stamp() };
        self.pieces.insert(id.clone(), saved.into());
        Ok(id)
    }

    /// An unused piece id. BYOND rounds a `next_id` past 2^24, so the next one may be taken.
    fn new_id(&mut self) -> Arc<str> {
        loop {
            let id = format!("g{}", self.next_id);
            self.next_id += 1;
            if self.get(&id).is_none() {
                return id.into();
            }
        }
    }
}

fn thumb(piece: &Piece) -> Art {
    piece.flatten(Reveal::WHOLE).to_art()
}

//! The libraries in memory, and their writes.
//!
//! A change shows at once, and is undone if its write fails. Each library has at most one write
//! under way, and the next waits in proportion to how long the last one took.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;

use super::{Library, LibraryChange, LibraryFile, LibraryRefusal, UnfinishedChange};
use crate::rate::RateLimiter;
use crate::server::protocol::{Ckey, Handle};
use crate::server::shared::{Findings, Importer, Now};
use crate::{Code, Error, Piece};

/// After a write, the next waits this many times as long as that write took.
const WRITE_WAIT_FACTOR: u32 = 20;
const MIN_WRITE_WAIT: Duration = Duration::from_secs(1);
/// A player's wait after any act on their library, even an act that fails.
const ACT_COOLDOWN: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum LibraryRequest {
    /// Reads the library. The reply carries `ticket` back.
    Load { ckey: Ckey, ticket: u64 },
    /// Writes a loaded library, or deletes its files if it is empty.
    Save { ckey: Ckey, library: Library },
    /// Lets the store forget the library's file. This has no reply.
    Unload(Ckey),
}

/// A player's change that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edited {
    /// The id of the piece that the change saved.
    pub id: Option<Arc<str>>,
    /// Whether a write began. If so, the change is safe only at [`LibraryOutcome::Written`].
    pub writing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryOutcome {
    /// The library can be used. After an error it is empty and takes no changes.
    Loaded(Result<Findings, Error>),
    /// The changes are on disk. The texts are warnings for the log.
    Written(Vec<String>),
    /// Every change since the last good write has been undone.
    Undone(Error),
}

/// A write whose outcome a player is waiting to be told.
#[derive(Debug)]
pub(crate) enum PendingWrite {
    Save(EditorSave),
    Import(Importer),
}

/// A piece that the editor `handle` is saving under `id`.
#[derive(Debug)]
pub(crate) struct EditorSave {
    pub handle: Handle,
    pub piece: Piece,
    pub id: String,
    pub is_copy: bool,
}

/// Every loaded library. After any call, pass [`Libraries::take_requests`] to the store.
#[derive(Debug, Default)]
pub struct Libraries {
    entries: BTreeMap<Ckey, CacheEntry>,
    /// One counter for all libraries, so that a reloaded library never repeats a revision.
    last_revision: u64,
    /// Kept for the round, so that reconnecting does not reset them.
    act_cooldowns: HashMap<Ckey, RateLimiter>,
    requests: Vec<LibraryRequest>,
    /// Kept apart from `entries`, because a library may unload as its write ends.
    pub(crate) pending_writes: HashMap<Ckey, PendingWrite>,
}

#[derive(Debug, Default)]
struct CacheEntry {
    /// `None` while the library loads.
    loaded: Option<LoadedLibrary>,
    /// The server's changes that wait for the load.
    waiting: Vec<UnfinishedChange>,
    /// While the library loads, this is also the load's ticket.
    revision: u64,
    holds: usize,
}

#[derive(Debug, Default)]
struct LoadedLibrary {
    current: Library,
    on_disk: Library,
    writing: Option<Library>,
    /// Whether `current` has changes that no write has taken yet.
    is_dirty: bool,
    write_cooldown: RateLimiter,
    is_readable: bool,
}

impl Libraries {
    /// Keeps an account's library loaded until a matching [`Libraries::release`].
    pub fn hold(&mut self, ckey: &Ckey) {
        if !self.entries.contains_key(ckey) {
            self.load(ckey);
        }
        self.entry(ckey).holds += 1;
    }

    /// Ends a hold. The library unloads once it has no holds and nothing left to write.
    pub fn release(&mut self, ckey: &Ckey) {
        if let Some(entry) = self.entries.get_mut(ckey) {
            entry.holds = entry.holds.saturating_sub(1);
        }
        self.unload_if_idle(ckey);
    }

    /// A loaded library, and a revision that rises whenever the library changes.
    pub fn get(&self, ckey: &Ckey) -> Option<(&Library, u64)> {
        let entry = self.entries.get(ckey)?;
        Some((&entry.loaded.as_ref()?.current, entry.revision))
    }

    pub fn library(&self, ckey: &Ckey) -> Option<&Library> {
        self.get(ckey).map(|(library, _)| library)
    }

    /// How many libraries are loaded or loading.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Starts the cooldown between a player's acts on their library, or refuses if it is running.
    pub(crate) fn admit_act(&mut self, ckey: &Ckey, now: Now) -> Result<(), LibraryRefusal> {
        let cooldown = self.act_cooldowns.entry(ckey.clone()).or_default();
        if cooldown.try_spend(ACT_COOLDOWN, now.game) { Ok(()) } else { Err(LibraryRefusal::Paced) }
    }

    /// Makes a player's change and starts its write, which includes the server's unwritten changes.
    pub fn edit(
        &mut self,
        ckey: &Ckey,
        change: LibraryChange,
        now: Now,
    ) -> Result<Edited, LibraryRefusal> {
        let loaded = self.loaded_mut(ckey).ok_or(LibraryRefusal::Loading)?;
        if !loaded.is_readable {
            return Err(LibraryRefusal::Unreadable);
        }
        if loaded.writing.is_some() || !loaded.write_cooldown.is_ready(now.game) {
            return Err(LibraryRefusal::Paced);
        }
        let before = loaded.current.clone();
        let id = loaded.current.edit(change, now)?;
        let writing = loaded.current != before;
        if writing {
            self.revise(ckey);
            self.write(ckey);
        }
        Ok(Edited { id, writing })
    }

    /// Makes one of the server's changes, loading the library first if need be.
    pub fn upkeep(&mut self, ckey: &Ckey, change: UnfinishedChange, now: Now) {
        self.hold(ckey);
        match self.loaded_mut(ckey) {
            None => self.entry(ckey).waiting.push(change),
            Some(loaded) if loaded.is_readable => {
                let before = loaded.current.clone();
                loaded.current.upkeep(change, now);
                if loaded.current != before {
                    loaded.is_dirty = true;
                    let is_due = loaded.write_due().is_some_and(|due| due <= now.game);
                    self.revise(ckey);
                    if is_due {
                        self.write(ckey);
                    }
                }
            }
            Some(_) => {}
        }
        self.release(ckey);
    }

    /// The game time at which [`Libraries::poll`] next has something to write.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.write_deadlines().map(|(_, due)| due).min()
    }

    /// Starts the writes whose cooldown has ended.
    pub fn poll(&mut self, now: Now) {
        self.write_due_by(now.game);
    }

    /// Starts writes without waiting for their cooldowns, at round end and shutdown. Call it again
    /// after each reply until no reply is owed.
    pub fn flush(&mut self) {
        self.write_due_by(Duration::MAX);
    }

    /// The file work asked for since this was last called.
    pub fn take_requests(&mut self) -> Vec<LibraryRequest> {
        std::mem::take(&mut self.requests)
    }

    /// Takes the reply to a load. Returns `None` if a purge has made that load out of date.
    pub fn loaded(
        &mut self,
        ckey: &Ckey,
        ticket: u64,
        file: Result<LibraryFile, Error>,
        now: Now,
    ) -> Option<LibraryOutcome> {
        let entry = self.entries.get_mut(ckey).filter(|entry| entry.revision == ticket)?;
        let (library, findings) = match file {
            Ok(file) => (file.library, Ok(file.findings)),
            Err(cause) => (Library::default(), Err(cause)),
        };
        entry.loaded = Some(LoadedLibrary {
            current: library.clone(),
            on_disk: library,
            is_readable: findings.is_ok(),
            ..LoadedLibrary::default()
        });
        let waiting = std::mem::take(&mut entry.waiting);
        // The hold stops the library from unloading between one change and the next.
        self.hold(ckey);
        self.revise(ckey);
        for change in waiting {
            self.upkeep(ckey, change, now);
        }
        self.release(ckey);
        Some(LibraryOutcome::Loaded(findings))
    }

    /// Takes the reply to a write, which `took` this long.
    pub fn written(
        &mut self,
        ckey: &Ckey,
        result: Result<Vec<String>, Error>,
        took: Duration,
        now: Now,
    ) -> LibraryOutcome {
        let ended = self.loaded_mut(ckey).and_then(|loaded| Some((loaded.writing.take()?, loaded)));
        let Some((written, loaded)) = ended else {
            let cause = Error::new(Code::InUse, "an admin has deleted the library");
            return LibraryOutcome::Undone(cause);
        };
        loaded.write_cooldown.restart(MIN_WRITE_WAIT.max(took * WRITE_WAIT_FACTOR), now.game);
        let outcome = match result {
            Ok(warnings) => {
                loaded.on_disk = written;
                LibraryOutcome::Written(warnings)
            }
            Err(cause) => {
                loaded.current = loaded.on_disk.clone();
                loaded.is_dirty = false;
                self.revise(ckey);
                LibraryOutcome::Undone(cause)
            }
        };
        self.unload_if_idle(ckey);
        outcome
    }

    /// Drops a library's unwritten changes and reloads it, because a purge is deleting its files.
    pub(crate) fn purged(&mut self, ckey: &Ckey) {
        self.pending_writes.remove(ckey);
        if self.entries.contains_key(ckey) {
            self.load(ckey);
        }
    }

    fn load(&mut self, ckey: &Ckey) {
        let entry = self.entry(ckey);
        *entry = CacheEntry { holds: entry.holds, ..CacheEntry::default() };
        self.revise(ckey);
        self.requests.push(LibraryRequest::Load { ckey: ckey.clone(), ticket: self.last_revision });
    }

    fn entry(&mut self, ckey: &Ckey) -> &mut CacheEntry {
        self.entries.entry(ckey.clone()).or_default()
    }

    fn loaded_mut(&mut self, ckey: &Ckey) -> Option<&mut LoadedLibrary> {
        self.entries.get_mut(ckey)?.loaded.as_mut()
    }

    fn revise(&mut self, ckey: &Ckey) {
        self.last_revision += 1;
        self.entry(ckey).revision = self.last_revision;
    }

    fn write(&mut self, ckey: &Ckey) {
        let Some(loaded) = self.loaded_mut(ckey) else { return };
        let library = loaded.current.clone();
        loaded.writing = Some(library.clone());
        loaded.is_dirty = false;
        self.requests.push(LibraryRequest::Save { ckey: ckey.clone(), library });
    }

    fn write_deadlines(&self) -> impl Iterator<Item = (&Ckey, Duration)> {
        let entries = self.entries.iter();
        entries.filter_map(|(ckey, entry)| Some((ckey, entry.loaded.as_ref()?.write_due()?)))
    }

    fn write_due_by(&mut self, time: Duration) {
        let due = self.write_deadlines().filter(|&(_, due)| due <= time);
        for ckey in due.map(|(ckey, _)| ckey.clone()).collect::<Vec<_>>() {
            self.write(&ckey);
        }
    }

    fn unload_if_idle(&mut self, ckey: &Ckey) {
        if let Some(CacheEntry { holds: 0, loaded: Some(loaded), .. }) = self.entries.get(ckey)
            && !loaded.is_dirty
            && loaded.writing.is_none()
        {
            self.entries.remove(ckey);
            self.requests.push(LibraryRequest::Unload(ckey.clone()));
        }
    }
}

impl LoadedLibrary {
    /// When the unwritten changes may be written. `None` if there are none, or a write is under way.
    fn write_due(&self) -> Option<Duration> {
        (self.is_dirty && self.writing.is_none()).then(|| self.write_cooldown.ready_at())
    }
}

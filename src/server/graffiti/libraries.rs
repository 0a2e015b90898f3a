//! The libraries in memory, and their writes.
//!
//! A change shows at once and is undone if its write fails. Each library has at most one write
//! under way, and the next waits in proportion to what the last one cost.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::GraffitiRequest;
use super::library::{Edit, Library, LibraryFile, Refusal, Upkeep};
use crate::server::protocol::Ckey;
use crate::server::shared::{Findings, Now};
use crate::{Code, Error, Result};

/// A write is followed by this many times its own length without one.
const WRITE_PACE: u32 = 20;
const LEAST_WAIT: Duration = Duration::from_secs(1);

/// A player's change that was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edited {
    /// The piece that it saved.
    pub id: Option<Arc<str>>,
    /// Whether a write began. If so, the change is safe only at [`Notice::Written`].
    pub writing: bool,
}

/// What came of a load or a write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The library can be used. After an error it is empty and takes no changes.
    Loaded(Result<Findings>),
    /// The changes are on disk. This holds warnings for the log.
    Written(Vec<String>),
    /// Every change since the last good write has been undone.
    Undone(Error),
}

#[derive(Debug)]
struct Open {
    current: Library,
    on_disk: Library,
    writing: Option<Library>,
    /// Whether `current` has changes that no write has taken yet.
    held: bool,
    next_write: Duration,
    readable: bool,
}

#[derive(Debug, Default)]
struct Slot {
    /// `None` while it loads.
    open: Option<Open>,
    /// The server's changes that wait for the load.
    waiting: Vec<Upkeep>,
    /// While it loads, this is also the load's ticket.
    revision: u64,
    holds: usize,
}

/// Every loaded library. After any call, pass [`Libraries::take_requests`] to the store.
#[derive(Debug, Default)]
pub struct Libraries {
    slots: BTreeMap<Ckey, Slot>,
    /// Shared, so that a library loaded again never repeats a revision that a window saw.
    last_revision: u64,
    requests: Vec<GraffitiRequest>,
}

impl Libraries {
    /// Keeps an account's library loaded until a matching [`Libraries::release`]: for its owner's
    /// connection, an editor, a paint job or a transfer.
    pub fn hold(&mut self, ckey: &Ckey) {
        if !self.slots.contains_key(ckey) {
            self.load(ckey);
        }
        self.slots.entry(ckey.clone()).or_default().holds += 1;
    }

    /// Ends a hold. The library unloads once it has none, and nothing left to write.
    pub fn release(&mut self, ckey: &Ckey) {
        self.slots.entry(ckey.clone()).and_modify(|slot| slot.holds = slot.holds.saturating_sub(1));
        self.unload_if_idle(ckey);
    }

    /// A loaded library, and a revision that rises whenever it changes.
    pub fn get(&self, ckey: &Ckey) -> Option<(&Library, u64)> {
        let slot = self.slots.get(ckey)?;
        Some((&slot.open.as_ref()?.current, slot.revision))
    }

    /// How many are loaded or loading.
    pub fn count(&self) -> usize {
        self.slots.len()
    }

    /// Makes a player's change and starts its write, which takes any held changes along.
    pub fn edit(
        &mut self,
        ckey: &Ckey,
        edit: Edit,
        now: Now,
    ) -> std::result::Result<Edited, Refusal> {
        let open = self.open_mut(ckey).ok_or(Refusal::Loading)?;
        if !open.readable {
            return Err(Refusal::Unreadable);
        } else if open.writing.is_some() || now.game < open.next_write {
            return Err(Refusal::Paced);
        }
        let before = open.current.clone();
        let id = open.current.edit(edit, now)?;
        let writing = open.current != before;
        if writing {
            self.revise(ckey);
            self.write(ckey);
        }
        Ok(Edited { id, writing })
    }

    /// Makes one of the server's changes, loading the library for it if need be.
    pub fn upkeep(&mut self, ckey: &Ckey, upkeep: Upkeep, now: Now) {
        self.hold(ckey);
        match self.open_mut(ckey) {
            None => self.slots.entry(ckey.clone()).or_default().waiting.push(upkeep),
            Some(open) if open.readable => {
                let before = open.current.clone();
                open.current.upkeep(upkeep, now);
                if open.current != before {
                    open.held = true;
                    let is_due = open.held_until().is_some_and(|due| due <= now.game);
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
        self.slots.values().filter_map(|slot| slot.open.as_ref()?.held_until()).min()
    }

    /// Starts the held writes whose turn has come.
    pub fn poll(&mut self, now: Now) {
        self.write_held(now.game);
    }

    /// Starts every held write that can start, for round end and shutdown. Call it again after
    /// each reply until none is owed.
    pub fn flush(&mut self) {
        self.write_held(Duration::MAX);
    }

    /// The file work asked for since this was last called.
    pub fn take_requests(&mut self) -> Vec<GraffitiRequest> {
        std::mem::take(&mut self.requests)
    }

    /// Takes the reply to a load. One that a purge has overtaken is ignored.
    pub fn loaded(
        &mut self,
        ckey: &Ckey,
        ticket: u64,
        file: Result<LibraryFile>,
        now: Now,
    ) -> Option<Notice> {
        let slot = self.slots.get_mut(ckey).filter(|slot| slot.revision == ticket)?;
        let (library, findings) = match file {
            Ok(file) => (file.library, Ok(file.findings)),
            Err(cause) => (Library::default(), Err(cause)),
        };
        slot.open = Some(Open {
            current: library.clone(),
            on_disk: library,
            writing: None,
            held: false,
            next_write: Duration::ZERO,
            readable: findings.is_ok(),
        });
        let waiting = std::mem::take(&mut slot.waiting);
        slot.holds += 1;
        self.revise(ckey);
        waiting.into_iter().for_each(|upkeep| self.upkeep(ckey, upkeep, now));
        self.release(ckey);
        Some(Notice::Loaded(findings))
    }

    /// Takes the reply to a write, which `took` this long.
    pub fn written(
        &mut self,
        ckey: &Ckey,
        result: Result<Vec<String>>,
        took: Duration,
        now: Now,
    ) -> Notice {
        let writing = self.open_mut(ckey).and_then(|open| Some((open.writing.take()?, open)));
        let Some((written, open)) = writing else {
            return Notice::Undone(Error::new(Code::InUse, "an admin has deleted the library"));
        };
        open.next_write = now.game + LEAST_WAIT.max(took * WRITE_PACE);
        let notice = match result {
            Ok(warnings) => {
                open.on_disk = written;
                Notice::Written(warnings)
            }
            Err(cause) => {
                (open.current, open.held) = (open.on_disk.clone(), false);
                self.revise(ckey);
                Notice::Undone(cause)
            }
        };
        self.unload_if_idle(ckey);
        notice
    }

    /// Queues a request behind those of the libraries, so that the store sees them in order.
    pub(super) fn request(&mut self, request: GraffitiRequest) {
        self.requests.push(request);
    }

    /// Drops a library whose files a queued purge deletes. Nothing that it held is written.
    pub(super) fn purged(&mut self, ckey: &Ckey) {
        if self.slots.contains_key(ckey) {
            self.load(ckey);
        }
    }

    fn load(&mut self, ckey: &Ckey) {
        let slot = self.slots.entry(ckey.clone()).or_default();
        *slot = Slot { holds: slot.holds, ..Slot::default() };
        self.revise(ckey);
        self.requests
            .push(GraffitiRequest::LoadLibrary { ckey: ckey.clone(), ticket: self.last_revision });
    }

    fn open_mut(&mut self, ckey: &Ckey) -> Option<&mut Open> {
        self.slots.get_mut(ckey)?.open.as_mut()
    }

    fn revise(&mut self, ckey: &Ckey) {
        self.last_revision += 1;
        self.slots.entry(ckey.clone()).and_modify(|slot| slot.revision = self.last_revision);
    }

    fn write(&mut self, ckey: &Ckey) {
        let Some(open) = self.open_mut(ckey) else { return };
        let library = open.current.clone();
        (open.writing, open.held) = (Some(library.clone()), false);
        self.requests.push(GraffitiRequest::SaveLibrary { ckey: ckey.clone(), library });
    }

    fn write_held(&mut self, by: Duration) {
        let is_due = |slot: &Slot| {
            slot.open.as_ref().and_then(Open::held_until).is_some_and(|due| due <= by)
        };
        let due = self.slots.iter().filter(|(_, slot)| is_due(slot)).map(|(ckey, _)| ckey.clone());
        Vec::from_iter(due).iter().for_each(|ckey| self.write(ckey));
    }

    fn unload_if_idle(&mut self, ckey: &Ckey) {
        if self.slots.get(ckey).is_some_and(|slot| slot.holds == 0 && slot.is_settled()) {
            self.slots.remove(ckey);
            self.requests.push(GraffitiRequest::UnloadLibrary(ckey.clone()));
        }
    }
}

impl Open {
    fn held_until(&self) -> Option<Duration> {
        (self.held && self.writing.is_none()).then_some(self.next_write)
    }
}

impl Slot {
    fn is_settled(&self) -> bool {
        self.open.as_ref().is_some_and(|open| !open.held && open.writing.is_none())
    }
}

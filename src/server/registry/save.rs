//! When the map is saved, and what a save holds.

use std::time::Duration;

use super::{Pile, Registry};
use crate::server::Now;
use crate::server::map_file::MapSnapshot;

/// How long after the first unsaved change the map is saved. Later changes do not extend it.
pub const SAVE_DEBOUNCE: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub(super) struct Saving {
    due: Option<Duration>,
    stopped: bool,
    /// The last save has been made, unless `must_retry`.
    ended: bool,
    must_retry: bool,
    has_failed: bool,
}

impl Registry {
    /// The game time at which [`Registry::poll_save`] next has something.
    pub fn save_deadline(&self) -> Option<Duration> {
        self.saving.due.filter(|_| self.can_save())
    }

    /// What to save, if it is time.
    pub fn poll_save(&mut self, now: Now) -> Option<MapSnapshot> {
        self.save_deadline().filter(|&due| due <= now.game)?;
        self.save_now()
    }

    /// What to save without waiting; `None` before the map is shown, and once saving has stopped.
    pub fn save_now(&mut self) -> Option<MapSnapshot> {
        if !self.can_save() {
            return None;
        }
        (self.saving.due, self.saving.must_retry) = (None, false);
        let placements = self.entries.values().map(|entry| &entry.placement);
        let is_cached = |pile: &&Pile| {
            pile.ids.len() > 1 && pile.ids.iter().all(|&id| self.placement(id).is_saved())
        };
        let mut piles: Vec<_> = self.piles.values().filter(is_cached).collect();
        piles.sort_by_cached_key(|pile| pile.ids.iter().min());
        Some(MapSnapshot {
            placements: placements.filter(|placement| placement.is_saved()).cloned().collect(),
            seen: self.seen.iter().map(|(ckey, time)| (ckey.clone(), time.clone())).collect(),
            stacks: piles.into_iter().map(|pile| pile.stack.clone()).collect(),
        })
    }

    /// The save at round end or shutdown. Nothing is saved after it, unless it fails.
    pub fn final_save(&mut self) -> Option<MapSnapshot> {
        let snapshot = self.save_now();
        self.saving.ended = true;
        snapshot
    }

    /// Saves nothing from now on: for a custom map, or one whose file must be left as it is.
    pub fn stop_saving(&mut self) {
        self.saving.stopped = true;
    }

    /// Queues another try at a save that failed. True for the round's first failure, which admins
    /// are told of.
    pub fn save_failed(&mut self, now: Now) -> bool {
        self.saving.must_retry = true;
        self.queue_save(now);
        !std::mem::replace(&mut self.saving.has_failed, true)
    }

    pub(super) fn queue_save(&mut self, now: Now) {
        self.saving.due.get_or_insert(now.game + SAVE_DEBOUNCE);
    }

    /// Whether a change made now would reach the file.
    pub fn can_save(&self) -> bool {
        self.ready && !self.saving.stopped && (!self.saving.ended || self.saving.must_retry)
    }
}

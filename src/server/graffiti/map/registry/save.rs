//! When the map is saved, and what a save holds.

use std::time::Duration;

use super::{Registry, StackedPlacements};
use crate::server::graffiti::map::file::MapSnapshot;
use crate::server::graffiti::map::model::Placement;
use crate::server::shared::Now;

/// How long after the first unsaved change the map is saved. Later changes do not extend it.
const SAVE_DEBOUNCE: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub(super) struct SaveSchedule {
    due: Option<Duration>,
    stopped: bool,
    /// Whether the round's final save has been asked for. After that, only `last` is ever saved.
    ended: bool,
    last: Option<MapSnapshot>,
    /// Whether `last` must be written again, after a failure or an amendment.
    is_owed: bool,
    has_failed: bool,
}

impl Registry {
    /// The game time at which [`Registry::poll_save`] next has something.
    pub fn save_deadline(&self) -> Option<Duration> {
        self.saving.due.filter(|_| self.can_save())
    }

    pub fn poll_save(&mut self, now: Now) -> Option<MapSnapshot> {
        self.save_deadline().filter(|&due| due <= now.game)?;
        self.save_now()
    }

    /// The snapshot to save at once. `None` before the map is shown, and once saving has stopped.
    pub fn save_now(&mut self) -> Option<MapSnapshot> {
        if !self.can_save() {
            return None;
        }
        self.saving.due = None;
        self.saving.is_owed = false;
        Some(self.saving.last.clone().unwrap_or_else(|| self.snapshot()))
    }

    /// A snapshot for use after a panic. It reads no index, so a half-made change cannot spoil it.
    /// `None` if this map is not being saved.
    pub fn salvage(&self) -> Option<MapSnapshot> {
        (self.ready && !self.saving.stopped).then(|| self.without_stacks())
    }

    fn without_stacks(&self) -> MapSnapshot {
        let placements = self.entries.values().map(|entry| &entry.placement);
        MapSnapshot {
            placements: placements.filter(|placement| placement.is_saved()).cloned().collect(),
            seen: self.seen.iter().map(|(ckey, time)| (ckey.clone(), time.clone())).collect(),
            stacks: Vec::new(),
        }
    }

    fn snapshot(&self) -> MapSnapshot {
        let is_cached = |stacked: &&StackedPlacements| {
            stacked.ids.len() > 1 && stacked.ids.iter().all(|&id| self.placement(id).is_saved())
        };
        let mut spots: Vec<_> = self.spots.values().filter(is_cached).collect();
        spots.sort_by_cached_key(|stacked| stacked.ids.iter().min());
        let stacks = spots.into_iter().map(|stacked| stacked.stack.clone()).collect();
        MapSnapshot { stacks, ..self.without_stacks() }
    }

    /// The save at round end or shutdown. No paint or washing after it is saved.
    pub fn final_save(&mut self) -> Option<MapSnapshot> {
        let snapshot = self.save_now();
        self.saving.ended = true;
        self.saving.last = snapshot.clone().or(self.saving.last.take());
        snapshot
    }

    /// Removes an admin's deletions from the round's final save, so that [`Registry::save_now`]
    /// returns it again. Returns false if the final save is still to come.
    pub(in crate::server) fn amend_final_save(
        &mut self,
        is_deleted: impl Fn(&Placement) -> bool,
    ) -> bool {
        if let Some(last) = &mut self.saving.last {
            last.remove(is_deleted);
        }
        self.saving.is_owed |= self.saving.ended;
        self.saving.ended
    }

    /// Stops all saves: for a custom map, or a map whose file must be left as it is.
    pub fn stop_saving(&mut self) {
        self.saving.stopped = true;
    }

    /// Queues a retry of a failed save. Returns true for the round's first failure, which is the
    /// one that admins are told of.
    pub fn save_failed(&mut self, now: Now) -> bool {
        self.saving.is_owed = true;
        self.queue_save(now);
        !std::mem::replace(&mut self.saving.has_failed, true)
    }

    pub(super) fn queue_save(&mut self, now: Now) {
        self.saving.due.get_or_insert(now.game + SAVE_DEBOUNCE);
    }

    fn can_save(&self) -> bool {
        self.ready && !self.saving.stopped && (!self.saving.ended || self.saving.is_owed)
    }
}

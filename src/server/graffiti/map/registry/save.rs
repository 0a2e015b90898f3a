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
    /// The round's last save has been asked for. Only `last` is saved from then on, when `is_owed`.
    ended: bool,
    last: Option<MapSnapshot>,
    is_owed: bool,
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
        self.saving.due = None;
        self.saving.is_owed = false;
        Some(self.saving.last.clone().unwrap_or_else(|| self.snapshot()))
    }

    /// The placements and times as they stand, if this map is ever saved. It reads no index, so it
    /// holds up even after a panic part-way through a change.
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

    /// Takes deleted placements out of the round's last save, if that has been made, and says
    /// whether it has. [`Registry::save_now`] then gives it again.
    pub(in crate::server) fn amend_final_save(
        &mut self,
        goes: impl Fn(&Placement) -> bool,
    ) -> bool {
        if let Some(last) = &mut self.saving.last {
            last.remove(goes);
        }
        self.saving.is_owed |= self.saving.ended;
        self.saving.ended
    }

    /// Saves nothing from now on: for a custom map, or one whose file must be left as it is.
    pub fn stop_saving(&mut self) {
        self.saving.stopped = true;
    }

    /// Queues another try at a save that failed. True for the round's first failure, which admins
    /// are told of.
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

//! Deciding which placements show, at the load and when an owner connects.

use std::sync::Arc;

use foldhash::HashSet;

use super::{PlacementId, Registry, RegistryEntry, Visibility};
use crate::server::graffiti::map::model::{Placement, Resolution, Resolve, STACK_CAP};
use crate::server::protocol::{Ckey, Spot};
use crate::server::shared::Now;

/// A placement is deleted after this many misses in a row.
const MISS_LIMIT: u16 = 20;

impl Registry {
    /// Shows the loaded placements, counting the `connected` players as online. Only the first call
    /// does anything. Read the result from [`Registry::stacks`], not [`Registry::take_changed`].
    pub fn show_all(&mut self, world: &impl Resolve, connected: &[Ckey], now: Now) {
        if self.ready {
            return;
        }
        for ckey in connected {
            self.note_connection(ckey, now);
        }
        // The file's order is also the order in memory, so it is the fastest. Rank matters only for
        // placements that stay dormant.
        let mut showing = Vec::with_capacity(self.entries.len());
        let mut lost = Vec::new();
        let mut is_changed = false;
        for (&id, RegistryEntry { placement, .. }) in &mut self.entries {
            let resolution = resolve(placement, world);
            let miss = match resolution {
                Resolution::Found(_) => 0,
                Resolution::Missing => placement.miss.saturating_add(1),
                Resolution::Assumed(_) | Resolution::Waiting => placement.miss,
            };
            if resolution == Resolution::Missing && miss >= MISS_LIMIT {
                lost.push(id);
            } else if miss != placement.miss {
                Arc::make_mut(placement).miss = miss;
                is_changed = true;
            }
            showing.extend(resolution.spot().map(|spot| (id, spot)));
        }
        self.remove(lost, now);
        if is_changed {
            self.queue_save(now);
        }
        if self.arts.len() > self.caps.shown_arts {
            self.keep_to_shown_cap(&mut showing);
        }
        self.spots.reserve(showing.len());
        self.shown_arts.reserve(self.arts.len());
        for (id, spot) in showing {
            self.show(id, spot);
        }
        self.order_dormant();
        self.ready = true;
    }

    /// Cuts `showing`, which is sorted by id, to the best-ranked arts that the cap on shown arts
    /// allows.
    fn keep_to_shown_cap(&self, showing: &mut Vec<(PlacementId, Spot)>) {
        let can_show =
            |id: &PlacementId| showing.binary_search_by_key(id, |&(other, _)| other).is_ok();
        let mut arts = HashSet::default();
        for id in self.by_rank().into_iter().filter(can_show) {
            if arts.len() < self.caps.shown_arts {
                arts.insert(self.placement(id).art.hash);
            }
        }
        showing.retain(|&(id, _)| arts.contains(&self.placement(id).art.hash));
    }

    /// Records that a player has connected, and shows any of their dormant placements that now can.
    pub fn connect(&mut self, ckey: &Ckey, world: &impl Resolve, now: Now) {
        self.note_connection(ckey, now);
        let is_dormant = |id: &PlacementId| !self.entries[id].is_shown();
        let mut dormant: Vec<PlacementId> = self.owned_by(ckey).filter(is_dormant).collect();
        dormant.sort_by_key(|id| self.entries[id].wake_order);
        for id in dormant {
            if self.ready
                && let Some(spot) = resolve(self.placement(id), world).spot()
                && (self.shown_arts.distinct() < self.caps.shown_arts
                    || self.shown_arts.count(self.placement(id).art.hash) > 0)
            {
                self.show(id, spot);
            }
        }
    }

    /// Records that a player has left. Their time seen stays the time that they connected.
    pub fn disconnect(&mut self, ckey: &Ckey) {
        self.rerank(ckey, |registry| _ = registry.connected.remove(ckey));
    }

    /// Forgets when an account was seen.
    pub(in crate::server) fn forget(&mut self, ckey: &Ckey) {
        self.rerank(ckey, |registry| _ = registry.seen.shift_remove(ckey));
    }

    fn note_connection(&mut self, ckey: &Ckey, now: Now) {
        self.rerank(ckey, |registry| {
            registry.connected.insert(ckey.clone());
            registry.seen.insert(ckey.clone(), now.stamp());
        });
        if self.accounts.contains_key(ckey) {
            self.queue_save(now);
        }
    }

    fn show(&mut self, id: PlacementId, spot: Spot) {
        let has_room = self.stacked_on(spot).len() < STACK_CAP;
        self.set_state(
            id,
            if has_room { Visibility::Shown(spot) } else { Visibility::Buried(spot) },
        );
    }

    /// Has each owner's dormant placements wake in order of rank, the best first.
    fn order_dormant(&mut self) {
        let dormant: HashSet<PlacementId> =
            self.entries().filter(|(_, entry)| !entry.is_shown()).map(|(id, _)| id).collect();
        if dormant.is_empty() {
            return;
        }
        let ranked = self.by_rank().into_iter().filter(|id| dormant.contains(id));
        for (order, id) in (1..).zip(ranked) {
            self.entry_mut(id).wake_order = order;
        }
    }
}

fn resolve(placement: &Placement, world: &impl Resolve) -> Resolution {
    placement.anchor.as_ref().map_or(Resolution::Waiting, |anchor| world.resolve(anchor))
}

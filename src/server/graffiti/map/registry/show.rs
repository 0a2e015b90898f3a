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
        // The file's order is also the order in memory, so it is the fastest.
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
        self.ready = true;
    }

    /// Cuts `showing` to the best-ranked arts that the cap on shown arts allows. Connected owners
    /// outrank all offline owners.
    fn keep_to_shown_cap(&self, showing: &mut Vec<(PlacementId, Spot)>) {
        let mut ranked = showing.clone();
        ranked.sort_by_cached_key(|&(id, _)| {
            let Placement { ckey, at, .. } = self.placement(id);
            (self.connected.contains(ckey), self.last_seen(ckey), at.clone(), id)
        });
        let mut arts = HashSet::default();
        for (id, _) in ranked.into_iter().rev() {
            if arts.len() < self.caps.shown_arts {
                arts.insert(self.placement(id).art.hash);
            }
        }
        showing.retain(|&(id, _)| arts.contains(&self.placement(id).art.hash));
    }

    /// Records that a player has connected, and shows any of their dormant placements that now can,
    /// newest first.
    pub fn connect(&mut self, ckey: &Ckey, world: &impl Resolve, now: Now) {
        self.note_connection(ckey, now);
        let is_dormant = |id: &PlacementId| !matches!(self.entries[id].state, Visibility::Shown(_));
        let dormant: Vec<_> = self.owned_by(ckey).rev().filter(is_dormant).collect();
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
        let state = if has_room { Visibility::Shown(spot) } else { Visibility::Buried(spot) };
        self.set_state(id, state);
    }
}

fn resolve(placement: &Placement, world: &impl Resolve) -> Resolution {
    placement.anchor.as_ref().map_or(Resolution::Waiting, |anchor| world.resolve(anchor))
}

//! Which placements show: at the load, as owners connect, and as spaces unload.

use std::sync::Arc;

use foldhash::HashSet;

use super::{Id, Registry, State};
use crate::json::Value;
use crate::server::anchor::{Anchor, Spot};
use crate::server::placement::Placement;
use crate::server::stack::STACK_CAP;
use crate::server::world::{Resolution, Resolve};
use crate::server::{Ckey, Now};

/// A placement is dropped by this many loads in a row that do not find its place.
pub const MISS_LIMIT: u16 = 20;

impl Registry {
    /// Puts the loaded placements on their tiles, with these players `connected`. It does so
    /// once; the spots are then in [`Registry::stacks`], not [`Registry::take_changed`].
    pub fn show_all(&mut self, world: &impl Resolve, connected: &[Ckey], now: Now) {
        if self.ready {
            return;
        }
        connected.iter().for_each(|ckey| self.note_connection(ckey, now));
        let mut showing = Vec::with_capacity(self.entries.len());
        let mut arts = HashSet::default();
        for id in self.by_rank() {
            let placement = self.placement(id);
            let (resolution, art, old) =
                (resolve(placement, world), placement.art.hash, placement.miss);
            let miss = match resolution {
                Resolution::Found(_) => 0,
                Resolution::Missing => old.saturating_add(1),
                Resolution::Assumed(_) | Resolution::Waiting => old,
            };
            if resolution == Resolution::Missing && miss >= MISS_LIMIT {
                self.remove([id], now);
                continue;
            } else if miss != old {
                Arc::make_mut(&mut self.entry_mut(id).placement).miss = miss;
                self.queue_save(now);
            }
            self.note_dormant(id);
            if let Some(spot) = resolution.spot()
                && (arts.len() < self.caps.shown_arts || arts.contains(&art))
            {
                arts.insert(art);
                showing.push((id, spot));
            }
        }
        showing.sort_unstable();
        self.piles.reserve(showing.len());
        showing.into_iter().for_each(|(id, spot)| self.show(id, spot));
        self.ready = true;
    }

    /// Notes that a player is here, and shows their dormant placements that can show now.
    pub fn connect(&mut self, ckey: &Ckey, world: &impl Resolve, now: Now) {
        self.note_connection(ckey, now);
        let is_dormant = |id: &Id| !matches!(self.entries[id].state, State::Shown(_));
        let mut dormant: Vec<Id> = self.owned_by(ckey).filter(is_dormant).collect();
        dormant.sort_by_key(|id| self.entries[id].dormant_turn);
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

    /// Notes that a player has left. Their time seen stays that of connecting.
    pub fn disconnect(&mut self, ckey: &Ckey) {
        self.rerank(ckey, |registry| _ = registry.connected.remove(ckey));
    }

    /// Forgets when an account was seen.
    pub(in crate::server) fn forget(&mut self, ckey: &Ckey) {
        self.rerank(ckey, |registry| _ = registry.seen.shift_remove(ckey));
    }

    /// Takes one unloading space's graffiti off its tiles and keeps it dormant: that whose anchors
    /// have this `kind` and `owner`.
    pub fn release(&mut self, kind: &str, owner: &Value) {
        let is_released = |anchor: &Option<Anchor>| {
            matches!(anchor, Some(Anchor::Foreign(anchor))
                if anchor.kind() == kind && anchor.fields().get("owner") == Some(owner))
        };
        let released: Vec<Id> = self
            .entries()
            .filter(|(_, entry)| {
                entry.state != State::Dormant && is_released(&entry.placement.anchor)
            })
            .map(|(id, _)| id)
            .collect();
        for id in released {
            self.set_state(id, State::Dormant);
            self.note_dormant(id);
        }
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

    fn show(&mut self, id: Id, spot: Spot) {
        let has_room = self.stacked_on(spot).len() < STACK_CAP;
        self.set_state(id, if has_room { State::Shown(spot) } else { State::Buried(spot) });
    }

    fn note_dormant(&mut self, id: Id) {
        self.dormant_turns += 1;
        self.entry_mut(id).dormant_turn = self.dormant_turns;
    }
}

fn resolve(placement: &Placement, world: &impl Resolve) -> Resolution {
    placement.anchor.as_ref().map_or(Resolution::Waiting, |anchor| world.resolve(anchor))
}

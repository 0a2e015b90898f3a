//! The only code that changes the registry's indexes, so that they change together.

use std::collections::hash_map;
use std::mem::take;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Garbage, PlacementId, Registry, RegistryEntry, StackedPlacements, Visibility};
use crate::art::ArtHash;
use crate::calls::HashedArt;
use crate::server::graffiti::map::model::{Placement, Stack};
use crate::server::protocol::{Ckey, Spot};
use crate::server::shared::{Now, Stamp};

/// How many placements use each art. An unused art has no entry.
#[derive(Debug, Default)]
pub(super) struct ArtUses(HashMap<ArtHash, usize>);

impl ArtUses {
    pub fn add(&mut self, art: ArtHash) {
        *self.0.entry(art).or_default() += 1;
    }

    pub fn reserve(&mut self, arts: usize) {
        self.0.reserve(arts);
    }

    pub fn remove(&mut self, art: ArtHash) {
        if let hash_map::Entry::Occupied(mut count) = self.0.entry(art) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    pub fn count(&self, art: ArtHash) -> usize {
        self.0.get(&art).copied().unwrap_or(0)
    }

    pub fn distinct(&self) -> usize {
        self.0.len()
    }
}

/// The one copy of an art, and how many placements use it.
#[derive(Debug)]
pub(super) struct SharedArt {
    art: Arc<HashedArt>,
    pub uses: usize,
}

impl Registry {
    /// Adds a placement, which starts dormant.
    pub(super) fn insert(&mut self, mut placement: Placement) -> PlacementId {
        let id = PlacementId(self.next_id);
        self.next_id += 1;
        placement.art = self.hold_art(&placement.ckey, placement.art);
        let account = self.accounts.entry(placement.ckey.clone()).or_default();
        account.placements.insert((placement.at.clone(), id));
        self.pids.insert((placement.pid.clone(), id));
        if !self.connected.contains(&placement.ckey) {
            self.evictable.insert((self.last_seen(&placement.ckey), placement.at.clone(), id));
        }
        self.entries
            .insert(id, RegistryEntry { placement: placement.into(), state: Visibility::Dormant });
        id
    }

    /// Takes a placement out of every index.
    pub(super) fn take(&mut self, id: PlacementId) -> Option<Arc<Placement>> {
        if !self.entries.contains_key(&id) {
            return None;
        }
        self.set_state(id, Visibility::Dormant);
        let placement = self.entries.remove(&id)?.placement;
        self.release_art(&placement.ckey, &placement.art);
        self.pids.remove(&(placement.pid.clone(), id));
        self.evictable.remove(&(self.last_seen(&placement.ckey), placement.at.clone(), id));
        let account = self.accounts.get_mut(&placement.ckey)?;
        account.placements.remove(&(placement.at.clone(), id));
        if account.placements.is_empty() {
            self.accounts.remove(&placement.ckey);
        }
        Some(placement)
    }

    /// Deletes every placement and returns them, with the old indexes for another thread to free.
    pub fn clear(&mut self, now: Now) -> (Vec<Arc<Placement>>, Garbage) {
        self.queue_save(now);
        self.changed.append(&mut self.spots.keys().copied().collect());
        self.art_bytes = 0;
        let placements = self.entries.values().map(|entry| entry.placement.clone()).collect();
        let garbage = (
            (take(&mut self.entries), take(&mut self.spots), take(&mut self.accounts)),
            (take(&mut self.arts), take(&mut self.shown_arts)),
            (take(&mut self.pids), take(&mut self.evictable)),
        );
        (placements, Box::new(garbage))
    }

    pub(super) fn set_art(&mut self, id: PlacementId, art: HashedArt) {
        let old = self.entries[&id].placement.clone();
        self.release_art(&old.ckey, &old.art);
        let art = self.hold_art(&old.ckey, art.into());
        let hash = art.hash;
        let entry = self.entry_mut(id);
        entry.placement = Placement { art, ..Placement::clone(&old) }.into();
        if let Visibility::Shown(spot) = entry.state {
            self.shown_arts.remove(old.art.hash);
            self.shown_arts.add(hash);
            self.restack(spot, None);
        }
    }

    /// Shows or hides a placement. A newly shown placement goes on top of its spot.
    pub(super) fn set_state(&mut self, id: PlacementId, state: Visibility) {
        let entry = self.entry_mut(id);
        let old = std::mem::replace(&mut entry.state, state);
        let art = entry.placement.art.clone();
        if let Visibility::Shown(spot) = old {
            self.shown_arts.remove(art.hash);
            self.restack(spot, Some(id));
        }
        if let Visibility::Shown(spot) = state {
            self.shown_arts.add(art.hash);
            // A load gets here for every placement, so extend the stack rather than call `restack`,
            // which looks up each placement below.
            let on_top_of = |ids: &[PlacementId], arts: &[Arc<HashedArt>]| StackedPlacements {
                ids: [ids, &[id]].concat(),
                stack: Stack::new(spot, arts.iter().chain([&art]).cloned().collect()).into(),
            };
            self.spots
                .entry(spot)
                .and_modify(|stacked| *stacked = on_top_of(&stacked.ids, &stacked.stack.arts))
                .or_insert_with(|| on_top_of(&[], &[]));
            self.changed.extend(self.ready.then_some(spot));
        }
    }

    /// Runs `change` on an account's connection or time seen, then ranks its placements again.
    pub(super) fn rerank(&mut self, ckey: &Ckey, change: impl FnOnce(&mut Self)) {
        let before = self.last_seen(ckey);
        change(self);
        let after = (!self.connected.contains(ckey)).then(|| self.last_seen(ckey));
        for (at, id) in self.accounts.get(ckey).into_iter().flat_map(|account| &account.placements)
        {
            self.evictable.remove(&(before.clone(), at.clone(), *id));
            self.evictable.extend(after.clone().map(|seen| (seen, at.clone(), *id)));
        }
    }

    fn entry_mut(&mut self, id: PlacementId) -> &mut RegistryEntry {
        self.entries.get_mut(&id).expect("the indexes hold only live ids")
    }

    pub(super) fn last_seen(&self, ckey: &Ckey) -> Stamp {
        self.seen.get(ckey).cloned().unwrap_or_else(|| Now::default().stamp())
    }

    /// Rebuilds a spot's stack from its placements, leaving out `removed`.
    fn restack(&mut self, spot: Spot, removed: Option<PlacementId>) {
        let mut ids = self.spots.remove(&spot).map(|stacked| stacked.ids).unwrap_or_default();
        ids.retain(|&id| Some(id) != removed);
        if !ids.is_empty() {
            let arts = ids.iter().map(|&id| self.placement(id).art.clone()).collect();
            self.spots
                .insert(spot, StackedPlacements { ids, stack: Stack::new(spot, arts).into() });
        }
        self.changed.extend(self.ready.then_some(spot));
    }

    fn hold_art(&mut self, owner: &Ckey, art: Arc<HashedArt>) -> Arc<HashedArt> {
        self.accounts.entry(owner.clone()).or_default().arts.add(art.hash);
        let shared = self.arts.entry(art.hash).or_insert_with(|| {
            self.art_bytes += art.art.size();
            SharedArt { art, uses: 0 }
        });
        shared.uses += 1;
        shared.art.clone()
    }

    fn release_art(&mut self, owner: &Ckey, art: &HashedArt) {
        self.accounts.entry(owner.clone()).and_modify(|account| account.arts.remove(art.hash));
        if let hash_map::Entry::Occupied(mut shared) = self.arts.entry(art.hash) {
            shared.get_mut().uses -= 1;
            if shared.get().uses == 0 {
                self.art_bytes -= shared.remove().art.art.size();
            }
        }
    }
}

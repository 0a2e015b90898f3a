//! The only code that changes the registry's indexes, so that they change together.

use std::collections::hash_map;
use std::mem::take;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Entry, Id, Pile, Registry, State};
use crate::art::ArtHash;
use crate::calls::HashedArt;
use crate::server::graffiti::Remains;
use crate::server::graffiti::map::placement::Placement;
use crate::server::graffiti::map::stack::Stack;
use crate::server::protocol::{Ckey, Spot};
use crate::server::shared::{Now, Stamp};

/// How many times each art is used. Unused ones are absent.
#[derive(Debug, Default)]
pub(super) struct Uses(HashMap<ArtHash, usize>);

impl Uses {
    /// Counts a use, and gives the new count.
    pub fn add(&mut self, art: ArtHash) -> usize {
        *self.0.entry(art).and_modify(|count| *count += 1).or_insert(1)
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
    /// Appends a placement, dormant.
    pub(super) fn insert(&mut self, mut placement: Placement) -> Id {
        let id = Id(self.next_id);
        self.next_id += 1;
        placement.art = self.hold_art(&placement.ckey, placement.art);
        let account = self.accounts.entry(placement.ckey.clone()).or_default();
        account.placements.insert((placement.at.clone(), id));
        self.pids.insert((placement.pid.clone(), id));
        if !self.connected.contains(&placement.ckey) {
            self.evictable.insert((self.last_seen(&placement.ckey), placement.at.clone(), id));
        }
        let entry = Entry { placement: placement.into(), state: State::Dormant, dormant_turn: 0 };
        self.entries.insert(id, entry);
        id
    }

    /// Takes a placement out of every index.
    pub(super) fn take(&mut self, id: Id) -> Option<Arc<Placement>> {
        self.entries.get(&id)?;
        self.set_state(id, State::Dormant);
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

    /// Takes every placement, and the indexes whole rather than emptied.
    pub(super) fn take_all(&mut self) -> (Vec<Arc<Placement>>, Remains) {
        self.changed.append(&mut self.piles.keys().copied().collect());
        self.art_bytes = 0;
        let placements = self.entries.values().map(|entry| entry.placement.clone()).collect();
        let remains = (
            (take(&mut self.entries), take(&mut self.piles), take(&mut self.accounts)),
            (take(&mut self.arts), take(&mut self.shown_arts)),
            (take(&mut self.pids), take(&mut self.evictable)),
        );
        (placements, Box::new(remains))
    }

    pub(super) fn set_art(&mut self, id: Id, art: HashedArt) {
        let old = self.entries[&id].placement.clone();
        self.release_art(&old.ckey, &old.art);
        let art = self.hold_art(&old.ckey, art.into());
        let hash = art.hash;
        let entry = self.entry_mut(id);
        entry.placement = Placement { art, ..Placement::clone(&old) }.into();
        if let State::Shown(spot) = entry.state {
            self.shown_arts.remove(old.art.hash);
            self.shown_arts.add(hash);
            self.restack(spot, |_| {});
        }
    }

    /// A placement that starts to show goes on top of its spot.
    pub(super) fn set_state(&mut self, id: Id, state: State) {
        let entry = self.entry_mut(id);
        let (old, art) = (std::mem::replace(&mut entry.state, state), entry.placement.art.clone());
        if let State::Shown(spot) = old {
            self.shown_arts.remove(art.hash);
            self.restack(spot, |ids| ids.retain(|&other| other != id));
        }
        if let State::Shown(spot) = state {
            self.shown_arts.add(art.hash);
            // Not `restack`: a load does this for every placement, so those below are not looked up.
            let on = |ids: &[Id], arts: &[Arc<HashedArt>]| Pile {
                ids: [ids, &[id]].concat(),
                stack: Stack::new(spot, arts.iter().chain([&art]).cloned().collect()).into(),
            };
            let pile = self.piles.entry(spot);
            pile.and_modify(|pile| *pile = on(&pile.ids, pile.stack.arts()))
                .or_insert_with(|| on(&[], &[]));
            self.changed.extend(self.ready.then_some(spot));
        }
    }

    /// Changes an account's connection or time seen, which rank all of its placements.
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

    /// Every placement, the most worth keeping first.
    pub(super) fn by_rank(&self) -> Vec<Id> {
        let mut online = Vec::new();
        for (ckey, account) in
            self.connected.iter().filter_map(|ckey| self.accounts.get_key_value(ckey))
        {
            let seen = self.last_seen(ckey);
            online
                .extend(account.placements.iter().map(|(at, id)| (seen.clone(), at.clone(), *id)));
        }
        online.sort_unstable();
        self.evictable.iter().chain(&online).rev().map(|&(_, _, id)| id).collect()
    }

    pub(super) fn entry_mut(&mut self, id: Id) -> &mut Entry {
        self.entries.get_mut(&id).expect("the indexes hold only live ids")
    }

    pub(super) fn last_seen(&self, ckey: &Ckey) -> Stamp {
        self.seen.get(ckey).cloned().unwrap_or_else(|| Now::default().stamp())
    }

    fn restack(&mut self, spot: Spot, change: impl FnOnce(&mut Vec<Id>)) {
        let mut ids = self.piles.remove(&spot).map(|pile| pile.ids).unwrap_or_default();
        change(&mut ids);
        if !ids.is_empty() {
            let arts = ids.iter().map(|&id| self.placement(id).art.clone()).collect();
            self.piles.insert(spot, Pile { ids, stack: Stack::new(spot, arts).into() });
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

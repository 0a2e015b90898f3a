//! Who goes when the map or an account is full. Nothing here changes the registry, so paint that
//! is refused evicts nobody.

use std::collections::{BTreeSet, HashSet};

use foldhash::HashMap;

use super::index::Uses;
use super::{Id, Registry, Usage};
use crate::calls::HashedArt;
use crate::server::graffiti::map::names::Pid;
use crate::server::graffiti::map::placement::{Half, Placement};
use crate::server::protocol::Ckey;

/// The paint that wants room.
pub(super) struct Newcomer<'a> {
    pub art: &'a HashedArt,
    pub ckey: &'a Ckey,
    pub pid: &'a Pid,
    pub half: Half,
    /// The placement that is getting this as its new art.
    pub replaces: Option<Id>,
}

/// What must go for it.
pub(super) struct Evictions {
    /// Offline owners' placements, for the map's caps.
    pub victims: Vec<Id>,
    /// The painter's own, for the account's.
    pub own: Vec<Id>,
}

/// The registry as it would be without some placements.
struct Without<'a> {
    registry: &'a Registry,
    painter: &'a Ckey,
    gone: HashSet<Id>,
    freed: Uses,
    own_freed: Uses,
    map: Usage,
    own: Usage,
}

impl<'a> Without<'a> {
    fn new(registry: &'a Registry, painter: &'a Ckey) -> Self {
        let own = registry.accounts.get(painter).map_or_else(Usage::default, |account| Usage {
            placements: account.placements.len(),
            arts: account.arts.distinct(),
            ..Usage::default()
        });
        let (gone, freed, own_freed) = Default::default();
        Self { registry, painter, gone, freed, own_freed, map: registry.usage(), own }
    }

    fn map_uses(&self, art: &HashedArt) -> usize {
        self.registry.arts.get(&art.hash).map_or(0, |art| art.uses) - self.freed.count(art.hash)
    }

    fn own_uses(&self, art: &HashedArt) -> usize {
        let account = self.registry.accounts.get(self.painter);
        account.map_or(0, |account| account.arts.count(art.hash)) - self.own_freed.count(art.hash)
    }

    fn take(&mut self, id: Id) {
        let placement = self.registry.placement(id);
        let art = &placement.art;
        self.gone.insert(id);
        self.freed.add(art.hash);
        self.map.placements -= 1;
        if self.map_uses(art) == 0 {
            self.map.arts -= 1;
            self.map.art_bytes -= art.art.size();
        }
        if placement.ckey == *self.painter {
            self.own_freed.add(art.hash);
            self.own.placements -= 1;
            self.own.arts -= usize::from(self.own_uses(art) == 0);
        }
    }

    /// Undoes the `take` of one of the painter's own.
    fn put_back(&mut self, id: Id) {
        let art = &self.registry.placement(id).art;
        if self.map_uses(art) == 0 {
            self.map.arts += 1;
            self.map.art_bytes += art.art.size();
        }
        self.own.arts += usize::from(self.own_uses(art) == 0);
        self.map.placements += 1;
        self.own.placements += 1;
        self.freed.remove(art.hash);
        self.own_freed.remove(art.hash);
        self.gone.remove(&id);
    }

    /// Takes the painter's oldest pieces until the account has room for `art`, if it can have.
    fn take_own(&mut self, art: &HashedArt, spared: &BTreeSet<Id>) -> Option<Vec<Id>> {
        let registry = self.registry;
        let mut oldest = registry.owned_by(self.painter).filter(|id| !spared.contains(id));
        let mut taken = Vec::new();
        while self.own.placements >= registry.caps.own_placements
            || self.own_uses(art) == 0 && self.own.arts >= registry.caps.own_arts
        {
            for id in registry.piece_of(oldest.find(|id| !self.gone.contains(id))?) {
                self.take(id);
                taken.push(id);
            }
        }
        Some(taken)
    }

    /// `held` says whether the map has the art already.
    fn fits(&self, art: &HashedArt, held: bool) -> bool {
        let (caps, map) = (self.registry.caps, self.map);
        map.placements < caps.placements
            && (held || map.arts < caps.arts && map.art_bytes + art.art.size() <= caps.art_bytes)
    }
}

impl Registry {
    /// What must go for new paint; `None` if nothing would be enough.
    pub(super) fn room_for(&self, new: &Newcomer) -> Option<Evictions> {
        // Evicting its other half would take the paint itself along.
        let mut spared: BTreeSet<Id> = new.replaces.into_iter().collect();
        if new.half != Half::Whole {
            spared.extend(self.halves(new.ckey, new.pid));
        }
        let mut rest = Without::new(self, new.ckey);
        new.replaces.into_iter().for_each(|id| rest.take(id));
        // The painter's own evictions do not count against this: the art never leaves the map.
        let mut holders = rest.map_uses(new.art);
        let mut own = rest.take_own(new.art, &spared)?;
        let mut victims = Vec::new();
        let mut evicted = HashSet::new();
        let mut candidates = self.evictable.iter().map(|&(_, _, id)| id);
        while !rest.fits(new.art, holders > 0) {
            let victim = candidates.find(|id| !evicted.contains(id))?;
            if spared.contains(&victim) {
                return None;
            }
            let is_own = self.placement(victim).ckey == *new.ckey;
            if is_own {
                own.drain(..).for_each(|id| rest.put_back(id));
            }
            for id in self.piece_of(victim) {
                holders -= usize::from(self.placement(id).art.hash == new.art.hash);
                rest.take(id);
                evicted.insert(id);
                victims.push(id);
            }
            if is_own {
                own = rest.take_own(new.art, &spared)?;
            }
        }
        Some(Evictions { victims, own })
    }

    /// Leaves the best-ranked of a file's placements that fit the map's caps, and says how many
    /// went. Account caps do not apply to a load.
    pub(super) fn cut_to_caps(&self, placements: &mut Vec<Placement>) -> usize {
        let (mut used, mut held) = (Usage::default(), foldhash::HashSet::default());
        let mut take = |group: &mut dyn ExactSizeIterator<Item = &Placement>| {
            let mut with_group = Usage { placements: used.placements + group.len(), ..used };
            let arts = group.map(|placement| (placement.art.hash, placement.art.art.size()));
            let new_arts = HashMap::from_iter(arts.filter(|(hash, _)| !held.contains(hash)));
            with_group.arts += new_arts.len();
            with_group.art_bytes += new_arts.values().sum::<usize>();
            let fits = with_group.placements <= self.caps.placements
                && with_group.arts <= self.caps.arts
                && with_group.art_bytes <= self.caps.art_bytes;
            if fits {
                used = with_group;
                held.extend(new_arts.into_keys());
            }
            fits
        };
        if take(&mut placements.iter()) {
            return 0;
        }
        let mut ranked =
            Vec::from_iter(placements.iter().zip(0..).map(|(placement, at)| {
                (self.last_seen(&placement.ckey), placement.at.clone(), at)
            }));
        ranked.sort_unstable();
        // Each placement under the rank of its piece's best, as any number may share one pid.
        let mut best = HashMap::default();
        let mut pieces =
            Vec::from_iter(ranked.into_iter().rev().enumerate().map(|(rank, (.., at))| {
                let piece = Placement::wide_piece(&placements[at]);
                (piece.map_or(rank, |piece| *best.entry(piece).or_insert(rank)), at)
            }));
        pieces.sort_unstable();
        let mut stays = vec![false; placements.len()];
        for piece in pieces.chunk_by(|one, other| one.0 == other.0) {
            let fits = take(&mut piece.iter().map(|&(_, at)| &placements[at]));
            piece.iter().for_each(|&(_, at)| stays[at] = fits);
        }
        let mut stays = stays.into_iter();
        placements.retain(|_| stays.next() == Some(true));
        pieces.len() - placements.len()
    }

    /// A placement with its other half, which is evicted along with it.
    fn piece_of(&self, id: Id) -> Vec<Id> {
        match self.placement(id).wide_piece() {
            Some((ckey, pid)) => self.halves(ckey, pid).collect(),
            None => vec![id],
        }
    }

    fn halves(&self, ckey: &Ckey, pid: &Pid) -> impl Iterator<Item = Id> {
        self.with_pid(pid).filter(move |&id| self.placement(id).wide_piece() == Some((ckey, pid)))
    }
}

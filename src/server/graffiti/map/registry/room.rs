//! Choosing what to evict when the map or an account is full.
//!
//! Nothing here changes the registry, so refused paint evicts nothing.

use std::collections::{BTreeSet, HashSet};

use foldhash::HashMap;

use super::index::ArtUses;
use super::{MapUsage, PlacementId, Registry};
use crate::calls::HashedArt;
use crate::server::graffiti::map::model::{Half, PieceId, Placement};
use crate::server::protocol::Ckey;

pub(super) struct IncomingPaint<'a> {
    pub art: &'a HashedArt,
    pub ckey: &'a Ckey,
    pub pid: &'a PieceId,
    pub half: Half,
    /// The placement whose art is being replaced, if the paint is not a new placement.
    pub replaces: Option<PlacementId>,
}

/// The placements to evict so that the paint fits.
pub(super) struct Evictions {
    /// Offline owners' placements, evicted to meet the map's caps.
    pub victims: Vec<PlacementId>,
    /// The painter's own placements, evicted to meet the account's caps.
    pub own: Vec<PlacementId>,
}

/// What the registry's usage would be if some placements were evicted.
struct EvictionTrial<'a> {
    registry: &'a Registry,
    painter: &'a Ckey,
    gone: HashSet<PlacementId>,
    freed: ArtUses,
    own_freed: ArtUses,
    map: MapUsage,
    own_placements: usize,
    own_arts: usize,
}

impl<'a> EvictionTrial<'a> {
    fn new(registry: &'a Registry, painter: &'a Ckey) -> Self {
        let account = registry.accounts.get(painter);
        Self {
            registry,
            painter,
            gone: HashSet::new(),
            freed: ArtUses::default(),
            own_freed: ArtUses::default(),
            map: registry.usage(),
            own_placements: account.map_or(0, |account| account.placements.len()),
            own_arts: account.map_or(0, |account| account.arts.distinct()),
        }
    }

    fn map_uses(&self, art: &HashedArt) -> usize {
        self.registry.arts.get(&art.hash).map_or(0, |art| art.uses) - self.freed.count(art.hash)
    }

    fn own_uses(&self, art: &HashedArt) -> usize {
        let account = self.registry.accounts.get(self.painter);
        account.map_or(0, |account| account.arts.count(art.hash)) - self.own_freed.count(art.hash)
    }

    fn take(&mut self, id: PlacementId) {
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
            self.own_placements -= 1;
            self.own_arts -= usize::from(self.own_uses(art) == 0);
        }
    }

    /// Undoes [`Self::take`] for one of the painter's own placements.
    fn put_back(&mut self, id: PlacementId) {
        let art = &self.registry.placement(id).art;
        if self.map_uses(art) == 0 {
            self.map.arts += 1;
            self.map.art_bytes += art.art.size();
        }
        self.own_arts += usize::from(self.own_uses(art) == 0);
        self.map.placements += 1;
        self.own_placements += 1;
        self.freed.remove(art.hash);
        self.own_freed.remove(art.hash);
        self.gone.remove(&id);
    }

    /// Takes the painter's oldest pieces until the account has room for `art`. `None` if taking all
    /// but the `spared` ones is not enough.
    fn take_own(
        &mut self,
        art: &HashedArt,
        spared: &BTreeSet<PlacementId>,
    ) -> Option<Vec<PlacementId>> {
        let registry = self.registry;
        let mut oldest = registry.owned_by(self.painter).filter(|id| !spared.contains(id));
        let mut taken = Vec::new();
        while self.own_placements >= registry.caps.own_placements
            || self.own_uses(art) == 0 && self.own_arts >= registry.caps.own_arts
        {
            for id in registry.piece_of(oldest.find(|id| !self.gone.contains(id))?) {
                self.take(id);
                taken.push(id);
            }
        }
        Some(taken)
    }

    /// Whether the map has room for one more placement. `held` says that it already has the art.
    fn fits(&self, art: &HashedArt, held: bool) -> bool {
        let (caps, map) = (self.registry.caps, self.map);
        map.placements < caps.placements
            && (held || map.arts < caps.arts && map.art_bytes + art.art.size() <= caps.art_bytes)
    }
}

impl Registry {
    /// Chooses the evictions that make room for `new`. `None` if no choice is enough.
    pub(super) fn room_for(&self, new: &IncomingPaint) -> Option<Evictions> {
        // Halves are evicted together, so evicting the other half would evict the new paint too.
        let mut spared: BTreeSet<PlacementId> = new.replaces.into_iter().collect();
        if new.half != Half::Whole {
            spared.extend(self.halves(new.ckey, new.pid));
        }
        let mut trial = EvictionTrial::new(self, new.ckey);
        if let Some(id) = new.replaces {
            trial.take(id);
        }
        // Counted before the painter's own evictions, as the new paint keeps the art on the map.
        let mut holders = trial.map_uses(new.art);
        let mut own = trial.take_own(new.art, &spared)?;
        let mut victims = Vec::new();
        let mut evicted = HashSet::new();
        let mut candidates = self.evictable.iter().map(|&(_, _, id)| id);
        while !trial.fits(new.art, holders > 0) {
            let victim = candidates.find(|id| !evicted.contains(id))?;
            if spared.contains(&victim) {
                return None;
            }
            let is_own = self.placement(victim).ckey == *new.ckey;
            // Evicting one of the painter's pieces frees account room too, so choose `own` again.
            if is_own {
                for id in own.drain(..) {
                    trial.put_back(id);
                }
            }
            for id in self.piece_of(victim) {
                holders -= usize::from(self.placement(id).art.hash == new.art.hash);
                trial.take(id);
                evicted.insert(id);
                victims.push(id);
            }
            if is_own {
                own = trial.take_own(new.art, &spared)?;
            }
        }
        Some(Evictions { victims, own })
    }

    /// Keeps the best-ranked of a file's placements that fit the map's caps, and returns how many
    /// were dropped. Account caps do not apply to a load.
    pub(super) fn cut_to_caps(&self, placements: &mut Vec<Placement>) -> usize {
        let mut used = MapUsage::default();
        let mut held = foldhash::HashSet::default();
        // Adds a group of placements to `used`, if all of them fit.
        let mut admit = |group: &mut dyn ExactSizeIterator<Item = &Placement>| {
            let mut with_group = MapUsage { placements: used.placements + group.len(), ..used };
            let arts = group.map(|placement| (placement.art.hash, placement.art.art.size()));
            let new_arts: HashMap<_, _> = arts.filter(|(hash, _)| !held.contains(hash)).collect();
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
        if admit(&mut placements.iter()) {
            return 0;
        }
        let rank = |(index, placement): (usize, &Placement)| {
            (self.last_seen(&placement.ckey), placement.at.clone(), index)
        };
        let mut ranked: Vec<_> = placements.iter().enumerate().map(rank).collect();
        ranked.sort_unstable();
        // A piece stays or goes whole, so each placement takes the best rank in its piece. In a
        // hand-edited file, any number of placements may share a piece id.
        let mut best = HashMap::default();
        let mut pieces = Vec::with_capacity(ranked.len());
        for (rank, (.., index)) in ranked.into_iter().rev().enumerate() {
            let piece = placements[index].wide_piece();
            pieces.push((piece.map_or(rank, |piece| *best.entry(piece).or_insert(rank)), index));
        }
        pieces.sort_unstable();
        let mut stays = vec![false; placements.len()];
        for piece in pieces.chunk_by(|one, other| one.0 == other.0) {
            let fits = admit(&mut piece.iter().map(|&(_, index)| &placements[index]));
            for &(_, index) in piece {
                stays[index] = fits;
            }
        }
        let mut stays = stays.into_iter();
        placements.retain(|_| stays.next() == Some(true));
        pieces.len() - placements.len()
    }

    /// A placement with its other half, which is evicted along with it.
    fn piece_of(&self, id: PlacementId) -> Vec<PlacementId> {
        match self.placement(id).wide_piece() {
            Some((ckey, pid)) => self.halves(ckey, pid).collect(),
            None => vec![id],
        }
    }

    fn halves(&self, ckey: &Ckey, pid: &PieceId) -> impl Iterator<Item = PlacementId> {
        self.with_pid(pid).filter(move |&id| self.placement(id).wide_piece() == Some((ckey, pid)))
    }
}

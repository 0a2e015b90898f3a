//! The map's graffiti: every placement, where it shows, and what goes when the map is full.
//!
//! A registry is built from a file ([`Registry::new`]), then shown ([`Registry::show_all`]). Until
//! then it takes no paint, deletes nothing and saves nothing.

mod index;
mod paint;
mod room;
mod save;
mod show;

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
pub use paint::{NewPlacement, Placed};

use super::file::MapFile;
use crate::art::ArtHash;
use crate::server::graffiti::map::model::{PieceId, Placement, Stack};
use crate::server::protocol::{Ckey, Spot};
use crate::server::shared::{Findings, Now, Stamp};

/// The emptied indexes of a cleared map, which take too long to free on the game's thread.
type Garbage = Box<dyn Any + Send + Sync>;

/// Limits on what a map keeps. The defaults are the game's. Equal arts count once, and the `own_`
/// limits are for one account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    pub placements: usize,
    pub arts: usize,
    /// The total text of the distinct arts, in bytes.
    pub art_bytes: usize,
    pub shown_arts: usize,
    pub own_placements: usize,
    pub own_arts: usize,
    /// The map's file, in bytes. The DM version reads none past the default.
    pub file_bytes: usize,
}

impl Default for Caps {
    fn default() -> Self {
        Self {
            placements: 4000,
            arts: 2000,
            art_bytes: 5 << 20,
            shown_arts: 2000,
            own_placements: 400,
            own_arts: 200,
            file_bytes: 16 << 20,
        }
    }
}

/// Why the registry refused paint. The message is shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaintRefusal {
    /// The map has not been shown yet. Trying again later can work.
    #[error("graffiti still loading!")]
    Loading,
    /// The tile takes no graffiti, or the art is not one tile wide.
    #[error("can't paint here!")]
    NotPaintable,
    #[error("too much graffiti here!")]
    StackFull,
    /// The map is full, and nothing on it may be evicted.
    #[error("the walls here are caked in paint")]
    NoRoom,
    #[error("the paint is gone!")]
    Gone,
}

/// A placement's handle in one registry. Ids follow the file's order and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlacementId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Shown(Spot),
    /// The placement is kept but not shown. It gets another chance when its owner connects.
    Dormant,
    /// Dormant because this spot was full. Washing the spot removes it.
    Buried(Spot),
}

/// A placement, and what has become of it this round.
#[derive(Debug)]
pub struct RegistryEntry {
    pub placement: Arc<Placement>,
    pub state: Visibility,
}

/// How much of its caps a map uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapUsage {
    /// Placements, dormant and round-only ones included.
    pub placements: usize,
    pub arts: usize,
    /// The total text of those arts, in bytes.
    pub art_bytes: usize,
    pub shown_arts: usize,
    /// Accounts that own a placement.
    pub owners: usize,
}

#[derive(Debug, Default)]
struct OwnerIndex {
    /// Oldest first, which is the order in which the account's own caps evict them.
    placements: BTreeSet<(Stamp, PlacementId)>,
    arts: index::ArtUses,
}

/// The placements that one spot shows.
#[derive(Debug)]
struct StackedPlacements {
    /// Bottom first.
    ids: Vec<PlacementId>,
    stack: Arc<Stack>,
}

/// Every placement on the map, with indexes for finding, showing and evicting them.
#[derive(Debug, Default)]
pub struct Registry {
    caps: Caps,
    ready: bool,
    entries: BTreeMap<PlacementId, RegistryEntry>,
    next_id: u32,
    arts: HashMap<ArtHash, index::SharedArt>,
    art_bytes: usize,
    shown_arts: index::ArtUses,
    accounts: HashMap<Ckey, OwnerIndex>,
    pids: BTreeSet<(PieceId, PlacementId)>,
    /// Offline owners' placements, as (owner last seen, time placed, id). This order is a
    /// placement's rank, and the lowest is evicted first.
    evictable: BTreeSet<(Stamp, Stamp, PlacementId)>,
    connected: HashSet<Ckey>,
    seen: IndexMap<Ckey, Stamp>,
    spots: HashMap<Spot, StackedPlacements>,
    changed: BTreeSet<Spot>,
    saving: save::SaveSchedule,
}

impl Registry {
    /// Loads the best-ranked placements of `file` that fit `caps`. Also returns the file's
    /// problems.
    pub fn new(file: MapFile, caps: Caps) -> (Self, Findings) {
        let MapFile { mut placements, seen, mut findings, .. } = file;
        let mut registry = Self { caps, seen, ..Self::default() };
        let count = registry.cut_to_caps(&mut placements);
        if count > 0 {
            findings.keep_whole(format_args!(
                "the map is past its caps, so a server evicts {count} of its placements"
            ));
        }
        for placement in placements {
            registry.insert(placement);
        }
        (registry, findings)
    }

    /// Whether the map has been shown, and so takes changes.
    pub fn is_ready(&self) -> bool {
        self.ready
    }

    /// Every placement, in the file's order.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (PlacementId, &RegistryEntry)> {
        self.entries.iter().map(|(&id, entry)| (id, entry))
    }

    pub fn get(&self, id: PlacementId) -> Option<&RegistryEntry> {
        self.entries.get(&id)
    }

    /// The placements of the piece with this id, in the file's order.
    pub fn with_pid(&self, pid: &PieceId) -> impl Iterator<Item = PlacementId> {
        let key = |id| (pid.clone(), PlacementId(id));
        self.pids.range(key(0)..=key(u32::MAX)).map(|&(_, id)| id)
    }

    /// An account's placements, oldest first.
    pub fn owned_by(&self, ckey: &Ckey) -> impl DoubleEndedIterator<Item = PlacementId> {
        self.accounts.get(ckey).into_iter().flat_map(|account| &account.placements).map(|own| own.1)
    }

    /// The placements that a spot shows, bottom first.
    pub fn stacked_on(&self, spot: Spot) -> &[PlacementId] {
        self.spots.get(&spot).map_or(&[], |stacked| &stacked.ids)
    }

    pub fn stack(&self, spot: Spot) -> Option<&Arc<Stack>> {
        self.spots.get(&spot).map(|stacked| &stacked.stack)
    }

    /// What every spot shows, in the spots' order.
    pub fn stacks(&self) -> Vec<Arc<Stack>> {
        let mut stacks: Vec<_> = self.spots.values().map(|stacked| stacked.stack.clone()).collect();
        stacks.sort_by_cached_key(|stack| stack.spot);
        stacks
    }

    /// The spots that have changed since the last call. Their decals must be redrawn or deleted.
    pub fn take_changed(&mut self) -> BTreeSet<Spot> {
        std::mem::take(&mut self.changed)
    }

    pub fn usage(&self) -> MapUsage {
        MapUsage {
            placements: self.entries.len(),
            arts: self.arts.len(),
            art_bytes: self.art_bytes,
            shown_arts: self.shown_arts.distinct(),
            owners: self.accounts.len(),
        }
    }

    /// What examining a spot's graffiti says. It never names the painter.
    pub fn examine(&self, spot: Spot) -> Vec<&'static str> {
        let Some(stacked) = self.spots.get(&spot) else { return Vec::new() };
        let round_only =
            stacked.ids.last().is_some_and(|&top| self.placement(top).anchor.is_none());
        let lines = [
            Some("A piece of graffiti."),
            round_only.then_some("It won't outlast the shift."),
            stacked.stack.older_paint_shows().then_some("Older graffiti shows through underneath."),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Deletes these placements, and returns the ones that existed.
    pub fn remove(
        &mut self,
        ids: impl IntoIterator<Item = PlacementId>,
        now: Now,
    ) -> Vec<Arc<Placement>> {
        let removed: Vec<_> = ids.into_iter().filter_map(|id| self.take(id)).collect();
        if !removed.is_empty() {
            self.queue_save(now);
        }
        removed
    }

    /// Deletes the placements on a spot that was washed or destroyed, buried ones included.
    pub fn clean(&mut self, spot: Spot, now: Now) -> Vec<Arc<Placement>> {
        let buried = self.entries().filter(|(_, entry)| entry.state == Visibility::Buried(spot));
        let shown = self.stacked_on(spot).iter().copied();
        let ids: Vec<_> = shown.chain(buried.map(|(id, _)| id)).collect();
        self.remove(ids, now)
    }

    fn placement(&self, id: PlacementId) -> &Placement {
        &self.entries[&id].placement
    }
}

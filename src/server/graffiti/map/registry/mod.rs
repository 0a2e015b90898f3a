//! The map's graffiti: every placement, where it shows, and what goes when the map is full.
//!
//! A registry is built from a file ([`Registry::new`]), then shown ([`Registry::show_all`]). Until
//! then it takes no paint, deletes nothing and saves nothing.

mod index;
mod paint;
mod room;
mod save;
mod show;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
pub use paint::{Paint, Placed};
pub use save::SAVE_DEBOUNCE;
pub use show::MISS_LIMIT;

use super::file::MapFile;
use super::names::Pid;
use super::placement::Placement;
use super::stack::Stack;
use crate::art::ArtHash;
use crate::server::graffiti::Remains;
use crate::server::protocol::{Ckey, Spot};
use crate::server::shared::{Findings, Now, Stamp};

/// How much a map keeps. The default is the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    /// Placements on the map.
    pub placements: usize,
    /// Distinct arts on the map.
    pub arts: usize,
    /// The text of those arts, in bytes.
    pub art_bytes: usize,
    /// Distinct arts shown at once.
    pub shown_arts: usize,
    /// One account's placements.
    pub own_placements: usize,
    /// One account's distinct arts.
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

/// Why the registry said no. The text is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The map has not been shown yet. Trying again later can work.
    #[error("graffiti still loading!")]
    Loading,
    /// The tile takes no graffiti, or the art is not one tile wide.
    #[error("can't paint here!")]
    NotPaintable,
    /// The spot stacks as many pieces as it can.
    #[error("too much graffiti here!")]
    StackFull,
    /// The map is full, and nothing on it can go.
    #[error("the walls here are caked in paint")]
    NoRoom,
    /// The placement has been removed.
    #[error("the paint is gone!")]
    Gone,
}

/// A placement in one registry. Ids run in the file's order and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

/// Whether a placement shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// On this spot.
    Shown(Spot),
    /// Not this round, unless its owner connects and it can.
    Dormant,
    /// Dormant because this spot was full. Washing the spot removes it.
    Buried(Spot),
}

/// A placement, and what has become of it this round.
#[derive(Debug)]
pub struct Entry {
    /// The placement.
    pub placement: Arc<Placement>,
    /// Whether it shows.
    pub state: State,
    /// Its place in the order that placements became dormant.
    dormant_turn: u32,
}

/// How much of its caps a map uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Placements, dormant and round-only ones included.
    pub placements: usize,
    /// Distinct arts.
    pub arts: usize,
    /// Their text, in bytes.
    pub art_bytes: usize,
    /// Distinct arts that show.
    pub shown_arts: usize,
    /// Accounts that own a placement.
    pub owners: usize,
}

#[derive(Debug, Default)]
struct Account {
    /// Oldest first, as its own caps evict them.
    placements: BTreeSet<(Stamp, Id)>,
    arts: index::Uses,
}

#[derive(Debug)]
struct Pile {
    /// Bottom first.
    ids: Vec<Id>,
    stack: Arc<Stack>,
}

/// The map's graffiti.
#[derive(Debug, Default)]
pub struct Registry {
    caps: Caps,
    ready: bool,
    entries: BTreeMap<Id, Entry>,
    next_id: u32,
    dormant_turns: u32,
    arts: HashMap<ArtHash, index::SharedArt>,
    art_bytes: usize,
    shown_arts: index::Uses,
    accounts: HashMap<Ckey, Account>,
    pids: BTreeSet<(Pid, Id)>,
    /// Offline owners' placements by (owner seen, placed, position): the first is the next victim.
    evictable: BTreeSet<(Stamp, Stamp, Id)>,
    connected: HashSet<Ckey>,
    seen: IndexMap<Ckey, Stamp>,
    piles: HashMap<Spot, Pile>,
    changed: BTreeSet<Spot>,
    saving: save::Saving,
}

impl Registry {
    /// The best-ranked placements of `file` that fit the map's caps, and what was wrong with it.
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
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Id, &Entry)> {
        self.entries.iter().map(|(&id, entry)| (id, entry))
    }

    /// One placement, unless it has been removed.
    pub fn get(&self, id: Id) -> Option<&Entry> {
        self.entries.get(&id)
    }

    /// The placements with this pid, in the file's order.
    pub fn with_pid(&self, pid: &Pid) -> impl Iterator<Item = Id> {
        self.pids.range((pid.clone(), Id(0))..=(pid.clone(), Id(u32::MAX))).map(|&(_, id)| id)
    }

    /// An account's placements, oldest first.
    pub fn owned_by(&self, ckey: &Ckey) -> impl Iterator<Item = Id> {
        self.accounts.get(ckey).into_iter().flat_map(|account| &account.placements).map(|own| own.1)
    }

    /// The placements that a spot shows, bottom first.
    pub fn stacked_on(&self, spot: Spot) -> &[Id] {
        self.piles.get(&spot).map_or(&[], |pile| &pile.ids)
    }

    /// What a spot shows.
    pub fn stack(&self, spot: Spot) -> Option<&Arc<Stack>> {
        self.piles.get(&spot).map(|pile| &pile.stack)
    }

    /// What every spot shows, in the spots' order.
    pub fn stacks(&self) -> Vec<Arc<Stack>> {
        let mut stacks: Vec<_> = self.piles.values().map(|pile| pile.stack.clone()).collect();
        stacks.sort_by_cached_key(|stack| stack.spot());
        stacks
    }

    /// The spots whose decals must be redrawn or deleted, since this was last called.
    pub fn take_changed(&mut self) -> BTreeSet<Spot> {
        std::mem::take(&mut self.changed)
    }

    /// How much of its caps the map uses.
    pub fn usage(&self) -> Usage {
        Usage {
            placements: self.entries.len(),
            arts: self.arts.len(),
            art_bytes: self.art_bytes,
            shown_arts: self.shown_arts.distinct(),
            owners: self.accounts.len(),
        }
    }

    /// What examining a spot's graffiti says. It never names the painter.
    pub fn examine(&self, spot: Spot) -> Vec<&'static str> {
        let Some(pile) = self.piles.get(&spot) else { return Vec::new() };
        let round_only = pile.ids.last().is_some_and(|&top| self.placement(top).anchor.is_none());
        let lines = [
            Some("A piece of graffiti."),
            round_only.then_some("It won't outlast the shift."),
            pile.stack.older_paint_shows().then_some("Older graffiti shows through underneath."),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Removes these placements for good, and gives those that were there.
    pub fn remove(&mut self, ids: impl IntoIterator<Item = Id>, now: Now) -> Vec<Arc<Placement>> {
        let removed: Vec<_> = ids.into_iter().filter_map(|id| self.take(id)).collect();
        if !removed.is_empty() {
            self.queue_save(now);
        }
        removed
    }

    /// Removes every placement for good, and gives them, with the memory that held them.
    pub fn clear(&mut self, now: Now) -> (Vec<Arc<Placement>>, Remains) {
        self.queue_save(now);
        self.take_all()
    }

    /// Removes what is on a spot that was washed or is gone, buried placements included.
    pub fn clean(&mut self, spot: Spot, now: Now) -> Vec<Arc<Placement>> {
        let buried = self.entries().filter(|(_, entry)| entry.state == State::Buried(spot));
        let shown = self.stacked_on(spot).iter().copied();
        self.remove(Vec::from_iter(shown.chain(buried.map(|(id, _)| id))), now)
    }

    fn placement(&self, id: Id) -> &Placement {
        &self.entries[&id].placement
    }
}

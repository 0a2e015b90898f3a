//! Random operations, against a model that recounts everything and keeps no index.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use aphelion_graffiti::calls::HashedArt;
use aphelion_graffiti::server::map::{Caps, Half, MapUsage, PlacementId, Visibility};
use fastrand::Rng;

use crate::support::*;

const OWNERS: [&str; 5] = ["ada", "bo", "cy", "di", "ed"];
const TILES: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
struct Item {
    position: usize,
    owner: &'static str,
    pid: String,
    half: Half,
    at: u64,
    art: usize,
    x: i32,
}

struct Model {
    caps: Caps,
    arts: Vec<HashedArt>,
    items: Vec<Item>,
    seen: HashMap<&'static str, u64>,
    connected: HashSet<&'static str>,
}

fn one_piece(one: &Item, other: &Item) -> bool {
    let halves = one.half != Half::Whole && other.half != Half::Whole;
    one.position == other.position || halves && (one.owner, &one.pid) == (other.owner, &other.pid)
}

fn arts_of<'a>(items: impl IntoIterator<Item = &'a Item>) -> BTreeSet<usize> {
    items.into_iter().map(|item| item.art).collect()
}

impl Model {
    fn bytes(&self, items: &[Item]) -> usize {
        arts_of(items).iter().map(|&art| self.arts[art].art.size()).sum()
    }

    fn rank(&self, item: &Item) -> (Option<u64>, u64, usize) {
        (self.seen.get(item.owner).copied(), item.at, item.position)
    }

    /// Places `new`, or puts it in place of the item at its position. False if there is no room.
    fn place(&mut self, new: Item) -> bool {
        let mut map = self.items.clone();
        loop {
            let mut rest: Vec<_> =
                map.iter().filter(|item| item.position != new.position).cloned().collect();
            loop {
                let own: Vec<_> = rest.iter().filter(|item| item.owner == new.owner).collect();
                let arts = arts_of(own.iter().copied());
                if own.len() < self.caps.own_placements
                    && (arts.contains(&new.art) || arts.len() < self.caps.own_arts)
                {
                    break;
                }
                let others = own.into_iter().filter(|item| !one_piece(item, &new));
                let Some(oldest) = others.min_by_key(|item| (item.at, item.position)).cloned()
                else {
                    return false;
                };
                rest.retain(|item| !one_piece(item, &oldest));
            }
            let has_art_room = arts_of(&rest).len() < self.caps.arts
                && self.bytes(&rest) + self.arts[new.art].art.size() <= self.caps.art_bytes;
            if rest.len() < self.caps.placements
                && (arts_of(&map).contains(&new.art) || has_art_room)
            {
                rest.push(new);
                rest.sort_by_key(|item| item.position);
                self.items = rest;
                return true;
            }
            let offline = map.iter().filter(|item| !self.connected.contains(item.owner));
            match offline.min_by_key(|item| self.rank(item)).cloned() {
                Some(victim) if !one_piece(&victim, &new) => {
                    map.retain(|item| !one_piece(item, &victim))
                }
                _ => return false,
            }
        }
    }

    /// The next round's load, under these caps.
    fn reload(&mut self, caps: Caps) {
        self.caps = caps;
        self.connected.clear();
        self.seen.retain(|owner, _| self.items.iter().any(|item| item.owner == *owner));
        let (mut ranked, mut kept) = (self.items.clone(), Vec::new());
        ranked.sort_by_key(|item| self.rank(item));
        while let Some(best) = ranked.last().cloned() {
            let mut more = kept.clone();
            more.extend(ranked.extract_if(.., |item| one_piece(item, &best)));
            if more.len() <= caps.placements
                && arts_of(&more).len() <= caps.arts
                && self.bytes(&more) <= caps.art_bytes
            {
                kept = more;
            }
        }
        self.items.retain(|item| kept.contains(item));
    }

    fn assert_matches(&self, map: &Map, context: &str) {
        let registry = &map.registry;
        let ids: BTreeMap<usize, PlacementId> = self
            .items
            .iter()
            .zip(registry.entries())
            .map(|(item, (id, _))| (item.position, id))
            .collect();
        let found = registry
            .entries()
            .map(|(_, entry)| (&*entry.placement.pid, entry.placement.art.hash, entry.state));
        let expected = self
            .items
            .iter()
            .map(|item| (&*item.pid, self.arts[item.art].hash, Visibility::Shown(spot(item.x))));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{context}");

        let arts = arts_of(&self.items).len();
        let owners = BTreeSet::from_iter(self.items.iter().map(|item| item.owner)).len();
        let (placements, art_bytes) = (self.items.len(), self.bytes(&self.items));
        assert_eq!(
            registry.usage(),
            MapUsage { placements, arts, art_bytes, shown_arts: arts, owners },
            "{context}"
        );
        let select = |wanted: &dyn Fn(&Item) -> bool| {
            self.items.iter().filter(|item| wanted(item)).collect::<Vec<_>>()
        };
        let ids_of =
            |items: &[&Item]| items.iter().map(|item| ids[&item.position]).collect::<Vec<_>>();
        for owner in OWNERS {
            let mut own = select(&|item| item.owner == owner);
            own.sort_by_key(|item| item.at);
            assert_eq!(Vec::from_iter(registry.owned_by(&ckey(owner))), ids_of(&own), "{context}");
        }
        for item in &self.items {
            let piece = ids_of(&select(&|other| other.pid == item.pid));
            assert_eq!(
                Vec::from_iter(registry.with_pid(&item.pid.as_str().into())),
                piece,
                "{context}"
            );
        }
        for x in 1..=TILES {
            let stack = select(&|item| item.x == x);
            assert_eq!(registry.stacked_on(spot(x)), ids_of(&stack), "{context}");
            let shown = registry.stack(spot(x)).into_iter().flat_map(|stack| &stack.arts);
            assert!(
                shown.map(|art| art.hash).eq(stack.iter().map(|item| self.arts[item.art].hash)),
                "{context}"
            );
        }
    }
}

fn random_caps(random: &mut Rng) -> Caps {
    Caps {
        placements: random.usize(3..20),
        arts: random.usize(2..10),
        art_bytes: random.usize(900..5000),
        own_placements: random.usize(2..8),
        own_arts: random.usize(1..5),
        ..Caps::default()
    }
}

/// Gives how many paints were refused, and how many placements evicted.
fn play(seed: u64, arts: &[HashedArt]) -> (usize, usize) {
    let mut random = Rng::with_seed(seed);
    let (caps, (items, seen, connected)) = (random_caps(&mut random), Default::default());
    let mut model = Model { caps, arts: arts.to_vec(), items, seen, connected };
    let mut map = Map::capped(&[], caps);
    let (mut refused, mut evicted) = (0, 0);
    for step in 0..300 {
        // The wall clock repeats and runs backwards, so that every part of a rank decides some.
        let seconds = random.u64(1..6);
        let (owner, x, art) =
            (OWNERS[random.usize(..5)], random.i32(1..=TILES), random.usize(..arts.len()));
        let context = format!("seed {seed}, step {step}");
        let mut outcome = None;
        match random.u8(..20) {
            0..10 => {
                let half = Half::of(random.u8(..3)).unwrap();
                let pid = format!("{owner}-{}", random.u8(..4));
                let has_room = model.items.iter().filter(|item| item.x == x).count() < 5;
                map.seconds = seconds - 1;
                let placed = map.paint_half(owner, x, arts[art].clone(), &pid, half);
                let new = Item { position: step, owner, pid, half, at: seconds, art, x };
                outcome = Some((placed, has_room && model.place(new)));
            }
            10..14 if !model.items.is_empty() => {
                let which = random.usize(..model.items.len());
                let (old, id) =
                    (model.items[which].clone(), map.registry.entries().nth(which).unwrap().0);
                let placed = map.registry.repaint(id, arts[art].clone(), at(seconds));
                outcome = Some((placed, old.art == art || model.place(Item { art, ..old })));
            }
            14..17 => {
                map.registry.connect(&ckey(owner), &map.world, at(seconds));
                model.connected.insert(owner);
                model.seen.insert(owner, seconds);
            }
            17 => {
                map.registry.disconnect(&ckey(owner));
                model.connected.remove(owner);
            }
            18 => {
                map.registry.clean(spot(x), at(seconds));
                model.items.retain(|item| item.x != x);
            }
            _ if random.bool() => {
                // A load drops exact repeats, which this makes and a game's pids do not.
                let key = |item: &Item| (item.pid.clone(), item.half, item.at, item.art, item.x);
                let mut unique = HashSet::new();
                model.items.retain(|item| unique.insert(key(item)));
                model.reload(random_caps(&mut random));
                map = Map::load(&map.saved(), model.caps, map.world);
            }
            _ if random.u8(..4) == 0 => {
                assert_eq!(map.registry.clear(at(seconds)).0.len(), model.items.len());
                model.items.clear();
            }
            _ => {}
        }
        if let Some((placed, expected)) = outcome {
            assert_eq!(placed.is_ok(), expected, "{context}");
            refused += usize::from(!expected);
            evicted += placed.map_or(0, |placed| placed.evicted.len() + placed.own_evicted.len());
        }
        model.assert_matches(&map, &context);
    }
    (refused, evicted)
}

#[test]
fn the_registry_keeps_what_the_model_keeps() {
    let arts: Vec<_> = (0..12).map(|at| rainbow(1 + at * at / 2, at as u8)).collect();
    let (refused, evicted): (Vec<_>, Vec<_>) = (0..150).map(|seed| play(seed, &arts)).unzip();
    assert!(refused.iter().sum::<usize>() > 1000 && evicted.iter().sum::<usize>() > 5000);
}

//! The round's tiles: the practice map, or a sketch.
//!
//! A sketch is a server's map rebuilt from its graffiti file, so only the painted tiles are known.

use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use aphelion_graffiti::server::map::{Anchor, MapKey};
use aphelion_graffiti::server::protocol::{Ground, MapFacts, Pane, Surface, Tile, TurfFacts};
use aphelion_graffiti::store::layout;

use crate::input::{FileKind, InputFile};
use crate::station::net::wire::TileKind;

pub const PRACTICE: &str = "practice_station";
const PRACTICE_AREA: &str = "/area/station/commons/practice";
/// North at the top. Saved paint is anchored to these tiles, so none may move.
const ROWS: [&str; 10] = [
    "~~~~~~~~~~~~~~~",
    "######===######",
    "#p...........p#",
    "#.............#",
    "#.............#",
    "#####.....##=##",
    "#c,,#.........#",
    "#,,,,.........#",
    "#cc,#.......tt#",
    "######===######",
];
const POSTER: Tile = Tile { x: 11, y: 5, z: 1 };
const SPAWN: Tile = Tile { x: 8, y: 7, z: 1 };

/// The largest size of a sketch, which is far past any real map's.
const MAX_SIDE: i32 = 1024;
const MAX_LEVELS: i32 = 64;
/// How many tiles away a search for a path, or for room to stand, gives up.
const SEARCH_RADIUS: i32 = 24;

/// What the game would call a tile's turf, or the window on it.
pub fn turf_name(kind: TileKind) -> &'static str {
    match kind {
        TileKind::Wall => "wall",
        TileKind::Window => "window",
        TileKind::Floor | TileKind::Plant | TileKind::Table => "floor",
        TileKind::Plating | TileKind::Crate => "plating",
        TileKind::Space => "space",
        TileKind::Uncharted => "uncharted deck",
    }
}

pub struct Floorplan {
    pub map: MapFacts,
    /// Each known tile's kind and area.
    tiles: HashMap<Tile, (TileKind, Arc<str>)>,
    spawn: Tile,
    pub poster: Option<Tile>,
}

pub fn beside(tile: Tile, dx: i32, dy: i32) -> Tile {
    Tile { x: tile.x.saturating_add(dx), y: tile.y.saturating_add(dy), ..tile }
}

fn is_within(reach: i32, a: Tile, b: Tile) -> bool {
    a.z == b.z && a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) <= reach.unsigned_abs()
}

pub fn are_adjacent(a: Tile, b: Tile) -> bool {
    is_within(1, a, b)
}

impl Floorplan {
    pub fn load(data: &Path, key: &MapKey) -> Self {
        if key.as_str() == PRACTICE { Self::practice() } else { Self::sketch(data, key) }
    }

    pub fn practice() -> Self {
        let mut tiles = HashMap::new();
        for (row, y) in ROWS.iter().rev().zip(1..) {
            for (symbol, x) in row.chars().zip(1..) {
                let kind = match symbol {
                    '#' => TileKind::Wall,
                    '=' => TileKind::Window,
                    '.' => TileKind::Floor,
                    ',' => TileKind::Plating,
                    'c' => TileKind::Crate,
                    'p' => TileKind::Plant,
                    't' => TileKind::Table,
                    _ => TileKind::Space,
                };
                tiles.insert(Tile { x, y, z: 1 }, (kind, PRACTICE_AREA.into()));
            }
        }
        let map = MapFacts { name: PRACTICE.into(), custom: false, levels: vec![1] };
        Self { map, tiles, spawn: SPAWN, poster: Some(POSTER) }
    }

    /// Makes each painted tile what its newest anchor says it is. A file that cannot be read gives
    /// no tiles, and the server reports the fault.
    fn sketch(data: &Path, key: &MapKey) -> Self {
        let file = InputFile::read_as(&layout::map(data, key), FileKind::Map).map();
        let levels = (1..=MAX_LEVELS).collect();
        let map = MapFacts { name: key.as_str().into(), custom: false, levels };
        let mut plan = Self { map, tiles: HashMap::new(), spawn: SPAWN, poster: None };
        for placement in file.map(|(_, file)| file.placements).unwrap_or_default() {
            let Some(Anchor::Station(anchor)) = placement.anchor else { continue };
            let Some(tile) = anchor.whole().filter(|&tile| plan.kind(tile).is_some()) else {
                continue;
            };
            let kind = match anchor.surface {
                Surface::Wall => TileKind::Wall,
                Surface::Window => TileKind::Window,
                Surface::Floor => TileKind::Floor,
            };
            plan.tiles.insert(tile, (kind, anchor.area));
            plan.spawn = tile;
        }
        plan.spawn = plan.room_near(plan.spawn, |_| true);
        plan
    }

    pub fn is_sketch(&self) -> bool {
        self.map.name != PRACTICE
    }

    /// The tiles whose kind is known.
    pub fn charted(&self) -> impl Iterator<Item = (Tile, TileKind)> {
        self.tiles.iter().map(|(&tile, &(kind, _))| (tile, kind))
    }

    /// `None` off the map.
    pub fn kind(&self, tile: Tile) -> Option<TileKind> {
        let is_inside = [tile.x, tile.y].iter().all(|at| (1..=MAX_SIDE).contains(at))
            && self.map.levels.contains(&tile.z);
        let uncharted = (self.is_sketch() && is_inside).then_some(TileKind::Uncharted);
        self.tiles.get(&tile).map(|&(kind, _)| kind).or(uncharted)
    }

    pub fn is_walkable(&self, tile: Tile) -> bool {
        matches!(self.kind(tile), Some(TileKind::Floor | TileKind::Plating | TileKind::Uncharted))
    }

    /// Tiles off the map are left out.
    pub fn facts(&self, tiles: impl IntoIterator<Item = Tile>) -> Vec<TurfFacts> {
        let describe = |tile| {
            let kind = self.kind(tile)?;
            let area = self.tiles.get(&tile).map_or(PRACTICE_AREA.into(), |(_, area)| area.clone());
            let ground = match kind {
                TileKind::Wall => Ground::Wall,
                TileKind::Space => Ground::Groundless,
                TileKind::Uncharted => Ground::Other,
                _ => Ground::Floor,
            };
            let pane = (kind == TileKind::Window).then_some(Pane::Fastened);
            Some(TurfFacts { tile, area, station_area: kind != TileKind::Space, ground, pane })
        };
        tiles.into_iter().filter_map(describe).collect()
    }

    /// Where a new mob starts. It is never just above or below a `taken` tile, because a name tag
    /// or tall hair would then cover one of the two players.
    pub fn spawn_tile(&self, taken: &[Tile]) -> Tile {
        let overlap = |one: Tile, other: Tile| one.x == other.x && are_adjacent(one, other);
        self.room_near(self.spawn, |tile| !taken.iter().any(|&other| overlap(other, tile)))
    }

    /// The nearest walkable tile that `is_free` accepts. A tie goes to the southernmost.
    pub fn room_near(&self, tile: Tile, is_free: impl Fn(Tile) -> bool) -> Tile {
        let span = || -SEARCH_RADIUS..=SEARCH_RADIUS;
        let nearby = span().flat_map(|dy| span().map(move |dx| beside(tile, dx, dy)));
        let rooms = nearby.filter(|&room| self.is_walkable(room) && is_free(room));
        rooms.min_by_key(|room| (room.x - tile.x).pow(2) + (room.y - tile.y).pow(2)).unwrap_or(tile)
    }

    /// The shortest walk to a tile that `is_goal` accepts, last step first.
    pub fn path(&self, from: Tile, is_goal: impl Fn(Tile) -> bool) -> Option<Vec<Tile>> {
        let mut came_from = HashMap::from([(from, from)]);
        let mut queue = VecDeque::from([from]);
        while let Some(tile) = queue.pop_front() {
            if is_goal(tile) {
                let back = std::iter::successors(Some(tile), |step| Some(came_from[step]));
                return Some(back.take_while(|&step| step != from).collect());
            }
            for next in [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dx, dy)| beside(tile, dx, dy)) {
                if self.is_walkable(next)
                    && is_within(SEARCH_RADIUS, from, next)
                    && !came_from.contains_key(&next)
                {
                    came_from.insert(next, tile);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

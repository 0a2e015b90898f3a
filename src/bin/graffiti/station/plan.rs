//! The tiles: the practice station's own, or a sketch of a server's map.

use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use aphelion_graffiti::server::map::{Anchor, MapKey};
use aphelion_graffiti::server::protocol::{Ground, MapFacts, Pane, Surface, Tile, TurfFacts};
use aphelion_graffiti::store::layout;
use serde::Serialize;

use crate::input::{self, Source};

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

/// The most that a sketch spans, far past any real map.
const MAX_SIDE: i32 = 1024;
const MAX_LEVELS: i32 = 64;
/// How far a player looks for a way to where they clicked.
const SIGHT: i32 = 24;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Wall,
    Window,
    Floor,
    Plating,
    Crate,
    Plant,
    Table,
    Space,
    /// A tile that a sketch knows nothing of. It can be walked on, and takes no paint.
    Uncharted,
}

impl Kind {
    /// What the game would call its turf, or the window on it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Window => "window",
            Self::Floor | Self::Plant | Self::Table => "floor",
            Self::Plating | Self::Crate => "plating",
            Self::Space => "space",
            Self::Uncharted => "uncharted deck",
        }
    }
}

pub struct Plan {
    pub map: MapFacts,
    tiles: HashMap<Tile, (Kind, Arc<str>)>,
    pub spawn: Tile,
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

impl Plan {
    pub fn load(data: &Path, key: &MapKey) -> Self {
        if key.as_str() == PRACTICE { Self::practice() } else { Self::sketch(data, key) }
    }

    pub fn practice() -> Self {
        let mut tiles = HashMap::new();
        for (row, y) in ROWS.iter().rev().zip(1..) {
            for (symbol, x) in row.chars().zip(1..) {
                let kind = match symbol {
                    '#' => Kind::Wall,
                    '=' => Kind::Window,
                    '.' => Kind::Floor,
                    ',' => Kind::Plating,
                    'c' => Kind::Crate,
                    'p' => Kind::Plant,
                    't' => Kind::Table,
                    _ => Kind::Space,
                };
                tiles.insert(Tile { x, y, z: 1 }, (kind, PRACTICE_AREA.into()));
            }
        }
        let map = MapFacts { name: PRACTICE.into(), custom: false, levels: vec![1] };
        Self { map, tiles, spawn: SPAWN, poster: Some(POSTER) }
    }

    /// Each painted tile as its newest anchor has it. A file that cannot be read gives none, and
    /// the server reports it.
    fn sketch(data: &Path, key: &MapKey) -> Self {
        let file = Source::read_as(&layout::map(data, key), input::Kind::Map).map();
        let map = MapFacts {
            name: key.as_str().into(),
            custom: false,
            levels: (1..=MAX_LEVELS).collect(),
        };
        let mut plan = Self { map, tiles: HashMap::new(), spawn: SPAWN, poster: None };
        for placement in file.map(|(_, file)| file.placements).unwrap_or_default() {
            let Some(Anchor::Station(anchor)) = placement.anchor else { continue };
            let Some(tile) = anchor.whole().filter(|&tile| plan.kind(tile).is_some()) else {
                continue;
            };
            let kind = match anchor.surface {
                Surface::Wall => Kind::Wall,
                Surface::Window => Kind::Window,
                Surface::Floor => Kind::Floor,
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

    pub fn charted(&self) -> impl Iterator<Item = (Tile, Kind)> {
        self.tiles.iter().map(|(&tile, &(kind, _))| (tile, kind))
    }

    /// `None` off the map.
    pub fn kind(&self, tile: Tile) -> Option<Kind> {
        let is_inside = [tile.x, tile.y].iter().all(|at| (1..=MAX_SIDE).contains(at))
            && self.map.levels.contains(&tile.z);
        let uncharted = (self.is_sketch() && is_inside).then_some(Kind::Uncharted);
        self.tiles.get(&tile).map(|&(kind, _)| kind).or(uncharted)
    }

    pub fn is_walkable(&self, tile: Tile) -> bool {
        matches!(self.kind(tile), Some(Kind::Floor | Kind::Plating | Kind::Uncharted))
    }

    /// Tiles off the map are left out.
    pub fn facts(&self, tiles: impl IntoIterator<Item = Tile>) -> Vec<TurfFacts> {
        let describe = |tile| {
            let kind = self.kind(tile)?;
            let area = self.tiles.get(&tile).map_or(PRACTICE_AREA.into(), |(_, area)| area.clone());
            let ground = match kind {
                Kind::Wall => Ground::Wall,
                Kind::Space => Ground::Groundless,
                Kind::Uncharted => Ground::Other,
                _ => Ground::Floor,
            };
            let pane = (kind == Kind::Window).then_some(Pane::Fastened);
            Some(TurfFacts { tile, area, station_area: kind != Kind::Space, ground, pane })
        };
        tiles.into_iter().filter_map(describe).collect()
    }

    /// The nearest tile to stand on that `is_free`, south for choice.
    pub fn room_near(&self, tile: Tile, is_free: impl Fn(Tile) -> bool) -> Tile {
        let span = || -SIGHT..=SIGHT;
        let offsets = span().flat_map(|dy| span().map(move |dx| (dx, dy)));
        offsets
            .filter(|&(dx, dy)| {
                self.is_walkable(beside(tile, dx, dy)) && is_free(beside(tile, dx, dy))
            })
            .min_by_key(|(dx, dy)| dx * dx + dy * dy)
            .map_or(tile, |(dx, dy)| beside(tile, dx, dy))
    }

    /// The shortest walk to a tile that `is_goal`, last step first.
    pub fn path(&self, from: Tile, is_goal: impl Fn(Tile) -> bool) -> Option<Vec<Tile>> {
        let (mut came_from, mut queue) = (HashMap::from([(from, from)]), VecDeque::from([from]));
        while let Some(tile) = queue.pop_front() {
            if is_goal(tile) {
                let back = std::iter::successors(Some(tile), |step| Some(came_from[step]));
                return Some(back.take_while(|&step| step != from).collect());
            }
            for next in [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dx, dy)| beside(tile, dx, dy)) {
                if self.is_walkable(next)
                    && is_within(SIGHT, from, next)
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

//! Arts, map files and registries to test with.

use std::sync::Arc;
use std::time::Duration;

use aphelion_graffiti::calls::HashedArt;
use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::server::map::{
    Caps, Half, MapFile, NewPlacement, PaintRefusal, Placed, Placement, Registry, Turf, Visibility,
    World,
};
use aphelion_graffiti::server::protocol::{Ckey, Ground, Spot, Surface, Tile};
use aphelion_graffiti::server::{FileFormat, Now};
use aphelion_graffiti::{Piece, Raster, Width};
use serde_json::{Value, json};

pub const LIBRARY: &str = include_str!("../data/library.json");
pub const AREA: &str = "/area/station/bar";
pub const EPOCH: u64 = 1_800_000_000;

pub fn ckey(text: &str) -> Ckey {
    Ckey::new(text).unwrap()
}

/// This many seconds into the round.
pub fn at(seconds: u64) -> Now {
    Now { game: Duration::from_secs(seconds), unix: EPOCH + seconds }
}

/// The art of these (pixel, colour, glows).
pub fn art_of(paint: impl IntoIterator<Item = (usize, [u8; 4], bool)>) -> HashedArt {
    let (mut pixels, mut glow) = (vec![Pixel::CLEAR; 1024], vec![false; 1024]);
    for (at, rgba, lit) in paint {
        (pixels[at], glow[at]) = (Pixel::from_rgba(rgba), lit);
    }
    Raster::new(Width::OneTile, pixels, glow).to_art().into()
}

/// One dot, whose colour spells `number`. All are the same size.
pub fn dot(number: usize) -> HashedArt {
    art_of([(0, [number as u8, (number >> 8) as u8, 7, 255], false)])
}

/// An art of `colors` colours: the more, the larger.
pub fn rainbow(colors: usize, tint: u8) -> HashedArt {
    art_of((0..colors).map(|at| (at, [at as u8, (at >> 8) as u8, tint, 255], at % 3 == 0)))
}

pub fn piece(name: &str) -> Piece {
    Piece::import(include_str!("../data/pinned-piece.json")).unwrap().renamed(name, "")
}

pub fn tile(x: i32) -> Tile {
    Tile { x, y: 1, z: 5 }
}

pub fn spot(x: i32) -> Spot {
    Spot { tile: tile(x), surface: Surface::Wall }
}

pub fn turf(ground: Ground) -> Turf {
    Turf { area: AREA.into(), station_area: true, ground, pane: None }
}

/// A station on levels 5 and 7, with walls from x 1 to 500.
pub fn world(custom: bool) -> World {
    let mut world = World::new(vec![7, 5], custom);
    (1..=500).for_each(|x| world.set_turf(tile(x), turf(Ground::Wall)));
    world
}

/// A map file's entry, and its art.
#[derive(Clone)]
pub struct Stored(pub Value, pub HashedArt);

/// A placement on the wall at `x`, whose pid is `<owner>-<x>`.
pub fn stored(owner: &str, x: i32, art: HashedArt) -> Stored {
    let anchor =
        json!({"kind": "station", "x": x, "y": 1, "z": 1, "area": AREA, "surface": "wall"});
    let entry = json!({
        "anchor": anchor, "art": art.hash, "ckey": owner, "who": "Someone", "at": "1700000000",
        "pid": format!("{owner}-{x}"), "half": 0, "miss": 0,
    });
    Stored(entry, art)
}

impl Stored {
    /// With the field at this path, such as `anchor/x`, set. Null removes it.
    pub fn with(mut self, path: &str, value: impl Into<Value>) -> Self {
        let (parent, key) = match path.split_once('/') {
            Some((parent, key)) => (&mut self.0[parent], key),
            None => (&mut self.0, path),
        };
        match value.into() {
            Value::Null => _ = parent.as_object_mut().unwrap().remove(key),
            value => parent[key] = value,
        }
        self
    }
}

pub fn map_json(placements: &[Stored]) -> Value {
    let mut file = json!({"version": 2, "art": {}, "seen": {}});
    for Stored(_, art) in placements {
        file["art"][art.hash.to_string()] = json!(art.art);
    }
    file["placements"] = placements.iter().map(|stored| stored.0.clone()).collect();
    file
}

/// Parses a file as the DM version's guard does: strict JSON, an object, at most seven deep.
pub fn readable(text: &str) -> Value {
    fn depth(value: &Value) -> usize {
        match value {
            Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    let value: Value = serde_json::from_str(text).unwrap();
    assert!(value.is_object() && depth(&value) <= 7, "{text}");
    value
}

/// A registry in a world, with a clock that each paint advances.
pub struct Map {
    pub registry: Registry,
    pub world: World,
    pub seconds: u64,
}

impl Map {
    pub fn load(file: &Value, caps: Caps, world: World) -> Self {
        let (mut registry, _) = Registry::new(MapFile::parse(&file.to_string()).unwrap(), caps);
        registry.show_all(&world, &[], at(0));
        Self { registry, world, seconds: 0 }
    }

    pub fn of(placements: &[Stored]) -> Self {
        Self::capped(placements, Caps::default())
    }

    pub fn capped(placements: &[Stored], caps: Caps) -> Self {
        Self::load(&map_json(placements), caps, world(false))
    }

    pub fn connect(&mut self, owner: &str) {
        self.registry.connect(&ckey(owner), &self.world, at(self.seconds));
    }

    pub fn paint(&mut self, owner: &str, x: i32, art: HashedArt) -> Result<Placed, PaintRefusal> {
        self.paint_half(owner, x, art, &format!("{owner}-{x}"), Half::Whole)
    }

    pub fn paint_half(
        &mut self,
        owner: &str,
        x: i32,
        art: HashedArt,
        pid: &str,
        half: Half,
    ) -> Result<Placed, PaintRefusal> {
        self.seconds += 1;
        let paint = NewPlacement {
            tile: tile(x),
            art,
            ckey: ckey(owner),
            who: "Someone",
            pid: pid.into(),
            half,
        };
        self.registry.add(paint, &self.world, at(self.seconds))
    }

    pub fn pids(&self) -> Vec<&str> {
        self.registry.entries().map(|(_, entry)| &*entry.placement.pid).collect()
    }

    pub fn stacked(&self, x: i32) -> Vec<&str> {
        let ids = self.registry.stacked_on(spot(x)).iter();
        ids.map(|&id| &*self.registry.get(id).unwrap().placement.pid).collect()
    }

    /// Each placement's (shows, misses).
    pub fn standing(&self) -> Vec<(bool, u16)> {
        let entries = self.registry.entries().map(|(_, entry)| entry);
        entries
            .map(|entry| (matches!(entry.state, Visibility::Shown(_)), entry.placement.miss))
            .collect()
    }

    pub fn saved(&mut self) -> Value {
        readable(&self.registry.save_now().unwrap().to_text())
    }
}

pub fn pids(placements: &[Arc<Placement>]) -> Vec<&str> {
    placements.iter().map(|placement| &*placement.pid).collect()
}

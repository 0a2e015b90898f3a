//! What the game has said about this round's map, and which anchors that resolves.

use std::sync::Arc;

use foldhash::HashMap;

use super::anchor::{Anchor, StationAnchor};
use crate::server::protocol::{Ground, Pane, Spot, Surface, Tile};

/// What came of looking for an anchor's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// It is here.
    Found(Spot),
    /// It would be here, but no game has said so. Misses stay as they are.
    Assumed(Spot),
    /// Nothing can say this round. That is not a miss.
    Waiting,
    /// It is not on the map.
    Missing,
}

impl Resolution {
    /// The place, if there is one.
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Found(spot) | Self::Assumed(spot) => Some(spot),
            Self::Waiting | Self::Missing => None,
        }
    }
}

/// Something that finds anchors' places.
pub trait Resolve {
    /// Where `anchor` is.
    fn resolve(&self, anchor: &Anchor) -> Resolution;
}

/// Takes every station anchor at its word, for tools that have no game to ask.
pub struct Offline;

impl Resolve for Offline {
    fn resolve(&self, anchor: &Anchor) -> Resolution {
        let Anchor::Station(anchor) = anchor else { return Resolution::Waiting };
        let assume = |tile| Resolution::Assumed(Spot { tile, surface: anchor.surface });
        anchor.whole().map_or(Resolution::Waiting, assume)
    }
}

/// What the game knows about a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turf {
    /// Its area's type path.
    pub area: Arc<str>,
    /// Whether that is a station area, and neither a shuttle's nor the holodeck's.
    pub station_area: bool,
    /// What it is made of.
    pub ground: Ground,
    /// The full-tile window on it.
    pub pane: Option<Pane>,
}

impl Turf {
    /// What it offers to paint on.
    pub fn surface(&self) -> Option<Surface> {
        match (self.ground, self.pane) {
            (Ground::Wall, _) => Some(Surface::Wall),
            (Ground::Groundless, _) | (_, Some(Pane::Loose)) | (Ground::Other, None) => None,
            (_, Some(Pane::Fastened)) => Some(Surface::Window),
            (Ground::Floor, None) => Some(Surface::Floor),
        }
    }
}

/// This round's map. A tile that it has not been told of does not exist.
pub struct World {
    levels: Vec<i32>,
    custom: bool,
    is_sketch: bool,
    turfs: HashMap<Tile, Turf>,
    /// Each loaded template's width and height, by its low corner.
    templates: HashMap<Tile, (i32, i32)>,
}

impl World {
    /// A map whose station is on these real z levels. A `custom` one, which an admin loaded,
    /// keeps no paint past the round.
    pub fn new(mut levels: Vec<i32>, custom: bool) -> Self {
        levels.sort_unstable();
        Self {
            levels,
            custom,
            is_sketch: false,
            turfs: HashMap::default(),
            templates: HashMap::default(),
        }
    }

    /// Takes the tiles for a stand-in's guess at the map. Paint then shows on any that is
    /// described, and no load counts a miss or clears one.
    pub fn treat_as_sketch(&mut self) {
        self.is_sketch = true;
    }

    /// Records what a tile is now.
    pub fn set_turf(&mut self, tile: Tile, turf: Turf) {
        self.turfs.insert(tile, turf);
    }

    /// Records a template loaded this round, in place of any at the same corner. Other levels take
    /// no paint anyway, and their many ruins would slow the check of every tile.
    pub fn add_template(&mut self, low_corner: Tile, width: i32, height: i32) {
        if self.levels.contains(&low_corner.z) {
            self.templates.insert(low_corner, (width, height));
        }
    }

    /// How many templates are recorded.
    pub fn template_count(&self) -> usize {
        self.templates.len()
    }

    /// What a tile is.
    pub fn turf(&self, tile: Tile) -> Option<&Turf> {
        self.turfs.get(&tile)
    }

    /// The real z of the station's level at this place, from 1.
    pub fn level(&self, place: i32) -> Option<i32> {
        self.levels.get(usize::try_from(place).ok()?.checked_sub(1)?).copied()
    }

    /// The tile that an anchor's coordinates name, which the game must describe for it to resolve.
    pub fn tile_of(&self, anchor: &StationAnchor) -> Option<Tile> {
        anchor.whole().and_then(|tile| Some(Tile { z: self.level(tile.z)?, ..tile }))
    }

    /// Where new paint on `tile` goes, if it takes any.
    pub fn paintable(&self, tile: Tile) -> Option<Spot> {
        let turf = self.turf(tile).filter(|turf| self.is_static_station(tile, turf))?;
        Some(Spot { tile, surface: turf.surface()? })
    }

    /// Whether `tile` is the station as its map built it.
    pub fn is_static(&self, tile: Tile) -> bool {
        self.turf(tile).is_some_and(|turf| self.is_static_station(tile, turf))
    }

    /// The anchor of new paint on `tile`. A custom map's has none.
    pub fn anchor_for(&self, tile: Tile) -> Option<Anchor> {
        let surface = self.paintable(tile).filter(|_| !self.custom)?.surface;
        let place = self.levels.iter().position(|&level| level == tile.z)? + 1;
        let (x, y, area) = (tile.x as f32, tile.y as f32, self.turf(tile)?.area.clone());
        Some(Anchor::Station(StationAnchor { x, y, z: place as f32, area, surface }))
    }

    fn is_static_station(&self, tile: Tile, turf: &Turf) -> bool {
        let spans = |low: i32, length, at| (low..low.saturating_add(length)).contains(&at);
        let covers = |(corner, &(width, height)): (&Tile, _)| {
            corner.z == tile.z && spans(corner.x, width, tile.x) && spans(corner.y, height, tile.y)
        };
        turf.station_area && self.levels.contains(&tile.z) && !self.templates.iter().any(covers)
    }
}

impl Resolve for World {
    fn resolve(&self, anchor: &Anchor) -> Resolution {
        let Anchor::Station(anchor) = anchor else { return Resolution::Waiting };
        let described = self.tile_of(anchor).and_then(|tile| Some((tile, self.turf(tile)?)));
        let matches = |tile, turf: &Turf| {
            turf.area == anchor.area
                && self.is_static_station(tile, turf)
                && turf.surface() == Some(anchor.surface)
        };
        let spot = |tile| Spot { tile, surface: anchor.surface };
        match described {
            Some((tile, _)) if self.is_sketch => Resolution::Assumed(spot(tile)),
            None if self.is_sketch => Resolution::Waiting,
            Some((tile, turf)) if matches(tile, turf) => Resolution::Found(spot(tile)),
            _ => Resolution::Missing,
        }
    }
}

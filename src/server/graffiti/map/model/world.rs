//! This round's tiles, as the host describes them, and how anchors are matched to them.

use std::sync::Arc;

use foldhash::HashMap;

use super::anchor::{Anchor, StationAnchor};
use crate::server::protocol::{Ground, Pane, Spot, Surface, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// The tile matches the anchor.
    Found(Spot),
    /// The anchor names this spot, but no game can confirm it. The count of misses does not change.
    Assumed(Spot),
    /// The anchor cannot be checked this round, which does not count as a miss.
    Waiting,
    /// No tile matches the anchor. This counts as a miss.
    Missing,
}

impl Resolution {
    /// The spot to show the placement on.
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Found(spot) | Self::Assumed(spot) => Some(spot),
            Self::Waiting | Self::Missing => None,
        }
    }
}

/// A way of matching anchors to spots.
pub trait Resolve {
    fn resolve(&self, anchor: &Anchor) -> Resolution;
}

/// Trusts every station anchor, for commands that have no game to ask.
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
    /// The area's type path.
    pub area: Arc<str>,
    /// Whether the area is part of the station, and neither a shuttle nor the holodeck.
    pub station_area: bool,
    pub ground: Ground,
    /// The full-tile window on the tile.
    pub pane: Option<Pane>,
}

impl Turf {
    /// The surface that new paint goes on.
    pub fn surface(&self) -> Option<Surface> {
        match (self.ground, self.pane) {
            (Ground::Wall, _) => Some(Surface::Wall),
            (Ground::Groundless, _) | (_, Some(Pane::Loose)) | (Ground::Other, None) => None,
            (_, Some(Pane::Fastened)) => Some(Surface::Window),
            (Ground::Floor, None) => Some(Surface::Floor),
        }
    }
}

/// This round's map. A tile that the host has not described does not exist.
#[derive(Default)]
pub struct World {
    /// The station's real z levels, lowest first.
    levels: Vec<i32>,
    custom: bool,
    /// Whether the tiles are only a guess at the real map, such as the practice station makes. Paint
    /// then shows on any described tile, and the load leaves every count of misses alone.
    pub(in crate::server) is_sketch: bool,
    turfs: HashMap<Tile, Turf>,
    /// Each loaded template's width and height, by its low corner.
    templates: HashMap<Tile, (i32, i32)>,
}

impl World {
    /// A map whose station is on these real z levels. A `custom` map, which an admin loaded, keeps
    /// no paint past the round.
    pub fn new(mut levels: Vec<i32>, custom: bool) -> Self {
        levels.sort_unstable();
        Self { levels, custom, ..Self::default() }
    }

    pub fn set_turf(&mut self, tile: Tile, turf: Turf) {
        self.turfs.insert(tile, turf);
    }

    /// Records a map template loaded this round, replacing any at the same corner. Templates off
    /// the station are ignored: those levels take no paint, and their many ruins would slow every
    /// check.
    pub fn add_template(&mut self, low_corner: Tile, width: i32, height: i32) {
        if self.levels.contains(&low_corner.z) {
            self.templates.insert(low_corner, (width, height));
        }
    }

    pub fn template_count(&self) -> usize {
        self.templates.len()
    }

    pub fn turf(&self, tile: Tile) -> Option<&Turf> {
        self.turfs.get(&tile)
    }

    /// The real z of the station's level `number`, counting from 1.
    pub fn level(&self, number: i32) -> Option<i32> {
        self.levels.get(usize::try_from(number).ok()?.checked_sub(1)?).copied()
    }

    /// The tile at an anchor's coordinates. The host must describe it before the anchor can
    /// resolve.
    pub fn tile_of(&self, anchor: &StationAnchor) -> Option<Tile> {
        anchor.whole().and_then(|tile| Some(Tile { z: self.level(tile.z)?, ..tile }))
    }

    /// Where new paint on `tile` goes, if it takes any.
    pub fn paintable(&self, tile: Tile) -> Option<Spot> {
        let turf = self.turf(tile).filter(|turf| self.is_static_station(tile, turf))?;
        Some(Spot { tile, surface: turf.surface()? })
    }

    /// Whether `tile` is part of the station, and no template has been loaded over it.
    pub fn is_static(&self, tile: Tile) -> bool {
        self.turf(tile).is_some_and(|turf| self.is_static_station(tile, turf))
    }

    /// The anchor for new paint on `tile`. Paint on a custom map gets none.
    pub fn anchor_for(&self, tile: Tile) -> Option<Anchor> {
        let surface = self.paintable(tile).filter(|_| !self.custom)?.surface;
        let level = self.levels.iter().position(|&z| z == tile.z)? + 1;
        let [x, y, z] = [tile.x as f32, tile.y as f32, level as f32];
        Some(Anchor::Station(StationAnchor {
            x,
            y,
            z,
            area: self.turf(tile)?.area.clone(),
            surface,
        }))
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

//! Places on the map, and what they are made of.

use serde::{Deserialize, Serialize};

/// A turf this round, on its real z level. Coordinates start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tile {
    /// Eastward.
    pub x: i32,
    /// Northward.
    pub y: i32,
    pub z: i32,
}

/// The part of a tile that paint is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    Wall,
    Floor,
    /// The glass of a full-tile window.
    Window,
}

impl Surface {
    /// The surface's name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Window => "window",
        }
    }
}

/// One surface of one tile: what a decal covers. A floor keeps its decal under a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    pub tile: Tile,
    pub surface: Surface,
}

/// What a turf is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ground {
    Wall,
    Floor,
    /// Space, open space or a chasm.
    Groundless,
    /// Anything else that can be stood on.
    Other,
}

/// The state of a full-tile window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pane {
    Fastened,
    /// Unfastened. A loose pane covers the floor, and takes no paint itself.
    Loose,
}

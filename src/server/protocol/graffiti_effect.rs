//! What the server asks the host to do about graffiti.

use serde::Serialize;

use super::{Appearance, Ckey, Composite, Handle, ObjectId, Spot, Tile};
use crate::art::{ArtHash, GlowKind};

/// Something in the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
#[allow(missing_docs, reason = "each holds what it is named for")]
pub enum Place {
    Tile {
        tile: Tile,
    },
    /// The graffiti on one surface of a tile.
    Decal {
        spot: Spot,
    },
    Poster {
        poster: ObjectId,
    },
    Can {
        can: ObjectId,
    },
}

/// The icon of some paint.
#[derive(Clone, Debug, Serialize)]
pub struct Icon {
    /// Its DMI file. A live one lasts only until 128 more are made, so copy it at once.
    pub file: String,
    /// Its icon state. The mask of mixed glow is that with `_g`.
    pub state: ArtHash,
    /// 0 if none of it glows, 1 if all does, 2 if some does.
    pub glow: GlowKind,
    /// Paint that is in no sheet. Whoever runs the server writes it, and fills in `file`; for a
    /// sheet, they put the data folder in front of it.
    #[serde(skip)]
    pub live: Option<Composite>,
}

impl From<Composite> for Icon {
    fn from(composite: Composite) -> Self {
        let Appearance { key, glow } = composite.appearance;
        Self { file: String::new(), state: key, glow, live: Some(composite) }
    }
}

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    /// A can being shaken.
    Shake,
    /// A can spraying.
    Spray,
}

/// Something for the game to do, in order.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum GraffitiEffect {
    /// Answer with [`Described`](super::GraffitiEvent::Described).
    Describe { tiles: Vec<Tile> },
    /// Set a decal's or poster's graffiti, or with null remove it. That is not a cleaning.
    Show { place: Place, icon: Option<Icon> },
    /// Add these to the examine under way.
    Examine { lines: Vec<String> },
    /// Show a player a balloon.
    Balloon { ckey: Ckey, place: Place, text: String },
    /// Play a sound at `tile`, or at the player if that is null.
    Sound { ckey: Ckey, tile: Option<Tile>, sound: Sound, volume: u8 },

    /// The click under way is not graffiti: let the can handle it as ever.
    OrdinarySpray,
    /// Give the player the game's own message for an empty can.
    CanEmpty { ckey: Ckey, can: ObjectId },
    /// Clicks with a can need sending only while it is armed.
    Armed { can: ObjectId, armed: bool },
    /// Take charges from a can, down to none. `ckey` is the painter, as a cyborg pays from its cell.
    Charge { ckey: Ckey, can: ObjectId, cost: f32 },
    /// Give `places` the player's hidden print and, once each, the art element; then the achievement.
    Credit { ckey: Ckey, places: Vec<Place> },
    /// Start a timed action under the key "graffiti". The game applies the player's slowdown.
    StartAction { ckey: Ckey, handle: Handle, can: ObjectId, tile: Tile, deciseconds: f32 },

    /// Open an editor in place of the can's window. An `Update` with static data follows.
    OpenEditor { ckey: Ckey, handle: Handle, can: ObjectId, tile: Option<Tile>, title: String },
    /// Open a can's window. That is not [`CanOpened`](super::GraffitiEvent::CanOpened).
    OpenCan { ckey: Ckey, can: ObjectId },

    /// Ask an admin Yes or No, and answer with [`Confirmed`](super::GraffitiEvent::Confirmed).
    Confirm { ckey: Ckey, handle: Handle, question: String },
    /// Move an admin to a tile.
    Jump { ckey: Ckey, tile: Tile },
}

//! What the server asks the host to do about graffiti.

use serde::Serialize;

use super::{Appearance, Ckey, Composite, Handle, ObjectId, Spot, Tile};
use crate::art::{ArtHash, GlowKind};

/// Something in the game that an effect applies to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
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
    /// The DMI file. A live icon's file lasts only until 128 more are made, so copy it at once.
    pub file: String,
    /// The icon state. If only some of the paint glows, the glow mask is the state `<state>_g`.
    pub state: ArtHash,
    /// 0 if none of the paint glows, 1 if all of it does, 2 if some does.
    pub glow: GlowKind,
    /// The pixels of a live icon, which is one that no sheet holds. The runtime writes them to a
    /// file and fills in `file`. For a sheet, the runtime puts the data folder in front of `file`.
    #[serde(skip)]
    pub live: Option<Composite>,
}

impl From<Composite> for Icon {
    fn from(composite: Composite) -> Self {
        let Appearance { key, glow } = composite.appearance;
        Self { file: String::new(), state: key, glow, live: Some(composite) }
    }
}

/// A sound that a can makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Shake,
    Spray,
}

/// Something for the host to do about graffiti.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum GraffitiEffect {
    /// Look at these tiles, and answer with [`Described`](super::GraffitiEvent::Described).
    Describe { tiles: Vec<Tile> },
    /// Set a decal's or poster's graffiti, or with null remove it. Do not report that as `Cleaned`.
    Show { place: Place, icon: Option<Icon> },
    /// Add these lines to the examine text that is being built.
    Examine { lines: Vec<String> },
    /// Show a player a balloon.
    Balloon { ckey: Ckey, place: Place, text: String },
    /// Play a sound at `tile`, or at the player if that is null.
    Sound { ckey: Ckey, tile: Option<Tile>, sound: Sound, volume: u8 },

    /// The click under way is not graffiti: let the can handle it as it normally would.
    OrdinarySpray,
    /// Give the player the game's own message for an empty can.
    CanEmpty { ckey: Ckey, can: ObjectId },
    /// A can was armed or disarmed. The host need send a can's clicks only while it is armed.
    Armed { can: ObjectId, armed: bool },
    /// Take charges from a can, down to none. `ckey` is the painter, as a cyborg pays from its cell.
    Charge { ckey: Ckey, can: ObjectId, cost: f32 },
    /// Give each place the player's hidden fingerprint, and the art element if it has none. Then
    /// give the player the achievement.
    Credit { ckey: Ckey, places: Vec<Place> },
    /// Start a timed action under the key "graffiti". The host applies the player's slowdown.
    StartAction { ckey: Ckey, handle: Handle, can: ObjectId, tile: Tile, deciseconds: f32 },

    /// Open an editor in place of the can's window. An `Update` with static data follows.
    OpenEditor { ckey: Ckey, handle: Handle, can: ObjectId, tile: Option<Tile>, title: String },
    /// Open a can's window. Do not report that as [`CanOpened`](super::GraffitiEvent::CanOpened).
    OpenCan { ckey: Ckey, can: ObjectId },

    /// Ask an admin Yes or No, and answer with [`Confirmed`](super::GraffitiEvent::Confirmed).
    Confirm { ckey: Ckey, handle: Handle, question: String },
    /// Move an admin to a tile.
    Jump { ckey: Ckey, tile: Tile },
}

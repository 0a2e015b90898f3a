//! What the server asks the game to do.
//!
//! On the wire an effect is an object whose `type` is the variant's name in snake case. Text for
//! chat, balloons and examining is safe as HTML.

use serde::Serialize;

use super::event::Window;
use crate::art::{ArtHash, GlowKind};
use crate::color::Color;
use crate::json;
use crate::server::anchor::{Spot, Tile};
use crate::server::host::BodyEffect;
use crate::server::stack::Picture;
use crate::server::{Ckey, Handle, Thing};
use crate::text::CleanText;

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
        poster: Thing,
    },
    Can {
        can: Thing,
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
    pub live: Option<Picture>,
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

/// What a player or an admin did, in parts, so that the game can name them and the place as its
/// other logs do.
#[derive(Clone, Debug, Serialize)]
pub struct Deed {
    /// Who did it.
    pub ckey: Ckey,
    /// A verb phrase such as "painted graffiti", with no subject, place or full stop. It is not HTML.
    pub did: String,
    /// Where, if it happened on a tile.
    pub tile: Option<Tile>,
    /// Whether it used an admin's right, and so belongs in the admin log.
    pub admin: bool,
}

impl From<Deed> for Effect {
    fn from(deed: Deed) -> Self {
        let place = deed.tile.map(|Tile { x, y, z }| format!(" at {x},{y},{z}"));
        let text = format!("{} {}{}.", deed.ckey, deed.did, place.unwrap_or_default());
        Self::Log { text, admins: deed.admin, deed: Some(deed) }
    }
}

/// Something for the game to do, in order.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Effect {
    /// Answer with [`Event::Described`](super::Event::Described).
    Describe { tiles: Vec<Tile> },
    /// Set a decal's or poster's graffiti, or with null remove it. That is not a cleaning.
    Show { place: Place, icon: Option<Icon> },
    /// Write to the game log, and tell the admins too if `admins`. The text is not HTML. A line
    /// that records what someone did has a `deed`, which says all that `text` does.
    Log { text: String, admins: bool, deed: Option<Deed> },
    /// Add these to the examine under way.
    Examine { lines: Vec<String> },
    /// Show a player a balloon.
    Balloon { ckey: Ckey, place: Place, text: String },
    /// Warn a player in chat.
    Chat { ckey: Ckey, text: String },
    /// Play a sound at `tile`, or at the player if that is null.
    Sound { ckey: Ckey, tile: Option<Tile>, sound: Sound, volume: u8 },

    /// The click under way is not graffiti: let the can handle it as ever.
    OrdinarySpray,
    /// Give the player the game's own message for an empty can.
    CanEmpty { ckey: Ckey, can: Thing },
    /// Clicks with a can need sending only while it is armed.
    Armed { can: Thing, armed: bool },
    /// Take charges from a can, down to none. `ckey` is the painter, as a cyborg pays from its cell.
    Charge { ckey: Ckey, can: Thing, cost: f32 },
    /// Give `places` the player's hidden print and, once each, the art element; then the achievement.
    Credit { ckey: Ckey, places: Vec<Place> },
    /// Start a timed action under the key "graffiti". The game applies the player's slowdown.
    StartAction { ckey: Ckey, handle: Handle, can: Thing, tile: Tile, deciseconds: f32 },
    /// Break that action off.
    StopAction { handle: Handle },

    /// Open an editor in place of the can's window. An `Update` with static data follows.
    OpenEditor { ckey: Ckey, handle: Handle, can: Thing, tile: Option<Tile>, title: String },
    /// Open a can's window. That is not [`Event::CanOpened`](super::Event::CanOpened).
    OpenCan { ckey: Ckey, can: Thing },
    /// Close a window.
    Close { ckey: Ckey, window: Window },
    /// A window's `data`, as JSON here and as an object on the wire. With `static_data`, it is a
    /// full update.
    Update {
        ckey: Ckey,
        window: Window,
        #[serde(skip)]
        data: String,
        #[serde(skip)]
        static_data: Option<String>,
    },
    /// Open the colour dialog, and answer with [`Event::ColorChosen`](super::Event::ColorChosen).
    AskColor { ckey: Ckey, handle: Handle, initial: Color },
    /// Save the account's swatches.
    StoreSwatches { ckey: Ckey, swatches: Vec<Color> },
    /// Ask for a file, and answer with [`Event::Uploaded`](super::Event::Uploaded).
    AskFile { ckey: Ckey },
    /// Give the player a file. `name` has only letters, digits, `-` and `.json`.
    Download { ckey: Ckey, name: String, text: String },

    /// Ask an admin Yes or No, and answer with [`Event::Confirmed`](super::Event::Confirmed).
    Confirm { ckey: Ckey, handle: Handle, question: String },
    /// Move an admin to a tile.
    Jump { ckey: Ckey, tile: Tile },

    /// One that only hair and markings have. On the wire it has its own `type`.
    #[serde(untagged)]
    Body(BodyEffect),
}

impl Effect {
    /// A line for the log that records nobody's deed.
    pub fn log(text: impl ToString, admins: bool) -> Self {
        Self::Log { text: text.to_string(), admins, deed: None }
    }

    /// A warning in chat, with `text` made safe as HTML.
    pub(in crate::server) fn chat(ckey: &Ckey, text: impl ToString) -> Self {
        let text = CleanText::new(&text.to_string(), usize::MAX).as_str().into();
        Self::Chat { ckey: ckey.clone(), text }
    }

    /// Appends its wire form.
    pub fn write_json(&self, out: &mut String) {
        out.push_str(&json::to_string(self));
        if let Self::Update { data, static_data, .. } = self {
            out.pop();
            let static_data = static_data.as_deref().unwrap_or("null");
            out.extend([r#","data":"#, data, r#","static_data":"#, static_data, "}"]);
        }
    }
}

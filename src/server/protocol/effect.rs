//! What the server asks the host to do.

use serde::Serialize;

use super::{BodyEffect, Ckey, GraffitiEffect, Handle, Tile, Window, WindowData};
use crate::color::Color;

/// Something for the host to do, in order. The effects that both halves of the server use are
/// listed here, and each half's own are in the last two variants.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Effect {
    /// Write to the game log, and tell the admins too if `admins`. The text is not HTML. A line
    /// that records what someone did has a `deed`, which holds the same facts as `text`.
    Log { text: String, admins: bool, deed: Option<Deed> },
    /// Warn a player in chat. The text is safe as HTML.
    Chat { ckey: Ckey, text: String },
    /// Break off a timed action: a paint job, or the salon's finishing touches.
    StopAction { handle: Handle },

    /// Send a window its `data`. With `static_data`, this is a full update.
    Update { ckey: Ckey, window: Window, data: WindowData, static_data: Option<WindowData> },
    /// Close a window.
    Close { ckey: Ckey, window: Window },
    /// Open the colour dialog, and answer with [`ColorChosen`](super::Event::ColorChosen).
    AskColor { ckey: Ckey, handle: Handle, initial: Color },
    /// Save the account's swatches.
    StoreSwatches { ckey: Ckey, swatches: Vec<Color> },
    /// Ask for a file, and answer with [`Uploaded`](super::Event::Uploaded).
    AskFile { ckey: Ckey },
    /// Give the player a file. `name` has only letters, digits, `-` and `.json`.
    Download { ckey: Ckey, name: String, text: String },

    #[serde(untagged)]
    Graffiti(GraffitiEffect),
    #[serde(untagged)]
    Body(BodyEffect),
}

impl Effect {
    /// A line for the log that records nobody's deed.
    pub fn log(text: impl ToString, admins: bool) -> Self {
        Self::Log { text: text.to_string(), admins, deed: None }
    }
}

impl From<GraffitiEffect> for Effect {
    fn from(effect: GraffitiEffect) -> Self {
        Self::Graffiti(effect)
    }
}

impl From<BodyEffect> for Effect {
    fn from(effect: BodyEffect) -> Self {
        Self::Body(effect)
    }
}

/// What a player or an admin did, in parts, so that the host can name the player and the place as its
/// other logs do.
#[derive(Clone, Debug, Serialize)]
pub struct Deed {
    /// Who did it.
    pub ckey: Ckey,
    /// A verb phrase such as "painted graffiti", with no subject, place or full stop. It is not HTML.
    pub did: String,
    /// Where, if it happened on a tile.
    pub tile: Option<Tile>,
    /// Whether the deed used an admin's right, and so belongs in the admin log.
    pub admin: bool,
}

impl From<Deed> for Effect {
    fn from(deed: Deed) -> Self {
        let place = deed.tile.map(|Tile { x, y, z }| format!(" at {x},{y},{z}"));
        let text = format!("{} {}{}.", deed.ckey, deed.did, place.unwrap_or_default());
        Self::Log { text, admins: deed.admin, deed: Some(deed) }
    }
}

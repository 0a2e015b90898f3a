//! Hair, markings and the salon, on a mannequin.
//!
//! This stands where the game and `dmsrc/glue/bodies/` do. It keeps bodies and preferences, and
//! draws every picture of them; what may be drawn, saved or applied is the server's to say.

mod art;
mod effects;
mod grid;
mod look;
mod pictures;
mod preferences;
mod render;
mod salon;
mod setup;
mod sheets;
mod window;

use std::collections::BTreeMap;

use aphelion_graffiti::server::host::{BodyConfig, Kind};
use aphelion_graffiti::server::{Ckey, Handle};
use serde::Deserialize;

use look::Look;
pub use preferences::Preferences;
use salon::Touches;
use window::BodyWindow;

/// What a player does about their mannequin, or someone else's.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyCommand {
    OpenSetup {
        target: Kind,
    },
    /// A change in character setup.
    Build(Build),
    Equip {
        jacket: bool,
        mirror: bool,
    },
    /// Uses scissors or the tattoo machine in hand.
    Resume {
        tattoo: bool,
    },
    /// With no handle, the question was the scissors' own.
    Answered {
        handle: Option<Handle>,
        choice: Option<String>,
    },
}

#[derive(Clone, Copy, Deserialize)]
pub struct Build {
    taur: bool,
    dipped: bool,
}

/// One player's character and body, for one round.
pub struct Mannequin {
    /// As in character setup.
    saved: Look,
    /// As on the floor, where a salon can change it for the round.
    worn: Look,
    /// Whether the body has been given its saved drawings.
    is_spawned: bool,
    has_mirror: bool,
    /// What waits for their drafts to be saved.
    build: Option<Build>,
    /// Whom their scissors are asking about.
    customer: Option<Ckey>,
    touches: Option<Touches>,
    windows: BTreeMap<Handle, BodyWindow>,
}

pub fn config(data: &str) -> BodyConfig {
    BodyConfig { saves: format!("{data}/{}", preferences::SAVES), catalogue: art::catalogue() }
}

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
mod slots;
mod window;

use std::collections::BTreeMap;

use aphelion_graffiti::server::protocol::{BodyConfig, Ckey, Handle, Kind};
use look::Look;
pub use preferences::Preferences;
use preferences::Slot;
use salon::Touches;
use serde::Deserialize;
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
    /// Selects another character in character setup.
    Select {
        slot: Slot,
    },
    /// Builds a new body from a slot, as the game does for a job that is tied to one.
    Spawn {
        slot: Slot,
    },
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
    glow: bool,
}

/// A change in character setup, which waits for the player's drafts to be saved.
#[derive(Clone, Copy)]
enum Change {
    Build(Build),
    Select(Slot),
}

/// One player's character and body, for one round.
pub struct Mannequin {
    /// The slot that character setup has selected.
    slot: Slot,
    /// That character, as in character setup.
    saved: Look,
    /// Whether the server has given that character's drawings.
    has_drawings: bool,
    /// Whether that character allows glowing paint.
    may_glow: bool,
    /// As on the floor, where a salon can change it for the round.
    worn: Look,
    /// `None` until the player first joins the round.
    spawn: Option<slots::Spawn>,
    has_mirror: bool,
    change: Option<Change>,
    /// Whom their scissors are asking about.
    customer: Option<Ckey>,
    touches: Option<Touches>,
    windows: BTreeMap<Handle, BodyWindow>,
}

pub fn config(data: &str) -> BodyConfig {
    BodyConfig { saves: format!("{data}/{}", preferences::SAVES), catalogue: art::catalogue() }
}

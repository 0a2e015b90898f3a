//! What the host tells the server about graffiti, with the facts that only the host knows.

use std::sync::Arc;

use serde::Deserialize;

use super::{Ckey, Ground, Handle, ObjectId, Pane, Params, Spot, Tile};

/// This round's map.
#[derive(Clone, Debug, Deserialize)]
pub struct MapFacts {
    /// The map's name.
    pub name: String,
    /// Whether an admin loaded the map. Paint on such a map lasts only the round.
    pub custom: bool,
    /// The station's real z levels.
    pub levels: Vec<i32>,
}

/// A tile as it is now.
#[derive(Clone, Debug, Deserialize)]
pub struct TurfFacts {
    /// Where the turf is.
    pub tile: Tile,
    /// The type path of the turf's area.
    pub area: Arc<str>,
    /// Whether the area is part of the station, and is neither a shuttle's nor the holodeck's.
    pub station_area: bool,
    /// What the turf is made of.
    pub ground: Ground,
    /// The full-tile window on the turf.
    pub pane: Option<Pane>,
}

/// A player, at the moment that they click with a can or use its window.
#[derive(Clone, Debug, Deserialize)]
pub struct Painter {
    /// Their account.
    pub ckey: Ckey,
    /// Their character's name.
    pub name: String,
    /// Whether they paint in half the time, for half the charges.
    pub tagger: bool,
    /// What the host multiplies their timed actions by.
    pub slowdown: f32,
    /// The account's saved `#rrggbb` swatches.
    pub swatches: Vec<String>,
}

/// A spray can that takes graffiti, as seen by one player.
#[derive(Clone, Debug, Deserialize)]
pub struct CanFacts {
    /// The host's name for the can.
    pub id: ObjectId,
    /// Whether that player holds the can.
    pub held: bool,
    /// Whether the can's cap is on.
    pub capped: bool,
    /// The can's charges, or null if it never runs out.
    pub charges: Option<f32>,
}

/// A hung poster.
#[derive(Clone, Debug, Deserialize)]
pub struct PosterFacts {
    /// The host's name for the poster.
    pub id: ObjectId,
    /// Whether the poster is ripped.
    pub ripped: bool,
    /// The first south frame of the poster's icon: 1,024 colours from the top left. Null is clear.
    pub pixels: Vec<Option<String>>,
}

/// Where a click landed.
#[derive(Clone, Debug, Deserialize)]
pub struct ClickTarget {
    /// The turf clicked, or the one under a poster, a cleanable decal or a full-tile window.
    pub tile: Tile,
    /// What that turf, or the window on it, is called.
    pub name: String,
    /// Whether the player is next to `tile`.
    pub adjacent: bool,
    /// Whether the player is also next to the tile west of `tile`.
    pub adjacent_west: bool,
    /// `tile`, and the tiles east and west of it.
    pub turfs: Vec<TurfFacts>,
    /// The poster, if one was clicked.
    pub poster: Option<PosterFacts>,
}

/// The facts that decide whether a player can go on with an editor or a paint job.
#[derive(Clone, Debug, Deserialize)]
pub struct PainterStatus {
    /// The can that the work was started with, or null if that can is gone.
    pub can: Option<CanFacts>,
    /// Whether the player cannot act.
    pub incapacitated: bool,
    /// Whether the player is next to the tile being painted.
    pub adjacent: bool,
}

/// Something that happened to graffiti. `action` and `params` are a window's act, and untrusted.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GraffitiEvent<'a> {
    /// Answers [`Describe`](super::GraffitiEffect::Describe). Tiles that do not exist are left out.
    Described { turfs: Vec<TurfFacts> },
    /// These tiles have changed. Graffiti is removed if its surface is gone.
    TurfsChanged { turfs: Vec<TurfFacts> },
    /// A map template was loaded, with its low corner at `tile`. Its tiles take no graffiti.
    /// A template that is off the station's levels is ignored.
    TemplateLoaded { tile: Tile, width: i32, height: i32 },
    /// A decal was washed off or destroyed.
    Cleaned { spot: Spot },
    /// Someone examined a decal.
    GraffitiExamined { spot: Spot },
    /// The round is over. The map is saved for the last time.
    RoundEnded,

    /// A can was used on something; `target` is null if that thing has no tile.
    Clicked { painter: Painter, can: CanFacts, target: Option<ClickTarget> },
    /// A player opened a can's window afresh, which disarms the can.
    CanOpened { ckey: Ckey, can: CanFacts },
    /// An act of a can's window. `select_stencil` is sent only if the game's crayon code accepted it.
    CanAct {
        painter: Painter,
        can: CanFacts,
        action: String,
        #[serde(skip)]
        params: Params<'a>,
    },
    /// Someone examined a can. `ckey` is null unless they are a player.
    CanExamined { ckey: Option<Ckey>, can: CanFacts },
    /// A can was deleted.
    CanDeleted { can: ObjectId },

    /// An act of an editor's window.
    EditorAct {
        ckey: Ckey,
        handle: Handle,
        status: PainterStatus,
        action: String,
        #[serde(skip)]
        params: Params<'a>,
    },
    /// Sent about twice a second for each editor and paint job, with its tile and the one east.
    Checked { ckey: Ckey, handle: Handle, status: PainterStatus, turfs: Vec<TurfFacts> },
    /// A paint job's timed action ended.
    ActionEnded { ckey: Ckey, handle: Handle, completed: bool, status: PainterStatus },

    /// A poster was taken down and rolled up. If the game made a new poster for the rolled item,
    /// that is `into`: the paint moves to it, and a `Show` names it.
    PosterRolled { poster: ObjectId, into: Option<ObjectId> },
    /// A poster was hung.
    PosterHung { poster: PosterFacts },
    /// A poster was washed, ripped or deleted, and its graffiti with it.
    PosterCleared { poster: ObjectId },
    /// Someone examined a poster.
    PosterExamined { poster: ObjectId },

    /// An act of the Graffiti Manager. Opening the window is the act `refresh`. `admin` says whether
    /// the player has admin rights at this moment.
    ManagerAct {
        ckey: Ckey,
        admin: bool,
        action: String,
        #[serde(skip)]
        params: Params<'a>,
    },
    /// Answers [`Confirm`](super::GraffitiEffect::Confirm). `admin` is checked again after the wait.
    Confirmed { ckey: Ckey, admin: bool, handle: Handle, yes: bool },
}

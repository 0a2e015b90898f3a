//! The JSON messages between the station and a page.
//!
//! `scripts/typegen` compiles this file on its own to write the page's types, so it must import
//! nothing else of the station.

use std::collections::BTreeSet;
use std::time::Duration;

use aphelion_graffiti::drawing::{MAX_STYLE_BYTES, Views};
use aphelion_graffiti::server::protocol::{Ckey, EditorKind, Handle, SlotNumber, Spot, Tile};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// One byte more than any editor imports, so that the server can refuse a file for its size.
pub const MAX_UPLOAD_BYTES: usize = MAX_STYLE_BYTES + 1;
/// How many characters an account has.
pub const SLOTS: u8 = 3;
/// How long one step of a walk takes.
pub const STEP_TIME: Duration = Duration::from_millis(140);

/// What a player does. A window's acts are not listed, because they keep tgui's own form.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(rename_all = "snake_case")]
pub enum FromPage {
    // A page's first message. With no account, the page gets the first one that is free.
    Join { account: Option<String> },
    // `slowdown` multiplies the length of the player's timed actions.
    Character { name: Option<String>, slowdown: f32 },
    Step { dx: i8, dy: i8 },
    Click { tool: HandTool, tile: Tile },
    OpenCan,
    ExamineCan,
    RefillCan,
    OpenManager,
    Lights { on: bool },
    NewRound { map: String },
    // tgui's word for closing a window.
    Suspend { window_id: u32 },
    ColorChosen { handle: Handle, color: Option<String> },
    Confirmed { handle: Handle, yes: bool },
    UploadCancelled,
    Body { command: BodyCommand },
}

/// What a player does in character setup or the salon.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(rename_all = "snake_case")]
pub enum BodyCommand {
    OpenSetup { target: EditorKind },
    SetOptions(CharacterOptions),
    // Selects another character in character setup.
    Select { slot: StationSlot },
    // Builds a new body from a slot, as the game does for a job that is tied to one.
    Spawn { slot: StationSlot },
    Equip(Equipment),
    // Uses the scissors or the tattoo machine in hand, which reopens a salon session.
    Resume { tattoo: bool },
    // With no handle, this answers the scissors' own question.
    Answered { handle: Option<Handle>, choice: Option<String> },
}

/// What the station tells a page. Each `html` has entities, as the server's text does, and no tags.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum ToPage<'a> {
    Round(RoundFacts<'a>),
    RoundState(RoundState),
    // The paint on a spot, or on the poster if there is no `spot`. The cells are in the DMI file
    // that was sent last. With no `cell`, the paint is gone.
    Paint { spot: Option<Spot>, cell: Option<usize>, glow_cell: Option<usize> },
    Appearance(AppearanceView),
    // The pictures in the hairstyle and marking pickers.
    Icons { css: String },
    Chat { tone: Tone, html: &'a str },
    Balloon { tile: Tile, html: &'a str },
    Puff { tile: Tile, of: PuffKind },
    // Another page has joined as this page's account.
    Replaced,
    Update { window_id: u32, payload: WindowUpdate<'a> },
    Suspend { window_id: u32 },
    Download { name: String, text: String },
    AskFile,
    AskColor { handle: Handle, initial: String },
    Confirm { handle: Handle, question: String },
    // A choice, in plain text. The scissors' own question has no handle and no time limit.
    Ask { handle: Option<Handle>, question: String, choices: Vec<String>, deciseconds: Option<u32> },
}

/// What stays the same for a whole round.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoundFacts<'a> {
    pub number: u32,
    /// The account that the page plays as.
    pub account: Ckey,
    /// The accounts that have a library.
    pub accounts: BTreeSet<String>,
    pub map: &'a str,
    pub maps: Vec<&'a str>,
    /// Whether the tiles are guessed from a server's paint.
    pub is_sketch: bool,
    pub tiles: Vec<(Tile, TileKind)>,
    pub poster: Option<PosterView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PosterView {
    pub tile: Tile,
    pub pixels: Vec<Option<String>>,
}

/// What changes during a round, apart from paint and appearances.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoundState {
    pub lights: bool,
    pub poster_hangs: bool,
    pub players: Vec<MobView>,
}

/// Where a player stands, and what they are doing.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MobView {
    pub account: Ckey,
    pub name: String,
    pub tile: Tile,
    /// East and north, each from -1 to 1.
    pub facing: (i32, i32),
    pub charges: f32,
    pub armed: bool,
    /// How far their paint job or finishing touches have got, in percent.
    pub progress: Option<u8>,
}

/// How a player's body looks, and what they have chosen in character setup.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AppearanceView {
    pub account: Ckey,
    pub pictures: BodyPictures,
    pub options: CharacterOptions,
    pub equipment: Equipment,
    /// The slot that character setup has selected.
    pub slot: StationSlot,
    /// The slot that the body was built from.
    pub spawn_slot: Option<StationSlot>,
}

/// A body as PNG data URLs. `glow` has only the pixels of `paint` that glow.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BodyPictures {
    pub paint: Views<String>,
    pub glow: Views<String>,
}

/// A character's options in character setup.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CharacterOptions {
    pub taur: bool,
    pub dipped: bool,
    pub glow: bool,
}

/// Whether a player wears the jacket, and whether they hold a hand mirror.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Equipment {
    pub jacket: bool,
    pub mirror: bool,
}

/// The payload of tgui's `update` message.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WindowUpdate<'a> {
    pub config: &'a WindowConfig,
    #[cfg_attr(feature = "typescript", ts(type = "object"))]
    pub data: &'a RawValue,
    #[cfg_attr(feature = "typescript", ts(type = "object | null"))]
    pub static_data: Option<&'a RawValue>,
}

/// tgui's `config`. The title is HTML-escaped.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WindowConfig {
    pub interface: String,
    pub title: String,
}

/// What a click on a tile does.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HandTool {
    Walk,
    Spray,
    Wash,
    Examine,
    Scissors,
    Tattoo,
    /// Rolls up the poster, or hangs it again.
    Roll,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TileKind {
    Wall,
    Window,
    Floor,
    Plating,
    Crate,
    Plant,
    Table,
    Space,
    /// A tile that a sketch knows nothing about. It can be walked on, and takes no paint.
    Uncharted,
}

/// How a line of chat is styled.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Notice,
    Warning,
    Log,
}

/// What a small cloud over a tile is made of. Puffs stand in for the game's sounds.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PuffKind {
    Paint,
    Suds,
    Trimmings,
}

/// One of the station's character slots, from 1 to [`SLOTS`].
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(try_from = "u8")]
pub struct StationSlot(u8);

impl Default for StationSlot {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u8> for StationSlot {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let is_known = (1..=SLOTS).contains(&number);
        is_known.then_some(Self(number)).ok_or_else(|| format!("a slot is 1 to {SLOTS}"))
    }
}

impl StationSlot {
    pub fn of(number: SlotNumber) -> Self {
        let named = (1..=SLOTS).map(Self).find(|slot| slot.number() == number);
        named.expect("the server names only slots that it was told of")
    }

    pub fn number(self) -> SlotNumber {
        SlotNumber::new(self.0).expect("the server has more slots than the station")
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

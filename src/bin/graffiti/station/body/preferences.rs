//! What a game keeps in each account's preferences, which here share one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use aphelion_graffiti::drawing::{Package, Swatches};
use aphelion_graffiti::server::protocol::{Ckey, SlotNumber};
use aphelion_graffiti::store::layout::{about, folder_of};
use aphelion_graffiti::store::{RealDisk, read_text_file, rewrite};
use aphelion_graffiti::{Result, json};
use serde::{Deserialize, Serialize};

/// In the data folder, where it stands for the game's `data/player_saves`.
pub const SAVES: &str = "player_saves";
const FILE: &str = "preferences.json";
const MAX_BYTES: usize = 16 << 20;

/// How many characters an account has.
const SLOTS: usize = 3;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    /// Packages with no drawing: those are in the server's sidecars.
    pub looks: Vec<Package>,
    pub taur: bool,
    pub no_glow: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    characters: [Character; SLOTS],
    pub selected: Slot,
    pub swatches: Swatches,
    /// The first character's, in a file from when there was only one.
    #[serde(skip_serializing)]
    looks: Option<Vec<Package>>,
    #[serde(skip_serializing)]
    taur: bool,
}

/// One of the station's character slots, from 1.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Slot(u8);

impl Default for Slot {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u8> for Slot {
    type Error = String;

    fn try_from(number: u8) -> std::result::Result<Self, String> {
        let is_known = (1..=SLOTS).contains(&number.into());
        is_known.then_some(Self(number)).ok_or_else(|| format!("a slot is 1 to {SLOTS}"))
    }
}

impl Slot {
    /// The slot that the server names.
    pub fn of(number: SlotNumber) -> Self {
        let named = (1..=SLOTS as u8).map(Self).find(|slot| slot.number() == number);
        named.expect("the server names only slots that it was told of")
    }

    pub fn number(self) -> SlotNumber {
        SlotNumber::new(self.0).expect("the server has more slots than the station")
    }
}

impl Account {
    pub fn character(&mut self, slot: Slot) -> &mut Character {
        &mut self.characters[usize::from(slot.0) - 1]
    }

    fn upgrade(&mut self) {
        if let Some(looks) = self.looks.take() {
            self.characters[0] = Character { looks, taur: self.taur, no_glow: false };
        }
    }
}

/// BYOND names a player who has no account `Guest-` and a number.
pub fn is_guest(ckey: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    ckey.strip_prefix("guest").is_some_and(is_number)
}

pub struct Preferences {
    path: PathBuf,
    accounts: BTreeMap<String, Account>,
}

impl Preferences {
    /// A file that cannot be read is refused, as the first save would replace it.
    pub fn load(data: &Path) -> Result<Self> {
        let path = data.join(SAVES).join(FILE);
        let read = || json::read_as(&json::parse_message(&read_text_file(&path, MAX_BYTES)?)?);
        let accounts = path.exists().then(read).transpose().map_err(|cause| about(&path, cause))?;
        let mut preferences = Self { accounts: accounts.unwrap_or_default(), path };
        preferences.accounts.values_mut().for_each(Account::upgrade);
        Ok(preferences)
    }

    pub fn of(&mut self, ckey: &Ckey) -> &mut Account {
        self.accounts.entry(ckey.to_string()).or_default()
    }

    /// A guest's preferences last only the round.
    pub fn forget_guests(&mut self) {
        self.accounts.retain(|ckey, _| !is_guest(ckey));
    }

    pub fn save(&self) -> Result<()> {
        let kept = BTreeMap::from_iter(self.accounts.iter().filter(|(ckey, _)| !is_guest(ckey)));
        fs::create_dir_all(folder_of(&self.path))
            .and_then(|()| rewrite(&RealDisk, &self.path, &json::to_string(&kept)))
            .map_err(|cause| about(&self.path, cause))
    }
}

//! What the game keeps in each account's preferences. Here, all accounts share one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use aphelion_graffiti::drawing::{Package, Swatches};
use aphelion_graffiti::server::protocol::Ckey;
use aphelion_graffiti::store::layout::{about, folder_of};
use aphelion_graffiti::store::{RealDisk, read_text_file, rewrite};
use aphelion_graffiti::{Result, json};
use serde::{Deserialize, Serialize};

use crate::station::net::wire::{SLOTS, StationSlot};

/// The folder, inside the data folder, that stands for the game's `data/player_saves`.
pub const SAVES: &str = "player_saves";
const FILE: &str = "preferences.json";
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedCharacter {
    /// The base looks. The drawings are in the server's sidecars.
    pub looks: Vec<Package>,
    pub taur: bool,
    pub no_glow: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    pub characters: [SavedCharacter; SLOTS as usize],
    pub selected: StationSlot,
    pub swatches: Swatches,
    /// An older file has a single character, in `looks` and `taur`. It is read into the first slot.
    #[serde(skip_serializing)]
    looks: Option<Vec<Package>>,
    #[serde(skip_serializing)]
    taur: bool,
}

impl Account {
    pub fn selected_character(&self) -> &SavedCharacter {
        &self.characters[self.selected.index()]
    }

    fn upgrade(&mut self) {
        if let Some(looks) = self.looks.take() {
            self.characters[0] = SavedCharacter { looks, taur: self.taur, no_glow: false };
        }
    }
}

/// BYOND names a player who has no account `Guest-` and a number.
pub fn is_guest(ckey: &Ckey) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    ckey.as_str().strip_prefix("guest").is_some_and(is_number)
}

/// The file of preferences. During a round, each player's `Avatar` has the copy that is changed.
pub struct Preferences {
    path: PathBuf,
    accounts: BTreeMap<String, Account>,
}

impl Preferences {
    /// A file that cannot be read is refused, because the first save would replace it.
    pub fn load(data: &Path) -> Result<Self> {
        let path = data.join(SAVES).join(FILE);
        let read = || json::read_as(&json::parse_message(&read_text_file(&path, MAX_BYTES)?)?);
        let accounts = path.exists().then(read).transpose().map_err(|cause| about(&path, cause))?;
        let mut preferences = Self { accounts: accounts.unwrap_or_default(), path };
        preferences.accounts.values_mut().for_each(Account::upgrade);
        Ok(preferences)
    }

    pub fn account(&self, ckey: &Ckey) -> Account {
        self.accounts.get(ckey.as_str()).cloned().unwrap_or_default()
    }

    /// A guest's preferences are left out, so they last only the round.
    pub fn save(&mut self, ckey: &Ckey, account: &Account) -> Result<()> {
        if !is_guest(ckey) {
            self.accounts.insert(ckey.to_string(), account.clone());
        }
        fs::create_dir_all(folder_of(&self.path))
            .and_then(|()| rewrite(&RealDisk, &self.path, &json::to_string(&self.accounts)))
            .map_err(|cause| about(&self.path, cause))
    }
}

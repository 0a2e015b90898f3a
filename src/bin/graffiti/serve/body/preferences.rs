//! What a game keeps in each account's preferences, which here share one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use aphelion_graffiti::Result;
use aphelion_graffiti::drawing::{Package, Swatches};
use aphelion_graffiti::json::{self, Value};
use aphelion_graffiti::server::Ckey;
use aphelion_graffiti::store::layout::{about, folder_of};
use aphelion_graffiti::store::{RealDisk, read_text_file, rewrite};
use serde::{Deserialize, Serialize};

/// In the data folder, where it stands for the game's `data/player_saves`.
pub const SAVES: &str = "player_saves";
const FILE: &str = "preferences.json";
const MAX_BYTES: usize = 16 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    /// Packages with no drawing: those are in the server's sidecars.
    pub looks: Vec<Package>,
    pub taur: bool,
    pub swatches: Swatches,
}

pub struct Preferences {
    path: PathBuf,
    accounts: BTreeMap<String, Account>,
}

impl Preferences {
    /// A file that cannot be read is refused, as the first save would replace it.
    pub fn load(data: &Path) -> Result<Self> {
        let path = data.join(SAVES).join(FILE);
        let read = || match json::parse(&read_text_file(&path, MAX_BYTES)?)? {
            // As BYOND does, the reader takes `{}` for an empty list.
            Value::List(items) if items.is_empty() => Ok(BTreeMap::new()),
            accounts => json::read_as(&accounts),
        };
        let accounts = path.exists().then(read).transpose().map_err(|cause| about(&path, cause))?;
        Ok(Self { accounts: accounts.unwrap_or_default(), path })
    }

    pub fn of(&mut self, ckey: &Ckey) -> &mut Account {
        self.accounts.entry(ckey.to_string()).or_default()
    }

    pub fn save(&self) -> Result<()> {
        fs::create_dir_all(folder_of(&self.path))
            .and_then(|()| rewrite(&RealDisk, &self.path, &json::to_string(&self.accounts)))
            .map_err(|cause| about(&self.path, cause))
    }
}

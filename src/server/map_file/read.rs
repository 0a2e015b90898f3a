//! Reading a map file, entry by entry.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexSet;

use super::{MapFile, VERSION};
use crate::art::{ArtHash, ArtRecord};
use crate::calls::HashedArt;
use crate::json::{Object, Value, raw};
use crate::server::placement::Placement;
use crate::server::{Ckey, FileFormat, Findings, document};
use crate::{Art, Code, Error, Result, Width};

/// The entries that did not load, and the art that those placements name.
#[derive(Default)]
struct Damage<'a> {
    art: HashSet<&'a str>,
    placements: Vec<usize>,
    seen: HashSet<&'a str>,
}

impl FileFormat for MapFile {
    fn parse(text: &str) -> Result<Self> {
        let top = document::parse(text)?;
        let mut file = Self { version: version(&top)?, ..Self::default() };
        let mut damage = Damage::default();
        let (art, placements) =
            (document::members(&top, "art"), document::items(&top, "placements"));
        let seen = document::members(&top, "seen");

        let arts = file.read_arts(art.unwrap_or_default(), &mut damage);
        file.read_placements(placements.unwrap_or_default(), &arts, &mut damage);
        file.read_seen(seen.unwrap_or_default(), &mut damage);
        if art.is_none() || placements.is_none() || seen.is_none() {
            file.findings.note("\"art\" and \"seen\" must be objects, and \"placements\" an array");
            file.findings.aside = Some(raw::strict(text).into_owned());
        } else if damage.art.len() + damage.placements.len() + damage.seen.len() > 0 {
            file.findings.aside = Some(damage.extract(&raw::strict(text)));
        }
        Ok(file)
    }

    fn findings(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl MapFile {
    fn read_arts<'a>(
        &mut self,
        entries: &'a Object,
        damage: &mut Damage<'a>,
    ) -> HashMap<&'a str, Arc<HashedArt>> {
        let mut arts = HashMap::with_capacity(entries.len());
        for (number, (key, entry)) in (1_usize..).zip(entries) {
            match read_art(key, entry) {
                Ok(art) => {
                    if entry.get("k").is_some_and(|k| k.as_integer() != Some(art.k as u8)) {
                        self.findings
                            .note(format_args!("art {number}: \"k\" is not its glow kind"));
                    }
                    arts.insert(key.as_ref(), Arc::new(art));
                }
                Err(cause) => {
                    self.findings.note(format_args!("art {number}: {cause}"));
                    damage.art.insert(key);
                }
            }
        }
        arts
    }

    fn read_placements<'a>(
        &mut self,
        entries: &'a [Value],
        arts: &HashMap<&str, Arc<HashedArt>>,
        damage: &mut Damage<'a>,
    ) {
        let mut placements = IndexSet::new();
        for (at, entry) in entries.iter().enumerate() {
            let number = at + 1;
            let read = Placement::from_json(entry, |hash| arts.get(hash).cloned());
            match read.map(|placement| placements.insert(placement)) {
                Ok(true) => {}
                Ok(false) => self.findings.note(format_args!("placement {number}: it is a repeat")),
                Err(cause) => {
                    self.findings.note(format_args!("placement {number}: {cause}"));
                    damage.placements.push(at);
                    damage.art.extend(entry.get("art").and_then(Value::as_str));
                }
            }
        }
        self.placements = placements.into_iter().collect();
    }

    fn read_seen<'a>(&mut self, entries: &'a Object, damage: &mut Damage<'a>) {
        for (number, (key, time)) in (1_usize..).zip(entries) {
            if let Some((ckey, time)) = Ckey::new(key).zip(time.as_str()) {
                self.seen.insert(ckey, time.into());
            } else {
                self.findings.note(format_args!("seen {number}: it must be a ckey and text"));
                damage.seen.insert(key);
            }
        }
    }
}

impl Damage<'_> {
    /// A map file of only these entries, each exactly as `text` has it.
    fn extract(&self, text: &str) -> String {
        let top = raw::members(text);
        let section = |key: &str| top.get(key).copied().unwrap_or("[]");
        let only = |name, keys: &HashSet<&str>| {
            let members = raw::members(section(name)).into_iter();
            raw::object(members.filter(|(key, _)| keys.contains(key.as_str())))
        };
        let placements = raw::items(section("placements"));
        raw::object([
            ("version", section("version")),
            ("art", &only("art", &self.art)),
            ("placements", &raw::array(self.placements.iter().map(|&at| placements[at]))),
            ("seen", &only("seen", &self.seen)),
        ])
    }
}

/// The file's version, which only an empty object may lack.
pub(super) fn version(top: &Value) -> Result<Option<u8>> {
    let version = top.get("version").and_then(Value::as_integer);
    if top.as_object().is_some() && !matches!(version, Some(1..=VERSION)) {
        let cause = "the map's version must be the number 1 or 2, the only ones this release reads";
        return Err(Error::new(Code::WrongVersion, cause));
    }
    Ok(version)
}

/// The art under `key`, whose `k` is worked out rather than believed.
pub(super) fn read_art(key: &str, entry: &Value) -> Result<HashedArt> {
    let record = ArtRecord::from_json(entry)?;
    if record.w != Width::OneTile {
        return Err(Error::new(Code::BadWidth, "a placed art must be 32 wide"));
    } else if record.pal.is_empty() {
        return Err(Error::new(Code::NoPaint, "it has no colours"));
    }
    let art = HashedArt::from(Art::new(record)?);
    if ArtHash::parse(key) != Some(art.hash) {
        return Err(Error::new(Code::BadEntry, "it is not stored under its own hash"));
    }
    Ok(art)
}

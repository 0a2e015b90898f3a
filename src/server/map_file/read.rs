//! Reading a map file, entry by entry.

use std::hash::Hash;
use std::sync::Arc;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashMapExt, HashSet};
use indexmap::IndexSet;

use super::{KEYS, MapFile, VERSION};
use crate::art::{ArtHash, ArtRecord};
use crate::calls::HashedArt;
use crate::json::{self, Object, Value, raw};
use crate::server::anchor::Anchor;
use crate::server::placement::Placement;
use crate::server::{Ckey, FileFormat, Findings, document};
use crate::{Art, Code, Error, Result, Width};

/// The entries that did not load, and the art that those placements name.
#[derive(Default)]
struct Damage<'a> {
    art: HashSet<String>,
    placements: Vec<&'a str>,
    seen: HashSet<String>,
}

impl FileFormat for MapFile {
    fn parse(text: &str) -> Result<Self> {
        document::check_density(text)?;
        // Parsed all at once, the placements would leave megabytes of holes in the game's heap.
        if let Some((top, placements)) = raw::split_off(text, "placements") {
            return Self::read(text, &top, placements);
        }
        let text = raw::strict(text);
        let top = document::parse(&text)?;
        let placements = raw::items(raw::members(&text).get("placements").unwrap_or(&""));
        Self::read(&text, &top, placements)
    }

    fn findings(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl MapFile {
    fn read(text: &str, top: &Value, placements: Vec<&str>) -> Result<Self> {
        let mut file = Self { version: version(top)?, ..Self::default() };
        let (art, seen) = (document::members(top, "art"), document::members(top, "seen"));

        let mut damage = Damage::default();
        let arts = file.read_arts(art.unwrap_or_default(), &mut damage);
        file.read_placements(placements, &arts, &mut damage)?;
        file.read_seen(seen.unwrap_or_default(), &mut damage);
        if art.is_none() || seen.is_none() || document::items(top, "placements").is_none() {
            file.findings.note("\"art\" and \"seen\" must be objects, and \"placements\" an array");
            file.findings.aside = Some(raw::strict(text).into_owned());
        } else if has_lost_placements(top) {
            file.findings.note("it has art, but \"placements\" is missing");
            file.findings.aside = Some(raw::strict(text).into_owned());
        } else if top.as_object().into_iter().flatten().any(|(key, _)| !KEYS.contains(&&**key)) {
            file.findings.note("it has a key at the top that this release does not read");
            file.findings.aside = Some(raw::strict(text).into_owned());
        } else if damage.art.len() + damage.placements.len() + damage.seen.len() > 0 {
            let text = raw::strict(text);
            let sections = raw::members(&text);
            let section = |key: &str| sections.get(key).copied().unwrap_or_default();
            let only = |name, keys: HashSet<String>| {
                raw::object(
                    raw::members(section(name)).into_iter().filter(|(key, _)| keys.contains(key)),
                )
            };
            file.findings.aside = Some(raw::object([
                ("version", section("version")),
                ("art", &only("art", damage.art)),
                ("placements", &raw::strict(&raw::array(damage.placements))),
                ("seen", &only("seen", damage.seen)),
            ]));
        }
        Ok(file)
    }

    fn read_arts<'a>(
        &mut self,
        entries: &'a Object,
        damage: &mut Damage,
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
                    damage.art.insert(key.to_string());
                }
            }
        }
        arts
    }

    fn read_placements<'a>(
        &mut self,
        entries: Vec<&'a str>,
        arts: &HashMap<&str, Arc<HashedArt>>,
        damage: &mut Damage<'a>,
    ) -> Result<()> {
        let mut placements = IndexSet::with_hasher(RandomState::default());
        let (mut owners, mut names, mut areas) = Default::default();
        for (number, text) in (1_usize..).zip(entries) {
            let entry = json::parse_nested(text, 2)
                .map_err(|cause| cause.within(format_args!("placement {number}")))?;
            let read = Placement::from_json(&entry, |hash| arts.get(hash).cloned());
            let insert = |mut placement: Placement| {
                share(&mut placement.ckey, &mut owners);
                share(&mut placement.who, &mut names);
                if let Some(Anchor::Station(anchor)) = &mut placement.anchor {
                    share(&mut anchor.area, &mut areas);
                }
                placements.insert(placement)
            };
            match read.map(insert) {
                Ok(true) => {}
                Ok(false) => self.findings.note(format_args!("placement {number}: it is a repeat")),
                Err(cause) => {
                    self.findings.note(format_args!("placement {number}: {cause}"));
                    damage.placements.push(text);
                    damage.art.extend(entry.get("art").and_then(Value::as_str).map(String::from));
                }
            }
        }
        self.placements = placements.into_iter().collect();
        Ok(())
    }

    fn read_seen(&mut self, entries: &Object, damage: &mut Damage) {
        for (number, (key, time)) in (1_usize..).zip(entries) {
            if let Some((ckey, time)) = Ckey::new(key).zip(time.as_str()) {
                self.seen.insert(ckey, time.into());
            } else {
                self.findings.note(format_args!("seen {number}: it must be a ckey and text"));
                damage.seen.insert(key.to_string());
            }
        }
    }
}

/// Makes equal texts one allocation.
fn share<T: Clone + Eq + Hash>(text: &mut T, known: &mut HashSet<T>) {
    match known.get(text) {
        Some(shared) => *text = shared.clone(),
        None => _ = known.insert(text.clone()),
    }
}

/// Only used art is ever saved, so art without a `placements` means that the key was damaged.
pub(super) fn has_lost_placements(top: &Value) -> bool {
    top.get("placements").is_none_or(|placements| *placements == Value::Null)
        && document::members(top, "art").is_some_and(|art| !art.is_empty())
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

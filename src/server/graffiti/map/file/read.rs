//! Reading a map file, entry by entry.

use std::hash::Hash;
use std::sync::Arc;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashMapExt, HashSet};
use indexmap::IndexSet;

use super::parts::MapParts;
use super::{ART_KEYS, CACHE_KEYS, KEYS, MapFile, PLACEMENT_KEYS, STATION_KEYS};
use crate::art::{ArtHash, ArtRecord};
use crate::calls::HashedArt;
use crate::json::{Object, Value, raw};
use crate::server::graffiti::map::model::{Anchor, Placement};
use crate::server::protocol::Ckey;
use crate::server::shared::{FileFormat, Findings, file_format};
use crate::{Art, Code, Error, Result, Width};

/// The most damaged text to hold in memory until a save. Past this, the whole file is set aside.
const MAX_ASIDE_BYTES: usize = 1 << 20;

/// The entries that did not load, and the art that the damaged placements use.
#[derive(Default)]
struct Damage<'a> {
    art: HashSet<&'a str>,
    placements: Vec<&'a str>,
    seen: HashSet<&'a str>,
}

impl Damage<'_> {
    fn is_empty(&self) -> bool {
        self.art.is_empty() && self.placements.is_empty() && self.seen.is_empty()
    }

    /// A map file of only the damaged entries. `None` if the whole file must be set aside instead.
    fn to_text(&self, parts: &MapParts) -> Option<String> {
        let only = |section, keys: &HashSet<&str>| {
            let mut members = parts.members(section);
            members.retain(|key, _| keys.contains(key.as_str()));
            // Members are missing if a key in the section has a lone surrogate.
            (members.len() == keys.len()).then_some(members)
        };
        let (art, seen) = (only("art", &self.art)?, only("seen", &self.seen)?);
        let members = art.iter().chain(&seen).map(|(key, text)| key.len() + text.len());
        let bytes: usize = members.chain(self.placements.iter().map(|text| text.len())).sum();
        if bytes > MAX_ASIDE_BYTES {
            return None;
        }
        let file = raw::object([
            ("version", parts.sections["version"]),
            ("art", &raw::object(art)),
            ("placements", &raw::array(self.placements.iter().copied())),
            ("seen", &raw::object(seen)),
        ]);
        // A purge must be able to read the set-aside file.
        file_format::check_density(&file).ok().map(|()| raw::strict(&file).into_owned())
    }
}

impl FileFormat for MapFile {
    fn parse(text: &str) -> Result<Self> {
        // Repair the text only if it fails to parse, as scanning for repairs would slow every load.
        match MapParts::of(text) {
            Ok(parts) => Self::read(&parts),
            Err(_) => Self::read(&MapParts::of(&raw::strict(text))?),
        }
    }

    fn findings(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl MapFile {
    fn read(parts: &MapParts) -> Result<Self> {
        let mut file = Self { version: parts.version, ..Self::default() };
        let section = |key| file_format::section(&parts.top, key).unwrap_or_default();
        let mut damage = Damage::default();
        let arts = file.read_arts(section("art"), &mut damage);
        file.read_placements(parts, &arts, &mut damage)?;
        file.read_seen(section("seen"), &mut damage);

        let findings = &mut file.findings;
        if let Err(cause) = parts.check_shape() {
            findings.keep_whole(cause);
        }
        if parts.has_repeated_key {
            findings.keep_whole("it has a key twice at the top, and only the last is read");
        }
        findings.check_keys("at the top", Some(&parts.top), &KEYS);
        findings.check_keys("the stack cache", parts.top.get("stacks"), &CACHE_KEYS);
        if !findings.keeps_whole && !damage.is_empty() {
            findings.aside = damage.to_text(parts);
            findings.keeps_whole = findings.aside.is_none();
        }
        Ok(file)
    }

    fn read_arts<'a>(
        &mut self,
        entries: &'a Object,
        damage: &mut Damage<'a>,
    ) -> HashMap<&'a str, Arc<HashedArt>> {
        let mut arts = HashMap::new();
        for (number, (key, entry)) in (1_usize..).zip(entries) {
            match read_art(key, entry) {
                Ok(art) => {
                    if entry.get("k").is_some_and(|k| k.as_integer() != Some(art.k as u8)) {
                        self.findings
                            .note(format_args!("art {number}: \"k\" is not its glow kind"));
                    }
                    self.findings.check_keys(format_args!("art {number}"), Some(entry), &ART_KEYS);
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
        parts: &MapParts<'a>,
        arts: &HashMap<&'a str, Arc<HashedArt>>,
        damage: &mut Damage<'a>,
    ) -> Result<()> {
        let mut placements = IndexSet::with_hasher(RandomState::default());
        let (mut owners, mut names, mut areas) = Default::default();
        let findings = &mut self.findings;
        for (number, (text, entry)) in (1_usize..).zip(parts.entries()) {
            let entry = match entry {
                Err(cause) if cause.code == Code::TooLarge => {
                    findings.keep_whole(cause);
                    continue;
                }
                entry => entry?,
            };
            let label = format_args!("placement {number}");
            let mut placement = match Placement::from_json(&entry, |hash| arts.get(hash).cloned()) {
                Ok(placement) => placement,
                Err(cause) => {
                    findings.note(format_args!("{label}: {cause}"));
                    damage.placements.push(text);
                    let art = entry.get("art").and_then(|art| arts.get_key_value(art.as_str()?));
                    damage.art.extend(art.map(|(&key, _)| key));
                    continue;
                }
            };
            // Version 1 placements have other keys, all of them obsolete.
            if parts.version != Some(1) {
                findings.check_keys(label, Some(&entry), &PLACEMENT_KEYS);
            }
            share(&mut placement.ckey, &mut owners);
            share(&mut placement.who, &mut names);
            if let Some(Anchor::Station(anchor)) = &mut placement.anchor {
                share(&mut anchor.area, &mut areas);
                let label = format_args!("{label}: its anchor");
                findings.check_keys(label, entry.get("anchor"), &STATION_KEYS);
            }
            if !placements.insert(placement) {
                findings.note(format_args!("{label}: it is a repeat"));
            }
        }
        self.placements = placements.into_iter().collect();
        Ok(())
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

/// Replaces `text` with an equal one from `known`, so that equal texts share an allocation.
fn share<T: Clone + Eq + Hash>(text: &mut T, known: &mut HashSet<T>) {
    if let Some(shared) = known.get(text) {
        *text = shared.clone();
    } else {
        known.insert(text.clone());
    }
}

/// Reads the art stored under `key`. Its glow kind is computed, whatever the file's `k` says.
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

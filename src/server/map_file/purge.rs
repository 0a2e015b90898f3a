//! Taking an account, or everything, out of a map file that is not loaded.
//!
//! Entries are moved as text, so the rest of the file stays as it is, damaged entries included.

use std::collections::HashSet;

use super::KEYS;
use super::read::{has_lost_placements, read_art, version};
use super::stack_cache::SEPARATOR;
use crate::art::ArtHash;
use crate::json::{self, Value, raw};
use crate::server::{Ckey, Pid, document};
use crate::{Code, Error, Result};

const ART_KEYS: [&str; 5] = ["w", "pal", "grid", "glow", "k"];
const PLACEMENT_KEYS: [&str; 8] = ["anchor", "art", "ckey", "who", "at", "pid", "half", "miss"];
const CACHE_KEYS: [&str; 2] = ["print", "keys"];

/// A map file after a purge.
#[derive(Debug, Default)]
pub struct Purged {
    /// Its new text, unless it held nothing to remove.
    pub text: Option<String>,
    /// How many placements went.
    pub placements: usize,
    /// The owner and id of those that had both.
    pub pieces: Vec<(Ckey, Pid)>,
    /// The arts and cached stacks that it still names.
    pub pictures: Vec<ArtHash>,
    /// Whether it still names the account under a key that is not read.
    pub is_incomplete: bool,
}

/// Removes `account`'s placements, time seen and art from a map file; everyone's if it is `None`.
pub fn purge(text: &str, account: Option<&Ckey>) -> Result<Purged> {
    let text = raw::strict(text);
    let top = document::parse(&text)?;
    version(&top)?;
    let sections = document::members(&top, "art").zip(document::items(&top, "placements"));
    let Some(((arts, placements), _)) = sections.zip(document::members(&top, "seen")) else {
        return Err(Error::new(Code::BadEntry, "its art, placements or seen is of the wrong kind"));
    };
    if has_lost_placements(&top) {
        return Err(Error::new(Code::BadEntry, "it has art, but \"placements\" is missing"));
    }
    let mut file = raw::members(&text);
    let section = |key: &str| file.get(key).copied().unwrap_or_default();

    let entries = placements.iter().zip(raw::items(section("placements")));
    let (gone, kept): (Vec<_>, Vec<_>) =
        entries.partition(|(entry, text)| account.is_none_or(|ckey| belongs(entry, text, ckey)));
    let mut seen = raw::members(section("seen"));
    let seen_before = seen.len();
    seen.retain(|key, _| account.is_some_and(|ckey| !names(key, ckey)));

    let (gone_art, kept_art) = (named_art(&gone), named_art(&kept));
    // Unreadable art that nothing names is not known to be the account's.
    let stays = |key: &str, art| {
        kept_art.contains(key)
            || account.is_some() && !gone_art.contains(key) && read_art(key, art).is_err()
    };
    let staying: HashSet<&str> =
        arts.iter().filter(|(key, art)| stays(key, art)).map(|(key, _)| key.as_ref()).collect();
    let mut cache = raw::members(section("stacks"));
    let mut stacks = raw::members(cache.get("keys").copied().unwrap_or_default());
    stacks.retain(|signature, _| signature.split(SEPARATOR).all(|hash| staying.contains(hash)));

    let stack_key =
        |entry: &&str| ArtHash::parse(json::parse(entry).ok()?.as_list()?.first()?.as_str()?);
    let piece = |(entry, _): &(&Value, _)| {
        Some((Ckey::new(entry.get("ckey")?.as_str()?)?, entry.get("pid")?.as_str()?.into()))
    };
    let pictures = staying.iter().filter_map(|key| ArtHash::parse(key));
    let kept_arts = arts.iter().filter(|(key, _)| staying.contains(key.as_ref()));
    let mut objects = [(&top, &KEYS[..])]
        .into_iter()
        .chain(top.get("stacks").map(|cache| (cache, &CACHE_KEYS[..])))
        .chain(kept_arts.map(|(_, art)| (art, &ART_KEYS[..])))
        .chain(kept.iter().map(|&(entry, _)| (entry, &PLACEMENT_KEYS[..])));
    let mut purged = Purged {
        is_incomplete: account
            .is_some_and(|ckey| objects.any(|(object, known)| hides(object, known, ckey))),
        text: None,
        placements: gone.len(),
        pieces: gone.iter().filter_map(piece).collect(),
        pictures: pictures.chain(stacks.values().filter_map(stack_key)).collect(),
    };
    if gone.is_empty() && seen.len() == seen_before && staying.len() == arts.len() {
        // Of a repeated key only the last is read, and a rewrite keeps only that.
        purged.is_incomplete |= account.is_some_and(|ckey| {
            let mentions = ckey.mentions_in(&text);
            mentions > 0 && mentions > ckey.mentions_in(&raw::object(&file))
        });
        return Ok(purged);
    }

    let art = raw::members(section("art")).into_iter();
    let art = raw::object(art.filter(|(key, _)| staying.contains(key.as_str())));
    let placements = raw::array(kept.iter().map(|&(_, text)| text));
    let (seen, stacks) = (raw::object(seen), raw::object(stacks));
    cache.entry("keys".into()).and_modify(|keys| *keys = &stacks);
    let cache = raw::object(cache);
    for (key, new) in
        [("art", &art), ("placements", &placements), ("seen", &seen), ("stacks", &cache)]
    {
        file.entry(key.into()).and_modify(|old| *old = new);
    }
    purged.text = Some(raw::object(file));
    Ok(purged)
}

fn named_art<'a>(entries: &[(&'a Value, &str)]) -> HashSet<&'a str> {
    entries.iter().filter_map(|(entry, _)| entry.get("art")?.as_str()).collect()
}

/// Whether `value` names the account anywhere but under its `known` keys.
fn hides(value: &Value, known: &[&str], ckey: &Ckey) -> bool {
    match value {
        Value::Null | Value::Number(_) => false,
        Value::Text(text) => ckey.mentions_in(text) > 0,
        Value::List(items) => items.iter().any(|item| hides(item, &[], ckey)),
        Value::Object(members) => members.iter().any(|(key, member)| {
            !known.contains(&key.as_ref())
                && (ckey.mentions_in(key) > 0 || hides(member, &[], ckey))
        }),
    }
}

/// Whether `name` is the ckey, or a spelling of it that a hand edit left.
fn names(name: &str, ckey: &Ckey) -> bool {
    Ckey::new(name).or_else(|| Ckey::of_typed(name)).as_ref() == Some(ckey)
}

/// An entry with no valid ckey is the account's if its text names the account or one of its pids.
fn belongs(entry: &Value, text: &str, ckey: &Ckey) -> bool {
    let owner = entry.get("ckey").and_then(Value::as_str).unwrap_or_default();
    let mentions = |end| text.contains(&format!("\"{ckey}{end}"));
    // A ckey such as `wall` is in most entries' text, so an owner that the pid bears out decides.
    let is_known = || {
        let pid = entry.get("pid").and_then(Value::as_str).and_then(|pid| pid.split_once('-'));
        Ckey::new(owner).is_some()
            || pid.and_then(|(start, _)| Ckey::new(start)).is_some_and(|other| names(owner, &other))
    };
    names(owner, ckey) || !is_known() && (mentions('"') || mentions('-'))
}

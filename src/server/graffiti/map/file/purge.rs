//! Taking an account, or everything, out of a map file that is not loaded.
//!
//! Entries are moved as text, so the rest of the file stays as it is, damaged entries included.

use std::collections::HashSet;

use super::parts::MapParts;
use super::read::read_art;
use super::stack_cache::SEPARATOR;
use super::{ART_KEYS, CACHE_KEYS, KEYS, PLACEMENT_KEYS, STATION_KEYS};
use crate::Result;
use crate::art::ArtHash;
use crate::json::{self, Value, raw};
use crate::server::graffiti::map::model::PieceId;
use crate::server::protocol::Ckey;
use crate::server::shared::file_format;

#[derive(Debug, Default)]
pub struct PurgedMap {
    /// The file's new text. `None` if there was nothing to remove.
    pub text: Option<String>,
    pub placements: usize,
    /// The owner and piece id of each removed placement, where both could be read.
    pub pieces: Vec<(Ckey, PieceId)>,
    /// The hashes of the arts and cached composites that remain.
    pub surviving: Vec<ArtHash>,
    /// Whether the file still names the account, under a key that this release does not read.
    pub is_incomplete: bool,
}

/// Removes an account's placements, art and time seen from a map file. `None` removes everyone's.
pub fn purge(text: &str, account: Option<&Ckey>) -> Result<PurgedMap> {
    let text = raw::strict(text);
    let parts = MapParts::of(&text)?;
    parts.check_shape()?;
    let arts = file_format::section(&parts.top, "art").unwrap_or_default();
    let mut purged = PurgedMap::default();
    let mut check_unread_keys = |object: Option<&Value>, known: &[&str]| {
        purged.is_incomplete |= object
            .zip(account)
            .is_some_and(|(object, ckey)| mentions_elsewhere(object, known, ckey));
    };

    // The placements decide which art and cached stacks are still needed.
    let mut kept = Vec::new();
    let mut kept_art = HashSet::new();
    let mut gone_art = HashSet::new();
    for (text, entry) in parts.entries() {
        let entry = entry?;
        let field = |key| entry.get(key).and_then(Value::as_str);
        if account.is_none_or(|ckey| belongs(&entry, text, ckey)) {
            gone_art.extend(field("art").map(String::from));
            purged.placements += 1;
            let owner = field("ckey").and_then(Ckey::new);
            purged.pieces.extend(owner.zip(field("pid").map(PieceId::from)));
        } else {
            kept_art.extend(field("art").map(String::from));
            kept.push(text);
            check_unread_keys(Some(&entry), &PLACEMENT_KEYS);
            let is_station =
                |anchor: &&Value| anchor.get("kind").and_then(Value::as_str) == Some("station");
            check_unread_keys(entry.get("anchor").filter(is_station), &STATION_KEYS);
        }
    }
    let mut seen = parts.members("seen");
    let seen_before = seen.len();
    seen.retain(|key, _| account.is_some_and(|ckey| !spells_ckey(key, ckey)));

    // Unreadable art that no placement uses may be anyone's, so it stays.
    let stays = |key: &str, art| {
        kept_art.contains(key)
            || account.is_some() && !gone_art.contains(key) && read_art(key, art).is_err()
    };
    let mut staying = HashSet::new();
    for (key, art) in arts.iter().filter(|(key, art)| stays(key, art)) {
        staying.insert(key.as_ref());
        check_unread_keys(Some(art), &ART_KEYS);
    }
    check_unread_keys(Some(&parts.top), &KEYS);
    check_unread_keys(parts.top.get("stacks"), &CACHE_KEYS);
    let mut cache = parts.members("stacks");
    let mut stacks = raw::members(cache.get("keys").copied().unwrap_or_default());
    stacks.retain(|signature, _| signature.split(SEPARATOR).all(|hash| staying.contains(hash)));

    let stack_key =
        |entry: &&str| ArtHash::parse(json::parse(entry).ok()?.as_list()?.first()?.as_str()?);
    let art_hashes = staying.iter().filter_map(|key| ArtHash::parse(key));
    purged.surviving = art_hashes.chain(stacks.values().filter_map(stack_key)).collect();
    if purged.placements == 0 && seen.len() == seen_before && staying.len() == arts.len() {
        // The account may be named in the earlier value of a repeated key, which is never read.
        purged.is_incomplete |= account.is_some_and(|ckey| {
            let mentions = ckey.mentions_in(&text);
            mentions > 0 && mentions > ckey.mentions_in(&raw::object(&parts.sections))
        });
        return Ok(purged);
    }

    let art = parts.members("art").into_iter();
    let art = raw::object(art.filter(|(key, _)| staying.contains(key.as_str())));
    let placements = raw::array(kept);
    let seen = raw::object(seen);
    let stacks = raw::object(stacks);
    cache.entry("keys".into()).and_modify(|keys| *keys = &stacks);
    let cache = raw::object(cache);
    let mut file = parts.sections;
    for (key, new) in
        [("art", &art), ("placements", &placements), ("seen", &seen), ("stacks", &cache)]
    {
        file.entry(key.into()).and_modify(|old| *old = new);
    }
    purged.text = Some(raw::object(file));
    Ok(purged)
}

/// Whether `value` names the account anywhere but under its `known` keys.
fn mentions_elsewhere(value: &Value, known: &[&str], ckey: &Ckey) -> bool {
    match value {
        Value::Null | Value::Number(_) => false,
        Value::Text(text) => ckey.mentions_in(text) > 0,
        Value::List(items) => items.iter().any(|item| mentions_elsewhere(item, &[], ckey)),
        Value::Object(members) => members.iter().any(|(key, member)| {
            !known.contains(&key.as_ref())
                && (ckey.mentions_in(key) > 0 || mentions_elsewhere(member, &[], ckey))
        }),
    }
}

/// Whether `name` is the ckey, or a spelling of it left by a hand edit.
fn spells_ckey(name: &str, ckey: &Ckey) -> bool {
    Ckey::new(name).or_else(|| Ckey::of_typed(name)).as_ref() == Some(ckey)
}

/// Whether a placement is the account's. If its owner is unreadable, it is the account's when its
/// text holds the ckey or a piece id that starts with the ckey.
fn belongs(entry: &Value, text: &str, ckey: &Ckey) -> bool {
    let owner = entry.get("ckey").and_then(Value::as_str).unwrap_or_default();
    let mentions = |end| text.contains(&format!("\"{ckey}{end}"));
    // A ckey such as `wall` is in most entries' text. So a misspelt owner is still trusted if the
    // piece id starts with the same name.
    let is_known = || {
        let pid = entry.get("pid").and_then(Value::as_str).and_then(|pid| pid.split_once('-'));
        Ckey::new(owner).is_some()
            || pid
                .and_then(|(start, _)| Ckey::new(start))
                .is_some_and(|other| spells_ckey(owner, &other))
    };
    spells_ckey(owner, ckey) || !is_known() && (mentions('"') || mentions('-'))
}

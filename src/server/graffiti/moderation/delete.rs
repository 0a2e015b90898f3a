//! Deleting graffiti from the running map, and asking the store to purge the files.

use std::fmt;
use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::PAGE_SIZE;
use crate::json::Value;
use crate::server::graffiti::library::{Libraries, UnfinishedChange};
use crate::server::graffiti::map::{MapKey, PaintRefusal, PieceId, Placement, Registry};
use crate::server::graffiti::{DeletedPiece, GraffitiRequest, Purge};
use crate::server::protocol::{Ckey, MapFacts};
use crate::server::shared::Now;

/// What an admin deletes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deletion {
    Pieces(Vec<PieceId>),
    AccountOnMap(Ckey),
    /// An account's graffiti on every map, and its library.
    AccountEverywhere(Ckey),
    Map,
    AllMaps,
}

impl Deletion {
    /// The deletion that a Graffiti Manager act asks for, unless its params are invalid.
    pub fn from_act(action: &str, params: &Value) -> Option<Self> {
        let ckey = || Ckey::of_typed(params.read("ckey").ok()?);
        match action {
            "delete" => {
                let pids: Vec<&str> = params.read_list("pids", PAGE_SIZE).ok()?;
                (!pids.is_empty())
                    .then(|| Self::Pieces(pids.into_iter().map(PieceId::from).collect()))
            }
            "deleteCkeyMap" => ckey().map(Self::AccountOnMap),
            "deleteCkeyAll" => ckey().map(Self::AccountEverywhere),
            "clearMap" => Some(Self::Map),
            "clearAll" => Some(Self::AllMaps),
            _ => None,
        }
    }

    fn covers(&self, placement: &Placement) -> bool {
        match self {
            Self::Pieces(pids) => pids.contains(&placement.pid),
            Self::AccountOnMap(ckey) | Self::AccountEverywhere(ckey) => placement.ckey == *ckey,
            Self::Map | Self::AllMaps => true,
        }
    }

    /// What the store must delete from the files that the registry does not write, such as backups
    /// and other maps. `map` is `None` if this round's map has no files.
    fn purge(&self, map: Option<MapKey>) -> Option<Purge> {
        let (account, map) = match self {
            Self::Pieces(_) => return None,
            Self::AccountOnMap(ckey) => (Some(ckey.clone()), Some(map?)),
            Self::AccountEverywhere(ckey) => (Some(ckey.clone()), None),
            Self::Map => (None, Some(map?)),
            Self::AllMaps => (None, None),
        };
        Some(Purge { account, map })
    }
}

impl fmt::Display for Deletion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pieces(pids) => write!(out, "{} selected piece(s) of graffiti", pids.len()),
            Self::AccountOnMap(ckey) => write!(out, "all graffiti by {ckey} on this map"),
            Self::AccountEverywhere(ckey) => {
                write!(out, "all graffiti by {ckey} on every map, and their library")
            }
            Self::Map => out.write_str("all graffiti on this map"),
            Self::AllMaps => out.write_str("all graffiti on every map"),
        }
    }
}

/// Deletes from this round's `map`, and returns the placements that went. The store must be given
/// `requests` before the work that this leaves in [`Libraries::take_requests`].
///
/// # Errors
/// If the map is still loading.
pub fn delete(
    deletion: &Deletion,
    map: &MapFacts,
    registry: &mut Registry,
    libraries: &mut Libraries,
    requests: &mut Vec<GraffitiRequest>,
    now: Now,
) -> Result<Vec<Arc<Placement>>, PaintRefusal> {
    if !registry.is_ready() {
        return Err(PaintRefusal::Loading);
    }
    let removed = if matches!(deletion, Deletion::Map | Deletion::AllMaps) {
        let (removed, remains) = registry.clear(now);
        requests.push(GraffitiRequest::Discard(remains));
        removed
    } else {
        let covered = registry.entries().filter(|(_, entry)| deletion.covers(&entry.placement));
        let ids: Vec<_> = covered.map(|(id, _)| id).collect();
        registry.remove(ids, now)
    };
    let has_round_ended = registry.amend_final_save(|placement| deletion.covers(placement));
    let key = MapKey::of(&map.name);
    let purge = deletion.purge(key.clone().filter(|_| !map.custom));
    // The save goes first. Otherwise the purge would count this map's placements again, and would
    // miss the backup that the save makes.
    if has_round_ended || purge.is_some() {
        requests.extend(registry.save_now().map(GraffitiRequest::SaveMap));
    }
    requests.extend(purge.map(GraffitiRequest::Purge));
    if let Deletion::AccountEverywhere(ckey) = deletion {
        registry.forget(ckey);
        libraries.purged(ckey);
    } else if let Some(key) = key {
        let pieces = removed.iter().map(|gone| DeletedPiece {
            ckey: gone.ckey.clone(),
            map: key.clone(),
            pid: gone.pid.clone(),
        });
        discard_unfinished(pieces, libraries, now);
    }
    Ok(removed)
}

/// Discards each Unfinished piece that would resume on `deleted` paint, even if its owner is offline.
pub fn discard_unfinished(
    deleted: impl IntoIterator<Item = DeletedPiece>,
    libraries: &mut Libraries,
    now: Now,
) {
    let mut by_owner: IndexMap<_, Vec<PieceId>, RandomState> = IndexMap::default();
    for DeletedPiece { ckey, map, pid } in deleted {
        by_owner.entry((ckey, map)).or_default().push(pid);
    }
    for ((ckey, map), pids) in by_owner {
        libraries.upkeep(&ckey, UnfinishedChange::DropWork(map, pids), now);
    }
}

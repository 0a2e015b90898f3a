//! Every kind of delete.

use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::PAGE_SIZE;
use crate::json::Value;
use crate::server::graffiti::libraries::Libraries;
use crate::server::graffiti::library::Upkeep;
use crate::server::graffiti::map::{MapKey, Pid, Placement, Refusal, Registry};
use crate::server::graffiti::{GraffitiRequest, Purge, Work};
use crate::server::protocol::Ckey;
use crate::server::shared::Now;

/// What an admin deletes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deletion {
    /// These pieces, on this map.
    Pieces(Vec<Pid>),
    /// An account's graffiti on this map.
    AccountOnMap(Ckey),
    /// An account's graffiti on every map, and its library.
    AccountEverywhere(Ckey),
    /// All graffiti on this map.
    Map,
    /// All graffiti on every map.
    AllMaps,
}

impl Deletion {
    /// The deletion that a Graffiti Manager act asks for, if it is one and its params are good.
    pub fn from_act(action: &str, params: &Value) -> Option<Self> {
        let ckey = || Ckey::of_typed(params.get("ckey")?.as_str()?);
        match action {
            "delete" => {
                let pids = params.get("pids")?.as_list();
                let pids = pids.filter(|pids| (1..=PAGE_SIZE).contains(&pids.len()))?.iter();
                pids.map(|pid| pid.as_str().map(Pid::from)).collect::<Option<_>>().map(Self::Pieces)
            }
            "deleteCkeyMap" => ckey().map(Self::AccountOnMap),
            "deleteCkeyAll" => ckey().map(Self::AccountEverywhere),
            "clearMap" => Some(Self::Map),
            "clearAll" => Some(Self::AllMaps),
            _ => None,
        }
    }

    fn reaches(&self, placement: &Placement) -> bool {
        match self {
            Self::Pieces(pids) => pids.contains(&placement.pid),
            Self::AccountOnMap(ckey) | Self::AccountEverywhere(ckey) => placement.ckey == *ckey,
            Self::Map | Self::AllMaps => true,
        }
    }

    /// What must go from files that the registry does not write. A custom map has none of its own.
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

/// Deletes from the map called `map_name`, and gives the placements that went: the host ends any
/// painting under way on those. The file work is queued in [`Libraries::take_requests`].
pub fn delete(
    deletion: &Deletion,
    (map_name, is_custom): (&str, bool),
    registry: &mut Registry,
    libraries: &mut Libraries,
    now: Now,
) -> Result<Vec<Arc<Placement>>, Refusal> {
    if !registry.is_ready() {
        return Err(Refusal::Loading);
    }
    let removed = match deletion {
        Deletion::Map | Deletion::AllMaps => {
            let (removed, remains) = registry.clear(now);
            libraries.request(GraffitiRequest::Discard(remains));
            removed
        }
        _ => {
            let reached =
                registry.entries().filter(|(_, entry)| deletion.reaches(&entry.placement));
            registry.remove(Vec::from_iter(reached.map(|(id, _)| id)), now)
        }
    };
    let has_ended = registry.amend_final_save(|placement| deletion.reaches(placement));
    let map = MapKey::of(map_name);
    let purge = deletion.purge(map.clone().filter(|_| !is_custom));
    // Saved first, so that the purge neither counts this map's twice nor misses what the save sets
    // aside.
    if has_ended || purge.is_some() {
        registry
            .save_now()
            .into_iter()
            .for_each(|map| libraries.request(GraffitiRequest::SaveMap(map)));
    }
    purge.into_iter().for_each(|purge| libraries.request(GraffitiRequest::Purge(purge)));
    if let Deletion::AccountEverywhere(ckey) = deletion {
        registry.forget(ckey);
        libraries.purged(ckey);
    } else if let Some(map) = map {
        let work = |gone: &Arc<Placement>| Work {
            ckey: gone.ckey.clone(),
            map: map.clone(),
            pid: gone.pid.clone(),
        };
        drop_work(removed.iter().map(work), libraries, now);
    }
    Ok(removed)
}

/// Discards the Unfinished pieces that would resume on deleted paint, offline owners' included.
pub fn drop_work(work: impl IntoIterator<Item = Work>, libraries: &mut Libraries, now: Now) {
    let mut by_owner: IndexMap<_, Vec<Pid>, RandomState> = IndexMap::default();
    for Work { ckey, map, pid } in work {
        by_owner.entry((ckey, map)).or_default().push(pid);
    }
    for ((ckey, map), pids) in by_owner {
        libraries.upkeep(&ckey, Upkeep::DropWork(map, pids), now);
    }
}

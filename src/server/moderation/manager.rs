//! The Graffiti Manager: the window in which admins find and delete graffiti.

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::{Deletion, Page, Query, Sort, delete, discard_unfinished, jump_target};
use crate::json::Value;
use crate::server::graffiti::map::{PaintRefusal, RoundMap};
use crate::server::graffiti::{GraffitiServer, PurgeReport, Records};
use crate::server::protocol::{Ckey, Deed, GraffitiEffect, Handle, Window, WindowData};
use crate::server::shared::Context;

/// Every admin's Graffiti Manager.
#[derive(Default)]
pub(crate) struct Manager {
    windows: HashMap<Ckey, ManagerWindow>,
    /// The deletion that each admin has been asked to confirm. That dialog can outlast the window.
    questions: HashMap<Ckey, (Handle, Deletion)>,
}

#[derive(Default)]
struct ManagerWindow {
    query: Query,
    has_static_data: bool,
}

/// The data of the Graffiti Manager's window. Names and the search are HTML-escaped.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ManagerData<'a> {
    #[serde(flatten)]
    page: Page<'a>,
    map_name: &'a str,
}

enum ManagerAct<'a> {
    Refresh,
    Search(&'a str),
    Sort(Sort),
    TurnTo(usize),
    /// Moves the admin to the piece with this pid.
    Jump(&'a str),
    Delete(Deletion),
}

impl<'a> ManagerAct<'a> {
    /// `None` if the action is unknown or its params are invalid.
    fn read(action: &str, params: &'a Value<'a>) -> Option<Self> {
        Some(match (action, params.read("key")) {
            ("refresh", _) => Self::Refresh,
            ("search", _) => Self::Search(params.read("text").ok()?),
            ("sort", Ok("date")) => Self::Sort(Sort::Date),
            ("sort", Ok("ckey")) => Self::Sort(Sort::Ckey),
            ("sort", Ok("area")) => Self::Sort(Sort::Area),
            // Any number is taken, and clamped to a page that exists.
            ("page", _) => Self::TurnTo(params.get("n")?.as_number()? as usize),
            ("jump", _) => Self::Jump(params.read("pid").ok()?),
            _ => Self::Delete(Deletion::from_act(action, params)?),
        })
    }
}

impl Manager {
    /// Takes an act from an admin's window, which opens it if it is not open yet.
    pub fn act(
        &mut self,
        cx: &mut Context,
        map: &RoundMap,
        ckey: &Ckey,
        action: &str,
        params: &Value,
    ) {
        let query = &mut self.windows.entry(ckey.clone()).or_default().query;
        let Some(act) = ManagerAct::read(action, params) else { return };
        match act {
            ManagerAct::Refresh => {}
            ManagerAct::Search(text) => query.search(text),
            ManagerAct::Sort(sort) => query.sort(sort),
            ManagerAct::TurnTo(page) => query.turn_to(page),
            ManagerAct::Jump(pid) => match jump_target(&map.registry, &map.world, &pid.into()) {
                Some(tile) => return cx.emit(GraffitiEffect::Jump { ckey: ckey.clone(), tile }),
                None => cx.chat(ckey, "That graffiti is not on the map this round."),
            },
            ManagerAct::Delete(deletion) => return self.ask_to_delete(cx, map, ckey, deletion),
        }
        self.update(cx, map, ckey);
    }

    /// Closes the window of a player who is not an admin.
    pub fn turn_away(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.on_window_closed(ckey);
        cx.close_window(ckey, Window::Manager);
    }

    pub fn on_window_closed(&mut self, ckey: &Ckey) {
        self.windows.remove(ckey);
    }

    pub fn on_disconnected(&mut self, ckey: &Ckey) {
        self.windows.remove(ckey);
        self.questions.remove(ckey);
    }

    fn ask_to_delete(&mut self, cx: &mut Context, map: &RoundMap, ckey: &Ckey, deletion: Deletion) {
        if !map.registry.is_ready() {
            return cx.chat(ckey, PaintRefusal::Loading);
        }
        let handle = cx.players.new_handle();
        let question = format!("Delete {deletion}? This cannot be undone.");
        self.questions.insert(ckey.clone(), (handle, deletion));
        cx.emit(GraffitiEffect::Confirm { ckey: ckey.clone(), handle, question });
    }

    /// Takes the answer to the question `handle`. An answer to an older question is ignored.
    pub fn on_confirmed(
        &mut self,
        cx: &mut Context,
        graffiti: &mut GraffitiServer,
        ckey: &Ckey,
        handle: Handle,
        is_admin: bool,
        is_yes: bool,
    ) {
        if self.questions.get(ckey).is_none_or(|(asked, _)| *asked != handle) {
            return;
        }
        let question = self.questions.remove(ckey);
        if !is_admin {
            self.turn_away(cx, ckey);
        } else if is_yes && let Some((_, deletion)) = question {
            self.delete(cx, graffiti, ckey, &deletion);
        }
    }

    fn delete(
        &mut self,
        cx: &mut Context,
        graffiti: &mut GraffitiServer,
        ckey: &Ckey,
        deletion: &Deletion,
    ) {
        let Records { map, libraries, requests } = graffiti.records();
        let facts = map.facts().clone();
        let removed = match delete(deletion, &facts, &mut map.registry, libraries, requests, cx.now)
        {
            Ok(removed) => removed,
            Err(refusal) => return cx.chat(ckey, refusal),
        };
        if !matches!(deletion, Deletion::Pieces(_)) {
            map.abandon_sheets();
        }
        let gone: HashSet<_> = removed.iter().map(|gone| (&gone.ckey, &gone.pid)).collect();
        graffiti.end_deleted(cx, |owner, pid| {
            matches!(deletion, Deletion::AccountEverywhere(purged) if purged == owner)
                || pid.is_some_and(|pid| gone.contains(&(owner, pid)))
        });
        let did = format!("deleted {deletion}: {} placement(s) here", removed.len());
        cx.emit(Deed { ckey: ckey.clone(), did, tile: None, admin: true });
        self.update(cx, graffiti.records().map, ckey);
    }

    fn update(&mut self, cx: &mut Context, map: &RoundMap, ckey: &Ckey) {
        let Some(window) = self.windows.get_mut(ckey) else { return };
        let page = window.query.page(&map.registry, &map.world);
        let data = WindowData::new(&ManagerData { page, map_name: &map.facts().name });
        let static_data = (!window.has_static_data).then(|| WindowData::with_protocol(&()));
        window.has_static_data = true;
        cx.update_window(ckey, Window::Manager, data, static_data);
    }
}

/// Finishes a deletion once the store has purged the files, and tells the admins how it went.
pub(crate) fn on_purged(cx: &mut Context, graffiti: &mut GraffitiServer, report: PurgeReport) {
    let PurgeReport { placements, pieces, left, .. } = report;
    discard_unfinished(pieces, graffiti.records().libraries, cx.now);
    if placements > 0 {
        cx.warn_admins(format!(
            "That delete took {placements} graffiti placement(s) off other maps."
        ));
    }
    for cause in left {
        cx.warn_admins(format!("That graffiti delete is incomplete: {cause}"));
    }
}

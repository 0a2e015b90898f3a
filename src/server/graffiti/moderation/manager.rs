//! The Graffiti Manager: the window in which admins find and delete graffiti.

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::{Deletion, Page, Query, Sort, delete, discard_unfinished, jump_target};
use crate::json::Value;
use crate::server::graffiti::PurgeReport;
use crate::server::graffiti::map::{PaintRefusal, PieceId, RoundMap};
use crate::server::graffiti::painters::Painters;
use crate::server::graffiti::painting::{PaintEnv, PieceFate};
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

impl Manager {
    /// Takes an act from an admin's window, which opens it if it is not open yet. An unknown act, or
    /// one with invalid params, is ignored.
    pub fn act(&mut self, env: &mut PaintEnv, ckey: &Ckey, action: &str, params: &Value) {
        let query = &mut self.windows.entry(ckey.clone()).or_default().query;
        match (action, params.read("key")) {
            ("refresh", _) => {}
            ("search", _) if let Ok(text) = params.read("text") => query.search(text),
            ("sort", Ok("date")) => query.sort(Sort::Date),
            ("sort", Ok("ckey")) => query.sort(Sort::Ckey),
            ("sort", Ok("area")) => query.sort(Sort::Area),
            ("page", _) if let Some(page) = params.get("n").and_then(Value::as_number) => {
                // Any number is taken, and clamped to a page that exists.
                query.turn_to(page as usize);
            }
            ("jump", _) if let Ok(pid) = params.read::<&str>("pid") => {
                match jump_target(&env.map.registry, &env.map.world, &pid.into()) {
                    Some(tile) => {
                        return env.cx.emit(GraffitiEffect::Jump { ckey: ckey.clone(), tile });
                    }
                    None => env.cx.chat(ckey, "That graffiti is not on the map this round."),
                }
            }
            _ if let Some(deletion) = Deletion::from_act(action, params) => {
                return self.ask_to_delete(env, ckey, deletion);
            }
            _ => return,
        }
        self.update(env, ckey);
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

    fn ask_to_delete(&mut self, env: &mut PaintEnv, ckey: &Ckey, deletion: Deletion) {
        if !env.map.registry.is_ready() {
            return env.cx.chat(ckey, PaintRefusal::Loading);
        }
        let handle = env.cx.players.new_handle();
        let question = format!("Delete {deletion}? This cannot be undone.");
        self.questions.insert(ckey.clone(), (handle, deletion));
        env.cx.emit(GraffitiEffect::Confirm { ckey: ckey.clone(), handle, question });
    }

    /// Takes the deletion that the question `handle` was about, unless a newer question replaced it.
    pub fn take_question(&mut self, ckey: &Ckey, handle: Handle) -> Option<Deletion> {
        self.questions.get(ckey).filter(|(asked, _)| *asked == handle)?;
        self.questions.remove(ckey).map(|(_, deletion)| deletion)
    }

    pub fn update(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        let Some(window) = self.windows.get_mut(ckey) else { return };
        let page = window.query.page(&env.map.registry, &env.map.world);
        let data = WindowData::new(&ManagerData { page, map_name: &env.map.facts.name });
        let static_data = (!window.has_static_data).then(|| WindowData::with_protocol(&()));
        window.has_static_data = true;
        env.cx.update_window(ckey, Window::Manager, data, static_data);
    }
}

/// Carries out an `admin`'s deletion, and ends the editors and paint jobs whose work it deletes.
pub(in crate::server::graffiti) fn delete_as(
    env: &mut PaintEnv,
    painters: &mut Painters,
    admin: &Ckey,
    deletion: &Deletion,
) {
    // Library writes that were asked for earlier must reach the store ahead of a purge.
    env.queue_library_requests();
    let RoundMap { facts, registry, .. } = env.map;
    let removed = match delete(deletion, facts, registry, env.libraries, env.requests, env.cx.now) {
        Ok(removed) => removed,
        Err(refusal) => return env.cx.chat(admin, refusal),
    };
    if !matches!(deletion, Deletion::Pieces(_)) {
        env.map.abandon_sheets();
    }
    let gone: HashSet<_> = removed.iter().map(|gone| (&gone.ckey, &gone.pid)).collect();
    for owner in &painters.connected {
        let is_deleted = |pid: Option<&PieceId>| {
            matches!(deletion, Deletion::AccountEverywhere(purged) if purged == owner)
                || pid.is_some_and(|pid| gone.contains(&(owner, pid)))
        };
        painters.editors.end_deleted(env, owner, is_deleted);
        if painters.jobs.site(owner).is_some_and(|site| is_deleted(site.pid())) {
            painters.jobs.stop(env, owner, PieceFate::Deleted);
        }
        env.refresh_cans(owner);
    }
    let did = format!("deleted {deletion}: {} placement(s) here", removed.len());
    env.cx.emit(Deed { ckey: admin.clone(), did, tile: None, admin: true });
}

/// Finishes a deletion once the store has purged the files, and tells the admins how it went.
pub(crate) fn on_purged(env: &mut PaintEnv, report: PurgeReport) {
    let PurgeReport { placements, pieces, left, .. } = report;
    discard_unfinished(pieces, env.libraries, env.cx.now);
    if placements > 0 {
        let text = format!("That delete took {placements} graffiti placement(s) off other maps.");
        env.cx.warn_admins(text);
    }
    for cause in left {
        env.cx.warn_admins(format!("That graffiti delete is incomplete: {cause}"));
    }
}

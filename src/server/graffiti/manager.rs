//! The Graffiti Manager's acts.

use foldhash::HashSet;
use serde::Serialize;

use super::map::Refusal;
use super::moderation::{Deletion, Page, Query, Sort};
use super::site::{Ending, Site};
use super::{GraffitiServer, PurgeReport, moderation};
use crate::json::Value;
use crate::server::protocol::{Ckey, Deed, Effect, GraffitiEffect, Handle, Window, WindowData};

/// An admin's open Manager.
#[derive(Default)]
pub(super) struct ManagerWindow {
    query: Query,
    has_static_data: bool,
}

fn describe(deletion: &Deletion) -> String {
    match deletion {
        Deletion::Pieces(pids) => format!("{} selected piece(s) of graffiti", pids.len()),
        Deletion::AccountOnMap(ckey) => format!("all graffiti by {ckey} on this map"),
        Deletion::AccountEverywhere(ckey) => {
            format!("all graffiti by {ckey} on every map, and their library")
        }
        Deletion::Map => "all graffiti on this map".into(),
        Deletion::AllMaps => "all graffiti on every map".into(),
    }
}

impl GraffitiServer {
    /// An admin's window. Anyone else's is closed.
    fn manager(&mut self, ckey: &Ckey, admin: bool) -> Option<&mut ManagerWindow> {
        let manager = &mut self.accounts.get_mut(ckey)?.manager;
        if !admin {
            *manager = None;
            self.cx.emit(Effect::Close { ckey: ckey.clone(), window: Window::Manager });
            return None;
        }
        Some(manager.get_or_insert_default())
    }

    pub(super) fn manager_act(&mut self, ckey: &Ckey, admin: bool, action: &str, params: &Value) {
        let Some(ManagerWindow { query, .. }) = self.manager(ckey, admin) else { return };
        let text = |key| params.get(key).and_then(Value::as_str);
        match (
            action,
            text("text"),
            text("key"),
            params.get("n").and_then(Value::as_number),
            text("pid"),
        ) {
            ("refresh", ..) => {}
            ("search", Some(text), ..) => query.search(text),
            ("sort", _, Some("date"), ..) => query.sort(Sort::Date),
            ("sort", _, Some("ckey"), ..) => query.sort(Sort::Ckey),
            ("sort", _, Some("area"), ..) => query.sort(Sort::Area),
            ("page", _, _, Some(page), _) => query.turn_to(page as usize),
            ("jump", .., Some(pid)) => {
                match moderation::jump_target(&self.registry, &self.world, &pid.into()) {
                    Some(tile) => {
                        return self.cx.emit(GraffitiEffect::Jump { ckey: ckey.clone(), tile });
                    }
                    None => self.cx.chat(ckey, "That graffiti is not on the map this round."),
                }
            }
            _ => {
                if let Some(deletion) = Deletion::from_act(action, params) {
                    self.ask_to_delete(ckey, deletion);
                }
                return;
            }
        }
        self.update_manager(ckey);
    }

    fn ask_to_delete(&mut self, ckey: &Ckey, deletion: Deletion) {
        if !self.registry.is_ready() {
            return self.cx.chat(ckey, Refusal::Loading);
        }
        let (handle, question) =
            (self.new_handle(), format!("Delete {}? This cannot be undone.", describe(&deletion)));
        if let Some(account) = self.accounts.get_mut(ckey) {
            account.question = Some((handle, deletion));
        }
        self.cx.emit(GraffitiEffect::Confirm { ckey: ckey.clone(), handle, question });
    }

    pub(super) fn confirmed(&mut self, ckey: &Ckey, admin: bool, handle: Handle, yes: bool) {
        let Some(account) = self.accounts.get_mut(ckey) else { return };
        let Some((_, deletion)) = account.question.take_if(|(asked, _)| *asked == handle) else {
            return;
        };
        if !admin {
            self.manager(ckey, false);
        }
        if !(admin && yes) {
            return;
        }
        let map = (&*self.map.name, self.map.custom);
        let Ok(removed) = moderation::delete(
            &deletion,
            map,
            &mut self.registry,
            &mut self.libraries,
            self.cx.now,
        ) else {
            return;
        };
        if !matches!(deletion, Deletion::Pieces(_)) {
            self.decals.sheets_are_stale = true;
        }

        // Work on deleted paint ends with nothing kept, and so does all of a purged account's.
        let purged = match &deletion {
            Deletion::AccountEverywhere(purged) => Some(purged),
            _ => None,
        };
        let gone: HashSet<_> = removed.iter().map(|gone| (&gone.ckey, &gone.pid)).collect();
        let is_deleted = |site: &Site| {
            purged == Some(&site.ckey)
                || site.paint.pid.as_ref().is_some_and(|pid| gone.contains(&(&site.ckey, pid)))
        };
        let ends = |(ckey, account): (&Ckey, &super::Account)| {
            let editor = account.editor.is_some()
                && (purged == Some(ckey) || self.editor_site(ckey).is_some_and(is_deleted));
            (ckey.clone(), editor, account.job.as_ref().is_some_and(|job| is_deleted(&job.site)))
        };
        for (owner, editor, job) in Vec::from_iter(self.accounts.iter().map(ends)) {
            self.drop_parting(&owner, |site| site.map_or(purged == Some(&owner), is_deleted));
            if editor {
                self.end_editor(&owner, Ending::Deleted);
            }
            if job {
                self.stop_job(&owner, Ending::Deleted);
            }
            self.refresh_cans(&owner);
        }
        if let Some(purged) = purged {
            self.writes.remove(purged);
        }
        let did = format!("deleted {}: {} placement(s) here", describe(&deletion), removed.len());
        self.cx.emit(Deed { ckey: ckey.clone(), did, tile: None, admin: true });
        self.update_manager(ckey);
    }

    pub(super) fn purged(&mut self, report: PurgeReport) {
        moderation::drop_work(report.work, &mut self.libraries, self.cx.now);
        if report.placements > 0 {
            self.log(
                format!(
                    "That delete took {} graffiti placement(s) off other maps.",
                    report.placements
                ),
                true,
            );
        }
        for left in report.left {
            self.log(format!("That graffiti delete is incomplete: {left}"), true);
        }
    }

    fn update_manager(&mut self, ckey: &Ckey) {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Data<'a> {
            #[serde(flatten)]
            page: Page<'a>,
            map_name: &'a str,
        }
        let Some(window) = self.accounts.get_mut(ckey).and_then(|account| account.manager.as_mut())
        else {
            return;
        };
        let data = WindowData::new(&Data {
            page: window.query.page(&self.registry, &self.world),
            map_name: &self.map.name,
        });
        let is_first = !std::mem::replace(&mut window.has_static_data, true);
        self.cx.emit(Effect::Update {
            ckey: ckey.clone(),
            window: Window::Manager,
            data,
            static_data: is_first.then(|| WindowData::with_protocol(&())),
        });
    }
}

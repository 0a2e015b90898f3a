//! A round of graffiti: events in, effects out.
//!
//! The game keeps what only a game can (turfs, mobs, sounds, windows), and [`GraffitiServer`] decides the
//! rest. It has no clock and does no I/O, so the same events and replies replay the same round.

mod can;
mod click;
mod editor;
mod job;
pub mod libraries;
pub mod library;
mod library_acts;
mod manager;
pub mod map;
mod map_loading;
pub mod moderation;
mod poster;
mod request;
mod site;
mod turns;

use std::collections::BTreeMap;
use std::time::Duration;

use foldhash::HashMap;
use libraries::Libraries;
use map::{Caps, Registry, World};
use moderation::Deletion;
pub use request::{GraffitiReply, GraffitiRequest, Purge, PurgeReport, Remains, Work};

use super::protocol::{
    Ckey, GraffitiEffect, GraffitiEvent, Handle, MapFacts, ObjectId, Place, Window,
};
use super::shared::{Context, Importer};
use crate::Result;

/// A connected player.
#[derive(Default)]
struct Account {
    editor: Option<Box<editor::Editor>>,
    /// One that has ended, whose window is handing over its last edits.
    parting: Option<Box<editor::Editor>>,
    job: Option<Box<job::Job>>,
    can_windows: BTreeMap<ObjectId, can::CanWindow>,
    manager: Option<manager::ManagerWindow>,
    /// The delete that they have been asked to confirm, in a dialog that can outlast the Manager.
    question: Option<(Handle, Deletion)>,
}

/// A player's limits. They last the round, so that reconnecting does not reset them.
#[derive(Default)]
struct Pace {
    next_start: Duration,
    next_write: Duration,
    next_composite: Duration,
    composites: u32,
}

/// How much a round holds besides the map's graffiti.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each counts what it is named for")]
pub struct Usage {
    pub accounts: usize,
    pub editors: usize,
    pub jobs: usize,
    pub cans: usize,
    pub posters: usize,
    pub libraries: usize,
    pub templates: usize,
    /// Painters in line, writes not yet confirmed, and decals not yet redrawn.
    pub waiting: usize,
}

/// One round's graffiti. After each call, carry out [`GraffitiServer::take_effects`] and pass
/// [`GraffitiServer::take_requests`] to the store. The game time of each call is no earlier than the last's.
pub struct GraffitiServer {
    map: MapFacts,
    world: World,
    registry: Registry,
    libraries: Libraries,
    loading: map_loading::Loading,
    decals: map_loading::Decals,
    accounts: BTreeMap<Ckey, Account>,
    paces: HashMap<Ckey, Pace>,
    writes: HashMap<Ckey, library_acts::Write>,
    /// Only those that are armed or on the Custom Graffiti tab.
    cans: HashMap<ObjectId, can::Can>,
    /// Only those that have graffiti or a painter.
    posters: HashMap<ObjectId, poster::Poster>,
    turns: turns::Turns,
    cx: Context,
    random: u64,
}

impl GraffitiServer {
    pub(super) fn new(map: MapFacts, seed: u64) -> Self {
        Self {
            world: World::new(map.levels.clone(), map.custom),
            map,
            registry: Registry::default(),
            libraries: Libraries::default(),
            loading: map_loading::Loading::default(),
            decals: map_loading::Decals::default(),
            accounts: BTreeMap::new(),
            paces: HashMap::default(),
            writes: HashMap::default(),
            cans: HashMap::default(),
            posters: HashMap::default(),
            turns: turns::Turns::default(),
            cx: Context::default(),
            random: seed,
        }
    }

    /// Lends `cx` to `call`.
    fn with(&mut self, cx: &mut Context, call: impl FnOnce(&mut Self)) {
        std::mem::swap(&mut self.cx, cx);
        call(self);
        std::mem::swap(&mut self.cx, cx);
        self.cx.now = cx.now;
    }

    fn then_redraw(&mut self, cx: &mut Context, call: impl FnOnce(&mut Self)) {
        self.with(cx, |game| {
            call(game);
            game.redraw();
        });
    }

    pub(super) fn load_map(&mut self, cx: &mut Context, caps: Caps) {
        self.with(cx, |game| game.start_loading(caps));
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: GraffitiEvent) {
        self.then_redraw(cx, |game| game.take_event(event));
    }

    pub(super) fn on_connected(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.then_redraw(cx, |game| game.connect(ckey.clone()));
    }

    pub(super) fn on_disconnected(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.then_redraw(cx, |game| game.disconnect(ckey));
    }

    pub(super) fn on_window_closed(&mut self, cx: &mut Context, ckey: &Ckey, window: &Window) {
        self.then_redraw(cx, |game| game.window_closed(ckey, window.clone()));
    }

    pub(super) fn on_color_chosen(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        color: Option<&str>,
    ) {
        self.then_redraw(cx, |game| game.color_chosen(ckey, handle, color));
    }

    pub(super) fn on_swatches_changed(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.with(cx, |game| game.swatches_changed(ckey));
    }

    pub(super) fn on_uploaded(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        importer: Importer,
        text: Result<String>,
    ) {
        self.then_redraw(cx, |game| game.uploaded(ckey, importer, text));
    }

    fn take_event(&mut self, event: GraffitiEvent) {
        match event {
            GraffitiEvent::Described { turfs } => self.described(turfs),
            GraffitiEvent::TurfsChanged { turfs } => {
                self.set_turfs(turfs);
                self.review_all();
            }
            GraffitiEvent::TemplateLoaded { tile, width, height } => {
                self.world.add_template(tile, width, height)
            }
            GraffitiEvent::Cleaned { spot } => {
                self.registry.clean(spot, self.cx.now);
                self.review_all();
            }
            GraffitiEvent::GraffitiExamined { spot } => self.examine(self.registry.examine(spot)),
            GraffitiEvent::RoundEnded => self.save_last(),
            GraffitiEvent::Clicked { painter, can, target } => self.click(painter, &can, target),
            GraffitiEvent::CanOpened { ckey, can } => self.can_opened(&ckey, &can),
            GraffitiEvent::CanAct { painter, can, action, params } => {
                self.can_act(painter, &can, &action, params.0)
            }
            GraffitiEvent::CanExamined { ckey, can } => self.examine_can(ckey.as_ref(), &can),
            GraffitiEvent::CanDeleted { can } => self.can_deleted(&can),
            GraffitiEvent::EditorAct { ckey, handle, status, action, params } => {
                if self.check(&ckey, handle, &status) {
                    self.editor_act(&ckey, handle, &action, params.0);
                }
            }
            GraffitiEvent::Checked { ckey, handle, status, turfs } => {
                self.set_turfs(turfs);
                self.check(&ckey, handle, &status);
            }
            GraffitiEvent::ActionEnded { ckey, handle, completed, status } => {
                if self.check(&ckey, handle, &status) {
                    self.action_ended(&ckey, handle, completed);
                }
            }
            GraffitiEvent::PosterRolled { poster, into } => self.poster_rolled(&poster, into),
            GraffitiEvent::PosterHung { poster } => self.poster_hung(&poster),
            GraffitiEvent::PosterCleared { poster } => self.poster_cleared(&poster),
            GraffitiEvent::PosterExamined { poster } => self.examine_poster(&poster),
            GraffitiEvent::ManagerAct { ckey, admin, action, params } => {
                self.manager_act(&ckey, admin, &action, params.0)
            }
            GraffitiEvent::Confirmed { ckey, admin, handle, yes } => {
                self.confirmed(&ckey, admin, handle, yes)
            }
        }
    }

    pub(super) fn reply(&mut self, cx: &mut Context, reply: GraffitiReply) {
        self.with(cx, |game| game.take_reply(reply));
    }

    fn take_reply(&mut self, reply: GraffitiReply) {
        match reply {
            GraffitiReply::MapLoaded(registry, findings) => self.map_loaded(*registry, findings),
            GraffitiReply::MapSaved(result) => self.map_saved(result),
            GraffitiReply::SheetsDrawn(sheets) => self.sheets_drawn(sheets),
            GraffitiReply::LibraryLoaded { ckey, ticket, file } => {
                if let Some(notice) = self.libraries.loaded(&ckey, ticket, file, self.cx.now) {
                    self.library_notice(&ckey, notice);
                }
            }
            GraffitiReply::LibrarySaved { ckey, result, took } => {
                let notice = self.libraries.written(&ckey, result, took, self.cx.now);
                self.library_notice(&ckey, notice);
            }
            GraffitiReply::Purged(report) => self.purged(report),
        }
    }

    pub(super) fn poll(&mut self, cx: &mut Context) {
        self.then_redraw(cx, |game| {
            game.ask_for_turfs();
            game.run_timers();
            game.take_turn();
        });
    }

    pub(super) fn next_deadline(&self, _cx: &Context) -> Option<Duration> {
        let turn = self.turns.line.deadline(self.cx.now.game);
        if self.loading.has_tiles_to_ask()
            || self.decals.waiting() > 0
            || turn == Some(self.cx.now.game)
        {
            return Some(self.cx.now.game);
        }
        let painters = self.accounts.values().filter_map(|account| self.deadline_of(account));
        let timer = painters
            .chain(self.registry.save_deadline())
            .chain(self.libraries.next_deadline())
            .min();
        timer.map(|due| self.turns.timers.delay(due)).into_iter().chain(turn).min()
    }

    pub(super) fn shut_down(&mut self, cx: &mut Context) {
        self.with(cx, |game| {
            for ckey in game.accounts.keys().cloned().collect::<Vec<_>>() {
                game.disconnect(&ckey);
            }
            game.save_last();
        });
    }

    pub(super) fn flush(&mut self, _cx: &mut Context) {
        self.libraries.flush();
    }

    pub(super) fn take_requests(&mut self) -> Vec<GraffitiRequest> {
        self.libraries.take_requests()
    }

    /// The map's graffiti.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// The loaded libraries.
    pub fn libraries(&self) -> &Libraries {
        &self.libraries
    }

    /// How much else it holds.
    pub fn usage(&self) -> Usage {
        Usage {
            accounts: self.accounts.len(),
            editors: self
                .accounts
                .values()
                .flat_map(|it| it.editor.iter().chain(&it.parting))
                .count(),
            jobs: self.accounts.values().filter(|account| account.job.is_some()).count(),
            cans: self.cans.len(),
            posters: self.posters.len(),
            libraries: self.libraries.count(),
            templates: self.world.template_count(),
            waiting: self.turns.line.len() + self.writes.len() + self.decals.waiting(),
        }
    }

    fn connect(&mut self, ckey: Ckey) {
        if !self.accounts.contains_key(&ckey) {
            self.libraries.hold(&ckey);
            self.registry.connect(&ckey, &self.world, self.cx.now);
            self.accounts.insert(ckey, Account::default());
        }
    }

    fn disconnect(&mut self, ckey: &Ckey) {
        self.editor_closed(ckey, None);
        self.stop_job(ckey, site::Ending::Kept);
        if self.accounts.remove(ckey).is_some() {
            self.registry.disconnect(ckey);
            self.libraries.release(ckey);
        }
    }

    fn window_closed(&mut self, ckey: &Ckey, window: Window) {
        let Some(account) = self.accounts.get_mut(ckey) else { return };
        match window {
            Window::Can { can } => _ = account.can_windows.remove(&can),
            Window::Manager => account.manager = None,
            Window::Editor { handle } => self.editor_closed(ckey, Some(handle)),
        }
    }

    fn new_handle(&mut self) -> Handle {
        self.cx.players.new_handle()
    }

    fn pace(&mut self, ckey: &Ckey) -> &mut Pace {
        self.paces.entry(ckey.clone()).or_default()
    }

    fn balloon(&mut self, ckey: &Ckey, place: Place, text: impl ToString) {
        self.cx.emit(GraffitiEffect::Balloon { ckey: ckey.clone(), place, text: text.to_string() });
    }

    fn log(&mut self, text: impl ToString, admins: bool) {
        self.cx.emit(super::protocol::Effect::log(text, admins));
    }

    fn examine(&mut self, lines: impl IntoIterator<Item = impl Into<String>>) {
        self.cx
            .emit(GraffitiEffect::Examine { lines: lines.into_iter().map(Into::into).collect() });
    }
}

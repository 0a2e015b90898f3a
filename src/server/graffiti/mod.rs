//! The graffiti half of the server.
//!
//! From the bottom up: `map` and `library` hold the paint and the saved pieces. `painting` has cans,
//! posters and paint jobs, and `editor` has the studio and freehand sessions. [`GraffitiServer`]
//! passes each event to the parts that it concerns.

mod click;
mod editor;
pub mod library;
pub mod map;
mod outcomes;
mod painters;
mod painting;
mod request;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use click::Click;
use foldhash::HashMap;
use library::Libraries;
use map::{Caps, MapFile, PieceId, Registry, RoundMap};
use painters::Painters;
use painting::{CanAct, PieceFate, Scene};
pub use request::{DeletedPiece, GraffitiReply, GraffitiRequest, Purge, PurgeReport};

use super::protocol::{
    CanFacts, Ckey, GraffitiEffect, GraffitiEvent, Handle, MapFacts, Painter, Window,
};
use super::shared::{Context, Findings, Importer, TickGate};
use crate::Result;
use crate::json::Value;
use crate::rate::RateLimiter;

/// One round's graffiti.
pub struct GraffitiServer {
    scene: Scene,
    painters: Painters,
    connected: BTreeSet<Ckey>,
    /// Kept for the round, so that reconnecting does not reset them.
    click_cooldowns: HashMap<Ckey, RateLimiter>,
    timers: TickGate,
    requests: Vec<GraffitiRequest>,
}

impl GraffitiServer {
    /// Starts a round on `map`, and asks for the map's file if it has one.
    pub(super) fn new(cx: &mut Context, map: MapFacts, caps: Caps, seed: u64) -> Self {
        let mut server = Self {
            scene: Scene::new(RoundMap::new(map, seed)),
            painters: Painters::default(),
            connected: BTreeSet::new(),
            click_cooldowns: HashMap::default(),
            timers: TickGate::default(),
            requests: Vec::new(),
        };
        if let Some(key) = server.scene.map.key() {
            server.requests.push(GraffitiRequest::LoadMap(key, caps));
        } else {
            let (mut registry, findings) = Registry::new(MapFile::default(), caps);
            registry.stop_saving();
            server.on_map_read(cx, registry, Ok(findings));
        }
        server
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: GraffitiEvent) {
        let Self { scene, painters, .. } = self;
        match event {
            GraffitiEvent::Described { turfs } => {
                scene.map.on_described(turfs, cx.now);
                self.finish_loading(cx);
            }
            GraffitiEvent::TurfsChanged { turfs } => {
                scene.map.set_turfs(turfs, cx.now);
                painters.review_all(cx, scene);
            }
            GraffitiEvent::TemplateLoaded { tile, width, height } => {
                scene.map.world.add_template(tile, width, height);
            }
            GraffitiEvent::Cleaned { spot } => {
                scene.map.registry.clean(spot, cx.now);
                painters.review_all(cx, scene);
            }
            GraffitiEvent::GraffitiExamined { spot } => {
                examine(cx, scene.map.registry.examine(spot))
            }
            GraffitiEvent::RoundEnded => self.save_for_last_time(),

            GraffitiEvent::Clicked { painter, can, target } => {
                let is_connected = self.connected.contains(&painter.ckey);
                let cooldowns = &mut self.click_cooldowns;
                let cooldown =
                    is_connected.then(|| cooldowns.entry(painter.ckey.clone()).or_default());
                Click { cx, scene, painters, painter: &painter, can: &can, cooldown }
                    .handle(target);
            }
            GraffitiEvent::CanOpened { ckey, can } => {
                scene.cans.arm(cx, &can.id, None);
                scene.cans.show_window(cx, &scene.libraries, &ckey, &can.id, can.held);
            }
            GraffitiEvent::CanAct { painter, can, action, params } => {
                self.on_can_act(cx, &painter, &can, &action, params.0);
            }
            GraffitiEvent::CanExamined { ckey, can } => {
                examine(cx, scene.cans.examine(&scene.libraries, ckey.as_ref(), &can));
            }
            GraffitiEvent::CanDeleted { can } => {
                scene.cans.remove(&can);
                painters.editors.on_can_deleted(&can);
            }

            GraffitiEvent::EditorAct { ckey, handle, status, action, params } => {
                painters.check(cx, scene, &ckey, handle, &status);
                painters.editors.act(cx, scene, &ckey, handle, &action, params.0);
            }
            GraffitiEvent::Checked { ckey, handle, status, turfs } => {
                scene.map.set_turfs(turfs, cx.now);
                painters.check(cx, scene, &ckey, handle, &status);
            }
            GraffitiEvent::ActionEnded { ckey, handle, completed, status } => {
                painters.check(cx, scene, &ckey, handle, &status);
                painters.jobs.on_action_ended(cx, scene, &ckey, handle, completed);
            }

            GraffitiEvent::PosterRolled { poster, into } => {
                if scene.posters.roll(cx, &poster, into) {
                    painters.review_all(cx, scene);
                }
            }
            GraffitiEvent::PosterHung { poster } => scene.posters.hang(cx, &poster),
            GraffitiEvent::PosterCleared { poster } => {
                if scene.posters.clear(cx, &poster) {
                    painters.review_all(cx, scene);
                }
            }
            GraffitiEvent::PosterExamined { poster } => examine(cx, scene.posters.examine(&poster)),

            // `Server` gives these to moderation.
            GraffitiEvent::ManagerAct { .. } | GraffitiEvent::Confirmed { .. } => {}
        }
    }

    fn on_can_act(
        &mut self,
        cx: &mut Context,
        painter: &Painter,
        can: &CanFacts,
        action: &str,
        params: &Value,
    ) {
        let ckey = &painter.ckey;
        if !self.is_connected(ckey) {
            return;
        }
        let Scene { cans, libraries, .. } = &mut self.scene;
        match CanAct::read(action, params, libraries.library(ckey)) {
            Some(CanAct::OpenTab(tab)) => {
                cans.set_tab(&can.id, tab);
                cans.show_window(cx, libraries, ckey, &can.id, can.held);
            }
            Some(CanAct::Arm(armed)) => {
                cans.arm(cx, &can.id, armed);
                cans.answer_act(cx, libraries, ckey, can);
            }
            Some(CanAct::Library(act)) => cans.act_on_library(cx, libraries, ckey, can, act),
            Some(CanAct::OpenStudio(id)) => {
                self.painters.editors.open_studio(cx, &mut self.scene, painter, can, id);
            }
            None => {}
        }
    }

    pub(super) fn on_connected(&mut self, cx: &Context, ckey: &Ckey) {
        if self.connected.insert(ckey.clone()) {
            let Scene { map, libraries, cans, .. } = &mut self.scene;
            libraries.hold(ckey);
            map.registry.connect(ckey, &map.world, cx.now);
            cans.connect(ckey);
        }
    }

    pub(super) fn on_disconnected(&mut self, cx: &mut Context, ckey: &Ckey) {
        if self.connected.remove(ckey) {
            let scene = &mut self.scene;
            self.painters.editors.on_disconnected(cx, scene, ckey);
            self.painters.jobs.stop(cx, scene, ckey, PieceFate::Kept);
            scene.cans.disconnect(ckey);
            scene.map.registry.disconnect(ckey);
            scene.libraries.release(ckey);
        }
    }

    pub(super) fn on_window_closed(&mut self, cx: &mut Context, ckey: &Ckey, window: &Window) {
        match window {
            Window::Editor { handle } => {
                self.painters.editors.on_window_closed(cx, &mut self.scene, ckey, *handle);
            }
            Window::Can { can } => {
                self.scene.cans.forget_window(ckey, can);
            }
            Window::Manager => {}
        }
    }

    pub(super) fn on_color_chosen(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        color: Option<&str>,
    ) {
        self.painters.editors.on_color_chosen(cx, ckey, handle, color);
    }

    pub(super) fn on_swatches_changed(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.painters.editors.on_swatches_changed(cx, &self.scene, ckey);
    }

    pub(super) fn on_uploaded(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        importer: Importer,
        text: Result<String>,
    ) {
        let Self { scene, painters, .. } = self;
        if let Err(error) = scene.libraries.import(cx, ckey, importer, text) {
            outcomes::report_import(cx, scene, &mut painters.editors, ckey, importer, Some(&error));
        }
    }

    pub(super) fn reply(&mut self, cx: &mut Context, reply: GraffitiReply) {
        let Self { scene, painters, .. } = self;
        match reply {
            GraffitiReply::MapLoaded(registry, read) => self.on_map_read(cx, *registry, read),
            GraffitiReply::MapSaved(result) => scene.map.on_saved(cx, result),
            GraffitiReply::SheetsDrawn(sheets) => scene.map.on_sheets_drawn(cx, sheets),
            GraffitiReply::LibraryLoaded { ckey, ticket, file } => {
                if let Some(outcome) = scene.libraries.loaded(&ckey, ticket, file, cx.now) {
                    outcomes::report(cx, scene, &mut painters.editors, &ckey, outcome);
                }
            }
            GraffitiReply::LibrarySaved { ckey, result, took } => {
                let outcome = scene.libraries.written(&ckey, result, took, cx.now);
                outcomes::report(cx, scene, &mut painters.editors, &ckey, outcome);
            }
            // `Server` gives this to moderation.
            GraffitiReply::Purged(_) => {}
        }
    }

    fn on_map_read(&mut self, cx: &mut Context, registry: Registry, read: Result<Findings>) {
        self.scene.map.start_loading(cx, registry, read);
        self.finish_loading(cx);
    }

    fn finish_loading(&mut self, cx: &Context) {
        let stacks = self.scene.map.finish_loading(&self.connected, cx.now);
        self.queue(stacks.map(GraffitiRequest::DrawSheets));
    }

    pub(super) fn poll(&mut self, cx: &mut Context) {
        self.scene.map.ask_for_turfs(cx);
        if self.timers.try_enter(cx.now.game) {
            self.scene.libraries.poll(cx.now);
            let snapshot = self.scene.map.registry.poll_save(cx.now);
            self.queue(snapshot.map(GraffitiRequest::SaveMap));
            self.painters.run_timers(cx, &mut self.scene);
        }
        self.painters.composite_next(cx, &mut self.scene);
    }

    pub(super) fn next_deadline(&self, cx: &Context) -> Option<Duration> {
        let (scene, now) = (&self.scene, cx.now.game);
        let composite = scene.composites.deadline(now);
        if scene.map.backlog() > 0 || composite == Some(now) {
            return Some(now);
        }
        let painters = self.painters.deadlines(now, scene).map(|(_, due)| due);
        let saves = [scene.map.registry.save_deadline(), scene.libraries.next_deadline()];
        let timer = painters.chain(saves.into_iter().flatten()).min();
        timer.map(|due| self.timers.delay(due)).into_iter().chain(composite).min()
    }

    pub(super) fn spend(&mut self, cx: &Context, took: Duration) {
        self.scene.composites.spend(took, cx.now.game);
    }

    pub(super) fn shut_down(&mut self, cx: &mut Context) {
        for ckey in self.connected.clone() {
            self.on_disconnected(cx, &ckey);
        }
        self.save_for_last_time();
    }

    fn save_for_last_time(&mut self) {
        self.scene.libraries.flush();
        let snapshot = self.scene.map.registry.final_save();
        self.queue(snapshot.map(GraffitiRequest::SaveMap));
    }

    /// Queues the map's file work, behind the work that the libraries have asked for so far.
    fn queue(&mut self, request: Option<GraffitiRequest>) {
        let library_requests = self.scene.libraries.take_requests();
        self.requests.extend(library_requests.into_iter().map(GraffitiRequest::Library));
        self.requests.extend(request);
    }

    pub(super) fn take_requests(&mut self) -> Vec<GraffitiRequest> {
        self.queue(None);
        std::mem::take(&mut self.requests)
    }

    pub(super) fn is_connected(&self, ckey: &Ckey) -> bool {
        self.connected.contains(ckey)
    }

    /// The map, the libraries and the queue of file work, for `Server` and moderation to act on.
    pub(super) fn records(&mut self) -> Records<'_> {
        let Scene { map, libraries, .. } = &mut self.scene;
        Records { map, libraries, requests: &mut self.requests }
    }

    /// Ends the editors and paint jobs whose work an admin has deleted, and keeps nothing of them.
    /// `is_deleted` is given a painter, and the pid of their paint if it has one.
    pub(super) fn end_deleted(
        &mut self,
        cx: &mut Context,
        is_deleted: impl Fn(&Ckey, Option<&PieceId>) -> bool,
    ) {
        let Self { scene, painters: Painters { editors, jobs }, .. } = self;
        for ckey in &self.connected {
            editors.end_deleted(cx, scene, ckey, |pid| is_deleted(ckey, pid));
            if jobs.site(ckey).is_some_and(|site| is_deleted(ckey, site.pid())) {
                jobs.stop(cx, scene, ckey, PieceFate::Deleted);
            }
            scene.refresh_cans(cx, ckey);
        }
    }

    /// The map's graffiti.
    pub fn registry(&self) -> &Registry {
        &self.scene.map.registry
    }

    /// The loaded libraries.
    pub fn libraries(&self) -> &Libraries {
        &self.scene.libraries
    }

    /// How many of each kind of thing the round holds, so that tests can look for leaks.
    pub fn census(&self) -> BTreeMap<&'static str, usize> {
        let Scene { map, posters, libraries, cans, composites } = &self.scene;
        BTreeMap::from([
            ("accounts", self.connected.len()),
            ("editors", self.painters.editors.len()),
            ("jobs", self.painters.jobs.painters().count()),
            ("cans", cans.len()),
            ("posters", posters.len()),
            ("libraries", libraries.count()),
            ("templates", map.world.template_count()),
            ("waiting", composites.len() + libraries.pending_writes.len() + map.backlog()),
        ])
    }
}

/// The parts of graffiti that are kept in files.
pub(super) struct Records<'a> {
    pub map: &'a mut RoundMap,
    pub libraries: &'a mut Libraries,
    /// Work pushed here goes to the store ahead of what `libraries` asks for in the same call.
    pub requests: &'a mut Vec<GraffitiRequest>,
}

fn examine(cx: &mut Context, lines: impl IntoIterator<Item = impl Into<String>>) {
    cx.emit(GraffitiEffect::Examine { lines: lines.into_iter().map(Into::into).collect() });
}

/// Shows `visitor` the types of the can's and the editor's window data.
#[cfg(feature = "typescript")]
pub fn visit_graffiti_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<painting::CanData>();
    visitor.visit::<painting::CanStaticData>();
    visitor.visit::<super::shared::EditorFields>();
    visitor.visit::<editor::EditorStaticData>();
    visitor.visit::<crate::workspace::sync::Update<editor::PieceStatus>>();
}

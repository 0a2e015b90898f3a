//! Passing each event and reply to the parts of graffiti that it concerns.

use super::click::Click;
use super::map::{Caps, MapFile, Registry};
use super::moderation::{self, Manager};
use super::painters::Painters;
use super::painting::{CanAct, PaintEnv, PieceFate};
use super::{GraffitiReply, GraffitiRequest};
use crate::Result;
use crate::json::Value;
use crate::server::protocol::{
    CanFacts, Ckey, GraffitiEffect, GraffitiEvent, Handle, Painter, Window,
};
use crate::server::shared::{Context, Importer, TickGate};

/// The graffiti half and the server's context, borrowed together for one call.
pub(in crate::server) struct GraffitiCall<'a> {
    pub env: PaintEnv<'a>,
    pub(super) painters: &'a mut Painters,
    pub(super) manager: &'a mut Manager,
    pub(super) timers: &'a mut TickGate,
}

impl GraffitiCall<'_> {
    /// Asks for the map's file. A map that has no file starts empty, and is never saved.
    pub fn load_map(&mut self, caps: Caps) {
        if let Some(key) = self.env.map.key() {
            self.env.requests.push(GraffitiRequest::LoadMap(key, caps));
        } else {
            let (mut registry, findings) = Registry::new(MapFile::default(), caps);
            registry.stop_saving();
            self.reply(GraffitiReply::MapLoaded(registry.into(), Ok(findings)));
        }
    }

    pub fn handle(&mut self, event: GraffitiEvent) {
        let Self { env, painters, manager, .. } = self;
        match event {
            GraffitiEvent::Described { turfs } => {
                env.map.on_described(turfs, env.cx.now);
                self.finish_loading();
            }
            GraffitiEvent::TurfsChanged { turfs } => {
                env.map.set_turfs(turfs, env.cx.now);
                painters.review_all(env);
            }
            GraffitiEvent::TemplateLoaded { tile, width, height } => {
                env.map.world.add_template(tile, width, height);
            }
            GraffitiEvent::Cleaned { spot } => {
                env.map.registry.clean(spot, env.cx.now);
                painters.review_all(env);
            }
            GraffitiEvent::GraffitiExamined { spot } => {
                examine(env.cx, env.map.registry.examine(spot))
            }
            GraffitiEvent::RoundEnded => self.save_for_last_time(),

            GraffitiEvent::Clicked { painter, can, target } => {
                Click { env, painters, painter: &painter, can: &can }.handle(target);
            }
            GraffitiEvent::CanOpened { ckey, can } => {
                env.cans.arm(env.cx, &can.id, None);
                env.show_can_window(&ckey, &can.id, can.held);
            }
            GraffitiEvent::CanAct { painter, can, action, params } => {
                self.on_can_act(&painter, &can, &action, params.0);
            }
            GraffitiEvent::CanExamined { ckey, can } => {
                let line = env.examine_can(ckey.as_ref(), &can);
                examine(env.cx, line);
            }
            GraffitiEvent::CanDeleted { can } => {
                env.cans.remove(&can);
                painters.editors.on_can_deleted(&can);
            }

            GraffitiEvent::EditorAct { ckey, handle, status, action, params } => {
                painters.check(env, &ckey, handle, &status);
                painters.editors.act(env, &ckey, handle, &action, params.0);
            }
            GraffitiEvent::Checked { ckey, handle, status, turfs } => {
                env.map.set_turfs(turfs, env.cx.now);
                painters.check(env, &ckey, handle, &status);
            }
            GraffitiEvent::ActionEnded { ckey, handle, completed, status } => {
                painters.check(env, &ckey, handle, &status);
                painters.jobs.on_action_ended(env, &ckey, handle, completed);
            }

            GraffitiEvent::PosterRolled { poster, into } => {
                if env.posters.roll(env.cx, &poster, into) {
                    painters.review_all(env);
                }
            }
            GraffitiEvent::PosterHung { poster } => env.posters.hang(env.cx, &poster),
            GraffitiEvent::PosterCleared { poster } => {
                if env.posters.clear(env.cx, &poster) {
                    painters.review_all(env);
                }
            }
            GraffitiEvent::PosterExamined { poster } => {
                examine(env.cx, env.posters.examine(&poster))
            }

            GraffitiEvent::ManagerAct { ckey, .. } if !painters.connected.contains(&ckey) => {}
            GraffitiEvent::ManagerAct { ckey, admin: false, .. } => {
                manager.turn_away(env.cx, &ckey);
            }
            GraffitiEvent::ManagerAct { ckey, admin: true, action, params } => {
                manager.act(env, &ckey, &action, params.0);
            }
            GraffitiEvent::Confirmed { ckey, admin, handle, yes } => {
                let Some(deletion) = manager.take_question(&ckey, handle) else { return };
                if !admin {
                    manager.turn_away(env.cx, &ckey);
                } else if yes {
                    moderation::delete_as(env, painters, &ckey, &deletion);
                    manager.update(env, &ckey);
                }
            }
        }
    }

    fn on_can_act(&mut self, painter: &Painter, can: &CanFacts, action: &str, params: &Value) {
        let Self { env, painters, .. } = self;
        let ckey = &painter.ckey;
        if !painters.connected.contains(ckey) {
            return;
        }
        match CanAct::read(action, params, env.libraries.library(ckey)) {
            Some(CanAct::OpenTab(tab)) => {
                env.cans.set_tab(&can.id, tab);
                env.show_can_window(ckey, &can.id, can.held);
            }
            Some(CanAct::Arm(armed)) => {
                env.cans.arm(env.cx, &can.id, armed);
                env.answer_can_act(ckey, can);
            }
            Some(CanAct::Library(act)) => env.act_on_library(ckey, can, act),
            Some(CanAct::OpenStudio(id)) => painters.editors.open_studio(env, painter, can, id),
            None => {}
        }
    }

    pub fn on_connected(&mut self, ckey: &Ckey) {
        let Self { env, painters, .. } = self;
        if painters.connected.insert(ckey.clone()) {
            env.libraries.hold(ckey);
            env.map.registry.connect(ckey, &env.map.world, env.cx.now);
            env.cans.viewers.entry(ckey.clone()).or_default();
        }
    }

    pub fn on_disconnected(&mut self, ckey: &Ckey) {
        let Self { env, painters, manager, .. } = self;
        if painters.connected.remove(ckey) {
            manager.on_disconnected(ckey);
            painters.editors.on_disconnected(env, ckey);
            painters.jobs.stop(env, ckey, PieceFate::Kept);
            env.cans.viewers.remove(ckey);
            env.map.registry.disconnect(ckey);
            env.libraries.release(ckey);
        }
    }

    pub fn on_window_closed(&mut self, ckey: &Ckey, window: &Window) {
        let Self { env, painters, manager, .. } = self;
        match window {
            Window::Editor { handle } => painters.editors.on_window_closed(env, ckey, *handle),
            Window::Can { can } => {
                env.cans.forget_window(ckey, can);
            }
            Window::Manager => manager.on_window_closed(ckey),
        }
    }

    pub fn on_color_chosen(&mut self, ckey: &Ckey, handle: Handle, color: Option<&str>) {
        if let Some(editor) = self.painters.editors.get_mut(ckey, handle) {
            editor.on_color_chosen(self.env.cx, color);
        }
    }

    pub fn on_swatches_changed(&mut self, ckey: &Ckey) {
        self.painters.editors.on_swatches_changed(&mut self.env, ckey);
    }

    pub fn on_uploaded(&mut self, ckey: &Ckey, importer: Importer, text: Result<String>) {
        let Self { env, painters, .. } = self;
        if let Err(error) = env.import_piece(ckey, importer, text) {
            painters.editors.report_import(env, ckey, importer, Some(&error));
        }
    }

    pub fn reply(&mut self, reply: GraffitiReply) {
        let Self { env, painters, .. } = self;
        match reply {
            GraffitiReply::MapLoaded(registry, read) => {
                env.map.start_loading(env.cx, *registry, read);
                self.finish_loading();
            }
            GraffitiReply::MapSaved(result) => env.map.on_saved(env.cx, result),
            GraffitiReply::SheetsDrawn(sheets) => env.map.on_sheets_drawn(env.cx, sheets),
            GraffitiReply::LibraryLoaded { ckey, ticket, file } => {
                if let Some(outcome) = env.libraries.loaded(&ckey, ticket, file, env.cx.now) {
                    painters.editors.report(env, &ckey, outcome);
                }
            }
            GraffitiReply::LibrarySaved { ckey, result, took } => {
                let outcome = env.libraries.written(&ckey, result, took, env.cx.now);
                painters.editors.report(env, &ckey, outcome);
            }
            GraffitiReply::Purged(report) => moderation::on_purged(env, report),
        }
    }

    fn finish_loading(&mut self) {
        let Self { env, painters, .. } = self;
        let stacks = env.map.finish_loading(&painters.connected, env.cx.now);
        env.queue(stacks.map(GraffitiRequest::DrawSheets));
    }

    pub fn poll(&mut self) {
        let Self { env, painters, timers, .. } = self;
        env.map.ask_for_turfs(env.cx);
        if timers.try_enter(env.cx.now.game) {
            env.libraries.poll(env.cx.now);
            let snapshot = env.map.registry.poll_save(env.cx.now);
            env.queue(snapshot.map(GraffitiRequest::SaveMap));
            painters.run_timers(env);
        }
        painters.composite_next(env);
        env.map.redraw(env.cx);
    }

    pub fn shut_down(&mut self) {
        for ckey in self.painters.connected.clone() {
            self.on_disconnected(&ckey);
        }
        self.save_for_last_time();
    }

    fn save_for_last_time(&mut self) {
        self.env.libraries.flush();
        let snapshot = self.env.map.registry.final_save();
        self.env.queue(snapshot.map(GraffitiRequest::SaveMap));
    }
}

fn examine(cx: &mut Context, lines: impl IntoIterator<Item = impl Into<String>>) {
    cx.emit(GraffitiEffect::Examine { lines: lines.into_iter().map(Into::into).collect() });
}

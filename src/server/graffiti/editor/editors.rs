//! Every player's graffiti editor, from opening to closing.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Freehand, GraffitiEditor};
use crate::Piece;
use crate::json::Value;
use crate::server::graffiti::map::PieceId;
use crate::server::graffiti::painting::{
    CompositeQueue, Compositor, PaintEnv, PieceFate, Site, Tab,
};
use crate::server::protocol::{
    CanFacts, Ckey, GraffitiEffect, Handle, ObjectId, Painter, PainterStatus, Window,
};
use crate::text::CleanText;
use crate::workspace::{Graffiti, Workspace};

/// The longest name of a surface in a window's title, in code points.
const MAX_SURFACE_NAME: usize = 64;

/// The graffiti editors. A player has at most one that is open, and one that is closing.
#[derive(Default)]
pub(in crate::server::graffiti) struct Editors {
    pub open: BTreeMap<Ckey, Box<GraffitiEditor>>,
    pub closing: BTreeMap<Ckey, Box<GraffitiEditor>>,
}

impl Editors {
    /// Where the player's open editor is painting, if it is in a freehand session.
    pub fn site(&self, ckey: &Ckey) -> Option<&Site> {
        self.open.get(ckey)?.site()
    }

    /// When each editor's timer next has work.
    pub fn deadlines(
        &self,
        now: Duration,
        composites: &CompositeQueue,
    ) -> impl Iterator<Item = (&Ckey, Duration)> {
        let editors = self.open.iter().chain(&self.closing);
        editors.filter_map(move |(ckey, editor)| Some((ckey, editor.deadline(now, composites)?)))
    }

    /// The player's editor with this handle, whether it is open or closing.
    pub fn get_mut(&mut self, ckey: &Ckey, handle: Handle) -> Option<&mut Box<GraffitiEditor>> {
        let editors = [self.open.get_mut(ckey), self.closing.get_mut(ckey)];
        editors.into_iter().flatten().find(|editor| editor.handle == handle)
    }

    /// Opens the studio on the saved piece `id`, or on a new piece.
    pub fn open_studio(
        &mut self,
        env: &mut PaintEnv,
        painter: &Painter,
        can: &CanFacts,
        id: Option<String>,
    ) {
        self.end(env, &painter.ckey, PieceFate::Kept);
        let saved = id.as_ref().and_then(|id| env.libraries.library(&painter.ckey)?.get(id));
        let piece = saved.map(|saved| &saved.piece);
        let workspace = Workspace::open(Graffiti::Studio, piece);
        let mut editor = GraffitiEditor::new(env.cx, painter, can, workspace, piece);
        editor.piece_id = id;
        self.insert(env, editor, can.id.clone(), "Graffiti studio".into());
    }

    /// Opens a freehand session at `site`, on the `resumed` piece if there is one.
    pub fn open_freehand(
        &mut self,
        env: &mut PaintEnv,
        painter: &Painter,
        can: &CanFacts,
        site: Site,
        resumed: Option<&Piece>,
        surface_name: &str,
    ) {
        self.end(env, &painter.ckey, PieceFate::Kept);
        site.begin(env);
        let workspace = Workspace::open(Graffiti::Surface, resumed);
        let (workspace, name) = match &site.face {
            Some(face) => (workspace.limited(0, face.limits()), "poster"),
            None => (workspace, surface_name),
        };
        let title = format!("Graffiti: {}", CleanText::new(name, MAX_SURFACE_NAME).as_str());
        let mut editor = GraffitiEditor::new(env.cx, painter, can, workspace, resumed);
        editor.freehand = Some(Freehand::new(site, env.cx.now.game));
        self.insert(env, editor, can.id.clone(), title);
    }

    /// Opens a new editor's window in place of the can's.
    fn insert(
        &mut self,
        env: &mut PaintEnv,
        mut editor: GraffitiEditor,
        can: ObjectId,
        title: String,
    ) {
        let (ckey, handle) = (editor.ckey.clone(), editor.handle);
        if env.cans.forget_window(&ckey, &can) {
            env.cx.close_window(&ckey, Window::Can { can: can.clone() });
        }
        let tile = editor.site().map(|site| site.tile);
        env.cx.emit(GraffitiEffect::OpenEditor { ckey: ckey.clone(), handle, can, tile, title });
        editor.update(env);
        env.cans.set_has_editor(&ckey, true);
        env.refresh_cans(&ckey);
        self.open.insert(ckey, editor.into());
    }

    pub fn has_open(&self, ckey: &Ckey, handle: Handle) -> bool {
        self.open.get(ckey).is_some_and(|editor| editor.handle == handle)
    }

    /// Ends the player's freehand session if its time is up, if its site can take no more paint, or
    /// if `status` stops the player.
    pub fn review(&mut self, env: &mut PaintEnv, ckey: &Ckey, status: Option<&PainterStatus>) {
        let Some(editor) = self.open.get_mut(ckey) else { return };
        if let Some(status) = status {
            editor.charges = status.can.as_ref().and_then(|can| can.charges);
        }
        if let Some(problem) = editor.problem(env, status) {
            env.cx.chat(ckey, problem);
            self.end(env, ckey, PieceFate::Kept);
        }
    }

    pub fn act(
        &mut self,
        env: &mut PaintEnv,
        ckey: &Ckey,
        handle: Handle,
        action: &str,
        params: &Value,
    ) {
        let Some(editor) = self.get_mut(ckey, handle) else { return };
        let exit = editor.act(env, action, params);
        self.follow_up(env, ckey, handle, exit);
    }

    /// Carries out some of the edits that wait in the player's editors.
    pub fn run_timer(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        self.review(env, ckey, None);
        let handles = [&self.closing, &self.open].map(|editors| Some(editors.get(ckey)?.handle));
        for handle in handles.into_iter().flatten() {
            let Some(editor) = self.get_mut(ckey, handle) else { continue };
            let was_waiting = editor.session.is_waiting();
            let exit = editor.drain(env);
            if was_waiting {
                editor.update(env);
            }
            self.follow_up(env, ckey, handle, exit);
        }
    }

    /// Does what an editor's acts have made due. `exit` is the tab that the player asked to leave for.
    fn follow_up(&mut self, env: &mut PaintEnv, ckey: &Ckey, handle: Handle, exit: Option<Tab>) {
        let Some(editor) = self.get_mut(ckey, handle) else { return };
        if editor.session.owes_update() {
            editor.update(env);
        }
        let is_open = editor.closing.is_none();
        if is_open {
            editor.queue_composite_if_due(env);
        }
        let exit = exit.filter(|_| is_open).map(|tab| (tab, editor.can.clone()));

        let closes_at = self.closing.get(ckey).and_then(|editor| editor.session.closes_at());
        if closes_at.is_some_and(|due| due <= env.cx.now.game) {
            self.finish_closing(env, ckey);
        }
        let Some((tab, can)) = exit else { return };
        self.end_at_once(env, ckey);
        if let Some(can) = can {
            env.cans.set_tab(&can, tab);
            // The data goes first, as tgui drops an update to a window that is still opening.
            env.show_can_window(ckey, &can, true);
            env.cx.emit(GraffitiEffect::OpenCan { ckey: ckey.clone(), can });
        }
    }

    pub fn on_can_deleted(&mut self, can: &ObjectId) {
        for editor in self.open.values_mut() {
            editor.can.take_if(|own| own == can);
        }
    }

    pub fn on_swatches_changed(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        if let Some(editor) = self.open.get_mut(ckey)
            && editor.last_sent.swatches != env.cx.players.swatches(ckey)
        {
            editor.update(env);
        }
    }

    /// Ends the player's open editor. If its piece is kept, it may stay a moment, closing.
    pub fn end(&mut self, env: &mut PaintEnv, ckey: &Ckey, fate: PieceFate) {
        let Some(mut editor) = self.open.remove(ckey) else { return };
        env.cans.set_has_editor(ckey, false);
        env.composites.waiting.leave(&(ckey.clone(), Compositor::Editor));
        if fate == PieceFate::Kept {
            // An older editor finishes first, so that the Unfinished slot ends with the newer piece.
            self.finish_closing(env, ckey);
            editor.keep_piece(env);
        }
        if let Some(site) = editor.site() {
            site.end(env, fate);
        }
        if fate == PieceFate::Kept && editor.session.start_closing(env.cx.now.game) {
            editor.update(env);
            self.closing.insert(ckey.clone(), editor);
        } else {
            editor.close_window(env.cx);
        }
        env.refresh_cans(ckey);
    }

    /// Ends the player's open editor without waiting for its window's last edits.
    fn end_at_once(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        if let Some(editor) = self.open.get_mut(ckey) {
            editor.session.close_now();
            self.end(env, ckey, PieceFate::Kept);
        }
    }

    fn finish_closing(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        if let Some(editor) = self.closing.remove(ckey) {
            editor.finish_closing(env);
        }
    }

    pub fn on_window_closed(&mut self, env: &mut PaintEnv, ckey: &Ckey, handle: Handle) {
        if self.has_open(ckey, handle) {
            self.end_at_once(env, ckey);
        } else if self.get_mut(ckey, handle).is_some() {
            self.finish_closing(env, ckey);
        }
    }

    pub fn on_disconnected(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        self.finish_closing(env, ckey);
        self.end_at_once(env, ckey);
    }

    /// Ends those of the player's editors whose work an admin has deleted, and keeps nothing.
    /// `is_deleted` is given the pid of an editor's paint, if it has any on the map.
    pub fn end_deleted(
        &mut self,
        env: &mut PaintEnv,
        ckey: &Ckey,
        is_deleted: impl Fn(Option<&PieceId>) -> bool,
    ) {
        let [closing_is_deleted, open_is_deleted] = [&self.closing, &self.open].map(|editors| {
            editors.get(ckey).is_some_and(|editor| is_deleted(editor.site().and_then(Site::pid)))
        });
        if closing_is_deleted && let Some(editor) = self.closing.remove(ckey) {
            editor.close_window(env.cx);
        }
        if open_is_deleted {
            self.end(env, ckey, PieceFate::Deleted);
        }
    }
}

//! Every player's graffiti editor, from opening to closing.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Freehand, GraffitiEditor};
use crate::Piece;
use crate::json::Value;
use crate::server::graffiti::library::EditorSave;
use crate::server::graffiti::map::PieceId;
use crate::server::graffiti::painting::{Compositor, PieceFate, Scene, Site, Tab};
use crate::server::protocol::{
    CanFacts, Ckey, GraffitiEffect, Handle, ObjectId, Painter, PainterStatus, Window,
};
use crate::server::shared::Context;
use crate::text::CleanText;
use crate::workspace::{Graffiti, Workspace};

/// The longest name of a surface in a window's title, in code points.
const MAX_SURFACE_NAME: usize = 64;

/// The graffiti editors. A player has at most one that is open, and one that is closing.
#[derive(Default)]
pub(crate) struct Editors {
    open: BTreeMap<Ckey, Box<GraffitiEditor>>,
    closing: BTreeMap<Ckey, Box<GraffitiEditor>>,
}

impl Editors {
    pub fn len(&self) -> usize {
        self.open.len() + self.closing.len()
    }

    /// The players who have an editor open.
    pub fn painters(&self) -> impl Iterator<Item = &Ckey> {
        self.open.keys()
    }

    /// Where the player's open editor is painting, if it is in a freehand session.
    pub fn site(&self, ckey: &Ckey) -> Option<&Site> {
        self.open.get(ckey)?.site()
    }

    pub fn has_closing(&self, ckey: &Ckey) -> bool {
        self.closing.contains_key(ckey)
    }

    /// When each editor's timer next has work.
    pub fn deadlines(
        &self,
        now: Duration,
        scene: &Scene,
    ) -> impl Iterator<Item = (&Ckey, Duration)> {
        let editors = self.open.iter().chain(&self.closing);
        editors.filter_map(move |(ckey, editor)| Some((ckey, editor.deadline(now, scene)?)))
    }

    /// The player's editor with this handle, whether it is open or closing.
    fn get_mut(&mut self, ckey: &Ckey, handle: Handle) -> Option<&mut Box<GraffitiEditor>> {
        let editors = [self.open.get_mut(ckey), self.closing.get_mut(ckey)];
        editors.into_iter().flatten().find(|editor| editor.handle == handle)
    }

    /// Opens the studio on the saved piece `id`, or on a new piece.
    pub fn open_studio(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        painter: &Painter,
        can: &CanFacts,
        id: Option<String>,
    ) {
        self.end(cx, scene, &painter.ckey, PieceFate::Kept);
        let saved = id.as_ref().and_then(|id| scene.libraries.library(&painter.ckey)?.get(id));
        let piece = saved.map(|saved| &saved.piece);
        let workspace = Workspace::open(Graffiti::Studio, piece);
        let mut editor = GraffitiEditor::new(cx, painter, can, workspace, piece);
        editor.piece_id = id;
        self.insert(cx, scene, editor, &can.id, "Graffiti studio".into());
    }

    /// Opens a freehand session at `site`, on the `resumed` piece if there is one.
    #[expect(clippy::too_many_arguments, reason = "each is a separate fact of one click")]
    pub fn open_freehand(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        painter: &Painter,
        can: &CanFacts,
        site: Site,
        resumed: Option<&Piece>,
        surface_name: &str,
    ) {
        self.end(cx, scene, &painter.ckey, PieceFate::Kept);
        site.begin(cx, &mut scene.posters);
        let workspace = Workspace::open(Graffiti::Surface, resumed);
        let (workspace, name) = match &site.face {
            Some(face) => (workspace.limited(0, face.limits()), "poster"),
            None => (workspace, surface_name),
        };
        let title = format!("Graffiti: {}", CleanText::new(name, MAX_SURFACE_NAME).as_str());
        let mut editor = GraffitiEditor::new(cx, painter, can, workspace, resumed);
        editor.freehand = Some(Freehand::new(site, cx.now.game));
        self.insert(cx, scene, editor, &can.id, title);
    }

    /// Opens a new editor's window in place of the can's.
    fn insert(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        mut editor: GraffitiEditor,
        can: &ObjectId,
        title: String,
    ) {
        let (ckey, can, handle) = (editor.ckey.clone(), can.clone(), editor.handle);
        if scene.cans.forget_window(&ckey, &can) {
            cx.close_window(&ckey, Window::Can { can: can.clone() });
        }
        let tile = editor.site().map(|site| site.tile);
        cx.emit(GraffitiEffect::OpenEditor { ckey: ckey.clone(), handle, can, tile, title });
        editor.update(cx, scene);
        scene.cans.set_has_editor(&ckey, true);
        scene.refresh_cans(cx, &ckey);
        self.open.insert(ckey, editor.into());
    }

    pub fn has_open(&self, ckey: &Ckey, handle: Handle) -> bool {
        self.open.get(ckey).is_some_and(|editor| editor.handle == handle)
    }

    /// Ends the player's freehand session if its time is up, if its site can take no more paint, or
    /// if `status` stops the player.
    pub fn review(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        ckey: &Ckey,
        status: Option<&PainterStatus>,
    ) {
        let Some(editor) = self.open.get_mut(ckey) else { return };
        if let Some(status) = status {
            editor.charges = status.can.as_ref().and_then(|can| can.charges);
        }
        if let Some(problem) = editor.problem(cx, scene, status) {
            cx.chat(ckey, problem);
            self.end(cx, scene, ckey, PieceFate::Kept);
        }
    }

    pub fn act(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        ckey: &Ckey,
        handle: Handle,
        action: &str,
        params: &Value,
    ) {
        let Some(editor) = self.get_mut(ckey, handle) else { return };
        let exit = editor.act(cx, scene, action, params);
        self.follow_up(cx, scene, ckey, handle, exit);
    }

    /// Carries out some of the edits that wait in the player's editors.
    pub fn run_timer(&mut self, cx: &mut Context, scene: &mut Scene, ckey: &Ckey) {
        self.review(cx, scene, ckey, None);
        let handles = [&self.closing, &self.open].map(|editors| Some(editors.get(ckey)?.handle));
        for handle in handles.into_iter().flatten() {
            let Some(editor) = self.get_mut(ckey, handle) else { continue };
            let was_waiting = editor.session.is_waiting();
            let exit = editor.drain(cx, scene);
            if was_waiting {
                editor.update(cx, scene);
            }
            self.follow_up(cx, scene, ckey, handle, exit);
        }
    }

    /// Does what an editor's acts have made due. `exit` is the tab that the player asked to leave for.
    fn follow_up(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        ckey: &Ckey,
        handle: Handle,
        exit: Option<Tab>,
    ) {
        let Some(editor) = self.get_mut(ckey, handle) else { return };
        if editor.session.owes_update() {
            editor.update(cx, scene);
        }
        let is_open = editor.closing.is_none();
        if is_open && let Some(freehand) = &mut editor.freehand {
            freehand.queue_if_due(&editor.session, &mut scene.composites, cx.now.game);
        }
        let exit = exit.filter(|_| is_open).map(|tab| (tab, editor.can.clone()));

        let closes_at = self.closing.get(ckey).and_then(|editor| editor.session.closes_at());
        if closes_at.is_some_and(|due| due <= cx.now.game) {
            self.finish_closing(cx, scene, ckey);
        }
        let Some((tab, can)) = exit else { return };
        self.end_at_once(cx, scene, ckey);
        if let Some(can) = can {
            scene.cans.set_tab(&can, tab);
            // The data goes first, as tgui drops an update to a window that is still opening.
            scene.cans.show_window(cx, &scene.libraries, ckey, &can, true);
            cx.emit(GraffitiEffect::OpenCan { ckey: ckey.clone(), can });
        }
    }

    /// Puts the player's canvas on its surface.
    pub fn composite(&mut self, cx: &mut Context, scene: &mut Scene, ckey: &Ckey) {
        if let Some(editor) = self.open.get_mut(ckey)
            && let Some(freehand) = &mut editor.freehand
            && let Some(notice) = freehand.composite(cx, scene, &editor.session)
        {
            editor.notices.notify(notice);
            editor.update(cx, scene);
        }
    }

    pub fn on_can_deleted(&mut self, can: &ObjectId) {
        for editor in self.open.values_mut() {
            editor.can.take_if(|own| own == can);
        }
    }

    pub fn on_color_chosen(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        color: Option<&str>,
    ) {
        if let Some(editor) = self.get_mut(ckey, handle) {
            editor.on_color_chosen(cx, color);
        }
    }

    pub fn on_swatches_changed(&mut self, cx: &mut Context, scene: &Scene, ckey: &Ckey) {
        if let Some(editor) = self.open.get_mut(ckey)
            && editor.last_sent.swatches != cx.players.swatches(ckey)
        {
            editor.update(cx, scene);
        }
    }

    /// Shows how an editor's save went. Returns false if that editor has closed.
    pub fn show_save(
        &mut self,
        cx: &mut Context,
        scene: &Scene,
        ckey: &Ckey,
        save: &EditorSave,
        error: Option<&str>,
    ) -> bool {
        let Some(editor) = self.get_mut(ckey, save.handle) else { return false };
        match error {
            None => editor.mark_saved(save),
            Some(error) => editor.notices.save_error = Some(error.into()),
        }
        editor.update(cx, scene);
        true
    }

    /// Shows how an editor's import went. Returns false if that editor has closed.
    pub fn show_import(
        &mut self,
        cx: &mut Context,
        scene: &Scene,
        ckey: &Ckey,
        handle: Handle,
        error: Option<&str>,
    ) -> bool {
        let Some(editor) = self.get_mut(ckey, handle) else { return false };
        editor.notices.transfer_error = error.map(String::from);
        if error.is_none() {
            editor.notices.notify("Imported to your library.");
        }
        editor.update(cx, scene);
        true
    }

    /// Ends the player's open editor. If its piece is kept, it may stay a moment, closing.
    pub fn end(&mut self, cx: &mut Context, scene: &mut Scene, ckey: &Ckey, fate: PieceFate) {
        let Some(mut editor) = self.open.remove(ckey) else { return };
        scene.cans.set_has_editor(ckey, false);
        scene.composites.leave(ckey, Compositor::Editor);
        if fate == PieceFate::Kept {
            // An older editor finishes first, so that the Unfinished slot ends with the newer piece.
            self.finish_closing(cx, scene, ckey);
            editor.keep_piece(cx, scene);
        }
        if let Some(site) = editor.site() {
            site.end(cx, &mut scene.posters, fate);
        }
        if fate == PieceFate::Kept && editor.session.start_closing(cx.now.game) {
            editor.update(cx, scene);
            self.closing.insert(ckey.clone(), editor);
        } else {
            editor.close_window(cx);
        }
        scene.refresh_cans(cx, ckey);
    }

    /// Ends the player's open editor without waiting for its window's last edits.
    fn end_at_once(&mut self, cx: &mut Context, scene: &mut Scene, ckey: &Ckey) {
        if let Some(editor) = self.open.get_mut(ckey) {
            editor.session.close_now();
            self.end(cx, scene, ckey, PieceFate::Kept);
        }
    }

    fn finish_closing(&mut self, cx: &mut Context, scene: &mut Scene, ckey: &Ckey) {
        if let Some(editor) = self.closing.remove(ckey) {
            editor.finish_closing(cx, scene);
        }
    }

    pub fn on_window_closed(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        ckey: &Ckey,
        handle: Handle,
    ) {
        if self.has_open(ckey, handle) {
            self.end_at_once(cx, scene, ckey);
        } else if self.get_mut(ckey, handle).is_some() {
            self.finish_closing(cx, scene, ckey);
        }
    }

    pub fn on_disconnected(&mut self, cx: &mut Context, scene: &mut Scene, ckey: &Ckey) {
        self.finish_closing(cx, scene, ckey);
        self.end_at_once(cx, scene, ckey);
    }

    /// Ends those of the player's editors whose work an admin has deleted, and keeps nothing.
    /// `is_deleted` is given the pid of an editor's paint, if it has any on the map.
    pub fn end_deleted(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        ckey: &Ckey,
        is_deleted: impl Fn(Option<&PieceId>) -> bool,
    ) {
        let [closing_is_deleted, open_is_deleted] = [&self.closing, &self.open].map(|editors| {
            editors.get(ckey).is_some_and(|editor| is_deleted(editor.site().and_then(Site::pid)))
        });
        if closing_is_deleted && let Some(editor) = self.closing.remove(ckey) {
            editor.close_window(cx);
        }
        if open_is_deleted {
            self.end(cx, scene, ckey, PieceFate::Deleted);
        }
    }
}

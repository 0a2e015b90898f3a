//! A player's editor, in the studio or live on a surface: opening it, checking it, and its end.

mod acts;
mod data;
mod ending;
mod live;

use std::time::Duration;

pub(super) use data::DEFAULT_PALETTE;

use super::poster::Look;
use super::site::{Ending, Site};
use super::{Account, GraffitiServer};
use crate::drawing::{Rgb, Swatches};
use crate::server::protocol::{
    CanFacts, Ckey, Effect, GraffitiEffect, Handle, ObjectId, Painter, Status, Window,
};
use crate::server::shared::{LastSent, Notices, OpenDialog};
use crate::text::CleanText;
use crate::workspace::sync::Session;
use crate::workspace::{Graffiti, Workspace};
use crate::{Piece, Width};

const SESSION_LIMIT: Duration = Duration::from_secs(15 * 60);

pub(super) struct Editor {
    pub handle: Handle,
    ckey: Ckey,
    /// The can that its tabs go back to, until that is deleted.
    pub can: Option<ObjectId>,
    session: Session<acts::Act>,
    /// `None` in the studio.
    live: Option<Live>,
    piece_id: Option<String>,
    /// The piece as it was opened or last saved.
    baseline: Option<Piece>,
    /// The swatch that the open colour dialog replaces, if one is open.
    dialog: OpenDialog<Option<Rgb>>,
    notices: Notices,
    last_sent: LastSent,
    own: data::Own,
    ended: Option<ending::Ended>,
}

/// A surface session's own state.
struct Live {
    site: Site,
    look: Option<Look>,
    ends: Duration,
    /// The session's count of changes at its last composite.
    shown: u64,
    next_composite: Duration,
    in_line: bool,
}

impl Editor {
    fn width(&self) -> Width {
        self.session.workspace().width()
    }

    fn has_paint(&self) -> bool {
        !self.session.workspace().counts().colors().is_empty()
    }
}

impl GraffitiServer {
    pub(super) fn open_studio(&mut self, painter: &Painter, can: &CanFacts, id: Option<String>) {
        self.end_editor(&painter.ckey, Ending::Kept);
        let saved = id.as_ref().and_then(|id| self.libraries.get(&painter.ckey)?.0.get(id));
        let piece = saved.map(|saved| saved.piece.clone());
        let editor = self.new_editor(
            painter,
            can,
            Workspace::open(Graffiti::Studio, piece.as_ref()),
            piece.as_ref(),
        );
        self.open_editor(Editor { piece_id: id, ..editor }, &can.id, "Graffiti studio".into());
    }

    /// Opens a freehand session at `site`, on the draft `piece` if there is one.
    pub(super) fn open_surface(
        &mut self,
        painter: &Painter,
        can: &CanFacts,
        site: Site,
        piece: Option<&Piece>,
        look: Option<Look>,
        name: &str,
    ) {
        self.end_editor(&painter.ckey, Ending::Kept);
        self.begin(&site);
        let mut workspace = Workspace::open(Graffiti::Surface, piece);
        if let Some(look) = &look {
            workspace = workspace.limited(0, look.limits());
        }
        let title = format!(
            "Graffiti: {}",
            if look.is_some() { CleanText::new("poster", 64) } else { CleanText::new(name, 64) }
                .as_str()
        );
        let (ends, next_composite) = (self.cx.now.game + SESSION_LIMIT, self.cx.now.game);
        let live = Some(Live { site, look, ends, shown: 0, next_composite, in_line: false });
        let editor = self.new_editor(painter, can, workspace, piece);
        self.open_editor(Editor { live, ..editor }, &can.id, title);
    }

    fn new_editor(
        &mut self,
        painter: &Painter,
        can: &CanFacts,
        workspace: Workspace,
        piece: Option<&Piece>,
    ) -> Editor {
        let handle = self.new_handle();
        let mut swatches = Swatches::default();
        painter
            .swatches
            .iter()
            .filter_map(|text| acts::swatch(text))
            .for_each(|it| _ = swatches.add(it));
        self.cx.players.load_swatches(&painter.ckey, swatches);
        let (mut own, mut last_sent) = (data::Own::default(), LastSent::default());
        own.charges = can.charges;
        last_sent.take_new_layer(&workspace);
        Editor {
            handle,
            ckey: painter.ckey.clone(),
            can: Some(can.id.clone()),
            // As the workspace writes it, whose palette may be in another order.
            baseline: piece.and_then(|piece| {
                workspace.to_piece(piece.name().clone(), piece.description().clone()).ok()
            }),
            notices: Notices::default(),
            last_sent,
            own,
            session: Session::new(handle, workspace),
            live: None,
            piece_id: None,
            dialog: OpenDialog::default(),
            ended: None,
        }
    }

    fn open_editor(&mut self, mut editor: Editor, can: &ObjectId, title: String) {
        let (ckey, can, handle) = (editor.ckey.clone(), can.clone(), editor.handle);
        if self
            .accounts
            .get_mut(&ckey)
            .and_then(|account| account.can_windows.remove(&can))
            .is_some()
        {
            self.cx.emit(Effect::Close {
                ckey: ckey.clone(),
                window: Window::Can { can: can.clone() },
            });
        }
        let tile = editor.live.as_ref().map(|live| live.site.tile);
        self.cx.emit(GraffitiEffect::OpenEditor { ckey: ckey.clone(), handle, can, tile, title });
        self.update_editor(&mut editor);
        self.accounts.entry(ckey.clone()).or_default().editor = Some(editor.into());
        self.refresh_cans(&ckey);
    }

    fn editor(&self, ckey: &Ckey) -> Option<&Editor> {
        self.accounts.get(ckey)?.editor.as_deref()
    }

    pub(super) fn editor_site(&self, ckey: &Ckey) -> Option<&Site> {
        Some(&self.editor(ckey)?.live.as_ref()?.site)
    }

    /// Runs `work` on a player's editor, if `handle` is `None` or names it, or on the parting one that
    /// `handle` names.
    fn with_editor<T>(
        &mut self,
        ckey: &Ckey,
        handle: Option<Handle>,
        work: impl FnOnce(&mut Self, &mut Editor) -> T,
    ) -> Option<T> {
        let is_named =
            |editor: &mut Box<Editor>| handle.is_none_or(|handle| editor.handle == handle);
        let Account { editor, parting, .. } = self.accounts.get_mut(ckey)?;
        let mut editor = (editor.take_if(is_named))
            .or_else(|| parting.take_if(|editor| Some(editor.handle) == handle))?;
        let result = work(self, &mut editor);
        let account = self.accounts.get_mut(ckey)?;
        let place = if editor.ended.is_some() { &mut account.parting } else { &mut account.editor };
        *place = Some(editor);
        Some(result)
    }

    /// The piece, under the name that the library has for it now; `None` with no paint.
    fn piece_of(&self, editor: &Editor) -> Option<Piece> {
        let saved =
            editor.piece_id.as_ref().and_then(|id| self.libraries.get(&editor.ckey)?.0.get(id));
        let named = saved.map(|saved| &saved.piece).or(editor.baseline.as_ref());
        let (name, description) = named
            .map(|piece| (piece.name().clone(), piece.description().clone()))
            .unwrap_or_default();
        editor.session.workspace().to_piece(name, description).ok()
    }

    /// Ends the editor `handle` if it cannot go on. Returns whether its window's acts are still taken.
    pub(super) fn check_editor(&mut self, ckey: &Ckey, handle: Handle, status: &Status) -> bool {
        if self.is_parting(ckey, handle) {
            return true;
        }
        let problem = self.with_editor(ckey, Some(handle), |game, editor| {
            editor.own.charges = status.can.as_ref().and_then(|can| can.charges);
            let is_in_time = game.cx.now.game < editor.live.as_ref()?.ends;
            let problem = Self::painter_problem(status)
                .or((!status.adjacent).then_some("You are too far away to paint."));
            problem.filter(|_| is_in_time)
        });
        match problem {
            None => return false,
            Some(None) => self.review_editor(ckey),
            Some(Some(problem)) => {
                self.cx.chat(ckey, problem);
                self.end_editor(ckey, Ending::Kept);
            }
        }
        self.editor(ckey).is_some() || self.is_parting(ckey, handle)
    }

    pub(super) fn review_editor(&mut self, ckey: &Ckey) {
        let problem = self.editor(ckey).and_then(|editor| match editor.live.as_ref()? {
            live if self.cx.now.game >= live.ends => Some("You have been painting for too long."),
            live => self.site_problem(&live.site, editor.width()),
        });
        if let Some(problem) = problem {
            self.cx.chat(ckey, problem);
            self.end_editor(ckey, Ending::Kept);
        }
    }

    pub(super) fn editor_deadline(&self, editor: &Editor) -> Option<Duration> {
        let drain = editor.session.is_waiting().then_some(self.cx.now.game);
        if editor.ended.is_some() {
            return drain.or(editor.session.parts_at());
        }
        [drain, self.composite_due(editor), editor.live.as_ref().map(|live| live.ends)]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn editor_timer(&mut self, ckey: &Ckey) {
        self.review_editor(ckey);
        let Some(Account { editor, parting, .. }) = self.accounts.get(ckey) else { return };
        for handle in [parting, editor].map(|it| Some(it.as_ref()?.handle)).into_iter().flatten() {
            self.work_on(ckey, handle, |game, editor| {
                let was_waiting = editor.session.is_waiting();
                let leaves = game.drain(editor);
                if was_waiting {
                    game.update_editor(editor);
                }
                leaves
            });
        }
    }
}

/// A rename alone is no change.
fn is_changed(old: Option<&Piece>, new: &Piece) -> bool {
    old.is_none_or(|old| (old.palette(), old.layers()) != (new.palette(), new.layers()))
}

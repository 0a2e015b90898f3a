//! An editor's end. A window that takes patches then stays a moment, parting, to hand over its last
//! edits. Its surface has had its last composite, so those reach only the Unfinished slot.

use super::{Editor, is_changed};
use crate::Piece;
use crate::server::graffiti::GraffitiServer;
use crate::server::graffiti::library::{Resume, Upkeep};
use crate::server::graffiti::library_acts::Write;
use crate::server::graffiti::site::{Ending, Site};
use crate::server::graffiti::turns::Work;
use crate::server::protocol::{Ckey, Effect, Handle, Window};

/// How an editor stood when the game ended it.
pub(super) struct Ended {
    /// Its session's count of changes.
    changes: u64,
    resume: Option<Resume>,
}

impl GraffitiServer {
    /// Ends a player's editors at once, or the one that `handle` names, as its window has gone.
    pub(in crate::server::graffiti) fn editor_closed(
        &mut self,
        ckey: &Ckey,
        handle: Option<Handle>,
    ) {
        if handle.is_none_or(|handle| self.is_parting(ckey, handle)) {
            self.finish_parting(ckey);
        }
        if let Some(editor) = self.accounts.get_mut(ckey).and_then(|it| it.editor.as_mut())
            && handle.is_none_or(|handle| editor.handle == handle)
        {
            editor.session.part_now();
            self.end_editor(ckey, Ending::Kept);
        }
    }

    pub(in crate::server::graffiti) fn end_editor(&mut self, ckey: &Ckey, ending: Ending) {
        let Some(mut editor) =
            self.accounts.get_mut(ckey).and_then(|account| account.editor.take())
        else {
            return;
        };
        self.turns.leave(ckey, Work::Editor);
        if ending == Ending::Kept {
            // The slot ends with the later editor's piece.
            self.finish_parting(ckey);
            self.drain_all(&mut editor);
            let piece = self.piece_of(&editor);
            let resume =
                piece.as_ref().and_then(|piece| self.finish_surface(&mut editor, piece.width()));
            if let Some(piece) = piece {
                self.leave_unsaved(&editor, piece, resume.clone());
            }
            editor.ended = Some(Ended { changes: editor.session.changes(), resume });
        }
        editor.live.iter().for_each(|live| self.release_poster(&live.site, ending));
        if editor.ended.is_some() && editor.session.part(self.cx.now.game) {
            self.update_editor(&mut editor);
            self.accounts.entry(ckey.clone()).or_default().parting = Some(editor);
        } else {
            self.close_editor(&editor);
        }
        self.refresh_cans(ckey);
    }

    /// Puts a closing editor's piece in the Unfinished slot, unless it is saved or on its way there.
    fn leave_unsaved(&mut self, editor: &Editor, piece: Piece, resume: Option<Resume>) {
        let saved = match self.writes.get_mut(&editor.ckey) {
            // If that write fails it undoes the slot too, and must then leave this later picture.
            Some(Write::Save { handle, piece: saving, .. }) if *handle == editor.handle => {
                Some(std::mem::replace(saving, piece.clone()))
            }
            _ => editor.baseline.clone(),
        };
        if is_changed(saved.as_ref(), &piece) {
            self.libraries.upkeep(&editor.ckey, Upkeep::Leave(piece, resume), self.cx.now);
        }
    }

    fn close_editor(&mut self, editor: &Editor) {
        let window = Window::Editor { handle: editor.handle };
        self.cx.emit(Effect::Close { ckey: editor.ckey.clone(), window });
    }

    fn parting(&self, ckey: &Ckey) -> Option<&Editor> {
        self.accounts.get(ckey)?.parting.as_deref()
    }

    pub(super) fn is_parting(&self, ckey: &Ckey, handle: Handle) -> bool {
        self.parting(ckey).is_some_and(|editor| editor.handle == handle)
    }

    pub(super) fn finish_parting_if_due(&mut self, ckey: &Ckey) {
        let parts_at = self.parting(ckey).and_then(|editor| editor.session.parts_at());
        if parts_at.is_some_and(|due| due <= self.cx.now.game) {
            self.finish_parting(ckey);
        }
    }

    fn finish_parting(&mut self, ckey: &Ckey) {
        let Some(mut editor) = self.accounts.get_mut(ckey).and_then(|it| it.parting.take()) else {
            return;
        };
        self.drain_all(&mut editor);
        if let Some(Ended { changes, resume }) = editor.ended.take()
            && editor.session.changes() > changes
            && let Some(piece) = self.piece_of(&editor)
        {
            // Resuming puts a draft up for nothing, so its changes are paid for now if none were.
            if let (Some(live), Some(_), 0) = (&editor.live, &resume, changes) {
                self.charge(&live.site);
            }
            let resume = resume.map(|resume| Resume { width: piece.width(), ..resume });
            self.leave_unsaved(&editor, piece, resume);
            self.refresh_cans(ckey);
        }
        self.close_editor(&editor);
    }

    /// Closes a player's parting window with nothing kept, if an admin `has_deleted` its site's work.
    pub(in crate::server::graffiti) fn drop_parting(
        &mut self,
        ckey: &Ckey,
        has_deleted: impl Fn(Option<&Site>) -> bool,
    ) {
        let is_gone = |it: &mut Box<Editor>| has_deleted(it.live.as_ref().map(|live| &live.site));
        if let Some(editor) = self.accounts.get_mut(ckey).and_then(|it| it.parting.take_if(is_gone))
        {
            self.close_editor(&editor);
        }
    }
}

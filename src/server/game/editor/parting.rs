//! An editor that the game has ended, whose window stays a moment to hand over its last edits.
//!
//! Its surface has had its last composite. What comes now reaches only the Unfinished slot.

use super::{Editor, Site};
use crate::server::Ckey;
use crate::server::game::{Effect, Game, Handle, Window};
use crate::server::library::Resume;

/// How an editor stood when the game ended it.
pub(super) struct Ended {
    /// Its session's count of changes.
    pub changes: u64,
    pub resume: Option<Resume>,
}

impl Game {
    pub(super) fn close_editor(&mut self, editor: &Editor) {
        let window = Window::Editor { handle: editor.handle };
        self.effects.push(Effect::Close { ckey: editor.ckey.clone(), window });
    }

    fn parting(&self, ckey: &Ckey) -> Option<&Editor> {
        self.accounts.get(ckey)?.parting.as_deref()
    }

    pub(super) fn is_parting(&self, ckey: &Ckey, handle: Handle) -> bool {
        self.parting(ckey).is_some_and(|editor| editor.handle == handle)
    }

    pub(super) fn finish_parting_if_due(&mut self, ckey: &Ckey) {
        let parts_at = self.parting(ckey).and_then(|editor| editor.session.parts_at());
        if parts_at.is_some_and(|due| due <= self.now.game) {
            self.finish_parting(ckey);
        }
    }

    pub(super) fn finish_parting(&mut self, ckey: &Ckey) {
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
    pub(in crate::server::game) fn drop_parting(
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

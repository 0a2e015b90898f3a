//! An editor's end.
//!
//! A window that takes patches may still hold edits when its editor ends, so the editor is kept a
//! moment, closing, until those arrive. The surface has had its last composite by then, so the late
//! edits reach only the Unfinished slot.

use super::{GraffitiEditor, is_changed};
use crate::Piece;
use crate::server::graffiti::library::{PendingWrite, Resume, UnfinishedChange};
use crate::server::graffiti::painting::PaintEnv;
use crate::server::protocol::Window;
use crate::server::shared::Context;

/// How an editor stood when it ended.
pub(super) struct Closing {
    /// The session's count of changes.
    changes: u64,
    resume: Option<Resume>,
}

impl GraffitiEditor {
    /// Puts the piece on its surface and in the Unfinished slot, as the editor ends.
    pub(super) fn keep_piece(&mut self, env: &mut PaintEnv) {
        self.drain_all(env);
        let mut resume = None;
        if let Some(piece) = self.piece(env.libraries) {
            resume = self.finish_freehand(env, piece.width());
            self.leave_if_unsaved(env, piece, resume.clone());
        }
        self.closing = Some(Closing { changes: self.session.changes(), resume });
    }

    /// Keeps the edits that have come since the editor ended, and closes its window.
    pub(super) fn finish_closing(mut self, env: &mut PaintEnv) {
        self.drain_all(env);
        if let Some(Closing { changes, resume }) = self.closing.take()
            && self.session.changes() > changes
            && let Some(piece) = self.piece(env.libraries)
        {
            // Resuming a piece puts it up free, so these changes are paid for now if none were before.
            if let Some(site) = self.site()
                && resume.is_some()
                && changes == 0
            {
                site.charge(env.cx);
            }
            let resume = resume.map(|resume| Resume { width: piece.width(), ..resume });
            self.leave_if_unsaved(env, piece, resume);
            env.refresh_cans(&self.ckey);
        }
        self.close_window(env.cx);
    }

    pub(super) fn close_window(&self, cx: &mut Context) {
        cx.close_window(&self.ckey, Window::Editor { handle: self.handle });
    }

    fn drain_all(&mut self, env: &mut PaintEnv) {
        while self.session.is_waiting() {
            self.drain(env);
        }
    }

    /// Puts `piece` in the Unfinished slot, unless it is saved or being saved.
    fn leave_if_unsaved(&self, env: &mut PaintEnv, piece: Piece, resume: Option<Resume>) {
        let saved = match env.libraries.pending_writes.get_mut(&self.ckey) {
            // A failed write undoes the Unfinished slot too, and then leaves its own piece there.
            // That must be this later piece.
            Some(PendingWrite::Save(save)) if save.handle == self.handle => {
                Some(std::mem::replace(&mut save.piece, piece.clone()))
            }
            _ => self.baseline.clone(),
        };
        if is_changed(saved.as_ref(), &piece) {
            env.libraries.upkeep(&self.ckey, UnfinishedChange::Leave(piece, resume), env.cx.now);
        }
    }
}

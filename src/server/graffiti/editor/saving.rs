//! Saving, importing and exporting from an editor.

use super::{GraffitiEditor, is_changed};
use crate::server::graffiti::library::{EditorSave, LibraryChange, LibraryRefusal, PendingWrite};
use crate::server::graffiti::painting::PaintEnv;
use crate::server::shared::Importer;

impl GraffitiEditor {
    pub(super) fn save(&mut self, env: &mut PaintEnv, is_copy: bool) {
        let Some(piece) = self.piece(env.libraries) else {
            return self.notices.notify("Paint something first.");
        };
        let overwrites = !is_copy && self.saved_piece(env.libraries).is_some();
        if overwrites
            && !is_changed(self.baseline.as_ref(), &piece)
            && !env.libraries.pending_writes.contains_key(&self.ckey)
        {
            // The library has this piece already.
            self.notices.save_revision += 1;
            return;
        }
        let id = self.piece_id.clone().filter(|_| overwrites);
        let change = LibraryChange::Save { id, piece: piece.clone() };
        let admitted = env.libraries.admit_act(&self.ckey, env.cx.now);
        match admitted.and_then(|()| env.libraries.edit(&self.ckey, change, env.cx.now)) {
            Ok(edited) => {
                let id = edited.id.as_deref().unwrap_or_default().to_owned();
                let save = EditorSave { handle: self.handle, piece, id, is_copy };
                if edited.writing {
                    env.libraries
                        .pending_writes
                        .insert(self.ckey.clone(), PendingWrite::Save(save));
                } else {
                    self.mark_saved(&save);
                }
            }
            Err(LibraryRefusal::Paced) => self.notices.notify(LibraryRefusal::Paced),
            Err(refusal) => self.notices.save_error = Some(refusal.to_string()),
        }
    }

    pub(super) fn mark_saved(&mut self, save: &EditorSave) {
        self.baseline = Some(save.piece.clone());
        self.piece_id = Some(save.id.clone());
        self.notices.saved();
        if save.is_copy || self.freehand.is_some() {
            self.notices.notify("Saved to your library.");
        }
    }

    pub(super) fn import(&mut self, env: &mut PaintEnv) {
        let importer = Importer::GraffitiEditor(self.handle);
        let admitted = env.libraries.admit_act(&self.ckey, env.cx.now);
        let result = admitted.and_then(|()| env.ask_for_piece(&self.ckey, importer));
        self.show_transfer(result);
    }

    pub(super) fn export(&mut self, env: &mut PaintEnv) {
        let is_saved = self
            .piece(env.libraries)
            .is_some_and(|piece| !is_changed(self.baseline.as_ref(), &piece));
        let Some(id) = self.piece_id.as_ref().filter(|_| is_saved) else {
            return self.notices.notify("Save the piece before you export it.");
        };
        let admitted = env.libraries.admit_act(&self.ckey, env.cx.now);
        let result = admitted.and_then(|()| env.export_piece(&self.ckey, id));
        self.show_transfer(result);
        if result.is_ok() {
            self.notices.notify("Exported.");
        }
    }

    fn show_transfer(&mut self, result: Result<(), LibraryRefusal>) {
        match result {
            Ok(()) => self.notices.transfer_error = None,
            Err(LibraryRefusal::Paced) => self.notices.notify(LibraryRefusal::Paced),
            Err(refusal) => self.notices.transfer_error = Some(refusal.to_string()),
        }
    }
}

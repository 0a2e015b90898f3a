//! Telling players and the log what came of a library's loads, writes and imports.

use super::Editors;
use crate::server::graffiti::library::{LibraryOutcome, PendingWrite, UnfinishedChange};
use crate::server::graffiti::painting::PaintEnv;
use crate::server::protocol::Ckey;
use crate::server::shared::Importer;

const UNDONE: &str = "Your graffiti library could not be saved, so its last change was undone.";

impl Editors {
    pub fn report(&mut self, env: &mut PaintEnv, ckey: &Ckey, outcome: LibraryOutcome) {
        let error = match outcome {
            LibraryOutcome::Loaded(read) => {
                let what = format!("The graffiti library of {ckey}");
                env.cx.log_load(&what, read, "so it takes no changes");
                return env.refresh_cans(ckey);
            }
            LibraryOutcome::Written(warnings) => {
                warnings.into_iter().for_each(|warning| env.cx.log(warning));
                None
            }
            LibraryOutcome::Undone(cause) => {
                env.cx.log(format!("The graffiti library of {ckey} could not be saved: {cause}"));
                Some(UNDONE)
            }
        };
        match env.libraries.pending_writes.remove(ckey) {
            Some(PendingWrite::Import(importer)) => self.report_import(env, ckey, importer, error),
            Some(PendingWrite::Save(save)) => {
                if let Some(editor) = self.get_mut(ckey, save.handle) {
                    match error {
                        None => editor.mark_saved(&save),
                        Some(error) => editor.notices.save_error = Some(error.into()),
                    }
                    editor.update(env);
                } else if error.is_some() {
                    // The editor has closed, so this is the only copy of the piece.
                    env.cx.chat(ckey, UNDONE);
                    let leave = UnfinishedChange::Leave(save.piece, None);
                    env.libraries.upkeep(ckey, leave, env.cx.now);
                }
            }
            None if error.is_some() => env.cx.chat(ckey, UNDONE),
            None => {}
        }
        env.refresh_cans(ckey);
    }

    /// Shows how an import went in the editor that asked for it. Without one, an error goes to chat.
    pub fn report_import(
        &mut self,
        env: &mut PaintEnv,
        ckey: &Ckey,
        importer: Importer,
        error: Option<&str>,
    ) {
        if let Importer::GraffitiEditor(handle) = importer
            && let Some(editor) = self.get_mut(ckey, handle)
        {
            editor.notices.transfer_error = error.map(String::from);
            if error.is_none() {
                editor.notices.notify("Imported to your library.");
            }
            editor.update(env);
        } else if let Some(error) = error {
            env.cx.chat(ckey, error);
        }
    }
}

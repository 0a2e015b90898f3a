//! Telling players and the log what came of a library's loads, writes and imports.

use super::editor::Editors;
use super::library::{LibraryOutcome, PendingWrite, UnfinishedChange};
use super::painting::Scene;
use crate::server::protocol::Ckey;
use crate::server::shared::{Context, Importer};

const UNDONE: &str = "Your graffiti library could not be saved, so its last change was undone.";

pub(super) fn report(
    cx: &mut Context,
    scene: &mut Scene,
    editors: &mut Editors,
    ckey: &Ckey,
    outcome: LibraryOutcome,
) {
    let error = match outcome {
        LibraryOutcome::Loaded(read) => {
            cx.log_load(&format!("The graffiti library of {ckey}"), read, "so it takes no changes");
            return scene.refresh_cans(cx, ckey);
        }
        LibraryOutcome::Written(warnings) => {
            warnings.into_iter().for_each(|warning| cx.log(warning));
            None
        }
        LibraryOutcome::Undone(cause) => {
            cx.log(format!("The graffiti library of {ckey} could not be saved: {cause}"));
            Some(UNDONE)
        }
    };
    match scene.libraries.pending_writes.remove(ckey) {
        Some(PendingWrite::Import(importer)) => {
            report_import(cx, scene, editors, ckey, importer, error);
        }
        Some(PendingWrite::Save(save)) => {
            let is_shown = editors.show_save(cx, scene, ckey, &save, error);
            if !is_shown && error.is_some() {
                // The editor has closed, so this is the only copy of the piece.
                cx.chat(ckey, UNDONE);
                scene.libraries.upkeep(ckey, UnfinishedChange::Leave(save.piece, None), cx.now);
            }
        }
        None if error.is_some() => cx.chat(ckey, UNDONE),
        None => {}
    }
    scene.refresh_cans(cx, ckey);
}

/// Shows how an import went in the editor that asked for it. Without one, an error goes to chat.
pub(super) fn report_import(
    cx: &mut Context,
    scene: &Scene,
    editors: &mut Editors,
    ckey: &Ckey,
    importer: Importer,
    error: Option<&str>,
) {
    let is_shown = match importer {
        Importer::GraffitiEditor(handle) => editors.show_import(cx, scene, ckey, handle, error),
        _ => false,
    };
    if !is_shown && let Some(error) = error {
        cx.chat(ckey, error);
    }
}

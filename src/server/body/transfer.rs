//! Import, export and restoring the previous style. What comes in is previewed before it is put on.

use std::time::Duration;

use serde::Serialize;

use super::BodyServer;
use super::act::{Act, TransferAct};
use super::base::TOO_SOON;
use super::editor::{Dialog, Editor, shown_packages};
use super::salon::Problem;
use crate::drawing::{Canvas, Destination, Import, Package, Region, StyleFile, Zone};
use crate::server::protocol::{Ckey, Effect, Handle, Kind};
use crate::server::shared::Importer;
use crate::workspace::StepName;

const IMPORT_COOLDOWN: Duration = Duration::from_secs(5);
const EXPORT_COOLDOWN: Duration = Duration::from_secs(2);
const CHANGED: &str = "The draft changed in the meantime, so it was left as it is. Try again.";
pub(super) const WHOLE_BODY: &str = "Whole body";

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Source {
    Import,
    Restore,
}

/// A style that waits for the player to confirm it.
pub(super) struct Candidate {
    pub source: Source,
    pub import: Import,
    pub is_drawn: bool,
    revision: u64,
}

/// What an answer to "the whole body, or `zone`?" means: one zone, or with `None` all.
pub(super) fn scope(zone: Zone, answer: &str) -> Option<Option<Zone>> {
    [(WHOLE_BODY, None), (zone.label(), Some(zone))]
        .into_iter()
        .find(|it| it.0 == answer)
        .map(|it| it.1)
}

/// The file of some hair, or of some of a body's regions.
pub(super) fn file_of(mut packages: Vec<Package>) -> StyleFile {
    match packages.pop_if(|package| package.target().zone().is_none()) {
        Some(hair) => StyleFile::Single(hair),
        None => StyleFile::Body(packages),
    }
}

fn is_in(scope: Option<Zone>, package: &Package) -> bool {
    scope.is_none_or(|zone| package.target().zone() == Some(zone))
}

impl BodyServer {
    /// The previous styles that the sidecar holds for an editor's targets. A marking that the game
    /// has withdrawn is left out, so that the rest of its style can still be restored.
    pub(super) fn previous_styles(&self, editor: &Editor) -> Vec<Package> {
        let catalogue = &self.config.catalogue;
        let previous = |current: &Package| {
            let stored = editor.setup()?.saved.previous(current.target())?.clone();
            Some(stored.with_current_names(catalogue).without_unknown_markings(catalogue))
        };
        editor.draft().saved().iter().filter_map(previous).collect()
    }

    pub(super) fn transfer_act(&mut self, editor: &mut Editor, act: TransferAct) {
        let (now, ckey, selected) =
            (self.cx.now.game, editor.ckey.clone(), editor.draft().selected);
        match act {
            TransferAct::Import if now < self.account(&ckey).next_import => {
                editor.notices.fail(TOO_SOON)
            }
            TransferAct::Import => {
                self.account(&ckey).next_import = now + IMPORT_COOLDOWN;
                if !self.cx.ask_for_file(&ckey, Importer::BodyEditor(editor.handle)) {
                    return editor.notices.fail("Finish choosing your other file first.");
                }
                editor.importing = Some(editor.draft().revision());
            }
            TransferAct::Uploaded(text) => self.import(editor, text),
            TransferAct::Export => match selected {
                Some(zone) => self.ask_scope(editor, "Export", zone, Dialog::Export(zone)),
                None => self.export(editor, None),
            },
            TransferAct::Restore if editor.setup().is_none() => {}
            TransferAct::Restore => match selected {
                Some(zone) => self.ask_scope(editor, "Restore", zone, Dialog::Restore(zone)),
                None => self.restore(editor, None),
            },
            TransferAct::Confirm => self.confirm(editor),
            TransferAct::Cancel => editor.candidate = None,
            TransferAct::Dismiss => editor.notices.dismiss(),
        }
    }

    fn ask_scope(&mut self, editor: &mut Editor, verb: &str, zone: Zone, dialog: Dialog) {
        let question = format!("{verb} the whole body, or only the selected region?");
        editor
            .dialog
            .open(dialog, || self.ask(&editor.ckey, question, &[WHOLE_BODY, zone.label()]));
    }

    pub(super) fn uploaded(&mut self, ckey: &Ckey, handle: Handle, text: crate::Result<String>) {
        let act = Act::Transfer(TransferAct::Uploaded(text));
        self.with_own_editor(ckey, handle, |bodies, editor| bodies.in_turn(editor, act));
    }

    fn import(&mut self, editor: &mut Editor, text: crate::Result<String>) {
        match editor.importing.take() {
            None => return,
            Some(revision) if revision != editor.draft().revision() => {
                return editor.notices.fail(CHANGED);
            }
            Some(_) => {}
        }
        let size = text.as_ref().map_or(String::new(), |text| format!(" of {} bytes", text.len()));
        let file = text.and_then(|text| StyleFile::parse(&text)).map_err(|cause| cause.message);
        let outcome = match file.and_then(|file| self.put_forward(editor, file, Source::Import)) {
            Ok(()) => "previewed".into(),
            Err(cause) => {
                editor.notices.fail(format_args!("That style can't be imported: {cause}."));
                format!("refused: {}", cause.trim_end_matches('.'))
            }
        };
        self.log_deed(&editor.ckey, format!("uploaded a custom style{size}, which was {outcome}"));
    }

    fn put_forward(
        &self,
        editor: &mut Editor,
        file: StyleFile,
        source: Source,
    ) -> Result<(), Problem> {
        let silhouettes = editor.regions.iter().flat_map(|regions| &regions.silhouettes);
        let regions = Vec::from_iter(
            editor.zones().iter().zip(silhouettes).map(|(&zone, silhouette)| Region {
                zone,
                lock: editor.lock(zone),
                silhouette,
            }),
        );
        let canvas = match (editor.kind, editor.draft().saved().first()) {
            (Kind::Hair | Kind::FacialHair, Some(hair)) => {
                Canvas::Hair { target: hair.target(), shape: editor.draft().shape() }
            }
            _ => Canvas::Body { selected: editor.draft().selected, regions: &regions },
        };
        let destination =
            Destination { catalogue: &self.config.catalogue, may_glow: editor.may_glow(), canvas };
        let mut import = file.fit(&destination).map_err(|cause| cause.message)?;
        let current = shown_packages(editor.draft());
        let adapted = import.packages.into_iter().filter_map(|package| {
            let current = current.iter().find(|it| it.target() == package.target())?;
            Some(editor.adapt(package, current))
        });
        import.packages = adapted.collect::<Result<_, _>>()?;
        editor.candidate = Some(Candidate {
            source,
            import,
            is_drawn: false,
            revision: editor.draft().revision(),
        });
        editor.notices.transfer_error = None;
        Ok(())
    }

    fn confirm(&mut self, editor: &mut Editor) {
        let Some(Candidate { source, import, revision, .. }) = editor.candidate.take() else {
            return;
        };
        let is_locked =
            |it: &Package| it.target().zone().is_some_and(|zone| editor.lock(zone).is_some());
        if revision != editor.draft().revision() || import.packages.iter().any(is_locked) {
            return editor.notices.fail(CHANGED);
        }
        let name = if source == Source::Import { StepName::Import } else { StepName::Restore };
        let is_tall = import.packages.iter().any(|package| self.is_tall(package));
        editor.step(|draft| draft.replace(&import.packages, is_tall, name));
        editor.last_sent.take_new_layer(editor.session.workspace());
    }

    /// Whether putting on `packages` would change the draft. That bakes tints and drops hidden
    /// paint, so only trying it can tell.
    pub(super) fn would_change(&self, editor: &Editor, packages: &[Package]) -> bool {
        let is_tall = packages.iter().any(|package| self.is_tall(package));
        !packages.is_empty()
            && editor.draft().clone().replace(packages, is_tall, StepName::Restore).unwrap_or(true)
    }

    pub(super) fn restore(&mut self, editor: &mut Editor, scope: Option<Zone>) {
        if editor.candidate.is_some() || !self.take_pace(&editor.ckey) {
            return editor.notices.fail(TOO_SOON);
        }
        let mut packages = self.previous_styles(editor);
        packages
            .retain(|it| is_in(scope, it) && self.would_change(editor, std::slice::from_ref(it)));
        if packages.is_empty() {
            editor.notices.fail("There is no previous saved style to go back to.");
        } else if let Err(cause) = self.put_forward(editor, file_of(packages), Source::Restore) {
            editor.notices.fail(format_args!("The previous style can't be restored: {cause}."));
        }
    }

    pub(super) fn export(&mut self, editor: &mut Editor, scope: Option<Zone>) {
        let at = editor.draft().saved().iter().position(|it| is_in(scope, it));
        let file = match (scope, at) {
            (Some(zone), Some(at)) => {
                (editor.draft().packages().swap_remove(at).map(StyleFile::Single))
                    .map_err(|cause| format!("{}: {cause}.", zone.label()))
            }
            _ => editor.packages().map(file_of),
        };
        match file.and_then(|file| self.download(&editor.ckey, &file)) {
            Ok(()) => {
                editor.notices.transfer_error = None;
                editor.notices.notify("Exported.");
            }
            Err(problem) => editor.notices.fail(problem),
        }
    }

    pub(super) fn download(&mut self, ckey: &Ckey, file: &StyleFile) -> Result<(), Problem> {
        let now = self.cx.now.game;
        if now < self.account(ckey).next_export {
            return Err(TOO_SOON.into());
        }
        self.account(ckey).next_export = now + EXPORT_COOLDOWN;
        let (name, text) = (file.download_name(), file.to_text());
        self.cx.emit(Effect::Download { ckey: ckey.clone(), name, text });
        Ok(())
    }
}

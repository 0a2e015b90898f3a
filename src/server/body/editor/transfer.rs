//! Import, export and restoring the previous style. What comes in is previewed before it is put on.

use std::time::Duration;

use serde::Serialize;

use super::act::{DialogPurpose, TransferAct};
use super::base::{adapt, needs_tall_canvas};
use super::core::{EditorCore, shown_packages};
use super::pictures::DummyPreview;
use crate::drawing::{Destination, DestinationCanvas, Import, Package, StyleFile, Zone};
use crate::server::body::services::{Env, Problem, TOO_SOON, WHOLE_BODY, ask, style_file};
use crate::server::protocol::{CatalogueFacts, Deed, PreviewKind};
use crate::server::shared::Importer;
use crate::workspace::StepName;

const IMPORT_COOLDOWN: Duration = Duration::from_secs(5);
const DRAFT_CHANGED: &str =
    "The draft changed in the meantime, so it was left as it is. Try again.";

/// Where a candidate came from.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum CandidateSource {
    Import,
    Restore,
}

/// A style that waits for the player to confirm it.
pub(super) struct StyleCandidate {
    pub source: CandidateSource,
    pub import: Import,
    is_drawn: bool,
    /// The revision of the draft that the style was fitted to.
    revision: u64,
}

/// A style on its way into the draft.
#[derive(Default)]
pub(super) struct Transfers {
    /// The draft's revision when the open file dialog was asked for.
    import_revision: Option<u64>,
    pub candidate: Option<StyleCandidate>,
}

impl Transfers {
    pub fn perform(&mut self, env: &mut Env, core: &mut EditorCore, act: TransferAct) {
        let selected = core.draft().selected;
        let mut ask_which_region = |verb, zone: Zone, purpose| {
            let question = format!("{verb} the whole body, or only the selected region?");
            let choices = [WHOLE_BODY, zone.label()];
            core.window.dialog.open(purpose, || ask(env.cx, &core.info.ckey, question, &choices));
        };
        match (act, selected) {
            (TransferAct::Import, _) => self.ask_for_file(env, core),
            (TransferAct::Uploaded(text), _) => self.import(env, core, text),
            (TransferAct::Export, None) => export(env, core, None),
            (TransferAct::Export, Some(zone)) => {
                ask_which_region("Export", zone, DialogPurpose::Export(zone))
            }
            (TransferAct::Restore, _) if !core.info.is_in_setup() => {}
            (TransferAct::Restore, None) => self.restore(env, core, None),
            (TransferAct::Restore, Some(zone)) => {
                ask_which_region("Restore", zone, DialogPurpose::Restore(zone))
            }
            (TransferAct::Confirm, _) => self.confirm(env.catalogue, core),
            (TransferAct::Cancel, _) => self.candidate = None,
            (TransferAct::Dismiss, _) => core.window.notices.dismiss(),
        }
    }

    /// Offers the previous style of `only` one region, or with `None` of the whole draft.
    pub fn restore(&mut self, env: &mut Env, core: &mut EditorCore, only: Option<Zone>) {
        if self.candidate.is_some() || !env.pace.try_spend(&core.info.ckey, env.now()) {
            return core.window.notices.fail(TOO_SOON);
        }
        let mut packages = previous_styles(env.catalogue, core);
        packages.retain(|package| {
            only.is_none_or(|zone| package.target().zone() == Some(zone))
                && would_change(env.catalogue, core, std::slice::from_ref(package))
        });
        if packages.is_empty() {
            return core.window.notices.fail("There is no previous saved style to go back to.");
        }
        let file = style_file(packages);
        if let Err(cause) = self.offer(env.catalogue, core, file, CandidateSource::Restore) {
            let problem = format!("The previous style can't be restored: {cause}.");
            core.window.notices.fail(problem);
        }
    }

    /// Asks for a new candidate's preview, if the editor gets a turn.
    pub fn draw_candidate(&mut self, env: &mut Env, core: &EditorCore) {
        if let Some(candidate) = self.candidate.as_mut().filter(|candidate| !candidate.is_drawn)
            && env.pace.take_turn(core.info.handle, env.now())
        {
            candidate.is_drawn = true;
            let incoming = &candidate.import.packages;
            let replace = |old: Package| {
                incoming.iter().find(|new| new.target() == old.target()).cloned().unwrap_or(old)
            };
            let packages = shown_packages(core.draft()).into_iter().map(replace).collect();
            let preview = DummyPreview { packages, ..DummyPreview::default() };
            env.cx.emit(preview.draw(&core.info, PreviewKind::Candidate));
        }
    }

    fn ask_for_file(&mut self, env: &mut Env, core: &mut EditorCore) {
        if !env.pace.player_mut(&core.info.ckey).import.try_spend(IMPORT_COOLDOWN, env.cx.now.game)
        {
            core.window.notices.fail(TOO_SOON);
        } else if env.cx.ask_for_file(&core.info.ckey, Importer::BodyEditor(core.info.handle)) {
            self.import_revision = Some(core.draft().revision());
        } else {
            core.window.notices.fail("Finish choosing your other file first.");
        }
    }

    fn import(&mut self, env: &mut Env, core: &mut EditorCore, text: crate::Result<String>) {
        let Some(revision) = self.import_revision.take() else { return };
        if revision != core.draft().revision() {
            return core.window.notices.fail(DRAFT_CHANGED);
        }
        let size = text.as_ref().map_or(String::new(), |text| format!(" of {} bytes", text.len()));
        let file = text.and_then(|text| StyleFile::parse(&text)).map_err(|cause| cause.message);
        let offer = |file| self.offer(env.catalogue, core, file, CandidateSource::Import);
        let outcome = match file.and_then(offer) {
            Ok(()) => "previewed".into(),
            Err(cause) => {
                core.window.notices.fail(format_args!("That style can't be imported: {cause}."));
                format!("refused: {}", cause.trim_end_matches('.'))
            }
        };
        let did = format!("uploaded a custom style{size}, which was {outcome}");
        env.cx.emit(Deed { ckey: core.info.ckey.clone(), did, tile: None, admin: false });
    }

    /// Fits `file` to the draft, and makes it the candidate.
    fn offer(
        &mut self,
        catalogue: &CatalogueFacts,
        core: &mut EditorCore,
        file: StyleFile,
        source: CandidateSource,
    ) -> Result<(), Problem> {
        let (draft, regions) = (core.draft(), core.regions.for_import());
        let canvas = match draft.saved().first() {
            Some(hair) if !core.info.is_markings() => {
                DestinationCanvas::Hair { target: hair.target(), shape: draft.shape() }
            }
            _ => DestinationCanvas::Body { selected: draft.selected, regions: &regions },
        };
        let destination = Destination { catalogue, may_glow: core.info.may_glow, canvas };
        let mut import = file.fit(&destination).map_err(|cause| cause.message)?;
        let current = shown_packages(draft);
        let adapted = import.packages.into_iter().filter_map(|new| {
            let old = current.iter().find(|old| old.target() == new.target())?;
            Some(adapt(core, new, old))
        });
        import.packages = adapted.collect::<Result<_, _>>()?;
        let revision = draft.revision();
        self.candidate = Some(StyleCandidate { source, import, is_drawn: false, revision });
        core.window.notices.transfer_error = None;
        Ok(())
    }

    fn confirm(&mut self, catalogue: &CatalogueFacts, core: &mut EditorCore) {
        let Some(StyleCandidate { source, import, revision, .. }) = self.candidate.take() else {
            return;
        };
        let mut zones = import.packages.iter().filter_map(|package| package.target().zone());
        if revision != core.draft().revision()
            || zones.any(|zone| core.regions.lock(zone).is_some())
        {
            return core.window.notices.fail(DRAFT_CHANGED);
        }
        let name = match source {
            CandidateSource::Import => StepName::Import,
            CandidateSource::Restore => StepName::Restore,
        };
        let is_tall = needs_tall_canvas(catalogue, &import.packages);
        core.make_step(|draft| draft.replace(&import.packages, is_tall, name));
        // The window should not jump to a layer that came with the style.
        core.window.last_sent.take_new_layer(core.session.workspace());
    }
}

/// Sends the player `only` one region, or with `None` the whole draft.
pub(super) fn export(env: &mut Env, core: &mut EditorCore, only: Option<Zone>) {
    let index = core.draft().saved().iter().position(|saved| saved.target().zone() == only);
    let file = match only.zip(index) {
        Some((zone, index)) => {
            let package = core.draft().packages().swap_remove(index);
            package.map(StyleFile::Single).map_err(|cause| format!("{}: {cause}.", zone.label()))
        }
        None => core.packages().map(style_file),
    };
    let notices = &mut core.window.notices;
    match file.and_then(|file| env.download(&core.info.ckey, &file)) {
        Ok(()) => {
            notices.dismiss();
            notices.notify("Exported.");
        }
        Err(problem) => notices.fail(problem),
    }
}

pub(super) fn can_restore(catalogue: &CatalogueFacts, core: &EditorCore) -> bool {
    let previous = previous_styles(catalogue, core);
    !previous.is_empty() && would_change(catalogue, core, &previous)
}

/// The previous styles that the sidecar holds for the draft's targets. A marking that the game has
/// withdrawn is left out, so that the rest of its style can still be restored.
fn previous_styles(catalogue: &CatalogueFacts, core: &EditorCore) -> Vec<Package> {
    let previous = |saved: &Package| {
        let style = core.info.stored.previous_styles.get(&saved.target())?.clone();
        Some(style.with_current_names(catalogue).without_unknown_markings(catalogue))
    };
    core.draft().saved().iter().filter_map(previous).collect()
}

/// Whether putting on `packages` would change the draft. That bakes tints and drops hidden paint,
/// so only trying it can tell.
fn would_change(catalogue: &CatalogueFacts, core: &EditorCore, packages: &[Package]) -> bool {
    let is_tall = needs_tall_canvas(catalogue, packages);
    core.draft().clone().replace(packages, is_tall, StepName::Restore).unwrap_or(true)
}

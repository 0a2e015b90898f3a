//! Saving a character setup draft to the sidecar.
//!
//! The draft stands still during a save, so that what is marked as saved is what was written.

use super::DraftSubject;
use super::act::BodyAct;
use super::core::EditorCore;
use super::window::EditorWindow;
use crate::drawing::Package;
use crate::json::Value;
use crate::server::body::accounts::{Accounts, change_to};
use crate::server::body::services::Problem;
use crate::server::body::sidecar::Slot;
use crate::server::shared::Context;
use crate::workspace::sync::MAX_WAITING;

/// An act that came while a save was being written.
pub(super) enum HeldAct {
    /// A window's action and parameters. Only the session can read them, and it carries out an edit
    /// as it reads it.
    Unread(String, Value<'static>),
    Read(BodyAct),
}

pub(super) enum SaveOutcome {
    /// There is nothing to tell the player yet.
    Pending,
    Saved {
        closes: bool,
    },
    Failed(Problem),
}

/// A save that is not yet on disk.
struct PendingSave {
    closes: bool,
    /// All of the draft, changed or not.
    packages: Vec<Package>,
}

/// An editor's save under way, and the acts that wait for it.
#[derive(Default)]
pub(in crate::server::body) struct DraftSaver {
    pending: Option<PendingSave>,
    held: Vec<HeldAct>,
    is_closing: bool,
}

impl DraftSaver {
    /// Has the editor save and close once the window's last edits are in.
    pub fn start_closing(&mut self) {
        self.is_closing = true;
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub(super) fn is_writing(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn has_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub(super) fn hold(&mut self, window: &mut EditorWindow, act: HeldAct) {
        if self.held.len() < MAX_WAITING {
            self.held.push(act);
        } else {
            window.notices.notify("Some of what you did during the save was lost.");
        }
    }

    pub(super) fn take_held(&mut self) -> Vec<HeldAct> {
        std::mem::take(&mut self.held)
    }

    /// Writes the packages that have changed. If none has, the save is done at once.
    pub(super) fn start(
        &mut self,
        accounts: &mut Accounts,
        core: &EditorCore,
        closes: bool,
    ) -> SaveOutcome {
        let (info, draft) = (&core.info, core.draft());
        let Some(slot) = info.slot() else { return SaveOutcome::Pending };
        let packages = match core.packages() {
            Ok(packages) => packages,
            Err(problem) => return SaveOutcome::Failed(problem),
        };
        let changes: Vec<_> = packages
            .iter()
            .zip(draft.saved())
            .enumerate()
            .filter(|(_, (new, old))| new != old)
            .map(|(index, (new, old))| change_to(new, Some(old), draft.rotates(index)))
            .collect();
        if changes.is_empty() {
            return SaveOutcome::Saved { closes };
        }
        accounts.save(&info.ckey, info.handle, slot, changes);
        self.pending = Some(PendingSave { closes, packages });
        SaveOutcome::Pending
    }

    pub(super) fn finish(
        &mut self,
        core: &mut EditorCore,
        written: Result<Slot, Problem>,
    ) -> SaveOutcome {
        let Some(PendingSave { closes, packages }) = self.pending.take() else {
            return SaveOutcome::Pending;
        };
        match (written, &mut core.info.subject) {
            (Ok(written), DraftSubject::Character { stored, .. }) => *stored = written,
            (Ok(_), DraftSubject::Recipient { .. }) => {}
            (Err(problem), _) => return SaveOutcome::Failed(problem),
        }
        core.draft_mut().mark_saved(packages);
        // What came during the write must be saved too, before the editor closes.
        self.is_closing |= closes;
        SaveOutcome::Saved { closes: false }
    }

    /// Keeps the draft, and tells the player. Chat is for a player who may not be at the window.
    pub(super) fn report_failure(&mut self, cx: &mut Context, core: &mut EditorCore, why: Problem) {
        core.session.cancel_closing();
        if std::mem::take(&mut self.is_closing) || !core.window.is_open() {
            let text = format_args!("Your drawing was not saved, and its draft is kept. {why}");
            cx.chat(&core.info.ckey, text);
        }
        core.window.notices.save_error = Some(why);
        core.request_update();
    }
}

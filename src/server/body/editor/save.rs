//! Saving a character setup draft to the sidecar.
//!
//! The draft stands still during a save, so that what is marked as saved is what was written.

use super::BodyEditor;
use super::act::BodyAct;
use super::core::EditorWindow;
use crate::drawing::Package;
use crate::json::Value;
use crate::server::body::accounts::change_to;
use crate::server::body::services::{Env, Problem};
use crate::server::body::sidecar::Slot;
use crate::workspace::sync::MAX_WAITING;

/// An act that came while a save was being written.
pub(super) enum HeldAct {
    /// A window's action and parameters. Only the session can read them, and it carries out an edit
    /// as it reads it.
    Unread(String, Value<'static>),
    Read(BodyAct),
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
    pub(super) held: Vec<HeldAct>,
    /// Whether the editor is to save and close once the window's last edits are in.
    pub is_closing: bool,
}

impl DraftSaver {
    pub(super) fn is_writing(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn hold(&mut self, window: &mut EditorWindow, act: HeldAct) {
        if self.held.len() < MAX_WAITING {
            self.held.push(act);
        } else {
            window.notices.notify("Some of what you did during the save was lost.");
        }
    }
}

impl BodyEditor {
    /// Writes the packages that have changed. If none has, the save is done at once.
    pub(super) fn save(&mut self, env: &mut Env, closes: bool) {
        let (info, draft) = (&self.core.info, self.core.draft());
        let Some(slot) = info.slot() else { return };
        let packages = match self.core.packages() {
            Ok(packages) => packages,
            Err(problem) => return self.report_failure(env, problem),
        };
        let mut changes = Vec::new();
        for (index, (new, old)) in packages.iter().zip(draft.saved()).enumerate() {
            if new != old {
                changes.push(change_to(new, Some(old), draft.rotates(index)));
            }
        }
        if changes.is_empty() {
            return self.report_success(env, closes);
        }
        env.accounts.save(&info.ckey, info.handle, slot, changes);
        self.saver.pending = Some(PendingSave { closes, packages });
    }

    /// Takes the result of a save, and then the acts that came while it was being written.
    pub fn on_saved(&mut self, env: &mut Env, stored: Result<Slot, Problem>, is_shut_down: bool) {
        let Some(PendingSave { closes, packages }) = self.saver.pending.take() else { return };
        match stored {
            Ok(stored) => {
                self.core.info.stored = stored;
                self.core.draft_mut().mark_saved(packages);
                // What came during the write must be saved too, before the editor closes.
                self.saver.is_closing |= closes;
                self.report_success(env, false);
            }
            Err(problem) => self.report_failure(env, problem),
        }
        for held in std::mem::take(&mut self.saver.held) {
            match held {
                _ if self.core.window.is_dropped() => break,
                HeldAct::Unread(action, params) => self.take_act(env, &action, &params),
                HeldAct::Read(act) => self.perform_in_turn(env, act),
            }
        }
        if is_shut_down && self.saver.is_closing {
            self.save_and_close_now(env);
        }
    }

    fn report_success(&mut self, env: &mut Env, closes: bool) {
        self.core.window.notices.saved();
        self.core.request_update();
        self.review.renew(env.catalogue, &mut self.core);
        if closes {
            self.drop_draft(env.cx);
        }
    }

    /// Keeps the draft, and tells the player. Chat is for a player who may not be at the window.
    fn report_failure(&mut self, env: &mut Env, why: Problem) {
        self.core.session.cancel_closing();
        if std::mem::take(&mut self.saver.is_closing) || !self.core.window.is_open() {
            let text = format_args!("Your drawing was not saved, and its draft is kept. {why}");
            env.cx.chat(self.ckey(), text);
        }
        self.core.window.notices.save_error = Some(why);
        self.core.request_update();
        // The player can open the draft again once they have selected its character.
        if self.core.info.is_deselected(env.accounts) {
            self.close_window(env.cx);
        }
    }
}

//! One act on its way from a window to the server.

use std::time::Duration;

use serde_json::{Value as Json, json};

use crate::workspace::{Edit, Jump, Transaction, Workspace};

/// An act as tgui sends it: an action and its parameters.
///
/// The parameters are plain JSON and not BYOND's, so that tgui gets the flags, numbers and keys
/// that the window gave.
pub type WireAct = (String, Json);

/// An act in the outbox.
#[derive(Debug)]
pub(crate) struct OutgoingAct {
    pub(super) action: String,
    pub(super) params: Json,
    /// What the act does to a workspace. `None` if only the server understands it, as with a save.
    pub edit: Option<Edit>,
    /// What [`Edit::apply`] returned in the window. 0 means that the edit changed nothing there.
    pub(super) changed: usize,
    /// The length of its JSON, which counts towards a batch's.
    pub(super) bytes: usize,
    /// When it was sent, if it went without a number.
    pub(super) sent_at: Duration,
    /// When an update first came without it. That update may have been its refusal.
    pub(super) missed_at: Option<Duration>,
}

impl OutgoingAct {
    pub fn new(action: &str, params: Json, edit: Option<Edit>) -> Self {
        Self {
            bytes: serde_json::to_vec(&(action, &params)).map_or(0, |json| json.len()),
            action: action.into(),
            params,
            edit,
            changed: 0,
            sent_at: Duration::ZERO,
            missed_at: None,
        }
    }

    pub fn of_transaction(transaction: Transaction) -> Self {
        let params = json!({"command": "transaction", "transaction": transaction});
        Self::new(Edit::COMMAND, params, Some(Edit::Transaction(transaction)))
    }

    pub(super) fn of_jump(jump: Jump, count: usize) -> Self {
        let (command, edit) = match jump {
            Jump::Undo => ("undo", Edit::Undo(count)),
            Jump::Redo => ("redo", Edit::Redo(count)),
        };
        Self::new(Edit::COMMAND, json!({"command": command, "count": count}), Some(edit))
    }

    pub(super) fn to_wire(&self) -> WireAct {
        (self.action.clone(), self.params.clone())
    }

    pub(super) fn transaction(&self) -> Option<&Transaction> {
        match &self.edit {
            Some(Edit::Transaction(transaction)) => Some(transaction),
            _ => None,
        }
    }

    pub(super) fn is_brush(&self) -> bool {
        matches!(self.edit, Some(Edit::Brush { .. }))
    }

    /// Whether it makes an earlier act with the same action pointless.
    pub(super) fn supersedes_its_kind(&self) -> bool {
        self.edit.is_none()
            && matches!(&*self.action, "setView" | "previewSelection" | "selectCustomColor")
    }

    /// Makes its edit again. If the edit no longer applies, refusing it is left to the server.
    pub(super) fn replay(&self, workspace: &mut Workspace) {
        if let Some(edit) = &self.edit {
            let _ = edit.apply(workspace);
        }
    }
}

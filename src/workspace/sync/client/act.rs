//! One act on its way from a window.

use crate::json;
use crate::workspace::{Edit, Transaction, Workspace};

#[derive(Debug)]
pub(super) struct OutgoingAct {
    /// `None` for an act that only the server understands, such as a save.
    pub edit: Option<Edit>,
    /// The JSON of `[action, params]`.
    pub wire: String,
    /// What [`Edit::apply`] gave in the window.
    pub done: usize,
    /// When it was sent without a number.
    pub sent_at: u64,
    /// When an update first came without it, which may have been its refusal.
    pub missed_at: Option<u64>,
}

impl OutgoingAct {
    pub fn new(edit: Option<Edit>, action: &str, params: &str, done: usize) -> Self {
        let wire = format!("[{},{params}]", json::to_string(action));
        Self { edit, wire, done, sent_at: 0, missed_at: None }
    }

    pub fn transaction(&self) -> Option<&Transaction> {
        match &self.edit {
            Some(Edit::Transaction(transaction)) => Some(transaction),
            _ => None,
        }
    }

    pub fn is_brush(&self) -> bool {
        matches!(self.edit, Some(Edit::Brush { .. }))
    }

    /// Makes its edit again. One that no longer applies is the server's to refuse.
    pub fn replay(&self, workspace: &mut Workspace) {
        if let Some(edit) = &self.edit {
            _ = edit.apply(workspace);
        }
    }
}

//! One act on its way from a window to the server.

use std::time::Duration;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::json::{self, Value};
use crate::workspace::{AppendageEdit, Edit, Jump, Policy, Transaction, Workspace};
use crate::{Code, Error, Result};

/// An act as tgui sends it: an action and its parameters.
///
/// The parameters stay as plain JSON text, so that tgui gets the flags, numbers and keys that the
/// window gave.
pub type WireAct = (String, Box<RawValue>);

pub(super) fn to_params(params: &impl Serialize) -> Box<RawValue> {
    to_raw_value(params).expect("keys are text")
}

/// The parameters of [`Edit::COMMAND`].
#[derive(Serialize)]
#[serde(tag = "command", rename_all = "lowercase")]
enum EditorCommand<'a> {
    Transaction { transaction: &'a Transaction },
    Undo { count: usize },
    Redo { count: usize },
}

#[derive(Debug)]
pub(crate) struct OutgoingAct {
    pub(super) action: String,
    pub(super) params: Box<RawValue>,
    /// What the act does to a workspace. `None` if only the server understands it, as with a save.
    pub edit: Option<Edit>,
    /// What [`Edit::apply`] returned in the window. 0 means that the edit changed nothing there.
    pub(super) changed: usize,
    /// When the act was sent, if it went without a number.
    pub(super) sent_at: Duration,
    /// When an update first came without the edit. That update may have been its refusal.
    pub(super) missed_at: Option<Duration>,
}

impl OutgoingAct {
    fn new(action: &str, params: Box<RawValue>, edit: Option<Edit>) -> Self {
        let action = action.into();
        Self { action, params, edit, changed: 0, sent_at: Duration::ZERO, missed_at: None }
    }

    pub fn from_json(action: &str, params: &str, edit: Option<Edit>) -> Result<Self> {
        let params = RawValue::from_string(params.into());
        Ok(Self::new(action, params.map_err(|cause| Error::new(Code::BadJson, cause))?, edit))
    }

    pub fn of_transaction(transaction: Transaction) -> Self {
        let params = to_params(&EditorCommand::Transaction { transaction: &transaction });
        Self::new(Edit::COMMAND, params, Some(Edit::Transaction(transaction)))
    }

    pub(super) fn of_jump(jump: Jump, count: usize) -> Self {
        let (command, edit) = match jump {
            Jump::Undo => (EditorCommand::Undo { count }, Edit::Undo(count)),
            Jump::Redo => (EditorCommand::Redo { count }, Edit::Redo(count)),
        };
        Self::new(Edit::COMMAND, to_params(&command), Some(edit))
    }

    pub fn of_preview(transaction: Option<&Transaction>) -> Self {
        #[derive(Serialize)]
        struct Preview<'a> {
            transaction: Option<&'a Transaction>,
        }
        Self::new("previewSelection", to_params(&Preview { transaction }), None)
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

    /// Whether the act makes an earlier act with the same action pointless.
    pub(super) fn supersedes_its_kind(&self) -> bool {
        self.edit.is_none()
            && matches!(&*self.action, "setView" | "previewSelection" | "selectCustomColor")
    }

    pub(super) fn makes_layer(&self) -> bool {
        matches!(
            self.edit,
            Some(
                Edit::AddLayer
                    | Edit::AddAppendage
                    | Edit::Appendage(_, AppendageEdit::CopyOverHat)
            )
        )
    }

    /// Adds `by` to the number of the layer that the act names, if that number is `from` or more.
    pub(super) fn renumber(&mut self, policy: Policy, from: u32, by: u32) {
        let Ok(mut params) = json::parse(self.params.get()) else { return };
        if by > 0 && renumber_ids(&mut params, policy, from, by) {
            self.edit = self.edit.take().and(Edit::expect_act(&self.action, &params).ok());
            self.params = to_params(&params);
        }
    }

    /// Makes the act's edit again. If the edit no longer applies, refusing it is left to the server.
    pub(super) fn replay(&self, workspace: &mut Workspace) {
        if let Some(edit) = &self.edit {
            let _ = edit.apply(workspace);
        }
    }
}

/// Renumbers the layer ids in `params` and in its transaction. Returns whether there were any.
fn renumber_ids(params: &mut Value, policy: Policy, from: u32, by: u32) -> bool {
    let Value::Object(members) = params else { return false };
    let mut has_changed = false;
    for (key, value) in members {
        if key == "transaction" {
            has_changed |= renumber_ids(value, policy, from, by);
        } else if let ("id" | "layer" | "layerId", Value::Text(id)) = (&**key, value)
            && let Some(number) = policy.layer_number(id).filter(|&number| number >= from)
        {
            *id = policy.layer_id(number.saturating_add(by)).into();
            has_changed = true;
        }
    }
    has_changed
}

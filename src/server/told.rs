//! What any editor's window is told besides its picture.

use serde::Serialize;

use crate::drawing::Swatches;
use crate::workspace::Workspace;

/// `Own` is what only one kind of editor has. Its fields join these.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Told<Own> {
    pub save_revision: u32,
    pub save_error: Option<String>,
    pub transfer_error: Option<String>,
    pub transfer_notice: Option<String>,
    notice_revision: u32,
    #[serde(flatten)]
    pub own: Own,
    /// The account's swatches, as it was last sent them.
    #[serde(skip)]
    pub swatches: Swatches,
    /// The highest layer number that it has been told of.
    #[serde(skip)]
    last_layer: u32,
}

impl<Own> Told<Own> {
    pub fn notify(&mut self, notice: impl ToString) {
        self.transfer_notice = Some(notice.to_string());
        self.notice_revision += 1;
    }

    pub fn fail(&mut self, problem: impl ToString) {
        (self.transfer_error, self.transfer_notice) = (Some(problem.to_string()), None);
        self.notice_revision += 1;
    }

    /// The id of the newest layer, the first time that it is seen.
    pub fn take_new_layer(&mut self, workspace: &Workspace) -> Option<String> {
        let numbers = workspace.layers().iter().map(|layer| layer.number);
        self.last_layer = numbers.max().filter(|&newest| newest > self.last_layer)?;
        Some(workspace.policy().layer_id(self.last_layer))
    }
}

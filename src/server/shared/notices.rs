//! What every editor's window is sent besides its pixels.

use serde::Serialize;

use crate::drawing::{Rgb, Swatches};
use crate::workspace::Workspace;

/// The notices and swatches in the data of every editor's window.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(in crate::server) struct EditorFields<'a> {
    #[serde(flatten)]
    pub notices: &'a Notices,
    /// The id of a layer that has just been added.
    pub focus_layer: Option<String>,
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub custom_palette: &'a [Rgb],
    pub max_custom_colors: usize,
}

/// The messages that an editor's window shows. The revisions rise with each message and each
/// save, so that the window can tell a repeat from no change.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(in crate::server) struct Notices {
    pub save_revision: u32,
    pub save_error: Option<String>,
    pub transfer_error: Option<String>,
    pub transfer_notice: Option<String>,
    notice_revision: u32,
}

impl Notices {
    pub fn notify(&mut self, notice: impl ToString) {
        self.transfer_notice = Some(notice.to_string());
        self.notice_revision += 1;
    }

    /// Shows an error in place of any notice.
    pub fn fail(&mut self, problem: impl ToString) {
        self.transfer_error = Some(problem.to_string());
        self.transfer_notice = None;
        self.notice_revision += 1;
    }

    pub fn dismiss(&mut self) {
        self.transfer_error = None;
        self.transfer_notice = None;
    }

    /// Shows that a save has succeeded.
    pub fn saved(&mut self) {
        self.save_error = None;
        self.save_revision += 1;
    }
}

/// What an editor's window was last sent, so that the editor can tell what is new to that window.
#[derive(Default)]
pub(in crate::server) struct LastSent {
    pub swatches: Swatches,
    highest_layer: u32,
}

impl LastSent {
    /// The id of the newest layer, if the window has not been sent that layer before.
    pub fn take_new_layer(&mut self, workspace: &Workspace) -> Option<String> {
        let numbers = workspace.layers().iter().map(|layer| layer.number);
        self.highest_layer = numbers.max().filter(|&newest| newest > self.highest_layer)?;
        Some(workspace.policy().layer_id(self.highest_layer))
    }
}

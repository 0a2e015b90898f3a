//! An editor's window. The draft outlasts it, and may be shown in another.

use super::act::DialogPurpose;
use crate::server::shared::{LastSent, Notices, OpenDialog};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum WindowStage {
    /// The window opens once the dummy is dressed.
    #[default]
    Opening,
    Open,
    Closed,
    /// The draft has been thrown away, and the editor is about to be removed.
    Dropped,
}

#[derive(Default)]
pub(in crate::server::body) struct EditorWindow {
    pub(super) stage: WindowStage,
    pub needs_update: bool,
    pub needs_static_data: bool,
    pub notices: Notices,
    pub last_sent: LastSent,
    pub(super) dialog: OpenDialog<DialogPurpose>,
}

impl EditorWindow {
    pub fn is_open(&self) -> bool {
        self.stage == WindowStage::Open
    }

    pub fn is_open_or_opening(&self) -> bool {
        matches!(self.stage, WindowStage::Open | WindowStage::Opening)
    }

    pub fn is_dropped(&self) -> bool {
        self.stage == WindowStage::Dropped
    }
}

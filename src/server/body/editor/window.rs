//! An editor's window. The draft outlasts it, and may be shown in another.

use super::act::DialogPurpose;
use crate::server::shared::{LastSent, Notices, OpenDialog};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum WindowState {
    /// The window opens once the dummy is dressed.
    #[default]
    Opening,
    Open,
    Closed,
    /// The draft has been thrown away, and the editor is about to be removed.
    Dropped,
}

#[derive(Default)]
pub(super) struct EditorWindow {
    pub state: WindowState,
    pub needs_update: bool,
    pub needs_static_data: bool,
    pub notices: Notices,
    pub last_sent: LastSent,
    pub dialog: OpenDialog<DialogPurpose>,
}

impl EditorWindow {
    pub fn is_open(&self) -> bool {
        self.state == WindowState::Open
    }

    pub fn is_open_or_opening(&self) -> bool {
        matches!(self.state, WindowState::Open | WindowState::Opening)
    }

    pub fn is_dropped(&self) -> bool {
        self.state == WindowState::Dropped
    }
}

//! What a session edits.

use crate::Result;
use crate::workspace::{Edit, Workspace};

/// Something that edits are made on: a workspace, or a draft that wraps one.
pub trait Editable {
    /// The layers and their history.
    fn workspace(&self) -> &Workspace;

    /// Carries `edit` out, and returns what [`Edit::apply`] does.
    fn edit(&mut self, edit: &Edit) -> Result<usize>;
}

impl Editable for Workspace {
    fn workspace(&self) -> &Workspace {
        self
    }

    fn edit(&mut self, edit: &Edit) -> Result<usize> {
        edit.apply(self)
    }
}

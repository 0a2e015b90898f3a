//! What a session edits.

use crate::Result;
use crate::workspace::{Edit, Workspace};

/// A workspace, with whatever else its edits change.
pub trait Editable {
    /// Its picture.
    fn workspace(&self) -> &Workspace;

    /// As [`Edit::apply`].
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

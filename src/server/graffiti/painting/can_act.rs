//! The acts of a can's window.

use super::{Armed, Tab};
use crate::json::Value;
use crate::server::graffiti::library::{Library, LibraryChange};

/// What a player asks of a can's window.
pub(crate) enum CanAct {
    OpenTab(Tab),
    /// `None` disarms the can.
    Arm(Option<Armed>),
    /// Opens the studio on the saved piece with this id, or on a new piece.
    OpenStudio(Option<String>),
    /// `None` if the act's params are invalid. Such an act still starts the library's cooldown.
    Library(Option<LibraryAct>),
}

pub(crate) enum LibraryAct {
    Import,
    Export(String),
    Change(LibraryChange),
}

impl CanAct {
    /// `None` if the action is unknown, or needs a tab or piece that does not exist.
    pub fn read(action: &str, params: &Value, library: Option<&Library>) -> Option<Self> {
        let id = params.read::<&str>("id").ok().map(String::from);
        let is_saved = |id: &String| library.is_some_and(|library| library.get(id).is_some());
        Some(match action {
            "graffitiTab" => Self::OpenTab(Tab::read(params)?),
            "graffitiArm" => Self::Arm(Some(Armed::Piece(id.filter(is_saved)?))),
            "graffitiFreehand" => Self::Arm(Some(Armed::Freehand)),
            "graffitiResume" if library?.unfinished().is_some() => {
                Self::Arm(Some(Armed::Unfinished))
            }
            "graffitiDisarm" | "select_stencil" => Self::Arm(None),
            "graffitiNew" => Self::OpenStudio(None),
            "graffitiEdit" => Self::OpenStudio(Some(id.filter(is_saved)?)),
            "graffitiImport" => Self::Library(Some(LibraryAct::Import)),
            "graffitiExport" => Self::Library(id.map(LibraryAct::Export)),
            "graffitiRename" => Self::change(read_rename(params).ok()),
            "graffitiDelete" => Self::change(id.map(LibraryChange::Delete)),
            "graffitiKeep" => Self::change(Some(LibraryChange::Keep)),
            "graffitiDiscard" => Self::change(Some(LibraryChange::Discard)),
            _ => return None,
        })
    }

    fn change(change: Option<LibraryChange>) -> Self {
        Self::Library(change.map(LibraryAct::Change))
    }
}

fn read_rename(params: &Value) -> crate::Result<LibraryChange> {
    Ok(LibraryChange::Rename {
        id: params.read::<&str>("id")?.into(),
        name: params.read::<&str>("name")?.into(),
        description: params.read::<&str>("description")?.into(),
    })
}

//! An editor's acts that work on its workspace.

use super::{AppendageEdit, Dir, Policy, Transaction, Workspace};
use crate::art::Width;
use crate::color::Color;
use crate::drawing::{AppendageName, HairZone, Zone};
use crate::error::check_size;
use crate::json::Value;
use crate::json::fields::{must_be, optional};
use crate::{Error, Result};

/// The longest id or name that an edit holds while it waits, in bytes.
const MAX_TEXT: usize = 1024;

/// One act of an editor. Layers are named by id.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each calls the workspace method of its name")]
pub enum Edit {
    Transaction(Transaction),
    Undo(usize),
    Redo(usize),
    /// Of the bottom layer, if none is named.
    Clear {
        layer: Option<String>,
        dir: Dir,
    },
    ClearRegion(Zone, Dir),
    AddAppendage,
    Appendage(String, AppendageEdit),
    AddLayer,
    RemoveLayer(String),
    RenameLayer {
        id: String,
        name: String,
    },
    MoveLayer {
        id: String,
        up: bool,
    },
    LayerGlow {
        id: String,
        glow: bool,
    },
    SetWidth {
        width: Width,
        confirmed: bool,
    },
    /// Choosing the brush's colour, which the workspace only checks.
    Brush {
        color: Color,
        act: BrushAct,
    },
}

/// The acts that set the brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrushAct {
    /// `selectColor`, which gets no update.
    Select,
    /// `selectCustomColor`.
    SelectCustom,
    /// `addColor`, which also lists the colour among the picks.
    Add,
}

impl BrushAct {
    pub(super) fn named(action: &str) -> Option<Self> {
        match action {
            "selectColor" => Some(Self::Select),
            "selectCustomColor" => Some(Self::SelectCustom),
            "addColor" => Some(Self::Add),
            _ => None,
        }
    }
}

impl Edit {
    /// Reads an act. `None` if `action` is not an edit.
    pub fn from_act(action: &str, params: &Value) -> Option<Result<Self>> {
        Self::read(action, params).transpose()
    }

    /// Reads an act that must be an edit.
    pub fn expect_act(action: &str, params: &Value) -> Result<Self> {
        Self::read(action, params)?.ok_or_else(|| must_be("action", "one of the editor's edits"))
    }

    /// The same, from `[action, params]`.
    pub(super) fn from_pair(act: &Value) -> Result<Self> {
        match act.as_list() {
            Some([Value::Text(action), params]) => Self::expect_act(action, params),
            _ => Err(must_be("edits", "pairs of an action and its parameters")),
        }
    }

    fn read(action: &str, params: &Value) -> Result<Option<Self>> {
        let text = |key| {
            let text: &str = params.read(key)?;
            check_size("the text", text.len(), MAX_TEXT)?;
            Ok::<_, Error>(text.to_owned())
        };
        let count = || match optional(params, "count") {
            None => 1,
            Some(&Value::Number(count)) => count as usize,
            Some(_) => 0,
        };
        Ok(Some(match action {
            "spriteEditorCommand" => match optional(params, "command").and_then(Value::as_str) {
                Some("transaction") => Self::Transaction(Transaction::from_json(
                    optional(params, "transaction").unwrap_or(&Value::Null),
                )?),
                Some("undo") => Self::Undo(count()),
                Some("redo") => Self::Redo(count()),
                _ => return Ok(None),
            },
            "clear" if optional(params, "zone").is_some() => Self::ClearRegion(
                Zone::parse(params.read("zone")?).ok_or_else(|| must_be("zone", "a zone"))?,
                params.read("dir")?,
            ),
            "clear" => Self::Clear {
                layer: optional(params, "layer").map(|_| text("layer")).transpose()?,
                dir: params.read("dir")?,
            },
            "addAppendage" => Self::AddAppendage,
            "removeAppendage" => Self::Appendage(text("id")?, AppendageEdit::Remove),
            "copyToOverHat" => Self::Appendage(text("id")?, AppendageEdit::CopyOverHat),
            "renameAppendage" => {
                let name = AppendageName::clean(params.read("name")?);
                let name = name.ok_or_else(|| must_be("name", "short, and not empty"))?;
                Self::Appendage(text("id")?, AppendageEdit::Rename(name))
            }
            "setAppendageZone" => Self::Appendage(
                text("id")?,
                AppendageEdit::Attach(params.read::<HairZone>("zone")?),
            ),
            "setAppendageKind" => {
                Self::Appendage(text("id")?, AppendageEdit::Outer(params.read("outer")?))
            }
            "layerAdd" => Self::AddLayer,
            "layerRemove" => Self::RemoveLayer(text("id")?),
            "layerRename" => Self::RenameLayer { id: text("id")?, name: text("name")? },
            "layerMove" => match params.read("delta")? {
                delta @ (1 | -1_i32) => Self::MoveLayer { id: text("id")?, up: delta == 1 },
                _ => return Err(must_be("delta", "1 or -1")),
            },
            "layerGlow" => Self::LayerGlow { id: text("id")?, glow: params.read("enabled")? },
            "setWidth" => Self::SetWidth {
                width: Width::of(optional(params, "width").and_then(Value::as_integer))?,
                confirmed: params.read_optional("confirm").ok().flatten() == Some(true),
            },
            _ => match BrushAct::named(action) {
                Some(act) => Self::Brush { color: params.read("color")?, act },
                None => return Ok(None),
            },
        }))
    }

    /// Carries the edit out. Returns the pixels of a transaction's step, or else the steps made or
    /// travelled, so 0 means that nothing changed.
    pub fn apply(&self, workspace: &mut Workspace) -> Result<usize> {
        match self {
            Self::Transaction(transaction) => workspace.apply(transaction),
            Self::Undo(count) => workspace.undo(*count),
            Self::Redo(count) => workspace.redo(*count),
            Self::Clear { .. } if workspace.policy == Policy::Markings => {
                Err(must_be("zone", "a zone"))
            }
            Self::ClearRegion(zone, dir) => workspace.clear_region(*zone, *dir).map(usize::from),
            Self::AddAppendage => workspace.add_appendage().map(|()| 1),
            Self::Appendage(id, edit) => workspace.edit_appendage(id, edit).map(usize::from),
            Self::Clear { layer, dir } => {
                let layer = layer.as_ref().map_or(Ok(0), |id| workspace.layer_index(id))?;
                workspace.clear(workspace.frame_id(layer, *dir)?).map(usize::from)
            }
            Self::AddLayer => workspace.add_layer().map(|()| 1),
            Self::RemoveLayer(id) => workspace.remove_layer(id).map(|()| 1),
            Self::RenameLayer { id, name } => workspace.rename_layer(id, name).map(usize::from),
            Self::MoveLayer { id, up } => workspace.move_layer(id, *up).map(|()| 1),
            Self::LayerGlow { id, glow } => workspace.set_layer_glow(id, *glow).map(usize::from),
            Self::SetWidth { width, confirmed } => {
                workspace.set_width(*width, *confirmed).map(usize::from)
            }
            Self::Brush { color, .. } => workspace.admit(&[color.pixel()]).map(|()| 0),
        }
    }
}

//! An editor's acts that work on its workspace.

use super::{AppendageEdit, Dir, Jump, LayerEdit, Policy, Transaction, Workspace};
use crate::Result;
use crate::art::Width;
use crate::color::Color;
use crate::drawing::{AppendageName, Zone};
use crate::error::check_size;
use crate::json::Value;
use crate::json::fields::must_be;

/// The longest id or name that an edit holds while it waits, in bytes.
const MAX_TEXT: usize = 1024;

/// An act that changes a workspace. Layers are named by id.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Transaction(Transaction),
    Undo(usize),
    Redo(usize),
    /// Erases one view of a layer, or of the bottom layer if none is named.
    Clear {
        layer: Option<String>,
        dir: Dir,
    },
    ClearRegion(Zone, Dir),
    AddAppendage,
    Appendage(String, AppendageEdit),
    AddLayer,
    Layer(String, LayerEdit),
    SetWidth {
        width: Width,
        confirmed: bool,
    },
    /// Chooses the brush's colour. A workspace only checks that the colour may be painted.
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
    /// The action that carries a transaction, an undo or a redo.
    pub(super) const COMMAND: &str = "spriteEditorCommand";

    pub fn expect_act(action: &str, params: &Value) -> Result<Self> {
        Self::read(action, params)?.ok_or_else(|| must_be("action", "one of the editor's edits"))
    }

    /// Reads `[action, params]`.
    pub(super) fn from_pair(act: &Value) -> Result<Self> {
        match act.as_list() {
            Some([Value::Text(action), params]) => Self::expect_act(action, params),
            _ => Err(must_be("edits", "pairs of an action and its parameters")),
        }
    }

    /// Reads an act. `None` if `action` is not an edit.
    pub(super) fn read(action: &str, params: &Value) -> Result<Option<Self>> {
        let id = || read_text(params, "id");
        Ok(Some(match action {
            Self::COMMAND => match params.read("command").ok() {
                Some("transaction") => Self::Transaction(Transaction::from_json(
                    params.optional("transaction").unwrap_or(&Value::Null),
                )?),
                Some("undo") => Self::Undo(read_count(params)),
                Some("redo") => Self::Redo(read_count(params)),
                _ => return Ok(None),
            },
            "clear" if params.optional("zone").is_some() => Self::ClearRegion(
                Zone::parse(params.read("zone")?).ok_or_else(|| must_be("zone", "a zone"))?,
                params.read("dir")?,
            ),
            "clear" => Self::Clear {
                layer: params.optional("layer").map(|_| read_text(params, "layer")).transpose()?,
                dir: params.read("dir")?,
            },
            "addAppendage" => Self::AddAppendage,
            "removeAppendage" => Self::Appendage(id()?, AppendageEdit::Remove),
            "copyToOverHat" => Self::Appendage(id()?, AppendageEdit::CopyOverHat),
            "renameAppendage" => {
                let name = AppendageName::clean(params.read("name")?);
                let name = name.ok_or_else(|| must_be("name", "short, and not empty"))?;
                Self::Appendage(id()?, AppendageEdit::Rename(name))
            }
            "setAppendageZone" => {
                Self::Appendage(id()?, AppendageEdit::Attach(params.read("zone")?))
            }
            "setAppendageKind" => {
                Self::Appendage(id()?, AppendageEdit::Outer(params.read("outer")?))
            }
            "layerAdd" => Self::AddLayer,
            "layerRemove" => Self::Layer(id()?, LayerEdit::Remove),
            "layerRename" => Self::Layer(id()?, LayerEdit::Rename(read_text(params, "name")?)),
            "layerMove" => match params.read("delta")? {
                delta @ (1 | -1_i32) => Self::Layer(id()?, LayerEdit::Move { up: delta == 1 }),
                _ => return Err(must_be("delta", "1 or -1")),
            },
            "layerGlow" => Self::Layer(id()?, LayerEdit::Glow(params.read("enabled")?)),
            "setWidth" => Self::SetWidth {
                width: Width::of(params.read("width").ok())?,
                confirmed: params.read("confirm").unwrap_or(false),
            },
            _ => match BrushAct::named(action) {
                Some(act) => Self::Brush { color: params.read("color")?, act },
                None => return Ok(None),
            },
        }))
    }

    /// Carries the edit out, and returns how much it changed: the pixels in a transaction's step,
    /// or else the number of steps made, undone or redone. 0 means that nothing changed.
    pub fn apply(&self, workspace: &mut Workspace) -> Result<usize> {
        match self {
            Self::Transaction(transaction) => workspace.apply(transaction),
            Self::Undo(count) => workspace.jump(Jump::Undo, *count, |_| {}),
            Self::Redo(count) => workspace.jump(Jump::Redo, *count, |_| {}),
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
            Self::Layer(id, edit) => workspace.edit_layer(id, edit).map(usize::from),
            Self::SetWidth { width, confirmed } => {
                workspace.set_width(*width, *confirmed).map(usize::from)
            }
            Self::Brush { color, .. } => workspace.admit(&[color.pixel()]).map(|()| 0),
        }
    }
}

/// An id or a name, which is bounded because an edit may have to wait in a queue.
fn read_text(params: &Value, key: &str) -> Result<String> {
    let text: &str = params.read(key)?;
    check_size("the text", text.len(), MAX_TEXT)?;
    Ok(text.into())
}

/// How many steps to undo or redo: one if no count is given, and none if it is not a number.
fn read_count(params: &Value) -> usize {
    match params.optional("count") {
        None => 1,
        Some(&Value::Number(count)) => count as usize,
        Some(_) => 0,
    }
}

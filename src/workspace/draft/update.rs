//! The keys of a hair or markings window's data that a session fills in.

use serde::Serialize;

use super::Draft;
use crate::drawing::{Attachment, Views};
use crate::workspace::sync::{EditorUpdate, Session};
use crate::workspace::{Dir, Layer, Policy};

/// An appendage as a window lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AppendageInfo {
    pub id: String,
    #[serde(flatten)]
    pub attachment: Attachment,
    /// The views in which it has paint.
    #[cfg_attr(feature = "typescript", ts(type = "Record<Dir, 0 | 1>"))]
    pub edited: Views<bool>,
    #[cfg_attr(feature = "typescript", ts(type = "Record<Dir, 0 | 1>"))]
    pub emissive: Views<bool>,
}

/// The keys that a session sends to a hair or markings window.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct DraftUpdate<'a> {
    #[serde(flatten)]
    editor: EditorUpdate<'a>,
    #[cfg_attr(feature = "typescript", ts(type = "Record<Dir, 0 | 1>"))]
    edited: Views<bool>,
    visible_view: Dir,
    #[serde(skip_serializing_if = "Option::is_none")]
    appendages: Option<Vec<AppendageInfo>>,
}

fn edited(layer: &Layer) -> Views<bool> {
    Views::from_fn(|dir| layer.is_painted(dir.index()))
}

impl Draft {
    pub fn appendages(&self) -> Vec<AppendageInfo> {
        let info = |layer: &Layer| {
            Some(AppendageInfo {
                attachment: layer.label.attachment.clone()?,
                id: self.workspace.policy.layer_id(layer.number),
                edited: edited(layer),
                emissive: self.layer_emissive(layer),
            })
        };
        self.workspace.layers.iter().filter_map(info).collect()
    }
}

impl<OtherAct> Session<OtherAct, Draft> {
    /// The next update. It is taken as sent, so the update after it carries only later changes.
    pub fn update(&mut self) -> DraftUpdate<'_> {
        let draft = &self.content;
        let (edited, visible_view) = (edited(&draft.workspace.layers[0]), self.view());
        let appendages = (draft.workspace.policy == Policy::Hair).then(|| draft.appendages());
        let swatches = draft.swatches().into_iter().map(Into::into).collect();
        let editor = self.editor_update(swatches);
        DraftUpdate { editor, edited, visible_view, appendages }
    }
}

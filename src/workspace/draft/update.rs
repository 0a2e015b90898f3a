//! The keys of a hair or markings window's data that a session fills in.

use serde::Serialize;

use super::Draft;
use crate::drawing::{Attachment, Views};
use crate::workspace::sync::{EditorUpdate, Session};
use crate::workspace::{Dir, Layer, Policy};

/// An appendage as a window lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AppendageInfo {
    /// Its layer's id.
    pub id: String,
    /// Its name, zone and kind.
    #[serde(flatten)]
    pub attachment: Attachment,
    /// The views in which it has paint.
    pub edited: Views<bool>,
    /// The views in which it glows.
    pub emissive: Views<bool>,
}

/// What a session tells a hair or markings window, ready for [`crate::json::to_string`].
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DraftUpdate<'a> {
    #[serde(flatten)]
    editor: EditorUpdate<'a>,
    edited: Views<bool>,
    visible_view: Dir,
    #[serde(skip_serializing_if = "Option::is_none")]
    appendages: Option<Vec<AppendageInfo>>,
}

fn edited(layer: &Layer) -> Views<bool> {
    Views::from_fn(|dir| layer.is_painted(dir.index()))
}

impl Draft {
    /// Its appendages, in order.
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
    /// The next update. It is taken as sent: the one after carries only what changes from here.
    pub fn update(&mut self) -> DraftUpdate<'_> {
        let draft = self.content();
        let (edited, visible_view) = (edited(&draft.workspace.layers[0]), self.view());
        let appendages = (draft.workspace.policy == Policy::Hair).then(|| draft.appendages());
        let editor = self.editor_update(draft.swatch_colors());
        DraftUpdate { editor, edited, visible_view, appendages }
    }
}

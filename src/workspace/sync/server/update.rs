//! The keys of an editor's data that a session fills in.

use serde::{Serialize, Serializer};

use super::{Editable, Session};
use crate::Code;
use crate::art::Width;
use crate::color::{Color, Pixel};
use crate::piece::MAX_COLORS;
use crate::workspace::sync::patch::Patch;
use crate::workspace::{Dir, Graffiti, LayerInfo, Policy, Rect, StepName, Tools};

const DROPPED: &str = "You are painting faster than the server can take. Some of it was lost.";

/// The keys that a session sends to the window of any kind of editor.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "SessionUpdate", optional_fields)
)]
pub struct EditorUpdate<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    editor_data: Option<EditorData<'a>>,
    /// tgui keeps a key until it is sent again, so a whole canvas nulls an earlier editor's patch.
    #[serde(skip_serializing_if = "Option::is_none")]
    editor_patch: Option<Option<EditorPatch<'a>>>,
    #[cfg_attr(feature = "typescript", ts(type = "Partial<Record<Dir, Box | null>>"))]
    draw_bounds: ByView<Option<Rect>>,
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    stroke_notice: Option<&'static str>,
}

/// The keys that a session sends to a graffiti editor's window.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraffitiUpdate"))]
pub struct Update<'a, Extra = ()> {
    #[serde(flatten)]
    editor: EditorUpdate<'a>,
    graffiti: Overview<Extra>,
}

/// An object with a value for some of the views.
#[derive(Debug)]
pub(super) struct ByView<T>(pub [Option<T>; 4]);

impl<T: Copy> ByView<T> {
    pub fn one(only: Dir, value: T) -> Self {
        Self(Dir::ALL.map(|dir| (dir == only).then_some(value)))
    }
}

impl<T: Serialize> Serialize for ByView<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let views = Dir::ALL.iter().zip(&self.0);
        out.collect_map(views.filter_map(|(dir, value)| Some((dir.key(), value.as_ref()?))))
    }
}

/// An object whose keys are layer ids, in the layers' order.
#[derive(Debug)]
pub(super) struct ById<T>(pub Vec<(String, T)>);

impl<T: Serialize> Serialize for ById<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(id, value)| (id, value)))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraffitiOverview"))]
pub(super) struct Overview<Extra> {
    pub kind: Option<Graffiti>,
    pub width: Width,
    pub layers: Vec<LayerInfo>,
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub full: bool,
    #[serde(flatten)]
    pub extra: Extra,
}

/// The editor, in the DM protocol.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct EditorData<'a> {
    #[cfg_attr(feature = "typescript", ts(type = "'rgb' | 'rgba'"))]
    pub color_mode: &'static str,
    pub tool_flags: Tools,
    pub undo_stack: Vec<StepName>,
    pub redo_stack: Vec<StepName>,
    pub sprite: Sprite<'a>,
    pub server_palette: Vec<Color>,
    pub server_selected_color: Color,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Sprite<'a> {
    pub width: usize,
    pub height: usize,
    #[cfg_attr(feature = "typescript", ts(type = "1 | 4"))]
    pub dirs: usize,
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub backdrop: (),
    pub canvas: CompactCanvas<'a>,
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean | number | null"))]
    pub compact_strokes: bool,
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean | number | null"))]
    pub selection_preview: bool,
}

/// A sprite's pixels, in the DM protocol.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct CompactCanvas<'a> {
    pub palette: &'a [Pixel],
    pub digits: usize,
    /// The bottom layer's codes, by direction. For a view that the window already holds, the DM
    /// server sends null. Ours sends empty text, as an object with only nulls may not survive DM.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string | null>"))]
    pub views: ByView<&'a str>,
    /// The other layers' views, by id.
    #[cfg_attr(
        feature = "typescript",
        ts(optional, type = "Record<string, Record<string, string | null>>")
    )]
    pub appendages: ById<ByView<&'a str>>,
    /// The bottom layer's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub views_layer: Option<String>,
    /// By layer id: a number that changes whenever the layer's codes do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Record<string, number>"))]
    pub view_serials: Option<ById<u32>>,
}

/// The editor, in the patch protocol. What the window can work out is left out.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct EditorPatch<'a> {
    /// Which session this is, so that a window knows when to start again.
    pub editor: u32,
    /// Rises with each update, so that a window can ignore an old update.
    pub revision: u32,
    /// A body's size. Graffiti's is in `graffiti`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub width: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub height: Option<usize>,
    /// Each view of each layer, in turn.
    pub views: Vec<PatchedView>,
    pub next_layer: u32,
    /// The last numbered act that has come. A new window numbers on from here.
    pub received: u32,
    /// Every numbered act up to this one was applied, or is in `refused`.
    #[serde(rename = "settled")]
    pub acknowledged: u32,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<RefusedEdit>"))]
    pub refused: &'a [RefusedEdit],
    pub undo: Option<StepName>,
    pub redo: Option<StepName>,
    pub brush: Color,
    pub picks: Vec<Color>,
    /// The window is about to be closed, and should send its last edits.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "1"))]
    pub ending: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct PatchedView {
    pub serial: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patch: Option<Patch>,
}

/// A numbered edit that the server refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RefusedEdit {
    /// Its number.
    pub edit: u32,
    /// Why.
    pub code: Code,
}

impl<OtherAct> Session<OtherAct> {
    /// The next update. It is taken as sent, so the update after it carries only what changes from
    /// here. The fields of `extra` are added to its `graffiti` object.
    pub fn update<Extra>(&mut self, extra: Extra) -> Update<'_, Extra> {
        let workspace = self.workspace();
        let graffiti = Overview {
            kind: match workspace.policy {
                Policy::Graffiti(kind) => Some(kind),
                _ => None,
            },
            width: workspace.width(),
            layers: workspace.layer_infos(),
            full: workspace.counts().colors().len() == MAX_COLORS,
            extra,
        };
        let palette = if self.wants_patches { self.picks.clone() } else { self.palette() };
        Update { editor: self.editor_update(palette), graffiti }
    }
}

impl<OtherAct, Content: Editable> Session<OtherAct, Content> {
    /// `palette` becomes `serverPalette` in the DM protocol, and `picks` in the patch protocol.
    pub(in crate::workspace) fn editor_update(&mut self, palette: Vec<Color>) -> EditorUpdate<'_> {
        let workspace = self.content.workspace();
        let (history, policy, size) = (workspace.history(), workspace.policy, workspace.size);
        let bounds = |dir: Dir| workspace.paint_areas.get(dir.index()).map(|area| area.bounds);
        // An object with only nulls may not survive DM, and a window reads a missing view as null.
        let bounds =
            Some(Dir::ALL.map(bounds)).filter(|all| all.iter().flatten().any(Option::is_some));
        let mut update = EditorUpdate {
            editor_data: None,
            editor_patch: self.feed.is_fresh().then_some(None),
            draw_bounds: ByView(bounds.unwrap_or_default()),
            stroke_notice: self.notice_ends.map(|_| DROPPED),
        };
        self.owes_update = false;
        if self.wants_patches {
            let acknowledged = if self.is_waiting() { self.acknowledged } else { self.received };
            self.revision += 1;
            update.editor_patch = Some(Some(EditorPatch {
                editor: self.id,
                revision: self.revision,
                received: self.received,
                width: policy.is_body().then(|| size.width()),
                height: policy.is_body().then(|| size.height()),
                views: self.feed.patches(workspace),
                next_layer: workspace.next_layer,
                acknowledged,
                refused: &self.refused,
                undo: history.undo_stack().next_back(),
                redo: history.redo_stack().next_back(),
                brush: self.brush,
                picks: palette,
                ending: self.closes_at.is_some(),
            }));
            return update;
        }
        update.editor_data = Some(EditorData {
            color_mode: if policy.is_body() { "rgb" } else { "rgba" },
            tool_flags: policy.tools(),
            undo_stack: history.undo_stack().collect(),
            redo_stack: history.redo_stack().collect(),
            sprite: Sprite {
                width: size.width(),
                height: size.height(),
                dirs: policy.views().len(),
                backdrop: (),
                canvas: if policy.is_body() {
                    self.feed.body_views(workspace, self.view)
                } else {
                    self.feed.graffiti_views(workspace)
                },
                compact_strokes: true,
                selection_preview: policy.is_body(),
            },
            server_palette: palette,
            server_selected_color: self.brush,
        });
        update
    }
}

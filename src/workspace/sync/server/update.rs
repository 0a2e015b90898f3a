//! The shapes of the keys that a session fills in, in an editor's data.

use serde::{Serialize, Serializer};

use crate::Code;
use crate::art::Width;
use crate::color::{Color, Pixel};
use crate::workspace::sync::patch::Patch;
use crate::workspace::{Dir, Graffiti, LayerInfo, Rect, StepName, Tools};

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
    pub(super) editor_data: Option<EditorData<'a>>,
    /// tgui keeps a key until it is sent again, so a whole canvas nulls an earlier editor's patch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) editor_patch: Option<Option<EditorPatch<'a>>>,
    #[cfg_attr(feature = "typescript", ts(type = "Partial<Record<Dir, Box | null>>"))]
    pub(super) draw_bounds: ByView<Option<Rect>>,
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    pub(super) stroke_notice: Option<&'static str>,
}

/// The keys that a session sends to a graffiti editor's window.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraffitiUpdate"))]
pub struct Update<'a, Extra = ()> {
    #[serde(flatten)]
    pub(super) editor: EditorUpdate<'a>,
    pub(super) graffiti: Overview<Extra>,
}

/// A JSON object with a value for some of the views.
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

/// A JSON object whose keys are layer ids, in the layers' order.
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
pub(super) struct RefusedEdit {
    pub edit: u32,
    pub code: Code,
}

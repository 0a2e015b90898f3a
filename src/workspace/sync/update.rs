//! The keys of an editor's data that a session fills in.

use serde::{Serialize, Serializer};

use super::Session;
use super::patch::Patch;
use crate::Code;
use crate::art::Width;
use crate::color::{Color, Pixel};
use crate::piece::MAX_COLORS;
use crate::workspace::{Graffiti, LayerInfo, Policy, Rect, StepName, Tools};

const DROPPED: &str = "You are painting faster than the server can take. Some of it was lost.";

/// What a session tells its window, ready for [`crate::json::to_string`].
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Update<'a, Extra = ()> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) editor_data: Option<EditorData<'a>>,
    /// tgui keeps a key until it is sent again, so a fresh start nulls an earlier editor's patch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) editor_patch: Option<Option<EditorPatch<'a>>>,
    pub(super) graffiti: Overview<Extra>,
    pub(super) draw_bounds: South<Rect>,
    pub(super) stroke_notice: Option<&'static str>,
}

/// A value for graffiti's one view.
#[derive(Debug, Serialize)]
pub(super) struct South<T> {
    #[serde(rename = "2")]
    pub view: T,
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
pub(super) struct Overview<Extra> {
    pub kind: Graffiti,
    pub width: Width,
    pub layers: Vec<LayerInfo>,
    pub full: bool,
    #[serde(flatten)]
    pub extra: Extra,
}

/// The existing protocol's editor.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EditorData<'a> {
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
pub(super) struct Sprite<'a> {
    pub width: usize,
    pub height: usize,
    pub dirs: usize,
    pub backdrop: (),
    pub canvas: Canvas<'a>,
    pub compact_strokes: bool,
    pub selection_preview: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Canvas<'a> {
    pub palette: &'a [Pixel],
    pub digits: usize,
    pub views: South<Option<&'a str>>,
    pub appendages: ById<South<Option<&'a str>>>,
    pub views_layer: String,
    pub view_serials: ById<u32>,
}

/// The editor for a window that asked for patches. What the window can work out is left out.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EditorPatch<'a> {
    /// Which session this is, so that a window knows when to start again.
    pub editor: u32,
    /// Rises with each update, so that an old one is known.
    pub revision: u32,
    /// For each of `graffiti.layers`, in turn.
    pub views: Vec<PatchedView>,
    pub next_layer: u32,
    /// The last numbered edit that has come. A new window numbers on from here.
    pub received: u32,
    /// Every numbered edit up to this one was applied, or is in `refused`.
    pub settled: u32,
    pub refused: &'a [Refusal],
    pub undo: Option<StepName>,
    pub redo: Option<StepName>,
    pub brush: Color,
    pub picks: &'a [Color],
}

#[derive(Debug, Serialize)]
pub(super) struct PatchedView {
    pub serial: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patch: Option<Patch>,
}

/// A numbered edit that the server refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Refusal {
    /// Its number.
    pub edit: u32,
    /// Why.
    pub code: Code,
}

impl<HostAct> Session<HostAct> {
    /// The next update. It is taken as sent: the one after carries only what changes from here.
    /// The fields of `extra` join those of its `graffiti`.
    pub fn update<Extra>(&mut self, extra: Extra) -> Update<'_, Extra> {
        let workspace = &self.workspace;
        let (history, in_use) = (workspace.history(), workspace.counts());
        let mut update = Update {
            editor_data: None,
            editor_patch: self.feed.is_fresh().then_some(None),
            graffiti: Overview {
                kind: workspace.policy,
                width: workspace.width(),
                layers: workspace.layer_infos(),
                full: in_use.colors().len() == MAX_COLORS,
                extra,
            },
            draw_bounds: South { view: workspace.limits[0].bounds },
            stroke_notice: self.notice_ends.map(|_| DROPPED),
        };
        if self.wants_patches {
            self.revision += 1;
            update.editor_patch = Some(Some(EditorPatch {
                editor: self.id,
                revision: self.revision,
                received: self.received,
                views: self.feed.patches(workspace),
                next_layer: workspace.next_layer,
                settled: self.settled,
                refused: &self.refused,
                undo: history.undo_stack().next_back(),
                redo: history.redo_stack().next_back(),
                brush: self.brush,
                picks: &self.picks,
            }));
            return update;
        }
        let server_palette = self.palette();
        update.editor_data = Some(EditorData {
            color_mode: "rgba",
            tool_flags: workspace.policy.tools(),
            undo_stack: history.undo_stack().collect(),
            redo_stack: history.redo_stack().collect(),
            sprite: Sprite {
                width: workspace.size.width(),
                height: workspace.size.height(),
                dirs: Graffiti::VIEWS.len(),
                backdrop: (),
                canvas: self.feed.views(workspace),
                compact_strokes: true,
                selection_preview: false,
            },
            server_palette,
            server_selected_color: self.brush,
        });
        update
    }
}

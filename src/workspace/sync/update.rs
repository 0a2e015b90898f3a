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
pub struct Update<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) editor_data: Option<EditorData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) editor_patch: Option<EditorPatch<'a>>,
    pub(super) graffiti: Overview,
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
pub(super) struct Overview {
    pub kind: Graffiti,
    pub width: Width,
    pub layers: Vec<LayerInfo>,
    pub full: bool,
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
    /// Rises with each update, so that an old one is known.
    pub revision: u32,
    /// For each of `graffiti.layers`, in turn.
    pub views: Vec<PatchedView>,
    pub next_layer: u32,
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
    pub fn update(&mut self) -> Update<'_> {
        let workspace = &self.workspace;
        let (history, in_use) = (workspace.history(), workspace.counts());
        let mut update = Update {
            editor_data: None,
            editor_patch: None,
            graffiti: Overview {
                kind: workspace.policy,
                width: workspace.width(),
                layers: workspace.layer_infos(),
                full: in_use.colors().len() == MAX_COLORS,
            },
            draw_bounds: South { view: workspace.limits[0].bounds },
            stroke_notice: self.notice_ends.map(|_| DROPPED),
        };
        if let Some(revision) = &mut self.revision {
            *revision += 1;
            update.editor_patch = Some(EditorPatch {
                revision: *revision,
                views: self.feed.patches(workspace),
                next_layer: workspace.next_layer,
                settled: self.settled,
                refused: &self.refused,
                undo: history.undo_stack().next_back(),
                redo: history.redo_stack().next_back(),
                brush: self.brush,
                picks: &self.picks,
            });
            return update;
        }
        let unpainted = self.picks.iter().copied().filter(|pick| in_use.count(pick.pixel()) == 0);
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
            server_palette: workspace.colors().chain(unpainted).collect(),
            server_selected_color: self.brush,
        });
        update
    }
}

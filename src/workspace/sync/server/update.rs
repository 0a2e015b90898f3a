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

/// What a session tells any editor's window, ready for [`crate::json::to_string`].
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EditorUpdate<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    editor_data: Option<EditorData<'a>>,
    /// tgui keeps a key until it is sent again, so a fresh start nulls an earlier editor's patch.
    #[serde(skip_serializing_if = "Option::is_none")]
    editor_patch: Option<Option<EditorPatch<'a>>>,
    draw_bounds: ByView<Option<Rect>>,
    stroke_notice: Option<&'static str>,
}

/// What a session tells a graffiti editor's window.
#[derive(Debug, Serialize)]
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
pub(super) struct Overview<Extra> {
    pub kind: Option<Graffiti>,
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
    /// A view that the window already holds is empty text. Null would do for the window, but an
    /// object with no other value may not survive DM.
    pub views: ByView<&'a str>,
    pub appendages: ById<ByView<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub views_layer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view_serials: Option<ById<u32>>,
}

/// The editor for a window that asked for patches. What the window can work out is left out.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EditorPatch<'a> {
    /// Which session this is, so that a window knows when to start again.
    pub editor: u32,
    /// Rises with each update, so that an old one is known.
    pub revision: u32,
    /// A body's size. Graffiti's is in `graffiti`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<usize>,
    /// Each view of each layer, in turn.
    pub views: Vec<PatchedView>,
    pub next_layer: u32,
    /// The last numbered act that has come. A new window numbers on from here.
    pub received: u32,
    /// Every numbered act up to this one was applied, or is in `refused`.
    pub settled: u32,
    pub refused: &'a [RefusedEdit],
    pub undo: Option<StepName>,
    pub redo: Option<StepName>,
    pub brush: Color,
    pub picks: Vec<Color>,
    /// The window is about to be closed, and should send all that it holds.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ending: bool,
}

#[derive(Debug, Serialize)]
pub(super) struct PatchedView {
    pub serial: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patch: Option<Patch>,
}

/// A numbered edit that the server refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RefusedEdit {
    /// Its number.
    pub edit: u32,
    /// Why.
    pub code: Code,
}

impl<OtherAct> Session<OtherAct> {
    /// The next update. It is taken as sent: the one after carries only what changes from here.
    /// The fields of `extra` join those of its `graffiti`.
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
    /// `palette` is `serverPalette`, or with patches `picks`.
    pub(in crate::workspace) fn editor_update(&mut self, palette: Vec<Color>) -> EditorUpdate<'_> {
        let workspace = self.content.workspace();
        let (history, policy, size) = (workspace.history(), workspace.policy, workspace.size);
        let bounds = |dir: Dir| workspace.paint_areas.get(dir.index()).map(|limits| limits.bounds);
        // To a window a missing view is as a null one, and an object of nulls may not survive DM.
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
            let settled = if self.is_waiting() { self.settled } else { self.received };
            self.revision += 1;
            update.editor_patch = Some(Some(EditorPatch {
                editor: self.id,
                revision: self.revision,
                received: self.received,
                width: policy.is_body().then(|| size.width()),
                height: policy.is_body().then(|| size.height()),
                views: self.feed.patches(workspace),
                next_layer: workspace.next_layer,
                settled,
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
                canvas: match policy.is_body() {
                    true => self.feed.body_views(workspace, self.view),
                    false => self.feed.views(workspace),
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

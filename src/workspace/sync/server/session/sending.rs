//! Building a session's next update.

use super::{Editable, Session};
use crate::color::Color;
use crate::piece::MAX_COLORS;
use crate::workspace::sync::server::update::{
    ByView, EditorData, EditorPatch, EditorUpdate, Overview, Sprite, Update,
};
use crate::workspace::{Dir, Jump, Policy};

const DROPPED: &str = "You are painting faster than the server can take. Some of it was lost.";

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
                undo: history.next_step(Jump::Undo),
                redo: history.next_step(Jump::Redo),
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

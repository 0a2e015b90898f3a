//! The data of an editor's window.

use serde::Serialize;

use super::{GraffitiEditor, has_paint};
use crate::color::Color;
use crate::drawing::MAX_SWATCHES;
use crate::piece::MAX_COLORS;
use crate::server::graffiti::library::{LIBRARY_CAP, Library};
use crate::server::graffiti::painting::{DEFAULT_PALETTE, PaintEnv, tiles};
use crate::server::protocol::{Window, WindowData};
use crate::server::shared::EditorFields;
use crate::workspace::sync::{Complaint, Update};
use crate::{Art, Code, Width};

/// The game's own window offers its confirming press only for exactly this notice.
const CONFIRM_NARROWING: &str =
    "Going back to one tile loses the paint on the right one. Confirm to go ahead.";

#[derive(Serialize)]
struct EditorWindowData<'a> {
    #[serde(flatten)]
    update: Update<'a, PieceStatus<'a>>,
    #[serde(flatten)]
    fields: EditorFields<'a>,
    /// Left out, like `constants`, for a window that takes patches.
    #[serde(rename = "availableColors", skip_serializing_if = "Option::is_none")]
    available_colors: Option<Vec<Color>>,
    #[serde(flatten)]
    constants: Option<Constants>,
}

/// The fields of `graffiti` that concern the can, the library and the site.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PieceStatus<'a> {
    charges: Option<f32>,
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    can_save: bool,
    library_count: usize,
    library_cap: usize,
    /// Whether paint on the site will be gone next round.
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    round_only: bool,
    piece_id: Option<&'a str>,
    /// Set on a poster.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "1"))]
    one_tile: Option<bool>,
}

/// The static data of a graffiti editor's window.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraffitiStaticData"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EditorStaticData {
    default_palette: &'static [&'static str],
    /// What lies under each tile, left first.
    graffiti_background: Option<Vec<Option<Art>>>,
    draw_mask: Option<PosterMask>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    constants: StaticConstants,
}

/// The pixels of a poster that take paint, under the key of graffiti's only view.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PosterMask {
    #[serde(rename = "2")]
    south: Vec<String>,
}

/// Fields that the game's own editor window reads, and that graffiti never changes.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Constants {
    context: &'static str,
    color_mode: &'static str,
    custom_tint: &'static str,
    visible_view: &'static str,
    previews: [(); 0],
    emissive_allowed: bool,
    resources_ready: bool,
    hide_parts: bool,
    can_hide_parts: bool,
    can_hide_underwear: bool,
    hide_underwear: bool,
    can_restore_previous: bool,
    display_tint: (),
    locked_directions: (),
    candidate: (),
    glows: (),
}

impl Constants {
    fn new() -> Self {
        Self {
            context: "graffiti",
            color_mode: "literal",
            custom_tint: "#ffffff",
            visible_view: "2",
            emissive_allowed: true,
            resources_ready: true,
            hide_parts: true,
            ..Self::default()
        }
    }
}

/// Static data that the game's own editor window reads. For graffiti, each is empty or null.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct StaticConstants {
    guides: [(); 0],
    backgrounds: (),
    default_background: (),
    base_copy_info: (),
    cover_mask: [(); 0],
    cover_parts: [(); 0],
    cover_worn: [(); 0],
}

impl GraffitiEditor {
    /// Updates the window. While edits are waiting this does nothing, as an update follows the last.
    pub(super) fn update(&mut self, env: &mut PaintEnv) {
        if self.session.is_waiting() {
            return;
        }
        if let Some(complaint) = self.session.take_complaint() {
            self.notices.notify(explain(complaint));
        }
        let workspace = self.session.workspace();
        let width = workspace.width();
        // A freehand session's background has an entry for each tile, so it changes with the width.
        let sent_width = self.sent_width.replace(width);
        let needs_static = sent_width.is_none_or(|sent| sent != width && self.freehand.is_some());
        let static_data = needs_static.then(|| self.static_data(env, width));
        let focus_layer = self.last_sent.take_new_layer(workspace);
        self.last_sent.swatches = env.cx.players.swatches(&self.ckey);

        let library = env.libraries.library(&self.ckey);
        let has_room = library.is_some_and(|library| library.count() < LIBRARY_CAP)
            || self.saved_piece(env.libraries).is_some();
        let is_poster = self.site().is_some_and(|site| site.face.is_some());
        let lacks_anchor = self.site().is_some_and(|site| {
            tiles(site.tile, width).any(|tile| env.map.world.anchor_for(tile).is_none())
        });
        let status = PieceStatus {
            charges: self.charges,
            can_save: has_paint(workspace) && has_room,
            library_count: library.map_or(0, Library::count),
            library_cap: LIBRARY_CAP,
            round_only: is_poster || lacks_anchor,
            piece_id: self.piece_id.as_deref(),
            one_tile: is_poster.then_some(true),
        };
        let is_full_data = !self.session.wants_patches();
        let data = WindowData::new(&EditorWindowData {
            available_colors: is_full_data.then(|| self.available_colors()),
            constants: is_full_data.then(Constants::new),
            update: self.session.update(status),
            fields: EditorFields {
                notices: &self.notices,
                focus_layer,
                custom_palette: &self.last_sent.swatches,
                max_custom_colors: MAX_SWATCHES,
            },
        });
        env.cx.update_window(&self.ckey, Window::Editor { handle: self.handle }, data, static_data);
    }

    /// The colours that the window may paint with. A full palette allows only its own.
    fn available_colors(&self) -> Vec<Color> {
        let workspace = self.session.workspace();
        if workspace.counts().colors().len() == MAX_COLORS {
            return workspace.colors().collect();
        }
        let mut colors = self.session.palette();
        for swatch in self.last_sent.swatches.iter().map(|&swatch| Color::from(swatch)) {
            if !colors.contains(&swatch) {
                colors.push(swatch);
            }
        }
        colors
    }

    fn static_data(&self, env: &PaintEnv, width: Width) -> WindowData {
        let face = self.site().and_then(|site| site.face.as_ref());
        WindowData::with_protocol(&EditorStaticData {
            default_palette: &DEFAULT_PALETTE,
            graffiti_background: self.site().map(|site| site.background(env, width)),
            draw_mask: face.map(|face| PosterMask { south: face.mask() }),
            constants: StaticConstants::default(),
        })
    }
}

fn explain(complaint: Complaint) -> String {
    match complaint {
        Complaint::Width(cause) if cause.code == Code::LosesPaint => CONFIRM_NARROWING.into(),
        Complaint::Width(cause) => format!("The width can't change: {cause}."),
        Complaint::Brush(cause) => format!("You can't paint with that: {cause}."),
    }
}

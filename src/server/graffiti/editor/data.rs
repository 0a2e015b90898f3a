//! The editor window's data.

use std::sync::LazyLock;

use serde::Serialize;

use super::{Editor, Live};
use crate::color::Color;
use crate::drawing::{MAX_SWATCHES, Rgb};
use crate::piece::MAX_COLORS;
use crate::server::graffiti::GraffitiServer;
use crate::server::graffiti::library::LIBRARY_CAP;
use crate::server::graffiti::poster::over;
use crate::server::graffiti::site::{On, tiles};
use crate::server::protocol::{Composite, Effect, Spot, Window, WindowData};
use crate::server::shared::Notices;
use crate::workspace::sync::{Complaint, Update};
use crate::{Art, Code, Width};

/// The swatches that every editor offers.
pub(in crate::server::graffiti) const DEFAULT_PALETTE: [&str; 47] = [
    "#000000", "#181425", "#262b44", "#3a4466", "#5a6988", "#8b9bb4", "#c0cbdc", "#ffffff",
    "#a22633", "#e43b44", "#ff0044", "#f77622", "#feae34", "#fee761", "#63c74d", "#3e8948",
    "#265c42", "#193c3e", "#124e89", "#0099db", "#2ce8f5", "#68386c", "#b55088", "#f6757a",
    "#3e2731", "#be4a2f", "#d77643", "#ead4aa", "#e4a672", "#b86f50", "#733e39", "#e8b796",
    "#c28569", "#ffcd75", "#eec39a", "#a7f070", "#73eff7", "#cbdbfc", "#d77bba", "#ff3131",
    "#ff5f1f", "#ffff33", "#39ff14", "#0ff0fc", "#1f51ff", "#9d00ff", "#ff10f0",
];

/// The existing window offers its confirming press only for exactly this notice.
const CONFIRM_NARROWING: &str =
    "Going back to one tile loses the paint on the right one. Confirm to go ahead.";

/// Fields that the game's shared editor window reads, and that graffiti never changes.
static CONSTANTS: LazyLock<serde_json::Value> = LazyLock::new(|| {
    serde_json::json!({
        "context": "graffiti", "colorMode": "literal", "customTint": "#ffffff", "visibleView": "2",
        "previews": [], "emissiveAllowed": 1, "resourcesReady": 1, "hideParts": 1, "canHideParts": 0,
        "canHideUnderwear": 0, "hideUnderwear": 0, "canRestorePrevious": 0, "displayTint": null,
        "lockedDirections": null, "candidate": null, "glows": null,
    })
});
static STATIC_CONSTANTS: LazyLock<serde_json::Value> = LazyLock::new(|| {
    serde_json::json!({
        "guides": [], "backgrounds": null, "defaultBackground": null, "baseCopyInfo": null,
        "coverMask": [], "coverParts": [], "coverWorn": [],
    })
});

/// What only a graffiti window is told.
#[derive(Default)]
pub(super) struct Own {
    pub charges: Option<f32>,
    /// The width that its static data was for.
    width: Option<Width>,
}

/// The fields that join the session's own in `graffiti`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct About<'a> {
    charges: Option<f32>,
    can_save: bool,
    library_count: usize,
    library_cap: usize,
    round_only: bool,
    piece_id: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    one_tile: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    #[serde(flatten)]
    update: Update<'a, About<'a>>,
    #[serde(flatten)]
    notices: &'a Notices,
    focus_layer: Option<String>,
    custom_palette: &'a [Rgb],
    max_custom_colors: usize,
    /// A window that takes patches works this out.
    #[serde(skip_serializing_if = "Option::is_none")]
    available_colors: Option<Vec<Color>>,
    #[serde(flatten)]
    constants: Option<&'a serde_json::Value>,
}

impl GraffitiServer {
    /// Sends an update, unless edits are waiting: one follows the last of those.
    pub(super) fn update_editor(&mut self, editor: &mut Editor) {
        if editor.session.is_waiting() {
            return;
        }
        match editor.session.take_complaint() {
            Some(Complaint::Width(cause)) if cause.code == Code::LosesPaint => {
                editor.notices.notify(CONFIRM_NARROWING)
            }
            Some(Complaint::Width(cause)) => {
                editor.notices.notify(format!("The width can't change: {cause}."))
            }
            Some(Complaint::Brush(cause)) => {
                editor.notices.notify(format!("You can't paint with that: {cause}."))
            }
            None => {}
        }
        let (width, workspace, live) =
            (editor.width(), editor.session.workspace(), editor.live.as_ref());
        let needs_static =
            editor.own.width.replace(width).is_none_or(|sent| sent != width && live.is_some());
        let static_data = needs_static.then(|| self.static_data(live, width));
        let focus_layer = editor.last_sent.take_new_layer(workspace);

        let library = self.libraries.get(&editor.ckey).map(|(library, _)| library);
        let (piece_id, library_count) =
            (editor.piece_id.as_deref(), library.map_or(0, |library| library.count()));
        let has_room = library.is_some_and(|library| {
            library_count < LIBRARY_CAP || piece_id.is_some_and(|id| library.get(id).is_some())
        });
        let one_tile = live.is_some_and(|live| live.look.is_some());
        let about = About {
            charges: editor.own.charges,
            can_save: editor.has_paint() && has_room,
            library_count,
            library_cap: LIBRARY_CAP,
            round_only: one_tile
                || live.is_some_and(|live| {
                    tiles(live.site.tile, width).any(|tile| self.world.anchor_for(tile).is_none())
                }),
            piece_id,
            one_tile,
        };
        let swatches = self.cx.players.swatches(&editor.ckey);
        editor.last_sent.swatches = swatches.clone();
        let is_lean = editor.session.wants_patches();
        let available_colors = (!is_lean).then(|| {
            if workspace.counts().colors().len() == MAX_COLORS {
                return workspace.colors().collect();
            }
            let mut colors = editor.session.palette();
            colors.extend(Vec::from_iter(
                swatches
                    .iter()
                    .map(|&swatch| Color::from(swatch))
                    .filter(|swatch| !colors.contains(swatch)),
            ));
            colors
        });
        let data = Data {
            update: editor.session.update(about),
            notices: &editor.notices,
            focus_layer,
            custom_palette: &swatches,
            max_custom_colors: MAX_SWATCHES,
            available_colors,
            constants: (!is_lean).then_some(&CONSTANTS),
        };
        let data = WindowData::new(&data);
        self.cx.emit(Effect::Update {
            ckey: editor.ckey.clone(),
            window: Window::Editor { handle: editor.handle },
            data,
            static_data,
        });
    }

    fn static_data(&self, live: Option<&Live>, width: Width) -> WindowData {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Static<'a> {
            default_palette: &'a [&'a str],
            graffiti_background: Option<Vec<Option<Art>>>,
            draw_mask: Option<std::collections::BTreeMap<&'a str, Vec<String>>>,
            #[serde(flatten)]
            constants: &'a serde_json::Value,
        }
        let fields = Static {
            constants: &STATIC_CONSTANTS,
            default_palette: &DEFAULT_PALETTE,
            graffiti_background: live.map(|live| self.background(live, width)),
            draw_mask: live
                .and_then(|live| live.look.as_ref())
                .map(|look| [("2", look.rows())].into()),
        };
        WindowData::with_protocol(&fields)
    }

    /// What lies under each tile of the canvas. There is none to show once other paint covers ours.
    fn background(&self, Live { site, look, .. }: &Live, width: Width) -> Vec<Option<Art>> {
        let surface = match &site.on {
            On::Surface(surface) => *surface,
            On::Poster(poster) => {
                let own = look.as_ref().map(|look| &look.0);
                let painted = self.poster_paint(poster).map(|paint| over(own, paint));
                return vec![painted.as_ref().or(own).map(|raster| raster.to_art())];
            }
        };
        let beneath = |(tile, own)| {
            let spot = Spot { tile, surface };
            let arts = match (self.registry.stack(spot)?.arts(), own) {
                (all, None) => all,
                ([lower @ .., _], Some(id))
                    if self.registry.stacked_on(spot).last() == Some(&id) =>
                {
                    lower
                }
                _ => return None,
            };
            (!arts.is_empty()).then(|| Composite::of(arts).raster.to_art())
        };
        tiles(site.tile, width).zip(site.paint.ids).map(beneath).collect()
    }
}

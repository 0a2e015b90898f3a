//! The acts of an editor's window. The session carries out edits, and the editor does the rest.

use super::{GraffitiEditor, read_swatch};
use crate::Width;
use crate::color::Color;
use crate::json::Value;
use crate::server::graffiti::painting::{PaintEnv, Tab};
use crate::server::shared::{Context, SwatchAct};
use crate::workspace::Point;
use crate::workspace::sync::Handled;

/// No real layer id is this long.
const MAX_LAYER_ID: usize = 16;

/// An act that is not an edit. It waits for the edits that the window sent before it.
#[derive(Debug)]
pub(super) enum GraffitiAct {
    Save {
        is_copy: bool,
    },
    Import,
    Export,
    DismissTransfer,
    /// The eyedropper, on the layer with this id.
    Sample(Point, Option<String>),
    Swatch(SwatchAct<Color>),
    /// Leaves the editor for this tab of the can's window.
    OpenTab(Tab),
}

impl GraffitiAct {
    /// `None` if the action is unknown or its params are invalid.
    fn read(action: &str, params: &Value) -> Option<Self> {
        Some(match action {
            "save" | "saveDraft" => Self::Save { is_copy: false },
            "saveAs" => Self::Save { is_copy: true },
            "importPiece" => Self::Import,
            "exportPiece" => Self::Export,
            "dismissTransfer" => Self::DismissTransfer,
            "sampleGuide" => {
                let [x, y] = ["x", "y"].map(|key| params.read::<i32>(key).ok()?.try_into().ok());
                let layer = params.read::<&str>("layer").ok().filter(|id| id.len() < MAX_LAYER_ID);
                Self::Sample([x?, y?], layer.map(String::from))
            }
            "openTab" => Self::OpenTab(Tab::read(params)?),
            _ => Self::Swatch(SwatchAct::read(action, params)?),
        })
    }
}

impl GraffitiEditor {
    /// Returns the tab that the player has asked to leave the editor for, if any. So does `drain`.
    pub(super) fn act(&mut self, env: &mut PaintEnv, action: &str, params: &Value) -> Option<Tab> {
        if let Some(freehand) = &mut self.freehand {
            if action == "drawing" && self.closing.is_none() {
                freehand.site.play_spray(env.cx);
            }
            // This is true on a poster, whose workspace refuses to widen by itself.
            self.session.may_widen = freehand.site.fits(env.map, Width::TwoTiles);
        }
        let (action, params) = self.session.open_numbered(action, params);
        match env.cx.pass_act(&self.ckey, &mut self.session, action, params) {
            Handled::Update => self.update(env),
            Handled::Quiet => {}
            Handled::Unknown => {
                // An invalid act is ignored. One that is behind waiting edits comes out of `drain`.
                if let Some(act) = GraffitiAct::read(action, params)
                    && let Some(act) = self.session.in_turn(act)
                {
                    return self.perform(env, act);
                }
            }
        }
        None
    }

    /// Carries out waiting edits, up to and including the first act that is not an edit.
    pub(super) fn drain(&mut self, env: &mut PaintEnv) -> Option<Tab> {
        let act = env.cx.drain(&self.ckey, &mut self.session)?;
        self.perform(env, act)
    }

    fn perform(&mut self, env: &mut PaintEnv, act: GraffitiAct) -> Option<Tab> {
        match act {
            GraffitiAct::OpenTab(tab) => return Some(tab),
            GraffitiAct::Swatch(act) => {
                self.act_on_swatches(env.cx, act);
                return None;
            }
            GraffitiAct::Save { is_copy } => self.save(env, is_copy),
            GraffitiAct::Import | GraffitiAct::Export if self.freehand.is_some() => {
                self.notices.notify("Import and export from the can's Custom Graffiti tab.");
            }
            GraffitiAct::Import => self.import(env),
            GraffitiAct::Export => self.export(env),
            GraffitiAct::DismissTransfer => self.notices.dismiss(),
            GraffitiAct::Sample(point, layer) => {
                let workspace = self.session.workspace();
                let layer = layer.and_then(|id| workspace.layer_index(&id).ok());
                // Sampling a bare pixel changes nothing, so the window needs no update.
                let color = workspace.sample(layer, 0, point)?;
                self.session.brush = color;
            }
        }
        self.update(env);
        None
    }

    fn act_on_swatches(&mut self, cx: &mut Context, act: SwatchAct<Color>) {
        match act {
            SwatchAct::Save(color) => {
                if self.session.workspace().admit(&[color.pixel()]).is_ok() {
                    cx.edit_swatches(&self.ckey, None, Some(color.into()));
                }
            }
            SwatchAct::Remove(swatch) => {
                cx.edit_swatches(&self.ckey, Some(swatch), None);
            }
            SwatchAct::Ask(old) => {
                if cx.players.may_ask_swatch(&self.ckey, old) {
                    let initial = old.unwrap_or(self.session.brush.into());
                    self.dialog.ask_color(cx, &self.ckey, self.handle, old, initial);
                }
            }
        }
    }

    /// `color` is `None` if the player cancelled the dialog.
    pub fn on_color_chosen(&mut self, cx: &mut Context, color: Option<&str>) {
        if let Some(old) = self.dialog.close()
            && let Some(new) = color.and_then(read_swatch)
        {
            cx.edit_swatches(&self.ckey, old, Some(new));
        }
    }
}

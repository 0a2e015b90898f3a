//! An editor's colours: sampled shades, the account's swatches, blending and the eyedropper.

use serde::{Deserialize, Serialize};

use super::act::{DialogPurpose, PaletteAct};
use super::core::EditorCore;
use crate::drawing::{Dir, Rgb, hair_swatches, marking_swatches};
use crate::server::protocol::BodyEffect;
use crate::server::shared::{Context, SwatchAct};
use crate::workspace::Point;

/// What the account's swatches are multiplied by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum SwatchBlend {
    #[default]
    Literal,
    Tint,
    Hair,
    Mutant,
}

#[derive(Default)]
pub(in crate::server::body) struct EditorPalette {
    pub(super) blend: SwatchBlend,
    pub(super) tint: Option<Rgb>,
    /// The swatch that the brush follows, and the blended colour that it last gave the brush.
    followed: Option<(Rgb, Rgb)>,
    /// The shades and the blended swatches that the draft was last given.
    offered: Option<(Vec<Rgb>, Vec<Rgb>)>,
    /// Each swatch that this editor has replaced, and its new colour. The player's other editors
    /// have yet to [follow](Self::follow_swatch) these.
    pub replaced: Vec<(Rgb, Rgb)>,
    pub(super) is_reading_guide: bool,
}

impl EditorPalette {
    /// Keeps the brush on a swatch whose colour has changed from `old` to `new`.
    pub fn follow_swatch(&mut self, old: Rgb, new: Rgb) {
        if let Some((swatch, _)) = &mut self.followed
            && *swatch == old
        {
            *swatch = new;
        }
    }

    pub(super) fn tint(&self) -> Rgb {
        self.tint.unwrap_or(Rgb::WHITE)
    }

    /// The colour that swatches are multiplied by, if any.
    pub(super) fn multiplier(&self, core: &EditorCore) -> Option<Rgb> {
        match self.blend {
            SwatchBlend::Literal => None,
            SwatchBlend::Tint => Some(self.tint()),
            SwatchBlend::Hair => hair_color(core),
            SwatchBlend::Mutant => Some(core.dummy.mutant_colors[0]),
        }
    }

    /// Replaces the swatch `old` with `new`, or with `None` adds `new`.
    pub(super) fn set_swatch(
        &mut self,
        cx: &mut Context,
        core: &EditorCore,
        old: Option<Rgb>,
        new: Rgb,
    ) {
        if cx.edit_swatches(&core.info.ckey, old, Some(new))
            && let Some(old) = old
        {
            self.follow_swatch(old, new);
            self.replaced.push((old, new));
        }
    }

    /// Keeps the draft's palette and the brush in step with the dummy, the swatches and the blend.
    pub(super) fn offer(&mut self, cx: &Context, core: &mut EditorCore) {
        let swatches = cx.players.swatches(&core.info.ckey);
        let blended: Vec<_> = swatches.iter().map(|&swatch| self.blended(core, swatch)).collect();
        let offer = (shades(core), blended);
        if self.offered.as_ref() == Some(&offer) {
            return;
        }
        core.draft_mut().offer(&offer.0, &offer.1);
        if let Some((swatch, color)) = self.followed.take()
            && color == brush(core)
            && swatches.contains(&swatch)
        {
            self.select_swatch(core, swatch);
        }
        let draft = core.draft();
        if (self.offered.is_none() || !draft.admits(brush(core)))
            && let Some(first) = draft.swatches().into_iter().chain(draft.available()).next()
        {
            core.session.brush = first.into();
        }
        self.offered = Some(offer);
        core.request_update();
    }

    pub(super) fn perform(&mut self, cx: &mut Context, core: &mut EditorCore, act: PaletteAct) {
        // An act just before this one may have changed what is paintable.
        self.offer(cx, core);
        let ckey = &core.info.ckey;
        let unavailable =
            if core.info.is_markings() { SwatchBlend::Hair } else { SwatchBlend::Mutant };
        match act {
            PaletteAct::SelectSwatch(swatch) if cx.players.swatches(ckey).contains(&swatch) => {
                self.select_swatch(core, swatch)
            }
            PaletteAct::Swatch(SwatchAct::Save(color)) if core.draft().admits(color) => {
                self.set_swatch(cx, core, None, color)
            }
            PaletteAct::Swatch(SwatchAct::Remove(swatch)) => {
                cx.edit_swatches(ckey, Some(swatch), None);
            }
            PaletteAct::Swatch(SwatchAct::Ask(old)) if cx.players.may_ask_swatch(ckey, old) => {
                core.ask_color(cx, DialogPurpose::Swatch(old), old.unwrap_or(brush(core)))
            }
            PaletteAct::SetBlend(blend) if blend != unavailable => self.blend = blend,
            PaletteAct::PickTint => core.ask_color(cx, DialogPurpose::Tint, self.tint()),
            PaletteAct::Sample(dir, point) => self.sample(cx, core, dir, point),
            PaletteAct::Sampled(color) => self.pick(core, color),
            _ => return,
        }
        self.offer(cx, core);
    }

    fn blended(&self, core: &EditorCore, swatch: Rgb) -> Rgb {
        self.multiplier(core).map_or(swatch, |by| swatch.tinted(by))
    }

    fn select_swatch(&mut self, core: &mut EditorCore, swatch: Rgb) {
        let color = self.blended(core, swatch);
        if core.draft().admits(color) {
            core.session.brush = color.into();
            self.followed = Some((swatch, color));
        }
    }

    /// Picks the paint at `point`. Where there is none, it asks the host for the guide's colour.
    fn sample(&mut self, cx: &mut Context, core: &mut EditorCore, dir: Dir, point: Point) {
        if core.draft().workspace().size().position(point.map(i32::from)).is_none() {
            return;
        }
        if let Some(color) = core.draft().sample(dir, point) {
            self.pick(core, color);
        } else if core.window.is_open() {
            let [x, y] = point.map(|coordinate| coordinate as usize);
            self.is_reading_guide = true;
            cx.emit(BodyEffect::ReadGuide { handle: core.info.handle, dir, x, y });
        }
    }

    fn pick(&mut self, core: &mut EditorCore, color: Rgb) {
        if let Err(cause) = core.draft_mut().pick(color) {
            return core.window.notices.notify(format_args!("You can't paint with that: {cause}."));
        }
        core.session.brush = color.into();
        self.followed = None;
    }
}

fn brush(core: &EditorCore) -> Rgb {
    core.session.brush.into()
}

/// The colour that the dummy's hair is drawn in, or `None` for markings.
fn hair_color(core: &EditorCore) -> Option<Rgb> {
    core.draft().hair_look().map(|look| core.dummy.hair_color.unwrap_or(look.color))
}

fn shades(core: &EditorCore) -> Vec<Rgb> {
    let Some(color) = hair_color(core) else {
        return marking_swatches(core.dummy.mutant_colors, &core.dummy.shades);
    };
    let gradient = core.draft().hair_look().and_then(|look| look.gradient());
    hair_swatches(&core.dummy.shades, color, gradient.filter(|_| core.visibility.show_gradient))
}

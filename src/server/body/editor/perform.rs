//! Carrying out an act whose turn has come.

use super::act::{BodyAct, DialogPurpose};
use super::palette::SwatchBlend;
use super::{BodyEditor, SalonSignal, base, transfer};
use crate::drawing::Zone;
use crate::server::body::services::{Env, WHOLE_BODY};
use crate::workspace::draft::Part;

impl BodyEditor {
    /// An act that is not for this kind of editor is ignored.
    pub(super) fn perform(&mut self, env: &mut Env, act: BodyAct) {
        let Self { core, palette, pictures, styles, copier, transfers, .. } = self;
        if !matches!(act, BodyAct::SetHairStyle(_)) {
            styles.apply_waiting_style(env, core);
        }
        core.window.needs_update |= !act.is_shown_already();
        let (is_setup, is_markings) = (core.info.is_in_setup(), core.info.is_markings());
        match act {
            BodyAct::Palette(act) => palette.perform(env.cx, core, act),
            BodyAct::Marking(zone, act) => base::change_markings(env, core, zone, act),
            BodyAct::Transfer(act) => transfers.perform(env, core, act),
            BodyAct::Answer(purpose, answer) => self.take_answer(env, purpose, &answer),
            BodyAct::SetHairStyle(style) => styles.pick_style(env, core, style),
            BodyAct::PickHairColor if let Some(look) = core.draft().hair_look() => {
                core.ask_color(env.cx, DialogPurpose::HairColor, look.color)
            }
            BodyAct::SetEmissive { dir, enabled, layer, zone } => {
                let part = match zone {
                    _ if !is_markings => Part::Layer(layer.as_deref().unwrap_or("hair")),
                    Some(zone) if core.is_working_on(zone) => Part::Region(zone),
                    _ => return,
                };
                if core.info.may_glow || !enabled {
                    // After a refusal, the update puts the window's switch back.
                    let _ = core.draft_mut().set_emissive(part, dir, enabled);
                }
            }
            BodyAct::SelectRegion(zone) => core.select(zone),
            BodyAct::PreviewSelection(paste) if is_markings => pictures.set_paste(paste, env.now()),
            BodyAct::LightsOff(is_off) => pictures.set_lights_off(is_off, env.now()),
            BodyAct::TryOn(hat) if hat.as_ref().is_none_or(|hat| core.dummy.hats.contains(hat)) => {
                pictures.try_on(hat, env.now())
            }
            BodyAct::ToggleParts if is_markings => core.visibility.hide_parts ^= true,
            BodyAct::ToggleUnderwear if is_markings && is_setup => {
                core.visibility.hide_underwear ^= true
            }
            BodyAct::ToggleGradient if !is_markings => core.visibility.show_gradient ^= true,
            BodyAct::CopyBase(request) => copier.set_request(&core.info, request),
            BodyAct::CopyFailed(why) => core.window.notices.fail(why),
            BodyAct::Save { closes } if is_setup => self.save(env, closes),
            // A salon draft is kept for the round as it is.
            BodyAct::Save { closes: false } => core.window.notices.saved(),
            BodyAct::Discard if is_setup => self.drop_draft(env.cx),
            BodyAct::DiscardDraft if !is_setup => self.drop_draft(env.cx),
            BodyAct::CloseEditor if !is_setup => self.close_window(env.cx),
            BodyAct::Finish => self.salon_signal = Some(SalonSignal::Finish),
            _ => {}
        }
    }

    /// An answer that is not a colour, or not one of the choices, is ignored.
    fn take_answer(&mut self, env: &mut Env, purpose: DialogPurpose, answer: &str) {
        let Self { core, palette, pictures, transfers, .. } = self;
        match (purpose, answer.parse()) {
            (DialogPurpose::Swatch(old), Ok(new)) => palette.set_swatch(env.cx, core, old, new),
            (DialogPurpose::Tint, Ok(tint)) => {
                palette.blend = SwatchBlend::Tint;
                palette.tint = Some(tint);
            }
            (DialogPurpose::HairColor, Ok(color)) => {
                base::set_hair_color(env, core, pictures.worn_style(), color)
            }
            (DialogPurpose::MarkingColor(zone, name), Ok(color)) => {
                base::set_marking_color(core, zone, &name, color)
            }
            (DialogPurpose::Export(zone), _) if let Some(only) = chosen_region(zone, answer) => {
                transfer::export(env, core, only)
            }
            (DialogPurpose::Restore(zone), _) if let Some(only) = chosen_region(zone, answer) => {
                transfers.restore(env, core, only)
            }
            _ => {}
        }
    }
}

/// Reads the answer to "the whole body, or only `zone`?". `Some(None)` is the whole body.
fn chosen_region(zone: Zone, answer: &str) -> Option<Option<Zone>> {
    match answer {
        WHOLE_BODY => Some(None),
        _ => (answer == zone.label()).then_some(Some(zone)),
    }
}

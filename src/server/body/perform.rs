//! Carrying out an act whose turn has come.

use super::BodyServer;
use super::act::Act;
use super::editor::{Dialog, Editor};
use crate::drawing::{Dir, Zone};
use crate::server::protocol::Kind;
use crate::workspace::draft::Part;

impl BodyServer {
    /// An act that this editor does not take is ignored.
    pub(super) fn perform(&mut self, editor: &mut Editor, act: Act) {
        if !matches!(act, Act::SetHairStyle(_)) {
            self.apply_waiting_style(editor);
        }
        editor.needs_update |=
            !matches!(act, Act::SelectRegion(_) | Act::PreviewSelection(_) | Act::TryOn(_));
        let (is_setup, is_body) = (editor.setup().is_some(), editor.kind == Kind::Markings);
        let pictures = &mut editor.pictures;
        match act {
            Act::Palette(act) => _ = self.palette_act(editor, act),
            Act::Marking(zone, act) => _ = self.marking_act(editor, zone, act),
            Act::Transfer(act) => self.transfer_act(editor, act),
            Act::Answer(dialog, answer) => _ = self.take_answer(editor, dialog, &answer),
            Act::SetHairStyle(style) => self.pick_style(editor, style),
            Act::PickHairColor => {
                if let Some(color) = editor.draft().hair_look().map(|look| look.color) {
                    self.ask_color(editor, Dialog::HairColor, color);
                }
            }
            Act::SetEmissive { dir, enabled, layer, zone } => {
                editor.set_emissive(dir, enabled, layer.as_deref(), zone)
            }
            Act::SelectRegion(zone) => _ = editor.select(zone),
            Act::PreviewSelection(placement) if is_body => {
                pictures.float(placement, self.cx.now.game)
            }
            Act::LightsOff(is_off) => pictures.set_lights_off(is_off, self.cx.now.game),
            Act::TryOn(hat) if hat.iter().all(|hat| editor.figure.hats.contains(hat)) => {
                pictures.try_on(hat, self.cx.now.game)
            }
            Act::ToggleParts if is_body => pictures.shown.hide_parts ^= true,
            Act::ToggleUnderwear if is_body && is_setup => pictures.shown.hide_underwear ^= true,
            Act::ToggleGradient if !is_body => pictures.shown.show_gradient ^= true,
            Act::CopyBase(copy) => editor.want_copy(copy),
            Act::CopyProblem { is_bounds } => editor.notices.fail(match is_bounds {
                true => "That copy does not fit this canvas.",
                false => "That copy could not be made. Select it and copy it again.",
            }),
            Act::Save { closes } if is_setup => self.save(editor, closes),
            // A salon draft is kept for the round as it is.
            Act::Save { closes: false } => editor.notices.save_revision += 1,
            Act::Discard if is_setup => self.drop_draft(editor),
            Act::DiscardDraft if !is_setup => self.drop_draft(editor),
            Act::CloseEditor if !is_setup => self.close_window(editor),
            Act::Finish => self.finish(editor.handle),
            _ => {}
        }
    }

    fn take_answer(&mut self, editor: &mut Editor, dialog: Dialog, answer: &str) -> Option<()> {
        match dialog {
            Dialog::Swatch(old) => self.edit_swatches(editor, old, Some(answer.parse().ok()?)),
            Dialog::Tint => editor.colors.set_tint(answer.parse().ok()?),
            Dialog::HairColor => self.set_hair_color(editor, answer.parse().ok()?)?,
            Dialog::MarkingColor(zone, name) => {
                editor.set_marking_color(zone, &name, answer.parse().ok()?)?
            }
            Dialog::Export(zone) => self.export(editor, super::transfer::scope(zone, answer)?),
            Dialog::Restore(zone) => self.restore(editor, super::transfer::scope(zone, answer)?),
        }
        Some(())
    }
}

impl Editor {
    fn set_emissive(&mut self, dir: Dir, enabled: bool, layer: Option<&str>, zone: Option<Zone>) {
        let part = match (self.kind, zone) {
            (Kind::Markings, Some(zone)) if self.is_working_on(zone) => Part::Region(zone),
            (Kind::Markings, _) => return,
            _ => Part::Layer(layer.unwrap_or("hair")),
        };
        if self.may_glow() || !enabled {
            _ = self.draft_mut().set_emissive(part, dir, enabled);
        }
    }

    /// False if the body has no such region, or it is locked.
    pub fn select(&mut self, zone: Zone) -> bool {
        let is_free = self.zones().contains(&zone) && self.lock(zone).is_none();
        if is_free {
            self.draft_mut().selected = Some(zone);
        }
        is_free
    }
}

//! Carrying out the server's effects on hair and markings.

use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::drawing::Package;
use aphelion_graffiti::server::protocol::{
    BodyEffect, BodyEvent, Ckey, Handle, Kind, ObjectId, Shot, Window,
};
use aphelion_graffiti::text::CleanText;
use serde_json::json;

use super::super::round::Station;
use super::look::as_applied;
use super::pictures::Dummy;
use super::preferences::Slot;
use super::render::Pose;
use super::window::fields;

/// A player's setting for how far glow spreads.
const BLOOM: u8 = 2;

fn owner(body: &ObjectId) -> Ckey {
    Ckey::new(body).expect("the server names only bodies that it was told of")
}

impl Station {
    pub fn carry_out_body(&mut self, effect: BodyEffect) -> Result<()> {
        match effect {
            BodyEffect::SlotLoaded { ckey, slot, packages, .. } => {
                self.slot_loaded(&ckey, Slot::of(slot), packages)?
            }
            BodyEffect::Publish { ckey, slot, packages } => {
                self.publish(&ckey, Slot::of(slot), packages)?
            }
            BodyEffect::DraftsSaved { ckey, saved } => self.drafts_saved(&ckey, saved)?,

            BodyEffect::Dress {
                ckey,
                handle,
                target,
                body,
                looks,
                width,
                height,
                regions,
                hide_parts,
                hide_underwear,
                show_gradient,
                may_glow,
            } => {
                let recipient = body.as_ref().map(owner);
                let look = match &recipient {
                    Some(recipient) => self.player(recipient).mannequin.worn.wearing(&looks),
                    None => self.player(&ckey).mannequin.saved.wearing(&looks),
                };
                let look = look.wearing(&as_applied(look.packages(), may_glow));
                let pose = Pose {
                    hide_hair: hide_parts,
                    hide_underwear,
                    hide_gradient: !show_gradient,
                    hat: None,
                };
                let dummy = Dummy { look, kind: target, width, height, pose };
                let figure = Some(dummy.figure(regions));
                let window = self.player(&ckey).mannequin.windows.entry(handle).or_default();
                window.fixed = fields(dummy.fixed_pictures());
                (window.dummy, window.recipient) = (Some(dummy), recipient);
                self.tell(BodyEvent::Dressed { handle, figure })?;
            }
            BodyEffect::Draw { handle, shot: Shot::Mirror, body, packages, may_glow, .. } => {
                if let Some(window) =
                    self.viewer(handle).and_then(|it| it.mannequin.windows.get_mut(&handle))
                {
                    (window.recipient, window.proposal) =
                        (body.as_ref().map(owner), Some(as_applied(packages, may_glow)));
                }
                self.draw_mirror(handle);
            }
            BodyEffect::Draw { handle, shot, packages, hat, glows, may_glow, .. } => {
                self.draw(handle, shot, &as_applied(packages, may_glow), hat.as_deref(), glows);
            }
            BodyEffect::ReadGuide { handle, dir, x, y } => {
                let color = self.dummy(handle).and_then(|dummy| dummy.guide_at(dir, x, y));
                self.tell(BodyEvent::GuideRead { handle, color })?;
            }
            BodyEffect::ReadBase { handle, dir } => {
                let image = self.dummy(handle).map(|dummy| dummy.base(dir));
                self.tell(BodyEvent::BaseRead { handle, image })?;
            }
            BodyEffect::OpenWindow { ckey, handle, interface, title } => {
                let (player, window) = (self.player(&ckey), Window::Editor { handle });
                player.mannequin.windows.entry(handle).or_default();
                let title = CleanText::new(&title, usize::MAX);
                player.open_window(&window, &format!("{interface:?}"), title.as_str());
            }
            BodyEffect::Ask { ref ckey, .. } => self.player(ckey).send(&json!(effect)),

            BodyEffect::Inspect { handle, target, artist, recipient } => {
                let scene = self.salon_scene(target, &owner(&artist), &owner(&recipient));
                self.tell(BodyEvent::Inspected { handle, scene, redress: false })?;
            }
            // The station has no speakers, so a tattoo gives no sign.
            BodyEffect::Working { target: Kind::Markings, .. } => {}
            BodyEffect::Working { recipient, .. } => {
                let tile = self.player(&owner(&recipient)).body.tile;
                self.broadcast(&json!({"type": "puff", "tile": tile, "of": "trimmings"}));
            }
            BodyEffect::StartTouches { handle, artist, recipient, deciseconds, .. } => {
                let time = Duration::from_millis(100) * deciseconds;
                self.start_touches(handle, &owner(&artist), owner(&recipient), time)?;
            }
            BodyEffect::Apply { body, packages, may_glow, .. } => {
                self.player(&owner(&body)).mannequin.worn.wear(&as_applied(packages, may_glow));
                self.look_changed(&owner(&body))?;
            }
        }
        Ok(())
    }

    fn dummy(&mut self, handle: Handle) -> Option<&Dummy> {
        self.viewer(handle)?.mannequin.windows[&handle].dummy.as_ref()
    }

    fn draw(
        &mut self,
        handle: Handle,
        shot: Shot,
        packages: &[Package],
        hat: Option<&str>,
        glows: bool,
    ) -> Option<()> {
        let dummy = self.dummy(handle)?;
        let (previews, glows) = dummy.previews(&dummy.look.wearing(packages), hat, glows);
        let viewer = self.viewer(handle)?;
        match shot {
            Shot::Candidate => viewer.show_candidate(handle, json!(previews)),
            _ => viewer.show_pictures(
                handle,
                json!({"previews": previews, "glows": glows, "bloom": BLOOM}),
            ),
        }
        Some(())
    }
}

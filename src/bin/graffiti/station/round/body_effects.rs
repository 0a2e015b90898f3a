//! Carrying out the effects of hair and markings.

use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::server::protocol::{
    BodyEffect, BodyEvent, Ckey, EditorKind, Handle, ObjectId, PreviewKind, Window,
};
use aphelion_graffiti::text::CleanText;

use super::Station;
use crate::station::body::{BodyWindow, Dummy, Fields, RenderOptions, as_applied};
use crate::station::net::wire::{PuffKind, StationSlot, ToPage};

/// A body's object id is its player's ckey.
fn owner(body: &ObjectId) -> Ckey {
    Ckey::new(body).expect("the server names only bodies that it was told of")
}

impl Station {
    pub(super) fn carry_out_body(&mut self, effect: BodyEffect) -> Result<()> {
        match effect {
            BodyEffect::SlotLoaded { ckey, slot, packages, .. } => {
                if self.players[&ckey].avatar.load_drawings(StationSlot::of(slot), packages) {
                    self.appearance_changed(&ckey)?;
                }
            }
            BodyEffect::Publish { ckey, slot, packages } => {
                self.players[&ckey].avatar.publish(StationSlot::of(slot), packages);
                self.save_preferences(&ckey);
                self.appearance_changed(&ckey)?;
            }
            BodyEffect::DraftsSaved { ckey, saved } => self.finish_setup_change(&ckey, saved)?,

            BodyEffect::Dress {
                ckey,
                handle,
                target,
                body,
                looks,
                width,
                height,
                regions,
                hide_parts: hide_hair,
                hide_underwear,
                show_gradient,
                may_glow,
            } => {
                let recipient = body.as_ref().map(owner);
                let appearance = match &recipient {
                    Some(recipient) => &self.players[recipient].avatar.worn,
                    None => &self.players[&ckey].avatar.saved,
                };
                let appearance = appearance.wearing(&looks).as_applied(may_glow);
                let hide_gradient = !show_gradient;
                let guide = RenderOptions { hide_hair, hide_underwear, hide_gradient, hat: None };
                let dummy = Dummy { appearance, kind: target, width, height, guide };
                let figure = Some(dummy.facts(regions));
                self.players[&ckey].body_windows.entry(handle).or_default().dress(dummy, recipient);
                self.tell(BodyEvent::Dressed { handle, figure })?;
            }
            BodyEffect::Draw { handle, shot, body, packages, hat, glows, may_glow, .. } => {
                let packages = as_applied(packages, may_glow);
                if shot != PreviewKind::Mirror {
                    self.redraw(handle, |window| {
                        window.draw(shot, &packages, hat.as_deref(), glows)
                    });
                } else if let Some(window) = self.body_window(handle) {
                    window.recipient = body.as_ref().map(owner);
                    window.proposal = Some(packages);
                    self.draw_mirror(handle);
                }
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
                let (player, window) = (&mut self.players[&ckey], Window::Editor { handle });
                player.body_windows.entry(handle).or_default();
                let title = CleanText::new(&title, usize::MAX);
                player.open_window(&window, &format!("{interface:?}"), title.as_str());
            }
            BodyEffect::Ask { ckey, handle, question, choices, deciseconds } => {
                let (handle, deciseconds) = (Some(handle), Some(deciseconds));
                self.players[&ckey].send(&ToPage::Ask { handle, question, choices, deciseconds });
            }

            BodyEffect::Inspect { handle, target, artist, recipient } => {
                let scene = self.salon_facts(target, &owner(&artist), &owner(&recipient));
                self.tell(BodyEvent::Inspected { handle, scene, redress: false })?;
            }
            // The only sign of tattooing is a sound, and the station has no speakers.
            BodyEffect::Working { target: EditorKind::Markings, .. } => {}
            BodyEffect::Working { recipient, .. } => {
                let tile = self.players[&owner(&recipient)].mob.tile;
                self.players.broadcast(&ToPage::Puff { tile, of: PuffKind::Trimmings });
            }
            BodyEffect::StartTouches { handle, artist, recipient, deciseconds, .. } => {
                let time = Duration::from_millis(100) * deciseconds;
                self.start_touches(handle, &owner(&artist), owner(&recipient), time)?;
            }
            BodyEffect::Apply { body, packages, may_glow, .. } => {
                self.players[&owner(&body)].avatar.worn.wear(&as_applied(packages, may_glow));
                self.appearance_changed(&owner(&body))?;
            }
        }
        Ok(())
    }

    fn body_window(&mut self, handle: Handle) -> Option<&mut BodyWindow> {
        self.players.iter_mut().find_map(|player| player.body_windows.get_mut(&handle))
    }

    fn dummy(&mut self, handle: Handle) -> Option<&Dummy> {
        self.body_window(handle)?.dummy.as_ref()
    }

    /// Calls `draw` on a body window, and sends the window the fields that it returns.
    fn redraw(&mut self, handle: Handle, draw: impl Fn(&mut BodyWindow) -> Option<Fields>) {
        for player in self.players.iter_mut() {
            if let Some(fields) = player.body_windows.get_mut(&handle).and_then(&draw) {
                player.push_fields(handle, &fields);
            }
        }
    }

    pub(super) fn draw_mirror(&mut self, handle: Handle) {
        if let Some(ckey) = self.body_window(handle).and_then(|window| window.recipient.clone()) {
            let worn = self.players[&ckey].avatar.worn.clone();
            self.redraw(handle, |window| window.draw_mirror(&worn));
        }
    }
}

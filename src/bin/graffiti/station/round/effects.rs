//! Carrying out the shared effects, and graffiti's.

use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::server::protocol::{
    Ckey, Deed, Effect, GraffitiEffect, GraffitiEvent, Icon, Place, Sound, Tile, Window,
};

use super::Station;
use crate::station::map::DecalPlace;
use crate::station::net::wire::{PuffKind, ToPage, Tone};
use crate::station::player::Painting;

impl Station {
    pub(super) fn carry_out(&mut self, effect: Effect) -> Result<()> {
        let players = &mut self.players;
        match effect {
            Effect::Log { deed: Some(deed), .. } => self.log_deed(deed),
            Effect::Log { text, .. } => players.log(&text),
            // An admin's delete can fail in the library of an account that has never joined.
            Effect::Chat { ckey, text } => {
                if let Some(player) = players.get_mut(&ckey) {
                    player.chat(Tone::Warning, &text);
                }
            }
            Effect::StopAction { handle } => {
                players.iter_mut().for_each(|player| player.mob.stop(handle));
            }
            Effect::Update { ckey, window, data, static_data } => {
                players[&ckey].relay_update(&window, &data, static_data.as_ref());
            }
            Effect::Close { ckey, window } => self.close_window(ckey, window)?,
            Effect::StoreSwatches { ckey, swatches } => self.store_swatches(&ckey, &swatches),
            Effect::AskColor { ckey, handle, initial } => {
                players[&ckey].send(&ToPage::AskColor { handle, initial: initial.to_string() });
            }
            Effect::AskFile { ckey } => players[&ckey].send(&ToPage::AskFile),
            Effect::Download { ckey, name, text } => {
                players[&ckey].send(&ToPage::Download { name, text });
            }
            Effect::Graffiti(effect) => self.carry_out_graffiti(effect)?,
            Effect::Body(effect) => self.carry_out_body(effect)?,
        }
        Ok(())
    }

    fn carry_out_graffiti(&mut self, effect: GraffitiEffect) -> Result<()> {
        let now = self.now();
        let players = &mut self.players;
        match effect {
            GraffitiEffect::Describe { tiles } => {
                self.tell(GraffitiEvent::Described { turfs: self.floorplan.facts(tiles) })?;
            }
            GraffitiEffect::Show { place: Place::Decal { spot }, icon } => {
                self.show(DecalPlace::Spot(spot), icon);
            }
            // A rolled poster is out of sight. The server shows its paint again when it is hung.
            GraffitiEffect::Show { place: Place::Poster { poster }, icon }
                if self.poster.is_hanging(&poster) =>
            {
                self.show(DecalPlace::Poster, icon);
            }
            GraffitiEffect::Balloon { ckey, place, text } => {
                let tile = match place {
                    Place::Tile { tile } => Some(tile),
                    Place::Decal { spot } => Some(spot.tile),
                    Place::Poster { .. } => self.floorplan.poster,
                    _ => None,
                };
                let tile = tile.unwrap_or(players[&ckey].mob.tile);
                players[&ckey].send(&ToPage::Balloon { tile, html: &text });
            }
            GraffitiEffect::Sound { tile: Some(tile), sound: Sound::Spray, .. } => {
                players.broadcast(&ToPage::Puff { tile, of: PuffKind::Paint });
            }
            GraffitiEffect::CanEmpty { ckey, .. } => {
                players[&ckey].chat(Tone::Warning, "Your can is empty. Refill it.");
            }
            GraffitiEffect::Armed { can, armed } => {
                if let Some(owner) = Ckey::new(&can).and_then(|ckey| players.get_mut(&ckey)) {
                    owner.mob.is_armed = armed;
                }
            }
            GraffitiEffect::Charge { ckey, cost, .. } => {
                let mob = &mut players[&ckey].mob;
                mob.charges = (mob.charges - cost).max(0.0);
            }
            GraffitiEffect::StartAction { ckey, handle, tile, deciseconds, .. } => {
                let player = &mut players[&ckey];
                let end = now + Duration::from_secs_f32(deciseconds / 10.0 * player.slowdown);
                let paint_job = Painting { handle, tile: Some(tile), timer: Some(now..end) };
                player.mob.paintings.push(paint_job);
            }
            GraffitiEffect::OpenEditor { ckey, handle, tile, title, .. } => {
                let player = &mut players[&ckey];
                player.mob.paintings.push(Painting { handle, tile, timer: None });
                player.open_window(&Window::Editor { handle }, "GraffitiEditor", &title);
                let can_window = player.can_window();
                self.close_window(ckey, can_window)?;
            }
            GraffitiEffect::OpenCan { ckey, .. } => players[&ckey].open_can_window(),
            GraffitiEffect::Confirm { ckey, handle, question } => {
                players[&ckey].send(&ToPage::Confirm { handle, question });
            }
            GraffitiEffect::Jump { ckey, tile } => {
                players[&ckey].mob.path.clear();
                self.move_to(&ckey, self.floorplan.room_near(tile, |room| room != tile))?;
            }
            // The station has no speakers, fingerprints or achievements.
            _ => {}
        }
        Ok(())
    }

    /// Shows every page the paint at `place`. With no icon, takes the paint away.
    pub(super) fn show(&mut self, place: DecalPlace, icon: Option<Icon>) {
        if let (Err(cause), Some(icon)) = (self.decals.set(place, icon.as_ref()), &icon) {
            self.players.log(&format!("The icon {} could not be shown: {cause}", icon.file));
        }
        for connection in self.players.iter_mut().filter_map(|player| player.connection.as_mut()) {
            self.decals.send(place, connection);
        }
    }

    /// Names the player by account and character, and the place by its area, as the game's logs do.
    fn log_deed(&mut self, Deed { ckey, did, tile, admin }: Deed) {
        let place = self.floorplan.facts(tile).pop().map(|turf| {
            let Tile { x, y, z } = turf.tile;
            format!(" at {} ({x},{y},{z})", turf.area.rsplit('/').next().unwrap_or_default())
        });
        let prefix = if admin { "ADMIN: " } else { "" };
        let name = &self.players[&ckey].name;
        let line = format!("{prefix}{ckey}/({name}) {did}{}.", place.unwrap_or_default());
        self.players.log(&line);
    }
}

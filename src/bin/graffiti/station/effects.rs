//! Carrying out the server's effects.

use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::server::protocol::{
    Ckey, Deed, Effect, GraffitiEffect, GraffitiEvent, Icon, Place, Sound, Tile, Window,
};
use aphelion_graffiti::text::CleanText;
use serde_json::json;

use super::decals::Holder;
use super::player::Work;
use super::round::Station;
use super::wire::Tone;
use crate::output;

impl Station {
    pub fn carry_out(&mut self, effect: Effect) -> Result<()> {
        match effect {
            Effect::Graffiti(GraffitiEffect::Describe { tiles }) => {
                self.tell(GraffitiEvent::Described { turfs: self.plan.facts(tiles) })?;
            }
            Effect::Graffiti(GraffitiEffect::Show { place: Place::Decal { spot }, icon }) => {
                self.show(Some(spot), icon)
            }
            // A rolled poster is out of sight, and is shown again as it is hung.
            Effect::Graffiti(GraffitiEffect::Show { place: Place::Poster { poster }, icon }) => {
                if self.poster.is_hanging(&poster) {
                    self.show(None, icon);
                }
            }
            Effect::Log { deed: Some(deed), .. } => self.log_deed(deed),
            Effect::Log { text, .. } => self.log(&text),
            Effect::Graffiti(GraffitiEffect::Balloon { ckey, place, text }) => {
                let tile = match place {
                    Place::Tile { tile } => Some(tile),
                    Place::Decal { spot } => Some(spot.tile),
                    Place::Poster { .. } => self.plan.poster,
                    _ => None,
                };
                let player = self.player(&ckey);
                let tile = tile.unwrap_or(player.body.tile);
                player.send(&json!({"type": "balloon", "tile": tile, "html": text}));
            }
            // A delete can change the library of an account that never joined, and that can fail.
            Effect::Chat { ckey, text } => {
                self.players.entry(ckey).and_modify(|player| player.chat(Tone::Warning, &text));
            }
            Effect::Graffiti(GraffitiEffect::Sound {
                tile: Some(tile),
                sound: Sound::Spray,
                ..
            }) => {
                self.broadcast(&json!({"type": "puff", "tile": tile, "of": "paint"}));
            }

            Effect::Graffiti(GraffitiEffect::CanEmpty { ckey, .. }) => {
                self.player(&ckey).chat(Tone::Warning, "Your can is empty. Refill it.");
            }
            Effect::Graffiti(GraffitiEffect::Armed { can, armed }) => {
                if let Some(holder) = Ckey::new(&can).and_then(|ckey| self.players.get_mut(&ckey)) {
                    holder.body.is_armed = armed;
                }
            }
            Effect::Graffiti(GraffitiEffect::Charge { ckey, cost, .. }) => {
                let body = &mut self.player(&ckey).body;
                body.charges = (body.charges - cost).max(0.0);
            }
            Effect::Graffiti(GraffitiEffect::StartAction {
                ckey,
                handle,
                tile,
                deciseconds,
                ..
            }) => {
                let now = self.now();
                let player = self.player(&ckey);
                let end = now + Duration::from_secs_f32(deciseconds / 10.0 * player.slowdown);
                player.body.work.push(Work { handle, tile: Some(tile), timer: Some((now, end)) });
            }
            Effect::StopAction { handle } => {
                for player in self.players.values_mut() {
                    player.body.work.retain(|work| work.handle != handle);
                    player.mannequin.stop_touches(handle);
                }
            }

            Effect::Graffiti(GraffitiEffect::OpenEditor { ckey, handle, tile, title, .. }) => {
                let player = self.player(&ckey);
                player.body.work.push(Work { handle, tile, timer: None });
                player.open_window(&Window::Editor { handle }, "GraffitiEditor", &title);
                let can = player.can_window();
                self.close_window(&ckey, can)?;
            }
            Effect::Graffiti(GraffitiEffect::OpenCan { ckey, .. }) => {
                self.player(&ckey).open_can_window()
            }
            Effect::Close { ckey, window } => self.close_window(&ckey, window)?,
            Effect::Update { ckey, window, data, static_data } => {
                let mut data = data.as_json().to_owned();
                let mut static_data = static_data.map(|data| data.as_json().to_owned());
                let player = self.player(&ckey);
                player.mannequin.illustrate(&window, &mut data, &mut static_data);
                player.update_window(&window, data, static_data);
            }
            Effect::StoreSwatches { ckey, swatches } => self.store_swatches(&ckey, &swatches),
            Effect::AskColor { ref ckey, .. }
            | Effect::AskFile { ref ckey }
            | Effect::Download { ref ckey, .. }
            | Effect::Graffiti(GraffitiEffect::Confirm { ref ckey, .. }) => {
                self.player(ckey).send(&json!(effect))
            }
            Effect::Graffiti(GraffitiEffect::Jump { ckey, tile }) => {
                let beside = self.plan.room_near(tile, |room| room != tile);
                self.player(&ckey).body.path.clear();
                self.move_to(&ckey, beside)?;
            }
            Effect::Body(effect) => self.carry_out_body(effect)?,
            // The station has no speakers, fingerprints or achievements.
            _ => {}
        }
        Ok(())
    }

    pub fn show(&mut self, holder: Holder, icon: Option<Icon>) {
        if let (Err(cause), Some(icon)) = (self.decals.set(holder, icon.as_ref()), &icon) {
            self.log(&format!("The icon {} could not be shown: {cause}", icon.file));
        }
        for link in self.players.values_mut().filter_map(|player| player.link()) {
            self.decals.send(holder, link);
        }
    }

    /// Everyone here is an admin, and sees the game's log.
    pub fn log(&mut self, text: &str) {
        output::tell(text.replace(char::is_control, " "));
        let html = CleanText::new(text, usize::MAX);
        self.players.values_mut().for_each(|player| player.chat(Tone::Log, html.as_str()));
    }

    /// As the game's logs do, it names a player by account and character, and a place by its area.
    fn log_deed(&mut self, Deed { ckey, did, tile, admin }: Deed) {
        let place = self.plan.facts(tile).pop().map(|turf| {
            let Tile { x, y, z } = turf.tile;
            format!(" at {} ({x},{y},{z})", turf.area.rsplit('/').next().unwrap_or_default())
        });
        let (log, name) = (if admin { "ADMIN: " } else { "" }, &self.players[&ckey].name);
        self.log(&format!("{log}{ckey}/({name}) {did}{}.", place.unwrap_or_default()));
    }
}

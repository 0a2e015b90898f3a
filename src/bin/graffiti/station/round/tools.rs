//! Spraying, washing and examining, and rolling up the poster.

use aphelion_graffiti::Result;
use aphelion_graffiti::server::protocol::{
    Ckey, ClickTarget, Effect, GraffitiEffect, GraffitiEvent, Spot, Surface, Tile,
};

use super::Station;
use crate::station::map::{DecalPlace, are_adjacent, beside, turf_name};
use crate::station::net::wire::{PuffKind, TileKind, ToPage, Tone};

impl Station {
    fn has_poster(&self, tile: Tile) -> bool {
        self.floorplan.poster == Some(tile) && !self.poster.is_rolled
    }

    fn topmost_paint(&self, tile: Tile) -> Option<DecalPlace> {
        let poster = self.has_poster(tile).then_some(DecalPlace::Poster);
        let spots = [Surface::Window, Surface::Wall, Surface::Floor]
            .map(|surface| DecalPlace::Spot(Spot { tile, surface }));
        poster.into_iter().chain(spots).find(|&place| self.decals.has(place))
    }

    pub(super) fn spray(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        let player = &self.players[ckey];
        let west = beside(tile, -1, 0);
        let target = self.floorplan.kind(tile).map(|kind| ClickTarget {
            tile,
            name: turf_name(kind).into(),
            adjacent: are_adjacent(player.mob.tile, tile),
            adjacent_west: are_adjacent(player.mob.tile, west),
            turfs: self.floorplan.facts([tile, beside(tile, 1, 0), west]),
            poster: self.has_poster(tile).then(|| self.poster.facts()),
        });
        let click = GraffitiEvent::Clicked { painter: player.painter(), can: player.can(), target };
        if let [Effect::Graffiti(GraffitiEffect::OrdinarySpray)] = self.ask(click)?[..] {
            let hint = "Nothing is armed. Open the can, and choose a piece or Freehand.";
            self.players[ckey].chat(Tone::Notice, hint);
        }
        Ok(())
    }

    pub(super) fn wash(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        self.players.broadcast(&ToPage::Puff { tile, of: PuffKind::Suds });
        let Some(place) = self.topmost_paint(tile) else {
            self.players[ckey].chat(Tone::Notice, "There is no graffiti there.");
            return Ok(());
        };
        self.show(place, None);
        self.players[ckey].chat(Tone::Notice, "You scrub the graffiti off.");
        self.tell(match place {
            DecalPlace::Spot(spot) => GraffitiEvent::Cleaned { spot },
            DecalPlace::Poster => GraffitiEvent::PosterCleared { poster: self.poster.id() },
        })
    }

    pub(super) fn roll_or_hang(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        let player = &mut self.players[ckey];
        if self.floorplan.poster != Some(tile) {
            player.chat(Tone::Notice, "Click the poster, or the wall that it hung on.");
            return Ok(());
        }
        if self.poster.is_rolled {
            player.chat(Tone::Notice, "You hang the poster.");
            self.poster.is_rolled = false;
            return self.tell(GraffitiEvent::PosterHung { poster: self.poster.facts() });
        }
        player.chat(Tone::Notice, "You roll up the poster.");
        self.show(DecalPlace::Poster, None);
        let poster = self.poster.id();
        let into = Some(self.poster.roll_up());
        self.tell(GraffitiEvent::PosterRolled { poster: poster.clone(), into })?;
        self.tell(GraffitiEvent::PosterCleared { poster })
    }

    pub(super) fn examine(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        if let Some(DecalPlace::Spot(spot)) = self.topmost_paint(tile) {
            let text = format!("That's a painted {}.", spot.surface.name());
            return self.describe(ckey, text, GraffitiEvent::GraffitiExamined { spot });
        }
        if self.has_poster(tile) {
            let event = GraffitiEvent::PosterExamined { poster: self.poster.id() };
            return self.describe(ckey, "That's a poster.".into(), event);
        }
        let text = match self.floorplan.kind(tile) {
            None | Some(TileKind::Space) => "That's space.".into(),
            Some(kind) => format!("That's bare {}.", turf_name(kind)),
        };
        self.players[ckey].chat(Tone::Notice, &text);
        Ok(())
    }

    pub(super) fn examine_can(&mut self, ckey: &Ckey) -> Result<()> {
        let player = &self.players[ckey];
        let text = format!("That's your spray can. It has {:.1} charges.", player.mob.charges);
        let event = GraffitiEvent::CanExamined { ckey: Some(ckey.clone()), can: player.can() };
        self.describe(ckey, text, event)
    }

    /// Says `text` in chat, followed by the lines with which the server answers `event`.
    fn describe(&mut self, ckey: &Ckey, mut text: String, event: GraffitiEvent) -> Result<()> {
        for answer in self.ask(event)? {
            if let Effect::Graffiti(GraffitiEffect::Examine { lines }) = answer {
                text.extend(lines.iter().flat_map(|line| [" ", line]));
            }
        }
        self.players[ckey].chat(Tone::Notice, &text);
        Ok(())
    }
}

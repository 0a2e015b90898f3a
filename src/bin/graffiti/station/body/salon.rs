//! Scissors, the tattoo machine and the finishing touches.

use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::drawing::Target;
use aphelion_graffiti::server::protocol::{
    BodyEvent, Ckey, Handle, Kind, Part, Person, Scene, Tile,
};
use serde_json::json;

use super::super::plan::are_adjacent;
use super::super::player::Player;
use super::super::round::Station;
use super::super::wire::{Tone, Tool};
use super::Mannequin;

const CUTS: [(&str, Kind); 2] = [("Hair", Kind::Hair), ("Facial hair", Kind::FacialHair)];

/// An artist's timed action.
pub struct Touches {
    handle: Handle,
    recipient: Ckey,
    /// Where the two stood as it began.
    tiles: [Tile; 2],
    timer: (Duration, Duration),
}

impl Mannequin {
    /// When their finishing touches start and end.
    pub fn timer(&self) -> Option<(Duration, Duration)> {
        self.touches.as_ref().map(|touches| touches.timer)
    }

    pub fn stop_touches(&mut self, handle: Handle) {
        self.touches.take_if(|touches| touches.handle == handle);
    }
}

impl Player {
    /// A body goes by its player's ckey.
    fn person(&self) -> Person {
        let ckey = self.link.is_some().then(|| self.ckey.clone());
        Person { body: self.ckey.as_str().into(), ckey, name: self.name.clone(), able: true }
    }

    fn parts(&self, kind: Kind) -> Vec<Part> {
        let worn = &self.mannequin.worn;
        let targets = match kind {
            Kind::Hair => vec![Target::Hair],
            Kind::FacialHair => vec![Target::FacialHair],
            Kind::Markings => worn.zones().into_iter().map(Target::Markings).collect(),
        };
        let body = self.mannequin.spawn.map_or(0, |spawn| spawn.number);
        let part = |target: Target| Part {
            id: format!("{}-{body}-{}", self.ckey, target.key()).into(),
            package: worn.package(target).clone(),
            blocked: target
                .zone()
                .is_some_and(|zone| worn.is_under_jacket(zone))
                .then(|| "Covered by the jacket.".into()),
        };
        targets.into_iter().map(part).collect()
    }
}

impl Station {
    /// Everyone carries both tools.
    pub(super) fn salon_scene(&mut self, kind: Kind, artist: &Ckey, recipient: &Ckey) -> Scene {
        let swatches = self.preferences.of(artist).swatches.clone();
        let (artist, recipient) = (&self.players[artist], &self.players[recipient]);
        Scene {
            artist: artist.person(),
            recipient: recipient.person(),
            tool: true,
            slowdown: Some(artist.slowdown),
            adjacent: are_adjacent(artist.body.tile, recipient.body.tile),
            mirror: artist.mannequin.has_mirror,
            parts: recipient.parts(kind),
            may_glow: recipient.mannequin.may_glow,
            swatches,
            character: recipient.link.is_some().then(|| recipient.character()),
            spawn_slot: recipient.mannequin.spawn.map(|spawn| spawn.slot.number()),
        }
    }

    /// Uses scissors or the tattoo machine on whoever stands on `tile`, another player for choice.
    pub fn use_on_person(&mut self, ckey: &Ckey, tool: Tool, tile: Tile) -> Result<()> {
        let there = self.players.values().filter(|it| it.link.is_some() && it.body.tile == tile);
        let customer = there.map(|player| player.ckey.clone()).min_by_key(|other| other == ckey);
        let player = self.player(ckey);
        match customer {
            None => player.chat(Tone::Notice, "Click a player with that, or yourself."),
            Some(customer) if tool == Tool::Tattoo => {
                self.start_salon(Kind::Markings, ckey, &customer)?
            }
            Some(customer) => {
                player.mannequin.customer = Some(customer);
                let (question, choices) = ("What will you cut?", CUTS.map(|cut| cut.0));
                player.send(&json!({"type": "ask", "handle": null, "question": question, "choices": choices}));
            }
        }
        Ok(())
    }

    pub(super) fn cut(&mut self, ckey: &Ckey, choice: Option<&str>) -> Result<()> {
        let cut = CUTS.into_iter().find(|cut| Some(cut.0) == choice);
        match cut.zip(self.player(ckey).mannequin.customer.take()) {
            Some(((_, kind), customer)) => self.start_salon(kind, ckey, &customer),
            None => Ok(()),
        }
    }

    fn start_salon(&mut self, target: Kind, artist: &Ckey, recipient: &Ckey) -> Result<()> {
        let scene = self.salon_scene(target, artist, recipient);
        self.tell(BodyEvent::SalonStarted { target, scene })
    }

    fn tiles_of(&self, artist: &Ckey, recipient: &Ckey) -> [Tile; 2] {
        [artist, recipient].map(|ckey| self.players[ckey].body.tile)
    }

    /// As in the game, `time` is scaled by the artist's action speed, and someone who is busy with
    /// one action cannot start another.
    pub(super) fn start_touches(
        &mut self,
        handle: Handle,
        artist: &Ckey,
        recipient: Ckey,
        time: Duration,
    ) -> Result<()> {
        let (now, tiles) = (self.now(), self.tiles_of(artist, &recipient));
        let time = time.mul_f32(self.player(artist).slowdown);
        let touches = &mut self.player(artist).mannequin.touches;
        if touches.is_some() {
            return self.tell(BodyEvent::TouchesEnded { handle, completed: false });
        }
        *touches = Some(Touches { handle, recipient, tiles, timer: (now, now + time) });
        Ok(())
    }

    /// Ends an artist's touches if their time is up, or if either player has moved.
    pub fn check_touches(&mut self, artist: &Ckey) -> Result<()> {
        let Some(touches) = &self.players[artist].mannequin.touches else { return Ok(()) };
        let (handle, completed) =
            (touches.handle, touches.tiles == self.tiles_of(artist, &touches.recipient));
        if completed && self.now() < touches.timer.1 {
            return Ok(());
        }
        self.player(artist).mannequin.touches = None;
        self.tell(BodyEvent::TouchesEnded { handle, completed })
    }

    /// What goes when a player leaves.
    pub fn leave_salon(&mut self, ckey: &Ckey) {
        let Mannequin { customer, touches, windows, .. } = &mut self.player(ckey).mannequin;
        (*customer, *touches, *windows) = Default::default();
    }
}

//! The scissors, the tattoo machine and the finishing touches.

use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::server::protocol::{BodyEvent, Ckey, EditorKind, Handle, SalonFacts, Tile};

use super::Station;
use crate::station::map::are_adjacent;
use crate::station::net::wire::{HandTool, StationSlot, ToPage, Tone};
use crate::station::player::Touches;

/// The choices that the scissors offer.
const CUTS: [(&str, EditorKind); 2] =
    [("Hair", EditorKind::Hair), ("Facial hair", EditorKind::FacialHair)];

impl Station {
    pub(super) fn salon_facts(
        &self,
        kind: EditorKind,
        artist: &Ckey,
        recipient: &Ckey,
    ) -> SalonFacts {
        let (artist, recipient) = (&self.players[artist], &self.players[recipient]);
        let avatar = &recipient.avatar;
        SalonFacts {
            artist: artist.person(),
            recipient: recipient.person(),
            // Everyone carries both tools.
            tool: true,
            slowdown: Some(artist.slowdown),
            adjacent: are_adjacent(artist.mob.tile, recipient.mob.tile),
            mirror: artist.mob.has_mirror,
            parts: avatar.parts(kind),
            may_glow: avatar.may_glow(),
            swatches: artist.avatar.account.swatches.clone(),
            character: recipient.connection.is_some().then(|| avatar.character(&recipient.name)),
            spawn_slot: avatar.spawn_slot().map(StationSlot::number),
        }
    }

    /// Uses the scissors or the tattoo machine on a player on `tile`, preferring someone else.
    pub(super) fn use_on_person(&mut self, ckey: &Ckey, tool: HandTool, tile: Tile) -> Result<()> {
        let there = self.players.connected().filter(|player| player.mob.tile == tile);
        let customer = there.map(|player| player.ckey.clone()).min_by_key(|other| other == ckey);
        let player = &mut self.players[ckey];
        match customer {
            None => player.chat(Tone::Notice, "Click a player with that, or yourself."),
            Some(customer) if tool == HandTool::Tattoo => {
                self.start_salon(EditorKind::Markings, ckey, &customer)?;
            }
            Some(customer) => {
                player.mob.customer = Some(customer);
                let question = "What will you cut?".into();
                let choices = CUTS.map(|(label, _)| label.into()).into();
                player.send(&ToPage::Ask { handle: None, question, choices, deciseconds: None });
            }
        }
        Ok(())
    }

    /// Takes the answer to the scissors' question.
    pub(super) fn cut(&mut self, ckey: &Ckey, choice: Option<&str>) -> Result<()> {
        let cut = CUTS.into_iter().find(|&(label, _)| Some(label) == choice);
        match (cut, self.players[ckey].mob.customer.take()) {
            (Some((_, kind)), Some(customer)) => self.start_salon(kind, ckey, &customer),
            _ => Ok(()),
        }
    }

    fn start_salon(&mut self, target: EditorKind, artist: &Ckey, recipient: &Ckey) -> Result<()> {
        let scene = self.salon_facts(target, artist, recipient);
        self.tell(BodyEvent::SalonStarted { target, scene })
    }

    fn tiles_of(&self, artist: &Ckey, recipient: &Ckey) -> [Tile; 2] {
        [artist, recipient].map(|ckey| self.players[ckey].mob.tile)
    }

    /// As in the game, the artist's action speed scales `time`, and an artist who is busy with one
    /// set of touches cannot start another.
    pub(super) fn start_touches(
        &mut self,
        handle: Handle,
        artist: &Ckey,
        recipient: Ckey,
        time: Duration,
    ) -> Result<()> {
        let (now, tiles) = (self.now(), self.tiles_of(artist, &recipient));
        let artist = &mut self.players[artist];
        if artist.mob.touches.is_some() {
            return self.tell(BodyEvent::TouchesEnded { handle, completed: false });
        }
        let timer = now..now + time.mul_f32(artist.slowdown);
        artist.mob.touches = Some(Touches { handle, recipient, tiles, timer });
        Ok(())
    }

    /// Ends an artist's touches if their time is up, or if either player has moved.
    pub(super) fn check_touches(&mut self, artist: &Ckey) -> Result<()> {
        let Some(touches) = &self.players[artist].mob.touches else { return Ok(()) };
        let has_moved = touches.tiles != self.tiles_of(artist, &touches.recipient);
        if has_moved || touches.timer.end <= self.now() {
            let handle = touches.handle;
            self.players[artist].mob.touches = None;
            self.tell(BodyEvent::TouchesEnded { handle, completed: !has_moved })?;
        }
        Ok(())
    }

    /// Updates each salon window that a player is part of, after a change in what they wear or hold.
    pub(super) fn refresh_salon_windows(&mut self, changed: &Ckey) -> Result<()> {
        let mut stale = Vec::new();
        for player in self.players.iter_mut() {
            for (&handle, window) in &player.body_windows {
                if let Some(recipient) = &window.recipient
                    && (recipient == changed || player.ckey == *changed)
                {
                    let kind = window.dummy.as_ref().map(|dummy| dummy.kind);
                    stale.push((handle, kind, player.ckey.clone(), recipient.clone()));
                }
            }
        }
        for (handle, kind, artist, recipient) in stale {
            if let Some(kind) = kind {
                let scene = self.salon_facts(kind, &artist, &recipient);
                self.tell(BodyEvent::Inspected { handle, scene, redress: recipient == *changed })?;
            } else {
                self.draw_mirror(handle);
            }
        }
        Ok(())
    }
}

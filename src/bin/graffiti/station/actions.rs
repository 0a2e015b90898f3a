//! What players do, as the events that the game would send for it.

use std::fs;
use std::time::Duration;

use aphelion_graffiti::Result;
use aphelion_graffiti::server::map::{MAX_WHO, MapKey};
use aphelion_graffiti::server::protocol::{
    Ckey, ClickTarget, Effect, Event, GraffitiEffect, GraffitiEvent, Params, Spot, Surface, Tile,
    Window,
};
use serde_json::json;

use super::decals::Holder;
use super::plan::{Kind, are_adjacent, beside};
use super::player::CHARGES;
use super::round::Station;
use super::wire::{Command, Tone, Tool};

const STEP_TIME: Duration = Duration::from_millis(140);

impl Station {
    pub fn obey(&mut self, ckey: &Ckey, command: Command) -> Result<()> {
        let (player, ckey) = (self.player(ckey), ckey.clone());
        match command {
            Command::Join { .. } => {}
            Command::Character { name, slowdown } => {
                let name = name.filter(|name| !name.trim().is_empty());
                player.name =
                    name.as_deref().unwrap_or(ckey.as_str()).chars().take(MAX_WHO).collect();
                player.slowdown = slowdown.clamp(0.01, 10.0);
            }
            Command::Step { dx, dy } => {
                let tile = beside(player.body.tile, dx.signum().into(), dy.signum().into());
                player.body.face(tile);
                (player.body.path, player.body.errand) = (Vec::new(), None);
                if self.plan.is_walkable(tile) {
                    self.move_to(&ckey, tile)?;
                }
            }
            Command::Click { tool: Tool::Examine, tile } => self.examine(&ckey, tile)?,
            Command::Click { tool, tile } => self.set_off(&ckey, tool, tile)?,
            Command::OpenCan if !player.windows.is_open(&player.can_window()) => {
                let can = player.can();
                self.tell(GraffitiEvent::CanOpened { ckey: ckey.clone(), can })?;
                self.player(&ckey).open_can_window();
            }
            Command::OpenCan => {}
            Command::ExamineCan => {
                let what =
                    format!("That's your spray can. It has {:.1} charges.", player.body.charges);
                let event =
                    GraffitiEvent::CanExamined { ckey: Some(ckey.clone()), can: player.can() };
                self.describe(&ckey, what, Some(event))?;
            }
            Command::RefillCan => player.body.charges = CHARGES,
            Command::OpenManager => {
                player.open_window(&Window::Manager, "GraffitiAdminPanel", "Graffiti Manager");
                let (action, params) = ("refresh".into(), Params::default());
                self.tell(GraffitiEvent::ManagerAct { ckey, admin: true, action, params })?;
            }
            Command::Lights { on } => self.has_lights = on,
            Command::NewRound { map } => {
                if let Some(key) = MapKey::of(&map).filter(|key| self.maps().contains(key)) {
                    self.new_round(&key)?;
                }
            }
            Command::Suspend { window_id } => {
                if let Some(window) = player.windows.by_id(window_id) {
                    self.close_window(&ckey, window)?;
                }
            }
            Command::ColorChosen { handle, color } => {
                self.tell(Event::ColorChosen { ckey, handle, color })?;
            }
            Command::Confirmed { handle, yes } => {
                self.tell(GraffitiEvent::Confirmed { ckey, admin: true, handle, yes })?;
            }
            Command::Body { command } => self.obey_body(ckey, command)?,
            Command::UploadCancelled => {
                self.tell(Event::Uploaded { ckey, path: None, text: None })?
            }
        }
        Ok(())
    }

    /// The server takes an upload by path. If it was not written, the server says it cannot be read.
    pub fn upload(&mut self, ckey: &Ckey, file: &[u8]) -> Result<()> {
        let path = self.data.join("upload.tmp");
        _ = fs::write(&path, file);
        let name = Some(path.to_string_lossy().into());
        let outcome = self.tell(Event::Uploaded { ckey: ckey.clone(), path: name, text: None });
        _ = fs::remove_file(path);
        outcome
    }

    /// Walks to `tile`, or to within reach of it and then uses the tool.
    fn set_off(&mut self, ckey: &Ckey, tool: Tool, tile: Tile) -> Result<()> {
        let from = self.player(ckey).body.tile;
        let stands_on_it = tool == Tool::Walk && self.plan.is_walkable(tile);
        // Someone who has to walk anyway stops square to it, where they hide none of it.
        let is_square = |at: Tile| at == from || at.x == tile.x || at.y == tile.y;
        let path = match stands_on_it {
            true => self.plan.path(from, |at| at == tile),
            false => (self.plan.path(from, |at| are_adjacent(at, tile) && is_square(at)))
                .or_else(|| self.plan.path(from, |at| are_adjacent(at, tile))),
        };
        let player = self.player(ckey);
        match path {
            Some(path) => (player.body.path, player.body.errand) = (path, Some((tool, tile))),
            None => player.chat(Tone::Warning, "You can't get there."),
        }
        self.walk(ckey)
    }

    /// Takes the next step of a walk if it is due, and does the errand at its end.
    pub fn walk(&mut self, ckey: &Ckey) -> Result<()> {
        let now = self.now();
        let body = &mut self.player(ckey).body;
        if now < body.next_step {
            return Ok(());
        } else if let Some(step) = body.path.pop() {
            body.next_step = now + STEP_TIME;
            return self.move_to(ckey, step);
        }
        let Some((tool, tile)) = body.errand.take() else { return Ok(()) };
        body.face(tile);
        match tool {
            Tool::Spray => self.spray(ckey, tile),
            Tool::Wash if are_adjacent(body.tile, tile) => self.wash(ckey, tile),
            Tool::Scissors | Tool::Tattoo => self.use_on_person(ckey, tool, tile),
            Tool::Roll => self.roll_or_hang(ckey, tile),
            _ => Ok(()),
        }
    }

    /// Moving breaks off a timed action, as in the game.
    pub fn move_to(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        let body = &mut self.player(ckey).body;
        body.face(tile);
        body.tile = tile;
        self.end_actions(ckey, false)
    }

    /// Ends the timed actions that are `completed`, or breaks them all off.
    pub fn end_actions(&mut self, ckey: &Ckey, completed: bool) -> Result<()> {
        let now = self.now();
        for work in self.player(ckey).body.work.clone() {
            if work.timer.is_some_and(|(_, end)| end <= now || !completed) {
                let (player, handle) = (self.player(ckey), work.handle);
                let status = player.status(handle);
                player.body.work.retain(|work| work.handle != handle);
                self.tell(GraffitiEvent::ActionEnded {
                    ckey: ckey.clone(),
                    handle,
                    completed,
                    status,
                })?;
            }
        }
        Ok(())
    }

    fn spray(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        let player = self.player(ckey);
        let (painter, can, at) = (player.painter(), player.can(), player.body.tile);
        let west = beside(tile, -1, 0);
        let target = self.plan.kind(tile).map(|kind| ClickTarget {
            tile,
            name: kind.name().into(),
            adjacent: are_adjacent(at, tile),
            adjacent_west: are_adjacent(at, west),
            turfs: self.plan.facts([tile, beside(tile, 1, 0), west]),
            poster: self.has_poster(tile).then(|| self.poster.facts()),
        });
        let answers = self.ask(GraffitiEvent::Clicked { painter, can, target })?;
        if answers
            .iter()
            .any(|answer| matches!(answer, Effect::Graffiti(GraffitiEffect::OrdinarySpray)))
        {
            let hint = "Nothing is armed. Open the can, and choose a piece or Freehand.";
            self.player(ckey).chat(Tone::Notice, hint);
        }
        Ok(())
    }

    /// The paint on a tile, topmost first.
    fn paint_on(&self, tile: Tile) -> Vec<Holder> {
        let poster = self.has_poster(tile).then_some(None);
        let spots =
            [Surface::Window, Surface::Wall, Surface::Floor].map(|surface| Spot { tile, surface });
        poster
            .into_iter()
            .chain(spots.map(Some))
            .filter(|&holder| self.decals.has(holder))
            .collect()
    }

    /// Takes off the topmost paint.
    fn wash(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        self.broadcast(&json!({"type": "puff", "tile": tile, "of": "suds"}));
        let Some(&holder) = self.paint_on(tile).first() else {
            self.player(ckey).chat(Tone::Notice, "There is no graffiti there.");
            return Ok(());
        };
        self.show(holder, None);
        self.player(ckey).chat(Tone::Notice, "You scrub the graffiti off.");
        self.tell(match holder {
            Some(spot) => GraffitiEvent::Cleaned { spot },
            None => GraffitiEvent::PosterCleared { poster: self.poster.id() },
        })
    }

    fn examine(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        let (name, event) = match self.paint_on(tile).first() {
            Some(&Some(spot)) => (
                format!("a painted {}", spot.surface.name()),
                Some(GraffitiEvent::GraffitiExamined { spot }),
            ),
            _ if self.has_poster(tile) => (
                "a poster".into(),
                Some(GraffitiEvent::PosterExamined { poster: self.poster.id() }),
            ),
            _ => match self.plan.kind(tile).unwrap_or(Kind::Space) {
                Kind::Space => ("space".into(), None),
                kind => (format!("bare {}", kind.name()), None),
            },
        };
        self.describe(ckey, format!("That's {name}."), event)
    }

    /// Says `text` in chat, and whatever the server adds for `event`.
    fn describe(
        &mut self,
        ckey: &Ckey,
        mut text: String,
        event: Option<GraffitiEvent>,
    ) -> Result<()> {
        for answer in event.map(|event| self.ask(event)).transpose()?.unwrap_or_default() {
            if let Effect::Graffiti(GraffitiEffect::Examine { lines }) = answer {
                text.extend(lines.iter().flat_map(|line| [" ", line]));
            }
        }
        self.player(ckey).chat(Tone::Notice, &text);
        Ok(())
    }
}

//! A page's commands, and the walking that a click starts.

use std::fs;

use aphelion_graffiti::Result;
use aphelion_graffiti::server::map::{MAX_WHO, MapKey};
use aphelion_graffiti::server::protocol::{Ckey, Event, GraffitiEvent, Params, Tile, Window};

use super::Station;
use crate::station::map::{are_adjacent, beside};
use crate::station::net::wire::{FromPage, HandTool, STEP_TIME, Tone};
use crate::station::player::{FULL_CAN, Painting};

impl Station {
    pub(super) fn run_command(&mut self, ckey: Ckey, command: FromPage) -> Result<()> {
        let player = &mut self.players[&ckey];
        match command {
            FromPage::Join { .. } => {}
            FromPage::Character { name, slowdown } => {
                let name = name.as_deref().filter(|name| !name.trim().is_empty());
                player.name = name.unwrap_or(ckey.as_str()).chars().take(MAX_WHO).collect();
                player.slowdown = slowdown.clamp(0.01, 10.0);
            }
            FromPage::Step { dx, dy } => {
                let tile = beside(player.mob.tile, dx.signum().into(), dy.signum().into());
                player.mob.face(tile);
                player.mob.stop_walking();
                if self.floorplan.is_walkable(tile) {
                    self.move_to(&ckey, tile)?;
                }
            }
            FromPage::Click { tool: HandTool::Examine, tile } => self.examine(&ckey, tile)?,
            FromPage::Click { tool, tile } => self.start_errand(&ckey, tool, tile)?,
            FromPage::OpenCan if player.is_can_open() => {}
            FromPage::OpenCan => {
                let can = player.can();
                self.tell(GraffitiEvent::CanOpened { ckey: ckey.clone(), can })?;
                self.players[&ckey].open_can_window();
            }
            FromPage::ExamineCan => self.examine_can(&ckey)?,
            FromPage::RefillCan => player.mob.charges = FULL_CAN,
            FromPage::OpenManager => {
                player.open_window(&Window::Manager, "GraffitiAdminPanel", "Graffiti Manager");
                let (action, params) = ("refresh".into(), Params::default());
                self.tell(GraffitiEvent::ManagerAct { ckey, admin: true, action, params })?;
            }
            FromPage::Lights { on } => self.has_lights = on,
            FromPage::NewRound { map } => {
                if let Some(key) = MapKey::of(&map).filter(|key| self.maps().contains(key)) {
                    self.new_round(&key)?;
                }
            }
            FromPage::Suspend { window_id } => {
                if let Some(window) = player.window_with_id(window_id) {
                    self.close_window(ckey, window)?;
                }
            }
            FromPage::ColorChosen { handle, color } => {
                self.tell(Event::ColorChosen { ckey, handle, color })?;
            }
            FromPage::Confirmed { handle, yes } => {
                self.tell(GraffitiEvent::Confirmed { ckey, admin: true, handle, yes })?;
            }
            FromPage::UploadCancelled => {
                self.tell(Event::Uploaded { ckey, path: None, text: None })?;
            }
            FromPage::Body { command } => self.run_body_command(ckey, command)?,
        }
        Ok(())
    }

    /// The server takes an upload by its path. If writing fails, the server reports it unreadable.
    pub(super) fn upload(&mut self, ckey: Ckey, file: &[u8]) -> Result<()> {
        let path = self.data.join("upload.tmp");
        _ = fs::write(&path, file);
        let name = Some(path.to_string_lossy().into());
        let outcome = self.tell(Event::Uploaded { ckey, path: name, text: None });
        _ = fs::remove_file(path);
        outcome
    }

    /// Starts walking to `tile`, or to within reach of it to use a tool there.
    fn start_errand(&mut self, ckey: &Ckey, tool: HandTool, tile: Tile) -> Result<()> {
        let player = &mut self.players[ckey];
        let (floorplan, from) = (&self.floorplan, player.mob.tile);
        let path = if tool == HandTool::Walk && floorplan.is_walkable(tile) {
            floorplan.path(from, |at| at == tile)
        } else {
            // A player who has to walk anyway stops in line with the tile, and not at its corner.
            let is_preferred = |at: Tile| at == from || at.x == tile.x || at.y == tile.y;
            let preferred = floorplan.path(from, |at| are_adjacent(at, tile) && is_preferred(at));
            preferred.or_else(|| floorplan.path(from, |at| are_adjacent(at, tile)))
        };
        if let Some(path) = path {
            player.mob.path = path;
            player.mob.errand = Some((tool, tile));
        } else {
            player.chat(Tone::Warning, "You can't get there.");
        }
        self.walk(ckey)
    }

    /// Takes the next step of a walk if it is due. After the last step, does the errand.
    pub(super) fn walk(&mut self, ckey: &Ckey) -> Result<()> {
        let now = self.now();
        let mob = &mut self.players[ckey].mob;
        if now < mob.next_step {
            return Ok(());
        }
        if let Some(step) = mob.path.pop() {
            mob.next_step = now + STEP_TIME;
            return self.move_to(ckey, step);
        }
        let Some((tool, tile)) = mob.errand.take() else { return Ok(()) };
        mob.face(tile);
        match tool {
            HandTool::Spray => self.spray(ckey, tile),
            HandTool::Wash if are_adjacent(mob.tile, tile) => self.wash(ckey, tile),
            HandTool::Scissors | HandTool::Tattoo => self.use_on_person(ckey, tool, tile),
            HandTool::Roll => self.roll_or_hang(ckey, tile),
            _ => Ok(()),
        }
    }

    /// Moving breaks off a paint job, as in the game.
    pub(super) fn move_to(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        let mob = &mut self.players[ckey].mob;
        mob.face(tile);
        mob.tile = tile;
        self.end_paint_jobs(ckey, false)
    }

    /// With `completed`, ends the paint jobs whose time is up. Without it, breaks all of them off.
    pub(super) fn end_paint_jobs(&mut self, ckey: &Ckey, completed: bool) -> Result<()> {
        let now = self.now();
        for Painting { handle, timer, .. } in self.players[ckey].mob.paintings.clone() {
            if timer.is_some_and(|timer| timer.end <= now || !completed) {
                let status = self.players[ckey].status(handle);
                self.players[ckey].mob.stop(handle);
                let ckey = ckey.clone();
                self.tell(GraffitiEvent::ActionEnded { ckey, handle, completed, status })?;
            }
        }
        Ok(())
    }
}

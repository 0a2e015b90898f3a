//! A player: their page, their body and their can, and the facts that the server needs of them.

use std::time::Duration;

use aphelion_graffiti::server::protocol::{
    CanFacts, Ckey, Handle, ObjectId, Painter, Status, Tile,
};
use serde_json::{Value, json};

use super::body::{Mannequin, Preferences};
use super::limits::ActLimits;
use super::plan::are_adjacent;
use super::windows::Windows;
use super::wire::{Link, LinkId, Tone, Tool};

/// A full spray can.
pub const CHARGES: f32 = 30.0;

/// An editor or a paint job, for as long as the server needs to hear how its painter stands.
#[derive(Clone, Copy)]
pub struct Work {
    pub handle: Handle,
    /// `None` for a studio.
    pub tile: Option<Tile>,
    /// When a paint job's timed action starts and ends.
    pub timer: Option<(Duration, Duration)>,
}

/// What lasts one round, whether or not its player is here.
pub struct Body {
    pub tile: Tile,
    pub facing: (i32, i32),
    pub charges: f32,
    pub is_armed: bool,
    /// The steps left, last first.
    pub path: Vec<Tile>,
    /// What to do at their end.
    pub errand: Option<(Tool, Tile)>,
    pub next_step: Duration,
    pub work: Vec<Work>,
    pub limits: ActLimits,
}

pub struct Player {
    pub ckey: Ckey,
    pub link: Option<(LinkId, Link)>,
    pub name: String,
    pub slowdown: f32,
    pub swatches: Vec<String>,
    pub body: Body,
    pub mannequin: Mannequin,
    pub windows: Windows,
}

impl Body {
    pub fn new(tile: Tile) -> Self {
        let (path, errand, next_step, work, limits) = Default::default();
        let (facing, charges) = ((0, -1), CHARGES);
        Self { tile, facing, charges, is_armed: false, path, errand, next_step, work, limits }
    }

    pub fn face(&mut self, tile: Tile) {
        if tile != self.tile {
            self.facing = (tile.x.cmp(&self.tile.x) as i32, tile.y.cmp(&self.tile.y) as i32);
        }
    }
}

impl Player {
    pub fn new(ckey: Ckey, tile: Tile, preferences: &mut Preferences) -> Self {
        let (link, windows) = Default::default();
        let swatches = preferences.of(&ckey).swatches.iter().map(ToString::to_string).collect();
        let (name, mannequin) = (ckey.to_string(), Mannequin::new(&ckey, preferences));
        Self {
            ckey,
            link,
            name,
            slowdown: 1.0,
            swatches,
            body: Body::new(tile),
            mannequin,
            windows,
        }
    }

    pub fn link(&mut self) -> Option<&mut Link> {
        self.link.as_mut().map(|(_, link)| link)
    }

    pub fn send(&mut self, message: &Value) {
        self.link().into_iter().for_each(|link| link.send(message));
    }

    pub fn chat(&mut self, tone: Tone, html: &str) {
        self.link().into_iter().for_each(|link| link.chat(tone, html));
    }

    /// Each player has one can, which goes by their ckey.
    pub fn can_id(&self) -> ObjectId {
        self.ckey.as_str().into()
    }

    pub fn can(&self) -> CanFacts {
        CanFacts { id: self.can_id(), held: true, capped: false, charges: Some(self.body.charges) }
    }

    pub fn painter(&self) -> Painter {
        let (ckey, name, swatches) = (self.ckey.clone(), self.name.clone(), self.swatches.clone());
        Painter { ckey, name, tagger: false, slowdown: self.slowdown, swatches }
    }

    pub fn status(&self, handle: Handle) -> Status {
        let tile =
            self.body.work.iter().find(|work| work.handle == handle).and_then(|work| work.tile);
        let adjacent = tile.is_some_and(|tile| are_adjacent(tile, self.body.tile));
        Status { can: Some(self.can()), incapacitated: false, adjacent }
    }

    /// What every page is shown of them.
    pub fn view(&self, now: Duration) -> Value {
        let Body { tile, facing, charges, is_armed, work, .. } = &self.body;
        let timer = work.iter().find_map(|work| work.timer).or(self.mannequin.timer());
        let progress = timer.map(|(start, end)| {
            (100 * (now - start).as_millis() / (end - start).as_millis().max(1)).min(100) as u8
        });
        json!({
            "account": self.ckey, "name": self.name, "tile": tile, "facing": facing,
            "charges": charges, "armed": is_armed, "progress": progress,
        })
    }
}

//! A player's mob: where it stands, its can, and its timed actions.

use std::ops::Range;
use std::time::Duration;

use aphelion_graffiti::server::protocol::{Ckey, Handle, Tile};

use super::limits::ActLimits;
use crate::station::net::wire::HandTool;

/// The charges in a full spray can.
pub const FULL_CAN: f32 = 30.0;

/// An open graffiti editor or a paint job. While it lasts, the server needs the painter's status.
#[derive(Clone)]
pub struct Painting {
    pub handle: Handle,
    /// `None` for a studio.
    pub tile: Option<Tile>,
    /// When a paint job starts and ends. `None` for an editor.
    pub timer: Option<Range<Duration>>,
}

/// An artist's finishing touches: the timed action that ends a salon session.
pub struct Touches {
    pub handle: Handle,
    pub recipient: Ckey,
    /// Where the artist and the recipient stood at the start.
    pub tiles: [Tile; 2],
    pub timer: Range<Duration>,
}

/// A player on the floor. A mob lasts one round, whether or not its player stays connected.
pub struct Mob {
    pub tile: Tile,
    /// East and north, each from -1 to 1.
    pub facing: (i32, i32),
    pub charges: f32,
    pub is_armed: bool,
    pub has_mirror: bool,
    /// The steps left to walk, last first.
    pub path: Vec<Tile>,
    /// The click to carry out at the end of the path.
    pub errand: Option<(HandTool, Tile)>,
    pub next_step: Duration,
    pub paintings: Vec<Painting>,
    /// The player that the scissors' open question is about.
    pub customer: Option<Ckey>,
    pub touches: Option<Touches>,
    pub limits: ActLimits,
}

impl Mob {
    pub fn new(tile: Tile) -> Self {
        Self {
            tile,
            facing: (0, -1),
            charges: FULL_CAN,
            is_armed: false,
            has_mirror: false,
            path: Vec::new(),
            errand: None,
            next_step: Duration::ZERO,
            paintings: Vec::new(),
            customer: None,
            touches: None,
            limits: ActLimits::default(),
        }
    }

    pub fn face(&mut self, tile: Tile) {
        if tile != self.tile {
            self.facing = (tile.x.cmp(&self.tile.x) as i32, tile.y.cmp(&self.tile.y) as i32);
        }
    }

    pub fn stop_walking(&mut self) {
        self.path.clear();
        self.errand = None;
    }

    /// Forgets the painting or the finishing touches that have this handle.
    pub fn stop(&mut self, handle: Handle) {
        self.paintings.retain(|painting| painting.handle != handle);
        self.touches.take_if(|touches| touches.handle == handle);
    }

    /// How far the current timed action has got, in percent.
    pub fn progress(&self, now: Duration) -> Option<u8> {
        let paint_job = self.paintings.iter().find_map(|painting| painting.timer.as_ref());
        let &Range { start, end } = paint_job.or_else(|| Some(&self.touches.as_ref()?.timer))?;
        Some((100 * (now - start).as_millis() / (end - start).as_millis().max(1)).min(100) as u8)
    }
}

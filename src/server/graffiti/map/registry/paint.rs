//! New paint: a placement, or more art for one.

use std::sync::Arc;

use super::room::Newcomer;
use super::{Id, Refusal, Registry, State};
use crate::Width;
use crate::calls::HashedArt;
use crate::server::graffiti::map::names::Pid;
use crate::server::graffiti::map::placement::{Half, MAX_WHO, Placement};
use crate::server::graffiti::map::stack::STACK_CAP;
use crate::server::graffiti::map::world::World;
use crate::server::protocol::{Ckey, Tile};
use crate::server::shared::Now;
use crate::text::CleanText;

/// How many random pids are tried for one that the account has not used.
const PID_DRAWS: usize = 10;

/// A tile of paint to place.
#[derive(Clone, Debug)]
pub struct Paint<'a> {
    /// Where it goes.
    pub tile: Tile,
    /// Its art.
    pub art: HashedArt,
    /// The painter's account.
    pub ckey: Ckey,
    /// The painter's character name, which is cleaned here.
    pub who: &'a str,
    /// From [`Registry::new_pid`]. Both halves of a wide piece take the same one.
    pub pid: Pid,
    /// Which tile of its piece it is.
    pub half: Half,
}

/// Paint that landed.
#[derive(Clone, Debug)]
pub struct Placed {
    /// Its placement.
    pub id: Id,
    /// The painter's own placements that went to make room. The painter is told of these.
    pub own_evicted: Vec<Arc<Placement>>,
    /// Offline owners' placements that did.
    pub evicted: Vec<Arc<Placement>>,
}

impl Registry {
    /// An id for an account's next piece.
    pub fn new_pid(&self, ckey: &Ckey, now: Now, mut random: impl FnMut() -> u32) -> Pid {
        let at = now.stamp();
        let mut draw = || Pid::from(format!("{ckey}-{}-{}", at.as_str(), 1000 + random() % 9000));
        let unused = (0..PID_DRAWS).map(|_| draw()).find(|pid| self.with_pid(pid).next().is_none());
        unused.unwrap_or_else(draw)
    }

    /// Puts paint on top of a tile's stack. A refusal changes nothing.
    pub fn add(&mut self, paint: Paint, world: &World, now: Now) -> Result<Placed, Refusal> {
        let Paint { tile, art, ckey, who, pid, half } = paint;
        if !self.ready {
            return Err(Refusal::Loading);
        }
        let spot = world.paintable(tile).ok_or(Refusal::NotPaintable)?;
        check_width(&art)?;
        if self.stacked_on(spot).len() >= STACK_CAP {
            return Err(Refusal::StackFull);
        }
        let new = Newcomer { art: &art, ckey: &ckey, pid: &pid, half, replaces: None };
        let room = self.room_for(&new).ok_or(Refusal::NoRoom)?;
        let (evicted, own_evicted) = (self.remove(room.victims, now), self.remove(room.own, now));
        let id = self.insert(Placement {
            anchor: world.anchor_for(tile),
            art: art.into(),
            ckey,
            who: CleanText::new(who, MAX_WHO).into(),
            at: now.stamp(),
            pid,
            half,
            miss: 0,
        });
        self.set_state(id, State::Shown(spot));
        self.queue_save(now);
        Ok(Placed { id, own_evicted, evicted })
    }

    /// Gives a placement new art, in its place in its stack. A refusal changes nothing.
    pub fn repaint(&mut self, id: Id, art: HashedArt, now: Now) -> Result<Placed, Refusal> {
        let old = &self.get(id).ok_or(Refusal::Gone)?.placement;
        check_width(&art)?;
        if old.art.hash == art.hash {
            return Ok(Placed { id, own_evicted: Vec::new(), evicted: Vec::new() });
        }
        let Placement { ckey, pid, half, .. } = &**old;
        let new = Newcomer { art: &art, ckey, pid, half: *half, replaces: Some(id) };
        let room = self.room_for(&new).ok_or(Refusal::NoRoom)?;
        let (evicted, own_evicted) = (self.remove(room.victims, now), self.remove(room.own, now));
        self.set_art(id, art);
        self.queue_save(now);
        Ok(Placed { id, own_evicted, evicted })
    }
}

fn check_width(art: &HashedArt) -> Result<(), Refusal> {
    if art.art.record().w == Width::OneTile { Ok(()) } else { Err(Refusal::NotPaintable) }
}

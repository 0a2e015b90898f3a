//! Adding a placement, or replacing a placement's art.

use std::sync::Arc;

use super::room::IncomingPaint;
use super::{PaintRefusal, PlacementId, Registry, Visibility};
use crate::Width;
use crate::calls::HashedArt;
use crate::server::graffiti::map::model::{Half, MAX_WHO, PieceId, Placement, STACK_CAP, World};
use crate::server::protocol::{Ckey, Tile};
use crate::server::shared::Now;
use crate::text::CleanText;

/// How many random piece ids are tried in search of an unused one.
const PID_DRAWS: usize = 10;

#[derive(Clone, Debug)]
pub struct NewPlacement<'a> {
    pub tile: Tile,
    /// The art, which must be one tile wide.
    pub art: HashedArt,
    pub ckey: Ckey,
    /// The painter's character name, which is cleaned here.
    pub who: &'a str,
    /// From [`Registry::new_pid`]. Both halves of a wide piece take the same one.
    pub pid: PieceId,
    pub half: Half,
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub id: PlacementId,
    /// The painter's own placements that were evicted to make room. The painter is told of these.
    pub own_evicted: Vec<Arc<Placement>>,
    /// Offline owners' placements that were evicted to make room.
    pub evicted: Vec<Arc<Placement>>,
}

impl Registry {
    pub fn new_pid(&self, ckey: &Ckey, now: Now, mut random: impl FnMut() -> u32) -> PieceId {
        let at = now.stamp();
        let mut draw =
            || PieceId::from(format!("{ckey}-{}-{}", at.as_str(), 1000 + random() % 9000));
        let unused = (0..PID_DRAWS).map(|_| draw()).find(|pid| self.with_pid(pid).next().is_none());
        unused.unwrap_or_else(draw)
    }

    /// Puts paint on top of a tile's stack. A refusal changes nothing.
    pub fn add(
        &mut self,
        paint: NewPlacement,
        world: &World,
        now: Now,
    ) -> Result<Placed, PaintRefusal> {
        let NewPlacement { tile, art, ckey, who, pid, half } = paint;
        if !self.ready {
            return Err(PaintRefusal::Loading);
        }
        let spot = world.paintable(tile).ok_or(PaintRefusal::NotPaintable)?;
        check_width(&art)?;
        if self.stacked_on(spot).len() >= STACK_CAP {
            return Err(PaintRefusal::StackFull);
        }
        let new = IncomingPaint { art: &art, ckey: &ckey, pid: &pid, half, replaces: None };
        let room = self.room_for(&new).ok_or(PaintRefusal::NoRoom)?;
        let evicted = self.remove(room.victims, now);
        let own_evicted = self.remove(room.own, now);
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
        self.set_state(id, Visibility::Shown(spot));
        self.queue_save(now);
        Ok(Placed { id, own_evicted, evicted })
    }

    /// Replaces a placement's art, keeping its position in the stack. A refusal changes nothing.
    pub fn repaint(
        &mut self,
        id: PlacementId,
        art: HashedArt,
        now: Now,
    ) -> Result<Placed, PaintRefusal> {
        let old = &self.get(id).ok_or(PaintRefusal::Gone)?.placement;
        check_width(&art)?;
        if old.art.hash == art.hash {
            return Ok(Placed { id, own_evicted: Vec::new(), evicted: Vec::new() });
        }
        let Placement { ckey, pid, half, .. } = &**old;
        let new = IncomingPaint { art: &art, ckey, pid, half: *half, replaces: Some(id) };
        let room = self.room_for(&new).ok_or(PaintRefusal::NoRoom)?;
        let evicted = self.remove(room.victims, now);
        let own_evicted = self.remove(room.own, now);
        self.set_art(id, art);
        self.queue_save(now);
        Ok(Placed { id, own_evicted, evicted })
    }
}

fn check_width(art: &HashedArt) -> Result<(), PaintRefusal> {
    if art.art.record().w == Width::OneTile { Ok(()) } else { Err(PaintRefusal::NotPaintable) }
}

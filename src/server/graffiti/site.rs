//! Where a freehand session or a paint job is painting: a surface of one or two tiles, or a poster.

use std::time::Duration;

use super::GraffitiServer;
use super::library::Resume;
use super::map::{Half, Id, Paint, Pid, Refusal};
use crate::art::{Raster, Width};
use crate::server::protocol::{
    Ckey, Deed, GraffitiEffect, Handle, ObjectId, Place, Sound, Spot, Status, Surface, Tile,
};

/// The charges that a piece takes. A tagger pays half.
const COST: f32 = 5.0;
/// How long a tile that refused paint is left before it is asked again.
const PLACE_RETRY: Duration = Duration::from_secs(10);
const SPRAY_LENGTH: Duration = Duration::from_millis(1500);

/// How work ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// With its piece kept.
    Kept,
    /// By an admin's delete, with nothing kept.
    Deleted,
}

/// A painter and the place that they paint.
pub(super) struct Site {
    pub ckey: Ckey,
    pub who: String,
    pub tagger: bool,
    pub can: ObjectId,
    /// The left tile.
    pub tile: Tile,
    pub on: On,
    pub paint: Painted,
    pub next_spray: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum On {
    Surface(Surface),
    Poster(ObjectId),
}

/// A piece's placements, left and right.
#[derive(Clone, Debug, Default)]
pub(super) struct Painted {
    pub pid: Option<Pid>,
    pub ids: [Option<Id>; 2],
    /// When each tile may be asked again.
    pub retry: [Duration; 2],
}

/// What came of putting a picture up.
#[derive(Default)]
pub(super) struct Placing {
    pub refusal: Option<Refusal>,
    /// The painter's own pieces that went to make room.
    pub evicted: Vec<Pid>,
}

/// The tiles under a piece whose left one is `tile`.
pub(super) fn tiles(tile: Tile, width: Width) -> impl Iterator<Item = Tile> {
    let count = if width == Width::TwoTiles { 2 } else { 1 };
    (0..count).map(move |east| Tile { x: tile.x.saturating_add(east), ..tile })
}

/// A picture's tiles, left first.
pub(super) fn halves(raster: Raster) -> Vec<Raster> {
    raster.split().map_or_else(|_| vec![raster], Vec::from)
}

pub(super) fn has_paint(raster: &Raster) -> bool {
    raster.pixels().iter().any(|pixel| pixel.is_painted())
}

impl Site {
    pub fn place(&self) -> Place {
        match &self.on {
            On::Surface(_) => Place::Tile { tile: self.tile },
            On::Poster(poster) => Place::Poster { poster: poster.clone() },
        }
    }
}

impl GraffitiServer {
    /// Ends the editor or job `handle` if it cannot go on. Returns whether it is still going.
    pub(super) fn check(&mut self, ckey: &Ckey, handle: Handle, status: &Status) -> bool {
        self.check_editor(ckey, handle, status) || self.check_job(ckey, handle, status)
    }

    /// Ends the work whose surface, paint or poster has gone.
    pub(super) fn review_all(&mut self) {
        let is_painting =
            |account: &super::Account| account.editor.is_some() || account.job.is_some();
        let painters = self.accounts.iter().filter(|(_, account)| is_painting(account));
        for ckey in Vec::from_iter(painters.map(|(ckey, _)| ckey.clone())) {
            self.review_editor(&ckey);
            self.review_job(&ckey);
        }
    }

    /// Why the painter cannot go on, as far as their can and their body go.
    pub(super) fn painter_problem(status: &Status) -> Option<&'static str> {
        match &status.can {
            Some(can) if can.held && can.capped => Some("You can't paint with the cap on."),
            Some(can) if can.held => status.incapacitated.then_some("You can't paint right now."),
            _ => Some("You need to be holding the spray can."),
        }
    }

    /// Why `site` can take no more paint.
    pub(super) fn site_problem(&self, site: &Site, width: Width) -> Option<&'static str> {
        match &site.on {
            On::Poster(poster) => (!self.is_painting_poster(poster, &site.ckey))
                .then_some("You can't paint that poster any more."),
            On::Surface(surface) if !self.takes_paint(site.tile, *surface, width) => {
                Some("You can't paint there any more.")
            }
            On::Surface(_) => self.has_lost_paint(site).then_some("Your paint is gone."),
        }
    }

    /// Whether every tile under a piece offers `surface`.
    pub(super) fn takes_paint(&self, tile: Tile, surface: Surface, width: Width) -> bool {
        tiles(tile, width).all(|tile| self.world.paintable(tile) == Some(Spot { tile, surface }))
    }

    pub(super) fn has_lost_paint(&self, site: &Site) -> bool {
        site.paint.ids.iter().flatten().any(|&id| self.registry.get(id).is_none())
    }

    /// The decals, or the poster, that show its paint.
    pub(super) fn painted_places(&self, site: &Site) -> Vec<Place> {
        let On::Surface(surface) = site.on else {
            return Vec::from_iter(site.paint.pid.is_some().then(|| site.place()));
        };
        let placed = tiles(site.tile, Width::TwoTiles).zip(site.paint.ids);
        let placed = placed.filter(|(_, id)| id.is_some_and(|id| self.registry.get(id).is_some()));
        placed.map(|(tile, _)| Place::Decal { spot: Spot { tile, surface } }).collect()
    }

    /// Removes both placements if a tile under them has no surface now, as under a loosened pane.
    /// Returns whether that was so.
    pub(super) fn drop_loose_paint(&mut self, site: &mut Site, width: Width) -> bool {
        let is_bare = |tile| self.world.turf(tile).is_none_or(|turf| turf.surface().is_none());
        let is_loose = matches!(site.on, On::Surface(_)) && tiles(site.tile, width).any(is_bare);
        if is_loose {
            self.registry
                .remove(std::mem::take(&mut site.paint).ids.into_iter().flatten(), self.cx.now);
        }
        is_loose
    }

    /// Makes `raster` what the site shows of the piece. A tile gets a placement once it has paint.
    pub(super) fn place(&mut self, site: &mut Site, raster: Raster) -> Placing {
        let mut placing = Placing::default();
        let surface = match &site.on {
            On::Surface(surface) => *surface,
            On::Poster(poster) => {
                if has_paint(&raster) {
                    // A poster has no placements, so an empty pid marks that paint is on it.
                    site.paint.pid = Some("".into());
                    self.paint_poster(poster, &raster);
                }
                return placing;
            }
        };
        let (width, now) = (raster.width(), self.cx.now);
        let sides =
            if width == Width::OneTile { &[Half::Whole][..] } else { &[Half::Left, Half::Right] };
        for (at, (tile, art)) in tiles(site.tile, width).zip(halves(raster)).enumerate() {
            let placed = match site.paint.ids[at] {
                _ if now.game < site.paint.retry[at] => continue,
                Some(id) => self.registry.repaint(id, art.to_art().into(), now),
                None if !has_paint(&art) => continue,
                None if !self.takes_paint(tile, surface, Width::OneTile) => {
                    Err(Refusal::NotPaintable)
                }
                None => {
                    let pid = site.paint.pid.clone().unwrap_or_else(|| self.new_pid(&site.ckey));
                    site.paint.pid = Some(pid.clone());
                    let (art, ckey) = (art.to_art().into(), site.ckey.clone());
                    self.registry.add(
                        Paint { tile, art, ckey, who: &site.who, pid, half: sides[at] },
                        &self.world,
                        now,
                    )
                }
            };
            match placed {
                Ok(placed) => {
                    site.paint.ids[at] = Some(placed.id);
                    placing.evicted.extend(placed.own_evicted.iter().map(|gone| gone.pid.clone()));
                }
                Err(refusal) => {
                    site.paint.retry[at] = now.game + PLACE_RETRY;
                    placing.refusal = Some(refusal);
                }
            }
        }
        placing.evicted.sort_unstable();
        placing.evicted.dedup();
        placing
    }

    fn new_pid(&mut self, ckey: &Ckey) -> Pid {
        self.registry.new_pid(ckey, self.cx.now, || {
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (self.random >> 33) as u32
        })
    }

    /// Where to resume a piece of `width` that has got to `progress`, if its paint is on the map.
    pub(super) fn resume_data(&self, site: &Site, progress: i32, width: Width) -> Option<Resume> {
        let is_placed = matches!(site.on, On::Surface(_)) && !self.painted_places(site).is_empty();
        let pid = site.paint.pid.clone().filter(|_| is_placed)?;
        Some(Resume {
            map: self.map.name.clone(),
            anchor: self.world.anchor_for(site.tile),
            pid,
            progress,
            width,
        })
    }

    pub(super) fn charge(&mut self, site: &Site) {
        let cost = if site.tagger { COST / 2.0 } else { COST };
        self.cx.emit(GraffitiEffect::Charge {
            ckey: site.ckey.clone(),
            can: site.can.clone(),
            cost,
        });
    }

    pub(super) fn credit(&mut self, site: &Site) {
        let places = self.painted_places(site);
        // The game can mark only a decal that it has been told to make.
        for place in &places {
            if let Place::Decal { spot } = place {
                self.draw_now(*spot);
            }
        }
        self.cx.emit(GraffitiEffect::Credit { ckey: site.ckey.clone(), places });
        let (ckey, did) = (site.ckey.clone(), "painted graffiti".into());
        self.cx.emit(Deed { ckey, did, tile: Some(site.tile), admin: false });
    }

    /// Takes up `site`: its poster has a painter now, and the can is shaken.
    pub(super) fn begin(&mut self, site: &Site) {
        if let On::Poster(poster) = &site.on {
            self.claim_poster(poster, &site.ckey);
        }
        self.cx.emit(GraffitiEffect::Sound {
            ckey: site.ckey.clone(),
            tile: None,
            sound: Sound::Shake,
            volume: 40,
        });
    }

    pub(super) fn spray(&mut self, site: &mut Site) {
        if self.cx.now.game >= site.next_spray {
            site.next_spray = self.cx.now.game + SPRAY_LENGTH;
            let (ckey, tile) = (site.ckey.clone(), Some(site.tile));
            self.cx.emit(GraffitiEffect::Sound { ckey, tile, sound: Sound::Spray, volume: 30 });
        }
    }
}

//! Where a freehand session or a paint job is painting: a surface of one or two tiles, or a poster.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{PaintEnv, PieceFate, PosterFace, Posters, has_paint, strips};
use crate::rate::RateLimiter;
use crate::server::graffiti::library::Resume;
use crate::server::graffiti::map::{
    Half, NewPlacement, PaintRefusal, PieceId, PlacementId, RoundMap, STACK_CAP,
};
use crate::server::protocol::{
    Ckey, Composite, Deed, GraffitiEffect, ObjectId, Painter, PainterStatus, Place, Sound, Spot,
    Surface, Tile,
};
use crate::server::shared::{Context, Now};
use crate::{Art, Piece, Raster, Reveal, Width};

/// The `progress` in a [`Resume`] that was left by a freehand session.
pub(crate) const FREEHAND_PROGRESS: i32 = -1;
/// The charges that a piece takes. A tagger pays half.
const COST: f32 = 5.0;
/// How long to wait before offering paint again to a tile that refused it.
const RETRY_COOLDOWN: Duration = Duration::from_secs(10);
const SPRAY_SOUND_LENGTH: Duration = Duration::from_millis(1500);

/// A painter, the place that they are painting, and the paint that they have put there.
pub(crate) struct Site {
    pub ckey: Ckey,
    pub is_tagger: bool,
    pub can: ObjectId,
    /// The left tile.
    pub tile: Tile,
    pub kind: SiteKind,
    /// The poster's pixels, if the site is a poster.
    pub face: Option<PosterFace>,
    character_name: String,
    paint: SitePaint,
    spray_sound: RateLimiter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SiteKind {
    Surface(Surface),
    Poster(ObjectId),
}

/// The paint that is up so far. The arrays hold the left tile, then the right.
#[derive(Default)]
struct SitePaint {
    pid: Option<PieceId>,
    placements: [Option<PlacementId>; 2],
    retries: [RateLimiter; 2],
    /// A poster has no placements, so this is the only record of paint on one.
    is_on_poster: bool,
}

#[derive(Default)]
pub(crate) struct ShowOutcome {
    pub refusal: Option<PaintRefusal>,
    /// The painter's own pieces that were removed to make room.
    pub evicted: BTreeSet<PieceId>,
}

impl Site {
    pub fn new(painter: &Painter, can: &ObjectId, tile: Tile, kind: SiteKind) -> Self {
        Self {
            ckey: painter.ckey.clone(),
            is_tagger: painter.tagger,
            can: can.clone(),
            tile,
            kind,
            face: None,
            character_name: painter.name.clone(),
            paint: SitePaint::default(),
            spray_sound: RateLimiter::default(),
        }
    }

    pub fn place(&self) -> Place {
        match &self.kind {
            SiteKind::Surface(_) => Place::Tile { tile: self.tile },
            SiteKind::Poster(poster) => Place::Poster { poster: poster.clone() },
        }
    }

    /// The id that the site's placements share, once it has had any.
    pub fn pid(&self) -> Option<&PieceId> {
        self.paint.pid.as_ref()
    }

    /// The spots under a piece of `width`, each with the site's placement there. A poster has none.
    fn spots(&self, width: Width) -> impl Iterator<Item = (Spot, Option<PlacementId>)> + use<> {
        let surface = match self.kind {
            SiteKind::Surface(surface) => Some(surface),
            SiteKind::Poster(_) => None,
        };
        let spots =
            tiles(self.tile, width).filter_map(move |tile| Some(Spot { tile, surface: surface? }));
        spots.zip(self.paint.placements)
    }

    /// Whether every spot under a piece of `width` takes paint. Always true of a poster.
    pub fn fits(&self, map: &RoundMap, width: Width) -> bool {
        self.spots(width).all(|(spot, _)| map.world.paintable(spot.tile) == Some(spot))
    }

    /// Whether a spot under a piece of `width` is full, and the site has no placement there yet.
    pub fn has_full_stack(&self, map: &RoundMap, width: Width) -> bool {
        self.spots(width)
            .any(|(spot, own)| own.is_none() && map.registry.stacked_on(spot).len() >= STACK_CAP)
    }

    pub fn has_lost_poster(&self, posters: &Posters) -> bool {
        matches!(&self.kind, SiteKind::Poster(id) if posters.painter(id) != Some(&self.ckey))
    }

    pub fn has_lost_paint(&self, map: &RoundMap) -> bool {
        self.paint.placements.iter().flatten().any(|&id| map.registry.get(id).is_none())
    }

    /// Why the site can take no more paint, in words for the painter.
    pub fn problem(&self, env: &PaintEnv, width: Width) -> Option<&'static str> {
        if self.has_lost_poster(env.posters) {
            Some("You can't paint that poster any more.")
        } else if !self.fits(env.map, width) {
            Some("You can't paint there any more.")
        } else {
            self.has_lost_paint(env.map).then_some("Your paint is gone.")
        }
    }

    /// The decals, or the poster, that show the site's paint.
    pub fn painted_places(&self, map: &RoundMap) -> Vec<Place> {
        if self.paint.is_on_poster {
            return vec![self.place()];
        }
        let exists =
            |own: &Option<PlacementId>| own.is_some_and(|id| map.registry.get(id).is_some());
        let painted = self.spots(Width::TwoTiles).filter(|(_, own)| exists(own));
        painted.map(|(spot, _)| Place::Decal { spot }).collect()
    }

    /// What lies under the site's paint on each tile. `None` if other paint now covers the site's.
    pub fn background(&self, env: &PaintEnv, width: Width) -> Vec<Option<Art>> {
        if let SiteKind::Poster(id) = &self.kind {
            let seen = self.face.as_ref().map(|face| face.under(env.posters.paint(id)));
            return vec![seen.map(|raster| raster.to_art())];
        }
        let registry = &env.map.registry;
        let beneath = |(spot, own): (Spot, Option<PlacementId>)| {
            let arts = match (&registry.stack(spot)?.arts[..], own) {
                (all, None) => all,
                ([lower @ .., _], Some(id)) if registry.stacked_on(spot).last() == Some(&id) => {
                    lower
                }
                _ => return None,
            };
            (!arts.is_empty()).then(|| Composite::of(arts).raster.to_art())
        };
        self.spots(width).map(beneath).collect()
    }

    /// Removes the site's placements if a tile under them has no surface now, as when a pane is
    /// loosened. Returns whether a surface was missing.
    pub fn drop_loose_paint(&mut self, map: &mut RoundMap, width: Width, now: Now) -> bool {
        let is_bare = |tile| map.world.turf(tile).is_none_or(|turf| turf.surface().is_none());
        let is_loose = self.spots(width).any(|(spot, _)| is_bare(spot.tile));
        if is_loose {
            let placements = std::mem::take(&mut self.paint).placements;
            map.registry.remove(placements.into_iter().flatten(), now);
        }
        is_loose
    }

    /// Makes `raster` the site's paint. A tile gets its placement when it first has paint.
    pub fn show(&mut self, env: &mut PaintEnv, raster: Raster) -> ShowOutcome {
        let mut outcome = ShowOutcome::default();
        if let SiteKind::Poster(id) = &self.kind {
            if has_paint(&raster) {
                self.paint.is_on_poster = true;
                env.posters.repaint(env.cx, id, &raster);
            }
            return outcome;
        }
        let (map, width, now) = (&mut *env.map, raster.width(), env.cx.now);
        let halves: &[Half] =
            if width == Width::OneTile { &[Half::Whole] } else { &[Half::Left, Half::Right] };
        for (side, ((spot, own), art)) in self.spots(width).zip(split_tiles(raster)).enumerate() {
            if !self.paint.retries[side].is_ready(now.game) {
                continue;
            }
            let placed = match own {
                Some(id) => map.registry.repaint(id, art.to_art().into(), now),
                None if !has_paint(&art) => continue,
                None if map.world.paintable(spot.tile) != Some(spot) => {
                    Err(PaintRefusal::NotPaintable)
                }
                None => {
                    let pid = self.paint.pid.get_or_insert_with(|| map.new_pid(&self.ckey, now));
                    let paint = NewPlacement {
                        tile: spot.tile,
                        art: art.to_art().into(),
                        ckey: self.ckey.clone(),
                        who: &self.character_name,
                        pid: pid.clone(),
                        half: halves[side],
                    };
                    map.registry.add(paint, &map.world, now)
                }
            };
            match placed {
                Ok(placed) => {
                    self.paint.placements[side] = Some(placed.id);
                    outcome.evicted.extend(placed.own_evicted.iter().map(|gone| gone.pid.clone()));
                }
                Err(refusal) => {
                    self.paint.retries[side].spend(RETRY_COOLDOWN, now.game);
                    outcome.refusal = Some(refusal);
                }
            }
        }
        outcome
    }

    /// When [`Site::show`] will next offer paint to at least one tile under a piece of `width`.
    pub fn ready_at(&self, width: Width) -> Duration {
        let retries = tiles(self.tile, width).zip(self.paint.retries);
        retries.map(|(_, retry)| retry.ready_at()).min().unwrap_or_default()
    }

    /// Lets the next [`Site::show`] try every tile, even one that has just refused.
    pub fn forget_refusals(&mut self) {
        self.paint.retries = Default::default();
    }

    /// Where to resume a piece of `width` that has reached `progress`, if its paint is on the map.
    pub fn to_resume(&self, map: &RoundMap, progress: i32, width: Width) -> Option<Resume> {
        let pid = self.paint.pid.clone().filter(|_| !self.painted_places(map).is_empty())?;
        let anchor = map.world.anchor_for(self.tile);
        Some(Resume { map: map.facts.name.clone(), anchor, pid, progress, width })
    }

    /// Takes over the placements that `resume` left here, if all of its paint is still up. Returns
    /// whether it did.
    pub fn take_over(&mut self, map: &RoundMap, piece: &Piece, resume: &Resume) -> bool {
        let so_far = match resume.progress {
            FREEHAND_PROGRESS => piece.flatten(Reveal::WHOLE),
            done @ 1.. => strips::revealed(piece, strips::count(piece).min(done as usize)),
            _ => return false,
        };
        if resume.map != map.facts.name
            || resume.width != piece.width()
            || resume.anchor != map.world.anchor_for(self.tile)
        {
            return false;
        }
        let is_own = |id: &PlacementId| {
            let placement = map.registry.get(*id).map(|entry| &entry.placement);
            placement.is_some_and(|found| found.pid == resume.pid && found.ckey == self.ckey)
        };
        let mut placements = [None; 2];
        for (side, ((spot, _), art)) in
            self.spots(piece.width()).zip(split_tiles(so_far)).enumerate()
        {
            placements[side] = map.registry.stacked_on(spot).iter().copied().find(is_own);
            if placements[side].is_none() && has_paint(&art) {
                return false;
            }
        }
        let is_found = placements.iter().any(Option::is_some);
        if is_found {
            self.paint.pid = Some(resume.pid.clone());
            self.paint.placements = placements;
        }
        is_found
    }

    /// Claims the poster, if the site is one, and shakes the can.
    pub fn begin(&self, env: &mut PaintEnv) {
        if let SiteKind::Poster(id) = &self.kind {
            env.posters.claim(id, &self.ckey);
        }
        let ckey = self.ckey.clone();
        env.cx.emit(GraffitiEffect::Sound { ckey, tile: None, sound: Sound::Shake, volume: 40 });
    }

    /// Frees the poster for other painters, if the site is one.
    pub fn end(&self, env: &mut PaintEnv, fate: PieceFate) {
        if let SiteKind::Poster(id) = &self.kind {
            env.posters.release(env.cx, id, &self.ckey, fate);
        }
    }

    /// Plays the spraying sound, unless it is still playing.
    pub fn play_spray(&mut self, cx: &mut Context) {
        if self.spray_sound.try_spend(SPRAY_SOUND_LENGTH, cx.now.game) {
            let (ckey, tile) = (self.ckey.clone(), Some(self.tile));
            cx.emit(GraffitiEffect::Sound { ckey, tile, sound: Sound::Spray, volume: 30 });
        }
    }

    /// Takes the cost of a piece from the can.
    pub fn charge(&self, cx: &mut Context) {
        let cost = if self.is_tagger { COST / 2.0 } else { COST };
        cx.emit(GraffitiEffect::Charge { ckey: self.ckey.clone(), can: self.can.clone(), cost });
    }

    /// Marks the paint as the painter's work, and logs it.
    pub fn credit(&self, env: &mut PaintEnv) {
        let places = self.painted_places(env.map);
        // The host can mark only a decal that it has been told to make.
        for place in &places {
            if let Place::Decal { spot } = place {
                env.map.redraw_spot(env.cx, *spot);
            }
        }
        env.cx.emit(GraffitiEffect::Credit { ckey: self.ckey.clone(), places });
        let did = "painted graffiti".into();
        env.cx.emit(Deed { ckey: self.ckey.clone(), did, tile: Some(self.tile), admin: false });
    }
}

/// Why the painter's can or body stops them from painting, in words for the painter.
pub(crate) fn painter_problem(status: &PainterStatus) -> Option<&'static str> {
    match &status.can {
        Some(can) if can.held && can.capped => Some("You can't paint with the cap on."),
        Some(can) if can.held => status.incapacitated.then_some("You can't paint right now."),
        _ => Some("You need to be holding the spray can."),
    }
}

/// The tiles under a piece of `width`, from the `left` one.
pub(crate) fn tiles(left: Tile, width: Width) -> impl Iterator<Item = Tile> {
    let count = if width == Width::TwoTiles { 2 } else { 1 };
    (0..count).map(move |east| Tile { x: left.x.saturating_add(east), ..left })
}

/// A raster's one or two tiles, left first.
fn split_tiles(raster: Raster) -> Vec<Raster> {
    raster.split().map_or_else(|_| vec![raster], Vec::from)
}

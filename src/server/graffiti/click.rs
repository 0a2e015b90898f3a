//! A click with an armed can: each check in order, and then a freehand session or a paint job.

use std::time::Duration;

use super::library::Resume;
use super::map::{Half, PaintRefusal, Visibility};
use super::painters::Painters;
use super::painting::{
    Armed, FREEHAND_PROGRESS, JobPlan, PieceFate, PosterFace, Scene, Site, SiteKind, tiles,
};
use crate::rate::RateLimiter;
use crate::server::protocol::{CanFacts, ClickTarget, GraffitiEffect, Painter, Place, Spot, Tile};
use crate::server::shared::Context;
use crate::{Piece, Width};

/// The wait between a player's attempts to start painting, whether or not they succeed.
const START_COOLDOWN: Duration = Duration::from_secs(3);

/// Why a click started nothing. Each text is a balloon.
enum ClickRefusal {
    /// Shown on what was clicked.
    Target(String),
    /// Shown on the can.
    Can(&'static str),
    /// The armed piece no longer exists. Shown on the can, which is disarmed.
    PieceGone(&'static str),
    CanEmpty,
}

fn refuse<T>(text: impl ToString) -> Result<T, ClickRefusal> {
    Err(ClickRefusal::Target(text.to_string()))
}

/// One click with a can, and what it may act on.
pub(super) struct Click<'a> {
    pub cx: &'a mut Context,
    pub scene: &'a mut Scene,
    pub painters: &'a mut Painters,
    pub painter: &'a Painter,
    pub can: &'a CanFacts,
    /// The painter's cooldown between attempts to start. `None` if they are not connected.
    pub cooldown: Option<&'a mut RateLimiter>,
}

impl Click<'_> {
    pub fn handle(mut self, mut target: Option<ClickTarget>) {
        let (ckey, can) = (&self.painter.ckey, &self.can.id);
        let Some(armed) = self.scene.cans.armed(can).cloned() else {
            return self.cx.emit(GraffitiEffect::OrdinarySpray);
        };
        if let Some(target) = &mut target {
            self.scene.map.set_turfs(std::mem::take(&mut target.turfs), self.cx.now);
        }
        match target.and_then(|target| Some((self.site_at(&target)?, target))) {
            None => {
                self.disarm("graffiti disarmed");
                self.cx.emit(GraffitiEffect::OrdinarySpray);
            }
            Some(_) if self.can.capped => self.cx.emit(GraffitiEffect::OrdinarySpray),
            Some((site, target)) => {
                let clicked = site.place();
                match self.start(site, &armed, &target) {
                    Ok(()) => {}
                    Err(ClickRefusal::Target(text)) => self.cx.balloon(ckey, clicked, text),
                    Err(ClickRefusal::Can(text)) => self.balloon_on_can(text),
                    Err(ClickRefusal::PieceGone(text)) => self.disarm(text),
                    Err(ClickRefusal::CanEmpty) => {
                        let (ckey, can) = (ckey.clone(), can.clone());
                        self.cx.emit(GraffitiEffect::CanEmpty { ckey, can });
                    }
                }
            }
        }
        self.scene.refresh_cans(self.cx, ckey);
    }

    fn balloon_on_can(&mut self, text: &str) {
        self.cx.balloon(&self.painter.ckey, Place::Can { can: self.can.id.clone() }, text);
    }

    fn disarm(&mut self, balloon: &str) {
        self.scene.cans.arm(self.cx, &self.can.id, None);
        self.balloon_on_can(balloon);
    }

    /// `None` if the click was not on a poster or surface within a connected painter's reach.
    fn site_at(&self, target: &ClickTarget) -> Option<Site> {
        if !target.adjacent || self.cooldown.is_none() {
            return None;
        }
        let kind = match &target.poster {
            Some(poster) => SiteKind::Poster(poster.id.clone()),
            None => SiteKind::Surface(self.scene.map.world.turf(target.tile)?.surface()?),
        };
        Some(Site::new(self.painter, &self.can.id, target.tile, kind))
    }

    fn start(
        &mut self,
        mut site: Site,
        armed: &Armed,
        target: &ClickTarget,
    ) -> Result<(), ClickRefusal> {
        let map = &self.scene.map;
        if target.poster.is_none() && !map.registry.is_ready() {
            return refuse(PaintRefusal::Loading);
        }
        let is_ripped = target.poster.as_ref().is_some_and(|poster| poster.ripped);
        if is_ripped || !map.world.is_static(site.tile) {
            return refuse(PaintRefusal::NotPaintable);
        }
        if *armed == Armed::Unfinished {
            self.move_to_unfinished_paint(&mut site, target)?;
        }
        self.check_painter()?;
        if let Some(poster) = &target.poster {
            if self.scene.posters.painter(&poster.id).is_some_and(|other| *other != site.ckey) {
                return refuse("someone's painting it!");
            }
            let Some(face) = PosterFace::of(poster) else {
                return refuse(PaintRefusal::NotPaintable);
            };
            site.face = Some(face);
        }

        let (piece, resume) = match armed {
            Armed::Freehand => return self.start_freehand(site, None, target),
            Armed::Unfinished => self.unfinished_piece()?,
            Armed::Piece(id) => (self.saved_piece(id)?, None),
        };
        let progress = match resume {
            Some(resume) if site.take_over(&self.scene.map, &piece, &resume) => resume.progress,
            _ => 0,
        };
        if progress == FREEHAND_PROGRESS {
            return self.start_freehand(site, Some(&piece), target);
        }
        self.check_room(&site, piece.width())?;
        self.start_job(JobPlan::new(site, piece, progress as usize, *armed == Armed::Unfinished))
    }

    /// An Unfinished piece whose paint still shows can be resumed only on that paint. A click on
    /// its right tile moves `site` to its left one.
    fn move_to_unfinished_paint(
        &self,
        site: &mut Site,
        target: &ClickTarget,
    ) -> Result<(), ClickRefusal> {
        let Some((left, width)) = self.unfinished_paint() else { return Ok(()) };
        let is_on_paint = left == site.tile
            || (target.adjacent_west && tiles(left, width).any(|tile| tile == site.tile));
        match site.kind {
            SiteKind::Poster(_) => refuse("wrong poster!"),
            SiteKind::Surface(surface) if !is_on_paint => {
                refuse(format!("wrong {}!", surface.name()))
            }
            SiteKind::Surface(_) => {
                site.tile = left;
                Ok(())
            }
        }
    }

    /// The left tile and the width of the Unfinished piece, while some of its paint shows.
    fn unfinished_paint(&self) -> Option<(Tile, Width)> {
        let map = &self.scene.map;
        let resume = self.resume().filter(|resume| resume.map == map.facts().name)?;
        let entries = map.registry.with_pid(&resume.pid).filter_map(|id| map.registry.get(id));
        entries.filter(|entry| entry.placement.ckey == self.painter.ckey).find_map(|entry| {
            let Visibility::Shown(Spot { tile, .. }) = entry.state else { return None };
            let x = tile.x - i32::from(entry.placement.half == Half::Right);
            Some((Tile { x, ..tile }, resume.width))
        })
    }

    fn resume(&self) -> Option<Resume> {
        self.scene.libraries.library(&self.painter.ckey)?.unfinished()?.resume()
    }

    fn check_painter(&mut self) -> Result<(), ClickRefusal> {
        let now = self.cx.now.game;
        if !self.cooldown.as_mut().is_some_and(|cooldown| cooldown.try_spend(START_COOLDOWN, now)) {
            Err(ClickRefusal::Can("wait a moment!"))
        } else if self.can.charges.is_some_and(|charges| charges <= 0.0) {
            Err(ClickRefusal::CanEmpty)
        } else if self.painters.jobs.site(&self.painter.ckey).is_some() {
            Err(ClickRefusal::Can("already painting!"))
        } else {
            Ok(())
        }
    }

    fn saved_piece(&self, id: &str) -> Result<Piece, ClickRefusal> {
        let Some(library) = self.scene.libraries.library(&self.painter.ckey) else {
            return refuse(PaintRefusal::Loading);
        };
        Ok(library.get(id).ok_or(ClickRefusal::PieceGone("that graffiti is gone!"))?.piece.clone())
    }

    fn unfinished_piece(&mut self) -> Result<(Piece, Option<Resume>), ClickRefusal> {
        let ckey = &self.painter.ckey;
        // An editor that has resumed this same piece holds a newer version than the Unfinished slot.
        let open_pid = self.painters.editors.site(ckey).and_then(Site::pid);
        if self.resume().is_some_and(|resume| open_pid == Some(&resume.pid)) {
            self.painters.editors.end(self.cx, self.scene, ckey, PieceFate::Kept);
        }
        // So may a closing editor, and work on the older version would then replace the newer.
        if self.painters.editors.has_closing(ckey) {
            return Err(ClickRefusal::Can("wait a moment!"));
        }
        let Some(library) = self.scene.libraries.library(ckey) else {
            return refuse(PaintRefusal::Loading);
        };
        let unfinished =
            library.unfinished().ok_or(ClickRefusal::PieceGone("nothing to resume!"))?;
        Ok((unfinished.piece.clone(), unfinished.resume()))
    }

    fn start_freehand(
        &mut self,
        site: Site,
        resumed: Option<&Piece>,
        target: &ClickTarget,
    ) -> Result<(), ClickRefusal> {
        if site.has_full_stack(&self.scene.map, resumed.map_or(Width::OneTile, Piece::width)) {
            return refuse(PaintRefusal::StackFull);
        }
        let Self { cx, scene, painters, painter, can, .. } = self;
        scene.cans.arm(cx, &can.id, None);
        painters.editors.open_freehand(cx, scene, painter, can, site, resumed, &target.name);
        Ok(())
    }

    fn check_room(&self, site: &Site, width: Width) -> Result<(), ClickRefusal> {
        if site.face.is_some() && width == Width::TwoTiles {
            refuse("too wide!")
        } else if !site.fits(&self.scene.map, width) {
            refuse("no room!")
        } else if site.has_full_stack(&self.scene.map, width) {
            refuse(PaintRefusal::StackFull)
        } else {
            Ok(())
        }
    }

    fn start_job(&mut self, plan: JobPlan) -> Result<(), ClickRefusal> {
        if !plan.is_visible() {
            return refuse("won't show on the poster!");
        }
        // A poster holds one piece in progress, so the player's own freehand session on it ends.
        let Painters { editors, jobs } = self.painters;
        let Site { ckey, kind, face, .. } = &plan.site;
        if face.is_some() && editors.site(ckey).is_some_and(|open| open.kind == *kind) {
            editors.end(self.cx, self.scene, ckey, PieceFate::Kept);
        }
        jobs.start(self.cx, self.scene, plan, self.painter.slowdown);
        Ok(())
    }
}

//! A click with an armed can: each check in order, and then a freehand session or a paint job.

use std::time::Duration;

use super::library::{Library, Resume};
use super::map::{Half, PaintRefusal, Visibility};
use super::painters::Painters;
use super::painting::{
    Armed, FREEHAND_PROGRESS, JobPlan, PaintEnv, PieceFate, PosterFace, Site, SiteKind, tiles,
};
use crate::server::protocol::{CanFacts, ClickTarget, GraffitiEffect, Painter, Place, Spot, Tile};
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

type ClickResult<T = ()> = Result<T, ClickRefusal>;

fn refuse<T>(text: impl ToString) -> ClickResult<T> {
    Err(ClickRefusal::Target(text.to_string()))
}

/// One click with a can, and what it may act on.
pub(super) struct Click<'a, 'env> {
    pub env: &'a mut PaintEnv<'env>,
    pub painters: &'a mut Painters,
    pub painter: &'a Painter,
    pub can: &'a CanFacts,
}

impl Click<'_, '_> {
    pub fn handle(mut self, mut target: Option<ClickTarget>) {
        let (ckey, can) = (&self.painter.ckey, &self.can.id);
        let Some(armed) = self.env.cans.armed(can).cloned() else {
            return self.env.cx.emit(GraffitiEffect::OrdinarySpray);
        };
        if let Some(target) = &mut target {
            self.env.map.set_turfs(std::mem::take(&mut target.turfs), self.env.cx.now);
        }
        match target.and_then(|target| Some((self.site_at(&target)?, target))) {
            None => {
                self.disarm("graffiti disarmed");
                self.env.cx.emit(GraffitiEffect::OrdinarySpray);
            }
            Some(_) if self.can.capped => self.env.cx.emit(GraffitiEffect::OrdinarySpray),
            Some((site, target)) => {
                let clicked = site.place();
                match self.start(site, &armed, &target) {
                    Ok(()) => {}
                    Err(ClickRefusal::Target(text)) => self.env.cx.balloon(ckey, clicked, text),
                    Err(ClickRefusal::Can(text)) => self.balloon_on_can(text),
                    Err(ClickRefusal::PieceGone(text)) => self.disarm(text),
                    Err(ClickRefusal::CanEmpty) => {
                        let (ckey, can) = (ckey.clone(), can.clone());
                        self.env.cx.emit(GraffitiEffect::CanEmpty { ckey, can });
                    }
                }
            }
        }
        self.env.refresh_cans(ckey);
    }

    fn balloon_on_can(&mut self, text: &str) {
        self.env.cx.balloon(&self.painter.ckey, Place::Can { can: self.can.id.clone() }, text);
    }

    fn disarm(&mut self, balloon: &str) {
        self.env.cans.arm(self.env.cx, &self.can.id, None);
        self.balloon_on_can(balloon);
    }

    /// `None` if the click was not on a poster or surface within a connected painter's reach.
    fn site_at(&self, target: &ClickTarget) -> Option<Site> {
        if !target.adjacent || !self.painters.connected.contains(&self.painter.ckey) {
            return None;
        }
        let kind = match &target.poster {
            Some(poster) => SiteKind::Poster(poster.id.clone()),
            None => SiteKind::Surface(self.env.map.world.turf(target.tile)?.surface()?),
        };
        Some(Site::new(self.painter, &self.can.id, target.tile, kind))
    }

    fn start(&mut self, mut site: Site, armed: &Armed, target: &ClickTarget) -> ClickResult {
        let map = &self.env.map;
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
            if self.env.posters.painter(&poster.id).is_some_and(|other| *other != site.ckey) {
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
            Armed::Piece(id) => {
                let saved = self.library()?.get(id);
                (
                    saved.ok_or(ClickRefusal::PieceGone("that graffiti is gone!"))?.piece.clone(),
                    None,
                )
            }
        };
        let progress = match resume {
            Some(resume) if site.take_over(self.env.map, &piece, &resume) => resume.progress,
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
    fn move_to_unfinished_paint(&self, site: &mut Site, target: &ClickTarget) -> ClickResult {
        let Some((left, width)) = self.unfinished_paint() else { return Ok(()) };
        let is_on_paint = left == site.tile
            || (target.adjacent_west && tiles(left, width).any(|tile| tile == site.tile));
        let SiteKind::Surface(surface) = site.kind else { return refuse("wrong poster!") };
        if !is_on_paint {
            return refuse(format!("wrong {}!", surface.name()));
        }
        site.tile = left;
        Ok(())
    }

    /// The left tile and the width of the Unfinished piece, while some of its paint shows.
    fn unfinished_paint(&self) -> Option<(Tile, Width)> {
        let map = &self.env.map;
        let resume = self.resume().filter(|resume| resume.map == map.facts.name)?;
        let entries = map.registry.with_pid(&resume.pid).filter_map(|id| map.registry.get(id));
        entries.filter(|entry| entry.placement.ckey == self.painter.ckey).find_map(|entry| {
            let Visibility::Shown(Spot { tile, .. }) = entry.state else { return None };
            let x = tile.x - i32::from(entry.placement.half == Half::Right);
            Some((Tile { x, ..tile }, resume.width))
        })
    }

    fn resume(&self) -> Option<Resume> {
        self.env.libraries.library(&self.painter.ckey)?.unfinished()?.resume()
    }

    fn check_painter(&mut self) -> ClickResult {
        let cooldown = self.painters.click_cooldowns.entry(self.painter.ckey.clone()).or_default();
        if !cooldown.try_spend(START_COOLDOWN, self.env.cx.now.game) {
            Err(ClickRefusal::Can("wait a moment!"))
        } else if self.can.charges.is_some_and(|charges| charges <= 0.0) {
            Err(ClickRefusal::CanEmpty)
        } else if self.painters.jobs.site(&self.painter.ckey).is_some() {
            Err(ClickRefusal::Can("already painting!"))
        } else {
            Ok(())
        }
    }

    fn library(&self) -> ClickResult<&Library> {
        let library = self.env.libraries.library(&self.painter.ckey);
        library.ok_or_else(|| ClickRefusal::Target(PaintRefusal::Loading.to_string()))
    }

    fn unfinished_piece(&mut self) -> ClickResult<(Piece, Option<Resume>)> {
        let ckey = &self.painter.ckey;
        // An editor that has resumed this same piece holds a newer version than the Unfinished slot.
        let open_pid = self.painters.editors.site(ckey).and_then(Site::pid);
        if self.resume().is_some_and(|resume| open_pid == Some(&resume.pid)) {
            self.painters.editors.end(self.env, ckey, PieceFate::Kept);
        }
        // So may a closing editor, and work on the older version would then replace the newer.
        if self.painters.editors.closing.contains_key(ckey) {
            return Err(ClickRefusal::Can("wait a moment!"));
        }
        let unfinished =
            self.library()?.unfinished().ok_or(ClickRefusal::PieceGone("nothing to resume!"))?;
        Ok((unfinished.piece.clone(), unfinished.resume()))
    }

    fn start_freehand(
        &mut self,
        site: Site,
        resumed: Option<&Piece>,
        target: &ClickTarget,
    ) -> ClickResult {
        if site.has_full_stack(self.env.map, resumed.map_or(Width::OneTile, Piece::width)) {
            return refuse(PaintRefusal::StackFull);
        }
        let Self { env, painters, painter, can } = self;
        env.cans.arm(env.cx, &can.id, None);
        painters.editors.open_freehand(env, painter, can, site, resumed, &target.name);
        Ok(())
    }

    fn check_room(&self, site: &Site, width: Width) -> ClickResult {
        if site.face.is_some() && width == Width::TwoTiles {
            refuse("too wide!")
        } else if !site.fits(self.env.map, width) {
            refuse("no room!")
        } else if site.has_full_stack(self.env.map, width) {
            refuse(PaintRefusal::StackFull)
        } else {
            Ok(())
        }
    }

    fn start_job(&mut self, plan: JobPlan) -> ClickResult {
        if !plan.is_visible() {
            return refuse("won't show on the poster!");
        }
        // A poster holds one piece in progress, so the player's own freehand session on it ends.
        let Painters { editors, jobs, .. } = self.painters;
        let Site { ckey, kind, face, .. } = &plan.site;
        if face.is_some() && editors.site(ckey).is_some_and(|open| open.kind == *kind) {
            editors.end(self.env, ckey, PieceFate::Kept);
        }
        jobs.start(self.env, plan, self.painter.slowdown);
        Ok(())
    }
}

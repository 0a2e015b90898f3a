//! A click with an armed can: every refusal in order, then a freehand session or a paint job.

use std::time::Duration;

use super::GraffitiServer;
use super::can::Armed;
use super::job::{self, Order};
use super::library::Resume;
use super::map::{Half, Id, Refusal, STACK_CAP, State};
use super::poster::Look;
use super::site::{Ending, On, Painted, Site, halves, has_paint, tiles};
use crate::server::protocol::{
    CanFacts, Ckey, ClickTarget, GraffitiEffect, Painter, Place, Spot, Surface, Tile,
};
use crate::{Piece, Reveal, Width};

/// The wait between a player's attempts, refused or not.
const START_COOLDOWN: Duration = Duration::from_secs(3);
/// A resume's `progress` for a freehand draft.
pub(super) const DRAFT: i32 = -1;

/// Why a click did not start anything.
enum Stop {
    /// With this balloon on what was clicked.
    There(String),
    /// With this one on the can.
    Can(&'static str),
    /// And the can is disarmed.
    Gone(&'static str),
    Empty,
}

fn there<T>(text: impl ToString) -> Result<T, Stop> {
    Err(Stop::There(text.to_string()))
}

impl GraffitiServer {
    pub(super) fn click(
        &mut self,
        painter: Painter,
        can: &CanFacts,
        mut target: Option<ClickTarget>,
    ) {
        let ckey = painter.ckey.clone();
        let Some(armed) = self.armed(&can.id).cloned() else {
            return self.cx.emit(GraffitiEffect::OrdinarySpray);
        };
        self.set_turfs(
            target.as_mut().map(|target| std::mem::take(&mut target.turfs)).unwrap_or_default(),
        );
        let aim = target
            .filter(|target| target.adjacent && self.accounts.contains_key(&ckey))
            .and_then(|target| {
                let surface = || self.world.turf(target.tile)?.surface().map(On::Surface);
                Some((
                    target
                        .poster
                        .as_ref()
                        .map(|poster| On::Poster(poster.id.clone()))
                        .or_else(surface)?,
                    target,
                ))
            });
        let on_can = Place::Can { can: can.id.clone() };
        match aim {
            None => {
                self.arm(&can.id, None);
                self.balloon(&ckey, on_can, "graffiti disarmed");
                self.cx.emit(GraffitiEffect::OrdinarySpray);
            }
            Some(_) if can.capped => self.cx.emit(GraffitiEffect::OrdinarySpray),
            Some((on, target)) => {
                let (who, tagger, tile) = (painter.name.clone(), painter.tagger, target.tile);
                let (paint, next_spray) = Default::default();
                let site = Site {
                    ckey: ckey.clone(),
                    who,
                    tagger,
                    can: can.id.clone(),
                    tile,
                    on,
                    paint,
                    next_spray,
                };
                let place = site.place();
                match self.start(site, &painter, can, &armed, &target) {
                    Ok(()) => {}
                    Err(Stop::There(text)) => self.balloon(&ckey, place, text),
                    Err(Stop::Can(text)) => self.balloon(&ckey, on_can, text),
                    Err(Stop::Gone(text)) => {
                        self.arm(&can.id, None);
                        self.balloon(&ckey, on_can, text);
                    }
                    Err(Stop::Empty) => self
                        .cx
                        .emit(GraffitiEffect::CanEmpty { ckey: ckey.clone(), can: can.id.clone() }),
                }
            }
        }
        self.refresh_cans(&ckey);
    }

    /// The checks that need no piece. Gives a poster's look.
    fn admit(
        &mut self,
        site: &mut Site,
        can: &CanFacts,
        armed: &Armed,
        target: &ClickTarget,
    ) -> Result<Option<Look>, Stop> {
        let (ckey, now) = (site.ckey.clone(), self.cx.now.game);
        if target.poster.is_none() && !self.registry.is_ready() {
            return there(Refusal::Loading);
        } else if !self.world.is_static(site.tile)
            || target.poster.as_ref().is_some_and(|poster| poster.ripped)
        {
            return there(Refusal::NotPaintable);
        }
        if let Some((home, width)) = self.home(&ckey).filter(|_| *armed == Armed::Unfinished) {
            let stands_for_home = home == site.tile
                || (target.adjacent_west && tiles(home, width).any(|tile| tile == site.tile));
            match site.on {
                On::Poster(_) => return there("wrong poster!"),
                On::Surface(surface) if !stands_for_home => {
                    return there(format!("wrong {}!", surface.name()));
                }
                On::Surface(_) => site.tile = home,
            }
        }
        if now < self.pace(&ckey).next_start {
            return Err(Stop::Can("wait a moment!"));
        }
        self.pace(&ckey).next_start = now + START_COOLDOWN;
        if can.charges.is_some_and(|charges| charges <= 0.0) {
            return Err(Stop::Empty);
        } else if self.accounts[&ckey].job.is_some() {
            return Err(Stop::Can("already painting!"));
        }
        let Some(poster) = &target.poster else { return Ok(None) };
        if self.poster_painter(&poster.id).is_some_and(|painter| *painter != ckey) {
            return there("someone's painting it!");
        }
        Look::of(poster).map_or_else(|| there(Refusal::NotPaintable), |look| Ok(Some(look)))
    }

    fn start(
        &mut self,
        mut site: Site,
        painter: &Painter,
        can: &CanFacts,
        armed: &Armed,
        target: &ClickTarget,
    ) -> Result<(), Stop> {
        let ckey = &painter.ckey;
        let look = self.admit(&mut site, can, armed, target)?;
        if *armed == Armed::Freehand {
            self.check_stacks(&site, Width::OneTile)?;
            self.arm(&can.id, None);
            self.open_surface(painter, can, site, None, look, &target.name);
            return Ok(());
        }

        if *armed == Armed::Unfinished {
            // An editor that has resumed this very draft holds a newer one than the slot.
            if self.is_editing_unfinished(ckey) {
                self.end_editor(ckey, Ending::Kept);
            }
            // So may a window that is parting, and work on the older one would replace that.
            if self.accounts[ckey].parting.is_some() {
                return Err(Stop::Can("wait a moment!"));
            }
        }
        let Some((library, _)) = self.libraries.get(ckey) else { return there(Refusal::Loading) };
        let (piece, resume) = match armed {
            Armed::Piece(id) => {
                (library.get(id).ok_or(Stop::Gone("that graffiti is gone!"))?.piece.clone(), None)
            }
            _ => library
                .unfinished()
                .map(|slot| (slot.piece.clone(), slot.resume()))
                .ok_or(Stop::Gone("nothing to resume!"))?,
        };
        let resumed = resume.and_then(|resume| {
            Some((self.matching_paint(&site, &piece, &resume)?, resume.progress))
        });
        let progress;
        (site.paint, progress) = resumed.unwrap_or_default();
        if progress == DRAFT {
            self.check_stacks(&site, piece.width())?;
            self.arm(&can.id, None);
            self.open_surface(painter, can, site, Some(&piece), look, &target.name);
            return Ok(());
        }

        match site.on {
            On::Poster(_) if piece.width() == Width::TwoTiles => return there("too wide!"),
            On::Surface(surface) if !self.takes_paint(site.tile, surface, piece.width()) => {
                return there("no room!");
            }
            _ => self.check_stacks(&site, piece.width())?,
        }
        let strips = job::strips(&piece);
        let order = Order {
            piece,
            look,
            done: strips.min(progress as usize),
            from_unfinished: *armed == Armed::Unfinished,
        };
        if !has_paint(&order.picture(strips)) {
            return there("won't show on the poster!");
        }
        if order.look.is_some() && self.editor_site(ckey).is_some_and(|open| open.on == site.on) {
            self.end_editor(ckey, Ending::Kept);
        }
        self.start_job(site, order, painter.slowdown);
        Ok(())
    }

    fn is_editing_unfinished(&self, ckey: &Ckey) -> bool {
        let open = self.editor_site(ckey).and_then(|site| site.paint.pid.as_ref());
        let resume =
            self.libraries.get(ckey).and_then(|(library, _)| library.unfinished()?.resume());
        resume.is_some_and(|resume| open == Some(&resume.pid))
    }

    /// A full stack still takes the piece that is being resumed in it.
    fn check_stacks(&self, site: &Site, width: Width) -> Result<(), Stop> {
        let On::Surface(surface) = site.on else { return Ok(()) };
        let is_full = |(tile, own): (Tile, Option<_>)| {
            own.is_none() && self.registry.stacked_on(Spot { tile, surface }).len() >= STACK_CAP
        };
        if tiles(site.tile, width).zip(site.paint.ids).any(is_full) {
            there(Refusal::StackFull)
        } else {
            Ok(())
        }
    }

    /// The left tile of the Unfinished piece's paint, while some shows, and the piece's width.
    fn home(&self, ckey: &Ckey) -> Option<(Tile, Width)> {
        let resume = self
            .libraries
            .get(ckey)?
            .0
            .unfinished()?
            .resume()
            .filter(|resume| resume.map == self.map.name)?;
        let shown = self.registry.with_pid(&resume.pid).filter_map(|id| self.registry.get(id));
        let home =
            shown.filter(|entry| entry.placement.ckey == *ckey).find_map(|entry| {
                match entry.state {
                    State::Shown(Spot { tile, .. }) => Some(Tile {
                        x: tile.x - i32::from(entry.placement.half == Half::Right),
                        ..tile
                    }),
                    _ => None,
                }
            });
        Some((home?, resume.width))
    }

    /// The placements that `resume` left at `site`, if all of its paint is still there.
    fn matching_paint(&self, site: &Site, piece: &Piece, resume: &Resume) -> Option<Painted> {
        let On::Surface(surface) = site.on else { return None };
        let so_far = match resume.progress {
            DRAFT => piece.flatten(Reveal::WHOLE),
            progress @ 1.. => job::revealed(piece, job::strips(piece).min(progress as usize)),
            _ => return None,
        };
        if resume.map != self.map.name
            || resume.width != piece.width()
            || resume.anchor != self.world.anchor_for(site.tile)
        {
            return None;
        }
        let mut paint = Painted { pid: Some(resume.pid.clone()), ..Painted::default() };
        for ((tile, half), id) in
            tiles(site.tile, piece.width()).zip(halves(so_far)).zip(&mut paint.ids)
        {
            *id = self.own_placement(&site.ckey, resume, tile, surface);
            if id.is_none() && has_paint(&half) {
                return None;
            }
        }
        paint.ids.iter().any(Option::is_some).then_some(paint)
    }

    fn own_placement(
        &self,
        ckey: &Ckey,
        resume: &Resume,
        tile: Tile,
        surface: Surface,
    ) -> Option<Id> {
        self.registry.stacked_on(Spot { tile, surface }).iter().copied().find(|&id| {
            self.registry.get(id).is_some_and(|entry| {
                entry.placement.pid == resume.pid && entry.placement.ckey == *ckey
            })
        })
    }
}

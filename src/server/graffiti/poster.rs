//! Posters. Their graffiti is one merged picture, kept here for the round and never saved.

use super::GraffitiServer;
use super::site::{Ending, On, Site, has_paint};
use crate::art::{Raster, TILE, Width};
use crate::color::{Color, Pixel};
use crate::server::protocol::{
    Appearance, Ckey, Composite, GraffitiEffect, ObjectId, Place, PosterFacts,
};
use crate::workspace::{Limits, Rect};

#[derive(Default)]
pub(super) struct Poster {
    paint: Option<Raster>,
    /// Its one painter, and the paint as it was when they began.
    painting: Option<(Ckey, Option<Raster>)>,
}

/// A poster's own pixels: the only ones that take paint.
pub(super) struct Look(pub Raster);

impl Look {
    /// `None` if it shows no pixel.
    pub fn of(poster: &PosterFacts) -> Option<Self> {
        let read =
            |at: usize| poster.pixels.get(at)?.as_ref().and_then(|text: &String| text.parse().ok());
        let count = Width::OneTile.pixels();
        let pixels = (0..count).map(|at| read(at).map_or(Pixel::CLEAR, Color::pixel)).collect();
        Some(Self(Raster::new(Width::OneTile, pixels, vec![false; count])))
            .filter(|look| has_paint(&look.0))
    }

    /// `raster`, which is one tile wide, with what is off the poster made clear.
    pub fn clip(&self, raster: &Raster) -> Raster {
        let pixels = raster.pixels().iter().zip(self.0.pixels());
        let pixels =
            pixels.map(|(&paint, own)| if own.is_painted() { paint } else { Pixel::CLEAR });
        Raster::new(Width::OneTile, pixels.collect(), raster.glow().to_vec())
    }

    /// Its draw mask.
    pub fn rows(&self) -> Vec<String> {
        let row = |row: &[Pixel]| {
            row.iter().map(|pixel| if pixel.is_painted() { '1' } else { '0' }).collect()
        };
        self.0.pixels().chunks(TILE).map(row).collect()
    }

    /// The mask, inside its box grown by a pixel.
    pub fn limits(&self) -> Limits {
        let shown = (0_i16..).zip(self.0.pixels()).filter(|(_, pixel)| pixel.is_painted());
        let last = TILE as i16 - 1;
        let (mut low, mut high) = ([last; 2], [0; 2]);
        for point in shown.map(|(at, _)| [at % TILE as i16, at / TILE as i16]) {
            low = [0, 1].map(|axis| low[axis].min(point[axis] - 1).max(0));
            high = [0, 1].map(|axis| high[axis].max(point[axis] + 1).min(last));
        }
        let rows = self.rows();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        Limits::new(Width::OneTile.into(), Some(Rect::spanning(low, high)), Some(&rows))
            .expect("the rows are a tile's")
    }
}

/// `top` over `beneath`; both are one tile wide.
pub(super) fn over(beneath: Option<&Raster>, top: &Raster) -> Raster {
    let mut merged = beneath.cloned().unwrap_or_else(|| Raster::blank(Width::OneTile));
    merged.merge(top).expect("a poster's paint is one tile wide");
    merged
}

impl GraffitiServer {
    pub(super) fn poster_painter(&self, poster: &ObjectId) -> Option<&Ckey> {
        self.posters.get(poster)?.painting.as_ref().map(|(ckey, _)| ckey)
    }

    pub(super) fn is_painting_poster(&self, poster: &ObjectId, ckey: &Ckey) -> bool {
        self.poster_painter(poster) == Some(ckey)
    }

    pub(super) fn poster_paint(&self, poster: &ObjectId) -> Option<&Raster> {
        self.posters.get(poster)?.paint.as_ref()
    }

    pub(super) fn claim_poster(&mut self, poster: &ObjectId, ckey: &Ckey) {
        let poster = self.posters.entry(poster.clone()).or_default();
        poster.painting = Some((ckey.clone(), poster.paint.clone()));
    }

    /// Shows the painter's piece over what was there when they began.
    pub(super) fn paint_poster(&mut self, id: &ObjectId, piece: &Raster) {
        if let Some(Poster { paint, painting: Some((_, base)) }) = self.posters.get_mut(id) {
            *paint = Some(over(base.as_ref(), piece));
            self.show_poster(id);
        }
    }

    /// Frees the site's poster, if it still has this painter. A deleted piece comes off it.
    pub(super) fn release_poster(&mut self, site: &Site, ending: Ending) {
        let On::Poster(id) = &site.on else { return };
        let Some(poster) = self.posters.get_mut(id) else { return };
        let Some((_, base)) = poster.painting.take_if(|(ckey, _)| *ckey == site.ckey) else {
            return;
        };
        if ending == Ending::Deleted {
            poster.paint = base;
            self.show_poster(id);
        }
        self.forget_bare_poster(id);
    }

    /// A rolled poster keeps its finished graffiti, and loses any that is being painted.
    pub(super) fn poster_rolled(&mut self, id: &ObjectId, into: Option<ObjectId>) {
        let Some(Poster { paint, painting }) = self.posters.remove(id) else { return };
        let paint = painting.map_or(paint, |(_, base)| base);
        let into = into.unwrap_or_else(|| id.clone());
        self.posters.insert(into.clone(), Poster { paint, painting: None });
        if into == *id {
            let place = Place::Poster { poster: id.clone() };
            self.cx.emit(GraffitiEffect::Show { place, icon: None });
        } else {
            // This is how the game learns that its new poster has paint.
            self.show_poster(&into);
        }
        self.forget_bare_poster(&into);
        self.review_all();
    }

    pub(super) fn poster_hung(&mut self, facts: &PosterFacts) {
        let Some(poster) = self.posters.get_mut(&facts.id) else { return };
        poster.paint = poster
            .paint
            .take()
            .zip(Look::of(facts))
            .map(|(paint, look)| look.clip(&paint))
            .filter(has_paint);
        self.show_poster(&facts.id);
        self.forget_bare_poster(&facts.id);
    }

    pub(super) fn poster_cleared(&mut self, id: &ObjectId) {
        if self.posters.remove(id).is_some() {
            self.show_poster(id);
            self.review_all();
        }
    }

    pub(super) fn examine_poster(&mut self, id: &ObjectId) {
        self.examine(
            self.poster_paint(id).map(|_| "It has graffiti on it, which won't outlast the shift."),
        );
    }

    fn show_poster(&mut self, id: &ObjectId) {
        let icon = self.poster_paint(id).map(|raster| {
            let appearance = Appearance { key: raster.to_art().hash(), glow: raster.glow_kind() };
            Composite { appearance, raster: raster.clone() }.into()
        });
        self.cx.emit(GraffitiEffect::Show { place: Place::Poster { poster: id.clone() }, icon });
    }

    fn forget_bare_poster(&mut self, id: &ObjectId) {
        if self
            .posters
            .get(id)
            .is_some_and(|poster| poster.paint.is_none() && poster.painting.is_none())
        {
            self.posters.remove(id);
        }
    }
}

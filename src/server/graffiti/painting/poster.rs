//! Posters. A poster's graffiti is one composite, which is kept for the round and never saved.

use foldhash::HashMap;

use super::{PieceFate, has_paint};
use crate::art::{Raster, TILE, Width};
use crate::color::{Color, Pixel};
use crate::server::protocol::{
    Appearance, Ckey, Composite, GraffitiEffect, ObjectId, Place, PosterFacts,
};
use crate::server::shared::Context;
use crate::workspace::{PaintArea, Rect};

/// A poster's own pixels. Only these take paint.
pub(crate) struct PosterFace(Raster);

impl PosterFace {
    /// `None` if the poster has no visible pixel.
    pub fn of(poster: &PosterFacts) -> Option<Self> {
        let color = |at: usize| poster.pixels.get(at)?.as_deref()?.parse::<Color>().ok();
        let count = Width::OneTile.pixels();
        let pixels = (0..count).map(|at| color(at).map_or(Pixel::CLEAR, Color::pixel)).collect();
        let raster = Raster::new(Width::OneTile, pixels, vec![false; count]);
        has_paint(&raster).then_some(Self(raster))
    }

    /// Clears the pixels of a one-tile `raster` that are off the poster.
    pub fn clip(&self, raster: &Raster) -> Raster {
        let pairs = raster.pixels().iter().zip(self.0.pixels());
        let pixels = pairs.map(|(&paint, own)| if own.is_painted() { paint } else { Pixel::CLEAR });
        Raster::new(Width::OneTile, pixels.collect(), raster.glow().to_vec())
    }

    /// The poster as it looks with `paint` on it.
    pub fn under(&self, paint: Option<&Raster>) -> Raster {
        paint.map_or_else(|| self.0.clone(), |paint| merged(Some(&self.0), paint))
    }

    /// The editor's draw mask: a row of text for each row of pixels, with `1` where paint may go.
    pub fn mask(&self) -> Vec<String> {
        let digit = |pixel: &Pixel| if pixel.is_painted() { '1' } else { '0' };
        self.0.pixels().chunks(TILE).map(|row| row.iter().map(digit).collect()).collect()
    }

    /// Where an editor may paint: on the mask, within the poster's bounding box grown by a pixel.
    pub fn limits(&self) -> PaintArea {
        let shown = (0_i16..).zip(self.0.pixels()).filter(|(_, pixel)| pixel.is_painted());
        let last = TILE as i16 - 1;
        let (mut low, mut high) = ([last; 2], [0; 2]);
        for point in shown.map(|(at, _)| [at % TILE as i16, at / TILE as i16]) {
            low = [0, 1].map(|axis| low[axis].min(point[axis] - 1).max(0));
            high = [0, 1].map(|axis| high[axis].max(point[axis] + 1).min(last));
        }
        let mask = self.mask();
        let rows: Vec<_> = mask.iter().map(String::as_str).collect();
        PaintArea::new(Width::OneTile.into(), Some(Rect::spanning(low, high)), Some(&rows))
            .expect("the mask is the size of a tile")
    }
}

/// The posters that have graffiti or a painter.
#[derive(Default)]
pub(crate) struct Posters(HashMap<ObjectId, PaintedPoster>);

#[derive(Default)]
struct PaintedPoster {
    paint: Option<Raster>,
    claim: Option<PosterClaim>,
}

/// The one player who is painting a poster.
struct PosterClaim {
    ckey: Ckey,
    /// The poster's paint when the player began.
    earlier_paint: Option<Raster>,
}

impl Posters {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn painter(&self, id: &ObjectId) -> Option<&Ckey> {
        Some(&self.0.get(id)?.claim.as_ref()?.ckey)
    }

    pub fn paint(&self, id: &ObjectId) -> Option<&Raster> {
        self.0.get(id)?.paint.as_ref()
    }

    pub fn claim(&mut self, id: &ObjectId, ckey: &Ckey) {
        let poster = self.0.entry(id.clone()).or_default();
        let earlier_paint = poster.paint.clone();
        poster.claim = Some(PosterClaim { ckey: ckey.clone(), earlier_paint });
    }

    /// Shows the painter's `piece` over the paint that was there when they began.
    pub fn repaint(&mut self, cx: &mut Context, id: &ObjectId, piece: &Raster) {
        if let Some(PaintedPoster { paint, claim: Some(claim) }) = self.0.get_mut(id) {
            *paint = Some(merged(claim.earlier_paint.as_ref(), piece));
            self.show(cx, id);
        }
    }

    /// Ends the player's claim, if they still have it. A deleted piece comes off the poster.
    pub fn release(&mut self, cx: &mut Context, id: &ObjectId, ckey: &Ckey, fate: PieceFate) {
        let Some(poster) = self.0.get_mut(id) else { return };
        let Some(claim) = poster.claim.take_if(|claim| claim.ckey == *ckey) else { return };
        if fate == PieceFate::Deleted {
            poster.paint = claim.earlier_paint;
            self.show(cx, id);
        }
        self.forget_if_bare(id);
    }

    /// A rolled poster keeps its finished graffiti, and loses a piece that is being painted.
    /// Returns whether the poster had graffiti or a painter.
    pub fn roll(&mut self, cx: &mut Context, id: &ObjectId, into: Option<ObjectId>) -> bool {
        let Some(PaintedPoster { paint, claim }) = self.0.remove(id) else { return false };
        let paint = claim.map_or(paint, |claim| claim.earlier_paint);
        let into = into.unwrap_or_else(|| id.clone());
        self.0.insert(into.clone(), PaintedPoster { paint, claim: None });
        if into == *id {
            let place = Place::Poster { poster: id.clone() };
            cx.emit(GraffitiEffect::Show { place, icon: None });
        } else {
            // This is how the host learns that its new poster has paint.
            self.show(cx, &into);
        }
        self.forget_if_bare(&into);
        true
    }

    pub fn hang(&mut self, cx: &mut Context, facts: &PosterFacts) {
        let Some(poster) = self.0.get_mut(&facts.id) else { return };
        let paint = poster.paint.take().zip(PosterFace::of(facts));
        poster.paint = paint.map(|(paint, face)| face.clip(&paint)).filter(has_paint);
        self.show(cx, &facts.id);
        self.forget_if_bare(&facts.id);
    }

    /// Removes a poster's graffiti and its painter's claim. Returns whether it had either.
    pub fn clear(&mut self, cx: &mut Context, id: &ObjectId) -> bool {
        let was_known = self.0.remove(id).is_some();
        if was_known {
            self.show(cx, id);
        }
        was_known
    }

    pub fn examine(&self, id: &ObjectId) -> Option<&'static str> {
        self.paint(id).map(|_| "It has graffiti on it, which won't outlast the shift.")
    }

    fn show(&self, cx: &mut Context, id: &ObjectId) {
        let icon = self.paint(id).map(|raster| {
            let appearance = Appearance { key: raster.to_art().hash(), glow: raster.glow_kind() };
            Composite { appearance, raster: raster.clone() }.into()
        });
        cx.emit(GraffitiEffect::Show { place: Place::Poster { poster: id.clone() }, icon });
    }

    fn forget_if_bare(&mut self, id: &ObjectId) {
        if let Some(PaintedPoster { paint: None, claim: None }) = self.0.get(id) {
            self.0.remove(id);
        }
    }
}

/// `top` over `beneath`. Both are one tile wide.
fn merged(beneath: Option<&Raster>, top: &Raster) -> Raster {
    let mut merged = beneath.cloned().unwrap_or_else(|| Raster::blank(Width::OneTile));
    merged.merge(top).expect("a poster's paint is one tile wide");
    merged
}

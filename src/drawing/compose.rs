//! Each zone's drawing to the whole-body canvas, and back.

use super::sprite::Grids;
use super::{Dir, Drawing, MAX_COLORS, RegionMap, Shape, Views, Zone};
use crate::Result;
use crate::codec::PixelSet;
use crate::color::Pixel;

/// What has been done to a region beside painting it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegionEdit {
    /// The views in which it now glows.
    pub emissive: Views<bool>,
    /// The views that were cleared or replaced, which lose the paint that the canvas cannot show.
    pub reset: Views<bool>,
}

/// A saved drawing, ready to be read at the canvas's positions.
struct Source<'a> {
    drawing: &'a Drawing,
    palette: [Pixel; MAX_COLORS + 1],
}

impl<'a> Source<'a> {
    fn of(zone: Zone, drawing: Option<&'a Drawing>) -> Option<Self> {
        let drawing = drawing.filter(|drawing| drawing.shape == zone.shape())?;
        Some(Self { drawing, palette: drawing.shown_palette() })
    }

    fn pixel(&self, dir: Dir, point: Point) -> Pixel {
        let index = self.drawing.base[dir]
            .as_ref()
            .map_or(0, |grid| grid[position(self.drawing.shape, point)]);
        self.palette[usize::from(index)]
    }
}

/// Columns right of the middle, and rows down: the same on the canvas as in any zone's drawing.
type Point = (isize, usize);

fn position(shape: Shape, (x, y): Point) -> usize {
    (y * shape.width() + shape.width() / 2).wrapping_add_signed(x)
}

impl RegionMap {
    /// The canvas that shows each zone's `saved` drawing where that zone owns the pixel. Where an
    /// arm or its hand does, the hand's paint lies over the arm's.
    pub fn compose<'a>(&self, saved: impl Fn(Zone) -> Option<&'a Drawing>) -> Views<Vec<Pixel>> {
        let source = |zone: Option<Zone>| {
            zone.filter(|zone| self.zones().contains(zone))
                .and_then(|zone| Source::of(zone, saved(zone)))
        };
        let stacks = self.zones().iter().map(|&zone| match zone.is_hand() {
            true => [Some(zone), zone.partner()].map(source),
            false => [zone.partner(), Some(zone)].map(source),
        });
        let stacks = Vec::from_iter([[None, None]].into_iter().chain(stacks));
        let width = self.shape().width();
        Views::from_fn(|dir| {
            let mut canvas = vec![Pixel::CLEAR; self.shape().pixels()];
            let rows = canvas.chunks_exact_mut(width).zip(self.numbers[dir].chunks_exact(width));
            for (y, (pixels, numbers)) in rows.enumerate() {
                for ((pixel, &number), x) in
                    pixels.iter_mut().zip(numbers).zip(-(width as isize) / 2..)
                {
                    let [top, under] = &stacks[usize::from(number)];
                    let read = |source: &Option<Source>| {
                        source.as_ref().map_or(Pixel::CLEAR, |source| source.pixel(dir, (x, y)))
                    };
                    *pixel = Some(read(top))
                        .filter(|top| top.is_painted())
                        .unwrap_or_else(|| read(under));
                }
            }
            canvas
        })
    }

    /// The new drawing of each region that `canvas` or its `edit` changes from the `saved` one. A
    /// region that has come to too many colours has an error instead.
    ///
    /// An edited pixel goes to its owner, and is cleared from the owner's partner so that old paint
    /// cannot cover it. Every other pixel keeps its saved value, shown or not.
    ///
    /// # Panics
    /// Unless each view of `canvas` has the map's size.
    pub fn split<'a>(
        &self,
        saved: impl Fn(Zone) -> Option<&'a Drawing>,
        canvas: [&[Pixel]; 4],
        edit: impl Fn(Zone) -> RegionEdit,
    ) -> Vec<(Zone, Result<Option<Drawing>>)> {
        assert!(canvas.iter().all(|view| view.len() == self.shape().pixels()));
        let baseline = self.compose(&saved);
        let regions =
            self.zones().iter().map(|&zone| Repaint::new(zone, Source::of(zone, saved(zone))));
        let mut regions = Vec::from_iter(regions);
        let place = |zone| self.zones().iter().position(|&other| Some(other) == zone);
        let partners = Vec::from_iter(self.zones().iter().map(|zone| place(zone.partner())));
        let width = self.shape().width();
        let point =
            |at: usize| ((at & (width - 1)) as isize - width as isize / 2, at >> width.ilog2());
        for (dir, canvas) in Dir::ALL.into_iter().zip(canvas) {
            for at in PixelSet::differing(canvas, &baseline[dir]).iter() {
                let Some(owner) = usize::from(self.numbers[dir][at]).checked_sub(1) else {
                    continue;
                };
                regions[owner].set(dir, point(at), canvas[at]);
                partners[owner]
                    .into_iter()
                    .for_each(|partner| regions[partner].set(dir, point(at), Pixel::CLEAR));
            }
        }
        let changes = regions.into_iter().filter_map(|mut region| {
            let zone = region.zone;
            let RegionEdit { emissive, reset } = edit(zone);
            for dir in Dir::ALL.into_iter().filter(|&dir| reset[dir]) {
                let starts = zone.shape().rows_on(self.shape());
                for at in starts.flat_map(|start| start..start + zone.shape().width()) {
                    let owner = self.owner(dir.index(), at);
                    if owner.is_none_or(|owner| owner != zone && Some(owner) != zone.partner()) {
                        region.set(dir, point(at), Pixel::CLEAR);
                    }
                }
            }
            Some((zone, region.finish(emissive)?.map_err(|cause| cause.within(zone.label()))))
        });
        changes.collect()
    }
}

/// A zone's drawing while edits are made to it. It stays as indices, so an edit costs by its size.
struct Repaint<'a> {
    zone: Zone,
    saved: Option<&'a Drawing>,
    /// The views that have changed.
    grids: Grids,
    /// Each index's pixel: clear, the saved colours, then new ones.
    palette: Vec<Pixel>,
    /// The index last painted with, which the next pixel is likely to share.
    last: usize,
}

impl<'a> Repaint<'a> {
    fn new(zone: Zone, source: Option<Source<'a>>) -> Self {
        let saved = source.as_ref().map(|source| source.drawing);
        let palette = source.map_or_else(
            || vec![Pixel::CLEAR],
            |source| source.palette[..=source.drawing.palette.len()].into(),
        );
        Self { zone, saved, grids: Grids::default(), palette, last: 0 }
    }

    fn set(&mut self, dir: Dir, point: Point, pixel: Pixel) {
        let (shape, saved) =
            (self.zone.shape(), self.saved.and_then(|saved| saved.base[dir].as_ref()));
        let at = position(shape, point);
        let old = self.grids[dir].as_ref().or(saved).map_or(0, |grid| grid[at]);
        if self.palette[usize::from(old)] == pixel {
            return;
        }
        if self.palette[self.last] != pixel {
            // With no index left it has far too many colours, whichever this pixel takes.
            let known = self.palette.iter().position(|&other| other == pixel);
            if known.is_none() && self.palette.len() <= usize::from(u8::MAX) {
                self.palette.push(pixel);
            }
            self.last = known.unwrap_or(self.palette.len() - 1);
        }
        let blank = || vec![0; shape.pixels()];
        self.grids[dir].get_or_insert_with(|| saved.cloned().unwrap_or_else(blank))[at] =
            self.last as u8;
    }

    /// The new drawing, if its pixels or its glow differ from the saved one's.
    fn finish(mut self, emissive: Views<bool>) -> Option<Result<Option<Drawing>>> {
        if self.grids.iter().all(Option::is_none) {
            let saved = self.saved.filter(|saved| saved.emissive() != emissive)?;
            return Some(Ok(Some(saved.clone().with_emissive(emissive))));
        }
        let grids =
            Views::from_fn(|dir| self.grids[dir].take().or_else(|| self.saved?.base[dir].clone()));
        Some(Drawing::from_indices(self.zone.shape(), grids, &self.palette, emissive))
    }
}

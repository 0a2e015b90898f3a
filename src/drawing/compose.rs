//! Composing the zones' drawings into the whole-body canvas, and splitting it into drawings again.

use super::sprite::Grids;
use super::{Dir, Drawing, MAX_COLORS, RegionMap, Shape, Views, Zone};
use crate::Result;
use crate::codec::PixelSet;
use crate::color::Pixel;

/// The changes to a region other than its paint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegionEdit {
    pub emissive: Views<bool>,
    /// The views that were cleared or replaced. These also lose paint that the canvas cannot show.
    pub reset: Views<bool>,
}

/// A saved drawing, ready to be read at the canvas's positions.
struct SavedPixels<'a> {
    drawing: &'a Drawing,
    palette: [Pixel; MAX_COLORS + 1],
}

impl<'a> SavedPixels<'a> {
    /// `None` if there is no drawing, or its size is wrong for `zone`.
    fn of(zone: Zone, drawing: Option<&'a Drawing>) -> Option<Self> {
        let drawing = drawing.filter(|drawing| drawing.shape == zone.shape())?;
        Some(Self { drawing, palette: drawing.shown_palette() })
    }

    fn pixel(&self, dir: Dir, point: CentredPoint) -> Pixel {
        let index = self.drawing.base[dir]
            .as_ref()
            .map_or(0, |grid| grid[position(self.drawing.shape, point)]);
        self.palette[usize::from(index)]
    }
}

/// A pixel as columns right of the middle and rows from the top. Measured this way, a pixel is the
/// same on the canvas and in every zone's drawing, whatever their widths.
type CentredPoint = (isize, usize);

fn position(shape: Shape, (x, y): CentredPoint) -> usize {
    (y * shape.width() + shape.width() / 2).wrapping_add_signed(x)
}

impl RegionMap {
    /// The canvas, on which each pixel shows the `saved` drawing of the zone that owns it. A pixel
    /// owned by an arm or its hand shows both drawings, with the hand's paint on top.
    pub fn compose<'a>(&self, saved: impl Fn(Zone) -> Option<&'a Drawing>) -> Views<Vec<Pixel>> {
        let source = |zone: Option<Zone>| {
            zone.filter(|zone| self.zones().contains(zone))
                .and_then(|zone| SavedPixels::of(zone, saved(zone)))
        };
        // The top and bottom drawing for each region number. Number 0 is no region.
        let mut layers = vec![[None, None]];
        layers.extend(self.zones().iter().map(|&zone| {
            let (own, partner) = (source(Some(zone)), source(zone.partner()));
            if zone.is_hand() { [own, partner] } else { [partner, own] }
        }));
        let width = self.shape().width();
        Views::from_fn(|dir| {
            let mut canvas = vec![Pixel::CLEAR; self.shape().pixels()];
            let rows = canvas.chunks_exact_mut(width).zip(self.numbers[dir].chunks_exact(width));
            for (y, (pixels, numbers)) in rows.enumerate() {
                for ((pixel, &number), x) in
                    pixels.iter_mut().zip(numbers).zip(-(width as isize) / 2..)
                {
                    let [top, under] = &layers[usize::from(number)];
                    let read = |source: &Option<SavedPixels>| {
                        source.as_ref().map_or(Pixel::CLEAR, |source| source.pixel(dir, (x, y)))
                    };
                    let top = read(top);
                    *pixel = if top.is_painted() { top } else { read(under) };
                }
            }
            canvas
        })
    }

    /// The new drawing of each region that `canvas` or `edit` has changed from its `saved` drawing.
    /// A region that now has too many colours gets an error instead.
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
        let repaint = |&zone: &Zone| Repaint::new(zone, SavedPixels::of(zone, saved(zone)));
        let mut regions: Vec<_> = self.zones().iter().map(repaint).collect();
        let place = |zone| self.zones().iter().position(|&other| Some(other) == zone);
        let partners: Vec<_> = self.zones().iter().map(|zone| place(zone.partner())).collect();
        let width = self.shape().width();
        // The width is a power of two, so a mask and a shift stand in for division.
        let point =
            |at: usize| ((at & (width - 1)) as isize - width as isize / 2, at >> width.ilog2());
        for (dir, canvas) in Dir::ALL.into_iter().zip(canvas) {
            for at in PixelSet::differing(canvas, &baseline[dir]).iter() {
                let Some(owner) = usize::from(self.numbers[dir][at]).checked_sub(1) else {
                    continue;
                };
                regions[owner].set(dir, point(at), canvas[at]);
                if let Some(partner) = partners[owner] {
                    regions[partner].set(dir, point(at), Pixel::CLEAR);
                }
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

/// A zone's drawing while it is being edited. It stays as palette indices, so an edit costs only
/// as much as the pixels that it changes.
struct Repaint<'a> {
    zone: Zone,
    saved: Option<&'a Drawing>,
    /// The views that have changed.
    grids: Grids,
    /// Each index's pixel: clear, the saved colours, then the new colours.
    palette: Vec<Pixel>,
    /// The index last painted with, which the next pixel is likely to share.
    last: usize,
}

impl<'a> Repaint<'a> {
    fn new(zone: Zone, source: Option<SavedPixels<'a>>) -> Self {
        let saved = source.as_ref().map(|source| source.drawing);
        let palette = source.map_or_else(
            || vec![Pixel::CLEAR],
            |source| source.palette[..=source.drawing.palette.len()].into(),
        );
        Self { zone, saved, grids: Grids::default(), palette, last: 0 }
    }

    fn set(&mut self, dir: Dir, point: CentredPoint, pixel: Pixel) {
        let shape = self.zone.shape();
        let saved = self.saved.and_then(|saved| saved.base[dir].as_ref());
        let at = position(shape, point);
        let old = self.grids[dir].as_ref().or(saved).map_or(0, |grid| grid[at]);
        if self.palette[usize::from(old)] == pixel {
            return;
        }
        if self.palette[self.last] != pixel {
            // Once all 256 indices are taken, the drawing will be refused for its colours anyway.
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

    /// The new drawing, or `None` if the pixels and glow are unchanged. `Ok(None)` means that the
    /// edits removed all the paint.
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

//! Each zone's drawing to the whole-body canvas, and back.

use super::{Dir, Drawing, MAX_COLORS, Paint, RegionMap, Views, Zone};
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

    /// The pixel `x` columns right of the middle of row `y`, which its zone or its partner owns.
    fn pixel(&self, dir: Dir, x: isize, y: usize) -> Pixel {
        let width = self.drawing.shape.width();
        let at = (y * width + width / 2).wrapping_add_signed(x);
        self.drawing.base[dir]
            .as_ref()
            .map_or(Pixel::CLEAR, |grid| self.palette[usize::from(grid[at])])
    }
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
                        source.as_ref().map_or(Pixel::CLEAR, |source| source.pixel(dir, x, y))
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
        let (canvas, baseline) = (Views(canvas), self.compose(&saved));
        let edited = Views::from_fn(|dir| PixelSet::differing(canvas[dir], &baseline[dir]));
        let mut touched = [false; Zone::ALL.len()];
        for (view, edited) in edited.iter().enumerate() {
            for owner in edited.iter().filter_map(|at| self.owner(view, at)) {
                touched[owner as usize] = true;
                touched[owner.partner().unwrap_or(owner) as usize] = true;
            }
        }
        let changes = self.zones().iter().filter_map(|&zone| {
            let RegionEdit { emissive, reset } = edit(zone);
            let saved = saved(zone).filter(|drawing| drawing.shape == zone.shape());
            let may_differ = touched[zone as usize] || reset.contains(&true);
            let repainted =
                may_differ.then(|| self.repaint(zone, saved, canvas, &edited, reset)).flatten();
            let drawing = match repainted {
                Some(pixels) => {
                    Drawing::from_region(zone.shape(), Paint { views: pixels.slices(), emissive })
                }
                None => Ok(Some(
                    saved
                        .filter(|saved| saved.emissive() != emissive)?
                        .clone()
                        .with_emissive(emissive),
                )),
            };
            Some((zone, drawing.map_err(|cause| cause.within(zone.label()))))
        });
        changes.collect()
    }

    /// A zone's pixels after the edits, if any is different.
    fn repaint(
        &self,
        zone: Zone,
        saved: Option<&Drawing>,
        canvas: Views<&[Pixel]>,
        edited: &Views<PixelSet>,
        reset: Views<bool>,
    ) -> Option<Views<Vec<Pixel>>> {
        let shape = zone.shape();
        let pixels = saved.and_then(|saved| saved.pixels(0, shape));
        let mut pixels =
            pixels.unwrap_or_else(|| Views::from_fn(|_| vec![Pixel::CLEAR; shape.pixels()]));
        let number = |zone: Option<Zone>| {
            (1..)
                .zip(self.zones())
                .find(|&(_, &other)| Some(other) == zone)
                .map(|(number, _)| number)
        };
        let (own, partner) = (number(Some(zone)), number(zone.partner()));
        let mut differs = false;
        for dir in Dir::ALL.into_iter().filter(|&dir| reset[dir] || !edited[dir].is_empty()) {
            for (row, start) in
                pixels[dir].chunks_exact_mut(shape.width()).zip(shape.rows_on(self.shape()))
            {
                for ((pixel, &number), at) in
                    row.iter_mut().zip(&self.numbers[dir][start..]).zip(start..)
                {
                    let is_shared = Some(number) == own || Some(number) == partner;
                    let is_replaced = if is_shared { edited[dir].contains(at) } else { reset[dir] };
                    if is_replaced {
                        let new = if Some(number) == own { canvas[dir][at] } else { Pixel::CLEAR };
                        differs |= std::mem::replace(pixel, new) != new;
                    }
                }
            }
        }
        differs.then_some(pixels)
    }
}

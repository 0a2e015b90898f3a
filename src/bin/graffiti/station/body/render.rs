//! Drawing a body from its limbs and overlays, as the game does.

use std::collections::BTreeMap;
use std::io::Cursor;

use aphelion_graffiti::codec::PixelSet;
use aphelion_graffiti::drawing::{
    Dir, Drawing, HatEffect, Rgb, Shape, Target, Views, Zone, silhouette,
};
use aphelion_graffiti::store::dmi;

use super::appearance::BodyAppearance;
use super::art::{self, Hat, StockMarking, limb, sprite};
use super::grid::{Crop, Grid, TILE, WHOLE, on_tile};
use crate::station::net::wire::BodyPictures;

const JACKET: Rgb = Rgb([0x4a, 0x54, 0x7c]);
const TRIM: Rgb = Rgb([0xfe, 0xae, 0x34]);
const EYES: Rgb = Rgb([0x70, 0x70, 0xb0]);

/// What a pixel is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PixelSource {
    Body,
    Marking,
    Hair,
    Underwear,
    Jacket,
}

#[derive(Clone, Copy)]
pub struct BodyPixel {
    pub color: Rgb,
    pub glows: bool,
    pub source: PixelSource,
}

/// What a picture leaves out or adds. The default shows the body as other players see it.
#[derive(Clone, Copy, Default)]
pub struct RenderOptions {
    pub hide_hair: bool,
    pub hide_underwear: bool,
    pub hide_gradient: bool,
    pub hat: Option<&'static Hat>,
}

fn to_pixels(colors: &Grid, source: PixelSource, glows: bool) -> Grid<BodyPixel> {
    colors.map(|color, _| Some(BodyPixel { color, glows, source }))
}

/// Each layer of a drawing, cut from the icon file that the game would get for it.
fn icon_layers(drawing: &Drawing, source: PixelSource) -> Vec<Views<Grid<BodyPixel>>> {
    let read = || -> Result<_, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(dmi::of_drawing(drawing)));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        reader.next_frame(&mut bytes).map(|_| bytes)
    };
    let bytes = read().expect("`of_drawing` writes a valid PNG");
    let shape = drawing.shape();
    // The cells are in one column: each layer's paint, glow and blocker, in four views each.
    let cells: Vec<_> = bytes.as_chunks::<4>().0.chunks(shape.pixels()).collect();
    let layer = |cells: &[&[[u8; 4]]]| {
        Views::from_fn(|dir| {
            let (paint, glow) = (cells[dir.index()], cells[Dir::ALL.len() + dir.index()]);
            let pixel = |(&[red, green, blue, alpha], glow): (&[u8; 4], &[u8; 4])| {
                let color = Rgb([red, green, blue]);
                (alpha > 0).then_some(BodyPixel { color, glows: glow[3] > 0, source })
            };
            Grid::of(Crop::of(shape), paint.iter().zip(glow).map(pixel))
        })
    };
    cells.chunks(3 * Dir::ALL.len()).map(layer).collect()
}

/// Where a zone's paint shows: on its limb, and for a hand on the wrist too.
fn paint_mask(zone: Zone, dir: Dir) -> Grid<()> {
    let Some(arm) = zone.partner().filter(|_| zone.is_hand()) else {
        return limb(zone, dir).map(|_, _| Some(()));
    };
    let [hand, arm]: [PixelSet; 2] = [zone, arm].map(|zone| {
        let pixels = limb(zone, dir).pixels(TILE).enumerate();
        pixels.filter_map(|(at, pixel)| pixel.and(Some(at))).collect()
    });
    let shown = silhouette(zone, &hand, Some(&arm));
    Grid::of(TILE, (0..Shape::Normal.pixels()).map(|at| shown.contains(at).then_some(())))
}

struct Renderer<'a> {
    appearance: &'a BodyAppearance,
    options: RenderOptions,
    /// The layers of each target's drawing.
    icons: BTreeMap<Target, Vec<Views<Grid<BodyPixel>>>>,
}

impl Renderer<'_> {
    fn view(&self, dir: Dir) -> Grid<BodyPixel> {
        let mut grid = Grid::clear();
        let mut zones = self.appearance.zones();
        zones.sort_by_key(|&zone| art::layer(zone, dir));
        let (under, over) =
            zones.split_at(zones.partition_point(|&zone| art::layer(zone, dir) <= art::TRUNK));
        under.iter().for_each(|&zone| self.lay_limb(&mut grid, zone, dir));
        if !self.options.hide_underwear && !self.appearance.is_taur {
            let shorts = sprite("shorts", dir).shaded(self.appearance.shorts);
            grid.lay(&to_pixels(&shorts, PixelSource::Underwear, false));
        }
        over.iter().for_each(|&zone| self.lay_limb(&mut grid, zone, dir));
        if !self.options.hide_hair {
            self.lay_hair(&mut grid, Target::FacialHair, dir, None);
            self.lay_hair(&mut grid, Target::Hair, dir, self.options.hat);
        }
        grid
    }

    fn lay_limb(&self, grid: &mut Grid<BodyPixel>, zone: Zone, dir: Dir) {
        let (appearance, target) = (self.appearance, Target::Markings(zone));
        grid.lay(&to_pixels(&limb(zone, dir).shaded(appearance.skin), PixelSource::Body, false));
        for marking in appearance.package(target).markings().unwrap_or_default() {
            if let Some(stock) = StockMarking::named(&marking.name) {
                let colors = stock.on(zone, dir).shaded(marking.color);
                grid.lay(&to_pixels(&colors, PixelSource::Marking, marking.emissive));
            }
        }
        if zone == Zone::Head {
            grid.lay(&to_pixels(&sprite("eyes", dir).shaded(EYES), PixelSource::Body, false));
        }
        if let Some(layers) = self.icons.get(&target) {
            let mask = paint_mask(zone, dir);
            grid.lay(&layers[0][dir].map(|pixel, index| mask.at(index).map(|()| pixel)));
        }
        if appearance.is_under_jacket(zone) {
            grid.lay(&to_pixels(&limb(zone, dir).shaded(JACKET), PixelSource::Jacket, false));
            if zone == Zone::Chest {
                grid.lay(&to_pixels(&sprite("trim", dir).shaded(TRIM), PixelSource::Jacket, false));
            }
        }
    }

    /// Draws the hairstyle, its drawing and the inner appendages, then the hat, then the outer ones.
    fn lay_hair(&self, grid: &mut Grid<BodyPixel>, target: Target, dir: Dir, hat: Option<&Hat>) {
        let hair = self.appearance.hair(target);
        let drawing = self.appearance.package(target).drawing();
        let gradient = hair.gradient().filter(|_| !self.options.hide_gradient);
        let lay =
            |grid: &mut Grid<BodyPixel>, layer: &Grid<BodyPixel>, shade: Rgb, effect: HatEffect| {
                grid.lay(&layer.map(|pixel, index| {
                    let is_shown = match effect {
                        HatEffect::Shown => true,
                        HatEffect::Trimmed => hat.is_none_or(|hat| hat.keeps(dir, index)),
                        HatEffect::Hidden => false,
                    };
                    let own = pixel.color.shaded(shade);
                    let color =
                        gradient.map_or(own, |dip| dipped(own, pixel.color.shaded(dip), index));
                    is_shown.then_some(BodyPixel { color, ..pixel })
                }));
            };
        let style = to_pixels(sprite(&hair.style, dir), PixelSource::Hair, hair.emissive);
        lay(grid, &style, hair.color, HatEffect::Trimmed);

        let layers = self.icons.get(&target).map_or(&[][..], Vec::as_slice);
        let takes_hair_color = drawing.is_some_and(|drawing| drawing.tint().is_none());
        let shade = if takes_hair_color { hair.color } else { Rgb::WHITE };
        if let Some(base) = layers.first() {
            lay(grid, &base[dir], shade, HatEffect::Trimmed);
        }
        let lay_appendages = |grid: &mut Grid<BodyPixel>, outer: bool| {
            let appendages = drawing.into_iter().flat_map(Drawing::appendages);
            for (appendage, layer) in appendages.zip(layers.iter().skip(1)) {
                let attachment = &appendage.attachment;
                if attachment.outer == outer {
                    lay(grid, &layer[dir], shade, attachment.under_hat(hat.map_or(0, Hat::strict)));
                }
            }
        };
        lay_appendages(grid, false);
        if let Some(hat) = hat {
            grid.lay(&to_pixels(&sprite(hat.key, dir).shaded(hat.color), PixelSource::Body, false));
        }
        lay_appendages(grid, true);
    }
}

/// Dipped hair's colour: `roots` down to the brow, and `tips` from the ears on.
fn dipped(Rgb(roots): Rgb, Rgb(tips): Rgb, index: usize) -> Rgb {
    let quarters = (on_tile(index).1 - 4).clamp(0, 4) as u16;
    let mix = |at: usize| u16::from(roots[at]) * (4 - quarters) + u16::from(tips[at]) * quarters;
    Rgb(std::array::from_fn(|at| (mix(at) / 4) as u8))
}

pub fn render(appearance: &BodyAppearance, options: RenderOptions) -> Views<Grid<BodyPixel>> {
    let icon = |target: Target| {
        let source = if target.zone().is_some() { PixelSource::Body } else { PixelSource::Hair };
        Some((target, icon_layers(appearance.package(target).drawing()?, source)))
    };
    let renderer =
        Renderer { appearance, options, icons: Target::all().filter_map(icon).collect() };
    Views::from_fn(|dir| renderer.view(dir))
}

pub fn urls(views: &Views<Grid<BodyPixel>>, crop: Crop) -> Views<String> {
    Views::from_fn(|dir| views[dir].map(|pixel, _| Some(pixel.color)).url(crop))
}

/// The smallest canvas shape that holds all of a body.
pub fn smallest_crop(views: &Views<Grid<BodyPixel>>) -> Crop {
    let count = |crop| views.iter().flat_map(|view| view.pixels(crop)).flatten().count();
    let crops = [TILE, Crop::of(Shape::Tall), Crop::of(Shape::Wide)];
    crops.into_iter().find(|&crop| count(crop) == count(WHOLE)).unwrap_or(WHOLE)
}

/// A body as one side of a mirror shows it.
pub fn mirror_pictures(appearance: &BodyAppearance) -> Views<String> {
    let views = render(appearance, RenderOptions::default());
    urls(&views, smallest_crop(&views))
}

/// A body as it stands on the station's floor.
pub fn floor_pictures(appearance: &BodyAppearance) -> BodyPictures {
    let views = render(appearance, RenderOptions::default());
    let glow = |dir| views[dir].map(|pixel, _| pixel.glows.then_some(pixel.color)).url(WHOLE);
    BodyPictures { paint: urls(&views, WHOLE), glow: Views::from_fn(glow) }
}

//! Drawing a mannequin, as the game draws a body from its limbs and overlays.

use std::collections::BTreeMap;
use std::io::Cursor;

use aphelion_graffiti::codec::PixelSet;
use aphelion_graffiti::drawing::{
    Dir, Drawing, HatEffect, Rgb, Shape, Target, Views, Zone, silhouette,
};
use aphelion_graffiti::store::dmi;

use super::art::{self, Hat, Pattern, limb, sprite};
use super::grid::{Crop, Grid, TILE, on_tile};
use super::look::Look;

const JACKET: Rgb = Rgb([0x4a, 0x54, 0x7c]);
const TRIM: Rgb = Rgb([0xfe, 0xae, 0x34]);
const EYES: Rgb = Rgb([0x70, 0x70, 0xb0]);

/// What a pixel is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Body,
    Marking,
    Hair,
    Underwear,
    Jacket,
}

#[derive(Clone, Copy)]
pub struct Dot {
    pub color: Rgb,
    pub glows: bool,
    pub role: Role,
}

/// What a picture leaves out or adds. By default, it is the body as others see it.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub hide_hair: bool,
    pub hide_underwear: bool,
    pub hide_gradient: bool,
    pub hat: Option<&'static Hat>,
}

fn dots(colors: &Grid, role: Role, glows: bool) -> Grid<Dot> {
    colors.map(|color, _| Some(Dot { color, glows, role }))
}

/// Each layer of a drawing, cut from the icon file that the game would get for it.
fn icon_layers(drawing: &Drawing, role: Role) -> Vec<Views<Grid<Dot>>> {
    let read = || -> Result<_, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(dmi::of_drawing(drawing)));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        reader.next_frame(&mut bytes).map(|_| bytes)
    };
    let (bytes, shape) = (read().expect("the library writes sound icons"), drawing.shape());
    // The cells are in one column: each layer's paint, glow and blocker, in four views each.
    let cells = Vec::from_iter(bytes.as_chunks::<4>().0.chunks(shape.pixels()));
    let layer = |cells: &[&[[u8; 4]]]| {
        Views::from_fn(|dir| {
            let (paint, glow) = (cells[dir.index()], cells[Dir::ALL.len() + dir.index()]);
            let dot = |(&[red, green, blue, alpha], glow): (&[u8; 4], &[u8; 4])| {
                (alpha > 0).then_some(Dot {
                    color: Rgb([red, green, blue]),
                    glows: glow[3] > 0,
                    role,
                })
            };
            Grid::of(Crop::of(shape), paint.iter().zip(glow).map(dot))
        })
    };
    cells.chunks(3 * Dir::ALL.len()).map(layer).collect()
}

/// Where a zone's paint shows: on its limb, and for a hand on the wrist too.
fn paint_mask(zone: Zone, dir: Dir) -> Grid<()> {
    let Some(arm) = zone.partner().filter(|_| zone.is_hand()) else {
        return limb(zone, dir).map(|_, _| Some(()));
    };
    let [hand, arm] = [zone, arm].map(|zone| {
        let mut set = PixelSet::EMPTY;
        let pixels = limb(zone, dir).pixels(TILE).enumerate();
        pixels.filter(|(_, pixel)| pixel.is_some()).for_each(|(at, _)| _ = set.insert(at));
        set
    });
    let shown = silhouette(zone, &hand, Some(&arm));
    Grid::of(TILE, (0..Shape::Normal.pixels()).map(|at| shown.contains(at).then_some(())))
}

struct Painter<'a> {
    look: &'a Look,
    pose: Pose,
    icons: BTreeMap<Target, Vec<Views<Grid<Dot>>>>,
}

impl Painter<'_> {
    fn view(&self, dir: Dir) -> Grid<Dot> {
        let (mut grid, mut zones) = (Grid::clear(), self.look.zones());
        zones.sort_by_key(|&zone| art::layer(zone, dir));
        let (under, over) =
            zones.split_at(zones.partition_point(|&it| art::layer(it, dir) <= art::TRUNK));
        under.iter().for_each(|&zone| self.lay_limb(&mut grid, zone, dir));
        if !self.pose.hide_underwear && !self.look.is_taur {
            grid.lay(&dots(
                &sprite("shorts", dir).shaded(self.look.shorts),
                Role::Underwear,
                false,
            ));
        }
        over.iter().for_each(|&zone| self.lay_limb(&mut grid, zone, dir));
        if !self.pose.hide_hair {
            self.lay_hair(&mut grid, Target::FacialHair, dir, None);
            self.lay_hair(&mut grid, Target::Hair, dir, self.pose.hat);
        }
        grid
    }

    fn lay_limb(&self, grid: &mut Grid<Dot>, zone: Zone, dir: Dir) {
        let (look, target) = (self.look, Target::Markings(zone));
        grid.lay(&dots(&limb(zone, dir).shaded(look.skin), Role::Body, false));
        for marking in look.package(target).markings().unwrap_or_default() {
            if let Some(pattern) = Pattern::named(&marking.name) {
                let colors = pattern.on(zone, dir).shaded(marking.color);
                grid.lay(&dots(&colors, Role::Marking, marking.emissive));
            }
        }
        if zone == Zone::Head {
            grid.lay(&dots(&sprite("eyes", dir).shaded(EYES), Role::Body, false));
        }
        if let Some(layers) = self.icons.get(&target) {
            let mask = paint_mask(zone, dir);
            grid.lay(&layers[0][dir].map(|dot, place| mask.at(place).map(|()| dot)));
        }
        if look.is_under_jacket(zone) {
            grid.lay(&dots(&limb(zone, dir).shaded(JACKET), Role::Jacket, false));
            if zone == Zone::Chest {
                grid.lay(&dots(&sprite("trim", dir).shaded(TRIM), Role::Jacket, false));
            }
        }
    }

    /// The style, its paint and the pieces under hats; then the hat, and the pieces over it.
    fn lay_hair(&self, grid: &mut Grid<Dot>, target: Target, dir: Dir, hat: Option<&Hat>) {
        let (hair, drawing) = (self.look.hair(target), self.look.package(target).drawing());
        let gradient = hair.gradient().filter(|_| !self.pose.hide_gradient);
        let lay = |grid: &mut Grid<Dot>, layer: &Grid<Dot>, shade: Rgb, effect: HatEffect| {
            grid.lay(&layer.map(|dot, place| {
                let is_shown = match effect {
                    HatEffect::Shown => true,
                    HatEffect::Trimmed => hat.is_none_or(|hat| hat.keeps(dir, place)),
                    HatEffect::Hidden => false,
                };
                let own = dot.color.shaded(shade);
                let color = gradient.map_or(own, |dip| dipped(own, dot.color.shaded(dip), place));
                is_shown.then_some(Dot { color, ..dot })
            }));
        };
        let style = dots(sprite(&hair.style, dir), Role::Hair, hair.emissive);
        lay(grid, &style, hair.color, HatEffect::Trimmed);

        let layers = self.icons.get(&target).map_or(&[][..], Vec::as_slice);
        let shade =
            if drawing.is_some_and(|it| it.tint().is_none()) { hair.color } else { Rgb::WHITE };
        layers.iter().take(1).for_each(|base| lay(grid, &base[dir], shade, HatEffect::Trimmed));
        let lay_pieces = |grid: &mut Grid<Dot>, outer: bool| {
            let pieces =
                drawing.into_iter().flat_map(Drawing::appendages).map(|it| it.attachment());
            for (piece, layer) in pieces.zip(layers.iter().skip(1)).filter(|it| it.0.outer == outer)
            {
                lay(grid, &layer[dir], shade, piece.under_hat(hat.map_or(0, Hat::strict)));
            }
        };
        lay_pieces(grid, false);
        if let Some(hat) = hat {
            grid.lay(&dots(&sprite(hat.key, dir).shaded(hat.color), Role::Body, false));
        }
        lay_pieces(grid, true);
    }
}

/// The gradient: `roots` down to the brow, and `tips` from the ears on.
fn dipped(Rgb(roots): Rgb, Rgb(tips): Rgb, place: usize) -> Rgb {
    let quarters = (on_tile(place).1 - 4).clamp(0, 4) as u16;
    let mix = |at: usize| u16::from(roots[at]) * (4 - quarters) + u16::from(tips[at]) * quarters;
    Rgb(std::array::from_fn(|at| (mix(at) / 4) as u8))
}

pub fn render(look: &Look, pose: Pose) -> Views<Grid<Dot>> {
    let icon = |target: Target| {
        let role = if target.zone().is_some() { Role::Body } else { Role::Hair };
        Some((target, icon_layers(look.package(target).drawing()?, role)))
    };
    let painter = Painter { look, pose, icons: Target::all().filter_map(icon).collect() };
    Views::from_fn(|dir| painter.view(dir))
}

impl Grid<Dot> {
    pub fn colors(&self) -> Grid {
        self.map(|dot, _| Some(dot.color))
    }
}

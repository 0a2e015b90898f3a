//! The pictures that the game adds to a window's data, and the facts that it reads off a body.

use aphelion_graffiti::drawing::{self, Dir, Rgb, Shape, Target, Views, Zone};
use aphelion_graffiti::server::protocol::{
    BaseImage, Choices, Figure, Kind, RegionFacts, RegionImage,
};
use serde_json::{Map, Value, json};

use super::art::{self, BEARDS, HAIR_STYLES, HATS, Hat, PATTERNS, Pattern, limb, sprite};
use super::grid::{Crop, Grid, TILE, WHOLE, on_tile};
use super::look::Look;
use super::render::{Dot, Pose, Role, render};
use super::sheets::species_icons;

/// What can lie over paint, its name, and whether it is a worn item.
const COVERS: [(Role, &str, bool); 3] = [
    (Role::Hair, "hair", false),
    (Role::Underwear, "underwear", false),
    (Role::Jacket, "jacket", true),
];
/// Each backdrop's name, and its lit edge, face and seam.
const BACKGROUNDS: [(&str, [[u8; 3]; 3]); 3] = [
    ("Floor", [[0x86, 0x91, 0xa8], [0x80, 0x8b, 0xa2], [0x76, 0x80, 0x97]]),
    ("Plating", [[0x35, 0x3a, 0x4b], [0x30, 0x35, 0x45], [0x29, 0x2d, 0x3c]]),
    ("Medical", [[0xe9, 0xed, 0xf3], [0xe1, 0xe6, 0xee], [0xd3, 0xd9, 0xe4]]),
];

/// An editor's preview body, with none of the drawings that it edits.
pub struct Dummy {
    pub look: Look,
    pub kind: Kind,
    /// The canvas's, unless the look is to decide it.
    pub width: Option<usize>,
    pub height: usize,
    /// How its guide is drawn.
    pub pose: Pose,
}

fn urls(views: &Views<Grid<Dot>>, crop: Crop) -> Views<String> {
    Views::from_fn(|dir| views[dir].colors().url(crop))
}

/// The least that holds all of a body.
fn frame(views: &Views<Grid<Dot>>) -> Crop {
    let count = |crop| views.iter().flat_map(|view| view.pixels(crop)).flatten().count();
    let crops = [TILE, Crop::of(Shape::Tall), Crop::of(Shape::Wide)];
    crops.into_iter().find(|&crop| count(crop) == count(WHOLE)).unwrap_or(WHOLE)
}

/// One side of a mirror.
pub fn reflection(look: &Look) -> Views<String> {
    let views = render(look, Pose::default());
    urls(&views, frame(&views))
}

/// A body on the station's floor, and what of it glows.
pub fn standing(look: &Look) -> Value {
    let views = render(look, Pose::default());
    let glow = |dir| views[dir].map(|dot, _| dot.glows.then_some(dot.color)).url(WHOLE);
    json!({"paint": urls(&views, WHOLE), "glow": Views::from_fn(glow)})
}

fn class_of(name: &str, zone: Option<Zone>) -> String {
    let name = name.replace(|letter: char| !letter.is_ascii_alphabetic(), "");
    format!("mannequin-{}-{name}", zone.map_or("hair", Zone::key))
}

fn patterns_on(zone: Zone) -> impl Iterator<Item = &'static Pattern> {
    PATTERNS.iter().filter(move |pattern| pattern.zones.contains(&zone))
}

/// The game's sprite sheets of hairstyles, markings and bare bodies, as CSS.
pub fn picker_icons() -> String {
    let icon = |name: &str, zone: Option<Zone>, grid: &Grid| {
        format!(".{}{{background-image:url({})}}", class_of(name, zone), grid.url(TILE))
    };
    let mut css = String::from(".preferences32x32{display:inline-block;width:32px;height:32px}");
    for name in HAIR_STYLES.into_iter().chain(BEARDS) {
        let mut head = limb(Zone::Head, Dir::South).clone();
        head.lay(&sprite(name, Dir::South).shaded(Rgb([0x9a, 0x62, 0x3c])));
        css += &icon(name, None, &head);
    }
    // A marking is alone and uncoloured, as the picker colours it and lays it on the body.
    for zone in Zone::ALL {
        for pattern in patterns_on(zone) {
            css += &icon(pattern.name, Some(zone), &pattern.on(zone, Dir::South));
        }
    }
    css + &species_icons()
}

fn background((name, shades): (&str, [[u8; 3]; 3])) -> Value {
    let grid = Grid::from_fn(|place| {
        let (x, y) = on_tile(place);
        let (x, y) = (x.rem_euclid(16), y.rem_euclid(16));
        Some(Rgb(shades[if x.max(y) == 15 { 2 } else { usize::from(x.min(y) > 0) }]))
    });
    let [url, wide, tall] =
        [Shape::Normal, Shape::Wide, Shape::Tall].map(|it| grid.url(Crop::of(it)));
    json!({"name": name, "url": url, "wideUrl": wide, "tallUrl": tall})
}

fn region(zone: Zone, canvas: Crop) -> RegionFacts {
    let image = |layer: u8| {
        let alpha = |dir: Dir| {
            let is_here = art::layer(zone, dir) == layer;
            limb(zone, dir)
                .pixels(canvas)
                .map(|it| if is_here && it.is_some() { "ff" } else { "00" })
                .collect()
        };
        RegionImage { layer: layer.into(), alpha: Dir::ALL.map(alpha) }
    };
    let is_used = |layer: &u8| Dir::ALL.iter().any(|&dir| art::layer(zone, dir) == *layer);
    RegionFacts { zone, images: (0..=art::NEAR).filter(is_used).map(image).collect() }
}

impl Dummy {
    fn canvas(&self) -> Crop {
        let is_wide = self.kind == Kind::Markings && self.look.is_taur;
        let width = self.width.unwrap_or(if is_wide { WHOLE.width } else { TILE.width });
        Crop { width, height: self.height }
    }

    /// The hair or beard that is edited, and the styles that it may have.
    fn hair(&self) -> Option<(Target, &'static [&'static str])> {
        match self.kind {
            Kind::Hair => Some((Target::Hair, &HAIR_STYLES)),
            Kind::FacialHair => Some((Target::FacialHair, &BEARDS)),
            Kind::Markings => None,
        }
    }

    fn hats(&self) -> &'static [Hat] {
        if self.kind == Kind::Hair { &HATS } else { &[] }
    }

    /// The hairstyle, or the first base marking, before it is coloured.
    fn sampled(&self, dir: Dir) -> Grid {
        let first_on = |zone| {
            let marking = self.look.package(Target::Markings(zone)).markings()?.first()?;
            Some(Pattern::named(&marking.name)?.on(zone, dir))
        };
        match self.hair() {
            Some((target, _)) => sprite(&self.look.hair(target).style, dir).clone(),
            None => self.look.zones().into_iter().find_map(first_on).unwrap_or_else(Grid::clear),
        }
    }

    /// The first is the brush that an editor starts with, which must show on skin.
    pub fn mutant_colors(&self) -> [Rgb; 3] {
        [self.look.shorts, self.look.hair(Target::Hair).color, self.look.skin]
    }

    pub fn figure(&self, with_regions: bool) -> Figure {
        let (look, zones) = (&self.look, self.look.zones());
        let sampled = Views::from_fn(|dir| self.sampled(dir).rgba(TILE));
        let on_zone = |&zone: &Zone| {
            let (names, colors) =
                patterns_on(zone).map(|it| (it.name.to_string(), it.color)).unzip();
            Choices { zone: Some(zone), names, colors }
        };
        let choices = match self.hair() {
            Some((_, styles)) => {
                let names = styles.iter().map(ToString::to_string).collect();
                vec![Choices { zone: None, names, colors: Vec::new() }]
            }
            None => zones.iter().map(on_zone).collect(),
        };
        Figure {
            shades: drawing::sample(Views(sampled.slices()), TILE.width),
            hair_color: None,
            mutant_colors: self.mutant_colors(),
            origin: [0, 0],
            hats: self.hats().iter().map(|hat| hat.key.into()).collect(),
            choices,
            may_fade: false,
            wide: look.is_taur,
            regions: zones
                .iter()
                .filter(|_| with_regions)
                .map(|&it| region(it, self.canvas()))
                .collect(),
        }
    }

    fn hat(&self, hat: &Hat) -> (String, Value) {
        let canvas = self.canvas();
        let mask = |dir| {
            let kept = Vec::from_iter(canvas.places().map(|place| hat.keeps(dir, place)));
            let bits = |row: &[bool]| row.iter().fold(0, |bits, &kept| bits << 1 | u32::from(kept));
            Vec::from_iter(kept.chunks(canvas.width).map(|row| format!("{:08x}", bits(row))))
        };
        let views = Views::from_fn(|dir| sprite(hat.key, dir).shaded(hat.color).url(canvas));
        let Hat { key, label, group, .. } = *hat;
        let (strict, masks) = (hat.strict(), Views::from_fn(mask));
        (
            key.into(),
            json!({"label": label, "group": group, "strict": strict, "masks": masks, "views": views}),
        )
    }

    fn cover_mask(&self) -> Views<Vec<String>> {
        let (canvas, dressed) = (self.canvas(), render(&self.look, Pose::default()));
        let mark = |dot: Option<Dot>| {
            let cover = dot.and_then(|dot| COVERS.iter().position(|cover| cover.0 == dot.role));
            cover.map_or('0', |index| char::from(b'1' + index as u8))
        };
        Views::from_fn(|dir| {
            let marks = Vec::from_iter(dressed[dir].pixels(canvas).map(mark));
            marks.chunks(canvas.width).map(String::from_iter).collect()
        })
    }

    /// Its window's static data.
    pub fn fixed_pictures(&self) -> Value {
        let classes = |names: &mut dyn Iterator<Item = &str>, zone| {
            Map::from_iter(names.map(|name| (name.into(), class_of(name, zone).into())))
        };
        let mut fields = json!({
            "backgrounds": BACKGROUNDS.map(background),
            "defaultBackground": BACKGROUNDS[0].0,
            "guides": urls(&render(&self.look, self.pose), self.canvas()),
        });
        if let Some((_, styles)) = self.hair() {
            fields["hairStyleIcons"] = classes(&mut styles.iter().copied(), None).into();
        }
        if self.kind == Kind::Hair {
            fields["tryOnHats"] = HATS.iter().map(|hat| self.hat(hat)).collect();
        } else if self.kind == Kind::Markings {
            let icons = |zone: Zone| {
                (zone.key(), classes(&mut patterns_on(zone).map(|it| it.name), Some(zone)))
            };
            fields["regionMarkingIcons"] = self.look.zones().into_iter().map(icons).collect();
            fields["markingSheetsKey"] = self.sheets_key().into();
            fields["coverMask"] = json!(self.cover_mask());
            fields["coverParts"] = json!(COVERS.map(|cover| cover.1));
            fields["coverWorn"] = json!(COVERS.map(|cover| cover.2));
        }
        fields
    }

    /// The previews of `look`, and its emissive plane: red where it glows, and black where it blocks.
    pub fn previews(
        &self,
        look: &Look,
        hat: Option<&str>,
        with_glows: bool,
    ) -> (Views<String>, Option<Views<String>>) {
        let hat = self.hats().iter().find(|own| Some(own.key) == hat);
        let views = render(look, Pose { hide_hair: false, hat, ..self.pose });
        let (own, canvas) = (frame(&views), self.canvas());
        let crop =
            Crop { width: own.width.max(canvas.width), height: own.height.max(canvas.height) };
        let glow = |dir: Dir| match views[dir].pixels(crop).flatten().any(|dot| dot.glows) {
            true => {
                views[dir].map(|dot, _| Some(Rgb([u8::MAX * u8::from(dot.glows), 0, 0]))).url(crop)
            }
            false => String::new(),
        };
        (urls(&views, crop), with_glows.then(|| Views::from_fn(glow)))
    }

    pub fn guide_at(&self, dir: Dir, x: usize, y: usize) -> Option<Rgb> {
        let (canvas, guide) = (self.canvas(), render(&self.look, self.pose));
        guide[dir].pixels(canvas).nth(y * canvas.width + x)?.map(|dot| dot.color)
    }

    /// The hairstyle alone, or the base markings alone.
    pub fn base(&self, dir: Dir) -> BaseImage {
        let grid = match self.hair() {
            Some((target, _)) => self.sampled(dir).shaded(self.look.hair(target).color),
            None => {
                let mut bare = self.look.clone();
                bare.has_jacket = false;
                let views =
                    render(&bare, Pose { hide_hair: true, hide_underwear: true, ..self.pose });
                views[dir].map(|dot, _| (dot.role == Role::Marking).then_some(dot.color))
            }
        };
        BaseImage { pixels: grid.pixels(self.canvas()).map(|it| Some(it?.to_string())).collect() }
    }
}

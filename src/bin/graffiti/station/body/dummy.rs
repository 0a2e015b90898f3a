//! An editor's dummy: the facts that the server needs about it, and the pictures for its window.

use std::collections::BTreeMap;

use aphelion_graffiti::drawing::{self, Dir, Package, Rgb, Shape, Target, Views, Zone};
use aphelion_graffiti::server::protocol::{
    BaseImage, Choices, DummyFacts, EditorKind, RegionFacts, RegionImageFacts,
};
use serde::Serialize;

use super::appearance::BodyAppearance;
use super::art::{self, BEARDS, HAIR_STYLES, HATS, Hat, StockMarking, limb, sprite};
use super::grid::{Crop, Grid, TILE, WHOLE, on_tile};
use super::pickers::{MarkingSheets, icon_class};
use super::render::{BodyPixel, PixelSource, RenderOptions, render, smallest_crop, urls};

/// Each thing that can lie over paint, its name, and whether it is a worn item.
const COVERS: [(PixelSource, &str, bool); 3] = [
    (PixelSource::Hair, "hair", false),
    (PixelSource::Underwear, "underwear", false),
    (PixelSource::Jacket, "jacket", true),
];
/// Each background's name, and the colours of its tiles' lit edge, face and seam.
const BACKGROUNDS: [(&str, [[u8; 3]; 3]); 3] = [
    ("Floor", [[0x86, 0x91, 0xa8], [0x80, 0x8b, 0xa2], [0x76, 0x80, 0x97]]),
    ("Plating", [[0x35, 0x3a, 0x4b], [0x30, 0x35, 0x45], [0x29, 0x2d, 0x3c]]),
    ("Medical", [[0xe9, 0xed, 0xf3], [0xe1, 0xe6, 0xee], [0xd3, 0xd9, 0xe4]]),
];

/// The body that an editor's previews are drawn on. It wears none of the drawings being edited.
pub struct Dummy {
    pub appearance: BodyAppearance,
    pub kind: EditorKind,
    /// The canvas's width. With `None`, the body's shape decides it.
    pub width: Option<usize>,
    pub height: usize,
    /// How the guide under the canvas is drawn.
    pub guide: RenderOptions,
}

/// The host's part of an editor's static data. Each picture is a PNG data URL.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StaticPictures {
    backgrounds: [Background; 3],
    default_background: &'static str,
    guides: Views<String>,
    #[serde(flatten)]
    by_kind: KindPictures,
}

/// The CSS class of each hairstyle or marking, by its name.
type IconClasses = BTreeMap<&'static str, String>;

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum KindPictures {
    Hair {
        hair_style_icons: IconClasses,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        try_on_hats: BTreeMap<&'static str, TryOnHat>,
    },
    Markings {
        region_marking_icons: BTreeMap<&'static str, IconClasses>,
        marking_sheets_key: String,
        cover_mask: Views<Vec<String>>,
        cover_parts: [&'static str; 3],
        cover_worn: [bool; 3],
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Background {
    name: &'static str,
    url: String,
    wide_url: String,
    tall_url: String,
}

#[derive(Serialize)]
struct TryOnHat {
    label: &'static str,
    group: &'static str,
    strict: u8,
    /// Each row in hexadecimal, with a bit set where hair is kept.
    masks: Views<Vec<String>>,
    views: Views<String>,
}

fn background((name, [edge, face, seam]): (&'static str, [[u8; 3]; 3])) -> Background {
    let grid = Grid::from_fn(|index| {
        let (x, y) = on_tile(index);
        Some(Rgb(match (x.rem_euclid(16), y.rem_euclid(16)) {
            (15, _) | (_, 15) => seam,
            (0, _) | (_, 0) => edge,
            _ => face,
        }))
    });
    let [url, wide_url, tall_url] =
        [Shape::Normal, Shape::Wide, Shape::Tall].map(|shape| grid.url(Crop::of(shape)));
    Background { name, url, wide_url, tall_url }
}

fn region(zone: Zone, canvas: Crop) -> RegionFacts {
    let image = |layer: u8| {
        let alpha = |dir: Dir| {
            let is_on_layer = art::layer(zone, dir) == layer;
            let pixels = limb(zone, dir).pixels(canvas);
            pixels.map(|pixel| if is_on_layer && pixel.is_some() { "ff" } else { "00" }).collect()
        };
        RegionImageFacts { layer: layer.into(), alpha: Dir::ALL.map(alpha) }
    };
    let is_used = |layer: &u8| Dir::ALL.iter().any(|&dir| art::layer(zone, dir) == *layer);
    RegionFacts { zone, images: (0..=art::NEAR).filter(is_used).map(image).collect() }
}

fn try_on(hat: &Hat, canvas: Crop) -> TryOnHat {
    let masks = Views::from_fn(|dir| {
        let kept: Vec<bool> = canvas.indices().map(|index| hat.keeps(dir, index)).collect();
        let bits = |row: &[bool]| row.iter().fold(0, |bits, &kept| bits << 1 | u32::from(kept));
        kept.chunks(canvas.width).map(|row| format!("{:08x}", bits(row))).collect()
    });
    let views = Views::from_fn(|dir| sprite(hat.key, dir).shaded(hat.color).url(canvas));
    TryOnHat { label: hat.label, group: hat.group, strict: hat.strict(), masks, views }
}

impl Dummy {
    fn canvas(&self) -> Crop {
        let is_wide = self.kind == EditorKind::Markings && self.appearance.is_taur;
        let width = self.width.unwrap_or(if is_wide { WHOLE.width } else { TILE.width });
        Crop { width, height: self.height }
    }

    /// The hair or beard that is being edited, and the styles that it may have.
    fn hair(&self) -> Option<(Target, &'static [&'static str])> {
        match self.kind {
            EditorKind::Hair => Some((Target::Hair, &HAIR_STYLES)),
            EditorKind::FacialHair => Some((Target::FacialHair, &BEARDS)),
            EditorKind::Markings => None,
        }
    }

    fn hats(&self) -> &'static [Hat] {
        if self.kind == EditorKind::Hair { &HATS } else { &[] }
    }

    /// The hairstyle, or else the first base marking, before it is coloured.
    fn uncolored_base(&self, dir: Dir) -> Grid {
        if let Some((target, _)) = self.hair() {
            return sprite(&self.appearance.hair(target).style, dir).clone();
        }
        let first_on = |zone| {
            let marking = self.appearance.package(Target::Markings(zone)).markings()?.first()?;
            Some(StockMarking::named(&marking.name)?.on(zone, dir))
        };
        self.appearance.zones().into_iter().find_map(first_on).unwrap_or_else(Grid::clear)
    }

    pub fn facts(&self, with_regions: bool) -> DummyFacts {
        let zones = self.appearance.zones();
        let base = Views::from_fn(|dir| self.uncolored_base(dir).rgba(TILE));
        let on_zone = |&zone: &Zone| {
            let markings = StockMarking::all_on(zone);
            let (names, colors) = markings.map(|one| (one.name.to_string(), one.color)).unzip();
            Choices { zone: Some(zone), names, colors }
        };
        let choices = match self.hair() {
            Some((_, styles)) => {
                let names = styles.iter().map(ToString::to_string).collect();
                vec![Choices { zone: None, names, colors: Vec::new() }]
            }
            None => zones.iter().map(on_zone).collect(),
        };
        let region_zones = if with_regions { &zones[..] } else { &[] };
        DummyFacts {
            shades: drawing::sample(Views(base.slices()), TILE.width),
            hair_color: None,
            mutant_colors: self.appearance.mutant_colors(),
            origin: [0, 0],
            hats: self.hats().iter().map(|hat| hat.key.into()).collect(),
            choices,
            may_fade: false,
            wide: self.appearance.is_taur,
            regions: region_zones.iter().map(|&zone| region(zone, self.canvas())).collect(),
        }
    }

    /// Rows of digits: 0 where paint shows, or else the number of the entry in [`COVERS`] over it.
    fn cover_mask(&self) -> Views<Vec<String>> {
        let (canvas, dressed) = (self.canvas(), render(&self.appearance, RenderOptions::default()));
        let digit = |pixel: Option<BodyPixel>| {
            let source = pixel.map(|pixel| pixel.source);
            let cover = COVERS.iter().position(|&(cover, ..)| Some(cover) == source);
            cover.map_or('0', |index| char::from(b'1' + index as u8))
        };
        Views::from_fn(|dir| {
            let digits: Vec<char> = dressed[dir].pixels(canvas).map(digit).collect();
            digits.chunks(canvas.width).map(|row| row.iter().collect()).collect()
        })
    }

    pub fn static_pictures(&self) -> StaticPictures {
        let (canvas, zones) = (self.canvas(), self.appearance.zones());
        let marking_icons = |zone: Zone| {
            let names = StockMarking::all_on(zone).map(|marking| marking.name);
            (zone.key(), names.map(|name| (name, icon_class(name, Some(zone)))).collect())
        };
        let by_kind = match self.hair() {
            Some((_, styles)) => KindPictures::Hair {
                hair_style_icons: styles
                    .iter()
                    .map(|&name| (name, icon_class(name, None)))
                    .collect(),
                try_on_hats: self.hats().iter().map(|hat| (hat.key, try_on(hat, canvas))).collect(),
            },
            None => KindPictures::Markings {
                region_marking_icons: zones.into_iter().map(marking_icons).collect(),
                marking_sheets_key: MarkingSheets::new(&self.appearance).key,
                cover_mask: self.cover_mask(),
                cover_parts: COVERS.map(|(_, name, _)| name),
                cover_worn: COVERS.map(|(.., is_worn)| is_worn),
            },
        };
        StaticPictures {
            backgrounds: BACKGROUNDS.map(background),
            default_background: BACKGROUNDS[0].0,
            guides: urls(&render(&self.appearance, self.guide), canvas),
            by_kind,
        }
    }

    /// Pictures of the dummy wearing `packages`. With `with_glows`, also pictures of its emissive
    /// plane: red where it glows, black where it blocks glow, and empty for a view with no glow.
    pub fn previews(
        &self,
        packages: &[Package],
        hat_key: Option<&str>,
        with_glows: bool,
    ) -> (Views<String>, Option<Views<String>>) {
        let hat = self.hats().iter().find(|hat| Some(hat.key) == hat_key);
        let options = RenderOptions { hide_hair: false, hat, ..self.guide };
        let views = render(&self.appearance.wearing(packages), options);
        let (body, canvas) = (smallest_crop(&views), self.canvas());
        let crop =
            Crop { width: body.width.max(canvas.width), height: body.height.max(canvas.height) };
        let glow = |dir: Dir| {
            if !views[dir].pixels(crop).flatten().any(|pixel| pixel.glows) {
                return String::new();
            }
            views[dir].map(|pixel, _| Some(Rgb([u8::MAX * u8::from(pixel.glows), 0, 0]))).url(crop)
        };
        (urls(&views, crop), with_glows.then(|| Views::from_fn(glow)))
    }

    pub fn guide_at(&self, dir: Dir, x: usize, y: usize) -> Option<Rgb> {
        let (canvas, guide) = (self.canvas(), render(&self.appearance, self.guide));
        guide[dir].pixels(canvas).nth(y * canvas.width + x)?.map(|pixel| pixel.color)
    }

    /// The hairstyle alone, or the base markings alone.
    pub fn base(&self, dir: Dir) -> BaseImage {
        let grid = if let Some((target, _)) = self.hair() {
            self.uncolored_base(dir).shaded(self.appearance.hair(target).color)
        } else {
            let mut bare = self.appearance.clone();
            bare.has_jacket = false;
            let options = RenderOptions { hide_hair: true, hide_underwear: true, ..self.guide };
            render(&bare, options)[dir]
                .map(|pixel, _| (pixel.source == PixelSource::Marking).then_some(pixel.color))
        };
        let pixels = grid.pixels(self.canvas()).map(|color| Some(color?.to_string())).collect();
        BaseImage { pixels }
    }
}

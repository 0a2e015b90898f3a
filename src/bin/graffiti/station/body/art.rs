//! The mannequin's sprites, and the catalogue of what it can wear.
//!
//! In `art/`, a sprite starts with the line `= NAME TOP`, where TOP is the tile row of its first row.
//! Each row has the front, back and right views side by side, each centred on the tile. A fourth
//! column is the left view, if that is not the right one mirrored. The digits `1` to `5` are shades
//! from dark to light, which take the wearer's colour. Only right-hand limbs are drawn.

use std::collections::HashMap;
use std::sync::LazyLock;

use aphelion_graffiti::drawing::{Dir, HairZone, Rgb, Views, Zone};
use aphelion_graffiti::server::protocol::{CatalogueFacts, MarkingFacts};

use super::grid::{Grid, on_tile};

type Shades = [[u8; 3]; 5];
const GREYS: Shades = [[0x40; 3], [0x78; 3], [0xbc; 3], [0xe2; 3], [0xff; 3]];
/// Skin turns redder in shadow, where grey would make it muddy.
const WARM: Shades =
    [[0x34, 0x28, 0x30], [0x80, 0x58, 0x5c], [0xd0, 0xb4, 0xb0], [0xee, 0xe2, 0xde], [0xff; 3]];
const SPRITE_FILES: [(&str, Shades); 3] = [
    (include_str!("art/body.txt"), WARM),
    (include_str!("art/hair.txt"), GREYS),
    (include_str!("art/clothes.txt"), GREYS),
];

pub const TALL_STYLE: &str = "Bald (Tall Canvas)";
pub const HAIR_STYLES: [&str; 5] = ["Bald", TALL_STYLE, "Bob", "Crop", "Ponytail"];
pub const BEARDS: [&str; 3] = ["Full beard", "Moustache", "Shaved"];
pub const GRADIENT: &str = "Dipped";

pub struct Hat {
    /// Also the name of the hat's sprite.
    pub key: &'static str,
    pub label: &'static str,
    /// Names the game's hats that share this hat's mask.
    pub group: &'static str,
    pub color: Rgb,
    covers: &'static [HairZone],
    /// Above this row, the hat's mask keeps only the hair that lies on the head.
    reach: i32,
}

pub const HATS: [Hat; 3] = {
    use HairZone::*;
    [
        Hat {
            key: "hard_hat",
            label: "Hard hat",
            group: "Berets and hard hats",
            color: Rgb([0xff, 0xd2, 0x3f]),
            covers: &[Crown],
            reach: 6,
        },
        Hat {
            key: "fedora",
            label: "Fedora",
            group: "Fedoras and helmets",
            color: Rgb([0x9a, 0x8f, 0x9e]),
            covers: &[Crown, Left, Right, BackOfHead],
            reach: 15,
        },
        Hat {
            key: "hood",
            label: "Winter hood",
            group: "Hoods",
            color: Rgb([0x8f, 0xc9, 0xff]),
            covers: &[Crown, Left, Right, BackOfHead, DownBack],
            reach: 32,
        },
    ]
};

impl Hat {
    /// The zones that the hat's mask strictly covers, as bits.
    pub fn strict(&self) -> u8 {
        self.covers.iter().map(|zone| zone.bits()).sum()
    }

    /// Whether hair at this grid index still shows while the hat is worn.
    pub fn keeps(&self, dir: Dir, index: usize) -> bool {
        on_tile(index).1 >= self.reach || limb(Zone::Head, dir).at(index).is_some()
    }
}

/// A base marking in the catalogue. It has no sprite, and instead dyes some of the limb's own pixels.
pub struct StockMarking {
    pub name: &'static str,
    pub zones: &'static [Zone],
    /// Markings in one group exclude each other.
    pub group: Option<&'static str>,
    /// The colour that the marking starts with.
    pub color: Rgb,
    /// Whether the marking dyes the pixel at this x and y of the tile.
    dyes: fn(Dir, i32, i32) -> bool,
}

pub const STOCK_MARKINGS: [StockMarking; 5] = {
    use Zone::*;
    const ANY: &[Zone] = &[Head, Chest, LeftArm, RightArm, LeftHand, RightHand, LeftLeg, RightLeg];
    const CREAM: Rgb = Rgb([0xff, 0xf6, 0xe0]);
    [
        StockMarking { name: "Belly", zones: &[Chest], group: None, color: CREAM, dyes: is_belly },
        StockMarking {
            name: "Socks",
            zones: &[LeftHand, RightHand, LeftLeg, RightLeg],
            group: None,
            color: CREAM,
            dyes: |_, _, y| !(23..27).contains(&y),
        },
        StockMarking {
            name: "Spine",
            zones: &[Chest],
            group: None,
            color: Rgb([0x3a, 0x5a, 0x9c]),
            dyes: |dir, x, _| dir == Dir::North && (15..17).contains(&x),
        },
        StockMarking {
            name: "Spots",
            zones: ANY,
            group: Some("coat"),
            color: Rgb([0x7a, 0x4a, 0x32]),
            dyes: |_, x, y| y % 2 == 0 && (x + y) % 4 == 1,
        },
        StockMarking {
            name: "Stripes",
            zones: ANY,
            group: Some("coat"),
            color: Rgb([0x5a, 0x3a, 0x48]),
            dyes: |_, x, y| y % 3 == 2 && !(14..18).contains(&x),
        },
    ]
};

fn is_belly(dir: Dir, x: i32, y: i32) -> bool {
    let half_width = (y - 13).min(3);
    match dir {
        Dir::South => (16 - half_width..16 + half_width).contains(&x),
        Dir::North => false,
        Dir::East => x >= 20 - half_width,
        Dir::West => x < 12 + half_width,
    }
}

impl StockMarking {
    pub fn named(name: &str) -> Option<&'static Self> {
        STOCK_MARKINGS.iter().find(|marking| marking.name == name)
    }

    pub fn all_on(zone: Zone) -> impl Iterator<Item = &'static Self> {
        STOCK_MARKINGS.iter().filter(move |marking| marking.zones.contains(&zone))
    }

    pub fn on(&self, zone: Zone, dir: Dir) -> Grid {
        limb(zone, dir).map(|shade, index| {
            let (x, y) = on_tile(index);
            (self.dyes)(dir, x, y).then_some(shade)
        })
    }
}

pub fn catalogue() -> CatalogueFacts {
    let names = |all: &[&str]| all.iter().map(ToString::to_string).collect();
    let facts = |StockMarking { name, zones, group, .. }: &StockMarking| MarkingFacts {
        name: name.to_string(),
        zones: zones.to_vec(),
        group: group.map(Into::into),
        fixed: false,
    };
    CatalogueFacts {
        hair_styles: names(&HAIR_STYLES),
        tall_styles: names(&[TALL_STYLE]),
        facial_hair_styles: names(&BEARDS),
        hair_gradients: names(&[GRADIENT]),
        facial_hair_gradients: names(&[GRADIENT]),
        markings: STOCK_MARKINGS.iter().map(facts).collect(),
        marking_renames: [("Tiger stripes".into(), "Stripes".into())].into(),
    }
}

fn read_sprite(text: &str, shades: Shades) -> Option<(&str, Views<Grid>)> {
    let (heading, rows) = text.split_once('\n')?;
    let (name, top) = heading.trim().rsplit_once(' ')?;
    let top: i32 = top.parse().ok()?;
    let rows: Vec<Vec<&str>> = rows.lines().map(|row| row.split_whitespace().collect()).collect();
    let view = |column: usize| {
        Grid::from_fn(|index| {
            let (x, y) = on_tile(index);
            let row = rows.get(usize::try_from(y - top).ok()?)?.get(column)?;
            let digit = row.as_bytes().get(usize::try_from(x - 16 + row.len() as i32 / 2).ok()?)?;
            shades.get(usize::from(digit.checked_sub(b'1')?)).copied().map(Rgb)
        })
    };
    let left = if rows.first()?.len() > 3 { view(3) } else { view(2).flipped() };
    Some((name, Views([view(0), view(1), view(2), left])))
}

/// A name with no sprite, such as `Bald`, draws nothing.
pub fn sprite(name: &str, dir: Dir) -> &'static Grid {
    static NOTHING: LazyLock<Grid> = LazyLock::new(Grid::clear);
    static SPRITES: LazyLock<HashMap<&str, Views<Grid>>> = LazyLock::new(|| {
        let sprites = |(file, shades): (&'static str, Shades)| {
            file.split("= ").filter_map(move |text| read_sprite(text, shades))
        };
        SPRITE_FILES.into_iter().flat_map(sprites).collect()
    });
    SPRITES.get(name).map_or(&NOTHING, |views| &views[dir])
}

fn is_left(zone: Zone) -> bool {
    matches!(zone, Zone::LeftArm | Zone::LeftHand | Zone::LeftLeg)
}

pub fn limb(zone: Zone, dir: Dir) -> &'static Grid {
    static LIMBS: LazyLock<[Views<Grid>; Zone::ALL.len()]> = LazyLock::new(|| {
        Zone::ALL.map(|zone| {
            let name = zone.key().rsplit('_').next().unwrap_or_default();
            Views::from_fn(|dir| match dir {
                _ if !is_left(zone) => sprite(name, dir).clone(),
                Dir::East => sprite(name, Dir::West).flipped(),
                Dir::West => sprite(name, Dir::East).flipped(),
                _ => sprite(name, dir).flipped(),
            })
        })
    });
    &LIMBS[zone as usize][dir]
}

/// The layer of limbs on the far side of the body.
const FAR: u8 = 0;
/// Underwear lies over this layer and those below it.
pub const TRUNK: u8 = 2;
pub const NEAR: u8 = 3;

/// The layer that a zone is drawn on. Higher layers cover lower ones. Within a layer, later zones
/// cover earlier ones.
pub fn layer(zone: Zone, dir: Dir) -> u8 {
    let far_view = if is_left(zone) { Dir::East } else { Dir::West };
    match zone {
        Zone::Head => NEAR,
        Zone::Chest => TRUNK,
        Zone::Taur if dir == Dir::North => NEAR,
        Zone::Taur => 1,
        _ if dir == far_view => FAR,
        Zone::LeftLeg | Zone::RightLeg => 1,
        _ => NEAR,
    }
}

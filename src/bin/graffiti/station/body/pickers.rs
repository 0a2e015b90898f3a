//! What the hairstyle and marking pickers draw from.

use std::collections::BTreeMap;

use aphelion_graffiti::drawing::{Dir, Rgb, Zone};
use serde::Serialize;

use super::appearance::BodyAppearance;
use super::art::{BEARDS, HAIR_STYLES, STOCK_MARKINGS, StockMarking, limb, sprite};
use super::grid::{Grid, TILE};

const SPECIES_ID: &str = "mannequin";
/// Also part of the CSS class of the species' bare body.
const SPECIES_NAME: &str = "Mannequin";
/// As in the game, one picture stands for every body of a species.
const SPECIES_SKIN: Rgb = Rgb([0xe0, 0xb0, 0x88]);
const PICKER_HAIR: Rgb = Rgb([0x9a, 0x62, 0x3c]);

/// The CSS class of a marking's picture on a zone, or of a hairstyle's if there is no zone.
pub fn icon_class(name: &str, zone: Option<Zone>) -> String {
    let name = name.replace(|letter: char| !letter.is_ascii_alphabetic(), "");
    format!("{SPECIES_ID}-{}-{name}", zone.map_or("hair", Zone::key))
}

/// The game's sprite sheets of hairstyles, markings and bare bodies, as CSS.
pub fn picker_icons() -> String {
    let rule = |class: String, grid: &Grid| {
        format!(".{class}{{background-image:url({})}}", grid.url(TILE))
    };
    let mut css = String::from(
        ".preferences32x32,.species_body32x32{display:inline-block;width:32px;height:32px}",
    );
    for name in HAIR_STYLES.into_iter().chain(BEARDS) {
        let mut head = limb(Zone::Head, Dir::South).clone();
        head.lay(&sprite(name, Dir::South).shaded(PICKER_HAIR));
        css += &rule(icon_class(name, None), &head);
    }
    let mut body = Grid::clear();
    for zone in Zone::ALL {
        // A marking is drawn alone and uncoloured. The picker colours it and lays it on the body.
        for marking in StockMarking::all_on(zone) {
            css += &rule(icon_class(marking.name, Some(zone)), &marking.on(zone, Dir::South));
        }
        if zone != Zone::Taur {
            body.lay(&limb(zone, Dir::South).shaded(SPECIES_SKIN));
        }
    }
    css + &rule(format!("species_body32x32.{SPECIES_NAME}-south"), &body)
}

/// The marking picker's facts about one body.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MarkingSheets {
    /// Names what these facts depend on: the species and its three mutant colours.
    pub key: String,
    info: BTreeMap<&'static str, MarkingInfo>,
    defaults: BTreeMap<&'static str, Rgb>,
    fur: [Rgb; 3],
    species: &'static str,
    species_name: &'static str,
    species_icon: &'static str,
}

#[derive(Serialize)]
struct MarkingInfo {
    color_mode: &'static str,
    exclusion_group: Option<&'static str>,
    recommended_species: Option<&'static str>,
}

impl MarkingSheets {
    pub fn new(appearance: &BodyAppearance) -> Self {
        let fur @ [first, second, third] = appearance.mutant_colors();
        let info = |marking: &StockMarking| MarkingInfo {
            color_mode: "fixed_default",
            exclusion_group: marking.group,
            recommended_species: None,
        };
        Self {
            key: format!("{SPECIES_ID} {first} {second} {third}"),
            info: STOCK_MARKINGS.iter().map(|marking| (marking.name, info(marking))).collect(),
            defaults: STOCK_MARKINGS.iter().map(|marking| (marking.name, marking.color)).collect(),
            fur,
            species: SPECIES_ID,
            species_name: SPECIES_NAME,
            species_icon: SPECIES_NAME,
        }
    }
}

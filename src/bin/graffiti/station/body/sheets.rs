//! What the marking picker draws from. In the game, DM answers for this and the server never hears.

use aphelion_graffiti::drawing::{Dir, Rgb, Zone};
use aphelion_graffiti::server::protocol::Handle;
use serde_json::{Map, Value, json};

use super::super::player::Player;
use super::art::{PATTERNS, Pattern, limb};
use super::grid::{Grid, TILE};
use super::pictures::Dummy;
use super::window::fields;

const SPECIES_ID: &str = "mannequin";
/// The class of the species' bare body is made from this too.
const SPECIES_NAME: &str = "Mannequin";
/// As in the game, one picture stands for every body of a species.
const SPECIES_SKIN: Rgb = Rgb([0xe0, 0xb0, 0x88]);

/// The game's sprite sheet of bare bodies, as CSS.
pub fn species_icons() -> String {
    let mut body = Grid::clear();
    for zone in Zone::ALL.into_iter().filter(|&zone| zone != Zone::Taur) {
        body.lay(&limb(zone, Dir::South).shaded(SPECIES_SKIN));
    }
    let cell = ".species_body32x32{display:inline-block;width:32px;height:32px}";
    let url = body.url(TILE);
    format!("{cell}.species_body32x32.{SPECIES_NAME}-south{{background-image:url({url})}}")
}

impl Dummy {
    /// Names the body that the sheets are made for: its species and its three mutant colours.
    pub fn sheets_key(&self) -> String {
        let [first, second, third] = self.mutant_colors();
        format!("{SPECIES_ID} {first} {second} {third}")
    }

    fn sheets(&self) -> Value {
        let by_name = |value: fn(&Pattern) -> Value| {
            Map::from_iter(PATTERNS.iter().map(|pattern| (pattern.name.into(), value(pattern))))
        };
        json!({
            "key": self.sheets_key(),
            "info": by_name(|pattern| json!({
                "color_mode": "fixed_default",
                "exclusion_group": pattern.group,
                "recommended_species": null,
            })),
            "defaults": by_name(|pattern| json!(pattern.color)),
            "fur": self.mutant_colors(),
            "species": SPECIES_ID,
            "speciesName": SPECIES_NAME,
            "speciesIcon": SPECIES_NAME,
        })
    }
}

impl Player {
    /// Answers the act `markingSheets` in an update of its own, unless the window has that key.
    pub fn send_marking_sheets(&mut self, handle: Handle, have: Option<&str>) {
        let dummy = self.mannequin.windows.get(&handle).and_then(|window| window.dummy.as_ref());
        if let Some(dummy) = dummy.filter(|dummy| have != Some(&dummy.sheets_key())) {
            let update = fields(json!({"markingSheets": dummy.sheets()}));
            self.push(handle, update);
        }
    }
}

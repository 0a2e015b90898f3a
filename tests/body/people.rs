//! The facts that a stand-in game gives: its catalogue, a body of boxes, and its people.

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub const TALL: &str = "Bald (Tall Canvas)";
/// Brown hair's two lightest shades.
pub const BROWN: &str = "#6a3c1e";
pub const SHADE: &str = "#593219";
/// The first mutant colour.
pub const GREEN: &str = "#00c000";
/// Left, top, right and bottom of each region, in every view.
pub const BOXES: [(&str, [usize; 4]); 4] = [
    ("head", [12, 2, 19, 9]),
    ("chest", [10, 10, 19, 25]),
    ("l_arm", [20, 10, 23, 19]),
    ("l_hand", [20, 20, 23, 23]),
];

pub fn catalogue() -> Value {
    let marking = |name: &str, group: Option<&str>| json!({"name": name, "zones": ["chest", "l_arm"], "group": group, "fixed": name == "Scar"});
    json!({
        "hair_styles": ["Bald", TALL, "Bob", "Crest"],
        "tall_styles": [TALL],
        "facial_hair_styles": ["Shaved", "Bald", "Bob"],
        "hair_gradients": ["Fade"],
        "facial_hair_gradients": [],
        "markings": [marking("Stripes", Some("coat")), marking("Spots", Some("coat")), marking("Scar", None), marking("Band", None), marking("Gills", None)],
        "marking_renames": {"Belt": "Band", "Zebra": "Stripes"},
    })
}

/// A taur's canvas has 16 more columns on each side, and its lower body is the bottom six rows.
pub fn dummy_facts(dress: &Value, is_taur: bool) -> Value {
    let margin = if is_taur { 16 } else { 0 };
    let width = 32 + 2 * margin;
    let centred = BOXES.map(|(zone, [left, top, right, bottom])| {
        (zone, [left + margin, top, right + margin, bottom])
    });
    let boxes = centred.into_iter().chain(is_taur.then_some(("taur", [2, 26, 61, 31])));
    let region = |(zone, [left, top, right, bottom]): (&str, [usize; 4])| {
        let is_in = |at: usize| {
            (left..=right).contains(&(at % width)) && (top..=bottom).contains(&(at / width))
        };
        let alpha: String = (0..32 * width).map(|at| if is_in(at) { "ff" } else { "00" }).collect();
        json!({"zone": zone, "images": [{"layer": 1, "alpha": [alpha, alpha, alpha, alpha]}]})
    };
    let markings = |zone| json!({"zone": zone, "names": ["Stripes", "Spots", "Scar", "Band"], "colors": [GREEN, GREEN, "#aa0000", GREEN]});
    let choices = if dress["target"] == "markings" {
        json!([markings("chest"), markings("l_arm")])
    } else {
        json!([{"zone": null, "names": ["Bald", TALL, "Bob"], "colors": []}])
    };
    json!({
        "shades": ["#ffffff", "#d8d8d8"], "hair_color": null, "mutant_colors": [GREEN, "#0000c0", "#c0c0c0"],
        "origin": [0, 2], "hats": ["fedora"], "choices": choices, "may_fade": 0, "wide": is_taur,
        "regions": if dress["regions"] == 1 { boxes.map(region).collect() } else { json!([]) },
    })
}

pub fn hair_look(style: &str) -> Value {
    json!({"style": style, "color": BROWN, "gradient_style": "None", "gradient_color": "#000000", "opacity": null, "emissive": 0})
}

pub fn key_of(package: &Value) -> String {
    package["zone"].as_str().or(package["target"].as_str()).unwrap().into()
}

/// A player. Their body's id is their ckey.
#[derive(Clone)]
pub struct Person {
    pub is_there: bool,
    pub able: bool,
    pub tool: bool,
    pub adjacent: bool,
    pub mirror: bool,
    pub may_glow: bool,
    pub slowdown: f32,
    pub slot: u8,
    pub unsaved: Vec<String>,
    /// `worn` is on the body, and `saved` in character setup. Both are keyed by zone, or by target.
    pub worn: BTreeMap<String, Value>,
    pub saved: BTreeMap<String, Value>,
    pub covered: Vec<&'static str>,
    /// Part of every limb's id.
    pub limbs: u32,
    pub swatches: Value,
}

impl Default for Person {
    fn default() -> Self {
        let hair = |target| json!({"target": target, "zone": null, "drawing": null, "hair": hair_look("Bald")});
        let region = |(zone, _)| json!({"target": "markings", "zone": zone, "drawing": null, "hair": null, "markings": []});
        let all = ["hair", "facial_hair"].map(hair).into_iter().chain(BOXES.map(region));
        let worn: BTreeMap<_, _> = all.map(|package| (key_of(&package), package)).collect();
        Self {
            is_there: true,
            able: true,
            tool: true,
            adjacent: true,
            mirror: true,
            may_glow: false,
            slowdown: 1.0,
            slot: 1,
            unsaved: Vec::new(),
            saved: worn.clone(),
            worn,
            covered: Vec::new(),
            limbs: 0,
            swatches: json!([]),
        }
    }
}

impl Person {
    pub fn character(&self, name: &str) -> Value {
        let looks: Vec<_> = self.saved.values().collect();
        json!({"slot": self.slot, "name": name, "looks": looks, "unsaved": self.unsaved, "naked": 0, "may_glow": self.may_glow})
    }
}

pub fn salon_facts(target: &str, [artist, recipient]: [(&str, &Person); 2]) -> Value {
    let person = |(name, it): (&str, &Person)| json!({"body": name, "ckey": it.is_there.then_some(name), "name": name, "able": it.able});
    let part = |(key, package): (&String, &Value)| {
        let blocked = recipient.1.covered.contains(&&**key).then_some("Covered by the <gloves>.");
        json!({"id": format!("{key}-{}", recipient.1.limbs), "package": package, "blocked": blocked})
    };
    let parts =
        recipient.1.worn.iter().filter(|(_, package)| package["target"] == target).map(part);
    json!({
        "artist": person(artist), "recipient": person(recipient), "parts": parts.collect::<Vec<_>>(),
        "tool": artist.1.tool, "adjacent": artist.1.adjacent, "mirror": artist.1.mirror, "swatches": artist.1.swatches,
        "may_glow": recipient.1.may_glow, "character": recipient.1.character(recipient.0), "spawn_slot": 1,
        "slowdown": artist.1.slowdown,
    })
}

/// A drawing with one pixel of `color` in its front view.
pub fn dot(color: &str, [x, y]: [usize; 2]) -> Value {
    let view = |at: Option<usize>| {
        format!(
            "f{}",
            String::from_iter((0..1024).map(|it| if Some(it) == at { '1' } else { '0' }))
        )
    };
    let dirs =
        json!({"2": view(Some(y * 32 + x)), "1": view(None), "4": view(None), "8": view(None)});
    json!({"version": 1, "palette": [color], "dirs": dirs, "tint": "#ffffff", "emissive": {"2": 0, "1": 0, "4": 0, "8": 0}})
}

pub fn hair_file(drawing: Value, look: Value) -> Value {
    json!({"format": "aphelion-custom-style", "version": 1, "target": "hair", "drawing": drawing, "hair": look})
}

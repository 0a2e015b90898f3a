//! The files of hair and markings.

use aphelion_graffiti::drawing::{Package, StyleFile, Target as Part, Zone};
use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::protocol::SlotNumber;
use aphelion_graffiti::server::sidecar::{PackageChange, Sidecar};
use aphelion_graffiti::store;
use serde_json::{Value, json};

use super::Target;

fn drawing(version: u8) -> Value {
    let (rest, last) = [(68, 2), (68, 2), (136, 6), (102, 4)][usize::from(version) - 1];
    let grid = format!("r21{}{last}0", "f0".repeat(rest));
    json!({
        "version": version, "palette": ["#aa5500", "#102030"], "tint": null,
        "dirs": {"2": grid, "1": grid, "4": grid, "8": grid},
        "emissive": {"2": 1, "1": 0, "4": 0, "8": 0},
    })
}

fn hair(version: u8) -> Value {
    let mut drawing = drawing(version);
    let (dirs, emissive) = (drawing["dirs"].clone(), drawing["emissive"].clone());
    drawing["appendages"] =
        json!({"1": {"name": "Braid", "zone": 8, "outer": 0, "dirs": dirs, "emissive": emissive}});
    let look = json!({
        "style": "Bald", "color": "#6a3c1e", "gradient_style": "None", "gradient_color": "#000000",
        "opacity": null, "emissive": 0,
    });
    json!({"target": "hair", "zone": null, "drawing": drawing, "hair": look})
}

pub const STYLES: Target = Target {
    name: "styles",
    check: |input| {
        let file = store::read_text(input, 1 << 20).and_then(|text| StyleFile::parse(&text));
        file.map(|file| assert_eq!(StyleFile::parse(&file.to_text()), Ok(file))).is_ok()
    },
    seeds: || {
        let stripe = json!([{"name": "Stripe", "color": "#204060", "emissive": 0}]);
        let regions = json!({"l_arm": {"drawing": drawing(2), "markings": stripe}, "taur": {"drawing": drawing(3)}});
        let wrapped =
            [hair(1), hair(4), json!({"target": "body", "regions": regions})].map(|mut file| {
                (file["format"], file["version"]) = (json!("aphelion-custom-style"), json!(1));
                file
            });
        wrapped.into_iter().chain([drawing(1)]).map(|file| file.to_string().into()).collect()
    },
};

/// An upgrade or a save changes nothing else that could be read.
pub const SIDECARS: Target = Target {
    name: "sidecars",
    check: |input| {
        let file = store::read_text(input, 1 << 20).and_then(Sidecar::from_text);
        let Ok(mut file) = file else { return false };
        let readable = |file: &Sidecar| {
            let mut slots = Sidecar::parse(&file.to_text()).unwrap().read_all();
            slots.retain(|(_, slot)| *slot != Default::default());
            slots
        };
        let mut expected = readable(&file);
        file.upgrade();
        assert_eq!(readable(&file), expected);

        let (slot, head) = (SlotNumber::new(2).unwrap(), Part::Markings(Zone::Head));
        let package = Package::new(head, None, None, None).unwrap();
        let change =
            PackageChange { package, saved_hair: None, saved_markings: None, rotate: false };
        file.commit(slot, &[change]).unwrap();
        expected.retain_mut(|(number, held)| {
            held.drawings.retain(|&part, _| (*number, part) != (slot, head));
            *held != Default::default()
        });
        assert_eq!(readable(&file), expected);
        true
    },
    seeds: || {
        let limbs = json!({"head": drawing(1), "taur": drawing(3)});
        let slot = json!({"hair": hair(4)["drawing"], "limb_markings": limbs, "previous_styles": {"hair": hair(1)}});
        let small = json!({"character2": {"limb_markings": {"head": drawing(1)}}, "character7": {"facial_hair": drawing(1)}});
        [json!({"character2": slot}), small].map(|file| file.to_string().into()).into()
    },
};

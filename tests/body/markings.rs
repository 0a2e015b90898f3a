//! The whole-body editor in character setup.

use aphelion_graffiti::codec::alphabet::ALPHABET;
use serde_json::{Value, json};

use crate::host::Host;
use crate::people::{GREEN, dot};
use crate::setup::{EVERY_EDITOR, assert_has};

pub const CHEST: [usize; 2] = [12, 12];
pub const ARM: [usize; 2] = [21, 12];
pub const HAND: [usize; 2] = [21, 22];

fn body() -> (Host, u64) {
    let mut host = Host::new();
    let editor = host.open("ann", "markings");
    (host, editor)
}

pub fn body_file(regions: Value) -> Value {
    json!({"format": "aphelion-custom-style", "version": 1, "target": "body", "regions": regions})
}

#[test]
fn the_markings_window_gets_every_field_and_follows_character_setups_buttons() {
    let (mut host, editor) = body();
    assert_has(&host, editor, EVERY_EDITOR);
    assert_has(
        &host,
        editor,
        "regions/2 regionLabels/l_arm regionMarkingChoices/chest maxBaseMarkings
        regionEmissive/head/8 lockedRegions regionMarkings/chest paletteNotice drawMask/1",
    );
    assert_eq!(host.data(editor, "/regionZones"), json!(["head", "chest", "l_arm", "l_hand"]));
    assert_eq!(
        (host.data(editor, "/hideParts"), host.data(editor, "/selectedZone")),
        (json!(1), json!("chest"))
    );
    host.ask_to_open("ann", "markings", Some("l_hand"));
    host.ask_to_open("ann", "markings", Some("taur"));
    assert_eq!(
        (host.data(editor, "/selectedZone"), host.data(editor, "/focusRevision")),
        (json!("l_hand"), json!(3))
    );
    assert!(host.data(editor, "/transferNotice").is_string());
}

#[test]
fn clear_must_name_the_selected_region() {
    let (mut host, editor) = body();
    host.paint(editor, "2", &[ARM]);
    host.act(editor, "clear", json!({"dir": "2", "zone": "l_arm"}));
    assert_eq!(host.data(editor, "/edited/2"), 1);
    let updates = host.all("update").len();
    host.act(editor, "selectRegion", json!({"zone": "l_arm"}));
    assert_eq!(host.all("update").len(), updates);
    host.act(editor, "clear", json!({"dir": "2", "zone": "l_arm"}));
    assert_eq!(host.data(editor, "/edited/2"), 0);
}

#[test]
fn base_markings_are_distinct_offered_and_three_at_most() {
    let (mut host, editor) = body();
    let rows = |host: &Host, key: &str| {
        host.data(editor, "/regionMarkings/chest")
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[key].clone())
            .collect::<Vec<_>>()
    };
    host.act(editor, "addBaseMarking", json!({"zone": "l_arm"}));
    host.act(editor, "addBaseMarking", json!({"zone": "chest", "name": "Gills"}));
    assert_eq!(host.steps(editor), 0);
    for _ in 0..4 {
        host.act(editor, "addBaseMarking", json!({"zone": "chest"}));
    }
    assert_eq!(rows(&host, "name"), ["Stripes", "Scar", "Band"]);
    host.choose_color(
        editor,
        "pickBaseMarkingColor",
        json!({"zone": "chest", "index": 1}),
        "#010203",
    );
    host.act(editor, "pickBaseMarkingColor", json!({"zone": "chest", "index": 2}));
    assert_eq!(
        (host.all("ask_color").len(), rows(&host, "locked")),
        (1, vec![json!(0), json!(1), json!(0)])
    );
    for index in [3, 1] {
        host.act(
            editor,
            "setBaseMarking",
            json!({"zone": "chest", "index": index, "name": "Spots"}),
        );
    }
    host.act(editor, "removeBaseMarking", json!({"zone": "chest", "index": 2}));
    host.press(editor, "save");
    let marking = |name, color| json!({"name": name, "color": color, "emissive": 0});
    assert_eq!(
        host.people["ann"].saved["chest"]["markings"],
        json!([marking("Spots", "#010203"), marking("Band", GREEN)])
    );
}

#[test]
fn a_body_import_names_what_it_skips_and_refuses_stray_paint() {
    let (mut host, editor) = body();
    host.import(editor, &body_file(json!({"l_arm": {"drawing": dot(GREEN, CHEST)}})));
    assert!(host.data(editor, "/transferError").as_str().unwrap().contains("Front view"));
    host.import(
        editor,
        &body_file(json!({"l_arm": {"drawing": dot(GREEN, HAND)}, "r_leg": {"drawing": null}})),
    );
    assert_eq!(host.data(editor, "/candidate/regions"), json!(["Left arm"]));
    assert!(host.data(editor, "/candidate/skipped/0").as_str().unwrap().starts_with("Right leg"));
    assert_eq!(host.last("draw")["packages"].as_array().unwrap().len(), 4);
    host.press(editor, "cancelCandidate");
    assert_eq!((host.data(editor, "/candidate"), host.steps(editor)), (Value::Null, 0));
}

#[test]
fn regions_may_have_over_63_colours_between_them_and_the_window_is_told() {
    let (mut host, editor) = body();
    let patch = |[left, top]: [usize; 2], blue: usize| {
        let mut grid = [b'0'; 1024];
        for at in 0..40 {
            grid[(top + at / 4) * 32 + left + at % 4] = ALPHABET[at + 1];
        }
        let mut drawing = dot(GREEN, CHEST);
        drawing["version"] = json!(2);
        drawing["palette"] = (0..40).map(|red| format!("#{red:02x}00{blue:02x}")).collect();
        drawing["dirs"]["2"] = json!(format!("f{}", str::from_utf8(&grid).unwrap()));
        json!({"drawing": drawing})
    };
    host.import(
        editor,
        &body_file(json!({"chest": patch([10, 10], 1), "l_arm": patch([20, 10], 2)})),
    );
    host.press(editor, "confirmCandidate");
    host.wait(600);
    assert!(host.data(editor, "/paletteNotice").as_str().unwrap().contains("over 63"));
    host.press(editor, "save");
    assert_eq!(
        host.on_disk("ann")["limb_markings"]["l_arm"]["palette"].as_array().unwrap().len(),
        40
    );
}

#[test]
fn export_asks_for_the_body_or_the_region() {
    let (mut host, editor) = body();
    for (choice, name) in
        [("Whole body", "custom-markings-body.json"), ("Torso", "custom-tattoo-chest.json")]
    {
        host.press(editor, "exportStyle");
        host.answer(choice);
        assert_eq!(host.last("download")["name"], name);
        host.wait(2000);
    }
}

#[test]
fn a_floating_selection_is_previewed_without_touching_the_draft() {
    let (mut host, editor) = body();
    let is_shown = |host: &Host| !host.last("draw")["packages"][1]["drawing"].is_null();
    let placement = json!({"layer": 1, "dir": "2", "area": [12, 12, 12, 12], "palette": ["#00c000ff"], "digits": 1, "codes": "0"});
    for (action, params) in
        [("previewSelection", json!({"transaction": null})), ("setView", json!({"dir": "4"}))]
    {
        host.act(editor, "previewSelection", json!({"transaction": placement}));
        host.wait(600);
        assert!(is_shown(&host));
        host.act(editor, action, params);
        host.wait(600);
        assert!(!is_shown(&host));
    }
    host.press(editor, "save");
    assert_eq!(host.on_disk("ann"), Value::Null);
}

#[test]
fn a_floating_selection_past_32_kib_is_ignored() {
    for (size, is_shown) in [(32 << 10, true), ((32 << 10) + 1, false)] {
        let (mut host, editor) = body();
        let mut placement = json!({"layer": 1, "dir": "2", "area": [12, 12, 12, 12], "palette": ["#00c000ff"], "digits": 1, "codes": "0", "note": ""});
        placement["note"] = "x".repeat(size - placement.to_string().len()).into();
        host.act(editor, "previewSelection", json!({"transaction": placement}));
        host.wait(600);
        assert_eq!(!host.last("draw")["packages"][1]["drawing"].is_null(), is_shown);
    }
}

//! The hair editors in character setup.

use serde_json::{Value, json};

use crate::host::Host;
use crate::people::{BROWN, SHADE, TALL, dot, hair_file, hair_look};

pub fn hair() -> (Host, u64) {
    let mut host = Host::new();
    let editor = host.open("ann", "hair");
    (host, editor)
}

#[track_caller]
pub fn assert_has(host: &Host, editor: u64, keys: &str) {
    for key in keys.split_whitespace() {
        host.data(editor, &format!("/{key}"));
    }
}

pub const EVERY_EDITOR: &str = "drawMask baseCopyInfo editorData/sprite editorData/undoStack
    editorData/redoStack editorData/toolFlags editorData/serverPalette edited drawBounds
    lockedDirections visibleView colorMode customTint displayTint customPalette availableColors
    maxCustomColors emissiveAllowed context resourcesReady saveRevision saveError transferError
    transferNotice noticeRevision strokeNotice canRestorePrevious candidate canHideParts hideParts
    canHideUnderwear hideUnderwear emissive";

fn ids(host: &Host, editor: u64) -> Vec<Value> {
    host.data(editor, "/appendages").as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
}

#[test]
fn the_hair_windows_get_every_field() {
    let (mut host, editor) = hair();
    let beard = host.open("ann", "facial_hair");
    for window in [editor, beard] {
        assert_has(&host, window, EVERY_EDITOR);
        assert_has(
            &host,
            window,
            "hairStyles hairStyle hairColor canChangeHair hasGradient showGradient",
        );
    }
    assert_has(&host, editor, "appendages maxAppendages maxAppendageName tryOn focusLayer");
    assert_eq!(host.windows[&beard].1, "CustomFacialHairEditor");
    assert_eq!(host.data(beard, "/baseCopyInfo"), Value::Null);
    assert_eq!(host.data(editor, "/editorData/sprite/selectionPreview"), 1);
    assert_eq!(host.data(editor, "/editorData/serverPalette"), json!([BROWN, SHADE]));
    assert_eq!(host.data(editor, "/context"), "preferences");
}

#[test]
fn only_markings_open_with_a_zone_and_only_with_one() {
    let mut host = Host::new();
    host.ask_to_open("ann", "hair", Some("head"));
    host.ask_to_open("ann", "markings", None);
    host.wait(5000);
    assert_eq!(host.effects, [Value::Null; 0]);
}

#[test]
fn another_player_cannot_act_in_an_editor() {
    let (mut host, editor) = hair();
    host.send(json!({"type": "body_act", "ckey": "bob", "handle": editor, "action": "discard"}));
    assert!(host.windows.contains_key(&editor));
}

#[test]
fn swatches_are_blended_and_the_brush_follows_them() {
    let (mut host, editor) = hair();
    let brush = |host: &Host| host.data(editor, "/editorData/serverSelectedColor");
    host.choose_color(editor, "addPaletteColor", json!({}), "#D8D8D8");
    host.act(editor, "selectCustomColor", json!({"color": "#d8d8d8"}));
    assert_eq!(
        (brush(&host), &host.people["ann"].swatches),
        (json!("#d8d8d8"), &json!(["#d8d8d8"]))
    );
    host.act(editor, "setColorMode", json!({"mode": "mutant"}));
    assert_eq!(host.data(editor, "/colorMode"), "literal");
    host.act(editor, "setColorMode", json!({"mode": "hair"}));
    assert_eq!((brush(&host), host.data(editor, "/displayTint")), (json!("#5a3319"), json!(BROWN)));
    host.choose_color(editor, "pickTint", json!({}), "#ff0000");
    assert_eq!((brush(&host), host.data(editor, "/colorMode")), (json!("#d80000"), json!("tint")));
    host.choose_color(editor, "editPaletteColor", json!({"color": "#d8d8d8"}), "#808080");
    assert_eq!(brush(&host), "#800000");
    host.act(editor, "savePaletteColor", json!({"color": "#123456"}));
    host.act(editor, "savePaletteColor", json!({"color": SHADE}));
    host.act(editor, "removePaletteColor", json!({"color": "#808080"}));
    assert_eq!(host.data(editor, "/customPalette"), json!([SHADE]));
}

#[test]
fn the_eyedropper_takes_paint_before_the_guide() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[1, 1]]);
    host.act(editor, "sampleGuide", json!({"dir": "2", "x": 2, "y": 1}));
    host.send(json!({"type": "guide_read", "handle": editor, "color": "#102030"}));
    assert_eq!(host.data(editor, "/editorData/serverPalette/2"), "#102030");
    host.act(editor, "sampleGuide", json!({"dir": "2", "x": 1, "y": 1}));
    host.act(editor, "sampleGuide", json!({"dir": "2", "x": 32, "y": 1}));
    assert_eq!(host.data(editor, "/editorData/serverSelectedColor"), BROWN);
    assert_eq!(host.all("read_guide").len(), 1);
}

#[test]
fn glow_needs_permission_to_go_on_but_not_to_go_off() {
    let mut host = Host::new();
    host.person("ann").may_glow = true;
    let editor = host.open("ann", "hair");
    let set = |host: &mut Host, dir, enabled| {
        host.act(editor, "setEmissive", json!({"dir": dir, "enabled": enabled}))
    };
    set(&mut host, "2", 1);
    host.person("ann").may_glow = false;
    host.open("ann", "hair");
    set(&mut host, "1", 1);
    assert_eq!(host.data(editor, "/emissive"), json!({"2": 1, "1": 0, "4": 0, "8": 0}));
    set(&mut host, "2", 0);
    assert_eq!((host.data(editor, "/emissive/2"), host.steps(editor)), (json!(0), 0));
}

#[test]
fn appendages_are_three_at_most_and_their_ids_are_never_reused() {
    let (mut host, editor) = hair();
    host.press(editor, "addAppendage");
    assert_eq!(host.data(editor, "/focusLayer"), "a1");
    host.act(editor, "removeAppendage", json!({"id": "a1"}));
    assert_eq!(host.data(editor, "/focusLayer"), Value::Null);
    host.press(editor, "addAppendage");
    host.act(editor, "copyToOverHat", json!({"id": "a2"}));
    host.act(editor, "copyToOverHat", json!({"id": "a3"}));
    assert_eq!(ids(&host, editor), ["a2", "a3"]);
    for _ in 0..2 {
        host.press(editor, "addAppendage");
    }
    assert_eq!(ids(&host, editor), ["a2", "a3", "a4"]);
}

#[test]
fn a_new_hair_colour_moves_its_shades_and_a_tall_style_grows_the_canvas() {
    let (mut host, editor) = hair();
    host.act(editor, "selectColor", json!({"color": SHADE}));
    host.press(editor, "dismissTransfer");
    host.paint(editor, "2", &[[1, 1]]);
    host.choose_color(editor, "pickHairColor", json!({}), "#2040c0");
    host.act(editor, "setHairStyle", json!({"style": "Crest"}));
    assert_eq!(host.data(editor, "/hairStyle"), "Bald");
    host.act(editor, "setHairStyle", json!({"style": TALL}));
    host.wait(2000);
    assert_eq!(
        (host.data(editor, "/editorData/sprite/height"), host.steps(editor)),
        (json!(48), 0)
    );
    assert_eq!(host.last("dress")["height"], 48);
    assert_eq!(host.last("draw")["packages"][0]["drawing"]["palette"], json!(["#1b36a2"]));
}

#[test]
fn a_burst_of_hairstyles_lands_twice_and_anything_else_lands_the_waiting_one() {
    let (mut host, editor) = hair();
    let pick = |host: &mut Host, style| host.act(editor, "setHairStyle", json!({"style": style}));
    for style in ["Bob", TALL, "Bald"] {
        pick(&mut host, style);
    }
    assert_eq!((host.data(editor, "/hairStyle"), host.steps(editor)), (json!("Bald"), 1));
    host.wait(500);
    assert_eq!(host.steps(editor), 2);
    pick(&mut host, "Bob");
    host.press(editor, "save");
    assert_eq!(host.people["ann"].saved["hair"]["hair"]["style"], "Bob");
}

#[test]
fn previews_wait_for_a_pause_and_skip_what_they_already_show() {
    let (mut host, editor) = hair();
    for x in 0..5 {
        host.paint(editor, "2", &[[x, 0]]);
        host.wait(599);
    }
    assert_eq!(host.all("draw").len(), 1);
    host.wait(1);
    host.press(editor, "addAppendage");
    host.wait(5000);
    assert_eq!(host.all("draw").len(), 2);
    host.act(editor, "setTryOn", json!({"hat": "fedora"}));
    host.act(editor, "setTryOn", json!({"hat": "crown"}));
    host.act(editor, "previewLights", json!({"off": 1}));
    host.wait(600);
    assert_eq!(
        (&host.last("draw")["hat"], &host.last("draw")["glows"]),
        (&json!("fedora"), &json!(1))
    );
}

#[test]
fn pictures_that_overran_a_tick_make_the_next_wait_in_turn() {
    let mut host = Host::new();
    let editors = ["ann", "bob", "cat"].map(|who| host.open(who, "hair"));
    host.effects.clear();
    // This overrun takes two seconds to earn back, and the burst forgives the first.
    host.send(json!({"type": "overran", "milliseconds": 300}));
    for at in [2, 0, 1] {
        host.paint(editors[at], "2", &[[1, 1]]);
        host.wait(10);
    }
    host.wait(969);
    assert!(host.all("draw").is_empty());
    host.wait(1);
    let drawn: Vec<_> = host.all("draw").iter().map(|it| it["handle"].as_u64().unwrap()).collect();
    assert_eq!(drawn, [2, 0, 1].map(|at| editors[at]));
}

#[test]
fn changes_that_keep_coming_are_dressed_every_second_and_a_half_for_the_latest() {
    let (mut host, editor) = hair();
    let toggle = |host: &mut Host, seconds| {
        let before = host.all("dress").len();
        for _ in 0..seconds * 10 {
            host.press(editor, "toggleGradient");
            host.wait(100);
        }
        host.all("dress").len() - before
    };
    assert_eq!(toggle(&mut host, 2), 4);
    toggle(&mut host, 3);
    assert_eq!(toggle(&mut host, 15), 10);
    host.wait(1500);
    assert_eq!(host.last("dress")["show_gradient"], host.data(editor, "/showGradient"));
}

#[test]
fn an_import_is_previewed_and_is_one_step() {
    let (mut host, editor) = hair();
    host.import(editor, &hair_file(dot("#aa5500", [3, 3]), hair_look("Bob")));
    assert_eq!(
        host.data(editor, "/candidate"),
        json!({"source": "import", "previews": null, "summary": "Bob, #6a3c1e"})
    );
    assert_eq!(
        (&host.last("draw")["shot"], host.data(editor, "/edited/2")),
        (&json!("candidate"), json!(0))
    );
    host.press(editor, "confirmCandidate");
    assert_eq!((host.data(editor, "/hairStyle"), host.steps(editor)), (json!("Bob"), 1));
    host.press(editor, "exportStyle");
    let download = host.last("download");
    assert_eq!(download["name"], "custom-hair-style.json");
    host.import(editor, &serde_json::from_str(download["text"].as_str().unwrap()).unwrap());
    host.press(editor, "confirmCandidate");
    assert_eq!((host.data(editor, "/transferError"), host.steps(editor)), (Value::Null, 1));
}

#[test]
fn a_stroke_voids_an_import_and_the_draft_is_kept() {
    let (mut host, editor) = hair();
    let file = hair_file(Value::Null, hair_look("Bob"));
    host.import(editor, &file);
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "confirmCandidate");
    assert!(host.data(editor, "/transferError").is_string());
    assert_eq!(
        (host.data(editor, "/hairStyle"), host.data(editor, "/edited/2")),
        (json!("Bald"), json!(1))
    );
    host.wait(5000);
    host.press(editor, "importStyle");
    host.paint(editor, "2", &[[1, 0]]);
    host.upload("ann", file.to_string());
    assert_eq!(host.data(editor, "/candidate"), Value::Null);
}

#[test]
fn a_style_that_this_character_cannot_have_is_refused_with_its_cause() {
    let (mut host, editor) = hair();
    let mut faded = hair_look("Bob");
    faded["opacity"] = json!(100);
    for (look, cause) in [
        (hair_look("Crest"), "base style"),
        (hair_look("Gone"), "not available"),
        (faded, "opacity"),
    ] {
        host.import(editor, &hair_file(Value::Null, look));
        assert!(host.data(editor, "/transferError").as_str().unwrap().contains(cause));
        assert_eq!(host.data(editor, "/candidate"), Value::Null);
    }
}

#[test]
fn imports_and_exports_have_cooldowns() {
    let (mut host, editor) = hair();
    for _ in 0..10 {
        host.press(editor, "exportStyle");
        host.press(editor, "importStyle");
        host.upload("ann", "no JSON");
        host.wait(1000);
    }
    assert_eq!((host.all("download").len(), host.all("ask_file").len()), (5, 2));
}

#[test]
fn a_base_copy_is_cut_to_its_selection_and_its_paste_admits_its_colours() {
    let (mut host, editor) = hair();
    host.act(
        editor,
        "copyBaseLayer",
        json!({"request": 7, "dir": "2", "rect": [1, 0, 3, 0], "mask": ["101"]}),
    );
    host.send(
        json!({"type": "base_read", "handle": editor, "image": {"pixels": vec!["#102030"; 1024]}}),
    );
    let copy = host.data(editor, "/baseCopyResult");
    assert_eq!(copy["palette"], json!(["#00000000", "#102030ff"]));
    assert_eq!(copy["codes"], format!("0101{}", "0".repeat(1020)));
    assert_eq!(copy["source"], host.data(editor, "/baseCopyInfo/source"));
    for (request, steps) in [(6, 0), (7, 1)] {
        let paste = json!({"type": "move", "layer": 1, "dir": "2", "area": [1, 0, 1, 0], "palette": ["#102030ff"],
            "digits": 1, "codes": "0", "baseCopy": request, "baseCopySource": copy["source"]});
        host.act(
            editor,
            "spriteEditorCommand",
            json!({"command": "transaction", "transaction": paste}),
        );
        assert_eq!(host.steps(editor), steps);
    }
    assert_eq!(host.last("update")["data"].get("baseCopyResult"), None);
}

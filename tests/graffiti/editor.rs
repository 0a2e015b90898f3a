//! The editor's acts and data, in the studio.

use serde_json::{Value, json};

use crate::player::{RED, pencil, points};
use crate::round::Round;

fn studio() -> Round {
    let mut round = Round::new();
    round.can_act("ann", "graffitiNew", json!({}));
    round
}

/// Sends an act, and returns how many updates it caused.
fn act(round: &mut Round, action: &str, params: Value) -> usize {
    round.take();
    round.act("ann", action, params);
    round.take().count("update")
}

#[test]
fn a_new_studio_has_every_field() {
    let round = studio();
    let expected = json!({
        "/editorData/toolFlags": 31, "/editorData/serverSelectedColor": "#000000", "/editorData/colorMode": "rgba",
        "/editorData/undoStack": [], "/editorData/redoStack": [], "/editorData/serverPalette": [],
        "/editorData/sprite/width": 32, "/editorData/sprite/compactStrokes": 1,
        "/graffiti": {
            "kind": "studio", "width": 32, "layers": [{"id": "l1", "name": "Layer 1", "glow": 0}], "charges": 30,
            "canSave": 0, "full": 0, "libraryCount": 0, "libraryCap": 50, "roundOnly": 0, "pieceId": null,
        },
        "/customPalette": ["#102030"], "/maxCustomColors": 16, "/availableColors": ["#102030"],
        "/drawBounds": {"2": [0, 0, 31, 31]}, "/focusLayer": null, "/saveRevision": 0, "/saveError": null,
        "/transferError": null, "/transferNotice": null, "/noticeRevision": 0, "/strokeNotice": null,
        "/context": "graffiti", "/visibleView": "2", "/resourcesReady": 1,
        "/graffitiBackground": null, "/drawMask": null, "/guides": [], "/defaultPalette/46": "#ff10f0",
    });
    for (path, value) in expected.as_object().unwrap() {
        assert_eq!(&round.field(path), value, "{path}");
    }
}

#[test]
fn only_changed_views_travel() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0]], &[[1, 1]]]);
    let sent = |round: &Round| {
        let canvas = round.field("/editorData/sprite/canvas");
        let serials = &canvas["viewSerials"];
        json!([
            canvas["views"]["2"] != "",
            canvas["appendages"]["l2"]["2"].as_str().is_some_and(|codes| !codes.is_empty()),
            serials["l1"],
            serials["l2"]
        ])
    };
    round.can_act("ann", "graffitiEdit", json!({"id": id}));
    assert_eq!(sent(&round), json!([true, true, 1, 2]));
    act(&mut round, "spriteEditorCommand", pencil(2, RED, &[[2, 2]]));
    assert_eq!(sent(&round), json!([false, true, 1, 3]));
    act(&mut round, "canvasResync", json!({}));
    assert_eq!(sent(&round), json!([true, true, 4, 5]));
    act(&mut round, "layerRemove", json!({"id": "l2"}));
    act(&mut round, "spriteEditorCommand", json!({"command": "undo", "count": 1}));
    assert_eq!(sent(&round), json!([false, true, 4, 6]));
}

#[test]
fn layers_change_only_when_the_act_fits() {
    let mut round = studio();
    act(&mut round, "layerAdd", json!({}));
    assert_eq!(round.field("/focusLayer"), "l2");
    for (action, params, updates) in [
        ("layerRename", json!({"id": "l2", "name": "Top"}), 1),
        ("layerRename", json!({"id": "l2", "name": "Top"}), 0),
        ("layerGlow", json!({"id": "l2", "enabled": true}), 1),
        ("layerGlow", json!({"id": "l2", "enabled": 1}), 0),
        ("layerMove", json!({"id": "l2", "delta": 1}), 0),
        ("layerMove", json!({"id": "l2", "delta": -1}), 1),
    ] {
        assert_eq!(act(&mut round, action, params), updates, "{action}");
        assert_eq!(round.field("/focusLayer"), Value::Null);
    }
    assert_eq!(round.field("/graffiti/layers/0"), json!({"id": "l2", "name": "Top", "glow": 1}));
    assert_eq!([0; 3].map(|_| act(&mut round, "layerAdd", json!({}))), [1, 1, 0]);
}

#[test]
fn the_brush_is_canonical() {
    let mut round = studio();
    for (color, brush, notices) in
        [("#AA0000E0", "#aa0000", 0), ("#aa000010", "#aa000033", 0), ("#aa000000", "#aa000033", 1)]
    {
        act(&mut round, "addColor", json!({"color": color}));
        assert_eq!(round.field("/editorData/serverSelectedColor"), brush);
        assert_eq!(round.field("/noticeRevision"), notices);
    }
    let picks = (10..27).map(|blue| format!("#0000{blue}")).collect::<Vec<_>>();
    for color in &picks {
        act(&mut round, "addColor", json!({"color": color}));
    }
    assert_eq!(round.field("/editorData/serverPalette"), json!(picks[1..]));
    assert_eq!(act(&mut round, "selectColor", json!({"color": "#123456ff"})), 0);
    round.stroke("ann", &[[1, 1]]);
    assert_eq!(round.field("/editorData/serverSelectedColor"), "#123456");
    assert_eq!(act(&mut round, "sampleGuide", json!({"x": 0, "y": 0})), 0);
    assert_eq!(act(&mut round, "sampleGuide", json!({"x": 1, "y": 1})), 1);
    assert_eq!(round.field("/editorData/serverSelectedColor"), "#e43b44");
}

#[test]
fn swatches_are_saved_edited_in_place_and_removed() {
    let mut round = studio();
    let choose = |round: &mut Round, color| {
        round.send(json!({"type": "color_chosen", "ckey": "ann", "handle": round.editor("ann"), "color": color}));
    };
    assert_eq!(
        [0; 2].map(|_| act(&mut round, "savePaletteColor", json!({"color": "#aa000080"}))),
        [1, 0]
    );
    act(&mut round, "editPaletteColor", json!({"color": "#102030"}));
    choose(&mut round, "#00ff00");
    choose(&mut round, "#ffffff");
    act(&mut round, "addPaletteColor", json!({}));
    choose(&mut round, "#0000ff");
    assert_eq!(round.field("/customPalette"), json!(["#00ff00", "#aa0000", "#0000ff"]));
    act(&mut round, "removePaletteColor", json!({"color": "#aa0000"}));
    assert_eq!(round.last("ann", "store_swatches")["swatches"], json!(["#00ff00", "#0000ff"]));
}

#[test]
fn saving_is_paced_and_skips_what_has_not_changed() {
    let mut round = studio();
    let save = |round: &mut Round, action| {
        act(round, action, json!({}));
        json!(
            ["/saveRevision", "/noticeRevision", "/graffiti/pieceId"].map(|path| round.field(path))
        )
    };
    assert_eq!(save(&mut round, "save"), json!([0, 1, null]));
    round.stroke("ann", &[[0, 0]]);
    assert_eq!(save(&mut round, "save"), json!([1, 1, "g1"]));
    let saved = round.library("ann").cloned();
    assert_eq!(save(&mut round, "saveDraft"), json!([2, 1, "g1"]));
    round.stroke("ann", &[[1, 0]]);
    assert_eq!(save(&mut round, "save"), json!([2, 2, "g1"]));
    assert_eq!(round.library("ann"), saved.as_ref());
    round.wait(1000);
    assert_eq!(save(&mut round, "saveAs"), json!([3, 3, "g2"]));
    round.wait(1000);
    round.can_act("ann", "graffitiRename", json!({"id": "g2", "name": "New", "description": ""}));
    round.close("ann");
    assert_eq!((round.library("ann").unwrap().count(), round.slot("ann")), (2, None));
}

#[test]
fn saved_shows_only_once_it_is_on_disk() {
    for fails in [false, true] {
        let mut round = studio();
        round.stroke("ann", &[[0, 0]]);
        round.store_is_slow = true;
        round.fail_writes(fails);
        act(&mut round, "save", json!({}));
        assert_eq!(round.field("/saveRevision"), 0);
        round.answer();
        assert_eq!(
            (round.field("/saveRevision") == 0, round.field("/saveError").is_string()),
            (fails, fails)
        );
        round.close("ann");
        assert_eq!(round.slot("ann").is_some(), fails);
    }
}

#[test]
fn an_editor_that_closes_during_a_save_keeps_its_last_picture() {
    let undo = json!({"command": "undo", "count": 1});
    for (fails, last, painted) in
        [(true, json!({}), 2), (true, pencil(1, RED, &[[2, 0]]), 3), (false, undo, 1)]
    {
        let mut round = Round::new();
        let id = round.piece("ann", &[&[[0, 0]]]);
        round.can_act("ann", "graffitiEdit", json!({"id": id}));
        round.stroke("ann", &[[1, 0]]);
        round.store_is_slow = true;
        round.fail_writes(fails);
        act(&mut round, "save", json!({}));
        act(&mut round, "spriteEditorCommand", last);
        round.close("ann");
        round.answer();
        let piece = &round.library("ann").unwrap().unfinished().unwrap().piece;
        let (_, pixels) = piece.layer_pixels().next().unwrap();
        assert_eq!(pixels.iter().filter(|pixel| pixel.is_painted()).count(), painted);
    }
}

#[test]
fn a_save_waits_behind_queued_strokes_and_a_dropped_one_is_told() {
    let mut round = studio();
    for blue in 10..90 {
        round.act(
            "ann",
            "spriteEditorCommand",
            pencil(1, &format!("#0000{blue}ff"), &points(1024)),
        );
    }
    assert_eq!(act(&mut round, "save", json!({})), 0);
    round.wait(100);
    assert_eq!(round.field("/saveRevision"), 1);
    assert!(round.field("/strokeNotice").is_string());
    round.close("ann");
    assert_eq!(round.slot("ann"), None);
}

#[test]
fn narrowing_asks_before_it_loses_paint() {
    let mut round = studio();
    act(&mut round, "setWidth", json!({"width": 64}));
    round.stroke("ann", &[[0, 0]]);
    act(&mut round, "save", json!({}));
    assert_eq!(round.library("ann").unwrap().get("g1").unwrap().piece.width().columns(), 32);
    round.stroke("ann", &[[40, 0]]);
    act(&mut round, "setWidth", json!({"width": 32}));
    assert_eq!(round.field("/graffiti/width"), 64);
    assert_eq!(
        round.field("/transferNotice"),
        "Going back to one tile loses the paint on the right one. Confirm to go ahead."
    );
    act(&mut round, "setWidth", json!({"width": 32, "confirm": true}));
    assert_eq!(
        (round.field("/graffiti/width"), round.field("/editorData/undoStack")),
        (json!(32), json!([]))
    );
}

#[test]
fn transfers_report_in_the_window() {
    let mut round = studio();
    round.stroke("ann", &[[0, 0]]);
    act(&mut round, "exportPiece", json!({}));
    assert!(round.field("/noticeRevision") == 1 && round.last("ann", "download").is_null());
    for action in ["save", "exportPiece"] {
        act(&mut round, action, json!({}));
        round.wait(1000);
    }
    for (text, count) in [(round.last("ann", "download")["text"].clone(), 2), (json!("junk"), 2)] {
        act(&mut round, "importPiece", json!({}));
        round.send(json!({"type": "uploaded", "ckey": "ann", "path": text}));
        assert_eq!(round.field("/transferError").is_string(), text == "junk");
        assert_eq!(round.field("/graffiti/libraryCount"), count);
        round.wait(1000);
    }
    act(&mut round, "dismissTransfer", json!({}));
    assert!(round.field("/transferError").is_null() && round.field("/transferNotice").is_null());
}

#[test]
fn a_full_palette_offers_only_its_own_colours() {
    let mut round = studio();
    for (blue, point) in (10..).zip(points(63)) {
        round.act("ann", "spriteEditorCommand", pencil(1, &format!("#0000{blue}ff"), &[point]));
    }
    round.wait(1000);
    act(&mut round, "addColor", json!({"color": "#ffffff"}));
    let fields = ["/graffiti/full", "/noticeRevision", "/editorData/serverSelectedColor"];
    assert_eq!(json!(fields.map(|path| round.field(path))), json!([1, 1, "#000000"]));
    assert_eq!(round.field("/availableColors").as_array().unwrap().len(), 63);
}

#[test]
fn a_full_library_saves_only_over_its_own_pieces() {
    let mut round = studio();
    round.stroke("ann", &[[0, 0]]);
    for _ in 0..51 {
        act(&mut round, "saveAs", json!({}));
        round.wait(1000);
    }
    assert!(round.field("/saveError").is_string());
    let fields = ["/graffiti/libraryCount", "/saveRevision", "/graffiti/canSave"];
    assert_eq!(json!(fields.map(|path| round.field(path))), json!([50, 50, 1]));
    round.can_act("ann", "graffitiNew", json!({}));
    round.stroke("ann", &[[1, 1]]);
    assert_eq!(round.field("/graffiti/canSave"), 0);
}

//! Salon work on oneself, which asks nobody but may need a mirror.

use serde_json::{Value, json};

use crate::host::Host;
use crate::people::{GREEN, TALL, dot};
use crate::salon::started;

#[test]
fn changing_ones_own_back_needs_a_mirror_to_the_end() {
    let (mut host, editor) = started("hair", "ann");
    host.paint(editor, "1", &[[0, 0]]);
    host.press(editor, "finishWork");
    assert_eq!(host.state(editor), "applying");
    host.person("ann").mirror = false;
    host.end_touches(true);
    host.assert_refused(editor, "mirror");
    assert_eq!(host.data(editor, "/lockedDirections"), json!(["1"]));
    assert_eq!(host.data(editor, "/drawBounds/1"), json!([0, 0, -1, -1]));
}

#[test]
fn a_front_appendage_on_a_taller_canvas_needs_no_mirror() {
    let mut host = Host::new();
    let mut drawing = dot(GREEN, [5, 5]);
    drawing["dirs"]["1"] = drawing["dirs"]["2"].clone();
    host.person("ann").worn.get_mut("hair").unwrap()["drawing"] = drawing;
    host.person("ann").mirror = false;
    host.use_tool("hair", "ann", "ann");
    let editor = host.window("ann", "Editor").unwrap();
    host.act(editor, "setHairStyle", json!({"style": TALL}));
    host.press(editor, "addAppendage");
    let stroke = json!({"type": "pencil", "layer": 2, "layerId": "a1", "dir": "2", "color": GREEN, "points": [[0, 0]]});
    host.act(
        editor,
        "spriteEditorCommand",
        json!({"command": "transaction", "transaction": stroke}),
    );
    host.press(editor, "finishWork");
    host.end_touches(true);
    let (applied, worn) = (host.last("apply"), &host.people["ann"].worn["hair"]["drawing"]);
    assert_eq!(
        (&worn["version"], worn["appendages"]["1"].is_object(), &applied["award_with"]),
        (&json!(4), true, &Value::Null)
    );
}

#[test]
fn ones_own_work_is_saved_later_only_to_the_right_character_still_wearing_it() {
    let (mut host, editor) = started("hair", "ann");
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "finishWork");
    host.end_touches(true);
    let (mirror, ann) = (host.mirror("ann"), host.people["ann"].clone());
    let spoilers: [fn(&mut Host); 4] = [
        |host| host.person("ann").slot = 2,
        |host| host.person("ann").unsaved = vec!["hair".into()],
        |host| host.person("ann").worn.get_mut("hair").unwrap()["drawing"] = Value::Null,
        |host| _ = host.open("ann", "hair"),
    ];
    for spoil in spoilers {
        spoil(&mut host);
        host.press(mirror, "save");
        assert_eq!(
            (host.data(mirror, "/saveState"), host.all("publish").len()),
            (json!("error"), 0)
        );
        *host.person("ann") = ann.clone();
    }
    host.press(host.window("ann", "Editor").unwrap(), "discard");
    for _ in 0..2 {
        host.press(mirror, "save");
    }
    assert_eq!((host.data(mirror, "/saveState"), host.all("publish").len()), (json!("saved"), 1));
}

#[test]
fn a_save_that_a_deleted_slot_overtakes_is_reported_and_can_be_tried_again() {
    let (mut host, editor) = started("hair", "ann");
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "finishWork");
    host.end_touches(true);
    let mirror = host.mirror("ann");
    host.store_is_slow = true;
    host.press(mirror, "save");
    host.send(json!({"type": "slot_deleted", "ckey": "ann", "slot": 1}));
    host.store_is_slow = false;
    host.wait(1);
    assert_eq!((host.data(mirror, "/saveState"), host.all("publish").len()), (json!("error"), 0));
    host.press(mirror, "save");
    assert_eq!(host.data(mirror, "/saveState"), "saved");
}

#[test]
fn glow_needs_the_recipients_leave_as_the_work_began() {
    let glow = |host: &mut Host, editor| {
        host.paint(editor, "2", &[[0, 0]]);
        host.act(editor, "setEmissive", json!({"dir": "2", "enabled": 1}));
        host.data(editor, "/emissive/2")
    };
    let (mut host, editor) = started("hair", "ann");
    host.person("ann").may_glow = true;
    assert_eq!(
        (glow(&mut host, editor), host.data(editor, "/emissiveAllowed")),
        (json!(0), json!(0))
    );

    for may_glow in [false, true] {
        let (mut host, mut worn) = (Host::new(), dot(GREEN, [5, 5]));
        worn["emissive"]["2"] = json!(1);
        host.person("ann").worn.get_mut("hair").unwrap()["drawing"] = worn;
        host.person("ann").may_glow = may_glow;
        host.use_tool("hair", "ann", "ann");
        let editor = host.window("ann", "Editor").unwrap();
        assert_eq!(glow(&mut host, editor), 1);
        host.press(editor, "finishWork");
        if !may_glow {
            host.assert_refused(editor, "glowing");
            host.act(editor, "setEmissive", json!({"dir": "2", "enabled": 0}));
            host.press(editor, "finishWork");
        }
        host.end_touches(true);
        assert_eq!(host.people["ann"].worn["hair"]["drawing"]["emissive"]["2"], u8::from(may_glow));
    }
}

#[test]
fn a_draft_can_still_be_exported_once_its_body_has_gone() {
    let (mut host, editor) = started("hair", "ann");
    host.paint(editor, "2", &[[0, 0]]);
    host.close(editor);
    host.person("ann").is_there = false;
    host.send(json!({"type": "salon_resumed", "ckey": "ann", "artist": "cat", "tattoo": 0}));
    host.wait(2000);
    host.press(editor, "exportStyle");
    assert!(host.last("download")["text"].as_str().unwrap().contains(r#""dirs""#));
    host.press(editor, "finishWork");
    host.assert_refused(editor, "left that body");
}

#[test]
fn a_draft_that_is_opened_again_does_not_repeat_its_last_notice() {
    let (mut host, editor) = started("hair", "ann");
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "exportStyle");
    assert!(host.data(editor, "/transferNotice").is_string());
    host.close(editor);
    host.send(json!({"type": "salon_resumed", "ckey": "ann", "artist": "ann", "tattoo": 0}));
    host.wait(2000);
    assert_eq!(host.window("ann", "Editor"), Some(editor));
    assert_eq!(host.data(editor, "/transferNotice"), Value::Null);
}

#[test]
fn the_windows_bar_lasts_as_long_as_a_slow_artists_finishing_touches() {
    let (mut host, editor) = started("hair", "ann");
    assert_eq!(host.data(editor, "/applyDuration"), 5000);
    host.person("ann").slowdown = 2.5;
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "finishWork");
    assert_eq!(host.data(editor, "/applyDuration"), 12500);
}

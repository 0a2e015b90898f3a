use aphelion_graffiti::Code;
use aphelion_graffiti::workspace::sync::{Handled, Session};
use aphelion_graffiti::workspace::{Graffiti, LocalEditor, Workspace};
use serde_json::{Value, json};

use super::support::*;
use crate::case::case;

fn canvas(server: &mut Server) -> Value {
    server.update()["editorData"]["sprite"]["canvas"].take()
}

fn patched(workspace: Canvas) -> (Server, LocalEditor) {
    let (mut server, mut window) = (Server::new(workspace), LocalEditor::new(studio()));
    server.handle("canvasResync", &json!({"patches": true}));
    parsed(&server.update(), |data| window.receive(data)).unwrap();
    (server, window)
}

#[case]
fn the_existing_protocol_to_the_byte() {
    let mut server = Server::new(drawn("R"));
    server.handle("addColor", &json!({"color": "#20C0A0"}));
    let expected = concat!(
        r##"{"editorData":{"colorMode":"rgba","toolFlags":31,"undoStack":["Pencil"],"redoStack":[],"##,
        r##""sprite":{"width":32,"height":32,"dirs":1,"backdrop":null,"canvas":{"##,
        r##""palette":["#ff0000ff","#00000000"],"digits":1,"views":{"2":"CODES"},"appendages":[],"##,
        r##""viewsLayer":"l1","viewSerials":{"l1":1}},"compactStrokes":1,"selectionPreview":0},"##,
        r##""serverPalette":["#ff0000","#20c0a0"],"serverSelectedColor":"#20c0a0"},"editorPatch":null,"##,
        r##""drawBounds":{"2":[0,0,31,31]},"strokeNotice":null,"##,
        r##""graffiti":{"kind":"studio","width":32,"layers":[{"id":"l1","name":"Layer 1","glow":0}],"full":0}}"##,
    );
    let written = aphelion_graffiti::json::to_string(&server.session.update(()));
    assert_eq!(written, expected.replace("CODES", &format!("0{}", "1".repeat(1023))));
    assert_eq!(
        Server::new(Workspace::open(Graffiti::Surface, None)).update()["editorData"]["toolFlags"],
        13
    );
}

#[case]
fn a_view_is_sent_when_its_serial_is_new() {
    let mut server = Server::new(studio());
    server.handle("layerAdd", &json!({}));
    let mut after = |action: &str, params: Value| {
        server.handle(action, &params);
        let canvas = canvas(&mut server);
        let is_sent = |views: &Value| views["2"].as_str().is_some_and(|codes| !codes.is_empty());
        json!([
            canvas["viewSerials"],
            is_sent(&canvas["views"]),
            is_sent(&canvas["appendages"]["l2"])
        ])
    };
    assert_eq!(after("", json!({})), json!([{"l1": 1, "l2": 2}, true, true]));
    assert_eq!(
        after("spriteEditorCommand", command(cover(R))),
        json!([{"l1": 3, "l2": 2}, true, false])
    );
    assert_eq!(after("canvasResync", json!({})), json!([{"l1": 4, "l2": 5}, true, true]));
    assert_eq!(after("layerRemove", json!({"id": "l2"})), json!([{"l1": 4}, false, false]));
    assert_eq!(
        after("spriteEditorCommand", json!({"command": "undo"})),
        json!([{"l1": 4, "l2": 6}, false, true])
    );
    // The new colour takes the dead one's entry, so the codes are the same.
    assert_eq!(
        after("spriteEditorCommand", command(cover(G))),
        json!([{"l1": 4, "l2": 6}, false, false])
    );
}

#[case]
fn dead_colours_never_cost_a_second_digit() {
    let mut server = Server::new(studio());
    for at in 0..300 {
        server.send(pencil(&nth_color(at), json!([[at % 30, 0]])));
        let canvas = canvas(&mut server);
        assert!(canvas["digits"] == 1 && canvas["palette"].as_array().unwrap().len() <= 31);
    }
    server.handle("clear", &json!({"dir": "2"}));
    let palette = canvas(&mut server)["palette"].take();
    assert!(
        palette.as_array().unwrap().len() <= 2
            && palette.as_array().unwrap().contains(&json!(CLEAR))
    );
}

#[case]
fn which_acts_get_an_update() {
    let answer = |kind, action: &str, params: Value| match Server::new(Workspace::open(kind, None))
        .handle(action, &params)
    {
        Handled::Update => "update",
        Handled::Unknown => "unknown",
        _ => "none",
    };
    for (action, params, expected) in [
        ("spriteEditorCommand", command(cover(R)), "update"),
        ("spriteEditorCommand", command(json!(5)), "update"),
        ("spriteEditorCommand", json!({"command": "undo"}), "update"),
        ("spriteEditorCommand", json!({"command": "other"}), "unknown"),
        ("clear", json!({"dir": "2"}), "none"),
        ("layerAdd", json!({}), "update"),
        ("layerRemove", json!({"id": "l1"}), "none"),
        ("selectColor", json!({"color": R}), "none"),
        ("selectColor", json!({"color": CLEAR}), "update"),
        ("addColor", json!({"color": R}), "update"),
        ("save", json!({}), "unknown"),
    ] {
        assert_eq!(answer(Graffiti::Studio, action, params), expected, "{action}");
    }
    assert_eq!(
        answer(Graffiti::Surface, "spriteEditorCommand", json!({"command": "undo"})),
        "none"
    );
}

#[case]
fn the_last_sixteen_picks_are_kept() {
    let mut server = Server::new(studio());
    (0..17)
        .chain([1])
        .for_each(|at| _ = server.handle("addColor", &json!({"color": format!("#{at:06x}")})));
    let expected: Vec<_> = (2..17).chain([1]).map(|at| format!("#{at:06x}")).collect();
    assert_eq!(server.update()["editorData"]["serverPalette"], json!(expected));
}

#[case]
fn a_patch_has_only_the_changed_pixels() {
    let (mut server, _) = patched(drawn("RG"));
    let mask = |first: &str| format!("{first}{}", "0".repeat(170));
    server.send(pencil(G, json!([[1, 0], [2, 0]])));
    let update = server.update();
    assert_eq!(update.get("editorData"), None);
    assert_eq!(
        update["editorPatch"]["views"],
        json!([{"serial": 2, "patch": {"base": 1, "palette": [G], "mask": mask("4")}}])
    );
    server.handle("spriteEditorCommand", &json!({"command": "undo", "count": 2}));
    server.send(pencil(B, json!([[0, 0]])));
    let patch = json!({"base": 2, "palette": [B, CLEAR], "mask": mask("7"), "codes": "011"});
    assert_eq!(server.update()["editorPatch"]["views"], json!([{"serial": 3, "patch": patch}]));
    assert_eq!(server.update()["editorPatch"]["views"], json!([{"serial": 3}]));
    server.session.new_window();
    assert_eq!(canvas(&mut server)["viewSerials"], json!({"l1": 4}));
}

#[case]
fn numbered_edits_are_taken_once_and_in_order() {
    let (mut server, _) = patched(studio());
    let mut after = |first: u32, actions: &[&str]| {
        let edits: Vec<_> = actions.iter().map(|action| json!([action, {}])).collect();
        server.handle("edits", &json!({"first": first, "edits": edits}));
        let update = server.update();
        json!([
            update["editorPatch"]["settled"],
            update["editorPatch"]["refused"],
            update["editorPatch"]["nextLayer"]
        ])
    };
    let refused = json!([{"edit": 2, "code": "bad_edit"}]);
    assert_eq!(after(2, &["layerAdd"]), json!([0, [], 2]));
    assert_eq!(after(1, &["layerAdd", "save"]), json!([2, refused, 3]));
    assert_eq!(after(1, &["layerAdd", "save", "layerAdd"]), json!([3, refused, 4]));
    assert_eq!(after(4, &["layerAdd"; 51]), json!([3, refused, 4]));
    assert_eq!(after(4, &[]), json!([3, [], 4]));
}

#[case]
fn a_window_shows_its_edit_at_once_and_takes_it_back_when_refused() {
    let (mut server, mut window) = patched(studio());
    window.edit("layerAdd", "{}").unwrap();
    let on_new_layer = command(with(cover(G), json!({"layer": 2, "layerId": "l2"})));
    window.edit("spriteEditorCommand", &on_new_layer.to_string()).unwrap();
    window.edit("spriteEditorCommand", &command(pencil(R, json!([[0, 0]]))).to_string()).unwrap();
    parsed(&server.update(), |data| window.receive(data)).unwrap();
    assert_eq!(window.workspace().colors().count(), 2);

    for _ in 0..3 {
        server.handle("layerAdd", &json!({}));
    }
    server.handle("layerMove", &json!({"id": "l2", "delta": 1}));
    server.handle("edits", &batch(&mut window).unwrap());
    for refused in [vec!["not_allowed", "bad_edit"], vec![]] {
        assert_eq!(parsed(&server.update(), |data| window.receive(data)).unwrap().refused, refused);
    }
    assert_eq!(batch(&mut window), None);
    assert_eq!(window.workspace().layers(), server.session.workspace().layers());
}

#[case]
fn a_window_reads_the_dm_servers_two_digit_canvas() {
    let mut data = Server::new(studio()).update();
    let palette: Vec<_> = (0..70).map(nth_color).chain([CLEAR.into(), R.into()]).collect();
    let sent = json!({"palette": palette, "digits": 2, "views": {"2": format!("17{}", "16".repeat(1023))}});
    data["editorData"]["sprite"]["canvas"] =
        with(data["editorData"]["sprite"]["canvas"].take(), sent);
    let mut window = LocalEditor::new(studio());
    parsed(&data, |data| window.receive(data)).unwrap();
    assert_eq!(picture(window.workspace().frame(BOTTOM)), "R");
    for pointer in ["/graffiti/layers", "/graffiti/width", "/editorData/sprite/canvas/palette"] {
        let mut broken = data.clone();
        *broken.pointer_mut(pointer).unwrap() = json!([]);
        assert_eq!(parsed(&broken, |data| window.receive(data)).unwrap_err().code, Code::BadUpdate);
        assert_eq!(picture(window.workspace().frame(BOTTOM)), "R");
    }
    for codes in ["17".into(), "!".repeat(2048)] {
        data["editorData"]["sprite"]["canvas"]["views"]["2"] = codes.into();
        assert_eq!(parsed(&data, |data| window.receive(data)).unwrap_err().code, Code::BadUpdate);
    }
    data["editorData"]["sprite"]["canvas"]["views"]["2"] = json!(null);
    assert!(!parsed(&data, |data| window.receive(data)).unwrap().resync);
}

/// The package's tests read these updates, so the two sides cannot drift apart.
#[case]
fn a_session_sends_the_recorded_updates() {
    let mut server = Server::new(studio());
    let green = with(pencil(G, json!([[1, 0]])), json!({"layer": 2, "layerId": "l2"}));
    let acts = [
        ("layerAdd", json!({})),
        ("spriteEditorCommand", command(pencil(R, json!([[0, 0]])))),
        ("canvasResync", json!({"patches": 1})),
        ("edits", json!({"first": 1, "edits": [["spriteEditorCommand", command(green)]]})),
    ];
    let updates = acts.map(|(action, params)| {
        server.handle(action, &params);
        server.update()
    });
    let recorded: Value = include_str!("../data/editor-updates.json").parse().unwrap();
    assert_eq!(json!(updates), recorded);
}

#[case]
fn an_undo_shows_at_once_and_stays_when_the_stroke_is_acknowledged() {
    let (mut server, mut window) = patched(studio());
    window.edit("spriteEditorCommand", &command(cover(R)).to_string()).unwrap();
    server.handle("edits", &batch(&mut window).unwrap());
    for (command, colors) in [("undo", 0), ("redo", 1), ("undo", 0)] {
        assert_eq!(
            window.edit("spriteEditorCommand", &json!({"command": command}).to_string()),
            Ok(1)
        );
        parsed(&server.update(), |data| window.receive(data)).unwrap();
        assert_eq!(window.workspace().colors().count(), colors);
        server.handle("edits", &batch(&mut window).unwrap());
    }
}

#[case]
fn a_window_that_outlives_its_editor_shows_the_next_one() {
    let (mut server, mut window) = patched(drawn("R"));
    let mut data = (0..20).map(|_| server.update()).last().unwrap();
    parsed(&data, |data| window.receive(data)).unwrap();
    server.session = Session::new(2, drawn("B"));
    data = with(data, server.update());
    let mut fresh = LocalEditor::new(studio());
    assert!(!parsed(&data, |data| fresh.receive(data)).unwrap().resync);
    assert!(parsed(&data, |data| window.receive(data)).unwrap().resync);
    server.handle("canvasResync", &json!({"patches": 1}));
    parsed(&with(data, server.update()), |data| window.receive(data)).unwrap();
    assert_eq!([fresh, window].map(|one| picture(one.workspace().frame(BOTTOM))), ["B", "B"]);
}

#[case]
fn a_reloaded_window_numbers_on_from_the_edits_that_still_wait() {
    let (mut server, _) = patched(studio());
    server.handle(
        "edits",
        &json!({"first": 1, "edits": vec![json!(["spriteEditorCommand", command(cover(R))]); 8]}),
    );
    server.handle("canvasResync", &json!({"patches": 1}));
    let mut window = LocalEditor::new(studio());
    parsed(&server.update(), |data| window.receive(data)).unwrap();
    window.edit("spriteEditorCommand", &command(cover(G)).to_string()).unwrap();
    server.handle("edits", &batch(&mut window).unwrap());
    while !server.tick() {}
    assert!(server.picture().starts_with("GG"));
}

#[case]
fn an_act_leaves_with_the_parameters_that_the_window_gave() {
    let mut window = LocalEditor::new(studio());
    let params = r#"{"zoom":true,"name":"\ud83d","more":{}}"#;
    window.send("rename", params).unwrap();
    assert_eq!(window.flush(0, true).acts[0].1.get(), params);
}

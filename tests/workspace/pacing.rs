use std::time::Duration;

use aphelion_graffiti::workspace::sync::{Complaint, Handled};
use serde_json::json;

use super::support::*;
use crate::case::case;

/// A server whose player has 880 pixels left this second, and a full stroke waiting.
fn busy() -> Server {
    let mut server = Server::new(studio());
    for color in [R, G, R, G, R] {
        assert_eq!(server.send(cover(color)), Handled::Update);
    }
    assert_eq!(server.send(cover(B)), Handled::Quiet);
    server
}

#[case]
fn cost_follows_the_type() {
    let tiny = json!({"area": [0, 0, 0, 0], "rect": [0, 0, 0, 0]});
    for (sent, cost) in [
        (cover(R), 1024),
        (with(cover(R), json!({"mask": "x1".to_owned() + &"0".repeat(169), "layer": 3})), 3),
        (with(pencil(R, json!(vec![[1, 1]; 500])), tiny), 500),
        (with(cover(R), json!({"mask": "1".repeat(170)})), 1024),
        (with(cover(R), json!({"mask": "!".repeat(171)})), 1024),
        (with(cover(R), json!({"mask": "0".repeat(171)})), 1024),
        (with(cover(R), json!({"mask": 5})), 1024),
        (transaction("move", json!({"rect": [0, 0, 9, 4], "offset": [1, 0], "mask": "1"})), 50),
        (
            transaction(
                "move",
                json!({"area": [0, 0, 1, 0], "palette": [R], "digits": 1, "codes": "0."}),
            ),
            2,
        ),
        (transaction("bucket", json!({"color": R, "point": [0, 0]})), 1024),
        (transaction("bucket", json!({"color": R, "point": [-1, 0]})), 1),
        (json!(5), 0),
    ] {
        let mut server = Server::new(studio());
        server.send(sent.clone());
        assert_eq!(server.budget.spent(server.now), cost, "{sent}");
    }
}

#[case]
fn the_second_starts_with_its_first_charge() {
    let mut server = Server::new(studio());
    server.send(cover(R));
    server.now += Duration::from_millis(999);
    server.send(cover(G));
    assert_eq!(server.budget.spent(server.now), 2048);
    assert_eq!(server.budget.spent(server.now + Duration::from_millis(1)), 0);
}

#[case]
fn a_dot_waits_behind_a_stroke_and_one_update_follows() {
    let mut server = busy();
    assert_eq!(server.send(pencil(G, json!([[0, 0]]))), Handled::Quiet);
    assert_eq!(server.handle("canvasResync", &json!({})), Handled::Quiet);
    assert!(server.picture().starts_with("RR"));
    assert!(server.tick());
    assert!(server.picture().starts_with("GB"));
    assert!(!server.tick());
}

#[case]
fn undo_picks_and_saves_wait_their_turn() {
    let mut server = busy();
    assert_eq!(server.session.in_turn("save"), None);
    server.handle("spriteEditorCommand", &json!({"command": "undo"}));
    server.handle("addColor", &json!({"color": G}));
    assert_eq!(server.session.in_turn("save again"), None);
    let mut saved = Vec::new();
    while let Some(act) = server.session.drain(&mut server.budget, server.now) {
        saved.push((act, server.session.workspace().frame(BOTTOM)[0]));
    }
    assert_eq!(saved, [("save", pixel(B)), ("save again", pixel(R))]);
    assert_eq!(server.update()["editorData"]["serverSelectedColor"], "#00ff00");
    assert_eq!(server.session.in_turn("save"), Some("save"));
}

#[case]
fn a_dropped_stroke_is_told_to_the_player() {
    let mut server = busy();
    for at in 0..49 {
        server.send(cover([R, G][at % 2]));
    }
    server.send(json!("junk takes no place in the queue"));
    assert_eq!(server.update()["strokeNotice"], json!(null));
    server.send(cover(B));
    let passes = (1..).find(|_| server.tick()).unwrap();
    assert!((2..=50).contains(&passes) && server.picture().starts_with("RR"));
    for (seconds, told) in [(0, true), (4, true), (1, false)] {
        server.now += Duration::from_secs(seconds);
        server.send(pencil(B, json!([[0, 0]])));
        server.tick();
        assert_eq!(server.update()["strokeNotice"].is_string(), told);
    }
}

#[case]
fn a_numbered_edit_that_finds_the_queue_full_is_taken_when_resent() {
    let mut server = busy();
    server.handle("canvasResync", &json!({"patches": 1}));
    let edits: Vec<_> = (0..50)
        .map(|at| json!(["spriteEditorCommand", command(pencil(G, json!([[at % 32, at / 32]])))]))
        .collect();
    for acknowledged in [49, 50] {
        server.handle("edits", &json!({"first": 1, "edits": edits}));
        server.tick();
        let update = server.update();
        assert_eq!(
            (&update["editorPatch"]["settled"], &update["strokeNotice"]),
            (&json!(acknowledged), &json!(null))
        );
    }
    assert_eq!(server.session.workspace().history().undo_stack().len(), 56);
}

#[case]
fn strokes_cannot_crowd_out_a_save_and_a_queued_refusal_is_still_explained() {
    let mut server = busy();
    server.session.may_widen = false;
    server.handle("setWidth", &json!({"width": 64}));
    for _ in 0..60 {
        server.send(cover(G));
    }
    server.session.in_turn("save");
    let saves = (0..99).filter_map(|_| server.session.drain(&mut server.budget, server.now));
    assert_eq!(saves.count(), 1);
    assert!(matches!(server.session.take_complaint(), Some(Complaint::Width(_))));
}

#[case]
fn a_batch_pays_for_history_and_layers_and_obeys_the_hosts_width() {
    let mut server = Server::new(studio());
    server.session.may_widen = false;
    let mut edits = vec![json!(["spriteEditorCommand", {"command": "undo", "count": 10}]); 50];
    edits[0] = json!(["setWidth", {"width": 64}]);
    server.handle("edits", &json!({"first": 1, "edits": edits}));
    assert!(server.session.is_waiting() && server.budget.spent(server.now) == 4200);
    assert_eq!(server.session.workspace().size().width(), 32);
}

#[case]
fn a_batch_for_another_editor_is_ignored() {
    let mut server = Server::new(studio());
    server.handle("canvasResync", &json!({"patches": 1}));
    let own = server.update()["editorPatch"]["editor"].as_u64().unwrap();
    for (editor, layers) in [(own + 1, 1), (own, 2)] {
        server.handle("edits", &json!({"editor": editor, "first": 1, "edits": [["layerAdd", {}]]}));
        assert_eq!(server.session.workspace().layers().len(), layers);
    }
}

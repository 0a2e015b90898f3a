//! The can's window.

use serde_json::{Value, json};

use crate::player::{can, with};
use crate::round::Round;

fn shown(round: &Round, path: &str) -> Value {
    round.shown("ann", "can", path)
}

#[test]
fn the_library_travels_only_on_its_tab_and_when_it_has_changed() {
    let mut round = Round::new();
    let (first, second) =
        (round.piece("ann", &[&[[0, 0]]]), round.piece("ann", &[&[[40, 0]], &[[1, 1]]]));
    round.take();
    round.send(json!({"type": "can_opened", "ckey": "ann", "can": can("ann")}));
    assert_eq!(
        shown(&round, "/graffiti"),
        json!({"armed": null, "armedName": null, "tab": "stencils", "hasEditor": 0})
    );
    round.can_act("ann", "graffitiTab", json!({"tab": "graffiti"}));
    round.arm("ann", &first);
    round.can_act("ann", "graffitiRename", json!({"id": first, "name": "<b>", "description": "x"}));
    let full = round
        .take()
        .of("update")
        .iter()
        .map(|update| update["static_data"].is_object())
        .collect::<Vec<_>>();
    assert_eq!(full, [false, true, false, true]);
    assert_eq!(shown(&round, "/graffiti/armedName"), "&lt;b&gt;");
    let library = shown(&round, "/graffitiLibrary");
    assert_eq!(
        json!([library["count"], library["cap"], library["unfinished"]]),
        json!([2, 50, null])
    );
    let newest = &library["entries"][0];
    let fields = ["id", "name", "width", "layers", "glow"].map(|key| &newest[key]);
    assert_eq!(json!(fields), json!([second, "Untitled", 64, 2, 0]));
}

#[test]
fn acts_that_fail_their_check_send_nothing() {
    let mut round = Round::new();
    let theirs = round.piece("bob", &[&[[0, 0]]]);
    round.take();
    for action in
        ["graffitiArm", "graffitiEdit", "graffitiResume", "graffitiTab", "graffitiRename", "other"]
    {
        round.can_act("ann", action, json!({"id": theirs, "tab": "editor"}));
        assert!(round.take().0.is_empty(), "{action}");
    }
}

#[test]
fn several_things_disarm() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.arm("ann", &id);
    round.send(json!({"type": "can_opened", "ckey": "ann", "can": can("ann")}));
    assert!(!round.is_armed("ann"));
    round.tag("ann", 1);
    for (what, action) in [
        (&*id, "graffitiDisarm"),
        (&id, "select_stencil"),
        (&id, "graffitiDelete"),
        ("unfinished", "graffitiDiscard"),
    ] {
        round.wait(1000);
        round.arm("ann", what);
        assert!(round.is_armed("ann"));
        round.can_act("ann", action, json!({"id": id}));
        assert!(!round.is_armed("ann"), "{action}");
    }
    assert!(round.library("ann").unwrap().is_empty());
}

#[test]
fn keep_saves_the_unfinished_piece() {
    let mut round = Round::new();
    round.tag("ann", 1);
    round.wait(1000);
    round.can_act("ann", "graffitiTab", json!({"tab": "graffiti"}));
    assert_eq!(shown(&round, "/graffitiLibrary/unfinished/progress"), -1);
    round.arm("ann", "unfinished");
    round.can_act("ann", "graffitiKeep", json!({}));
    assert_eq!(
        shown(&round, "/graffiti"),
        json!({"armed": null, "armedName": null, "tab": "graffiti", "hasEditor": 0})
    );
    assert_eq!(shown(&round, "/graffitiLibrary/count"), 1);
    assert_eq!(shown(&round, "/graffitiLibrary/unfinished"), Value::Null);
}

#[test]
fn a_library_act_that_fails_still_starts_the_wait() {
    let mut round = Round::new();
    round.can_act("ann", "graffitiDelete", json!({"id": "g9"}));
    let effects = round.take();
    assert_eq!((effects.count("chat"), effects.count("update")), (1, 1));
    round.wait(999);
    round.can_act("ann", "graffitiImport", json!({}));
    let effects = round.take();
    assert_eq!((effects.texts("balloon"), effects.0.len()), (vec!["wait a moment!"], 1));
}

#[test]
fn an_export_imports_only_when_asked_for() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[3, 3]]]);
    round.can_act("ann", "graffitiExport", json!({"id": id}));
    let upload =
        json!({"type": "uploaded", "ckey": "bob", "path": round.last("ann", "download")["text"]});
    round.send(upload.clone());
    assert_eq!(round.library("bob").unwrap().count(), 0);
    round.can_act("bob", "graffitiImport", json!({}));
    round.send(upload);
    let [ours, theirs] =
        ["ann", "bob"].map(|who| &round.library(who).unwrap().get("g1").unwrap().piece);
    assert_eq!(ours, theirs);
}

#[test]
fn only_its_holder_learns_what_a_can_paints() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.arm("ann", &id);
    for (held, what) in [(1, "&#34;Untitled&#34;"), (0, "a piece of graffiti")] {
        round.take();
        round.send(json!({"type": "can_examined", "ckey": "ann", "can": with(can("ann"), &[("/held", json!(held))])}));
        assert_eq!(
            round.take().of("examine")[0]["lines"],
            json!([format!("It is set to paint {what}.")])
        );
    }
}

#[test]
fn an_editors_tabs_go_back_to_its_can_if_that_exists() {
    let mut round = Round::new();
    for (is_deleted, opened) in [(false, 1), (true, 0)] {
        round.can_act("ann", "graffitiNew", json!({}));
        if is_deleted {
            round.send(json!({"type": "can_deleted", "can": "ann"}));
        }
        round.take();
        let status = with(
            crate::player::status("ann"),
            &[("/can", json!((!is_deleted).then(|| can("ann"))))],
        );
        round.send(json!({"type": "editor_act", "ckey": "ann", "handle": round.editor("ann"), "status": status, "action": "openTab", "params": {"tab": "graffiti"}}));
        let census = round.graffiti().census();
        assert_eq!(
            (round.take().count("open_can"), census["cans"], census["editors"]),
            (opened, opened, 0)
        );
    }
}

//! The last edits of a closing editor, which arrive after the server has ended it.

use serde_json::{Value, json};

use crate::player::{RED, pencil, status, with};
use crate::round::Round;

/// Ann has painted a dot, in a window that takes patches.
fn session() -> Round {
    let mut round = Round::new();
    round.start("ann", "freehand", 1);
    round.act("ann", "canvasResync", json!({"patches": 1}));
    round.stroke("ann", &[[0, 0]]);
    round
}

fn dot_batch(x: i32) -> Value {
    json!({"first": 1, "edits": [["spriteEditorCommand", pencil(1, RED, &[[x, 9]])]]})
}

fn act_from_afar(round: &mut Round, handle: u64, action: &str, params: Value) {
    let status = with(status("ann"), &[("/adjacent", json!(0))]);
    round.send(json!({"type": "editor_act", "ckey": "ann", "handle": handle, "status": status, "action": action, "params": params}));
}

/// Ann walks away while a dot at `x` is still on its way to the server.
fn leave(round: &mut Round, x: i32) {
    act_from_afar(round, round.editor("ann"), "edits", dot_batch(x));
}

/// How many pixels of the Unfinished piece are painted.
fn kept(round: &Round) -> usize {
    let piece = &round.library("ann").unwrap().unfinished().unwrap().piece;
    piece.layer_pixels().flat_map(|(_, frame)| frame).filter(|pixel| pixel.is_painted()).count()
}

#[test]
fn late_edits_reach_the_freehand_piece_and_never_the_wall() {
    for ending in ["sentAll", "silence", "close", "disconnect", "restart"] {
        let mut round = session();
        let wall = round.placements()[0].clone();
        leave(&mut round, 5);
        round.wait(4999);
        assert_eq!((round.take().costs(), kept(&round)), (vec![5.0], 1));
        assert_eq!(round.last("ann", "close")["window"]["type"], "can");
        assert_eq!(round.field("/editorPatch/ending"), 1);
        match ending {
            "sentAll" => {
                round.act("ann", "numbered", json!({"first": 2, "edits": [["sentAll", {}]]}))
            }
            "silence" => round.wait(1),
            "close" => round.close("ann"),
            "disconnect" => round.disconnect("ann"),
            _ => round.restart(),
        }
        assert_eq!(
            (round.take().count("charge"), round.graffiti().census()["editors"]),
            (0, 0),
            "{ending}"
        );
        round.connect("ann");
        round.wait(20_000);
        assert_eq!((kept(&round), round.progress("ann")), (2, -1), "{ending}");
        assert_eq!(round.placements()[0].art, wall.art, "{ending}");
    }
}

#[test]
fn late_edits_to_a_resumed_freehand_piece_are_paid_for() {
    let mut round = Round::new();
    round.tag("ann", 1);
    round.start("ann", "unfinished", 1);
    round.act("ann", "canvasResync", json!({"patches": 1}));
    leave(&mut round, 5);
    round.wait(5000);
    assert_eq!((round.take().costs(), kept(&round)), (vec![5.0], 2));
}

#[test]
fn a_freehand_piece_is_not_resumed_without_its_late_edits() {
    for is_open in [true, false] {
        let mut round = Round::new();
        round.tag("ann", 1);
        round.start("ann", "unfinished", 1);
        round.act("ann", "canvasResync", json!({"patches": 1}));
        let old = round.editor("ann");
        if !is_open {
            act_from_afar(&mut round, old, "drawing", json!({}));
        }
        round.start("ann", "unfinished", 1);
        assert_eq!(round.last("ann", "balloon")["text"], "wait a moment!");
        act_from_afar(&mut round, old, "edits", dot_batch(5));
        round.wait(5000);
        round.click_with("ann", 1, &[]);
        round.stroke("ann", &[[7, 7]]);
        round.close("ann");
        assert_eq!(kept(&round), 3);
    }
}

#[test]
fn a_window_closes_beside_the_editor_that_replaced_it() {
    let mut round = session();
    let old = round.editor("ann");
    round.can_act("ann", "graffitiNew", json!({}));
    act_from_afar(&mut round, old, "edits", dot_batch(5));
    act_from_afar(&mut round, old, "openTab", json!({"tab": "graffiti"}));
    round.wait(5000);
    assert_eq!(round.last("ann", "close")["window"]["handle"], old);
    assert_eq!((kept(&round), round.graffiti().census()["editors"]), (2, 1));
}

#[test]
fn late_edits_do_not_bring_back_what_an_admin_deleted() {
    let mut round = session();
    leave(&mut round, 5);
    round.manage("bob", true, "refresh", json!({}));
    round.manage("bob", true, "deleteCkeyAll", json!({"ckey": "ann"}));
    round.confirm("bob", true, true);
    round.wait(5000);
    assert_eq!((round.placements().len(), round.slot("ann")), (0, None));
}

#[test]
fn a_numbered_save_is_made_once_however_often_it_is_sent() {
    let mut round = session();
    for _ in 0..3 {
        round.act("ann", "numbered", json!({"first": 1, "edits": [["saveAs", {}]]}));
        round.wait(2000);
    }
    let count = round.library("ann").unwrap().count();
    assert_eq!((count, round.field("/editorPatch/settled")), (1, json!(1)));
}

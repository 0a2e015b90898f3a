//! The Graffiti Manager.

use aphelion_graffiti::server::map::Caps;
use serde_json::json;

use crate::round::{Round, tile};

#[test]
fn it_lists_searches_sorts_and_jumps() {
    let mut round = Round::new();
    round.tag("ann", 1);
    round.tag("bob", 2);
    for (action, params, expected) in [
        ("refresh", json!({}), json!([2, "bob", 1])),
        ("sort", json!({"key": "ckey"}), json!([2, "ann", 1])),
        ("page", json!({"n": 9}), json!([2, "ann", 1])),
        ("search", json!({"text": "BO"}), json!([1, "bob", 1])),
    ] {
        round.manage("ann", true, action, params);
        assert_eq!(
            json!(
                ["/total", "/rows/0/ckey", "/page"].map(|path| round.shown("ann", "manager", path))
            ),
            expected
        );
    }
    round.take();
    round.manage("ann", true, "sort", json!({"key": "size"}));
    round.manage("ann", true, "delete", json!({"pids": []}));
    round.manage("ann", true, "jump", json!({"pid": round.shown("ann", "manager", "/rows/0/pid")}));
    assert_eq!(round.take().0, [(6000, json!({"type": "jump", "ckey": "ann", "tile": tile(2)}))]);
}

#[test]
fn a_delete_needs_the_right_before_and_after_a_yes() {
    for (before, after, yes, left) in [
        (false, true, true, 1),
        (true, false, true, 1),
        (true, true, false, 1),
        (true, true, true, 0),
    ] {
        let mut round = Round::new();
        round.tag("ann", 1);
        round.manage("bob", before, "clearMap", json!({}));
        round.confirm("bob", after, yes);
        assert_eq!((round.placements().len(), round.decals.len()), (left, left));
    }
}

#[test]
fn a_yes_counts_after_the_manager_has_closed() {
    let mut round = Round::new();
    round.tag("ann", 1);
    round.manage("bob", true, "clearMap", json!({}));
    round.send(json!({"type": "window_closed", "ckey": "bob", "window": {"type": "manager"}}));
    round.take();
    round.confirm("bob", true, true);
    assert_eq!((round.placements().len(), round.take().count("update")), (0, 0));
}

#[test]
fn deletes_wait_for_the_map() {
    let mut round = Round::loading(Caps::default());
    round.connect("bob");
    round.manage("bob", true, "clearAll", json!({}));
    let effects = round.take();
    assert_eq!((effects.count("chat"), effects.count("confirm")), (1, 0));
}

#[test]
fn each_delete_ends_work_on_its_paint_with_nothing_kept() {
    for (action, theirs, saved) in [
        ("delete", 1, 1),
        ("deleteCkeyMap", 1, 1),
        ("deleteCkeyAll", 1, 0),
        ("clearMap", 0, 1),
        ("clearAll", 0, 1),
    ] {
        let mut round = Round::new();
        let id = round.piece("ann", &[&[[0, 0]]]);
        round.tag("bob", 9);
        round.tag("ann", 1);
        round.start("ann", "unfinished", 1);
        round.stroke("ann", &[[5, 5]]);
        round.start("ann", &id, 2);
        round.wait(2000);
        round.take();
        let pids = round.placements()[1..]
            .iter()
            .map(|placement| placement.pid.to_string())
            .collect::<Vec<_>>();
        round.manage("bob", true, action, json!({"pids": pids, "ckey": "A nn"}));
        round.confirm("bob", true, true);
        let census = round.graffiti().census();
        assert_eq!(
            (census["editors"], census["jobs"], round.take().count("charge")),
            (0, 0, 0),
            "{action}"
        );
        round.restart();
        round.connect("ann");
        assert_eq!(
            (round.placements().len(), round.library("ann").unwrap().count(), round.slot("ann")),
            (theirs, saved, None),
            "{action}"
        );
    }
}

#[test]
fn a_delete_spares_a_drawing_whose_paint_went_some_other_way() {
    let mut round = Round::capped(Caps { own_placements: 1, ..Caps::default() });
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.start("ann", "freehand", 1);
    round.stroke("ann", &[[5, 5]]);
    round.start("ann", &id, 2);
    round.end_action("ann", true);
    round.manage("bob", true, "deleteCkeyMap", json!({"ckey": "bob"}));
    round.confirm("bob", true, true);
    round.close("ann");
    assert_eq!(round.slot("ann"), Some(None));
}

#[test]
fn deletes_after_the_round_has_ended_are_saved_and_later_paint_and_washing_are_not() {
    let mut round = Round::new();
    ["cy", "di", "eve"].into_iter().for_each(|who| round.connect(who));
    for (who, x) in [("ann", 1), ("bob", 2), ("cy", 3), ("di", 4)] {
        round.tag(who, x);
    }
    round.send(json!({"type": "round_ended"}));
    round.tag("eve", 5);
    round.clean(4);
    let params = json!({"ckey": "bob", "pids": [round.placements()[0].pid]});
    for action in ["deleteCkeyMap", "delete"] {
        round.manage("cy", true, action, params.clone());
        round.confirm("cy", true, true);
    }
    round.restart();
    let owners = round.placements().into_iter().map(|kept| kept.ckey.as_str());
    assert_eq!(owners.collect::<Vec<_>>(), ["cy", "di"]);
}

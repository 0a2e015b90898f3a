//! JSON that has been through DM. Every round here also checks that no effect would be changed.

use aphelion_graffiti::json::{check_sample, sample, through_dm};
use serde_json::json;

use crate::player::points;
use crate::round::Round;

#[test]
fn the_worst_round_trip_changes_all_that_dm_might() {
    for (sent, back) in [
        (r#"{"a":[{"2":null,"1":null}],"b":null}"#, r#"{"a":[["2","1"]],"b":null}"#),
        (r#"{"a":{"b":null}}"#, r#"{"a":["b"]}"#),
        ("[{},true,false,16777217,1e8,0.12345678]", "[[],1,0,16777216,1e+08,0.123457]"),
        (r#""\u0001\\u0001\\\u001f\né""#, r#""\udc01\\u0001\\\udc1f\n\u00e9""#),
    ] {
        assert_eq!(through_dm(sent).unwrap(), back);
    }
}

#[test]
fn the_sample_survives_the_worst_round_trip_and_any_damage_is_named() {
    let echo = through_dm(&sample()).unwrap();
    assert_eq!(check_sample(&echo), Ok(()));
    let refusal = check_sample(&echo.replace("16777215", "1.67772e+07")).unwrap_err();
    assert!(refusal.message.ends_with("DM: whole numbers"), "{refusal}");
}

#[test]
fn facts_that_are_all_null_are_read_from_a_list_of_their_keys() {
    let mut round = Round::new();
    round.start("ann", "freehand", 1);
    let (handle, status) = (round.editor("ann"), json!(["can", "incapacitated", "adjacent"]));
    round.send(
        json!({"type": "checked", "ckey": "ann", "handle": handle, "status": status, "turfs": []}),
    );
    assert_eq!(round.take().texts("chat"), ["You need to be holding the spray can."]);
}

#[test]
fn a_layer_that_the_window_holds_is_sent_as_empty_text() {
    let mut round = Round::new();
    round.can_act("ann", "graffitiNew", json!({}));
    round.act("ann", "layerAdd", json!({}));
    assert_eq!(round.field("/editorData/sprite/canvas/views"), json!({"2": ""}));
    round.stroke("ann", &points(1));
    assert_eq!(round.field("/editorData/sprite/canvas/appendages"), json!({"l2": {"2": ""}}));
}

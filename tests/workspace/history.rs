use aphelion_graffiti::workspace::{Edit, StepName};
use serde_json::json;

use super::support::*;
use crate::case::case;

fn dots(count: usize) -> Canvas {
    let mut workspace = studio();
    for at in 0..count {
        apply(&mut workspace, &pencil(R, json!([[at % 32, at / 32]]))).unwrap();
    }
    workspace
}

#[case]
fn the_oldest_steps_go_past_100_or_40000_points() {
    assert_eq!(dots(101).history().undo_stack().len(), 100);
    let mut workspace = studio();
    for at in 0..40 {
        apply(&mut workspace, &cover([R, G][at % 2])).unwrap();
    }
    assert_eq!(workspace.history().undo_stack().len(), 39);
}

#[case]
fn a_blank_layer_counts_all_its_pixels() {
    let mut workspace = studio();
    for _ in 0..20 {
        workspace.add_layer().unwrap();
        let id = workspace.layer_infos()[1].id.clone();
        act(&mut workspace, "layerRemove", &json!({"id": id})).unwrap();
    }
    assert_eq!(workspace.history().undo_stack().len(), 39);
}

#[case]
fn an_action_takes_up_to_ten_steps() {
    for (count, left) in [
        (json!(1e9), 5),
        (json!(2.9), 13),
        (json!(null), 14),
        (json!(0), 15),
        (json!(-3), 15),
        (json!("2"), 15),
    ] {
        let mut workspace = dots(15);
        act(&mut workspace, "spriteEditorCommand", &json!({"command": "undo", "count": count}))
            .unwrap();
        assert_eq!(workspace.history().undo_stack().len(), left, "{count}");
    }
}

#[case]
fn an_edit_that_changes_nothing_makes_no_step_and_keeps_redo() {
    let mut workspace = dots(1);
    workspace.add_layer().unwrap();
    act(&mut workspace, "layerGlow", &json!({"id": "l2", "enabled": true})).unwrap();
    act(&mut workspace, "layerRename", &json!({"id": "l1", "name": "Base"})).unwrap();
    Edit::Undo(2).apply(&mut workspace).unwrap();
    for (action, params) in [
        ("spriteEditorCommand", command(pencil(R, json!([[0, 0]])))),
        ("spriteEditorCommand", command(transaction("eraser", json!({"points": [[9, 9]]})))),
        (
            "spriteEditorCommand",
            command(transaction("bucket", json!({"color": R, "point": [0, 0]}))),
        ),
        ("clear", json!({"dir": "2", "layer": "l2"})),
        ("layerGlow", json!({"id": "l1", "enabled": 0})),
    ] {
        assert_eq!(act(&mut workspace, action, &params), Ok(0));
    }
    assert!(workspace.history().redo_stack().eq([StepName::RenameLayer, StepName::LayerGlow]));
    apply(&mut workspace, &cover(G)).unwrap();
    assert!(workspace.history().undo_stack().eq([
        StepName::Pencil,
        StepName::AddLayer,
        StepName::Pencil
    ]));
    assert_eq!(Edit::Redo(1).apply(&mut workspace), Ok(0));
}

#[case]
fn colours_are_listed_as_they_entered_the_paint() {
    let mut workspace = drawn("~B");
    apply(&mut workspace, &pencil(G, json!([[0, 0]]))).unwrap();
    assert_eq!(workspace.counts().colors(), [B, G].map(pixel));
    workspace.add_layer().unwrap();
    assert_eq!(workspace.counts().colors(), [G, B].map(pixel));
}

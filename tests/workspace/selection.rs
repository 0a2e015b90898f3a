use aphelion_graffiti::Code;
use aphelion_graffiti::workspace::tools::{Clip, Turn};
use aphelion_graffiti::workspace::{Graffiti, LocalEditor, Point, Rect, Workspace};
use serde_json::{Value, json};

use super::support::*;
use crate::case::case;

fn selected(workspace: Canvas, from: Point, to: Point) -> LocalEditor {
    let mut window = LocalEditor::new(workspace);
    window.select("l1", Rect::spanning(from, to)).unwrap();
    window
}

/// Drags and lets go, giving the transaction that is sent.
fn drag(window: &mut LocalEditor, offset: Point) -> Value {
    window.drag([7, 7]);
    window.drag(offset);
    wire(&window.release().unwrap())
}

fn outline(window: &LocalEditor) -> Value {
    wire(&window.selection().map(|selection| selection.outline(window.workspace().policy())))
}

fn shown(window: &LocalEditor) -> String {
    picture(&window.shown("l1", None).unwrap())
}

fn written(window: &LocalEditor) -> String {
    picture(window.workspace().frame(BOTTOM))
}

fn copy(window: &LocalEditor, all_layers: bool) -> Clip {
    let clip = wire(&window.selection().unwrap().copy(window.workspace(), all_layers));
    parsed(&clip, Clip::from_json).unwrap()
}

#[case]
fn a_plain_box_that_lands_is_sent_as_a_box_and_an_offset() {
    let mut window = selected(drawn("R~GB"), [1, 0], [-3, -3]);
    let sent = drag(&mut window, [2, 0]);
    assert_eq!(
        sent,
        transaction(
            "move",
            json!({"name": "Move selection", "rect": [0, 0, 1, 0], "offset": [2, 0]})
        )
    );
    assert_eq!(
        (written(&window), &outline(&window)["rect"]),
        ("~~RB".into(), &json!([2, 0, 3, 0]))
    );
    assert_eq!(drag(&mut window, [0, 0]), json!(null));
}

#[case]
fn paint_that_does_not_all_land_floats_until_it_does() {
    let mut window = selected(drawn("RG"), [0, 0], [1, 0]);
    assert_eq!(drag(&mut window, [-99, -99]), json!(null));
    assert_eq!(
        outline(&window),
        json!({"layer": "l1", "rect": [-1, 0, 0, 0], "mask": null, "floating": 1})
    );
    assert_eq!((shown(&window), written(&window)), ("G".into(), "RG".into()));
    assert_eq!(drag(&mut window, [1, 1])["offset"], json!([0, 1]));
    assert_eq!(written(&window), "/RG");
}

#[case]
fn landing_cuts_off_what_is_outside_the_bounds() {
    let mut window =
        selected(limited(drawn("RG"), json!({"drawBounds": {"2": [0, 0, 2, 0]}})), [0, 0], [1, 0]);
    assert_eq!(drag(&mut window, [2, 0]), json!(null));
    assert_eq!(shown(&window), "~~RG");
    let paste = json!({"name": "Move selection", "area": [0, 0, 2, 0], "palette": [CLEAR, R], "digits": 1, "codes": "001"});
    assert_eq!(wire(&window.deselect().unwrap()), transaction("move", paste));
    assert_eq!(outline(&window), json!(null));
}

#[case]
fn subtracting_tightens_the_box_and_makes_a_move_a_paste() {
    let mut window = selected(drawn("RGB/RGB"), [0, 0], [2, 1]);
    window.subtract(Rect::spanning([1, 0], [1, 0])).unwrap();
    assert_eq!(outline(&window)["mask"], json!(["101", "111"]));
    assert_eq!(drag(&mut window, [0, 2])["codes"], "0.00001.2132");
    assert_eq!(written(&window), "~G//R~B/RGB");
    window.subtract(Rect::spanning([0, 0], [9, 2])).unwrap();
    assert_eq!(
        outline(&window),
        json!({"layer": "l1", "rect": [0, 3, 2, 3], "mask": null, "floating": 0})
    );
    window.subtract(Rect::spanning([0, 0], [9, 9])).unwrap();
    assert_eq!(outline(&window), json!(null));
}

#[case]
fn turning_is_about_the_middle_and_turning_back_restores() {
    let before = format!("{}{}RGGB", "/".repeat(10), "~".repeat(10));
    let mut window = selected(drawn(&before), [10, 10], [13, 10]);
    window.turn(Turn::Clockwise);
    assert_eq!(outline(&window)["rect"], json!([11, 9, 11, 12]));
    assert_eq!(shown(&window).replace('~', ""), format!("{}R/G/G/B", "/".repeat(9)));
    window.turn(Turn::CounterClockwise);
    assert_eq!((shown(&window), &outline(&window)["rect"]), (before, &json!([10, 10, 13, 10])));
    assert_eq!(window.deselect(), Ok(None));
}

#[case]
fn a_mirrored_mask_follows_and_floats_wherever_it_is_dragged() {
    let mut window = selected(drawn("RG/BB"), [0, 0], [1, 1]);
    window.subtract(Rect::spanning([0, 1], [0, 1])).unwrap();
    window.turn(Turn::Mirror);
    assert_eq!(outline(&window)["mask"], json!(["11", "10"]));
    assert_eq!(drag(&mut window, [1, 0]), json!(null));
    assert_eq!(shown(&window), "~GR/BB");
    window.edit("spriteEditorCommand", r#"{"command":"redo"}"#).unwrap();
    assert_eq!((shown(&window), outline(&window)), ("RG/BB".into(), json!(null)));
}

#[case]
fn cut_is_one_step_and_paste_floats_where_it_came_from() {
    let mut window = selected(drawn("~RG"), [0, 0], [1, 0]);
    let clip = copy(&window, false);
    window.erase().unwrap();
    assert_eq!(
        (written(&window), window.workspace().history().undo_stack().len()),
        ("~~G".into(), 3)
    );
    let mut other = LocalEditor::new(drawn("BB"));
    other.paste("l1", clip).unwrap();
    assert_eq!((shown(&other), written(&other)), ("BR".into(), "BB".into()));
    let far = json!({"rect": [60, 0, 61, 0], "pixels": [G, G]});
    assert!(other.paste("l1", parsed(&far, Clip::from_json).unwrap()).unwrap().is_some());
    assert_eq!((written(&other), &outline(&other)["rect"]), ("BR".into(), &json!([31, 0, 32, 0])));
}

#[case]
fn copy_all_takes_the_topmost_paint_unblended() {
    let mut workspace = drawn("RG");
    workspace.add_layer().unwrap();
    apply(
        &mut workspace,
        &with(pencil("#0000ff80", json!([[1, 0]])), json!({"layer": 2, "layerId": "l2"})),
    )
    .unwrap();
    let window = selected(workspace, [0, 0], [2, 0]);
    assert_eq!(wire(&copy(&window, true))["pixels"], json!([R, "#0000ff80", CLEAR]));
    assert_eq!(wire(&copy(&window, false))["pixels"], json!([R, G, CLEAR]));
}

#[case]
fn a_paste_of_too_many_colours_stays_floating() {
    let pixels: Vec<_> = (0..96).map(nth_color).collect();
    let mut window = LocalEditor::new(studio());
    window
        .paste(
            "l1",
            parsed(&json!({"rect": [0, 0, 31, 2], "pixels": pixels}), Clip::from_json).unwrap(),
        )
        .unwrap();
    let sent = wire(&window.selection().unwrap().clone().land(window.workspace()));
    assert_eq!((&sent["digits"], &sent["codes"].as_str().unwrap()[126..130]), (&json!(2), "0_10"));
    assert_eq!(window.deselect().unwrap_err().code, Code::TooManyColors);
    assert_eq!(outline(&window)["floating"], 1);
}

#[case]
fn a_selection_follows_its_layer_and_goes_with_it() {
    let mut window = selected(drawn("R"), [0, 0], [0, 0]);
    window.edit("layerAdd", "{}").unwrap();
    window.edit("layerMove", r#"{"id":"l1","delta":1}"#).unwrap();
    assert_eq!(drag(&mut window, [1, 0])["layer"], 2);
    window.edit("layerRemove", r#"{"id":"l1"}"#).unwrap();
    assert_eq!(outline(&window), json!(null));
}

#[case]
fn nothing_is_done_under_floating_paint_and_a_surface_has_no_selection() {
    let mut window = selected(drawn("RG"), [0, 0], [1, 0]);
    window.turn(Turn::Mirror);
    for (action, params) in [
        ("spriteEditorCommand", command(cover(B))),
        ("clear", json!({"dir": "2"})),
        ("setWidth", json!({"width": 64})),
    ] {
        assert_eq!(window.edit(action, &params.to_string()).unwrap_err().code, Code::NotAllowed);
    }
    assert_eq!(shown(&window), "GR");
    let mut surface = LocalEditor::new(Workspace::open(Graffiti::Surface, None));
    assert_eq!(surface.paste("l1", copy(&window, false)).unwrap_err().code, Code::NotAllowed);
}

#[case]
fn paint_lands_as_it_was_shown_though_an_update_came_during_the_drag() {
    let mut window = selected(drawn("R"), [0, 0], [0, 0]);
    window.drag([1, 0]);
    parsed(&Server::new(studio()).update(), |data| window.receive(data)).unwrap();
    window.release().unwrap();
    assert_eq!(written(&window), "~R");
}

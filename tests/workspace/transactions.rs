use aphelion_graffiti::Code::{
    BadEdit, BadMask, LosesPaint, NoChange, NoPaint, NotAllowed, TooLarge, TooManyColors,
};
use aphelion_graffiti::text::CleanText;
use aphelion_graffiti::workspace::{Edit, Graffiti, Transaction, Workspace};
use aphelion_graffiti::{Piece, Reveal, Width};
use serde_json::{Value, json};

use super::support::*;
use crate::case::case;

const PINNED: &str = include_str!("../data/pinned-piece.json");

fn bucket(color: &str, point: [i32; 2]) -> Value {
    transaction("bucket", json!({"color": color, "point": point}))
}

fn shift(rect: [i32; 4], offset: [i32; 2]) -> Value {
    transaction("move", json!({"rect": rect, "offset": offset}))
}

fn place(palette: &[&str], codes: &str) -> Value {
    transaction(
        "move",
        json!({"area": [0, 0, 2, 0], "palette": palette, "digits": 1, "codes": codes}),
    )
}

fn with_colors(count: usize) -> Canvas {
    let mut workspace = studio();
    for at in 0..count {
        apply(&mut workspace, &pencil(&nth_color(at), json!([[at % 32, 9 + at / 32]]))).unwrap();
    }
    workspace
}

#[case]
fn each_kind_is_written_back_in_its_wire_form() {
    for sent in [
        with(cover(R), json!({"name": "Pencil"})),
        transaction("eraser", json!({"name": "Eraser", "points": [[3, 4], [4, 4]]})),
        with(bucket("#20c0a080", [3, 4]), json!({"name": "Flood Fill"})),
        with(shift([2, 2, 5, 4], [-1, 3]), json!({"name": "Move selection"})),
        with(place(&[CLEAR, G], "0.1"), json!({"name": "Move selection"})),
    ] {
        let noisy = with(sent.clone(), json!({"name": 5, "extra": [1]}));
        assert_eq!(wire(&parsed(&noisy, Transaction::from_json).unwrap()), sent);
    }
}

#[case]
fn malformed_transactions_are_refused() {
    let dot = || pencil(R, json!([[2, 2]]));
    let paste = || place(&[CLEAR, B], "0.1");
    let mut cases = vec![(json!(5), BadEdit), (json!([]), BadEdit), (json!(null), BadEdit)];
    let mut vary = |base: Value, key: &str, values: Value, code| {
        cases.extend(
            values
                .as_array()
                .unwrap()
                .iter()
                .map(|value| (with(base.clone(), json!({key: value})), code)),
        );
    };
    vary(dot(), "layer", json!([0, 2, 1.5, -1, "1", null, 1e30]), BadEdit);
    vary(dot(), "layerId", json!([null, "l2", "l01", 1]), BadEdit);
    vary(dot(), "dir", json!([2, "3", "1", null]), BadEdit);
    vary(
        dot(),
        "type",
        json!([
            "addLayer",
            "renameLayer",
            "moveLayerUp",
            "moveLayerDown",
            "flattenLayer",
            "deleteLayer",
            1
        ]),
        BadEdit,
    );
    vary(dot(), "color", json!(["#aa000000", "red", "#f00", 5, null]), BadEdit);
    vary(
        dot(),
        "points",
        json!([[[2, 2], [1, 0.5]], [[2, 2, 0]], [[2]], [["2", 2]], [[null, 2]], [[{"__number__": "NaN"}, 2]], 5]),
        BadEdit,
    );
    vary(dot(), "points", json!([vec![[0, 0]; 1025], vec![json!(0); 100_000]]), TooLarge);
    vary(dot(), "points", json!([[], [[-1, 0], [32, 0], [0, 1e9]]]), NotAllowed);
    let masks = json!([
        "1".repeat(170),
        "!".repeat(171),
        "0".repeat(171),
        "_".repeat(170) + "g",
        "1".repeat(100_000),
        5,
        null
    ]);
    vary(dot(), "mask", masks, BadMask);
    vary(bucket(R, [0, 0]), "point", json!([[0], [0.5, 0], "0,0"]), BadEdit);
    vary(bucket(R, [0, 0]), "point", json!([[32, 0], [0, -1]]), NotAllowed);
    vary(
        shift([0, 0, 1, 0], [1, 0]),
        "rect",
        json!([[1, 0, 0, 0], [0, 0, 1], [0, 0, 1.5, 0]]),
        BadEdit,
    );
    vary(
        shift([0, 0, 1, 0], [1, 0]),
        "rect",
        json!([[-1, 0, 1, 0], [0, 0, 31, 0], [-2e9, -2e9, 2e9, 2e9]]),
        NotAllowed,
    );
    vary(shift([0, 0, 1, 0], [1, 0]), "offset", json!([[-1, 0], [0, 2e9]]), NotAllowed);
    vary(shift([0, 0, 1, 0], [1, 0]), "offset", json!([[0, 0]]), NoChange);
    vary(shift([5, 5, 6, 6], [1, 0]), "codes", json!([null]), NoChange);
    vary(paste(), "codes", json!(["0.", "0.2", "0!1", "0.é", 5]), BadEdit);
    vary(paste(), "codes", json!(["..."]), NoChange);
    vary(paste(), "palette", json!([[], [CLEAR, "#0000"], [CLEAR, B, "junk"]]), BadEdit);
    vary(paste(), "palette", json!([[CLEAR, B, B, B]]), TooLarge);
    vary(paste(), "digits", json!([0, 2, 3, 1.5]), BadEdit);
    vary(with(paste(), json!({"digits": 2})), "codes", json!(["00.101"]), BadEdit);
    vary(paste(), "area", json!([[0, 0, 1e6, 1e6]]), BadEdit);
    vary(paste(), "area", json!([[30, 0, 32, 0]]), NotAllowed);
    for (transaction, code) in cases {
        assert_eq!(
            apply(&mut drawn("RG"), &transaction),
            Err(code),
            "{:.300}",
            transaction.to_string()
        );
    }
}

#[case]
fn a_stroke_drops_repeated_and_off_canvas_points() {
    assert_eq!(apply(&mut studio(), &pencil(R, json!([[-1, 0], [2, 2], [2, 2]]))), Ok(1));
    assert_eq!(apply(&mut studio(), &with(cover(R), json!({"points": [[0, 0]]}))), Ok(1024));
}

#[case]
fn paint_is_canonical_and_replaces() {
    let mut workspace = studio();
    for (color, stored) in
        [("#aa0000cc", "#aa0000ff"), ("#AA000010", "#aa000033"), ("#AA0000", "#aa0000ff")]
    {
        apply(&mut workspace, &pencil(color, json!([[0, 0]]))).unwrap();
        assert_eq!(workspace.frame(BOTTOM)[0].to_string(), stored);
    }
}

#[case]
fn only_the_eraser_reaches_paint_outside_the_bounds() {
    let mut workspace = limited(drawn("RG"), json!({"drawBounds": {"2": [8, 8, 15, 15]}}));
    let erase = |points| transaction("eraser", json!({"points": points}));
    assert_eq!(apply(&mut workspace, &pencil(B, json!([[0, 0]]))), Err(NotAllowed));
    assert_eq!(apply(&mut workspace, &erase(json!([[5, 5]]))), Err(NotAllowed));
    assert_eq!(apply(&mut workspace, &erase(json!([[0, 0]]))), Ok(1));
    assert_eq!(act(&mut workspace, "clear", &json!({"dir": "2"})), Ok(1));
    assert_eq!(picture(workspace.frame(BOTTOM)), "");
}

#[case]
fn a_poster_cuts_a_mask_down_to_itself_padding_and_all() {
    let mut poster = limited(studio(), json!({"drawMask": draw_mask(|x, y| x < 2 && y < 3)}));
    assert_eq!(apply(&mut poster, &with(cover(R), json!({"mask": "_".repeat(171)}))), Ok(6));
    assert_eq!(act(&mut poster, "setWidth", &json!({"width": 64})), Err(NotAllowed));
}

#[case]
fn a_64th_colour_waits_for_room() {
    let mut workspace = with_colors(63);
    assert_eq!(apply(&mut workspace, &cover(R)), Err(TooManyColors));
    assert_eq!(apply(&mut workspace, &bucket(R, [0, 0])), Err(TooManyColors));
    assert_eq!(apply(&mut workspace, &place(&[&nth_color(0), R], "000")), Err(TooManyColors));
    Edit::Undo(1).apply(&mut workspace).unwrap();
    assert_eq!(apply(&mut workspace, &place(&[R, G], "01.")), Err(TooManyColors));
    assert_eq!(apply(&mut workspace, &place(&[R, G], "00.")), Ok(2));
}

#[case]
fn a_fill_goes_edge_to_edge() {
    assert_eq!(apply(&mut drawn("~R/R"), &bucket(G, [0, 0])), Ok(1));
    let walled = || drawn("~~R/~~R/~~R/~~R/~~R");
    let bounds = json!({"drawBounds": {"2": [0, 0, 4, 4]}});
    assert_eq!(apply(&mut limited(walled(), bounds.clone()), &bucket(G, [0, 0])), Ok(20));
    let masked = with(bounds, json!({"drawMask": draw_mask(|x, y| x < 5 && y < 5)}));
    assert_eq!(apply(&mut limited(walled(), masked), &bucket(G, [0, 0])), Ok(10));
}

#[case]
fn moves_and_pastes() {
    for (before, transaction, after, points) in [
        ("RG", shift([0, 0, 1, 0], [1, 0]), "~RG", 3),
        ("RR", shift([0, 0, 1, 0], [1, 0]), "~RR", 2),
        ("R~GB", shift([0, 0, 1, 0], [2, 0]), "~~RB", 2),
        ("RG", place(&[CLEAR, B], "0.1"), "~GB", 2),
        ("RG", with(place(&["whatev!00", B, B], "00..02"), json!({"digits": 2})), "~GB", 2),
    ] {
        let mut workspace = drawn(before);
        assert_eq!(apply(&mut workspace, &transaction), Ok(points));
        assert_eq!(picture(workspace.frame(BOTTOM)), after);
    }
}

#[case]
fn outside_the_bounds_a_move_is_refused_and_a_paste_is_cut() {
    let bounded = || limited(drawn("RG"), json!({"drawBounds": {"2": [2, 0, 4, 0]}}));
    assert_eq!(apply(&mut bounded(), &shift([0, 0, 1, 0], [1, 0])), Err(NotAllowed));
    assert_eq!(apply(&mut bounded(), &shift([0, 0, 1, 0], [2, 0])), Ok(4));
    let mut workspace = bounded();
    apply(&mut workspace, &place(&[CLEAR, B], "011")).unwrap();
    assert_eq!(picture(workspace.frame(BOTTOM)), "~GB");
}

#[case]
fn nothing_is_pasted_or_taken_away_on_a_surface() {
    let mut surface = Workspace::open(Graffiti::Surface, None);
    assert_eq!(act(&mut surface, "setWidth", &json!({"width": 64})), Ok(1));
    assert_eq!(apply(&mut surface, &bucket(R, [0, 0])), Ok(2048));
    assert_eq!(act(&mut surface, "layerAdd", &json!({})), Ok(1));
    for (action, params) in [
        ("spriteEditorCommand", command(transaction("eraser", json!({"points": [[0, 0]]})))),
        ("spriteEditorCommand", command(shift([0, 0, 1, 0], [1, 0]))),
        ("spriteEditorCommand", command(place(&[B], "000"))),
        ("spriteEditorCommand", json!({"command": "undo"})),
        ("spriteEditorCommand", json!({"command": "redo"})),
        ("clear", json!({"dir": "2"})),
        ("layerRemove", json!({"id": "l1"})),
        ("setWidth", json!({"width": 32, "confirm": true})),
    ] {
        assert_eq!(act(&mut surface, action, &params), Err(NotAllowed), "{params}");
    }
}

#[case]
fn layers_keep_their_ids() {
    let mut workspace = studio();
    for (action, params, outcome) in [
        ("layerRemove", json!({"id": "l1"}), Err(NotAllowed)),
        ("layerAdd", json!({}), Ok(1)),
        ("spriteEditorCommand", json!({"command": "undo"}), Ok(1)),
        ("layerAdd", json!({}), Ok(1)),
        ("layerRename", json!({"id": "l3", "name": " <Top> "}), Ok(1)),
        ("layerRename", json!({"id": "l3", "name": "&lt;Top&gt;"}), Ok(0)),
        ("layerRename", json!({"id": "l3", "name": "\n"}), Err(BadEdit)),
        ("layerRename", json!({"id": "l3", "name": "x".repeat(2000)}), Err(TooLarge)),
        ("layerGlow", json!({"id": "l3", "enabled": 2}), Err(BadEdit)),
        ("layerGlow", json!({"id": "l3", "enabled": true}), Ok(1)),
        ("layerMove", json!({"id": "l3", "delta": 1}), Err(NotAllowed)),
        ("layerMove", json!({"id": "l3", "delta": -2}), Err(BadEdit)),
        ("layerMove", json!({"id": "l3", "delta": -1}), Ok(1)),
        ("spriteEditorCommand", command(cover(R)), Err(BadEdit)),
        ("layerAdd", json!({}), Ok(1)),
        ("layerAdd", json!({}), Ok(1)),
        ("layerAdd", json!({}), Err(NotAllowed)),
        ("layerRemove", json!({"id": "l4"}), Ok(1)),
    ] {
        assert_eq!(act(&mut workspace, action, &params), outcome, "{action} {params}");
    }
    let layer = |id, name, glow| json!({"id": id, "name": name, "glow": glow});
    let expected =
        [layer("l3", "&lt;Top&gt;", 1), layer("l1", "Layer 1", 0), layer("l5", "Layer 4", 0)];
    assert_eq!(wire(&workspace.layer_infos()), json!(expected));
}

#[case]
fn the_right_tile_comes_and_goes() {
    let piece = |workspace: &Canvas| workspace.to_piece(CleanText::default(), CleanText::default());
    assert_eq!(piece(&studio()).unwrap_err().code, NoPaint);
    let mut workspace = drawn("G/R");
    assert_eq!(workspace.set_width(Width::TwoTiles, false), Ok(true));
    assert_eq!(workspace.history().undo_stack().len(), 0);
    assert_eq!(piece(&workspace), piece(&drawn("G/R")));
    assert_eq!(wire(&piece(&workspace).unwrap().palette()), json!(["#00ff00", "#ff0000"]));
    apply(&mut workspace, &pencil(B, json!([[40, 0]]))).unwrap();
    assert_eq!(act(&mut workspace, "setWidth", &json!({"width": 32})), Err(LosesPaint));
    assert_eq!(act(&mut workspace, "setWidth", &json!({"width": 32, "confirm": 1})), Ok(1));
    assert_eq!((picture(workspace.frame(BOTTOM)).as_str(), workspace.colors().count()), ("G/R", 2));
}

#[case]
fn a_piece_comes_out_as_it_went_in() {
    let piece = Piece::import(PINNED).unwrap();
    let workspace = Workspace::open(Graffiti::Studio, Some(&piece));
    assert_eq!(workspace.flatten(), piece.flatten(Reveal::WHOLE));
    assert_eq!(workspace.to_piece(piece.name().clone(), piece.description().clone()), Ok(piece));
}

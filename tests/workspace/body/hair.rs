use aphelion_graffiti::drawing::Recolor;
use aphelion_graffiti::workspace::draft::Part;

use super::*;
use crate::case::case;

fn ids(draft: &Draft) -> Vec<String> {
    draft.appendages().into_iter().map(|appendage| appendage.id).collect()
}

#[case]
fn only_the_palettes_opaque_colours_are_taken() {
    let mut draft = hair();
    assert_eq!(paint(&mut draft, dot("#FF0000", [0, 0])), Ok(1));
    for color in ["#ff000080", "#123456"] {
        assert_eq!(paint(&mut draft, dot(color, [1, 0])), Err(Code::BadColor));
    }
    draft.pick(rgb("#123456")).unwrap();
    assert_eq!(paint(&mut draft, dot("#123456", [1, 0])), Ok(1));
    assert_eq!(draft.swatches(), [R, G, "#123456"].map(rgb));
    let saved = packages(&draft)[0].drawing().unwrap().clone();
    assert_eq!((saved.palette(), saved.tint()), (&[R, "#123456"].map(rgb)[..], Some(Rgb::WHITE)));
}

#[case]
fn history_keeps_its_colours_and_custom_ones_give_way_to_shades() {
    let mut draft =
        Draft::hair(hair_package(drawing(Shape::Normal, (0..61).map(|at| (at, shade(at))))), false);
    draft = offering(draft);
    assert_eq!([R, G, B].map(|color| draft.admits(rgb(color))), [true, true, false]);
    paint(&mut draft, dot(R, [0, 9])).unwrap();
    paint(&mut draft, dot(G, [1, 9])).unwrap();
    travel(&mut draft, "undo");
    draft.offer(&[], &[rgb(B)]);
    assert_eq!([G, B].map(|color| draft.admits(rgb(color))), [true, false]);
    assert_eq!(draft.pick(rgb(B)).unwrap_err().code, Code::TooManyColors);
    // A new step drops the redo that held the colour.
    paint(&mut draft, dot(R, [1, 9])).unwrap();
    assert_eq!([G, B].map(|color| draft.admits(rgb(color))), [false, true]);
}

#[case]
fn appendages_are_steps_with_ids_that_are_never_reused() {
    let mut draft = hair();
    edit(&mut draft, "addAppendage", json!({})).unwrap();
    edit(&mut draft, "removeAppendage", json!({"id": "a1"})).unwrap();
    for _ in 0..2 {
        edit(&mut draft, "addAppendage", json!({})).unwrap();
    }
    assert_eq!(paint(&mut draft, on(2, "a1", dot(R, [0, 0]))), Err(Code::BadEdit));
    paint(&mut draft, on(2, "a2", dot(R, [0, 0]))).unwrap();
    edit(&mut draft, "renameAppendage", json!({"id": "a2", "name": "<b>Long</b> side braid"}))
        .unwrap();
    draft.set_emissive(Part::Layer("a2"), Dir::East, true).unwrap();
    edit(&mut draft, "setAppendageZone", json!({"id": "a2", "zone": 64})).unwrap();
    edit(&mut draft, "copyToOverHat", json!({"id": "a2"})).unwrap();
    assert_eq!(ids(&draft), ["a2", "a4", "a3"]);
    let flags =
        |on: &str| Value::from_iter(["2", "1", "4", "8"].map(|dir| (dir, u8::from(dir == on))));
    assert_eq!(
        wire(&draft.appendages()[1]),
        json!({"id": "a4", "name": "Long side bra (over)", "zone": 64, "outer": 1, "edited": flags("2"), "emissive": flags("4")})
    );
    for (action, params) in [
        ("addAppendage", json!({})),
        ("copyToOverHat", json!({"id": "a4"})),
        ("removeAppendage", json!({"id": "hair"})),
        ("setAppendageZone", json!({"id": "a2", "zone": 3})),
        ("renameAppendage", json!({"id": "a2", "name": "<>"})),
        ("layerAdd", json!({})),
        ("layerRemove", json!({"id": "hair"})),
        ("setWidth", json!({"width": 64})),
    ] {
        assert!(edit(&mut draft, action, params).is_err(), "{action}");
    }
    assert_eq!(edit(&mut draft, "setAppendageKind", json!({"id": "a4", "outer": 1})), Ok(0));
    paint(&mut draft, on(3, "a4", dot(G, [0, 0]))).unwrap();
    paint(&mut draft, on(4, "a3", dot(B, [0, 0]))).unwrap();
    assert_eq!(draft.sample(Dir::South, [0, 0]), Some(rgb(G)));
    (0..5).for_each(|_| travel(&mut draft, "undo"));
    let [braid, _] = &draft.appendages()[..] else { panic!() };
    assert_eq!((braid.attachment.name.as_str(), braid.emissive[Dir::East]), ("Appendage 1", true));

    let beard = Package::new(Target::FacialHair, None, Some(look("Full", R)), None).unwrap();
    assert_eq!(
        edit(&mut Draft::hair(beard, true), "addAppendage", json!({})),
        Err(Code::NotAllowed)
    );
}

#[case]
fn a_lock_stops_everything_but_undo() {
    let mut draft = hair();
    paint(&mut draft, dot(R, [0, 0])).unwrap();
    paint(&mut draft, dot(R, [1, 0])).unwrap();
    draft.lock_views(&[Dir::South]);
    assert_eq!(paint(&mut draft, dot(G, [0, 0])), Err(Code::NotAllowed));
    let eraser = with(dot(R, [0, 0]), json!({"type": "eraser"}));
    assert_eq!(paint(&mut draft, eraser), Err(Code::NotAllowed));
    assert_eq!(edit(&mut draft, "clear", json!({"dir": "2"})), Ok(0));
    travel(&mut draft, "undo");
    assert_eq!(picture(front(&draft)), "R");
    draft.lock_views(&[]);
    assert_eq!(edit(&mut draft, "clear", json!({"dir": "2"})), Ok(1));
}

#[case]
fn a_removed_layers_glow_is_kept_only_while_undo_can_bring_it_back() {
    let mut draft = hair();
    let mut sizes = Vec::new();
    for number in 1..=90 {
        let id = format!("a{number}");
        edit(&mut draft, "addAppendage", json!({})).unwrap();
        draft.set_emissive(Part::Layer(&id), Dir::East, true).unwrap();
        edit(&mut draft, "removeAppendage", json!({"id": id})).unwrap();
        sizes.extend([60, 90].contains(&number).then(|| format!("{draft:?}").len()));
    }
    assert_eq!(sizes[0], sizes[1]);
    (0..3).for_each(|_| travel(&mut draft, "undo"));
    assert!(draft.emissive(Part::Layer("a89"))[Dir::East]);
}

#[case]
fn an_import_is_one_step_that_carries_the_look_and_rotates_until_saved() {
    let mut source = hair();
    edit(&mut source, "addAppendage", json!({})).unwrap();
    paint(&mut source, on(2, "a1", dot(G, [3, 3]))).unwrap();
    source.set_emissive(Part::Layer("hair"), Dir::North, true).unwrap();
    source.set_emissive(Part::Layer("a1"), Dir::West, true).unwrap();
    source.set_hair(look("Mohawk", B), &Recolor::default(), false).unwrap();
    let imported = packages(&source);

    let old = hair_package(drawing(Shape::Normal, [(5, shade(1))]));
    let mut draft = Draft::hair(old.clone(), false);
    edit(&mut draft, "addAppendage", json!({})).unwrap();
    assert_eq!(draft.replace(&imported, false, StepName::Import), Ok(true));
    assert_eq!(draft.replace(&imported, false, StepName::Import), Ok(false));
    assert_eq!(
        (packages(&draft), ids(&draft), draft.rotates(0)),
        (imported.clone(), vec!["a2".into()], true)
    );
    travel(&mut draft, "undo");
    assert_eq!(
        (packages(&draft), ids(&draft), draft.rotates(0)),
        (vec![old], vec!["a1".into()], false)
    );
    travel(&mut draft, "redo");
    assert!(packages(&draft) == imported && draft.rotates(0));
    draft.mark_saved(imported.clone());
    assert!(draft.saved() == imported && !draft.rotates(0));
}

#[case]
fn an_import_whose_colours_do_not_fit_beside_the_history_is_refused() {
    let colored = |first: usize| {
        hair_package(drawing(Shape::Normal, (0..40).map(|at| (at, shade(first + at)))))
    };
    let mut draft = Draft::hair(colored(0), false);
    assert_eq!(
        draft.replace(&[colored(24)], false, StepName::Import).unwrap_err().code,
        Code::TooManyColors
    );
    assert_eq!((packages(&draft), steps(&draft)), (vec![colored(0)], vec![]));
    assert_eq!(draft.replace(&[colored(23)], false, StepName::Import), Ok(true));
}

#[case]
fn dyeing_moves_the_shades_of_literal_paint_only() {
    let (white, dyed) = (look("Bob", "#ffffff"), look("Bob", "#808080"));
    let recolor = Recolor::new(&[rgb(R)], &white, &dyed, &[]);
    let mut draft = hair();
    paint(&mut draft, dot(R, [0, 0])).unwrap();
    paint(&mut draft, dot(B, [1, 0])).unwrap();
    draft.set_hair(dyed.clone(), &recolor, false).unwrap();
    assert_eq!(
        (&front(&draft)[..2], draft.hair_look()),
        (&["#800000", B].map(pixel)[..], Some(&dyed))
    );
    travel(&mut draft, "undo");
    assert_eq!((picture(front(&draft)), draft.hair_look()), ("RB".into(), Some(&white)));

    let mut legacy =
        offering(Draft::hair(hair_package(drawing(Shape::Normal, [(0, rgb(R))])), false));
    legacy.set_hair(dyed, &recolor, false).unwrap();
    paint(&mut legacy, dot(G, [1, 0])).unwrap();
    assert_eq!(
        (picture(front(&legacy)), packages(&legacy)[0].drawing().unwrap().tint()),
        ("RG".into(), None)
    );
}

#[case]
fn the_tall_canvas_keeps_paint_and_layers_in_place_and_never_cuts_any() {
    let mut draft = hair();
    let restyle = |draft: &mut Draft, style, tall| {
        draft.set_hair(look(style, R), &Recolor::default(), tall).unwrap();
        (draft.shape(), steps(draft).len())
    };
    edit(&mut draft, "addAppendage", json!({})).unwrap();
    paint(&mut draft, dot(R, [2, 0])).unwrap();
    let short = packages(&draft)[0].drawing().cloned();
    assert_eq!(restyle(&mut draft, "Tall", true), (Shape::Tall, 0));
    assert_eq!(
        (front(&draft)[16 * 32 + 2], packages(&draft)[0].drawing()),
        (pixel(R), short.as_ref())
    );
    paint(&mut draft, dot(G, [0, 0])).unwrap();
    assert_eq!(restyle(&mut draft, "Bob", false), (Shape::Tall, 2));
    let tall = packages(&draft);
    assert_eq!(Draft::hair(tall[0].clone(), false).shape(), Shape::Tall);
    assert_eq!(hair().replace(&tall, false, StepName::Import).unwrap_err().code, Code::WrongTarget);
    (0..2).for_each(|_| travel(&mut draft, "undo"));
    assert_eq!(restyle(&mut draft, "Bob", false), (Shape::Normal, 0));
    assert_eq!((picture(front(&draft)), ids(&draft)), ("~~R".into(), vec!["a1".into()]));
}

#[case]
fn a_base_paste_brings_only_the_colours_of_the_copy_that_it_quotes() {
    let mut draft = hair();
    let paste = |color, request| {
        with(
            paste([0, 0, 0, 0], json!([color]), "0"),
            json!({"baseCopy": request, "baseCopySource": "s"}),
        )
    };
    draft.allow_base_copy(7, "s", &[rgb("#123456")]);
    assert_eq!(paint(&mut draft, paste("#123456", 8)), Err(Code::BadColor));
    assert_eq!(paint(&mut draft, paste("#654321", 7)), Err(Code::BadColor));
    assert!(!draft.admits(rgb("#123456")));
    assert_eq!(paint(&mut draft, paste("#123456", 7)), Ok(1));
    assert!(draft.available().contains(&rgb("#123456")));
}

#[case]
fn an_update_has_every_view_of_the_hair_and_the_visible_one_of_an_appendage() {
    let mut server = Server::new(hair());
    server.handle("addAppendage", &json!({}));
    server.send(on(2, "a1", with(dot(R, [0, 0]), json!({"dir": "4"}))));
    server.send(dot(G, [0, 0]));
    server.handle("setView", &json!({"dir": "4"}));
    server.session.content.lock_views(&[Dir::North]);
    let [_, data] = [(); 2].map(|()| server.update());
    let (editor, blank) = (&data["editorData"], "1".repeat(1024));
    let first = |code: &str| format!("{code}{}", &blank[1..]);
    assert_eq!(
        editor["sprite"]["canvas"],
        json!({"palette": [G, CLEAR, R], "digits": 1, "views": {"2": first("0"), "1": blank, "4": blank, "8": blank}, "appendages": {"a1": {"4": first("2")}}})
    );
    assert_eq!(
        json!([
            editor["colorMode"],
            editor["sprite"]["dirs"],
            editor["undoStack"],
            editor["serverPalette"],
            data["visibleView"]
        ]),
        json!(["rgb", 4, ["Add appendage layer", "Pencil", "Pencil"], ["#ff0000", "#00ff00"], "4"])
    );
    assert_eq!(data["edited"], json!({"2": 1, "1": 0, "4": 0, "8": 0}));
    assert_eq!(
        data["drawBounds"],
        json!({"2": [0, 0, 31, 31], "1": [0, 0, -1, -1], "4": [0, 0, 31, 31], "8": [0, 0, 31, 31]})
    );
}

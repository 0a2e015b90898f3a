use aphelion_graffiti::drawing::Recolor;
use aphelion_graffiti::workspace::tools::Clip;
use aphelion_graffiti::workspace::{LocalEditor, Rect};

use super::super::network::{Network, PEERS, Peer};
use super::*;
use crate::case::case;

fn window_on(draft: Draft, more: Value) -> LocalEditor {
    let mut window = LocalEditor::new(studio());
    parsed(&with(Server::new(draft).update(), more), |data| window.receive(data)).unwrap();
    window
}

fn refusal(window: &mut LocalEditor, transaction: Value) -> Option<Code> {
    window
        .send("spriteEditorCommand", &command(transaction).to_string())
        .err()
        .map(|cause| cause.code)
}

#[case]
fn quick_dots_on_every_view_and_layer_all_arrive() {
    for (seed, peer) in (0..).zip(PEERS) {
        let (mut network, mut direct) = (Network::new(seed, peer, hair()), hair());
        network.send("addAppendage", &json!({}));
        edit(&mut direct, "addAppendage", json!({})).unwrap();
        for number in 0..400 {
            let (dir, color) = (Dir::ALL[number / 50 % 4], [R, G, B][number % 3]);
            if number % 50 == 0 {
                network.send("setView", &json!({"dir": dir}));
            }
            let mut dot = with(dot(color, [number % 32, number / 32]), json!({"dir": dir}));
            if number % 7 < 3 && network.window.holds_view(dir) {
                dot = on(2, "a1", dot);
            }
            network.send("selectCustomColor", &json!({"color": color}));
            network.paint(dot.clone());
            paint(&mut direct, dot).unwrap();
            network.run(100);
            let shown = network.window.workspace().merged(dir.index());
            assert_eq!(shown[number], pixel(color), "{peer:?} jumped back");
        }
        network.settle();
        assert!(network.now < 1_050_000 && direct.appendages()[0].edited == Views([true; 4]));
        assert!(packages(&network.server.session.content) == packages(&direct), "{peer:?}");
    }
}

#[case]
fn a_window_keeps_to_the_regions_locks_and_palette_that_it_is_told() {
    let mut draft = bare();
    draft.lock_views(&[Dir::North]);
    let mut window = window_on(draft, json!({"lockedRegions": {"head": "Covered"}}));
    for (code, transaction) in [
        (Code::NotAllowed, dot(R, [0, 0])),
        (Code::NotAllowed, dot(R, [0, 16])),
        (Code::NotAllowed, with(dot(R, [0, 8]), json!({"dir": "1"}))),
        (Code::BadColor, dot("#123456", [0, 8])),
    ] {
        assert_eq!(refusal(&mut window, transaction), Some(code));
    }
    window.fill("hair", [0, 8], rgb(R).into()).unwrap();
    assert_eq!(window.workspace().counts().count(pixel(R)), 256);
    assert_eq!(window.send("clear", r#"{"dir":"2","zone":"chest"}"#), Ok(1));
    assert_eq!(window.workspace().colors().count(), 0);
}

#[case]
fn an_appendage_is_not_painted_until_its_view_has_come() {
    let mut draft = hair();
    edit(&mut draft, "addAppendage", json!({})).unwrap();
    let back = |color, x| on(2, "a1", with(dot(color, [x, 0]), json!({"dir": "1"})));
    paint(&mut draft, back(R, 0)).unwrap();
    let mut network = Network::new(1, Peer::Dm, draft);
    network.send("setView", &json!({"dir": "1"}));
    assert_eq!(refusal(&mut network.window, back(G, 1)), Some(Code::NotAllowed));
    network.settle();
    network.paint(back(G, 1));
    assert_eq!(picture(&network.window.shown("a1", None).unwrap()), "RG");
    network.settle();
}

#[case]
fn undo_leaves_the_paint_alone_when_the_last_step_was_the_servers() {
    for peer in PEERS {
        let mut network = Network::new(2, peer, hair());
        network.settle();
        network.paint(dot(R, [0, 0]));
        network.settle();
        network
            .server
            .session
            .content
            .set_hair(look("Mohawk", R), &Recolor::default(), false)
            .unwrap();
        network.update();
        network.settle();
        network.send("spriteEditorCommand", &json!({"command": "undo"}));
        assert_eq!(picture(&network.shown()), "R", "{peer:?}");
        network.settle();
        assert_eq!(network.server.session.content.hair_look().unwrap().style, "Bob");
    }
}

#[case]
fn copy_all_takes_the_base_pixels_and_its_paste_is_admitted() {
    for peer in PEERS {
        let mut network = Network::new(3, peer, hair());
        network.paint(dot(R, [0, 0]));
        network.window.select("hair", Rect::spanning([0, 0], [2, 0])).unwrap();
        let clip = network.window.selection().unwrap().copy(network.window.workspace(), true);
        let base = json!({"request": 4, "source": "s", "width": 32, "height": 32, "palette": [CLEAR, "#123456ff"], "codes": format!("11{}", "0".repeat(1022))});
        network.server.session.content.allow_base_copy(4, "s", &[rgb("#123456")]);
        let clip = wire(&parsed(&base, |base| clip.over_base(base)).unwrap());
        network.send("setView", &json!({"dir": "8"}));
        network.window.paste("hair", parsed(&clip, Clip::from_json).unwrap()).unwrap();
        network.window.deselect().unwrap();
        network.flush(false);
        network.settle();
        let pasted = &network.server.session.workspace().layers()[0].views[3][..3];
        assert_eq!(pasted, [R, "#123456", CLEAR].map(pixel), "{peer:?}");
    }
}

#[case]
fn only_the_latest_preview_is_sent_and_the_server_can_read_it() {
    let mut window = window_on(bare(), json!({}));
    window.refuse_patches();
    let clip = json!({"rect": [0, 0, 0, 0], "pixels": [R]});
    window.paste("hair", parsed(&clip, Clip::from_json).unwrap()).unwrap();
    for offset in [[1, 0], [0, 8]] {
        window.drag(offset);
        window.preview_selection().unwrap();
    }
    let [(action, params)] = &flushed(&mut window, 0, false)[..] else { panic!() };
    let shown = parsed(&params["transaction"], |sent| bare().preview(sent)).unwrap();
    assert_eq!((&**action, front(&shown)[8 * 32]), ("previewSelection", pixel(R)));
    window.cancel_selection();
    window.preview_selection().unwrap();
    assert_eq!(flushed(&mut window, 0, false)[0].1, json!({"transaction": null}));
}

#[case]
fn a_body_that_shows_in_no_view_is_sent_no_bounds_and_takes_no_paint() {
    let rows = Views::from_fn(|_| vec!["0".repeat(32); 32]);
    let map = region_map(vec![Zone::Head], &rows).unwrap();
    let draft = offering(Draft::markings(vec![region(Zone::Head, [])], map));
    assert_eq!(Server::new(draft.clone()).update()["drawBounds"], json!([]));
    let mut window = window_on(draft, json!({"availableColors": [R]}));
    assert_eq!(refusal(&mut window, dot(R, [0, 0])), Some(Code::NotAllowed));
}

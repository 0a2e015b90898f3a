//! No lost strokes, however fast a player paints.

use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::workspace::{Graffiti, Workspace};
use serde_json::{Value, json};

use super::network::{Network, PEERS, Peer};
use super::support::*;
use crate::case::case;

fn dot(number: usize, colors: usize) -> Value {
    pencil(&nth_color(number % colors), json!([[number % 32, number / 32]]))
}

fn undo(network: &mut Network) {
    network.send("spriteEditorCommand", &json!({"command": "undo"}));
}

fn painted(frame: &[Pixel]) -> usize {
    frame.iter().filter(|pixel| pixel.is_painted()).count()
}

/// Paints dots until the next act would have to wait, and returns how many that took.
fn exhaust(network: &mut Network) -> usize {
    let dots = (1..).find(|&count| {
        network.paint(dot(count - 1, 3));
        network.waiting > 0
    });
    dots.unwrap()
}

#[case]
fn four_hundred_quick_dots_reach_the_saved_piece() {
    for (seed, peer) in (0..).zip([PEERS, PEERS].concat()) {
        let kind = if seed < 3 { Graffiti::Studio } else { Graffiti::Surface };
        let mut network = Network::new(seed, peer, Workspace::open(kind, None));
        network.send("layerAdd", &json!({}));
        for number in 0..400 {
            let action = if number % 2 == 0 { "addColor" } else { "selectColor" };
            network.send(action, &json!({"color": nth_color(number % 40)}));
            network.paint(dot(number, 40));
            network.send("drawing", &json!({}));
            let pause = 20 + network.random.below(350) as u64;
            network.run(pause);
            assert_eq!(painted(&network.shown()), number + 1, "{peer:?} jumped back");
        }
        network.send("save", &json!({}));
        network.settle();
        let wanted =
            (0..1024).map(|at| if at < 400 { pixel(&nth_color(at % 40)) } else { Pixel::CLEAR });
        assert!(network.saved == [wanted.collect::<Vec<_>>()], "{peer:?} {kind:?}");
        assert_eq!(network.server.session.brush.pixel(), pixel(&nth_color(39)));
    }
}

#[case]
fn with_patches_a_dropped_act_of_any_kind_is_made_once_in_its_place() {
    let mut network = Network::new(8, Peer::Ours, studio());
    network.settle();
    network.drops = 2;
    for number in 0..20 {
        network.paint(dot(number, 3));
        network.send("save", &json!({}));
        network.run(2000);
    }
    network.settle();
    assert!(network.saved.iter().map(|frame| painted(frame)).eq(1..=20));
}

#[case]
fn edits_on_new_layers_wait_for_the_ids_that_the_server_gives_them() {
    for (seed, peer) in (0..9).zip(PEERS.into_iter().cycle()) {
        let mut reopened = studio();
        for id in ["l2", "l3"].into_iter().take(1 + seed as usize % 2) {
            reopened.add_layer().unwrap();
            act(&mut reopened, "layerRemove", &json!({"id": id})).unwrap();
        }
        let mut network = Network::new(seed, peer, reopened);
        for (layer, id) in [(2, "l2"), (3, "l3")] {
            network.send("layerAdd", &json!({}));
            network.paint(with(dot(layer, 3), json!({"layer": layer, "layerId": id})));
            network.send("layerRename", &json!({"id": id, "name": id}));
        }
        network.settle();
        let layers = &network.server.session.workspace().layers()[1..];
        let kept = layers.iter().map(|it| (it.label.name.as_str(), painted(&it.views[0])));
        assert_eq!(kept.collect::<Vec<_>>(), [("l2", 1), ("l3", 1)], "{peer:?} {seed}");
    }
}

#[case]
fn a_slow_painters_edits_go_at_once_and_unmerged() {
    for peer in PEERS {
        let mut network = Network::new(1, peer, studio());
        network.settle();
        for number in 0..90 {
            network.send("selectColor", &json!({"color": nth_color(number % 9)}));
            network.paint(dot(number, 9));
            assert_eq!(network.waiting, 0);
            network.run(1000);
        }
        assert_eq!(network.server.session.workspace().history().undo_stack().len(), 90);
    }
}

#[case]
fn batched_edits_are_each_their_own_step() {
    let mut network = Network::new(2, Peer::Ours, studio());
    network.settle();
    (0..80).for_each(|number| network.paint(dot(number, 5)));
    network.settle();
    assert_eq!(network.server.session.workspace().history().undo_stack().len(), 80);
    assert!(network.heard < 12);
}

#[case]
fn an_undo_behind_waiting_dots_takes_back_only_the_last() {
    for peer in PEERS {
        let mut network = Network::new(3, peer, studio());
        network.settle();
        let first = exhaust(&mut network);
        (first..30).for_each(|number| network.paint(dot(number, 3)));
        (0..3).for_each(|_| undo(&mut network));
        network.send("spriteEditorCommand", &json!({"command": "redo"}));
        assert_eq!(painted(&network.shown()), 28);
        network.settle();
        assert_eq!(painted(&network.shown()), 28, "{peer:?}");
    }
}

#[case]
fn whatever_is_merged_the_server_ends_with_what_the_player_saw() {
    for (seed, peer) in (0..9).zip(PEERS.into_iter().cycle()) {
        let mut network = Network::new(seed, peer, studio());
        for _ in 0..150 {
            let (action, params) = network.random.act(network.window.workspace(), 90);
            let _ = network.window.send(action, &params.to_string());
            let seen = network.window.workspace().layers().to_vec();
            network.flush(false);
            let pause = network.random.below(300) as u64;
            network.run(pause);
            assert!(network.window.workspace().layers() == seen, "{peer:?} {seed} jumped");
        }
        let seen = network.window.workspace().layers().to_vec();
        network.settle();
        assert!(network.server.session.workspace().layers() == seen, "{peer:?} {seed}");
    }
}

#[case]
fn a_save_waits_for_strokes_that_the_server_has_queued() {
    for peer in PEERS {
        let mut network = Network::new(4, peer, studio());
        network.send("setWidth", &json!({"width": 64}));
        network.settle();
        network.run(2000);
        for color in [R, G, R, G, B] {
            network.paint(transaction("bucket", json!({"color": color, "point": [0, 0]})));
        }
        network.send("save", &json!({}));
        network.settle();
        assert!(network.saved == [vec![pixel(B); 2048]], "{peer:?}");
    }
}

#[case]
fn closing_sends_everything_within_the_reserve() {
    for peer in PEERS {
        let mut network = Network::new(5, peer, studio());
        network.settle();
        (0..300).for_each(|number| network.paint(dot(number, 60)));
        network.send("save", &json!({}));
        network.flush(true);
        assert_eq!(network.waiting, 0);
        network.settle();
        assert_eq!(painted(&network.saved[0]), 300, "{peer:?}");
    }
}

#[case]
fn a_missed_update_is_asked_for_once_a_second_until_it_comes() {
    let mut network = Network::new(6, Peer::OursUnpatched, studio());
    network.server.send(pencil(R, json!([[0, 0]])));
    let [_, unusable] = [(); 2].map(|()| network.server.update());
    assert!(parsed(&unusable, |data| network.window.receive(data)).unwrap().resync);
    let asked = |&now: &u64| {
        flushed(&mut network.window, now, false) == [("canvasResync".into(), json!({}))]
    };
    assert_eq!(
        (2_000_000..2_002_500).filter(asked).collect::<Vec<_>>(),
        [2_000_000, 2_001_000, 2_002_000]
    );
}

/// The server sends an update that lacks the window's edits.
fn answer_without_edits(network: &mut Network) {
    let update = network.server.update();
    parsed(&update, |data| network.window.receive(data)).unwrap();
}

#[case]
fn an_edit_that_the_dm_server_answers_without_goes_a_second_later() {
    let mut network = Network::new(7, Peer::OursUnpatched, studio());
    network.paint(dot(0, 1));
    answer_without_edits(&mut network);
    let answered = network.window.flush(network.now + 200, false);
    assert_eq!((answered.wait, painted(&network.shown())), (Some(1000), 1));
    answer_without_edits(&mut network);
    assert_eq!(network.window.flush(network.now + 700, false).wait, Some(500));
    let later = network.window.flush(network.now + 1200, false);
    assert_eq!((later.changed, later.unconfirmed, painted(&network.shown())), (true, 0, 0));
}

#[case]
fn a_refused_edit_does_not_leave_the_next_one_unconfirmed() {
    let mut network = Network::new(7, Peer::OursUnpatched, studio());
    (0..2).for_each(|number| network.paint(dot(number, 1)));
    network.server.send(dot(1, 1));
    answer_without_edits(&mut network);
    network.window.flush(network.now + 200, false);
    let later = network.window.flush(network.now + 1200, false);
    assert_eq!((later.unconfirmed, painted(&network.shown())), (0, 1));
}

#[case]
fn the_answer_to_one_edit_does_not_hurry_the_next() {
    let mut network = Network::new(7, Peer::OursUnpatched, studio());
    (0..2).for_each(|number| network.paint(dot(number, 1)));
    network.server.send(dot(0, 1));
    answer_without_edits(&mut network);
    assert_eq!(network.window.flush(network.now + 200, false).wait, Some(4800));
}

#[case]
fn strokes_that_the_server_may_have_queued_outlast_an_update_without_them() {
    let mut network = Network::new(7, Peer::OursUnpatched, studio());
    for color in [R, G, R, G, R, B] {
        network.paint(transaction("bucket", json!({"color": color, "point": [0, 0]})));
    }
    answer_without_edits(&mut network);
    assert_eq!(network.window.flush(network.now + 200, false).wait, Some(4800));
}

#[case]
fn an_edit_that_the_dm_server_never_shows_is_given_up() {
    let mut network = Network::new(7, Peer::OursUnpatched, studio());
    network.window.send("spriteEditorCommand", &command(dot(0, 1)).to_string()).unwrap();
    let sent = network.window.flush(network.now, false);
    assert_eq!((sent.unconfirmed, sent.wait, painted(&network.shown())), (1, Some(5000), 1));
    let later = network.window.flush(network.now + 5000, false);
    assert_eq!((later.changed, later.wait, painted(&network.shown())), (true, None, 0));
}

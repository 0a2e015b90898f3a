//! A body with a taur organ, whose canvas is 64 columns wide.

use serde_json::{Value, json};

use crate::host::Host;
use crate::people::{GREEN, dot};

const FLANK: [usize; 2] = [3, 28];
const CHEST: [usize; 2] = [28, 12];

fn taur(who: &str) -> Host {
    let mut host = Host::new();
    let bare = json!({"target": "markings", "zone": "taur", "drawing": null, "hair": null});
    host.person(who).worn.insert("taur".into(), bare);
    host
}

#[test]
fn a_taurs_limbs_are_saved_narrow_and_its_lower_body_wide() {
    let mut host = taur("ann");
    let editor = host.open("ann", "markings");
    assert_eq!(host.data(editor, "/editorData/sprite/width"), 64);
    assert!(host.data(editor, "/regionMarkings").get("taur").is_none());
    host.paint(editor, "2", &[FLANK, CHEST, [3, 3]]);
    let canvas = |host: &Host, editor| host.data(editor, "/editorData/sprite/canvas/views/2");
    let painted = canvas(&host, editor);
    host.press(editor, "save");
    let saved = &host.on_disk("ann")["limb_markings"];
    assert_eq!([&saved["chest"]["version"], &saved["taur"]["version"]], [1, 3]);

    let editor = host.open("ann", "markings");
    let differing = |view: Value| {
        let codes = view.as_str().unwrap().as_bytes();
        (0..codes.len())
            .filter(|&at| codes[at] != codes[0])
            .map(|at| [at % 64, at / 64])
            .collect::<Vec<_>>()
    };
    assert_eq!([painted, canvas(&host, editor)].map(differing), [[CHEST, FLANK]; 2]);
}

#[test]
fn a_taurs_paint_outlasts_a_save_on_a_body_without_one() {
    let mut host = taur("ann");
    let editor = host.open("ann", "markings");
    host.paint(editor, "2", &[FLANK]);
    host.press(editor, "save");
    let flank = host.on_disk("ann")["limb_markings"]["taur"].clone();
    host.person("ann").worn.remove("taur");
    let editor = host.open("ann", "markings");
    host.paint(editor, "2", &[[12, 12]]);
    host.press(editor, "save");
    let saved = &host.on_disk("ann")["limb_markings"];
    assert!(saved["chest"].is_object() && flank.is_object() && saved["taur"] == flank);
}

#[test]
fn an_old_narrow_drawing_is_centred_on_the_lower_body_and_tattooed() {
    let mut host = taur("bob");
    host.use_tool("markings", "ann", "bob");
    host.answer("Continue");
    let editor = host.window("ann", "Editor").unwrap();
    host.act(editor, "selectRegion", json!({"zone": "taur"}));
    host.act(editor, "addBaseMarking", json!({"zone": "taur"}));
    host.import(editor, &dot(GREEN, [0, 28]));
    host.press(editor, "confirmCandidate");
    let view = host.data(editor, "/editorData/sprite/canvas/views/2");
    let codes = view.as_str().unwrap().as_bytes();
    assert_eq!(
        (codes.iter().position(|&it| it != codes[0]), host.steps(editor)),
        (Some(28 * 64 + 16), 1)
    );
    host.wait(5000);
    host.press(editor, "finishWork");
    let mirror = host.mirror("bob");
    assert_eq!(host.data(mirror, "/changes"), json!(["Taur lower body"]));
    host.act(mirror, "acceptPermanent", json!({"token": host.data(mirror, "/token")}));
    host.end_touches(true);
    assert_eq!(host.people["bob"].worn["taur"]["drawing"]["version"], 3);
    assert_eq!(host.on_disk("bob")["limb_markings"]["taur"]["version"], 3);
}

#[test]
fn a_tattoos_guides_keep_its_width_when_the_recipient_gains_or_loses_a_taur_body() {
    for (mut host, width) in [(Host::new(), 32), (taur("bob"), 64)] {
        host.use_tool("markings", "ann", "bob");
        host.answer("Continue");
        let editor = host.window("ann", "Editor").unwrap();
        assert_eq!(host.last("dress")["width"], Value::Null);
        if host.person("bob").worn.remove("taur").is_none() {
            host.person("bob").worn = taur("bob").person("bob").worn.clone();
        }
        host.report(editor, "markings", "bob");
        host.wait(2000);
        assert_eq!(host.last("dress")["width"], width);
    }
}

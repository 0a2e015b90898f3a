//! Drafts on their way to the sidecar.

use serde_json::{Value, json};

use crate::host::Host;
use crate::markings::{ARM, CHEST, HAND};
use crate::people::{BROWN, dot, hair_file, hair_look};
use crate::setup::hair;

fn save_drafts(host: &mut Host) {
    host.send(json!({"type": "save_drafts", "ckey": "ann"}));
}

pub fn finish_writes(host: &mut Host) {
    host.store_is_slow = false;
    host.wait(1);
}

#[test]
fn saved_shows_only_once_it_is_on_disk_and_a_stroke_meanwhile_is_kept() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.store_is_slow = true;
    host.press(editor, "saveDraft");
    host.paint(editor, "1", &[[0, 0]]);
    host.wait(1000);
    assert_eq!((host.data(editor, "/saveRevision"), host.all("publish").len()), (json!(0), 0));
    finish_writes(&mut host);
    assert_eq!((host.data(editor, "/saveRevision"), host.steps(editor)), (json!(1), 2));
    assert_eq!(host.on_disk("ann")["hair"]["dirs"].as_object().unwrap().len(), 1);
    host.press(editor, "save");
    assert_eq!(host.on_disk("ann")["hair"]["dirs"].as_object().unwrap().len(), 2);
    assert!(host.windows.is_empty());
}

#[test]
fn an_unchanged_draft_is_acknowledged_without_a_write() {
    let (mut host, editor) = hair();
    host.disk_is_full = true;
    host.press(editor, "saveDraft");
    assert_eq!(host.data(editor, "/saveRevision"), 1);
}

#[test]
fn regions_are_saved_together_or_not_at_all() {
    let mut host = Host::new();
    let editor = host.open("ann", "markings");
    host.paint(editor, "2", &[CHEST, ARM, HAND]);
    host.disk_is_full = true;
    host.press(editor, "save");
    assert!(host.data(editor, "/saveError").is_string());
    assert_eq!((host.on_disk("ann"), host.all("publish").len()), (Value::Null, 0));
    host.disk_is_full = false;
    host.press(editor, "save");
    let saved = host.on_disk("ann");
    assert_eq!(saved["limb_markings"].as_object().unwrap().len(), 3);
    assert_eq!((host.all("publish").len(), saved.get("previous_styles")), (1, None));
}

#[test]
fn closing_keeps_the_draft_and_discarding_drops_it() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.close(editor);
    assert_eq!((host.open("ann", "hair"), host.steps(editor)), (editor, 1));
    host.press(editor, "discard");
    let fresh = host.open("ann", "hair");
    assert_eq!((host.data(fresh, "/edited/2"), host.on_disk("ann")), (json!(0), Value::Null));
}

#[test]
fn a_change_in_character_setup_waits_for_every_draft_and_is_refused_if_one_fails() {
    let (mut host, editor) = hair();
    let beard = host.open("ann", "facial_hair");
    host.paint(beard, "2", &[[0, 0]]);
    host.close(beard);
    host.disk_is_full = true;
    save_drafts(&mut host);
    assert_eq!(
        (host.all("drafts_saved").len(), &host.last("drafts_saved")["saved"]),
        (1, &json!(0))
    );
    assert!(!host.windows.contains_key(&editor));
    assert!(host.last("chat")["text"].as_str().unwrap().contains("draft is kept"));
    (host.disk_is_full, host.store_is_slow) = (false, true);
    save_drafts(&mut host);
    assert_eq!(host.all("drafts_saved").len(), 1);
    finish_writes(&mut host);
    assert_eq!(host.last("drafts_saved")["saved"], 1);
    assert_eq!(host.on_disk("ann")["facial_hair"]["palette"], json!([BROWN]));
    save_drafts(&mut host);
    assert_eq!(host.all("drafts_saved").len(), 3);
}

#[test]
fn a_save_waits_its_turn_behind_queued_strokes() {
    let (mut host, editor) = hair();
    let all: Vec<_> = (0..1024).map(|at| [at % 32, at / 32]).collect();
    for dir in ["2", "2", "2", "2", "2", "1", "4", "8"] {
        host.paint(editor, dir, &all);
    }
    save_drafts(&mut host);
    assert!(host.all("drafts_saved").is_empty());
    host.wait(2000);
    assert_eq!(host.last("drafts_saved")["saved"], 1);
    assert_eq!(host.on_disk("ann")["hair"]["dirs"].as_object().unwrap().len(), 4);
}

#[test]
fn a_change_in_character_setup_waits_a_moment_for_what_the_window_holds() {
    for ending in ["sentAll", "silence"] {
        let (mut host, editor) = hair();
        host.act(editor, "canvasResync", json!({"patches": 1}));
        save_drafts(&mut host);
        assert_eq!(host.data(editor, "/editorPatch/ending"), 1);
        host.paint(editor, "2", &[[0, 0]]);
        host.wait(4999);
        assert!(host.all("drafts_saved").is_empty());
        match ending {
            "sentAll" => {
                host.act(editor, "numbered", json!({"first": 1, "edits": [["sentAll", {}]]}))
            }
            _ => host.wait(1),
        }
        assert_eq!(host.last("drafts_saved")["saved"], 1);
        assert!(host.windows.is_empty() && host.on_disk("ann")["hair"].is_object(), "{ending}");
    }
}

#[test]
fn a_window_whose_last_save_fails_goes_on() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.act(editor, "canvasResync", json!({"patches": 1}));
    host.disk_is_full = true;
    save_drafts(&mut host);
    host.wait(5000);
    assert_eq!(host.last("drafts_saved")["saved"], 0);
    assert_eq!(host.data(editor, "/editorPatch").get("ending"), None);
}

#[test]
fn an_import_keeps_the_previous_style_and_restoring_swaps_them() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "saveDraft");
    assert_eq!(host.data(editor, "/canRestorePrevious"), 0);
    host.import(editor, &hair_file(dot("#aa5500", [3, 3]), hair_look("Bob")));
    host.press(editor, "confirmCandidate");
    host.press(editor, "saveDraft");
    assert_eq!(host.data(editor, "/canRestorePrevious"), 1);
    host.wait(2000);
    host.press(editor, "restorePrevious");
    assert_eq!(host.data(editor, "/candidate/source"), "restore");
    host.press(editor, "confirmCandidate");
    host.wait(2000);
    assert_eq!(host.data(editor, "/canRestorePrevious"), 0);
    host.press(editor, "save");
    let saved = host.on_disk("ann");
    assert_eq!(saved["hair"]["palette"], json!([BROWN]));
    assert_eq!(saved["previous_styles"]["hair"]["hair"]["style"], "Bob");
    assert_eq!(host.people["ann"].saved["hair"]["hair"]["style"], "Bald");
}

#[test]
fn a_deleted_slot_takes_its_drafts_and_a_save_under_way_is_not_published() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.store_is_slow = true;
    host.press(editor, "saveDraft");
    host.send(json!({"type": "slot_deleted", "ckey": "ann", "slot": 1}));
    finish_writes(&mut host);
    assert!(host.windows.is_empty() && host.all("publish").is_empty());
    assert_eq!(host.on_disk("ann"), Value::Null);
}

#[test]
fn an_unreadable_sidecar_opens_no_editor_and_is_left_alone() {
    let mut host = Host::new();
    let path = host.sidecar_path("ann");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, "{broken").unwrap();
    host.ask_to_open("ann", "hair", None);
    assert!(host.windows.is_empty() && !host.all("log").is_empty());
    let said = host.last("chat")["text"].to_string();
    assert!(said.contains("open") && !said.contains("custom_sprites"), "{said}");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "{broken");
}

#[test]
fn a_discard_that_waited_its_turn_is_not_saved_when_character_setup_closes() {
    let (mut host, editor) = hair();
    let all: Vec<_> = (0..1024).map(|at| [at % 32, at / 32]).collect();
    for _ in 0..8 {
        host.paint(editor, "2", &all);
    }
    host.press(editor, "discard");
    save_drafts(&mut host);
    host.wait(2000);
    assert_eq!((host.on_disk("ann"), host.all("publish").len()), (Value::Null, 0));
    assert_eq!(host.last("drafts_saved")["saved"], 1);
}

#[test]
fn strokes_made_during_a_save_are_not_drawn_over_by_an_older_picture() {
    let (mut host, editor) = hair();
    let beard = host.open("ann", "facial_hair");
    host.paint(editor, "2", &[[0, 0]]);
    host.store_is_slow = true;
    host.press(editor, "saveDraft");
    host.paint(editor, "1", &[[0, 0]]);
    host.effects.clear();
    host.act(beard, "savePaletteColor", json!({"color": BROWN}));
    host.wait(1000);
    assert!(host.all("update").iter().all(|update| update["window"]["handle"] != editor));
    finish_writes(&mut host);
    assert_eq!((host.data(editor, "/customPalette"), host.steps(editor)), (json!([BROWN]), 2));
}

#[test]
fn drawings_that_were_being_read_do_not_come_back_after_preferences_are_imported() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "save");
    host.store_is_slow = true;
    host.send(json!({"type": "slot_selected", "ckey": "ann", "slot": 1}));
    host.send(json!({"type": "preferences_imported", "ckey": "ann"}));
    finish_writes(&mut host);
    assert_eq!(host.all("slot_loaded").len(), 1);
    assert_eq!(host.last("slot_loaded")["packages"], json!([]));
}

#[test]
fn a_player_cannot_queue_up_reads_of_their_sidecar() {
    let mut host = Host::new();
    host.store_is_slow = true;
    for slot in 1..=50 {
        host.person("ann").slot = slot;
        host.send(json!({"type": "slot_selected", "ckey": "ann", "slot": slot}));
        host.ask_to_open("ann", "hair", None);
    }
    finish_writes(&mut host);
    // One read has every slot's drawings, and the other is for the editor that is still wanted.
    assert_eq!((host.file_jobs, host.all("slot_loaded").len(), host.windows.len()), (2, 50, 1));
}

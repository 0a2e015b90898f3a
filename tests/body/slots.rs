//! Selecting character slots, and accounts whose saves are temporary.

use serde_json::{Value, json};

use crate::host::Host;
use crate::people::{BROWN, dot, hair_file, hair_look};
use crate::saving::finish_writes;
use crate::setup::hair;

impl Host {
    /// Returns how many drawings the slot has, if the server answers in the same call.
    fn select_as(&mut self, slot: u8, temporary: bool) -> Option<usize> {
        let was_slow = std::mem::replace(&mut self.store_is_slow, true);
        let before = self.all("slot_loaded").len();
        self.person("ann").slot = slot;
        self.send(
            json!({"type": "slot_selected", "ckey": "ann", "slot": slot, "temporary": temporary}),
        );
        let answer = self.all("slot_loaded").get(before).map(|loaded| {
            assert_eq!(loaded["slot"], slot);
            loaded["packages"].as_array().unwrap().len()
        });
        self.store_is_slow = was_slow;
        self.wait(0);
        answer
    }

    fn select(&mut self, slot: u8) -> Option<usize> {
        self.select_as(slot, false)
    }

    fn save_a_dot(&mut self) {
        let editor = self.open("ann", "hair");
        self.paint(editor, "2", &[[0, 0]]);
        self.press(editor, "save");
    }

    fn tell(&mut self, kind: &str) {
        self.send(json!({"type": kind, "ckey": "ann", "slot": 1}));
    }
}

#[test]
fn after_one_read_every_slot_is_answered_at_once_and_follows_saves_and_deletions() {
    let mut host = Host::new();
    host.save_a_dot();
    assert_eq!([2, 1, 100].map(|slot| host.select(slot)), [None, Some(1), Some(0)]);
    host.save_a_dot();
    host.store_is_slow = true;
    host.tell("slot_deleted");
    assert_eq!([1, 100].map(|slot| host.select(slot)), [Some(0), Some(1)]);
    host.tell("preferences_imported");
    assert_eq!(host.select(100), Some(0));
}

#[test]
fn drawings_are_let_go_when_the_player_leaves_and_read_again_when_they_return() {
    let mut host = Host::new();
    host.save_a_dot();
    host.select(1);
    host.tell("disconnected");
    assert_eq!([1, 1].map(|slot| host.select(slot)), [None, None]);
    host.tell("connected");
    assert_eq!(host.select(1), Some(1));
}

#[test]
fn a_read_that_ends_after_the_player_left_is_answered_and_not_kept() {
    let mut host = Host::new();
    host.store_is_slow = true;
    host.select(1);
    host.tell("disconnected");
    finish_writes(&mut host);
    assert_eq!((host.all("slot_loaded").len(), host.select(1)), (1, None));
}

#[test]
fn an_unreadable_sidecar_gives_a_bare_character_and_is_tried_again() {
    let mut host = Host::new();
    host.save_a_dot();
    let path = host.sidecar_path("ann");
    let text = std::fs::read(&path).unwrap();
    for file in std::fs::read_dir(path.parent().unwrap()).unwrap() {
        std::fs::write(file.unwrap().path(), "{broken").unwrap();
    }
    host.select(1);
    let loaded = host.last("slot_loaded");
    assert_eq!((&loaded["packages"], &loaded["unreadable"]), (&json!([]), &json!(1)));
    std::fs::write(&path, text).unwrap();
    assert_eq!([1, 1].map(|slot| host.select(slot)), [None, Some(1)]);
}

#[test]
fn selecting_another_slot_saves_open_drafts_to_their_own_with_the_windows_last_edits() {
    let (mut host, editor) = hair();
    host.select(1);
    host.act(editor, "setHairStyle", json!({"style": "Bob"}));
    host.wait(2000);
    host.paint(editor, "2", &[[0, 0]]);
    let color = host.data(editor, "/editorData/serverSelectedColor");
    host.act(editor, "canvasResync", json!({"patches": 1}));
    assert_eq!(host.select(2), Some(0));
    assert_eq!(host.data(editor, "/editorPatch/ending"), 1);

    let other = host.open("ann", "hair");
    assert_eq!(host.data(other, "/edited/2"), 0);
    host.effects.clear();
    let stroke =
        json!({"type": "pencil", "layer": 1, "dir": "1", "color": color, "points": [[0, 0]]});
    let edit = json!(["spriteEditorCommand", {"command": "transaction", "transaction": stroke}]);
    host.act(editor, "edits", json!({"first": 1, "edits": [edit]}));
    host.wait(1000);
    assert!(host.all("draw").is_empty(), "the game has another character to draw by now");
    host.act(editor, "numbered", json!({"first": 2, "edits": [["sentAll", {}]]}));

    let published = host.last("publish");
    assert_eq!(
        (&published["slot"], &published["packages"][0]["hair"]),
        (&json!(1), &hair_look("Bob"))
    );
    assert_eq!(host.on_disk("ann")["hair"]["dirs"].as_object().unwrap().len(), 2);
    assert_eq!(
        (host.windows.keys().collect::<Vec<_>>(), host.all("drafts_saved").len()),
        (vec![&other], 0)
    );
    assert_eq!(host.select(1), Some(1));
}

#[test]
fn a_draft_that_could_not_be_saved_waits_for_its_slot_and_holds_up_no_other() {
    let (mut host, editor) = hair();
    host.paint(editor, "2", &[[0, 0]]);
    host.disk_is_full = true;
    host.select(2);
    assert!(host.windows.is_empty());
    assert!(host.last("chat")["text"].as_str().unwrap().contains("draft is kept"));
    host.tell("save_drafts");
    assert_eq!((&host.last("drafts_saved")["saved"], host.all("chat").len()), (&json!(1), 1));
    host.select(1);
    assert_eq!((host.open("ann", "hair"), host.steps(editor)), (editor, 1));
}

#[test]
fn a_guest_saves_restores_and_deletes_with_no_file_work() {
    let mut host = Host::new();
    assert_eq!(host.select_as(1, true), Some(0));
    host.save_a_dot();
    host.tell("disconnected");
    host.tell("connected");
    assert_eq!(host.select_as(1, true), Some(1));

    let editor = host.open("ann", "hair");
    host.import(editor, &hair_file(dot("#aa5500", [3, 3]), hair_look("Bob")));
    host.press(editor, "confirmCandidate");
    host.press(editor, "saveDraft");
    host.wait(2000);
    host.press(editor, "restorePrevious");
    host.press(editor, "confirmCandidate");
    host.tell("save_drafts");
    assert_eq!(host.last("drafts_saved")["saved"], 1);
    assert_eq!(host.last("publish")["packages"][0]["drawing"]["palette"], json!([BROWN]));

    host.tell("slot_deleted");
    host.tell("preferences_imported");
    assert_eq!((host.select_as(1, true), host.file_jobs), (Some(0), 0));
}

#[test]
fn nothing_passes_between_an_accounts_file_and_its_temporary_saves() {
    let mut host = Host::new();
    host.select(1);
    let editor = host.open("ann", "hair");
    host.paint(editor, "2", &[[0, 0]]);
    host.store_is_slow = true;
    host.press(editor, "saveDraft");
    assert_eq!(host.select_as(1, true), Some(0));
    finish_writes(&mut host);
    assert_eq!(host.select_as(1, true), Some(0));

    let beard = host.open("ann", "facial_hair");
    host.paint(beard, "2", &[[0, 0]]);
    host.press(beard, "saveDraft");
    host.paint(beard, "1", &[[0, 0]]);
    assert_eq!([2, 1].map(|slot| host.select(slot)), [None, Some(1)]);
    assert!(host.windows.is_empty());
    assert_eq!(host.on_disk("ann")["facial_hair"], Value::Null);
}

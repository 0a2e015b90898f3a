//! Base markings that the game has renamed or withdrawn.

use serde_json::{Value, json};

use crate::host::Host;
use crate::markings::body_file;

fn marking(name: &str, color: &str, emissive: u8) -> Value {
    json!({"name": name, "color": color, "emissive": emissive})
}

fn import(markings: Value) -> (Host, u64) {
    let mut host = Host::new();
    host.person("ann").may_glow = true;
    let editor = host.open("ann", "markings");
    host.import(editor, &body_file(json!({"chest": {"drawing": null, "markings": markings}})));
    (host, editor)
}

fn confirm_and_save(host: &mut Host, editor: u64) -> Value {
    host.press(editor, "confirmCandidate");
    host.press(editor, "saveDraft");
    host.last("publish")["packages"][0]["markings"].clone()
}

#[test]
fn a_retired_name_and_its_new_one_become_the_upper_marking_which_glows_if_either_did() {
    let scar = marking("Scar", "#aa0000", 0);
    let (mut host, editor) =
        import(json!([marking("Band", "#111111", 1), scar, marking("Belt", "#222222", 0)]));
    assert_eq!(confirm_and_save(&mut host, editor), json!([scar, marking("Band", "#222222", 1)]));
}

#[test]
fn an_import_is_judged_by_its_current_names() {
    for (other, cause) in [("Spots", "cannot be worn together"), ("Gone", "not available")] {
        let (host, editor) =
            import(json!([marking("Zebra", "#111111", 0), marking(other, "#111111", 0)]));
        let error = host.data(editor, "/transferError");
        assert!(error.as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn a_previous_style_is_restored_under_current_names_and_without_what_was_withdrawn() {
    let mut host = Host::new();
    let markings = [marking("Gone", "#111111", 0), marking("Zebra", "#222222", 0)];
    let style = json!({"target": "markings", "zone": "chest", "drawing": null, "hair": null, "markings": markings});
    let path = host.sidecar_path("ann");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = json!({"character1": {"previous_styles": {"markings:chest": style}}});
    std::fs::write(path, file.to_string()).unwrap();

    let editor = host.open("ann", "markings");
    host.press(editor, "restorePrevious");
    host.answer("Whole body");
    assert_eq!(confirm_and_save(&mut host, editor), json!([marking("Stripes", "#222222", 0)]));
    let restored = host.people["ann"].saved["chest"].clone();

    // A stored style that is being worn cannot be restored, even if its markings have old names.
    host.press(editor, "discard");
    std::fs::write(host.sidecar_path("ann"), file.to_string()).unwrap();
    let editor = host.open("ann", "markings");
    assert_eq!(host.data(editor, "/regionMarkings/chest/0/name"), restored["markings"][0]["name"]);
    assert_eq!(host.data(editor, "/canRestorePrevious"), 0);
}

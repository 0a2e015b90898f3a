//! Work on other people. Ann is the artist.

use serde_json::{Value, json};

use crate::host::Host;
use crate::markings::{ARM, CHEST, HAND, body_file};
use crate::people::{GREEN, Person, dot, hair_file, hair_look};
use crate::setup::assert_has;

impl Host {
    pub fn use_tool(&mut self, target: &str, artist: &str, recipient: &str) {
        self.send(json!({"type": "salon_started", "target": target, "scene": self.salon_facts(target, artist, recipient)}));
    }

    pub fn mirror(&self, who: &str) -> u64 {
        self.window(who, "Mirror").expect("a mirror is open")
    }

    fn approve(&mut self, action: &str) {
        let mirror = self.mirror("bob");
        self.act(mirror, action, json!({"token": self.data(mirror, "/token")}));
    }

    pub fn end_touches(&mut self, completed: bool) {
        self.wait(if completed { 5000 } else { 1000 });
        self.send(json!({"type": "touches_ended", "handle": self.last("start_touches")["handle"], "completed": completed}));
    }

    /// Sends the server fresh facts that it did not ask for.
    pub fn report(&mut self, editor: u64, target: &str, recipient: &str) {
        self.send(json!({"type": "inspected", "handle": editor, "scene": self.salon_facts(target, "ann", recipient), "redress": 1}));
    }

    pub fn state(&self, editor: u64) -> Value {
        self.data(editor, "/salonState")
    }

    #[track_caller]
    pub fn assert_refused(&self, editor: u64, cause: &str) {
        let error = self.data(editor, "/transferError");
        assert!(error.as_str().is_some_and(|it| it.contains(cause)), "{error}");
        assert_eq!(self.state(editor), "drafting");
        assert!(self.all("apply").is_empty() && self.window("bob", "Mirror").is_none());
    }
}

pub fn started(target: &str, recipient: &str) -> (Host, u64) {
    let mut host = Host::new();
    host.use_tool(target, "ann", recipient);
    if recipient != "ann" {
        host.answer("Continue");
    }
    let editor = host.window("ann", "Editor").unwrap();
    (host, editor)
}

/// Draws a tattoo on Bob's chest, and goes as far as showing it in his mirror.
fn proposed() -> (Host, u64) {
    let (mut host, editor) = started("markings", "bob");
    host.paint(editor, "2", &[CHEST]);
    host.wait(10_000);
    host.press(editor, "finishWork");
    assert_eq!(host.state(editor), "awaiting approval");
    (host, editor)
}

#[test]
fn approved_work_is_applied_once_and_saved_if_asked() {
    for (action, is_saved) in [("accept", false), ("acceptPermanent", true)] {
        let (mut host, editor) = proposed();
        let mirror = host.mirror("bob");
        assert_has(&host, editor, "recipientName selfWork applyDuration");
        assert_has(
            &host,
            mirror,
            "mode label artistName restoration timeout canSave saveState saveMessage messageError visibleView",
        );
        assert_eq!(host.data(mirror, "/changes"), json!(["Torso"]));
        let shown = host.last("draw")["packages"].clone();
        host.approve(action);
        assert_eq!(host.state(editor), "applying");
        for _ in 0..2 {
            host.end_touches(true);
        }
        assert_eq!(
            host.all("apply"),
            [
                &json!({"type": "apply", "body": "bob", "packages": shown, "award_with": "ann", "may_glow": 0, "restores": 0})
            ]
        );
        assert_eq!(host.last("update")["data"]["salonState"], "completed");
        assert_eq!(host.on_disk("bob")["previous_styles"]["markings:chest"].is_object(), is_saved);
        assert!(host.windows.is_empty() && host.on_disk("ann").is_null());
    }
}

#[test]
fn touches_whose_artist_leaves_are_broken_off_and_the_work_can_be_finished_again() {
    let (mut host, editor) = proposed();
    host.approve("accept");
    host.send(json!({"type": "disconnected", "ckey": "ann"}));
    assert_eq!(host.last("stop_action")["handle"], host.last("start_touches")["handle"]);
    host.send(json!({"type": "salon_resumed", "ckey": "ann", "artist": "ann", "tattoo": 1}));
    host.wait(10_000);
    host.press(editor, "finishWork");
    assert_eq!(host.state(editor), "awaiting approval");
}

#[test]
fn work_starts_only_on_a_timely_yes_to_an_unchanged_look() {
    let spoilers: [fn(&mut Host); 5] = [
        |host| host.wait(120_000),
        |host| host.person("bob").worn.get_mut("hair").unwrap()["hair"] = hair_look("Bob"),
        |host| host.person("ann").adjacent = false,
        |host| host.person("bob").covered = vec!["hair"],
        |host| {
            host.send(json!({"type": "answered", "ckey": "bob", "handle": host.last("ask")["handle"], "choice": null}))
        },
    ];
    for spoil in spoilers {
        let mut host = Host::new();
        host.use_tool("hair", "ann", "bob");
        host.send(json!({"type": "answered", "ckey": "ann", "handle": host.last("ask")["handle"], "choice": "Continue"}));
        spoil(&mut host);
        host.answer("Continue");
        assert!(host.windows.is_empty());
        assert!(!host.last("chat")["text"].as_str().unwrap().contains('<'));
    }
}

#[test]
fn a_recipient_has_one_prompt_at_a_time() {
    let mut host = Host::new();
    host.use_tool("hair", "ann", "bob");
    host.use_tool("hair", "cat", "bob");
    assert_eq!((host.all("ask").len(), &host.last("chat")["ckey"]), (1, &json!("cat")));
}

#[test]
fn finishing_needs_a_change_and_shares_the_start_prompts_cooldown() {
    let (mut host, editor) = started("hair", "bob");
    host.wait(6000);
    host.press(editor, "finishWork");
    host.assert_refused(editor, "Nothing has changed");
    host.paint(editor, "2", &[[0, 0]]);
    host.press(editor, "finishWork");
    host.assert_refused(editor, "Wait");
    host.wait(4000);
    host.press(editor, "finishWork");
    assert_eq!(host.state(editor), "awaiting approval");
}

#[test]
fn an_edit_withdraws_the_mirror_and_its_token_is_dead() {
    let (mut host, editor) = proposed();
    let token = host.data(host.mirror("bob"), "/token");
    assert!(
        token.as_str().is_some_and(|it| it.len() == 32 && u128::from_str_radix(it, 16).is_ok())
    );
    host.paint(editor, "2", &[ARM]);
    assert_eq!((host.state(editor), host.window("bob", "Mirror")), (json!("drafting"), None));
    host.wait(10_000);
    host.press(editor, "finishWork");
    let mirror = host.mirror("bob");
    host.act(mirror, "accept", json!({"token": token}));
    host.send(json!({"type": "body_act", "ckey": "ann", "handle": mirror, "action": "accept", "params": {"token": host.data(mirror, "/token")}}));
    assert_eq!(host.state(editor), "awaiting approval");
}

#[test]
fn a_mirror_expires_at_exactly_two_minutes_even_before_its_timer_runs() {
    for (last_step, state) in [(0, "applying"), (1, "drafting")] {
        let (mut host, editor) = proposed();
        host.wait(119_999);
        assert!(host.data(host.mirror("bob"), "/timeout").as_f64().unwrap() < 0.01);
        host.now += std::time::Duration::from_millis(last_step);
        host.approve("accept");
        host.wait(0);
        assert_eq!(host.state(editor), state);
    }
}

#[test]
fn every_condition_is_checked_again_on_accepting_and_on_completing() {
    type Spoiler = (&'static str, fn(&mut Person), &'static str);
    let spoilers: [Spoiler; 9] = [
        ("ann", |it| it.is_there = false, "artist has left"),
        ("bob", |it| it.is_there = false, "no longer there"),
        ("ann", |it| it.able = false, "cannot work"),
        ("bob", |it| it.able = false, "awake"),
        ("ann", |it| it.tool = false, "tool"),
        ("ann", |it| it.adjacent = false, "next to"),
        ("bob", |it| it.limbs += 1, "replaced"),
        ("bob", |it| it.covered = vec!["chest"], "Covered"),
        (
            "bob",
            |it| it.worn.get_mut("chest").unwrap()["drawing"] = dot(GREEN, CHEST),
            "look has changed",
        ),
    ];
    for ((who, spoil, cause), is_late) in
        spoilers.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (mut host, editor) = proposed();
        is_late.then(|| host.approve("acceptPermanent"));
        spoil(host.person(who));
        if is_late {
            host.end_touches(true)
        } else {
            host.approve("acceptPermanent")
        }
        host.assert_refused(editor, cause);
    }
}

#[test]
fn gloves_lock_the_hand_and_do_not_stop_work_on_the_chest() {
    let (mut host, editor) = proposed();
    host.person("bob").covered = vec!["l_hand"];
    host.report(editor, "markings", "bob");
    assert!(host.data(editor, "/lockedRegions/l_hand").is_string());
    host.paint(editor, "2", &[HAND]);
    host.import(
        editor,
        &body_file(json!({"l_hand": {"drawing": null}, "head": {"drawing": null}})),
    );
    assert!(host.data(editor, "/candidate/skipped/0").as_str().unwrap().contains("gloves"));
    host.approve("accept");
    host.end_touches(true);
    assert_eq!(host.all("apply").len(), 1);
}

#[test]
fn interrupted_work_applies_nothing_and_forgets_the_request_to_save() {
    let (mut host, editor) = proposed();
    host.approve("acceptPermanent");
    host.end_touches(false);
    host.assert_refused(editor, "interrupted");
    host.wait(10_000);
    host.press(editor, "finishWork");
    host.approve("accept");
    host.end_touches(true);
    assert_eq!((host.all("apply").len(), host.on_disk("bob")), (1, Value::Null));
}

#[test]
fn an_edit_during_the_finishing_touches_stops_them_and_is_not_lost() {
    let (mut host, editor) = proposed();
    host.approve("accept");
    host.paint(editor, "2", &[ARM]);
    assert_eq!(host.last("stop_action")["handle"], host.last("start_touches")["handle"]);
    host.end_touches(true);
    assert_eq!(
        (host.state(editor), host.steps(editor), host.all("apply").len()),
        (json!("drafting"), 2, 0)
    );
}

#[test]
fn a_declined_restoration_is_deleted_and_an_accepted_one_leaves_out_what_is_covered() {
    let (mut host, editor) = started("markings", "bob");
    host.paint(editor, "2", &[CHEST, HAND]);
    host.wait(10_000);
    host.press(editor, "finishWork");
    host.approve("accept");
    host.end_touches(true);
    host.person("bob").covered = vec!["l_hand"];
    for action in ["decline", "accept"] {
        host.wait(10_000);
        host.use_tool("markings", "ann", "bob");
        host.answer("Restore previous");
        host.answer("Whole body");
        assert_eq!(host.data(host.mirror("bob"), "/restoration"), 1);
        host.approve(action);
        assert!(host.windows.is_empty());
    }
    host.end_touches(true);
    let worn = &host.people["bob"].worn;
    assert!(worn["chest"]["drawing"].is_null() && worn["l_hand"]["drawing"].is_object());
    assert_eq!((host.all("apply").len(), &host.last("apply")["award_with"]), (2, &Value::Null));
    assert_eq!(host.last("apply")["restores"], 1);
}

#[test]
fn a_draft_outlasts_a_disconnection_and_resuming_in_a_new_body_withdraws_it() {
    let (mut host, editor) = proposed();
    host.approve("export");
    assert_eq!(host.last("download")["ckey"], "bob");
    host.send(json!({"type": "disconnected", "ckey": "ann"}));
    host.use_tool("markings", "ann", "bob");
    host.answer("Keep it");
    assert_eq!((host.steps(editor), host.state(editor)), (1, json!("awaiting approval")));
    host.send(json!({"type": "salon_resumed", "ckey": "ann", "artist": "cat", "tattoo": 1}));
    assert_eq!(host.state(editor), "drafting");
    host.press(editor, "discardDraft");
    host.send(json!({"type": "salon_resumed", "ckey": "ann", "artist": "ann", "tattoo": 1}));
    host.wait(2000);
    assert!(host.windows.is_empty());
}

#[test]
fn a_salon_import_changes_only_the_style_and_colour_of_the_base_look() {
    let (mut host, editor) = started("hair", "bob");
    let mut look = hair_look("Bob");
    (look["gradient_style"], look["opacity"]) = (json!("Fade"), json!(100));
    host.import(editor, &hair_file(Value::Null, look));
    assert_eq!(host.last("draw")["packages"][0]["hair"], hair_look("Bob"));
}

#[test]
fn the_brush_makes_a_sound_every_five_seconds() {
    let (mut host, editor) = started("hair", "bob");
    for _ in 0..11 {
        for _ in 0..2 {
            host.press(editor, "drawing");
        }
        host.wait(1000);
    }
    let all = host.all("working");
    assert_eq!((all.len(), all.iter().filter(|it| it["sound"] == 1).count()), (11, 3));
}

#[test]
fn the_touches_take_as_long_as_the_game_says() {
    for milliseconds in [0, 600_000] {
        let (mut host, _) = proposed();
        host.approve("accept");
        host.wait(milliseconds);
        assert!(host.all("apply").is_empty());
        host.send(json!({"type": "touches_ended", "handle": host.last("start_touches")["handle"], "completed": 1}));
        assert_eq!(host.all("apply").len(), 1);
    }
}

#[test]
fn pictures_and_the_result_follow_the_recipients_glow_as_it_is_now() {
    let (mut host, editor) = proposed();
    let last = |host: &Host| ["dress", "draw"].map(|kind| host.last(kind)["may_glow"].clone());
    host.person("ann").may_glow = true;
    host.report(editor, "markings", "bob");
    assert_eq!(last(&host), [0, 0]);
    host.person("bob").may_glow = true;
    host.wait(2000);
    host.report(editor, "markings", "bob");
    host.approve("accept");
    host.end_touches(true);
    assert_eq!((last(&host), &host.last("apply")["may_glow"]), ([json!(1), json!(1)], &json!(1)));
}

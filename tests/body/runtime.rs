//! Hair and markings through a running server, with its worker and real files.

use aphelion_graffiti::runtime::Runtime;
use serde_json::{Value, json};

use crate::host::{Host, Server, read};
use crate::markings::{ARM, CHEST};
use crate::people::{self, BROWN, dot, hair_file, hair_look};

impl Host {
    /// Shuts down any server that is running, and starts another on the same files.
    fn restart(&mut self, with_graffiti: bool) {
        if let Server::Running(runtime) = std::mem::replace(&mut self.server, Server::Stopped) {
            self.carry_out(runtime.shut_down().unwrap());
        }
        let mut config =
            json!({"bodies": {"saves": self.folder.path(), "catalogue": people::catalogue()}});
        if with_graffiti {
            config["data"] = json!(self.folder.path().join("graffiti"));
            config["map"] = json!({"name": "Test", "custom": 0, "levels": [2]});
        }
        self.windows.clear();
        self.server = Server::Running(Runtime::start(read(&config)).unwrap().into());
    }

    /// Polls until the worker has caused another effect of this kind.
    fn until(&mut self, kind: &str, cause: impl FnOnce(&mut Self)) -> Value {
        let count = self.all(kind).len();
        cause(self);
        for _ in 0..10_000 {
            if self.all(kind).len() > count {
                return self.last(kind);
            }
            self.wait(1);
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("no {kind} came");
    }

    fn open_running(&mut self, target: &str, zone: Option<&str>) -> u64 {
        self.wait(2000);
        self.until("open_window", |host| host.ask_to_open("ann", target, zone))["handle"]
            .as_u64()
            .unwrap()
    }
}

#[test]
fn drawings_come_back_after_a_restart_with_no_graffiti_at_all() {
    let mut host = Host::new();
    host.restart(false);
    let hair = host.open_running("hair", None);
    host.wait(5000);
    host.press(hair, "importStyle");
    let file = format!("\u{feff}{}", hair_file(dot("#aa5500", [3, 3]), hair_look("Bob")));
    host.upload("ann", file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    host.press(hair, "confirmCandidate");
    let saved =
        host.until("publish", |host| host.press(hair, "save"))["packages"][0]["drawing"].clone();
    assert_eq!(host.on_disk("ann")["hair"], saved);
    let body = host.open_running("markings", Some("chest"));
    host.paint(body, "4", &[CHEST, ARM]);
    host.act(body, "addBaseMarking", json!({"zone": "chest"}));

    host.restart(false);
    assert_eq!(host.people["ann"].saved["chest"]["markings"][0]["name"], "Stripes");
    assert!(host.all("log").iter().all(|log| log["text"].as_str().unwrap().contains("uploaded")));
    let loaded = host.until("slot_loaded", |host| {
        host.send(json!({"type": "slot_selected", "ckey": "ann", "slot": 1}))
    });
    let packages = loaded["packages"].as_array().unwrap();
    assert_eq!(packages.iter().map(people::key_of).collect::<Vec<_>>(), ["hair", "chest", "l_arm"]);
    assert_eq!(packages[0]["drawing"], saved);
    let hair = host.open_running("hair", None);
    assert_eq!(
        (host.data(hair, "/edited/2"), host.data(hair, "/canRestorePrevious")),
        (json!(1), json!(1))
    );

    host.send(json!({"type": "preferences_imported", "ckey": "ann"}));
    host.restart(false);
    assert!(!host.sidecar_path("ann").exists());
}

#[test]
fn a_config_with_nothing_to_run_is_refused() {
    for config in
        [json!({"data": "graffiti"}), json!({"map": {"name": "Test", "custom": 0, "levels": []}})]
    {
        assert!(Runtime::start(read(&config)).is_err_and(|cause| cause.message.contains("needs")));
    }
}

/// A hair editor and a graffiti studio, both Ann's.
fn both_editors() -> (Host, u64, impl Fn(&mut Host, &str, Value) -> u64) {
    let mut host = Host::new();
    host.restart(true);
    let hair = host.open_running("hair", None);
    let can = json!({"id": "can", "held": 1, "capped": 0, "charges": 30});
    let painter = json!({"ckey": "ann", "name": "Ann", "tagger": 0, "slowdown": 1, "swatches": []});
    host.send(json!({"type": "connected", "ckey": "ann"}));
    host.send(json!({"type": "can_opened", "ckey": "ann", "can": can}));
    let open = json!({"type": "can_act", "painter": painter, "can": can, "action": "graffitiNew", "params": {}});
    // The worker takes jobs in order, so the library loads before this editor opens.
    host.until("slot_loaded", |host| {
        host.send(json!({"type": "slot_selected", "ckey": "ann", "slot": 1}))
    });
    host.send(open);
    let studio = host.window("ann", "Graffiti").unwrap();
    let act = move |host: &mut Host, action: &str, params| {
        let status = json!({"can": can, "incapacitated": 0, "adjacent": 1});
        host.send(json!({"type": "editor_act", "ckey": "ann", "handle": studio, "status": status, "action": action, "params": params}));
        studio
    };
    (host, hair, act)
}

#[test]
fn graffiti_and_hair_share_one_palette() {
    let (mut host, hair, in_studio) = both_editors();
    host.act(hair, "savePaletteColor", json!({"color": BROWN}));
    let studio = host.window("ann", "Graffiti").unwrap();
    assert_eq!(host.data(studio, "/customPalette"), json!([BROWN]));
    in_studio(&mut host, "savePaletteColor", json!({"color": "#010203"}));
    assert_eq!(host.people["ann"].swatches, json!([BROWN, "#010203"]));
    assert_eq!(host.data(hair, "/customPalette"), json!([BROWN, "#010203"]));
}

#[test]
fn graffiti_and_hair_share_one_stroke_budget() {
    let (mut host, hair, in_studio) = both_editors();
    let all: Vec<_> = (0..1024).map(|at| [at % 32, at / 32]).collect();
    for _ in 0..5 {
        host.paint(hair, "2", &all);
    }
    let stroke = json!({"type": "pencil", "layer": 1, "layerId": "l1", "dir": "2", "color": BROWN, "points": all});
    let studio = in_studio(
        &mut host,
        "spriteEditorCommand",
        json!({"command": "transaction", "transaction": stroke}),
    );
    assert_eq!(host.steps(studio), 0);
    host.wait(1000);
    assert_eq!(host.steps(studio), 1);
}

#[test]
fn swatches_that_the_game_changed_reach_an_open_editor_when_another_opens() {
    let (mut host, hair, in_studio) = both_editors();
    host.person("ann").swatches = json!(["#445566"]);
    host.open_running("facial_hair", None);
    let studio = host.window("ann", "Graffiti").unwrap();
    assert_eq!([hair, studio].map(|it| host.data(it, "/customPalette/0")), ["#445566"; 2]);
    in_studio(&mut host, "savePaletteColor", json!({"color": "#010203"}));
    assert_eq!(host.people["ann"].swatches, json!(["#445566", "#010203"]));
}

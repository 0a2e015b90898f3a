//! A round of graffiti, hair and markings, with its files in memory.
//!
//! An input is a list of events, and of waits in milliseconds. A `handle` that is text names a
//! type of effect, and stands for the last such effect's handle. An upload's `path` holds the
//! file's text.

#[allow(dead_code, reason = "it is shared with the tests of hair and markings")]
#[path = "../body/people.rs"]
mod people;

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::time::Duration;

use aphelion_graffiti::server::library::{LibraryFile, LibraryRequest};
use aphelion_graffiti::server::map::{Caps, MapFile, Registry};
use aphelion_graffiti::server::protocol::{Event, MapFacts};
use aphelion_graffiti::server::sidecar::{
    Sidecar, SidecarOperation, SidecarOutcome, SidecarReply, SidecarRequest,
};
use aphelion_graffiti::server::{
    FileFormat, Findings, GraffitiReply, GraffitiRequest, Now, Reply, Request, Server,
};
use aphelion_graffiti::{Result, json};
use serde_json::{Value, json};

use super::{Target, steps, wait, with_ours};

struct Round {
    server: Server,
    now: Now,
    sidecars: HashMap<PathBuf, String>,
    /// The last handle of each type of effect.
    handles: HashMap<String, Value>,
    token: Value,
    /// The last salon facts in the input. They answer `inspect`.
    salon_facts: Value,
}

impl Round {
    fn new() -> Self {
        let map = MapFacts { name: "Box".into(), custom: false, levels: vec![2] };
        let config = json!({"saves": "saves", "catalogue": people::catalogue()});
        let mut tokens = 1..;
        let config = with_ours(&config, |it| json::read_as(it).ok()).unwrap();
        Self {
            server: Server::default()
                .with_graffiti(map, Caps::default(), 7)
                .with_body(config, Box::new(move || tokens.next())),
            now: Now { game: Duration::from_secs(10), unix: 1_800_000_000 },
            sidecars: HashMap::new(),
            handles: HashMap::new(),
            token: Value::Null,
            salon_facts: Value::Null,
        }
    }

    fn send(&mut self, event: &Value) -> Option<()> {
        with_ours(event, |message| {
            let mut event = Event::from_json(message).ok()?;
            if let Event::Uploaded { path, text, .. } = &mut event {
                *text = path.clone().map(Ok);
            }
            self.server.handle(event, self.now);
            Some(())
        })
    }

    /// Returns the event that answers `effect`, if that takes no player.
    fn note(&mut self, effect: &Value) -> Option<Value> {
        let (kind, handle) = (effect["type"].as_str()?, &effect["handle"]);
        self.handles.insert(kind.into(), handle.clone());
        if let Some(token) = effect["static_data"].get("token") {
            self.token = token.clone();
        }
        match kind {
            "dress" => Some(
                json!({"type": "dressed", "handle": handle, "figure": people::dummy_facts(effect, false)}),
            ),
            "inspect" => Some(
                json!({"type": "inspected", "handle": handle, "scene": self.salon_facts, "redress": 0}),
            ),
            "describe" => Some(json!({"type": "described", "turfs": []})),
            _ => None,
        }
    }

    fn sidecar(&mut self, folder: PathBuf, job: SidecarOperation) -> Result<SidecarOutcome> {
        let text = self.sidecars.entry(folder).or_insert("{}".into());
        let mut file = Sidecar::parse(text).unwrap();
        let outcome = file.perform(&job)?;
        if let SidecarOperation::Commit(slot, _) = job {
            assert_eq!(Sidecar::parse(&file.to_text()).unwrap().slot(slot), outcome.slot);
        }
        assert_eq!(*file.findings(), Findings::default());
        *text = file.to_text();
        Ok(outcome)
    }

    fn answer(&mut self, request: Request) {
        let request = match request {
            Request::Graffiti(request) => request,
            Request::Sidecar(SidecarRequest { ticket, folder, operation: job }) => {
                let result = self.sidecar(folder, job);
                return self
                    .server
                    .reply(Reply::Sidecar(SidecarReply { ticket, result }), self.now);
            }
        };
        let reply = match request {
            GraffitiRequest::LoadMap(_, caps) => {
                let (registry, findings) = Registry::new(MapFile::default(), caps);
                GraffitiReply::MapLoaded(registry.into(), Ok(findings))
            }
            GraffitiRequest::SaveMap(map) => {
                assert_eq!(MapFile::parse(&map.to_text()).unwrap().findings, Findings::default());
                GraffitiReply::MapSaved(Ok(Vec::new()))
            }
            GraffitiRequest::DrawSheets(_) => GraffitiReply::SheetsDrawn(Ok(Vec::new())),
            GraffitiRequest::Library(LibraryRequest::Load { ckey, ticket }) => {
                GraffitiReply::LibraryLoaded { ckey, ticket, file: Ok(LibraryFile::default()) }
            }
            GraffitiRequest::Library(LibraryRequest::Save { ckey, library }) => {
                let again = LibraryFile::parse(&library.to_text()).unwrap();
                assert_eq!(again.findings, Findings::default());
                assert_eq!(again.library.to_text(), library.to_text());
                GraffitiReply::LibrarySaved { ckey, result: Ok(Vec::new()), took: Duration::ZERO }
            }
            GraffitiRequest::Library(LibraryRequest::Unload(_)) | GraffitiRequest::Discard(_) => {
                return;
            }
            GraffitiRequest::Purge(_) => GraffitiReply::Purged(Default::default()),
        };
        self.server.reply(Reply::Graffiti(reply), self.now);
    }

    /// Does all that is due now, and returns the next deadline.
    fn run_due(&mut self) -> Option<Duration> {
        let mut answers = VecDeque::new();
        for _ in 0..10_000 {
            self.server.spend(Duration::ZERO);
            for effect in self.server.take_effects() {
                let text = json::to_string(&effect);
                answers.extend(self.note(&serde_json::from_str(&text).expect("it is JSON")));
            }
            let requests = self.server.take_requests();
            let due = self.server.next_deadline();
            if !requests.is_empty() {
                for request in requests {
                    self.answer(request);
                }
            } else if let Some(answer) = answers.pop_front() {
                self.send(&answer);
            } else if due.is_some_and(|due| due <= self.now.game) {
                self.server.poll(self.now);
            } else {
                return due;
            }
        }
        panic!("polling never ends");
    }

    /// A long wait passes in a few jumps, as a server that is lagging would see it.
    fn wait(&mut self, time: Duration) {
        let end = self.now.game + time;
        while self.now.game < end {
            self.now.game = self.run_due().unwrap_or(end).max(self.now.game + time / 16).min(end);
        }
    }
}

/// Returns the round, unless an event could not be read.
fn play(steps: Vec<Value>) -> Option<Round> {
    let (mut round, mut is_read) = (Round::new(), !steps.is_empty());
    for mut step in steps {
        round.run_due();
        if let Some(time) = wait(&step) {
            round.wait(time);
            continue;
        }
        for pointer in ["/handle", "/window/handle"] {
            if let Some(handle) = step.pointer_mut(pointer)
                && let Some(kind) = handle.as_str()
            {
                *handle = round.handles.get(kind).cloned().unwrap_or(json!(0));
            }
        }
        if let Some(token) = step.pointer_mut("/params/token").filter(|it| **it == "last") {
            *token = round.token.clone();
        }
        if let Some(scene) = step.get("scene") {
            round.salon_facts = scene.clone();
        }
        is_read &= round.send(&step).is_some();
    }
    round.run_due();
    round.server.shut_down(round.now);
    round.server.flush();
    round.run_due();
    is_read.then_some(round)
}

fn pencil(color: &str, layer: &str) -> Value {
    let stroke = json!({"type": "pencil", "layer": 1, "layerId": layer, "dir": "2", "color": color, "points": [[12, 12], [13, 12]]});
    json!({"command": "transaction", "transaction": stroke})
}

fn graffiti() -> Value {
    let painter =
        json!({"ckey": "ann", "name": "Ann", "tagger": 0, "slowdown": 1, "swatches": ["#102030"]});
    let can = json!({"id": "can", "held": 1, "capped": 0, "charges": 30});
    let status = json!({"can": can, "incapacitated": 0, "adjacent": 1});
    let tile = |x| json!({"x": x, "y": 1, "z": 2});
    let turfs = [1, 2].map(|x| json!({"tile": tile(x), "area": "/area/station/bar", "station_area": 1, "ground": "wall", "pane": null}));
    let target = json!({"tile": tile(1), "name": "wall", "adjacent": 1, "adjacent_west": 1, "turfs": turfs, "poster": null});
    let click = json!({"type": "clicked", "painter": painter, "can": can, "target": target});
    let on_can = |action| json!({"type": "can_act", "painter": painter, "can": can, "action": action, "params": {"id": "g1"}});
    let act = |action, params| json!({"type": "editor_act", "ckey": "ann", "handle": "open_editor", "status": status, "action": action, "params": params});
    let manage = |action| json!({"type": "manager_act", "ckey": "ann", "admin": 1, "action": action, "params": {"ckey": "ann"}});
    let paint = act("spriteEditorCommand", pencil("#e43b44ff", "l1"));
    let close = json!({"type": "window_closed", "ckey": "ann", "window": {"type": "editor", "handle": "open_editor"}});
    json!([
        {"type": "connected", "ckey": "ann"}, {"type": "can_opened", "ckey": "ann", "can": can},
        on_can("graffitiNew"), paint, 1000, act("save", json!({})), close, 3000,
        on_can("graffitiArm"), click, 500,
        {"type": "action_ended", "ckey": "ann", "handle": "start_action", "completed": 1, "status": status},
        3000, on_can("graffitiFreehand"), click, paint,
        {"type": "checked", "ckey": "ann", "handle": "open_editor", "status": status, "turfs": turfs},
        close, 60_000, on_can("graffitiImport"), {"type": "uploaded", "ckey": "ann", "path": null},
        manage("refresh"), {"type": "confirmed", "ckey": "ann", "admin": 1, "handle": "confirm", "yes": 1},
        {"type": "turfs_changed", "turfs": [turfs[1]]},
        {"type": "cleaned", "spot": {"tile": tile(2), "surface": "wall"}},
        {"type": "disconnected", "ckey": "ann"}, {"type": "round_ended"},
    ])
}

fn act(who: &str, action: &str, params: Value) -> Value {
    json!({"type": "body_act", "ckey": who, "handle": "open_window", "action": action, "params": params})
}

fn paint(target: &str) -> Value {
    let color = if target == "markings" { people::GREEN } else { people::BROWN };
    act("ann", "spriteEditorCommand", pencil(color, "hair"))
}

fn setup(target: &str) -> Value {
    let (character, zone) = (people::Person::default().character("ann"), "chest");
    let open = json!({"type": "setup_opened", "ckey": "ann", "target": target, "zone": (target == "markings").then_some(zone), "character": character, "swatches": ["#102030"]});
    let file = people::hair_file(Value::Null, people::hair_look(people::TALL));
    let params = json!({"zone": zone, "dir": "2", "index": 1, "name": "Spots", "style": "Bob", "enabled": 1, "x": 3, "y": 3, "request": 1, "rect": [0, 0, 9, 9], "hat": "fedora"});
    let press = |action| act("ann", action, params.clone());
    json!([
        {"type": "slot_selected", "ckey": "ann", "slot": 1}, open, 2000, paint(target), press("saveDraft"),
        press("addBaseMarking"), press("setHairStyle"), press("setEmissive"), press("addPaletteColor"),
        {"type": "color_chosen", "ckey": "ann", "handle": "ask_color", "color": "#123456"},
        press("sampleGuide"), {"type": "guide_read", "handle": "read_guide", "color": "#654321"},
        press("copyBaseLayer"), {"type": "base_read", "handle": "read_base", "image": null},
        press("importStyle"), {"type": "uploaded", "ckey": "ann", "path": file.to_string()}, 2000,
        press("confirmCandidate"), press("exportStyle"), 2000, press("restorePrevious"),
        {"type": "save_drafts", "ckey": "ann"}, {"type": "slot_deleted", "ckey": "ann", "slot": 2},
    ])
}

fn salon(target: &str) -> Value {
    let person = people::Person::default();
    let scene = people::salon_facts(target, [("ann", &person), ("bob", &person)]);
    json!([
        {"type": "salon_started", "target": target, "scene": scene},
        {"type": "answered", "ckey": "bob", "handle": "ask", "choice": "Continue"}, 2000, paint(target),
        {"type": "inspected", "handle": "open_window", "scene": scene, "redress": 1}, 9000,
        {"type": "overran", "milliseconds": 200}, {"type": "salon_resumed", "ckey": "ann", "artist": "ann", "tattoo": 0},
        act("ann", "finishWork", json!({})), act("bob", "acceptPermanent", json!({"token": "last"})),
        5000, {"type": "touches_ended", "handle": "start_touches", "completed": 1},
        {"type": "body_deleted", "body": "bob"}, {"type": "disconnected", "ckey": "bob"},
    ])
}

pub const EVENTS: Target = Target {
    name: "events",
    check: |input| play(steps(input)).is_some(),
    seeds: || {
        let bodies = ["hair", "markings"].map(|target| [setup(target), salon(target)]).concat();
        let seeds = bodies.into_iter().map(|it| (it, "publish")).chain([(graffiti(), "credit")]);
        let reaching = |(seed, effect): (Value, &str)| {
            let (text, round) = (seed.to_string(), play(seed.as_array().unwrap().clone()).unwrap());
            assert!(round.handles.contains_key(effect), "a seed gets no `{effect}`");
            assert!(text.len() < 16_384);
            text.into()
        };
        seeds.map(reaching).collect()
    },
};

//! A stand-in for the game, which answers what it is asked and keeps what windows were sent.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::time::Duration;

use aphelion_graffiti::json;
use aphelion_graffiti::runtime::Runtime;
use aphelion_graffiti::server::protocol::{Effect, Event};
use aphelion_graffiti::server::sidecar::{SidecarReply, SidecarRequest};
use aphelion_graffiti::server::{self, Now, Reply, Request};
use aphelion_graffiti::store::sidecar;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::disk::QuickDisk;
use crate::people::{self, Person, key_of};
use crate::wire::wire_text;

pub enum Server {
    /// A server with no store. The host does its file work, when it chooses.
    Bare(Box<server::Server>),
    Running(Box<Runtime>),
    Stopped,
}

pub struct Host {
    pub server: Server,
    pub folder: TempDir,
    pub now: Duration,
    pub effects: Vec<Value>,
    pub people: BTreeMap<String, Person>,
    /// The open windows' owners, interfaces, and merged data.
    pub windows: BTreeMap<u64, (String, String, Value)>,
    /// While set, file work waits.
    pub store_is_slow: bool,
    pub disk_is_full: bool,
    /// How many jobs the store has been given.
    pub file_jobs: usize,
    /// While set, `inspect` waits in `unanswered`.
    pub is_slow: bool,
    pub unanswered: VecDeque<Value>,
}

fn clock(game: Duration) -> Now {
    Now { game, unix: 0 }
}

pub fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    json::read_as(&json::parse_message(&value.to_string()).unwrap()).unwrap()
}

impl Host {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let config = read(&json!({"saves": folder.path(), "catalogue": people::catalogue()}));
        let mut random = fastrand::Rng::with_seed(1);
        let server =
            server::Server::default().with_body(config, Box::new(move || Some(random.u128(..))));
        Self {
            server: Server::Bare(server.into()),
            folder,
            now: Duration::from_secs(100),
            effects: Vec::new(),
            people: ["ann", "bob", "cat"].map(|name| (name.into(), Person::default())).into(),
            windows: BTreeMap::new(),
            store_is_slow: false,
            disk_is_full: false,
            file_jobs: 0,
            is_slow: false,
            unanswered: VecDeque::new(),
        }
    }

    pub fn person(&mut self, who: &str) -> &mut Person {
        self.people.get_mut(who).unwrap()
    }

    pub fn send(&mut self, event: Value) {
        let text = json::through_dm(&event.to_string()).unwrap();
        let message = json::parse_message(&text).unwrap();
        let mut event = Event::from_json(&message).unwrap();
        let effects = match &mut self.server {
            Server::Running(runtime) => runtime.handle(event, self.now),
            Server::Bare(it) => {
                if let Event::Uploaded { path, text, .. } = &mut event {
                    *text = path.as_ref().map(|path| Ok(std::fs::read_to_string(path).unwrap()));
                }
                it.handle(event, clock(self.now));
                Ok(it.take_effects())
            }
            Server::Stopped => panic!("the server has stopped"),
        };
        self.carry_out(effects.unwrap());
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut answers = Vec::new();
        for effect in effects {
            let effect: Value = serde_json::from_str(&wire_text(&effect)).unwrap();
            answers.extend(self.note(&effect));
            self.effects.push(effect);
        }
        for answer in answers {
            self.send(answer);
        }
        if let (Server::Bare(server), false) = (&mut self.server, self.store_is_slow) {
            let requests = server.take_requests();
            let is_idle = requests.is_empty();
            self.file_jobs += requests.len();
            for request in requests {
                let Request::Sidecar(SidecarRequest { ticket, folder, operation: job }) = request
                else {
                    panic!("it is not a sidecar's")
                };
                let result = sidecar::perform(&QuickDisk(self.disk_is_full.into()), &folder, job);
                server.reply(Reply::Sidecar(SidecarReply { ticket, result }), clock(self.now));
            }
            if !is_idle {
                let effects = server.take_effects();
                self.carry_out(effects);
            }
        }
    }

    /// Returns the event that answers `effect`, if the game needs no player for that.
    fn note(&mut self, effect: &Value) -> Option<Value> {
        let (handle, text) =
            (&effect["handle"], |key: &str| effect[key].as_str().unwrap().to_owned());
        let packages =
            effect["packages"].as_array().into_iter().flatten().map(|it| (key_of(it), it.clone()));
        match &*text("type") {
            "dress" => {
                let who = effect["body"].as_str().or(effect["ckey"].as_str())?;
                let Person { is_there, worn, .. } = &self.people[who];
                let dummy =
                    is_there.then(|| people::dummy_facts(effect, worn.contains_key("taur")));
                return Some(json!({"type": "dressed", "handle": handle, "figure": dummy}));
            }
            "inspect" if self.is_slow => self.unanswered.push_back(effect.clone()),
            "inspect" => return Some(self.inspected(effect)),
            "apply" => self.person(&text("body")).worn.extend(packages),
            "publish" if effect["slot"] == self.people[&text("ckey")].slot => {
                self.person(&text("ckey")).saved.extend(packages)
            }
            "store_swatches" => self.person(&text("ckey")).swatches = effect["swatches"].clone(),
            "open_window" | "open_editor" => {
                let interface = effect["interface"].as_str().unwrap_or("GraffitiEditor").into();
                self.windows.entry(handle.as_u64()?).or_insert((
                    text("ckey"),
                    interface,
                    json!({}),
                ));
            }
            "close" => {
                self.windows.remove(&effect["window"]["handle"].as_u64()?);
            }
            "update" => {
                let window = self.windows.get_mut(&effect["window"]["handle"].as_u64()?);
                let fields =
                    ["static_data", "data"].into_iter().filter_map(|key| effect[key].as_object());
                window
                    .expect("its window is open")
                    .2
                    .as_object_mut()?
                    .extend(fields.flatten().map(|(key, it)| (key.clone(), it.clone())));
            }
            _ => {}
        }
        None
    }

    pub fn salon_facts(&self, target: &str, artist: &str, recipient: &str) -> Value {
        people::salon_facts(target, [artist, recipient].map(|name| (name, &self.people[name])))
    }

    pub fn inspected(&self, asked: &Value) -> Value {
        let [target, artist, recipient] =
            ["target", "artist", "recipient"].map(|key| asked[key].as_str().unwrap());
        json!({"type": "inspected", "handle": asked["handle"], "scene": self.salon_facts(target, artist, recipient), "redress": 0})
    }

    /// Lets time pass, polling only when the server said it would have work.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        loop {
            let (effects, due) = match &mut self.server {
                Server::Bare(it) => {
                    it.poll(clock(self.now));
                    (it.take_effects(), None)
                }
                Server::Running(runtime) => runtime
                    .poll(self.now)
                    .map(|(effects, wait)| (effects, wait.map(|it| self.now + it)))
                    .unwrap(),
                Server::Stopped => return,
            };
            self.carry_out(effects);
            let due = if let Server::Bare(it) = &self.server { it.next_deadline() } else { due };
            if self.now == end && due != Some(end) {
                return;
            }
            self.now = due.map_or(end, |due| due.clamp(self.now, end));
        }
    }

    pub fn all(&self, kind: &str) -> Vec<&Value> {
        self.effects.iter().filter(|effect| effect["type"] == kind).collect()
    }

    #[track_caller]
    pub fn last(&self, kind: &str) -> Value {
        self.all(kind).pop().unwrap_or_else(|| panic!("there was no {kind}")).clone()
    }

    /// A player's newest window whose interface has `name` in it.
    pub fn window(&self, who: &str, name: &str) -> Option<u64> {
        self.windows
            .iter()
            .rfind(|(_, it)| it.0 == who && it.1.contains(name))
            .map(|(&handle, _)| handle)
    }

    #[track_caller]
    pub fn data(&self, handle: u64, pointer: &str) -> Value {
        self.windows[&handle]
            .2
            .pointer(pointer)
            .unwrap_or_else(|| panic!("there is no {pointer}"))
            .clone()
    }

    /// Opens an editor in character setup, once the player's pace allows.
    pub fn open(&mut self, who: &str, target: &str) -> u64 {
        self.ask_to_open(who, target, (target == "markings").then_some("chest"));
        self.wait(2000);
        self.last("open_window")["handle"].as_u64().unwrap()
    }

    pub fn ask_to_open(&mut self, who: &str, target: &str, zone: Option<&str>) {
        let (character, swatches) = (self.people[who].character(who), &self.people[who].swatches);
        self.send(json!({"type": "setup_opened", "ckey": who, "target": target, "zone": zone, "character": character, "swatches": swatches}));
    }

    pub fn act(&mut self, handle: u64, action: &str, params: Value) {
        let who = &self.windows[&handle].0;
        self.send(json!({"type": "body_act", "ckey": who, "handle": handle, "action": action, "params": params}));
    }

    pub fn press(&mut self, handle: u64, action: &str) {
        self.act(handle, action, json!({}));
    }

    pub fn close(&mut self, handle: u64) {
        let who = &self.windows[&handle].0;
        self.send(json!({"type": "window_closed", "ckey": who, "window": {"type": "editor", "handle": handle}}));
    }

    /// Paints the base layer with the brush.
    pub fn paint(&mut self, handle: u64, dir: &str, points: &[[usize; 2]]) {
        let color = self.data(handle, "/editorData/serverSelectedColor");
        let stroke =
            json!({"type": "pencil", "layer": 1, "dir": dir, "color": color, "points": points});
        self.act(
            handle,
            "spriteEditorCommand",
            json!({"command": "transaction", "transaction": stroke}),
        );
    }

    pub fn steps(&self, handle: u64) -> usize {
        self.data(handle, "/editorData/undoStack").as_array().unwrap().len()
    }

    /// Answers the last question.
    pub fn answer(&mut self, choice: &str) {
        let asked = self.last("ask");
        assert!(asked["choices"].as_array().unwrap().contains(&json!(choice)), "{asked}");
        self.send(json!({"type": "answered", "ckey": asked["ckey"], "handle": asked["handle"], "choice": choice}));
    }

    pub fn choose_color(&mut self, handle: u64, action: &str, params: Value, color: &str) {
        self.act(handle, action, params);
        let asked = self.last("ask_color");
        self.send(json!({"type": "color_chosen", "ckey": asked["ckey"], "handle": asked["handle"], "color": color}));
    }

    pub fn upload(&mut self, who: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.path().join("upload.json");
        std::fs::write(&path, bytes).unwrap();
        self.send(json!({"type": "uploaded", "ckey": who, "path": path}));
    }

    /// Imports `file` as far as its preview, after the cooldown.
    pub fn import(&mut self, handle: u64, file: &Value) {
        self.wait(5000);
        self.press(handle, "importStyle");
        self.upload(&self.windows[&handle].0.clone(), file.to_string());
    }

    pub fn sidecar_path(&self, who: &str) -> PathBuf {
        self.folder.path().join(&who[..1]).join(who).join("custom_sprites.json")
    }

    /// A player's first slot as it is on disk, or null if there is none.
    pub fn on_disk(&self, who: &str) -> Value {
        let text = std::fs::read_to_string(self.sidecar_path(who)).unwrap_or("null".into());
        serde_json::from_str::<Value>(&text).unwrap()["character1"].clone()
    }
}

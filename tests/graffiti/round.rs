//! A stand-in for the host: a clock, a row of tiles, and a data folder.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use aphelion_graffiti::json;
use aphelion_graffiti::server::map::Caps;
use aphelion_graffiti::server::protocol::{Event, MapFacts};
use aphelion_graffiti::server::{GraffitiReply, GraffitiServer, Now, Reply, Request, Server};
use aphelion_graffiti::store::DataFolder;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::disk::QuickDisk;
use crate::wire::wire_text;

/// Walls run from 1 to here.
pub const LAST_WALL: i32 = 30;
pub const FLOOR: i32 = 31;
pub const PANE: i32 = 32;
pub const SPACE: i32 = 34;
pub const SHUTTLE: i32 = 35;

pub struct Round {
    pub server: Server,
    pub now: Duration,
    /// Every effect so far, and the millisecond of each.
    pub effects: Vec<(u64, Value)>,
    /// While set, file work waits for [`Round::answer`].
    pub store_is_slow: bool,
    /// How long the server is told that each poll took.
    pub poll_cost: Duration,
    pub turfs: BTreeMap<i32, Value>,
    /// The decals that the host has been told to show.
    pub decals: BTreeSet<String>,
    seen: usize,
    requests: VecDeque<Request>,
    folder: DataFolder,
    disk: Arc<QuickDisk>,
    root: TempDir,
}

pub fn tile(x: i32) -> Value {
    json!({"x": x, "y": 1, "z": 2})
}

pub fn turf(x: i32, ground: &str, pane: Option<&str>) -> Value {
    json!({"tile": tile(x), "area": "/area/station/bar", "station_area": x != SHUTTLE, "ground": ground, "pane": pane})
}

fn new_server(caps: Caps) -> Server {
    Server::default().with_graffiti(
        MapFacts { name: "Box Station".into(), custom: false, levels: vec![2] },
        caps,
        7,
    )
}

impl Round {
    /// A loaded map, with `ann` and `bob` connected.
    pub fn new() -> Self {
        Self::capped(Caps::default())
    }

    pub fn capped(caps: Caps) -> Self {
        let mut round = Self::loading(caps);
        round.store_is_slow = false;
        round.connect("ann");
        round.connect("bob");
        round
    }

    /// Nobody is connected, and the map's file has not been read.
    pub fn loading(caps: Caps) -> Self {
        let (root, disk) = (TempDir::new().unwrap(), Arc::<QuickDisk>::default());
        let first = |x| match x {
            FLOOR => turf(x, "floor", None),
            PANE..SPACE => turf(x, "floor", Some("fastened")),
            SPACE => turf(x, "groundless", None),
            _ => turf(x, "wall", None),
        };
        Self {
            server: new_server(caps),
            now: Duration::ZERO,
            effects: Vec::new(),
            store_is_slow: true,
            poll_cost: Duration::ZERO,
            turfs: (1..=SHUTTLE).map(|x| (x, first(x))).collect(),
            decals: BTreeSet::new(),
            seen: 0,
            requests: VecDeque::new(),
            folder: DataFolder::open_on(root.path(), disk.clone()).unwrap(),
            disk,
            root,
        }
    }

    /// Shuts down, and starts the next round on the same files with nobody connected.
    pub fn restart(&mut self) {
        self.server.shut_down(self.clock());
        while {
            self.server.flush();
            self.answer()
        } {}
        (self.server, self.store_is_slow) = (new_server(Caps::default()), false);
        self.decals.clear();
        self.take();
        self.settle();
    }

    pub fn graffiti(&self) -> &GraffitiServer {
        self.server.graffiti().unwrap()
    }

    pub fn fail_writes(&self, fails: bool) {
        self.disk.0.store(fails, Ordering::Relaxed);
    }

    fn clock(&self) -> Now {
        Now { game: self.now, unix: 1_800_000_000 + self.now.as_secs() }
    }

    pub fn send(&mut self, event: Value) {
        assert!(self.try_send(&event), "{event}");
    }

    /// Returns false if `event` is invalid. An upload's `path` stands for the file's text.
    pub fn try_send(&mut self, event: &Value) -> bool {
        let text = json::through_dm(&event.to_string()).unwrap();
        let Ok(message) = json::parse_message(&text) else { return false };
        let Ok(mut event) = Event::from_json(&message) else { return false };
        if let Event::Uploaded { path, text, .. } = &mut event {
            *text = path.clone().map(Ok);
        }
        self.server.handle(event, self.clock());
        self.server.spend(Duration::ZERO);
        self.settle();
        true
    }

    /// Does the oldest file work, if there is any.
    pub fn answer(&mut self) -> bool {
        self.requests.extend(self.server.take_requests());
        let Some(request) = self.requests.pop_front() else { return false };
        let Request::Graffiti(request) = request else { panic!("it is not graffiti's") };
        if let Some(mut reply) = self.folder.perform(request) {
            if let GraffitiReply::LibrarySaved { took, .. } = &mut reply {
                *took = Duration::from_millis(1);
            }
            self.server.reply(Reply::Graffiti(reply), self.clock());
        }
        self.collect();
        true
    }

    /// Does all that is due now.
    pub fn settle(&mut self) {
        for _ in 0..1000 {
            self.collect();
            while !self.store_is_slow && self.answer() {}
            if self.server.next_deadline().is_none_or(|due| due > self.now) {
                return;
            }
            self.server.poll(self.clock());
            self.server.spend(self.poll_cost);
        }
        panic!("polling never ends");
    }

    /// Polls only at the deadlines that the server gives.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        self.settle();
        while self.now < end {
            self.now = self.server.next_deadline().map_or(end, |due| due.min(end));
            self.settle();
        }
    }

    /// Whether a poll that no deadline asked for finds work.
    pub fn has_missed_work(&mut self) -> bool {
        self.settle();
        self.requests.extend(self.server.take_requests());
        self.server.poll(self.clock());
        !self.server.take_effects().is_empty() || !self.server.take_requests().is_empty()
    }

    fn collect(&mut self) {
        for effect in self.server.take_effects() {
            let text = wire_text(&effect)
                .replace(self.root.path().file_name().unwrap().to_str().unwrap(), "");
            let effect: Value = serde_json::from_str(&text).unwrap();
            self.effects.push((self.now.as_millis() as u64, effect.clone()));
            match effect["type"].as_str().unwrap() {
                "show" if effect["icon"].is_null() => {
                    self.decals.remove(&effect["place"].to_string());
                }
                "show" => {
                    self.decals.insert(effect["place"].to_string());
                }
                "credit" => {
                    for place in effect["places"].as_array().unwrap() {
                        assert!(
                            self.decals.contains(&place.to_string()),
                            "{place} is credited before it shows"
                        );
                    }
                }
                "describe" => {
                    let tiles = effect["tiles"].as_array().unwrap().iter();
                    let turfs = tiles
                        .map(|tile| &self.turfs[&(tile["x"].as_i64().unwrap() as i32)])
                        .collect::<Vec<_>>();
                    self.send(json!({"type": "described", "turfs": turfs}));
                }
                _ => {}
            }
        }
    }

    /// The effects since this was last called.
    pub fn take(&mut self) -> Effects {
        let from = std::mem::replace(&mut self.seen, self.effects.len());
        Effects(self.effects[from..].to_vec())
    }

    pub fn change_turf(&mut self, x: i32, ground: &str, pane: Option<&str>) {
        self.turfs.insert(x, turf(x, ground, pane));
        self.send(json!({"type": "turfs_changed", "turfs": [self.turfs[&x]]}));
    }

    pub fn clean(&mut self, x: i32) {
        self.send(json!({"type": "cleaned", "spot": {"tile": tile(x), "surface": "wall"}}));
    }
}

#[derive(Debug)]
pub struct Effects(pub Vec<(u64, Value)>);

impl Effects {
    pub fn of(&self, kind: &str) -> Vec<&Value> {
        self.0.iter().map(|(_, effect)| effect).filter(|effect| effect["type"] == kind).collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        self.of(kind).len()
    }

    pub fn times(&self, kind: &str) -> Vec<u64> {
        self.0.iter().filter(|(_, effect)| effect["type"] == kind).map(|(at, _)| *at).collect()
    }

    pub fn texts(&self, kind: &str) -> Vec<&str> {
        self.of(kind).iter().map(|effect| effect["text"].as_str().unwrap()).collect()
    }

    pub fn costs(&self) -> Vec<f64> {
        self.of("charge").iter().map(|effect| effect["cost"].as_f64().unwrap()).collect()
    }
}

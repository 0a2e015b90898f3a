//! The round: starting and ending it, its tick, and its events.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use aphelion_graffiti::runtime::{Config, Runtime};
use aphelion_graffiti::server::map::MapKey;
use aphelion_graffiti::server::protocol::{
    Ckey, Effect, Event, GraffitiEffect, GraffitiEvent, Tile,
};
use aphelion_graffiti::store::layout::{self, Role, about};
use aphelion_graffiti::{Code, Error, Result};
use serde_json::{Value, json};

use super::body::{self, Mannequin, Preferences};
use super::decals::Decals;
use super::plan::{PRACTICE, Plan, are_adjacent, beside};
use super::player::{Body, Player};
use super::poster::Poster;
use super::wire::{Link, LinkId};

/// How often the server hears how each painter stands.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// How much of a tick may go on polls.
const POLL_TIME: Duration = Duration::from_millis(20);

pub struct Station {
    pub data: PathBuf,
    pub plan: Plan,
    pub decals: Decals,
    pub poster: Poster,
    pub has_lights: bool,
    pub preferences: Preferences,
    /// Everyone who has joined, whether or not they are still here.
    pub players: BTreeMap<Ckey, Player>,
    /// Pages that have not joined yet.
    pub lobby: HashMap<LinkId, Link>,
    /// `None` between rounds.
    runtime: Option<Runtime>,
    pub round: u32,
    started: Instant,
    next_check: Duration,
    /// Effects not yet carried out, oldest first.
    pending: VecDeque<Effect>,
    is_draining: bool,
    /// The lights, the poster and the players, as they were last sent.
    pub scene: Value,
}

/// The names of the `.json` files in `folder`, and of those that only a backup is left of.
pub fn names_in(folder: &Path) -> Vec<String> {
    let paths = layout::list(folder).unwrap_or_default();
    let roles = paths.iter().map(|path| layout::role(path));
    let saved = roles.filter(|(_, role)| matches!(role, Role::Primary | Role::Backup));
    saved.map(|(name, _)| name.into()).collect()
}

fn saved_maps(data: &Path) -> BTreeSet<MapKey> {
    names_in(&data.join(layout::MAPS)).iter().filter_map(|name| MapKey::of(name)).collect()
}

/// A name tag or tall hair covers whoever stands just above or below.
pub fn hides(one: Tile, other: Tile) -> bool {
    one.x == other.x && are_adjacent(one, other)
}

impl Station {
    /// Starts on the practice station, unless the folder has only a server's maps: then on the one
    /// with the largest file.
    pub fn open(data: &Path) -> Result<Self> {
        let maps = saved_maps(data);
        let size = |key: &&MapKey| layout::map(data, key).metadata().map_or(0, |file| file.len());
        let practice = maps.iter().find(|key| key.as_str() == PRACTICE);
        let first = practice.or_else(|| maps.iter().max_by_key(size));
        let mut station = Self {
            data: data.into(),
            plan: first.map_or_else(Plan::practice, |key| Plan::load(data, key)),
            decals: Decals::default(),
            poster: Poster::default(),
            has_lights: true,
            preferences: Preferences::load(data)?,
            players: BTreeMap::new(),
            lobby: HashMap::new(),
            runtime: None,
            round: 0,
            started: Instant::now(),
            next_check: Duration::ZERO,
            pending: VecDeque::new(),
            is_draining: false,
            scene: Value::Null,
        };
        station.start_round()?;
        Ok(station)
    }

    pub fn maps(&self) -> BTreeSet<MapKey> {
        saved_maps(&self.data).into_iter().chain(MapKey::of(PRACTICE)).collect()
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// One who has joined. The server names no others, but in chat.
    pub fn player(&mut self, ckey: &Ckey) -> &mut Player {
        self.players.get_mut(ckey).expect("players are never forgotten")
    }

    pub fn present(&self) -> Vec<Ckey> {
        let here = self.players.values().filter(|player| player.link.is_some());
        here.map(|player| player.ckey.clone()).collect()
    }

    pub fn broadcast(&mut self, message: &Value) {
        self.players.values_mut().for_each(|player| player.send(message));
    }

    fn start_round(&mut self) -> Result<()> {
        let not_text = || about(&self.data, Error::new(Code::BadArgument, "its name is not UTF-8"));
        let data = self.data.to_str().ok_or_else(not_text)?;
        self.runtime = Some(Runtime::start_on_sketch(Config {
            data: data.into(),
            map: Some(self.plan.map.clone()),
            bodies: Some(body::config(data)),
        })?);
        (self.round, self.decals, self.has_lights) = (self.round + 1, Decals::default(), true);
        self.poster = Poster::default();
        Ok(())
    }

    /// Saves everything, open drawings included, and waits until it is on disk.
    pub fn end_round(&mut self) -> Result<()> {
        for effect in self.runtime.take().map(Runtime::shut_down).transpose()?.unwrap_or_default() {
            self.carry_out(effect)?;
        }
        Ok(())
    }

    pub fn new_round(&mut self, map: &MapKey) -> Result<()> {
        self.end_round()?;
        self.preferences.forget_guests();
        self.plan = Plan::load(&self.data, map);
        self.start_round()?;
        let mut taken = Vec::new();
        for player in self.players.values_mut() {
            player.body = Body::new(
                self.plan
                    .room_near(self.plan.spawn, |at| !taken.iter().any(|&other| hides(other, at))),
            );
            player.mannequin = Mannequin::new(&player.ckey, &mut self.preferences);
            taken.push(player.body.tile);
        }
        self.present().iter().try_for_each(|ckey| self.welcome(ckey))
    }

    /// Tells the server of an event and carries out its effects.
    pub fn tell<'a>(&mut self, event: impl Into<Event<'a>>) -> Result<()> {
        self.ask(event).map(drop)
    }

    /// As [`Station::tell`], giving the effects that answer the event itself.
    pub fn ask<'a>(&mut self, event: impl Into<Event<'a>>) -> Result<Vec<Effect>> {
        let now = self.now();
        let Some(runtime) = &mut self.runtime else { return Ok(Vec::new()) };
        let is_answer = |effect: &Effect| {
            matches!(
                effect,
                Effect::Graffiti(GraffitiEffect::Examine { .. })
                    | Effect::Graffiti(GraffitiEffect::OrdinarySpray)
            )
        };
        let (answers, effects) =
            runtime.handle(event.into(), now)?.into_iter().partition(is_answer);
        self.drain(effects).map(|()| answers)
    }

    /// A nested event's effects wait their turn, or an older update could land on a newer one.
    fn drain(&mut self, effects: Vec<Effect>) -> Result<()> {
        self.pending.extend(effects);
        if !std::mem::replace(&mut self.is_draining, true) {
            while let Some(effect) = self.pending.pop_front() {
                self.carry_out(effect)?;
            }
            self.is_draining = false;
        }
        Ok(())
    }

    pub fn tick(&mut self) -> Result<()> {
        let start = self.now();
        let must_check = start >= self.next_check;
        if must_check {
            self.next_check = start + CHECK_INTERVAL;
        }
        for ckey in self.present() {
            if self.player(&ckey).link().is_some_and(|link| link.is_lost) {
                self.leave(&ckey)?;
                continue;
            }
            self.walk(&ckey)?;
            self.end_actions(&ckey, true)?;
            self.check_touches(&ckey)?;
            if must_check {
                self.check(&ckey)?;
            }
        }
        while let (now, Some(runtime)) = (self.now(), &mut self.runtime) {
            let (effects, next) = runtime.poll(now)?;
            self.drain(effects)?;
            if next != Some(Duration::ZERO) || self.now() - start > POLL_TIME {
                break;
            }
        }
        self.send_scene();
        Ok(())
    }

    fn check(&mut self, ckey: &Ckey) -> Result<()> {
        for work in self.player(ckey).body.work.clone() {
            let (handle, status) = (work.handle, self.player(ckey).status(work.handle));
            let turfs =
                self.plan.facts(work.tile.into_iter().flat_map(|at| [at, beside(at, 1, 0)]));
            self.tell(GraffitiEvent::Checked { ckey: ckey.clone(), handle, status, turfs })?;
        }
        Ok(())
    }

    pub fn send_scene(&mut self) {
        let players =
            Vec::from_iter(self.present().iter().map(|ckey| self.players[ckey].view(self.now())));
        let scene = json!({
            "type": "scene", "lights": self.has_lights, "posterHangs": !self.poster.is_rolled,
            "players": players,
        });
        if scene != self.scene {
            self.broadcast(&scene);
            self.scene = scene;
        }
    }
}

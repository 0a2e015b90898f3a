//! The running station: rounds, ticks, and the exchange of events and effects with the server.
//!
//! Each file here turns one kind of input into events, or carries out one kind of effect. The state
//! that they work on is in `map`, `player` and `body`.

mod acts;
mod body_effects;
mod commands;
mod effects;
mod lobby;
mod salon;
mod setup;
mod tools;

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use aphelion_graffiti::runtime::{Config, Runtime};
use aphelion_graffiti::server::map::MapKey;
use aphelion_graffiti::server::protocol::{Ckey, Effect, Event, GraffitiEffect, GraffitiEvent};
use aphelion_graffiti::store::layout::{self, FileRole, about};
use aphelion_graffiti::{Code, Error, Result};

use super::body::{self, Avatar, Preferences};
use super::map::{Decals, Floorplan, PRACTICE, Poster, beside};
use super::net::wire::{RoundState, ToPage};
use super::net::{Connection, ConnectionId};
use super::player::{Mob, Painting, Roster};

/// How often the server is told each painter's status.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// How much of a tick may go on polling the server.
const POLL_TIME: Duration = Duration::from_millis(20);

pub struct Station {
    data: PathBuf,
    preferences: Preferences,
    players: Roster,
    /// The pages that are connected but have not joined yet.
    lobby: HashMap<ConnectionId, Connection>,
    started: Instant,
    /// How far tests have moved the game's clock ahead of real time.
    skipped: Duration,
    next_check: Duration,

    round_number: u32,
    floorplan: Floorplan,
    decals: Decals,
    poster: Poster,
    has_lights: bool,
    last_sent_state: Option<RoundState>,

    /// `None` between rounds.
    runtime: Option<Runtime>,
    /// The effects that are not yet carried out, oldest first.
    pending: VecDeque<Effect>,
    is_carrying_out: bool,
}

/// The names of the `.json` files in `folder`, including files of which only a backup is left.
fn saved_names(folder: &Path) -> Vec<String> {
    let paths = layout::list(folder).unwrap_or_default();
    let roles = paths.iter().map(|path| layout::role(path));
    let saved = roles.filter(|(_, role)| matches!(role, FileRole::Primary | FileRole::Backup));
    saved.map(|(name, _)| name.into()).collect()
}

fn saved_maps(data: &Path) -> BTreeSet<MapKey> {
    saved_names(&data.join(layout::MAPS)).iter().filter_map(|name| MapKey::of(name)).collect()
}

impl Station {
    /// Starts the first round on the practice map. If the folder has only a server's maps, it
    /// starts on the map with the largest file.
    pub fn open(data: &Path) -> Result<Self> {
        let maps = saved_maps(data);
        let size = |key: &&MapKey| layout::map(data, key).metadata().map_or(0, |file| file.len());
        let practice = maps.iter().find(|key| key.as_str() == PRACTICE);
        let first = practice.or_else(|| maps.iter().max_by_key(size));
        let mut station = Self {
            data: data.into(),
            preferences: Preferences::load(data)?,
            players: Roster::default(),
            lobby: HashMap::new(),
            started: Instant::now(),
            skipped: Duration::ZERO,
            next_check: Duration::ZERO,
            round_number: 0,
            floorplan: first.map_or_else(Floorplan::practice, |key| Floorplan::load(data, key)),
            decals: Decals::default(),
            poster: Poster::default(),
            has_lights: true,
            last_sent_state: None,
            runtime: None,
            pending: VecDeque::new(),
            is_carrying_out: false,
        };
        station.start_round()?;
        Ok(station)
    }

    fn maps(&self) -> BTreeSet<MapKey> {
        saved_maps(&self.data).into_iter().chain(MapKey::of(PRACTICE)).collect()
    }

    /// The game's time.
    fn now(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }

    fn start_round(&mut self) -> Result<()> {
        let not_text = || about(&self.data, Error::new(Code::BadArgument, "its name is not UTF-8"));
        let data = self.data.to_str().ok_or_else(not_text)?;
        self.runtime = Some(Runtime::start_on_sketch(Config {
            data: data.into(),
            map: Some(self.floorplan.map.clone()),
            bodies: Some(body::config(data)),
        })?);
        self.round_number += 1;
        self.decals = Decals::default();
        self.poster = Poster::default();
        self.has_lights = true;
        Ok(())
    }

    /// Saves everything, open drawings included, and waits until it is on disk.
    pub fn end_round(&mut self) -> Result<()> {
        let Some(runtime) = self.runtime.take() else { return Ok(()) };
        runtime.shut_down()?.into_iter().try_for_each(|effect| self.carry_out(effect))
    }

    fn new_round(&mut self, map: &MapKey) -> Result<()> {
        self.end_round()?;
        self.floorplan = Floorplan::load(&self.data, map);
        self.start_round()?;
        let mut taken = Vec::new();
        for player in self.players.iter_mut() {
            player.mob = Mob::new(self.floorplan.spawn_tile(&taken));
            player.avatar =
                Avatar::new(player.ckey.clone(), self.preferences.account(&player.ckey));
            player.body_windows.clear();
            taken.push(player.mob.tile);
        }
        self.players.connected_ckeys().iter().try_for_each(|ckey| self.welcome(ckey))
    }

    /// Sends the server an event, and carries out its effects.
    fn tell<'a>(&mut self, event: impl Into<Event<'a>>) -> Result<()> {
        self.ask(event).map(drop)
    }

    /// As [`Station::tell`], but returns the effects that are answers to the event.
    fn ask<'a>(&mut self, event: impl Into<Event<'a>>) -> Result<Vec<Effect>> {
        use GraffitiEffect::{Examine, OrdinarySpray};
        let now = self.now();
        let Some(runtime) = &mut self.runtime else { return Ok(Vec::new()) };
        let effects = runtime.handle(event.into(), now)?.into_iter();
        let (answers, effects) = effects
            .partition(|effect| matches!(effect, Effect::Graffiti(Examine { .. } | OrdinarySpray)));
        self.carry_out_in_order(effects)?;
        Ok(answers)
    }

    /// Carrying out an effect can send another event. That event's effects wait behind the ones
    /// already queued, or an older update could land on a newer one.
    fn carry_out_in_order(&mut self, effects: Vec<Effect>) -> Result<()> {
        self.pending.extend(effects);
        if !self.is_carrying_out {
            self.is_carrying_out = true;
            while let Some(effect) = self.pending.pop_front() {
                self.carry_out(effect)?;
            }
            self.is_carrying_out = false;
        }
        Ok(())
    }

    pub fn tick(&mut self) -> Result<()> {
        let start = self.now();
        let is_check_due = start >= self.next_check;
        if is_check_due {
            self.next_check = start + CHECK_INTERVAL;
        }
        for ckey in &self.players.connected_ckeys() {
            if self.players[ckey].connection.as_ref().is_some_and(|own| own.is_lost) {
                self.leave(ckey)?;
                continue;
            }
            self.walk(ckey)?;
            self.end_paint_jobs(ckey, true)?;
            self.check_touches(ckey)?;
            if is_check_due {
                self.report_status(ckey)?;
            }
        }
        while let (now, Some(runtime)) = (self.now(), &mut self.runtime) {
            let (effects, until_due) = runtime.poll(now)?;
            self.carry_out_in_order(effects)?;
            if until_due != Some(Duration::ZERO) || self.now() - start > POLL_TIME {
                break;
            }
        }
        self.send_state_if_changed();
        Ok(())
    }

    fn report_status(&mut self, ckey: &Ckey) -> Result<()> {
        for Painting { handle, tile, .. } in self.players[ckey].mob.paintings.clone() {
            let status = self.players[ckey].status(handle);
            let tiles = tile.into_iter().flat_map(|tile| [tile, beside(tile, 1, 0)]);
            let turfs = self.floorplan.facts(tiles);
            self.tell(GraffitiEvent::Checked { ckey: ckey.clone(), handle, status, turfs })?;
        }
        Ok(())
    }

    fn send_state_if_changed(&mut self) {
        let state = RoundState {
            lights: self.has_lights,
            poster_hangs: !self.poster.is_rolled,
            players: self.players.connected().map(|player| player.mob_view(self.now())).collect(),
        };
        if self.last_sent_state.as_ref() != Some(&state) {
            self.players.broadcast(&ToPage::RoundState(state.clone()));
            self.last_sent_state = Some(state);
        }
    }
}

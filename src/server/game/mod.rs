//! A round of graffiti: events in, effects out.
//!
//! The game keeps what only a game can (turfs, mobs, sounds, windows), and [`Game`] decides the
//! rest. It has no clock and does no I/O, so the same events and replies replay the same round.

mod can;
mod click;
mod editor;
mod effect;
mod event;
mod job;
mod library;
mod manager;
mod map;
mod poster;
mod site;
mod turns;

use std::collections::BTreeMap;
use std::time::Duration;

use foldhash::HashMap;

pub use effect::{Deed, Effect, Icon, Place, Sound};
pub use event::{CanFacts, Event, Map, Painter, PosterFacts, Status, Target, TurfFacts, Window};

pub use super::{Handle, Params, Thing};

use super::libraries::Libraries;
use super::moderation::Deletion;
use super::registry::{Caps, Registry};
use super::world::World;
use super::{Ckey, Now, Players, Reply, Request};

/// A connected player.
#[derive(Default)]
struct Account {
    editor: Option<Box<editor::Editor>>,
    /// One that has ended, whose window is handing over its last edits.
    parting: Option<Box<editor::Editor>>,
    job: Option<Box<job::Job>>,
    can_windows: BTreeMap<Thing, can::CanWindow>,
    manager: Option<manager::ManagerWindow>,
    /// The delete that they have been asked to confirm, in a dialog that can outlast the Manager.
    question: Option<(Handle, Deletion)>,
    /// Who asked for the upload under way.
    importing: Option<library::Origin>,
}

/// A player's limits. They last the round, so that reconnecting does not reset them.
#[derive(Default)]
struct Pace {
    next_start: Duration,
    next_write: Duration,
    next_composite: Duration,
    composites: u32,
}

/// How much a round holds besides the map's graffiti.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each counts what it is named for")]
pub struct Usage {
    pub accounts: usize,
    pub editors: usize,
    pub jobs: usize,
    pub cans: usize,
    pub posters: usize,
    pub libraries: usize,
    pub templates: usize,
    /// Painters in line, writes not yet confirmed, and decals not yet redrawn.
    pub waiting: usize,
}

/// One round's graffiti. After each call, carry out [`Game::take_effects`] and pass
/// [`Game::take_requests`] to the store. The game time of each call is no earlier than the last's.
pub struct Game {
    map: Map,
    world: World,
    registry: Registry,
    libraries: Libraries,
    loading: map::Loading,
    decals: map::Decals,
    accounts: BTreeMap<Ckey, Account>,
    paces: HashMap<Ckey, Pace>,
    writes: HashMap<Ckey, library::Write>,
    /// Only those that are armed or on the Custom Graffiti tab.
    cans: HashMap<Thing, can::Can>,
    /// Only those that have graffiti or a painter.
    posters: HashMap<Thing, poster::Poster>,
    turns: turns::Turns,
    now: Now,
    players: Players,
    random: u64,
    effects: Vec<Effect>,
}

impl Game {
    /// Starts a round on `map`, and asks for its file. `seed` varies the pieces' ids.
    pub fn new(map: Map, caps: Caps, seed: u64) -> Self {
        let mut game = Self {
            world: World::new(map.levels.clone(), map.custom),
            map,
            registry: Registry::default(),
            libraries: Libraries::default(),
            loading: map::Loading::default(),
            decals: map::Decals::default(),
            accounts: BTreeMap::new(),
            paces: HashMap::default(),
            writes: HashMap::default(),
            cans: HashMap::default(),
            posters: HashMap::default(),
            turns: turns::Turns::default(),
            now: Now::default(),
            players: Players::default(),
            random: seed,
            effects: Vec::new(),
        };
        game.start_loading(caps);
        game
    }

    /// The same round, sharing `players` with the body editors.
    pub fn sharing(self, players: Players) -> Self {
        Self { players, ..self }
    }

    /// Takes an event. One that names nothing current, such as a closed editor, is ignored.
    pub fn handle(&mut self, event: Event, now: Now) {
        self.now = now;
        match event {
            Event::Connected { ckey } => self.connect(ckey),
            Event::Disconnected { ckey } => self.disconnect(&ckey),
            Event::Described { turfs } => self.described(turfs),
            Event::TurfsChanged { turfs } => {
                self.set_turfs(turfs);
                self.review_all();
            }
            Event::TemplateLoaded { tile, width, height } => {
                self.world.add_template(tile, width, height)
            }
            Event::Cleaned { spot } => {
                self.registry.clean(spot, self.now);
                self.review_all();
            }
            Event::GraffitiExamined { spot } => self.examine(self.registry.examine(spot)),
            Event::RoundEnded => self.save_last(),
            Event::Clicked { painter, can, target } => self.click(painter, &can, target),
            Event::CanOpened { ckey, can } => self.can_opened(&ckey, &can),
            Event::CanAct { painter, can, action, params } => {
                self.can_act(painter, &can, &action, params.0)
            }
            Event::CanExamined { ckey, can } => self.examine_can(ckey.as_ref(), &can),
            Event::CanDeleted { can } => self.can_deleted(&can),
            Event::EditorAct { ckey, handle, status, action, params } => {
                if self.check(&ckey, handle, &status) {
                    self.editor_act(&ckey, handle, &action, params.0);
                }
            }
            Event::Checked { ckey, handle, status, turfs } => {
                self.set_turfs(turfs);
                self.check(&ckey, handle, &status);
            }
            Event::ActionEnded { ckey, handle, completed, status } => {
                if self.check(&ckey, handle, &status) {
                    self.action_ended(&ckey, handle, completed);
                }
            }
            Event::WindowClosed { ckey, window } => self.window_closed(&ckey, window),
            Event::ColorChosen { ckey, handle, color } => self.color_chosen(&ckey, handle, color),
            Event::SwatchesChanged { ckey, swatches } => {
                self.players.load_swatches(&ckey, swatches);
                self.swatches_changed(&ckey);
            }
            Event::Uploaded { ckey, text, .. } => self.uploaded(&ckey, text),
            Event::PosterRolled { poster, into } => self.poster_rolled(&poster, into),
            Event::PosterHung { poster } => self.poster_hung(&poster),
            Event::PosterCleared { poster } => self.poster_cleared(&poster),
            Event::PosterExamined { poster } => self.examine_poster(&poster),
            Event::ManagerAct { ckey, admin, action, params } => {
                self.manager_act(&ckey, admin, &action, params.0)
            }
            Event::Confirmed { ckey, admin, handle, yes } => {
                self.confirmed(&ckey, admin, handle, yes)
            }
        }
        self.redraw();
    }

    /// Takes the store's answer to a request.
    pub fn reply(&mut self, reply: Reply, now: Now) {
        self.now = now;
        match reply {
            Reply::MapLoaded(registry, findings) => self.map_loaded(*registry, findings),
            Reply::MapSaved(result) => self.map_saved(result),
            Reply::SheetsDrawn(sheets) => self.sheets_drawn(sheets),
            Reply::LibraryLoaded { ckey, ticket, file } => {
                if let Some(notice) = self.libraries.loaded(&ckey, ticket, file, self.now) {
                    self.library_notice(&ckey, notice);
                }
            }
            Reply::LibrarySaved { ckey, result, took } => {
                let notice = self.libraries.written(&ckey, result, took, self.now);
                self.library_notice(&ckey, notice);
            }
            Reply::Purged(report) => self.purged(report),
            Reply::Sidecar { .. } => {}
        }
    }

    /// Does a small part of what is due. Call it again while [`Game::next_deadline`] has come.
    pub fn poll(&mut self, now: Now) {
        self.now = now;
        self.ask_for_turfs();
        self.run_timers();
        self.take_turn();
        self.redraw();
    }

    /// The game time at which [`Game::poll`] next has work. A reply from the store may bring it forward.
    pub fn next_deadline(&self) -> Option<Duration> {
        let turn = self.turns.line.deadline(self.now.game);
        if self.loading.has_tiles_to_ask()
            || self.decals.waiting() > 0
            || turn == Some(self.now.game)
        {
            return Some(self.now.game);
        }
        let painters = self.accounts.values().filter_map(|account| self.deadline_of(account));
        let timer = painters
            .chain(self.registry.save_deadline())
            .chain(self.libraries.next_deadline())
            .min();
        timer.map(|due| due.max(self.timers_ready())).into_iter().chain(turn).min()
    }

    /// Ends every editor and paint job, keeping their pieces, and saves. Go on passing replies,
    /// each followed by [`Game::flush`], until none is owed.
    pub fn shut_down(&mut self, now: Now) {
        self.now = now;
        Vec::from_iter(self.accounts.keys().cloned()).iter().for_each(|ckey| self.disconnect(ckey));
        self.save_last();
    }

    /// Starts every library write that is waiting its turn.
    pub fn flush(&mut self) {
        self.libraries.flush();
    }

    /// What the game should do, in order, since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The file work asked for since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.libraries.take_requests()
    }

    /// The map's graffiti.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// The loaded libraries.
    pub fn libraries(&self) -> &Libraries {
        &self.libraries
    }

    /// How much else it holds.
    pub fn usage(&self) -> Usage {
        Usage {
            accounts: self.accounts.len(),
            editors: self
                .accounts
                .values()
                .flat_map(|it| it.editor.iter().chain(&it.parting))
                .count(),
            jobs: self.accounts.values().filter(|account| account.job.is_some()).count(),
            cans: self.cans.len(),
            posters: self.posters.len(),
            libraries: self.libraries.count(),
            templates: self.world.template_count(),
            waiting: self.turns.line.len() + self.writes.len() + self.decals.waiting(),
        }
    }

    fn connect(&mut self, ckey: Ckey) {
        if !self.accounts.contains_key(&ckey) {
            self.libraries.hold(&ckey);
            self.registry.connect(&ckey, &self.world, self.now);
            self.accounts.insert(ckey, Account::default());
        }
    }

    fn disconnect(&mut self, ckey: &Ckey) {
        self.editor_closed(ckey, None);
        self.stop_job(ckey, site::Ending::Kept);
        if self.accounts.remove(ckey).is_some() {
            self.players.end_upload(ckey);
            self.registry.disconnect(ckey);
            self.libraries.release(ckey);
        }
    }

    fn window_closed(&mut self, ckey: &Ckey, window: Window) {
        let Some(account) = self.accounts.get_mut(ckey) else { return };
        match window {
            Window::Can { can } => _ = account.can_windows.remove(&can),
            Window::Manager => account.manager = None,
            Window::Editor { handle } => self.editor_closed(ckey, Some(handle)),
        }
    }

    fn new_handle(&self) -> Handle {
        self.players.new_handle()
    }

    fn pace(&mut self, ckey: &Ckey) -> &mut Pace {
        self.paces.entry(ckey.clone()).or_default()
    }

    fn balloon(&mut self, ckey: &Ckey, place: Place, text: impl ToString) {
        self.effects.push(Effect::Balloon { ckey: ckey.clone(), place, text: text.to_string() });
    }

    fn chat(&mut self, ckey: &Ckey, text: impl ToString) {
        self.effects.push(Effect::chat(ckey, text));
    }

    fn log(&mut self, text: impl ToString, admins: bool) {
        self.effects.push(Effect::log(text, admins));
    }

    fn examine(&mut self, lines: impl IntoIterator<Item = impl Into<String>>) {
        self.effects.push(Effect::Examine { lines: lines.into_iter().map(Into::into).collect() });
    }
}

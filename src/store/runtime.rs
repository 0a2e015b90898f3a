//! A running server: a [`Game`], [`Bodies`] or both, with the files, the worker and the clocks.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::Deserialize;

use super::document::set_aside;
use super::windows::literal_path;
use super::{DataFolder, LIVE_ICONS, LiveIcons, Lock, RealDisk, Worker, layout, read_text_file};
use crate::drawing::MAX_STYLE_BYTES;
use crate::server::body::Bodies;
use crate::server::game::{Effect, Event, Game, Map};
use crate::server::host::{BodyConfig, BodyEffect, BodyEvent};
use crate::server::registry::Caps;
use crate::server::{MapKey, Now, Players, Reply};
use crate::{Code, Error, Result, piece};

/// How long one poll goes on taking the worker's replies.
const REPLY_TIME: Duration = Duration::from_micros(300);

/// What a server is started with. It runs graffiti, hair and markings, or both.
#[derive(Clone, Debug, Deserialize)]
pub struct Config {
    /// Graffiti's data folder, as the game names it. With no map it is not touched.
    #[serde(default)]
    pub data: String,
    /// This round's map, to run graffiti.
    pub map: Option<Map>,
    /// What hair and markings need, to run them.
    pub bodies: Option<BodyConfig>,
}

struct Graffiti {
    game: Game,
    icons: LiveIcons,
    /// In the game's own words, as it may refuse an absolute path.
    data: String,
    /// The same folder, resolved.
    root: PathBuf,
    key: Option<MapKey>,
}

/// A running server. Dropping it saves nothing more, but finishes the writes under way.
pub struct Runtime {
    graffiti: Option<Graffiti>,
    bodies: Option<Bodies>,
    players: Players,
    worker: Worker,
    time: Duration,
}

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn system_entropy() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| u128::from_ne_bytes(bytes))
}

impl Runtime {
    /// With a map, locks the data folder and starts loading the map.
    pub fn start(Config { data, map, bodies }: Config) -> Result<Self> {
        if map.as_ref().map_or(bodies.is_none(), |_| data.is_empty()) {
            let cause = "the config needs `data` and `map`, or `bodies`, or all three";
            return Err(Error::new(Code::BadArgument, cause));
        }
        let players = Players::default();
        let bodies = bodies.map(|config| -> Result<_> {
            // The working directory can go stale while the worker still has writes to make.
            let saves = literal_path(Path::new(&config.saves))?.display().to_string();
            Ok(Bodies::new(
                BodyConfig { saves, ..config },
                players.clone(),
                Box::new(system_entropy),
            ))
        });
        let bodies = bodies.transpose()?;
        let (graffiti, worker) = match map {
            Some(map) => {
                let folder = DataFolder::open(Path::new(&data))?;
                let icons = folder.live_icons(LIVE_ICONS)?;
                let (root, key) = (folder.root.clone(), MapKey::of(&map.name));
                let game = Game::new(map, Caps::default(), unix_time().as_nanos() as u64);
                let game = game.sharing(players.clone());
                (Some(Graffiti { game, icons, data, root, key }), Worker::start(folder)?)
            }
            None => (None, Worker::without_folder()?),
        };
        let mut runtime = Self { graffiti, bodies, players, worker, time: Duration::ZERO };
        runtime.submit()?;
        Ok(runtime)
    }

    /// As [`Runtime::start`], for a host that has only a guess at the map's tiles.
    pub fn start_on_sketch(config: Config) -> Result<Self> {
        let mut runtime = Self::start(config)?;
        runtime.game(Game::treat_map_as_sketch);
        Ok(runtime)
    }

    /// Takes one of graffiti's events at the game time `time`, and gives its effects. Hair and
    /// markings hear those about players and dialogs too.
    pub fn handle(&mut self, mut event: Event, time: Duration) -> Result<Vec<Effect>> {
        let (start, now) = (Instant::now(), self.now(time));
        let mut is_for_graffiti = true;
        if let Event::Uploaded { ckey, path, text } = &mut event {
            is_for_graffiti = self.players.uploading_to(ckey).is_none();
            let limit = if is_for_graffiti { piece::MAX_BYTES } else { MAX_STYLE_BYTES };
            *text = path.as_ref().map(|path| read_text_file(Path::new(path), limit));
        }
        self.bodies(|bodies| bodies.overhear(&event, now.game));
        if is_for_graffiti {
            self.game(|game| game.handle(event, now));
        }
        self.finish_call(start)
    }

    /// As [`Runtime::handle`], for an event of hair and markings. If they are not running, it is ignored.
    pub fn handle_body(&mut self, event: BodyEvent, time: Duration) -> Result<Vec<Effect>> {
        let (start, now) = (Instant::now(), self.now(time));
        self.bodies(|bodies| bodies.handle(event, now.game));
        self.finish_call(start)
    }

    /// Does a small part of what is due. Also gives how long it is until more is; a reply from the
    /// worker may come sooner, so poll each tick whatever that says.
    pub fn poll(&mut self, time: Duration) -> Result<(Vec<Effect>, Option<Duration>)> {
        let (start, now) = (Instant::now(), self.now(time));
        let mut has_replies = false;
        while !has_replies && let Some(reply) = self.worker.poll()? {
            self.reply(reply, now);
            has_replies = start.elapsed() > REPLY_TIME;
        }
        if !has_replies {
            self.bodies(|bodies| bodies.poll(now.game));
        }
        let start = Instant::now();
        if !has_replies {
            self.game(|game| game.poll(now));
        }
        let effects = self.finish_call(start)?;
        let deadlines = [
            has_replies.then_some(self.time),
            self.game(|game| game.next_deadline()).flatten(),
            self.bodies(|bodies| bodies.next_deadline()).flatten(),
        ];
        Ok((
            effects,
            deadlines.into_iter().flatten().min().map(|due| due.saturating_sub(self.time)),
        ))
    }

    /// Ends all painting, waits until everything is on disk, and stops the worker. Gives what should
    /// be logged, and the `Publish` of each draft that this saved.
    pub fn shut_down(mut self) -> Result<Vec<Effect>> {
        self.guarded(Self::wind_down)
    }

    /// Makes a call. If that fails or panics the server is broken, and must be dropped. Its map
    /// may be half-changed, so it is written beside the map's file and never over it.
    pub fn guarded<T>(&mut self, call: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = panic::catch_unwind(AssertUnwindSafe(|| call(self)));
        result.unwrap_or_else(|_| Err(Error::panicked())).map_err(|mut cause| {
            _ = self.worker.join();
            if let Some(kept) = self.graffiti.take().and_then(|graffiti| graffiti.salvage()) {
                let kept = kept.unwrap_or_else(|cause| format!("Unsaved paint is lost: {cause}"));
                cause.message.extend([". ", &kept]);
            }
            cause
        })
    }

    fn wind_down(&mut self) -> Result<Vec<Effect>> {
        let now = self.now(self.time);
        self.game(|game| game.shut_down(now));
        self.bodies(|bodies| bodies.shut_down(now.game));
        let mut has_retried = false;
        loop {
            self.game(Game::flush);
            self.submit()?;
            // A purge's reply can ask for more writes, so the worker must be idle too.
            if self.worker.owed() == 0 {
                break;
            }
            match self.worker.wait()? {
                // A load is abandoned, as nothing can have changed the map.
                Reply::MapLoaded(..) => {}
                failed @ Reply::MapSaved(Err(_)) if !has_retried => {
                    has_retried = true;
                    self.reply(failed, now);
                    self.game(|game| game.shut_down(now));
                }
                reply => self.reply(reply, now),
            }
        }
        let mut effects = self.take_effects();
        effects.retain(|effect| {
            matches!(effect, Effect::Log { .. } | Effect::Body(BodyEffect::Publish { .. }))
        });
        self.worker.join()?;
        Ok(effects)
    }

    fn game<T>(&mut self, call: impl FnOnce(&mut Game) -> T) -> Option<T> {
        self.graffiti.as_mut().map(|graffiti| call(&mut graffiti.game))
    }

    fn bodies<T>(&mut self, call: impl FnOnce(&mut Bodies) -> T) -> Option<T> {
        self.bodies.as_mut().map(call)
    }

    fn now(&mut self, time: Duration) -> Now {
        self.time = self.time.max(time);
        Now { game: self.time, unix: unix_time().as_secs() }
    }

    fn reply(&mut self, reply: Reply, now: Now) {
        match reply {
            Reply::Sidecar { ticket, result } => {
                self.bodies(|it| it.reply(ticket, result, now.game))
            }
            reply => self.game(|game| game.reply(reply, now)),
        };
    }

    fn submit(&mut self) -> Result<()> {
        let requests = [self.game(Game::take_requests), self.bodies(Bodies::take_requests)];
        requests.into_iter().flatten().flatten().try_for_each(|request| self.worker.submit(request))
    }

    /// Every editor of an account is first shown any change in its swatches.
    fn take_effects(&mut self) -> Vec<Effect> {
        for ckey in self.players.take_swatch_changes() {
            self.game(|game| game.swatches_changed(&ckey));
            self.bodies(|bodies| bodies.swatches_changed(&ckey));
        }
        let mut effects = self.game(Game::take_effects).unwrap_or_default();
        effects.extend(self.bodies(Bodies::take_effects).unwrap_or_default());
        effects
    }

    /// Writes the icons that the effects need, and charges the call's time to the painters' share.
    fn finish_call(&mut self, start: Instant) -> Result<Vec<Effect>> {
        let mut effects = self.take_effects();
        self.submit()?;
        if let Some(graffiti) = &mut self.graffiti {
            effects.iter_mut().for_each(|effect| graffiti.write_icon(effect));
            graffiti.game.spend(start.elapsed());
        }
        Ok(effects)
    }
}

impl Graffiti {
    /// The worker has ended, and its hold on the folder with it.
    fn salvage(&self) -> Option<Result<String>> {
        let map = self.game.registry().salvage().filter(|map| !map.is_empty())?;
        let path = layout::map(&self.root, self.key.as_ref()?);
        let why = "it is the map with the round's unsaved paint";
        Some(
            Lock::take(&self.root)
                .and_then(|_lock| set_aside(&RealDisk, &path, map.to_text().as_bytes(), why)),
        )
    }

    fn write_icon(&mut self, effect: &mut Effect) {
        let Effect::Show { icon: Some(icon), .. } = effect else { return };
        match icon.live.take().map(|picture| self.icons.file(&picture)) {
            None => {}
            Some(Ok(path)) => {
                let name = path.file_name().unwrap_or_default();
                icon.file = format!("{}/{}", layout::ICONS, name.display());
            }
            Some(Err(cause)) => {
                let text = format!("A graffiti icon could not be written: {cause}");
                return *effect = Effect::log(text, false);
            }
        }
        icon.file = format!("{}/{}", self.data.trim_end_matches('/'), icon.file);
    }
}

//! A running server: a [`Game`] with its data folder, its worker and the clocks.

use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use serde::Deserialize;

use super::{DataFolder, LIVE_ICONS, LiveIcons, Worker, read_text_file};
use crate::server::game::{Effect, Event, Game, Map};
use crate::server::registry::Caps;
use crate::server::{Now, Reply, Request};
use crate::{Result, piece};

/// How long one poll goes on taking the worker's replies.
const REPLY_TIME: Duration = Duration::from_micros(300);

/// What a server is started with.
#[derive(Clone, Debug, Deserialize)]
pub struct Config {
    /// The data folder, as the game names it.
    pub data: String,
    /// This round's map.
    pub map: Map,
}

/// A running server. Dropping it saves nothing more, but finishes the writes under way.
pub struct Runtime {
    game: Game,
    icons: LiveIcons,
    worker: Worker,
    /// In the game's own words, as it may refuse an absolute path.
    data: String,
    time: Duration,
    /// The replies that the worker has yet to give.
    owed: usize,
}

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Runtime {
    /// Locks the data folder and starts loading the map.
    pub fn start(Config { data, map }: Config) -> Result<Self> {
        let folder = DataFolder::open(Path::new(&data))?;
        let icons = folder.live_icons(LIVE_ICONS)?;
        let game = Game::new(map, Caps::default(), unix_time().as_nanos() as u64);
        let mut runtime = Self {
            game,
            icons,
            worker: Worker::start(folder)?,
            data,
            time: Duration::ZERO,
            owed: 0,
        };
        runtime.submit()?;
        Ok(runtime)
    }

    /// As [`Runtime::start`], for a host that has only a guess at the map's tiles.
    pub fn start_on_sketch(config: Config) -> Result<Self> {
        let mut runtime = Self::start(config)?;
        runtime.game.treat_map_as_sketch();
        Ok(runtime)
    }

    /// Takes an event at the game time `time`, and gives its effects.
    pub fn handle(&mut self, mut event: Event, time: Duration) -> Result<Vec<Effect>> {
        let start = Instant::now();
        if let Event::Uploaded { path, text, .. } = &mut event {
            *text = path.as_ref().map(|path| read_text_file(Path::new(path), piece::MAX_BYTES));
        }
        let now = self.now(time);
        self.game.handle(event, now);
        self.finish_call(start)
    }

    /// Does a small part of what is due. Also gives how long it is until more is; a reply from the
    /// worker may come sooner, so poll each tick whatever that says.
    pub fn poll(&mut self, time: Duration) -> Result<(Vec<Effect>, Option<Duration>)> {
        let (start, now) = (Instant::now(), self.now(time));
        let mut has_replies = false;
        while !has_replies && let Some(reply) = self.worker.poll()? {
            self.owed -= 1;
            self.game.reply(reply, now);
            has_replies = start.elapsed() > REPLY_TIME;
        }
        let start = Instant::now();
        if !has_replies {
            self.game.poll(now);
        }
        let effects = self.finish_call(start)?;
        let next = if has_replies { Some(self.time) } else { self.game.next_deadline() };
        Ok((effects, next.map(|due| due.saturating_sub(self.time))))
    }

    /// Ends all painting, waits until everything is on disk, and stops the worker. Gives what should
    /// be logged.
    pub fn shut_down(mut self) -> Result<Vec<Effect>> {
        let now = self.now(self.time);
        self.game.shut_down(now);
        let mut has_retried = false;
        loop {
            self.game.flush();
            self.submit()?;
            // A purge's reply can ask for more writes, so the worker must be idle too.
            if self.owed == 0 {
                break;
            }
            self.owed -= 1;
            match self.worker.wait()? {
                // A load is abandoned, as nothing can have changed the map.
                Reply::MapLoaded(..) => {}
                failed @ Reply::MapSaved(Err(_)) if !has_retried => {
                    has_retried = true;
                    self.game.reply(failed, now);
                    self.game.shut_down(now);
                }
                reply => self.game.reply(reply, now),
            }
        }
        self.worker.finish()?;
        Ok(self
            .game
            .take_effects()
            .into_iter()
            .filter(|effect| matches!(effect, Effect::Log { .. }))
            .collect())
    }

    fn now(&mut self, time: Duration) -> Now {
        self.time = self.time.max(time);
        Now { game: self.time, unix: unix_time().as_secs() }
    }

    fn submit(&mut self) -> Result<()> {
        self.game.take_requests().into_iter().try_for_each(|request| {
            self.owed += usize::from(!matches!(request, Request::UnloadLibrary(_)));
            self.worker.submit(request)
        })
    }

    /// Writes the icons that the effects need, and charges the call's time to the painters' share.
    fn finish_call(&mut self, start: Instant) -> Result<Vec<Effect>> {
        self.submit()?;
        let mut effects = self.game.take_effects();
        for effect in &mut effects {
            let Effect::Show { icon: Some(icon), .. } = effect else { continue };
            if let Some(picture) = icon.live.take() {
                match self.icons.file(&picture) {
                    Ok(path) => {
                        let name = path.file_name().unwrap_or_default();
                        icon.file = format!("{}/{}", super::layout::ICONS, name.display());
                    }
                    Err(cause) => {
                        let text = format!("A graffiti icon could not be written: {cause}");
                        *effect = Effect::Log { text, admins: false };
                        continue;
                    }
                }
            }
            icon.file = format!("{}/{}", self.data.trim_end_matches('/'), icon.file);
        }
        self.game.spend(start.elapsed());
        Ok(effects)
    }
}

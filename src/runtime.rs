//! A running server: a [`Server`] joined to the store's worker thread and the system's clock.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::Deserialize;

use crate::server::map::{Caps, MapKey};
use crate::server::protocol::{BodyConfig, BodyEffect, Effect, Event, GraffitiEffect, MapFacts};
use crate::server::{GraffitiReply, Now, Reply, Server};
use crate::store::durable_file::set_aside;
use crate::store::windows::literal_path;
use crate::store::{
    DataFolder, LIVE_ICONS, LiveIcons, Lock, RealDisk, Worker, layout, read_text_file,
};
use crate::{Code, Error, Result};

/// How long one poll goes on taking the worker's replies.
const REPLY_TIME: Duration = Duration::from_micros(300);

/// What a server is started with. It runs graffiti, hair and markings, or both.
#[derive(Clone, Debug, Deserialize)]
pub struct Config {
    /// Graffiti's data folder, as the game names it. It is not touched unless there is a `map`.
    #[serde(default)]
    pub data: String,
    /// This round's map. Giving it turns graffiti on.
    pub map: Option<MapFacts>,
    /// The save folder and the game's catalogue. Giving them turns hair and markings on.
    pub bodies: Option<BodyConfig>,
}

/// A running server. Dropping it saves nothing more, but finishes the writes under way.
pub struct Runtime {
    server: Server,
    worker: Worker,
    graffiti_files: Option<GraffitiFiles>,
    /// The latest game time that the host has given.
    time: Duration,
}

/// The parts of the data folder that are written from the game's thread, and not by the worker.
struct GraffitiFiles {
    icons: LiveIcons,
    /// The folder as the config gave it. Icons' paths use this, as BYOND may refuse an absolute path.
    configured_root: String,
    absolute_root: PathBuf,
    map_key: Option<MapKey>,
}

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn system_entropy() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| u128::from_ne_bytes(bytes))
}

impl Runtime {
    /// Starts a round. With a map, this locks the data folder and starts loading the map's file.
    ///
    /// # Errors
    /// If the config turns nothing on, or the data folder is locked or cannot be made.
    pub fn start(Config { data, map, bodies }: Config) -> Result<Self> {
        let is_usable = if map.is_some() { !data.is_empty() } else { bodies.is_some() };
        if !is_usable {
            let cause = "the config needs `data` and `map`, or `bodies`, or all three";
            return Err(Error::new(Code::BadArgument, cause));
        }
        let mut server = Server::default();
        if let Some(config) = bodies {
            // The working directory can go stale while the worker still has writes to make.
            let saves = literal_path(Path::new(&config.saves))?.display().to_string();
            server = server.with_body(BodyConfig { saves, ..config }, Box::new(system_entropy));
        }
        let mut graffiti_files = None;
        let mut data_folder = None;
        if let Some(map) = map {
            let folder = data_folder.insert(DataFolder::open(Path::new(&data))?);
            graffiti_files = Some(GraffitiFiles {
                icons: folder.live_icons(LIVE_ICONS)?,
                configured_root: data,
                absolute_root: folder.root.clone(),
                map_key: MapKey::of(&map.name),
            });
            server = server.with_graffiti(map, Caps::default(), unix_time().as_nanos() as u64);
        }
        let worker = Worker::start(data_folder)?;
        let mut runtime = Self { server, worker, graffiti_files, time: Duration::ZERO };
        runtime.submit_requests()?;
        Ok(runtime)
    }

    /// As [`Runtime::start`], for a host that has only a guess at the map's tiles.
    pub fn start_on_sketch(config: Config) -> Result<Self> {
        let mut runtime = Self::start(config)?;
        runtime.server.treat_map_as_sketch();
        Ok(runtime)
    }

    /// Takes an event at the game time `time`, and returns its effects.
    pub fn handle(&mut self, mut event: Event, time: Duration) -> Result<Vec<Effect>> {
        let start = Instant::now();
        let now = self.advance_to(time);
        if let Event::Uploaded { ckey, path: Some(path), text } = &mut event {
            *text = Some(read_text_file(Path::new(path), self.server.max_upload_bytes(ckey)));
        }
        self.server.handle(event, now);
        self.finish_call(start)
    }

    /// Does a small part of what is due. Returns the effects, and how long it is until more is due.
    /// A reply from the worker may come sooner than that, so poll each tick regardless.
    pub fn poll(&mut self, time: Duration) -> Result<(Vec<Effect>, Option<Duration>)> {
        let now = self.advance_to(time);
        let has_time_left = self.take_replies(now)?;
        let mut start = Instant::now();
        if has_time_left {
            self.server.poll_body(now);
            // The time spent on hair and markings must not count against the painters' share.
            start = Instant::now();
            self.server.poll_graffiti(now);
        }
        let effects = self.finish_call(start)?;
        let due = if has_time_left { self.server.next_deadline() } else { Some(now.game) };
        Ok((effects, due.map(|due| due.saturating_sub(now.game))))
    }

    /// Ends all painting, waits until everything is on disk, and stops the worker. Returns the
    /// effects that still matter: the logs, and a `Publish` for each draft that this saved.
    pub fn shut_down(mut self) -> Result<Vec<Effect>> {
        self.guarded(Self::save_everything)
    }

    /// Runs `call`, turning a panic into an error.
    ///
    /// # Errors
    /// If `call` fails or panics. The runtime is then broken, and must be dropped. Its map may be
    /// half-changed, so the map is written beside its file and never over it.
    pub fn guarded<T>(&mut self, call: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = panic::catch_unwind(AssertUnwindSafe(|| call(self)));
        result.unwrap_or_else(|_| Err(Error::panicked())).map_err(|mut cause| {
            _ = self.worker.finish();
            if let Some(kept) = self.salvage_map() {
                let kept = kept.unwrap_or_else(|cause| format!("Unsaved paint is lost: {cause}"));
                cause.message.extend([". ", &kept]);
            }
            cause
        })
    }

    /// Sets the map aside if it has unsaved paint, and says where. The worker must have ended, so
    /// that the folder's lock is free.
    fn salvage_map(&mut self) -> Option<Result<String>> {
        let files = self.graffiti_files.take()?;
        let map = self.server.graffiti()?.registry().salvage().filter(|map| !map.is_empty())?;
        let path = layout::map(&files.absolute_root, files.map_key.as_ref()?);
        let why = "it is the map with the round's unsaved paint";
        let write = |_lock| set_aside(&RealDisk, &path, map.to_text().as_bytes(), why);
        Some(Lock::take(&files.absolute_root).and_then(write))
    }

    fn save_everything(&mut self) -> Result<Vec<Effect>> {
        let now = self.advance_to(self.time);
        self.server.shut_down(now);
        let mut has_retried = false;
        loop {
            self.server.flush();
            self.submit_requests()?;
            // A purge's reply can ask for more writes, so the worker must be idle too.
            if self.worker.owed() == 0 {
                break;
            }
            match self.worker.wait()? {
                // A load is abandoned, as nothing can have changed the map.
                Reply::Graffiti(GraffitiReply::MapLoaded(..)) => {}
                failed @ Reply::Graffiti(GraffitiReply::MapSaved(Err(_))) if !has_retried => {
                    has_retried = true;
                    self.server.reply(failed, now);
                    self.server.shut_down(now);
                }
                reply => self.server.reply(reply, now),
            }
        }
        let mut effects = self.server.take_effects();
        effects.retain(|effect| {
            matches!(effect, Effect::Log { .. } | Effect::Body(BodyEffect::Publish { .. }))
        });
        self.worker.finish()?;
        Ok(effects)
    }

    /// Game time never runs backwards for the server, whatever the host says.
    fn advance_to(&mut self, time: Duration) -> Now {
        self.time = self.time.max(time);
        Now { game: self.time, unix: unix_time().as_secs() }
    }

    /// Passes the worker's replies to the server. False if that used up [`REPLY_TIME`].
    fn take_replies(&mut self, now: Now) -> Result<bool> {
        let start = Instant::now();
        while let Some(reply) = self.worker.poll()? {
            self.server.reply(reply, now);
            if start.elapsed() > REPLY_TIME {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn submit_requests(&mut self) -> Result<()> {
        self.server.take_requests().into_iter().try_for_each(|request| self.worker.submit(request))
    }

    /// Writes the icons that the effects need, and tells the server how long the call took.
    fn finish_call(&mut self, start: Instant) -> Result<Vec<Effect>> {
        let mut effects = self.server.take_effects();
        self.submit_requests()?;
        if let Some(files) = &mut self.graffiti_files {
            for effect in &mut effects {
                files.fill_in_icon(effect);
            }
        }
        self.server.spend(start.elapsed());
        Ok(effects)
    }
}

impl GraffitiFiles {
    /// Gives a `Show` its icon's path, first writing the icon if it is in no sheet. If that write
    /// fails, the effect becomes a line for the log.
    fn fill_in_icon(&mut self, effect: &mut Effect) {
        let Effect::Graffiti(GraffitiEffect::Show { icon: Some(icon), .. }) = effect else {
            return;
        };
        match icon.live.take().map(|composite| self.icons.file(&composite)) {
            None => {}
            Some(Ok(path)) => {
                let name = path.file_name().unwrap_or_default();
                icon.file = format!("{}/{}", layout::ICONS, name.display());
            }
            Some(Err(cause)) => {
                *effect =
                    Effect::log(format!("A graffiti icon could not be written: {cause}"), false);
                return;
            }
        }
        icon.file = format!("{}/{}", self.configured_root.trim_end_matches('/'), icon.file);
    }
}

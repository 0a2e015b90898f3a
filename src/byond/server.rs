//! The C exports of the graffiti server.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use serde::Serialize;

use super::abi::exports;
use crate::json::{self, Value};
use crate::runtime::Runtime;
use crate::server::protocol::{BodyEffect, Effect, Event};
use crate::{Code, Error, Result, calls};

/// The running server, and the token that this round's events carry. A world reboot may leave it
/// here, which is why `graffiti_init` starts by ending it.
static RUNNING: Mutex<Option<(String, Box<Runtime>)>> = Mutex::new(None);

#[derive(Serialize)]
struct Effects {
    effects: Vec<Effect>,
}

#[derive(Serialize)]
struct Polled {
    effects: Vec<Effect>,
    /// The deciseconds until there is more to do, or null if nothing is due.
    next: Option<f32>,
}

fn swap(next: Option<(String, Box<Runtime>)>) -> Option<(String, Box<Runtime>)> {
    std::mem::replace(&mut RUNNING.lock().unwrap_or_else(PoisonError::into_inner), next)
}

#[cfg(windows)]
pub(super) fn is_running() -> bool {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner).is_some()
}

fn not_running() -> Error {
    Error::new(Code::NotRunning, "the graffiti server is not running for this round")
}

/// The server is out of its slot while `call` runs. If that panics or fails it is dropped, so
/// nothing half-changed replaces a file, and later calls are refused until the next init.
fn with_server<T>(round: Option<&str>, call: impl FnOnce(&mut Runtime) -> Result<T>) -> Result<T> {
    let (token, mut runtime) = swap(None).ok_or_else(not_running)?;
    let result = if round.is_none_or(|round| round == token) {
        Ok(runtime.guarded(call)?)
    } else {
        Err(not_running())
    };
    swap(Some((token, runtime)));
    result
}

/// Shuts down a round that was left running, and gives what should be logged of that.
fn end_last_round(last: Runtime) -> Vec<Effect> {
    let mut effects = last.shut_down().unwrap_or_else(|cause| {
        let text = format!("The last round's graffiti server did not shut down cleanly: {cause}");
        vec![Effect::log(text, true)]
    });
    // That round's preferences have gone with it.
    for effect in &mut effects {
        if let Effect::Body(BodyEffect::Publish { ckey, .. }) = effect {
            let text =
                format!("A drawing of {ckey} was saved after its round, without its base look.");
            *effect = Effect::log(text, false);
        }
    }
    effects
}

/// A refusal has no effects, so the last round's logs go in its message.
fn with_logs(mut cause: Error, logs: &[Effect]) -> Error {
    for log in logs {
        if let Effect::Log { text, .. } = log {
            cause.message.extend([". From the last round: ", text]);
        }
    }
    cause
}

/// `world.time`, in deciseconds. It comes as text, as `json_encode` keeps six digits of a fraction.
fn game_time(text: Option<&str>) -> Result<Duration> {
    let deciseconds =
        text.and_then(|text| text.parse::<f64>().ok()).filter(|time| (0.0..1e9).contains(time));
    let refusal = || Error::new(Code::BadArgument, "the time must be world.time, as text");
    deciseconds.map(|time| Duration::from_millis((time * 100.0).round() as u64)).ok_or_else(refusal)
}

exports! {
    /// Starts a round, ending any that was left running and giving its logs.
    fn graffiti_init(arguments) {
        #[derive(Serialize)]
        struct Started {
            round: String,
            effects: Vec<Effect>,
        }
        let text = arguments.text(0, "config")?;
        let config = json::read_as(&calls::parse(&text)?)?;
        let effects = swap(None).map_or(Vec::new(), |(_, last)| end_last_round(*last));
        let runtime = Runtime::start(config).map_err(|cause| with_logs(cause, &effects))?;
        let round = format!("{:016x}", RandomState::new().hash_one(SystemTime::now()));
        swap(Some((round.clone(), runtime.into())));
        Ok(Started { round, effects })
    }

    /// An event to its effects.
    fn graffiti_handle(arguments) {
        let text = arguments.text(0, "event")?;
        let message = json::parse_message(&text)?;
        let field = |key| message.get(key).and_then(Value::as_str);
        let (round, time) = (Some(field("round").unwrap_or_default()), game_time(field("time")));
        let (event, time) = (Event::from_json(&message)?, time?);
        let effects = with_server(round, |runtime| runtime.handle(event, time))?;
        Ok(Effects { effects })
    }

    /// Does a small part of what is due.
    fn graffiti_poll(arguments) {
        let time = game_time(Some(&arguments.text(0, "now")?))?;
        let (effects, wait) = with_server(None, |runtime| runtime.poll(time))?;
        Ok(Polled { effects, next: wait.map(|wait| wait.as_secs_f32() * 10.0) })
    }

    /// Ends the round, and returns once everything is on disk and no thread is left.
    fn graffiti_shutdown(_) {
        let (_, runtime) = swap(None).ok_or_else(not_running)?;
        Ok(Effects { effects: runtime.shut_down()? })
    }

    /// Panics inside the server, to show that the build catches it and replaces no file.
    #[cfg(feature = "panic-probe")]
    fn graffiti_server_panic_probe(_) {
        with_server::<()>(None, |_| panic!("the probe was called"))
    }
}

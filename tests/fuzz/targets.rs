//! What is fuzzed. Each check panics if a promise is broken, and says whether its input was taken.

#[path = "c_calls.rs"]
mod c_calls;
#[path = "codecs.rs"]
mod codecs;
#[path = "drawings.rs"]
mod drawings;
#[path = "editing.rs"]
mod editing;
#[path = "events.rs"]
mod events;
#[path = "files.rs"]
mod files;

use std::time::Duration;

use aphelion_graffiti::json;
use serde_json::Value;

pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]) -> bool,
    /// Inputs that it takes.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const ALL: &[Target] = &[
    codecs::GRIDS,
    codecs::MASKS,
    codecs::CANVAS,
    files::PIECES,
    files::PICTURES,
    files::MAPS,
    files::LIBRARIES,
    drawings::STYLES,
    drawings::SIDECARS,
    c_calls::C_ARGUMENTS,
    editing::TRANSACTIONS,
    editing::UPDATES,
    events::EVENTS,
];

/// The items of an input that is one JSON list.
fn steps(input: &[u8]) -> Vec<Value> {
    serde_json::from_slice(input).unwrap_or_default()
}

/// A step that is a number of milliseconds.
fn wait(step: &Value) -> Option<Duration> {
    Some(Duration::from_millis(u32::try_from(step.as_u64()?).ok()?.into()))
}

/// Gives `read` the value as the crate's own parser sees it.
fn with_ours<T>(value: &Value, read: impl FnOnce(&json::Value) -> Option<T>) -> Option<T> {
    read(&json::parse_message(&value.to_string()).ok()?)
}

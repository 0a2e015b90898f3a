//! The map's graffiti: where each placement is, what shows on each spot, and the map's file.

mod anchor;
mod file;
mod names;
mod placement;
mod registry;
mod sheet;
mod stack;
mod world;

pub use anchor::Anchor;
pub use file::{MapFile, MapSnapshot, Purged, VERSION, purge, wrong_cached_stacks};
pub use names::{MapKey, Pid};
pub use placement::{Half, MAX_WHO, Placement};
pub use registry::{
    Caps, Entry, Id, MISS_LIMIT, Paint, Placed, Refusal, Registry, SAVE_DEBOUNCE, State, Usage,
};
pub use sheet::{Sheet, pack as pack_sheets};
pub use stack::{STACK_CAP, Stack};
pub use world::{Offline, Resolve, Turf, World};

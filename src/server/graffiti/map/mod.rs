//! The map's graffiti.
//!
//! `model` has the basic types: placements, anchors, stacks and this round's tiles. `file` reads and
//! writes them. `registry` holds them during a round, and decides what shows and what is evicted.
//! `round` loads the map onto this round's tiles, and `decals` tells the host what shows.

mod decals;
mod file;
mod model;
mod registry;
mod round;

pub use file::{MapFile, MapSnapshot, PurgedMap, VERSION, purge, wrong_cached_stacks};
pub use model::{
    Anchor, Half, MAX_WHO, MapKey, Offline, PieceId, Placement, Resolve, STACK_CAP, Sheet, Stack,
    Turf, World, pack_sheets,
};
pub use registry::{
    Caps, MapUsage, NewPlacement, PaintRefusal, Placed, PlacementId, Registry, RegistryEntry,
    Visibility,
};
pub(crate) use round::RoundMap;

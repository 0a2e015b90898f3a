//! The tiles, the poster and the paint on them.

mod decals;
mod floorplan;
mod poster;

pub use decals::{DecalPlace, Decals};
pub use floorplan::{Floorplan, PRACTICE, are_adjacent, beside, turf_name};
pub use poster::Poster;

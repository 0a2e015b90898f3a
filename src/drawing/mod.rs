//! Custom hair and markings: the formats, and the rules of their pixels and colours.
//!
//! A [`Drawing`] is four views over one palette. With the base look that it is worn over, it makes
//! a [`Package`] for one [`Target`]. Markings are stored by [`Zone`] and edited as one canvas,
//! which a [`RegionMap`] composes and splits.

mod appendage;
mod compose;
mod destination;
mod package;
mod paint;
mod read;
mod region;
mod rgb;
mod shades;
mod sprite;
mod style;
mod swatches;
mod target;
mod view;
mod write;

pub use appendage::{AppendageName, Attachment, HairZone, HatEffect};
pub use appendage::{MAX_APPENDAGE_NAME, MAX_APPENDAGES};
pub use compose::RegionEdit;
pub use destination::{Destination, DestinationCanvas, Import, Region};
pub use package::{Catalogue, GroupedMarking, HairLook, MAX_MARKINGS, Marking, Opacity, Package};
pub use paint::LayerPixels;
pub use read::Strictness;
pub use region::{RegionImage, RegionMap, silhouette};
pub use rgb::Rgb;
pub use shades::{Recolor, hair_swatches, marking_swatches, sample};
pub use sprite::{Appendage, Drawing, MAX_COLORS};
pub use style::{MAX_STYLE_BYTES, StyleFile};
pub use swatches::{MAX_SWATCHES, Swatches};
pub use target::{Shape, Target, Zone};
pub use view::{Dir, Views};

/// Whether `test` holds for any two of `items`. This is quadratic, and meant for short lists.
fn any_pair<T>(items: &[T], test: impl Fn(&T, &T) -> bool) -> bool {
    (0..items.len()).any(|at| items[..at].iter().any(|earlier| test(earlier, &items[at])))
}

//! A window's tools. They only read the workspace, and make ordinary transactions, which the DM
//! server takes too.

mod clip;
mod selection;
mod shapes;
mod stroke;

pub use clip::{Clip, Turn, WireClip};
pub use selection::{Outline, Selection};
pub use shapes::line;
pub use stroke::{MAX_BRUSH, Stroke, StrokeShape};

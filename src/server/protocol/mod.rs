//! Everything that a host and the server say to each other.
//!
//! On the wire, an [`Event`] or an [`Effect`] is a JSON object whose `type` is the variant's name in
//! snake case. The nested graffiti and body enums do not show there.
//! Text for chat, balloons and examining is safe as HTML.

mod body_effect;
mod body_event;
mod body_facts;
mod catalogue;
mod composite;
mod effect;
mod event;
mod graffiti_effect;
mod graffiti_event;
mod names;
mod place;
mod window;

pub use body_effect::*;
pub use body_event::*;
pub use body_facts::*;
pub use catalogue::*;
pub use composite::*;
pub use effect::*;
pub use event::*;
pub use graffiti_effect::*;
pub use graffiti_event::*;
pub use names::*;
pub use place::*;
pub use window::*;

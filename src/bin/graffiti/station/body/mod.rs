//! Bodies, and every picture of them. The station has one species, the mannequin.
//!
//! This does the work of the game and of `dmsrc/glue/bodies/`. The server alone decides what may be
//! drawn, saved or applied.

mod appearance;
mod art;
mod avatar;
mod dummy;
mod grid;
mod pickers;
mod preferences;
mod render;
mod window;

use aphelion_graffiti::server::protocol::BodyConfig;
pub use appearance::as_applied;
pub use avatar::{Avatar, SetupChange};
pub use dummy::Dummy;
pub use pickers::picker_icons;
pub use preferences::{Account, Preferences, is_guest};
pub use render::RenderOptions;
pub use window::{BodyWindow, Fields};

pub fn config(data: &str) -> BodyConfig {
    BodyConfig { saves: format!("{data}/{}", preferences::SAVES), catalogue: art::catalogue() }
}

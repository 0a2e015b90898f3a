//! The root types and the constants of the graffiti windows' data.

use aphelion_graffiti::server::moderation::{MAX_SEARCH, Page};

use crate::Module;

pub fn declare(module: &mut Module) {
    module.declare::<Page>();
    module.constant("MAX_SEARCH", MAX_SEARCH);
}

//! The root types and the constants of the graffiti windows' data.

use aphelion_graffiti::server::moderation::{MAX_SEARCH, ManagerData};
use aphelion_graffiti::server::visit_graffiti_types;

use crate::Module;

pub fn declare(module: &mut Module) {
    visit_graffiti_types(module);
    module.declare::<ManagerData>();
    module.constant("MAX_SEARCH", MAX_SEARCH);
}

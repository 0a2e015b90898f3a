//! The root types and the constants of the windows' data.

use aphelion_graffiti::server::moderation::{MAX_SEARCH, ManagerData};
use aphelion_graffiti::server::{visit_body_types, visit_graffiti_types};
use ts_rs::TypeVisitor;

use crate::Module;

pub fn declare(module: &mut Module) {
    visit_body_types(module);
    visit_graffiti_types(module);
    module.visit::<ManagerData>();
    module.constant("MAX_SEARCH", MAX_SEARCH);
}

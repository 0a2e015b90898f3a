//! The types of the hair, markings and mirror windows' data.

use crate::Module;

pub fn declare(module: &mut Module) {
    aphelion_graffiti::server::visit_body_types(module);
}

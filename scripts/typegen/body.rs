//! The root types and the constants of the hair, markings and mirror windows' data.

use crate::Module;

pub fn declare(_module: &mut Module) {}

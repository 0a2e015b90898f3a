//! The root types and the constants of the practice station's page.

// The file belongs to the `graffiti` command, which an example cannot import.
#[allow(dead_code, reason = "only the shapes are needed here")]
#[path = "../../src/bin/graffiti/station/net/wire.rs"]
mod wire;

use aphelion_graffiti::drawing::Dir;
use ts_rs::TypeVisitor;

use crate::Module;

pub fn declare(module: &mut Module) {
    module.visit::<Dir>();
    module.visit::<wire::FromPage>();
    module.visit::<wire::ToPage>();
    module.constant("MAX_UPLOAD_BYTES", wire::MAX_UPLOAD_BYTES);
    module.constant("SLOTS", wire::SLOTS);
    module.constant("STEP_MS", wire::STEP_TIME.as_millis());
}

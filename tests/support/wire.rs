//! Effects as the game reads them.

use aphelion_graffiti::json::through_dm;
use aphelion_graffiti::server::protocol::Effect;

/// The JSON of `effect`, which must come through DM at its worst without a byte changed.
pub fn wire_text(effect: &Effect) -> String {
    let text = aphelion_graffiti::json::to_string(effect);
    assert_eq!(through_dm(&text).unwrap(), text, "DM might change this effect");
    text
}

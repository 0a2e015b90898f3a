//! What every window's static data has.

use serde::Serialize;

use crate::{PROTOCOL, json};

/// The JSON of a window's own `fields`, with the number by which it knows a mismatched library.
pub(super) fn write(fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Numbered<'a, Fields> {
        graffiti_protocol: u32,
        #[serde(flatten)]
        fields: &'a Fields,
    }
    json::to_string(&Numbered { graffiti_protocol: PROTOCOL, fields })
}

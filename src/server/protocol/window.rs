//! A player's tgui windows, and the data that they are sent.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Handle, ObjectId};
use crate::{PROTOCOL, json};

/// One of a player's windows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Window {
    /// `GraffitiEditor`, or one of the hair and markings windows.
    Editor { handle: Handle },
    /// A can's `Crayon` window.
    Can { can: ObjectId },
    /// `GraffitiAdminPanel`.
    Manager,
}

/// A window's data or static data. It is serialised as soon as it is made, because its fields
/// borrow from an editor that may change before the effect is sent.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct WindowData(Box<RawValue>);

impl WindowData {
    pub(in crate::server) fn new(fields: &impl Serialize) -> Self {
        Self(RawValue::from_string(json::to_string(fields)).expect("`to_string` writes JSON"))
    }

    /// Static data: `fields`, and the number by which a window notices a mismatched native library.
    pub(in crate::server) fn with_protocol(fields: &impl Serialize) -> Self {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Numbered<'a, Fields> {
            graffiti_protocol: u32,
            #[serde(flatten)]
            fields: &'a Fields,
        }
        Self::new(&Numbered { graffiti_protocol: PROTOCOL, fields })
    }

    /// The data as a JSON object.
    pub fn as_json(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for WindowData {
    fn eq(&self, other: &Self) -> bool {
        self.as_json() == other.as_json()
    }
}

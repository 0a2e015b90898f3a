//! Where an Unfinished piece's painting stopped.

use serde::Serialize;

use crate::json::{self, Value};
use crate::server::graffiti::map::{Anchor, PieceId};
use crate::{Result, Width};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Resume {
    /// The map's name.
    pub map: String,
    /// The piece's left tile. `None` on a custom map.
    pub anchor: Option<Anchor>,
    /// The id of the piece as painted so far.
    pub pid: PieceId,
    /// How many strips a paint job revealed, or -1 for a freehand session.
    pub progress: i32,
    pub width: Width,
}

impl Resume {
    pub(super) fn from_json(value: &Value) -> Result<Self> {
        let anchor = value.optional("anchor");
        Ok(Self {
            map: value.read_entry("map")?,
            anchor: anchor.map(Anchor::from_json).transpose()?,
            pid: value.read_entry::<&str>("pid")?.into(),
            progress: value.read_entry("progress")?,
            width: Width::of(Some(value.read_entry("width")?))?,
        })
    }

    /// Null if an anchor of an unknown kind nests too deeply for the library to stay readable.
    pub(super) fn to_json(&self) -> Value<'static> {
        // In a library's file, this value is inside two containers.
        json::parse_nested(&json::to_string(self), 2).map_or(Value::Null, Value::into_owned)
    }
}

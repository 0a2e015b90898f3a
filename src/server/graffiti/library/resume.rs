//! Where an Unfinished piece's painting stopped.

use serde::Serialize;

use crate::Width;
use crate::json::{self, Value};
use crate::server::graffiti::map::{Anchor, Pid};

/// Where an Unfinished piece's painting stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Resume {
    /// The map's name.
    pub map: String,
    /// The piece's left tile. A custom map's has no anchor.
    pub anchor: Option<Anchor>,
    /// The paint so far.
    pub pid: Pid,
    /// How many strips a paint job revealed, or -1 for a freehand draft.
    pub progress: i32,
    /// The piece's width.
    pub width: Width,
}

impl Resume {
    pub(super) fn from_json(value: &Value) -> Option<Self> {
        let anchor = value.get("anchor").filter(|anchor| **anchor != Value::Null);
        Some(Self {
            map: value.get("map")?.as_str()?.into(),
            anchor: anchor.map(Anchor::from_json).transpose().ok()?,
            pid: value.get("pid")?.as_str()?.into(),
            progress: value.get("progress")?.as_integer()?,
            width: Width::of(value.get("width")?.as_integer()).ok()?,
        })
    }

    /// Null if a foreign anchor nests too deeply for the file to stay readable.
    pub(super) fn to_json(&self) -> Value<'static> {
        // In a file it is two containers down.
        let text = json::to_string(&[[self]]);
        let inner =
            |outer: Value| Some(outer.as_list()?.first()?.as_list()?.first()?.clone().into_owned());
        json::parse(&text).ok().and_then(inner).unwrap_or(Value::Null)
    }
}

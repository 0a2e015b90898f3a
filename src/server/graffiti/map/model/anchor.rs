//! Anchors: how a file names a spot across rounds.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::json::{self, Value};
use crate::server::protocol::{Surface, Tile};
use crate::{Code, Error, Result};

impl Surface {
    /// Version 1 files have a `wall` flag instead of a `surface`.
    fn of_anchor(anchor: &Value) -> Result<Self> {
        if anchor.optional("surface").is_none()
            && let Some(wall) = anchor.get("wall").and_then(Value::as_flag)
        {
            return Ok(if wall { Self::Wall } else { Self::Floor });
        }
        anchor.read_entry_with("surface", "wall, floor or window", |surface| {
            [Self::Wall, Self::Floor, Self::Window]
                .into_iter()
                .find(|kind| surface.as_str() == Some(kind.name()))
        })
    }
}

/// A spot on the station. The coordinates are kept as the file has them, whole or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename = "station")]
pub struct StationAnchor {
    pub x: f32,
    pub y: f32,
    /// Which of the station's levels, counting from 1. The real z can differ between rounds.
    pub z: f32,
    /// The area's type path.
    pub area: Arc<str>,
    pub surface: Surface,
}

impl StationAnchor {
    /// The coordinates, if they are whole numbers. `z` still counts the station's levels.
    pub fn whole(&self) -> Option<Tile> {
        let [x, y, z] = [self.x, self.y, self.z].map(|number| Value::Number(number).as_integer());
        Some(Tile { x: x?, y: y?, z: z? })
    }
}

/// An anchor of an unknown kind. It is saved whole, and its placement stays dormant with no miss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForeignAnchor {
    pub kind: Box<str>,
    json: Box<str>,
}

impl ForeignAnchor {
    /// The whole anchor, as the file has it.
    pub fn fields(&self) -> Value<'_> {
        json::parse(&self.json).expect("this was written from a parsed value")
    }
}

impl Serialize for ForeignAnchor {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        self.fields().serialize(out)
    }
}

/// A name for a spot that still holds in later rounds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Anchor {
    Station(StationAnchor),
    Foreign(ForeignAnchor),
}

impl Anchor {
    /// Reads an anchor from a file of version 1 or 2.
    pub(in crate::server) fn from_json(anchor: &Value) -> Result<Self> {
        let kind: &str = anchor.read_entry("kind")?;
        if kind == "template" {
            return Err(Error::new(Code::BadEntry, "map templates no longer take graffiti"));
        }
        let surface = Surface::of_anchor(anchor)?;
        if kind == "station" {
            let [x, y, z] = ["x", "y", "z"]
                .map(|key| anchor.read_entry_with(key, "a number", Value::as_number));
            let area = anchor.read_entry::<&str>("area")?.into();
            return Ok(Self::Station(StationAnchor { x: x?, y: y?, z: z?, area, surface }));
        }
        let mut members = anchor.as_object().unwrap_or_default().to_vec();
        members.retain(|(key, _)| key != "wall");
        let name = Value::Text(surface.name().into());
        match members.iter_mut().find(|(key, _)| key == "surface") {
            Some((_, value)) => *value = name,
            None => members.push(("surface".into(), name)),
        }
        let json = json::to_string(&Value::Object(members)).into();
        Ok(Self::Foreign(ForeignAnchor { kind: kind.into(), json }))
    }
}

// Equality is total, as neither a file nor a tile can give a NaN.
impl Eq for Anchor {}

impl Hash for Anchor {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            // Adding zero turns -0 into the 0 that it equals.
            Self::Station(StationAnchor { x, y, z, area, .. }) => {
                ([x, y, z].map(|number| (number + 0.0).to_bits()), area).hash(state);
            }
            Self::Foreign(anchor) => anchor.json.hash(state),
        }
    }
}

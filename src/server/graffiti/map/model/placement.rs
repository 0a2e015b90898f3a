//! Placements: the unit of paint on the map.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::anchor::Anchor;
use super::names::PieceId;
use crate::Result;
use crate::calls::HashedArt;
use crate::json::Value;
use crate::server::protocol::Ckey;
use crate::server::shared::Stamp;
use crate::text::CleanText;

/// The longest name of a painter, in code points.
pub const MAX_WHO: usize = 42;

/// Which tile of its piece a placement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    /// The piece is one tile wide.
    Whole = 0,
    Left = 1,
    Right = 2,
}

impl Half {
    /// The half that a file stores as `number`.
    pub fn of(number: u8) -> Option<Self> {
        [Self::Whole, Self::Left, Self::Right].get(usize::from(number)).copied()
    }
}

impl Serialize for Half {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.serialize_u8(*self as u8)
    }
}

/// One tile of one piece on the map. It serialises as a map file's entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    /// The spot. Paint that lasts only this round has no anchor.
    pub anchor: Option<Anchor>,
    /// The art, which is one tile wide.
    #[serde(serialize_with = "write_hash")]
    pub art: Arc<HashedArt>,
    /// The account that painted it.
    pub ckey: Ckey,
    /// The character who painted it.
    pub who: Arc<CleanText>,
    /// When it was first placed.
    pub at: Stamp,
    pub pid: PieceId,
    pub half: Half,
    /// How many loads in a row have found no tile to match the anchor.
    pub miss: u16,
}

fn write_hash<S: Serializer>(art: &HashedArt, out: S) -> std::result::Result<S::Ok, S::Error> {
    art.hash.serialize(out)
}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { anchor, art, ckey, who, at, pid, half, miss } = self;
        (anchor, art.hash, ckey, who, at, pid, half, miss).hash(state);
    }
}

impl Placement {
    /// Reads a map file's entry. `find_art` looks a hash up among the file's arts.
    pub(crate) fn from_json(
        entry: &Value,
        find_art: impl Fn(&str) -> Option<Arc<HashedArt>>,
    ) -> Result<Self> {
        let object = |value| Value::as_object(value).map(|_| value);
        let anchor = entry.read_entry_with("anchor", "an object", object)?;
        let art = |hash: &Value| find_art(hash.as_str()?);
        let half = |number: &Value| Half::of(number.as_integer()?);
        let miss = |count: &Value| count.as_number().filter(|&count| count >= 0.0);
        Ok(Self {
            anchor: Some(Anchor::from_json(anchor).map_err(|cause| cause.within("its anchor"))?),
            art: entry.read_entry_with("art", "the hash of a readable art", art)?,
            ckey: entry.read_entry_with("ckey", "a ckey", |ckey| Ckey::new(ckey.as_str()?))?,
            who: CleanText::new(entry.read_entry("who")?, MAX_WHO).into(),
            at: entry.read_entry::<&str>("at")?.into(),
            pid: entry.read_entry::<&str>("pid")?.into(),
            half: entry.read_entry_with("half", "0, 1 or 2", half)?,
            miss: entry.read_entry_with("miss", "a number, 0 or more", miss)? as u16,
        })
    }

    /// The owner and id that both halves of a wide piece share. `None` for a one-tile piece.
    pub(crate) fn wide_piece(&self) -> Option<(&Ckey, &PieceId)> {
        (self.half != Half::Whole).then_some((&self.ckey, &self.pid))
    }

    /// Whether a save includes this placement, which needs an anchor and some paint.
    pub(crate) fn is_saved(&self) -> bool {
        self.anchor.is_some() && !self.art.art.record().pal.is_empty()
    }
}

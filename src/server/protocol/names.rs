//! The names by which the host and the server refer to players, objects and windows.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{Code, Error};

/// The host's name for a can, a poster or a body. It may be any text that no other live object has.
pub type ObjectId = Arc<str>;

/// The server's name for a window, a paint job or a question. No handle is used twice in a round.
pub type Handle = u32;

/// An account's name: one or more of `a-z`, `0-9`, `_` and `@`. That makes it safe in a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ckey(Arc<str>);

impl Ckey {
    /// The ckey `text`, or `None` if it is empty or has any other character.
    pub fn new(text: &str) -> Option<Self> {
        let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'@');
        (!text.is_empty() && text.bytes().all(allowed)).then(|| Self(text.into()))
    }

    /// What BYOND's `ckey()` makes of a name that a person typed, or `None` if nothing is left.
    pub fn of_typed(name: &str) -> Option<Self> {
        let dropped = |character: char| !character.is_ascii_alphanumeric() && character != '@';
        Self::new(&name.replace(dropped, "").to_ascii_lowercase())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many times `text` has this ckey as a word of its own, in any case.
    pub fn mentions_in(&self, text: &str) -> usize {
        let text = text.to_ascii_lowercase();
        let is_letter = |character: char| character.is_ascii_alphanumeric();
        let stands_alone = |&(at, _): &(usize, _)| {
            !text[..at].ends_with(is_letter) && !text[at + self.0.len()..].starts_with(is_letter)
        };
        text.match_indices(&*self.0).filter(stands_alone).count()
    }
}

impl<'de> Deserialize<'de> for Ckey {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::new(<&str>::deserialize(source)?)
            .ok_or_else(|| de::Error::custom("a ckey has only a-z, 0-9, _ and @"))
    }
}

impl fmt::Display for Ckey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

const MAX_SLOTS: u8 = 100;
const SLOT_PREFIX: &str = "character";

/// A character slot, from 1 to 100. It is displayed as its key in a sidecar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct SlotNumber(pub(in crate::server) u8);

impl SlotNumber {
    /// The slot with this number, if an account can have it.
    pub fn new(number: u8) -> Option<Self> {
        (1..=MAX_SLOTS).contains(&number).then_some(Self(number))
    }

    /// The slot that has `key` in a sidecar.
    pub(in crate::server) fn of_key(key: &str) -> Option<Self> {
        Self::new(key.strip_prefix(SLOT_PREFIX)?.parse().ok()?)
            .filter(|slot| slot.to_string() == key)
    }
}

impl TryFrom<u8> for SlotNumber {
    type Error = Error;

    fn try_from(number: u8) -> crate::Result<Self> {
        let refuse = || Error::new(Code::BadArgument, format_args!("a slot is 1 to {MAX_SLOTS}"));
        Self::new(number).ok_or_else(refuse)
    }
}

impl fmt::Display for SlotNumber {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{SLOT_PREFIX}{}", self.0)
    }
}

//! Names. Only a [`Ckey`] or a [`MapKey`] ever becomes part of a path.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A placement's id. A wide piece's halves share one. Files may hold any text here.
pub type Pid = Arc<str>;

/// The game's name for a can, a poster or a body: any text that is its own until it is deleted.
pub type Thing = Arc<str>;

/// Names a window, a paint job or a question. None is used twice in a round.
pub type Handle = u32;

/// An account's name: one or more of `a-z`, `0-9`, `_` and `@`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Ckey(Arc<str>);

impl Ckey {
    /// `text`, if it is a ckey as it stands.
    pub fn new(text: &str) -> Option<Self> {
        let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'@');
        (!text.is_empty() && text.bytes().all(allowed)).then(|| Self(text.into()))
    }

    /// What BYOND's `ckey()` makes of a name that a person typed, unless that is nothing.
    pub fn of_typed(name: &str) -> Option<Self> {
        let dropped = |character: char| !character.is_ascii_alphanumeric() && character != '@';
        Self::new(&name.replace(dropped, "").to_ascii_lowercase())
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many times `text` has it as a word of its own, in any case.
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

/// What a map's file and sheet folder are called: one or more of `a-z`, `0-9` and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MapKey(Arc<str>);

impl MapKey {
    /// The key of the map with this name, unless the name is empty.
    pub fn of(name: &str) -> Option<Self> {
        let spell = |character: char| match character.is_ascii_alphanumeric() {
            true => character.to_ascii_lowercase(),
            false => '_',
        };
        (!name.is_empty()).then(|| Self(name.chars().map(spell).collect::<String>().into()))
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

//! The names of maps and placements.

use std::sync::Arc;

/// A placement's id. A wide piece's halves share one. Files may hold any text here.
pub type Pid = Arc<str>;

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

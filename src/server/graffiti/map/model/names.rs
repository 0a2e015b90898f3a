//! The names of maps and placements.

use std::sync::Arc;

/// A placement's id. A wide piece's halves share one. Files may hold any text here.
pub type PieceId = Arc<str>;

/// What a map's file and sheet folder are called: one or more of `a-z`, `0-9` and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MapKey(Arc<str>);

impl MapKey {
    /// The key of the map with this name, unless the name is empty.
    pub fn of(name: &str) -> Option<Self> {
        let spell = |letter: char| {
            if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' }
        };
        (!name.is_empty()).then(|| Self(name.chars().map(spell).collect::<String>().into()))
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

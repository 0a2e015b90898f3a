//! The names of maps and placements.

use std::sync::Arc;

/// The id of a painted piece, stored as `pid`. Both placements of a wide piece have the same id. A
/// file may hold any text here.
pub type PieceId = Arc<str>;

/// The name of a map's file and sheet folder: one or more of `a-z`, `0-9` and `_`.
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

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

//! Which base markings one zone cannot wear together.

/// A base marking's name, and its exclusion group if it is in one.
#[derive(Clone, Copy, Debug)]
pub struct GroupedMarking<'a> {
    /// The marking's name.
    pub name: &'a str,
    /// The marking's exclusion group. A zone wears only one marking from each group.
    pub group: Option<&'a str>,
}

impl GroupedMarking<'_> {
    /// Whether the two cannot share a zone: they are the same marking, or are in the same group.
    pub fn clashes_with(self, other: Self) -> bool {
        self.name == other.name || (self.group.is_some() && self.group == other.group)
    }
}

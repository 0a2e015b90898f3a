//! Which base markings one zone cannot wear together.

/// A base marking's name, and its exclusion group if it is in one.
#[derive(Clone, Copy, Debug)]
pub struct GroupedMarking<'a> {
    /// The marking's name.
    pub name: &'a str,
    /// The group of markings of which a zone wears only one.
    pub group: Option<&'a str>,
}

impl GroupedMarking<'_> {
    /// A zone wears a marking only once, and only one marking of each group.
    pub fn clashes_with(self, other: Self) -> bool {
        self.name == other.name || (self.group.is_some() && self.group == other.group)
    }
}

//! The four ways that a body faces.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The way a view faces. On the wire it is BYOND's number for it, as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Dir {
    /// The front, and graffiti's only view.
    #[serde(rename = "2")]
    South,
    /// The back.
    #[serde(rename = "1")]
    North,
    /// The right side.
    #[serde(rename = "4")]
    East,
    /// The left side.
    #[serde(rename = "8")]
    West,
}

impl Dir {
    /// The views, in the order of files and icons.
    pub const ALL: [Self; 4] = [Self::South, Self::North, Self::East, Self::West];

    pub fn from_wire(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.key() == text)
    }

    /// The view's place in [`Dir::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The view's key in files and messages.
    pub const fn key(self) -> &'static str {
        ["2", "1", "4", "8"][self.index()]
    }

    /// The view's name for players.
    pub const fn label(self) -> &'static str {
        ["Front", "Back", "Right", "Left"][self.index()]
    }
}

/// A value for each view, in the order of [`Dir::ALL`]. On the wire it is an object keyed by view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Record<Dir, T>"))]
#[cfg_attr(feature = "typescript", ts(bound = "T: ts_rs::TS"))]
pub struct Views<T>(pub [T; 4]);

impl<T> Views<T> {
    pub fn from_fn(make: impl FnMut(Dir) -> T) -> Self {
        Self(Dir::ALL.map(make))
    }
}

impl<T> Views<Vec<T>> {
    pub fn slices(&self) -> [&[T]; 4] {
        self.0.each_ref().map(Vec::as_slice)
    }
}

impl<T> Deref for Views<T> {
    type Target = [T; 4];

    fn deref(&self) -> &[T; 4] {
        &self.0
    }
}

impl<T> DerefMut for Views<T> {
    fn deref_mut(&mut self) -> &mut [T; 4] {
        &mut self.0
    }
}

impl<T> Index<Dir> for Views<T> {
    type Output = T;

    fn index(&self, dir: Dir) -> &T {
        &self.0[dir.index()]
    }
}

impl<T> IndexMut<Dir> for Views<T> {
    fn index_mut(&mut self, dir: Dir) -> &mut T {
        &mut self.0[dir.index()]
    }
}

impl<T: Serialize> Serialize for Views<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(Dir::ALL.map(|dir| (dir.key(), &self[dir])))
    }
}

impl<'a, T: Deserialize<'a>> Deserialize<'a> for Views<T> {
    fn deserialize<D: Deserializer<'a>>(source: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Keyed<T> {
            #[serde(rename = "2")]
            south: T,
            #[serde(rename = "1")]
            north: T,
            #[serde(rename = "4")]
            east: T,
            #[serde(rename = "8")]
            west: T,
        }
        let Keyed { south, north, east, west } = Keyed::deserialize(source)?;
        Ok(Self([south, north, east, west]))
    }
}

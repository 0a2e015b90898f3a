//! A drawing's stored and exported forms.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::sprite::Grids;
use super::{Appendage, Attachment, Dir, Drawing, Shape, Views};
use crate::codec::layer_grid;

/// The largest palette of a version 1 drawing.
pub(super) const MAX_VERSION_1_COLORS: usize = 15;

impl Drawing {
    /// The lowest format version that can hold this drawing.
    pub fn version(&self) -> u8 {
        match self.shape {
            Shape::Normal if self.palette.len() <= MAX_VERSION_1_COLORS => 1,
            Shape::Normal => 2,
            Shape::Wide => 3,
            Shape::Tall => 4,
        }
    }

    /// The form in a style file, which leaves nothing out.
    pub(super) fn exported(&self) -> impl Serialize {
        Form { drawing: self, blank: Some(layer_grid::encode(&vec![0; self.shape.pixels()])) }
    }
}

/// The stored form.
impl Serialize for Drawing {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Form { drawing: self, blank: None }.serialize(out)
    }
}

/// A drawing as it is written, in either the stored or the exported form.
struct Form<'a> {
    drawing: &'a Drawing,
    /// The grid that an export writes for a view with no paint. `None` for the stored form.
    blank: Option<String>,
}

impl Serialize for Form<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (drawing, blank) = (self.drawing, self.blank.as_deref());
        let dirs = Dirs { grids: &drawing.base, blank };
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("version", &drawing.version())?;
        map.serialize_entry("palette", &drawing.palette)?;
        let is_export = blank.is_some();
        // The DM version orders these two keys differently in the two forms.
        if is_export {
            map.serialize_entry("dirs", &dirs)?;
            map.serialize_entry("tint", &drawing.tint)?;
        } else {
            map.serialize_entry("tint", &drawing.tint)?;
            map.serialize_entry("dirs", &dirs)?;
        }
        if is_export || drawing.emissive.is_some() {
            map.serialize_entry("emissive", &drawing.emissive())?;
        }
        if !drawing.appendages.is_empty() {
            map.serialize_entry("appendages", &Appendages { all: &drawing.appendages, blank })?;
        }
        map.end()
    }
}

/// A layer's grids, written as an object keyed by view.
struct Dirs<'a> {
    grids: &'a Grids,
    blank: Option<&'a str>,
}

impl Serialize for Dirs<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(Dir::ALL.into_iter().filter_map(|dir| {
            let painted = self.grids[dir].as_deref().map(layer_grid::encode);
            Some((dir.key(), painted.or_else(|| self.blank.map(String::from))?))
        }))
    }
}

/// The appendages, written as an object keyed by number from 1.
struct Appendages<'a> {
    all: &'a [Appendage],
    blank: Option<&'a str>,
}

impl Serialize for Appendages<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            attachment: &'a Attachment,
            dirs: Dirs<'a>,
            emissive: &'a Views<bool>,
        }
        let records = self.all.iter().map(|Appendage { attachment, grids, emissive }| Record {
            attachment,
            dirs: Dirs { grids, blank: self.blank },
            emissive,
        });
        out.collect_map((1_u8..).zip(records))
    }
}

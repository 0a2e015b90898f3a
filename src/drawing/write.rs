//! A drawing's stored and exported forms.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::sprite::Grids;
use super::{Attachment, Dir, Drawing, Shape, Views};
use crate::codec::layer_grid;
use crate::json::AsObject;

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
        let drawing = self.drawing;
        let dirs = self.dirs(&drawing.base);
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("version", &drawing.version())?;
        map.serialize_entry("palette", &drawing.palette)?;
        let is_export = self.blank.is_some();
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
            let records = drawing.appendages.iter().map(|appendage| AppendageRecord {
                attachment: &appendage.attachment,
                dirs: self.dirs(&appendage.grids),
                emissive: appendage.emissive,
            });
            map.serialize_entry("appendages", &AsObject((1_u8..).zip(records)))?;
        }
        map.end()
    }
}

impl Form<'_> {
    /// A layer's grids, as an object keyed by view.
    fn dirs(&self, grids: &Grids) -> impl Serialize {
        AsObject(Dir::ALL.into_iter().filter_map(|dir| {
            let painted = grids[dir].as_deref().map(layer_grid::encode);
            Some((dir, painted.or_else(|| self.blank.clone())?))
        }))
    }
}

#[derive(Serialize)]
struct AppendageRecord<'a, D> {
    #[serde(flatten)]
    attachment: &'a Attachment,
    dirs: D,
    emissive: Views<bool>,
}

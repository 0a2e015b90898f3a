//! The edits that only hair and markings have.

use super::{Label, Layer, Paste, Policy, StepName, Workspace, not_allowed};
use crate::color::Pixel;
use crate::drawing::{AppendageName, Attachment, Dir, HairZone, MAX_APPENDAGES, MAX_COLORS, Zone};
use crate::json::fields::fields;
use crate::{Code, Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum AppendageEdit {
    Remove,
    /// Adds a copy that goes over hats, right after the appendage.
    CopyOverHat,
    Rename(AppendageName),
    Attach(HairZone),
    Outer(bool),
}

fields! {
    HairZone, "the bit of a hair zone", |value| Self::from_bits(value.as_integer()?);
}

impl From<Attachment> for Label {
    fn from(attachment: Attachment) -> Self {
        Self { attachment: Some(attachment), ..Self::default() }
    }
}

impl Workspace {
    pub(super) fn add_appendage(&mut self) -> Result<()> {
        let index = self.layers.len();
        let layer = self.new_layer(Attachment::numbered(index).into());
        self.insert_appendage(StepName::AddAppendage, index, layer)
    }

    fn insert_appendage(&mut self, name: StepName, index: usize, layer: Layer) -> Result<()> {
        if self.policy != Policy::Hair || self.layers.len() > MAX_APPENDAGES {
            return not_allowed("there is no room for an appendage");
        }
        self.commit_layer(name, index, Some(layer));
        Ok(())
    }

    /// Returns whether anything changed.
    pub(super) fn edit_appendage(&mut self, id: &str, edit: &AppendageEdit) -> Result<bool> {
        let index = self.layer_index(id)?;
        let Some(mut attachment) = self.layers[index].label.attachment.clone() else {
            return Err(Error::new(Code::BadEdit, "that layer is not an appendage"));
        };
        let name = match edit {
            AppendageEdit::Remove => {
                self.commit_layer(StepName::RemoveAppendage, index, None);
                return Ok(true);
            }
            AppendageEdit::CopyOverHat if attachment.outer => {
                return not_allowed("it is over hats already");
            }
            AppendageEdit::CopyOverHat => {
                let mut copy = self.new_layer(attachment.over_hat_copy().into());
                copy.views = self.layers[index].views.clone();
                self.insert_appendage(StepName::CopyOverHat, index + 1, copy)?;
                return Ok(true);
            }
            AppendageEdit::Rename(name) => {
                attachment.name = name.clone();
                StepName::RenameAppendage
            }
            AppendageEdit::Attach(zone) => {
                attachment.zone = *zone;
                StepName::MoveAppendage
            }
            AppendageEdit::Outer(outer) => {
                attachment.outer = *outer;
                StepName::AppendageKind
            }
        };
        Ok(self.relabel(name, index, attachment.into()))
    }

    /// Erases one region of one view. Returns whether the region had paint there.
    pub(super) fn clear_region(&mut self, zone: Zone, dir: Dir) -> Result<bool> {
        let frame_id = self.frame_id(0, dir)?;
        let Some(index) = self.zones.iter().position(|&other| other == zone) else {
            return Err(Error::new(Code::BadEdit, "the canvas has no such region"));
        };
        let region = index as u8 + 1;
        let regions = &self.paint_areas[frame_id.view].regions;
        let owned = &self.erasable(frame_id)
            & &self.size.pixels_where(&|at| regions.get(at) == Some(&region));
        Ok(self.paint(frame_id, StepName::Clear, &owned, Pixel::CLEAR))
    }

    /// Adds the colours of pasted base pixels to the palette.
    pub(super) fn admit_base_colors(&mut self, paste: &Paste) -> Result<()> {
        let mut in_use = self.counts.colors().len();
        for &color in paste.palette.iter().filter(|color| color.rgba()[3] == u8::MAX) {
            if self.admit(&[color]).is_err() {
                in_use += 1;
                if in_use > MAX_COLORS {
                    return Err(no_room());
                }
                self.palette.push(color);
            }
        }
        Ok(())
    }
}

/// The error for a colour that a body's palette has no room for.
pub(super) fn no_room() -> Error {
    let cause =
        format_args!("the drawing and its undo history can use at most {MAX_COLORS} colours");
    Error::new(Code::TooManyColors, cause)
}

//! Where a view takes paint.

use super::{Rect, Size, Workspace};
use crate::codec::PixelSet;
use crate::drawing::Zone;
use crate::json::Value;
use crate::json::fields::must_be;
use crate::{Code, Error, Result};

/// Where one view takes new paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaintArea {
    /// The `drawBounds` that a window is sent.
    pub(super) bounds: Option<Rect>,
    /// The pixels that take new paint.
    pub(super) allowed: PixelSet,
    /// With a draw mask, disallowed pixels stop a fill. Bounds alone only clip it.
    pub(super) has_mask: bool,
    /// The pixels that only undo and redo may change. None of them is in `allowed`.
    pub(super) locked: PixelSet,
    /// Each pixel's region, from 1, or 0 for none. Empty if the canvas has no regions.
    pub(super) regions: Vec<u8>,
}

impl PaintArea {
    /// The bounds of a view that is locked.
    const LOCKED: Rect = Rect { left: 0, top: 0, right: -1, bottom: -1 };

    pub(super) fn everywhere(size: Size) -> Self {
        Self { bounds: Some(size.rect()), allowed: size.all(), ..Self::nowhere() }
    }

    /// No pixel takes new paint, but old paint can be erased.
    pub(super) fn nowhere() -> Self {
        let (allowed, locked) = (PixelSet::EMPTY, PixelSet::EMPTY);
        Self { bounds: None, allowed, has_mask: false, locked, regions: Vec::new() }
    }

    /// No pixel may be changed.
    pub(super) fn locked(size: Size) -> Self {
        Self { bounds: Some(Self::LOCKED), locked: size.all(), ..Self::nowhere() }
    }

    /// The pixels that are inside `bounds` and have a `1` in `mask`, where those are given.
    ///
    /// # Errors
    /// If `mask` does not have a row of `0` and `1` for each row of the canvas.
    pub fn new(size: Size, bounds: Option<Rect>, mask: Option<&[&str]>) -> Result<Self> {
        let mask = mask.map(|rows| digits(size, rows, 1)).transpose()?;
        let within = Self::within(size, bounds.unwrap_or(size.rect()));
        let Some(mask) = mask else { return Ok(within) };
        Ok(Self {
            allowed: size.pixels_where(&|at| within.allowed.contains(at) && mask[at] == 1),
            has_mask: true,
            ..within
        })
    }

    pub(super) fn within(size: Size, bounds: Rect) -> Self {
        let allowed = if bounds == size.rect() {
            size.all()
        } else {
            size.pixels_where(&|at| bounds.contains(size.point(at)))
        };
        Self { bounds: Some(bounds), allowed, ..Self::nowhere() }
    }

    /// The area, cut down to the pixels that are in a region. Region `n` is locked if bit `n` of
    /// `locked` is set.
    pub(super) fn in_regions(self, size: Size, regions: Vec<u8>, locked: u16) -> Self {
        let locked =
            size.pixels_where(&|at| self.locked.contains(at) || locked >> regions[at] & 1 == 1);
        let allowed = size.pixels_where(&|at| {
            self.allowed.contains(at) && regions[at] != 0 && !locked.contains(at)
        });
        Self { bounds: self.bounds, allowed, has_mask: true, locked, regions }
    }
}

/// The value, up to `most`, of each pixel's digit in `rows`.
fn digits(size: Size, rows: &[&str], most: u8) -> Result<Vec<u8>> {
    let values: Vec<u8> = rows.concat().bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    if rows.len() != size.height()
        || rows.iter().any(|row| row.len() != size.width())
        || values.iter().any(|&value| value > most)
    {
        let cause =
            format_args!("a mask has a digit up to {most} for each pixel of the canvas, in rows");
        return Err(Error::new(Code::BadMask, cause));
    }
    Ok(values)
}

impl Workspace {
    /// The workspace, taking paint only within the `drawBounds`, `drawMask` and regions of `data`.
    pub fn limited_by(mut self, data: &Value) -> Result<Self> {
        let size = self.size;
        let part = |key| data.get(key).unwrap_or(&Value::Null);
        let mut locked = 0;
        if data.optional("regions").is_some() {
            for key in data.read_list::<&str>("regionZones", Zone::ALL.len())? {
                self.zones.push(Zone::parse(key).ok_or_else(|| must_be("regionZones", "zones"))?);
                locked |=
                    u16::from(part("lockedRegions").optional(key).is_some()) << self.zones.len();
            }
        }
        for (view, dir) in self.policy.views().iter().enumerate() {
            let rows = |key| {
                part(key)
                    .optional(dir.key())
                    .map(|_| part(key).read_list::<&str>(dir.key(), size.height()))
            };
            let area = match part("drawBounds").read_optional(dir.key()) {
                // The box of a locked view is inverted.
                Err(_) if self.policy.is_body() => PaintArea::locked(size),
                Ok(None) if self.policy.is_body() && data.optional("drawBounds").is_some() => {
                    PaintArea::nowhere()
                }
                bounds => PaintArea::new(size, bounds?, rows("drawMask").transpose()?.as_deref())?,
            };
            self.paint_areas[view] = match rows("regions") {
                Some(rows) => area.in_regions(size, digits(size, &rows?, 9)?, locked),
                None => area,
            };
        }
        Ok(self)
    }
}

//! Where a view takes paint.

use super::{Rect, Size, Workspace};
use crate::codec::PixelSet;
use crate::drawing::Zone;
use crate::json::Value;
use crate::json::fields::{must_be, optional};
use crate::{Code, Error, Result};

/// Where one view takes new paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaintArea {
    /// As a window is told them.
    pub(super) bounds: Option<Rect>,
    pub(super) allowed: PixelSet,
    /// With a draw mask, disallowed pixels stop a fill. Bounds alone only clip it.
    pub(super) has_mask: bool,
    /// No edit changes these, though undo may. None of them is allowed.
    pub(super) locked: PixelSet,
    /// Each pixel's region, from 1, or 0 for none. Empty if the canvas has no regions.
    pub(super) regions: Vec<u8>,
}

impl PaintArea {
    /// The bounds of a view that is locked.
    const LOCKED: Rect = Rect { left: 0, top: 0, right: -1, bottom: -1 };

    /// The whole canvas.
    pub fn none(size: Size) -> Self {
        Self { bounds: Some(size.rect()), allowed: size.all(), ..Self::nowhere() }
    }

    /// No new paint, but the old can be erased.
    pub(super) fn nowhere() -> Self {
        let (allowed, locked) = (PixelSet::EMPTY, PixelSet::EMPTY);
        Self { bounds: None, allowed, has_mask: false, locked, regions: Vec::new() }
    }

    /// No change at all.
    pub(super) fn locked(size: Size) -> Self {
        Self { bounds: Some(Self::LOCKED), locked: size.all(), ..Self::nowhere() }
    }

    /// Inside `bounds` if given, and where `mask`, a row of `0` and `1` for each of the canvas's,
    /// has a `1`.
    pub fn new(size: Size, bounds: Option<Rect>, mask: Option<&[&str]>) -> Result<Self> {
        let mask = mask.map(|rows| digits(size, rows, 1)).transpose()?;
        let within = Self::within(size, bounds.unwrap_or(size.rect()));
        let Some(mask) = mask else { return Ok(within) };
        Ok(Self {
            allowed: size.pixels_where(|at| within.allowed.contains(at) && mask[at] == 1),
            has_mask: true,
            ..within
        })
    }

    pub(super) fn within(size: Size, bounds: Rect) -> Self {
        let allowed = match bounds == size.rect() {
            true => size.all(),
            false => size.pixels_where(|at| bounds.contains(size.point(at))),
        };
        Self { bounds: Some(bounds), allowed, ..Self::nowhere() }
    }

    /// The same, only on pixels that a region owns. Region `n` is locked if bit `n` of `locked` is set.
    pub(super) fn in_regions(self, size: Size, regions: Vec<u8>, locked: u16) -> Self {
        let locked =
            size.pixels_where(|at| self.locked.contains(at) || locked >> regions[at] & 1 == 1);
        let allowed = size.pixels_where(|at| {
            self.allowed.contains(at) && regions[at] != 0 && !locked.contains(at)
        });
        Self { bounds: self.bounds, allowed, has_mask: true, locked, regions }
    }
}

/// The value, up to `most`, of each pixel's digit in `rows`.
fn digits(size: Size, rows: &[&str], most: u8) -> Result<Vec<u8>> {
    let mut values = String::from_iter(rows.iter().copied()).into_bytes();
    values.iter_mut().for_each(|digit| *digit = digit.wrapping_sub(b'0'));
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
    /// The same, within the `drawBounds`, `drawMask` and regions of an editor's data, if it has them.
    pub fn limited_by(mut self, data: &Value) -> Result<Self> {
        let (size, part) = (self.size, |key| optional(data, key).unwrap_or(&Value::Null));
        let mut locked = 0;
        if optional(data, "regions").is_some() {
            for key in data.read_list::<&str>("regionZones", Zone::ALL.len())? {
                self.zones.push(Zone::parse(key).ok_or_else(|| must_be("regionZones", "zones"))?);
                locked |=
                    u16::from(optional(part("lockedRegions"), key).is_some()) << self.zones.len();
            }
        }
        for (view, dir) in self.policy.views().iter().enumerate() {
            let rows = |key| {
                optional(part(key), dir.key())
                    .map(|_| part(key).read_list::<&str>(dir.key(), size.height()))
            };
            let limits = match part("drawBounds").read_optional(dir.key()) {
                // The box of a locked view is inverted.
                Err(_) if self.policy.is_body() => PaintArea::locked(size),
                Ok(None) if self.policy.is_body() && optional(data, "drawBounds").is_some() => {
                    PaintArea::nowhere()
                }
                bounds => PaintArea::new(size, bounds?, rows("drawMask").transpose()?.as_deref())?,
            };
            self.paint_areas[view] = match rows("regions") {
                Some(rows) => limits.in_regions(size, digits(size, &rows?, 9)?, locked),
                None => limits,
            };
        }
        Ok(self)
    }
}

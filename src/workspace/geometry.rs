//! Sizes, points and boxes. A *position* is a pixel's index on a canvas: `y * width + x`.

use serde::{Serialize, Serializer};

use crate::art::{TILE, Width};
use crate::codec::PixelSet;
use crate::codec::flat_grid::MAX_PIXELS;
pub use crate::drawing::Dir;
use crate::drawing::Shape;
use crate::json::Value;
use crate::json::fields::{fields, must_be};

/// `[x, y]` from the top left. It may be off the canvas. Each is 16 bits, so sums fit an `i32`.
pub type Point = [i16; 2];

/// A canvas's size: 1 to [`MAX_PIXELS`] pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let size = Self { width, height };
        (1..=MAX_PIXELS).contains(&size.pixels()).then_some(size)
    }

    pub(super) fn read(message: &Value) -> crate::Result<Self> {
        let size = Self::new(message.read("width")?, message.read("height")?);
        size.ok_or_else(|| must_be("width", "a canvas's"))
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn pixels(self) -> usize {
        self.width() * self.height()
    }

    pub fn rect(self) -> Rect {
        Rect {
            left: 0,
            top: 0,
            right: i32::from(self.width) - 1,
            bottom: i32::from(self.height) - 1,
        }
    }

    pub fn all(self) -> PixelSet {
        PixelSet::below(self.pixels())
    }

    pub(super) fn pixels_where(self, is_wanted: &dyn Fn(usize) -> bool) -> PixelSet {
        (0..self.pixels()).filter(|&at| is_wanted(at)).collect()
    }

    /// The position of `[x, y]`, if it is on the canvas.
    pub fn position(self, point: [i32; 2]) -> Option<usize> {
        self.rect().offset_of(point)
    }

    pub fn point(self, position: usize) -> [i32; 2] {
        [position % self.width(), position / self.width()].map(|along| along as i32)
    }
}

impl From<Width> for Size {
    fn from(width: Width) -> Self {
        Self { width: width.columns() as u16, height: TILE as u16 }
    }
}

impl From<Shape> for Size {
    fn from(shape: Shape) -> Self {
        Self { width: shape.width() as u16, height: shape.height() as u16 }
    }
}

/// A box of at least one pixel, its edges included. On the wire it is `[left, top, right, bottom]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "Box", type = "[number, number, number, number]")
)]
pub struct Rect {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Rect {
    /// The box with these opposite corners.
    pub fn spanning(one: Point, other: Point) -> Self {
        Self::at(one.map(i32::from)).including(other.map(i32::from))
    }

    /// The smallest box that holds `points`, if there are any.
    pub(super) fn around(mut points: impl Iterator<Item = [i32; 2]>) -> Option<Self> {
        let first = Self::at(points.next()?);
        Some(points.fold(first, Self::including))
    }

    fn at([x, y]: [i32; 2]) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    fn including(self, [x, y]: [i32; 2]) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left.min(x), top: top.min(y), right: right.max(x), bottom: bottom.max(y) }
    }

    pub fn edges(self) -> [i32; 4] {
        [self.left, self.top, self.right, self.bottom]
    }

    pub(super) fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub(super) fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn pixels(self) -> usize {
        (self.width() as usize).saturating_mul(self.height() as usize)
    }

    pub(super) fn contains(self, [x, y]: [i32; 2]) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub(super) fn is_within(self, outer: Self) -> bool {
        self.clipped(outer) == Some(self)
    }

    /// The part of the box that is inside `outer`, if any is.
    pub(super) fn clipped(self, outer: Self) -> Option<Self> {
        let (left, top) = (self.left.max(outer.left), self.top.max(outer.top));
        let (right, bottom) = (self.right.min(outer.right), self.bottom.min(outer.bottom));
        (left <= right && top <= bottom).then_some(Self { left, top, right, bottom })
    }

    pub(super) fn shifted(self, [x, y]: [i32; 2]) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// The box's pixels, row by row.
    pub(super) fn points(self) -> impl Iterator<Item = [i32; 2]> + Clone {
        (self.top..=self.bottom).flat_map(move |y| (self.left..=self.right).map(move |x| [x, y]))
    }

    /// The index of `[x, y]` among the box's pixels, if it is inside the box.
    pub(super) fn offset_of(self, [x, y]: [i32; 2]) -> Option<usize> {
        self.contains([x, y]).then(|| ((y - self.top) * self.width() + x - self.left) as usize)
    }
}

impl Serialize for Rect {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.edges().serialize(out)
    }
}

fields! {
    Dir, r#"the text "2", "1", "4" or "8""#, |value| Self::from_wire(value.as_str()?);
    Point, "[x, y] in whole numbers", |value| coordinates(value);
    Rect, "[left, top, right, bottom] in whole numbers, not inverted", |value| {
        let [left, top, right, bottom] = coordinates(value)?;
        (left <= right && top <= bottom).then(|| Self::spanning([left, top], [right, bottom]))
    };
}

/// Reads `N` whole numbers. A number too large for a [`Point`] is clamped, which leaves it far off
/// any canvas.
fn coordinates<const N: usize>(value: &Value) -> Option<[i16; N]> {
    let items: &[Value; N] = value.as_list()?.try_into().ok()?;
    let mut numbers = [0; N];
    for (number, item) in numbers.iter_mut().zip(items) {
        *number = item.as_integer::<i32>()?.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    Some(numbers)
}

//! Images of one view of a body. All are the same size, so any two line up.

use aphelion_graffiti::drawing::{Rgb, Shape};
use base64::prelude::{BASE64_STANDARD, Engine};

/// A rectangle of a grid, centred on the grid's bottom edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Crop {
    pub width: usize,
    pub height: usize,
}

/// A whole grid, which has room for a taur with tall hair.
pub const WHOLE: Crop = Crop { width: Shape::Wide.width(), height: Shape::Tall.height() };
pub const TILE: Crop = Crop::of(Shape::Normal);

impl Crop {
    pub const fn of(shape: Shape) -> Self {
        Self { width: shape.width(), height: shape.height() }
    }

    /// The index in a grid of each of the crop's pixels, from the top left.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let (left, top) = ((WHOLE.width - self.width) / 2, WHOLE.height - self.height);
        (top..WHOLE.height).flat_map(move |y| (y * WHOLE.width + left..).take(self.width))
    }
}

/// A grid index as a column and row, counted from the top left of the body's own tile.
pub fn on_tile(index: usize) -> (i32, i32) {
    let (left, top) = ((WHOLE.width - TILE.width) / 2, WHOLE.height - TILE.height);
    ((index % WHOLE.width) as i32 - left as i32, (index / WHOLE.width) as i32 - top as i32)
}

/// The pixels of a [`WHOLE`] image, row by row. `None` is clear.
#[derive(Clone)]
pub struct Grid<T = Rgb>(Vec<Option<T>>);

impl<T: Copy> Grid<T> {
    pub fn from_fn(make: impl FnMut(usize) -> Option<T>) -> Self {
        Self((0..WHOLE.width * WHOLE.height).map(make).collect())
    }

    pub fn clear() -> Self {
        Self::from_fn(|_| None)
    }

    pub fn of(crop: Crop, pixels: impl IntoIterator<Item = Option<T>>) -> Self {
        let mut grid = Self::clear();
        crop.indices().zip(pixels).for_each(|(index, pixel)| grid.0[index] = pixel);
        grid
    }

    pub fn at(&self, index: usize) -> Option<T> {
        self.0[index]
    }

    pub fn pixels(&self, crop: Crop) -> impl Iterator<Item = Option<T>> {
        crop.indices().map(|index| self.0[index])
    }

    pub fn map<U: Copy>(&self, change: impl Fn(T, usize) -> Option<U>) -> Grid<U> {
        Grid::from_fn(|index| change(self.0[index]?, index))
    }

    pub fn flipped(&self) -> Self {
        Self(self.0.chunks(WHOLE.width).flat_map(|row| row.iter().rev().copied()).collect())
    }

    /// Draws `top` over this grid.
    pub fn lay(&mut self, top: &Self) {
        self.0.iter_mut().zip(&top.0).for_each(|(own, top)| *own = top.or(*own));
    }
}

impl Grid {
    pub fn shaded(&self, by: Rgb) -> Self {
        self.map(|shade, _| Some(shade.shaded(by)))
    }

    pub fn rgba(&self, crop: Crop) -> Vec<[u8; 4]> {
        let opaque = |Rgb([red, green, blue])| [red, green, blue, u8::MAX];
        self.pixels(crop).map(|pixel| pixel.map_or([0; 4], opaque)).collect()
    }

    /// The crop as a PNG data URL.
    pub fn url(&self, crop: Crop) -> String {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, crop.width as u32, crop.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let pixels = self.rgba(crop);
        let written =
            encoder.write_header().and_then(|mut png| png.write_image_data(pixels.as_flattened()));
        written.expect("the pixels are the header's size, and go to memory");
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file))
    }
}

//! Reducing a picture's colours to the number that a piece has room for.

use quantizr::{Image, Options, QuantizeResult};

use crate::color::{AlphaMode, Color, Pixel, first_use_palette};
use crate::piece::MAX_COLORS;

/// `picture` as paint, and whether that paint looks any different from the picture. The paint adds
/// no more colours than a palette that holds `in_use` has room for.
pub(super) fn to_paint(picture: &[Pixel], in_use: &[Color]) -> (Vec<Pixel>, bool) {
    let mut paint: Vec<Pixel> = picture.iter().map(|pixel| painted(pixel.rgba())).collect();
    let mut allowed: Vec<Pixel> = in_use.iter().map(|color| color.pixel()).collect();
    let new: Vec<Pixel> = paint
        .iter()
        .copied()
        .filter(|pixel| pixel.is_painted() && !allowed.contains(pixel))
        .collect();
    let room = MAX_COLORS.saturating_sub(allowed.len());
    if first_use_palette(&new).0.len() > room {
        allowed.extend(quantize(&new, room));
        for pixel in paint.iter_mut().filter(|pixel| pixel.is_painted()) {
            let nearest = allowed.iter().min_by_key(|&&other| distance(*pixel, other));
            *pixel = nearest.copied().unwrap_or_default();
        }
    }
    let differs =
        paint.iter().zip(picture).any(|(now, was)| now.drawn(AlphaMode::Shown) != was.rgba());
    (paint, differs)
}

fn painted(shown: [u8; 4]) -> Pixel {
    Color::from_shown(shown).map_or(Pixel::CLEAR, Color::pixel)
}

/// At most `room` colours to stand for `pixels`. Dithering would only be noise at this size.
fn quantize(pixels: &[Pixel], room: usize) -> Vec<Pixel> {
    let shown: Vec<[u8; 4]> = pixels.iter().map(|pixel| pixel.drawn(AlphaMode::Shown)).collect();
    let mut options = Options::default();
    // The quantiser makes no fewer than two colours.
    let image = options
        .set_max_colors(room.max(2) as i32)
        .and_then(|()| Image::new(shown.as_flattened(), shown.len(), 1))
        .unwrap_or_else(|_| unreachable!("the room is under 256, and the image is whole"));
    let result = QuantizeResult::quantize(&image, &options);
    let palette = result.get_palette();
    let entries = palette.entries.iter().take(room.min(palette.count as usize));
    entries.map(|entry| painted([entry.r, entry.g, entry.b, entry.a])).collect()
}

/// How different two pixels look. The colour channels are weighed roughly as the eye weighs them.
/// Alpha weighs most, so that solid paint stays solid.
fn distance(one: Pixel, other: Pixel) -> u32 {
    let channels = one.drawn(AlphaMode::Shown).into_iter().zip(other.drawn(AlphaMode::Shown));
    channels
        .zip([3, 4, 2, 6])
        .map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2))
        .sum()
}

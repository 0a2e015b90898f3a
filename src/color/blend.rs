//! Paint over paint, four pixels at a time (SSE2 natively, simd128 in wasm).

use wide::{f32x4, i32x4};

use super::{ALPHA_CEILING, OPAQUE, Pixel};

/// Lays `top` over `beneath`. A clear pixel changes nothing, and an opaque one replaces what is
/// beneath. A translucent pixel blends with the paint beneath, or is copied where there is none.
///
/// # Panics
/// Unless both have the same length, a multiple of four.
pub fn paint_over(beneath: &mut [Pixel], top: &[Pixel]) {
    assert!(beneath.len() == top.len() && top.len().is_multiple_of(4));
    let lanes = |pixels: &[Pixel; 4]| i32x4::from_array(pixels.map(|pixel| pixel.0 as i32));
    for (slot, top) in beneath.as_chunks_mut().0.iter_mut().zip(top.as_chunks().0) {
        let (under, over) = (lanes(slot), lanes(top));
        let clear = over.simd_eq(i32x4::ZERO);
        let unblended = clear | under.simd_eq(i32x4::ZERO) | is_opaque(over);
        let mut result = clear.select(under, over);
        if !unblended.all() {
            result = unblended.select(result, blend(under, over));
        }
        *slot = result.to_array().map(|lane| Pixel(lane as u32));
    }
}

#[inline(always)]
fn channel(pixels: i32x4, shift: u32) -> i32x4 {
    (pixels >> shift) & i32x4::splat(255)
}

#[inline(always)]
fn is_opaque(pixels: i32x4) -> i32x4 {
    channel(pixels, 24).simd_eq(i32x4::splat(OPAQUE.into()))
}

/// The over operator on translucent `over` and painted `under`; other lanes come out as junk.
///
/// The floats give exactly the result of integer arithmetic. Every sum is under 2^24, so only the
/// division rounds. A quotient that does not end in .5 is at least 1/130050 away from doing so,
/// which is more than the rounding error of any float below 256.
#[inline(always)]
fn blend(under: i32x4, over: i32x4) -> i32x4 {
    let full = f32x4::splat(255.0);
    let ceiling = i32x4::splat(ALPHA_CEILING.into());
    let half_up = |quotient: f32x4| (quotient + f32x4::HALF).fast_trunc_int();

    let over_alpha = channel(over, 24).round_float();
    let under_alpha = is_opaque(under).select(ceiling, channel(under, 24)).round_float();
    let over_weight = over_alpha * full;
    let under_weight = under_alpha * (full - over_alpha);
    let total = over_weight + under_weight;
    let mix = |shift| {
        let sum = channel(over, shift).round_float() * over_weight
            + channel(under, shift).round_float() * under_weight;
        half_up(sum / total) << shift
    };

    // 255 is odd, so this quotient is at least 1/510 from ending in .5, and a reciprocal is safe.
    let alpha = half_up(total * f32x4::splat(1.0 / 255.0));
    let alpha = alpha.simd_lt(ceiling).select(alpha, i32x4::splat(OPAQUE.into()));
    mix(0) | mix(8) | mix(16) | alpha << 24
}

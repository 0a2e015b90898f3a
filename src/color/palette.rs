//! An art's palette: finding it in pixels, and its packed text.

use super::{Pixel, hex};
use crate::codec::into_ascii;

/// The entries of a packed palette, or `None` if `text` ends part-way through one. An entry that is
/// not lowercase `#rrggbbaa` comes out as `None`.
pub fn packed_entries(text: &[u8]) -> Option<impl ExactSizeIterator<Item = Option<Pixel>>> {
    let (entries, ragged) = text.as_chunks();
    let read = |entry| hex::read_lowercase(entry).map(Pixel::from_rgba);
    ragged.is_empty().then(|| entries.iter().map(read))
}

/// `palette` as joined `#rrggbbaa` entries.
pub fn pack_palette(palette: &[Pixel]) -> String {
    let mut text = vec![0; palette.len() * hex::LENGTH];
    for (entry, &pixel) in text.as_chunks_mut().0.iter_mut().zip(palette) {
        *entry = hex::write(pixel);
    }
    into_ascii(text)
}

/// The colours of `pixels` in order of first use, and each pixel's 1-based index among them. A
/// clear pixel's index is 0.
///
/// # Panics
/// If there are more than 4,096 pixels.
pub fn first_use_palette(pixels: &[Pixel]) -> (Vec<Pixel>, Vec<u16>) {
    // A general hash map takes several times as long, and this is the hottest loop of a merge.
    // The table stays sparse so that the probe's branch is predictable.
    const SLOT_BITS: u32 = 14;
    const SLOTS: usize = 1 << SLOT_BITS;
    assert!(pixels.len() <= SLOTS / 4);
    let mut slots = [0_u16; SLOTS];
    // Clear is entered like a colour, at the slot it hashes to, so that it needs no branch.
    slots[0] = 1;
    let mut palette = Vec::with_capacity(pixels.len() + 1);
    palette.push(Pixel::CLEAR);
    let mut indices = vec![0; pixels.len()];
    for (index, &pixel) in indices.iter_mut().zip(pixels) {
        let (mut hash, mut tries) = (pixel.0, 0);
        *index = loop {
            hash = hash.wrapping_mul(0x9e37_79b1);
            let slot = (hash >> (32 - SLOT_BITS)) as usize;
            match slots[slot].checked_sub(1) {
                Some(place) if palette[usize::from(place)] == pixel => break place,
                // Each colour probes its own path, so crafted colours cannot form one long chain.
                Some(_) => {
                    tries += 1;
                    hash = (hash.rotate_left(13) ^ pixel.0).wrapping_add(tries);
                }
                None => {
                    palette.push(pixel);
                    slots[slot] = palette.len() as u16;
                    break slots[slot] - 1;
                }
            }
        };
    }
    palette.remove(0);
    (palette, indices)
}

//! EXIF orientation: how a viewer must turn or mirror the stored pixels.
//!
//! Only that one tag is read. An EXIF library allocates for every tag in a player's file.

use super::Picture;

const ORIENTATION_TAG: usize = 0x112;
const ENTRY_BYTES: usize = 12;

/// The orientation, 1 to 8, in the first directory of `exif`.
fn orientation(exif: &[u8]) -> Option<usize> {
    let is_little_endian = exif.starts_with(b"II");
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if is_little_endian { bytes.rfold(0, push) } else { bytes.fold(0, push) })
    };
    // A directory is a count, then entries. An entry starts with its tag, and has its value at 8.
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|entry| directory + 2 + entry * ENTRY_BYTES);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))? + 8, 2)
}

impl Picture {
    /// The picture as a viewer shows it.
    pub(super) fn upright(self, exif: &[u8]) -> Self {
        let Some(turn @ 2..=8) = orientation(exif) else { return self };
        let is_sideways = turn >= 5;
        let (width, height) =
            if is_sideways { (self.height, self.width) } else { (self.width, self.height) };
        let pixel = |at: usize| {
            let (x, y) = (at % width, at / width);
            let (x, y) = if is_sideways { (y, x) } else { (x, y) };
            let x = if matches!(turn, 2 | 3 | 7 | 8) { self.width - 1 - x } else { x };
            let y = if matches!(turn, 3 | 4 | 6 | 7) { self.height - 1 - y } else { y };
            self.pixels[y * self.width + x]
        };
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}

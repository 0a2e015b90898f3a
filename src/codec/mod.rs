//! The text forms of pixel data. Pixels run row by row from the top left.

pub mod alphabet;
pub mod canvas;
pub mod flat_grid;
pub mod layer_grid;
pub mod mask;
mod pixel_set;
mod runs;

pub use pixel_set::PixelSet;
pub use runs::GridError;

/// The bytes that an encoder wrote, as text. `expect` would add the code that formats its error,
/// several kilobytes, to the wasm module that every window loads.
pub(crate) fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_else(|_| unreachable!("encoders write ASCII"))
}

/// As [`ascii`], owned.
pub(crate) fn into_ascii(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|_| unreachable!("encoders write ASCII"))
}

//! Pieces, arts, pictures, pixel codecs, JSON and text.

mod arts;
#[path = "../support/case.rs"]
mod case;
mod codecs;
mod json;
#[cfg(feature = "cli")]
mod pictures;
mod pieces;
mod properties;
mod support;
mod text;
mod vectors;

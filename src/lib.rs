//! Space Station 13 player graffiti, hair and markings: the formats, the pixel rules and their bindings.
//!
//! A player draws a [`Piece`]: up to four layers over one palette. Flattening it gives an
//! [`Art`], the form that goes on a wall, named by its hash. Arts on one tile merge into another
//! art. In between, pixels are packed integers in a [`Raster`]; text exists only at the edges.
//!
//! ```
//! use aphelion_graffiti::{Piece, Reveal};
//!
//! let piece = Piece::import(include_str!("../tests/data/pinned-piece.json"))?;
//! let art = piece.flatten(Reveal::WHOLE).to_art();
//! assert_eq!(art.hash().to_string(), "dfb8008c48fd821254c6be4f72e292bc");
//! # Ok::<(), aphelion_graffiti::Error>(())
//! ```
//!
//! Only [`store`] and [`runtime`] touch files, read a clock or start a thread, so the rest of the
//! code runs the same in a browser and in the game.

#[cfg(target_endian = "big")]
compile_error!("the vector code reads bytes as little-endian lanes");

pub mod art;
pub mod calls;
pub mod codec;
pub mod color;
pub mod drawing;
mod error;
pub mod json;
#[cfg(feature = "picture")]
pub mod picture;
pub mod piece;
mod rate;
pub mod text;
pub mod workspace;

#[cfg(feature = "byond")]
mod byond;
#[cfg(feature = "store")]
pub mod runtime;
#[cfg(feature = "server")]
pub mod server;
#[cfg(feature = "store")]
pub mod store;
#[cfg(any(feature = "wasm-core", feature = "wasm-editor"))]
mod wasm;

pub use art::{Art, Raster, Width};
pub use error::{Code, Error, Result};
pub use piece::{Piece, Reveal};

/// Numbers the messages between the native library, the glue and the windows. It rises whenever one of
/// the three could no longer work with an older copy of another.
pub const PROTOCOL: u32 = 1;

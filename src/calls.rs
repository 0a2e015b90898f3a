//! The stateless calls, on JSON text. The C exports, the wasm module and the CLI share them, so
//! all three give the same results and the same errors.

use serde::Serialize;

use crate::art::{Art, ArtHash, ArtRecord, GlowKind, Raster};
use crate::error::check_size;
use crate::json::{self, Value};
use crate::{Code, Error, Piece, Result, Reveal};

/// The longest argument, in bytes: room for ten of the largest arts.
pub const MAX_ARGUMENT_BYTES: usize = 512 * 1024;

/// An art with the facts that the game files it under. Write it only with [`json`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HashedArt {
    #[cfg_attr(feature = "server", serde(serialize_with = "crate::art::UnescapedArt::write"))]
    pub art: Art,
    pub hash: ArtHash,
    pub k: GlowKind,
}

impl From<Art> for HashedArt {
    fn from(art: Art) -> Self {
        Self { hash: art.hash(), k: art.glow_kind(), art }
    }
}

/// Flattens a piece in exported or stored form.
pub fn flatten(piece: &str, reveal: Reveal) -> Result<Art> {
    Ok(Piece::parse(piece)?.flatten(reveal).to_art())
}

/// Merges an array of arts of one width, bottom first.
pub fn merge(arts: &str) -> Result<Art> {
    let arts = parse(arts)?;
    let Some([bottom, above @ ..]) = arts.as_list() else {
        return Err(Error::new(Code::BadArgument, "a merge needs an array of at least one art"));
    };
    let mut merged = decode(bottom).map_err(|cause| cause.within("art 1"))?;
    for (number, art) in (2_usize..).zip(above) {
        let laid = decode(art).and_then(|top| merged.merge(&top));
        laid.map_err(|cause| cause.within(format_args!("art {number}")))?;
    }
    Ok(merged.to_art())
}

pub fn split(art: &str) -> Result<[Art; 2]> {
    Ok(decode(&parse(art)?)?.split()?.map(|half| half.to_art()))
}

/// Checks a stored art, without encoding it again.
pub fn check_art(art: &str) -> Result<Art> {
    Art::new(ArtRecord::from_json(&parse(art)?)?)
}

pub fn parse(argument: &str) -> Result<Value<'_>> {
    check_size("the argument", argument.len(), MAX_ARGUMENT_BYTES)?;
    json::parse(argument)
}

fn decode(art: &Value) -> Result<Raster> {
    ArtRecord::from_json(art)?.decode()
}

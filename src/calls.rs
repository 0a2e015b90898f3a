//! The stateless calls, on JSON text. The C exports, the wasm module and the CLI share them, so
//! all three give the same results and the same refusals.

use serde::Serialize;

use crate::art::{Art, ArtHash, ArtRecord, GlowKind, Raster};
use crate::error::check_size;
use crate::json::{self, Value};
use crate::{Code, Error, Piece, Result, Reveal};

/// The longest argument, in bytes: room for ten of the largest arts.
pub const MAX_ARGUMENT_BYTES: usize = 512 * 1024;

/// An art with the facts that the game files it under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HashedArt {
    /// The art.
    pub art: Art,
    /// Its hash.
    pub hash: ArtHash,
    /// Its glow kind.
    pub k: GlowKind,
}

impl From<Art> for HashedArt {
    fn from(art: Art) -> Self {
        Self { hash: art.hash(), k: art.glow_kind(), art }
    }
}

/// What a call can answer with.
pub trait ToJson {
    /// Its JSON.
    fn to_json(&self) -> String;
}

impl<T: Serialize> ToJson for T {
    fn to_json(&self) -> String {
        json::to_string(self)
    }
}

/// A checked art has nothing to escape, and looking for something took an eighth of a flatten.
impl ToJson for HashedArt {
    fn to_json(&self) -> String {
        let (ArtRecord { w, pal, grid, glow }, hash, k) =
            (self.art.record(), self.hash, self.k as u8);
        let head = format!(r#"{{"art":{{"w":{},"pal":""#, w.columns());
        let tail = format!(r#""}},"hash":"{hash}","k":{k}}}"#);
        [&head, pal, r#"","grid":""#, grid, r#"","glow":""#, glow, &tail].concat()
    }
}

/// A two-tile art's left and right tiles.
#[derive(Clone, Debug)]
pub struct HashedHalves(pub [HashedArt; 2]);

impl ToJson for HashedHalves {
    fn to_json(&self) -> String {
        format!("[{},{}]", self.0[0].to_json(), self.0[1].to_json())
    }
}

/// `{"ok":…}` or `{"error":{"code":…,"message":…}}`.
pub fn reply<T: ToJson>(result: Result<T>) -> String {
    reply_with(result.map(|value| value.to_json()))
}

/// As [`reply`], for a result that is JSON already.
pub fn reply_with(result: Result<String>) -> String {
    let (key, mut body) = match result {
        Ok(json) => (r#"{"ok":"#, json),
        Err(refusal) => (r#"{"error":"#, refusal.to_json()),
    };
    // In place, as a second megabyte costs more in page faults than moving the first. The last
    // byte is for the NUL that C wants.
    body.reserve_exact(key.len() + 2);
    body.insert_str(0, key);
    body + "}"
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

/// Splits a two-tile art into its left and right tiles.
pub fn split(art: &str) -> Result<[Art; 2]> {
    Ok(decode(&parse(art)?)?.split()?.map(|half| half.to_art()))
}

/// Checks a stored art, without encoding it again.
pub fn check_art(art: &str) -> Result<Art> {
    Art::new(ArtRecord::from_json(&parse(art)?)?)
}

/// Parses an argument that holds JSON.
pub fn parse(argument: &str) -> Result<Value<'_>> {
    check_size("the argument", argument.len(), MAX_ARGUMENT_BYTES)?;
    json::parse(argument)
}

fn decode(art: &Value) -> Result<Raster> {
    ArtRecord::from_json(art)?.decode()
}

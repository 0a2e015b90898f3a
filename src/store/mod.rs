//! The only code that touches files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::check_size;
use crate::{Code, Error, Result};

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::new(Code::Io, cause)
    }
}

/// The text of the file at `path`; see [`read_text`].
pub fn read_text_file(path: &Path, limit: usize) -> Result<String> {
    read_text(File::open(path)?, limit)
}

/// The text in `source`: UTF-8, or what its byte order mark says. Reads no further than one byte
/// past `limit`.
pub fn read_text(source: impl Read, limit: usize) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    check_size("the file", bytes.len(), limit)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    // UTF-16 without a mark is valid UTF-8 with a NUL in every other byte.
    if malformed || text.contains('\0') {
        let cause =
            "the file is not UTF-8 text, or UTF-16 with a byte order mark: save it as UTF-8";
        return Err(Error::new(Code::BadText, cause));
    }
    Ok(text.into_owned())
}

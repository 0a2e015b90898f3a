//! Reading files that may be of any size, or not there.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::check_size;
use crate::{Code, Error, Result};

pub fn read_text_file(path: &Path, limit: usize) -> Result<String> {
    decode(read_file(File::open(path)?, limit)?)
}

/// The text in `source`: UTF-8, or what its byte order mark says. Reads no further than one byte
/// past `limit`.
pub fn read_text(source: impl Read, limit: usize) -> Result<String> {
    decode(read_bytes(source, 0, limit)?)
}

/// Turns a "not found" error into `None`.
pub(super) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

pub(super) fn read_if_present(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    if_present(File::open(path))?.map(|file| read_file(file, limit)).transpose()
}

pub(super) fn decode(bytes: Vec<u8>) -> Result<String> {
    let text = match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .map(Cow::into_owned),
        None => String::from_utf8(bytes).ok(),
    };
    // UTF-16 without a mark is valid UTF-8 with a NUL in every other byte.
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        let cause =
            "the file is not UTF-8 text, or UTF-16 with a byte order mark: save it as UTF-8";
        Error::new(Code::BadText, cause)
    })
}

pub(super) fn read_file(file: File, limit: usize) -> Result<Vec<u8>> {
    let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    check_size("the file", size, limit)?;
    read_bytes(file, size, limit)
}

fn read_bytes(source: impl Read, expected: usize, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    check_size("the file", bytes.len(), limit)?;
    Ok(bytes)
}

/// A file's size and checksum, for noticing that something else has written it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Revision {
    size: u64,
    checksum: u32,
}

impl Revision {
    pub fn of(bytes: &[u8]) -> Self {
        Self { size: bytes.len() as u64, checksum: crc32fast::hash(bytes) }
    }

    /// The revision of the file at `path`, if there is one. At most `limit` bytes are read.
    pub fn at(path: &Path, limit: usize) -> io::Result<Option<Self>> {
        let Some(file) = if_present(File::open(path))? else { return Ok(None) };
        let size = file.metadata()?.len();
        let (mut rest, mut checksum) = (file.take(limit as u64), crc32fast::Hasher::new());
        let mut block = vec![0; 1 << 16];
        loop {
            match rest.read(&mut block)? {
                0 => return Ok(Some(Self { size, checksum: checksum.finalize() })),
                length => checksum.update(&block[..length]),
            }
        }
    }
}

/// The error for a file that something else wrote while a command was running.
pub(super) fn changed_underneath() -> Error {
    Error::new(Code::InUse, "it changed while this command ran: stop the server, then try again")
}

//! The error that every interface reports.

use std::fmt::Display;

use serde::Serialize;

pub type Result<T> = std::result::Result<T, Error>;

/// The kind of an [`Error`]. Programs match on these names, so their spelling must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ErrorCode"))]
pub enum Code {
    /// Input past a size limit.
    TooLarge,
    /// Bytes that are neither UTF-8 nor UTF-16 with a byte order mark.
    BadText,
    /// Text that is not JSON, or is nested too deeply.
    BadJson,
    /// JSON whose top level is not an object.
    NotObject,
    /// A key that the format does not have.
    UnknownKey,
    /// A key that the format needs is absent.
    MissingKey,
    /// A file of some other format.
    WrongFormat,
    /// A version this release does not read.
    WrongVersion,
    /// A drawing or style that is put on a target it is not for.
    WrongTarget,
    /// A width that is not 32 or 64, or not the one the call needs.
    BadWidth,
    /// A palette that is malformed, too long or repeats a colour.
    BadPalette,
    /// Too few or too many layers, or a malformed one.
    BadLayer,
    /// A layer grid or flat grid that does not decode.
    BadGrid,
    /// A piece with no paint on any layer.
    NoPaint,
    /// Text that is not a colour.
    BadColor,
    /// A picture that is not a PNG, or is damaged.
    BadPicture,
    /// A stroke mask that does not decode.
    BadMask,
    /// An edit that is malformed, or names a layer or view that is not there.
    BadEdit,
    /// An edit that this canvas or kind of editor does not take.
    NotAllowed,
    /// An edit that would take a piece past its colours.
    TooManyColors,
    /// A move or paste that would change nothing.
    NoChange,
    /// A change of width that would lose paint, and was not confirmed.
    LosesPaint,
    /// An editor's update that is malformed.
    BadUpdate,
    /// A workspace that was used after it was freed.
    Freed,
    /// An argument that is missing or of the wrong kind.
    BadArgument,
    /// An entry in a file with a field that is missing or of the wrong kind.
    BadEntry,
    /// A data folder that another process has locked, or a file that another process changed.
    InUse,
    /// A file that could not be read or written.
    Io,
    /// A server call with no server running, or from an earlier round.
    NotRunning,
    /// A bug in this crate.
    Internal,
}

/// Why a call was refused. The message names the cause and never quotes the input, so it is safe
/// to show or log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ErrorData"))]
pub struct Error {
    pub code: Code,
    /// The cause, for a person.
    pub message: String,
}

impl Error {
    #[cold]
    pub fn new(code: Code, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    /// The error that reports a caught panic.
    #[cfg(feature = "store")]
    pub(crate) fn panicked() -> Self {
        let cause = "the graffiti library hit a bug; its details are on standard error";
        Self::new(Code::Internal, cause)
    }

    /// The same error, prefixed with the part of the input that it is about.
    #[cold]
    pub fn within(self, part: impl Display) -> Self {
        Self::new(self.code, format_args!("{part}: {}", self.message))
    }
}

/// Refuses a `size` over `limit`, both in bytes. `what` names the input in the message.
pub(crate) fn check_size(what: &str, size: usize, limit: usize) -> Result<()> {
    if size > limit {
        return Err(Error::new(Code::TooLarge, format_args!("{what} is over {limit} bytes")));
    }
    Ok(())
}

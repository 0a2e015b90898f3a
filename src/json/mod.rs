//! JSON as BYOND reads and writes it.

pub(crate) mod fields;
#[cfg(feature = "server")]
pub(crate) mod raw;
mod read;
#[cfg(feature = "server")]
mod round_trip;
#[cfg(feature = "server")]
mod sample;
#[cfg(feature = "server")]
mod typed;
mod write;

pub use read::{Object, Value, parse};
pub(crate) use write::AsObject;
pub(crate) use write::serialize_flag;
pub use write::{to_pretty_string, to_string};
#[cfg(feature = "server")]
pub use {
    read::parse_message, round_trip::through_dm, sample::check_sample, sample::sample,
    typed::read_as, typed::read_variant,
};
#[cfg(feature = "server")]
pub(crate) use {read::parse_nested, write::Unescaped, write::to_string_with_capacity};

//! Splitting a map file into sections, using only a small multiple of its size in memory.

use indexmap::IndexMap;

use super::VERSION;
use crate::error::check_size;
use crate::json::{self, Value, raw};
use crate::server::shared::file_format::{self, RawObject};
use crate::{Code, Error, Result};

/// Hundreds of times what a placement takes.
const MAX_PLACEMENT_BYTES: usize = 64 << 10;

/// A map file, split into sections and single placements.
pub(super) struct MapParts<'a> {
    /// The file's version, which only an empty object may lack.
    pub version: Option<u8>,
    /// The parsed file, with the array of placements left empty.
    pub top: Value<'a>,
    /// The text under each top-level key.
    pub sections: IndexMap<String, &'a str>,
    /// Whether a top-level key appears twice. `sections` then has only its last value.
    pub has_repeated_key: bool,
    /// The text of each placement. Parsing them all at once would leave megabytes of holes in the
    /// game's heap.
    pub placements: Vec<&'a str>,
}

impl<'a> MapParts<'a> {
    /// Splits a file. Text with a byte order mark, or with a lone surrogate in a top-level key, is
    /// refused until it has been through [`raw::strict`].
    pub fn of(text: &'a str) -> Result<Self> {
        if !text.trim_ascii_start().starts_with('{') {
            file_format::parse(text)?;
        }
        let is_split = |key: &str, section: &str| key == "placements" && section.starts_with('[');
        let mut values = 0;
        let RawObject { members: sections, has_repeated_key } =
            RawObject::checked(text, |key, section| {
                values +=
                    1 + if is_split(key, section) { 0 } else { file_format::count_values(section) };
                file_format::check_values(values, text)
            })?;
        let mut placements = Vec::new();
        let mut members = Vec::with_capacity(sections.len());
        for (number, (key, &section)) in (1_usize..).zip(&sections) {
            let value = if is_split(key, section) {
                raw::each(section, |_, placement| {
                    placements.push(placement);
                    file_format::check_values(values + placements.len(), text)
                })?;
                Value::List(Vec::new())
            } else {
                json::parse_nested(section, 1)
                    .map_err(|cause| cause.within(format_args!("under key {number}")))?
            };
            members.push((key.clone().into(), value));
        }
        let top = Value::Object(members);
        let version = top.get("version").and_then(Value::as_integer);
        if !sections.is_empty() && !matches!(version, Some(1..=VERSION)) {
            let cause =
                "the map's version must be the number 1 or 2, the only ones this release reads";
            return Err(Error::new(Code::WrongVersion, cause));
        }
        Ok(Self { version, top, sections, has_repeated_key, placements })
    }

    /// Each placement's text, and its value unless that is too large or too deep.
    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Result<Value<'a>>)> {
        (1_usize..).zip(&self.placements).map(|(number, &text)| {
            let entry = check_size("it", text.len(), MAX_PLACEMENT_BYTES)
                .and_then(|()| json::parse_nested(text, 2));
            (text, entry.map_err(|cause| cause.within(format_args!("placement {number}"))))
        })
    }

    /// The text of each member of a section.
    pub fn members(&self, section: &str) -> IndexMap<String, &'a str> {
        raw::members(self.sections.get(section).copied().unwrap_or_default())
    }

    pub fn check_shape(&self) -> Result<()> {
        let top = &self.top;
        let art = file_format::section(top, "art");
        let seen = file_format::section(top, "seen");
        let placements = top.read_optional::<&[Value]>("placements");
        let refuse = |cause| Err(Error::new(Code::BadEntry, cause));
        if art.is_none() || seen.is_none() || placements.is_err() {
            refuse("\"art\" and \"seen\" must be objects, and \"placements\" an array")
        } else if art != Some(&[]) && matches!(placements, Ok(None)) {
            // A save writes only art that is in use, so the `placements` key must have been
            // damaged.
            refuse("it has art, but \"placements\" is missing")
        } else {
            Ok(())
        }
    }
}

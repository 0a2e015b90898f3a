//! What map files, libraries and sidecars have in common.

use std::fmt::Display;

use indexmap::IndexMap;

use crate::json::{self, Object, Value, raw};
use crate::{Code, Error, Result};

/// The most problems that are described for one file.
const LISTED_PROBLEMS: usize = 100;
/// A file may hold one JSON value for each this many bytes. A parsed value takes up to twice this
/// much memory. Real arts and placements spend more bytes than this on each value.
const BYTES_PER_VALUE: usize = 64;
/// A file may hold this many values however small it is.
const FREE_VALUES: usize = 1 << 16;

/// A kind of file that the store loads. The default value stands for a missing file.
pub trait FileFormat: Default {
    /// Reads a file. A bad entry goes in the findings, and is not an error.
    fn parse(text: &str) -> Result<Self>;

    /// As [`parse`](Self::parse), for a format that would otherwise copy the text.
    fn from_text(text: String) -> Result<Self> {
        Self::parse(&text)
    }

    fn findings(&mut self) -> &mut Findings;
}

/// What was wrong with a file that loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The first hundred problems. None quotes the file.
    pub problems: Vec<String>,
    /// How many more problems there were.
    pub unlisted: usize,
    /// The entries that did not load, as a file of the same format. This must reach the disk before
    /// a save drops them.
    pub aside: Option<String>,
    /// Whether a save would lose more than `aside` holds, so the whole file must be set aside
    /// first.
    pub keeps_whole: bool,
    /// Whether the backup was loaded in place of the file.
    pub is_from_backup: bool,
}

impl Findings {
    pub fn note(&mut self, problem: impl Display) {
        if self.problems.len() < LISTED_PROBLEMS {
            self.problems.push(problem.to_string());
        } else {
            self.unlisted += 1;
        }
    }

    /// Records a problem for which the whole file must be set aside.
    pub(in crate::server) fn keep_whole(&mut self, problem: impl Display) {
        self.note(problem);
        self.keeps_whole = true;
    }

    /// Has the whole file set aside if `object` has a key outside `keys`, which a save would drop.
    /// `part` names the object in the message.
    pub(in crate::server) fn check_keys(
        &mut self,
        part: impl Display,
        object: Option<&Value>,
        keys: &[&str],
    ) {
        let members = object.and_then(Value::as_object).unwrap_or_default();
        if let Some(at) = members.iter().position(|(key, _)| !keys.contains(&key.as_ref())) {
            let place = at + 1;
            self.keep_whole(format_args!("{part}: key {place} is not one that this release reads"));
        }
    }
}

/// Parses a file, which must be a JSON object.
pub(in crate::server) fn parse(text: &str) -> Result<Value<'_>> {
    check_density(text)?;
    let value = json::parse(text)?;
    if !text.trim_start_matches('\u{feff}').trim_ascii_start().starts_with('{') {
        return Err(Error::new(Code::NotObject, "the file is not a JSON object"));
    }
    Ok(value)
}

/// Refuses a file that would take many times its size in memory to parse.
pub(in crate::server) fn check_density(text: &str) -> Result<()> {
    check_values(count_values(text), text)
}

/// An upper bound on the number of values nested in `text`.
pub(in crate::server) fn count_values(text: &str) -> usize {
    // Counting in bytes, a block at a time, lets this vectorise.
    let marks = |block: &[u8]| {
        block.iter().map(|&byte| u8::from((byte == b',') | (byte == b'[') | (byte == b'{'))).sum()
    };
    text.as_bytes().chunks(128).map(marks).map(|sum: u8| sum as usize).sum()
}

/// Refuses a count of `values` that is too high for the size of `file`.
pub(in crate::server) fn check_values(values: usize, file: &str) -> Result<()> {
    if values > FREE_VALUES + file.len() / BYTES_PER_VALUE {
        let cause = "the file has too many values for its size to be art, or nests too deeply";
        return Err(Error::new(Code::TooLarge, cause));
    }
    Ok(())
}

/// The members of the object under `key`. An absent section is empty, and a non-object is `None`.
pub(in crate::server) fn section<'a>(file: &'a Value, key: &str) -> Option<&'a Object<'a>> {
    file.optional(key).map_or(Some(&[]), |value| value.members(key).ok())
}

/// A JSON object whose members' values are still text.
#[derive(Default)]
pub(in crate::server) struct RawObject<'a> {
    pub members: IndexMap<String, &'a str>,
    /// Whether a key appears twice. `members` then has only its last value, so a save loses data.
    pub has_repeated_key: bool,
}

impl<'a> RawObject<'a> {
    /// Splits `text`, which is JSON. Anything but an object gives no members.
    pub fn of(text: &'a str) -> Self {
        if !text.trim_ascii_start().starts_with('{') {
            return Self::default();
        }
        Self::checked(text, |_, _| Ok(())).unwrap_or_default()
    }

    /// Splits an object, stopping at the first key and value that `check` refuses.
    pub fn checked(text: &'a str, mut check: impl FnMut(&str, &str) -> Result<()>) -> Result<Self> {
        let mut object = Self::default();
        raw::each(text, |key, value| {
            // `json::parse` drops NULs from keys too.
            let key = key.replace('\0', "");
            check(&key, value)?;
            object.has_repeated_key |= object.members.insert(key, value).is_some();
            Ok(())
        })?;
        Ok(object)
    }
}

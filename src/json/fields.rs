//! Reading the members of an untrusted object. No error message quotes the object.

use super::{Object, Value};
use crate::{Code, Error, Result};

/// A type that a member of a message can have.
pub trait Field<'a>: Sized {
    /// What such a member must be, worded to follow "must be" in an error message.
    const WANTED: &'static str;

    fn read(value: &'a Value<'a>) -> Option<Self>;
}

/// Implements [`Field`] for each `type, what it must be, |value| how to read it;`.
macro_rules! fields {
    ($($type:ty, $wanted:literal, |$value:ident| $read:expr;)*) => {$(
        impl<'a> $crate::json::fields::Field<'a> for $type {
            const WANTED: &'static str = $wanted;

            fn read($value: &'a $crate::json::Value<'a>) -> Option<Self> {
                $read
            }
        }
    )*};
}
pub(crate) use fields;

fields! {
    &'a Value<'a>, "present", |value| Some(value);
    &'a [Value<'a>], "an array", |value| value.as_list();
    &'a str, "text", |value| value.as_str();
    bool, "0, 1, false or true", |value| value.as_flag();
    String, "text", |value| value.as_str().map(String::from);
    i16, "a whole number", |value| value.as_integer();
    i32, "a whole number", |value| value.as_integer();
    u16, "a whole number from 0", |value| value.as_integer();
    u32, "a whole number from 0", |value| value.as_integer();
    usize, "a whole number from 0", |value| value.as_integer();
}

impl<'a> Value<'a> {
    /// The member `key`, unless it is absent or null.
    pub(crate) fn optional(&self, key: &str) -> Option<&Self> {
        self.get(key).filter(|value| !matches!(value, Value::Null))
    }

    /// The member `key`, which may be null.
    pub(crate) fn required(&self, key: &str) -> Result<&Self> {
        self.get(key).ok_or_else(|| missing(key))
    }

    /// The member `key` of a window's message. The error's code is `BadEdit`.
    pub(crate) fn read<T: Field<'a>>(&'a self, key: &str) -> Result<T> {
        self.optional(key).and_then(T::read).ok_or_else(|| must_be(key, T::WANTED))
    }

    /// As [`read`](Self::read), but `None` if the member is absent or null.
    pub(crate) fn read_optional<T: Field<'a>>(&'a self, key: &str) -> Result<Option<T>> {
        self.optional(key).map(|_| self.read(key)).transpose()
    }

    /// The items of the array `key` of a message. More than `most` items are refused unread.
    pub(crate) fn read_list<T: Field<'a>>(&'a self, key: &str, most: usize) -> Result<Vec<T>> {
        let items: &[Value] = self.read(key)?;
        if items.len() > most {
            let cause = format_args!("\"{key}\" has over {most} entries");
            return Err(Error::new(Code::TooLarge, cause));
        }
        // Collecting into a `Result` would lose the length, and a stroke has thousands of items.
        let mut list = Vec::with_capacity(items.len());
        for item in items {
            list.push(T::read(item).ok_or_else(|| must_be(key, T::WANTED).within("each entry"))?);
        }
        Ok(list)
    }

    /// The member `key` of an object in a file. The error's code is `BadEntry`.
    pub(crate) fn read_entry<T: Field<'a>>(&'a self, key: &str) -> Result<T> {
        self.read_entry_with(key, T::WANTED, T::read)
    }

    /// As [`read_entry`](Self::read_entry), for a member with a rule of its own.
    pub(crate) fn read_entry_with<T>(
        &'a self,
        key: &str,
        wanted: &str,
        read: impl FnOnce(&'a Self) -> Option<T>,
    ) -> Result<T> {
        let refuse = || Error { code: Code::BadEntry, ..must_be(key, wanted) };
        self.get(key).and_then(read).ok_or_else(refuse)
    }

    /// The members of an object, which `what` names. DM writes an empty object as `[]`.
    pub(crate) fn members(&self, what: &str) -> Result<&Object<'a>> {
        match self {
            Self::Object(members) => Ok(members),
            Self::List(items) if items.is_empty() => Ok(&[]),
            _ => Err(Error::new(Code::NotObject, format_args!("{what} must be an object"))),
        }
    }

    /// Refuses anything but an object whose keys are among `keys`.
    pub(crate) fn check_keys(&self, what: &str, keys: &[&str]) -> Result<()> {
        let unknown = self.members(what)?.iter().position(|(key, _)| !keys.contains(&key.as_ref()));
        let Some(at) = unknown else { return Ok(()) };
        let cause = format_args!("key {} of {what} is not one of {}", at + 1, keys.join(", "));
        Err(Error::new(Code::UnknownKey, cause))
    }

    /// Refuses an exported file of any other `format` or `version`.
    pub(crate) fn check_envelope(&self, format: &str, version: u8) -> Result<()> {
        if self.get("format").and_then(Value::as_str) != Some(format) {
            let cause = format_args!("the format must be \"{format}\"");
            return Err(Error::new(Code::WrongFormat, cause));
        }
        if self.get("version").and_then(Value::as_integer) != Some(version) {
            let cause = format_args!(
                "the version must be the number {version}, the only one this release reads"
            );
            return Err(Error::new(Code::WrongVersion, cause));
        }
        Ok(())
    }
}

/// The error for a message whose member `key` is not what is `wanted`.
#[cold]
pub fn must_be(key: &str, wanted: &str) -> Error {
    Error::new(Code::BadEdit, format_args!("\"{key}\" must be {wanted}"))
}

pub fn missing(key: &str) -> Error {
    Error::new(Code::MissingKey, format_args!("\"{key}\" is missing"))
}

//! Reading the members of an untrusted object. No error message quotes the object.
//!
//! [`Value::read`] and its siblings refuse with `bad_edit`, the code for a window's message. Where
//! a file's error code reaches the caller, use the functions here, which refuse with a file's
//! codes.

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
    /// The member `key` of a message.
    pub(crate) fn read<T: Field<'a>>(&'a self, key: &str) -> Result<T> {
        optional(self, key).and_then(T::read).ok_or_else(|| must_be(key, T::WANTED))
    }

    /// The member `key` of a message, or `None` if it is absent or null.
    pub(crate) fn read_optional<T: Field<'a>>(&'a self, key: &str) -> Result<Option<T>> {
        optional(self, key).map(|_| self.read(key)).transpose()
    }

    /// The items of the array `key` of a message. More than `most` items are refused unread.
    pub(crate) fn read_list<T: Field<'a>>(&'a self, key: &str, most: usize) -> Result<Vec<T>> {
        let items: &[Value] = self.read(key)?;
        if items.len() > most {
            return Err(Error::new(
                Code::TooLarge,
                format_args!("\"{key}\" has over {most} entries"),
            ));
        }
        // Collecting into a `Result` would lose the length, and a stroke has thousands of items.
        let mut list = Vec::with_capacity(items.len());
        for item in items {
            list.push(T::read(item).ok_or_else(|| must_be(key, T::WANTED).within("each entry"))?);
        }
        Ok(list)
    }
}

/// The error for a message whose member `key` is not what is `wanted`.
#[cold]
pub fn must_be(key: &str, wanted: &str) -> Error {
    Error::new(Code::BadEdit, format_args!("\"{key}\" must be {wanted}"))
}

/// The members of an object. DM writes an empty object as `[]`.
pub fn members<'a>(value: &'a Value, what: &str) -> Result<&'a Object<'a>> {
    let empty = value.as_list().filter(|items| items.is_empty()).map(|_| &[][..]);
    let refuse = || Error::new(Code::NotObject, format_args!("{what} must be an object"));
    value.as_object().or(empty).ok_or_else(refuse)
}

/// Refuses anything but an object whose keys are among `keys`.
pub fn only(value: &Value, what: &str, keys: &[&str]) -> Result<()> {
    match members(value, what)?.iter().position(|(key, _)| !keys.contains(&key.as_ref())) {
        Some(at) => {
            let cause = format!("key {} of {what} is not one of {}", at + 1, keys.join(", "));
            Err(Error::new(Code::UnknownKey, cause))
        }
        None => Ok(()),
    }
}

/// The error for an object that lacks `key`.
pub fn missing(key: &str) -> Error {
    Error::new(Code::MissingKey, format_args!("\"{key}\" is missing"))
}

/// The member `key`, which may be null.
pub fn required<'a>(object: &'a Value, key: &str) -> Result<&'a Value<'a>> {
    object.get(key).ok_or_else(|| missing(key))
}

/// The member `key`, unless it is absent or null.
pub fn optional<'a>(object: &'a Value, key: &str) -> Option<&'a Value<'a>> {
    object.get(key).filter(|value| !matches!(value, Value::Null))
}

/// What `read` makes of the member `key`, or an error saying what was `wanted` there.
pub fn field<'a, T>(
    object: &'a Value,
    key: &str,
    wanted: &str,
    read: impl FnOnce(&'a Value<'a>) -> Option<T>,
) -> Result<T> {
    let refuse = || Error::new(Code::BadEntry, format_args!("\"{key}\" must be {wanted}"));
    object.get(key).and_then(read).ok_or_else(refuse)
}

/// The member `key`, which must be a flag.
pub fn flag(object: &Value, key: &str) -> Result<bool> {
    field(object, key, bool::WANTED, Value::as_flag)
}

/// Refuses an exported file of any other `format` or `version`.
pub fn check_envelope(file: &Value, format: &str, version: i32) -> Result<()> {
    if file.get("format").and_then(Value::as_str) != Some(format) {
        return Err(Error::new(Code::WrongFormat, format_args!("the format must be \"{format}\"")));
    }
    if file.get("version").and_then(Value::as_integer) != Some(version) {
        let cause = format_args!(
            "the version must be the number {version}, the only one this release reads"
        );
        return Err(Error::new(Code::WrongVersion, cause));
    }
    Ok(())
}

//! Reading the members of an object that nobody has vouched for. No message quotes it.

use crate::json::{Object, Value};
use crate::{Code, Error, Result};

/// The members of an object, of which `[]` is the empty one.
pub(super) fn members<'a>(value: &'a Value, what: &str) -> Result<&'a Object<'a>> {
    let empty = value.as_list().filter(|items| items.is_empty()).map(|_| &[][..]);
    let refuse = || Error::new(Code::NotObject, format_args!("{what} must be an object"));
    value.as_object().or(empty).ok_or_else(refuse)
}

/// Refuses anything but an object whose keys are among `keys`.
pub(super) fn only(value: &Value, what: &str, keys: &[&str]) -> Result<()> {
    match members(value, what)?.iter().position(|(key, _)| !keys.contains(&key.as_ref())) {
        Some(at) => {
            let cause = format!("key {} of {what} is not one of {}", at + 1, keys.join(", "));
            Err(Error::new(Code::UnknownKey, cause))
        }
        None => Ok(()),
    }
}

pub(super) fn missing(key: &str) -> Error {
    Error::new(Code::MissingKey, format_args!("\"{key}\" is missing"))
}

pub(super) fn required<'a>(object: &'a Value, key: &str) -> Result<&'a Value<'a>> {
    object.get(key).ok_or_else(|| missing(key))
}

/// The member, unless it is absent or null.
pub(super) fn optional<'a>(object: &'a Value, key: &str) -> Option<&'a Value<'a>> {
    object.get(key).filter(|value| **value != Value::Null)
}

/// What `read` makes of the member, or an error saying what was `wanted` there.
pub(super) fn field<'a, T>(
    object: &'a Value,
    key: &str,
    wanted: &str,
    read: impl FnOnce(&'a Value<'a>) -> Option<T>,
) -> Result<T> {
    let refuse = || Error::new(Code::BadEntry, format_args!("\"{key}\" must be {wanted}"));
    read(required(object, key)?).ok_or_else(refuse)
}

pub(super) fn flag(object: &Value, key: &str) -> Result<bool> {
    field(object, key, "0, 1, false or true", Value::as_flag)
}

pub(super) fn color(object: &Value, key: &str) -> Result<super::Rgb> {
    field(object, key, "# and 6 hex digits", |value| value.as_str()?.parse().ok())
}

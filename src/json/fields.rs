//! Reading the members of an object that nobody has vouched for. No message quotes it.

use super::{Object, Value};
use crate::{Code, Error, Result};

/// The members of an object, of which `[]` is the empty one.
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

/// The refusal of an object without `key`.
pub fn missing(key: &str) -> Error {
    Error::new(Code::MissingKey, format_args!("\"{key}\" is missing"))
}

/// The member, which may be null.
pub fn required<'a>(object: &'a Value, key: &str) -> Result<&'a Value<'a>> {
    object.get(key).ok_or_else(|| missing(key))
}

/// The member, unless it is absent or null.
pub fn optional<'a>(object: &'a Value, key: &str) -> Option<&'a Value<'a>> {
    object.get(key).filter(|value| **value != Value::Null)
}

/// What `read` makes of the member, or an error saying what was `wanted` there.
pub fn field<'a, T>(
    object: &'a Value,
    key: &str,
    wanted: &str,
    read: impl FnOnce(&'a Value<'a>) -> Option<T>,
) -> Result<T> {
    let refuse = || Error::new(Code::BadEntry, format_args!("\"{key}\" must be {wanted}"));
    object.get(key).and_then(read).ok_or_else(refuse)
}

/// The member, which must be a flag.
pub fn flag(object: &Value, key: &str) -> Result<bool> {
    field(object, key, "0, 1, false or true", Value::as_flag)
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

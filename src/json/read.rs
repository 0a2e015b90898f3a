//! Reading JSON into the values that DM would see.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{Code, Error, Result};

/// The most containers that may nest. The game refuses deeper files.
const MAX_DEPTH: usize = 7;

/// An object's members, in order. A repeated key keeps its first position and its last value.
pub type Object<'a> = [(Cow<'a, str>, Value<'a>)];

/// A JSON value as DM sees it, borrowing its text where it can.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    /// Any number, or `true` (1) or `false` (0). BYOND has only 32-bit floats.
    Number(f32),
    Text(Cow<'a, str>),
    /// An array, or `{}`: DM cannot tell an empty object from an empty array.
    List(Vec<Value<'a>>),
    /// An object with at least one member.
    Object(Vec<(Cow<'a, str>, Value<'a>)>),
}

impl<'a> Value<'a> {
    /// The member called `key`, if this is an object that has one. This is a linear search.
    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.as_object()?.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn as_object(&self) -> Option<&Object<'a>> {
        match self {
            Self::Object(members) => Some(members),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value<'a>]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The text, or `""` if this is not a string.
    pub(crate) fn as_text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// The number, if this is one that a 32-bit float can hold.
    pub fn as_number(&self) -> Option<f32> {
        match *self {
            Self::Number(number) if number.is_finite() => Some(number),
            _ => None,
        }
    }

    /// The number, if it is whole and fits `T`.
    pub fn as_integer<T: TryFrom<i32>>(&self) -> Option<T> {
        match *self {
            Self::Number(number) if number as i32 as f32 == number => {
                (number as i32).try_into().ok()
            }
            _ => None,
        }
    }

    /// The flag, if this is 0, 1, `false` or `true`.
    pub fn as_flag(&self) -> Option<bool> {
        self.as_integer::<u8>().filter(|&number| number < 2).map(|number| number == 1)
    }

    pub fn into_owned(self) -> Value<'static> {
        let own = |text: Cow<str>| Cow::Owned(text.into_owned());
        match self {
            Self::Null => Value::Null,
            Self::Number(number) => Value::Number(number),
            Self::Text(text) => Value::Text(own(text)),
            Self::List(items) => Value::List(items.into_iter().map(Self::into_owned).collect()),
            Self::Object(members) => Value::Object(
                members.into_iter().map(|(key, value)| (own(key), value.into_owned())).collect(),
            ),
        }
    }
}

/// Parses `text`, which may start with a byte order mark. The caller limits its size.
pub fn parse(text: &str) -> Result<Value<'_>> {
    parse_nested(text, 0)
}

/// As [`parse`], for a part of a file that sits inside `depth` containers.
pub(crate) fn parse_nested(text: &str, depth: usize) -> Result<Value<'_>> {
    parse_within(text, MAX_DEPTH.saturating_sub(depth))
}

/// As [`parse`], for an event. An event wraps a window's acts, so it may nest deeper than a file.
#[cfg(feature = "server")]
pub fn parse_message(text: &str) -> Result<Value<'_>> {
    parse_within(text, 2 * MAX_DEPTH)
}

fn parse_within(text: &str, depth: usize) -> Result<Value<'_>> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.trim_ascii().is_empty() {
        return Err(Error::new(Code::BadJson, "not JSON: it is empty"));
    }
    parse_strict(text, depth).or_else(|refusal| {
        let repaired = replace_lone_surrogates(text).ok_or(refusal)?;
        parse_strict(&repaired, depth).map(Value::into_owned)
    })
}

fn parse_strict(text: &str, depth: usize) -> Result<Value<'_>> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = Nested(depth).deserialize(&mut reader).map_err(not_json)?;
    reader.end().map_err(not_json)?;
    Ok(value)
}

/// The reader must accept every type, or serde's message could quote the input.
pub(super) fn not_json(cause: serde_json::Error) -> Error {
    Error::new(Code::BadJson, format_args!("not valid JSON: {cause}"))
}

/// `text` with its lone surrogates replaced, or `None` if it has none.
///
/// BYOND writes most control characters as `\udc01` to `\udc1f`, which JSON parsers refuse. Each of
/// these becomes its control character, and any other lone surrogate becomes U+FFFD. The length
/// does not change, so positions in error messages stay right.
pub(super) fn replace_lone_surrogates(text: &str) -> Option<String> {
    let unit_at = |at: usize| {
        let digits = text.get(at..at + 6)?.strip_prefix("\\u")?;
        u16::from_str_radix(digits, 16).ok()
    };
    let mut repaired = None;
    let mut at = 0;
    while let Some(skipped) = text.as_bytes().iter().skip(at).position(|&byte| byte == b'\\') {
        at += skipped;
        at += match unit_at(at) {
            Some(0xd800..=0xdbff) if matches!(unit_at(at + 6), Some(0xdc00..=0xdfff)) => 12,
            Some(unit @ 0xd800..=0xdfff) => {
                let unit = if (0xdc01..=0xdc1f).contains(&unit) { unit - 0xdc00 } else { 0xfffd };
                let repaired = repaired.get_or_insert_with(|| text.to_owned());
                repaired.replace_range(at + 2..at + 6, &format!("{unit:04x}"));
                6
            }
            _ => 2,
        };
    }
    repaired
}

/// Lets a typed event keep one of its fields as a [`Value`].
impl<'de: 'a, 'a> de::Deserialize<'de> for Value<'a> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Parsed<'a, D::Error> {
        Nested(MAX_DEPTH).deserialize(source)
    }
}

/// A reader of one value, holding how many more containers may nest inside it.
#[derive(Clone, Copy)]
struct Nested(usize);

impl Nested {
    fn deeper<E: de::Error>(self) -> std::result::Result<Self, E> {
        if self.0 == 0 {
            return Err(E::custom(format_args!("more than {MAX_DEPTH} levels of nesting")));
        }
        Ok(Self(self.0 - 1))
    }
}

type Parsed<'a, E> = std::result::Result<Value<'a>, E>;

impl<'a> DeserializeSeed<'a> for Nested {
    type Value = Value<'a>;

    fn deserialize<D: Deserializer<'a>>(self, reader: D) -> Parsed<'a, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Nested {
    type Value = Value<'a>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Parsed<'a, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Parsed<'a, E> {
        Ok(Value::Number(flag.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Parsed<'a, E> {
        Ok(Value::Number(number as f32))
    }

    fn visit_u64<E>(self, number: u64) -> Parsed<'a, E> {
        Ok(Value::Number(number as f32))
    }

    fn visit_f64<E>(self, number: f64) -> Parsed<'a, E> {
        Ok(Value::Number(number as f32))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Parsed<'a, E> {
        Ok(Value::Text(text.into()))
    }

    /// Serde calls this only for a string with escapes. NULs are dropped: DM text cannot hold them.
    fn visit_str<E>(self, text: &str) -> Parsed<'a, E> {
        Ok(Value::Text(text.replace('\0', "").into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut source: A) -> Parsed<'a, A::Error> {
        let inner = self.deeper()?;
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut source: A) -> Parsed<'a, A::Error> {
        let inner = self.deeper()?;
        let mut members = Vec::new();
        while let Some((Value::Text(key), value)) = source.next_entry_seed(inner, inner)? {
            members.push((key, value));
        }
        // Comparing a few keys is much quicker than hashing them; comparing many is quadratic.
        let repeats = |at: usize| members[..at].iter().any(|(key, _)| *key == members[at].0);
        if members.len() > 16 || (0..members.len()).any(repeats) {
            members = members.into_iter().collect::<IndexMap<_, _>>().into_iter().collect();
        }
        Ok(if members.is_empty() { Value::List(Vec::new()) } else { Value::Object(members) })
    }
}

//! Taking JSON apart and putting it together without reading its values, so that what is moved
//! keeps its exact text. [`Value`](super::Value) would round every number to a 32-bit float.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::read::{not_json, replace_lone_surrogates};
use super::write::{AsObject, Unescaped, splice};
use crate::Result;

/// `text` without a byte order mark or lone surrogates. [`parse`](super::parse) reads both, but the
/// game refuses them.
pub fn strict(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    replace_lone_surrogates(text).map_or(text.into(), Cow::Owned)
}

/// Each member's key, as `parse` reads it, and its value's text. Empty if `text` is not an object.
pub fn members(text: &str) -> IndexMap<String, &str> {
    let members: IndexMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    members.into_iter().map(|(key, value)| (key.replace('\0', ""), value.get())).collect()
}

/// An object with these members, each a key and a value's JSON. With no members it is `[]`.
pub fn object(members: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> String {
    let members: Vec<_> = members.into_iter().collect();
    splice(&AsObject(members.iter().map(|(key, text)| (key.as_ref(), Unescaped(text.as_ref())))))
}

/// An array of these items, each a value's JSON.
pub fn array<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    splice(&items.into_iter().map(Unescaped).collect::<Vec<_>>())
}

/// Calls `take` with the key and text of each member of an object, until `take` returns an error.
/// An array's items have an empty key. This lets a caller stop before it has kept too many values.
pub fn each<'a>(text: &'a str, mut take: impl FnMut(String, &'a str) -> Result<()>) -> Result<()> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let mut taken = Ok(());
    // A scalar is skipped, because serde's message for refusing one would quote it.
    let read = if text.trim_ascii_start().starts_with(['{', '[']) {
        reader.deserialize_any(Each(|key, value: &'a RawValue| {
            taken = take(key, value.get());
            taken.is_ok()
        }))
    } else {
        reader.deserialize_ignored_any(IgnoredAny).map(drop)
    };
    taken?;
    read.and_then(|()| reader.end()).map_err(not_json)
}

/// A visitor that calls a function on each member or item, and stops when that returns false.
struct Each<F>(F);

impl<'a, F: FnMut(String, &'a RawValue) -> bool> Visitor<'a> for Each<F> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut source: A) -> std::result::Result<(), A::Error> {
        while let Some((key, value)) = source.next_entry()? {
            if !self.0(key, value) {
                return Err(de::Error::custom("stopped"));
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut source: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = source.next_element()? {
            if !self.0(String::new(), item) {
                return Err(de::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}

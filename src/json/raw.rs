//! Taking JSON apart and putting it together without reading its values, so that what is moved
//! keeps its exact text. [`Value`](super::Value) would round every number to a 32-bit float.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Value;
use super::read::Nested;

/// `text` without the two things that [`parse`](super::parse) reads and the game refuses: a byte
/// order mark and lone surrogates.
pub fn strict(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    super::read::replace_lone_surrogates(text).map_or(text.into(), Cow::Owned)
}

/// The text of each member, under the key that `parse` gives it. None if `text` is no object.
pub fn members(text: &str) -> IndexMap<String, &str> {
    let members: IndexMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    members.into_iter().map(|(key, value)| (key.replace('\0', ""), value.get())).collect()
}

/// The text of each item. None if `text` is no array.
pub fn items(text: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

/// An object of these keys and texts; `[]` if there are none.
pub fn object(members: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> String {
    let mut text = String::new();
    for (key, value) in members {
        let before = if text.is_empty() { "{" } else { "," };
        text.extend([before, &super::to_string(key.as_ref()), ":", value.as_ref()]);
    }
    if text.is_empty() { "[]".into() } else { text + "}" }
}

/// An array of these texts.
pub fn array<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

/// An object parsed but for its array under `key`, and the text of that array's items, so that a
/// caller can parse those one at a time. `None` unless `text` is strict JSON of that shape.
pub fn split_off<'a>(text: &'a str, key: &str) -> Option<(Value<'a>, Vec<&'a str>)> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let parts = reader.deserialize_map(SplitOff(key)).ok()?;
    reader.end().ok().map(|()| parts)
}

struct SplitOff<'k>(&'k str);

impl<'a> Visitor<'a> for SplitOff<'_> {
    type Value = (Value<'a>, Vec<&'a str>);

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        let (mut members, mut items) = (IndexMap::new(), Vec::<&RawValue>::new());
        while let Some(Value::Text(key)) = source.next_key_seed(Nested(super::MAX_DEPTH - 1))? {
            let value = if key == self.0 {
                items = source.next_value()?;
                Value::List(Vec::new())
            } else {
                source.next_value_seed(Nested(super::MAX_DEPTH - 1))?
            };
            members.insert(key, value);
        }
        let top = if members.is_empty() {
            Value::List(Vec::new())
        } else {
            Value::Object(members.into_iter().collect())
        };
        Ok((top, items.into_iter().map(RawValue::get).collect()))
    }
}

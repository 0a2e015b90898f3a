//! Reading a parsed value into a type that derives `Deserialize`, by BYOND's conventions: a flag is
//! a number, an object with no values but null may be a list of its keys, and an enum is a name or
//! an object with a `type`.

use serde::de::value::{BorrowedStrDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::Value;
use crate::{Code, Error, Result};

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A name, and the names expected. [`read_variant`] drops this, so its message is made late.
    #[error("{}", <de::value::Error as de::Error>::unknown_variant(.0, .1))]
    UnknownVariant(String, &'static [&'static str]),
    #[error("{0}")]
    Other(String),
}

impl de::Error for Failure {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self::Other(message.to_string())
    }

    fn unknown_variant(name: &str, expected: &'static [&'static str]) -> Self {
        Self::UnknownVariant(name.into(), expected)
    }
}

type Read<T> = std::result::Result<T, Failure>;

/// `value` as a `T`. An error may quote the value, so this is for the host's data, not a player's.
pub fn read_as<'a, T: Deserialize<'a>>(value: &'a Value<'a>) -> Result<T> {
    T::deserialize(Typed(value)).map_err(|cause| Error::new(Code::BadArgument, cause))
}

/// As [`read_as`] for an enum, but `None` if no variant has the name that `value` gives.
pub fn read_variant<'a, T: Deserialize<'a>>(value: &'a Value<'a>) -> Result<Option<T>> {
    match T::deserialize(Typed(value)) {
        Err(Failure::UnknownVariant(name, _)) if Some(&*name) == variant_name(value) => Ok(None),
        result => result.map(Some).map_err(|cause| Error::new(Code::BadArgument, cause)),
    }
}

fn variant_name<'a>(value: &'a Value) -> Option<&'a str> {
    value.get("type").unwrap_or(value).as_str()
}

#[derive(Clone, Copy)]
struct Typed<'a>(&'a Value<'a>);

impl<'a> IntoDeserializer<'a, Failure> for Typed<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Typed<'a> {
    type Error = Failure;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Number(number) => match self.0.as_integer() {
                Some(whole) => visitor.visit_i32(whole),
                None => visitor.visit_f32(*number),
            },
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Typed))),
            Value::Object(members) => {
                let members = members.iter().map(|(key, value)| (&**key, Typed(value)));
                visitor.visit_map(MapDeserializer::new(members))
            }
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        // DM's `a && b` gives null as readily as 0.
        match self.0.as_flag().or((*self.0 == Value::Null).then_some(false)) {
            Some(flag) => visitor.visit_bool(flag),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if *self.0 == Value::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let keys = self.0.as_list().filter(|items| items.iter().all(|key| key.as_str().is_some()));
        let Some(keys) = keys else { return self.deserialize_any(visitor) };
        let members = keys.iter().map(|key| (Typed(key), Typed(&Value::Null)));
        visitor.visit_map(MapDeserializer::new(members))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct identifier
    }
}

impl<'a> de::EnumAccess<'a> for Typed<'a> {
    type Error = Failure;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Self)> {
        let name = variant_name(self.0).ok_or_else(|| de::Error::missing_field("type"))?;
        Ok((seed.deserialize(BorrowedStrDeserializer::new(name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Typed<'a> {
    type Error = Failure;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_any(visitor)
    }
}

//! Reading the fields of what a window or a server sends. These are called from scores of places,
//! so they are kept out of line for the wasm's size.

use super::{Dir, Point, Rect};
use crate::codec::{alphabet, canvas};
use crate::color::{Color, Pixel};
use crate::drawing::HairZone;
use crate::json::Value;
use crate::{Code, Error, Result};

/// A type that a field of a message can have.
pub trait Field<'a>: Sized {
    /// What a field must be, to finish a refusal's sentence.
    const WANTED: &'static str;

    fn read(value: &'a Value<'a>) -> Option<Self>;
}

/// The field `key` of `message`.
#[inline(never)]
pub fn field<'a, T: Field<'a>>(message: &'a Value<'a>, key: &str) -> Result<T> {
    given(message, key).and_then(T::read).ok_or_else(|| must_be(key, T::WANTED))
}

/// As [`field`], but it may be absent or null.
#[inline(never)]
pub fn optional<'a, T: Field<'a>>(message: &'a Value<'a>, key: &str) -> Result<Option<T>> {
    given(message, key).map(|_| field(message, key)).transpose()
}

/// The field `key`, unless it is absent or null.
#[inline(never)]
pub fn given<'a>(message: &'a Value<'a>, key: &str) -> Option<&'a Value<'a>> {
    message.get(key).filter(|value| !matches!(value, Value::Null))
}

/// The items of the array `key`. One of more than `most` is refused unread.
pub fn list<'a, T: Field<'a>>(message: &'a Value<'a>, key: &str, most: usize) -> Result<Vec<T>> {
    let items = items(message, key, most)?;
    let mut list = Vec::with_capacity(items.len());
    for item in items {
        list.push(T::read(item).ok_or_else(|| must_be(key, T::WANTED).within("each entry"))?);
    }
    Ok(list)
}

#[inline(never)]
fn items<'a>(message: &'a Value<'a>, key: &str, most: usize) -> Result<&'a [Value<'a>]> {
    let items: &[Value] = field(message, key)?;
    if items.len() > most {
        return Err(Error::new(Code::TooLarge, format_args!("\"{key}\" has over {most} entries")));
    }
    Ok(items)
}

/// The values of `count` canvas codes.
pub fn decode_codes(
    codes: &str,
    digits: usize,
    palette: &[Pixel],
    count: usize,
) -> Result<Vec<Pixel>> {
    let values = alphabet::read(codes.as_bytes());
    let highest = alphabet::highest(&values);
    let frame = match digits {
        _ if highest == alphabet::NO_VALUE || values.len() != count.saturating_mul(digits) => None,
        // Nearly every canvas is one digit, and one check then covers every code.
        1 => (usize::from(highest) < palette.len())
            .then(|| values.iter().map(|&value| palette[usize::from(value)]).collect()),
        2..=canvas::MAX_DIGITS => {
            values.chunks(digits).map(|code| palette.get(alphabet::number(code)).copied()).collect()
        }
        _ => None,
    };
    frame.ok_or_else(|| must_be("codes", "an index into the palette for each pixel"))
}

#[cold]
#[inline(never)]
pub fn must_be(key: &str, wanted: &str) -> Error {
    Error::new(Code::BadEdit, format_args!("\"{key}\" must be {wanted}"))
}

macro_rules! fields {
    ($($type:ty, $wanted:literal, |$value:ident| $read:expr;)*) => {$(
        impl<'a> Field<'a> for $type {
            const WANTED: &'static str = $wanted;

            fn read($value: &'a Value<'a>) -> Option<Self> {
                $read
            }
        }
    )*};
}

fields! {
    &'a Value<'a>, "present", |value| Some(value);
    &'a [Value<'a>], "an array", |value| value.as_list();
    &'a str, "text", |value| value.as_str();
    bool, "0, 1, false or true", |value| value.as_flag();
    i32, "a whole number", |value| value.as_integer();
    u16, "a whole number from 0", |value| value.as_integer();
    u32, "a whole number from 0", |value| value.as_integer();
    usize, "a whole number from 0", |value| value.as_integer();
    Color, "#rrggbb or #rrggbbaa, with an alpha above 00", |value| value.as_str()?.parse().ok();
    Dir, r#"the text "2", "1", "4" or "8""#, |value| Dir::from_wire(value.as_str()?);
    HairZone, "the bit of a hair zone", |value| HairZone::from_bits(value.as_integer()?);
    Point, "[x, y] in whole numbers", |value| coordinates(value);
    Rect, "[left, top, right, bottom] in whole numbers, not inverted", |value| {
        let [left, top, right, bottom] = coordinates(value)?;
        (left <= right && top <= bottom).then(|| Rect::spanning([left, top], [right, bottom]))
    };
}

/// Numbers too large for a [`Point`] are brought in, and are still far off any canvas.
fn coordinates<const N: usize>(value: &Value) -> Option<[i16; N]> {
    let items: &[Value; N] = value.as_list()?.try_into().ok()?;
    let mut numbers = [0; N];
    for (number, item) in numbers.iter_mut().zip(items) {
        *number = item.as_integer::<i32>()?.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    Some(numbers)
}

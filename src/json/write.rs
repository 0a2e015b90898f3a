//! Writing JSON with the bytes that `json_encode` would.
//!
//! One difference is deliberate: a control character is written `\u0001`, never as BYOND's lone
//! surrogate, which the game's own validity check refuses.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::Value;
use crate::codec::into_ascii;

impl Serialize for Value<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Number(number) => out.serialize_f32(*number),
            Self::Text(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items),
            Self::Object(members) => out.collect_map(members.iter().map(|(key, item)| (key, item))),
        }
    }
}

/// Writes a flag as 0 or 1 with any serialiser, for a type that wasm hands to JavaScript.
pub(crate) fn serialize_flag<S: serde::Serializer>(flag: &bool, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_u8((*flag).into())
}

/// Writes an iterator of keys and values as an object, in that order.
pub(crate) struct AsObject<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for AsObject<I> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.clone())
    }
}

/// Compact JSON: ASCII only, flags as 1 and 0, an empty object as `[]`.
///
/// # Panics
/// If `value` holds a map whose keys are not text or numbers.
pub fn to_string(value: &(impl Serialize + ?Sized)) -> String {
    to_string_with_capacity(value, 1024)
}

/// As [`to_string`], for a large value whose text is known to take about `capacity` bytes.
pub(crate) fn to_string_with_capacity(
    value: &(impl Serialize + ?Sized),
    capacity: usize,
) -> String {
    write(value, Byond::default(), capacity)
}

/// ASCII text with no character to escape, such as a checked art's. It is copied without the scan
/// that other strings get, which would be most of the work of writing a map.
#[cfg(feature = "server")]
pub(crate) struct Unescaped<'a>(pub &'a str);

#[cfg(feature = "server")]
impl Serialize for Unescaped<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(self.0.as_bytes())
    }
}

/// As [`to_string`], but each [`Unescaped`] in `value` holds JSON, which is written without quotes.
/// Serde's `RawValue` would parse that JSON again, at each level of a file that is saved.
#[cfg(feature = "server")]
pub(super) fn splice(value: &impl Serialize) -> String {
    write(value, Byond { is_splicing: true, ..Byond::default() }, 1024)
}

/// As [`to_string`], laid out as `JSON_PRETTY_PRINT` does.
pub fn to_pretty_string(value: &(impl Serialize + ?Sized)) -> String {
    write(value, Byond { pretty: true, ..Byond::default() }, 1024)
}

fn write(value: &(impl Serialize + ?Sized), style: Byond, capacity: usize) -> String {
    let mut bytes = Vec::with_capacity(capacity);
    let written = value.serialize(&mut Serializer::with_formatter(&mut bytes, style));
    assert!(written.is_ok(), "keys are text");
    into_ascii(bytes)
}

/// A formatter that spells JSON as BYOND does.
#[derive(Default)]
struct Byond {
    pretty: bool,
    is_splicing: bool,
    depth: usize,
    /// The innermost container has no item yet, so its opening bracket is still unwritten.
    empty: bool,
}

impl Byond {
    fn open(&mut self) -> io::Result<()> {
        self.depth += 1;
        self.empty = true;
        Ok(())
    }

    // Writing a one-byte array compiles to a store. Writing a slice would call `memcpy`.
    #[inline]
    fn item<W: Write + ?Sized>(&mut self, out: &mut W, bracket: u8) -> io::Result<()> {
        let is_first = std::mem::take(&mut self.empty);
        out.write_all(&[if is_first { bracket } else { b',' }])?;
        if self.pretty { self.new_line(out, !is_first) } else { Ok(()) }
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: u8) -> io::Result<()> {
        self.depth -= 1;
        if std::mem::take(&mut self.empty) {
            return out.write_all(b"[]");
        } else if self.pretty {
            self.new_line(out, false)?;
        }
        out.write_all(&[bracket])
    }

    #[cold]
    fn new_line<W: Write + ?Sized>(&self, out: &mut W, after_comma: bool) -> io::Result<()> {
        out.write_all(if after_comma { b" \n" } else { b"\n" })?;
        out.write_all(&b"\t".repeat(self.depth))
    }
}

impl Formatter for Byond {
    fn write_bool<W: Write + ?Sized>(&mut self, out: &mut W, flag: bool) -> io::Result<()> {
        out.write_all(if flag { b"1" } else { b"0" })
    }

    fn write_f32<W: Write + ?Sized>(&mut self, out: &mut W, number: f32) -> io::Result<()> {
        out.write_all(number_text(number).as_bytes())
    }

    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        self.write_f32(out, number.clamp(f32::MIN.into(), f32::MAX.into()) as f32)
    }

    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() { out.write_all(text.as_bytes()) } else { write_escaped(out, text) }
    }

    /// Only `Unescaped` is serialised as bytes.
    fn write_byte_array<W: Write + ?Sized>(&mut self, out: &mut W, text: &[u8]) -> io::Result<()> {
        if self.is_splicing {
            return out.write_all(text);
        }
        [b"\"", text, b"\""].into_iter().try_for_each(|part| out.write_all(part))
    }

    fn begin_array<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.open()
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, _: bool) -> io::Result<()> {
        self.item(out, b'[')
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b']')
    }

    fn begin_object<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.open()
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, _: bool) -> io::Result<()> {
        self.item(out, b'{')
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.pretty { out.write_all(b": ") } else { out.write_all(b":") }
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b'}')
    }
}

#[cold]
fn write_escaped<W: Write + ?Sized>(out: &mut W, text: &str) -> io::Result<()> {
    text.encode_utf16().try_for_each(|unit| match unit {
        ..0x80 => out.write_all(&[unit as u8]),
        _ => write!(out, "\\u{unit:04x}"),
    })
}

/// Plain digits for a whole number up to 2^24, else C's `%g`. `number` is finite.
fn number_text(number: f32) -> String {
    if number.fract() == 0.0 && number.abs() <= 16_777_216.0 {
        return (number as i32).to_string();
    }
    let trimmed = |digits: &str| {
        if !digits.contains('.') {
            return digits.to_owned();
        }
        digits.trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    let scientific = format!("{number:.5e}");
    let (digits, exponent) = scientific.split_once('e').expect("`e` formatting has an exponent");
    match exponent.parse::<i32>().expect("an exponent is an integer") {
        exponent @ -4..6 => trimmed(&format!("{number:.*}", (5 - exponent) as usize)),
        exponent => format!("{}e{exponent:+03}", trimmed(digits)),
    }
}

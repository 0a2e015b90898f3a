//! Reading a piece from untrusted JSON.

use super::{FORMAT, PIECE_KEYS, Piece, PieceLayer, VERSION};
use super::{MAX_BYTES, MAX_COLORS, MAX_DESCRIPTION, MAX_LAYER_NAME, MAX_LAYERS, MAX_NAME};
use crate::art::Width;
use crate::codec::layer_grid;
use crate::color::Color;
use crate::error::check_size;
use crate::json::{self, Value};
use crate::text::CleanText;
use crate::{Code, Error, Result};

const ENVELOPE_KEYS: [&str; 2] = ["format", "version"];
/// A library entry's own keys, which an import ignores.
const IGNORED_KEYS: [&str; 3] = ["id", "created", "updated"];
const LAYER_KEYS: [&str; 3] = ["name", "glow", "grid"];

impl Piece {
    /// Reads an exported piece. This takes a few files that the DM version refuses, such as those
    /// with a byte order mark.
    pub fn import(text: &str) -> Result<Self> {
        read(text, true)
    }

    /// Reads a piece that is either exported or in stored form, which has no `format` or `version`.
    pub fn parse(text: &str) -> Result<Self> {
        read(text, false)
    }

    /// Reads the piece in a library's entry, ignoring keys that are not a piece's.
    pub fn from_stored(value: &Value) -> Result<Self> {
        let members = value.as_object().unwrap_or_default().iter();
        let own = members.filter(|(key, _)| PIECE_KEYS.contains(&key.as_ref()));
        Self::parse(&json::to_string(&Value::Object(own.cloned().collect())))
    }
}

fn read(text: &str, must_be_export: bool) -> Result<Piece> {
    check_size("the piece", text.len(), MAX_BYTES)?;
    let value = json::parse(text)?;
    let Some(members) = value.as_object() else {
        let cause = "a piece is a JSON object with a name, a width, a palette and layers";
        return Err(Error::new(Code::NotObject, cause));
    };

    let known = |key: &str| {
        [&ENVELOPE_KEYS[..], &PIECE_KEYS, &IGNORED_KEYS].iter().any(|keys| keys.contains(&key))
    };
    let has_envelope = ENVELOPE_KEYS.iter().any(|key| value.get(key).is_some());
    if let Some(position) = members.iter().position(|(key, _)| !known(key)) {
        // Another kind of export, or a newer one, has other keys: its envelope is the real cause.
        let also = match value.check_envelope(FORMAT, VERSION) {
            Err(cause) if has_envelope => format!("; also, {cause}"),
            _ => String::new(),
        };
        let cause = format_args!(
            "key {} is not one of a piece's: {}, {}{also}",
            position + 1,
            ENVELOPE_KEYS.join(", "),
            PIECE_KEYS.join(", ")
        );
        return Err(Error::new(Code::UnknownKey, cause));
    }
    // Faults are reported in the DM version's order, so missing keys come before wrong values.
    let is_export = must_be_export || has_envelope;
    if is_export {
        required(&value, ENVELOPE_KEYS)?;
    }
    let [name, description, width, palette, layers] = required(&value, PIECE_KEYS)?;
    if is_export {
        value.check_envelope(FORMAT, VERSION)?;
    }

    let width = Width::of(width.as_integer())?;
    let palette = read_palette(palette)?;
    let layers = items(layers, MAX_LAYERS, "layers", Code::BadLayer)?;
    let layers = (1..).zip(layers).map(|(number, layer): (usize, _)| {
        read_layer(layer, width, palette.len())
            .map_err(|cause| cause.within(format_args!("layer {number}")))
    });
    Piece {
        name: CleanText::new(name.as_text(), MAX_NAME).or_untitled(),
        description: CleanText::new(description.as_text(), MAX_DESCRIPTION),
        width,
        layers: layers.collect::<Result<_>>()?,
        palette,
    }
    .finish()
}

fn required<'a, const N: usize>(object: &'a Value, keys: [&str; N]) -> Result<[&'a Value<'a>; N]> {
    let mut values = [&Value::Null; N];
    for (value, key) in values.iter_mut().zip(keys) {
        *value = object.required(key)?;
    }
    Ok(values)
}

/// The items of `list`, which must have 1 to `most` of them.
fn items<'a>(list: &'a Value, most: usize, what: &str, code: Code) -> Result<&'a [Value<'a>]> {
    let cause = match list.as_list() {
        Some(items) if (1..=most).contains(&items.len()) => return Ok(items),
        Some(items) => format!("a piece has 1 to {most} {what}, not {}", items.len()),
        None => format!("a piece's {what} must be an array"),
    };
    Err(Error::new(code, cause))
}

fn read_palette(list: &Value) -> Result<Vec<Color>> {
    let entries = items(list, MAX_COLORS, "palette colours", Code::BadPalette)?;
    let mut palette: Vec<Color> = Vec::with_capacity(entries.len());
    for (number, entry) in (1..).zip(entries) {
        let refuse =
            |cause| Error::new(Code::BadPalette, format_args!("palette colour {number}: {cause}"));
        let color = entry.as_text().parse().map_err(|cause: Error| refuse(cause.message))?;
        if let Some(earlier) = palette.iter().position(|&other| other == color) {
            return Err(refuse(format!("it repeats colour {}", earlier + 1)));
        }
        palette.push(color);
    }
    Ok(palette)
}

fn read_layer(layer: &Value, width: Width, colors: usize) -> Result<PieceLayer> {
    let refuse = |cause| Error::new(Code::BadLayer, cause);
    let [name, glow, grid] = layer
        .as_object()
        .filter(|members| members.len() == LAYER_KEYS.len())
        .and_then(|_| required(layer, LAYER_KEYS).ok())
        .ok_or_else(|| refuse("it must be an object with exactly name, glow and grid"))?;
    let glow = glow.as_flag().ok_or_else(|| refuse("glow must be 0, 1, false or true"))?;
    let grid = layer_grid::decode(grid.as_text().as_bytes(), colors, width.pixels())
        .map_err(|cause| Error::from(cause).within("bad grid"))?;
    Ok(PieceLayer {
        name: CleanText::new(name.as_text(), MAX_LAYER_NAME).or_untitled(),
        glow,
        grid,
    })
}

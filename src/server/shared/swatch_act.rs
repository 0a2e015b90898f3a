//! The acts that change an account's swatches, which every editor has.

use std::str::FromStr;

use crate::drawing::Rgb;
use crate::json::Value;

/// A change to the account's swatches. `Paint` is the editor's kind of colour, which has an alpha
/// in graffiti. A swatch never does.
#[derive(Debug)]
pub(in crate::server) enum SwatchAct<Paint> {
    /// Saves a colour that the editor may paint with.
    Save(Paint),
    /// Opens the colour dialog, to replace this swatch or with `None` to add one.
    Ask(Option<Rgb>),
    Remove(Rgb),
}

impl<Paint: FromStr + Into<Rgb>> SwatchAct<Paint> {
    /// `None` if `action` is not a swatch act, or its colour is invalid.
    pub fn read(action: &str, params: &Value) -> Option<Self> {
        let color = || params.get("color")?.as_str()?.parse::<Paint>().ok();
        match action {
            "savePaletteColor" => Some(Self::Save(color()?)),
            "addPaletteColor" => Some(Self::Ask(None)),
            "editPaletteColor" => Some(Self::Ask(Some(color()?.into()))),
            "removePaletteColor" => Some(Self::Remove(color()?.into())),
            _ => None,
        }
    }
}

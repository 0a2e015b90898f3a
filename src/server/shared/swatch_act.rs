//! The acts that change an account's swatches, which every editor has.

use std::str::FromStr;

use crate::drawing::Rgb;
use crate::json::Value;

/// A change to the account's swatches. `Brush` is the editor's type of colour. Graffiti's has an
/// alpha, but a swatch never does.
#[derive(Debug)]
pub(in crate::server) enum SwatchAct<Brush> {
    /// Saves a colour that the editor may paint with.
    Save(Brush),
    /// Opens the colour dialog, to replace this swatch or with `None` to add one.
    Ask(Option<Rgb>),
    Remove(Rgb),
}

impl<Brush: FromStr + Into<Rgb>> SwatchAct<Brush> {
    /// `None` if `action` is not a swatch act, or its colour is invalid.
    pub fn read(action: &str, params: &Value) -> Option<Self> {
        let color = || params.read::<&str>("color").ok()?.parse::<Brush>().ok();
        match action {
            "savePaletteColor" => Some(Self::Save(color()?)),
            "addPaletteColor" => Some(Self::Ask(None)),
            "editPaletteColor" => Some(Self::Ask(Some(color()?.into()))),
            "removePaletteColor" => Some(Self::Remove(color()?.into())),
            _ => None,
        }
    }
}

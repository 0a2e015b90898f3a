//! What a window sends with an act.

use crate::json::Value;

/// An act's parameters, as the window sent them.
#[derive(Clone, Copy, Debug)]
pub struct Params<'a>(pub &'a Value<'a>);

impl Default for Params<'_> {
    fn default() -> Self {
        Self(&Value::Null)
    }
}

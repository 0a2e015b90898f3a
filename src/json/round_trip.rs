//! A model of what DM's `json_decode` and then `json_encode` might do to a message, at worst.

use super::{Value, parse_message, to_string};
use crate::Result;

/// `text` after the worst trip through DM that is thought possible. Flags become 1 and 0, `{}`
/// becomes `[]`, numbers are rounded, and most control characters become lone surrogates, as BYOND
/// is recorded doing. An object whose values are all null becomes an array of its keys, as DM may
/// not tell the two apart.
pub fn through_dm(text: &str) -> Result<String> {
    let mut value = parse_message(text)?;
    drop_null_values(&mut value);
    // Once each escaped backslash is cut out, every backslash that is left starts an escape.
    let respell = |part: &str| part.replace(r"\u000", r"\udc0").replace(r"\u001", r"\udc1");
    Ok(to_string(&value).split(r"\\").map(respell).collect::<Vec<_>>().join(r"\\"))
}

fn drop_null_values(value: &mut Value) {
    match value {
        Value::Object(members) if members.iter().all(|(_, item)| *item == Value::Null) => {
            *value = Value::List(members.drain(..).map(|(key, _)| Value::Text(key)).collect());
        }
        Value::Object(members) => members.iter_mut().for_each(|(_, item)| drop_null_values(item)),
        Value::List(items) => items.iter_mut().for_each(drop_null_values),
        _ => {}
    }
}

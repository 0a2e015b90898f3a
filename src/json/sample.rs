//! One of each JSON shape that must cross DM unchanged, so that a game can test its own BYOND.

use super::{parse_message, raw};
use crate::{Code, Error, Result};

/// Each shape's name, and an example spelt as the server or a window would send it.
const SHAPES: [(&str, &str); 17] = [
    ("nested lists and objects", r#"{"a":[["b",{"c":{"d":[[1,2],[3,4]],"e":[{"f":[[5]]}]}}]]}"#),
    ("null beside other values", r#"{"first":null,"second":1,"third":null}"#),
    ("null beside only zero", r#"{"zero":0,"none":null}"#),
    ("null beside only empty text", r#"{"none":null,"empty":""}"#),
    ("nulls in a list", r#"[[null],[null,null],[null,"a",null]]"#),
    ("repeats in a list", r#"["a","a","b","a",1,1]"#),
    ("empty lists", r#"{"list":[],"object":{},"inside":[[],[]]}"#),
    ("empty text", r#"{"2":""}"#),
    ("flags", r#"{"on":true,"off":false,"one":1,"zero":0}"#),
    ("quotes and backslashes", r#""\"a\" 'b' \\ \\n \\u0041 \\improper /""#),
    ("brackets and markup", r#""[a] {b} <c> &amp; &#34; %20 + /* d */ // e""#),
    ("newlines and tabs", r#""a\nb\tc""#),
    ("non-ASCII and astral characters", r#""Zo\u00eb \u00ff \u0416 \u4e2d \ud83d\ude42""#),
    ("digit-only text", r#"["2","007","1e3","0123456789012345678901234567890123456789"]"#),
    ("digit-only keys", r#"{"2":"front","1":"back","4":[4],"8":0}"#),
    ("whole numbers", "[0,-1,255,999999,1000000,1234567,16777215,16777216,-16777216]"),
    ("fractions", "[0.5,2.5,27.5,96.05,1104.25,0.991667,0.000416667,8.33333e-06]"),
];

/// An object with a member for each shape, as JSON.
pub fn sample() -> String {
    raw::object(SHAPES)
}

/// Checks `echo`, which is the [`sample`] after DM has decoded and encoded it.
///
/// # Errors
/// `BadJson`, naming each shape that has changed.
pub fn check_sample(echo: &str) -> Result<()> {
    let echo = parse_message(echo)?;
    let has_changed = |(name, text): &&(&str, &str)| {
        echo.get(name).is_none_or(|echoed| parse_message(text).ok().as_ref() != Some(echoed))
    };
    let changed: Vec<_> = SHAPES.iter().filter(has_changed).map(|(name, _)| *name).collect();
    if changed.is_empty() {
        return Ok(());
    }
    let cause = format_args!("this JSON did not survive DM: {}", changed.join("; "));
    Err(Error::new(Code::BadJson, cause))
}

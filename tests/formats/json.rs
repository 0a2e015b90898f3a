use aphelion_graffiti::json::{Value, parse, to_pretty_string, to_string};
use serde_json::json;

use crate::support::case;

#[case]
fn numbers_are_written_as_byond_does() {
    let numbers =
        [1e6_f32, 16_777_216.0, 1_792_800_001.0, 1e8, 1.0 / 3.0, 0.00001, -2.5, 0.0001, 999_999.5];
    assert_eq!(
        to_string(&numbers),
        "[1000000,16777216,1.7928e+09,1e+08,0.333333,1e-05,-2.5,0.0001,1e+06]"
    );
}

#[case]
fn text_is_written_as_ascii() {
    assert_eq!(
        to_string("é/🙂<&'\x7f\"\\\n\x01"),
        "\"\\u00e9/\\ud83d\\ude42<&'\x7f\\\"\\\\\\n\\u0001\""
    );
}

#[case]
fn flags_are_numbers_and_empty_objects_are_lists() {
    let value = json!({"a": [true, false, {}], "b": {}, "c": null});
    assert_eq!(to_string(&value), r#"{"a":[1,0,[]],"b":[],"c":null}"#);
    let pretty = "{\n\t\"a\": [\n\t\t1, \n\t\t0, \n\t\t[]\n\t], \n\t\"b\": [], \n\t\"c\": null\n}";
    assert_eq!(to_pretty_string(&value), pretty);
    assert_eq!(parse(&value.to_string()), parse(pretty));
}

#[case]
fn a_repeated_key_keeps_its_first_place_and_last_value() {
    assert_eq!(parse(r#"{"a":1,"b":2,"a":3}"#), parse(r#"{"a":3,"b":2}"#));
    let many: String = (0..40).map(|key| format!(r#","{key}":0"#)).collect();
    assert_eq!(parse(&format!(r#"{{"a":1{many},"a":3}}"#)), parse(&format!(r#"{{"a":3{many}}}"#)));
}

#[case]
fn numbers_are_read_as_floats() {
    assert_eq!(parse("16777217"), Ok(Value::Number(16_777_216.0)));
    let integer = |text| parse(text).unwrap().as_integer::<u8>();
    assert_eq!(["32.0", "3.2e1", "true"].map(integer), [Some(32), Some(32), Some(1)]);
    assert_eq!(["1.5", "-1", "256", "1e39", "\"1\""].map(integer), [None; 5]);
}

#[case]
fn byonds_lone_surrogates_are_control_characters() {
    for (json, text) in [
        (r#""a\udc01\uDC1Fb""#, "a\x01\x1fb"),
        (r#""\ud83d\udc01\udc01""#, "🐁\x01"),
        (r#""\\udc01\udc02""#, "\\udc01\x02"),
        (r#""\ud83d!\udc20""#, "\u{fffd}!\u{fffd}"),
        (r#""a\u0000b""#, "ab"),
    ] {
        assert_eq!(parse(json).unwrap().as_str(), Some(text), "{json}");
    }
}

#[case]
fn malformed_or_deep_text_is_refused() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(parse(&nested(7)).is_ok());
    assert!(parse(&nested(8)).unwrap_err().message.contains("more than 7 levels"));
    for text in
        ["", " ", "[1,]", "[1", "01", "+1", ".5", "1 2", "\"\\udc01", "\"\\", &nested(100_000)]
    {
        assert!(parse(text).is_err(), "{text}");
    }
}

#[cfg(feature = "server")]
#[case]
fn an_unknown_variant_is_refused_with_the_known_names() {
    use aphelion_graffiti::{drawing::Dir, json::read_as};

    let error = read_as::<Dir>(&Value::Text("3".into())).unwrap_err();
    assert_eq!(error.message, "unknown variant `3`, expected one of `2`, `1`, `4`, `8`");
}

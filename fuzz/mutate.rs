//! Changes that keep JSON well formed. Changes to bytes alone seldom get past its parser.

use fastrand::Rng;
use serde_json::{Value, json};

/// `input` with one value changed; `None` if it is not JSON, and a third of the time besides.
pub fn json(input: &[u8], seed: u32) -> Option<Vec<u8>> {
    let mut random = Rng::with_seed(seed.into());
    let mut root: Value = (random.u8(..3) > 0).then(|| serde_json::from_slice(input).ok())??;
    let other = pick(&mut root, &mut random).clone();
    let value = pick(&mut root, &mut random);
    match (random.u8(..4), &mut *value) {
        (0, _) => *value = other,
        (1, _) => *value = awkward(&mut random),
        (2, Value::Array(items)) if !items.is_empty() => {
            _ = items.remove(random.usize(..items.len()))
        }
        (_, Value::Array(items)) => {
            let item = random.choice(&*items).cloned().unwrap_or(other);
            items.insert(random.usize(..=items.len()), item);
        }
        (_, Value::Object(members)) => {
            let key = random.choice(members.keys())?.clone();
            members.shift_remove(&key);
        }
        (_, Value::Number(number)) => {
            *value = json!(number.as_i64()?.wrapping_add(random.i64(-2..=2)))
        }
        _ => return None,
    }
    serde_json::to_vec(&root).ok()
}

fn pick<'a>(value: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|members| members.len()));
    if count.unwrap_or(0) == 0 || random.u8(..6) == 0 {
        return value;
    }
    let at = random.usize(..count.unwrap_or(1));
    match value {
        Value::Array(items) => pick(&mut items[at], random),
        Value::Object(members) => {
            pick(members.values_mut().nth(at).expect("it was counted"), random)
        }
        _ => value,
    }
}

fn awkward(random: &mut Rng) -> Value {
    let values = json!([
        null,
        true,
        [],
        {},
        "",
        "0",
        "2",
        "<b>'\"&\\\u{1}\u{1f600}",
        "#000000",
        "#FFFFFF00",
        "../x",
        -1,
        0,
        1,
        0.5,
        31,
        32,
        48,
        63,
        64,
        255,
        32767,
        -32768,
        65536,
        16_777_216,
        2_147_483_520,
        -2_147_483_648_i64,
        4_294_967_296_i64,
        1e38
    ]);
    random.choice(values.as_array().expect("it is a list")).cloned().unwrap_or_default()
}

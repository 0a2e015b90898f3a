//! Reading sample texts, and making drawings at random.

use aphelion_graffiti::codec::layer_grid;
use aphelion_graffiti::drawing::*;
use aphelion_graffiti::{Code, Result, json};
use fastrand::Rng;

pub use crate::samples::*;

pub const HEAD: Target = Target::Markings(Zone::Head);

pub fn rgb(text: &str) -> Rgb {
    text.parse().unwrap()
}

/// `text` with its first `from` changed.
#[track_caller]
pub fn with(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from} is not in {text}");
    text.replacen(from, to, 1)
}

pub fn load(text: &str, target: Target) -> Option<Drawing> {
    Drawing::load(&json::parse(&expand(text)).unwrap(), target)
}

pub fn import(text: &str, target: Target, strictness: Strictness) -> Result<Drawing> {
    Drawing::import(&json::parse(&expand(text)).unwrap(), Some(target), strictness)
}

pub fn look() -> HairLook {
    json::read_as(&json::parse(&expand("<LOOK>")).unwrap()).unwrap()
}

pub fn code<T>(result: Result<T>) -> Option<Code> {
    result.err().map(|cause| cause.code)
}

/// A drawing for `target` in any form that the game has stored: with unused colours, any tint, and
/// perhaps no glow flags.
pub fn random_drawing(random: &mut Rng, target: Target) -> Drawing {
    let (version, shape) = match target {
        Target::Markings(Zone::Taur) => (3, Shape::Wide),
        Target::Hair if random.bool() => (4, Shape::Tall),
        _ => (2, Shape::Normal),
    };
    let colors = random.u8(1..=63);
    let palette: Vec<_> =
        (0..colors).map(|at| Rgb([at * 4, random.u8(..), random.u8(..)])).collect();
    let layer = |random: &mut Rng| {
        let longest = random.choice([1, 8, 200]).unwrap();
        let dirs = Views::from_fn(|dir| {
            let mut grid = vec![u8::from(dir == Dir::North)];
            let highest = colors * random.u8(0..4).min(1);
            while grid.len() < shape.pixels() {
                grid.extend(vec![
                    random.u8(..=highest) * random.u8(0..2);
                    random.usize(1..=longest)
                ]);
            }
            layer_grid::encode(&grid[..shape.pixels()])
        });
        serde_json::json!({"dirs": dirs, "emissive": Views::from_fn(|_| random.bool())})
    };
    let mut stored = layer(random);
    stored["version"] = version.into();
    stored["palette"] = serde_json::json!(palette);
    stored["tint"] = random.choice([None, Some("#ffffff"), Some("#804020")]).unwrap().into();
    if random.bool() {
        stored.as_object_mut().unwrap().remove("emissive");
    }
    for number in 1..=random.usize(0..=3) * usize::from(target == Target::Hair) {
        let mut record = layer(random);
        record["name"] = format!("Tr\u{e8}s \"{number}\" \u{1f642}").into();
        record["zone"] = random.choice(HairZone::ALL).unwrap().bits().into();
        record["outer"] = random.bool().into();
        stored["appendages"][number.to_string()] = record;
    }
    Drawing::load(&json::parse(&stored.to_string()).unwrap(), target).unwrap()
}

/// Runs `check` with each of these many seeds, and names the one that fails.
pub fn for_seeds(count: u64, check: impl Fn(&mut Rng) + std::panic::RefUnwindSafe) {
    for seed in 0..count {
        assert!(
            std::panic::catch_unwind(|| check(&mut Rng::with_seed(seed))).is_ok(),
            "seed {seed}"
        );
    }
}

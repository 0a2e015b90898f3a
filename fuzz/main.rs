//! libFuzzer's entry for each target in `tests/fuzz/`. `$FUZZ_TARGET` names one.
#![no_main]

mod mutate;
#[path = "../tests/fuzz/targets.rs"]
mod targets;

use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static TARGET: LazyLock<&targets::Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").expect("FUZZ_TARGET is set");
    targets::ALL.iter().find(|target| target.name == name).expect("FUZZ_TARGET names a target")
});

fuzz_target!(init: write_seeds(), |input: &[u8]| {
    (TARGET.check)(input);
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    let changed = mutate::json(&buffer[..size], seed).filter(|changed| changed.len() <= most);
    let Some(changed) = changed else { return fuzzer_mutate(buffer, size, most) };
    buffer[..changed.len()].copy_from_slice(&changed);
    changed.len()
});

fn write_seeds() {
    let corpus = env::var("FUZZ_CORPUS").expect("FUZZ_CORPUS is set");
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(format!("{corpus}/seed-{number}"), seed).expect("the corpus can be written");
    }
}

//! Runs each fuzz target on its seeds, and on the inputs in `found/` that once broke it.

mod targets;

use std::fs;

/// A file in `found/` is named for its target, a dot, and what it showed.
#[test]
fn every_seed_is_accepted_and_what_was_found_stays_fixed() {
    let found = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/found")).unwrap();
    for path in found.map(|file| file.unwrap().path()) {
        println!("{}", path.display());
        let target = targets::ALL.iter().find(|target| path.file_prefix().unwrap() == target.name);
        (target.unwrap().check)(&fs::read(path).unwrap());
    }
    for target in targets::ALL {
        for (number, seed) in (target.seeds)().iter().enumerate() {
            assert!((target.check)(seed), "{} refused seed {number}", target.name);
        }
    }
}

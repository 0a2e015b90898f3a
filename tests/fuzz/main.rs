//! Runs each fuzz target on its seeds, and on the inputs in `found/` that once broke it.

mod targets;

use std::fs;

#[test]
fn every_seed_is_accepted() {
    for target in targets::ALL {
        for (number, seed) in (target.seeds)().iter().enumerate() {
            assert!((target.check)(seed), "{} refused seed {number}", target.name);
        }
    }
}

/// A file there is named for its target, a dot, and what it showed.
#[test]
fn what_fuzzing_found_stays_fixed() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/found")).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_prefix().unwrap();
        let target = targets::ALL.iter().find(|target| name == target.name).unwrap();
        println!("{}", path.display());
        (target.check)(&fs::read(path).unwrap());
    }
}

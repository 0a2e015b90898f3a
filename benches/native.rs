//! What cannot be timed through a C export. `native.ts` builds this for 32 bits and runs it.
//!
//! `md5 BYTES` prints the microseconds that hashing that much takes.

use std::hint::black_box;
use std::time::Instant;

use md5::{Digest, Md5};

/// The median microseconds that `job` takes.
fn microseconds(mut job: impl FnMut()) -> f64 {
    const CALLS: u32 = 50;
    let mut rounds = [0.0; 101].map(|_| {
        let start = Instant::now();
        (0..CALLS).for_each(|_| job());
        (start.elapsed() / CALLS).as_secs_f64() * 1e6
    });
    rounds.sort_by(f64::total_cmp);
    rounds[rounds.len() / 2]
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["md5", bytes] => {
            let text = vec![b'a'; bytes.parse().expect("a length")];
            println!("{}", microseconds(|| _ = black_box(Md5::digest(black_box(&text)))));
        }
        _ => panic!("run `npm run bench`"),
    }
}

//! Benchmarks that no C export can run alone. `native.ts` builds this for 32 bits and runs it.
//!
//! - `md5 BYTES`: the microseconds that hashing that much takes.
//! - `session FILE views|patches`: the microseconds for an act and its update, JSON included, and
//!   the largest update's bytes.
//! - `history FILE`: the bytes of memory that the acts' history holds.
//!
//! `FILE` has a piece on its first line, then a `spriteEditorCommand`'s parameters on each.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use aphelion_graffiti::workspace::sync::{Budget, Handled, Session};
use aphelion_graffiti::workspace::{Edit, Graffiti, Workspace};
use aphelion_graffiti::{Piece, json};
use md5::{Digest, Md5};

const ACTION: &str = "spriteEditorCommand";

/// The median time that `round` reports, in microseconds.
fn median(mut round: impl FnMut() -> Duration) -> f64 {
    let mut rounds = [(); 101].map(|()| round());
    rounds.sort();
    rounds[rounds.len() / 2].as_secs_f64() * 1e6
}

fn md5(bytes: usize) -> f64 {
    let text = vec![b'a'; bytes];
    median(|| {
        let start = Instant::now();
        for _ in 0..50 {
            black_box(Md5::digest(black_box(&text)));
        }
        start.elapsed() / 50
    })
}

fn read(path: &str) -> (Workspace, Vec<String>) {
    let text = fs::read_to_string(path).unwrap();
    let (piece, acts) = text.split_once('\n').unwrap();
    let workspace = Workspace::open(Graffiti::Studio, Some(&Piece::parse(piece).unwrap()));
    (workspace, acts.lines().map(String::from).collect())
}

fn session(path: &str, patches: bool) -> (f64, usize) {
    let (workspace, acts) = read(path);
    let mut largest = 0;
    let time = median(|| {
        let mut session = Session::<()>::new(1, workspace.clone());
        let mut act = |action, params: &str| {
            let params = json::parse(params).unwrap();
            let handled = session.handle(action, &params, &mut Budget::default(), Duration::ZERO);
            assert_eq!(handled, Handled::Update);
            json::to_string(&session.update(())).len()
        };
        act("canvasResync", &format!(r#"{{"patches":{patches}}}"#));
        let start = Instant::now();
        acts.iter().for_each(|params| largest = largest.max(act(ACTION, params)));
        start.elapsed() / acts.len() as u32
    });
    (time, largest)
}

/// Resident memory, so the allocator's own overhead counts. Many copies even out its paging.
fn history(path: &str) -> usize {
    let resident = || {
        let pages = fs::read_to_string("/proc/self/statm").unwrap();
        4096 * pages.split(' ').nth(1).unwrap().parse::<usize>().unwrap()
    };
    let (workspace, acts) = read(path);
    let mut copies = vec![workspace; 300];
    let before = resident();
    for workspace in &mut copies {
        for params in &acts {
            let edit = Edit::expect_act(ACTION, &json::parse(params).unwrap()).unwrap();
            edit.apply(workspace).unwrap();
        }
    }
    (resident() - before) / black_box(&copies).len()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let figures = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["md5", bytes] => vec![md5(bytes.parse().unwrap())],
        ["session", path, protocol] => {
            let (time, bytes) = session(path, protocol == "patches");
            vec![time, bytes as f64]
        }
        ["history", path] => vec![history(path) as f64],
        _ => panic!("run `npm run bench`"),
    };
    println!("{figures:?}");
}

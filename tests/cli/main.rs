//! The `graffiti` command, on real files.

mod data_folders;
mod limits;
mod pieces;
mod purge;
mod run;
mod styles;

// The fixtures of the store's tests, of which these tests need only a part.
#[path = "../store/purge_fixture.rs"]
mod purge_fixture;
#[allow(dead_code)]
#[path = "../drawing/samples.rs"]
mod samples;
#[allow(dead_code)]
#[path = "../store/server.rs"]
mod server;
#[allow(dead_code)]
#[path = "../store/support.rs"]
mod support;

const MAP: &str = include_str!("../data/map.json");

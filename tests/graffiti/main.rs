//! Rounds of graffiti on a virtual clock, driven in wire form and saved to real files.

mod can;
mod click;
mod closing;
#[path = "../support/disk.rs"]
mod disk;
mod dm_json;
mod editor;
mod freehand;
mod jobs;
mod ledger;
mod manager;
mod map;
mod player;
mod posters;
mod random;
mod round;
#[path = "../support/wire.rs"]
mod wire;

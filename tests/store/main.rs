//! The registry, libraries, sheets and store, through their public interfaces and on real files.

mod caps;
mod commands;
mod durability;
mod library;
mod library_writes;
mod limits;
mod map_file;
mod model;
mod moderation;
mod purge;
mod recovery;
#[path = "../drawing/samples.rs"]
mod samples;
mod server;
mod sheets;
mod showing;
mod sidecars;
mod style_commands;
mod support;

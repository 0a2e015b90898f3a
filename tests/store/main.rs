//! The registry, libraries, sheets and store, through their public interfaces and on real files.

mod durability;
mod file_formats;
mod library_writes;
mod moderation;
mod purge;
mod purge_fixture;
mod recovery;
mod registry;
#[allow(dead_code)]
#[path = "../drawing/samples.rs"]
mod samples;
mod server;
mod sheets;
mod sidecars;
mod support;

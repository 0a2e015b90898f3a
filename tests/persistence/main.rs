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
mod server;
mod sheets;
mod showing;
mod support;

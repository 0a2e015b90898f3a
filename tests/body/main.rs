//! Hair, markings and the salon on a virtual clock, driven in wire form and saved to real files.

#[path = "../support/disk.rs"]
mod disk;
mod host;
mod markings;
mod people;
mod random;
mod renames;
mod runtime;
mod salon;
mod saving;
mod self_work;
mod setup;
mod slots;
mod taur;
#[path = "../support/wire.rs"]
mod wire;

//! Hair, markings and the salon on a virtual clock, driven in wire form and saved to real files.

mod host;
mod markings;
mod people;
mod random;
mod runtime;
mod salon;
mod saving;
mod self_work;
mod setup;

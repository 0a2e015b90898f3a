//! What is fuzzed. Each check panics if a promise is broken, and says whether its input was taken.

#[path = "c_calls.rs"]
mod c_calls;
#[path = "codecs.rs"]
mod codecs;
#[path = "drawings.rs"]
mod drawings;
#[path = "files.rs"]
mod files;

pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]) -> bool,
    /// Inputs that it takes.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const ALL: &[Target] = &[
    codecs::GRIDS,
    codecs::MASKS,
    codecs::CANVAS,
    files::PIECES,
    files::PICTURES,
    files::MAPS,
    files::LIBRARIES,
    drawings::STYLES,
    drawings::SIDECARS,
    c_calls::C_ARGUMENTS,
];

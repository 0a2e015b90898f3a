//! Hair and markings: drawings, style files, colours, regions, sidecars and icons.

mod appendages;
mod colors;
mod drawings;
mod icons;
mod regions;
mod samples;
mod sidecar;
mod styles;
mod support;

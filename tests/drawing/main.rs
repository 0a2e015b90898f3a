//! Hair and markings: drawings, style files, colours, regions, sidecars and icons.

mod appendages;
mod colors;
mod drawings;
mod icons;
#[path = "../support/region_rows.rs"]
mod region_rows;
mod regions;
mod samples;
mod sidecar;
mod styles;
mod support;

//! What a game and the server say to each other about custom hair and markings.
//!
//! The server decides what is drawn, saved and applied. The host keeps the bodies, draws every
//! picture of one, and adds those pictures to a window's data itself, so none passes through here.
//! `docs/bodies.md` lists the fields that it adds.

mod catalogue;
mod effect;
mod event;
mod facts;

pub use catalogue::{BodyConfig, Catalogue, MarkingFacts};
pub use effect::{BodyEffect, Interface, Shot};
pub use event::BodyEvent;
pub use facts::{
    BaseImage, Character, Choices, Figure, Kind, Part, Person, RegionFacts, RegionImage, Scene,
};

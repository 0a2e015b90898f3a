//! What graffiti and the body editors have in common.

mod context;
mod dialog;
mod fair_queue;
pub(super) mod file_format;
mod notices;
mod players;
mod swatch_act;
mod time;

pub(super) use context::Context;
pub(super) use dialog::OpenDialog;
pub(super) use fair_queue::FairQueue;
pub use file_format::{FileFormat, Findings};
pub(super) use notices::{EditorFields, LastSent, Notices};
pub(super) use players::Importer;
pub(super) use swatch_act::SwatchAct;
pub(super) use time::TickGate;
pub use time::{Now, Stamp};

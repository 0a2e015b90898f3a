//! The only code that touches files.
//!
//! A host opens a [`DataFolder`] and hands it to a [`Worker`], which carries out the server's
//! [`Request`](crate::server::Request)s off the game's thread. The `graffiti` command uses the
//! parts directly.
//!
//! No save destroys data that could not be read. Such data is first *set aside*: copied to a
//! numbered file beside the original, for an admin to look at.

mod disk;
pub mod dmi;
pub(crate) mod durable_file;
mod folder;
mod icons;
pub mod layout;
mod lock;
pub mod purge;
mod read;
pub mod sheets;
pub mod sidecar;
pub(crate) mod windows;
mod worker;

pub use disk::{Disk, RealDisk, rewrite};
pub use durable_file::{DurableFile, NO_REVISION, OutsideChange};
pub use folder::DataFolder;
pub use icons::{LIVE_ICONS, LiveIcons, write_drawing_icon};
pub use lock::Lock;
pub use read::{read_text, read_text_file};
pub use worker::Worker;

use crate::{Code, Error};

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::new(Code::Io, cause)
    }
}

//! One writer to a data folder.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::layout::{self, about};
use crate::{Code, Error, Result};

/// The right to write to a data folder. It ends when this is dropped or the process dies, so a
/// crash leaves no stale lock.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Takes the folder, unless another server or command has it.
    pub fn take(root: &Path) -> Result<Self> {
        let path = root.join(layout::LOCK);
        let file = File::options().append(true).read(true).create(true).open(&path);
        let file = file.map_err(|cause| about(&path, cause))?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::Error(cause)) => Err(about(&path, cause)),
            Err(TryLockError::WouldBlock) => {
                let cause = "a server or another command is using this data folder: stop it first";
                Err(about(root, Error::new(Code::InUse, cause)))
            }
        }
    }
}

/// Closing alone is not enough while a process that the game is starting shares the file.
impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

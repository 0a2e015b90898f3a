//! The lock that keeps a data folder to one writer.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::layout::{self, about};
use crate::{Code, Error, Result};

/// The right to write to a data folder. It ends when this is dropped or the process dies, so a
/// crash leaves no stale lock.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Locks the folder. Fails with [`Code::InUse`] if another server or command has it.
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

/// Closing the file would not unlock it while a child process of the game shares the handle.
impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

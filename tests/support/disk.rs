//! A disk for tests that are not about durability.

use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use aphelion_graffiti::store::{Disk, RealDisk};

/// Does not wait for the disk, and fails on demand.
#[derive(Default)]
pub struct QuickDisk(pub AtomicBool);

impl Disk for QuickDisk {
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        if self.0.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        io::copy(content, &mut std::fs::File::create(path)?).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        RealDisk.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        RealDisk.remove(path)
    }

    fn sync_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}

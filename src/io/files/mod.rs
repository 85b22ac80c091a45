//! The one place where fogbow touches the file system, so that what a run may read and write is decided once.

mod finder;
mod ledger;
mod write;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(super) use self::finder::{Finder, spelled};
pub use self::ledger::FileLedger;
pub(super) use self::write::write_whole;
use crate::error::{Error, ErrorKind, Result};
use crate::provenance::FileId;

/// The most links that one name leads through, as on Linux.
const MOST_LINKS: usize = 40;

/// A whole file and its identity, if its size is `allowed`. It must be a regular one, since a pipe or a device may
/// never end. For the same reason no more is read than its size.
pub(super) fn read(path: &Path, allowed: impl FnOnce(u64) -> Result<()>) -> Result<(Vec<u8>, FileId)> {
    let found = fs::metadata(path).map_err(unreadable)?;
    if !found.is_file() {
        return Err(unreadable("not a regular file"));
    }
    allowed(found.len())?;
    let mut bytes = Vec::new();
    let room = bytes.try_reserve_exact(usize::try_from(found.len()).unwrap_or(usize::MAX));
    room.map_err(|_| Error::limit(format!("there is not enough memory for a file of {} bytes", found.len())))?;
    File::open(path).and_then(|file| file.take(found.len()).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok((bytes, FileId::new(path, &found)))
}

/// At most so many of the first bytes of a regular file.
pub(super) fn read_start(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    File::open(Some(path).filter(|path| path.is_file())?).ok()?.take(most).read_to_end(&mut start).ok().map(|_| start)
}

pub(super) fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot be read: {cause}"))
}

pub(super) fn unwritable(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot be written: {cause}"))
}

/// The folder that holds `path`, with every link followed.
fn folder_of(path: &Path) -> io::Result<PathBuf> {
    Path::new(".").join(path.parent().unwrap_or(Path::new(""))).canonicalize()
}

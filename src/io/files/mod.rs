//! The one place where fogbow touches the file system, so that what a run may read and write is decided once.

mod finder;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

pub(super) use self::finder::Finder;
use crate::error::{Error, ErrorKind, Result};

/// A whole file, if its size is `allowed`. It must be a regular one, since a pipe or a device may never end. For the
/// same reason no more is read than its size.
pub(super) fn read(path: &Path, allowed: impl FnOnce(u64) -> Result<()>) -> Result<Vec<u8>> {
    let found = fs::metadata(path).map_err(unreadable)?;
    if !found.is_file() {
        return Err(unreadable("not a regular file"));
    }
    allowed(found.len())?;
    let mut bytes = Vec::new();
    let room = bytes.try_reserve_exact(usize::try_from(found.len()).unwrap_or(usize::MAX));
    room.map_err(|_| Error::limit(format!("there is not enough memory for a file of {} bytes", found.len())))?;
    File::open(path).and_then(|file| file.take(found.len()).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

pub(super) fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot be read: {cause}"))
}

/// The folder that holds `path`, with every link followed.
fn folder_of(path: &Path) -> io::Result<std::path::PathBuf> {
    Path::new(".").join(path.parent().unwrap_or(Path::new(""))).canonicalize()
}

//! The one place where readers touch the file system.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::error::{Error, ErrorKind, Result};

/// A whole file. It must be a regular one, since a pipe or a device may never end.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::metadata(path)
        .and_then(|found| if found.is_file() { fs::read(path) } else { Err(io::Error::other("not a regular file")) });
    bytes.map_err(|error| Error::new(ErrorKind::Io, format!("cannot be read: {error}")))
}

/// Where the file is that `model` calls `name`. Programs on Windows write its folders with backslashes.
pub(super) fn beside(model: &Path, name: &str) -> PathBuf {
    model.parent().unwrap_or(Path::new("")).join(name.replace('\\', "/"))
}

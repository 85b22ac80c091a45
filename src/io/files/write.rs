//! Writes a file whole or not at all, and leaves it what it was: a link, a pipe, or a file with its own permissions.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use super::ledger::{destination, spare};
use super::unwritable;
use crate::error::Result;
use crate::io::{extension, in_file};
use crate::provenance::{FileId, Provenance};

/// Puts at `path` the bytes that `encode` gives for its extension, unless the file there is one of the `inputs`.
pub(in crate::io) fn write_whole(
    path: &Path,
    inputs: &Provenance,
    encode: impl FnOnce(&str) -> Result<Vec<u8>>,
) -> Result<()> {
    encode(&extension(path)).and_then(|bytes| write(path, inputs, &bytes)).map_err(|error| in_file(path, error))
}

fn write(path: &Path, inputs: &Provenance, bytes: &[u8]) -> Result<()> {
    let older = path.metadata().ok();
    if let Some(found) = &older {
        spare(std::slice::from_ref(inputs), path, &FileId::new(path, found))?;
    }
    replace(path, older.as_ref(), bytes).map_err(unwritable)
}

fn replace(path: &Path, older: Option<&Metadata>, bytes: &[u8]) -> io::Result<()> {
    // Opening changes nothing, and fails for a file that may not be written.
    let older = older.map(|found| OpenOptions::new().write(true).open(path).map(|file| (file, found))).transpose()?;
    if let Some((pipe, _)) = older.as_ref().filter(|(_, found)| !found.is_file()) {
        return (&*pipe).write_all(bytes);
    }
    let path = destination(path)?;
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if older.is_some() { 0o600 } else { 0o666 });
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut temporary = tempfile::Builder::new().prefix(".fogbow-").make_in(folder, |name| options.open(name))?;
    let is_like_older = older.as_ref().is_none_or(|(_, found)| make_like(temporary.as_file(), found));
    temporary.as_file_mut().write_all(bytes)?;
    match older.filter(|_| !is_like_older) {
        None => temporary.persist(path).map(drop).map_err(|failure| failure.error),
        // The copy has shown that there is room, and gives it back.
        Some((mut file, _)) => {
            temporary.close().and_then(|()| file.write_all(bytes)).and_then(|()| file.set_len(bytes.len() as u64))
        }
    }
}

/// Gives a new file the owner and permissions of an older one. False if it cannot take that one's place unnoticed.
fn make_like(file: &File, older: &Metadata) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let is_owned_alike = file.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (older.uid(), older.gid()));
        if older.nlink() != 1 || !(is_owned_alike || fchown(file, Some(older.uid()), Some(older.gid())).is_ok()) {
            return false;
        }
    }
    file.set_permissions(older.permissions()).is_ok()
}

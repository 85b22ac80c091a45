//! The one place where readers touch the file system.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::error::{Error, ErrorKind, Result};

/// The most folders of a path from another machine that are looked for beside the model.
const KEPT_FOLDERS: usize = 8;
/// The longest name that is looked for, in bytes. The search takes time with the square of its length.
const LONGEST_NAME: usize = 1024;

/// A whole file, if its size is `allowed`. It must be a regular one, since a pipe or a device may never end. For the
/// same reason no more is read than its size.
pub(super) fn read(path: &Path, allowed: impl FnOnce(u64) -> Result<()>) -> Result<Vec<u8>> {
    let found = fs::metadata(path).map_err(unreadable)?;
    if !found.is_file() {
        return Err(unreadable(io::Error::other("not a regular file")));
    }
    allowed(found.len())?;
    let mut bytes = Vec::new();
    let room = bytes.try_reserve_exact(usize::try_from(found.len()).unwrap_or(usize::MAX));
    room.map_err(|_| Error::limit(format!("there is not enough memory for a file of {} bytes", found.len())))?;
    File::open(path).and_then(|file| file.take(found.len()).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot be read: {error}"))
}

/// Finds files by the names that models give them, within a root if there is one.
pub(super) struct Finder {
    /// With every link followed.
    root: Option<PathBuf>,
    /// The entries of each folder that has been searched, by their names in lower case.
    listings: Mutex<HashMap<PathBuf, BTreeMap<String, OsString>>>,
}

impl Finder {
    pub(super) fn new(root: Option<&Path>) -> Result<Self> {
        let follow = |root: &Path| {
            root.canonicalize().map_err(|error| unreadable(error).within(format_args!("the root {}", root.display())))
        };
        Ok(Self { root: root.map(follow).transpose()?, listings: Mutex::default() })
    }

    /// The path by which to open a file, unless it lies outside the root.
    pub(super) fn admit(&self, path: &Path) -> Result<PathBuf> {
        let Some(root) = &self.root else { return Ok(path.to_owned()) };
        // A missing file is judged by the nearest folder that exists, so the error does not tell what lies outside.
        let whole = std::path::absolute(path).map_err(unreadable)?;
        let nearest = whole.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
        if !nearest.is_some_and(|nearest| nearest.starts_with(root)) {
            return Err(unreadable(io::Error::other(format!("it is outside the root {}", root.display()))));
        }
        whole.canonicalize().map_err(unreadable)
    }

    /// The regular file that `name` stands for, from the folder of one of the `neighbours`.
    ///
    /// Either slash parts folders, and case matters only between files that differ in nothing else. A name that leads
    /// nowhere is often a path on the author's machine, so its last parts are tried too, the most of them first.
    pub(super) fn find(&self, name: &str, neighbours: &[&Path]) -> Result<PathBuf> {
        if name.split_once("://").is_some_and(|(scheme, _)| scheme.len() > 1 && !scheme.eq_ignore_ascii_case("file")) {
            return Err(Error::new(ErrorKind::Io, "URLs are not fetched"));
        }
        if name.len() > LONGEST_NAME {
            return Err(unreadable(io::Error::other(format!("the name is longer than {LONGEST_NAME} bytes"))));
        }
        let name = name.replace('\\', "/");
        let parts: Vec<_> = name.split('/').filter(|part| !part.is_empty()).collect();
        let tails = (parts.len().saturating_sub(KEPT_FOLDERS + 1)..parts.len()).map(|first| parts[first..].join("/"));
        // On Windows, two slashes begin the name of another machine.
        let whole = (!name.starts_with("//")).then(|| name.clone());
        let folders = || neighbours.iter().map(|file| file.parent().unwrap_or(Path::new("")));
        let mut reason = None;
        for name in whole.into_iter().chain(tails) {
            for path in folders().map(|folder| self.in_any_case(folder, Path::new(&name))) {
                match self.admit(&path).and_then(|real| fs::metadata(real).map_err(unreadable)) {
                    Ok(found) if found.is_file() => return Ok(path),
                    Ok(_) => reason.get_or_insert(unreadable(io::Error::other("not a regular file"))),
                    Err(error) => reason.get_or_insert(error),
                };
            }
        }
        Err(reason.unwrap_or_else(|| unreadable(io::ErrorKind::NotFound.into())))
    }

    /// `name` from `folder`, with each part that does not exist respelled as an entry that differs only in case.
    fn in_any_case(&self, folder: &Path, name: &Path) -> PathBuf {
        let mut path = folder.to_owned();
        let mut parts = name.components();
        while let Some(part) = parts.next() {
            match part {
                Component::Normal(part) if !path.join(part).exists() => {
                    let Some(entry) = self.entry(&path, &part.to_string_lossy()) else {
                        return path.join(part).components().chain(parts).collect();
                    };
                    path.push(entry);
                }
                _ => path.push(part),
            }
        }
        path
    }

    fn entry(&self, folder: &Path, name: &str) -> Option<OsString> {
        let folder = self.admit(&Path::new(".").join(folder)).ok()?.canonicalize().ok()?;
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        let listing = listings.entry(folder).or_insert_with_key(|folder| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
            names.sort();
            names.into_iter().map(|name| (name.to_string_lossy().to_lowercase(), name)).collect()
        });
        listing.get(&name.to_lowercase()).cloned()
    }
}

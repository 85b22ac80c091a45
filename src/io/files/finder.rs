//! Finds the files that a model or a camera list names, without leaving its root.
//!
//! A name is followed one part at a time, links included, and the file system is never asked about a place outside the
//! root. So no answer, and no message, can depend on what lies there.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;

use super::{MOST_LINKS, folder_of, unreadable};
use crate::error::{Error, ErrorKind, Result};
use crate::io::text;

/// The most folders of a path from another machine that are looked for beside the model.
const KEPT_FOLDERS: usize = 8;
/// The longest name that is looked for, in bytes.
const LONGEST_NAME: usize = 1024;

#[derive(Default)]
pub(in crate::io) struct Finder {
    /// The folder of the file that gives the names, and the root. Both have every link followed.
    pub(in crate::io) home: PathBuf,
    root: PathBuf,
    /// The root as the caller spelled it, which is how an absolute name is likely to.
    alias: PathBuf,
    /// The entries of each folder that has been searched, by their [`folded`] names.
    listings: Mutex<HashMap<PathBuf, HashMap<String, OsString>>>,
}

/// A regular file inside the root.
pub(in crate::io) struct Found {
    /// With every link followed.
    pub(in crate::io) path: PathBuf,
    /// If this file only stands in for the one that was named: its own name, and why the other is not taken.
    pub(in crate::io) stands_in: Option<(String, Error)>,
}

/// A name without what file systems differ in: case, and how accents are composed.
fn folded(name: &OsStr) -> String {
    text::decode(name.as_encoded_bytes()).to_lowercase().nfc().collect()
}

/// The place that a name spells from `folder`, unless that is on another machine.
pub(in crate::io) fn spelled(name: &str, folder: &Path) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    (!name.is_empty() && name.len() <= LONGEST_NAME && !name.starts_with("//"))
        .then(|| folder.join(text::to_path(&name)))
}

impl Finder {
    /// For the names that `file` gives. With no `root`, that is the file's own folder.
    pub(in crate::io) fn new(file: &Path, root: Option<&Path>) -> Result<Self> {
        let home = folder_of(file).map_err(unreadable)?;
        let follow = |root: &Path| {
            root.canonicalize().map_err(|error| unreadable(error).within(format_args!("the root {}", root.display())))
        };
        let alias = std::path::absolute(root.map_or_else(|| file.with_file_name("."), Path::to_owned));
        let root = root.map_or_else(|| Ok(home.clone()), follow)?;
        Ok(Self { home, root, alias: alias.map_err(unreadable)?, listings: Mutex::default() })
    }

    /// Refuses a file of the caller's choosing that lies outside the root.
    pub(in crate::io) fn admit(&self, file: &Path) -> Result<()> {
        let real = file.canonicalize().map_err(unreadable)?;
        if real.starts_with(&self.root) { Ok(()) } else { Err(self.outside()) }
    }

    fn outside(&self) -> Error {
        unreadable(format_args!("it is outside the root {}, which --root changes", self.root.display()))
    }

    /// The file that `name` stands for, from `folder` or else from home. The error is of the kind `Io`.
    ///
    /// Either slash parts folders, and case matters only between files that differ in nothing else. A name that leads
    /// nowhere is often a path on the author's machine, so its last parts are tried too, the most of them first.
    pub(in crate::io) fn find(&self, name: &str, folder: &Path) -> Result<Found> {
        if name.split_once("://").is_some_and(|(scheme, _)| scheme.len() > 1 && !scheme.eq_ignore_ascii_case("file")) {
            return Err(Error::new(ErrorKind::Io, "URLs are not fetched"));
        }
        if name.len() > LONGEST_NAME {
            return Err(unreadable(format_args!("the name is longer than {LONGEST_NAME} bytes")));
        }
        let from_either = |name: &str| {
            let (name, again) = (text::to_path(name), folder != self.home);
            self.follow(folder, &name).or_else(|error| if again { self.follow(&self.home, &name) } else { Err(error) })
        };
        let name = name.strip_prefix("file://").unwrap_or(name).replace('\\', "/");
        let reason = match from_either(&name) {
            Ok(path) => return Ok(Found { path, stands_in: None }),
            Err(reason) => reason,
        };
        let parts: Vec<_> = name.split('/').filter(|part| !part.is_empty()).collect();
        // Here a drive letter can mean no other file than the one that came along.
        let is_foreign = cfg!(unix) && parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
        let tails = (parts.len().saturating_sub(KEPT_FOLDERS + 1)..parts.len()).map(|first| parts[first..].join("/"));
        match tails.filter(|tail| *tail != name).find_map(|tail| Some((from_either(&tail).ok()?, tail))) {
            Some((path, tail)) => Ok(Found { path, stands_in: (!is_foreign).then_some((tail, reason)) }),
            None => Err(reason),
        }
    }

    /// The files that `name` may mean: the one that is found, and the one that it spells, which is not looked at.
    pub(in crate::io) fn places(&self, name: &str, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let found = self.find(name, folder).ok();
        let is_exact = found.as_ref().is_some_and(|found| found.stands_in.is_none());
        found.map(|found| found.path).into_iter().chain(spelled(name, folder).filter(|_| !is_exact))
    }

    /// Where `name` leads from `folder`, which has no link in it.
    fn follow(&self, folder: &Path, name: &Path) -> Result<PathBuf> {
        let unaliased = |name: &Path| name.strip_prefix(&self.alias).map_or(name.into(), |rest| self.root.join(rest));
        let (mut at, mut ahead, mut links, mut is_file) = (folder.to_owned(), unaliased(name), 0, false);
        loop {
            let mut parts = ahead.components();
            let Some(part) = parts.next() else { break };
            let mut rest = parts.as_path().to_owned();
            is_file = false;
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(at.pop()),
                Component::Normal(part) if at.starts_with(&self.root) => {
                    let (entry, kind) = self.entry(&at, part)?;
                    if !kind.is_symlink() {
                        (at, is_file) = (entry, kind.is_file());
                    } else if links < MOST_LINKS {
                        (rest, links) = (unaliased(&fs::read_link(entry).map_err(unreadable)?).join(rest), links + 1);
                    } else {
                        return Err(unreadable("its links go round in a circle"));
                    }
                }
                Component::Normal(part) if !self.root.starts_with(at.join(part)) => return Err(self.outside()),
                _ => at.push(part),
            }
            ahead = rest;
        }
        match (is_file, at.starts_with(&self.root)) {
            (true, _) => Ok(at),
            (false, true) => Err(unreadable("not a regular file")),
            (false, false) => Err(self.outside()),
        }
    }

    /// The entry of a folder that has this name, or else one that is only spelled differently.
    fn entry(&self, folder: &Path, name: &OsStr) -> Result<(PathBuf, fs::FileType)> {
        let look = |name: &OsStr| {
            let path = folder.join(name);
            fs::symlink_metadata(&path).map(|found| (path, found.file_type())).map_err(unreadable)
        };
        look(name).or_else(|missing| {
            let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
            let listing = listings.entry(folder.to_owned()).or_insert_with(|| {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
                names.sort();
                names.into_iter().map(|name| (folded(&name), name)).collect()
            });
            listing.get(&folded(name)).map_or(Err(missing), |name| look(name))
        })
    }
}

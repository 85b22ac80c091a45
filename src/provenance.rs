//! The files that a scene or a camera list came from. A frame takes its scene's along, so that saving it cannot destroy
//! one of them.
#![cfg_attr(not(feature = "io"), allow(dead_code))]

use std::collections::HashSet;
use std::fmt;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

/// What is the same for every name of one file. The time tells it from a later file that is given its place.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct FileId {
    #[cfg(unix)]
    place: (u64, u64),
    #[cfg(not(unix))]
    place: Option<PathBuf>,
    modified: Option<SystemTime>,
}

impl FileId {
    #[cfg_attr(unix, expect(unused_variables))]
    pub(crate) fn new(path: &Path, found: &Metadata) -> Self {
        #[cfg(unix)]
        let place = (std::os::unix::fs::MetadataExt::dev(found), std::os::unix::fs::MetadataExt::ino(found));
        #[cfg(not(unix))]
        let place = path.canonicalize().ok();
        Self { place, modified: found.modified().ok() }
    }

    pub(crate) fn of(path: &Path) -> Option<Self> {
        Some(Self::new(path, &path.metadata().ok()?))
    }
}

/// What one load has met.
#[derive(Default)]
pub(crate) struct Inputs {
    pub(crate) read: HashSet<FileId>,
    /// Those of a model, by the names under which they were read.
    pub(crate) paths: Vec<PathBuf>,
    /// Files that were only named, such as a list's photographs or a map that is left out. They may lie outside the
    /// root, so they are looked for only once a file is about to be replaced.
    pub(crate) named: HashSet<PathBuf>,
    named_ids: OnceLock<HashSet<FileId>>,
}

/// Empty for what was made by code.
#[derive(Clone, Default)]
pub(crate) struct Provenance(Option<Arc<Inputs>>);

impl Provenance {
    pub(crate) fn has_read(&self, file: &FileId) -> bool {
        self.0.as_ref().is_some_and(|inputs| inputs.read.contains(file))
    }

    pub(crate) fn names(&self, file: &FileId) -> bool {
        self.0.as_ref().is_some_and(|inputs| {
            let ids = || inputs.named.iter().filter_map(|path| FileId::of(path)).collect();
            inputs.named_ids.get_or_init(ids).contains(file)
        })
    }
}

impl From<Inputs> for Provenance {
    fn from(inputs: Inputs) -> Self {
        Self(Some(Arc::new(inputs)))
    }
}

/// Where a thing came from is no part of its value.
impl PartialEq for Provenance {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Provenance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Provenance").finish_non_exhaustive()
    }
}

//! What every reader is given: the caller's options, the files beside the model, the limits and the warnings. Threads
//! may share it.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::LoadOptions;
use super::files::{self, Finder};
use super::images::Encoded;
use super::limits::Limit;
use super::text::printable;
use crate::error::{Error, ErrorKind, Result};
use crate::provenance::{Inputs, Provenance};
use crate::scene::{Node, Scene};

pub(super) struct Context<'a> {
    /// The model's file.
    pub(super) path: &'a Path,
    pub(super) options: &'a LoadOptions,
    finder: Finder,
    inputs: Mutex<Inputs>,
    spent_bytes: AtomicU64,
    warnings: Mutex<BTreeSet<String>>,
}

impl<'a> Context<'a> {
    pub(super) fn new(path: &'a Path, options: &'a LoadOptions) -> Result<Self> {
        options.validate()?;
        let finder = Finder::new(path, options.root.as_deref())?;
        Ok(Self {
            path,
            options,
            finder,
            inputs: Mutex::default(),
            spent_bytes: AtomicU64::new(0),
            warnings: Mutex::default(),
        })
    }

    /// The whole of the model's own file.
    pub(super) fn read_model(&self) -> Result<Vec<u8>> {
        if self.options.root.is_some() {
            self.finder.admit(self.path)?;
        }
        self.read(self.path)
    }

    /// Where the file is that the file `from` calls `name`: see [`Finder::find`]. The error is of the kind `Io`, and
    /// begins with the name.
    pub(super) fn find(&self, name: &str, from: &Path) -> Result<PathBuf> {
        let folder = from.parent().filter(|_| from != self.path).unwrap_or(&self.finder.home);
        let found = self.finder.find(name, folder).map_err(|error| error.within(name))?;
        if let Some((taken, reason)) = found.stands_in {
            self.warn(format!("{taken} is taken for {name}, which {reason}"));
        }
        Ok(found.path)
    }

    /// The whole of a file that was found. The error is of the kind `Io`, unless a limit is passed.
    pub(super) fn read(&self, found: &Path) -> Result<Vec<u8>> {
        let (bytes, id) = files::read(found, |bytes| self.spend(bytes))?;
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).read.insert(id);
        Ok(bytes)
    }

    /// Opens the image file that the file `from` calls `name`. One that is missing or of an unknown format is left
    /// out with a warning. Open all of a model's images before decoding any, so that a limit is met quickly.
    pub(super) fn image_file(&self, name: &str, from: &Path) -> Result<Option<Encoded<'static>>> {
        match self.find(name, from).and_then(|found| self.read(&found).map_err(|error| error.within(name))) {
            Ok(bytes) => Encoded::open(bytes.into(), name, self),
            Err(error) if error.kind() == ErrorKind::Io => {
                self.warn(format!("a texture is left out: {error}"));
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Refuses a `count` that is past a limit.
    pub(super) fn check(&self, limit: Limit, count: u64) -> Result<()> {
        self.options.limits.check(limit, count)
    }

    /// Counts `bytes` towards all that the load unpacks. Call it before they are allocated.
    pub(super) fn spend(&self, bytes: u64) -> Result<()> {
        let add = |spent: u64| spent.saturating_add(bytes);
        let before = self.spent_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |spent| Some(add(spent)));
        self.check(Limit::DecompressedBytes, before.map_or(u64::MAX, add))
    }

    /// What the load may still unpack.
    pub(super) fn bytes_left(&self) -> u64 {
        self.options.limits.decompressed_bytes.saturating_sub(self.spent_bytes.load(Ordering::Relaxed))
    }

    /// Checks the totals of a finished scene, whatever its format.
    pub(super) fn check_scene(&self, scene: &Scene) -> Result<()> {
        let parts = |node: &Node| {
            let primitives = node.mesh.map_or(0, |mesh| scene.meshes[mesh.index].primitives.len());
            primitives as u64 * node.instances.as_ref().map_or(1, Vec::len) as u64
        };
        self.check(Limit::Instances, scene.nodes.iter().map(parts).sum())?;
        self.check(Limit::Triangles, scene.triangle_count())
    }

    /// Notes something that is left out. A text is kept once, however often it is given.
    pub(super) fn warn(&self, text: impl AsRef<str>) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).insert(printable(text.as_ref()));
    }

    /// The files that were met, and the warnings, sorted.
    pub(super) fn finish(self) -> (Provenance, Vec<String>) {
        let warnings = self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner);
        (self.inputs.into_inner().unwrap_or_else(PoisonError::into_inner).into(), warnings.into_iter().collect())
    }
}

/// Runs another crate's decoder on bytes from a file, and takes a panic in it to mean that `what` is damaged.
pub(super) fn guarded<T>(what: &str, decode: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(Error::invalid(format!("{what} is damaged"))))
}

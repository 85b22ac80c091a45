//! What every reader is given: the caller's options, the files beside the model, the limits and the warnings. Threads
//! may share it.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::files::{self, Finder};
use super::limits::Limit;
use super::options::LoadOptions;
use super::warnings::{Cost, Warnings};
use crate::error::{Error, Result};
use crate::provenance::Inputs;
use crate::scene::{Node, Scene};

pub(super) struct Context<'a> {
    /// The model's file.
    pub(super) path: &'a Path,
    pub(super) options: &'a LoadOptions,
    finder: Finder,
    inputs: Mutex<Inputs>,
    spent_bytes: AtomicU64,
    warnings: Warnings,
}

impl<'a> Context<'a> {
    pub(super) fn new(path: &'a Path, options: &'a LoadOptions) -> Result<Self> {
        options.validate()?;
        let finder = Finder::new(path, options.root.as_deref())?;
        let (inputs, spent_bytes, warnings) = Default::default();
        Ok(Self { path, options, finder, inputs, spent_bytes, warnings })
    }

    /// For more work on what has been read.
    pub(super) fn without_files(options: &'a LoadOptions) -> Self {
        let (finder, inputs, spent_bytes, warnings) = Default::default();
        Self { path: Path::new(""), options, finder, inputs, spent_bytes, warnings }
    }

    /// The whole of the model's own file.
    pub(super) fn read_model(&self) -> Result<Vec<u8>> {
        if self.options.root.is_some() {
            self.finder.admit(self.path)?;
        }
        self.read(self.path)
    }

    /// The model's folder.
    pub(super) fn home(&self) -> &Path {
        &self.finder.home
    }

    /// Where the file is that a file in `folder` calls `name`: see [`Finder::find`]. Every name of one file gives the
    /// same path. The error is of the kind `Io`, and begins with the name.
    pub(super) fn find(&self, name: &str, folder: &Path) -> Result<PathBuf> {
        let found = self.finder.find(name, folder).map_err(|error| error.within(name))?;
        if let Some((taken, reason)) = found.stands_in {
            self.warn(Cost::StandIn, format_args!("{taken} is taken for {name}, which {reason}"));
        }
        Ok(found.path)
    }

    /// Notes a file that the model names, so that no output replaces it even if it is not read.
    pub(super) fn mention(&self, name: &str, folder: &Path) {
        let paths = self.finder.places(name, folder);
        self.inputs().named.extend(paths);
    }

    pub(super) fn inputs(&self) -> MutexGuard<'_, Inputs> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The whole of a file that was found. The error is of the kind `Io`, unless a limit is passed.
    pub(super) fn read(&self, found: &Path) -> Result<Vec<u8>> {
        let (bytes, id) = files::read(found, |bytes| self.spend(bytes))?;
        let mut inputs = self.inputs();
        inputs.read.insert(id);
        inputs.paths.push(found.to_owned());
        Ok(bytes)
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

    pub(super) fn warn(&self, cost: Cost, cause: impl Display) {
        self.warnings.add(cost, cause);
    }

    /// See [`Warnings::salvage`].
    pub(super) fn salvage<T>(&self, cost: Cost, result: Result<T>) -> Result<Option<T>> {
        self.warnings.salvage(cost, result)
    }

    /// `value`, unless one of its numbers is not finite.
    pub(super) fn finite<const N: usize>(&self, place: impl Display, value: Option<[f32; N]>) -> Option<[f32; N]> {
        let bad = value.iter().flatten().find(|number| !number.is_finite());
        bad.inspect(|number| self.warn(Cost::Setting, format_args!("{place} is {number}"))).map_or(value, |_| None)
    }

    /// Checks a finished scene, whatever its format, and tells it where it came from. Gives the warnings.
    pub(super) fn finish(self, scene: &mut Scene) -> Result<Vec<String>> {
        let parts = |node: &Node| {
            let primitives = node.mesh.map_or(0, |mesh| scene.assets.meshes[mesh.index].primitives.len());
            primitives as u64 * node.instances.as_ref().map_or(1, Vec::len) as u64
        };
        self.check(Limit::Instances, scene.tree.nodes.iter().map(parts).sum())?;
        self.check(Limit::Triangles, scene.triangle_count() + scene.line_count() + scene.point_count())?;
        let is_empty = scene.assets.primitives.iter().all(|(geometry, _)| geometry.0.area_bounds.is_none());
        if let Some(error) = self.warnings.as_error(&[Cost::Faces, Cost::Placement]).filter(|_| is_empty) {
            return Err(error);
        }
        scene.provenance = std::mem::take(&mut *self.inputs()).into();
        self.into_warnings()
    }

    /// The warnings, or an error if there are any and the load is strict.
    pub(super) fn into_warnings(self) -> Result<Vec<String>> {
        self.warnings.finish(self.options.strict)
    }
}

/// Runs another crate's decoder on bytes from a file, and takes a panic in it to mean that `what` is damaged.
pub(super) fn guarded<T>(what: &str, decode: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(Error::invalid(format!("{what} is damaged"))))
}

//! Decides whether a file may be written.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{MOST_LINKS, folder_of, read_start, unwritable, write_whole};
use crate::error::{Error, Result};
use crate::io::save::signature;
use crate::io::{CameraList, in_file};
use crate::provenance::{FileId, Provenance};
use crate::scene::Scene;

const IS_READ: &str = "this run reads it";

/// Every file that a run reads and writes. Claim each output before the first is written, and none can destroy an input
/// or another output, by whatever name or link.
///
/// [`Frame::save`](crate::Frame::save) spares its own scene's files without this.
///
/// ```no_run
/// use fogbow::{CameraList, FileLedger};
///
/// let scene = fogbow::load("room.glb")?.scene;
/// let cameras = CameraList::load("set/transforms.json", &scene)?;
/// let mut ledger = FileLedger::default();
/// ledger.add_scene(&scene);
/// ledger.add_cameras(&cameras);
/// for view in &cameras.views {
///     ledger.claim(format!("set/images/{}.png", view.number))?;
/// }
/// # Ok::<(), fogbow::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct FileLedger {
    inputs: Vec<Provenance>,
    /// Those that were added one by one. There may be one for each view.
    files: HashSet<FileId>,
    /// Those in which any file may be an input, with every link followed.
    guarded: Vec<PathBuf>,
    claimed: HashSet<Place>,
    /// A number for each folder that a new file is claimed in, under each of its names.
    folders: HashMap<PathBuf, usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Place {
    Existing(FileId),
    New { folder: usize, name: OsString },
}

impl FileLedger {
    /// Protects the files that a scene was [loaded](crate::load) from, and the other maps that those name.
    pub fn add_scene(&mut self, scene: &Scene) {
        self.inputs.push(scene.provenance.clone());
    }

    /// Protects the file that a list was loaded from, and the photographs that it names.
    pub fn add_cameras(&mut self, list: &CameraList) {
        self.inputs.push(list.provenance.clone());
    }

    /// Protects any other file that the run reads, if there is one at `path`.
    pub fn add_file(&mut self, path: impl AsRef<Path>) {
        self.files.extend(FileId::of(path.as_ref()));
    }

    /// Protects all that is in a folder, at any depth, but for pictures that fogbow wrote. It is for a model that did not load,
    /// whose files are not known.
    pub fn add_folder(&mut self, folder: impl AsRef<Path>) {
        self.guarded.extend(Path::new(".").join(folder).canonicalize());
    }

    /// [Claims](Self::claim) a file and writes it, whole or not at all, as [`Frame::save`](crate::Frame::save) does.
    ///
    /// # Errors
    /// As `claim`, and if the file cannot be written.
    pub fn write(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Result<()> {
        self.claim(&path)?;
        write_whole(path.as_ref(), &Provenance::default(), |_| Ok(bytes.into()))
    }

    /// Notes that the run is going to write a file. Nothing is written.
    ///
    /// # Errors
    /// Names the file, if it is one that was read, or is named by one and is not a picture that fogbow wrote; if it has
    /// been claimed already; or if it is a folder, or its folder does not exist.
    pub fn claim(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let claimed = self.place(path).and_then(|place| match self.claimed.insert(place) {
            true => Ok(()),
            false => Err(Error::invalid("two outputs are this one file")),
        });
        claimed.map_err(|error| in_file(path, error))
    }

    fn place(&mut self, path: &Path) -> Result<Place> {
        if let Ok(found) = path.metadata() {
            let id = FileId::new(path, &found);
            let is_guarded =
                || self.guarded.iter().any(|folder| path.canonicalize().is_ok_and(|real| real.starts_with(folder)));
            return match found.is_dir() {
                true => Err(unwritable("it is a folder")),
                false if self.files.contains(&id) => Err(refusal(IS_READ)),
                false if is_guarded() && is_not_ours(path) => {
                    Err(refusal("a model that did not load may name it, and fogbow did not write it"))
                }
                false => spare(&self.inputs, path, &id).map(|()| Place::Existing(id)),
            };
        }
        let path = destination(path).map_err(unwritable)?;
        let parent = path.parent().unwrap_or(Path::new(""));
        let folder = match self.folders.get(parent) {
            Some(&number) => number,
            None => {
                let real = folder_of(&path).ok().filter(|real| real.is_dir());
                let (real, next) = (real.ok_or_else(|| unwritable("its folder does not exist"))?, self.folders.len());
                let number = *self.folders.entry(real).or_insert(next);
                *self.folders.entry(parent.to_owned()).or_insert(number)
            }
        };
        Ok(Place::New { folder, name: path.file_name().unwrap_or_default().to_owned() })
    }
}

impl std::fmt::Debug for FileLedger {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FileLedger").field("claimed", &self.claimed.len()).finish_non_exhaustive()
    }
}

/// Where the links at `path` lead, whether or not a file is there.
pub(super) fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Refuses to replace the file at `path` if it is one of the `inputs`.
pub(super) fn spare(inputs: &[Provenance], path: &Path, id: &FileId) -> Result<()> {
    let cause = if inputs.iter().any(|input| input.has_read(id)) {
        IS_READ
    } else if inputs.iter().any(|input| input.names(id)) && is_not_ours(path) {
        "a file that this run reads names it, and fogbow did not write it"
    } else {
        return Ok(());
    };
    Err(refusal(cause))
}

fn is_not_ours(path: &Path) -> bool {
    read_start(path, signature::REACH).is_some_and(|start| !signature::is_in(&start))
}

fn refusal(cause: &str) -> Error {
    Error::invalid(format!("will not be overwritten: {cause}"))
}

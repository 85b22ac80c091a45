//! Lists of cameras, in the `transforms.json` of NeRF and nerfstudio.

mod read;
mod schema;
mod write;

use std::path::{Path, PathBuf};

use super::files::write_whole;
use super::in_file;
use super::limits::Limits;
use super::options::ModelUp;
use crate::error::Result;
use crate::provenance::Provenance;
use crate::scene::{Camera, Scene};

/// One view of a [`CameraList`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The camera.
    pub camera: Camera,
    /// The image's width, in pixels.
    pub width: u32,
    /// The image's height, in pixels.
    pub height: u32,
    /// The name of the view's image, which is the list's `file_path`: a path from the list's folder, or empty.
    pub name: String,
    /// Its place among the file's frames, from 0, which it keeps when an earlier one is skipped.
    pub number: usize,
}

impl View {
    /// A view with no name. [`CameraList::new`] numbers it.
    pub fn new(camera: Camera, width: u32, height: u32) -> Self {
        Self { camera, width, height, name: String::new(), number: 0 }
    }
}

/// The views in a `transforms.json`, as NeRF and nerfstudio write it.
///
/// ```no_run
/// use fogbow::{CameraList, Output, RenderSettings, Renderer};
///
/// let (scene, mut renderer) = (fogbow::load("room.glb")?.scene, Renderer::new());
/// for view in CameraList::load("transforms.json", &scene)?.views {
///     let settings = RenderSettings::new(view.width, view.height).with_output(Output::Depth);
///     renderer.render(&scene, &view.camera, &settings)?.save_output(Output::Depth, format!("{}.npy", view.number))?;
/// }
/// # Ok::<(), fogbow::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CameraList {
    /// The views, in the file's order. Their cameras are in the scene's world, whose up is +Y.
    pub views: Vec<View>,
    /// What the file holds and the views do not, such as a frame whose pose was lost: a plain line each.
    pub warnings: Vec<String>,
    /// The axis that is up in the file's world, both the one that it was read from and any that it is saved to.
    pub up: ModelUp,
    /// The list's own files, and those of the scene that it was loaded for.
    pub(super) provenance: Provenance,
    scene_provenance: Provenance,
}

/// How [`CameraList::load_with`] reads a list. The default is what [`CameraList::load`] does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CameraListOptions {
    /// If set, every view has this width and height, with its intrinsics scaled to suit.
    pub size: Option<(u32, u32)>,
    /// The axis that is up in the list's world. NeRF's and nerfstudio's own lists have +Z, but no list says so.
    pub up: ModelUp,
    /// The folder outside which no picture is opened for its size. If not set, or if the list lies outside it, it is
    /// the list's own folder.
    pub root: Option<PathBuf>,
    /// How large the file, the list and its images may be.
    pub limits: Limits,
    /// Whether any warning is an error.
    pub strict: bool,
}

impl CameraListOptions {
    /// Sets [`size`](Self::size).
    #[must_use]
    pub fn with_size(self, width: u32, height: u32) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Sets [`up`](Self::up).
    #[must_use]
    pub fn with_up(self, up: ModelUp) -> Self {
        Self { up, ..self }
    }

    /// Sets [`limits`](Self::limits).
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

impl CameraList {
    /// A list of these views. One whose number is not past the one before gets the next.
    pub fn new(views: impl IntoIterator<Item = View>) -> Self {
        let mut next = 0;
        let numbered = |view: View| {
            let number = view.number.max(next);
            next = number.saturating_add(1);
            View { number, ..view }
        };
        Self { views: views.into_iter().map(numbered).collect(), ..Self::default() }
    }

    /// Reads a list. A view has the size that the file gives; else that of its picture; else twice its principal point;
    /// else 1920x1080. Unless the file has near and far planes, they are those of the first camera of `scene`, or else
    /// wide enough apart for any view of it. A frame whose pose or lens is not finite is skipped.
    ///
    /// # Errors
    /// Names the file and the frame, if the file cannot be read or is not such a list, it has no frame that can be used
    /// or is past one of the [`Limits`], a frame lacks a matrix or a focal length, or a lens is not valid or not a
    /// pinhole or orthographic one.
    pub fn load(path: impl AsRef<Path>, scene: &Scene) -> Result<Self> {
        Self::load_with(path, scene, &CameraListOptions::default())
    }

    /// Reads a list as [`load`](Self::load) does, with options.
    ///
    /// # Errors
    /// As [`load`](Self::load); and if the options are strict and there is a warning.
    pub fn load_with(path: impl AsRef<Path>, scene: &Scene, options: &CameraListOptions) -> Result<Self> {
        let (views, warnings, provenance) =
            read::read(path.as_ref(), scene, options).map_err(|error| in_file(path.as_ref(), error))?;
        Ok(Self { views, warnings, up: options.up, provenance, scene_provenance: scene.provenance.clone() })
    }

    /// Writes the list as [`Frame::save`](crate::Frame::save) writes a picture. Reading it back gives views that render
    /// the same bytes. Planes that [`Framing`](crate::Framing) chose are saved as such, and give way to a scene that
    /// they would cut.
    ///
    /// # Errors
    /// Names the file, if there are no views or one is not valid, the file is one of the scene's that the list was
    /// loaded for, or it cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), &self.scene_provenance, |_| {
            write::text(&self.views, self.up).map(String::into_bytes)
        })
    }
}

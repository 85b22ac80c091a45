//! Model readers and image writers.

mod cameras;
mod context;
mod files;
mod gltf;
mod images;
mod json;
mod limits;
mod loose;
mod mend;
mod options;
mod save;
mod text;
mod warnings;

use std::path::Path;

pub use self::cameras::{CameraList, CameraListOptions, View};
use self::context::Context;
pub use self::files::FileLedger;
pub use self::gltf::Animation;
pub use self::limits::Limits;
pub use self::options::{LoadOptions, ModelUp};
use crate::error::{Error, Result};
use crate::scene::Scene;
use crate::scene::graph::pick;

/// What [`load`] read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Model {
    /// The scene, with the file's cameras, lights, fog and background. It is not stale.
    pub scene: Scene,
    /// The file's animations, in its order.
    pub animations: Vec<Animation>,
    /// What the file holds and the scene does not, such as a texture that is missing or a face with a bad corner: a
    /// plain line each. Of many that are alike, a few are given and the rest counted.
    pub warnings: Vec<String>,
}

/// Reads a model: `.gltf`, `.glb`, `.obj`, `.ply` or `.stl`, in any case. Files that it names are found from its
/// folder, and none outside that is read. One with no light gets [a studio's](Scene::add_studio_lights).
///
/// Images and meshes are prepared in parallel, on the current rayon pool.
///
/// ```no_run
/// let model = fogbow::load("chair.glb")?;
/// println!("{} triangles", model.scene.triangle_count());
/// # Ok::<(), fogbow::Error>(())
/// ```
///
/// # Errors
/// Names the file and the place in it, if the file or one of its buffers cannot be read or is cut off, or has faults
/// that leave nothing to draw; if it requires an extension that is not supported, or has an unknown key or a bad value
/// under `extras.fogbow`; or if the model is past one of the [`Limits`].
pub fn load(path: impl AsRef<Path>) -> Result<Model> {
    load_with(path, &LoadOptions::default())
}

/// Reads a model as [`load`] does, with options.
///
/// ```no_run
/// use fogbow::{Limits, LoadOptions};
///
/// let options = LoadOptions::default().with_root("upload").with_limits(Limits::default().with_triangles(5_000_000));
/// let model = fogbow::load_with("upload/fox.glb", &options.with_time(0.5))?;
/// # Ok::<(), fogbow::Error>(())
/// ```
///
/// # Errors
/// As [`load`]; and if the time is not finite, there is no such animation, the root cannot be read or the model lies
/// outside it, or the options are strict and there is a warning.
pub fn load_with(path: impl AsRef<Path>, options: &LoadOptions) -> Result<Model> {
    let path = path.as_ref();
    read(path, options).map_err(|error| in_file(path, error))
}

fn read(path: &Path, options: &LoadOptions) -> Result<Model> {
    crate::threads::start()?;
    let (context, mut animations) = (Context::new(path, options)?, Vec::new());
    let mut scene = match extension(path).as_str() {
        "gltf" | "glb" => gltf::read(&context.read_model()?, &context, &mut animations)?,
        "obj" => loose::obj::read(&context.read_model()?, &context)?,
        "ply" => loose::ply::read(&context.read_model()?, &context)?,
        "stl" => loose::stl::read(&context.read_model()?, &context)?,
        _ => {
            return Err(Error::invalid(
                "the format is unknown: a model's name must end in .gltf, .glb, .obj, .ply or .stl",
            ));
        }
    };
    if let Some(choice) = options.animation.as_ref().filter(|_| animations.is_empty()) {
        pick("animation", choice, &[])?;
    }
    let warnings = context.finish(&mut scene)?;
    if let Some(turn) = options.up.turn() {
        let roots = scene.nodes().filter(|(_, node)| node.parent.is_none());
        let turned: Vec<_> = roots.map(|(id, node)| (id, turn * node.transform)).collect();
        turned.into_iter().try_for_each(|(id, transform)| scene.set_transform(id, transform))?;
    }
    if options.studio && scene.nodes().all(|(_, node)| node.light.is_none()) {
        scene.add_studio_lights();
    }
    scene.update();
    Ok(Model { scene, animations, warnings })
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Puts the file's name before an error, and keeps it one plain line whatever it quotes from the file.
fn in_file(path: &Path, error: Error) -> Error {
    Error::new(error.kind(), text::printable(&error.within(path.display()).to_string()))
}

//! Model readers and image writers.

mod cameras;
mod context;
mod environment;
mod files;
mod glare;
mod gltf;
mod images;
mod json;
mod lenient;
mod limits;
mod loose;
mod mend;
mod options;
mod save;
mod text;
mod warnings;

use std::path::{Path, PathBuf};

pub use self::cameras::{CameraList, CameraListOptions, View};
use self::context::Context;
pub use self::environment::{LoadedEnvironment, load_environment, load_picture};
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
    /// The scene, with the file's cameras, lights, fog and background. It is not stale. If the file has animations, it
    /// keeps the file's buffers for [`Scene::set_time`].
    pub scene: Scene,
    /// The file's animations, in its order.
    pub animations: Vec<Animation>,
    /// The names of the file's variants of its materials, in its order.
    pub variants: Vec<String>,
    /// Whether the file has lights or an environment. If not, the scene's lights are [a studio's](LoadOptions::studio).
    pub has_own_lights: bool,
    /// What the file's lights were multiplied by: 1, unless they were [dimmed](LoadOptions::dim_lights).
    pub light_scale: f64,
    /// Every file that was read, the model's own first.
    pub files: Vec<PathBuf>,
    /// What the file holds and the scene does not, such as a texture that is missing or a face with a bad corner: a
    /// plain line each. Of many that are alike, a few are given and the rest counted.
    pub warnings: Vec<String>,
}

impl Model {
    /// The extensions that [`load`] takes, in any case.
    pub const EXTENSIONS: &[&str] = &["gltf", "glb", "obj", "ply", "stl", "off", "xyz", "3mf", "dae"];
}

/// Reads a model, in the format that its [extension](Model::EXTENSIONS) names. Files that it names are found from its
/// folder, and none outside that is read. One with no light gets [a studio's](Scene::add_studio_lights), and
/// lights that would burn it out are [dimmed](LoadOptions::dim_lights).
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
/// As [`load`]; and if the time is not finite, there is no such animation or variant, the root cannot be read or the model lies
/// outside it, or the options are strict and there is a warning.
pub fn load_with(path: impl AsRef<Path>, options: &LoadOptions) -> Result<Model> {
    let path = path.as_ref();
    read(path, options).map_err(|error| in_file(path, error))
}

fn read(path: &Path, options: &LoadOptions) -> Result<Model> {
    crate::threads::start()?;
    let (context, mut animations, mut variants) = (Context::new(path, options)?, Vec::new(), Vec::new());
    let mut scene = match extension(path).as_str() {
        "gltf" | "glb" => gltf::read(context.read_model()?, &context, &mut animations, &mut variants)?,
        "obj" => loose::obj::read(&context.read_model()?, &context)?,
        "ply" => loose::ply::read(context.read_model()?, &context)?,
        "stl" => loose::stl::read(&context.read_model()?, &context)?,
        "off" => loose::off::read(&context.read_model()?, &context)?,
        "xyz" => loose::xyz::read(context.read_model()?, &context)?,
        "3mf" => loose::three_mf::read(&context.read_model()?, &context)?,
        "dae" => loose::collada::read(&context.read_model()?, &context)?,
        _ => {
            let known = Model::EXTENSIONS.join(", .");
            return Err(Error::invalid(format!("the format is unknown: a model's name must end in one of .{known}")));
        }
    };
    if let Some(choice) = options.animation.as_ref().filter(|_| animations.is_empty()) {
        pick("animation", choice, &[])?;
    }
    if let Some(choice) = options.variant.as_ref().filter(|_| variants.is_empty()) {
        pick("variant", choice, &[])?;
    }
    let has_own_lights = scene.environment.is_some() || scene.nodes().any(|(_, node)| node.light.is_some());
    let light_scale = if has_own_lights && options.dim_lights { glare::dim(&mut scene, &context) } else { 1.0 };
    let files = std::mem::take(&mut context.inputs().paths);
    let warnings = context.finish(&mut scene)?;
    if let Some(turn) = options.up.turn() {
        let roots = scene.nodes().filter(|(_, node)| node.parent.is_none());
        let turned: Vec<_> = roots.map(|(id, node)| (id, turn * node.transform)).collect();
        turned.into_iter().try_for_each(|(id, transform)| scene.set_transform(id, transform))?;
    }
    if options.studio && !has_own_lights {
        scene.add_studio_lights();
    }
    scene.update();
    Ok(Model { scene, animations, variants, has_own_lights, light_scale, files, warnings })
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Puts the file's name before an error, and keeps it one plain line whatever it quotes from the file.
fn in_file(path: &Path, error: Error) -> Error {
    Error::new(error.kind(), text::printable(&error.within(path.display()).to_string()))
}

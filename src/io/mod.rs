//! Model readers and image writers.

mod files;
mod gltf;
mod images;
mod save;

use std::collections::BTreeSet;
use std::path::Path;

use crate::error::{Error, Result};
use crate::scene::Scene;

/// What [`load`] read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Model {
    /// The scene, with the file's cameras, lights, fog and background. It is not stale.
    pub scene: Scene,
    /// What the file holds and the scene does not, such as lines or a texture that is missing: a plain line each.
    pub warnings: Vec<String>,
}

/// Reads a model: glTF 2.0 as `.gltf` or `.glb`, in any case. Files that it names are found from its folder.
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
/// Names the file and the place in it, if the file or one of its buffers cannot be read, is cut off or breaks its
/// format's rules, requires an extension that is not supported, or has an unknown key or a bad value under
/// `extras.fogbow`.
pub fn load(path: impl AsRef<Path>) -> Result<Model> {
    let path = path.as_ref();
    let mut warnings = Warnings::default();
    let scene = match extension(path).as_str() {
        "gltf" | "glb" => gltf::read(path, &mut warnings),
        _ => Err(Error::invalid("the format is unknown: a model's name must end in .gltf or .glb")),
    };
    let mut scene = scene.map_err(|error| in_file(path, error))?;
    scene.update();
    Ok(Model { scene, warnings: warnings.0.into_iter().collect() })
}

/// What a reader has left out, each thing once.
#[derive(Default)]
struct Warnings(BTreeSet<String>);

impl Warnings {
    fn add(&mut self, text: impl AsRef<str>) {
        self.0.insert(printable(text.as_ref()));
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Puts the file's name before an error, and keeps it one plain line whatever it quotes from the file.
fn in_file(path: &Path, error: Error) -> Error {
    Error::new(error.kind(), printable(&error.within(path.display()).to_string()))
}

fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

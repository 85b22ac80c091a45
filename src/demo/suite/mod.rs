//! The benchmark suite: a scene for each kind of load.
//!
//! Times from any two releases can be compared only if the scenes never change, so tests pin each by a hash. A new kind
//! of load gets a new name.

#[cfg(test)]
mod pins;
mod scenes;
mod textures;

use crate::{Error, Result, Scene};

/// The names that [`bench_scene`] knows. A later release may have more.
pub fn bench_names() -> &'static [&'static str] {
    &["fill", "tiny-triangles", "slivers", "cut-outs", "blending", "textures", "many-parts", "many-lights"]
}

/// A scene of the benchmark suite, with its lights, its fog and one camera. It is the same on every platform and in
/// every release. Sizes in pixels are at 1920x1080.
///
/// | Name | Is |
/// |---|---|
/// | `fill` | Eight lit walls, one behind another, that each fill the picture |
/// | `tiny-triangles` | A million triangles of about a pixel each |
/// | `slivers` | 20,000 triangles of about 200 pixels by 1, at every angle |
/// | `cut-outs` | 3,000 masked cards that overlap |
/// | `blending` | 600 blended cards that cross, in alpha and additive |
/// | `textures` | A corridor whose material has five maps of 1024x1024 |
/// | `many-parts` | 20,000 objects of 16 triangles, in 100 materials |
/// | `many-lights` | A glossy wall under 64 point and spot lights that have a range |
///
/// # Errors
/// If `name` is not one of [`bench_names`]. The message lists them.
pub fn bench_scene(name: &str) -> Result<Scene> {
    let fill_in = match name {
        "fill" => scenes::fill,
        "tiny-triangles" => scenes::tiny_triangles,
        "slivers" => scenes::slivers,
        "cut-outs" => scenes::cut_outs,
        "blending" => scenes::blending,
        "textures" => scenes::textures,
        "many-parts" => scenes::many_parts,
        "many-lights" => scenes::many_lights,
        _ => {
            let names = bench_names().join(", ");
            return Err(Error::invalid(format!("there is no benchmark scene {name:?}: choose {names}")));
        }
    };
    crate::threads::start()?;
    let mut scene = scenes::empty()?;
    fill_in(&mut scene)?;
    scene.update();
    Ok(scene)
}

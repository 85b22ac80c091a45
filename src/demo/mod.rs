//! Scenes made by code, so that a first picture, the tests and the benchmarks need no file.
//!
//! They are the same on every platform: chance comes from a seeded generator, `sin` and its kin from `libm`, and
//! vectors are of the `glam` types that have no SIMD form.

mod forest;
mod glass;
mod knot;
pub(crate) mod paint;
mod poses;
pub(crate) mod random;
mod smoke;
mod stage;
mod street;
mod suite;
pub(crate) mod surface;
mod tabletop;

pub use self::poses::bench_poses;
pub use self::suite::{bench_names, bench_scene};
use crate::{Error, Result, Scene};

/// The names that [`demo_scene`] knows.
pub fn demo_names() -> &'static [&'static str] {
    &["forest", "glass", "mesh", "smoke", "street", "tabletop"]
}

/// A built-in scene, with its lights, its fog and one camera. It is the same on every platform, but may change
/// between releases. Smoke and glows are flat cards that are turned toward that camera.
///
/// | Name | Shows |
/// |---|---|
/// | `forest` | Thousands of instanced trees with masked foliage, around a lake in mist, under a fogbow |
/// | `glass` | Glass and glows, in all four blends |
/// | `mesh` | One mesh of a million triangles, with standard shading |
/// | `smoke` | A volcano's plume: lit, blended cards, dozens of layers deep |
/// | `street` | A foggy night: halos, cones of light, rays through a tree, and lit glass |
/// | `tabletop` | A jointed arm and loose things on a table, for batches of worlds |
///
/// # Errors
/// If `name` is not one of [`demo_names`]. The message lists them.
pub fn demo_scene(name: &str) -> Result<Scene> {
    crate::threads::start()?;
    let mut scene = match name {
        "forest" => forest::scene(),
        "glass" => glass::scene(),
        "mesh" => knot::scene(),
        "smoke" => smoke::scene(),
        "street" => street::scene(),
        "tabletop" => tabletop::scene(),
        _ => Err(Error::invalid(format!("there is no built-in scene {name:?}: choose {}", demo_names().join(", ")))),
    }?;
    scene.update();
    Ok(scene)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Blend, ErrorKind, FogPhase};

    #[test]
    fn every_name_gives_an_updated_scene_with_one_camera() {
        for name in demo_names() {
            let scene = demo_scene(name).unwrap();
            assert!(!scene.is_stale(), "{name}");
            assert_eq!(scene.cameras().len(), 1, "{name}");
        }
    }

    #[test]
    fn an_unknown_name_is_an_error_that_lists_the_names() {
        let error = demo_scene("Forest\n").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert_eq!(
            error.to_string(),
            r#"there is no built-in scene "Forest\n": choose forest, glass, mesh, smoke, street, tabletop"#
        );
    }

    #[test]
    fn the_forests_mist_and_bow_are_not_painted() {
        let scene = demo_scene("forest").unwrap();
        assert!(scene.fog.scatter > 0.0 && matches!(scene.fog.phase, FogPhase::Droplets(_)));
        assert_eq!(scene.materials().filter(|(_, material)| material.blend != Blend::Opaque).count(), 1, "the lake");
    }

    #[test]
    fn the_glass_scene_has_all_four_blends() {
        let scene = demo_scene("glass").unwrap();
        for blend in [Blend::Alpha, Blend::Premultiplied, Blend::Additive, Blend::Multiply] {
            assert!(scene.materials().any(|(_, material)| material.blend == blend), "{blend:?}");
        }
    }

    #[test]
    fn the_mesh_scene_has_a_million_triangles() {
        assert!((1_000_000..1_100_000).contains(&demo_scene("mesh").unwrap().triangle_count()));
    }
}

//! `fogbow._native`: the library, as far as the Python package needs it. That checks the arguments, names them in its errors, and
//! hands over contiguous arrays of the right types.

mod arrays;
mod bake;
mod camera;
mod errors;
mod frame;
mod geometry;
mod light;
mod material;
mod pool;
mod renderer;
mod scene;

use std::ffi::OsString;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs the `fogbow` command, and gives its exit code.
#[pyfunction]
fn command(py: Python, words: Vec<OsString>) -> u8 {
    let code = py.detach(|| fogbow_command::main_with(words));
    (0..u8::MAX).find(|&number| ExitCode::from(number) == code).unwrap_or(u8::MAX)
}

/// The light of each sRGB byte.
#[pyfunction]
fn srgb_table() -> Vec<f32> {
    (0..=u8::MAX).map(|byte| fogbow::Color::srgb(byte, 0, 0).r).collect()
}

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        camera::{Camera, load_cameras, save_cameras},
        command,
        errors::GpuError,
        frame::Frame,
        geometry::{Geometry, vertex_normals},
        light::{Environment, check_fog, check_light},
        material::{Material, Texture, load_picture},
        renderer::{Renderer, Settings, adapters},
        scene::Scene,
        srgb_table,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

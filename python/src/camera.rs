//! Cameras, and lists of them.

use std::path::PathBuf;

use fogbow::{CameraList, CameraListOptions, Distortion, Lens, ModelUp, Projection, View};
use pyo3::prelude::*;

use crate::arrays::{Rows, affine, rows};
use crate::errors::{Result, choose, invalid};
use crate::pool;
use crate::scene::Scene;

/// The pose, the kind of projection and its numbers, the near and far planes, the aspect and the distortion.
pub type Parts = (Rows, String, Vec<f64>, [f64; 2], Option<f64>, [f64; 5]);

#[pyclass(frozen, module = "fogbow._native")]
pub struct Camera(pub fogbow::Camera);

#[pymethods]
impl Camera {
    #[new]
    fn new(parts: Parts) -> Result<Self> {
        let (pose, kind, numbers, [near, far], aspect, [k1, k2, p1, p2, k3]) = parts;
        let projection = match (&*kind, &*numbers) {
            ("perspective", &[fov_degrees]) => Projection::Perspective { fov_degrees },
            ("orthographic", &[height]) => Projection::Orthographic { height },
            ("pinhole", &[fx, fy, cx, cy]) => Projection::Pinhole { fx, fy, cx, cy },
            ("parallel", &[fx, fy, cx, cy]) => Projection::Parallel { fx, fy, cx, cy },
            _ => return Err(invalid(format!("there is no {kind} lens of {} numbers", numbers.len()))),
        };
        let mut lens = Lens::default().with_projection(projection).with_range(near, far);
        (lens.aspect, lens.distortion) = (aspect, Distortion::new(k1, k2, p1, p2, k3));
        lens.validate()?;
        Ok(Self(fogbow::Camera::new(affine(&pose), lens)))
    }

    fn parts(&self) -> Parts {
        let Lens { projection, near, far, aspect, distortion, .. } = self.0.lens;
        let (kind, numbers) = match projection {
            Projection::Perspective { fov_degrees } => ("perspective", vec![fov_degrees]),
            Projection::Orthographic { height } => ("orthographic", vec![height]),
            Projection::Parallel { fx, fy, cx, cy } => ("parallel", vec![fx, fy, cx, cy]),
            _ => ("pinhole", self.intrinsics(1, 1).into()),
        };
        let ([k1, k2, k3], [p1, p2]) = (distortion.radial, distortion.tangential);
        (rows(self.0.pose), kind.into(), numbers, [near, far], aspect, [k1, k2, p1, p2, k3])
    }

    fn intrinsics(&self, width: u32, height: u32) -> [f64; 4] {
        match self.0.lens.projection {
            Projection::Pinhole { fx, fy, cx, cy } => [fx, fy, cx, cy],
            _ => self.0.lens.intrinsics(width, height),
        }
    }

    #[staticmethod]
    fn look_at(eye: [f64; 3], target: [f64; 3], up: [f64; 3]) -> Result<Rows> {
        Ok(rows(fogbow::Camera::look_at(eye.into(), target.into(), up.into())?.pose))
    }
}

pub fn up_axis(name: &str) -> Result<ModelUp> {
    choose("up", name, &[("y", ModelUp::Y), ("z", ModelUp::Z)])
}

type Sized = (Camera, (u32, u32));

/// Each camera with its size, and the warnings.
#[pyfunction]
pub fn load_cameras(py: Python, path: PathBuf, scene: &Bound<Scene>, up: &str) -> Result<(Vec<Sized>, Vec<String>)> {
    let (scene, options) = (scene.borrow().shared(), CameraListOptions::default().with_up(up_axis(up)?));
    let list = pool::run(py, || CameraList::load_with(path, &scene, &options))?;
    Ok((list.views.iter().map(|view| (Camera(view.camera), (view.width, view.height))).collect(), list.warnings))
}

#[pyfunction]
pub fn save_cameras(path: PathBuf, views: Vec<(PyRef<Camera>, (u32, u32))>, up: &str) -> Result<()> {
    let mut list = CameraList::new(views.iter().map(|(camera, (width, height))| View::new(camera.0, *width, *height)));
    list.up = up_axis(up)?;
    Ok(list.save(path)?)
}

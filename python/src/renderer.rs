//! Either renderer, and the settings of a frame.

use std::collections::HashMap;
use std::process;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use bytemuck::{Pod, try_cast_slice_mut};
use fogbow::glam::DAffine3;
use fogbow::image::RgbaImage;
use fogbow::{
    Color, CpuOptions, GpuOptions, GpuRenderer, Look, Order, RenderSettings, Samples, Simd, Tone, ToneCurve,
    WorldArrays, Worlds,
};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arrays::{Array, Rows, affine, items};
use crate::camera::Camera;
use crate::errors::{GpuError, Result, choose, invalid};
use crate::frame::{Frame, output};
use crate::material::{Material, SHADINGS, image};
use crate::pool;
use crate::scene::Scene;

const CURVES: &[(&str, ToneCurve)] = &[
    ("none", ToneCurve::None),
    ("reinhard", ToneCurve::Reinhard),
    ("aces", ToneCurve::Aces),
    ("agx", ToneCurve::Agx),
    ("neutral", ToneCurve::Neutral),
];
const INSTRUCTIONS: &[(&str, Simd)] =
    &[("auto", Simd::Auto), ("portable", Simd::Portable), ("avx2", Simd::Avx2), ("avx512", Simd::Avx512)];

/// The items of a dictionary of `Renderer.render`'s settings.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Choices {
    samples: i64,
    tone: String,
    exposure: f32,
    order: String,
    anisotropy: Option<u32>,
    data_alpha: f32,
    view: Option<String>,
    point_size: f32,
    line_width: f32,
    wireframe: bool,
    look: String,
}

#[pyclass(frozen, module = "fogbow._native")]
pub struct Settings(RenderSettings);

#[pymethods]
impl Settings {
    #[new]
    fn new(width: u32, height: u32, outputs: Vec<String>, choices: Choices) -> Result<Self> {
        let mut settings = RenderSettings::new(width, height);
        let outputs = outputs.iter().map(|name| output(name)).collect::<Result<Vec<_>>>()?;
        settings = if outputs.contains(&None) { settings } else { settings.without_color() };
        settings = outputs.into_iter().flatten().fold(settings, RenderSettings::with_output);
        let samples = [("1", Samples::One), ("4", Samples::Four), ("16", Samples::Sixteen)];
        settings.samples = choose("samples", &choices.samples.to_string(), &samples)?;
        settings.tone = Tone::new(choices.exposure, choose("tone", &choices.tone, CURVES)?);
        settings.order = choose("order", &choices.order, &[("pixel", Order::Pixel), ("part", Order::Part)])?;
        settings.look = choose("look", &choices.look, &[("linear", Look::Linear), ("pyrender", Look::Pyrender)])?;
        settings.view = choices.view.map(|view| choose("view", &view, SHADINGS)).transpose()?;
        (settings.anisotropy, settings.data_alpha) = (choices.anisotropy, choices.data_alpha);
        let strokes = &mut settings.strokes;
        (strokes.point_size, strokes.line_width, strokes.wireframe) =
            (choices.point_size, choices.line_width, choices.wireframe);
        Ok(Self(settings))
    }
}

/// Refuses the GPU in the child of a process that has used it. A driver's threads and locks do not survive a fork.
fn claim_gpu() -> Result<()> {
    static OWNER: AtomicU32 = AtomicU32::new(0);
    if OWNER.compare_exchange(0, process::id(), Relaxed, Relaxed).is_err_and(|owner| owner != process::id()) {
        let advice = "start workers with 'spawn', or make the first GPU renderer after the fork";
        return Err(GpuError::new_err(format!(
            "the GPU was in use when this process was forked, and cannot be used here: {advice}"
        ))
        .into());
    }
    Ok(())
}

#[pyfunction]
pub fn adapters(py: Python) -> Result<Vec<String>> {
    claim_gpu()?;
    Ok(py.detach(GpuRenderer::adapters).into_iter().map(|adapter| adapter.name).collect())
}

enum Backend {
    Cpu(Box<fogbow::Renderer>),
    Gpu(Box<GpuRenderer>),
}

/// It can be used only in the process that made it.
#[pyclass(frozen, module = "fogbow._native")]
pub struct Renderer {
    backend: Option<Mutex<Backend>>,
    process: u32,
}

impl Drop for Renderer {
    fn drop(&mut self) {
        if self.process != process::id() {
            // Its threads are the parent's, and would be waited for.
            std::mem::forget(self.backend.take());
        }
    }
}

#[derive(FromPyObject)]
enum Backdrop<'py> {
    Picture(Array<'py, u8>),
    Color([f32; 4]),
}

/// The items of a dictionary of what differs between worlds. Materials go by their places in a list.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct States<'py> {
    poses: Option<Array<'py, f64>>,
    colors: Option<Array<'py, f32>>,
    visible: Option<Array<'py, bool>>,
    materials: Option<Array<'py, u32>>,
}

fn plane<'a, T: Pod>(arrays: &mut HashMap<&str, &'a mut [u8]>, name: &str) -> Result<Option<&'a mut [T]>> {
    let cast = |bytes| {
        try_cast_slice_mut(bytes).map_err(|_| invalid(format!("out has an array of {name} that is not aligned")))
    };
    arrays.remove(name).map(cast).transpose()
}

/// A matrix that is not affine becomes one that the library refuses.
fn poses_of(matrices: &[Rows]) -> Vec<DAffine3> {
    let pose = |rows: &Rows| {
        let is_affine = rows[12..].iter().zip([0.0, 0.0, 0.0, 1.0]).all(|(entry, usual)| (entry - usual).abs() <= 1e-5);
        if is_affine { affine(rows) } else { DAffine3::NAN }
    };
    matrices.par_iter().with_min_len(1 << 12).map(pose).collect()
}

impl Renderer {
    fn of(backend: Backend) -> Self {
        Self { backend: Some(Mutex::new(backend)), process: process::id() }
    }

    /// A thread waits for its turn outside the pool, since one of the pool's might be in the middle of that turn.
    fn run<T: Send>(&self, py: Python, work: impl FnOnce(&mut Backend) -> fogbow::Result<T> + Send) -> Result<T> {
        let (pool, backend) = (pool::pool(py)?, self.backend.as_ref().filter(|_| self.process == process::id()));
        let backend = backend.ok_or_else(|| invalid("the renderer belongs to another process"))?;
        Ok(py.detach(|| {
            let backend = &mut *backend.lock().unwrap_or_else(PoisonError::into_inner);
            pool.install(|| work(backend))
        })?)
    }
}

#[pymethods]
impl Renderer {
    #[staticmethod]
    fn cpu(threads: Option<usize>, simd: &str) -> Result<Self> {
        let mut options = CpuOptions::default().with_simd(choose("simd", simd, INSTRUCTIONS)?);
        options.threads = threads;
        Ok(Self::of(Backend::Cpu(Box::new(fogbow::Renderer::with_options(&options)?))))
    }

    #[staticmethod]
    fn gpu(py: Python, adapter: Option<String>) -> Result<Self> {
        claim_gpu()?;
        let mut options = GpuOptions::default();
        options.adapter = adapter;
        pool::run(py, || GpuRenderer::with_options(&options)).map(|gpu| Self::of(Backend::Gpu(Box::new(gpu))))
    }

    fn render(
        &self,
        py: Python,
        scene: &Bound<Scene>,
        camera: &Camera,
        settings: &Settings,
        backdrop: Option<Backdrop>,
    ) -> Result<Frame> {
        let scene = scene.borrow().shared();
        let (color, picture): (_, Option<RgbaImage>) = match backdrop {
            Some(Backdrop::Picture(picture)) => (None, Some(image(&picture)?)),
            Some(Backdrop::Color(color)) => (Some(Color::from(color)), None),
            None => (None, None),
        };
        self.run(py, |backend| {
            let mut frame = match backend {
                Backend::Cpu(cpu) => cpu.render(&scene, &camera.0, &settings.0)?,
                Backend::Gpu(gpu) => gpu.render(&scene, &camera.0, &settings.0)?,
            };
            color.inspect(|&color| frame.lay_over_color(color));
            picture.map_or(Ok(()), |picture| frame.lay_over(&picture)).map(|()| Frame(frame))
        })
    }

    /// Draws so many worlds into the bytes of the `out` arrays.
    fn render_batch(
        &self,
        subject: (Bound<Scene>, Vec<u64>, Vec<PyRef<Material>>),
        worlds: (usize, Vec<PyRef<Camera>>, States),
        settings: &Settings,
        mut out: HashMap<String, PyReadwriteArrayDyn<u8>>,
    ) -> Result<()> {
        let ((scene, keys, materials), (count, cameras, states)) = (subject, worlds);
        let (py, nodes) =
            (scene.py(), keys.into_iter().map(|key| scene.borrow().node(key)).collect::<Result<Vec<_>>>()?);
        let (mut scene, cameras) = (scene.borrow().shared(), Vec::from_iter(cameras.iter().map(|camera| camera.0)));
        let ids =
            Vec::from_iter(materials.iter().map(|material| Arc::make_mut(&mut scene).add_material(material.0.clone())));
        let choices = states.materials.as_ref().map(items::<_, u32>).transpose()?;
        let materials = choices
            .map(|choices| Vec::from_iter(choices.iter().filter_map(|&choice| ids.get(choice as usize).copied())));
        let colors = states.colors.as_ref().map(items::<_, [f32; 4]>).transpose()?;
        let colors = colors.map(|colors| Vec::from_iter(colors.iter().copied().map(Color::from)));
        let matrices = states.poses.as_ref().map(items::<_, Rows>).transpose()?;
        let visible = states.visible.as_ref().and_then(|visible| visible.as_slice().ok());

        let bytes = out
            .iter_mut()
            .map(|(name, array)| Some((name.as_str(), array.as_slice_mut().ok()?)))
            .collect::<Option<_>>();
        let (bytes, mut to) =
            (&mut bytes.ok_or_else(|| invalid("out has an array that is not contiguous"))?, WorldArrays::default());
        (to.pixels, to.light, to.depth) = (plane(bytes, "color")?, plane(bytes, "light")?, plane(bytes, "depth")?);
        (to.normals, to.positions, to.veil) =
            (plane(bytes, "normals")?, plane(bytes, "positions")?, plane(bytes, "veil")?);
        (to.ids, to.triangle_ids) = (plane(bytes, "ids")?, plane(bytes, "triangle_ids")?);
        self.run(py, |backend| {
            let (poses, mut worlds) = (matrices.map(poses_of), Worlds::new(count, &cameras, &nodes));
            (worlds.poses, worlds.colors, worlds.materials, worlds.visible) =
                (poses.as_deref(), colors.as_deref(), materials.as_deref(), visible);
            match backend {
                Backend::Cpu(cpu) => cpu.render_batch(&scene, &worlds, &settings.0, to),
                Backend::Gpu(gpu) => gpu.render_batch(&scene, &worlds, &settings.0, to),
            }
        })
    }
}

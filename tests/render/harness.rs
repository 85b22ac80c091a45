//! Runs a piece of work on every back end and insists on one outcome.
//!
//! The renderers are made once and shared, since a software GPU compiles its kernels slowly. So every test also
//! checks that a frame owes nothing to the frames before it.

use std::cell::Cell;
use std::error::Error;
use std::io::Write;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use fogbow::{
    Batch, Camera, Color, CpuOptions, DrawSettings, Frame, Output, RenderSettings, Renderer, Result, Samples, Scene,
    Simd, Target, WorldArrays, Worlds,
};

/// What `Renderer` and `GpuRenderer` have in common.
pub trait Backend: Send {
    fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame>;
    fn render_into(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings, to: &mut Frame) -> Result<()>;
    fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()>;
    fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()>;
    fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>>;
    fn render_each(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings, each: Each) -> Shown;
    fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        to: WorldArrays,
    ) -> Result<()>;
}

pub type Shown = Result<(), Box<dyn Error + Send + Sync>>;
pub type Each<'a> = &'a mut (dyn FnMut(usize, &Frame) -> Shown + Send);

/// Implements [`Backend`] by the methods of the same names.
macro_rules! backend {
    ($type:ty) => {
        impl Backend for $type {
            fn render_views(
                &mut self,
                scene: &Scene,
                cameras: &[Camera],
                settings: &RenderSettings,
            ) -> Result<Vec<Frame>> {
                <$type>::render_views(self, scene, cameras, settings)
            }

            fn render_each(
                &mut self,
                scene: &Scene,
                cameras: &[Camera],
                settings: &RenderSettings,
                each: Each,
            ) -> Shown {
                <$type>::render_each(self, scene, cameras, settings, each)
            }

            fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame> {
                <$type>::render(self, scene, camera, settings)
            }

            fn render_batch(
                &mut self,
                scene: &Scene,
                worlds: &Worlds,
                settings: &RenderSettings,
                to: WorldArrays,
            ) -> Result<()> {
                <$type>::render_batch(self, scene, worlds, settings, to)
            }

            fn render_into(
                &mut self,
                scene: &Scene,
                camera: &Camera,
                settings: &RenderSettings,
                to: &mut Frame,
            ) -> Result<()> {
                <$type>::render_into(self, scene, camera, settings, to)
            }

            fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
                <$type>::draw(self, batches, settings, target)
            }

            fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()> {
                <$type>::draw_scene(self, scene, settings, target)
            }
        }
    };
}

backend!(Renderer);
#[cfg(feature = "gpu")]
backend!(fogbow::GpuRenderer);

struct Entry {
    name: String,
    /// Whether it is a GPU that the CPU emulates.
    is_emulated: bool,
    /// If there are two, each draws the frames of its own [kinds](Entry::renderer_for).
    renderers: Vec<Mutex<Box<dyn Backend>>>,
}

impl Entry {
    /// Kernels are compiled for each count of samples and kind of output, so two renderers have none in common.
    fn renderer_for(&self, samples: Samples, has_data: bool) -> MutexGuard<'_, Box<dyn Backend>> {
        let kind = usize::from((samples == Samples::One) == has_data);
        // A test that panicked while it held a renderer must not fail the others.
        self.renderers[kind % self.renderers.len()].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn renderer(&self, settings: &RenderSettings) -> MutexGuard<'_, Box<dyn Backend>> {
        self.renderer_for(settings.samples, settings.outputs().any(|output| output != Output::Light))
    }
}

impl Backend for &Entry {
    fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame> {
        self.renderer(settings).render(scene, camera, settings)
    }

    fn render_into(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings, to: &mut Frame) -> Result<()> {
        self.renderer(settings).render_into(scene, camera, settings, to)
    }

    fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.renderer_for(target.samples(), false).draw(batches, settings, target)
    }

    fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.renderer_for(target.samples(), false).draw_scene(scene, settings, target)
    }

    fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>> {
        self.renderer(settings).render_views(scene, cameras, settings)
    }

    fn render_each(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings, each: Each) -> Shown {
        self.renderer(settings).render_each(scene, cameras, settings, each)
    }

    fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        to: WorldArrays,
    ) -> Result<()> {
        self.renderer(settings).render_batch(scene, worlds, settings, to)
    }
}

static BACKENDS: LazyLock<Vec<Entry>> = LazyLock::new(|| cpus().into_iter().chain(gpus()).collect());

/// Every lane type on two threads, and the best one on five. A long search
/// for differences from a GPU can set `FOGBOW_ONE_CPU`.
fn cpus() -> Vec<Entry> {
    let choices = Simd::available().into_iter().map(|simd| (simd, 2)).chain([(Simd::Auto, 5)]);
    let named = |(simd, threads)| -> Entry {
        let renderer = Renderer::with_options(&CpuOptions::default().with_simd(simd).with_threads(threads)).unwrap();
        let name = format!("the CPU ({}, {threads} threads)", renderer.simd().name());
        Entry { name, is_emulated: false, renderers: vec![Mutex::new(Box::new(renderer))] }
    };
    if std::env::var_os("FOGBOW_ONE_CPU").is_some() {
        vec![named((Simd::Auto, 1))]
    } else {
        choices.map(named).collect()
    }
}

/// With and without its optional features. A software GPU would compile the same kernels for both, so they share the frames.
#[cfg(feature = "gpu")]
fn gpus() -> Vec<Entry> {
    let named = |(name, plain): (&str, bool)| -> Option<Entry> {
        let gpu = gpu(&fogbow::GpuOptions::default().with_plain(plain))?;
        Some(Entry {
            name: name.to_owned(),
            is_emulated: gpu.adapter().is_software,
            renderers: vec![Mutex::new(Box::new(gpu))],
        })
    };
    let mut gpus: Vec<_> = [("the GPU", false), ("the plain GPU", true)].into_iter().map_while(named).collect();
    if let Some(plain) = gpus.pop_if(|gpu| gpu.is_emulated && !is_thorough()) {
        gpus[0].renderers.extend(plain.renderers);
    }
    gpus
}

#[cfg(not(feature = "gpu"))]
fn gpus() -> Vec<Entry> {
    skip_gpu("the gpu feature is off");
    Vec::new()
}

/// A GPU renderer of the caller's own, unless there is no adapter.
#[cfg(feature = "gpu")]
pub fn gpu(options: &fogbow::GpuOptions) -> Option<fogbow::GpuRenderer> {
    match fogbow::GpuRenderer::with_options(options) {
        Err(error) if error.kind() == fogbow::ErrorKind::NoAdapter => {
            skip_gpu(&error.to_string());
            None
        }
        renderer => Some(renderer.unwrap()),
    }
}

fn skip_gpu(reason: &str) {
    let required = std::env::var_os("FOGBOW_REQUIRE_GPU").is_some_and(|value| value == "1");
    assert!(!required, "FOGBOW_REQUIRE_GPU is 1, but {reason}");
    // The test runner hides `eprintln!` when a test passes, but not this.
    let notice = format!("\nSKIPPED: these tests run on the CPU alone, and not on the GPU: {reason}\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// Something that back ends must agree on to the last bit.
pub trait Outcome {
    /// Where the two differ, if they do.
    fn difference(&self, other: &Self) -> Option<String>;

    #[track_caller]
    fn assert_same(&self, other: &Self) {
        assert_eq!(self.difference(other), None);
    }
}

impl Outcome for Frame {
    fn difference(&self, other: &Self) -> Option<String> {
        let comparison = fogbow::compare(self, other).unwrap();
        let ((x, y), count) = (comparison.worst_pixel?, comparison.differing_pixels);
        let at = (y * self.width() + x) as usize;
        let about = |frame: &Self| {
            let data = [frame.depth(), frame.veil()].map(|plane| plane.map(|values| values[at]));
            let (light, normal) = (frame.light().map(|light| light[at]), frame.normals().map(|normals| normals[at]));
            format!("{:?}", (frame.pixel(x, y), light, normal, data, frame.triangle_ids().map(|ids| ids[at])))
        };
        Some(format!("{count} pixels differ; {x},{y} is {} against {}", about(self), about(other)))
    }
}

impl Outcome for Target {
    fn difference(&self, other: &Self) -> Option<String> {
        let bits = |target: &Self, x, y| (target.light(x, y).map(f32::to_bits), target.depth(x, y).map(f32::to_bits));
        let (x, y) = pixels(self.width(), self.height()).find(|&(x, y)| bits(self, x, y) != bits(other, x, y))?;
        let [own, other] = [self, other].map(|target| (target.light(x, y), target.depth(x, y)));
        Some(format!("the light and depth at {x},{y} are {own:?} against {other:?}"))
    }
}

impl Outcome for fogbow::Error {
    fn difference(&self, other: &Self) -> Option<String> {
        (self != other).then(|| format!("the error is {self:?} against {other:?}"))
    }
}

impl<T: Outcome> Outcome for Vec<T> {
    fn difference(&self, other: &Self) -> Option<String> {
        let unlike = |(index, (a, b)): (usize, (&T, &T))| Some(format!("item {index}: {}", a.difference(b)?));
        let lengths = (self.len() != other.len()).then(|| format!("{} items against {}", self.len(), other.len()));
        lengths.or_else(|| self.iter().zip(other).enumerate().find_map(unlike))
    }
}

impl<T: Outcome> Outcome for Result<T> {
    fn difference(&self, other: &Self) -> Option<String> {
        match (self, other) {
            (Ok(a), Ok(b)) => a.difference(b),
            (Err(a), Err(b)) => a.difference(b),
            (Err(error), _) | (_, Err(error)) => Some(format!("only one fails: {error}")),
        }
    }
}

impl<A: Outcome, B: Outcome> Outcome for (A, B) {
    fn difference(&self, other: &Self) -> Option<String> {
        self.0.difference(&other.0).or_else(|| self.1.difference(&other.1))
    }
}

thread_local!(static SPARES_EMULATED: Cell<bool> = const { Cell::new(false) });

/// Runs `work`, which would take a software GPU too long. One sits it out, unless `FOGBOW_THOROUGH` is set.
pub fn heavy<T>(work: impl FnOnce() -> T) -> T {
    sparing(true, work)
}

/// Runs one round of a long run. A software GPU takes part in one round of `every`, unless `FOGBOW_THOROUGH` is set.
pub fn one_in<T>(every: u64, round: u64, work: impl FnOnce() -> T) -> T {
    sparing(!round.is_multiple_of(every), work)
}

fn is_thorough() -> bool {
    std::env::var_os("FOGBOW_THOROUGH").is_some()
}

fn sparing<T>(spares: bool, work: impl FnOnce() -> T) -> T {
    let before = SPARES_EMULATED.replace(spares && !is_thorough());
    let outcome = work();
    SPARES_EMULATED.set(before);
    outcome
}

/// The one outcome of `work`, or else which back ends disagree.
pub fn try_on_every_backend<T: Outcome>(work: impl Fn(&mut dyn Backend) -> T) -> Result<T, String> {
    let entries = BACKENDS.iter().filter(|entry| !(entry.is_emulated && SPARES_EMULATED.get()));
    let mut outcomes = entries.map(|mut entry| (&entry.name, work(&mut entry)));
    let (first_name, first) = outcomes.next().unwrap();
    let faults: Vec<_> = outcomes
        .filter_map(|(name, outcome)| Some(format!("{name} against {first_name}: {}", outcome.difference(&first)?)))
        .collect();
    if faults.is_empty() { Ok(first) } else { Err(faults.join("\n")) }
}

/// The one outcome of `work`.
#[track_caller]
pub fn on_every_backend<T: Outcome>(work: impl Fn(&mut dyn Backend) -> T) -> T {
    match try_on_every_backend(work) {
        Ok(outcome) => outcome,
        Err(faults) => panic!("{faults}"),
    }
}

/// The frame that every back end gives.
#[track_caller]
pub fn render(scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Frame {
    on_every_backend(|backend| backend.render(scene, camera, settings).unwrap())
}

/// What every back end makes of a copy of `target`.
#[track_caller]
pub fn draw_over(target: &Target, batches: &[Batch], settings: &DrawSettings) -> Target {
    on_every_backend(|backend| drawn_by(backend, target, batches, settings))
}

/// What one back end makes of a copy of `target`.
pub fn drawn_by(backend: &mut dyn Backend, target: &Target, batches: &[Batch], settings: &DrawSettings) -> Target {
    let mut target = target.clone();
    backend.draw(batches, settings, &mut target).unwrap();
    target
}

/// What every back end makes of a copy of `target`, with a scene.
#[track_caller]
pub fn draw_scene_over(target: &Target, scene: &Scene, settings: &DrawSettings) -> Target {
    on_every_backend(|backend| {
        let mut target = target.clone();
        backend.draw_scene(scene, settings, &mut target).unwrap();
        target
    })
}

/// A black target.
pub fn blank(width: u32, height: u32) -> Target {
    Target::new(width, height, Color::BLACK).unwrap()
}

/// The column and row of every pixel, row by row.
pub fn pixels(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// Asserts that each pixel is opaque and has the bytes that `expected` gives for its column and row.
#[track_caller]
pub fn assert_bytes(frame: &Frame, expected: impl Fn(u32, u32) -> [u8; 3]) {
    for (x, y) in pixels(frame.width(), frame.height()) {
        let [r, g, b] = expected(x, y);
        assert_eq!(frame.pixel(x, y), [r, g, b, 255], "at {x},{y}");
    }
}

/// Asserts that the error is for invalid input, and that its message has all of `words`.
#[track_caller]
pub fn assert_names(error: &fogbow::Error, words: &[&str]) {
    assert_eq!(error.kind(), fogbow::ErrorKind::InvalidInput, "{error}");
    for word in words {
        assert!(error.to_string().contains(word), "\"{error}\" does not name {word:?}");
    }
}

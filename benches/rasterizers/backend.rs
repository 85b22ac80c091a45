//! One face for both renderers, so that each benchmark is written once.

use criterion::{Criterion, SamplingMode, Throughput};
use fogbow::{Batch, Camera, DrawSettings, Frame, RenderSettings, Renderer, Scene, Stats, Target};

pub enum Backend {
    Cpu(Box<Renderer>, Box<Frame>),
    #[cfg(feature = "gpu")]
    Gpu(Box<fogbow::GpuRenderer>),
}

/// The CPU, and the GPU if there is one.
pub fn available() -> Vec<Backend> {
    let gpu = gpu().inspect_err(|reason| eprintln!("The GPU benchmarks were skipped: {reason}"));
    [Backend::Cpu(Box::new(Renderer::new()), Box::default())].into_iter().chain(gpu).collect()
}

#[cfg(feature = "gpu")]
fn gpu() -> Result<Backend, String> {
    let renderer = match fogbow::GpuRenderer::new() {
        Err(error) if error.kind() == fogbow::ErrorKind::NoAdapter => return Err(error.to_string()),
        other => other.unwrap(),
    };
    eprintln!("The GPU is {}.", renderer.adapter().name);
    Ok(Backend::Gpu(Box::new(renderer)))
}

#[cfg(not(feature = "gpu"))]
fn gpu() -> Result<Backend, String> {
    Err("the `gpu` feature is off".into())
}

/// A unit of throughput, and how many of it an iteration has.
pub type Work = (&'static str, u64);

pub fn pixels(settings: &RenderSettings) -> Work {
    ("pixels", u64::from(settings.width) * u64::from(settings.height))
}

impl Backend {
    /// A software adapter has a name of its own, so that its smaller sizes are never held against a card's.
    fn name(&self) -> &'static str {
        match self {
            Self::Cpu(..) => "cpu",
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) if gpu.adapter().is_software => "software-gpu",
            #[cfg(feature = "gpu")]
            Self::Gpu(_) => "gpu",
        }
    }

    /// What a picture's sides are divided by, so that a software GPU finishes. Scenes that have a count shrink too.
    pub fn shrink(&self) -> u32 {
        if self.name() == "software-gpu" { 8 } else { 1 }
    }

    pub fn settings(&self) -> RenderSettings {
        RenderSettings::new(1920 / self.shrink(), 1080 / self.shrink())
    }

    /// Renders a whole frame. The GPU's ends when its pixels are finished on the card.
    pub fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Stats {
        match self {
            Self::Cpu(renderer, frame) => {
                renderer.render_into(scene, camera, settings, frame).unwrap();
                frame.stats().clone()
            }
            #[cfg(feature = "gpu")]
            Self::Gpu(renderer) => renderer.render_on_device(scene, camera, settings).unwrap(),
        }
    }

    pub fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) {
        match self {
            Self::Cpu(..) => fogbow::rasterize_all(batches, settings, target).unwrap(),
            #[cfg(feature = "gpu")]
            Self::Gpu(renderer) => renderer.draw(batches, settings, target).unwrap(),
        }
    }

    /// Only a renderer's first few scenes get kernels of their own, and a time must not depend on what ran before.
    fn renew(&mut self) {
        #[cfg(feature = "gpu")]
        if let Self::Gpu(renderer) = self {
            **renderer = fogbow::GpuRenderer::new().unwrap();
        }
    }

    /// Measures `iteration` once for each unit, since a criterion benchmark has one throughput. Its first call compiles
    /// and uploads, and is not counted.
    pub fn measure<T>(
        &mut self,
        criterion: &mut Criterion,
        case: &str,
        units: &[Work],
        mut iteration: impl FnMut(&mut Self) -> T,
    ) {
        let (mut group, mut is_first) = (criterion.benchmark_group(case), true);
        group.sampling_mode(SamplingMode::Flat);
        for &(unit, count) in units {
            group.throughput(Throughput::Elements(count));
            group.bench_function(format!("{}/{unit}", self.name()), |bencher| {
                if std::mem::take(&mut is_first) {
                    self.renew();
                    iteration(self);
                }
                bencher.iter(|| iteration(self));
            });
        }
        group.finish();
    }
}

//! One face for both renderers, so that each benchmark is written once.

use criterion::{Bencher, Criterion, SamplingMode, Throughput};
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

/// What one iteration does.
#[derive(Clone, Copy)]
pub struct Work {
    pub triangles: u64,
    pub pixels: u64,
}

impl Work {
    /// A frame of a scene that has so many triangles, whether or not they are in view.
    pub fn frame(triangles: u64, settings: &RenderSettings) -> Self {
        Self { triangles, pixels: u64::from(settings.width) * u64::from(settings.height) }
    }
}

impl Backend {
    fn name(&self) -> &'static str {
        match self {
            Self::Cpu(..) => "cpu",
            #[cfg(feature = "gpu")]
            Self::Gpu(_) => "gpu",
        }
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

    /// Measures `routine` once for each unit, since a criterion benchmark has one throughput.
    pub fn measure(
        &mut self,
        criterion: &mut Criterion,
        case: &str,
        work: Work,
        mut routine: impl FnMut(&mut Bencher, &mut Self),
    ) {
        let mut group = criterion.benchmark_group(case);
        group.sampling_mode(SamplingMode::Flat);
        for (unit, count) in [("triangles", work.triangles), ("pixels", work.pixels)] {
            group.throughput(Throughput::Elements(count));
            group.bench_function(format!("{}/{unit}", self.name()), |bencher| routine(bencher, self));
        }
        group.finish();
    }
}

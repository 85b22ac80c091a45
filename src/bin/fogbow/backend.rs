//! Either renderer behind one face.

use std::time::{Duration, Instant};

use fogbow::{Camera, CpuOptions, Frame, RenderSettings, Renderer, Scene, Stats, View, WorldArrays, Worlds};
#[cfg(feature = "gpu")]
use fogbow::{GpuOptions, GpuRenderer};
use serde::Serialize;

use crate::Result;
use crate::arguments::{BackendKind, Machine};
use crate::identity::Identity;
use crate::shot::Shot;

pub enum Backend {
    Cpu(Box<Renderer>),
    #[cfg(feature = "gpu")]
    Gpu(Box<GpuRenderer>),
}

#[derive(Serialize)]
pub struct Adapter {
    pub name: String,
    pub backend: String,
    pub driver: String,
    pub is_software: bool,
}

/// One frame's times.
pub struct Timing {
    /// Until the pixels are finished, which on the GPU leaves them on the card.
    pub frame: Duration,
    pub stats: Stats,
}

impl Backend {
    pub fn new(kind: BackendKind, machine: &Machine) -> Result<Self> {
        match kind {
            BackendKind::Gpu => Self::gpu(machine),
            BackendKind::Cpu if machine.adapter.is_some() => Err("--adapter needs --backend gpu".into()),
            BackendKind::Cpu if machine.plain => Err("--plain needs --backend gpu".into()),
            BackendKind::Cpu => Self::cpu(machine),
        }
    }

    pub fn cpu(machine: &Machine) -> Result<Self> {
        Ok(Self::Cpu(Box::new(open_cpu(machine)?)))
    }

    #[cfg(feature = "gpu")]
    pub fn gpu(machine: &Machine) -> Result<Self> {
        Ok(Self::Gpu(Box::new(open_gpu(machine)?)))
    }

    #[cfg(not(feature = "gpu"))]
    pub fn gpu(_: &Machine) -> Result<Self> {
        Err("this build has no GPU back end: build it with the `gpu` feature".into())
    }

    pub fn identity(&self) -> Identity {
        match self {
            Self::Cpu(cpu) => Identity::of_cpu(cpu),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => Identity::of_gpu(gpu),
        }
    }

    pub fn is_software_gpu(&self) -> bool {
        match self {
            Self::Cpu(_) => false,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.adapter().is_software,
        }
    }

    pub fn render(&mut self, shot: &Shot) -> Result<Frame> {
        self.render_over(shot, Frame::default())
    }

    /// The same in the memory of a `frame` that has been written.
    fn render_over(&mut self, Shot { scene, camera, settings, .. }: &Shot, mut frame: Frame) -> Result<Frame> {
        match self {
            Self::Cpu(cpu) => cpu.render_into(scene, camera, settings, &mut frame)?,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.render_into(scene, camera, settings, &mut frame)?,
        }
        Ok(frame)
    }

    /// Draws one frame. The CPU draws it into `frame`; the GPU leaves it on the card.
    pub fn time_frame(&mut self, Shot { scene, camera, settings, .. }: &Shot, frame: &mut Frame) -> Result<Timing> {
        let start = Instant::now();
        let stats = match self {
            Self::Cpu(cpu) => cpu.render_into(scene, camera, settings, frame).map(|()| frame.stats().clone())?,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.render_on_device(scene, camera, settings)?,
        };
        Ok(Timing { frame: start.elapsed(), stats })
    }

    pub fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        arrays: WorldArrays,
    ) -> Result<()> {
        match self {
            Self::Cpu(cpu) => cpu.render_batch(scene, worlds, settings, arrays)?,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.render_batch(scene, worlds, settings, arrays)?,
        }
        Ok(())
    }

    pub fn render_each(
        &mut self,
        Shot { scene, settings, .. }: &Shot,
        cameras: &[Camera],
        each: impl FnMut(usize, &Frame) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Cpu(cpu) => cpu.render_each(scene, cameras, settings, each),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.render_each(scene, cameras, settings, each),
        }
    }

    /// Gives `each` the chosen views in order, until it fails. Those of one size share a call, and one that is alone, as in an
    /// animation, is drawn over a `spare` frame.
    pub fn render_chosen(
        &mut self,
        shot: &mut Shot,
        spare: impl Fn() -> Frame,
        mut each: impl FnMut(&Shot, &View, Frame) -> Result<()>,
    ) -> Result<()> {
        shot.runs().into_iter().try_for_each(|run| {
            shot.draw_run(run, |shot, views, cameras| match views {
                [view] => each(shot, view, self.render_over(shot, spare())?),
                _ => self.render_each(shot, cameras, |index, frame| each(shot, &views[index], frame.clone())),
            })
        })
    }

    /// Copies the last frame from the card, if it is on one.
    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub fn time_read_back(&mut self, frame: &mut Frame) -> Result<Option<Duration>> {
        match self {
            Self::Cpu(_) => Ok(None),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => {
                let start = Instant::now();
                gpu.read_back(frame)?;
                Ok(Some(start.elapsed()))
            }
        }
    }
}

pub fn open_cpu(machine: &Machine) -> Result<Renderer> {
    let mut options = CpuOptions::default().with_simd(machine.simd);
    options.threads = machine.threads.map(Into::into);
    let renderer = Renderer::with_options(&options)?;
    if machine.threads.is_some() {
        // Loading runs on the global pool, and keeps to the same count.
        rayon::ThreadPoolBuilder::new()
            .num_threads(renderer.threads())
            .build_global()
            .map_err(|error| format!("the threads cannot be started: {error}"))?;
    }
    Ok(renderer)
}

#[cfg(feature = "gpu")]
pub fn open_gpu(machine: &Machine) -> Result<GpuRenderer> {
    let mut options = GpuOptions::default().with_plain(machine.plain);
    options.adapter.clone_from(&machine.adapter);
    Ok(GpuRenderer::with_options(&options)?)
}

/// The adapters, and why there may be others.
#[cfg(feature = "gpu")]
pub fn adapters() -> (Vec<Adapter>, Vec<String>) {
    let describe =
        |fogbow::AdapterInfo { name, backend, driver, is_software, .. }| Adapter { name, backend, driver, is_software };
    (GpuRenderer::adapters().into_iter().map(describe).collect(), GpuRenderer::adapters_left_out())
}

#[cfg(not(feature = "gpu"))]
pub fn adapters() -> (Vec<Adapter>, Vec<String>) {
    Default::default()
}

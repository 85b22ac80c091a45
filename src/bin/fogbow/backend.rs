//! Either renderer behind one face. Only this file knows whether the build has the `gpu` feature.

use std::time::{Duration, Instant};

use fogbow::{Camera, CpuOptions, Frame, Renderer, Stats, View};
#[cfg(feature = "gpu")]
use fogbow::{GpuOptions, GpuRenderer};
use serde::Serialize;

use crate::Result;
use crate::arguments::{BackendKind, Machine};
use crate::shot::Shot;

pub enum Backend {
    Cpu(Box<Renderer>),
    #[cfg(feature = "gpu")]
    Gpu(Box<GpuRenderer>),
}

/// What draws, as the reports name it.
#[derive(Default, Serialize)]
pub struct Identity {
    pub backend: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simd: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adapter: Option<String>,
}

impl Identity {
    pub fn text(&self) -> String {
        let threads = self.threads.map(|count| format!("{count} thread{}", if count == 1 { "" } else { "s" }));
        let details = [self.simd.map(str::to_owned), threads, self.adapter.clone()];
        format!("{} ({})", self.backend, details.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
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
        Ok(Self::Cpu(Box::new(renderer)))
    }

    #[cfg(feature = "gpu")]
    pub fn gpu(machine: &Machine) -> Result<Self> {
        let mut options = GpuOptions::default().with_plain(machine.plain);
        options.adapter.clone_from(&machine.adapter);
        Ok(Self::Gpu(Box::new(GpuRenderer::with_options(&options)?)))
    }

    #[cfg(not(feature = "gpu"))]
    pub fn gpu(_: &Machine) -> Result<Self> {
        Err("this build has no GPU back end: build it with the `gpu` feature".into())
    }

    pub fn identity(&self) -> Identity {
        match self {
            Self::Cpu(cpu) => {
                Identity { backend: "cpu", threads: Some(cpu.threads()), simd: Some(cpu.simd().name()), adapter: None }
            }
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => {
                Identity { backend: "gpu", adapter: Some(gpu.adapter().name.clone()), ..Identity::default() }
            }
        }
    }

    pub fn render(&mut self, Shot { scene, camera, settings, .. }: &Shot) -> Result<Frame> {
        Ok(match self {
            Self::Cpu(cpu) => cpu.render(scene, camera, settings)?,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.render(scene, camera, settings)?,
        })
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

    /// Draws a view from each of `cameras` in one call, and has every frame on the host in turn.
    pub fn time_run(&mut self, shot: &Shot, cameras: &[Camera]) -> Result<Duration> {
        let start = Instant::now();
        self.render_each(shot, cameras, |_, _| Ok(())).map(|()| start.elapsed())
    }

    fn render_each(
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

    /// Shows `each` the chosen views in order, until it fails. Those of one size share a call.
    pub fn render_chosen(
        &mut self,
        shot: &mut Shot,
        mut each: impl FnMut(&Shot, &View, &Frame) -> Result<()>,
    ) -> Result<()> {
        let mut first = shot.chosen.start;
        while first < shot.chosen.end {
            shot.take_view(first);
            let (size, views) = ((shot.settings.width, shot.settings.height), &shot.views[first..shot.chosen.end]);
            let alike = views
                .iter()
                .zip(views[0].number..)
                .take_while(|(view, number)| (view.width, view.height) == size && view.number == *number);
            let cameras: Vec<_> = alike.map(|(view, _)| view.camera).collect();
            let drawn = self.render_each(shot, &cameras, |index, frame| each(shot, &views[index], frame));
            // The library counts from the first view of its call.
            drawn.map_err(|error| match views[0].number {
                number if number > 0 && error.is::<fogbow::Error>() => format!("from view {number} on: {error}").into(),
                _ => error,
            })?;
            first += cameras.len();
        }
        Ok(())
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

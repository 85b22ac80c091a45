//! The scene API and the immediate API of the GPU rasterizer.

use std::fmt;
use std::time::Instant;

use super::adapter::{AdapterInfo, GpuOptions, adapters, choose, left_out};
use super::buffers::Slot;
use super::device::Gpu;
use super::engine::Engine;
use super::executor::{self, Pixels};
use super::splits;
use super::submission::Window;
use super::unpack::copy_out;
use super::views::Views;
use crate::error::{Error, ErrorKind, Result};
use crate::plan::ahead::PlansAhead;
use crate::plan::input::Input;
use crate::plan::passes::Plan;
use crate::plan::{Batch, DrawSettings, Frame, RenderSettings, Stats, Target, add_time, keep_in};
use crate::provenance::Provenance;
use crate::scene::{Camera, Scene};

/// The GPU rasterizer. It gives the same bytes as [`Renderer`](crate::Renderer), from compute passes alone. Keep one
/// for many frames: meshes and textures stay on the card.
///
/// It can be used again after any error. But if its device was lost, every call fails, and a new one is needed.
pub struct GpuRenderer {
    pub(super) engine: Engine,
    plan: Plan,
    ahead: PlansAhead,
    /// The last rendered frame.
    finished: Option<(Pixels, Stats, Provenance)>,
}

impl GpuRenderer {
    /// A renderer on the first of [`adapters`](Self::adapters).
    ///
    /// # Errors
    /// If there is no adapter, in which case the message says what to install, or if it cannot be opened.
    pub fn new() -> Result<Self> {
        Self::with_options(&GpuOptions::default())
    }

    /// A renderer with these options.
    ///
    /// # Errors
    /// As [`new`](Self::new), and if no adapter matches.
    pub fn with_options(options: &GpuOptions) -> Result<Self> {
        crate::threads::start()?;
        let engine = Engine::new(Gpu::open(choose(options)?, options.plain)?)?;
        Ok(Self { engine, plan: Plan::default(), ahead: PlansAhead::default(), finished: None })
    }

    /// The adapters of this machine, real cards before software ones.
    pub fn adapters() -> Vec<AdapterInfo> {
        adapters().iter().map(AdapterInfo::of).collect()
    }

    /// Why [`adapters`](Self::adapters) may lack one that the machine has: a plain line for each cause, such as a
    /// driver that is not conformant.
    pub fn adapters_left_out() -> Vec<String> {
        left_out()
    }

    /// The adapter in use.
    pub fn adapter(&self) -> &AdapterInfo {
        &self.engine.gpu.info
    }

    /// Renders what `camera` sees of `scene`.
    ///
    /// # Errors
    /// As [`Renderer::render`](crate::Renderer::render), and if the card fails or has no room.
    pub fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame> {
        let mut frame = Frame::default();
        self.render_into(scene, camera, settings, &mut frame).map(|()| frame)
    }

    /// As [`render`](Self::render), into the memory of `frame`, which takes the size in `settings`.
    ///
    /// # Errors
    /// As [`render`](Self::render). What `frame` holds is then not to be used.
    pub fn render_into(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        frame: &mut Frame,
    ) -> Result<()> {
        self.render_on_device(scene, camera, settings)?;
        self.read_back(frame)
    }

    /// As [`Renderer::render_each`](crate::Renderer::render_each), but a frame may lack stage times. Small views share
    /// dispatches, and the card draws on while `each` runs.
    ///
    /// # Errors
    /// The first from `each`; or as [`render`](Self::render), naming the view. The views before it have been shown.
    pub fn render_each<E: From<Error>>(
        &mut self,
        scene: &Scene,
        cameras: &[Camera],
        settings: &RenderSettings,
        mut each: impl FnMut(usize, &Frame) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut views, mut frame) = (Views { scene, cameras, settings, next: 0 }, Frame::default());
        self.finished = None;
        self.ahead.forget();
        while views.next < cameras.len() {
            let streamed = self.recovering(|Self { engine, ahead, .. }| views.stream(engine, ahead, &mut each));
            let index = views.next;
            let in_view = |error: Error| error.within(format_args!("view {index}"));
            streamed.map_err(in_view)??;
            if let Some(camera) = cameras.get(index) {
                self.render_into(scene, camera, settings, &mut frame).map_err(in_view)?;
                (self.finished, views.next) = (None, index + 1);
                each(index, &frame)?;
            }
        }
        Ok(())
    }

    /// Renders `scene` from each of `cameras`, and keeps all the frames.
    ///
    /// # Errors
    /// As [`render_each`](Self::render_each).
    pub fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>> {
        let mut frames = Vec::new();
        self.render_each(scene, cameras, settings, keep_in(&mut frames)).map(|()| frames)
    }

    /// The first half of [`render`](Self::render): it returns once the pixels are finished on the card.
    ///
    /// # Errors
    /// As [`render`](Self::render).
    pub fn render_on_device(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Stats> {
        self.finished = None;
        self.recovering(|Self { engine, plan, finished, .. }| {
            let start = Instant::now();
            plan.take_scene(scene, camera, settings)?;
            let mut stats = plan.view().stats.clone();
            let mut stages = settings.time_stages.then_some(&mut stats.stages);
            stages.iter_mut().for_each(|stages| add_time(stages, "list", start.elapsed()));
            let pixels = executor::render(engine, Input::Scene(scene), plan, stages)?;
            *finished = Some((pixels, stats.clone(), scene.provenance.clone()));
            Ok(stats)
        })
    }

    /// The second half of [`render`](Self::render): copies the last rendered frame into `frame`.
    ///
    /// # Errors
    /// If the last render failed or there was none, or if the card fails.
    pub fn read_back(&mut self, frame: &mut Frame) -> Result<()> {
        self.recovering(|Self { engine, finished, .. }| {
            let (pixels, stats, provenance) =
                finished.as_ref().ok_or_else(|| Error::invalid("there is no frame to read back: render one first"))?;
            pixels.copy_to(engine, frame)?;
            frame.stats.clone_from(stats);
            frame.provenance.clone_from(provenance);
            Ok(())
        })
    }

    /// [`rasterize_all`](crate::rasterize_all) on the GPU. The target's samples go to the card and come back.
    ///
    /// # Errors
    /// As `rasterize_all`, and if the card fails or has no room. A target of millions of pixels may then be drawn in
    /// part.
    pub fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.recovering(|Self { engine, plan, .. }| {
            plan.take_batches(batches, settings, target.grid)?;
            let list = plan.view();
            if list.parts.is_empty() {
                return Ok(());
            }
            let (prepared, columns) = (engine.prepare(Input::Batches(batches), list, &[])?, list.grid.columns());
            for rows in prepared.budget.windows(list.grid, 0..list.grid.rows()) {
                let bytes = bytemuck::cast_slice_mut(&mut target.tiles[rows.start * columns..rows.end * columns]);
                engine.upload_samples(bytes);
                splits::draw(engine, list, &prepared, &Window { rows, region: None }, None)?;
                engine.download(Slot::Samples, 0..bytes.len() / 4, |samples| copy_out(samples, bytes))?;
            }
            Ok(())
        })
    }

    /// Runs `work`, and if the card fails in it, starts the next call afresh.
    fn recovering<R>(&mut self, work: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        if let Some(gpu) = self.engine.gpu.reopened() {
            self.engine = Engine::new(gpu?)?;
        }
        work(self).inspect_err(|error| {
            if error.kind() == ErrorKind::Gpu {
                self.finished = None;
                self.engine.recover();
            }
        })
    }
}

impl fmt::Debug for GpuRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GpuRenderer").field("adapter", self.adapter()).finish_non_exhaustive()
    }
}

//! The scene API and the immediate API of the GPU rasterizer.

use std::fmt;
use std::time::Instant;

use super::adapter::{AdapterInfo, GpuOptions, adapters, choose, left_out};
use super::device::Gpu;
use super::engine::Engine;
use super::executor::{self, Pixels};
use super::views::{Sink, Views};
use crate::error::{Error, ErrorKind, Result};
use crate::plan::ahead::PlansAhead;
use crate::plan::input::Input;
use crate::plan::passes::Plan;
use crate::plan::series::Series;
use crate::plan::shadows::has_shadows;
use crate::plan::{Batch, DrawSettings, Frame, RenderSettings, Stats, Target, WorldArrays, Worlds, add_time, keep_in};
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
        self.render_series(&Series::of_views(scene, cameras), settings, Sink::Each(&mut each))
    }

    /// As [`Renderer::render_batch`](crate::Renderer::render_batch). Small worlds share dispatches, unless they have shadows,
    /// thick glass or distortion. With no arrays, nothing is read back.
    ///
    /// # Errors
    /// As that, and if the card fails or has no room.
    pub fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        arrays: WorldArrays,
    ) -> Result<()> {
        let (series, (planes, settings)) =
            (rayon::scope(|_| Series::of_worlds(scene, worlds))?, arrays.for_worlds(worlds.count, settings)?);
        let drawn = self.render_series(&series, &settings, Sink::Planes(planes));
        self.ahead.forget();
        drawn
    }

    fn render_series<E: From<Error>>(
        &mut self,
        series: &Series,
        settings: &RenderSettings,
        mut sink: Sink<E>,
    ) -> Result<(), E> {
        let (mut views, mut frame, mut copy) = (Views { series, settings, next: 0 }, Frame::default(), None);
        self.finished = None;
        self.ahead.forget();
        let are_alone = has_shadows(&series.scene, settings);
        while views.next < series.count() {
            let stream = |Self { engine, ahead, .. }: &mut Self| views.stream(engine, ahead, &mut sink);
            let streamed = if are_alone { Ok(Ok(())) } else { self.recovering(stream) };
            let index = views.next;
            let blame = |error: Error| series.blame(index, error);
            streamed.map_err(blame)??;
            if index < series.count() {
                let ((scene, camera), follows) =
                    (series.get(index, &mut copy), index > 0 && series.shares_shadows(settings));
                self.render_view(scene, camera, settings, follows).map_err(blame)?;
                if sink.keeps_pixels() {
                    self.read_back(&mut frame).map_err(blame)?;
                }
                (self.finished, views.next) = (None, index + 1);
                sink.take(index, &frame)?;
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
        self.render_view(scene, camera, settings, false)
    }

    fn render_view(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        follows: bool,
    ) -> Result<Stats> {
        self.finished = None;
        self.recovering(|Self { engine, plan, finished, .. }| {
            let start = Instant::now();
            plan.take_scene(scene, camera, settings, follows)?;
            let mut stats = plan.view().stats.clone();
            let mut stages = settings.time_stages.then_some(&mut stats.stages);
            stages.iter_mut().for_each(|stages| add_time(stages, "list", start.elapsed()));
            let (pixels, facing_away) = executor::render(engine, Input::Scene(scene), plan, stages)?;
            stats.triangles_facing_away = facing_away;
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
        self.draw_input(Input::Batches(batches), settings, target)
    }

    /// [`Renderer::draw_scene`](crate::Renderer::draw_scene) on the GPU, as [`draw`](Self::draw) is `rasterize_all`.
    ///
    /// # Errors
    /// As those two.
    pub fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.draw_input(Input::Scene(scene), settings, target)
    }

    fn draw_input(&mut self, input: Input, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.recovering(|Self { engine, plan, finished, .. }| {
            plan.take_draw(input, settings, target)?;
            // Early passes take the arena, where a frame may still wait to be read back.
            if let Some((pixels @ Pixels::OnCard(_), ..)) = finished.as_mut().filter(|_| plan.early_passes() > 0) {
                let mut frame = Box::default();
                pixels.copy_to(engine, &mut frame)?;
                *pixels = Pixels::OnHost(frame);
            }
            executor::draw(engine, input, plan, settings.tone, target)
        })
    }

    /// While this holds, every frame takes the kernels for any material, so frames of all kinds compile little.
    pub(crate) fn keep_to_general_kernels(&mut self, holds: bool) {
        self.engine.profiles.is_always_general = holds;
    }

    /// While this holds, nothing is drawn. The kernels that would have run are compiled along with the next that are needed.
    pub(crate) fn set_dry_run(&mut self, holds: bool) {
        self.engine.kernels.is_dry_run = holds;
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

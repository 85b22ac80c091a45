//! The scene API and the immediate API of the CPU rasterizer.

use std::cell::Cell;
use std::fmt;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::executor::Executor;
use super::views::{SmallViews, Views};
use crate::error::{Error, Result, require};
use crate::lanes::Simd;
use crate::plan::input::Input;
use crate::plan::passes::Plan;
use crate::plan::series::Series;
use crate::plan::{Batch, DrawSettings, Frame, RenderSettings, Target, WorldArrays, Worlds, keep_in};
use crate::scene::{Camera, Scene};
use crate::threads;

/// The most threads that a renderer starts.
const MAX_THREADS: usize = 1024;

/// How a [`Renderer`] uses the processor. No choice here changes a byte of the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CpuOptions {
    /// The threads of a pool of the renderer's own, from 1 to 1,024. If not set, it uses the caller's rayon pool.
    pub threads: Option<usize>,
    /// The instructions.
    pub simd: Simd,
}

impl CpuOptions {
    /// Sets [`threads`](Self::threads).
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Sets [`simd`](Self::simd).
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }
}

/// The CPU rasterizer. It needs no driver and no display. Keep one for many frames: it keeps its memory, though no
/// work, from each to the next.
pub struct Renderer {
    simd: Simd,
    pool: Option<ThreadPool>,
    plan: Plan,
    executor: Executor,
    small_views: SmallViews,
}

impl Renderer {
    /// A renderer on the caller's rayon pool, with the best instructions that the processor has.
    pub fn new() -> Self {
        Self::with(Simd::best(), None)
    }

    /// A renderer with these options.
    ///
    /// # Errors
    /// If the processor lacks the instructions, or the threads are out of range or cannot be started.
    pub fn with_options(options: &CpuOptions) -> Result<Self> {
        let pool = |threads: usize| {
            require((1..=MAX_THREADS).contains(&threads), "the count of threads", threads, "from 1 to 1024")?;
            let pool = ThreadPoolBuilder::new().num_threads(threads).build();
            pool.map_err(|error| Error::limit(format!("{threads} threads cannot be started: {error}")))
        };
        Ok(Self::with(options.simd.resolve()?, options.threads.map(pool).transpose()?))
    }

    fn with(simd: Simd, pool: Option<ThreadPool>) -> Self {
        Self { simd, pool, plan: Plan::default(), executor: Executor::new(simd), small_views: SmallViews::default() }
    }

    /// The instructions in use; never `Auto`.
    pub fn simd(&self) -> Simd {
        self.simd
    }

    /// The count of threads in use; 0 if they cannot be started.
    pub fn threads(&self) -> usize {
        let current = || threads::start().map_or(0, |()| rayon::current_num_threads());
        self.pool.as_ref().map_or_else(current, ThreadPool::current_num_threads)
    }

    /// Renders what `camera` sees of `scene`.
    ///
    /// # Errors
    /// Names the cause, if the size, the tone, the camera, the fog, the background or a material is not valid, or the
    /// frame is past a limit or the memory. The renderer can still be used.
    pub fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame> {
        let mut frame = Frame::default();
        self.render_into(scene, camera, settings, &mut frame).map(|()| frame)
    }

    /// As [`render`](Self::render), into the memory of `frame`, which takes the size in `settings`. Once a view has
    /// been drawn, drawing it again allocates nothing, unless the scene has been edited or the stages are timed.
    ///
    /// # Errors
    /// As [`render`](Self::render). The frame is then unchanged, or if memory ran out empty.
    pub fn render_into(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        frame: &mut Frame,
    ) -> Result<()> {
        self.render_view(scene, camera, settings, false, frame)
    }

    fn render_view(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        follows: bool,
        frame: &mut Frame,
    ) -> Result<()> {
        let Self { pool, plan, executor, .. } = self;
        within(pool.as_ref(), || executor.render_view(plan, scene, camera, settings, follows, frame))
    }

    /// Renders `scene` from each of `cameras`, and shows `each` the view's number and its frame, in order, until it
    /// fails. Each frame is what [`render`](Self::render) gives. Many small views are drawn one to a thread, and
    /// shadows that do not depend on the camera are drawn once.
    ///
    /// ```
    /// use fogbow::{Error, Framing, RenderSettings, Renderer};
    ///
    /// let (scene, mut middles) = (fogbow::demo_scene("glass")?, Vec::new());
    /// let cameras = Framing::new(16, 16).turntable(&scene, 3)?;
    /// Renderer::new().render_each(&scene, &cameras, &RenderSettings::new(16, 16), |_, frame| {
    ///     middles.push(frame.pixel(8, 8));
    ///     Ok::<_, Error>(())
    /// })?;
    /// assert_eq!(middles.len(), 3);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The first from `each`; or as [`render`](Self::render), naming the view. The views before it have been shown.
    pub fn render_each<E: From<Error>>(
        &mut self,
        scene: &Scene,
        cameras: &[Camera],
        settings: &RenderSettings,
        each: impl FnMut(usize, &Frame) -> Result<(), E>,
    ) -> Result<(), E> {
        self.render_series(&Series::of_views(scene, cameras), settings, each)
    }

    /// Renders many `worlds` of one scene into the caller's `arrays`. Each has the bytes that [`render`](Self::render) gives for
    /// the scene edited to that state. Geometry and textures are not copied, and many small worlds are drawn one to a thread.
    /// docs/worlds.md has an example.
    ///
    /// # Errors
    /// Before anything is drawn, if a list or an array has the wrong length, or a pose, a colour or a material is not valid. That
    /// names the world, and the object by its place among the chosen nodes. Otherwise as [`render`](Self::render), naming the
    /// world. Those before it have been drawn.
    pub fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        arrays: WorldArrays,
    ) -> Result<()> {
        let (series, (mut planes, settings)) =
            (Series::of_worlds(scene, worlds)?, arrays.for_worlds(worlds.count, settings)?);
        self.render_series(&series, &settings, |world, frame| {
            planes.put(world, frame);
            Ok(())
        })
    }

    fn render_series<E: From<Error>>(
        &mut self,
        series: &Series,
        settings: &RenderSettings,
        mut each: impl FnMut(usize, &Frame) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut show =
            |index: usize, frame: Result<&Frame>| each(index, frame.map_err(|error| series.blame(index, error))?);
        let views = Views { series, settings, simd: self.simd, pool: self.pool.as_ref(), threads: self.threads() };
        if views.are_small() {
            return self.small_views.render(&views, show);
        }
        let (mut frame, mut copy) = (Frame::default(), None);
        (0..series.count()).try_for_each(|index| {
            let ((scene, camera), follows) = (series.get(index, &mut copy), index > 0 && series.is_still());
            show(index, self.render_view(scene, camera, settings, follows, &mut frame).map(|()| &frame))
        })
    }

    /// Renders `scene` from each of `cameras`, and keeps all the frames.
    ///
    /// # Errors
    /// As [`render_each`](Self::render_each).
    pub fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>> {
        let mut frames = Vec::new();
        self.render_each(scene, cameras, settings, keep_in(&mut frames)).map(|()| frames)
    }

    /// [`rasterize_all`] with this renderer's threads and instructions.
    ///
    /// # Errors
    /// As [`rasterize_all`].
    pub fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.draw_input(Input::Batches(batches), settings, target)
    }

    /// Draws `scene` over `target`, so that it shares depth with batches and with other scenes.
    ///
    /// The camera is that of the settings. The fog and the lights are the scene's own, and the background is the target's.
    /// Blended fragments are sorted among the scene's, and go over what is there.
    ///
    /// ```
    /// use fogbow::glam::DAffine3;
    /// use fogbow::{Batch, Color, DrawSettings, Material, Renderer, Target, Vertex};
    ///
    /// let (scene, mut renderer) = (fogbow::demo_scene("glass")?, Renderer::new());
    /// let settings = DrawSettings::for_scene(&scene, &scene.cameras()[0])?;
    /// let mut target = Target::new(160, 90, scene.background_color())?;
    /// renderer.draw_scene(&scene, &settings, &mut target)?;
    ///
    /// let (sail, red) = ([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 2.0, 0.0]].map(Vertex::new), Color::srgb(200, 60, 40));
    /// renderer.draw(&[Batch::new_3d(&sail, &Material::lambert(red), DAffine3::IDENTITY)], &settings, &mut target)?;
    /// let frame = target.resolve();
    /// # Ok::<(), fogbow::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`render`](Self::render), and if the lens has distortion or the viewport is not valid. Nothing is then drawn.
    pub fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.draw_input(Input::Scene(scene), settings, target)
    }

    fn draw_input(&mut self, input: Input, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        let Self { pool, plan, executor, .. } = self;
        within(pool.as_ref(), || {
            plan.take_draw(input, settings, target)?;
            executor.draw(input, plan, settings.tone, target)
        })
    }
}

/// Runs all of a frame on one of the pool's threads, so that the others stay awake between its phases.
fn within(pool: Option<&ThreadPool>, work: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    match pool {
        Some(pool) => pool.install(work),
        None => threads::start().and_then(|()| rayon::scope(|_| work())),
    }
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("simd", &self.simd).field("threads", &self.threads()).finish_non_exhaustive()
    }
}

/// Draws `batches` over `target` on the CPU, as if in the order given, whatever their blend.
///
/// A batch in 3D is projected and clipped here. In a projected one, any finite x and y is drawn right, and the caller
/// clips in depth. Each thread that calls this keeps the rasterizer's
/// memory for its next call; a [`Renderer`] gives it back when dropped.
///
/// # Errors
/// Names the batch and the vertex, if a number is not finite, a view depth is not positive under perspective, or an
/// index is out of range; also if a material or the settings are not valid. Nothing is then drawn. A vertex that no index
/// uses is not checked. If memory runs out, some batches may have been drawn.
pub fn rasterize_all(batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
    thread_local!(static IDLE: Cell<Option<Renderer>> = const { Cell::new(None) });
    // It is taken and not borrowed: while it waits, a rayon thread may run another call.
    let mut renderer = IDLE.take().unwrap_or_default();
    let result = renderer.draw(batches, settings, target);
    IDLE.set(Some(renderer));
    result
}

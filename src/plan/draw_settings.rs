//! What a caller chooses about drawing into a target.

use glam::DAffine3;

use super::{Strokes, Tone};
use crate::error::Result;
use crate::scene::{Camera, Environment, FogView, Lens, Light, Scene};

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rect {
    /// The first column.
    pub x: u32,
    /// The first row, counted from the top.
    pub y: u32,
    /// The count of columns.
    pub width: u32,
    /// The count of rows.
    pub height: u32,
}

impl Rect {
    /// A rectangle from its top left pixel and its size.
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.x.saturating_add(self.width).min(other.x.saturating_add(other.width));
        let bottom = self.y.saturating_add(self.height).min(other.y.saturating_add(other.height));
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }
}

/// How [`rasterize_all`](crate::rasterize_all) draws its batches, and [`draw_scene`](crate::Renderer::draw_scene) a scene.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DrawSettings {
    /// The fog; none by default. The first draw under exp fog into a part of the target also fogs what has no depth there, as
    /// the background.
    pub fog: FogView,
    /// Gives each pixel its ray, and says whether interpolation is perspective-correct. Its near and far planes
    /// clip what is in 3D. For a projected batch they only set the greys of the depth and distance materials.
    pub lens: Lens,
    /// From the camera's space to the world. By default the two are the same.
    pub pose: DAffine3,
    /// Lights, in the world.
    pub lights: Vec<Light>,
    /// Light from all around.
    pub environment: Option<Environment>,
    /// Where the picture lies in the target; by default all of it. Vertices count from its top left corner, and
    /// nothing is drawn outside it. It may reach past the target's right and bottom.
    pub viewport: Option<Rect>,
    /// If set, nothing is drawn outside these pixels of the target.
    pub scissor: Option<Rect>,
    /// As [`RenderSettings::anisotropy`](crate::RenderSettings::anisotropy), with the target's samples.
    pub anisotropy: Option<u32>,
    /// The tone that the target will be resolved with. It matters only where a material that is not
    /// [tone mapped](crate::Material::tone_mapped) is blended, fogged or blended over, which cannot wait until then.
    pub tone: Tone,
    /// How points and lines are drawn.
    pub strokes: Strokes,
}

impl DrawSettings {
    /// Settings with which batches are seen by `camera`, and lit and fogged as the scene's own meshes are, but
    /// with no shadows.
    ///
    /// # Errors
    /// If the scene's fog is not valid.
    pub fn for_scene(scene: &Scene, camera: &Camera) -> Result<Self> {
        let (fog, lights) = (FogView::new(&scene.fog)?, scene.world().lights.clone());
        Ok(Self { fog, lights, environment: scene.environment.clone(), ..Self::default() }.with_camera(camera))
    }

    /// Sets [`pose`](Self::pose) and [`lens`](Self::lens).
    #[must_use]
    pub fn with_camera(self, camera: &Camera) -> Self {
        Self { pose: camera.pose, lens: camera.lens, ..self }
    }

    pub(super) fn camera(&self) -> Camera {
        Camera::new(self.pose, self.lens)
    }

    /// Sets [`tone`](Self::tone).
    #[must_use]
    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Sets [`fog`](Self::fog).
    #[must_use]
    pub fn with_fog(self, fog: FogView) -> Self {
        Self { fog, ..self }
    }

    /// Sets [`lens`](Self::lens).
    #[must_use]
    pub fn with_lens(self, lens: Lens) -> Self {
        Self { lens, ..self }
    }

    /// Adds to [`lights`](Self::lights).
    #[must_use]
    pub fn with_light(mut self, light: Light) -> Self {
        self.lights.push(light);
        self
    }

    /// Sets [`viewport`](Self::viewport).
    #[must_use]
    pub fn with_viewport(self, viewport: Rect) -> Self {
        Self { viewport: Some(viewport), ..self }
    }

    /// Sets [`scissor`](Self::scissor).
    #[must_use]
    pub fn with_scissor(self, scissor: Rect) -> Self {
        Self { scissor: Some(scissor), ..self }
    }
}

//! Light and depth that last from one draw to the next.

use std::fmt;

use bytemuck::{Pod, Zeroable};

use rayon::prelude::*;

use super::draw_list::DrawList;
use super::layout::{Grid, TILE, TILE_PIXELS, place_in_tile};
use super::settings::check_size;
use super::uniforms::{NO_DEPTH, background_sample};
use super::{Rect, Samples, Stats, Tone};
use crate::error::{Error, Result};
use crate::lanes::{Scalar, V4};
use crate::memory::try_filled;
use crate::rules::samples::unmarked;
use crate::rules::state::DEPTH_WRITE;
use crate::scene::Color;
use crate::shading::display::needs_tone;
use crate::shading::features::UNTONED;

/// The fewest tiles that are worth clearing on another thread.
const TILES_PER_TASK: usize = 64;

/// One layer of a tile's samples, a plane for each channel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct StoredTile {
    /// Premultiplied red, green and blue, and alpha.
    pub(crate) light: [[f32; TILE_PIXELS]; 4],
    pub(crate) keys: [f32; TILE_PIXELS],
}

/// What [`rasterize_all`](crate::rasterize_all) and [`draw_scene`](crate::Renderer::draw_scene) draw into: linear light
/// and depth, so that two calls give what one call with both lists gives. [`resolve`](Self::resolve) makes a picture of it.
#[derive(Clone)]
pub struct Target {
    pub(crate) grid: Grid,
    samples: Samples,
    /// Each tile's layers are together.
    pub(crate) tiles: Vec<StoredTile>,
    /// Whether the background is less than opaque. Nothing else lowers a sample's alpha.
    pub(crate) translucent: bool,
    /// Whether the lens that last wrote depth had perspective.
    perspective: bool,
    pub(super) holds_display_light: bool,
    /// What it was cleared to, until something is drawn.
    pub(super) background: Option<Color>,
    /// Where exp fog has hidden its background.
    pub(super) fogged: Vec<Rect>,
    /// The tone that some of its light has been through already.
    pub(crate) tone: Option<Tone>,
    stats: Stats,
}

impl Target {
    /// A target filled with `background`, with nothing in its depth.
    ///
    /// # Errors
    /// If a side is zero or past [`MAX_IMAGE_SIDE`](crate::MAX_IMAGE_SIDE), there is no memory for 20 bytes a
    /// sample, or the colour is not finite.
    pub fn new(width: u32, height: u32, background: Color) -> Result<Self> {
        Self::with_samples(width, height, background, Samples::One)
    }

    /// As [`new`](Self::new), with so many samples in each pixel.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn with_samples(width: u32, height: u32, background: Color, samples: Samples) -> Result<Self> {
        check_size("the target's size", width, height)?;
        // Resolving takes threads, and has no way to fail.
        crate::threads::start()?;
        let (grid, translucent) = (Grid::new(width, height), background.a < 1.0);
        let tiles = try_filled(grid.tiles() * samples.count(), cleared(background)?, "the target")?;
        let (perspective, holds_display_light, fogged, tone, stats) = Default::default();
        Ok(Self {
            grid,
            samples,
            tiles,
            translucent,
            perspective,
            holds_display_light,
            background: Some(background),
            fogged,
            tone,
            stats,
        })
    }

    /// The width, in pixels.
    pub fn width(&self) -> u32 {
        self.grid.width as u32
    }

    /// The height, in pixels.
    pub fn height(&self) -> u32 {
        self.grid.height as u32
    }

    /// The samples in each pixel.
    pub fn samples(&self) -> Samples {
        self.samples
    }

    /// The counts of all the draws since it was made or [cleared](Self::clear).
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Makes the target as new.
    ///
    /// # Errors
    /// If the colour is not finite.
    pub fn clear(&mut self, background: Color) -> Result<()> {
        let sample: [f32; 4] = bytemuck::cast(background_sample(background)?);
        self.tiles.par_iter_mut().with_min_len(TILES_PER_TASK).for_each(|tile| tile.clear(sample));
        (self.translucent, self.holds_display_light, self.tone, self.stats) =
            (background.a < 1.0, false, None, Stats::default());
        self.fogged.clear();
        self.background = Some(background);
        Ok(())
    }

    /// Forgets depth and keeps the light. Do this between a perspective lens and an orthographic one, whose depths
    /// cannot be compared.
    pub fn clear_depth(&mut self) {
        self.tiles.iter_mut().for_each(|tile| tile.keys.fill(NO_DEPTH));
    }

    /// The stored red, green, blue and alpha at column `x` of row `y`: linear, premultiplied, and the mean of its samples.
    ///
    /// # Panics
    /// If that is outside the target, as indexing a slice does.
    pub fn light(&self, x: u32, y: u32) -> [f32; 4] {
        let (layers, place) = self.layers_at(x, y);
        let each =
            layers.iter().map(|layer| unmarked(V4::<Scalar>::from(layer.light.each_ref().map(|plane| plane[place]))));
        let sum = each.map(|light| glam::Vec4::from_array(bytemuck::cast(light)).as_dvec4()).sum::<glam::DVec4>();
        (sum / layers.len() as f64).as_vec4().into()
    }

    /// The view depth in metres at column `x` of row `y`, if anything has written one. Of several samples it is the nearest.
    ///
    /// # Panics
    /// As [`light`](Self::light).
    pub fn depth(&self, x: u32, y: u32) -> Option<f32> {
        let (layers, place) = self.layers_at(x, y);
        let key = layers.iter().map(|layer| layer.keys[place]).fold(NO_DEPTH, f32::max);
        (key != NO_DEPTH).then(|| if self.perspective { key.recip() } else { 0.0 - key })
    }

    /// The layers of a pixel's tile, and its place in them.
    fn layers_at(&self, x: u32, y: u32) -> (&[StoredTile], usize) {
        assert!(x < self.width() && y < self.height(), "pixel {x},{y} is outside {}x{}", self.width(), self.height());
        let (x, y, layers) = (x as usize, y as usize, self.samples.count());
        (
            &self.tiles[(y / TILE * self.grid.columns() + x / TILE) * layers..][..layers],
            place_in_tile(x % TILE, y % TILE),
        )
    }

    /// Refuses a `tone` other than the one that some of the light has been through.
    pub(crate) fn require_tone(&self, tone: Tone) -> Result<()> {
        match self.tone.filter(|&own| own != tone) {
            None => Ok(()),
            Some(own) => Err(Error::invalid(format!(
                "the tone is {tone:?}, but a material that is not tone mapped was drawn into the target under {own:?}: \
                 give every draw the tone of the picture, with `DrawSettings::with_tone`"
            ))),
        }
    }

    /// Refuses a list that cannot be drawn here under this `tone`.
    pub(super) fn admit(&self, list: &DrawList, tone: Tone) -> Result<()> {
        if list.parts.iter().any(|part| needs_tone(part.features)) { self.require_tone(tone) } else { Ok(()) }
    }

    /// Takes note of a list that is about to be drawn under this `tone`.
    pub(crate) fn note(&mut self, list: &DrawList, tone: Tone) {
        self.stats.add(&list.stats);
        self.background.take_if(|_| !list.parts.is_empty());
        if list.fogs_background() {
            let [left, top, right, bottom]: [u32; 4] = bytemuck::cast(list.uniforms.air.behind);
            self.fogged.push(Rect::new(left, top, right - left, bottom - top));
        }
        for part in &list.parts {
            self.holds_display_light |= part.features & UNTONED != 0;
            self.tone = self.tone.or(needs_tone(part.features).then_some(tone));
            if part.state & DEPTH_WRITE != 0 {
                self.perspective = list.uniforms.view.is_perspective().0;
            }
        }
    }

    /// Adds what only a back end can count.
    pub(crate) fn count_facing_away(&mut self, triangles: u64) {
        self.stats.triangles_facing_away += triangles;
    }
}

impl StoredTile {
    fn clear(&mut self, sample: [f32; 4]) {
        self.light.iter_mut().zip(sample).for_each(|(plane, channel)| plane.fill(channel));
        self.keys.fill(NO_DEPTH);
    }
}

fn cleared(background: Color) -> Result<StoredTile> {
    let mut tile = StoredTile::zeroed();
    background_sample(background).map(|sample| tile.clear(bytemuck::cast(sample))).map(|()| tile)
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Target").field("width", &self.width()).field("height", &self.height()).finish_non_exhaustive()
    }
}

//! Light and depth that last from one draw to the next.

use std::fmt;

use bytemuck::{Pod, Zeroable};

use super::layout::{Grid, TILE, TILE_PIXELS, place_in_tile};
use super::settings::check_size;
use super::uniforms::{NO_DEPTH, background_sample};
use crate::error::Result;
use crate::memory::try_filled;
use crate::scene::Color;

/// One tile's samples, a plane for each channel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct StoredTile {
    /// Premultiplied red, green and blue, and alpha.
    pub(crate) light: [[f32; TILE_PIXELS]; 4],
    pub(crate) keys: [f32; TILE_PIXELS],
}

/// What [`rasterize_all`](crate::rasterize_all) draws into: linear light and depth, so that two calls give what one
/// call with both lists gives. [`resolve`](Self::resolve) makes a picture of it.
#[derive(Clone)]
pub struct Target {
    pub(crate) grid: Grid,
    pub(crate) tiles: Vec<StoredTile>,
    /// Whether the background is less than opaque. Nothing else lowers a sample's alpha.
    pub(crate) translucent: bool,
}

impl Target {
    /// A target filled with `background`, with nothing in its depth.
    ///
    /// # Errors
    /// If a side is zero or past [`MAX_IMAGE_SIDE`](crate::MAX_IMAGE_SIDE), there is no memory for 20 bytes a
    /// pixel, or the colour is not finite.
    pub fn new(width: u32, height: u32, background: Color) -> Result<Self> {
        check_size("the target's size", width, height)?;
        // Resolving takes threads, and has no way to fail.
        crate::threads::start()?;
        let grid = Grid::new(width, height);
        Ok(Self {
            grid,
            tiles: try_filled(grid.tiles(), cleared(background)?, "the target")?,
            translucent: background.a < 1.0,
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

    /// Makes the target as new.
    ///
    /// # Errors
    /// If the colour is not finite.
    pub fn clear(&mut self, background: Color) -> Result<()> {
        self.tiles.fill(cleared(background)?);
        self.translucent = background.a < 1.0;
        Ok(())
    }

    /// Forgets depth and keeps the light. Do this between a perspective lens and an orthographic one, whose depths
    /// cannot be compared.
    pub fn clear_depth(&mut self) {
        self.tiles.iter_mut().for_each(|tile| tile.keys.fill(NO_DEPTH));
    }

    /// The stored red, green, blue and alpha at column `x` of row `y`: linear and premultiplied.
    ///
    /// # Panics
    /// If that is outside the target, as indexing a slice does.
    pub fn light(&self, x: u32, y: u32) -> [f32; 4] {
        assert!(x < self.width() && y < self.height(), "pixel {x},{y} is outside {}x{}", self.width(), self.height());
        let (x, y) = (x as usize, y as usize);
        let tile = &self.tiles[y / TILE * self.grid.columns() + x / TILE];
        let [r, g, b, a] = tile.light.each_ref().map(|plane| plane[place_in_tile(x % TILE, y % TILE)]);
        [r, g, b, a.min(1.0)]
    }
}

fn cleared(background: Color) -> Result<StoredTile> {
    let sample: [f32; 4] = bytemuck::cast(background_sample(background)?);
    Ok(StoredTile { light: sample.map(|channel| [channel; TILE_PIXELS]), keys: [NO_DEPTH; TILE_PIXELS] })
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Target").field("width", &self.width()).field("height", &self.height()).finish_non_exhaustive()
    }
}

//! Which lights may reach each tile, so that one with a range costs only where it does.
//!
//! A light's sphere covers a rectangle of tiles. So a set of lights for each column and one for each row are enough, and
//! a tile's are those in both. That is far less to build and to upload than a list for each tile.

use super::layout::{Grid, TILE};
use crate::error::Result;
use crate::lanes::{Scalar, each_bit};
use crate::memory::try_resize;
use crate::rules::transform::View;
use crate::shading::records::LightRecord;

/// With fewer lights that have a range, testing each at every fragment is as quick.
const LEAST_LIGHTS: usize = 4;

#[derive(Default)]
pub(crate) struct LightGrid {
    /// A bit for each light: those of each column, and then those of each row. It is empty if any may reach anywhere.
    pub(crate) sets: Vec<u32>,
    words: usize,
    columns: usize,
}

/// Along one axis of the image, the least and the greatest ray that can meet a sphere.
fn rays(center: f64, depth: f64, radius: f64, perspective: bool) -> [f64; 2] {
    let depths = if perspective { [(depth - radius).max(0.0), depth + radius] } else { [1.0; 2] };
    let ([a, b], [c, d]) =
        (depths.map(|depth| (center - radius) / depth), depths.map(|depth| (center + radius) / depth));
    [a.min(b), c.max(d)]
}

impl LightGrid {
    pub(super) fn build(&mut self, lights: &[LightRecord<Scalar>], view: &View<Scalar>, grid: Grid) -> Result<()> {
        let is_worth_it = lights.iter().filter(|light| light.per_range2.0 > 0.0).count() >= LEAST_LIGHTS;
        (self.words, self.columns) = (if is_worth_it { lights.len().div_ceil(32) } else { 0 }, grid.columns());
        try_resize(&mut self.sets, self.words * (grid.columns() + grid.rows()), "the lights")?;
        self.sets.fill(0);
        for (number, light) in lights.iter().enumerate().take(32 * self.words) {
            let [x, y, z] = [light.position.x, light.position.y, light.position.z].map(|at| f64::from(at.0));
            // The margins are for the rounding of a fragment's position, and for a sample's offset.
            let radius = f64::from(light.per_range2.0).sqrt().recip() * 1.001 + 1e-5 * (x.abs() + y.abs() + z.abs());
            if view.is_perspective().0 && radius <= z {
                continue;
            }
            let axes = [
                (x, view.axis.x, view.ray_step.x, 0, grid.columns()),
                (y, view.axis.y, view.ray_step.y, grid.columns(), grid.rows()),
            ];
            for (center, axis, step, first, count) in axes {
                let [a, b] = rays(center, -z, radius, view.is_perspective().0)
                    .map(|ray| f64::from(axis.0) + ray / f64::from(step.0));
                let tile = |pixel: f64| ((pixel / TILE as f64).floor().max(0.0) as usize).min(count);
                let tiles = if radius.is_finite() {
                    tile(a.min(b) - 2.0)..tile(a.max(b) + 2.0 + TILE as f64)
                } else {
                    0..count
                };
                tiles.for_each(|tile| self.sets[(first + tile) * self.words + number / 32] |= 1 << (number % 32));
            }
        }
        Ok(())
    }

    /// The numbers of the lights that may reach a tile, in order, unless that is all of them.
    pub(crate) fn reaching(&self, column: usize, row: usize) -> Option<impl Iterator<Item = usize>> {
        let set = |index: usize| &self.sets[index * self.words..][..self.words];
        let words = set(column).iter().zip(set(self.columns + row)).enumerate();
        (self.words > 0).then(|| words.flat_map(|(word, (a, b))| each_bit(a & b).map(move |bit| 32 * word + bit)))
    }
}

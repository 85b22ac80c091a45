//! Convolves an environment with GGX lobes, without sampling and so without noise.
//!
//! The light is summed into a quadtree of patches, and a texel takes each patch whole where the lobe changes little
//! across it. A patch knows the mean and the covariance of its light's directions, so its share is right to the second
//! order, and a lamp keeps its place and shape in a patch that is far larger.

use std::array::from_fn;

use glam::{Vec3, Vec3A, Vec4};

use super::octahedron::{Octahedron, direction, texel_of};
use super::panorama::{HEIGHT, Panorama, WIDTH};
use crate::error::Result;
use crate::lanes::{F, Simd, SimdLanes, WithLanes, on_lanes};
use crate::memory::try_filled;
use crate::threads;

/// The leaves are the texels of an octahedral map that is 2 to this power a side.
const DEPTH: usize = 8;
/// Squares of texels with this side share one list of patches.
const TILE: usize = 4;
/// The most that a patch may measure across, as a share of its distance or the lobe's width.
const OPENING: f32 = 0.55;
/// And in radians, for a lobe with more than this alpha. That has weight at the horizon, where it has a crease.
const WIDEST: f32 = 0.3;
const BROAD_ALPHA: f32 = 0.1;
/// Less flux than this is none, since its moments would have no digits.
const LEAST_FLUX: f32 = 1e-25;

/// The lanes are red, green, blue and an even light of 1. That one suffers the same errors, and divides them out.
#[derive(Clone, Copy, Default)]
struct Patch {
    flux: Vec4,
    /// Of x, y and z.
    mean: [Vec4; 3],
    /// The covariance of each of the [`PAIRS`] of those.
    spread: [Vec4; 6],
}

const PAIRS: [(usize, usize); 6] = [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0)];

/// Until a patch is [centred](Self::centre), it holds sums by flux of offsets from an origin within it. A narrow lobe
/// would magnify the rounding of sums of whole directions.
impl Patch {
    fn add(&mut self, flux: Vec4, offset: [Vec4; 3]) {
        self.flux += flux;
        self.mean = from_fn(|k| self.mean[k] + flux * offset[k]);
        self.spread = from_fn(|k| self.spread[k] + flux * offset[PAIRS[k].0] * offset[PAIRS[k].1]);
    }

    fn add_part(&mut self, part: &Self, origin: Vec3) {
        self.add(part.flux, from_fn(|k| part.mean[k] - origin[k]));
        self.spread = from_fn(|k| self.spread[k] + part.flux * part.spread[k]);
    }

    fn centre(&mut self, origin: Vec3) {
        let share = Vec4::select(self.flux.cmpgt(Vec4::splat(LEAST_FLUX)), Vec4::ONE / self.flux, Vec4::ZERO);
        let offset = self.mean.map(|sum| sum * share);
        self.spread = from_fn(|k| self.spread[k] * share - offset[PAIRS[k].0] * offset[PAIRS[k].1]);
        self.mean = from_fn(|k| offset[k] + origin[k]);
    }

    fn middle(&self) -> Vec3 {
        Vec3::from(self.mean.map(|mean| mean.w))
    }

    /// The area of a square that is as spread out.
    fn area(&self) -> f32 {
        6.0 * (self.spread[0] + self.spread[1] + self.spread[2]).w
    }
}

/// From the root down, each row by row.
pub(super) struct Tree([Vec<Patch>; DEPTH + 1]);

impl Tree {
    pub(super) fn new(panorama: &Panorama) -> Result<Self> {
        let mut levels: [Vec<Patch>; DEPTH + 1] = Default::default();
        let side = 1 << DEPTH;
        levels[DEPTH] = try_filled(side * side, Patch::default(), "an environment")?;
        // Each half of the panorama falls in one half of the leaves.
        threads::map(levels[DEPTH].chunks_mut(side * side / 2).enumerate(), |(half, leaves)| {
            let origins: Vec<_> = (0..leaves.len()).map(|leaf| origin(DEPTH, half * leaves.len() + leaf)).collect();
            for y in 0..HEIGHT {
                for x in half * WIDTH / 2..(half + 1) * WIDTH / 2 {
                    let toward = panorama.grid.direction(x, y);
                    let (column, row) = texel_of(toward, side);
                    let leaf = row.saturating_sub(half * side / 2).min(side / 2 - 1) * side + column;
                    let flux = panorama.texels[y * WIDTH + x].extend(1.0) * panorama.grid.solid_angle(y);
                    leaves[leaf].add(flux, (toward - origins[leaf]).to_array().map(Vec4::splat));
                }
            }
            leaves.iter_mut().zip(origins).for_each(|(leaf, origin)| leaf.centre(origin));
        });
        for depth in (0..DEPTH).rev() {
            let mut patches = try_filled(1 << (2 * depth), Patch::default(), "an environment")?;
            threads::map(patches.chunks_mut(1 << depth).enumerate(), |(row, patches)| {
                for (index, patch) in (row << depth..).zip(patches) {
                    let origin = origin(depth, index);
                    children(depth, index)
                        .into_iter()
                        .for_each(|child| patch.add_part(&levels[depth + 1][child], origin));
                    patch.centre(origin);
                }
            });
            levels[depth] = patches;
        }
        Ok(Self(levels))
    }

    /// The mean light in the lobe around each texel's direction, which is taken as the normal and the view as well. The `side`
    /// is a multiple of [`TILE`], and `masking` is as for [`Lobes`].
    pub(super) fn convolved(&self, alpha: f32, masking: f32, side: usize) -> Result<Octahedron> {
        let (mut map, simd) = (Octahedron::black(side)?, Simd::best());
        threads::map(map.texels.chunks_mut(TILE * side).enumerate(), |(band, texels)| {
            let mut patches = Vec::new();
            for left in (0..side).step_by(TILE) {
                let places: [_; TILE * TILE] = from_fn(|k| (left + k % TILE, k / TILE));
                let normals = places.map(|(x, y)| direction(x, band * TILE + y, side));
                let middle = normals.iter().sum::<Vec3>().normalize();
                let radius = normals.iter().map(|normal| normal.distance(middle)).fold(0.0, f32::max);
                patches.clear();
                self.cut(0, 0, &Tile { middle, radius, alpha }, &mut patches);
                let lights = simd.dispatch(Lobes { patches: &patches, normals, alpha, masking });
                places.into_iter().zip(lights).for_each(|((x, y), light)| texels[y * side + x] = light);
            }
        });
        Ok(map)
    }

    /// Lists the parts of a patch that are above a `tile`'s horizon, each small enough for all of its texels.
    fn cut<'a>(&'a self, depth: usize, index: usize, tile: &Tile, patches: &mut Vec<&'a Patch>) {
        let patch = &self.0[depth][index];
        let (middle, area) = (patch.middle(), patch.area());
        let below = -(middle.dot(tile.middle) + tile.radius);
        if below > 0.0 && below * below > area {
            return;
        }
        let is_small = || {
            let distance = (middle.distance(tile.middle) - tile.radius).max(0.0);
            let reach2 = distance * distance + 4.0 * tile.alpha * tile.alpha;
            area < OPENING * OPENING * reach2 && (tile.alpha < BROAD_ALPHA || area < WIDEST * WIDEST)
        };
        if depth == DEPTH || is_small() {
            patches.push(patch);
        } else {
            children(depth, index).into_iter().for_each(|child| self.cut(depth + 1, child, tile, patches));
        }
    }
}

/// The lobes of some neighbouring texels.
struct Tile {
    middle: Vec3,
    radius: f32,
    alpha: f32,
}

fn origin(depth: usize, index: usize) -> Vec3 {
    direction(index % (1 << depth), index >> depth, 1 << depth)
}

fn children(depth: usize, index: usize) -> [usize; 4] {
    let (side, row) = (1 << depth, index >> depth);
    let first = 2 * (index + row * side);
    [first, first + 1, first + 2 * side, first + 2 * side + 1]
}

/// Gives the mean light in the lobe of each texel of a tile.
///
/// Light at a cosine c with the normal has the weight c / (1 + k (1 - c))^2 / (1 + `masking` c), but for a constant. The
/// last factor stands for Smith's term, which favours grazing light. Over a patch, the weight is
/// its value at the mean cosine, plus half of its second derivative times the cosine's variance.
struct Lobes<'a> {
    patches: &'a [&'a Patch],
    normals: [Vec3; TILE * TILE],
    alpha: f32,
    masking: f32,
}

impl WithLanes for Lobes<'_> {
    type Output = [Vec3A; TILE * TILE];

    fn with<L: SimdLanes>(self) -> Self::Output {
        let axes: [[f32; TILE * TILE]; 3] = from_fn(|axis| self.normals.map(|normal| normal[axis]));
        let mut sums = [[0.0; TILE * TILE]; 4];
        for first in (0..TILE * TILE).step_by(L::COUNT) {
            on_lanes!({
                let normal = [F::load(&axes[0][first..]), F::load(&axes[1][first..]), F::<L>::load(&axes[2][first..])];
                for (channel, sums) in sums.iter_mut().enumerate() {
                    self.sum(normal, channel).store(&mut sums[first..]);
                }
            });
        }
        from_fn(|texel| Vec3A::from_array(from_fn(|channel| sums[channel][texel])) / sums[3][texel])
    }
}

impl Lobes<'_> {
    #[inline(always)]
    fn sum<L: SimdLanes>(&self, [x, y, z]: [F<L>; 3], channel: usize) -> F<L> {
        let (k, masking) = (0.5 / (self.alpha * self.alpha) - 0.5, self.masking);
        let pairs = [x * x, y * y, z * z, x * y * 2.0, y * z * 2.0, z * x * 2.0];
        let mut sum = F::zero();
        for Patch { flux, mean, spread } in self.patches {
            let cosine = x * mean[0][channel] + y * mean[1][channel] + z * mean[2][channel];
            let mut variance = pairs[0] * spread[0][channel];
            for (&pair, spread) in pairs.iter().zip(spread).skip(1) {
                variance = variance + pair * spread[channel];
            }
            let (falloff, smith) = (((1.0 - cosine) * k + 1.0).recip(), (cosine.max(0.0) * masking + 1.0).recip());
            let (rise, fall) = (falloff * k, smith * masking);
            let weight =
                cosine + variance * (rise * 2.0 - fall + cosine * (rise * (rise * 3.0 - fall * 2.0) + fall * fall));
            sum = sum + (falloff * falloff * smith) * flux[channel] * weight.max(0.0);
        }
        sum
    }
}

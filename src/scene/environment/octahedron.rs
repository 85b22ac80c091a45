//! Square maps of the whole sphere, laid out as [`octahedral`] has it.

use glam::{Vec2, Vec3, Vec3A};

use super::panorama::Panorama;
use crate::error::Result;
use crate::lanes::{F, Scalar, V3};
use crate::memory::try_filled;
use crate::rules::environment::{equirectangular, octahedral};
use crate::threads;

pub(super) struct Octahedron {
    pub(super) side: usize,
    /// Row by row.
    pub(super) texels: Vec<Vec3A>,
}

impl Octahedron {
    pub(super) fn black(side: usize) -> Result<Self> {
        Ok(Self { side, texels: try_filled(side * side, Vec3A::ZERO, "an environment")? })
    }

    /// Each texel is the mean of the panorama at four places in it.
    pub(super) fn resampled(panorama: &Panorama, side: usize) -> Result<Self> {
        let mut map = Self::black(side)?;
        let (upper, lower) = map.texels.split_at_mut(side * side / 2);
        threads::map(upper.chunks_mut(side).zip(lower.chunks_mut(side).rev()).enumerate(), |(y, (upper, lower))| {
            for x in 0..side / 2 {
                for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let place = equirectangular(lanes(direction(2 * x + right, 2 * y + down, 2 * side)));
                    // The four quarters of the map are mirror images.
                    let at = |u: f32| panorama.at(Vec2::new(u, place.y.0)) * 0.25;
                    upper[x] += at(place.x.0);
                    upper[side - 1 - x] += at(0.5 - place.x.0);
                    lower[side - 1 - x] += at(0.5 + place.x.0);
                    lower[x] += at(1.0 - place.x.0);
                }
            }
        });
        Ok(map)
    }

    pub(super) fn nearest(&self, direction: Vec3) -> Vec3A {
        let (x, y) = texel_of(direction, self.side);
        self.texels[y * self.side + x]
    }

    /// A texel of the map inside its border. Each edge is folded at its middle, so what lies past it is the same edge
    /// backward.
    pub(super) fn bordered(&self, x: usize, y: usize) -> Vec3A {
        let is_border = |k: usize| k == 0 || k > self.side;
        let inside = |k: usize, is_mirrored: bool| {
            let k = k.clamp(1, self.side);
            if is_mirrored { self.side - k } else { k - 1 }
        };
        self.texels[inside(y, is_border(x)) * self.side + inside(x, is_border(y))]
    }
}

fn lanes(direction: Vec3) -> V3<Scalar> {
    V3 { x: F(direction.x), y: F(direction.y), z: F(direction.z) }
}

/// The unit vector toward the middle of a texel.
pub(super) fn direction(x: usize, y: usize, side: usize) -> Vec3 {
    let [u, v] = [x, y].map(|k| (2 * k + 1) as f32 / side as f32 - 1.0);
    let up = 1.0 - u.abs() - v.abs();
    let (x, z) = if up < 0.0 { ((1.0 - v.abs()).copysign(u), (1.0 - u.abs()).copysign(v)) } else { (u, v) };
    Vec3::new(x, up, z).normalize()
}

/// The column and row that a direction lies in.
pub(super) fn texel_of(direction: Vec3, side: usize) -> (usize, usize) {
    let place = octahedral(lanes(direction));
    [place.x.0, place.y.0].map(|k| ((k * side as f32) as usize).min(side - 1)).into()
}

//! Seeded chance and noise, from integer arithmetic alone.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

/// A SplitMix64 generator.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    /// From 0 up to 1.
    pub(crate) fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 40) as f32 / (1 << 24) as f32
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// An index into a list of `count`.
    pub(crate) fn index(&mut self, count: usize) -> usize {
        (f64::from(self.unit()) * count as f64) as usize
    }

    /// In radians.
    pub(crate) fn angle(&mut self) -> f32 {
        self.unit() * TAU
    }

    /// A point within 1 of the origin.
    pub(crate) fn in_ball(&mut self) -> Vec3 {
        loop {
            let point = Vec3::new(self.unit(), self.unit(), self.unit()) * 2.0 - 1.0;
            if point.length_squared() < 1.0 {
                return point;
            }
        }
    }
}

/// A smooth step from 0 at `from` to 1 at `to`, which may be in either order.
pub(super) fn ramp(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A bell that is 1 at 0 and `1 / e` at 1.
pub(super) fn bell(x: f32) -> f32 {
    libm::expf(-x * x)
}

/// Value noise from -1 to 1, with features about 1 wide and `octaves - 1` finer layers.
pub(super) fn noise(mut at: Vec2, octaves: u32) -> f32 {
    let (mut sum, mut total, mut weight) = (0.0, 0.0, 1.0);
    for _ in 0..octaves {
        let cell = at.floor();
        let corner = |x: i64, y: i64| Random(((cell.x as i64 + x) * 0x1_0000_0193 + cell.y as i64 + y) as u64).unit();
        let [s, t] = (at - cell).to_array().map(|offset| ramp(0.0, 1.0, offset));
        let row = |y| corner(0, y) * (1.0 - s) + corner(1, y) * s;
        sum += weight * (row(0) * (1.0 - t) + row(1) * t);
        total += weight;
        weight *= 0.5;
        // Each layer is turned against the last, so that the grid does not show.
        at = Vec2::new(1.6, 1.2).rotate(at) + 17.3;
    }
    sum / total * 2.0 - 1.0
}

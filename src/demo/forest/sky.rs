//! A clear morning's sky, which lights the forest and shows behind it.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles};
use image::{Rgb, Rgb32FImage};

use crate::demo::paint::{gradient, tint};
use crate::demo::random::{noise, ramp};
use crate::{Environment, Result};

/// Its lower half is its upper half again, for the lake to show.
pub(super) fn environment() -> Result<Environment> {
    const SIZE: Vec2 = Vec2::new(512.0, 256.0);
    Environment::new(&Rgb32FImage::from_fn(SIZE.x as u32, SIZE.y as u32, |x, y| {
        let uv = (Vec2::new(x as f32, y as f32) + 0.5) / SIZE;
        let (level, slope) = (Vec2::from_angle((uv.x - 0.5) * TAU), Vec2::from_angle(uv.y * PI));
        let toward = Vec3::new(level.x * slope.y, slope.x.abs(), level.y * slope.y);
        let blue = gradient(&[0xb4cfe4, 0x6a9fd2, 0x3c78bc, 0x2860a8, 0x22559c, 0x1e4c90], toward.y / 0.8);
        let cloud = ramp(0.1, 0.9, noise(toward.xz() / (toward.y + 0.15) * Vec2::new(0.9, 1.7) + 3.0, 4));
        Rgb(blue.lerp(tint(0xf4e4d4), 0.4 * cloud).into())
    }))
}

//! The environments that are made by code.

use std::sync::OnceLock;

use glam::{Vec2, Vec3};
use image::Rgb32FImage;

use super::Environment;
use super::panorama::Grid;
use crate::error::Result;
use crate::threads;

impl Environment {
    /// A white room with soft boxes and no sun, for product shots under [`ToneCurve::Neutral`](crate::ToneCurve::Neutral)
    /// at an exposure of 1. The key light is above and to the left, as seen from +Z. It is filtered once in a process.
    ///
    /// # Errors
    /// If there is no memory for it, or the threads cannot be started.
    pub fn studio() -> Result<Self> {
        static STUDIO: OnceLock<Environment> = OnceLock::new();
        let panels = PANELS.map(|panel| (panel.axes(), panel));
        once(&STUDIO, 512, |toward| {
            Vec3::splat(panels.iter().fold(room(toward.y), |behind, (axes, panel)| panel.over(behind, axes, toward)))
        })
    }

    /// A clear day over a dull ground, in which white that faces up is about 1. Its sun is 40 degrees up, and to the
    /// front and left as seen from +Z. It is filtered once in a process.
    ///
    /// # Errors
    /// As [`studio`](Self::studio).
    pub fn sky() -> Result<Self> {
        static SKY: OnceLock<Environment> = OnceLock::new();
        let sun = bearing(-40.0, 40.0);
        once(&SKY, 1024, |toward| daylight(toward, sun))
    }
}

/// No lock is held meanwhile: a thread of the pool that waits for the filter may take up a job that asks again.
fn once(made: &OnceLock<Environment>, width: usize, light: impl Fn(Vec3) -> Vec3 + Sync) -> Result<Environment> {
    if let Some(environment) = made.get() {
        return Ok(environment.clone());
    }
    threads::start()?;
    let (grid, mut image) = (Grid::new(width, width / 2), Rgb32FImage::new(width as u32, width as u32 / 2));
    threads::map(image.as_chunks_mut::<3>().0.chunks_mut(width).enumerate(), |(y, row)| {
        row.iter_mut().enumerate().for_each(|(x, texel)| *texel = light(grid.direction(x, y)).into());
    });
    let environment = Environment::new(&image)?;
    Ok(made.get_or_init(|| environment).clone())
}

/// The direction so many degrees from +Z toward +X, and so many up.
fn bearing(right: f32, up: f32) -> Vec3 {
    let ((x, z), (y, level)) = (libm::sincosf(right.to_radians()), libm::sincosf(up.to_radians()));
    Vec3::new(x * level, y, z * level)
}

/// From 0 at `from` smoothly to 1 at `to`.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A soft box, or a dark flag, that faces the middle of the studio from a distance of 1.
struct Panel {
    /// Its [`bearing`].
    degrees: (f32, f32),
    half_size: Vec2,
    /// Half the width of its edge.
    softness: f32,
    radiance: f32,
}

const PANELS: [Panel; 8] = [
    // Flags, which give metal its dark lines.
    Panel { degrees: (28.0, 8.0), half_size: Vec2::new(0.14, 0.6), softness: 0.14, radiance: 0.12 },
    Panel { degrees: (-105.0, 12.0), half_size: Vec2::new(0.3, 0.7), softness: 0.2, radiance: 0.08 },
    Panel { degrees: (112.0, 12.0), half_size: Vec2::new(0.24, 0.7), softness: 0.2, radiance: 0.08 },
    // The key, the fill, two rims and the one overhead.
    Panel { degrees: (-36.0, 30.0), half_size: Vec2::new(0.4, 0.34), softness: 0.08, radiance: 3.55 },
    Panel { degrees: (62.0, 14.0), half_size: Vec2::new(0.26, 0.44), softness: 0.08, radiance: 1.7 },
    Panel { degrees: (152.0, 26.0), half_size: Vec2::new(0.18, 0.46), softness: 0.06, radiance: 2.4 },
    Panel { degrees: (-146.0, 20.0), half_size: Vec2::new(0.13, 0.42), softness: 0.06, radiance: 1.9 },
    Panel { degrees: (180.0, 84.0), half_size: Vec2::new(0.42, 0.3), softness: 0.1, radiance: 1.85 },
];

impl Panel {
    /// Toward it, across it and up it.
    fn axes(&self) -> [Vec3; 3] {
        let (right, up) = self.degrees;
        [bearing(right, up), bearing(right + 90.0, 0.0), bearing(right, up + 90.0)]
    }

    fn over(&self, behind: f32, axes: &[Vec3; 3], toward: Vec3) -> f32 {
        let [depth, across, up] = axes.map(|axis| axis.dot(toward));
        if depth <= 0.1 {
            return behind;
        }
        let outside = Vec2::new(across, up).abs() / depth - self.half_size;
        let [across, up] = outside.to_array().map(|distance| ramp(self.softness, -self.softness, distance));
        behind + (self.radiance - behind) * across * up
    }
}

/// The floor and the walls, by the y of a direction.
fn room(up: f32) -> f32 {
    0.33 + 0.07 * ramp(-0.9, -0.1, up) + 0.12 * ramp(-0.12, 0.12, up) - 0.14 * ramp(0.2, 0.9, up)
}

fn daylight(toward: Vec3, sun: Vec3) -> Vec3 {
    const ZENITH: Vec3 = Vec3::new(0.13, 0.26, 0.58);
    const HORIZON: Vec3 = Vec3::new(0.68, 0.76, 0.86);
    const GROUND: Vec3 = Vec3::new(0.2, 0.19, 0.165);
    const SUNLIGHT: Vec3 = Vec3::new(1.0, 0.92, 0.78);
    const DISC_RADIANCE: f32 = 7400.0;
    let (low, distance) = (1.0 - toward.y.abs(), toward.distance(sun));
    let haze = (low * low) * (low * low);
    let glow = 0.5 / (1.0 + 30.0 * distance * distance) + DISC_RADIANCE * ramp(0.018, 0.006, distance);
    let sky = ZENITH + (HORIZON - ZENITH) * haze + SUNLIGHT * glow;
    let ground = GROUND + (HORIZON - GROUND) * (0.35 * haze * haze * haze);
    ground + (sky - ground) * ramp(-0.02, 0.01, toward.y)
}

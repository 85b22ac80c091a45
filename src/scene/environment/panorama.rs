//! An environment's picture at the one size that is filtered, so that neither the time nor the rules depend on the size
//! that it came in.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use glam::{DVec3, Vec2, Vec3, Vec3A};
use image::Rgb32FImage;

use crate::error::Result;
use crate::memory::try_filled;
use crate::threads;

pub(super) const WIDTH: usize = 1024;
pub(super) const HEIGHT: usize = WIDTH / 2;

pub(super) fn luminance(light: Vec3A) -> f64 {
    DVec3::new(0.2126, 0.7152, 0.0722).dot(light.as_dvec3())
}

/// Where the texels of an equirectangular picture lie on the sphere.
pub(super) struct Grid {
    /// The cosine and sine of each azimuth.
    columns: Vec<Vec2>,
    /// Those of each angle from +Y, and a texel's solid angle there.
    rows: Vec<(Vec2, f32)>,
}

impl Grid {
    pub(super) fn new(width: usize, height: usize) -> Self {
        let turned = |angle: f64| Vec2::new(libm::cos(angle) as f32, libm::sin(angle) as f32);
        let (across, down) = (TAU / width as f64, PI / height as f64);
        let columns = (0..width).map(|x| turned((x as f64 + 0.5) * across - PI)).collect();
        let at_equator = (2.0 * across * libm::sin(0.5 * down)) as f32;
        let rows = (0..height).map(|y| turned((y as f64 + 0.5) * down)).map(|row| (row, row.y * at_equator)).collect();
        Self { columns, rows }
    }

    pub(super) fn direction(&self, x: usize, y: usize) -> Vec3 {
        let (column, (row, _)) = (self.columns[x], self.rows[y]);
        Vec3::new(column.x * row.y, row.x, column.y * row.y)
    }

    pub(super) fn solid_angle(&self, y: usize) -> f32 {
        self.rows[y].1
    }
}

pub(super) struct Panorama {
    pub(super) grid: Grid,
    /// Row by row.
    pub(super) texels: Vec<Vec3A>,
}

impl Panorama {
    /// A larger `image` is averaged and a smaller one interpolated. Its light is multiplied by `gain`.
    pub(super) fn new(image: &Rgb32FImage, gain: f32) -> Result<Self> {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let source = image.as_raw().as_chunks::<3>().0;
        let columns: Vec<_> = (0..WIDTH).map(|x| taps(x, WIDTH, width, |x| x.rem_euclid(width as isize))).collect();
        let mut texels = try_filled(WIDTH * HEIGHT, Vec3A::ZERO, "an environment")?;
        threads::map(texels.chunks_mut(WIDTH).enumerate(), |(y, row)| {
            for (y, down) in taps(y, HEIGHT, height, |y| y.clamp(0, height as isize - 1)) {
                let line = &source[y * width..][..width];
                for (texel, taps) in row.iter_mut().zip(&columns) {
                    taps.iter().for_each(|&(x, across)| *texel += Vec3A::from(line[x]) * gain * (across * down));
                }
            }
        });
        Ok(Self { grid: Grid::new(WIDTH, HEIGHT), texels })
    }

    /// The light at a place from 0 to 1, interpolated.
    pub(super) fn at(&self, place: Vec2) -> Vec3A {
        let (x, y) = (place.x * WIDTH as f32 + 0.5, place.y * HEIGHT as f32 + 0.5);
        let (right, below) = (x as usize, y as usize);
        let line = |row: usize| {
            let [a, b] = [right + WIDTH - 1, right].map(|column| self.texels[row * WIDTH + column % WIDTH]);
            a + (b - a) * (x - right as f32)
        };
        let (a, b) = (line(below.saturating_sub(1)), line(below.min(HEIGHT - 1)));
        a + (b - a) * (y - below as f32)
    }

    /// The integral of the luminance over some `rows`, each with a `weight` by the y of its directions.
    pub(super) fn flux(&self, rows: Range<usize>, weight: impl Fn(f32) -> f32) -> f64 {
        let sum = |y: usize| luminance(self.texels[y * WIDTH..][..WIDTH].iter().sum());
        rows.map(|y| sum(y) * f64::from(self.grid.solid_angle(y) * weight(self.grid.direction(0, y).y))).sum()
    }
}

/// The texels of a line of `source` that make up one of a line of `size`, with their weights.
fn taps(index: usize, size: usize, source: usize, wrap: impl Fn(isize) -> isize) -> Vec<(usize, f32)> {
    if source < size {
        let place = (index as f64 + 0.5) * source as f64 / size as f64 - 0.5;
        let (first, past) = (place.floor() as isize, (place - place.floor()) as f32);
        return vec![(wrap(first) as usize, 1.0 - past), (wrap(first + 1) as usize, past)];
    }
    let (start, end) = (index * source, (index + 1) * source);
    let overlap = |texel: usize| end.min((texel + 1) * size) - start.max(texel * size);
    (start / size..end.div_ceil(size)).map(|texel| (texel, overlap(texel) as f32 / source as f32)).collect()
}

//! The directions from which occlusion is found: a Fibonacci lattice, drawn toward the light.
//!
//! No two have one elevation or one azimuth, and none is along an axis, so the edges that models tend to have never
//! hide several at once.

use std::array::from_fn;
use std::f64::consts::TAU;

use glam::DVec3;

use super::Direction;
use super::octahedron::Octahedron;
use super::panorama::luminance;
use crate::rules::environment::DIRECTIONS;

/// The density is even within each cell of a grid of equal areas.
const COLUMNS: usize = 128;
const ROWS: usize = 64;

/// Point `index` of `count` in the unit square.
pub(super) fn lattice(index: usize, count: usize) -> (f64, f64) {
    const GOLDEN: f64 = 0.618_033_988_749_894_9;
    (((index as f64 + 0.25) * GOLDEN).fract(), (index as f64 + 0.5) / count as f64)
}

/// From the unit square to the sphere, keeping areas.
fn on_sphere(u: f64, v: f64) -> DVec3 {
    let ((sin, cos), y) = (libm::sincos(TAU * u), 1.0 - 2.0 * v);
    let radius = (1.0 - y * y).max(0.0).sqrt();
    DVec3::new(radius * cos, y, radius * sin)
}

/// Those of a light of 1 everywhere.
pub(crate) fn even_directions() -> Vec<Direction> {
    let direction = |(u, v)| Direction { toward: on_sphere(u, v), share: 1.0 / DIRECTIONS as f64, luminance: 1.0 };
    (0..DIRECTIONS).map(|index| direction(lattice(index, DIRECTIONS))).collect()
}

/// Half are spread evenly and half as the `blurred` light is. Together they have the `mean` luminance.
pub(super) fn toward_light(blurred: &Octahedron, mean: f64) -> Vec<Direction> {
    let cell = |x: usize, y: usize| on_sphere((x as f64 + 0.5) / COLUMNS as f64, (y as f64 + 0.5) / ROWS as f64);
    let light: Vec<[f64; COLUMNS]> =
        (0..ROWS).map(|y| from_fn(|x| luminance(blurred.nearest(cell(x, y).as_vec3())))).collect();
    let even = light.as_flattened().iter().sum::<f64>() / (COLUMNS * ROWS) as f64;
    if even == 0.0 {
        return even_directions().into_iter().map(|direction| Direction { luminance: mean, ..direction }).collect();
    }
    let densities: Vec<_> = light.iter().map(|row| row.map(|light| light + even)).collect();
    let rows: Vec<f64> = densities.iter().map(|row| row.iter().sum()).collect();
    let direction = |(u, v)| {
        let (y, v) = warp(&rows, v);
        let (x, u) = warp(&densities[y], u);
        Direction { toward: on_sphere(u, v), share: densities[y][x].recip(), luminance: light[y][x] }
    };
    let mut directions: Vec<_> = (0..DIRECTIONS).map(|index| direction(lattice(index, DIRECTIONS))).collect();
    let shares: f64 = directions.iter().map(|direction| direction.share).sum();
    let found = directions.iter().map(|direction| direction.share * direction.luminance).sum::<f64>() / shares;
    for direction in &mut directions {
        direction.share /= shares;
        direction.luminance *= mean / found;
    }
    directions
}

/// The cell, and the place from 0 to 1, before which a `share` of the sum of the `densities` lies.
fn warp(densities: &[f64], share: f64) -> (usize, f64) {
    let (mut rest, mut cell) = (share * densities.iter().sum::<f64>(), 0);
    while cell + 1 < densities.len() && rest >= densities[cell] {
        rest -= densities[cell];
        cell += 1;
    }
    (cell, (cell as f64 + rest / densities[cell]) / densities.len() as f64)
}

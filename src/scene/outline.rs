//! A few of a cloud's points that stand for all of it in framing.

use glam::{Vec2, Vec3};

use super::Bounds;

/// The columns along each side of a cloud's box.
const COLUMNS: usize = 256;

pub(crate) struct Outline {
    pub(crate) points: Vec<[f32; 3]>,
    /// How much further than these the cloud may reach, in any direction.
    pub(crate) margin: f64,
}

impl Outline {
    /// It keeps the first and the last point of each column, unless there are few.
    pub(super) fn new(points: impl ExactSizeIterator<Item = Vec3>, bounds: Bounds) -> Self {
        if points.len() <= 2 * COLUMNS * COLUMNS {
            return Self { points: points.map(Into::into).collect(), margin: 0.0 };
        }
        let (corner, column) = (bounds.min.truncate(), bounds.size().truncate() / COLUMNS as f64);
        let (corner, per_column) = (corner.as_vec2(), column.recip().as_vec2());
        let mut ends = vec![[Vec3::INFINITY, Vec3::NEG_INFINITY]; COLUMNS * COLUMNS];
        for point in points {
            let Vec2 { x, y } = (point.truncate() - corner) * per_column;
            let [low, high] = &mut ends[(y as usize).min(COLUMNS - 1) * COLUMNS + (x as usize).min(COLUMNS - 1)];
            (*low, *high) = (if point.z < low.z { point } else { *low }, if point.z > high.z { point } else { *high });
        }
        let points = ends.into_iter().flatten().filter(|point| point.is_finite());
        Self { points: points.map(Into::into).collect(), margin: column.length() }
    }
}

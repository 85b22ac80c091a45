//! Axis-aligned boxes.

use glam::{BVec3, DAffine3, DVec3};

/// An axis-aligned box, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bounds {
    /// The lowest corner.
    pub min: DVec3,
    /// The highest corner.
    pub max: DVec3,
}

impl Bounds {
    /// The middle of the box.
    pub fn center(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    /// The lengths of the box's sides.
    pub fn size(&self) -> DVec3 {
        self.max - self.min
    }

    pub(crate) fn of_point(point: DVec3) -> Self {
        Self { min: point, max: point }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn corners(&self) -> [DVec3; 8] {
        std::array::from_fn(|k| DVec3::select(BVec3::new(k & 1 != 0, k & 2 != 0, k & 4 != 0), self.max, self.min))
    }

    /// The box around this one after `transform`.
    pub(crate) fn transformed(&self, transform: &DAffine3) -> Self {
        let center = transform.transform_point3(self.center());
        let half = transform.matrix3.abs() * (self.size() * 0.5);
        Self { min: center - half, max: center + half }
    }
}

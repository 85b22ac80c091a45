//! The corners of a convex solid that is given by its planes, for fitting a map around what a view shows.

use glam::{DVec3, DVec4};

use crate::scene::Bounds;

const MOST_PLANES: usize = 24;

/// What lies on the positive side of some planes, within a box.
#[derive(Clone, Copy)]
pub(super) struct Polytope {
    planes: [DVec4; MOST_PLANES],
    count: usize,
    center: DVec3,
    radius: f64,
}

impl Polytope {
    /// The box gets a little room, so that a flat one is a solid too.
    pub(super) fn of_box(bounds: Bounds) -> Self {
        let (radius, room) = (bounds.size().length(), 1e-5 * bounds.size().length());
        let all = Self { planes: [DVec4::ZERO; _], count: 0, center: bounds.center(), radius };
        all.cut_by_box(Bounds { min: bounds.min - room, max: bounds.max + room })
    }

    pub(super) fn cut_by_box(self, Bounds { min, max }: Bounds) -> Self {
        self.cut(DVec3::AXES.into_iter().flat_map(|axis| [axis.extend(-min.dot(axis)), (-axis).extend(max.dot(axis))]))
    }

    /// A plane at infinity is left out.
    pub(super) fn cut(mut self, planes: impl IntoIterator<Item = DVec4>) -> Self {
        for plane in planes.into_iter().filter(|plane| plane.is_finite()) {
            self.planes[self.count] = plane / plane.truncate().length();
            self.count += 1;
        }
        self
    }

    /// The box around what `map` makes of its corners, unless it is empty. Each face is a large square, cut by the others.
    pub(super) fn bounds(&self, map: impl Fn(DVec3) -> DVec3) -> Option<Bounds> {
        let (planes, mut bounds) = (&self.planes[..self.count], None::<Bounds>);
        let (mut corners, mut kept) = (&mut [DVec3::ZERO; 2 * MOST_PLANES], &mut [DVec3::ZERO; 2 * MOST_PLANES]);
        let height = |plane: &DVec4, point: DVec3| plane.truncate().dot(point) + plane.w;
        for (face, own) in planes.iter().enumerate().filter(|(_, own)| height(own, self.center).abs() <= self.radius) {
            let (middle, (a, b)) =
                (self.center - own.truncate() * height(own, self.center), own.truncate().any_orthonormal_pair());
            corners[..4].copy_from_slice(&[a + b, a - b, -a - b, b - a].map(|corner| middle + corner * self.radius));
            let mut count = 4;
            // The slack keeps a face that another plane lies in.
            for other in planes
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != face)
                .map(|(_, other)| other + DVec4::W * 1e-12 * self.radius)
            {
                // Most planes leave a face as it is, and most faces are soon gone.
                if corners[..count].iter().all(|&point| height(&other, point) >= 0.0) {
                    continue;
                }
                let mut left = 0;
                for (k, &point) in corners[..count].iter().enumerate().take(MOST_PLANES) {
                    let next = corners[if k + 1 == count { 0 } else { k + 1 }];
                    let (from, to) = (height(&other, point), height(&other, next));
                    kept[left] = point;
                    left += usize::from(from >= 0.0);
                    if (from >= 0.0) != (to >= 0.0) {
                        kept[left] = point.lerp(next, from / (from - to));
                        left += 1;
                    }
                }
                std::mem::swap(&mut corners, &mut kept);
                count = left;
            }
            let boxes = corners[..count].iter().map(|&corner| Bounds::of_point(map(corner)));
            bounds = boxes.chain(bounds).reduce(Bounds::union);
        }
        bounds
    }
}

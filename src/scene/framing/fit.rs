//! Fits the sides and the planes of a view around a scene.

use glam::{DMat3, DVec2, DVec3};

use super::reach::Subject;
use crate::scene::ground::Ground;
use crate::scene::{Camera, Lens};

/// The share of the picture's width or height that a framed scene fills.
const FILL: f64 = 0.9;
/// The room between a scene and the near and far planes, as a share of its size.
const CLEARANCE: f64 = 0.02;

/// One of the image's two axes under perspective: the rays through its middle and its ends, as metres along
/// `sideways` for each metre of depth.
#[derive(Clone, Copy)]
struct Fan {
    sideways: DVec3,
    back: DVec3,
    middle: f64,
    half: f64,
}

impl Fan {
    /// With the fan narrowed to a `share` of itself, and the eye `distance` back from the origin: the least and the
    /// most that the eye may move sideways, with every vertex in the fan. Each changes with distance by its slope.
    fn limits(&self, subject: &Subject, share: f64, distance: f64) -> [f64; 2] {
        [1.0, -1.0].map(|side| {
            let slope = share * self.half + side * self.middle;
            side * (subject.reach(self.sideways * side + self.back * slope) - slope * distance)
        })
    }

    /// The sideways move that puts the scene's picture in the middle. The scene must fit from that `distance`.
    ///
    /// That is where the fan, narrowed until it just holds the scene, leaves one place for the eye. The shortfall of
    /// room is convex in the share, so the root of a chord never narrows too far.
    fn centering(&self, subject: &Subject, distance: f64) -> f64 {
        let shut = self.limits(subject, 0.0, distance);
        let (mut share, mut limits) = (1.0, self.limits(subject, 1.0, distance));
        for _ in 0..4 {
            let (lacking, spare) = (shut[0] - shut[1], limits[1] - limits[0]);
            if spare > 1e-3 * lacking {
                share *= lacking / (lacking + spare);
                limits = self.limits(subject, share, distance);
            }
        }
        (limits[0] + limits[1]) / 2.0
    }
}

/// The nearest place, from the subject's origin, where a camera with these `axes` sees all of it. If `is_aimed` the
/// origin stays on the camera's axis, and otherwise the subject is put in the middle of the picture.
pub(super) fn eye(subject: &Subject, axes: &DMat3, lens: &Lens, size: DVec2, is_aimed: bool) -> DVec3 {
    let back = axes.z_axis;
    let outside = subject.reach(back) + 2.0 * CLEARANCE * subject.size;
    if !lens.is_perspective() {
        let middle = |axis: DVec3| axis * (subject.reach(axis) - subject.reach(-axis)) / 2.0;
        let shift = if is_aimed { DVec3::ZERO } else { middle(axes.x_axis) + middle(axes.y_axis) };
        return shift + back * (outside + subject.size);
    }
    let (focal, principal) = lens.focal_and_principal(size);
    // Rows count downward.
    let (middle, half) = ((size / 2.0 - principal) / focal * DVec2::new(1.0, -1.0), size / 2.0 / focal);
    let fans = [0, 1].map(|k| Fan { sideways: axes.col(k), back, middle: middle[k], half: half[k] * FILL });
    let needed = fans.map(|fan| {
        let [least, most] = fan.limits(subject, 1.0, 0.0);
        if is_aimed && fan.middle.abs() < fan.half {
            (least / (fan.half + fan.middle)).max(-most / (fan.half - fan.middle))
        } else {
            (least - most) / (2.0 * fan.half)
        }
    });
    let distance = needed.into_iter().fold(outside, f64::max);
    let shift = |fan: Fan| if is_aimed { DVec3::ZERO } else { fan.sideways * fan.centering(subject, distance) };
    shift(fans[0]) + shift(fans[1]) + back * distance
}

/// The least and the greatest view depth of the subject, from a camera whose +Z is `back`.
pub(super) fn depths(subject: &Subject, camera: &Camera, back: DVec3) -> (f64, f64) {
    let depth = back.dot(camera.eye() - subject.origin);
    let (nearest, farthest) = (depth - subject.reach(back), depth + subject.reach(-back));
    let Some(ground) = Ground::of(subject.scene) else { return (nearest, farthest) };
    let middle = back.dot(camera.eye() - ground.center);
    (nearest.min(middle - ground.radius), farthest.max(middle + ground.radius))
}

/// Near and far planes with all of the subject between them that is in front of that camera.
pub(super) fn range(subject: &Subject, camera: &Camera, back: DVec3) -> (f64, f64) {
    let (nearest, farthest) = depths(subject, camera, back);
    // Depths are rounded to f32, so a scene that is small for its distance needs more room.
    let room = (CLEARANCE * subject.size).max(1e-5 * back.dot(camera.eye() - subject.origin).abs());
    let near = (nearest - room).max(Lens::near_within(subject.size));
    (near, (farthest + room).max(near + room))
}

//! From a pixel and a view depth back to a place in view space.

use super::math::root;
use super::transform::View;
use crate::lanes::{F, Lanes, V2, V3};

/// A pixel's ray: where it is at a depth of 1 m, or for an orthographic lens at every depth.
#[inline(always)]
pub(crate) fn pixel_ray<L: Lanes>(view: View<L>, pixel: V2<L>) -> V2<L> {
    (pixel - view.axis) * view.ray_step
}

#[inline(always)]
pub(crate) fn view_position<L: Lanes>(view: View<L>, ray: V2<L>, depth: F<L>) -> V3<L> {
    let across = ray * depth.when(view.is_perspective(), 1.0);
    V3 { x: across.x, y: across.y, z: -depth }
}

/// The length of a pixel's own ray up to a `depth`. An orthographic lens's rays all start in the plane of the eye.
#[inline(always)]
pub(crate) fn eye_distance<L: Lanes>(view: View<L>, ray: V2<L>, depth: F<L>) -> F<L> {
    (root(ray.dot(ray) + 1.0) * depth).when(view.is_perspective(), depth)
}

/// The unit vector from a fragment toward the viewer.
#[inline(always)]
pub(crate) fn toward_eye<L: Lanes>(view: View<L>, ray: V2<L>) -> V3<L> {
    let across = ray.when(view.is_perspective(), V2::zero());
    V3 { x: -across.x, y: -across.y, z: 1.0.into() } * root(across.dot(across) + 1.0).recip()
}

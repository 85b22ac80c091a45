//! From a pixel and a view depth back to a place in view space, or in an object's.

use super::math::{FAINT, flush, root};
use super::transform::{Rows, View, transform};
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

/// A number of which no product of two can overflow, or be flushed. NaN gives 0.
#[inline(always)]
pub(crate) fn coordinate<L: Lanes>(value: F<L>) -> F<L> {
    flush(value, FAINT).clamp(-1.0 / FAINT, 1.0 / FAINT)
}

/// The same place in an object's space. The rows that lead there are of [`coordinate`]s.
#[inline(always)]
pub(crate) fn object_position<L: Lanes>(view: View<L>, to_object: Rows<L>, pixel: V2<L>, depth: F<L>) -> V3<L> {
    let V3 { x, y, z } = view_position(view, pixel_ray(view, pixel), coordinate(depth));
    transform(to_object, V3 { x: coordinate(x), y: coordinate(y), z })
}

/// The length of a pixel's own ray up to a `depth`. An orthographic lens's rays all start in the plane of the eye.
#[inline(always)]
pub(crate) fn eye_distance<L: Lanes>(view: View<L>, ray: V2<L>, depth: F<L>) -> F<L> {
    (root(ray.dot(ray) + 1.0) * depth).when(view.is_perspective(), depth)
}

/// The unit vector from a fragment toward the viewer.
#[inline(always)]
pub(crate) fn toward_eye<L: Lanes>(view: View<L>, ray: V2<L>) -> V3<L> {
    let across = ray.only(view.is_perspective());
    V3 { x: -across.x, y: -across.y, z: 1.0.into() } * root(across.dot(across) + 1.0).recip()
}

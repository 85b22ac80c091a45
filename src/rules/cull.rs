//! Whether a whole cluster can be left out.
//!
//! This is a rule, not a matter for each back end, because snapping can turn a tiny back face toward the eye. Such a
//! face is drawn or not according to its cluster, so both back ends must decide alike.

use super::math::root;
use super::transform::{Rows, SUBPIXELS, View};
use crate::lanes::{F, Lanes, M, V3, V4, bundle};

bundle! {
    /// What bounds a cluster, in its mesh's space.
    struct ClusterBounds {
        center: V3,
        radius: F,
        half_size: V3,
        /// The sine of the angle within which every normal lies of `cone_axis`. Over 1 if there is no such cone.
        cone_sine: F,
        cone_axis: V3,
        unused: F,
    }
}

/// Whether the cluster's box is wholly on the negative side of a plane of its mesh's space. `slack` is the size of the
/// numbers that the plane came from: what rounding can have done to them, and to the vertices, is forgiven.
#[inline(always)]
fn is_behind<L: Lanes>(bounds: &ClusterBounds<L>, plane: V4<L>, slack: F<L>) -> M<L> {
    let reach = plane.xyz().abs().dot(bounds.half_size);
    (plane.xyz().dot(bounds.center) + plane.w + reach + slack * 1e-6).lt(0.0)
}

/// The size of the terms that a row sums, over the whole cluster.
#[inline(always)]
fn term_size<L: Lanes>(bounds: &ClusterBounds<L>, row: V4<L>) -> F<L> {
    row.xyz().abs().dot(bounds.center.abs() + bounds.half_size) + row.w.abs()
}

/// Whether no triangle of the cluster can cover a pixel of the scissor.
#[inline(always)]
pub(crate) fn is_out_of_view<L: Lanes>(view: View<L>, rows: Rows<L>, bounds: ClusterBounds<L>) -> M<L> {
    let one = V3::zero().extend(1.0);
    let w = rows.depth.when(view.divides.gt(0), one);
    let (x, y) = (view.origin_x.float() * (1.0 / SUBPIXELS as f32), view.origin_y.float() * (1.0 / SUBPIXELS as f32));
    let (left, right) = (view.scissor.left.float() - x, view.scissor.right.float() - x);
    let (top, bottom) = (view.scissor.top.float() - y, view.scissor.bottom.float() - y);
    let (w_size, depth_size) = (term_size(&bounds, w), term_size(&bounds, rows.depth));
    let (x_size, y_size) = (term_size(&bounds, rows.x) + w_size * right, term_size(&bounds, rows.y) + w_size * bottom);
    is_behind(&bounds, rows.x - w * left, x_size)
        | is_behind(&bounds, w * right - rows.x, x_size)
        | is_behind(&bounds, rows.y - w * top, y_size)
        | is_behind(&bounds, w * bottom - rows.y, y_size)
        | is_behind(&bounds, rows.depth - one * view.near, depth_size)
        | is_behind(&bounds, one * view.far - rows.depth, depth_size)
}

/// Whether every triangle of the cluster has its back to the `eye`.
#[inline(always)]
pub(crate) fn faces_away<L: Lanes>(eye: V4<L>, bounds: ClusterBounds<L>) -> M<L> {
    let sight = bounds.center * eye.w - eye.xyz();
    let length = root(sight.dot(sight));
    sight.dot(bounds.cone_axis).gt(bounds.cone_sine * length + bounds.radius * eye.w) & length.lt(1e15)
}

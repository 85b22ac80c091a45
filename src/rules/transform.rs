//! From a mesh's vertex to a corner on the subpixel grid.
//!
//! In between lies *image space*: x and y in pixels from the viewport's corner, times the view depth under
//! perspective, and z the view depth. A projected batch's vertices are there already, and are not divided.

use super::math::{HUGE, TINY, flush};
use crate::lanes::{F, I, Lanes, M, V2, V3, V4, bundle};

/// Corners snap to 2^-8 pixel.
pub(crate) const SUBPIXEL_BITS: u32 = 8;
pub(crate) const SUBPIXELS: i32 = 1 << SUBPIXEL_BITS;
/// The x of a corner that lies outside the guard band or before the near plane, so that its triangles need clipping.
pub(crate) const OUTSIDE: i32 = i32::MIN;

bundle! {
    /// A range of pixels. `right` and `bottom` are past its end.
    struct PixelBox { left: I, top: I, right: I, bottom: I, }

    /// What takes image space to pixels, and pixels to rays.
    struct View {
        /// The pixels that may be drawn.
        scissor: PixelBox,
        /// The guard band, in pixels from the viewport's corner. Triangles are clipped at it and at `near` alone.
        guard_low: V2,
        guard_high: V2,
        near: F,
        /// No depth past this can pass the depth test.
        far: F,
        /// 1 if x and y are to be divided by the view depth.
        divides: I,
        /// 1 under perspective, and 0 for an orthographic lens.
        perspective: I,
        /// The viewport's corner in the target, in subpixels.
        origin_x: I,
        origin_y: I,
        /// The column and row through whose centre the lens's axis passes.
        axis: V2,
        /// How far a ray moves from one pixel to the next: to the right, and (negative) downward.
        ray_step: V2,
        /// The depth materials' grey is `(grey_far - d) * grey_scale`.
        grey_far: F,
        grey_scale: F,
        /// The most that a sample's offset is along either axis.
        spread: I,
    }

    /// The rows that take a mesh's space to image space.
    struct Rows { x: V4, y: V4, depth: V4, }

    /// The rows that take normals to view space, at about unit scale. `x.w` is -1 for a mirror, and else 1. `y.w` is the
    /// mean factor by which lengths are scaled.
    struct NormalRows { x: V4, y: V4, z: V4, }

    /// One object as a frame sees it.
    struct Placement {
        rows: Rows,
        /// The eye in the mesh's space. For an orthographic lens w is 0, and the rest points toward the viewer.
        eye: V4,
        normal_rows: NormalRows,
    }

    /// A triangle's corner: its place in the target in subpixels, and its view depth.
    struct Corner { x: I, y: I, depth: F, }
}

impl<L: Lanes> View<L> {
    #[inline(always)]
    pub(crate) fn is_perspective(&self) -> M<L> {
        self.perspective.gt(0)
    }

    /// What a point's x and y are divided by.
    #[inline(always)]
    pub(crate) fn divisor(&self, depth: F<L>) -> F<L> {
        depth.when(self.divides.gt(0), 1.0)
    }
}

/// A mesh's vertex in image space.
#[inline(always)]
pub(crate) fn transform<L: Lanes>(rows: Rows<L>, position: V3<L>) -> V3<L> {
    let Rows { x, y, depth } = rows;
    V3 { x: x.xyz().dot(position) + x.w, y: y.xyz().dot(position) + y.w, z: depth.xyz().dot(position) + depth.w }
}

/// A batch's position in 3D, as a geometry would hold it.
#[inline(always)]
pub(crate) fn flush_position<L: Lanes>(position: V3<L>) -> V3<L> {
    V3 { x: flush(position.x, TINY), y: flush(position.y, TINY), z: flush(position.z, TINY) }
}

/// A projected batch's vertex in image space. Its depth is brought into the range that can be divided by.
#[inline(always)]
pub(crate) fn admit<L: Lanes>(view: View<L>, position: V3<L>) -> V3<L> {
    let least = F::splat(TINY).when(view.is_perspective(), -HUGE);
    flush_position(V3 { z: position.z.max(least).min(HUGE), ..position })
}

/// Snaps a place in pixels, which must be within the guard band.
#[inline(always)]
pub(crate) fn snap<L: Lanes>(view: &View<L>, pixels: V2<L>, depth: F<L>) -> Corner<L> {
    let subpixels = pixels * SUBPIXELS as f32;
    Corner { x: subpixels.x.round() + view.origin_x, y: subpixels.y.round() + view.origin_y, depth }
}

/// The corner for a point of image space. Its x is [`OUTSIDE`] if the point must be clipped away.
#[inline(always)]
pub(crate) fn project<L: Lanes>(view: View<L>, point: V3<L>) -> Corner<L> {
    let w = view.divisor(point.z);
    let (low, high) = (view.guard_low * w, view.guard_high * w);
    let inside =
        point.x.ge(low.x) & point.y.ge(low.y) & point.x.le(high.x) & point.y.le(high.y) & point.z.ge(view.near);
    let corner = snap(&view, V2 { x: point.x, y: point.y } * w.max(TINY).recip(), point.z);
    Corner { x: corner.x.when(inside, OUTSIDE), ..corner }
}

/// A mesh's normal in view space, on the `side` that is seen: 1 for the front and -1 for the back.
#[inline(always)]
pub(crate) fn turn_normal<L: Lanes>(rows: NormalRows<L>, normal: V3<L>, side: F<L>) -> V3<L> {
    V3 { x: rows.x.xyz().dot(normal), y: rows.y.xyz().dot(normal), z: rows.z.xyz().dot(normal) } * side
}

/// Likewise a tangent. The cofactors of the normals' matrix are the mesh's own matrix, but for scale.
#[inline(always)]
pub(crate) fn turn_tangent<L: Lanes>(rows: NormalRows<L>, tangent: V4<L>, side: F<L>) -> V4<L> {
    let (x, y, z, along) = (rows.x.xyz(), rows.y.xyz(), rows.z.xyz(), tangent.xyz());
    V4 { x: y.cross(z).dot(along), y: z.cross(x).dot(along), z: x.cross(y).dot(along), w: tangent.w }
        * (rows.x.w * side)
}

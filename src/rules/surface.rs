//! A fragment's place, normal and material, as lighting and fog take them.

use super::math::{FAINT, LIGHT_CAP, TINY, flush, normalize, root};
use super::planes::Footprint;
use super::transform::View;
use crate::lanes::{F, I, Lanes, V2, V3, V4, bundle};

bundle! {
    /// A material's numbers.
    struct Paint {
        color: V4,
        emissive: V3,
        cutoff: F,
        metallic: F,
        roughness: F,
        normal_scale: F,
        occlusion_strength: F,
        /// Of a specular-glossiness material.
        specular: V3,
        glossiness: F,
    }
}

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

#[inline(always)]
pub(crate) fn eye_distance<L: Lanes>(view: View<L>, ray: V2<L>, depth: F<L>) -> F<L> {
    let perspective = view.is_perspective();
    root(ray.dot(ray) + F::splat(1.0).when(perspective, depth * depth)) * depth.when(perspective, 1.0)
}

/// The unit vector from a fragment toward the viewer.
#[inline(always)]
pub(crate) fn toward_eye<L: Lanes>(view: View<L>, ray: V2<L>) -> V3<L> {
    let across = ray.when(view.is_perspective(), V2::zero());
    V3 { x: -across.x, y: -across.y, z: 1.0.into() } * root(across.dot(across) + 1.0).recip()
}

/// A base colour with its map's `texel` applied.
#[inline(always)]
pub(crate) fn tint<L: Lanes>(color: V4<L>, texel: V4<L>) -> V4<L> {
    color * texel
}

#[inline(always)]
fn channel<L: Lanes>(own: F<L>, factor: F<L>, most: f32) -> F<L> {
    (own * factor.min(f32::MAX)).min(most).when(factor.ge(FAINT), 0.0)
}

/// A material's colour times a `vertex` colour, with its light and alpha in range, which the vertex's may not be.
#[inline(always)]
pub(crate) fn base_color<L: Lanes>(color: V4<L>, vertex: V4<L>) -> V4<L> {
    V4 {
        x: channel(color.x, vertex.x, LIGHT_CAP),
        y: channel(color.y, vertex.y, LIGHT_CAP),
        z: channel(color.z, vertex.z, LIGHT_CAP),
        w: channel(color.w, vertex.w, 1.0),
    }
}

#[inline(always)]
fn bend<L: Lanes>(paint: &Paint<L>, texel: V4<L>, tangent: V3<L>, bitangent: V3<L>, normal: V3<L>) -> V3<L> {
    let local = texel.xyz() * 2.0 - 1.0;
    normalize(tangent * (local.x * paint.normal_scale) + bitangent * (local.y * paint.normal_scale) + normal * local.z)
}

/// A unit `normal` as a normal map's `texel` turns it, given the geometry's `tangent`.
#[inline(always)]
pub(crate) fn mapped_normal<L: Lanes>(paint: Paint<L>, texel: V4<L>, normal: V3<L>, tangent: V4<L>) -> V3<L> {
    let along = normalize(tangent.xyz());
    bend(&paint, texel, along, normal.cross(along) * tangent.w.clamp(-1.0, 1.0), normal)
}

bundle! {
    /// How a fragment's place changes to the next pixel on the right and below, but for a common scale.
    struct Steps { right: V3, down: V3, }
}

/// `slope` is that of the fragment's [`Point`](super::planes::Point), and `side` is -1 on a back face.
#[inline(always)]
pub(crate) fn surface_steps<L: Lanes>(view: View<L>, ray: V2<L>, slope: V2<L>, side: F<L>) -> Steps<L> {
    let across = ray.when(view.is_perspective(), V2::zero());
    let back = V3 { x: -across.x, y: -across.y, z: 1.0.into() };
    let (right, down) = (back * slope.x, back * slope.y);
    let (right, down) = (V3 { x: right.x + view.ray_step.x, ..right }, V3 { y: down.y + view.ray_step.y, ..down });
    Steps { right: right * side, down: down * side }
}

/// As [`mapped_normal`] for geometry with no tangents. The frame is MikkTSpace's, which maps are baked for: the tangent
/// is the way that u grows, and the bitangent is square to it, however the uvs are stretched or sheared.
#[inline(always)]
pub(crate) fn derived_normal<L: Lanes>(
    paint: Paint<L>,
    texel: V4<L>,
    normal: V3<L>,
    steps: Steps<L>,
    footprint: Footprint<L>,
) -> V3<L> {
    let Footprint { right, down, .. } = footprint;
    let bitangent = normalize((steps.down * right.y - steps.right * down.y).cross(normal));
    // The gradient of u is this step crossed with the normal, and the tangent lies on its side of the bitangent.
    let is_mirrored = (steps.right * down.x - steps.down * right.x).dot(bitangent).lt(-TINY);
    bend(&paint, texel, bitangent.cross(normal) * F::splat(-1.0).when(is_mirrored, 1.0), bitangent, normal)
}

/// The share of ambient light that an occlusion map's `texel` lets through.
#[inline(always)]
pub(crate) fn occlusion<L: Lanes>(paint: Paint<L>, texel: V4<L>) -> F<L> {
    1.0 + paint.occlusion_strength * (texel.x - 1.0)
}

/// What the normals material shows.
#[inline(always)]
pub(crate) fn normal_data<L: Lanes>(normal: V3<L>) -> V3<L> {
    normal * 0.5 + 0.5
}

/// What the depth and distance materials show.
#[inline(always)]
pub(crate) fn grey_data<L: Lanes>(view: View<L>, distance: F<L>) -> V3<L> {
    ((view.grey_far - distance) * view.grey_scale).into()
}

/// The byte that shows a value of data.
#[inline(always)]
pub(crate) fn data_byte<L: Lanes>(value: F<L>) -> I<L> {
    (value.saturate() * 255.0).round()
}

/// A number as a data output holds it. Zero has no sign, and nothing is so small that a GPU might have flushed it.
#[inline(always)]
pub(crate) fn output_value<L: Lanes>(value: F<L>) -> F<L> {
    flush(value, FAINT)
}

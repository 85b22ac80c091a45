//! How much of the even light the scene's own geometry lets through, from small shadow maps of fixed directions.
//!
//! They hold what is out of view and what lies behind other things, as a method in screen space cannot, and leave no noise.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::image::Images;
use super::records::{OcclusionTerms, ShadowMap};
use super::shadow::{self, mapped};
use super::stage::Stage;
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, V3, V4, only_if};
use crate::rules::math::{flush, normalize, two_to};
use crate::rules::rays::toward_eye;

pub(super) struct Occlusion;

impl Stage for Occlusion {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.is(OCCLUDED | GROUND, OCCLUDED)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (OcclusionTerms { maps, lift }, Fragment { position, facet, normal, .. }) =
            (context.uniforms().occlusion, *fragment);
        let (to_eye, smooth) = (toward_eye(context.view(), context.ray(&fragment.at)), normalize(fragment.at.normal));
        let (mirrored, point) =
            (normal * (2.0 * normal.dot(to_eye)) - to_eye, position + facet * lift.map::<L>(&Spread));
        // The weights that are blocked, by the cosine and by a lobe around the reflection; then all the weights.
        let sums = &mut V4::zero();
        L::for_each_map(
            maps.count,
            sums,
            #[inline(always)]
            |number, sums| {
                let map = context.around().shadow_map(maps.first + number);
                let (toward, weight) = (map.source.map::<L>(&Spread), map.weight.map::<L>(&Spread));
                let cosine = flush(normal.dot(toward).max(0.0), two_to(-20));
                only_if!(L::any(cosine.gt(0.0)), sums => {
                    // What a normal map turns toward the surface itself is blocked. A facet does not block its smooth surface.
                    let blocked = blockage(context.around(), map, point).x.only(facet.dot(toward).gt(0.0));
                    let blocked = F::splat(1.0).when(smooth.dot(toward).lt(-two_to(-10)), blocked);
                    let lobe = flush(mirrored.dot(toward).max(0.0), 0.125);
                    let lobe = (lobe * lobe) * (lobe * lobe);
                    let weights = V2 { x: cosine, y: ((lobe * lobe) * (lobe * lobe)).only(cosine.gt(0.0)) } * weight;
                    *sums = *sums + V4 { x: weights.x * blocked, y: weights.y * blocked, z: weights.x, w: weights.y };
                });
            },
        );
        let open = V2 { x: sums.x * sums.z.max(two_to(-40)).recip(), y: sums.y * sums.w.max(two_to(-40)).recip() };
        fragment.open = (V2::from(1.0) - open).clamp(0.0, 1.0);
    }
}

/// [`shadow::blockage`] for a point, in a map with parallel rays.
#[inline(always)]
pub(super) fn blockage<L: Control>(images: &impl Images<L>, map: ShadowMap<Uniform<L>>, point: V3<L>) -> V2<L> {
    let at = mapped(ShadowMap { perspective: I::zero(), ..map }, point);
    shadow::blockage(images, map, at).only(at.reach.gt(0.0))
}

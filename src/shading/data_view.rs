//! The materials that show a normal, a depth or a uv as a colour.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::stage::{Inputs, Stage};
use super::tables::{Table, Tables};
use crate::lanes::{Control, F, I, Lanes, M, V3, choose};
use crate::rules::rays::eye_distance;
use crate::rules::state::{USES_UV, bits_if};

/// A value is stored as the light that encodes to its byte.
pub(super) struct DataView;

impl Stage for DataView {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(SHOWS_DATA)
    }

    fn inputs(features: i32, _: i32) -> Inputs {
        Inputs { maps: 0, attributes: bits_if(features & SHADING == SHADE_UV, USES_UV) }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (features, view, at) = (context.features(), context.view(), &fragment.at);
        let value = choose! {
            features.is(SHADING, SHADE_NORMALS) => fragment.normal * 0.5 + 0.5,
            features.is(SHADING, SHADE_UV) => V3 { x: at.uv.uv.x, y: at.uv.uv.y, z: F::zero() },
            _ => {
                let distance = choose! {
                    features.is(SHADING, SHADE_DEPTH) => at.depth,
                    _ => eye_distance(view, context.ray(at), at.depth),
                };
                V3::from((view.grey_far - distance) * view.grey_scale)
            },
        };
        let light = V3 { x: light_of(context, value.x), y: light_of(context, value.y), z: light_of(context, value.z) };
        fragment.color = light.extend(fragment.color.w);
    }
}

#[inline(always)]
fn light_of<L: Control>(context: &impl Context<L>, value: F<L>) -> F<L> {
    context.around().gather(Table::Decoded, (value.saturate() * 255.0).round()).as_float()
}

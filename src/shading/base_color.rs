//! The base colour: the material's, times the vertex colour, times the colour map.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::stage::{Inputs, Stage};
use crate::lanes::{Control, F, I, Lanes, M, V4, only_if};
use crate::rules::math::{FAINT, LIGHT_CAP};
use crate::rules::state::USES_COLOR;

/// A material that shows data, or nothing, needs only its alpha, if that decides anything.
pub(super) struct BaseColor;

impl Stage for BaseColor {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        (features.has(SHADING) & !features.has(SHOWS_DATA)) | features.has(MASKED | DATA_BY_ALPHA)
    }

    fn inputs(_: i32, _: i32) -> Inputs {
        Inputs { maps: COLOR_MAP, attributes: USES_COLOR }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (variant, color) = (context.variant(), &mut context.factors().color);
        only_if!(variant.state.has(USES_COLOR), color => *color = with_vertex_color(*color, fragment.at.color));
        only_if!(variant.maps.has(COLOR_MAP), color => *color = *color * context.texel(COLOR_MAP));
        only_if!(variant.features.has(FLOAT_MAPS), color => *color = color.clamp(0.0, LIGHT_CAP));
        fragment.color = *color;
    }
}

#[inline(always)]
fn channel<L: Lanes>(own: F<L>, factor: F<L>, most: f32) -> F<L> {
    (own * factor.min(f32::MAX)).min(most).only(factor.ge(FAINT))
}

/// A material's colour times a `vertex` colour, with its light and alpha in range, which the vertex's may not be.
#[inline(always)]
fn with_vertex_color<L: Lanes>(color: V4<L>, vertex: V4<L>) -> V4<L> {
    V4 {
        x: channel(color.x, vertex.x, LIGHT_CAP),
        y: channel(color.y, vertex.y, LIGHT_CAP),
        z: channel(color.z, vertex.z, LIGHT_CAP),
        w: channel(color.w, vertex.w, 1.0),
    }
}

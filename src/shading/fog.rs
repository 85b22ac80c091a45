//! A fragment's veil. Each of its two steps is a long chain of operations, which the CPU overlaps best in a loop of its
//! own.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::records::FOG_LINEAR;
use super::stage::Stage;
use crate::lanes::{Control, I, Lanes, M, Spread, choose};
use crate::rules::fog::{exp2_veil, linear_veil};
use crate::rules::rays::eye_distance;

/// Puts the distance from the eye in the veil's place.
pub(super) struct FogDistance;

impl Stage for FogDistance {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(FOG_BY_DISTANCE)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        fragment.veil = eye_distance(context.view(), context.ray(&fragment.at), fragment.at.depth);
    }
}

/// How much of the fog's colour shows.
pub(super) struct Veil;

impl Stage for Veil {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.is(FOGGED | MEDIUM, FOGGED)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let fog = context.uniforms().fog;
        let distance = choose! {
            context.features().has(FOG_BY_DISTANCE) => fragment.veil,
            _ => fragment.at.depth,
        };
        fragment.veil = choose! {
            fog.kind.eq(FOG_LINEAR) => linear_veil(fog.curve.map(&Spread), distance),
            _ => exp2_veil(fog.curve.map(&Spread), distance),
        };
    }
}

//! The program's stages in order, and what a back end may ask about them.

use super::air::{LitFog, MediumVeil, OpticalDepth};
use super::base_color::BaseColor;
use super::context::Context;
use super::data_view::DataView;
use super::emission::Emission;
use super::environment::EnvironmentLight;
use super::features::*;
use super::fog::{FogDistance, Veil};
use super::fragment::{Fragment, Shaded};
use super::ground::{self, GroundOcclusion, GroundShadow};
use super::image::{Images, Pixel};
use super::lighting::{Ambient, Lights};
use super::mask::SolidShare;
use super::normal::Normal;
use super::occlusion::Occlusion;
use super::peel::Peel;
use super::physical::{PhysicalEnvironment, PhysicalLights, PhysicalTerms};
use super::pyrender::{PyrenderGamma, PyrenderLights, PyrenderTerms};
use super::records::{RULE_GROUND, RULE_HALVE, RULE_WARP, RuleRecord};
use super::refraction::{self, Refraction};
use super::shadow::Receiver;
use super::stage::{Inputs, LightStage, Runner, Stage};
use super::warp;
use crate::lanes::{Control, F, I, Lanes, M, Scalar, Spread, Uniform, choose};
use crate::rules::state::*;

/// From attributes to a fragment's colour and normal.
#[inline(always)]
pub(crate) fn surface(runner: &mut impl Runner) {
    alpha(runner);
    runner.stage::<Normal>();
    runner.stage::<Receiver>();
    runner.stage::<Occlusion>();
    runner.stage::<GroundOcclusion>();
    runner.stage::<Ambient>();
    runner.stage::<EnvironmentLight>();
    runner.for_each_light::<Lights>();
    runner.stage::<PhysicalTerms>();
    runner.stage::<PhysicalEnvironment>();
    runner.for_each_light::<PhysicalLights>();
    runner.stage::<Refraction>();
    runner.stage::<Emission>();
    runner.stage::<PyrenderTerms>();
    runner.for_each_light::<PyrenderLights>();
    runner.stage::<PyrenderGamma>();
    runner.stage::<GroundShadow>();
    runner.stage::<DataView>();
    runner.stage::<Peel>();
}

/// The first of those stages: all that [`is_kept`] needs.
#[inline(always)]
pub(crate) fn alpha(runner: &mut impl Runner) {
    runner.stage::<BaseColor>();
}

/// From the attributes at one sample to the share of a mask that is solid there, in alpha's place. The variant must be
/// [`for_solid_share`].
#[inline(always)]
pub(crate) fn solid_share(runner: &mut impl Runner) {
    alpha(runner);
    runner.stage::<SolidShare>();
}

/// From attributes to the fog before a fragment.
#[inline(always)]
pub(crate) fn fog(runner: &mut impl Runner) {
    runner.stage::<FogDistance>();
    runner.stage::<Veil>();
    runner.stage::<OpticalDepth>();
    runner.stage::<MediumVeil>();
    runner.light_fog();
}

/// What a fragment has come to, once it has been through [`surface`] and [`fog`].
#[inline(always)]
pub(crate) fn shaded<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> Shaded<L> {
    let veil = choose! {
        context.features().has(FOGGED) => fragment.veil,
        _ => F::zero(),
    };
    let fog = choose! {
        LitFog::applies(context.features()) => fragment.fog,
        _ => context.uniforms().fog.color.map(&Spread),
    };
    Shaded { color: fragment.color, normal: fragment.normal, veil, fog, glass: fragment.glass }
}

/// Whether a fragment with this `alpha` is drawn. It need be asked only if the part's state has [`DISCARDS`].
#[inline(always)]
pub(crate) fn is_kept<L: Control>(context: &impl Context<L>, alpha: F<L>) -> M<L> {
    alpha.ge(context.factors().cutoff)
}

/// Whether a fragment with this `alpha` is a surface in the data outputs.
#[inline(always)]
pub(crate) fn is_surface<L: Control>(context: &impl Context<L>, alpha: F<L>) -> M<L> {
    let state = context.variant().state.map::<L>(&Spread);
    let is_solid = !state.has(BLENDED) | context.features().map::<L>(&Spread).is(BLEND, BLEND_GLASS);
    is_solid | (state.has(BLENDED_DATA) & alpha.ge(context.uniforms().data_alpha.map(&Spread)))
}

/// The pixel in column `x` of row `y`, for a pass that works on earlier images and draws no triangles.
#[inline(always)]
pub(crate) fn image_rule<L: Control>(
    images: &impl Images<L>,
    rule: RuleRecord<Uniform<L>>,
    x: I<L>,
    y: I<L>,
) -> Pixel<L> {
    choose! {
        rule.kind.eq(RULE_WARP) => warp::run(images, rule.warp, x, y),
        rule.kind.eq(RULE_HALVE) => refraction::halved(images, rule.source, x, y),
        rule.kind.eq(RULE_GROUND) => ground::occluded(images, rule.ground, x, y),
        _ => ground::blurred(images, rule.ground, x, y),
    }
}

/// Adds up the inputs of the stages that a material goes through.
struct Survey {
    features: i32,
    maps: i32,
    inputs: Inputs,
}

impl Runner for Survey {
    fn stage<S: Stage>(&mut self) {
        if S::applies::<Scalar>(I(self.features)).0 {
            let Inputs { maps, attributes } = S::inputs(self.features, self.maps);
            self.inputs =
                Inputs { maps: self.inputs.maps | (maps & self.maps), attributes: self.inputs.attributes | attributes };
        }
    }

    fn for_each_light<S: LightStage>(&mut self) {}
}

/// What the program reads for a material that has these features and these kinds of map.
pub(crate) fn inputs(features: i32, maps: i32) -> Inputs {
    let mut survey = Survey { features, maps, inputs: Inputs::default() };
    surface(&mut survey);
    fog(&mut survey);
    survey.inputs
}

/// The part of a variant that [`alpha`] reads.
#[inline(always)]
pub(crate) fn for_alpha<U: Lanes>(variant: Variant<U>) -> Variant<U> {
    let state = variant.state & !(USES_NORMAL | USES_FRAME | USES_TANGENT | EVEN_FACETS);
    Variant { features: variant.features | MASKED, maps: variant.maps & COLOR_MAP, state }
}

/// The part of a variant that [`solid_share`] reads.
#[inline(always)]
pub(crate) fn for_solid_share<U: Lanes>(variant: Variant<U>) -> Variant<U> {
    let Variant { features, maps, state } = with_one_tap(for_alpha(variant));
    Variant { features, maps: I::splat(COVERAGE_MAP).when(maps.has(COLOR_MAP), 0), state }
}

/// A variant as the data outputs have it, which the count of taps must not change.
#[inline(always)]
pub(crate) fn with_one_tap<U: Lanes>(variant: Variant<U>) -> Variant<U> {
    Variant { features: variant.features & !ANISOTROPIC, ..variant }
}

/// Whether that would change its data.
#[cfg(all(test, feature = "gpu"))]
pub(crate) fn taps_change_data<U: Lanes>(Variant { features, maps, .. }: Variant<U>) -> M<U> {
    let by_alpha = features.has(MASKED | DATA_BY_ALPHA) & maps.has(COLOR_MAP);
    features.has(ANISOTROPIC) & (by_alpha | (features.has(GIVES_NORMAL) & maps.has(NORMAL_MAP)))
}

/// A variant that gives the data outputs, and no colour.
pub(crate) fn for_data(variant: Variant<Scalar>) -> Variant<Scalar> {
    let features = with_one_tap(variant).features.0 & !(SHADING | SCATTERS | PHYSICAL);
    let Inputs { maps, attributes } = inputs(features, variant.maps.0);
    let unused = (USES_COLOR | USES_NORMAL | USES_FRAME | USES_TANGENT) & !attributes;
    let state = variant.state & !(unused | EVEN_FACETS | bits_if(maps == 0, USES_UV | USES_SECOND_UV));
    Variant { features: I(features), maps: I(maps), state }
}

/// The variant whose [`surface`] depends on nothing but the normal: a matte material of one colour, under distant
/// lights.
pub(crate) const BY_NORMAL_ALONE: Variant<Scalar> =
    Variant { features: I(SHADE_LAMBERT), maps: I(0), state: I(USES_NORMAL) };

/// Whether a variant's [`surface`] gives the colour of that one, and nothing else that is wanted.
pub(crate) fn is_by_normal_alone(Variant { features, maps, state }: Variant<Scalar>) -> bool {
    let of_surface = features.0
        & !(BLEND
            | MASKED
            | FOGGED
            | FOG_BY_DISTANCE
            | MEDIUM
            | SCATTERS
            | SHARED_TAPS
            | ANISOTROPIC
            | DATA_BY_ALPHA
            | UNTONED
            | DISPLAY_BLEND);
    of_surface == BY_NORMAL_ALONE.features.0 && maps.0 == 0 && state.0 & USES_COLOR == 0
}

//! What a stage of the program is, and what runs one.

use super::air::LitFog;
use super::context::Context;
use super::fragment::Fragment;
use super::records::LightRecord;
use crate::lanes::{Control, I, Lanes, M, Uniform};

/// What a stage reads besides earlier stages' results. Nothing else is interpolated or sampled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Inputs {
    /// Kinds of map, of which it reads those that the material has. Their uvs come with them.
    pub(crate) maps: i32,
    /// Bits of the [raster state](crate::rules::state).
    pub(crate) attributes: i32,
}

/// A step for fragments that share a material.
pub(crate) trait Stage {
    /// Whether a material with these features goes through it.
    fn applies<U: Lanes>(features: I<U>) -> M<U>;

    /// For such a material, which has these `maps`.
    fn inputs(_features: i32, _maps: i32) -> Inputs {
        Inputs::default()
    }

    /// It must be `#[inline(always)]`, as must all that it calls.
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>);
}

/// Three steps that a material takes for each light, in the lights' order. The others are left out where the first has left
/// no fragment [lit](super::fragment::Incoming::cosine), and must change nothing there.
pub(crate) trait LightStage {
    fn applies<U: Lanes>(features: I<U>) -> M<U>;
    /// Fills in the fragment's `incoming`.
    fn arrive<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>);
    /// Whether the next is taken at all.
    fn may_be_blocked<U: Lanes>(features: I<U>, light: LightRecord<U>) -> M<U>;
    fn block<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>);
    fn reflect<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>);

    #[inline(always)]
    fn is_lit<L: Control>(fragment: &Fragment<L>) -> M<L> {
        fragment.incoming.cosine.gt(0.0)
    }
}

/// Takes fragments through stages in a back end's own order of loops; or only looks at the stages.
pub(crate) trait Runner {
    fn stage<S: Stage>(&mut self);
    fn for_each_light<S: LightStage>(&mut self);
    /// The one stage that is too long a chain for the CPU to overlap by itself.
    #[inline(always)]
    fn light_fog(&mut self) {
        self.stage::<LitFog>();
    }
}

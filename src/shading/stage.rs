//! What a stage of the program is, and what runs one.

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

/// A step that a material takes once for each light, in the lights' order.
pub(crate) trait LightStage {
    fn applies<U: Lanes>(features: I<U>) -> M<U>;
    fn run<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>);
}

/// Takes fragments through stages in a back end's own order of loops; or only looks at the stages.
pub(crate) trait Runner {
    fn stage<S: Stage>(&mut self);
    fn for_each_light<S: LightStage>(&mut self);
}

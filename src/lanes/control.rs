//! Branches and loops, for code that is written once for every back end.
//!
//! Rules are branch-free, but a program must pass over what a material does not use. A branch depends on a *uniform*
//! value, one that all the lanes share: on the CPU that is a plain number and the branch is Rust's own, and on the
//! recording lanes it becomes WGSL's `if`.

use super::{Bundle, F, I, LaneMap, Lanes, M, Scalar, SimdLanes};

/// Lanes whose code can branch.
pub(crate) trait Control: Lanes {
    /// The lanes of a uniform value.
    type Uniform: Lanes;

    fn spread_float(value: F<Self::Uniform>) -> F<Self>;
    fn spread_int(value: I<Self::Uniform>) -> I<Self>;
    /// Whether `mask` is set in any of the lanes that branch together.
    fn any(mask: M<Self>) -> Condition<Self>;
    /// What [`choose!`] is made of.
    fn choose<T: Bundle<Lanes = Self>>(
        condition: Condition<Self>,
        then: impl FnOnce() -> T,
        otherwise: impl FnOnce() -> T,
    ) -> T;
    /// What [`only_if!`] is made of.
    fn only_if<T: Bundle<Lanes = Self>>(condition: Condition<Self>, state: &mut T, change: impl FnOnce(&mut T));
    /// Runs `body`, which must be `#[inline(always)]`, with each number below `count`. That is at most `most`.
    fn for_each_up_to<T: Bundle<Lanes = Self>>(
        count: I<Self::Uniform>,
        most: usize,
        state: &mut T,
        body: impl Fn(I<Self::Uniform>, &mut T),
    );

    /// The same with no numbers.
    #[cfg_attr(optimized, inline(always))]
    fn repeat<T: Bundle<Lanes = Self>>(times: I<Self::Uniform>, most: usize, state: &mut T, body: impl Fn(&mut T)) {
        Self::for_each_up_to(
            times,
            most,
            state,
            #[inline(always)]
            |_, state| body(state),
        );
    }

    /// The same for so many shadow maps. A fragment meets each at most once, and the GPU's budget counts those.
    #[cfg_attr(optimized, inline(always))]
    fn for_each_map<T: Bundle<Lanes = Self>>(
        count: I<Self::Uniform>,
        state: &mut T,
        body: impl Fn(I<Self::Uniform>, &mut T),
    ) {
        Self::for_each_up_to(count, 0, state, body);
    }
}

pub(crate) type Uniform<L> = <L as Control>::Uniform;
pub(crate) type Condition<L> = M<Uniform<L>>;

impl<L: SimdLanes> Control for L {
    type Uniform = Scalar;

    #[cfg_attr(optimized, inline(always))]
    fn spread_float(value: F<Scalar>) -> F<L> {
        F::splat(value.0)
    }

    #[cfg_attr(optimized, inline(always))]
    fn spread_int(value: I<Scalar>) -> I<L> {
        I::splat(value.0)
    }

    #[cfg_attr(optimized, inline(always))]
    fn any(mask: M<L>) -> M<Scalar> {
        M(mask.any())
    }

    #[cfg_attr(optimized, inline(always))]
    fn choose<T>(condition: M<Scalar>, then: impl FnOnce() -> T, otherwise: impl FnOnce() -> T) -> T {
        if condition.0 { then() } else { otherwise() }
    }

    #[cfg_attr(optimized, inline(always))]
    fn only_if<T>(condition: M<Scalar>, state: &mut T, change: impl FnOnce(&mut T)) {
        if condition.0 {
            change(state);
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn for_each_up_to<T>(count: I<Scalar>, _: usize, state: &mut T, body: impl Fn(I<Scalar>, &mut T)) {
        for number in 0..count.0 {
            body(I(number), state);
        }
    }
}

/// Puts a uniform value in every lane.
pub(crate) struct Spread;

impl<L: Control> LaneMap<L::Uniform, L> for Spread {
    #[cfg_attr(optimized, inline(always))]
    fn float(&self, from: &F<L::Uniform>) -> F<L> {
        L::spread_float(*from)
    }

    #[cfg_attr(optimized, inline(always))]
    fn int(&self, from: &I<L::Uniform>) -> I<L> {
        L::spread_int(*from)
    }
}

/// The value of the first arm whose uniform condition holds, on the lanes `L`. Only that arm is worked out.
///
/// The arms are closures, and one that is not inlined would lose the SIMD instructions; hence a macro.
macro_rules! choose {
    (_ => $otherwise:expr $(,)?) => { $otherwise };
    ($condition:expr => $then:expr, $($rest:tt)+) => {
        <L as $crate::lanes::Control>::choose(
            $condition,
            #[cfg_attr(optimized, inline(always))]
            || $then,
            #[cfg_attr(optimized, inline(always))]
            || $crate::lanes::choose!($($rest)+),
        )
    };
}
pub(crate) use choose;

/// Runs `body`, which may change what `state` refers to, if a uniform condition holds.
macro_rules! only_if {
    ($condition:expr, $state:ident => $body:expr) => {
        <L as $crate::lanes::Control>::only_if(
            $condition,
            $state,
            #[cfg_attr(optimized, inline(always))]
            |$state| $body,
        )
    };
}
pub(crate) use only_if;

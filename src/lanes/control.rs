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
    /// Runs `body` so many `times`, which is at most `most`. It must be `#[inline(always)]`.
    fn repeat<T: Bundle<Lanes = Self>>(times: I<Self::Uniform>, most: usize, state: &mut T, body: impl Fn(&mut T));
}

pub(crate) type Uniform<L> = <L as Control>::Uniform;
pub(crate) type Condition<L> = M<Uniform<L>>;

impl<L: SimdLanes> Control for L {
    type Uniform = Scalar;

    #[inline(always)]
    fn spread_float(value: F<Scalar>) -> F<L> {
        F::splat(value.0)
    }

    #[inline(always)]
    fn spread_int(value: I<Scalar>) -> I<L> {
        I::splat(value.0)
    }

    #[inline(always)]
    fn any(mask: M<L>) -> M<Scalar> {
        M(mask.any())
    }

    #[inline(always)]
    fn choose<T>(condition: M<Scalar>, then: impl FnOnce() -> T, otherwise: impl FnOnce() -> T) -> T {
        if condition.0 { then() } else { otherwise() }
    }

    #[inline(always)]
    fn only_if<T>(condition: M<Scalar>, state: &mut T, change: impl FnOnce(&mut T)) {
        if condition.0 {
            change(state);
        }
    }

    #[inline(always)]
    fn repeat<T>(times: I<Scalar>, _: usize, state: &mut T, body: impl Fn(&mut T)) {
        for _ in 0..times.0 {
            body(state);
        }
    }
}

/// Puts a uniform value in every lane.
pub(crate) struct Spread;

impl<L: Control> LaneMap<L::Uniform, L> for Spread {
    #[inline(always)]
    fn float(&self, from: &F<L::Uniform>) -> F<L> {
        L::spread_float(*from)
    }

    #[inline(always)]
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
            #[inline(always)]
            || $then,
            #[inline(always)]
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
            #[inline(always)]
            |$state| $body,
        )
    };
}
pub(crate) use only_if;

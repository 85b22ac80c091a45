//! Floats, integers and masks in lanes, with the operators that let a rule read as ordinary arithmetic.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use super::Lanes;

/// A way to make each field of a bundle on lanes `K` from the same field on lanes `L`.
pub(crate) trait LaneMap<L: Lanes, K: Lanes> {
    fn float(&self, from: &F<L>) -> F<K>;
    fn int(&self, from: &I<L>) -> I<K>;

    /// No bundle has a texel as a field, but a branch may give one.
    #[cfg(all(test, feature = "gpu"))]
    fn texel(&self, from: &Texel<L>) -> Texel<L> {
        *from
    }
}

/// An `f32` in each lane.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct F<L: Lanes>(pub(crate) L::Float);

/// An `i32` in each lane.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct I<L: Lanes>(pub(crate) L::Int);

/// A `bool` in each lane.
#[derive(Clone, Copy)]
pub(crate) struct M<L: Lanes>(pub(crate) L::Mask);

/// Four 15-bit channels in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Texel<L: Lanes>(pub(crate) L::Texel);

impl<L: Lanes> From<f32> for F<L> {
    #[cfg_attr(optimized, inline(always))]
    fn from(value: f32) -> Self {
        Self(L::float(value))
    }
}

impl<L: Lanes> From<i32> for I<L> {
    #[cfg_attr(optimized, inline(always))]
    fn from(value: i32) -> Self {
        Self(L::int(value))
    }
}

/// Implements operators between two lane values, and between one and a constant on either side.
macro_rules! operators {
    ($type:ident, $constant:ty: $($trait:ident $method:ident $operation:ident),*) => {$(
        impl<L: Lanes, R: Into<$type<L>>> $trait<R> for $type<L> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: R) -> Self {
                Self(L::$operation(self.0, other.into().0))
            }
        }

        impl<L: Lanes> $trait<$type<L>> for $constant {
            type Output = $type<L>;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: $type<L>) -> $type<L> {
                $type(L::$operation($type::<L>::from(self).0, other.0))
            }
        }
    )*};
}

operators!(F, f32: Add add add, Sub sub sub, Mul mul mul, Div div div);
operators!(I, i32: Add add int_add, Sub sub int_sub, Mul mul int_mul);
operators!(I, i32: BitAnd bitand int_and, BitOr bitor int_or, BitXor bitxor int_xor);

/// Implements methods that are one operation of the lane trait.
macro_rules! methods {
    ($($method:ident($($argument:ident)?) -> $result:ident = $operation:ident;)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn $method(self $(, $argument: impl Into<Self>)?) -> $result<L> {
            $result(L::$operation(self.0 $(, $argument.into().0)?))
        }
    )*};
}

/// Implements what floats and integers have in common.
macro_rules! common {
    ($constant:ty, $select:ident, $only:ident, $map:ident, $type:ident) => {
        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn splat(value: $constant) -> Self {
            value.into()
        }

        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn zero() -> Self {
            Self::splat(Default::default())
        }

        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn gt(self, other: impl Into<Self>) -> M<L> {
            other.into().lt(self)
        }

        /// This where `mask` is set, and `otherwise` elsewhere.
        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn when(self, mask: M<L>, otherwise: impl Into<Self>) -> Self {
            Self(L::$select(mask.0, self.0, otherwise.into().0))
        }

        /// This where `mask` is set, and zero elsewhere.
        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn only(self, mask: M<L>) -> Self {
            Self(L::$only(mask.0, self.0))
        }

        #[cfg_attr(optimized, inline(always))]
        pub(crate) fn map<K: Lanes>(&self, map: &impl LaneMap<L, K>) -> $type<K> {
            map.$map(self)
        }
    };
}

impl<L: Lanes> F<L> {
    common!(f32, select, only, float, F);

    methods! {
        recip() -> F = recip;
        sqrt() -> F = sqrt;
        floor() -> F = floor;
        min(other) -> F = min;
        max(other) -> F = max;
        lt(other) -> M = lt;
        le(other) -> M = le;
        eq(other) -> M = eq;
        truncate() -> I = truncate;
        round() -> I = round;
        bits() -> I = to_bits;
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn ge(self, other: impl Into<Self>) -> M<L> {
        other.into().le(self)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn abs(self) -> Self {
        (self.bits() & i32::MAX).as_float()
    }

    /// NaN becomes `low`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn clamp(self, low: impl Into<Self>, high: impl Into<Self>) -> Self {
        self.max(low).min(high)
    }

    /// Clamped to 0 and 1.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn saturate(self) -> Self {
        self.clamp(0.0, 1.0)
    }
}

impl<L: Lanes> I<L> {
    common!(i32, int_select, int_only, int, I);

    methods! {
        min(other) -> I = int_min;
        max(other) -> I = int_max;
        lt(other) -> M = int_lt;
        eq(other) -> M = int_eq;
        float() -> F = to_float;
        as_float() -> F = from_bits;
    }

    /// Whether any of these `bits` is set.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn has(self, bits: i32) -> M<L> {
        !(self & bits).eq(0)
    }

    /// Whether the `field` of bits has this value.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn is(self, field: i32, value: i32) -> M<L> {
        (self & field).eq(value)
    }
}

impl<L: Lanes> Neg for F<L> {
    type Output = Self;
    #[cfg_attr(optimized, inline(always))]
    fn neg(self) -> Self {
        (self.bits() ^ i32::MIN).as_float()
    }
}

impl<L: Lanes> Shl<u32> for I<L> {
    type Output = Self;
    #[cfg_attr(optimized, inline(always))]
    fn shl(self, bits: u32) -> Self {
        Self(L::shl(self.0, bits))
    }
}

impl<L: Lanes> Shr<u32> for I<L> {
    type Output = Self;
    #[cfg_attr(optimized, inline(always))]
    fn shr(self, bits: u32) -> Self {
        Self(L::shr(self.0, bits))
    }
}

impl<L: Lanes> BitAnd for M<L> {
    type Output = Self;
    #[cfg_attr(optimized, inline(always))]
    fn bitand(self, other: Self) -> Self {
        Self(L::and(self.0, other.0))
    }
}

impl<L: Lanes> BitOr for M<L> {
    type Output = Self;
    #[cfg_attr(optimized, inline(always))]
    fn bitor(self, other: Self) -> Self {
        Self(L::or(self.0, other.0))
    }
}

impl<L: Lanes> Not for M<L> {
    type Output = Self;
    #[cfg_attr(optimized, inline(always))]
    fn not(self) -> Self {
        Self(L::not(self.0))
    }
}

//! Small vectors of lane values. Sums are taken in one fixed order, since that order decides the rounding.

use std::ops::{Add, Mul, Sub};

use super::{F, Lanes, bundle};

bundle! {
    struct V2 { x: F, y: F, }
    struct V3 { x: F, y: F, z: F, }
    struct V4 { x: F, y: F, z: F, w: F, }
}

macro_rules! arithmetic {
    ($type:ident, $count:literal: $($field:ident)*) => {
        arithmetic!(@between $type Add add $($field)*);
        arithmetic!(@between $type Sub sub $($field)*);
        arithmetic!(@between $type Mul mul $($field)*);

        impl<L: Lanes> From<F<L>> for $type<L> {
            #[cfg_attr(optimized, inline(always))]
            fn from(value: F<L>) -> Self {
                Self { $($field: value,)* }
            }
        }

        impl<L: Lanes> From<f32> for $type<L> {
            #[cfg_attr(optimized, inline(always))]
            fn from(value: f32) -> Self {
                F::splat(value).into()
            }
        }

        impl<L: Lanes> From<[f32; $count]> for $type<L> {
            #[cfg_attr(optimized, inline(always))]
            fn from([$($field),*]: [f32; $count]) -> Self {
                Self { $($field: $field.into(),)* }
            }
        }

        impl<L: Lanes> From<[F<L>; $count]> for $type<L> {
            #[cfg_attr(optimized, inline(always))]
            fn from([$($field),*]: [F<L>; $count]) -> Self {
                Self { $($field,)* }
            }
        }

        impl<L: Lanes> $type<L> {
            #[cfg_attr(optimized, inline(always))]
            #[allow(dead_code, reason = "not every size of vector is clamped")]
            pub(crate) fn clamp(self, low: f32, high: f32) -> Self {
                Self { $($field: self.$field.clamp(low, high),)* }
            }
        }
    };
    (@between $type:ident $trait:ident $method:ident $($field:ident)*) => {
        impl<L: Lanes, R: Into<$type<L>>> $trait<R> for $type<L> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: R) -> Self {
                let other: Self = other.into();
                Self { $($field: self.$field.$method(other.$field),)* }
            }
        }
    };
}

arithmetic!(V2, 2: x y);
arithmetic!(V3, 3: x y z);
arithmetic!(V4, 4: x y z w);

impl<L: Lanes> V2<L> {
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn dot(self, other: Self) -> F<L> {
        self.x * other.x + self.y * other.y
    }
}

impl<L: Lanes> V3<L> {
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn dot(self, other: Self) -> F<L> {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn abs(self) -> Self {
        Self { x: self.x.abs(), y: self.y.abs(), z: self.z.abs() }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn largest(self) -> F<L> {
        self.x.max(self.y).max(self.z)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn extend(self, w: impl Into<F<L>>) -> V4<L> {
        V4 { x: self.x, y: self.y, z: self.z, w: w.into() }
    }
}

impl<L: Lanes> V4<L> {
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn xyz(self) -> V3<L> {
        V3 { x: self.x, y: self.y, z: self.z }
    }
}

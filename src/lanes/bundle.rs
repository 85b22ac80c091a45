//! Structs of lane values.
//!
//! One declaration serves three ends. On SIMD lanes it holds a value for each pixel or triangle. On [`Scalar`] it is
//! plain data that the host fills in and uploads. For the GPU it writes its own WGSL declaration, and the functions
//! that load and store it, so that no layout is kept in step by hand.
#![allow(unsafe_code)]

use bytemuck::{Pod, Zeroable};

#[cfg(all(test, feature = "gpu"))]
use super::LaneMap;
use super::{F, I, Lanes, Scalar, Texel};

/// What a branch can give or change: lane values, whose fields the recording lanes go through.
pub(crate) trait Bundle: Copy {
    type Lanes: Lanes;

    #[cfg(all(test, feature = "gpu"))]
    fn remap(&self, map: &impl LaneMap<Self::Lanes, Self::Lanes>) -> Self;
}

macro_rules! impl_bundle {
    ($($name:ident)*) => {$(
        impl<L: $crate::lanes::Lanes> $crate::lanes::Bundle for $name<L> {
            type Lanes = L;

            #[cfg(all(test, feature = "gpu"))]
            fn remap(&self, map: &impl $crate::lanes::LaneMap<L, L>) -> Self {
                self.map(map)
            }
        }
    )*};
}
pub(crate) use impl_bundle;

impl_bundle!(F I);

impl<L: Lanes> Bundle for Texel<L> {
    type Lanes = L;

    #[cfg(all(test, feature = "gpu"))]
    fn remap(&self, map: &impl LaneMap<L, L>) -> Self {
        map.texel(self)
    }
}

// SAFETY: a transparent wrapper of `f32`.
unsafe impl Zeroable for F<Scalar> {}
// SAFETY: as above.
unsafe impl Pod for F<Scalar> {}
// SAFETY: a transparent wrapper of `i32`.
unsafe impl Zeroable for I<Scalar> {}
// SAFETY: as above.
unsafe impl Pod for I<Scalar> {}

/// Declares a struct, generic over lanes, whose fields are [`F`], [`I`] or other bundles.
macro_rules! bundle {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ident,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        pub(crate) struct $name<L: $crate::lanes::Lanes> {
            $($(#[$field_meta])* pub(crate) $field: $type<L>,)*
        }

        #[allow(dead_code)]
        impl<L: $crate::lanes::Lanes> $name<L> {
            #[cfg_attr(optimized, inline(always))]
            pub(crate) fn zero() -> Self {
                Self { $($field: $type::zero(),)* }
            }

            /// This where `mask` is set, and `otherwise` elsewhere.
            #[cfg_attr(optimized, inline(always))]
            pub(crate) fn when(self, mask: $crate::lanes::M<L>, otherwise: Self) -> Self {
                Self { $($field: self.$field.when(mask, otherwise.$field),)* }
            }

            #[cfg_attr(optimized, inline(always))]
            pub(crate) fn only(self, mask: $crate::lanes::M<L>) -> Self {
                Self { $($field: self.$field.only(mask),)* }
            }

            #[cfg_attr(optimized, inline(always))]
            pub(crate) fn map<K: $crate::lanes::Lanes>(&self, map: &impl $crate::lanes::LaneMap<L, K>) -> $name<K> {
                $name { $($field: self.$field.map(map),)* }
            }
        }

        $crate::lanes::impl_bundle!($name);

        #[allow(unsafe_code)]
        // SAFETY: `repr(C)`, and every field is `Pod` and made of 4-byte words, so there is no padding.
        unsafe impl bytemuck::Zeroable for $name<$crate::lanes::Scalar> where $($type<$crate::lanes::Scalar>: bytemuck::Pod,)* {}
        #[allow(unsafe_code)]
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name<$crate::lanes::Scalar> {}

        #[cfg(all(test, feature = "gpu"))]
        $crate::lanes::wgsl::bundle_value!($name { $($field: $type,)* });
    )*};
}
pub(crate) use bundle;

//! Chooses the SIMD lanes at run time.

use super::{Portable, Simd, SimdLanes};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
use crate::error::{Error, Result};

/// Something to do with whichever lanes are chosen.
pub(crate) trait WithLanes {
    type Output;
    fn with<L: SimdLanes>(self) -> Self::Output;
}

impl Simd {
    /// Those that this processor has, best first. `Auto` is not among them.
    pub fn available() -> Vec<Self> {
        [Self::Avx512, Self::Avx2, Self::Portable].into_iter().filter(|simd| simd.is_available()).collect()
    }

    /// The name in lower case, as the command line takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::is_available(),
            other => matches!(other, Self::Auto | Self::Portable),
        }
    }

    pub(crate) fn best() -> Self {
        [Self::Avx512, Self::Avx2].into_iter().find(|simd| simd.is_available()).unwrap_or(Self::Portable)
    }

    /// What `Auto` stands for here, or an error if this processor lacks these instructions.
    pub(crate) fn resolve(self) -> Result<Self> {
        match self {
            Self::Auto => Ok(Self::best()),
            _ if self.is_available() => Ok(self),
            _ => Err(Error::invalid(format!("this processor does not have {}", self.name()))),
        }
    }

    /// Runs `work` with these lanes, which should have been resolved. Others get the portable ones.
    pub(crate) fn dispatch<W: WithLanes>(self, work: W) -> W::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 if avx2::is_available() => work.with::<avx2::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 if avx512::is_available() => work.with::<avx512::Avx512>(),
            _ => work.with::<Portable>(),
        }
    }
}

/// Runs a block as a function of its own, in which the instructions of the lanes `L` are enabled. Only what is inlined
/// into that function gets them, so all that the block calls on lanes must be `#[inline(always)]`.
///
/// The function is declared where the block is, so that it has that place's name in a profile.
macro_rules! on_lanes {
    ($body:expr) => {{
        #[inline(always)]
        #[allow(unsafe_code)]
        fn enabled<L: $crate::lanes::SimdLanes, R>(work: impl FnOnce() -> R) -> R {
            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
                #[inline(never)]
                fn avx2<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
                #[inline(never)]
                fn avx512<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                if const { matches!(L::SIMD, $crate::lanes::Simd::Avx2) } {
                    // SAFETY: `dispatch` hands out these lanes only if the processor has their instructions.
                    return unsafe { avx2(work) };
                } else if const { matches!(L::SIMD, $crate::lanes::Simd::Avx512) } {
                    // SAFETY: as above.
                    return unsafe { avx512(work) };
                }
            }
            #[inline(never)]
            fn portable<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            if const { matches!(L::SIMD, $crate::lanes::Simd::Portable) } { portable(work) } else { unreachable!() }
        }
        enabled::<L, _>(
            #[inline(always)]
            || $body,
        )
    }};
}
pub(crate) use on_lanes;

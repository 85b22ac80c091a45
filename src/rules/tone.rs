//! From a finished sample to light that is ready to be encoded. The curves' constants are those of three.js.

use super::blend::DATA_MARK;
use super::math::{HUGE, LIGHT_CAP, TINY, exp2, log2, two_to};
use super::samples::unmarked;
use crate::lanes::{F, I, Lanes, V3, V4};

/// The tone curves.
pub(crate) mod curves {
    crate::rules::constants! {
        TONE_NONE = 0;
        TONE_REINHARD = 1;
        TONE_ACES = 2;
        TONE_AGX = 3;
        TONE_NEUTRAL = 4;
        /// The samples hold what is shown, and their mean is stored as it is.
        TONE_SHOWN = 5;
    }
}

/// Applies a rule of one channel to all three.
macro_rules! each {
    ($rule:ident, $light:expr) => {{
        let light: V3<L> = $light;
        V3 { x: $rule(light.x), y: $rule(light.y), z: $rule(light.z) }
    }};
}

#[inline(always)]
fn apply<L: Lanes>(rows: [[f32; 3]; 3], light: V3<L>) -> V3<L> {
    V3 { x: light.dot(rows[0].into()), y: light.dot(rows[1].into()), z: light.dot(rows[2].into()) }
}

#[inline(always)]
pub(crate) fn expose<L: Lanes>(sample: V4<L>, exposure: F<L>) -> V4<L> {
    (sample.xyz() * exposure.when(sample.w.lt(DATA_MARK), 1.0)).clamp(0.0, LIGHT_CAP).extend(unmarked(sample).w)
}

/// Straight light and alpha. Alpha is raised to the light's brightest channel, so that a glow over nothing survives.
#[inline(always)]
pub(crate) fn straighten<L: Lanes>(exposed: V4<L>) -> V4<L> {
    let alpha = exposed.w.max(exposed.xyz().largest()).min(1.0);
    (exposed.xyz() * alpha.max(two_to(-20)).recip()).extend(alpha)
}

#[inline(always)]
fn reinhard_channel<L: Lanes>(light: F<L>) -> F<L> {
    light * (1.0 + light).recip()
}

#[inline(always)]
pub(crate) fn reinhard<L: Lanes>(light: V3<L>) -> V3<L> {
    each!(reinhard_channel, light)
}

#[inline(always)]
fn aces_channel<L: Lanes>(light: F<L>) -> F<L> {
    let v = light.min(two_to(30));
    (v * (v + 0.024_578_6) - 0.000_090_537) * (v * (0.983_729 * v + 0.432_951) + 0.238_081).recip()
}

#[inline(always)]
pub(crate) fn aces<L: Lanes>(light: V3<L>) -> V3<L> {
    const INTO: [[f32; 3]; 3] = [[0.59719, 0.35458, 0.04823], [0.07600, 0.90834, 0.01566], [0.02840, 0.13383, 0.83777]];
    const OUT: [[f32; 3]; 3] =
        [[1.60475, -0.53108, -0.07367], [-0.10208, 1.10813, -0.00605], [-0.00327, -0.07276, 1.07602]];
    apply(OUT, each!(aces_channel, apply(INTO, light * (1.0 / 0.6))))
}

/// A sigmoid over the 16.5 stops that AgX shows.
#[inline(always)]
fn agx_contrast<L: Lanes>(light: F<L>) -> F<L> {
    const DARKEST_STOP: f32 = -12.47393;
    const BRIGHTEST_STOP: f32 = 4.026069;
    let x = ((log2(light.max(1e-10)) - DARKEST_STOP) * (1.0 / (BRIGHTEST_STOP - DARKEST_STOP))).saturate();
    (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232
}

#[inline(always)]
fn agx_to_linear<L: Lanes>(value: F<L>) -> F<L> {
    exp2(log2(value.max(1e-10)) * 2.2)
}

#[inline(always)]
pub(crate) fn agx<L: Lanes>(light: V3<L>) -> V3<L> {
    const TO_REC2020: [[f32; 3]; 3] = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0113], [0.0164, 0.0880, 0.8956]];
    const INSET: [[f32; 3]; 3] = [
        [0.856_627_17, 0.095_121_24, 0.048_251_607],
        [0.137_318_97, 0.761_242, 0.101_439_04],
        [0.111_898_21, 0.076_799_415, 0.811_302_36],
    ];
    const OUTSET: [[f32; 3]; 3] = [
        [1.127_100_6, -0.110_606_64, -0.016_493_939],
        [-0.141_329_77, 1.157_823_7, -0.016_493_939],
        [-0.141_329_77, -0.110_606_64, 1.251_936_4],
    ];
    const TO_SRGB: [[f32; 3]; 3] = [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];
    let formed = each!(agx_contrast, apply(INSET, apply(TO_REC2020, light)));
    apply(TO_SRGB, each!(agx_to_linear, apply(OUTSET, formed)))
}

/// Khronos PBR Neutral: takes off the 4% that a dielectric reflects, and compresses and whitens only above a knee.
#[inline(always)]
pub(crate) fn neutral<L: Lanes>(light: V3<L>) -> V3<L> {
    const KNEE: f32 = 0.76;
    const ROOM: f32 = 1.0 - KNEE;
    let least = light.x.min(light.y).min(light.z);
    let lowered = light - (least - 6.25 * least * least).when(least.lt(0.08), 0.04);
    let peak = lowered.largest().clamp(KNEE, HUGE);
    let new_peak = 1.0 - (ROOM * ROOM) * (peak + (ROOM - KNEE)).recip();
    let kept = (0.15 * (peak - new_peak) + 1.0).max(TINY).recip();
    lowered.when(lowered.largest().lt(KNEE), lowered * (new_peak * peak.recip() * kept) + new_peak * (1.0 - kept))
}

/// The `toned` light, or the `straight` light if the sample is marked.
#[inline(always)]
pub(crate) fn respect_mark<L: Lanes>(toned: V3<L>, straight: V3<L>, sample: V4<L>) -> V3<L> {
    toned.when(sample.w.lt(DATA_MARK), straight)
}

/// Four bytes in a word, red lowest.
#[inline(always)]
pub(crate) fn pack_pixel<L: Lanes>(red: I<L>, green: I<L>, blue: I<L>, alpha: F<L>) -> I<L> {
    red | (green << 8) | (blue << 16) | ((alpha * 255.0).round() << 24)
}

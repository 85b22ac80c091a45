//! From a pixel's finished samples to its four bytes: exposure, the tone curve and sRGB.

use super::records::ToneMap;
use super::tables::{Table, Tables};
use crate::lanes::{Control, F, I, Lane, Lanes, M, MAX_LANES, Permute, SimdLanes, Spread, Uniform, V3, V4, choose};
use crate::rules::math::two_to;
use crate::rules::samples::mean_light;
use crate::rules::srgb::{BUCKETS, Padded, srgb_bucket, srgb_byte, srgb_position};
use crate::rules::tone::{curves::*, *};

/// Straight light and alpha, after exposure and the curve.
#[inline(always)]
pub(crate) fn tone_map<L: Control>(tone: ToneMap<Uniform<L>>, sample: V4<L>) -> V4<L> {
    let is_translucent = tone.translucent.has(1);
    choose! {
        tone.exposure.eq(1.0) & tone.curve.eq(TONE_NONE) & !is_translucent => sample.xyz().extend(1.0),
        _ => {
            let exposed = expose(sample, tone.exposure.map(&Spread));
            let straight = choose! {
                is_translucent => straighten(exposed),
                _ => exposed.xyz().extend(1.0),
            };
            let toned = choose! {
                tone.curve.eq(TONE_REINHARD) => reinhard(straight.xyz()),
                tone.curve.eq(TONE_ACES) => aces(straight.xyz()),
                tone.curve.eq(TONE_AGX) => agx(straight.xyz()),
                tone.curve.eq(TONE_NEUTRAL) => neutral(straight.xyz()),
                _ => straight.xyz(),
            };
            respect_mark(toned, straight.xyz(), sample).extend(straight.w)
        },
    }
}

/// What one of several samples adds to its pixel's sum. It has been through the curve and is no brighter than white, or
/// a bright edge would fill every pixel that it touches.
#[inline(always)]
pub(crate) fn toned_sample<L: Control>(tone: ToneMap<Uniform<L>>, sample: V4<L>) -> V4<L> {
    let toned = tone_map(tone, sample);
    (toned.xyz().clamp(0.0, 1.0) * toned.w).extend(toned.w)
}

/// Straight light and alpha, from the `sum` of those. A pixel whose samples are all alike takes one's [`tone_map`].
#[inline(always)]
pub(crate) fn mean_toned<L: Lanes>(sum: V4<L>, samples: I<L>) -> V4<L> {
    let mean = mean_light(sum, samples);
    (mean.xyz() * mean.w.max(two_to(-20)).recip()).extend(mean.w)
}

#[inline(always)]
fn byte<L: Control>(tables: &impl Tables<L>, light: F<L>) -> I<L> {
    let position = srgb_position(light);
    srgb_byte(position, tables.gather(Table::Encoded, srgb_bucket(position)))
}

/// The four bytes of a tone-mapped colour, red lowest.
#[inline(always)]
pub(crate) fn encode<L: Control>(tables: &impl Tables<L>, color: V4<L>) -> I<L> {
    pack_pixel(byte(tables, color.x), byte(tables, color.y), byte(tables, color.z), color.w)
}

/// Whether a pixel's bytes are [`encode_shown`], and not toned.
#[inline(always)]
pub(crate) fn holds_shown<U: Lanes>(tone: ToneMap<U>) -> M<U> {
    tone.curve.eq(TONE_SHOWN)
}

/// The four bytes of the `mean` of such a pixel's samples.
#[inline(always)]
pub(crate) fn encode_shown<L: Lanes>(mean: V4<L>) -> I<L> {
    let scaled = mean.xyz().clamp(0.0, 1.0) * 255.0;
    pack_pixel(scaled.x.round(), scaled.y.round(), scaled.z.round(), mean.w.saturate())
}

/// The bytes of [`encode`], sooner. In a smooth block, one vector of the table serves all of a channel's lanes. Otherwise, reading
/// it for sixteen lanes is slower than an estimate, which nearly always leaves no doubt.
#[inline(always)]
pub(crate) fn encode_in_simd<L: SimdLanes>(tables: &impl Tables<L>, padded: &Padded, color: V4<L>) -> I<L> {
    let [r, g, b] = [srgb_position(color.x), srgb_position(color.y), srgb_position(color.z)];
    if ((near_first(r) | near_first(g) | near_first(b)) & -(L::COUNT as i32)).eq(0).bits() == L::ALL {
        return pack_pixel(smooth_byte(padded, r), smooth_byte(padded, g), smooth_byte(padded, b), color.w);
    }
    if L::COUNT == 16 {
        let levels = V3 { x: estimate(color.x), y: estimate(color.y), z: estimate(color.z) };
        let [r, g, b] = [levels.x.round(), levels.y.round(), levels.z.round()];
        if !(levels - [r.float(), g.float(), b.float()]).abs().largest().gt(0.5 - ESTIMATE_ERROR).any() {
            return pack_pixel(r, g, b, color.w);
        }
    }
    encode(tables, color)
}

/// Each lane's place in the vector of buckets around the first lane's.
#[inline(always)]
fn near_first<L: SimdLanes>(position: I<L>) -> I<L> {
    srgb_bucket(position) - srgb_bucket(position).map::<L>(&Lane(0)) + L::COUNT as i32 / 2
}

#[inline(always)]
fn smooth_byte<L: SimdLanes>(padded: &Padded, position: I<L>) -> I<L> {
    let first = srgb_bucket(position).lane(0) as usize % BUCKETS.next_power_of_two() + (MAX_LANES - L::COUNT) / 2;
    srgb_byte(position, I::<L>::load(&padded[first..]).map(&Permute(near_first(position))))
}

/// `255 * 1.055 * 2^(e / 2.4)` for the exponents e from -15 to 0.
const OCTAVES: [f32; 16] = [
    3.5347211, 4.718287, 6.298157, 8.407031, 11.22204, 14.979627, 19.995403, 26.69066, 35.627758, 47.55735, 63.481445,
    84.737564, 113.11108, 150.98518, 201.54103, 269.025,
];
/// How far [`estimate`] may be from the truth, in levels, with room to spare.
const ESTIMATE_ERROR: f32 = 0.001;

/// About 255 times the encoded value.
#[inline(always)]
fn estimate<L: SimdLanes>(light: F<L>) -> F<L> {
    let light = light.saturate();
    let m = ((light.bits() & 0x7f_ffff) | 1f32.to_bits() as i32).as_float();
    let m2 = m * m;
    let root =
        (0.37761584 + m * 0.94825953) + m2 * ((-0.48537108 + m * 0.2041956) + m2 * (-0.0499358 + m * 0.005237451));
    let octave = (light.bits() >> 23).look_up(bytemuck::cast_ref(&OCTAVES)).as_float();
    (light * (255.0 * 12.92)).when(light.lt(0.003_130_8), octave * root - 255.0 * 0.055)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::Portable;

    #[test]
    fn the_estimate_is_well_within_its_stated_error() {
        for bits in (1e-5f32.to_bits()..=1f32.to_bits()).step_by(23) {
            let light = f64::from(f32::from_bits(bits));
            let exact = if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
            let error = f64::from(estimate::<Portable>(F::splat(light as f32)).lane(0)) - 255.0 * exact;
            assert!(error.abs() < 0.8 * f64::from(ESTIMATE_ERROR), "{error} at {light}");
        }
    }
}

//! Eight lanes on `wide`, which uses what the build's target always has: SSE2, NEON or WebAssembly SIMD.

use bytemuck::cast;
use wide::{f32x4, f32x8, i16x16, i32x8};

use super::simd::{last_index, split_channels};
use super::{Lanes, Simd, SimdLanes, operations};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

/// x86's minimum and maximum treat NaN as the lane trait asks. Elsewhere that takes a comparison.
const IS_X86: bool = cfg!(all(target_arch = "x86_64", target_feature = "sse2"));

/// In a debug build, a result that is subnormal becomes zero, as on a real GPU and on no CPU or software GPU. No
/// picture may depend on that, so tests that compare these lanes with others find a rule that does.
#[inline(always)]
fn as_on_a_gpu(result: f32x8) -> f32x8 {
    if cfg!(debug_assertions) {
        result.abs().simd_lt(f32x8::splat(f32::MIN_POSITIVE)).select(result & f32x8::splat(-0.0), result)
    } else {
        result
    }
}

impl Lanes for Portable {
    type Float = f32x8;
    type Int = i32x8;
    type Mask = f32x8;
    type Texel = [i32x8; 2];

    operations! {
        float(value: f32) -> f32x8 = f32x8::splat(value);
        add(a: f32x8, b: f32x8) -> f32x8 = as_on_a_gpu(a + b);
        sub(a: f32x8, b: f32x8) -> f32x8 = as_on_a_gpu(a - b);
        mul(a: f32x8, b: f32x8) -> f32x8 = as_on_a_gpu(a * b);
        div(a: f32x8, b: f32x8) -> f32x8 = as_on_a_gpu(a / b);
        sqrt(a: f32x8) -> f32x8 = a.sqrt();
        min(a: f32x8, b: f32x8) -> f32x8 = if IS_X86 { a.fast_min(b) } else { a.simd_lt(b).select(a, b) };
        max(a: f32x8, b: f32x8) -> f32x8 = if IS_X86 { a.fast_max(b) } else { a.simd_gt(b).select(a, b) };
        floor(a: f32x8) -> f32x8 = if IS_X86 { floor_by_truncation(a) } else { a.floor() };
        lt(a: f32x8, b: f32x8) -> f32x8 = a.simd_lt(b);
        le(a: f32x8, b: f32x8) -> f32x8 = a.simd_le(b);
        eq(a: f32x8, b: f32x8) -> f32x8 = a.simd_eq(b);
        select(mask: f32x8, a: f32x8, b: f32x8) -> f32x8 = mask.select(a, b);

        int(value: i32) -> i32x8 = i32x8::splat(value);
        int_add(a: i32x8, b: i32x8) -> i32x8 = a + b;
        int_sub(a: i32x8, b: i32x8) -> i32x8 = a - b;
        int_mul(a: i32x8, b: i32x8) -> i32x8 = a * b;
        int_and(a: i32x8, b: i32x8) -> i32x8 = a & b;
        int_or(a: i32x8, b: i32x8) -> i32x8 = a | b;
        int_xor(a: i32x8, b: i32x8) -> i32x8 = a ^ b;
        int_min(a: i32x8, b: i32x8) -> i32x8 = a.min(b);
        int_max(a: i32x8, b: i32x8) -> i32x8 = a.max(b);
        shl(a: i32x8, bits: u32) -> i32x8 = a << bits;
        shr(a: i32x8, bits: u32) -> i32x8 = a >> bits;
        int_lt(a: i32x8, b: i32x8) -> f32x8 = cast(a.simd_lt(b));
        int_eq(a: i32x8, b: i32x8) -> f32x8 = cast(a.simd_eq(b));
        int_select(mask: f32x8, a: i32x8, b: i32x8) -> i32x8 = cast::<_, i32x8>(mask).select(a, b);

        to_float(a: i32x8) -> f32x8 = f32x8::from_i32x8(a);
        truncate(a: f32x8) -> i32x8 = a.fast_trunc_int();
        round(a: f32x8) -> i32x8 = a.fast_round_int();
        to_bits(a: f32x8) -> i32x8 = cast(a);
        from_bits(a: i32x8) -> f32x8 = cast(a);

        and(a: f32x8, b: f32x8) -> f32x8 = a & b;
        or(a: f32x8, b: f32x8) -> f32x8 = a | b;
        not(a: f32x8) -> f32x8 = !a;

        texel(rb: i32x8, ga: i32x8) -> [i32x8; 2] = [rb, ga];
        texel_mix(a: [i32x8; 2], b: [i32x8; 2], weight: i32x8) -> [i32x8; 2] =
            [mix_halves(a[0], b[0], weight), mix_halves(a[1], b[1], weight)];
        channels(texel: [i32x8; 2]) -> [i32x8; 4] = split_channels::<Self>(texel);
    }
}

/// SSE2 has no floor, and `wide` calls one for each lane.
#[inline(always)]
fn floor_by_truncation(a: f32x8) -> f32x8 {
    let whole = f32x8::from_i32x8(a.fast_trunc_int());
    let floor = whole - (a.simd_lt(whole) & f32x8::ONE);
    a.abs().simd_lt(f32x8::splat(8_388_608.0)).select(floor, a)
}

#[inline(always)]
fn mix_halves(a: i32x8, b: i32x8, weight: i32x8) -> i32x8 {
    let (a, b, weight): (i16x16, i16x16, i16x16) = (cast(a), cast(b), cast(weight | weight << 16u32));
    if !IS_X86 {
        return cast(a + (b - a).mul_scale_round(weight));
    }
    // SSE2 has no rounding multiply. The product's high half is doubled, and its low half's top two bits round it.
    let ([a_low, a_high], [b_low, b_high], [low, high]): ([wide::i16x8; 2], [wide::i16x8; 2], [wide::i16x8; 2]) =
        (cast(a), cast(b), cast(weight));
    let mix = |a: wide::i16x8, b: wide::i16x8, weight: wide::i16x8| {
        let high = (b - a).mul_keep_high(weight);
        let carry: wide::u16x8 = ((cast::<_, wide::u16x8>((b - a) * weight) >> 14u32) + 1) >> 1u32;
        a + high + high + cast::<_, wide::i16x8>(carry)
    };
    cast([mix(a_low, b_low, low), mix(a_high, b_high, high)])
}

#[inline(always)]
fn per_lane<T>(item: impl Fn(usize) -> T) -> [T; 8] {
    [item(0), item(1), item(2), item(3), item(4), item(5), item(6), item(7)]
}

/// The `N` words at `index`, or the last ones if that is out of range.
#[inline(always)]
fn read<const N: usize>(words: &[i32], index: i32) -> &[i32; N] {
    let index = (index as u32).min(last_index(words, N) as u32) as usize;
    words[index..].first_chunk().expect("the index is clamped")
}

impl SimdLanes for Portable {
    const COUNT: usize = 8;
    const SIMD: Simd = Simd::Portable;

    operations! {
        mask_bits(mask: f32x8) -> u32 = mask.to_bitmask();
        mask_from_bits(bits: u32) -> f32x8 = {
            let own = i32x8::from_array([1, 2, 4, 8, 16, 32, 64, 128]);
            cast((i32x8::splat(bits as i32) & own).simd_eq(own))
        };
        permute(from: i32x8, index: i32x8) -> i32x8 =
            cast(per_lane(|lane| from.as_array()[index.as_array()[lane] as usize % 8]));
        lookup(table: &[i32; 16], index: i32x8) -> i32x8 =
            cast(per_lane(|lane| table[index.as_array()[lane] as usize % 16]));
        gather(words: &[i32], index: i32x8) -> i32x8 = cast(per_lane(|lane| *read::<1>(words, index.as_array()[lane])));
        gather_pairs(words: &[i32], index: i32x8) -> [i32x8; 2] = {
            let pairs = per_lane(|lane| *read::<2>(words, index.as_array()[lane]));
            cast([per_lane(|lane| pairs[lane][0]), per_lane(|lane| pairs[lane][1])])
        };
        vec4s(words: [i32x8; 4]) -> [i32x8; 4] = {
            let [[a, e], [b, f], [c, g], [d, h]]: [[f32x4; 2]; 4] = cast(words);
            cast([f32x4::transpose([a, b, c, d]), f32x4::transpose([e, f, g, h])])
        };
        gather_vec4s(words: &[i32], index: i32x8) -> [i32x8; 4] =
            Self::transpose(|lane| read(words, index.as_array()[lane]));
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn prefetch<T>(item: *const T) {
        super::avx2::Avx2::prefetch(item);
    }

    #[inline(always)]
    fn transpose<'a>(vec4: impl Fn(usize) -> &'a [i32; 4]) -> [i32x8; 4] {
        let low = f32x4::transpose(cast([*vec4(0), *vec4(1), *vec4(2), *vec4(3)]));
        let high = f32x4::transpose(cast([*vec4(4), *vec4(5), *vec4(6), *vec4(7)]));
        cast([low[0], high[0], low[1], high[1], low[2], high[2], low[3], high[3]])
    }
}

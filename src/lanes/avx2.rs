//! Eight lanes on AVX2, chosen at run time, so that a plain build is fast.
//!
//! # Safety
//! [`Avx2`] is private to `lanes`, and `dispatch` hands it out only once [`is_available`] holds. So every intrinsic
//! here runs on a processor that has it. Each gather first clamps its indices to where its whole item is in bounds.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::simd::{last_index, split_channels};
use super::{Lanes, Simd, SimdLanes, operations};

#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2;

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

impl Lanes for Avx2 {
    type Float = __m256;
    type Int = __m256i;
    type Mask = __m256;
    type Texel = [__m256i; 2];

    operations! { unsafe
        float(value: f32) -> __m256 = _mm256_set1_ps(value);
        add(a: __m256, b: __m256) -> __m256 = _mm256_add_ps(a, b);
        sub(a: __m256, b: __m256) -> __m256 = _mm256_sub_ps(a, b);
        mul(a: __m256, b: __m256) -> __m256 = _mm256_mul_ps(a, b);
        div(a: __m256, b: __m256) -> __m256 = _mm256_div_ps(a, b);
        sqrt(a: __m256) -> __m256 = _mm256_sqrt_ps(a);
        min(a: __m256, b: __m256) -> __m256 = _mm256_min_ps(a, b);
        max(a: __m256, b: __m256) -> __m256 = _mm256_max_ps(a, b);
        floor(a: __m256) -> __m256 = _mm256_floor_ps(a);
        lt(a: __m256, b: __m256) -> __m256 = _mm256_cmp_ps::<_CMP_LT_OQ>(a, b);
        le(a: __m256, b: __m256) -> __m256 = _mm256_cmp_ps::<_CMP_LE_OQ>(a, b);
        eq(a: __m256, b: __m256) -> __m256 = _mm256_cmp_ps::<_CMP_EQ_OQ>(a, b);
        select(mask: __m256, a: __m256, b: __m256) -> __m256 = hidden(_mm256_blendv_ps(b, a, mask));
        only(mask: __m256, a: __m256) -> __m256 = _mm256_and_ps(mask, a);

        int(value: i32) -> __m256i = _mm256_set1_epi32(value);
        int_add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi32(a, b);
        int_sub(a: __m256i, b: __m256i) -> __m256i = _mm256_sub_epi32(a, b);
        int_mul(a: __m256i, b: __m256i) -> __m256i = _mm256_mullo_epi32(a, b);
        int_and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        int_or(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
        int_xor(a: __m256i, b: __m256i) -> __m256i = _mm256_xor_si256(a, b);
        int_min(a: __m256i, b: __m256i) -> __m256i = _mm256_min_epi32(a, b);
        int_max(a: __m256i, b: __m256i) -> __m256i = _mm256_max_epi32(a, b);
        shl(a: __m256i, bits: u32) -> __m256i = _mm256_sll_epi32(a, _mm_cvtsi32_si128(bits as i32));
        shr(a: __m256i, bits: u32) -> __m256i = _mm256_sra_epi32(a, _mm_cvtsi32_si128(bits as i32));
        int_lt(a: __m256i, b: __m256i) -> __m256 = hidden(Self::from_bits(_mm256_cmpgt_epi32(b, a)));
        int_eq(a: __m256i, b: __m256i) -> __m256 = hidden(Self::from_bits(_mm256_cmpeq_epi32(a, b)));
        int_select(mask: __m256, a: __m256i, b: __m256i) -> __m256i =
            Self::to_bits(Self::select(mask, Self::from_bits(a), Self::from_bits(b)));
        int_only(mask: __m256, a: __m256i) -> __m256i = Self::int_and(Self::to_bits(mask), a);

        to_float(a: __m256i) -> __m256 = _mm256_cvtepi32_ps(a);
        truncate(a: __m256) -> __m256i = _mm256_cvttps_epi32(a);
        round(a: __m256) -> __m256i = _mm256_cvtps_epi32(a);
        to_bits(a: __m256) -> __m256i = _mm256_castps_si256(a);
        from_bits(a: __m256i) -> __m256 = _mm256_castsi256_ps(a);

        and(a: __m256, b: __m256) -> __m256 = _mm256_and_ps(a, b);
        or(a: __m256, b: __m256) -> __m256 = _mm256_or_ps(a, b);
        not(a: __m256) -> __m256 = _mm256_xor_ps(a, Self::from_bits(Self::int(-1)));

        texel(rb: __m256i, ga: __m256i) -> [__m256i; 2] = [rb, ga];
        texel_mix(a: [__m256i; 2], b: [__m256i; 2], weight: __m256i) -> [__m256i; 2] = {
            let weight = pick_halves(weight, [0, 1, 2, 3]);
            [mix_halves(a[0], b[0], weight), mix_halves(a[1], b[1], weight)]
        };
        channels(texel: [__m256i; 2]) -> [__m256i; 4] = split_channels::<Self>(texel);
    }
}

/// `value`, with its origin hidden from the compiler, at the cost of no instruction. A select that is stored where one
/// of its sides came from would otherwise become a masked store, which is many times slower on AMD's processors; masks
/// would be packed and unpacked between uses; and one shuffle of bytes would become two of words.
#[inline]
#[target_feature(enable = "avx")]
pub(super) fn hidden(mut value: __m256) -> __m256 {
    // SAFETY: it is only a comment.
    unsafe { asm!("/* {} */", inout(ymm_reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}

/// The control of a shuffle of bytes that gives both halves of each word of a vec4 the low half of one of the `words`.
#[inline(always)]
pub(super) fn low_halves([a, b, c, d]: [i32; 4]) -> __m256i {
    let [a, b, c, d] = [a * 0x0404_0404, b * 0x0404_0404, c * 0x0404_0404, d * 0x0404_0404];
    // SAFETY: see the module.
    unsafe { _mm256_add_epi32(_mm256_setr_epi32(a, b, c, d, a, b, c, d), _mm256_set1_epi32(0x0100_0100)) }
}

#[inline(always)]
fn pick_halves(from: __m256i, words: [i32; 4]) -> __m256i {
    // SAFETY: see the module.
    unsafe { _mm256_shuffle_epi8(from, Avx2::to_bits(hidden(Avx2::from_bits(low_halves(words))))) }
}

#[inline(always)]
fn mix_halves(a: __m256i, b: __m256i, weight: __m256i) -> __m256i {
    // SAFETY: see the module.
    unsafe { _mm256_add_epi16(a, _mm256_mulhrs_epi16(_mm256_sub_epi16(b, a), weight)) }
}

/// The start of a lane's item. The volatile read makes the index go through memory, which is cheaper than the
/// shuffles with which the compiler would take it out of the vector.
///
/// # Safety
/// `lane` is one of `indices`' lanes, and its index is within `words`.
#[inline(always)]
pub(super) unsafe fn item<T, V>(words: &[T], indices: &V, lane: usize) -> *const T {
    // SAFETY: the caller's promise.
    unsafe { words.as_ptr().add(std::ptr::from_ref(indices).cast::<u32>().add(lane).read_volatile() as usize) }
}

/// The words that eight lanes name, from lane `first` on. The gather instructions take four times as long on Zen 5.
///
/// # Safety
/// As [`item`], for those lanes.
#[inline(always)]
pub(super) unsafe fn eight_words<V>(words: &[i32], indices: &V, first: usize) -> __m256i {
    // SAFETY: the caller's promise.
    unsafe {
        let word = |lane| *item(words, indices, first + lane);
        _mm256_setr_epi32(word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7))
    }
}

/// The four pairs of words that the lanes name, side by side.
///
/// # Safety
/// As [`item`], for two words at each index.
#[inline(always)]
pub(super) unsafe fn four_pairs<V>(words: &[i32], indices: &V, lanes: [usize; 4]) -> __m256i {
    // SAFETY: the caller's promise.
    unsafe {
        _mm256_setr_epi64x(
            item(words, indices, lanes[0]).cast::<i64>().read_unaligned(),
            item(words, indices, lanes[1]).cast::<i64>().read_unaligned(),
            item(words, indices, lanes[2]).cast::<i64>().read_unaligned(),
            item(words, indices, lanes[3]).cast::<i64>().read_unaligned(),
        )
    }
}

/// Transposes the 4x4 words in each 128 bits of four vectors.
#[inline(always)]
fn transpose_vec4s([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    // SAFETY: see the module.
    unsafe {
        let (ab_low, ab_high) = (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        let (cd_low, cd_high) = (_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
        [
            _mm256_unpacklo_epi64(ab_low, cd_low),
            _mm256_unpackhi_epi64(ab_low, cd_low),
            _mm256_unpacklo_epi64(ab_high, cd_high),
            _mm256_unpackhi_epi64(ab_high, cd_high),
        ]
    }
}

/// For each set of lanes, their numbers in order, a byte each.
static PACKED_LANES: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1usize);
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
        bits += 1;
    }
    table
};

impl SimdLanes for Avx2 {
    const COUNT: usize = 8;
    const SIMD: Simd = Simd::Avx2;

    operations! { unsafe
        mask_bits(mask: __m256) -> u32 = _mm256_movemask_ps(mask) as u32;
        mask_from_bits(bits: u32) -> __m256 = {
            let own = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
            Self::int_eq(Self::int_and(Self::int(bits as i32), own), own)
        };
        permute(from: __m256i, index: __m256i) -> __m256i = _mm256_permutevar8x32_epi32(from, index);
        lookup(table: &[i32; 16], index: __m256i) -> __m256i = {
            let [low, high]: [__m256i; 2] = bytemuck::cast(*table);
            Self::int_select(Self::from_bits(Self::shl(index, 28)), Self::permute(high, index), Self::permute(low, index))
        };
        gather(words: &[i32], index: __m256i) -> __m256i = {
            let at = _mm256_min_epu32(index, Self::int(last_index(words, 1)));
            eight_words(words, &at, 0)
        };
        gather_pairs(words: &[i32], index: __m256i) -> [__m256i; 2] = {
            let at = _mm256_min_epu32(index, Self::int(last_index(words, 2)));
            let a = Self::from_bits(four_pairs(words, &at, [0, 1, 4, 5]));
            let b = Self::from_bits(four_pairs(words, &at, [2, 3, 6, 7]));
            [Self::to_bits(_mm256_shuffle_ps::<0x88>(a, b)), Self::to_bits(_mm256_shuffle_ps::<0xdd>(a, b))]
        };
        gather_vec4s(words: &[i32], index: __m256i) -> [__m256i; 4] = {
            let at = _mm256_min_epu32(index, Self::int(last_index(words, 4)));
            Self::transpose(|lane| &*item(words, &at, lane).cast())
        };
        mix_pairs(texels: &[[i32; 2]], upper: __m256i, lower: __m256i, weight: __m256i) -> [__m256i; 4] = {
            let last = Self::int(last_index(texels, 2));
            let (upper, lower, mut mixed) = (_mm256_min_epu32(upper, last), _mm256_min_epu32(lower, last), [last; 4]);
            for (lane, mixed) in mixed.iter_mut().enumerate() {
                let a = _mm256_loadu2_m128i(item(texels, &upper, lane + 4).cast(), item(texels, &upper, lane).cast());
                let b = _mm256_loadu2_m128i(item(texels, &lower, lane + 4).cast(), item(texels, &lower, lane).cast());
                *mixed = mix_halves(a, b, pick_halves(weight, [lane as i32; 4]));
            }
            transpose_vec4s(mixed)
        };
        vec4s(words: [__m256i; 4]) -> [__m256i; 4] = {
            let (order, [a, b, c, d]) = (_mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7), words);
            transpose_vec4s([Self::permute(a, order), Self::permute(b, order), Self::permute(c, order), Self::permute(d, order)])
        };
        compress(from: __m256i, bits: u32, into: &mut [i32]) -> () = {
            let lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(PACKED_LANES[bits as usize % 256] as i64));
            super::I::<Self>(Self::permute(from, lanes)).store(into);
        };
    }

    #[inline(always)]
    fn transpose<'a>(vec4: impl Fn(usize) -> &'a [i32; 4]) -> [__m256i; 4] {
        // SAFETY: see the module. Each load is of a whole vec4, through a reference.
        unsafe {
            let a = _mm256_loadu2_m128i(vec4(4).as_ptr().cast(), vec4(0).as_ptr().cast());
            let b = _mm256_loadu2_m128i(vec4(5).as_ptr().cast(), vec4(1).as_ptr().cast());
            let c = _mm256_loadu2_m128i(vec4(6).as_ptr().cast(), vec4(2).as_ptr().cast());
            let d = _mm256_loadu2_m128i(vec4(7).as_ptr().cast(), vec4(3).as_ptr().cast());
            transpose_vec4s([a, b, c, d])
        }
    }

    #[inline(always)]
    fn prefetch<T>(item: *const T) {
        // SAFETY: a prefetch reads nothing and cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(item.cast()) }
    }
}

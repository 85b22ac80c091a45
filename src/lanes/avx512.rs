//! Sixteen lanes on AVX-512, chosen at run time: two batches of eight in each instruction.
//!
//! # Safety
//! As for the `avx2` module: [`Avx512`] is handed out only once [`is_available`] holds, and gathers clamp first.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::avx2::{self, Avx2, eight_words, four_pairs, hidden, item, low_halves};
use super::simd::{NEAR_CHUNK, last_index, split_channels};
use super::{Lanes, Simd, SimdLanes, operations};

#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512;

pub(super) fn is_available() -> bool {
    avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
}

impl Lanes for Avx512 {
    type Float = __m512;
    type Int = __m512i;
    type Mask = __mmask16;
    type Texel = [__m512i; 2];

    operations! { unsafe
        float(value: f32) -> __m512 = _mm512_set1_ps(value);
        add(a: __m512, b: __m512) -> __m512 = _mm512_add_ps(a, b);
        sub(a: __m512, b: __m512) -> __m512 = _mm512_sub_ps(a, b);
        mul(a: __m512, b: __m512) -> __m512 = _mm512_mul_ps(a, b);
        div(a: __m512, b: __m512) -> __m512 = _mm512_div_ps(a, b);
        sqrt(a: __m512) -> __m512 = _mm512_sqrt_ps(a);
        min(a: __m512, b: __m512) -> __m512 = _mm512_min_ps(a, b);
        max(a: __m512, b: __m512) -> __m512 = _mm512_max_ps(a, b);
        floor(a: __m512) -> __m512 = _mm512_roundscale_ps::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>(a);
        lt(a: __m512, b: __m512) -> u16 = _mm512_cmp_ps_mask::<_CMP_LT_OQ>(a, b);
        le(a: __m512, b: __m512) -> u16 = _mm512_cmp_ps_mask::<_CMP_LE_OQ>(a, b);
        eq(a: __m512, b: __m512) -> u16 = _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(a, b);
        select(mask: u16, a: __m512, b: __m512) -> __m512 = _mm512_mask_blend_ps(mask, b, a);

        int(value: i32) -> __m512i = _mm512_set1_epi32(value);
        int_add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi32(a, b);
        int_sub(a: __m512i, b: __m512i) -> __m512i = _mm512_sub_epi32(a, b);
        int_mul(a: __m512i, b: __m512i) -> __m512i = _mm512_mullo_epi32(a, b);
        int_and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
        int_or(a: __m512i, b: __m512i) -> __m512i = _mm512_or_si512(a, b);
        int_xor(a: __m512i, b: __m512i) -> __m512i = _mm512_xor_si512(a, b);
        int_min(a: __m512i, b: __m512i) -> __m512i = _mm512_min_epi32(a, b);
        int_max(a: __m512i, b: __m512i) -> __m512i = _mm512_max_epi32(a, b);
        shl(a: __m512i, bits: u32) -> __m512i = _mm512_sll_epi32(a, _mm_cvtsi32_si128(bits as i32));
        shr(a: __m512i, bits: u32) -> __m512i = _mm512_sra_epi32(a, _mm_cvtsi32_si128(bits as i32));
        int_lt(a: __m512i, b: __m512i) -> u16 = _mm512_cmplt_epi32_mask(a, b);
        int_eq(a: __m512i, b: __m512i) -> u16 = _mm512_cmpeq_epi32_mask(a, b);
        int_select(mask: u16, a: __m512i, b: __m512i) -> __m512i = _mm512_mask_blend_epi32(mask, b, a);

        to_float(a: __m512i) -> __m512 = _mm512_cvtepi32_ps(a);
        truncate(a: __m512) -> __m512i = _mm512_cvttps_epi32(a);
        round(a: __m512) -> __m512i = _mm512_cvtps_epi32(a);
        to_bits(a: __m512) -> __m512i = _mm512_castps_si512(a);
        from_bits(a: __m512i) -> __m512 = _mm512_castsi512_ps(a);

        and(a: u16, b: u16) -> u16 = a & b;
        or(a: u16, b: u16) -> u16 = a | b;
        not(a: u16) -> u16 = !a;

        texel(rb: __m512i, ga: __m512i) -> [__m512i; 2] = [rb, ga];
        texel_mix(a: [__m512i; 2], b: [__m512i; 2], weight: __m512i) -> [__m512i; 2] = {
            let weight = pick_halves(weight, [0, 1, 2, 3]);
            [mix_halves(a[0], b[0], weight), mix_halves(a[1], b[1], weight)]
        };
        channels(texel: [__m512i; 2]) -> [__m512i; 4] = split_channels::<Self>(texel);
    }
}

#[inline(always)]
fn pick_halves(from: __m512i, words: [i32; 4]) -> __m512i {
    // SAFETY: see the module.
    unsafe {
        _mm512_shuffle_epi8(from, _mm512_broadcast_i64x4(Avx2::to_bits(hidden(Avx2::from_bits(low_halves(words))))))
    }
}

#[inline(always)]
fn mix_halves(a: __m512i, b: __m512i, weight: __m512i) -> __m512i {
    // SAFETY: see the module.
    unsafe { _mm512_add_epi16(a, _mm512_mulhrs_epi16(_mm512_sub_epi16(b, a), weight)) }
}

/// The vec4s of lane `first` and of every fourth lane after it, side by side.
#[inline(always)]
fn four_vec4s<'a>(vec4: &impl Fn(usize) -> &'a [i32; 4], first: usize) -> __m512i {
    // SAFETY: see the module.
    unsafe {
        let row = _mm512_castsi128_si512(bytemuck::cast(*vec4(first)));
        let row = _mm512_inserti32x4::<1>(row, bytemuck::cast(*vec4(first + 4)));
        let row = _mm512_inserti32x4::<2>(row, bytemuck::cast(*vec4(first + 8)));
        _mm512_inserti32x4::<3>(row, bytemuck::cast(*vec4(first + 12)))
    }
}

/// Transposes the 4x4 words in each 128 bits of four vectors.
#[inline(always)]
fn transpose_vec4s([a, b, c, d]: [__m512i; 4]) -> [__m512i; 4] {
    // SAFETY: see the module.
    unsafe {
        let (ab_low, ab_high) = (_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
        let (cd_low, cd_high) = (_mm512_unpacklo_epi32(c, d), _mm512_unpackhi_epi32(c, d));
        [
            _mm512_unpacklo_epi64(ab_low, cd_low),
            _mm512_unpackhi_epi64(ab_low, cd_low),
            _mm512_unpacklo_epi64(ab_high, cd_high),
            _mm512_unpackhi_epi64(ab_high, cd_high),
        ]
    }
}

impl SimdLanes for Avx512 {
    const COUNT: usize = 16;
    const SIMD: Simd = Simd::Avx512;

    operations! { unsafe
        mask_bits(mask: u16) -> u32 = u32::from(mask);
        mask_from_bits(bits: u32) -> u16 = bits as u16;
        permute(from: __m512i, index: __m512i) -> __m512i = _mm512_permutexvar_epi32(index, from);
        lookup(table: &[i32; 16], index: __m512i) -> __m512i = Self::permute(bytemuck::cast(*table), index);
        gather(words: &[i32], index: __m512i) -> __m512i = {
            let at = _mm512_min_epu32(index, Self::int(last_index(words, 1)));
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(eight_words(words, &at, 0)), eight_words(words, &at, 8))
        };
        gather_near(words: &[i32], index: __m512i) -> __m512i = {
            let mut found = _mm512_setzero_si512();
            for (chunk, first) in words.as_chunks::<NEAR_CHUNK>().0.iter().zip((0..).step_by(NEAR_CHUNK)) {
                let [low, high]: [__m512i; 2] = bytemuck::cast(*chunk);
                let here = _mm512_cmpge_epi32_mask(index, Self::int(first));
                found = Self::int_select(here, _mm512_permutex2var_epi32(low, index, high), found);
            }
            found
        };
        gather_pairs(words: &[i32], index: __m512i) -> [__m512i; 2] = {
            let at = _mm512_min_epu32(index, Self::int(last_index(words, 2)));
            let a = _mm512_castsi256_si512(four_pairs(words, &at, [0, 1, 4, 5]));
            let b = _mm512_castsi256_si512(four_pairs(words, &at, [2, 3, 6, 7]));
            let a = Self::from_bits(_mm512_inserti64x4::<1>(a, four_pairs(words, &at, [8, 9, 12, 13])));
            let b = Self::from_bits(_mm512_inserti64x4::<1>(b, four_pairs(words, &at, [10, 11, 14, 15])));
            [Self::to_bits(_mm512_shuffle_ps::<0x88>(a, b)), Self::to_bits(_mm512_shuffle_ps::<0xdd>(a, b))]
        };
        gather_vec4s(words: &[i32], index: __m512i) -> [__m512i; 4] = {
            let at = _mm512_min_epu32(index, Self::int(last_index(words, 4)));
            Self::transpose(|lane| &*item(words, &at, lane).cast())
        };
        mix_pairs(texels: &[[i32; 2]], upper: __m512i, lower: __m512i, weight: __m512i) -> [__m512i; 4] = {
            let last = Self::int(last_index(texels, 2));
            let (upper, lower, mut mixed) = (_mm512_min_epu32(upper, last), _mm512_min_epu32(lower, last), [last; 4]);
            for (first, mixed) in mixed.iter_mut().enumerate() {
                let a = four_vec4s(&|lane| &*item(texels, &upper, lane).cast(), first);
                let b = four_vec4s(&|lane| &*item(texels, &lower, lane).cast(), first);
                *mixed = mix_halves(a, b, pick_halves(weight, [first as i32; 4]));
            }
            transpose_vec4s(mixed)
        };
        vec4s(words: [__m512i; 4]) -> [__m512i; 4] = {
            let (order, [a, b, c, d]) = (_mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15), words);
            transpose_vec4s([Self::permute(a, order), Self::permute(b, order), Self::permute(c, order), Self::permute(d, order)])
        };
        compress(from: __m512i, bits: u32, into: &mut [i32]) -> () =
            super::I::<Self>(_mm512_maskz_compress_epi32(bits as u16, from)).store(into);
    }

    #[inline(always)]
    fn transpose<'a>(vec4: impl Fn(usize) -> &'a [i32; 4]) -> [__m512i; 4] {
        transpose_vec4s([four_vec4s(&vec4, 0), four_vec4s(&vec4, 1), four_vec4s(&vec4, 2), four_vec4s(&vec4, 3)])
    }

    #[inline(always)]
    fn prefetch<T>(item: *const T) {
        Avx2::prefetch(item);
    }
}

//! One lane: plain Rust numbers. This is the definition that the other back ends match.

use super::{Lanes, operations};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    type Float = f32;
    type Int = i32;
    type Mask = bool;
    type Texel = [i32; 4];

    operations! {
        float(value: f32) -> f32 = value;
        add(a: f32, b: f32) -> f32 = a + b;
        sub(a: f32, b: f32) -> f32 = a - b;
        mul(a: f32, b: f32) -> f32 = a * b;
        div(a: f32, b: f32) -> f32 = a / b;
        sqrt(a: f32) -> f32 = a.sqrt();
        min(a: f32, b: f32) -> f32 = if a < b { a } else { b };
        max(a: f32, b: f32) -> f32 = if a > b { a } else { b };
        floor(a: f32) -> f32 = a.floor();
        lt(a: f32, b: f32) -> bool = a < b;
        le(a: f32, b: f32) -> bool = a <= b;
        eq(a: f32, b: f32) -> bool = a == b;
        select(mask: bool, a: f32, b: f32) -> f32 = if mask { a } else { b };

        int(value: i32) -> i32 = value;
        int_add(a: i32, b: i32) -> i32 = a.wrapping_add(b);
        int_sub(a: i32, b: i32) -> i32 = a.wrapping_sub(b);
        int_mul(a: i32, b: i32) -> i32 = a.wrapping_mul(b);
        int_and(a: i32, b: i32) -> i32 = a & b;
        int_or(a: i32, b: i32) -> i32 = a | b;
        int_xor(a: i32, b: i32) -> i32 = a ^ b;
        int_min(a: i32, b: i32) -> i32 = a.min(b);
        int_max(a: i32, b: i32) -> i32 = a.max(b);
        shl(a: i32, bits: u32) -> i32 = a << bits;
        shr(a: i32, bits: u32) -> i32 = a >> bits;
        int_lt(a: i32, b: i32) -> bool = a < b;
        int_eq(a: i32, b: i32) -> bool = a == b;
        int_select(mask: bool, a: i32, b: i32) -> i32 = if mask { a } else { b };

        to_float(a: i32) -> f32 = a as f32;
        truncate(a: f32) -> i32 = a as i32;
        round(a: f32) -> i32 = a.round_ties_even() as i32;
        to_bits(a: f32) -> i32 = a.to_bits() as i32;
        from_bits(a: i32) -> f32 = f32::from_bits(a as u32);

        and(a: bool, b: bool) -> bool = a & b;
        or(a: bool, b: bool) -> bool = a | b;
        not(a: bool) -> bool = !a;

        texel(rb: i32, ga: i32) -> [i32; 4] = [rb & 0xffff, ga & 0xffff, rb >> 16, ga >> 16];
        texel_mix(a: [i32; 4], b: [i32; 4], weight: i32) -> [i32; 4] =
            std::array::from_fn(|c| a[c] + (((b[c] - a[c]) * weight + (1 << 14)) >> 15));
        channels(texel: [i32; 4]) -> [i32; 4] = texel;
    }
}

//! The sRGB transfer function, as tables that the host builds once and both back ends read.

use std::sync::LazyLock;

use crate::lanes::{F, I, Lanes, MAX_LANES};

/// Light below this encodes to 0. It is 2^-13, as bits.
const DARKEST_BITS: i32 = (127 - 13) << 23;
/// The bits of a float that lie within one bucket. A bucket then spans under one level, so holds at most one step.
const BUCKET_BITS: u32 = 16;
/// From `DARKEST_BITS` up to and including 1.
pub(crate) const BUCKETS: usize = (13 << (23 - BUCKET_BITS)) + 1;

pub(crate) fn to_light(encoded: f64) -> f64 {
    if encoded <= 0.04045 { encoded / 12.92 } else { libm::pow((encoded + 0.055) / 1.055, 2.4) }
}

/// The light of each byte.
pub(crate) static DECODED: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| to_light(byte as f64 / 255.0) as f32));

/// For each bucket, its first byte times 2^16, plus what makes the low bits carry where the next byte begins.
pub(crate) static ENCODED: LazyLock<[i32; BUCKETS]> = LazyLock::new(|| {
    let first_bits_of = |byte: i32| {
        let exact = to_light((f64::from(byte) - 0.5) / 255.0);
        (exact as f32).to_bits() as i32 + i32::from(f64::from(exact as f32) < exact)
    };
    let steps: Vec<i32> = (1..=255).map(first_bits_of).collect();
    std::array::from_fn(|bucket| {
        let start = DARKEST_BITS + ((bucket as i32) << BUCKET_BITS);
        let byte = steps.partition_point(|&step| step <= start);
        let carry = steps.get(byte).map_or(0, |step| ((1 << BUCKET_BITS) - (step - start)).max(0));
        ((byte as i32) << BUCKET_BITS) + carry
    })
});

/// [`ENCODED`], after half a vector of nothing, and with room to read a vector anywhere.
pub(crate) type Padded = [i32; BUCKETS.next_power_of_two() + 2 * MAX_LANES];
pub(crate) static PADDED: LazyLock<Padded> =
    LazyLock::new(|| std::array::from_fn(|k| *ENCODED.get(k.wrapping_sub(MAX_LANES / 2)).unwrap_or(&0)));

/// The light that an sRGB byte stands for.
pub(crate) fn decode(byte: u8) -> f32 {
    DECODED[usize::from(byte)]
}

/// Where `light` lies in the table's range.
#[inline(always)]
pub(crate) fn srgb_position<L: Lanes>(light: F<L>) -> I<L> {
    light.clamp(f32::from_bits(DARKEST_BITS as u32), 1.0).bits() - DARKEST_BITS
}

/// The index into [`ENCODED`] for a position.
#[inline(always)]
pub(crate) fn srgb_bucket<L: Lanes>(position: I<L>) -> I<L> {
    position >> BUCKET_BITS
}

/// The correctly rounded byte, given a position and its bucket's entry.
#[inline(always)]
pub(crate) fn srgb_byte<L: Lanes>(position: I<L>, entry: I<L>) -> I<L> {
    (entry + (position & ((1 << BUCKET_BITS) - 1))) >> BUCKET_BITS
}

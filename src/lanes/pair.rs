//! Two vectors as one. A long chain of operations leaves the processor waiting for each result, and two such chains, taken
//! by turns, are little slower than one.

use std::marker::PhantomData;

use super::{F, I, LaneMap, Lanes, Simd, SimdLanes, V2, operations};

/// Its first lanes are those of its first vector.
#[derive(Clone, Copy)]
pub(crate) struct Pair<L>(PhantomData<L>);

impl<L: SimdLanes> Pair<L> {
    #[inline(always)]
    pub(crate) fn of(first: F<L>, second: F<L>) -> F<Self> {
        F([first.0, second.0])
    }

    #[inline(always)]
    pub(crate) fn of_points(first: V2<L>, second: V2<L>) -> V2<Self> {
        V2 { x: Self::of(first.x, second.x), y: Self::of(first.y, second.y) }
    }
}

/// Takes the first or the second vector of a pair.
pub(crate) struct Half(pub(crate) usize);

impl<L: SimdLanes> LaneMap<Pair<L>, L> for Half {
    #[inline(always)]
    fn float(&self, from: &F<Pair<L>>) -> F<L> {
        F(from.0[self.0])
    }

    #[inline(always)]
    fn int(&self, from: &I<Pair<L>>) -> I<L> {
        I(from.0[self.0])
    }
}

/// Implements operations that go lane by lane. Any argument after the `;` is the same for both vectors.
macro_rules! on_each {
    ($($name:ident($($argument:ident: $type:ident),* $(; $shared:ident: $plain:ty)?) -> $result:ident;)*) => {$(
        #[inline(always)]
        fn $name($($argument: Self::$type,)* $($shared: $plain)?) -> Self::$result {
            [L::$name($($argument[0],)* $($shared)?), L::$name($($argument[1],)* $($shared)?)]
        }
    )*};
}

/// From the words of each vector to each word of the pair.
#[inline(always)]
fn zipped<T: Copy, const N: usize>(first: [T; N], second: [T; N]) -> [[T; 2]; N] {
    std::array::from_fn(|word| [first[word], second[word]])
}

/// The inverse, for one `vector`.
#[inline(always)]
fn half<T: Copy, const N: usize>(words: [[T; 2]; N], vector: usize) -> [T; N] {
    std::array::from_fn(|word| words[word][vector])
}

impl<L: SimdLanes> Lanes for Pair<L> {
    type Float = [L::Float; 2];
    type Int = [L::Int; 2];
    type Mask = [L::Mask; 2];
    type Texel = [Self::Int; 2];

    on_each! {
        float(; value: f32) -> Float;
        add(a: Float, b: Float) -> Float;
        sub(a: Float, b: Float) -> Float;
        mul(a: Float, b: Float) -> Float;
        div(a: Float, b: Float) -> Float;
        sqrt(a: Float) -> Float;
        min(a: Float, b: Float) -> Float;
        max(a: Float, b: Float) -> Float;
        floor(a: Float) -> Float;
        lt(a: Float, b: Float) -> Mask;
        le(a: Float, b: Float) -> Mask;
        eq(a: Float, b: Float) -> Mask;
        select(mask: Mask, a: Float, b: Float) -> Float;
        only(mask: Mask, a: Float) -> Float;
        int(; value: i32) -> Int;
        int_add(a: Int, b: Int) -> Int;
        int_sub(a: Int, b: Int) -> Int;
        int_mul(a: Int, b: Int) -> Int;
        int_and(a: Int, b: Int) -> Int;
        int_or(a: Int, b: Int) -> Int;
        int_xor(a: Int, b: Int) -> Int;
        int_min(a: Int, b: Int) -> Int;
        int_max(a: Int, b: Int) -> Int;
        shl(a: Int; bits: u32) -> Int;
        shr(a: Int; bits: u32) -> Int;
        int_lt(a: Int, b: Int) -> Mask;
        int_eq(a: Int, b: Int) -> Mask;
        int_select(mask: Mask, a: Int, b: Int) -> Int;
        int_only(mask: Mask, a: Int) -> Int;
        to_float(a: Int) -> Float;
        truncate(a: Float) -> Int;
        round(a: Float) -> Int;
        to_bits(a: Float) -> Int;
        from_bits(a: Int) -> Float;
        and(a: Mask, b: Mask) -> Mask;
        or(a: Mask, b: Mask) -> Mask;
        not(a: Mask) -> Mask;
    }

    operations! {
        texel(red_blue: Self::Int, green_alpha: Self::Int) -> Self::Texel = [red_blue, green_alpha];
        texel_mix(a: Self::Texel, b: Self::Texel, weight: Self::Int) -> Self::Texel =
            zipped(L::texel_mix(half(a, 0), half(b, 0), weight[0]), L::texel_mix(half(a, 1), half(b, 1), weight[1]));
        channels(texel: Self::Texel) -> [Self::Int; 4] = zipped(L::channels(half(texel, 0)), L::channels(half(texel, 1)));
    }
}

impl<L: SimdLanes> SimdLanes for Pair<L> {
    const COUNT: usize = 2 * L::COUNT;
    const SIMD: Simd = L::SIMD;

    operations! {
        mask_bits(mask: Self::Mask) -> u32 = L::mask_bits(mask[0]) | L::mask_bits(mask[1]) << L::COUNT;
        mask_from_bits(bits: u32) -> Self::Mask = [L::mask_from_bits(bits & L::ALL), L::mask_from_bits(bits >> L::COUNT)];
        permute(from: Self::Int, index: Self::Int) -> Self::Int = {
            let is_first = Self::int_eq(Self::int_and(index, Self::int(L::COUNT as i32)), Self::int(0));
            let first = [L::permute(from[0], index[0]), L::permute(from[0], index[1])];
            Self::int_select(is_first, first, [L::permute(from[1], index[0]), L::permute(from[1], index[1])])
        };
        lookup(table: &[i32; 16], index: Self::Int) -> Self::Int = [L::lookup(table, index[0]), L::lookup(table, index[1])];
        gather(words: &[i32], index: Self::Int) -> Self::Int = [L::gather(words, index[0]), L::gather(words, index[1])];
        gather_pairs(words: &[i32], index: Self::Int) -> [Self::Int; 2] =
            zipped(L::gather_pairs(words, index[0]), L::gather_pairs(words, index[1]));
        gather_vec4s(words: &[i32], index: Self::Int) -> [Self::Int; 4] =
            zipped(L::gather_vec4s(words, index[0]), L::gather_vec4s(words, index[1]));
        vec4s(words: [Self::Int; 4]) -> [Self::Int; 4] = {
            let ([a, b, c, d], [e, f, g, h]) = (L::vec4s(half(words, 0)), L::vec4s(half(words, 1)));
            [[a, b], [c, d], [e, f], [g, h]]
        };
    }

    #[inline(always)]
    fn transpose<'a>(vec4: impl Fn(usize) -> &'a [i32; 4]) -> [Self::Int; 4] {
        zipped(L::transpose(&vec4), L::transpose(|lane| vec4(L::COUNT + lane)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{M, Portable};

    type Twice = Pair<Portable>;

    #[test]
    fn what_moves_across_lanes_sees_one_vector() {
        let (numbers, words) = (I::<Twice>::lane_numbers(), Vec::from_iter(100..164));
        assert_eq!(numbers.map(&Half(1)).lanes(), [8, 9, 10, 11, 12, 13, 14, 15]);
        assert_eq!(numbers.lt(11).bits(), 0x7ff);
        assert_eq!(M::<Twice>::from_bits(0x8241).bits(), 0x8241);
        let turned = I::<Twice>(Twice::permute((numbers + 100).0, (numbers + 5).0));
        assert_eq!(turned.lanes(), [&words[5..16], &words[..5]].concat());
        let gathered = (numbers * 4).gather_vec4s(&words).map(|word| word.0);
        let transposed = Twice::transpose(|lane| &words.as_chunks().0[lane]);
        for vectors in [gathered, transposed] {
            assert_eq!(bytemuck::cast_slice::<_, i32>(&Twice::vec4s(vectors)), words);
        }
    }
}

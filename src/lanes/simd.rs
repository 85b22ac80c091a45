//! What the CPU's loops need beyond arithmetic: moving values between memory and lanes, and across lanes.

use bytemuck::Pod;

use super::{F, I, LaneMap, Lanes, M, Scalar, Simd};

/// The most lanes that a back end has.
pub(crate) const MAX_LANES: usize = 16;
/// The words that one permutation can choose among.
pub(crate) const NEAR_CHUNK: usize = 32;

const LANE_NUMBERS: [i32; 2 * MAX_LANES] = {
    let (mut numbers, mut lane) = ([0; _], 0);
    while lane < 2 * MAX_LANES {
        (numbers[lane], lane) = (lane as i32, lane + 1);
    }
    numbers
};

/// Lanes that are a SIMD vector.
///
/// The gathers take any index. One that would reach outside `words` reads from somewhere inside instead, so lanes
/// that are masked off need no care. `words` must hold at least one item, or they panic.
pub(crate) trait SimdLanes: Lanes<Float: Pod, Int: Pod, Texel = [<Self as Lanes>::Int; 2]> {
    /// 8 or 16, and twice that for a [`Pair`](super::Pair).
    const COUNT: usize;
    /// One bit for each lane.
    const ALL: u32 = u32::MAX >> (32 - Self::COUNT);

    /// The instructions that `on_lanes!` enables for these lanes.
    const SIMD: Simd;

    fn mask_bits(mask: Self::Mask) -> u32;
    fn mask_from_bits(bits: u32) -> Self::Mask;
    /// Each lane takes the lane of `from` that its `index` names, modulo the count.
    fn permute(from: Self::Int, index: Self::Int) -> Self::Int;
    /// `table[index % 16]`.
    fn lookup(table: &[i32; 16], index: Self::Int) -> Self::Int;
    /// `words[index]`.
    fn gather(words: &[i32], index: Self::Int) -> Self::Int;
    /// As `gather`, from a short table whose length is a multiple of [`NEAR_CHUNK`].
    #[inline(always)]
    fn gather_near(words: &[i32], index: Self::Int) -> Self::Int {
        Self::gather(words, index)
    }
    /// `words[index]` and the word after it.
    fn gather_pairs(words: &[i32], index: Self::Int) -> [Self::Int; 2];
    /// `words[index]` and the three words after it.
    fn gather_vec4s(words: &[i32], index: Self::Int) -> [Self::Int; 4];
    /// The words of the two `texels` from `upper` on, [mixed](Lanes::texel_mix) toward the two from `lower` on. Mixing
    /// before the words go to their lanes halves the shuffles.
    #[inline(always)]
    fn mix_pairs(texels: &[[i32; 2]], upper: Self::Int, lower: Self::Int, weight: Self::Int) -> [Self::Int; 4] {
        let [a, b, c, d] = Self::gather_vec4s(texels.as_flattened(), Self::shl(upper, 1));
        let [e, f, g, h] = Self::gather_vec4s(texels.as_flattened(), Self::shl(lower, 1));
        let ([a, b], [c, d]) = (Self::texel_mix([a, b], [e, f], weight), Self::texel_mix([c, d], [g, h], weight));
        [a, b, c, d]
    }
    /// Each lane takes the four words that `vec4` gives for it.
    fn transpose<'a>(vec4: impl Fn(usize) -> &'a [i32; 4]) -> [Self::Int; 4];

    /// The inverse of `transpose`: each lane's four words, one lane after another.
    fn vec4s(words: [Self::Int; 4]) -> [Self::Int; 4];

    /// Writes the lanes that `bits` names to the start of `into`, in order. It may write a whole vector.
    #[inline(always)]
    fn compress(from: Self::Int, bits: u32, into: &mut [i32]) {
        let (mut count, into) = (0, &mut into[..Self::COUNT]);
        for (lane, &value) in I::<Self>(from).lanes().iter().enumerate() {
            into[count] = value;
            count += (bits >> lane & 1) as usize;
        }
    }

    /// Asks for the cache line of `item`, to be used soon.
    #[inline(always)]
    fn prefetch<T>(_item: *const T) {}
}

impl<L: SimdLanes> I<L> {
    /// The first of `words`, one for each lane.
    #[inline(always)]
    pub(crate) fn load(words: &[i32]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words[..L::COUNT])))
    }

    #[inline(always)]
    pub(crate) fn store(self, words: &mut [i32]) {
        words[..L::COUNT].copy_from_slice(self.lanes());
    }

    /// 0, 1, 2 and so on.
    #[inline(always)]
    pub(crate) fn lane_numbers() -> Self {
        Self::load(&LANE_NUMBERS)
    }

    #[inline(always)]
    pub(crate) fn lanes(&self) -> &[i32] {
        bytemuck::cast_slice(std::slice::from_ref(&self.0))
    }

    #[inline(always)]
    pub(crate) fn lanes_mut(&mut self) -> &mut [i32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(&mut self.0))
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> i32 {
        self.lanes()[lane % L::COUNT]
    }

    /// Whether all the lanes of `bits` hold one value, and the first of them's.
    #[inline(always)]
    pub(crate) fn first_of(&self, bits: u32) -> (bool, i32) {
        let first = self.lane(bits.trailing_zeros() as usize);
        (self.eq(first).bits() & bits == bits, first)
    }

    #[inline(always)]
    pub(crate) fn look_up(self, table: &[i32; 16]) -> Self {
        Self(L::lookup(table, self.0))
    }

    #[inline(always)]
    pub(crate) fn gather(self, words: &[i32]) -> Self {
        Self(L::gather(words, self.0))
    }

    #[inline(always)]
    pub(crate) fn gather_near(self, words: &[i32]) -> Self {
        Self(L::gather_near(words, self.0))
    }

    #[inline(always)]
    pub(crate) fn gather_pairs(self, words: &[i32]) -> [Self; 2] {
        let [a, b] = L::gather_pairs(words, self.0);
        [Self(a), Self(b)]
    }

    #[inline(always)]
    pub(crate) fn gather_vec4s(self, words: &[i32]) -> [Self; 4] {
        let [a, b, c, d] = L::gather_vec4s(words, self.0);
        [Self(a), Self(b), Self(c), Self(d)]
    }

    #[inline(always)]
    pub(crate) fn gather_floats(self, words: &[i32]) -> [F<L>; 4] {
        let [a, b, c, d] = self.gather_vec4s(words);
        [a.as_float(), b.as_float(), c.as_float(), d.as_float()]
    }

    #[inline(always)]
    pub(crate) fn transpose<'a>(vec4: impl Fn(usize) -> &'a [i32; 4]) -> [Self; 4] {
        let [a, b, c, d] = L::transpose(vec4);
        [Self(a), Self(b), Self(c), Self(d)]
    }
}

macro_rules! as_words {
    ($($type:ident $inner:ident)*) => {$(
        #[allow(unsafe_code, dead_code)]
        impl<L: SimdLanes> $type<L> {
            /// The lanes of some `vectors`, one after another.
            #[inline(always)]
            pub(crate) fn words(vectors: &[Self]) -> &[i32] {
                // SAFETY: this is a transparent wrapper of that type.
                bytemuck::cast_slice(unsafe { &*(std::ptr::from_ref(vectors) as *const [L::$inner]) })
            }

            #[inline(always)]
            pub(crate) fn words_mut(vectors: &mut [Self]) -> &mut [i32] {
                // SAFETY: as above.
                bytemuck::cast_slice_mut(unsafe { &mut *(std::ptr::from_mut(vectors) as *mut [L::$inner]) })
            }
        }
    )*};
}
as_words!(F Float I Int);

/// Four words for each lane, laid out so that each lane's are together.
pub(crate) struct Vec4s<L: SimdLanes>([L::Int; 4]);

impl<L: SimdLanes> Vec4s<L> {
    #[inline(always)]
    pub(crate) fn new([a, b, c, d]: [I<L>; 4]) -> Self {
        Self(L::vec4s([a.0, b.0, c.0, d.0]))
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[i32] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> [i32; 4] {
        self.words().as_chunks().0[lane % L::COUNT]
    }
}

impl<L: SimdLanes> F<L> {
    /// The first of `values`, one for each lane.
    #[inline(always)]
    pub(crate) fn load(values: &[f32]) -> Self {
        I::load(bytemuck::cast_slice(values)).as_float()
    }

    #[inline(always)]
    pub(crate) fn store(self, values: &mut [f32]) {
        self.bits().store(bytemuck::cast_slice_mut(values));
    }

    #[inline(always)]
    pub(crate) fn lanes(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(&self.0))
    }

    #[inline(always)]
    pub(crate) fn lanes_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(&mut self.0))
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> f32 {
        self.lanes()[lane % L::COUNT]
    }

    /// The least of the lanes, in every lane.
    #[inline(always)]
    pub(crate) fn least(mut self) -> Self {
        for step in 0..L::COUNT.ilog2() {
            self = self.min(self.map(&Permute(I::lane_numbers() ^ (1 << step))));
        }
        self
    }
}

impl<L: SimdLanes> M<L> {
    /// One bit for each lane, the first lane's lowest.
    #[inline(always)]
    pub(crate) fn bits(self) -> u32 {
        L::mask_bits(self.0)
    }

    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(L::mask_from_bits(bits))
    }

    #[inline(always)]
    pub(crate) fn any(self) -> bool {
        self.bits() != 0
    }
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Puts plain data into every lane.
pub(crate) struct Splat;

impl<L: Lanes> LaneMap<Scalar, L> for Splat {
    #[inline(always)]
    fn float(&self, from: &F<Scalar>) -> F<L> {
        F::splat(from.0)
    }

    #[inline(always)]
    fn int(&self, from: &I<Scalar>) -> I<L> {
        I::splat(from.0)
    }
}

/// Puts one lane's value into every lane.
pub(crate) struct Lane(pub(crate) usize);

impl<L: SimdLanes, K: Lanes> LaneMap<L, K> for Lane {
    #[inline(always)]
    fn float(&self, from: &F<L>) -> F<K> {
        F::splat(from.lane(self.0))
    }

    #[inline(always)]
    fn int(&self, from: &I<L>) -> I<K> {
        I::splat(from.lane(self.0))
    }
}

/// Gives each lane the value of the lane that it names.
pub(crate) struct Permute<L: Lanes>(pub(crate) I<L>);

impl<L: SimdLanes> LaneMap<L, L> for Permute<L> {
    #[inline(always)]
    fn float(&self, from: &F<L>) -> F<L> {
        self.int(&from.bits()).as_float()
    }

    #[inline(always)]
    fn int(&self, from: &I<L>) -> I<L> {
        I(L::permute(from.0, self.0.0))
    }
}

/// The last index at which `width` words can be read from `words`.
#[inline(always)]
pub(super) fn last_index<T>(words: &[T], width: usize) -> i32 {
    assert!(words.len() >= width, "there is nothing to gather");
    (words.len() - width).min(i32::MAX as usize) as i32
}

/// Splits the two words of a SIMD texel into channels.
#[inline(always)]
pub(super) fn split_channels<L: Lanes>([rb, ga]: [L::Int; 2]) -> [L::Int; 4] {
    let (rb, ga) = (I::<L>(rb), I::<L>(ga));
    [(rb & 0xffff).0, (ga & 0xffff).0, (rb >> 16).0, (ga >> 16).0]
}

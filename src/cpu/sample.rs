//! Reads a material's maps for a queue of stamps.
//!
//! Maps of one size and sampler, as a material's usually are, share their addresses and weights.

use super::fragments::{Fragments, QUEUE, Shader, first_of};
use crate::frame::look::style::{MAPS, SHARED_TAPS};
use crate::lanes::{I, M, Scalar, SimdLanes, Splat, Texel, V2, V4, each_bit, on_lanes};
use crate::rules::planes::Footprint;
use crate::rules::texture::{flags::*, *};
use crate::scene::texture::{Levels, Texels};

/// A texture of more words than this is unlikely to be in the cache.
const CACHED_WORDS: usize = 1 << 19;

/// Where one stamp samples one level.
#[derive(Clone, Copy)]
struct LevelTaps<L: SimdLanes> {
    taps: Taps<L>,
    /// The texel below the top left one.
    below: I<L>,
}

/// Where each stamp of a queue samples a map.
pub(super) struct SharedTaps<L: SimdLanes> {
    finer: [LevelTaps<L>; QUEUE],
    coarser: [LevelTaps<L>; QUEUE],
    levels: [I<L>; QUEUE],
    /// Whether the coarser level has any weight.
    blends: [bool; QUEUE],
}

impl<L: SimdLanes> SharedTaps<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let none = [LevelTaps { taps: Taps::zero(), below: I::zero() }; _];
        Self { finer: none, coarser: none, levels: [I::zero(); _], blends: [false; _] }
    }

    #[inline(always)]
    fn place(&mut self, entry: usize, stored: &Mapping<Scalar>, levels: &Levels, footprint: Footprint<L>, mask: u32) {
        let (flags, mapping) = (stored.flags.0, stored.map::<L>(&Splat));
        let footprint = if flags & MAP_TRANSFORMED != 0 { transform_footprint(mapping, footprint) } else { footprint };
        let wrapped = if flags & MAP_WRAPS != 0 { wrap(mapping, footprint.uv) } else { repeat(footprint.uv) };
        let detail = level_of_detail(mapping.size, footprint);
        let (mut level, mut nearest) = (detail.min(mapping.last_level), None);
        if flags & MAP_NEAREST != 0 {
            (level, nearest) = (nearest_level(mapping, level), Some(is_nearest(mapping, detail)));
        }
        // Pixels that are not drawn would read from anywhere. They read the texture's first texels.
        let wrapped = wrapped.when(M::from_bits(mask), V2::zero());
        let whole = level >> FRACTION_BITS;
        self.blends[entry] = level_fraction(level).gt(0).bits() & mask != 0;
        self.finer[entry] = level_taps(levels, whole, mask, wrapped, nearest);
        if self.blends[entry] {
            self.levels[entry] = level;
            self.coarser[entry] = level_taps(levels, whole + 1, mask, wrapped, nearest);
        }
    }

    /// Asks for most of the cache lines that a stamp will read: those under its diagonal.
    #[inline(always)]
    fn prefetch(&self, entry: usize, texture: &Texels) {
        let words = texture.format.words();
        let ask = |texels: &I<L>, lane| {
            L::prefetch(texture.words.as_ptr().wrapping_add((texels.lane(lane) as usize).wrapping_mul(words)))
        };
        for lane in [0, L::COUNT / 3, 2 * L::COUNT / 3, L::COUNT - 1] {
            ask(&self.finer[entry].taps.texel, lane);
            ask(&self.finer[entry].below, lane);
        }
        if self.blends[entry] {
            for lane in [0, L::COUNT - 1] {
                ask(&self.coarser[entry].taps.texel, lane);
                ask(&self.coarser[entry].below, lane);
            }
        }
    }

    #[inline(always)]
    fn read<const WIDE: bool>(&self, entry: usize, words: &[i32]) -> V4<L> {
        let mut texel = filter::<L, WIDE>(&self.finer[entry], words);
        if self.blends[entry] {
            texel = between_levels(texel, filter::<L, WIDE>(&self.coarser[entry], words), self.levels[entry]);
        }
        texel_value(texel)
    }
}

#[inline(always)]
fn level_taps<L: SimdLanes>(
    levels: &Levels,
    index: I<L>,
    mask: u32,
    wrapped: V2<L>,
    nearest: Option<M<L>>,
) -> LevelTaps<L> {
    let shared = if L::COUNT < 16 { first_of(&index, mask) } else { (false, 0) };
    let (width, height, start) = match shared {
        (true, index) => {
            let index = index as usize % 16;
            (I::splat(levels.widths[index]), I::splat(levels.heights[index]), I::splat(levels.starts[index]))
        }
        _ => (index.look_up(&levels.widths), index.look_up(&levels.heights), index.look_up(&levels.starts)),
    };
    let level = Level::new(width, height, start);
    let taps = match nearest {
        Some(nearest) => mixed_taps(level, wrapped, nearest),
        None => linear_taps(level, wrapped),
    };
    LevelTaps { taps, below: taps.texel + level.stride }
}

/// Each row's two texels come in one read.
#[inline(always)]
fn filter<L: SimdLanes, const WIDE: bool>(at: &LevelTaps<L>, words: &[i32]) -> Texel<L> {
    if WIDE {
        let ([a, b, c, d], [e, f, g, h]) =
            ((at.taps.texel << 1).gather_quads(words), (at.below << 1).gather_quads(words));
        bilinear(at.taps, wide_texel(a, b), wide_texel(c, d), wide_texel(e, f), wide_texel(g, h))
    } else {
        let ([a, b], [c, d]) = (at.taps.texel.gather_pairs(words), at.below.gather_pairs(words));
        bilinear(at.taps, narrow_texel(a), narrow_texel(b), narrow_texel(c), narrow_texel(d))
    }
}

impl<L: SimdLanes> Fragments<L> {
    /// Fills in the texels of every map that the style has.
    pub(super) fn sample_maps(&mut self, shader: &Shader) {
        let maps = shader.job.input.material(shader.job.input.look(shader.source)).maps();
        let texture = |slot: usize| &*maps[slot].expect("a style has only its material's maps").texture.0;
        let mut pending = (shader.style & MAPS) as u32;
        while pending != 0 {
            let first = pending.trailing_zeros() as usize;
            let mapping = &shader.look.mappings[first];
            let together = if shader.style & SHARED_TAPS != 0 { pending } else { 1 << first };
            pending &= !together;

            let (footprints, levels) =
                (&self.footprints[usize::from(mapping.flags.0 & MAP_SECOND_UV != 0)], &texture(first).levels);
            on_lanes!(for (entry, footprint) in footprints.iter().enumerate().take(self.count) {
                self.taps.place(entry, mapping, levels, *footprint, self.masks[entry]);
            });
            for large in each_bit(together).map(texture).filter(|texture| texture.words.len() > CACHED_WORDS) {
                self.entries().for_each(|entry| self.taps.prefetch(entry, large));
            }
            for slot in each_bit(together) {
                let words = bytemuck::cast_slice(&texture(slot).words);
                if shader.look.mappings[slot].flags.0 & MAP_WIDE != 0 {
                    self.read_map::<true>(slot, words);
                } else {
                    self.read_map::<false>(slot, words);
                }
            }
        }
    }

    fn read_map<const WIDE: bool>(&mut self, slot: usize, words: &[i32]) {
        let (entries, texels) = (self.entries(), &mut self.texels[slot]);
        on_lanes!(for entry in entries {
            texels[entry] = self.taps.read::<WIDE>(entry, words);
        });
    }
}

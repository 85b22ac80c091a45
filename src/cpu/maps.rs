//! Schedules the reading of a material's maps for a queue of pixel blocks: where they are sampled, then a prefetch,
//! then the filter, each over the whole queue.

use super::shader::{MapValues, Shader};
use crate::lanes::{I, M, Scalar, SimdLanes, each_bit, on_lanes};
use crate::rules::texture::{Level, Mapping, flags::*};
use crate::scene::texture::Texels;
use crate::shading::features::{FLOAT_MAPS, SHARED_TAPS};
use crate::shading::fragment::Fragment;
use crate::shading::maps::{MapTaps, TextureMemory, filter, has_two_levels, place_taps};

/// A texture of more words than this is unlikely to be in the cache.
const CACHED_WORDS: usize = 1 << 19;

/// A texture, as the pixels of `mask` read it.
struct Memory<'a> {
    texture: &'a Texels,
    words: &'a [i32],
    mask: u32,
}

impl<'a> Memory<'a> {
    #[inline(always)]
    fn new(texture: &'a Texels, mask: u32) -> Self {
        Self { texture, words: bytemuck::cast_slice(&texture.words), mask }
    }
}

impl<L: SimdLanes> TextureMemory<L> for Memory<'_> {
    #[inline(always)]
    fn level(&self, number: I<L>) -> Level<L> {
        let levels = &self.texture.levels;
        match if L::COUNT < 16 { number.first_of(self.mask) } else { (false, 0) } {
            (true, number) => {
                let k = number as usize % 16;
                Level::new(I::splat(levels.widths[k]), I::splat(levels.heights[k]), I::splat(levels.starts[k]))
            }
            _ => Level::new(
                number.look_up(&levels.widths),
                number.look_up(&levels.heights),
                number.look_up(&levels.starts),
            ),
        }
    }

    #[inline(always)]
    fn wide_pair(&self, texel: I<L>) -> [I<L>; 4] {
        (texel << 1).gather_vec4s(self.words)
    }

    #[inline(always)]
    fn narrow_pair(&self, texel: I<L>) -> [I<L>; 2] {
        texel.gather_pairs(self.words)
    }
}

/// Asks for most of the cache lines that a block will read: those under its diagonal.
#[inline(always)]
fn prefetch<L: SimdLanes>(taps: &MapTaps<L>, texture: &Texels) {
    let words = texture.format.words();
    let ask = |texels: &I<L>, lane| {
        L::prefetch(texture.words.as_ptr().wrapping_add((texels.lane(lane) as usize).wrapping_mul(words)))
    };
    for lane in [0, L::COUNT / 3, 2 * L::COUNT / 3, L::COUNT - 1] {
        ask(&taps.finer.taps.texel, lane);
        ask(&taps.finer.below, lane);
    }
    if has_two_levels(taps).0 {
        for lane in [0, L::COUNT - 1] {
            ask(&taps.coarser.taps.texel, lane);
            ask(&taps.coarser.below, lane);
        }
    }
}

#[inline(always)]
fn place_all<L: SimdLanes>(
    texture: &Texels,
    mapping: Mapping<Scalar>,
    state: I<Scalar>,
    fragments: &[Fragment<L>],
    masks: &[u32],
    taps: &mut [MapTaps<L>],
) {
    for ((fragment, taps), &mask) in fragments.iter().zip(taps).zip(masks) {
        place_taps(&Memory::new(texture, mask), mapping, state, &fragment.at, Some(M::from_bits(mask)), taps);
    }
}

#[inline(always)]
fn filter_all<L: SimdLanes>(memory: Memory, flags: i32, taps: &[MapTaps<L>], values: &mut [MapValues<L>], kind: usize) {
    for (taps, values) in taps.iter().zip(values) {
        values[kind] = filter(&memory, I(FLOAT_MAPS), I(flags), taps);
    }
}

/// Fills in the `values` of every map that the shader reads. Each list has an entry for each of the `fragments`.
pub(super) fn read_maps<L: SimdLanes>(
    shader: &Shader,
    fragments: &[Fragment<L>],
    masks: &[u32],
    taps: &mut [MapTaps<L>],
    values: &mut [MapValues<L>],
) {
    let (texture, taps, mut pending) = (shader.textures(), &mut taps[..fragments.len()], shader.variant.maps.0 as u32);
    while pending != 0 {
        let first = pending.trailing_zeros() as usize;
        let together = if shader.variant.features.has(SHARED_TAPS).0 { pending } else { 1 << first };
        pending &= !together;

        let (mapping, state, placed) = (shader.mapping(1 << first), shader.variant.state, texture(first));
        // Most maps have no flag but their format's. A loop in which the flags are a constant has no branches on them.
        if mapping.flags.0 & !MAP_FORMAT == 0 {
            on_lanes!(place_all(placed, Mapping { flags: I(0), ..*mapping }, state, fragments, masks, taps));
        } else {
            on_lanes!(place_all(placed, *mapping, state, fragments, masks, taps));
        }
        for large in each_bit(together).map(texture).filter(|texture| texture.words.len() > CACHED_WORDS) {
            on_lanes!(for taps in &*taps {
                prefetch(taps, large);
            });
        }
        for kind in each_bit(together) {
            let memory = Memory::new(texture(kind), L::ALL);
            match shader.mapping(1 << kind).flags.0 & MAP_FORMAT {
                MAP_WIDE => on_lanes!(filter_all(memory, MAP_WIDE, taps, values, kind)),
                MAP_FLOAT => on_lanes!(filter_all(memory, MAP_FLOAT, taps, values, kind)),
                _ => on_lanes!(filter_all(memory, 0, taps, values, kind)),
            }
        }
    }
}

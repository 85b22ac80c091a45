//! Schedules the reading of a material's maps for a queue of pixel blocks: where they are sampled, then a prefetch,
//! then the filter, each over the whole queue.

use super::shader::{MapValues, Shader};
use super::texels::Memory;
use crate::lanes::{I, M, Scalar, SimdLanes, V4, each_bit, on_lanes};
use crate::memory::boxed;
use crate::rules::anisotropy::{MOST_TAPS, TapLine, tap_point, with_tap};
use crate::rules::texture::{Mapping, flags::*};
use crate::scene::texture::Texels;
use crate::shading::features::{ANISOTROPIC, FLOAT_MAPS, SHARED_TAPS};
use crate::shading::fragment::Fragment;
use crate::shading::maps::{MapTaps, filter, has_two_levels, line_for, place_at, place_taps};

/// A texture of more words than this is unlikely to be in the cache.
const CACHED_WORDS: usize = 1 << 19;

/// Asks for most of the cache lines that a block will read.
#[inline(always)]
fn prefetch_in<L: SimdLanes, const WORDS: usize>(taps: &MapTaps<L>, texture: &Texels) {
    let ask = |texels: &I<L>, lanes: u32| {
        for lane in (0..L::COUNT).filter(|lane| lanes >> lane & 1 != 0) {
            L::prefetch(texture.words.as_ptr().wrapping_add(texels.lane(lane) as u32 as usize * WORDS));
        }
    };
    // The lanes of the upper and the lower row of each level. Neighbours mostly share lines, and more so in the coarser.
    let (a, b, c, d) = if L::COUNT == 8 { (0x5b, 0xed, 0x09, 0x90) } else { (0x5a5b, 0xda5a, 0x1009, 0x9008) };
    ask(&taps.finer.taps.texel, a);
    ask(&taps.finer.below, b);
    if has_two_levels(taps).0 {
        ask(&taps.coarser.taps.texel, c);
        ask(&taps.coarser.below, d);
    }
}

#[inline(always)]
fn prefetch<L: SimdLanes>(taps: &MapTaps<L>, texture: &Texels) {
    if texture.format.words() == 1 { prefetch_in::<L, 1>(taps, texture) } else { prefetch_in::<L, 2>(taps, texture) }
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
fn filter_all<L: SimdLanes>(
    memory: Memory,
    flags: i32,
    next: Option<&Texels>,
    taps: &[MapTaps<L>],
    values: &mut [MapValues<L>],
    kind: usize,
) {
    for (taps, values) in taps.iter().zip(values) {
        if let Some(next) = next {
            prefetch(taps, next);
        }
        values[kind] = filter(&memory, I(FLOAT_MAPS), I(flags), taps);
    }
}

/// Filters the maps of these `kinds` at the `taps`, which are the same for all. Each is fetched while the one before it is filtered.
fn filter_maps<L: SimdLanes>(shader: &Shader, kinds: u32, taps: &[MapTaps<L>], values: &mut [MapValues<L>]) {
    let mut large = each_bit(kinds)
        .map(|kind| Some(shader.texture(1 << kind)).filter(|texture| texture.words.len() > CACHED_WORDS));
    if let Some(first) = large.next().flatten() {
        on_lanes!(for taps in taps {
            prefetch(taps, first);
        });
    }
    for kind in each_bit(kinds) {
        let (memory, next) = (Memory::new(shader.texture(1 << kind), L::ALL), large.next().flatten());
        match shader.mapping(1 << kind).flags.0 & MAP_FORMAT {
            MAP_WIDE => on_lanes!(filter_all(memory, MAP_WIDE, next, taps, values, kind)),
            MAP_FLOAT => on_lanes!(filter_all(memory, MAP_FLOAT, None, taps, values, kind)),
            _ => on_lanes!(filter_all(memory, 0, next, taps, values, kind)),
        }
    }
}

/// Runs `$body` with `$mapping` as its flags allow. Most maps have no flag but their format's, and a loop in which the
/// flags are a constant has no branches on them.
macro_rules! with_flags {
    ($mapping:ident => $body:expr) => {
        if $mapping.flags.0 & !MAP_FORMAT == 0 {
            on_lanes!({
                let $mapping = Mapping { flags: I(0), ..$mapping };
                $body
            })
        } else {
            on_lanes!($body)
        }
    };
}

/// The memory in which a queue's maps are read. Each array has an entry for each block.
pub(super) struct MapReader<L: SimdLanes, const BLOCKS: usize> {
    pub(super) values: Box<[MapValues<L>; BLOCKS]>,
    taps: [MapTaps<L>; BLOCKS],
    lines: [TapLine<L>; BLOCKS],
    /// Of one more tap, for the blocks that have it.
    more_values: Box<[MapValues<L>; BLOCKS]>,
}

impl<L: SimdLanes, const BLOCKS: usize> MapReader<L, BLOCKS> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let (values, more_values) = (boxed([V4::zero(); _]), boxed([V4::zero(); _]));
        Self { values, taps: [MapTaps::zero(); _], lines: [TapLine::zero(); _], more_values }
    }

    /// Fills in the values of every map that the shader reads, for the pixels of `masks`.
    pub(super) fn read(&mut self, shader: &Shader, fragments: &[Fragment<L>], masks: &[u32; BLOCKS]) {
        let (features, mut pending) = (shader.variant.features, shader.variant.maps.0 as u32);
        while pending != 0 {
            let first = 1 << pending.trailing_zeros();
            let together = if features.has(SHARED_TAPS).0 { pending } else { first as u32 };
            pending &= !together;
            if features.has(ANISOTROPIC).0 {
                self.read_lines(shader, together, fragments, masks);
                continue;
            }
            let (mapping, texture, taps) =
                (*shader.mapping(first), shader.texture(first), &mut self.taps[..fragments.len()]);
            with_flags!(mapping => place_all(texture, mapping, shader.variant.state, fragments, masks, taps));
            filter_maps(shader, together, taps, &mut *self.values);
        }
    }

    /// Goes over the queue once for each tap, with the blocks that have so many.
    fn read_lines(&mut self, shader: &Shader, kinds: u32, fragments: &[Fragment<L>], masks: &[u32; BLOCKS]) {
        let first = 1 << kinds.trailing_zeros();
        let (mapping, texture, mut entries) =
            (*shader.mapping(first), shader.texture(first), (1 << fragments.len()) - 1);
        on_lanes!(for (fragment, line) in fragments.iter().zip(&mut self.lines) {
            *line = line_for(mapping, shader.variant.state, &fragment.at);
        });
        for tap in 0..MOST_TAPS as i32 {
            let (mut count, mut longer) = (0, 0);
            with_flags!(mapping => for entry in each_bit(entries) {
                let (line, mask) = (self.lines[entry], masks[entry] & self.lines[entry].count.gt(tap).bits());
                let (memory, uv, drawn) = (Memory::new(texture, mask), tap_point(line, I::splat(tap)), M::from_bits(mask));
                place_at(&memory, mapping, uv, line.detail, Some(drawn), &mut self.taps[count]);
                longer |= u32::from(mask & line.count.gt(tap + 1).bits() != 0) << entry;
                count += 1;
            });
            filter_maps(
                shader,
                kinds,
                &self.taps[..count],
                if tap == 0 { &mut *self.values } else { &mut *self.more_values },
            );
            on_lanes!(for (entry, more) in each_bit(if tap == 0 { 0 } else { entries }).zip(&*self.more_values) {
                for kind in each_bit(kinds) {
                    let mean = &mut self.values[entry][kind];
                    *mean = with_tap(self.lines[entry], I::splat(tap), *mean, more[kind]);
                }
            });
            entries = longer;
            if entries == 0 {
                break;
            }
        }
    }
}

//! Turns a finished tile's light into bytes, and copies them to their rows.

use super::canvas::Patch;
use super::images::HostTables;
use super::tile::Tile;
use crate::lanes::{I, M, Scalar, SimdLanes, Splat, V4, on_lanes};
use crate::plan::layout::{MICRO_TILE, TILE, TILE_PIXELS, pixel_in_tile};
use crate::plan::{MOST_SAMPLES, Output};
use crate::rules::samples::{are_alike, joined, mean_light, unmarked};
use crate::rules::srgb::PADDED;
use crate::shading::encode::{encode_in_simd, encode_shown, holds_shown, mean_toned, tone_map, toned_sample};
use crate::shading::records::ToneMap;

/// The sum of 1, 4 or 16 `values`, which it overwrites.
#[inline(always)]
fn sum<L: SimdLanes>(values: &mut [V4<L>]) -> V4<L> {
    for step in 1..=values.len().ilog2() {
        for index in 0..values.len() >> step {
            values[index] = joined(values[2 * index], values[2 * index + 1]);
        }
    }
    values[0]
}

/// That of a block's light. `values` has room for one of each layer.
#[inline(always)]
fn mean<L: SimdLanes>(layers: &[Tile<L>], block: usize, values: &mut [V4<L>]) -> V4<L> {
    for (value, layer) in values.iter_mut().zip(layers) {
        *value = unmarked(layer.light[block]);
    }
    mean_light(sum(values), I::splat(layers.len() as i32))
}

/// Straight light and alpha, for a block with several samples. `values` has room for one of each.
#[inline(always)]
fn resolve<L: SimdLanes>(layers: &[Tile<L>], block: usize, tone: ToneMap<Scalar>, values: &mut [V4<L>]) -> V4<L> {
    let (first, mut alike) = (layers[0].light[block], L::ALL);
    for layer in &layers[1..] {
        alike &= are_alike(first, layer.light[block]).bits();
    }
    let toned = tone_map(tone, first);
    if alike == L::ALL {
        return toned;
    }
    for (value, layer) in values.iter_mut().zip(layers) {
        *value = toned_sample(tone, layer.light[block]);
    }
    toned.when(M::from_bits(alike), mean_toned(sum(values), I::splat(layers.len() as i32)))
}

/// The four bytes of one sample.
pub(super) fn encode_sample<L: SimdLanes>(sample: V4<Scalar>, tone: &ToneMap<Scalar>) -> i32 {
    if holds_shown(*tone).0 {
        return encode_shown(sample).0;
    }
    on_lanes!(encode_in_simd::<L>(&HostTables::new(), &PADDED, tone_map(*tone, sample.map(&Splat))).lane(0))
}

/// Writes the mean of the layers as [`Output::Light`].
pub(super) fn write_light<L: SimdLanes>(layers: &[Tile<L>], patch: &mut Patch) {
    on_lanes!({
        let (mut words, values) = ([[0; TILE_PIXELS]; 4], &mut [V4::zero(); MOST_SAMPLES][..layers.len()]);
        for block in 0..Tile::<L>::BLOCKS {
            let V4 { x, y, z, w } = mean(layers, block, values);
            for (words, channel) in words.iter_mut().zip([x, y, z, w]) {
                channel.bits().store(&mut words[block * L::COUNT..]);
            }
        }
        patch.write_output(Output::Light, words.each_ref());
    });
}

#[inline(always)]
pub(super) fn write_block<L: SimdLanes>(block: usize, pixels: I<L>, patch: &mut Patch) {
    let (x, y) = pixel_in_tile(block * L::COUNT % TILE_PIXELS);
    patch.write_rows(x, y, pixels.lanes().as_chunks::<MICRO_TILE>().0);
}

/// Writes a tile to its `patch` of the image. Blocks that nothing touched are `background`.
///
/// Each loop has its own `patch` and `tone`, so that the compiler need not read them again after every store.
pub(super) fn encode<L: SimdLanes>(layers: &[Tile<L>], tone: &ToneMap<Scalar>, background: i32, patch: Patch) {
    let (tables, padded) = (HostTables::new(), &*PADDED);
    if holds_shown(*tone).0 {
        on_lanes!({
            let (mut patch, values) = (patch, &mut [V4::zero(); MOST_SAMPLES][..layers.len()]);
            for block in 0..Tile::<L>::BLOCKS {
                let mut pixels = I::splat(background);
                if layers.iter().any(|layer| layer.touched[block]) {
                    pixels = encode_shown(mean(layers, block, values));
                }
                write_block(block, pixels, &mut patch);
            }
        });
    } else if let [tile] = layers {
        on_lanes!({
            let (mut patch, tone) = (patch, *tone);
            for block in 0..Tile::<L>::BLOCKS {
                let mut pixels = I::splat(background);
                if tile.touched[block] {
                    pixels = encode_in_simd(&tables, padded, tone_map(tone, tile.light[block]));
                }
                write_block(block, pixels, &mut patch);
            }
        });
    } else {
        on_lanes!({
            let (mut patch, tone, values) = (patch, *tone, &mut [V4::zero(); MOST_SAMPLES][..layers.len()]);
            for block in 0..Tile::<L>::BLOCKS {
                let mut pixels = I::splat(background);
                if layers.iter().any(|layer| layer.touched[block]) {
                    pixels = encode_in_simd(&tables, padded, resolve(layers, block, tone, values));
                }
                write_block(block, pixels, &mut patch);
            }
        });
    }
}

/// Fills a patch that nothing was drawn in.
pub(super) fn fill<L: SimdLanes>(background: i32, mut patch: Patch) {
    on_lanes!(for y in 0..patch.height() {
        patch.write_run(0, y, [background; TILE]);
    });
}

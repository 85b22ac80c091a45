//! Turns a finished tile's light into bytes, and copies them to their rows.

use super::canvas::Patch;
use super::images::HostTables;
use super::tile::Tile;
use crate::lanes::{I, M, Scalar, SimdLanes, Splat, V4, on_lanes};
use crate::plan::Output;
use crate::plan::layout::{MICRO_TILE, TILE, TILE_PIXELS, pixel_in_tile};
use crate::rules::samples::{Pool, joined, mean_light, pooled};
use crate::shading::encode::{encode_in_simd, tone_map, tone_map_pool};
use crate::shading::records::ToneMap;

#[inline(always)]
fn pool_of_four<L: SimdLanes>([a, b, c, d]: &[Tile<L>; 4], block: usize) -> Pool<L> {
    joined(
        joined(pooled(a.light[block]), pooled(b.light[block])),
        joined(pooled(c.light[block]), pooled(d.light[block])),
    )
}

#[inline(always)]
fn pool<L: SimdLanes>(layers: &[Tile<L>], block: usize) -> Pool<L> {
    match layers.as_chunks().0 {
        [four] => pool_of_four(four, block),
        [a, b, c, d] => joined(
            joined(pool_of_four(a, block), pool_of_four(b, block)),
            joined(pool_of_four(c, block), pool_of_four(d, block)),
        ),
        _ => pooled(layers[0].light[block]),
    }
}

/// The four bytes of one sample.
pub(super) fn encode_sample<L: SimdLanes>(sample: V4<Scalar>, tone: &ToneMap<Scalar>) -> i32 {
    on_lanes!(encode_in_simd::<L>(&HostTables::new(), tone_map(*tone, sample.map(&Splat))).lane(0))
}

/// Writes the mean of the layers as [`Output::Light`].
pub(super) fn write_light<L: SimdLanes>(layers: &[Tile<L>], patch: &mut Patch) {
    on_lanes!({
        let mut words = [[0; TILE_PIXELS]; 4];
        for block in 0..Tile::<L>::BLOCKS {
            let V4 { x, y, z, w } = mean_light(pool(layers, block), I::splat(layers.len() as i32));
            for (words, channel) in words.iter_mut().zip([x, y, z, w]) {
                channel.bits().store(&mut words[block * L::COUNT..]);
            }
        }
        patch.write_output(Output::Light, words.each_ref());
    });
}

#[inline(always)]
pub(super) fn write_block<L: SimdLanes>(block: usize, pixels: I<L>, patch: &mut Patch) {
    let (x, y) = pixel_in_tile(block * L::COUNT);
    for (row, &run) in pixels.lanes().as_chunks::<MICRO_TILE>().0.iter().enumerate() {
        patch.write_run(x, y + row, run);
    }
}

/// Writes a tile to its `patch` of the image. Blocks that nothing touched are `background`.
///
/// Each loop has its own `patch` and `tone`, so that the compiler need not read them again after every store.
pub(super) fn encode<L: SimdLanes>(layers: &[Tile<L>], tone: &ToneMap<Scalar>, background: i32, patch: Patch) {
    let tables = HostTables::new();
    if let [tile] = layers {
        on_lanes!({
            let (mut patch, tone) = (patch, *tone);
            for block in 0..Tile::<L>::BLOCKS {
                let mut pixels = I::splat(background);
                if tile.touched[block] {
                    pixels = encode_in_simd(&tables, tone_map(tone, tile.light[block]));
                }
                write_block(block, pixels, &mut patch);
            }
        });
    } else {
        on_lanes!({
            let (mut patch, tone) = (patch, *tone);
            for block in 0..Tile::<L>::BLOCKS {
                let mut pixels = I::splat(background);
                if layers.iter().any(|layer| layer.touched[block]) {
                    let (pool, samples) = (pool(layers, block), I::splat(layers.len() as i32));
                    pixels = encode_in_simd(&tables, tone_map_pool(tone, pool, samples, M(layers[0].may_hold_data)));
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

//! Turns a finished tile's light into bytes, and copies them to their rows.

use super::canvas::Patch;
use super::tile::Tile;
use crate::frame::layout::{QUAD, TILE, TILE_PIXELS, place_in_tile};
use crate::frame::uniforms::Finish;
use crate::lanes::{F, I, Scalar, SimdLanes, Splat, V4, on_lanes};
use crate::rules::srgb::{self, srgb_bucket, srgb_byte, srgb_position};
use crate::rules::tone::{curves::*, *};

#[inline(always)]
fn channel<L: SimdLanes>(light: F<L>, table: &[i32]) -> I<L> {
    let position = srgb_position(light);
    srgb_byte(position, srgb_bucket(position).gather(table))
}

#[inline(always)]
fn pixels<L: SimdLanes>(sample: V4<L>, finish: &Finish<Scalar>, table: &[i32]) -> I<L> {
    let (mut light, mut alpha) = (sample.xyz(), F::splat(1.0));
    if finish.exposure.0 != 1.0 || finish.curve.0 != TONE_NONE || finish.translucent.0 != 0 {
        let mut exposed = expose(sample, finish.exposure.map(&Splat));
        if finish.translucent.0 != 0 {
            exposed = straighten(exposed);
            alpha = exposed.w;
        }
        let toned = match finish.curve.0 {
            TONE_REINHARD => reinhard(exposed.xyz()),
            TONE_ACES => aces(exposed.xyz()),
            TONE_AGX => agx(exposed.xyz()),
            TONE_NEUTRAL => neutral(exposed.xyz()),
            _ => exposed.xyz(),
        };
        light = respect_mark(toned, sample);
    }
    pack_pixel(channel(light.x, table), channel(light.y, table), channel(light.z, table), alpha)
}

/// The four bytes of one sample.
pub(super) fn encode_sample<L: SimdLanes>(sample: V4<Scalar>, finish: &Finish<Scalar>) -> i32 {
    on_lanes!(pixels::<L>(sample.map(&Splat), finish, &*srgb::ENCODED).lane(0))
}

/// Writes the tile to its `patch` of the image. Stamps that nothing touched are `background`.
pub(super) fn encode<L: SimdLanes>(tile: &Tile<L>, finish: &Finish<Scalar>, background: i32, mut patch: Patch) {
    let table = &*srgb::ENCODED;
    on_lanes!({
        let mut words = [0; TILE_PIXELS];
        for stamp in 0..Tile::<L>::STAMPS {
            let encoded =
                if tile.touched[stamp] { pixels(tile.light[stamp], finish, table) } else { I::splat(background) };
            encoded.store(&mut words[stamp * L::COUNT..]);
        }
        for y in 0..patch.height().min(TILE) {
            let mut row = [[0; QUAD]; TILE / QUAD];
            for (quad, words_of_quad) in row.iter_mut().enumerate() {
                words_of_quad.copy_from_slice(&words[place_in_tile(quad * QUAD, y)..][..QUAD]);
            }
            patch.write_row(y, bytemuck::cast_ref(&row));
        }
    });
}

/// Fills a patch that nothing was drawn in.
pub(super) fn fill<L: SimdLanes>(background: i32, mut patch: Patch) {
    on_lanes!(for y in 0..patch.height() {
        patch.write_row(y, &[background; TILE]);
    });
}

//! Turns a finished tile's light into bytes, and copies them to their rows.

use super::canvas::Patch;
use super::tile::Tile;
use crate::frame::Output;
use crate::frame::layout::{QUAD, TILE, TILE_PIXELS, pixel_in_tile};
use crate::frame::uniforms::Finish;
use crate::lanes::{F, I, Scalar, SimdLanes, Splat, V3, V4, on_lanes};
use crate::rules::samples::{Pool, joined, mean_light, mean_plain, pooled, with_marked};
use crate::rules::srgb::{self, srgb_bucket, srgb_byte, srgb_position};
use crate::rules::tone::{curves::*, *};

/// `255 * 1.055 * 2^(e / 2.4)` for the exponents e from -15 to 0.
const OCTAVES: [f32; 16] = [
    3.5347211, 4.718287, 6.298157, 8.407031, 11.22204, 14.979627, 19.995403, 26.69066, 35.627758, 47.55735, 63.481445,
    84.737564, 113.11108, 150.98518, 201.54103, 269.025,
];
/// How far [`estimate`] may be from the truth, in levels, with room to spare.
const ESTIMATE_ERROR: f32 = 0.001;

/// About 255 times the encoded value.
#[inline(always)]
fn estimate<L: SimdLanes>(light: F<L>) -> F<L> {
    let light = light.saturate();
    let m = ((light.bits() & 0x7f_ffff) | 1f32.to_bits() as i32).as_float();
    let m2 = m * m;
    let root =
        (0.37761584 + m * 0.94825953) + m2 * ((-0.48537108 + m * 0.2041956) + m2 * (-0.0499358 + m * 0.005237451));
    let octave = (light.bits() >> 23).look_up(bytemuck::cast_ref(&OCTAVES)).as_float();
    (light * (255.0 * 12.92)).when(light.lt(0.003_130_8), octave * root - 255.0 * 0.055)
}

#[inline(always)]
fn table_byte<L: SimdLanes>(light: F<L>, table: &[i32]) -> I<L> {
    let position = srgb_position(light);
    srgb_byte(position, srgb_bucket(position).gather(table))
}

/// The table's bytes. Reading it for sixteen lanes is slower than an estimate, which nearly always leaves no doubt.
#[inline(always)]
fn bytes<L: SimdLanes>(light: V3<L>, table: &[i32]) -> [I<L>; 3] {
    if L::COUNT == 16 {
        let levels = V3 { x: estimate(light.x), y: estimate(light.y), z: estimate(light.z) };
        let [r, g, b] = [levels.x.round(), levels.y.round(), levels.z.round()];
        if !(levels - [r.float(), g.float(), b.float()]).abs().largest().gt(0.5 - ESTIMATE_ERROR).any() {
            return [r, g, b];
        }
    }
    [table_byte(light.x, table), table_byte(light.y, table), table_byte(light.z, table)]
}

/// Straight light and alpha, after exposure and the curve.
#[inline(always)]
fn finished<L: SimdLanes>(sample: V4<L>, finish: &Finish<Scalar>) -> V4<L> {
    if finish.exposure.0 == 1.0 && finish.curve.0 == TONE_NONE && finish.translucent.0 == 0 {
        return sample.xyz().extend(1.0);
    }
    let (mut exposed, mut alpha) = (expose(sample, finish.exposure.map(&Splat)), F::splat(1.0));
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
    respect_mark(toned, sample).extend(alpha)
}

#[inline(always)]
fn packed<L: SimdLanes>(color: V4<L>, table: &[i32]) -> I<L> {
    let [r, g, b] = bytes(color.xyz(), table);
    pack_pixel(r, g, b, color.w)
}

#[inline(always)]
fn pool_of_four<L: SimdLanes>([a, b, c, d]: &[Tile<L>; 4], stamp: usize) -> Pool<L> {
    joined(
        joined(pooled(a.light[stamp]), pooled(b.light[stamp])),
        joined(pooled(c.light[stamp]), pooled(d.light[stamp])),
    )
}

#[inline(always)]
fn pool<L: SimdLanes>(layers: &[Tile<L>], stamp: usize) -> Pool<L> {
    match layers.as_chunks().0 {
        [four] => pool_of_four(four, stamp),
        [a, b, c, d] => joined(
            joined(pool_of_four(a, stamp), pool_of_four(b, stamp)),
            joined(pool_of_four(c, stamp), pool_of_four(d, stamp)),
        ),
        _ => pooled(layers[0].light[stamp]),
    }
}

/// The four bytes of one sample.
pub(super) fn encode_sample<L: SimdLanes>(sample: V4<Scalar>, finish: &Finish<Scalar>) -> i32 {
    on_lanes!(packed::<L>(finished(sample.map(&Splat), finish), &*srgb::ENCODED).lane(0))
}

/// Writes the mean of the layers as [`Output::Light`].
pub(super) fn write_light<L: SimdLanes>(layers: &[Tile<L>], patch: &mut Patch) {
    on_lanes!({
        let mut words = [[0; TILE_PIXELS]; 4];
        for stamp in 0..Tile::<L>::STAMPS {
            let V4 { x, y, z, w } = mean_light(pool(layers, stamp), I::splat(layers.len() as i32));
            for (words, channel) in words.iter_mut().zip([x, y, z, w]) {
                channel.bits().store(&mut words[stamp * L::COUNT..]);
            }
        }
        patch.write_output(Output::Light, words.each_ref());
    });
}

#[inline(always)]
fn write_stamp<L: SimdLanes>(stamp: usize, pixels: I<L>, patch: &mut Patch) {
    let (x, y) = pixel_in_tile(stamp * L::COUNT);
    for (row, &run) in pixels.lanes().as_chunks::<QUAD>().0.iter().enumerate() {
        patch.write_run(x, y + row, run);
    }
}

/// Writes a tile to its `patch` of the image. Stamps that nothing touched are `background`.
///
/// Each loop has its own `patch` and `finish`, so that the compiler need not read them again after every store.
pub(super) fn encode<L: SimdLanes>(layers: &[Tile<L>], finish: &Finish<Scalar>, background: i32, patch: Patch) {
    let table = &*srgb::ENCODED;
    if let [tile] = layers {
        on_lanes!({
            let (mut patch, finish) = (patch, *finish);
            for stamp in 0..Tile::<L>::STAMPS {
                let mut pixels = I::splat(background);
                if tile.touched[stamp] {
                    pixels = packed(finished(tile.light[stamp], &finish), table);
                }
                write_stamp(stamp, pixels, &mut patch);
            }
        });
    } else {
        on_lanes!({
            let (mut patch, finish) = (patch, *finish);
            for stamp in 0..Tile::<L>::STAMPS {
                let mut pixels = I::splat(background);
                if layers.iter().any(|layer| layer.touched[stamp]) {
                    let (pool, samples) = (pool(layers, stamp), I::splat(layers.len() as i32));
                    let mut color = finished(mean_plain(pool, samples), &finish);
                    if layers[0].may_hold_data {
                        color = with_marked(color, pool, samples);
                    }
                    pixels = packed(color, table);
                }
                write_stamp(stamp, pixels, &mut patch);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::Portable;

    #[test]
    fn the_estimate_is_well_within_its_stated_error() {
        for bits in (1e-5f32.to_bits()..=1f32.to_bits()).step_by(23) {
            let light = f64::from(f32::from_bits(bits));
            let exact = if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
            let error = f64::from(estimate::<Portable>(F::splat(light as f32)).lane(0)) - 255.0 * exact;
            assert!(error.abs() < 0.8 * f64::from(ESTIMATE_ERROR), "{error} at {light}");
        }
    }
}

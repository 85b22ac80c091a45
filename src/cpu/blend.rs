//! Fogs a queue's shaded stamps, a whole vector at a time, and joins them to the tile's samples.

use super::fragments::{Fragments, Shader};
use super::tile::Tile;
use crate::frame::MOST_SAMPLES;
use crate::frame::look::{resolves_by_depth, style::*};
use crate::frame::uniforms::fog_kinds::FOG_LINEAR;
use crate::lanes::{F, M, SimdLanes, Splat, V3, V4, on_lanes};
use crate::rules::blend::*;
use crate::rules::fog::{exp2_veil, linear_veil};
use crate::rules::srgb;
use crate::rules::surface::{data_byte, eye_distance, grey_data, normal_data};

impl<L: SimdLanes> Fragments<L> {
    #[inline(always)]
    fn distance(&self, entry: usize, shader: &Shader) -> F<L> {
        eye_distance(shader.job.list.uniforms.view.map(&Splat), self.ray(entry, shader), self.depths[entry])
    }

    /// Fills in the veils. Each step is a long chain of operations, so it has a loop of its own.
    pub(super) fn find_veils(&mut self, shader: &Shader) {
        on_lanes!({
            let haze = &shader.job.list.uniforms.haze;
            if haze.by_distance.0 != 0 {
                for entry in self.entries() {
                    self.veils[entry] = self.distance(entry, shader);
                }
            }
            let curve = haze.curve.map(&Splat);
            for entry in self.entries() {
                let distance = if haze.by_distance.0 != 0 { self.veils[entry] } else { self.depths[entry] };
                self.veils[entry] =
                    if haze.kind.0 == FOG_LINEAR { linear_veil(curve, distance) } else { exp2_veil(curve, distance) };
            }
        });
    }

    /// Those of an entry's pixels that pass the alpha test, which a visibility run has made already.
    #[inline(always)]
    pub(super) fn solid(&self, shader: &Shader, bits: u16, alpha: F<L>) -> M<L> {
        let mask = M::<L>::from_bits(bits.into());
        if shader.style & MASKED != 0 && !resolves_by_depth(shader.style) {
            mask & alpha.ge(shader.look.paint.cutoff.0)
        } else {
            mask
        }
    }

    /// Writes an entry's `sample` where it is drawn in a layer. A visibility run has written depth already.
    #[inline(always)]
    fn write(&self, (entry, layer): (usize, usize), shader: &Shader, sample: V4<L>, alpha: F<L>, tile: &mut Tile<L>) {
        let (stamp, layer) = (self.stamps[entry] % Tile::<L>::STAMPS, layer % MOST_SAMPLES);
        let mask = self.solid(shader, self.layer_masks[entry][layer], alpha);
        if shader.style & DEPTH_WRITE != 0 && !resolves_by_depth(shader.style) {
            tile.keys[stamp] = self.keys[layer][entry].when(mask, tile.keys[stamp]);
        }
        tile.light[stamp] = sample.when(mask, tile.light[stamp]);
        tile.touched[stamp] = true;
    }

    pub(super) fn blend<const LIT: bool>(&self, shader: &Shader, layers: &mut [Tile<L>]) {
        // One sample gets a copy of its own, with no loop over the layers.
        match layers {
            [tile] => on_lanes!(self.blend_into::<LIT>(shader, std::slice::from_mut(tile))),
            _ => on_lanes!(self.blend_into::<LIT>(shader, layers)),
        }
    }

    #[inline(always)]
    fn blend_into<const LIT: bool>(&self, shader: &Shader, layers: &mut [Tile<L>]) {
        let fog = shader.job.list.uniforms.haze.color.map::<L>(&Splat);
        for entry in self.entries() {
            let color = if LIT { self.lit_color(entry, shader) } else { self.base_color(entry, shader) };
            let veil = if shader.style & FOGGED != 0 { self.veils[entry] } else { F::zero() };
            for (layer, tile) in layers.iter_mut().enumerate() {
                let sample = if shader.style & BLEND == BLEND_OPAQUE {
                    blend_opaque(color.xyz(), fog, veil)
                } else {
                    let behind = tile.light[self.stamps[entry] % Tile::<L>::STAMPS];
                    let mut blended = match shader.style & BLEND {
                        BLEND_ALPHA => blend_alpha(color, fog, veil, behind),
                        BLEND_ADDITIVE => blend_additive(color, veil, behind),
                        BLEND_PREMULTIPLIED => blend_premultiplied(color, fog, veil, behind),
                        _ => blend_multiply(color, fog, veil, behind),
                    };
                    if veil.eq(1.0).any() {
                        blended = hold_fog(blended, fog, veil, behind);
                    }
                    if tile.may_hold_data { hold_mark(blended, behind) } else { blended }
                };
                self.write((entry, layer), shader, sample, color.w, tile);
            }
        }
    }

    /// Stores each value of a data material as the light that encodes to its byte.
    pub(super) fn store_data(&self, shader: &Shader, layers: &mut [Tile<L>]) {
        layers.iter_mut().for_each(|tile| tile.may_hold_data = true);
        let lights: &[i32] = bytemuck::cast_slice(&*srgb::DECODED);
        on_lanes!(for entry in self.entries() {
            let (view, uv) = (shader.job.list.uniforms.view.map::<L>(&Splat), self.footprints[0][entry].uv);
            let value = match shader.style & SHADING {
                SHADE_NORMALS => normal_data(self.normals[entry]),
                SHADE_DEPTH => grey_data(view, self.depths[entry]),
                SHADE_DISTANCE => grey_data(view, self.distance(entry, shader)),
                _ => V3 { x: uv.x, y: uv.y, z: F::zero() },
            };
            let [r, g, b] = [
                data_byte(value.x).gather(lights),
                data_byte(value.y).gather(lights),
                data_byte(value.z).gather(lights),
            ];
            let sample = V4::from([r.as_float(), g.as_float(), b.as_float(), F::splat(DATA_MARK)]);
            let alpha = self.base_color(entry, shader).w;
            for (layer, tile) in layers.iter_mut().enumerate() {
                self.write((entry, layer), shader, sample, alpha, tile);
            }
        });
    }
}

//! Takes a queue of stamps from attributes to light.

use super::fragments::{Fragments, Shader};
use super::tile::Tile;
use crate::frame::look::style::*;
use crate::lanes::{F, Scalar, SimdLanes, Splat, V2, V3, V4, on_lanes};
use crate::rules::light::{kinds::*, *};
use crate::rules::math::normalize;
use crate::rules::surface::*;
use crate::rules::texture::{flags::*, transform_footprint};

/// The slots of the maps that lighting reads.
const METAL: usize = METAL_MAP.ilog2() as usize;
const NORMAL: usize = NORMAL_MAP.ilog2() as usize;
const OCCLUSION: usize = OCCLUSION_MAP.ilog2() as usize;
const EMISSIVE: usize = EMISSIVE_MAP.ilog2() as usize;

impl<L: SimdLanes> Fragments<L> {
    /// Empties the queue: shades its stamps, fogs them and blends them into the layers, in order.
    pub(super) fn shade(&mut self, shader: &Shader, layers: &mut [Tile<L>]) {
        if self.count == 0 {
            return;
        }
        if shader.style & MAPS != 0 {
            self.sample_maps(shader);
        }
        if shader.style & FOGGED != 0 {
            self.find_veils(shader);
        }
        if shader.style & (USES_NORMAL | EVEN_FACETS) == USES_NORMAL {
            on_lanes!(for entry in self.entries() {
                self.normals[entry] = self.shading_normal(entry, shader);
            });
        }
        if shader.job.gives_data && shader.style & BLEND == BLEND_OPAQUE {
            self.keep_data(shader, &layers[0]);
        }
        match shader.style & SHADING {
            _ if shader.style & EVEN_FACETS != 0 => self.blend::<false>(shader, layers),
            SHADE_UNLIT => self.blend::<false>(shader, layers),
            SHADE_LAMBERT => self.light::<false>(shader, layers),
            SHADE_STANDARD => self.light::<true>(shader, layers),
            _ => self.store_data(shader, layers),
        }
        self.count = 0;
    }

    #[inline(always)]
    pub(super) fn ray(&self, entry: usize, shader: &Shader) -> V2<L> {
        pixel_ray(shader.job.list.uniforms.view.map(&Splat), self.points[entry])
    }

    /// A map's texel, or white if the style has no such map.
    #[inline(always)]
    fn texel_or_white(&self, slot: usize, entry: usize, shader: &Shader) -> V4<L> {
        if shader.style & 1 << slot != 0 { self.texels[slot][entry] } else { 1.0.into() }
    }

    #[inline(always)]
    fn shading_normal(&self, entry: usize, shader: &Shader) -> V3<L> {
        let (normal, paint) = (normalize(self.normals[entry]), shader.look.paint.map(&Splat));
        if shader.style & NORMAL_MAP == 0 {
            return normal;
        }
        if shader.style & USES_TANGENT != 0 {
            return mapped_normal(paint, self.texels[NORMAL][entry], normal, self.tangents[entry]);
        }
        let mapping = &shader.look.mappings[NORMAL];
        let mut footprint = self.footprints[usize::from(mapping.flags.0 & MAP_SECOND_UV != 0)][entry];
        if mapping.flags.0 & MAP_TRANSFORMED != 0 {
            footprint = transform_footprint(mapping.map(&Splat), footprint);
        }
        let view = shader.job.list.uniforms.view.map(&Splat);
        let steps = surface_steps(view, self.ray(entry, shader), self.slopes[entry], self.tangents[entry].w);
        derived_normal(paint, self.texels[NORMAL][entry], normal, steps, footprint)
    }

    fn light<const GLOSSY: bool>(&mut self, shader: &Shader, layers: &mut [Tile<L>]) {
        on_lanes!({
            let (uniforms, paint) = (&shader.job.list.uniforms, shader.look.paint.map::<L>(&Splat));
            for entry in self.entries() {
                let open = if shader.style & OCCLUSION_MAP != 0 {
                    occlusion(paint, self.texels[OCCLUSION][entry])
                } else {
                    F::splat(1.0)
                };
                self.occlusions[entry] = open;
                self.sums[entry] = if GLOSSY {
                    let to_eye = toward_eye(uniforms.view.map(&Splat), self.ray(entry, shader));
                    let (base, texel) =
                        (self.base_color(entry, shader).xyz(), self.texel_or_white(METAL, entry, shader));
                    self.glosses[entry] = if shader.style & SPECULAR_GLOSSINESS != 0 {
                        specular_gloss(paint, base, texel, self.normals[entry], to_eye)
                    } else {
                        gloss(paint, base, texel, self.normals[entry], to_eye)
                    };
                    ambient_glossy(uniforms.ambient.map(&Splat), open, self.glosses[entry])
                } else {
                    ambient_matte(uniforms.ambient.map(&Splat), open)
                };
            }
            for lamp in &shader.job.list.lamps {
                self.add_lamp::<GLOSSY>(lamp, shader);
            }
        });
        self.blend::<true>(shader, layers);
    }

    #[inline(always)]
    fn add_lamp<const GLOSSY: bool>(&mut self, stored: &Lamp<Scalar>, shader: &Shader) {
        let (view, lamp) = (shader.job.list.uniforms.view.map::<L>(&Splat), stored.map::<L>(&Splat));
        for entry in self.entries() {
            let (sum, normal, gloss) = (self.sums[entry], self.normals[entry], &self.glosses[entry]);
            if stored.kind.0 == LAMP_HEMISPHERE {
                let open = self.occlusions[entry];
                self.sums[entry] = if GLOSSY {
                    add_glossy_sky(sum, normal, *gloss, lamp, open)
                } else {
                    add_matte_sky(sum, normal, lamp, open)
                };
                continue;
            }
            let incoming = if stored.kind.0 == LAMP_DIRECTIONAL {
                from_afar(lamp)
            } else {
                let position = view_position(view, self.ray(entry, shader), self.depths[entry]);
                if stored.kind.0 == LAMP_POINT { from_point(lamp, position) } else { from_shaped(lamp, position) }
            };
            self.sums[entry] =
                if GLOSSY { add_glossy(sum, normal, *gloss, incoming) } else { add_matte(sum, normal, incoming) };
        }
    }

    /// A lit entry's light and alpha, once its lamps are summed.
    #[inline(always)]
    pub(super) fn lit_color(&self, entry: usize, shader: &Shader) -> V4<L> {
        let base = self.base_color(entry, shader);
        let reflectance = if shader.style & SHADING == SHADE_LAMBERT { base.xyz() } else { 1.0.into() };
        let texel = self.texel_or_white(EMISSIVE, entry, shader);
        radiance(shader.look.paint.map(&Splat), self.sums[entry], reflectance, texel).extend(base.w)
    }
}

/// What lighting would give every pixel of even facets with these normals, worked out once for each.
#[inline(always)]
pub(super) fn facet_shade<L: SimdLanes>(shader: &Shader, normal: V3<L>) -> V4<L> {
    let (paint, normal, open) = (shader.look.paint.map::<L>(&Splat), normalize(normal), F::splat(1.0));
    let mut sum = ambient_matte(shader.job.list.uniforms.ambient.map(&Splat), open);
    for stored in &shader.job.list.lamps {
        let lamp = stored.map(&Splat);
        sum = if stored.kind.0 == LAMP_HEMISPHERE {
            add_matte_sky(sum, normal, lamp, open)
        } else {
            add_matte(sum, normal, from_afar(lamp))
        };
    }
    radiance(paint, sum, paint.color.xyz(), 1.0.into()).extend(paint.color.w)
}

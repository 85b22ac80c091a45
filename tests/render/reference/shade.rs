//! The shading models and lights, from glTF 2.0, `KHR_lights_punctual` and the OpenGL peer's shader.

use std::f64::consts::PI;

use fogbow::glam::{DVec2, DVec3, DVec4};
use fogbow::{Blend, FogMetric, Light, LightKind, Shading};

use super::blend::{Layer, veil};
use super::ray::Triangle;
use super::texture::{Mips, Nudge};
use super::{decode, rgb};
use crate::stage::{Slot, Stage, Surface, Vertex};

/// A point on a triangle, and its change for a pixel to the right and a pixel up.
pub struct Hit {
    pub point: Vertex,
    pub right: Vertex,
    pub up: Vertex,
    faces_front: bool,
}

impl Hit {
    pub fn new(triangle: &Triangle, at: DVec2) -> Self {
        let [right, up] = [DVec2::X, DVec2::NEG_Y].map(|direction| triangle.slope(at, direction));
        Self { point: triangle.at(at), right, up, faces_front: triangle.faces_front }
    }
}

pub struct Shader<'a> {
    pub stage: &'a Stage,
    pub surface: &'a Surface,
    /// Those of a pixel at which its mask may be tested, and whether it surely is.
    pub mask_samples: usize,
    pub surely_samples_mask: bool,
    lights: Vec<Light>,
    maps: [Option<Mips<'a>>; 5],
}

impl<'a> Shader<'a> {
    pub fn new(stage: &'a Stage, surface: &'a Surface, most_taps: u32) -> Self {
        let shows_alpha =
            surface.blend() != Blend::Opaque || surface.material.alpha_cutoff.is_some_and(|cutoff| cutoff > 0.0);
        let by_alpha = shows_alpha && surface.material.blend != Blend::Premultiplied;
        let map = |slot| {
            let (_, picture) = surface.pictures.iter().find(|(of, _)| *of == slot)?;
            Some(Mips::new(slot, picture, by_alpha && slot == Slot::Color, most_taps))
        };
        let (lights, maps) = (stage.lights_in_view(), Slot::ALL.map(map));
        Self { stage, surface, mask_samples: 1, surely_samples_mask: false, lights, maps }
    }

    /// The alpha at one sample, unless that spans several texels, where a mask keeps only a share of the samples.
    pub fn sample_alpha(&self, hit: &Hit, nudge: Nudge) -> Option<f64> {
        let map = self.maps[Slot::Color as usize].as_ref();
        let texel = map.map_or(Some(1.0), |map| map.alpha_from_close(hit, self.mask_samples, nudge))?;
        Some((f64::from(self.surface.material.color.a) * hit.point.color.w).min(1.0) * texel)
    }

    fn texel(&self, slot: Slot, hit: &Hit, nudge: Nudge) -> DVec4 {
        self.maps[slot as usize].as_ref().map_or(DVec4::ONE, |map| map.sample(hit, nudge))
    }

    pub fn layer(&self, hit: &Hit, nudge: Nudge) -> Layer {
        let (material, fog, lens) = (&self.surface.material, &self.stage.fog, self.stage.camera.lens);
        let color = rgb(material.color).extend(material.color.a.into());
        let base = color * hit.point.color * self.texel(Slot::Color, hit, nudge);
        let (depth, distance) = (-hit.point.position.z, hit.point.position.length());
        let distance = if self.stage.is_perspective() { distance } else { depth };
        let far = if lens.far.is_finite() { lens.far } else { 1000.0 };
        let data = |value: DVec3| value.clamp(DVec3::ZERO, DVec3::ONE).map(decode);
        let light = match material.shading {
            Shading::Unlit => base.truncate(),
            Shading::Lambert | Shading::Standard => self.lit(base.truncate(), hit, nudge),
            Shading::Normals => data(self.normal(hit, nudge) * 0.5 + 0.5),
            Shading::Depth => data(DVec3::splat((far - depth) / (far - lens.near))),
            Shading::Distance => data(DVec3::splat((far - distance) / (far - lens.near))),
            Shading::Uv => data(hit.point.uvs[0].extend(0.0)),
            other => unimplemented!("{other:?}"),
        };
        let is_fogged = material.fog && !self.surface.shows_data();
        let veil =
            if is_fogged { veil(fog, if fog.metric == FogMetric::Distance { distance } else { depth }) } else { 0.0 };
        let layer = Layer::new(self.surface.blend(), light, base.w.clamp(0.0, 1.0), rgb(fog.color), veil);
        Layer { normal: self.normal(hit, nudge), ..layer }
    }

    fn normal(&self, hit: &Hit, nudge: Nudge) -> DVec3 {
        let mut normal = hit.point.normal.normalize();
        if let Some(map) = &self.maps[Slot::Normal as usize] {
            let (tangent, bitangent) = if hit.point.tangent == DVec4::ZERO {
                let [_, uv_right, uv_up] = map.coordinates(hit);
                // Solve for the way along the surface in which u grows and v stays, and the other way round.
                let turn = uv_right.perp_dot(uv_up).signum();
                let along_u = (hit.right.position * uv_up.y - hit.up.position * uv_right.y) * turn;
                let along_v = (hit.up.position * uv_right.x - hit.right.position * uv_up.x) * turn;
                let tangent = along_u.reject_from(normal).normalize_or_zero();
                let bitangent = normal.cross(tangent) * -normal.cross(tangent).dot(along_v).signum();
                // A back face's frame is turned over with its normal, below.
                (tangent, bitangent)
            } else {
                let tangent = hit.point.tangent.truncate().normalize();
                (tangent, normal.cross(tangent) * hit.point.tangent.w)
            };
            let (texel, scale) = (map.sample(hit, nudge) * 2.0 - 1.0, f64::from(self.surface.material.normal_scale));
            normal = ((tangent * texel.x + bitangent * texel.y) * scale + normal * texel.z).normalize();
        }
        if hit.faces_front { normal } else { -normal }
    }

    fn lit(&self, base: DVec3, hit: &Hit, nudge: Nudge) -> DVec3 {
        let (material, position, normal) = (&self.surface.material, hit.point.position, self.normal(hit, nudge));
        let (is_standard, packed) =
            (material.shading == Shading::Standard, self.texel(Slot::MetallicRoughness, hit, nudge));
        let metallic = if is_standard { (f64::from(material.metallic) * packed.z).clamp(0.0, 1.0) } else { 0.0 };
        let roughness = (f64::from(material.roughness) * packed.y).clamp(0.0525, 1.0);
        let (diffuse, f0) = (base * (1.0 - metallic) / PI, DVec3::splat(0.04).lerp(base, metallic));
        let occlusion =
            1.0 + f64::from(material.occlusion_strength) * (self.texel(Slot::Occlusion, hit, nudge).x - 1.0);
        let to_eye = if self.stage.is_perspective() { -position.normalize() } else { DVec3::Z };
        let direct = |to_light: DVec3| {
            let specular = if is_standard { ggx(normal, to_eye, to_light, f0, roughness) } else { DVec3::ZERO };
            let reflected = 0.04 + 0.96 * (1.0 - to_eye.dot((to_eye + to_light).normalize_or_zero()).max(0.0)).powi(5);
            (diffuse * if is_standard { 1.0 - reflected } else { 1.0 } + specular) * normal.dot(to_light).max(0.0)
        };
        let reflected = |light: &Light| match light.kind {
            LightKind::Ambient => rgb(light.color) * diffuse * occlusion,
            LightKind::Hemisphere { ground } => {
                let sky = |upward: f64| rgb(ground).lerp(rgb(light.color), (0.5 + 0.5 * upward).clamp(0.0, 1.0));
                let (up, facing) = (-light.direction, normal.dot(to_eye).max(0.0));
                let (blur, sharpness) = (roughness.powi(2), 1.0 + 3.0 * (1.0 - roughness).powi(2));
                let mirrored =
                    blur * normal.dot(up) + (1.0 - blur) * sharpness * (2.0 * facing * normal - to_eye).dot(up);
                let albedo = if is_standard { specular_albedo(f0, roughness, facing) } else { DVec3::ZERO };
                (sky(normal.dot(up)) * diffuse + sky(mirrored) * albedo / PI) * occlusion
            }
            LightKind::Directional => rgb(light.color) * direct(-light.direction),
            _ => rgb(light.color) * falloff(light, position) * direct((light.position - position).normalize()),
        };
        let emitted = rgb(material.emissive) * self.texel(Slot::Emissive, hit, nudge).truncate();
        emitted + self.lights.iter().map(|light| reflected(light) * f64::from(light.intensity)).sum::<DVec3>()
    }
}

/// The share of even light that a GGX lobe reflects, by Karis's fit in "Physically Based Shading on Mobile".
fn specular_albedo(f0: DVec3, roughness: f64, facing: f64) -> DVec3 {
    let fit = roughness * DVec4::new(-1.0, -0.0275, -0.572, 0.022) + DVec4::new(1.0, 0.0425, 1.04, -0.04);
    let grazing = fit.x.powi(2).min((-9.28 * facing).exp2()) * fit.x + fit.y;
    f0 * (fit.z - 1.04 * grazing) + (fit.w + 1.04 * grazing).max(0.0)
}

fn falloff(light: &Light, position: DVec3) -> f64 {
    let ray = position - light.position;
    let window = (1.0 - (ray.length() / f64::from(light.range)).powi(4)).clamp(0.0, 1.0);
    let cone = match light.kind {
        LightKind::Spot { inner_degrees, outer_degrees } => {
            let [inner, outer] = [inner_degrees, outer_degrees].map(|angle| f64::from(angle).to_radians().cos());
            ((ray.normalize().dot(light.direction) - outer) / (inner - outer).max(0.001)).clamp(0.0, 1.0).powi(2)
        }
        _ => 1.0,
    };
    window * cone / ray.length_squared()
}

/// The GGX distribution, times height-correlated Smith visibility, times Schlick's Fresnel.
fn ggx(normal: DVec3, to_eye: DVec3, to_light: DVec3, f0: DVec3, roughness: f64) -> DVec3 {
    let (half, alpha2) = ((to_eye + to_light).normalize_or_zero(), roughness.powi(4));
    let [nl, nv, nh] = [to_light, to_eye, half].map(|direction| normal.dot(direction).max(0.0));
    let distribution = alpha2 / (PI * (nh * nh * (alpha2 - 1.0) + 1.0).powi(2));
    let root = |cosine: f64| (alpha2 + (1.0 - alpha2) * cosine * cosine).sqrt();
    let visibility = 0.5 / (nl * root(nv) + nv * root(nl)).max(1e-6);
    (f0 + (1.0 - f0) * (1.0 - to_eye.dot(half).max(0.0)).powi(5)) * distribution * visibility
}

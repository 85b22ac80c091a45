//! Seeded random numbers and stages.

use std::f64::consts::{PI, TAU};

use fogbow::glam::{Affine2, DAffine3, DQuat, DVec3, DVec4, dvec2, dvec3};
use fogbow::{
    Blend, Color, Cull, Distortion, Filter, Fog, FogMetric, FogPhase, InverseLength, Length, Lens, Light, Material,
    Order, Sampler, Shading, Tone, ToneCurve, UvSet, Wrap, exp_fog, exp2_fog, linear_fog, no_fog,
};

use crate::stage::{Picture, Prop, Shape, Slot, Stage, Surface, Vertex};

pub const CURVES: [ToneCurve; 5] =
    [ToneCurve::None, ToneCurve::Reinhard, ToneCurve::Aces, ToneCurve::Agx, ToneCurve::Neutral];
pub const BLENDS: [Blend; 4] = [Blend::Alpha, Blend::Premultiplied, Blend::Additive, Blend::Multiply];
pub const DATA: [Shading; 4] = [Shading::Normals, Shading::Depth, Shading::Distance, Shading::Uv];
pub const FILTERS: [Filter; 2] = [Filter::Nearest, Filter::Linear];
pub const WRAPS: [Wrap; 3] = [Wrap::Repeat, Wrap::Mirror, Wrap::Clamp];

/// Sebastiano Vigna's SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, end: u32) -> u32 {
        self.between(0.0, end.into()) as u32
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * (((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64)
    }

    pub fn single(&mut self, low: f64, high: f64) -> f32 {
        self.between(low, high) as f32
    }

    /// Even in the logarithm.
    pub fn magnitude(&mut self, low: f64, high: f64) -> f64 {
        self.between(low.ln(), high.ln()).exp()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// A point in the cube from `-reach` to `reach`.
    pub fn point(&mut self, reach: f64) -> DVec3 {
        DVec3::from([(); 3].map(|()| self.between(-reach, reach)))
    }

    pub fn rotation(&mut self) -> DQuat {
        DQuat::from_axis_angle(self.point(1.0).normalize(), self.between(0.0, TAU))
    }

    pub fn color(&mut self) -> Color {
        Color::from([(); 3].map(|()| self.single(0.02, 1.0)))
    }

    /// Fog that is on, and that reaches to between 5 and 25 m.
    pub fn fog(&mut self) -> Fog {
        let (color, reach) = (self.color(), self.single(5.0, 25.0));
        let fog = match self.chance(0.5) {
            true => linear_fog(color, Length::meters(self.pick(&[0.0, 1.0, 4.0])), Length::meters(reach)),
            false => exp2_fog(color, InverseLength::per_meter(4.2 / reach)),
        };
        fog.unwrap().with_metric(self.pick(&[FogMetric::Depth, FogMetric::Distance]))
    }

    /// Exp fog, with some numbers far out of the ordinary.
    pub fn medium(&mut self) -> Fog {
        let mut wild =
            |low, high| if self.chance(0.1) { self.magnitude(1e-30, 1e30) } else { self.magnitude(low, high) } as f32;
        let (density, scale, base) = (wild(0.01, 4.0), wild(0.3, 30.0), wild(0.1, 4.0));
        let fog = exp_fog(self.color(), InverseLength::per_meter(density)).unwrap();
        let fog = if self.chance(0.6) {
            fog.with_height(f64::from(base) * self.pick(&[1.0, -1.0]), Length::meters(scale))
        } else {
            fog
        };
        let g = self.single(-0.99, 0.99);
        let phase = self.pick(&[FogPhase::HenyeyGreenstein(g), FogPhase::default(), FogPhase::Droplets(12.0)]);
        fog.with_scatter(self.pick(&[0.0, 1e-30, 0.5, 1.0, 1.0])).with_phase(phase)
    }

    fn light(&mut self) -> Light {
        let (color, position) = (self.color(), self.point(4.0));
        let range = if self.chance(0.5) { self.single(3.0, 12.0) } else { f32::INFINITY };
        match self.below(5) {
            0 => Light::ambient(color, self.single(0.0, 2.0)),
            1 => Light::hemisphere(color, self.color(), self.single(0.0, 3.0)),
            2 => Light::directional(position, color, self.single(0.0, 4.0)),
            3 => Light::point(position, color, self.single(1.0, 30.0)).with_range(range),
            _ => Light::spot(position, self.point(1.0) - position, color, self.single(5.0, 60.0))
                .with_cone(self.single(0.0, 25.0), self.single(30.0, 80.0))
                .with_range(range),
        }
    }

    /// Waves with some noise on them.
    fn picture(&mut self, slot: Slot) -> Picture {
        let mut sampler = Sampler::default();
        (sampler.magnify, sampler.minify) = (self.pick(&FILTERS), self.pick(&FILTERS));
        sampler.mip = self.chance(0.75).then(|| self.pick(&FILTERS));
        (sampler.wrap_u, sampler.wrap_v) = (self.pick(&WRAPS), self.pick(&WRAPS));
        let [width, height] = [(); 2].map(|()| self.pick(&[1, 2, 3, 7, 8, 16, 21, 32, 50, 64]));
        let waves = [(); 4].map(|()| self.point(0.7).with_z(self.between(0.0, TAU)));
        let mut picture = Picture::new(width, height, sampler, |x, y| {
            let wave = |wave: DVec3| 140.0 + 90.0 * wave.dot(dvec3(x.into(), y.into(), 1.0)).sin();
            let [r, g, b, a] = waves.map(|shape| (wave(shape) + self.between(-25.0, 25.0)) as u8);
            if slot == Slot::Normal { [64 + r / 2, 64 + g / 2, 192 + b / 4, a] } else { [r, g, b, a] }
        });
        let mut own = Random(!self.0);
        picture.light = (slot.is_srgb() && own.chance(0.25)).then(|| own.pick(&[1.0, 4.0]));
        for level in 1..=if own.chance(0.2) { own.below(3) } else { 0 } {
            let [width, height] = [width, height].map(|side| (side >> level).max(1));
            picture.mips.push(fogbow::image::imageops::crop_imm(&picture.image, 0, 0, width, height).to_image());
        }
        picture.mips.truncate(width.max(height).ilog2() as usize);
        if self.chance(0.25) {
            picture.uv_set = UvSet::Second;
        }
        if self.chance(0.4) {
            let (scale, offset) = (self.point(3.0).truncate().as_vec2(), self.point(2.0).truncate().as_vec2());
            picture.transform = Affine2::from_scale_angle_translation(scale, self.single(0.0, PI), offset);
        }
        picture
    }

    fn surface(&mut self) -> Surface {
        let lit = self.pick(&[Shading::Unlit, Shading::Lambert, Shading::Standard, Shading::Standard]);
        let shading = if self.chance(0.12) { self.pick(&DATA) } else { lit };
        let mut material = Material::new(shading, self.color().with_alpha(self.single(0.2, 1.0)))
            .with_blend(if self.chance(0.4) { self.pick(&BLENDS) } else { Blend::Opaque })
            .with_cull(self.pick(&[Cull::Back, Cull::None, Cull::None, Cull::Front]))
            .with_emissive(self.color().scaled(self.pick(&[0.0, 0.0, 0.2, 3.0])))
            .with_fog(self.chance(0.8));
        material.metallic = self.single(-0.3, 1.3).clamp(0.0, 1.0);
        material.roughness = self.single(0.2, 1.0);
        material.alpha_cutoff = self.chance(0.2).then(|| material.color.a * self.single(0.2, 0.7));
        material.depth_test = self.chance(0.93);
        material.depth_write = self.chance(0.15).then(|| self.chance(0.5));
        if self.chance(0.3) {
            (material.normal_scale, material.occlusion_strength) = (self.single(0.2, 2.0), self.single(0.0, 1.0));
        }
        let share = self.pick(&[0.0, 0.3, 0.7]);
        let slots: Vec<_> = Slot::ALL.into_iter().filter(|_| self.chance(share)).collect();
        Surface { material, pictures: slots.into_iter().map(|slot| (slot, self.picture(slot))).collect() }
    }

    /// Makes a material standard, and gives it some physical terms, with maps and with numbers at the ends of their ranges.
    pub fn add_terms(&mut self, material: &mut Material) {
        let (share, image) = (self.pick(&[0.0, 0.3]), self.picture(Slot::Normal).image);
        let texture = fogbow::Texture::data(&image, Sampler::TRILINEAR).unwrap();
        (material.shading, material.metallic) = (Shading::Standard, material.metallic * self.pick(&[0.0, 1.0]));
        let p = material.physical_mut();
        for factor in
            [&mut p.clearcoat, &mut p.iridescence, &mut p.anisotropy, &mut p.transmission, &mut p.diffuse_transmission]
        {
            *factor = self.pick(&[0.0, 0.0, 1e-30, 0.4, 1.0]);
        }
        for factor in [&mut p.specular, &mut p.clearcoat_roughness, &mut p.sheen_roughness, &mut p.anisotropy_rotation]
        {
            *factor = self.single(-0.3, 1.3);
        }
        for size in [&mut p.thickness, &mut p.dispersion, &mut p.attenuation_distance, &mut p.clearcoat_normal_scale] {
            *size = self.pick(&[1e-30, 0.3, 0.3, 2.0, 1e30]);
        }
        for color in
            [&mut p.specular_color, &mut p.sheen_color, &mut p.attenuation_color, &mut p.diffuse_transmission_color]
        {
            *color = self.color().scaled(self.pick(&[0.0, 1.0, 1.0, 1e30]));
        }
        (p.ior, p.iridescence_ior) = (self.pick(&[0.0, 1.0, 1.2, 1.5, 1e30]), self.pick(&[1.0, 1.3, 2.0, 1e30]));
        p.iridescence_thickness = [(); 2].map(|()| self.pick(&[0.0, 150.0, 700.0, 1e30]));
        for map in [
            &mut p.specular_map,
            &mut p.clearcoat_normal_map,
            &mut p.sheen_color_map,
            &mut p.iridescence_thickness_map,
            &mut p.anisotropy_map,
            &mut p.transmission_map,
            &mut p.thickness_map,
        ] {
            *map = self.chance(share).then(|| texture.clone().into());
        }
    }

    /// Loose triangles of about one size.
    pub fn soup(&mut self, count: u32, size: f64) -> Shape {
        let triangle = |_| {
            let (center, facing) = (self.point(1.0), self.rotation());
            [0.0, 1.0, 2.0].map(|corner: f64| {
                let spoke = fogbow::glam::DVec2::from_angle(corner * TAU / 3.0) + self.point(0.4).truncate();
                Vertex {
                    normal: facing * (DVec3::Z + self.point(0.4)).normalize(),
                    tangent: (facing * DVec3::X).extend(1.0),
                    uvs: [spoke * 0.6 + 0.5; 2],
                    ..Vertex::at(center + facing * spoke.extend(0.0) * size)
                }
            })
        };
        Shape::soup((0..count).flat_map(triangle))
    }

    fn shape(&mut self, hugest_meters: f64) -> Shape {
        let shape = match self.below(12) {
            0 | 1 => Shape::cube(),
            2 | 3 => Shape::sphere(3 + self.below(12), 2 + self.below(8)),
            4 => Shape::sphere(16 + self.below(48), 10 + self.below(30)),
            5 => Shape::grid(10 + self.below(30), 10 + self.below(30), |uv| {
                Vertex::at(dvec3(4.0 * uv.x - 2.0, 2.0 - 4.0 * uv.y, 0.3 * (7.0 * uv.x).sin() * (5.0 * uv.y).cos()))
            }),
            6 => {
                let size = self.magnitude(0.002, 0.1);
                self.soup(400, size)
            }
            7 => {
                let size = self.magnitude(5.0, hugest_meters);
                self.soup(1, size)
            }
            _ => {
                let count = 1 + self.below(10);
                self.soup(count, 1.5)
            }
        };
        let [flat, colored, tangents, second_uvs] = [0.25, 0.4, 0.5, 0.8].map(|share| self.chance(share));
        let side = self.pick(&[1.0, -1.0]);
        shape.edited(|vertex| {
            vertex.normal *= f64::from(!flat);
            vertex.tangent = vertex.tangent * DVec4::ONE.with_w(side) * f64::from(tangents && !flat);
            vertex.uvs[1] = dvec2(1.0 - vertex.uvs[0].y, 2.0 * vertex.uvs[0].x) * f64::from(second_uvs);
            if colored {
                vertex.color = (self.point(0.4) + 0.6).extend(self.between(0.4, 1.0));
            }
        })
    }

    /// It may mirror, and may scale unevenly.
    fn placement(&mut self, reach: f64) -> DAffine3 {
        let stretch = if self.chance(0.4) { self.point(0.5) + 1.0 } else { DVec3::ONE };
        let scale = stretch * self.between(0.6, 1.6) * dvec3(self.pick(&[1.0, 1.0, -1.0]), 1.0, 1.0);
        DAffine3::from_scale_rotation_translation(scale, self.rotation(), self.point(reach))
    }

    fn prop(&mut self, hugest_meters: f64) -> Prop {
        Prop {
            primitives: (0..self.pick(&[1, 1, 2])).map(|_| (self.shape(hugest_meters), self.surface())).collect(),
            transform: self.placement(2.5),
            instances: self.chance(0.25).then(|| (0..self.below(5)).map(|_| self.placement(2.0)).collect()),
        }
    }

    /// From slight to so strong that it folds back within a wide view.
    pub fn distortion(&mut self) -> Distortion {
        let ([k1, k2, k3], [p1, p2, _]) = (self.point(1.0).to_array(), self.point(0.004).to_array());
        let strength = self.pick(&[0.05, 0.2, 0.5]);
        Distortion::new(k1 * strength, k2 * strength / 3.0, p1, p2, k3 * strength / 10.0)
    }

    /// A bit of everything, with triangles up to that size. The camera is often among them, so they are clipped.
    pub fn stage(&mut self, hugest_meters: f64) -> Stage {
        let lens = match self.chance(0.75) {
            true => Lens::perspective(self.between(25.0, 110.0)),
            false => Lens::orthographic(self.between(3.0, 9.0)),
        };
        let far = if self.chance(0.5) { self.between(5.0, 12.0) } else { f64::INFINITY };
        let mut stage = Stage::sized(33 + self.below(64), 25 + self.below(48))
            .with_lens(lens.with_range(self.magnitude(0.05, 2.0), far))
            .looking(self.point(1.0).normalize() * self.between(1.5, 7.0), self.point(0.7))
            .with_fog(if self.chance(0.7) { self.fog() } else { no_fog() });
        stage.background = if self.chance(0.5) { stage.fog.color } else { self.color() };
        if self.chance(0.5) {
            stage.tone = Tone::new(self.single(0.4, 2.5), self.pick(&CURVES));
        }
        stage.view = self.chance(0.06).then(|| self.pick(&DATA));
        stage.lights = (0..1 + self.below(5)).map(|_| self.light()).collect();
        stage.props = (0..2 + self.below(6)).map(|_| self.prop(hugest_meters)).collect();
        let mut own = Random(!self.0);
        stage.order = own.pick(&[Order::Pixel, Order::Pixel, Order::Pixel, Order::Part]);
        stage.anisotropy = own.chance(0.2).then(|| 1 + own.below(16));
        stage.data_alpha = own.pick(&[1.0, 0.5, 0.25]);
        stage
    }
}

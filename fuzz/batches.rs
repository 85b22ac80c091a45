//! Reads bytes as the arguments of `rasterize_all`.

use std::cell::RefCell;

use fogbow::glam::{Affine2, Vec3};
use fogbow::image::{Rgba, RgbaImage};
use fogbow::{
    Batch, Blend, Color, CpuOptions, Cull, DrawSettings, FogKind, FogMetric, Lens, Light, Map, Material, RasterVertex,
    Rect, Renderer, Sampler, Shading, Simd, Target, Texture, Wrap, rasterize_all,
};

/// Past its end it gives zeros.
struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    fn word(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.byte()))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.byte()) % choices.len()].clone()
    }

    /// Mostly a little above 0 and up to `usual`, and otherwise any bits.
    fn number(&mut self, usual: f32) -> f32 {
        match self.byte() {
            byte @ ..240 => usual * f32::from(byte + 1) / 240.0,
            _ => f32::from_bits(self.word()),
        }
    }

    fn numbers<const N: usize>(&mut self, usual: f32) -> [f32; N] {
        [(); N].map(|()| self.number(usual))
    }

    fn rect(&mut self) -> Option<Rect> {
        let [x, y, width, height] = [(); 4].map(|()| self.number(48.0) as u32);
        self.pick(&[None, None, Some(Rect::new(x, y, width, height))])
    }

    fn light(&mut self) -> Light {
        let (place, color, strength) =
            (Vec3::from(self.numbers(4.0)).as_dvec3(), self.numbers::<3>(1.0).into(), self.number(9.0));
        let spot = Light::spot(place, -place, color, strength).with_cone(self.number(9.0), self.number(90.0));
        let others = [Light::hemisphere(color, Color::WHITE, strength), Light::directional(-place, color, strength)];
        let light = self.pick(&[
            spot,
            others[0],
            others[1],
            Light::ambient(color, strength),
            Light::point(place, color, strength),
        ]);
        light.with_range(self.number(99.0))
    }

    fn settings(&mut self) -> DrawSettings {
        let [fx, fy, cx, cy] = self.numbers(99.0).map(f64::from);
        let lens = self.pick(&[Lens::perspective(fx), Lens::orthographic(fx), Lens::pinhole(fx, fy, cx, cy)]);
        let mut settings = DrawSettings::default().with_lens(lens);
        let fog = &mut settings.fog;
        fog.kind = self.pick(&[FogKind::None, FogKind::Linear, FogKind::Exp2]);
        fog.metric = self.pick(&[FogMetric::Depth, FogMetric::Distance]);
        (fog.color, [fog.near, fog.density], fog.far) = (self.numbers(1.0), self.numbers(0.3), self.number(40.0));
        (settings.viewport, settings.scissor) = (self.rect(), self.rect());
        settings.lights = (0..self.byte() % 4).map(|_| self.light()).collect();
        settings
    }

    fn map(&mut self) -> Option<Map> {
        let texel = |x, y| Rgba((0x9e37_79b9u32.wrapping_mul(x + 7 * y + 1)).to_le_bytes());
        let (width, height) = self.pick(&[None, None, None, Some((1, 1)), Some((5, 3)), Some((8, 8))])?;
        let sampler = self.pick(&[Sampler::TRILINEAR, Sampler::BILINEAR, Sampler::NEAREST]);
        let sampler = sampler.with_wrap(self.pick(&[Wrap::Repeat, Wrap::Mirror, Wrap::Clamp]));
        let make = self.pick(&[Texture::color, Texture::data]);
        let mut map = Map::from(make(&RgbaImage::from_fn(width, height, texel), sampler).unwrap());
        map.transform = Affine2::from_cols_array(&self.numbers(2.0));
        Some(map)
    }

    fn material(&mut self) -> Material {
        use {Blend::*, Shading::*};
        let shading = self.pick(&[Unlit, Lambert, Standard, Normals, Depth, Distance, Uv]);
        let mut material = Material::new(shading, self.numbers::<4>(1.0).into())
            .with_blend(self.pick(&[Opaque, Opaque, Alpha, Premultiplied, Additive, Multiply]))
            .with_cull(self.pick(&[Cull::None, Cull::Back, Cull::Front]));
        let cutoff;
        [material.metallic, material.roughness, material.normal_scale, cutoff] = self.numbers(1.0);
        material.alpha_cutoff = self.pick(&[None, None, Some(cutoff)]);
        (material.depth_test, material.depth_write) = (self.byte() < 200, self.pick(&[None, Some(true), Some(false)]));
        (material.color_map, material.normal_map, material.occlusion_map) = (self.map(), self.map(), self.map());
        material
    }

    fn vertex(&mut self) -> RasterVertex {
        let vertex = RasterVertex::new(self.number(48.0), self.number(48.0), self.number(20.0));
        vertex.with_normal(self.numbers(1.0)).with_uv(self.numbers(2.0)).with_color(self.numbers::<4>(1.0).into())
    }
}

fn bits(target: &Target) -> Vec<[u32; 4]> {
    let row = |y| (0..target.width()).map(move |x| target.light(x, y).map(f32::to_bits));
    (0..target.height()).flat_map(row).collect()
}

/// The portable lanes must give what the fastest do, and a refused call must draw nothing.
pub fn draw(bytes: &[u8]) -> bool {
    let mut input = Input(bytes);
    let empty = Target::new(input.pick(&[1, 7, 40]), input.pick(&[1, 9, 35]), Color::TRANSPARENT).unwrap();
    let (settings, mut parts) = (input.settings(), Vec::new());
    while !input.0.is_empty() {
        let vertices: Vec<_> = (0..input.pick(&[3, 3, 6, 6, 9, 0, 4, 51])).map(|_| input.vertex()).collect();
        let indices: Vec<_> = (0..input.pick(&[0, 0, 0, 3, 6, 2])).map(|_| input.number(3.0) as u32).collect();
        let tangents: Vec<_> = (0..input.pick(&[0, 0, vertices.len(), 3])).map(|_| input.numbers(1.0)).collect();
        parts.push((vertices, indices, tangents, input.material()));
    }
    let mut batches = Vec::new();
    for (vertices, indices, tangents, material) in &parts {
        let batch = Batch::new(vertices, material);
        let batch = if indices.is_empty() { batch } else { batch.with_indices(indices) };
        batches.push(if tangents.is_empty() { batch } else { batch.with_tangents(tangents) });
    }
    thread_local! {
        static PORTABLE: RefCell<Renderer> =
            Renderer::with_options(&CpuOptions::default().with_simd(Simd::Portable)).unwrap().into();
    }
    let (mut fastest, mut portable) = (empty.clone(), empty.clone());
    let outcome = rasterize_all(&batches, &settings, &mut fastest);
    assert_eq!(outcome, PORTABLE.with_borrow_mut(|renderer| renderer.draw(&batches, &settings, &mut portable)));
    let light = bits(&fastest);
    assert!(light == bits(if outcome.is_ok() { &portable } else { &empty }));
    assert!(light.as_flattened().iter().all(|&bits| f32::from_bits(bits).is_finite()));
    assert_eq!(fastest.resolve().width(), empty.width());
    outcome.is_ok()
}

//! Colours and textures for the built-in scenes.

use glam::{Vec2, Vec3};
use image::{Rgba, RgbaImage};

use super::random::{bell, ramp};
use crate::{Blend, Color, Cull, Material, Result, Sampler, Texture, Wrap};

/// For a picture that lies once on a card.
pub(super) const CARD: Sampler = Sampler::TRILINEAR.with_wrap(Wrap::Clamp);

/// The colour `0xrrggbb`.
pub(super) fn hex(code: u32) -> Color {
    let [_, r, g, b] = code.to_be_bytes();
    Color::srgb(r, g, b)
}

/// The linear light of `0xrrggbb`, as a vector to mix.
pub(super) fn tint(code: u32) -> Vec3 {
    hex(code).rgb().into()
}

/// The colour at `t`, from 0 to 1, of a gradient through evenly spaced `codes`.
pub(super) fn gradient(codes: &[u32], t: f32) -> Vec3 {
    let place = t.clamp(0.0, 1.0) * (codes.len() - 1) as f32;
    let first = (place as usize).min(codes.len() - 2);
    tint(codes[first]).lerp(tint(codes[first + 1]), place - first as f32)
}

/// Four channels from 0 to 1, as bytes.
pub(super) fn texel(channels: [f32; 4]) -> Rgba<u8> {
    Rgba(channels.map(|channel| (channel * 255.0 + 0.5) as u8))
}

/// An image whose texels are a function of their uv.
pub(crate) fn picture(width: u32, height: u32, at: impl Fn(Vec2) -> [f32; 4]) -> RgbaImage {
    let size = Vec2::new(width as f32, height as f32);
    RgbaImage::from_fn(width, height, |x, y| texel(at((Vec2::new(x as f32, y as f32) + 0.5) / size)))
}

/// An unlit, two-sided material.
pub(super) fn film(color: Color, blend: Blend) -> Material {
    Material::unlit(color).with_blend(blend).with_cull(Cull::None)
}

/// A white disc whose alpha has a hot core and a wide skirt.
pub(super) fn halo() -> Result<Texture> {
    let image = picture(128, 128, |uv| {
        let radius = uv.distance(Vec2::splat(0.5)) * 2.0;
        [1.0, 1.0, 1.0, (0.7 * bell(radius * 7.0) + 0.3 * bell(radius * 2.3)) * ramp(1.0, 0.6, radius)]
    });
    Texture::color(&image, CARD)
}

/// A cut-out in shades of grey, painted stroke by stroke.
pub(super) struct Canvas(RgbaImage);

impl Canvas {
    /// Clear texels are a middling grey, since filtering mixes them into the edges.
    pub(super) fn new(width: u32, height: u32) -> Self {
        Self(RgbaImage::from_pixel(width, height, texel([0.8, 0.8, 0.8, 0.0])))
    }

    /// Paints a line that tapers from `radius` toward its end. All three are in texels.
    pub(super) fn stroke(&mut self, from: Vec2, to: Vec2, radius: f32, grey: f32) {
        let (low, high) = (from.min(to) - radius, from.max(to) + radius + 1.0);
        for y in low.y as u32..(high.y as u32).min(self.0.height()) {
            for x in low.x as u32..(high.x as u32).min(self.0.width()) {
                let offset = Vec2::new(x as f32, y as f32) + 0.5 - from;
                let along = (offset.dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
                if offset.distance((to - from) * along) < radius * (1.0 - 0.6 * along) {
                    self.0.put_pixel(x, y, texel([grey, grey, grey, 1.0]));
                }
            }
        }
    }

    pub(super) fn texture(&self) -> Result<Texture> {
        Texture::color(&self.0, CARD)
    }
}

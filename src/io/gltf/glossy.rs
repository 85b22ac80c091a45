//! Turns specular-glossiness materials into metallic-roughness ones that reflect as much light.

use glam::{Vec3, Vec4};
use image::{Rgba, RgbaImage};

use super::schema::{SpecularGlossiness, TextureInfo};
use super::{Source, material, texture};
use crate::error::Result;
use crate::io::images::{Encoded, decoded_bytes, resized, spend_on_resizing};
use crate::lanes::{F, Scalar};
use crate::rules::srgb;
use crate::scene::{Material, Sampler, Texture};

/// What a material that is not metal reflects head on.
const DIELECTRIC: f32 = 0.04;

/// The base colour, and how metallic it is. Diffuse light is base x (1 - metallic), less what is reflected, and the
/// specular colour goes from `DIELECTRIC` to base as metallic goes to 1. In brightness, that is a quadratic.
fn solve(diffuse: Vec3, specular: Vec3) -> (Vec3, f32) {
    let brightness = |color: Vec3| (color * color).dot(Vec3::new(0.299, 0.587, 0.114)).sqrt();
    let (matte, shine) = (diffuse * ((1.0 - specular.max_element()) / (1.0 - DIELECTRIC)), brightness(specular));
    if shine <= DIELECTRIC {
        return (diffuse, 0.0);
    }
    let (linear, constant) = (brightness(matte) + shine - 2.0 * DIELECTRIC, DIELECTRIC - shine);
    let metallic =
        (((linear * linear - 4.0 * DIELECTRIC * constant).sqrt() - linear) / (2.0 * DIELECTRIC)).clamp(0.0, 1.0);
    // The base's two shares add up to all of it.
    ((matte + specular - DIELECTRIC * (1.0 - metallic)).clamp(Vec3::ZERO, Vec3::ONE), metallic)
}

/// The diffuse and the specular-glossiness map.
pub(super) type Images<'a> = [Option<(Encoded<'a>, Sampler)>; 2];

fn common_size(images: &Images) -> (u32, u32) {
    images
        .iter()
        .flatten()
        .fold((1, 1), |(width, height), (image, _)| (width.max(image.size.0), height.max(image.size.1)))
}

impl SpecularGlossiness {
    fn diffuse(&self) -> Vec4 {
        self.diffuse_factor.map_or(Vec4::ONE, Vec4::from)
    }

    fn specular(&self) -> Vec4 {
        self.specular_factor.map_or(Vec3::ONE, Vec3::from).extend(self.glossiness_factor.unwrap_or(1.0))
    }

    /// The diffuse map, if it serves as the colour map as it is.
    pub(super) fn plain_map(&self) -> Option<&TextureInfo> {
        let is_dielectric =
            self.specular_glossiness_texture.is_none() && self.specular().truncate().max_element() <= DIELECTRIC;
        self.diffuse_texture.as_ref().filter(|_| is_dielectric)
    }

    /// Opens the images that have to be converted, and counts them towards the limits.
    pub(super) fn open<'a>(&self, source: &'a Source) -> Result<Images<'a>> {
        let open = |info: &Option<TextureInfo>| match info.as_ref().filter(|_| self.plain_map().is_none()) {
            Some(info) => texture::encoded(source, info.index),
            None => Ok(None),
        };
        let images = [open(&self.diffuse_texture)?, open(&self.specular_glossiness_texture)?];
        let size = common_size(&images);
        source.context.spend(decoded_bytes(size))?;
        for (image, _) in images.iter().flatten() {
            spend_on_resizing(image.size, size, source.context)?;
        }
        Ok(images)
    }

    /// Sets the colour, metallic and roughness, with maps that are worked out texel by texel where that is needed.
    pub(super) fn apply(&self, images: &Images, source: &Source, material: &mut Material) -> Result<()> {
        let infos = [&self.diffuse_texture, &self.specular_glossiness_texture];
        let Some((sampler, info)) =
            images.iter().zip(infos).find_map(|(image, info)| Some((image.as_ref()?.1, info.as_ref()?)))
        else {
            // Without its map, a specular factor of 1 would make all of the surface a mirror.
            let lost = Vec3::splat(DIELECTRIC).extend(0.5);
            let specular = if self.specular_glossiness_texture.is_some() { lost } else { self.specular() };
            let (base, metallic) = solve(self.diffuse().truncate(), specular.truncate());
            material.color = base.extend(self.diffuse().w).to_array().into();
            (material.metallic, material.roughness) = (metallic, 1.0 - specular.w);
            return Ok(());
        };
        let (width, height) = common_size(images);
        let lost = if self.specular_glossiness_texture.is_some() { [56, 56, 56, 128] } else { [255; 4] };
        let pixels = |slot: usize, absent: [u8; 4]| match &images[slot] {
            Some((image, _)) => image.decode().map(|image| resized(image, (width, height))),
            None => Ok(RgbaImage::from_pixel(width, height, Rgba(absent))),
        };
        let (mut color, mut metal) = (pixels(0, [255; 4])?, pixels(1, lost)?);
        for (color, metal) in color.pixels_mut().zip(metal.pixels_mut()) {
            let (diffuse, specular) = (decoded(*color) * self.diffuse(), decoded(*metal) * self.specular());
            let (base, metallic) = solve(diffuse.truncate(), specular.truncate());
            *color = Rgba([encoded(base.x), encoded(base.y), encoded(base.z), byte(diffuse.w)]);
            *metal = Rgba([255, byte(1.0 - specular.w), byte(metallic), 255]);
        }
        material.color_map = material::placed(info, Texture::color(&color, sampler)?, source.context);
        material.metallic_roughness_map = material::placed(info, Texture::data(&metal, sampler)?, source.context);
        (material.color, material.metallic, material.roughness) = ([1.0; 4].into(), 1.0, 1.0);
        Ok(())
    }
}

fn decoded(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Vec4 {
    Vec3::from([red, green, blue].map(|byte| srgb::DECODED[usize::from(byte)])).extend(f32::from(alpha) / 255.0)
}

fn encoded(light: f32) -> u8 {
    let position = srgb::srgb_position::<Scalar>(F(light));
    srgb::srgb_byte(position, srgb::ENCODED[srgb::srgb_bucket(position).0 as usize].into()).0 as u8
}

fn byte(value: f32) -> u8 {
    (value * 255.0).round() as u8
}

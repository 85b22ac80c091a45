//! Materials whose texels stay readable, which those of a `Texture` do not.

use fogbow::glam::Affine2;
use fogbow::image::{Rgba, Rgba32FImage, RgbaImage};
use fogbow::{Blend, Map, Material, Sampler, Shading, Texture, UvSet};

/// What a map is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Color,
    MetallicRoughness,
    Normal,
    Occlusion,
    Emissive,
}

impl Slot {
    pub const ALL: [Self; 5] = [Self::Color, Self::MetallicRoughness, Self::Normal, Self::Occlusion, Self::Emissive];

    pub fn is_srgb(self) -> bool {
        matches!(self, Self::Color | Self::Emissive)
    }
}

/// A map.
#[derive(Clone)]
pub struct Picture {
    pub image: RgbaImage,
    /// The levels after that which the caller supplies.
    pub mips: Vec<RgbaImage>,
    /// If set, it is a texture of light, in which a byte of 256 would stand for this much.
    pub light: Option<f32>,
    pub sampler: Sampler,
    pub uv_set: UvSet,
    pub transform: Affine2,
}

impl Picture {
    pub fn new(width: u32, height: u32, sampler: Sampler, mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let image = RgbaImage::from_fn(width, height, |x, y| Rgba(texel(x, y)));
        Self { image, mips: Vec::new(), light: None, sampler, uv_set: UvSet::First, transform: Affine2::IDENTITY }
    }

    pub fn flat(texel: [u8; 4]) -> Self {
        Self::new(2, 2, Sampler::TRILINEAR, |_, _| texel)
    }

    pub fn levels(&self) -> impl Iterator<Item = &RgbaImage> {
        std::iter::once(&self.image).chain(&self.mips)
    }

    /// A texel's values, if it is a texture of light.
    pub fn light_of(&self, [r, g, b, a]: [u8; 4]) -> Option<[f32; 4]> {
        self.light
            .map(|most| [(r, most), (g, most), (b, most), (a, 1.0)].map(|(byte, most)| f32::from(byte) / 256.0 * most))
    }

    fn texture(&self, slot: Slot) -> Texture {
        let lit = |image: &RgbaImage| {
            Rgba32FImage::from_fn(image.width(), image.height(), |x, y| Rgba(self.light_of(image[(x, y)].0).unwrap()))
        };
        let make = if slot.is_srgb() { Texture::color_levels } else { Texture::data_levels };
        match self.light {
            Some(_) => Texture::light_levels(&self.levels().map(lit).collect::<Vec<_>>(), self.sampler).unwrap(),
            None => make(&self.levels().cloned().collect::<Vec<_>>(), self.sampler).unwrap(),
        }
    }
}

/// A material that has no maps of its own, and the maps that go with it.
#[derive(Clone)]
pub struct Surface {
    pub material: Material,
    pub pictures: Vec<(Slot, Picture)>,
}

impl From<Material> for Surface {
    fn from(material: Material) -> Self {
        Self { material, pictures: Vec::new() }
    }
}

impl Surface {
    pub fn mapped(material: Material, slot: Slot, picture: Picture) -> Self {
        Self { material, pictures: vec![(slot, picture)] }
    }

    pub fn shows_data(&self) -> bool {
        !matches!(self.material.shading, Shading::Unlit | Shading::Lambert | Shading::Standard)
    }

    /// The blend that applies: data is never blended.
    pub fn blend(&self) -> Blend {
        if self.shows_data() { Blend::Opaque } else { self.material.blend }
    }

    /// The material with its maps in place.
    pub fn textured(&self) -> Material {
        let mut material = self.material.clone();
        for (slot, picture) in &self.pictures {
            let mut map = Map::from(picture.texture(*slot));
            (map.uv_set, map.transform) = (picture.uv_set, picture.transform);
            *match slot {
                Slot::Color => &mut material.color_map,
                Slot::MetallicRoughness => &mut material.metallic_roughness_map,
                Slot::Normal => &mut material.normal_map,
                Slot::Occlusion => &mut material.occlusion_map,
                Slot::Emissive => &mut material.emissive_map,
            } = Some(map);
        }
        material
    }
}

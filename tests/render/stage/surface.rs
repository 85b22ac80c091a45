//! Materials whose texels stay readable, which those of a `Texture` do not.

use fogbow::glam::Affine2;
use fogbow::image::{Rgba, RgbaImage};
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
    pub sampler: Sampler,
    pub uv_set: UvSet,
    pub transform: Affine2,
}

impl Picture {
    pub fn new(width: u32, height: u32, sampler: Sampler, mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let image = RgbaImage::from_fn(width, height, |x, y| Rgba(texel(x, y)));
        Self { image, sampler, uv_set: UvSet::First, transform: Affine2::IDENTITY }
    }

    pub fn flat(texel: [u8; 4]) -> Self {
        Self::new(2, 2, Sampler::TRILINEAR, |_, _| texel)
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
            let make = if slot.is_srgb() { Texture::color } else { Texture::data };
            let mut map = Map::from(make(&picture.image, picture.sampler).unwrap());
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

//! What a colour map's alpha does, in a format that has no word for it.

use image::RgbaImage;

use crate::scene::{Blend, Material};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::io) enum Holes {
    None,
    /// It cuts out.
    Sharp,
    /// It has wide areas that are half clear.
    Soft,
}

impl Holes {
    /// Those of an alpha that the file calls opacity.
    pub(in crate::io) fn of_opacity(image: &RgbaImage) -> Self {
        let count =
            |low: u8, high: u8| image.as_chunks::<4>().0.iter().filter(|texel| (low..high).contains(&texel[3])).count();
        match count(0, 255) {
            0 => Self::None,
            _ if count(16, 240) > image.pixels().len() / 4 => Self::Soft,
            _ => Self::Sharp,
        }
    }

    /// Those of a colour map's own alpha. One that is 0 throughout is one that the writer did not fill in.
    pub(in crate::io) fn of_color(image: &mut RgbaImage) -> Self {
        if image.pixels().all(|texel| texel[3] == 0) {
            image.pixels_mut().for_each(|texel| texel[3] = 255);
        }
        Self::of_opacity(image)
    }

    pub(in crate::io) fn applied_to(self, material: Material) -> Material {
        match self {
            Self::Soft => material.with_blend(Blend::Alpha),
            Self::Sharp if material.blend == Blend::Opaque => material.with_mask(0.5),
            _ => material,
        }
    }
}

//! The terms that glTF's material extensions add to a standard material.

use super::{Color, Map};
use crate::error::{Result, require, require_all_finite, require_finite, require_non_negative};

/// The terms of glTF's `KHR_materials_` extensions, for a [standard](crate::Shading::Standard) material. By default they
/// change nothing. Strengths and roughnesses are from 0 to 1, and are clamped to that.
///
/// ```
/// use fogbow::{Color, Material};
///
/// let mut glass = Material::standard(Color::WHITE, 0.0, 0.0);
/// glass.physical_mut().transmission = 1.0;
/// glass.physical_mut().thickness = 0.02;
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Physical {
    /// The index of refraction: at least 1, or 0 for a surface that reflects all. The default is 1.5.
    pub ior: f32,
    /// How much what is not metal reflects. The default is 1.
    pub specular: f32,
    /// Multiplies what it reflects head on. It may pass 1.
    pub specular_color: Color,
    /// The strength of a clear varnish over all else.
    pub clearcoat: f32,
    /// Its roughness.
    pub clearcoat_roughness: f32,
    /// Multiplies the x and y of its normal map.
    pub clearcoat_normal_scale: f32,
    /// The colour of fibres that catch the light, as on velvet. Black is none.
    pub sheen_color: Color,
    /// How far they lean.
    pub sheen_roughness: f32,
    /// The strength of a thin film, as on a soap bubble.
    pub iridescence: f32,
    /// Its index of refraction. The default is 1.3.
    pub iridescence_ior: f32,
    /// Its least and greatest thickness, in nanometres. With no map it has the second. The default is 100 and 400.
    pub iridescence_thickness: [f32; 2],
    /// How far highlights are drawn out along the tangent, as on brushed metal.
    pub anisotropy: f32,
    /// Turns that direction toward the bitangent, in radians.
    pub anisotropy_rotation: f32,
    /// The share of the light that goes through as through glass, tinted by the base colour. It needs an opaque or alpha blend.
    pub transmission: f32,
    /// How deep a solid is behind its surface, in the mesh's own units. At 0 it is a thin wall, which bends nothing.
    pub thickness: f32,
    /// What white light becomes over `attenuation_distance` within a solid.
    pub attenuation_color: Color,
    /// In metres. The default is infinite.
    pub attenuation_distance: f32,
    /// How much a solid parts colours: 20 over its Abbe number.
    pub dispersion: f32,
    /// The share of the diffuse light that goes through, as through a leaf.
    pub diffuse_transmission: f32,
    /// The colour of that light.
    pub diffuse_transmission_color: Color,
    /// Alpha multiplies `specular`.
    pub specular_map: Option<Map>,
    /// Multiplies `specular_color`.
    pub specular_color_map: Option<Map>,
    /// Red multiplies `clearcoat`.
    pub clearcoat_map: Option<Map>,
    /// Green multiplies `clearcoat_roughness`.
    pub clearcoat_roughness_map: Option<Map>,
    /// The coat's normals. Without them it is smooth, whatever the material's own normal map.
    pub clearcoat_normal_map: Option<Map>,
    /// Multiplies `sheen_color`.
    pub sheen_color_map: Option<Map>,
    /// Alpha multiplies `sheen_roughness`.
    pub sheen_roughness_map: Option<Map>,
    /// Red multiplies `iridescence`.
    pub iridescence_map: Option<Map>,
    /// Green goes from the first `iridescence_thickness` to the second.
    pub iridescence_thickness_map: Option<Map>,
    /// Red and green are a direction in tangent space, and blue multiplies `anisotropy`.
    pub anisotropy_map: Option<Map>,
    /// Red multiplies `transmission`.
    pub transmission_map: Option<Map>,
    /// Green multiplies `thickness`.
    pub thickness_map: Option<Map>,
    /// Alpha multiplies `diffuse_transmission`.
    pub diffuse_transmission_map: Option<Map>,
    /// Multiplies `diffuse_transmission_color`.
    pub diffuse_transmission_color_map: Option<Map>,
}

impl Default for Physical {
    fn default() -> Self {
        Self {
            ior: 1.5,
            specular: 1.0,
            specular_color: Color::WHITE,
            clearcoat: 0.0,
            clearcoat_roughness: 0.0,
            clearcoat_normal_scale: 1.0,
            sheen_color: Color::BLACK,
            sheen_roughness: 0.0,
            iridescence: 0.0,
            iridescence_ior: 1.3,
            iridescence_thickness: [100.0, 400.0],
            anisotropy: 0.0,
            anisotropy_rotation: 0.0,
            transmission: 0.0,
            thickness: 0.0,
            attenuation_color: Color::WHITE,
            attenuation_distance: f32::INFINITY,
            dispersion: 0.0,
            diffuse_transmission: 0.0,
            diffuse_transmission_color: Color::WHITE,
            specular_map: None,
            specular_color_map: None,
            clearcoat_map: None,
            clearcoat_roughness_map: None,
            clearcoat_normal_map: None,
            sheen_color_map: None,
            sheen_roughness_map: None,
            iridescence_map: None,
            iridescence_thickness_map: None,
            anisotropy_map: None,
            transmission_map: None,
            thickness_map: None,
            diffuse_transmission_map: None,
            diffuse_transmission_color_map: None,
        }
    }
}

impl Physical {
    pub(super) fn validate(&self) -> Result<()> {
        let fractions = [
            ("specular", self.specular),
            ("clearcoat", self.clearcoat),
            ("clearcoat_roughness", self.clearcoat_roughness),
            ("clearcoat_normal_scale", self.clearcoat_normal_scale),
            ("sheen_roughness", self.sheen_roughness),
            ("iridescence", self.iridescence),
            ("anisotropy", self.anisotropy),
            ("anisotropy_rotation", self.anisotropy_rotation),
            ("transmission", self.transmission),
            ("diffuse_transmission", self.diffuse_transmission),
        ];
        fractions.into_iter().try_for_each(|(name, value)| require_finite(name, value))?;
        let colors = [
            ("specular_color", self.specular_color),
            ("sheen_color", self.sheen_color),
            ("attenuation_color", self.attenuation_color),
            ("diffuse_transmission_color", self.diffuse_transmission_color),
        ];
        colors.into_iter().try_for_each(|(name, color)| color.validate(name))?;
        let is_index = |ior: f32| (1.0..f32::INFINITY).contains(&ior);
        require(is_index(self.ior) || self.ior == 0.0, "ior", self.ior, "at least 1, or 0")?;
        require(is_index(self.iridescence_ior), "iridescence_ior", self.iridescence_ior, "at least 1")?;
        require_all_finite("iridescence_thickness", &self.iridescence_thickness)?;
        require_non_negative("thickness", self.thickness)?;
        require_non_negative("dispersion", self.dispersion)?;
        require(self.attenuation_distance > 0.0, "attenuation_distance", self.attenuation_distance, "positive")
    }

    /// In the order of their [kinds](crate::shading::features).
    pub(super) fn maps(&self) -> [&Option<Map>; 14] {
        [
            &self.specular_map,
            &self.specular_color_map,
            &self.clearcoat_map,
            &self.clearcoat_roughness_map,
            &self.clearcoat_normal_map,
            &self.sheen_color_map,
            &self.sheen_roughness_map,
            &self.iridescence_map,
            &self.iridescence_thickness_map,
            &self.anisotropy_map,
            &self.transmission_map,
            &self.thickness_map,
            &self.diffuse_transmission_map,
            &self.diffuse_transmission_color_map,
        ]
    }
}

//! Reads the ten material extensions that make up [`Physical`].

use super::factors::Factors;
use super::schema::{MaterialExtensions, TermKeys, Terms, TextureInfo};
use crate::io::images::Content;
use crate::io::warnings::Cost;
use crate::scene::{Map, Physical};

pub(super) const SLOTS: usize = 14;

/// Their textures, in the order in which [`convert`] takes the maps.
pub(super) fn slots(given: &MaterialExtensions) -> [(Option<&TextureInfo>, Content); SLOTS] {
    macro_rules! slots {
        ($($extension:ident $key:ident $content:ident,)*) => {
            [$((given.$extension.as_ref().and_then(|keys| keys.$key.as_ref()), Content::$content)),*]
        };
    }
    slots! {
        specular specular_texture Data,
        specular specular_color_texture Color,
        clearcoat clearcoat_texture Data,
        clearcoat clearcoat_roughness_texture Data,
        clearcoat clearcoat_normal_texture Data,
        sheen sheen_color_texture Color,
        sheen sheen_roughness_texture Data,
        iridescence iridescence_texture Data,
        iridescence iridescence_thickness_texture Data,
        anisotropy anisotropy_texture Data,
        transmission transmission_texture Data,
        volume thickness_texture Data,
        diffuse_transmission diffuse_transmission_texture Data,
        diffuse_transmission diffuse_transmission_color_texture Color,
    }
}

/// None if the material has none of them. A number out of its range is taken as not given, with a warning.
pub(super) fn convert(
    given: &MaterialExtensions,
    maps: [Option<Map>; SLOTS],
    factors: &Factors,
) -> Option<Box<Physical>> {
    let each: [&Terms; 10] = [
        &given.ior,
        &given.specular,
        &given.clearcoat,
        &given.sheen,
        &given.iridescence,
        &given.anisotropy,
        &given.transmission,
        &given.volume,
        &given.dispersion,
        &given.diffuse_transmission,
    ];
    each.iter().find(|keys| keys.is_some())?;
    let (none, plain) = (TermKeys::default(), Physical::default());
    let [
        ior,
        specular,
        clearcoat,
        sheen,
        iridescence,
        anisotropy,
        transmission,
        volume,
        dispersion,
        diffuse_transmission,
    ] = each.map(|keys| keys.as_deref().unwrap_or(&none));
    let [
        specular_map,
        specular_color_map,
        clearcoat_map,
        clearcoat_roughness_map,
        clearcoat_normal_map,
        sheen_color_map,
        sheen_roughness_map,
        iridescence_map,
        iridescence_thickness_map,
        anisotropy_map,
        transmission_map,
        thickness_map,
        diffuse_transmission_map,
        diffuse_transmission_color_map,
    ] = maps;
    let within = |key: &str, given: Option<f32>, default: f32, holds: fn(f32) -> bool| {
        let number = factors.number(key, given, default);
        if !holds(number) {
            factors
                .context
                .warn(Cost::Setting, format_args!("{}: {key} is {number}, which is out of its range", factors.place));
        }
        if holds(number) { number } else { default }
    };
    let normal_scale = clearcoat.clearcoat_normal_texture.as_ref().and_then(|info| info.scale);
    Some(Box::new(Physical {
        ior: within("ior", ior.ior, plain.ior, |ior| ior >= 1.0 || ior == 0.0),
        specular: factors.number("specularFactor", specular.specular_factor, 1.0),
        specular_color: factors.color("specularColorFactor", &specular.specular_color_factor, plain.specular_color),
        clearcoat: factors.number("clearcoatFactor", clearcoat.clearcoat_factor, 0.0),
        clearcoat_roughness: factors.number("clearcoatRoughnessFactor", clearcoat.clearcoat_roughness_factor, 0.0),
        clearcoat_normal_scale: factors.number("scale", normal_scale, 1.0),
        sheen_color: factors.color("sheenColorFactor", &sheen.sheen_color_factor, plain.sheen_color),
        sheen_roughness: factors.number("sheenRoughnessFactor", sheen.sheen_roughness_factor, 0.0),
        iridescence: factors.number("iridescenceFactor", iridescence.iridescence_factor, 0.0),
        iridescence_ior: within("iridescenceIor", iridescence.iridescence_ior, plain.iridescence_ior, |ior| ior >= 1.0),
        iridescence_thickness: [
            factors.number("iridescenceThicknessMinimum", iridescence.iridescence_thickness_minimum, 100.0),
            factors.number("iridescenceThicknessMaximum", iridescence.iridescence_thickness_maximum, 400.0),
        ],
        anisotropy: factors.number("anisotropyStrength", anisotropy.anisotropy_strength, 0.0),
        anisotropy_rotation: factors.number("anisotropyRotation", anisotropy.anisotropy_rotation, 0.0),
        transmission: factors.number("transmissionFactor", transmission.transmission_factor, 0.0),
        thickness: within("thicknessFactor", volume.thickness_factor, 0.0, |thickness| thickness >= 0.0),
        attenuation_color: factors.color("attenuationColor", &volume.attenuation_color, plain.attenuation_color),
        // Writers give 0 or the largest double for "none".
        attenuation_distance: volume.attenuation_distance.filter(|&meters| meters > 0.0).unwrap_or(f32::INFINITY),
        dispersion: within("dispersion", dispersion.dispersion, 0.0, |dispersion| dispersion >= 0.0),
        diffuse_transmission: factors.number(
            "diffuseTransmissionFactor",
            diffuse_transmission.diffuse_transmission_factor,
            0.0,
        ),
        diffuse_transmission_color: factors.color(
            "diffuseTransmissionColorFactor",
            &diffuse_transmission.diffuse_transmission_color_factor,
            plain.diffuse_transmission_color,
        ),
        specular_map,
        specular_color_map,
        clearcoat_map,
        clearcoat_roughness_map,
        clearcoat_normal_map,
        sheen_color_map,
        sheen_roughness_map,
        iridescence_map,
        iridescence_thickness_map,
        anisotropy_map,
        transmission_map,
        thickness_map,
        diffuse_transmission_map,
        diffuse_transmission_color_map,
    }))
}

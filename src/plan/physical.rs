//! A material's physical terms as the shading program takes them.

use super::uniforms::tame;
use crate::lanes::{F, Scalar, V2, V3};
use crate::rules::math::{flush, two_to};
use crate::rules::state::bits_if;
use crate::scene::{Color, Material, Physical};
use crate::shading::features::*;
use crate::shading::records::PhysicalFactors;

/// Up to this, a roughness is shaded as the least that there is.
const SMOOTH: f32 = 0.0525;

/// With less than this, a product of several could be too small for a GPU.
fn fraction(value: f32) -> F<Scalar> {
    flush(F(value), two_to(-14)).saturate()
}

fn fractions(color: Color) -> V3<Scalar> {
    color.rgb().map(fraction).into()
}

fn ior(terms: &Physical) -> f32 {
    if terms.ior == 0.0 { 1e6 } else { terms.ior.min(1e6) }
}

/// [`PhysicalFactors::blur`].
fn blur(terms: &Physical) -> F<Scalar> {
    fraction(2.0 * (ior(terms) - 1.0))
}

/// The most roughness by which a material blurs what is behind it, from 0 to 1.
pub(super) fn most_blur(material: &Material) -> f32 {
    material
        .glass()
        .map_or(0.0, |terms| blur(terms).0 * (material.roughness.min(1.0) - SMOOTH).max(0.0) / (1.0 - SMOOTH))
}

pub(super) fn refracts(material: &Material) -> bool {
    material.glass().is_some_and(|terms| (terms.thickness > 0.0 && ior(terms) > 1.0) || most_blur(material) > 0.0)
}

/// Those that a material's terms call for. There are none if they change nothing.
pub(super) fn features(material: &Material) -> i32 {
    let Some(terms) = material.terms() else { return 0 };
    let each = [
        (terms.clearcoat, CLEARCOAT),
        (fractions(terms.sheen_color).largest().0, SHEEN),
        (terms.iridescence, IRIDESCENCE),
        (terms.anisotropy, BRUSHED),
        (terms.diffuse_transmission, DIFFUSE_TRANSMISSION),
    ];
    let own = each.into_iter().fold(0, |all, (strength, term)| all | bits_if(strength > 0.0, term));
    let is_plain = (terms.ior, terms.specular, terms.specular_color.rgb()) == (1.5, 1.0, [1.0; 3])
        && terms.specular_map.as_ref().or(terms.specular_color_map.as_ref()).is_none();
    own | bits_if(own != 0 || !is_plain || material.glass().is_some(), PHYSICAL)
}

pub(super) fn factors(terms: &Physical) -> PhysicalFactors<Scalar> {
    let ior = ior(terms);
    let (f0, spread) = (((ior - 1.0) / (ior + 1.0)).powi(2), (ior - 1.0) * 0.025 * terms.dispersion.min(1e3));
    let per_meter = |left: f32| libm::log2f(left.clamp(1e-9, 1.0)) / terms.attenuation_distance;
    let (sin, cos) = libm::sincosf(terms.anisotropy_rotation);
    PhysicalFactors {
        f0: terms.specular_color.rgb().map(|channel| flush(F(channel * f0), two_to(-20)).clamp(0.0, two_to(15))).into(),
        // Schlick's formula would have an index of 1 reflect all at a grazing angle, and it reflects nothing.
        f90: fraction(500.0 * f0),
        sheen: fractions(terms.sheen_color),
        sheen_roughness: fraction(terms.sheen_roughness),
        specular: fraction(terms.specular),
        clearcoat: fraction(terms.clearcoat),
        clearcoat_roughness: fraction(terms.clearcoat_roughness),
        clearcoat_normal_scale: tame(terms.clearcoat_normal_scale).clamp(-two_to(12), two_to(12)),
        iridescence: fraction(terms.iridescence),
        film_ior: F(terms.iridescence_ior.min(1e3)),
        film_nanometers: terms
            .iridescence_thickness
            .map(|nanometers| flush(F(nanometers), two_to(-14)).clamp(0.0, 1e6))
            .into(),
        anisotropy_turn: V2 { x: flush(F(cos), two_to(-20)), y: flush(F(sin), two_to(-20)) },
        anisotropy: fraction(terms.anisotropy),
        transmission: fraction(terms.transmission),
        attenuation: terms
            .attenuation_color
            .rgb()
            .map(|left| flush(F(per_meter(left)), two_to(-60)).max(-two_to(60)))
            .into(),
        thickness: flush(F(terms.thickness), two_to(-40)).min(two_to(40)),
        per_ior: [ior - spread, ior, ior + spread].map(|ior| ior.max(1.0).recip()).into(),
        blur: blur(terms),
        diffuse_transmission_color: fractions(terms.diffuse_transmission_color),
        diffuse_transmission: fraction(terms.diffuse_transmission),
    }
}

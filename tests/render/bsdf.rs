//! The truth for the physical terms: Khronos's specifications as they are written, in f64, with +Z as the normal and +X as the
//! tangent.

use std::f64::consts::{PI, TAU};

use fogbow::glam::{DMat3, DVec2, DVec3, dvec3};
use fogbow::{Material, Physical};

use crate::quadrature::rgb;

fn alpha_of(roughness: f32) -> f64 {
    f64::from(roughness).max(0.0525).powi(2)
}

fn schlick(f0: DVec3, cosine: f64) -> DVec3 {
    f0 + (1.0 - f0) * (1.0 - cosine.abs()).powi(5)
}

/// D times V, for an alpha along the unit `brush` and one across it.
fn microfacets(v: DVec3, l: DVec3, brush: DVec2, [along, across]: [f64; 2]) -> f64 {
    let local = |w: DVec3| dvec3(w.truncate().dot(brush), w.truncate().dot(brush.perp()), w.z);
    let (h, alphas) = (local((v + l).normalize()), dvec3(along, across, 1.0));
    let distribution = 1.0 / (PI * along * across * (h / alphas).length_squared().powi(2));
    let visibility = 0.5 / (l.z * (local(v) * alphas).length() + v.z * (local(l) * alphas).length());
    if l.z > 0.0 { distribution * visibility } else { 0.0 }
}

pub fn sheen(v: DVec3, l: DVec3, roughness: f64) -> f64 {
    let alpha = roughness * roughness;
    let curve = |x: f64| {
        let mix = |a: f64, b: f64| a + (b - a) * (1.0 - alpha).powi(2);
        mix(21.5473, 25.3245) / (1.0 + mix(3.82987, 3.32435) * x.powf(mix(0.19823, 0.16801)))
            + mix(-1.97760, -1.27393) * x
            + mix(-4.32054, -4.85967)
    };
    let lambda = |cosine: f64| if cosine < 0.5 { curve(cosine) } else { 2.0 * curve(0.5) - curve(1.0 - cosine) }.exp();
    let distribution = (2.0 + 1.0 / alpha) * (1.0 - (v + l).normalize().z.powi(2)).max(0.0).powf(0.5 / alpha) / TAU;
    if l.z > 0.0 { distribution / ((1.0 + lambda(v.z) + lambda(l.z)) * 4.0 * v.z * l.z) } else { 0.0 }
}

/// The integral of that, at a cosine with the normal.
pub fn sheen_albedo(cosine: f64, roughness: f64) -> f64 {
    let v = dvec3((1.0 - cosine * cosine).max(0.0).sqrt(), 0.0, cosine);
    let term = |(i, j): (u32, u32)| {
        let (z, around) = ((f64::from(i) + 0.5) / 24.0, (f64::from(j) + 0.5) / 12.0 * PI);
        sheen(v, (DVec2::from_angle(around) * (1.0 - z * z).sqrt()).extend(z), roughness) * z
    };
    (crate::harness::pixels(24, 12).map(term).sum::<f64>() * TAU / 288.0).min(1.0)
}

/// What a thin film reflects over a base that reflects `f0`.
fn film(ior: f64, nanometers: f64, f0: DVec3, cosine: f64) -> DVec3 {
    let f0_of = |a: f64, b: f64| ((a - b) / (a + b)).powi(2);
    let inside = (1.0 - (1.0 - cosine * cosine) / (ior * ior)).sqrt();
    let base = f0.map(|f0| (1.0 + f0.min(0.9999).sqrt()) / (1.0 - f0.min(0.9999).sqrt()));
    let (r12, r23) =
        (schlick(DVec3::splat(f0_of(ior, 1.0)), cosine), schlick(base.map(|base| f0_of(base, ior)), inside));
    let (path, phi) = (2.0 * ior * nanometers * inside, base.map(|base| if base < ior { TAU } else { PI }));
    let sensitivity = |path: f64, shift: DVec3| {
        let phase = TAU * path * 1e-9;
        let wave = |value: f64, position: f64, variance: f64, shift: f64| {
            value * (TAU * variance).sqrt() * (position * phase + shift).cos() * (-variance * phase * phase).exp()
                / 1.0685e-7
        };
        let x = wave(5.4856e-13, 1.6810e6, 4.3278e9, shift.x) + wave(9.7470e-14, 2.2399e6, 4.5282e9, shift.x);
        let to_rgb =
            [3.2404542, -0.9692660, 0.0556434, -1.5371385, 1.8760108, -0.2040259, -0.4985314, 0.0415560, 1.0572252];
        DMat3::from_cols_array(&to_rgb)
            * dvec3(x, wave(4.4201e-13, 1.7953e6, 9.3046e9, shift.y), wave(5.2481e-13, 2.2084e6, 6.6121e9, shift.z))
    };
    let (t121, r123) = (1.0 - r12, (r12 * r23).map(|product| product.clamp(1e-5, 0.9999)));
    let rs = t121 * t121 * r23 / (1.0 - r123);
    let waves = [1.0, 2.0].map(|m| (rs - t121) * r123.powf(m / 2.0) * 2.0 * sensitivity(m * path, m * phi));
    (r12 + rs + waves[0] + waves[1]).clamp(DVec3::ZERO, DVec3::ONE)
}

/// The radiance toward `v` under 1 lux from `l`, for a material with no maps. Any coat has its own normal.
pub fn radiance(material: &Material, coat_normal: DVec3, v: DVec3, l: DVec3) -> DVec3 {
    let terms: &Physical = material.physical.as_deref().unwrap();
    let (base, metallic, alpha) = (rgb(material.color), f64::from(material.metallic), alpha_of(material.roughness));
    let (mirrored, ior) = (l.with_z(l.z.abs()), f64::from(terms.ior));
    let cosine = v.dot((v + mirrored).normalize());

    let stretched = alpha + (1.0 - alpha) * f64::from(terms.anisotropy).powi(2);
    let specular = microfacets(v, l, DVec2::from_angle(terms.anisotropy_rotation.into()), [stretched, alpha]);
    let left = rgb(terms.attenuation_color).powf(f64::from(terms.thickness / terms.attenuation_distance));
    let [front, back] = [l.z > 0.0, l.z < 0.0].map(f64::from);
    let diffuse = (base * front / PI)
        .lerp(rgb(terms.diffuse_transmission_color) * left * back / PI, terms.diffuse_transmission.into());
    let blurred = alpha * (2.0 * ior - 2.0).min(1.0);
    let inside =
        diffuse.lerp(base * left * back * microfacets(v, mirrored, DVec2::X, [blurred; 2]), terms.transmission.into());

    let f0 = (((ior - 1.0) / (ior + 1.0)).powi(2) * rgb(terms.specular_color)).min(DVec3::ONE);
    let fresnel = schlick(f0, cosine) * f64::from(terms.specular);
    let [dielectric_film, metal_film] =
        [f0, base].map(|f0| film(terms.iridescence_ior.into(), terms.iridescence_thickness[1].into(), f0, v.z));
    let over = |fresnel: DVec3| inside * (1.0 - fresnel.max_element()) + fresnel * specular;
    let dielectric = over(fresnel).lerp(over(dielectric_film), terms.iridescence.into());
    let metal = schlick(base, cosine).lerp(metal_film, terms.iridescence.into()) * specular;
    let mut sum = dielectric.lerp(metal, metallic);

    let (color, roughness) = (rgb(terms.sheen_color), f64::from(terms.sheen_roughness));
    if color != DVec3::ZERO {
        let albedo = sheen_albedo(v.z, roughness).max(sheen_albedo(l.z.abs(), roughness));
        sum = sum * (1.0 - color.max_element() * albedo) + color * sheen(v, l, roughness);
    }
    let turn = fogbow::glam::DQuat::from_rotation_arc(coat_normal, DVec3::Z);
    let share = f64::from(terms.clearcoat) * schlick(DVec3::splat(0.04), (turn * v).z.max(0.0)).x;
    let coat = microfacets(turn * v, turn * l, DVec2::X, [alpha_of(terms.clearcoat_roughness); 2]) * (turn * l).z;
    (sum * l.z.abs() + rgb(material.emissive)) * (1.0 - share) + coat * share
}

//! The physical terms, against their specifications.

use fogbow::glam::{DAffine3, DVec3, DVec4, dvec3};
use fogbow::image::{Rgba, RgbaImage};
use fogbow::{Color, Environment, Light, Map, Material, Physical, Sampler, Samples, Texture};

use crate::air::{assert_near, light_at};
use crate::bsdf;
use crate::environments::{ball, environment, on_ball};
use crate::harness::{assert_names, one_in, pixels, render};
use crate::stage::{Shape, Stage, grey};

pub fn physical(color: Color, metallic: f32, roughness: f32, set: impl FnOnce(&mut Physical)) -> Material {
    let mut material = Material::standard(color, metallic, roughness);
    set(material.physical_mut());
    material
}

const TAN: Color = Color::linear(0.7, 0.45, 0.2);
const TEAL: Color = Color::linear(0.1, 0.6, 0.8);

fn each_term(color: Color) -> Vec<(&'static str, Material)> {
    let all = |p: &mut Physical| {
        (p.ior, p.specular, p.clearcoat, p.clearcoat_roughness, p.sheen_color, p.sheen_roughness) =
            (1.7, 0.8, 0.6, 0.3, grey(0.3), 0.6);
        (p.iridescence, p.anisotropy, p.diffuse_transmission) = (0.5, 0.6, 0.3);
    };
    vec![
        ("an index", physical(color, 0.0, 0.3, |p| p.ior = 2.4)),
        ("an index of 0", physical(color, 0.0, 0.5, |p| p.ior = 0.0)),
        ("specular", physical(color, 0.3, 0.4, |p| (p.specular, p.specular_color) = (0.6, TEAL.scaled(9.0)))),
        ("clearcoat", physical(color, 0.8, 0.6, |p| (p.clearcoat, p.clearcoat_roughness) = (0.9, 0.2))),
        ("sheen", physical(color, 0.0, 0.9, |p| (p.sheen_color, p.sheen_roughness) = (TEAL, 0.5))),
        ("white sheen", physical(color, 0.0, 0.5, |p| (p.sheen_color, p.sheen_roughness) = (Color::WHITE, 0.2))),
        ("a film", physical(color, 0.0, 0.4, |p| (p.iridescence, p.iridescence_ior) = (1.0, 1.8))),
        (
            "a film on metal",
            physical(color, 1.0, 0.4, |p| (p.iridescence, p.iridescence_thickness) = (0.8, [0.0, 280.0])),
        ),
        ("anisotropy", physical(color, 1.0, 0.25, |p| (p.anisotropy, p.anisotropy_rotation) = (0.7, 0.5))),
        ("a leaf", physical(color, 0.0, 0.5, |p| (p.diffuse_transmission, p.diffuse_transmission_color) = (0.6, TEAL))),
        ("frosted glass", physical(color, 0.0, 0.5, |p| (p.transmission, p.ior) = (0.8, 1.3))),
        (
            "wax",
            physical(color, 0.0, 0.5, |p| {
                (p.diffuse_transmission, p.thickness, p.attenuation_color, p.attenuation_distance) =
                    (0.5, 0.3, TEAL, 0.5);
            }),
        ),
        ("all at once", physical(color, 0.0, 0.4, all)),
    ]
}

/// A wall that is seen at up to 57 degrees, with tangents along +X or with only its uvs to give them.
fn wall(material: Material, has_tangents: bool) -> Stage {
    let shape = Shape::square(2.0, 3.0)
        .edited(|vertex| vertex.tangent = DVec4::new(1.0, 0.0, 0.0, 1.0) * f64::from(has_tangents));
    Stage::new().with(shape, material)
}

const TOWARD_LIGHTS: [DVec3; 3] = [dvec3(0.3, 0.4, 1.0), dvec3(-1.0, 0.2, 0.3), dvec3(0.3, -0.2, -1.0)];

/// Asserts that a wall of one material has the light that the specifications give a `truth`, under three suns.
#[track_caller]
fn assert_wall(
    name: &str,
    material: &Material,
    (truth, coat_normal): (&Material, DVec3),
    has_tangents: bool,
    tolerance: f64,
) {
    let mut stage = wall(material.clone(), has_tangents);
    stage.lights = TOWARD_LIGHTS.map(|toward| Light::directional(-toward, Color::WHITE, 1.0)).into();
    let dark = truth.clone().with_emissive(Color::BLACK);
    assert_near(&stage.rendered_fully(Samples::One), [tolerance, 1.0], name, |x, y| {
        let v = -stage.point_at(x, y, 1.0).normalize();
        TOWARD_LIGHTS
            .iter()
            .zip([truth, &dark, &dark])
            .map(|(l, truth)| bsdf::radiance(truth, coat_normal, v, l.normalize()))
            .sum()
    });
}

#[test]
fn each_term_follows_its_specification() {
    for (round, (name, material)) in each_term(TAN).into_iter().enumerate() {
        let material = material.with_emissive(grey(0.02));
        // What sheen takes from the base is a fit.
        let tolerance = if material.physical.as_ref().unwrap().sheen_color == Color::BLACK { 1e-3 } else { 0.03 };
        assert_wall(name, &material, (&material, DVec3::Z), round % 2 == 0, tolerance);
    }
}

#[test]
fn each_map_scales_its_factor_by_its_own_channel() {
    const TEXEL: [u8; 4] = [204, 102, 153, 51];
    let image = RgbaImage::from_pixel(2, 2, Rgba(TEXEL));
    let data = || Some(Map::from(Texture::data(&image, Sampler::TRILINEAR).unwrap()));
    let (color, tint) =
        (|| Some(Map::from(Texture::color(&image, Sampler::TRILINEAR).unwrap())), Color::srgb(204, 102, 153));
    let full = |p: &mut Physical| {
        (p.clearcoat, p.clearcoat_roughness, p.sheen_color, p.sheen_roughness) = (1.0, 1.0, Color::WHITE, 1.0);
        (p.iridescence, p.anisotropy, p.transmission, p.diffuse_transmission) = (1.0, 1.0, 1.0, 1.0);
        (p.thickness, p.attenuation_color, p.attenuation_distance) = (1.0, TEAL, 1.0);
    };
    let mapped = physical(TAN, 0.0, 0.5, |p| {
        full(p);
        (p.specular_map, p.clearcoat_map, p.clearcoat_roughness_map, p.clearcoat_normal_map) =
            (data(), data(), data(), data());
        (p.sheen_roughness_map, p.iridescence_map, p.iridescence_thickness_map, p.anisotropy_map) =
            (data(), data(), data(), data());
        (p.transmission_map, p.thickness_map, p.diffuse_transmission_map) = (data(), data(), data());
        (p.specular_color_map, p.sheen_color_map, p.diffuse_transmission_color_map) = (color(), color(), color());
        p.clearcoat_normal_scale = 0.1;
    });
    let [r, g, b, a] = TEXEL.map(|byte| f32::from(byte) / 255.0);
    let truth = physical(TAN, 0.0, 0.5, |p| {
        full(p);
        (p.specular, p.clearcoat, p.clearcoat_roughness, p.sheen_roughness, p.iridescence) = (a, r, g, a, r);
        (p.iridescence_thickness[1], p.anisotropy, p.anisotropy_rotation) =
            (100.0 + 300.0 * g, b, (g - 0.5).atan2(r - 0.5));
        (p.transmission, p.thickness, p.diffuse_transmission) = (r, g, a);
        (p.specular_color, p.sheen_color, p.diffuse_transmission_color) = (tint, tint, tint);
    });
    let coat_normal = ((fogbow::glam::vec3(r, g, b) * 2.0 - 1.0).as_dvec3() * dvec3(0.1, 0.1, 1.0)).normalize();
    for has_tangents in [true, false] {
        assert_wall("every map", &mapped, (&truth, coat_normal), has_tangents, 0.02);
    }
}

#[test]
fn no_term_gives_back_more_than_a_white_furnace_holds() {
    let furnace = environment(|_| DVec3::ONE);
    for (round, (name, mut material)) in each_term(Color::WHITE).into_iter().enumerate() {
        for (metallic, roughness) in pixels(2, 3) {
            (material.metallic, material.roughness) = (metallic as f32, roughness as f32 / 2.0);
            let stage = ball(material.clone(), DVec3::Z * 3.0).with_background(Color::WHITE);
            let lights = one_in(6, (round as u32 + 3 * metallic + roughness).into(), || on_ball(&stage, &furnace));
            // A white material keeps all of it, but for what a term colours.
            let least = if ["an index", "clearcoat", "white sheen", "anisotropy", "frosted glass"].contains(&name) {
                0.97
            } else {
                0.0
            };
            for (normal, light) in lights {
                assert!(
                    light.max_element() <= 1.03 && light.min_element() >= least,
                    "{name} gives {light} at {normal}"
                );
            }
        }
    }
}

#[test]
fn an_environment_lights_the_terms_about_as_a_sum_over_its_directions_does() {
    let radiance = |toward: DVec3| {
        DVec3::splat(0.3) + dvec3(1.0, 0.7, 0.4) * toward.dot(dvec3(0.6, 0.48, 0.64)).max(0.0).powi(3) * 2.0
    };
    let (around, count) = (environment(radiance), 3000);
    let direction = |k: u32| {
        let z = 1.0 - 2.0 * (f64::from(k) + 0.5) / f64::from(count);
        (fogbow::glam::DVec2::from_angle(f64::from(k) * 2.399_963_229_728_653) * (1.0 - z * z).sqrt()).extend(z)
    };
    for (name, material) in
        each_term(TAN).into_iter().filter(|(name, _)| ["specular", "a film", "a leaf", "wax"].contains(name))
    {
        let stage = Stage { width: 5, height: 5, ..wall(material.clone(), true) };
        let mut scene = stage.scene();
        scene.environment = Some(around.clone());
        assert_near(&render(&scene, &stage.camera, &stage.full_settings(Samples::One)), [0.15, 0.9], name, |x, y| {
            let v = -stage.point_at(x, y, 1.0).normalize();
            let each = (0..count).map(direction).map(|l| bsdf::radiance(&material, DVec3::Z, v, l) * radiance(l));
            each.sum::<DVec3>() * 4.0 * std::f64::consts::PI / f64::from(count)
        });
    }
}

#[test]
fn a_brushed_mirror_shows_an_environment_by_the_specifications_bent_normal() {
    let stage = wall(physical(Color::WHITE, 1.0, 0.0, |p| p.anisotropy = 0.4), true);
    let mut scene = stage.scene();
    scene.environment = Some(environment(|toward| toward * 0.4 + 0.5));
    assert_near(&render(&scene, &stage.camera, &stage.full_settings(Samples::One)), [0.05, 1.0], "a mirror", |x, y| {
        let v = -stage.point_at(x, y, 1.0).normalize();
        let bent = DVec3::Y.cross(v).cross(DVec3::Y).normalize().lerp(DVec3::Z, (1.0 - 0.4 * 0.9475f64).powi(4));
        (-v).reflect(bent.normalize()) * 0.4 + 0.5
    });
}

#[test]
fn terms_that_are_off_change_nothing_and_faint_ones_little() {
    let lit = |material: Material| {
        let stage =
            wall(material, true).with_light(Light::hemisphere(TEAL, TAN, 1.0)).with_light(Light::ambient(TAN, 0.5));
        let mut scene = stage.clone().with_light(Light::point(dvec3(0.5, 0.2, -1.0), Color::WHITE, 2.0)).scene();
        scene.environment = Some(Environment::studio().unwrap());
        render(&scene, &stage.camera, &stage.full_settings(Samples::One))
    };
    let plain = lit(Material::standard(TAN, 0.4, 0.4));
    assert_eq!(lit(physical(TAN, 0.4, 0.4, |_| ())).light(), plain.light());
    let faint = lit(physical(TAN, 0.4, 0.4, |p| {
        (p.clearcoat, p.iridescence, p.anisotropy, p.transmission) = (1e-3, 1e-3, 1e-3, 1e-3)
    }));
    assert_near(&faint, [0.03, 1.0], "faint terms", |x, y| light_at(&plain, x, y));
}

#[test]
fn a_leaf_is_lit_from_behind_unless_that_side_is_in_shadow() {
    let leaf = physical(Color::WHITE, 0.0, 1.0, |p| p.diffuse_transmission = 1.0);
    let blocker = DAffine3::from_translation(dvec3(3.0, 0.0, 0.0));
    let stage = wall(leaf, true).with_placed(Shape::square(3.0, 3.0), Material::unlit(Color::BLACK), blocker);
    let stage = stage.with_light(Light::directional(DVec3::Z, Color::WHITE, std::f32::consts::PI).with_shadow(true));
    let frame = stage.rendered_fully(Samples::One);
    assert!((light_at(&frame, 10, 17).x - 0.96).abs() < 1e-3 && light_at(&frame, 30, 17).x == 0.0);
}

#[test]
fn a_bad_value_is_an_error_that_names_it() {
    let refused = |set: fn(&mut Physical)| {
        let stage = wall(physical(TAN, 0.0, 0.5, set), true);
        fogbow::Renderer::new().render(&stage.scene(), &stage.camera, &stage.render_settings()).unwrap_err()
    };
    assert_names(&refused(|p| p.ior = 0.5), &["material 0", "ior", "0.5"]);
    assert_names(&refused(|p| p.clearcoat = f32::NAN), &["clearcoat", "NaN"]);
    assert_names(&refused(|p| p.thickness = -1.0), &["thickness", "-1"]);
    assert_names(&refused(|p| p.attenuation_distance = 0.0), &["attenuation_distance", "0"]);
}

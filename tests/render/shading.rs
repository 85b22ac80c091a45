//! The unlit, lambert and standard models, masks, and the bounds of light.

use std::f64::consts::PI;

use fogbow::glam::{DAffine3, DVec3, DVec4, dvec3};
use fogbow::{Blend, Color, Lens, Light, Material, Shading, Tone};

use crate::harness::pixels;
use crate::random::{BLENDS, CURVES};
use crate::reference::decode;
use crate::stage::{GREEN, Picture, RED, Shape, Slot, Stage, Surface, grey, haze};

fn head_on(intensity: f32) -> Stage {
    Stage::new().with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, intensity))
}

#[test]
fn the_base_is_the_material_colour_times_the_vertex_colour_times_the_texture() {
    let sheet = Shape::sheet(2.0).edited(|vertex| vertex.color = DVec4::new(0.5, 1.0, 0.25, 0.5));
    let material = Material::unlit(Color::linear(0.8, 0.6, 2.0).with_alpha(0.5)).with_blend(Blend::Alpha);
    let stage = Stage::new().with(sheet, Surface::mapped(material, Slot::Color, Picture::flat([255, 102, 204, 102])));
    stage.assert_light([0.4, 0.6 * decode(0.4), 0.5 * decode(0.8)].map(|base| base * 0.5 * 0.5 * 0.4));
}

#[test]
fn an_unlit_material_ignores_lights_and_emission() {
    head_on(9.0).with_sheet(2.0, Material::unlit(grey(0.3)).with_emissive(RED)).assert_light([0.3; 3]);
}

#[test]
fn an_opaque_material_ignores_its_alpha() {
    Stage::new()
        .with_background(RED)
        .with_sheet(2.0, Material::unlit(GREEN).with_opacity(0.0))
        .assert_flat([0, 255, 0]);
}

#[test]
fn a_mask_discards_alpha_below_the_cutoff_and_its_depth_too() {
    let ramp = Shape::square(2.0, 2.0).edited(|vertex| vertex.color.w = vertex.uvs[0].x);
    let stage =
        Stage::sized(40, 40).with(ramp, Material::unlit(GREEN).with_mask(0.3)).with_sheet(5.0, Material::unlit(RED));
    stage.assert_bytes(|x, _| if x < 12 { [255, 0, 0] } else { [0, 255, 0] });
}

#[test]
fn white_lambert_lit_head_on_at_intensity_one_is_byte_153() {
    head_on(1.0).with_sheet(2.0, Material::lambert(Color::WHITE)).assert_flat([153; 3]);
}

#[test]
fn lambert_is_base_over_pi_times_ambient_and_the_sum_of_cosines_plus_emission() {
    let stage = Stage::new()
        .with_light(Light::ambient(Color::linear(1.0, 0.5, 0.0), 0.4))
        .with_light(Light::directional(dvec3(0.0, -4.0, -3.0), Color::WHITE, 2.0))
        .with_light(Light::directional(dvec3(3.0, 0.0, -4.0), GREEN, 1.0))
        .with_light(Light::directional(DVec3::Z, Color::WHITE, 50.0));
    let mut material = Material::lambert(Color::linear(0.5, 0.25, 1.0)).with_emissive(Color::linear(0.0, 0.1, 0.2));
    material.metallic = 1.0;
    stage.with_sheet(2.0, material).assert_light([0.5 * 1.6 / PI, 0.25 * 2.2 / PI + 0.1, 1.2 / PI + 0.2]);
}

#[test]
fn emission_may_pass_one() {
    for shading in [Shading::Lambert, Shading::Standard] {
        let material = Material::new(shading, Color::WHITE).with_emissive(Color::linear(1.0, 0.5, 0.0).scaled(40.0));
        Stage::new().with_sheet(2.0, material).assert_light([40.0, 20.0, 0.0]);
    }
}

#[test]
fn standard_seen_and_lit_head_on_is_diffuse_plus_f0_over_four_pi_alpha_squared() {
    for (metallic, roughness) in [(0.0, 1.0), (0.0, 0.5), (1.0, 0.5), (0.25, 0.75)] {
        let stage = head_on(1.0).with_lens(Lens::orthographic(2.0));
        let stage =
            stage.with_sheet(2.0, Material::standard(Color::linear(0.8, 0.4, 0.0), metallic as f32, roughness as f32));
        let f0 = |base: f64| 0.04 * (1.0 - metallic) + base * metallic;
        stage.assert_light(
            [0.8, 0.4, 0.0]
                .map(|base| (base * (1.0 - metallic) * 0.96 + f0(base) / (4.0 * f64::powi(roughness, 4))) / PI),
        );
    }
}

#[test]
fn standard_is_ggx_with_correlated_smith_and_schlick_at_every_angle() {
    for (metallic, roughness) in [(0.0, 0.0), (0.0, 0.3), (1.0, 0.15), (1.0, 0.6), (0.5, 1.0)] {
        let material = Material::standard(Color::linear(0.9, 0.5, 0.2), metallic, roughness);
        Stage::sized(64, 64)
            .with_light(Light::directional(dvec3(-1.0, -1.0, -1.0), Color::WHITE, 2.0))
            .with_light(Light::directional(dvec3(1.0, 0.2, 2.0), Color::WHITE, 3.0))
            .with_placed(Shape::sphere(24, 16), material, DAffine3::from_translation(DVec3::NEG_Z * 1.5))
            .assert_matches_reference();
    }
}

#[test]
fn a_mesh_without_normals_is_shaded_flat() {
    let slope = Shape::quad(DVec3::NEG_Z * 4.0, dvec3(40.0, 0.0, -30.0), DVec3::Y * 200.0);
    let stage = head_on(1.0).with_lens(Lens::perspective(40.0));
    stage.with(slope, Material::lambert(Color::WHITE)).assert_light([0.8 / PI; 3]);
}

#[test]
fn light_is_capped_at_two_to_the_sixtieth() {
    let sheet = Shape::sheet(2.0).edited(|vertex| vertex.color = DVec4::new(1e30, 1.0, 0.0, 1.0));
    let glow = Material::unlit(grey(1e18)).with_blend(Blend::Additive);
    let cap = 2f64.powi(60);
    Stage::new().with(sheet, Material::unlit(grey(f32::MAX))).assert_light([cap, cap, 0.0]);
    Stage::new().with_sheet(2.0, glow.clone()).with_sheet(3.0, glow).assert_light([cap; 3]);
    head_on(f32::MAX).with_sheet(2.0, Material::lambert(grey(1e30))).assert_light([cap; 3]);
}

#[test]
fn light_is_never_nan_or_negative_or_past_the_cap() {
    let extreme = Color::linear(f32::MAX, 0.0, -f32::MAX);
    for (k, blend) in BLENDS.into_iter().chain([Blend::Opaque]).enumerate() {
        let sheet = Shape::sheet(8.0).edited(|vertex| vertex.color = DVec4::new(1e38, 1e38, -1e38, vertex.uvs[0].x));
        let material = Material::standard(extreme, 0.5, 0.0).with_emissive(extreme).with_blend(blend);
        let stage = head_on(f32::MAX)
            .with_light(Light::point(DVec3::NEG_Z * 8.0, grey(f32::MAX), f32::MAX))
            .with_light(Light::directional(DVec3::Z, extreme, f32::MAX))
            .with_light(Light::hemisphere(extreme, grey(f32::MAX), f32::MAX))
            .with_background(extreme)
            .with_fog(haze(grey(f32::MAX)))
            .with_tone(Tone::new(f32::MAX, CURVES[k]))
            .with(sheet.clone().joined(sheet), Surface::mapped(material, Slot::Normal, Picture::flat([128; 4])));
        let target = stage.drawn();
        for (x, y) in pixels(41, 35) {
            let light = target.light(x, y);
            assert!(
                light.iter().all(|light| (0.0..=2f32.powi(60)).contains(light)),
                "{blend:?} gives {light:?} at {x},{y}"
            );
        }
        assert!(stage.rendered().pixels().iter().all(|pixel| pixel[3] == 255));
    }
}

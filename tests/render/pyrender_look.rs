//! pyrender's look. Python's tests hold it against pyrender itself.

use std::f64::consts::PI;

use fogbow::glam::{DAffine3, DVec3};
use fogbow::{Camera, Color, Geometry, Lens, Light, Look, Material, RenderSettings, Samples, Scene};

use crate::agreement::{for_seeds, wild_stage};
use crate::harness::{pixels, render, try_on_every_backend};

/// GGX with Schlick's masking, times the cosine, for a surface that faces +Z.
fn reflected(base: f64, metallic: f64, roughness: f64, to_light: DVec3, to_eye: DVec3) -> f64 {
    let (half, f0) = ((to_light + to_eye).normalize(), 0.04 + (base - 0.04) * metallic);
    let fresnel = f0 + (1.0 - f0) * (1.0 - to_eye.dot(half)).powi(5);
    let (alpha2, k) = (roughness.powi(4), (roughness + 1.0).powi(2) / 8.0);
    let facets = alpha2 / (PI * (half.z * half.z * (alpha2 - 1.0) + 1.0).powi(2));
    let unmasked: f64 = [to_light.z, to_eye.z].map(|cosine| cosine / (cosine * (1.0 - k) + k)).iter().product();
    let highlight = fresnel * facets * unmasked / (4.0 * to_light.z * to_eye.z + 0.001);
    to_light.z * ((1.0 - fresnel) * 0.96 * base * (1.0 - metallic) / PI + highlight)
}

#[test]
fn a_wall_has_its_shading_and_its_gamma() {
    let (base, to_light) = ([0.8, 0.3, 0.05], DVec3::new(0.3, 0.2, 1.0).normalize());
    for (metallic, roughness) in [(0.0, 0.3), (0.2, 0.8), (1.0, 0.5)] {
        let mut scene = Scene::new();
        let wall = Geometry::builder([[-9.0, -9.0, -2.0], [9.0, -9.0, -2.0], [0.0, 9.0, -2.0]]).build().unwrap();
        let material = Material::standard(Color::linear(base[0], base[1], base[2]), metallic, roughness);
        scene.add_shape(wall, material, DAffine3::IDENTITY).unwrap();
        scene.add_light(Light::directional(-to_light, Color::WHITE, 2.0)).unwrap();
        scene.add_light(Light::ambient(Color::WHITE, 0.1 * PI as f32)).unwrap();
        let mut settings = RenderSettings::new(40, 30);
        settings.look = Look::Pyrender;
        let frame = render(&scene, &Camera::new(DAffine3::IDENTITY, Lens::pinhole(30.0, 30.0, 20.0, 15.0)), &settings);
        for (x, y) in pixels(40, 30) {
            let to_eye = DVec3::new(20.0 - f64::from(x), f64::from(y) - 15.0, 30.0).normalize();
            for (base, byte) in base.map(f64::from).into_iter().zip(frame.pixel(x, y)) {
                let light = 0.1 * base + 2.0 * reflected(base, metallic.into(), roughness.into(), to_light, to_eye);
                let expected = light.min(1.0).powf(1.0 / 2.2) * 255.0;
                assert!((f64::from(byte) - expected).abs() < 0.6, "{x},{y} is {byte}, and not {expected}");
            }
        }
    }
}

#[test]
fn random_scenes_give_the_same_bytes_on_every_back_end() {
    for_seeds("FOGBOW_SEEDS", 30, |random| {
        let stage = wild_stage(random);
        let (scene, mut settings) = (stage.scene(), stage.full_settings(random.pick(&[Samples::One, Samples::Four])));
        settings.look = Look::Pyrender;
        try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap()).map(drop)
    });
}

//! Lights that would burn out a model.

use std::f64::consts::PI;

use fogbow::{LoadOptions, Model};
use serde_json::{Value, json};

use super::file::Gltf;
use super::load;
use crate::try_load_files;

/// A white card 2 m wide that faces +Z, with each of these lights at a height above its middle.
fn lit(lights: &[(Value, f64)]) -> Gltf {
    let mut file = Gltf::quad().with("materials/0", json!({}));
    for (index, (_, height)) in lights.iter().enumerate() {
        let light = json!({ "KHR_lights_punctual": { "light": index } });
        file.push("nodes", json!({ "translation": [0, 0, height], "extensions": light }));
    }
    let entries = Value::from_iter(lights.iter().map(|(light, _)| light.clone()));
    file.with("extensions/KHR_lights_punctual/lights", entries).with("scenes", Value::Null)
}

fn lamp(candela: f64) -> Value {
    json!({ "type": "point", "intensity": candela })
}

fn sun(lux: f64) -> Value {
    json!({ "type": "directional", "intensity": lux })
}

fn intensities(model: &Model) -> Vec<f32> {
    model.scene.lights().iter().map(|light| light.intensity).collect()
}

#[test]
fn blenders_lamp_is_dimmed_to_white_with_all_the_others() {
    // 54,351 candela from 6 m and 100 lux are 1,610 lux, and white is pi.
    let file = lit(&[(lamp(54_351.0), 6.0), (sun(100.0), 0.0)]);
    let model = load(&file);
    assert_eq!((model.light_scale, intensities(&model)), (0.002, vec![108.702, 0.2]));
    assert!(model.has_own_lights && model.warnings[0].contains("scaled by 0.002:"), "{:?}", model.warnings);

    let options = LoadOptions::default().with_dim_lights(false);
    let kept = try_load_files(&[("model.glb", &file.glb())], &options).unwrap();
    assert_eq!((kept.light_scale, intensities(&kept), kept.warnings.len()), (1.0, vec![54_351.0, 100.0], 0));
}

#[test]
fn the_factor_holds_at_any_scale_and_for_many_lamps() {
    for size in [1e-3, 1.0, 1e3] {
        let lamps = vec![(lamp(PI * (100.0 * size) * (100.0 * size)), 100.0 * size); 500];
        assert_eq!(load(&lit(&lamps).with("nodes/0/scale", json!([size, size, size]))).light_scale, 0.002);
    }
}

#[test]
fn lights_that_leave_most_of_the_model_in_range_are_kept() {
    let narrow = json!({ "type": "spot", "intensity": 1e5, "spot": { "outerConeAngle": 0.2 } });
    let short = json!({ "type": "point", "intensity": 1e5, "range": 0.6 });
    let dark = json!({ "baseColorFactor": [0.1, 0.1, 0.1, 1] });
    for (case, file) in [
        ("a bright sun", lit(&[(sun(10.0), 0.0)])),
        ("a hot spot", lit(&[(lamp(3.0), 0.05)])),
        ("a narrow cone", lit(&[(narrow, 2.0)])),
        ("a short range", lit(&[(short, 0.1)])),
        ("a lamp behind it", lit(&[(lamp(1e5), -2.0)])),
        ("dark paint", lit(&[(sun(40.0), 0.0)]).with("materials/0/pbrMetallicRoughness", dark)),
        ("unlit", lit(&[(sun(683.0), 0.0)]).with("materials/0/extensions/KHR_materials_unlit", json!({}))),
    ] {
        let Model { light_scale, warnings, .. } = load(&file);
        assert!(light_scale == 1.0 && warnings.is_empty(), "{case}: {warnings:?}");
    }
}

#[test]
fn surfaces_count_by_their_area() {
    let beside = |size: f64| {
        let mut file = lit(&[(lamp(1000.0), 1.0)]);
        file.push("nodes", json!({ "mesh": 0, "translation": [500, 0, 0], "scale": [size, size, size] }));
        load(&file).light_scale
    };
    assert!(beside(0.8) < 0.01 && beside(1.2) == 1.0);
}

#[test]
fn a_model_says_whether_its_lights_are_its_own() {
    let mut model = load(&Gltf::quad());
    assert!(!model.has_own_lights && !model.scene.lights().is_empty());
    model.scene.remove_lights();
    assert!(model.scene.lights().is_empty());
}

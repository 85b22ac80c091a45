//! What users have stored opens whole in every later release. The samples here have every key and value of their
//! version, and are never edited: a new version gets new ones.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{
    Blend, Camera, CameraList, Color, FogMetric, InverseLength, Length, Lens, Light, exp2_fog, linear_fog, no_fog,
};

use crate::*;

#[test]
fn extras_of_version_1() {
    use {Blend::*, Shading::*};
    let [first, second, third] = [0, 1, 2].map(|number| {
        let text = include_str!("v1-extras.gltf").replace("\"scene\": 0", &format!("\"scene\": {number}"));
        let model = load_bytes("m.gltf", text);
        assert!(number > 0 || model.warnings.is_empty());
        model.scene
    });
    let thick = exp2_fog(Color::srgb(0xa0, 0xaa, 0xbe), InverseLength::per_meter(0.035)).unwrap();
    let white = linear_fog(Color::WHITE, Length::meters(2.0), Length::meters(30.0)).unwrap();
    assert_eq!([first.fog, second.fog, third.fog], [thick.with_metric(FogMetric::Distance), white, no_fog()]);
    assert_eq!([first.background, third.background], [Some(Color::srgb(0x10, 0x20, 0x30)), None]);
    let lights: Vec<_> = first.nodes().filter_map(|(_, node)| node.light).collect();
    assert_eq!(lights, [Light::ambient(Color::linear(1.25, 1.5, 1.75), 1.0)]);
    let materials: Vec<_> =
        first.materials().map(|(_, material)| (material.blend, material.shading, material.fog)).collect();
    let blended =
        [(Alpha, Unlit, true), (Premultiplied, Lambert, true), (Additive, Standard, false), (Multiply, Normals, true)];
    assert_eq!(materials, [&blended[..], &[Depth, Distance, Uv].map(|shading| (Opaque, shading, true))].concat());
}

#[test]
fn a_list_of_cameras_of_version_1() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/models/stored/v1-cameras.json");
    let list = CameraList::load(path, &Scene::new()).unwrap();
    let views: Vec<_> = list.views.iter().map(|view| (view.camera, view.width, view.height, &*view.name)).collect();
    let pose = DAffine3::from_cols(DVec3::NEG_Z, DVec3::Y, DVec3::X, dvec3(1.0, 2.0, 3.0));
    let pinhole = Camera::new(pose, Lens::pinhole(320.0, 330.0, 300.25, 260.5).with_range(0.25, 40.0));
    let plan = Camera::new(DAffine3::IDENTITY, Lens::orthographic(5.0).with_range(-1.0, f64::INFINITY));
    assert_eq!(views, [(pinhole, 640, 480, "views/0000.png"), (plan, 100, 50, "plan.png")]);
    assert_eq!(pinhole.lens.intrinsics(640, 480), [320.0, 330.0, 300.25, 260.5]);
    assert_eq!(plan.lens.intrinsics(100, 50), [10.0, 10.0, 49.5, 24.5]);
    assert!(list.warnings.is_empty());
}

//! Framing and the studio rig.

use fogbow::glam::DVec3;
use fogbow::{Framing, ModelUp};
use serde_json::Value;

use crate::gltf::file::Gltf;
use crate::*;

/// The least and the greatest column and row in which something is drawn.
fn outline(frame: &Frame) -> [[u32; 2]; 2] {
    let drawn =
        || (0..).zip(frame.ids().unwrap()).filter(|&(_, &id)| id != 0).map(|(k, _): (u32, _)| [k % SIDE, k / SIDE]);
    [0, 1].map(|axis| [drawn().map(|at| at[axis]).min().unwrap(), drawn().map(|at| at[axis]).max().unwrap()])
}

#[test]
fn a_model_of_any_size_shape_and_place_fills_the_picture() {
    let shapes = [[1.0, 1.0, 1.0], [1.0, 0.0, 1.0], [0.0, 1.0, 1.0], [1.0, 1.0, 0.0], [0.2, 1.0, 0.2], [1.0, 0.2, 0.2]];
    for (size, place) in [(1e-6, 0.0), (1.0, 1e7), (1e9, -3e9)] {
        for shape in shapes.map(DVec3::from) {
            let scene =
                load_bytes("m.obj", cube_obj(|corner| (DVec3::from(corner) * shape * size + place).into())).scene;
            let sides = outline(&thumbnail(&scene));
            assert!(sides.iter().all(|&[low, high]| low > 0 && high < SIDE - 1), "{shape} x {size} is cut: {sides:?}");
            assert!(sides.iter().any(|[low, high]| high - low > SIDE * 3 / 4), "{shape} x {size} is small: {sides:?}");
        }
    }
}

#[test]
fn a_turntable_keeps_all_of_the_model_in_every_view() {
    let scene = load_bytes("m.obj", cube_obj(|[x, y, z]| [5.0 * x + 40.0, y, z])).scene;
    let cameras = Framing::new(SIDE, SIDE).turntable(&scene, 12).unwrap();
    for frame in Renderer::new().render_views(&scene, &cameras, &settings()).unwrap() {
        assert!(outline(&frame).iter().all(|&[low, high]| low > 0 && high < SIDE - 1));
    }
    let middle = (cameras[0].eye() + cameras[6].eye()) / 2.0;
    assert!(middle.with_y(0.0).abs_diff_eq(DVec3::new(42.5, 0.0, 0.5), 1e-9));
}

#[test]
fn plastic_and_metal_with_no_normals_are_flat_shaded_and_well_lit() {
    let mut metal = Gltf::quad();
    let positions = metal.accessor(gltf::file::F32, &CUBE_CORNERS.map(|corner| corner.map(|at| at as f32)));
    let corners = CUBE_FACES.map(|[a, b, c, d]| [a, b, c, a, c, d].map(|k| [k as u16]));
    let indices = metal.accessor(gltf::file::U16, corners.as_flattened());
    let primitive = serde_json::json!({ "attributes": { "POSITION": positions }, "indices": indices });
    let metal = metal.with("meshes/0/primitives/0", primitive).with("nodes/1/camera", Value::Null);
    for frame in [cube_thumbnail(), thumbnail(&load_bytes("m.glb", metal.glb()).scene)] {
        let faces = frame.triangle_ids().unwrap().iter().zip(frame.pixels()).filter(|&(&id, _)| id != 0);
        let mut shades: Vec<_> = faces.map(|(id, pixel)| ((id - 1) / 2, pixel[1])).collect();
        assert!(shades.iter().all(|&(_, green)| (90..255).contains(&green)), "{shades:?}");
        shades.sort();
        shades.dedup_by_key(|&mut (face, _)| face);
        assert!(shades.len() == 3 && (0..3).all(|k| shades[k].1.abs_diff(shades[(k + 1) % 3].1) > 4), "{shades:?}");
    }
}

#[test]
fn only_a_file_with_no_light_and_no_ambient_gets_the_studio() {
    let lights =
        |file: Gltf| load_bytes("m.glb", file.glb()).scene.nodes().filter(|(_, node)| node.light.is_some()).count();
    assert!(lights(Gltf::quad()) > 1);
    assert_eq!(lights(Gltf::quad().with("scenes/0/extras/fogbow/ambient", serde_json::json!([0, 0, 0]))), 1);
}

#[test]
fn a_model_whose_z_is_up_is_stood_upright() {
    let text = cube_obj(|[x, y, z]| [x, 2.0 * y, 3.0 * z]);
    let bounds = try_load_files(&[("m.obj", text.as_bytes())], &LoadOptions::default().with_up(ModelUp::Z))
        .unwrap()
        .scene
        .bounds()
        .unwrap();
    assert_eq!([bounds.min, bounds.max], [DVec3::new(0.0, 0.0, -2.0), DVec3::new(1.0, 3.0, 0.0)]);
}

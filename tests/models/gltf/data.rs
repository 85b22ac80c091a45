//! Accessors and primitives.

use fogbow::Shading;
use serde_json::{Value, json};

use super::file::{BLUE, CORNERS, F32, GREEN, Gltf, RED, TEXELS, U16};
use super::{assert_refused, assert_warned, frame, load, picture};

const PRIMITIVE: &str = "meshes/0/primitives/0";

fn with_attribute<T: bytemuck::Pod, const N: usize>(mut file: Gltf, name: &str, kind: u32, data: &[[T; N]]) -> Gltf {
    let index = file.accessor(kind, data);
    file.with(&format!("{PRIMITIVE}/attributes/{name}"), json!(index))
}

fn with_indices<T: bytemuck::Pod>(mut file: Gltf, kind: u32, indices: &[T]) -> Gltf {
    let index = file.accessor(kind, &indices.iter().map(|&index| [index]).collect::<Vec<_>>());
    file.with(&format!("{PRIMITIVE}/indices"), json!(index))
}

fn untextured() -> Gltf {
    let file = Gltf::quad().with("materials/0/pbrMetallicRoughness", json!({ "baseColorFactor": [1, 0, 0, 1] }));
    file.with(&format!("{PRIMITIVE}/attributes/TEXCOORD_0"), Value::Null)
}

#[test]
fn indices_of_every_width_give_one_picture() {
    assert_eq!(picture(&Gltf::quad()), TEXELS);
    assert_eq!(picture(&with_indices(Gltf::quad(), 5121, &[0u8, 1, 2, 0, 2, 3])), TEXELS);
    assert_eq!(picture(&with_indices(Gltf::quad(), 5125, &[0u32, 1, 2, 0, 2, 3])), TEXELS);
}

#[test]
fn strips_and_fans_keep_every_triangle_facing_front() {
    for (mode, corners) in [(5, [0u16, 1, 3, 2]), (6, [0, 1, 2, 3])] {
        let file = with_indices(Gltf::quad(), U16, &corners).with(&format!("{PRIMITIVE}/mode"), json!(mode));
        assert_eq!(load(&file).scene.triangle_count(), 2);
        assert_eq!(picture(&file), TEXELS, "mode {mode}");
    }
}

#[test]
fn without_indices_every_three_vertices_are_a_triangle() {
    let file = with_attribute(untextured(), "POSITION", F32, &[0, 1, 2, 0, 2, 3].map(|k| CORNERS[k]));
    assert_eq!(picture(&file.with(&format!("{PRIMITIVE}/indices"), Value::Null)), [RED; 4]);
}

#[test]
fn a_primitive_may_use_a_few_of_many_shared_vertices() {
    let (mut positions, mut colors) = ([[9.0f32; 3]; 50], [[0f32; 3]; 50]);
    for (corner, at) in [40, 7, 23, 12].into_iter().enumerate() {
        (positions[at], colors[at]) = (CORNERS[corner], [1.0; 3]);
    }
    let file = with_attribute(with_attribute(untextured(), "POSITION", F32, &positions), "COLOR_0", F32, &colors);
    assert_eq!(picture(&with_indices(file, U16, &[40u16, 7, 23, 40, 23, 12])), [RED; 4]);
}

#[test]
fn interleaved_attributes_are_read_by_their_stride() {
    let mut file = Gltf::quad();
    let vertices = CORNERS.map(|[x, y, z]| [(x + 1.0) / 2.0, (1.0 - y) / 2.0, x, y, z]);
    let view = file.view(bytemuck::cast_slice(&vertices));
    let file = file.with(&format!("bufferViews/{view}/byteStride"), json!(20));
    let file = file.with("accessors/0/bufferView", json!(view)).with("accessors/0/byteOffset", json!(8));
    assert_eq!(picture(&file.with("accessors/1/bufferView", json!(view))), TEXELS);
}

#[test]
fn quantized_positions_are_whole_numbers_or_fractions() {
    let required = Gltf::quad().with("extensionsRequired", json!(["KHR_mesh_quantization"]));
    let shorts = with_attribute(required.clone(), "POSITION", 5122, &CORNERS.map(|at| at.map(|c| c as i16 * 300)));
    assert_eq!(load(&shorts).scene.bounds().unwrap().min.to_array(), [-300.0, -300.0, 0.0]);

    let bytes =
        with_attribute(required, "POSITION", 5120, &[[-128i8, -127, 0], [127, -127, 0], [127, 127, 0], [-127, 127, 0]]);
    let bounds = load(&bytes.with("accessors/3/normalized", json!(true))).scene.bounds().unwrap();
    assert_eq!((bounds.min.to_array(), bounds.max.to_array()), ([-1.0, -1.0, 0.0], [1.0, 1.0, 0.0]));
}

#[test]
fn normalized_uvs_and_colours_span_zero_to_one() {
    let uvs = with_attribute(Gltf::quad(), "TEXCOORD_0", U16, &[[0u16, 65535], [65535, 65535], [65535, 0], [0, 0]]);
    assert_eq!(picture(&uvs.with("accessors/3/normalized", json!(true))), TEXELS);

    // Three channels leave alpha at 1, or this blended quad would not show.
    let colors = with_attribute(Gltf::quad(), "COLOR_0", 5121, &[[0u8, 255, 255]; 4]);
    let colors = colors.with("accessors/3/normalized", json!(true)).with("materials/0/alphaMode", json!("BLEND"));
    assert_eq!(picture(&colors), [[0, 0, 0, 255], GREEN, BLUE, [0, 255, 255, 255]]);
}

#[test]
fn normals_are_the_files_or_else_flat() {
    let shown = |file: &Gltf| frame(&load(file), Some(Shading::Normals)).pixel(0, 0);
    assert_eq!(shown(&Gltf::quad())[2], 255);
    let leaning = shown(&with_attribute(Gltf::quad(), "NORMAL", F32, &[[0.6f32, -0.64, 0.48]; 4]));
    assert_eq!(leaning, [204, 46, 189, 255]);
}

fn sparse(mut file: Gltf, indices: &[u8], values: &[[f32; 3]]) -> Gltf {
    let (places, values) = (file.view(indices), file.view(bytemuck::cast_slice(values)));
    let places = json!({ "bufferView": places, "componentType": 5121 });
    file.with(
        "accessors/0/sparse",
        json!({ "count": indices.len(), "indices": places, "values": { "bufferView": values } }),
    )
}

#[test]
fn sparse_values_replace_those_of_a_view_or_zeros() {
    let moved = load(&sparse(Gltf::quad(), &[2], &[[5.0, 6.0, 7.0]])).scene.bounds().unwrap();
    assert_eq!((moved.min.to_array(), moved.max.to_array()), ([-1.0, -1.0, 0.0], [5.0, 6.0, 7.0]));
    assert_eq!(
        picture(&sparse(Gltf::quad(), &[0, 1, 2, 3], &CORNERS).with("accessors/0/bufferView", Value::Null)),
        TEXELS
    );
    assert_refused(&sparse(Gltf::quad(), &[4], &[[0.0; 3]]), "a sparse index is 4");
}

#[test]
fn whole_numbers_may_be_written_with_a_fraction_of_zero() {
    assert_eq!(picture(&Gltf::quad().with("accessors/0/count", json!(4.0))), TEXELS);
}

#[test]
fn what_is_left_out_is_named_once() {
    let mut file = Gltf::quad();
    let others = [0, 1].map(|mode| json!({ "attributes": {}, "mode": mode }));
    file.json["meshes"][0]["primitives"].as_array_mut().unwrap().extend(others);
    let model = load(
        &file.with("extensionsUsed", json!(["KHR_materials_subsurface", "KHR_materials_unlit", "KHR_xmp_json_ld"])),
    );
    assert_eq!(model.scene.triangle_count(), 2);
    let expected = ["a primitive with no POSITION is not drawn", "the extension KHR_materials_subsurface is ignored"];
    assert_eq!(model.warnings, expected);
}

#[test]
fn points_and_every_kind_of_line_are_read() {
    for (mode, expected) in
        [&[0, 1, 2, 3][..], &[0, 1, 2, 3], &[0, 1, 1, 2, 2, 3, 3, 0], &[0, 1, 1, 2, 2, 3]].into_iter().enumerate()
    {
        let primitive = json!({ "attributes": { "POSITION": 0 }, "mode": mode });
        let scene = load(&Gltf::quad().with("meshes/0/primitives/0", primitive)).scene;
        let (geometry, _) = scene.primitives(scene.objects()[0].mesh).unwrap().next().unwrap();
        assert_eq!(geometry.indices(), expected);
        assert_eq!([scene.point_count(), scene.line_count()], [[4, 0], [0, 2], [0, 4], [0, 3]][mode]);
    }
}

#[test]
fn bad_data_is_named_and_refused_only_if_nothing_is_left() {
    for (path, value, cause) in [
        ("accessors/0/count", json!(2_000_000_000u32), "a count of 2000000000 needs"),
        ("accessors/2/count", json!(1e300), "accessors[2]"),
        ("accessors/0/count", json!(-1), "accessors[0].count"),
        ("accessors/0/count", json!(3.5), "3.5 is not a whole number"),
        ("accessors/0/byteOffset", json!(1e19), "POSITION: accessors[0]"),
        ("accessors/0/type", json!("VEC2"), "must be VEC3"),
        ("accessors/0/componentType", json!(5130), "componentType 5130"),
        ("accessors/0/bufferView", json!(9), "bufferViews[9] is out of range"),
        ("bufferViews/0/byteLength", json!(4096), "bufferViews[0] ends at byte 4096"),
        ("bufferViews/0/byteStride", json!(4), "byteStride is 4"),
        ("buffers/0/byteLength", json!(2_000_000_000u32), "buffers[0]: the data is cut off"),
        ("meshes/0/primitives/0/mode", json!(7), "meshes[0].primitives[0]: mode 7"),
        ("nodes/0/mesh", json!(1), "meshes[1] is out of range"),
    ] {
        assert_refused(&Gltf::quad().with(path, value), cause);
    }
    assert_refused(&with_indices(Gltf::quad(), U16, &[0u16, 1, 4]), "index 2 is 4, and out of range");
    assert_refused(&with_attribute(Gltf::quad(), "POSITION", F32, &[[f32::NAN; 3]; 4]), "is not finite");
    for (path, value, cause) in [
        ("accessors/1/count", json!(3), "the count of TEXCOORD_0 is 3"),
        ("accessors/2/count", json!(5), "the count of corners, 5,"),
        ("meshes/0/primitives/0/material", json!(1), "materials[1] is out of range"),
    ] {
        assert_warned(&Gltf::quad().with(path, value), cause);
    }
}

#[test]
fn zeros_that_the_file_does_not_hold_are_not_allocated_or_taken_for_compressed_data() {
    let viewless = Gltf::quad().with("accessors/0/bufferView", Value::Null);
    assert_refused(&viewless.clone().with("accessors/0/count", json!(2_000_000_000u32)), "2000000000 is too large");
    let draco = viewless.with(&format!("{PRIMITIVE}/extensions"), json!({ "KHR_draco_mesh_compression": {} }));
    assert_refused(&draco, "KHR_draco_mesh_compression");
}

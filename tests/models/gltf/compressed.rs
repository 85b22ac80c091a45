//! meshopt, Draco, WebP and specular-glossiness.

use std::io::Cursor;

use draco_core::{
    DataType, EncoderBuffer, EncoderOptions, FaceIndex, GeometryAttributeType, Mesh, MeshEncoder, PointAttribute,
    PointIndex,
};
use fogbow::image::{ImageFormat, RgbaImage};
use meshoptimizer_rs::Workspace;
use meshoptimizer_rs::codec::{encode_index_buffer, encode_vertex_buffer};
use serde_json::{Value, json};

use super::file::{CORNERS, Gltf, TEXELS, data_uri};
use super::{assert_refused, load, picture};

fn requiring(file: Gltf, name: &str) -> Gltf {
    file.with("extensionsUsed", json!([name])).with("extensionsRequired", json!([name]))
}

#[test]
fn meshopt_data_needs_no_fallback_buffer() {
    let (mut file, workspace) = (Gltf::quad(), &mut Workspace::default());
    let vertices = encode_vertex_buffer(bytemuck::cast_slice(&CORNERS), 4, 12, Default::default(), workspace).unwrap();
    let indices = encode_index_buffer(&[0, 1, 2, 0, 2, 3], Default::default(), workspace).unwrap();
    file.push("buffers", json!({ "byteLength": 48 }));
    for (view, bytes, count, stride, mode) in [(0, vertices, 4, 12, "ATTRIBUTES"), (2, indices, 6, 2, "TRIANGLES")] {
        let stored = file.view(&bytes);
        let mut packed = file.json["bufferViews"][stored].clone();
        (packed["count"], packed["byteStride"], packed["mode"]) = (json!(count), json!(stride), json!(mode));
        file.json["bufferViews"][view] =
            json!({ "buffer": 1, "byteLength": count * stride, "extensions": { "EXT_meshopt_compression": packed } });
    }
    let file = requiring(file, "EXT_meshopt_compression");
    assert_eq!((picture(&file), load(&file).warnings), (TEXELS.into(), vec![]));
    let path = "bufferViews/0/extensions/EXT_meshopt_compression";
    assert_refused(&file.clone().with(&format!("{path}/byteLength"), json!(20)), "meshopt");
    assert_refused(&file.with(&format!("{path}/count"), json!(2_000_000_000)), "cut off");
}

#[test]
fn draco_data_gives_the_same_picture() {
    let mut mesh = Mesh::new();
    let uvs = [[0f32, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
    for (kind, values) in [
        (GeometryAttributeType::Position, CORNERS.as_flattened()),
        (GeometryAttributeType::TexCoord, uvs.as_flattened()),
    ] {
        let mut attribute = PointAttribute::new();
        attribute.init(kind, values.len() as u8 / 4, DataType::Float32, false, 4);
        attribute.buffer_mut().write(0, bytemuck::cast_slice(values));
        mesh.add_attribute(attribute);
    }
    mesh.set_num_faces(2);
    mesh.set_face(FaceIndex(0), [0, 1, 2].map(PointIndex));
    mesh.set_face(FaceIndex(1), [0, 2, 3].map(PointIndex));
    let (mut encoder, mut packed, mut file) = (MeshEncoder::new(), EncoderBuffer::new(), Gltf::quad());
    encoder.set_mesh(mesh);
    encoder.encode(&EncoderOptions::new(), &mut packed).unwrap();
    let view = file.view(packed.data());
    let file = (0..3).fold(file, |file, k| file.with(&format!("accessors/{k}/bufferView"), Value::Null));
    let entry = json!({ "bufferView": view, "attributes": { "POSITION": 0, "TEXCOORD_0": 1 } });
    let file = requiring(
        file.with("meshes/0/primitives/0/extensions/KHR_draco_mesh_compression", entry),
        "KHR_draco_mesh_compression",
    );
    assert_eq!(picture(&file), TEXELS);
    assert_refused(&file.with(&format!("bufferViews/{view}/byteLength"), json!(30)), "Draco");
}

#[test]
fn a_texture_may_have_only_a_webp_image() {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_raw(2, 2, TEXELS.concat()).unwrap().write_to(&mut bytes, ImageFormat::WebP).unwrap();
    let file =
        Gltf::quad().with("images/0/uri", json!(data_uri(bytes.get_ref()))).with("textures/0/source", Value::Null);
    assert_eq!(
        picture(&requiring(file.with("textures/0/extensions/EXT_texture_webp/source", json!(0)), "EXT_texture_webp")),
        TEXELS
    );
}

fn glossy(entry: Value) -> Gltf {
    let name = "KHR_materials_pbrSpecularGlossiness";
    requiring(
        Gltf::quad()
            .with("materials/0/pbrMetallicRoughness", Value::Null)
            .with(&format!("materials/0/extensions/{name}"), entry),
        name,
    )
}

#[test]
fn specular_glossiness_is_lit_by_its_own_specification() {
    let sun = json!([{ "type": "directional", "intensity": 0.5 }]);
    let lit = |entry| {
        let file = glossy(entry).with("materials/0/extensions/KHR_materials_unlit", Value::Null);
        let file = file.with("extensions/KHR_lights_punctual/lights", sun.clone());
        let scene = load(&file.with("nodes/1/extensions/KHR_lights_punctual/light", json!(0))).scene;
        let settings = fogbow::RenderSettings::new(2, 2).with_output(fogbow::Output::Light);
        fogbow::Renderer::new().render(&scene, &scene.cameras()[0], &settings).unwrap().light().unwrap()[0]
    };
    // The top left texel is red, and its alpha is 1.
    for (map, specular) in [(Value::Null, [0.5, 0.25, 0.75]), (json!({ "index": 0 }), [0.5, 0.0, 0.0])] {
        let diffuse = [0.25, 0.5, 1.0, 1.0];
        let light = lit(json!({
            "diffuseFactor": diffuse, "specularFactor": [0.5, 0.25, 0.75], "glossinessFactor": 0.25, "specularGlossinessTexture": map,
        }));
        let (strongest, alpha) = (specular.into_iter().fold(0.0, f64::max), 0.75f64.powi(2));
        for k in 0..3 {
            let expected =
                0.5 / std::f64::consts::PI * (diffuse[k] * (1.0 - strongest) + specular[k] / (4.0 * alpha * alpha));
            assert!((f64::from(light[k]) - expected).abs() < 1e-5, "{light:?} has no {expected}");
        }
    }
    assert_eq!(picture(&glossy(json!({ "diffuseTexture": { "index": 0 } }))), TEXELS);
}

//! What a file may ask for, and which files it may read.

use fogbow::{CameraList, CameraListOptions, ErrorKind, Limits};
use serde_json::json;

use crate::gltf::file::{F32, Gltf, data_uri, png_header};
use crate::*;

fn within(limits: Limits, name: &str, bytes: impl AsRef<[u8]>) -> fogbow::Result<Model> {
    try_load_files(&[(name, bytes.as_ref())], &LoadOptions::default().with_limits(limits))
}

#[track_caller]
fn assert_past<T: std::fmt::Debug>(result: fogbow::Result<T>, limit: &str) {
    assert_eq!(result.as_ref().unwrap_err().kind(), ErrorKind::Limit, "{result:?}");
    assert_names(result, &format!("the limit on {limit}"));
}

/// The quad, with so many more root nodes like this one.
fn with_nodes(mut file: Gltf, count: usize, node: serde_json::Value) -> Gltf {
    let roots: Vec<_> = (0..count).map(|_| file.push("nodes", node.clone())).collect();
    file.with("scenes/0/nodes", json!(roots))
}

#[test]
fn a_model_may_reach_each_limit_and_not_pass_it() {
    let lit = json!({ "mesh": 0, "extensions": { "KHR_lights_punctual": { "light": 0 } } });
    let file = with_nodes(Gltf::quad(), 3, lit).with("nodes/2/children", json!([1]));
    let text = file.with("extensions/KHR_lights_punctual/lights", json!([{ "type": "point" }])).text();
    type Setter = fn(Limits, u64) -> Limits;
    let limits: [(_, Setter, _); 5] = [
        ("triangles", Limits::with_triangles, 6),
        ("instances", Limits::with_instances, 3),
        ("texture_side", Limits::with_texture_side, 2),
        ("node_depth", Limits::with_node_depth, 2),
        ("lights", Limits::with_lights, 3),
    ];
    for (name, set, needed) in limits {
        assert_eq!(within(set(Limits::default(), needed), "m.gltf", &text).unwrap().scene.triangle_count(), 6);
        assert_past(within(set(Limits::default(), needed - 1), "m.gltf", &text), name);
    }
}

#[test]
fn every_format_is_held_to_the_limits() {
    let facet = "facet\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
    let ply = "ply\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nelement face 2\n\
               property list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n3 0 2 1\n";
    let stl = format!("solid\n{facet}{facet}endsolid\n");
    for (name, text) in [("m.obj", &*cube_obj(|corner| corner)), ("m.stl", &stl), ("m.ply", ply)] {
        assert_past(within(Limits::default().with_triangles(1), name, text), "triangles");
        assert_past(within(Limits::default().with_decompressed_bytes(99), name, text), "decompressed_bytes");
    }
}

#[test]
fn a_small_file_that_uses_one_thing_many_times_is_refused_before_it_is_unpacked() {
    let mut crowd = Gltf::quad();
    let zeros = crowd.push("accessors", json!({ "componentType": F32, "type": "VEC3", "count": 60_000 }));
    let instanced =
        json!({ "mesh": 0, "extensions": { "EXT_mesh_gpu_instancing": { "attributes": { "SCALE": zeros } } } });
    let copy = |k: usize| json!({ "attributes": { "POSITION": zeros, format!("_{k}"): 0 } });

    let mut textured = Gltf::quad().with("images/0/uri", json!(data_uri(&png_header(16_384, 16_384, 40_000))));
    for code in [9728, 9729, 9984, 9985, 9986, 9987].into_iter().flat_map(|code| [[code, 10497], [code, 33071]]) {
        let sampler = textured.push("samplers", json!({ "minFilter": code[0], "wrapS": code[1] }));
        let index = textured.push("textures", json!({ "source": 0, "sampler": sampler }));
        textured.push("materials", json!({ "emissiveTexture": { "index": index } }));
    }
    let each_material = json!(
        (0..13).map(|k| json!({ "attributes": { "POSITION": 0 }, "material": k, "indices": 2 })).collect::<Vec<_>>()
    );

    let morphed = Gltf::quad().with("meshes/0/primitives/0/targets", json!(vec![json!({}); 40_000]));
    let morphed =
        with_nodes(morphed, 10_000, json!({ "mesh": 0, "skin": 0 })).with("skins", json!([{ "joints": [0] }]));

    for (file, limit) in [
        (with_nodes(crowd.clone(), 2000, instanced.clone()), "instances"),
        (
            with_nodes(crowd.clone(), 1, instanced).with("nodes/2/name", json!("n".repeat(200_000))),
            "decompressed_bytes",
        ),
        (crowd.with("meshes/0/primitives", (0..5000).map(copy).collect()), "decompressed_bytes"),
        (morphed, "decompressed_bytes"),
        (textured.with("meshes/0/primitives", each_material), "decompressed_bytes"),
    ] {
        assert_past(try_load_bytes("m.gltf", file.text().as_bytes()), limit);
    }
}

#[test]
fn a_skin_counts_once_however_many_nodes_have_it() {
    let file = Gltf::quad().with("skins", json!([{ "joints": vec![0; 1000] }]));
    let text = with_nodes(file, 1000, json!({ "mesh": 0, "skin": 0 })).text();
    let model = within(Limits::default().with_decompressed_bytes(3 << 20), "m.gltf", text).unwrap();
    assert_eq!(model.scene.triangle_count(), 2000);
}

#[test]
fn the_changes_of_a_sparse_accessor_count_once() {
    let mut file = Gltf::quad();
    let (changes, zeros) = (10_000, file.view(&[0; 120_000]));
    let places = json!({ "bufferView": zeros, "componentType": 5121 });
    let sparse = json!({ "count": changes, "indices": places, "values": { "bufferView": zeros } });
    let text = file.with("accessors/0/sparse", sparse).text();
    // The text, its buffer, and a table of the changes.
    let needed = (text.len() + 120_000 + 24 * changes) as u64;
    within(Limits::default().with_decompressed_bytes(needed + 20_000), "m.gltf", &text).unwrap();
    assert_past(within(Limits::default().with_decompressed_bytes(needed - 140_000), "m.gltf", &text), "decompressed");
}

#[test]
fn a_list_of_cameras_is_held_to_the_limits() {
    let (folder, frame) =
        (tempfile::tempdir().unwrap(), json!({ "transform_matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]] }));
    let path = folder.path().join("t.json");
    std::fs::write(&path, json!({ "fl_x": 9, "w": 8, "h": 5, "frames": [frame, frame] }).to_string()).unwrap();
    let load = |limits| CameraList::load_with(&path, &Scene::new(), &CameraListOptions::default().with_limits(limits));
    let enough = Limits::default().with_views(2).with_image_pixels(40);
    assert_eq!(load(enough).unwrap().views.len(), 2);
    assert_past(load(enough.with_views(1)), "views");
    assert_past(load(enough.with_image_pixels(39)), "image_pixels");
    assert_past(load(enough.with_decompressed_bytes(9)), "decompressed_bytes");
}

#[cfg(unix)]
#[test]
fn a_root_keeps_a_model_inside_it_and_only_regular_files_are_read() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let (outside, root) = (folder.path().join("secret.bin"), folder.path().join("upload"));
    std::fs::create_dir(&root).unwrap();
    std::fs::write(&outside, Gltf::quad().buffer).unwrap();
    std::fs::write(root.join("own.bin"), Gltf::quad().buffer).unwrap();
    symlink(&outside, root.join("link.bin")).unwrap();
    symlink(folder.path(), root.join("door")).unwrap();
    symlink("own.bin", root.join("alias.bin")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(root.join("pipe.bin")).status().unwrap().success());
    let load = |uri: &str, options: &LoadOptions| {
        std::fs::write(root.join("m.gltf"), Gltf::quad().with("buffers/0/uri", json!(uri)).json.to_string()).unwrap();
        fogbow::load_with(root.join("m.gltf"), options)
    };
    let (free, rooted) = (LoadOptions::default().with_root(folder.path()), LoadOptions::default());
    for uri in
        ["../secret.bin", "..%2Fsecret.bin", "..\\SECRET.BIN", outside.to_str().unwrap(), "link.bin", "door/secret.bin"]
    {
        assert_eq!(load(uri, &free).unwrap().scene.triangle_count(), 2, "{uri}");
        assert_names(load(uri, &rooted), "outside the root");
    }
    assert_eq!(load("alias.bin", &rooted).unwrap().scene.triangle_count(), 2);
    assert_names(load("pipe.bin", &free), "not a regular file");
    assert_names(load("/dev/zero", &LoadOptions::default().with_root("/")), "not a regular file");

    // Nothing tells whether a file outside exists.
    symlink(folder.path().join("absent.bin"), root.join("dangling.bin")).unwrap();
    std::fs::create_dir(folder.path().join("private")).unwrap();
    for uri in
        ["../absent.bin", "dangling.bin", "door/absent.bin", "../private/../upload/x.bin", "../none/../upload/x.bin"]
    {
        assert_names(load(uri, &rooted), "outside the root");
    }

    std::fs::write(root.join(".env"), Gltf::quad().buffer).unwrap();
    symlink(".env", root.join("env.bin")).unwrap();
    for uri in [".env", "env.bin"] {
        assert_names(load(uri, &rooted), "--root");
        assert_eq!(load(uri, &free).unwrap().scene.triangle_count(), 2, "{uri}");
    }
    assert_names(load(&"a/".repeat(100_000), &rooted), "longer than");
}

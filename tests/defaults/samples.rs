//! Small models and camera lists.

use serde_json::{Value, json};

use crate::file::{F32, Gltf};
use crate::folder::Folder;

/// A square 2 m wide, about the origin and facing +Z.
pub const QUAD: &str = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n";
/// Two crossed triangles that point along +Y, and show from every side.
pub const ARROW: &str = "v -0.3 0 0\nv 0.3 0 0\nv 0 1 0\nv 0 0 -0.3\nv 0 0 0.3\nf 1 2 3\nf 4 5 3\n";

/// A folder that also holds `quad.obj` and `arrow.obj`.
pub fn folder() -> Folder {
    let folder = Folder::with(&Gltf::quad());
    folder.write("quad.obj", QUAD);
    folder.write("arrow.obj", ARROW);
    folder
}

/// The square, with the material `skin` of this library.
pub fn obj(library: &str) -> String {
    let uvs = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl skin\nf 1/1 2/2 3/3 4/4";
    format!("mtllib {library}\n{}", QUAD.replace("f 1 2 3 4", uvs))
}

pub fn mtl(texture: &str) -> String {
    format!("newmtl skin\nKd 1 1 1\nmap_Kd {texture}\n")
}

pub fn ply(texture: &str) -> String {
    let vertices = ["x", "y", "z", "s", "t"].map(|name| format!("property float {name}\n")).concat();
    let faces = "element face 1\nproperty list uchar int vertex_indices";
    let data = "-1 -1 0 0 0\n1 -1 0 1 0\n1 1 0 1 1\n-1 1 0 0 1\n4 0 1 2 3\n";
    format!(
        "ply\nformat ascii 1.0\ncomment TextureFile {texture}\nelement vertex 4\n{vertices}{faces}\nend_header\n{data}"
    )
}

pub fn gltf_with_texture(uri: &str) -> Gltf {
    Gltf::quad().with("images/0/uri", json!(uri))
}

/// A .gltf whose buffer, which is that of `Gltf::quad`, is at this URI.
pub fn gltf_with_buffer(uri: &str) -> String {
    Gltf::quad().with("buffers/0/uri", json!(uri)).json.to_string()
}

/// Adds an animation of the quad's node, from one value at 0 to another at `end`.
pub fn animate(mut file: Gltf, name: &str, path: &str, end: f32, values: [[f32; 3]; 2]) -> Gltf {
    let (input, output) = (file.accessor(F32, &[[0.0], [end]]), file.accessor(F32, &values));
    let mut file = if file.json["animations"].is_null() { file.with("animations", json!([])) } else { file };
    let channels = json!([{ "sampler": 0, "target": { "node": 0, "path": path } }]);
    file.push(
        "animations",
        json!({ "name": name, "channels": channels, "samplers": [{ "input": input, "output": output }] }),
    );
    file
}

/// The keys of both objects. Those of `more` win.
pub fn merged(mut keys: Value, more: &Value) -> Value {
    keys.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    keys
}

/// A frame with these keys, which looks at the origin from this far along +Z.
pub fn frame(distance: f64, keys: Value) -> Value {
    merged(json!({ "transform_matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, distance], [0, 0, 0, 1]] }), &keys)
}

/// A camera list with these keys at the top.
pub fn list(keys: Value, frames: &[Value]) -> String {
    merged(keys, &json!({ "frames": frames })).to_string()
}

/// From 2 m, the square is 20 of these 32 pixels wide.
pub fn lens() -> Value {
    json!({ "w": 32, "h": 32, "fl_x": 20, "fl_y": 20 })
}

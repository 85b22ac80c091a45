//! A model with its side files, and what the command makes of them.

use std::fs;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fogbow::image::{ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::file::{CORNERS, F32, Gltf};
use crate::folder::Folder;

/// The vertices of a quad 2 m wide, with uvs, and normals that bulge so that it catches a highlight.
pub const VERTICES: &str = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n\
    vn -0.64 -0.6 0.48\nvn 0.64 -0.6 0.48\nvn 0.64 0.6 0.48\nvn -0.64 0.6 0.48\n";
/// Its bottom right half, and its top left one.
pub const HALVES: [&str; 2] = ["f 1/1/1 2/2/2 3/3/3\n", "f 1/1/1 3/3/3 4/4/4\n"];
/// A view that the quad just fills.
pub const FRONT: &str = "--eye 0,0,5 --target 0,0,0 --ortho 2 --near 1 --far 9";
/// Pixels well inside each of the halves.
pub const BOTTOM_RIGHT: (u32, u32) = (12, 12);
pub const TOP_LEFT: (u32, u32) = (3, 3);

/// Its own file is the first.
#[derive(Clone)]
pub struct Model(Vec<(String, Vec<u8>)>);

impl Model {
    pub fn new(extension: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self(Vec::new()).with(&format!("model.{extension}"), bytes)
    }

    pub fn with(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.0.push((name.to_owned(), bytes.as_ref().to_vec()));
        self
    }

    /// A string that begins with `@` is written bare, so `"@NaN"` is `NaN`.
    pub fn gltf(file: &Gltf) -> Self {
        let text = file.text();
        let parts = text.split("\"@").enumerate().map(|(k, part)| part.replacen('"', "", k.min(1)));
        Self::new("gltf", parts.collect::<String>())
    }

    /// The quad in OBJ, with these statements before its faces.
    pub fn obj(statements: &str) -> Self {
        Self::new("obj", format!("{VERTICES}{statements}\n{}", HALVES.concat()))
    }

    /// The quad in OBJ, whose one material has these statements.
    pub fn mtl(statements: &str) -> Self {
        Self::obj("mtllib model.mtl\nusemtl paint").with("model.mtl", format!("newmtl paint\n{statements}\n"))
    }

    /// A text PLY file, whose vertices have these properties after x, y and z. Commas part the rows.
    pub fn ply(properties: &str, vertices: &str, faces: &str) -> Self {
        let header = ply_header("ascii", properties, vertices.split(',').count(), faces.split(',').count());
        Self::new("ply", header + &format!("{vertices},{faces},").replace(',', "\n"))
    }

    /// The quad, in each format that can name an image as its colour map.
    pub fn textured(name: &str) -> [Self; 3] {
        let ply = Self::ply("s t", "-1 -1 0 0 0,1 -1 0 1 0,1 1 0 1 1,-1 1 0 0 1", "4 0 1 2 3");
        [
            Self::mtl(&format!("map_Kd {name}")),
            ply.replacing("element vertex", &format!("comment TextureFile {name}\nelement vertex")),
            Self::gltf(&Gltf::quad().with("images/0/uri", json!(name))),
        ]
    }

    /// This model with some of its own file's text replaced.
    #[track_caller]
    pub fn replacing(mut self, old: &str, new: &str) -> Self {
        let text = str::from_utf8(&self.0[0].1).unwrap();
        assert!(text.contains(old), "there is no {old}");
        self.0[0].1 = text.replace(old, new).into();
        self
    }

    pub fn name(&self) -> &str {
        &self.0[0].0
    }

    pub fn folder(&self) -> Folder {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in &self.0 {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Folder(folder)
    }

    #[track_caller]
    pub fn info(&self, flags: &str) -> Value {
        self.folder().json(&format!("info {} {flags}", self.name()))
    }

    /// The picture: 16 by 16, of one sample and over nothing, unless the flags say otherwise.
    #[track_caller]
    pub fn draw(&self, flags: &str) -> Drawn {
        let folder = self.folder();
        let defaults = "-o out.png --size 16x16 --samples 1 --background transparent --threads 2";
        let output = folder.run(&format!("render {} {defaults} {flags}", self.name()));
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(0), "{stderr:.2000}");
        Drawn { image: folder.image("out.png"), name: self.name().to_owned(), folder, stderr }
    }
}

pub struct Drawn {
    pub image: RgbaImage,
    pub folder: Folder,
    pub stderr: String,
    name: String,
}

impl Drawn {
    pub fn at(&self, (x, y): (u32, u32)) -> [u8; 4] {
        self.image.get_pixel(x, y).0
    }

    pub fn covered(&self) -> usize {
        self.image.pixels().filter(|pixel| pixel[3] > 0).count()
    }

    /// The `reference` must show something, and give no warning.
    #[track_caller]
    pub fn assert_like(&self, reference: &Self, levels: u8) -> &Self {
        assert!(reference.covered() > 0 && reference.stderr.is_empty(), "a poor reference: {}", reference.stderr);
        for (x, y, expected) in reference.image.enumerate_pixels() {
            let found = self.at((x, y));
            assert!(is_near(found, expected.0, levels), "({x}, {y}) is {found:?}, not {:?}", expected.0);
        }
        self
    }

    #[track_caller]
    pub fn assert_quiet(&self) -> &Self {
        assert_eq!(self.stderr, "");
        self
    }

    /// There is a warning about the model, in `info` too, and it has all the `names`.
    #[track_caller]
    pub fn assert_warns(&self, names: &[&str]) -> &Self {
        let stderr = &self.stderr;
        assert!(stderr.contains(&self.name), "no warning about the model: {stderr:?}");
        assert!(stderr.lines().all(|line| line.starts_with("fogbow: warning: ")), "{stderr}");
        let listed = &self.folder.json(&format!("info {}", self.name))["warnings"];
        assert!(listed[0].is_string(), "info lists no warning");
        for name in names {
            assert!(stderr.contains(name) && listed.to_string().contains(name), "{name} is not in {stderr}{listed}");
        }
        self
    }
}

pub fn is_near(a: [u8; 4], b: [u8; 4], levels: u8) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= levels)
}

/// Checks every case, even after one has failed, and then says which did.
#[track_caller]
pub fn each<T>(cases: impl IntoIterator<Item = T>, check: impl Fn(T)) {
    let outcomes: Vec<_> = cases.into_iter().map(|case| catch_unwind(AssertUnwindSafe(|| check(case)))).collect();
    let failed: Vec<_> = (0..outcomes.len()).filter(|&k| outcomes[k].is_err()).collect();
    assert!(failed.is_empty(), "of {} cases, these failed: {failed:?}", outcomes.len());
}

/// A PNG of these texels, row by row.
pub fn picture(width: u32, height: u32, texel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(texel(x, y))).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn swatch(color: [u8; 4]) -> Vec<u8> {
    picture(2, 2, |_, _| color)
}

pub fn ply_header(format: &str, properties: &str, vertices: usize, faces: usize) -> String {
    let names = "x y z".split(' ').chain(properties.split_whitespace());
    let properties: String = names.map(|name| format!("property float {name}\n")).collect();
    format!(
        "ply\nformat {format} 1.0\nelement vertex {vertices}\n{properties}element face {faces}\n\
         property list uchar int vertex_indices\nend_header\n"
    )
}

/// A binary PLY file whose header counts so many of the faces.
pub fn binary_ply(vertices: &[[f32; 3]], faces: &[[i32; 3]], counted: usize) -> Vec<u8> {
    let mut bytes = ply_header("binary_little_endian", "", vertices.len(), counted).into_bytes();
    bytes.extend(vertices.as_flattened().iter().flat_map(|value| value.to_le_bytes()));
    bytes.extend(faces.iter().flat_map(|face| [&[3], face.map(i32::to_le_bytes).as_flattened()].concat()));
    bytes
}

/// The quad's halves.
pub const FACETS: [[[f32; 3]; 3]; 2] = [[CORNERS[0], CORNERS[1], CORNERS[2]], [CORNERS[0], CORNERS[2], CORNERS[3]]];

/// A binary STL file whose header counts so many of the facets.
pub fn binary_stl(facets: &[[[f32; 3]; 3]], counted: u32) -> Vec<u8> {
    let mut bytes = [&[b' '; 80][..], &counted.to_le_bytes()].concat();
    for facet in facets {
        bytes.extend([0.0; 3].iter().chain(facet.as_flattened()).flat_map(|value| value.to_le_bytes()).chain([0; 2]));
    }
    bytes
}

/// The quad in text, with one more facet between its halves if there are any `corners`.
pub fn text_stl(corners: &[&str]) -> Model {
    let facet = |corners: &&[&str]| {
        format!("facet normal 0 0 1\nouter loop\nvertex {}\nendloop\nendfacet\n", corners.join("\nvertex "))
    };
    let facets = [&["-1 -1 0", "1 -1 0", "1 1 0"], corners, &["-1 -1 0", "1 1 0", "-1 1 0"]];
    let facets: String = facets.iter().filter(|corners| !corners.is_empty()).map(facet).collect();
    Model::new("stl", format!("solid quad\n{facets}endsolid quad\n"))
}

/// This file with an attribute of its first primitive set.
pub fn attribute<const N: usize>(mut file: Gltf, name: &str, values: &[[f32; N]]) -> Gltf {
    let accessor = file.accessor(F32, values);
    file.with(&format!("meshes/0/primitives/0/attributes/{name}"), json!(accessor))
}

/// The quad with the normals of [`VERTICES`], and this material.
pub fn bulging(material: Value) -> Gltf {
    attribute(Gltf::quad(), "NORMAL", &CORNERS.map(|[x, y, _]| [0.64 * x, 0.6 * y, 0.48])).with("materials/0", material)
}

pub fn unlit(color: [f32; 4]) -> Value {
    json!({ "pbrMetallicRoughness": { "baseColorFactor": color }, "extensions": { "KHR_materials_unlit": {} } })
}

/// This file with one more node at the top of its scene.
pub fn with_node(mut file: Gltf, node: Value) -> Gltf {
    let index = file.push("nodes", node);
    file.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(json!(index));
    file
}

/// This file with a light, which shines from the camera's side.
pub fn with_light(file: Gltf, light: Value) -> Gltf {
    let node = json!({ "translation": [0, 0, 1], "extensions": { "KHR_lights_punctual": { "light": 0 } } });
    with_node(file, node).with("extensions/KHR_lights_punctual/lights", json!([light]))
}

/// This file with a second mesh: its quad again, in this material.
pub fn with_second_mesh(mut file: Gltf, material: Value) -> Gltf {
    let material = file.push("materials", material);
    let mesh = file.json["meshes"][0].clone();
    file.push("meshes", mesh);
    file.with("meshes/1/primitives/0/material", json!(material))
}

/// This file with an attribute of its first node's instances set.
pub fn instanced<const N: usize>(mut file: Gltf, name: &str, values: &[[f32; N]]) -> Gltf {
    let accessor = file.accessor(F32, values);
    file.with(&format!("nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/{name}"), json!(accessor))
}

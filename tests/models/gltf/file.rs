//! Writes glTF files: one plain quad, which each test then changes.
#![allow(dead_code, reason = "each test program uses some of it")]

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fogbow::image::{ImageFormat, RgbaImage};
use serde_json::{Value, json};

pub const F32: u32 = 5126;
pub const U16: u32 = 5123;
/// Counter-clockwise from the bottom left.
pub const CORNERS: [[f32; 3]; 4] = [[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0]];
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];
/// The quad's texture, row by row from the top, and so its picture too.
pub const TEXELS: [[u8; 4]; 4] = [RED, GREEN, BLUE, WHITE];

#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub buffer: Vec<u8>,
}

pub fn png(texels: [[u8; 4]; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_raw(2, 2, texels.concat()).unwrap().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", STANDARD.encode(bytes))
}

impl Gltf {
    /// An unlit, textured quad 2 m wide, and an orthographic camera 2 m away that it just fills. Its positions, uvs
    /// and indices are accessors 0, 1 and 2.
    pub fn quad() -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0, 1] }],
            "nodes": [{ "name": "quad", "mesh": 0 }, { "camera": 0, "translation": [0, 0, 2] }],
            "cameras": [{ "type": "orthographic", "orthographic": { "xmag": 1, "ymag": 1, "znear": 0, "zfar": 10 } }],
            "meshes": [{
                "primitives": [{ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "indices": 2, "material": 0 }],
            }],
            "materials": [{
                "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } },
                "extensions": { "KHR_materials_unlit": {} },
            }],
            "textures": [{ "source": 0, "sampler": 0 }],
            "samplers": [{ "magFilter": 9728, "minFilter": 9728 }],
            "images": [{ "uri": data_uri(&png(TEXELS)) }],
            "accessors": [],
            "bufferViews": [],
            "buffers": [{}],
        });
        let mut file = Self { json, buffer: Vec::new() };
        file.accessor(F32, &CORNERS);
        file.accessor(F32, &[[0f32, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]]);
        file.accessor(U16, &[0u16, 1, 2, 0, 2, 3].map(|index| [index]));
        file
    }

    /// This file with the value at a path such as `nodes/0/name` set, or for null removed.
    pub fn with(mut self, path: &str, value: Value) -> Self {
        fn step<'a>(at: &'a mut Value, key: &str) -> &'a mut Value {
            match key.parse::<usize>() {
                Ok(index) => &mut at[index],
                Err(_) => &mut at[key],
            }
        }
        let (parents, last) = path.rsplit_once('/').unwrap_or(("", path));
        let parent = parents.split_terminator('/').fold(&mut self.json, step);
        match value {
            Value::Null => drop(parent.as_object_mut().unwrap().remove(last)),
            value => *step(parent, last) = value,
        }
        self
    }

    pub fn push(&mut self, list: &str, entry: Value) -> usize {
        let entries = self.json[list].as_array_mut().unwrap();
        entries.push(entry);
        entries.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let entry = json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len() });
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.json["buffers"][0]["byteLength"] = json!(self.buffer.len());
        self.push("bufferViews", entry)
    }

    pub fn accessor<T: bytemuck::Pod, const N: usize>(&mut self, component_type: u32, elements: &[[T; N]]) -> usize {
        let view = self.view(bytemuck::cast_slice(elements));
        let kind = ["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1];
        let entry =
            json!({ "bufferView": view, "componentType": component_type, "type": kind, "count": elements.len() });
        self.push("accessors", entry)
    }

    /// The file as a .gltf that holds its buffer.
    pub fn text(&self) -> String {
        serde_json::to_string_pretty(&self.clone().with("buffers/0/uri", json!(data_uri(&self.buffer))).json).unwrap()
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |value: usize| (value as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(28 + text.len() + self.buffer.len()), word(text.len()), *b"JSON"];
        [header.as_flattened(), &text, &word(self.buffer.len()), b"BIN\0", &self.buffer].concat()
    }
}

/// A one-bit PNG that says it has this size, with so many `bytes` of data that are not its pixels.
pub fn png_header(width: u32, height: u32, bytes: usize) -> Vec<u8> {
    let chunk = |parts: &[&[u8]]| {
        let body = parts.concat();
        let bit = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
        let crc = !body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), bit));
        [&(body.len() as u32 - 4).to_be_bytes(), &body[..], &crc.to_be_bytes()].concat()
    };
    let header = chunk(&[b"IHDR", &width.to_be_bytes(), &height.to_be_bytes(), &[1, 0, 0, 0, 0]]);
    [b"\x89PNG\r\n\x1a\n".to_vec(), header, chunk(&[b"IDAT", &vec![0; bytes]]), chunk(&[b"IEND"])].concat()
}

/// Adds an animation of a node, with keys at 1 and 3 seconds.
pub fn animate<const N: usize>(
    mut file: Gltf,
    node: usize,
    path: &str,
    interpolation: &str,
    values: &[[f32; N]],
) -> Gltf {
    let (input, output) = (file.accessor(F32, &[[1f32], [3.0]]), file.accessor(F32, values));
    let mut file = if file.json["animations"] == Value::Null { file.with("animations", json!([])) } else { file };
    let channel = json!({ "sampler": 0, "target": { "node": node, "path": path } });
    file.push("animations", json!({ "channels": [channel], "samplers": [{ "input": input, "output": output, "interpolation": interpolation }] }));
    file
}

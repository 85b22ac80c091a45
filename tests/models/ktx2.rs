//! KTX2 textures.

use serde_json::json;

use crate::gltf::file::{Gltf, data_uri};
use crate::*;

/// Two blocks of UASTC side by side, each of one colour.
fn texture(colors: [[u8; 4]; 2]) -> Vec<u8> {
    let header = [0, 1, 8, 4, 0, 0, 1, 1, 0, 104, 44, 0, 0, 0, 0, 0, 0];
    let level = [160, 0, 32, 0, 32, 0];
    let format =
        [44, 0, 2 | 40 << 16, 166 | 1 << 8 | 2 << 16, 3 | 3 << 8, 16, 0, 127 << 16 | 3 << 24, 0, 0, u32::MAX, 0, 0, 0];
    let words = header.into_iter().chain(level).chain(format).flat_map(u32::to_le_bytes);
    let blocks = colors.into_iter().flat_map(|color| (0x17 | u128::from(u32::from_le_bytes(color)) << 5).to_le_bytes());
    b"\xabKTX 20\xbb\r\n\x1a\n".iter().copied().chain(words).chain(blocks).collect()
}

fn load(image: &[u8]) -> fogbow::Result<Model> {
    let file = Gltf::quad();
    let file = file
        .with("extensionsRequired", json!(["KHR_texture_basisu"]))
        .with("images", json!([{ "uri": data_uri(image) }]))
        .with("textures", json!([{ "extensions": { "KHR_texture_basisu": { "source": 0 } } }]))
        .with("materials/0/pbrMetallicRoughness", json!({ "baseColorTexture": { "index": 0 } }));
    try_load_bytes("m.glb", &file.glb())
}

#[test]
fn a_basis_texture_is_drawn() {
    let colors = [[200, 30, 90, 255], [10, 128, 255, 255]];
    let scene = load(&texture(colors)).unwrap().scene;
    let frame = Renderer::new().render(&scene, &scene.cameras()[0], &settings().with_view(Shading::Unlit)).unwrap();
    assert_eq!([frame.pixel(SIDE / 4, SIDE / 2), frame.pixel(3 * SIDE / 4, SIDE / 2)], colors);
}

#[test]
fn one_that_is_too_large_is_refused_and_a_damaged_one_costs_its_map() {
    let changed = |at: usize, value: u32| {
        let mut bytes = texture([[0; 4]; 2]);
        bytes[at..at + 4].copy_from_slice(&value.to_le_bytes());
        load(&bytes)
    };
    assert_names(changed(20, 100_000), "texture_side");
    assert_names(changed(100, 1), "inflates to 4294967328 bytes");
    assert!(changed(80, 9999).unwrap().warnings[0].contains("damaged"));
    // The level's offset and its length overflow when they are added.
    let mut bytes = texture([[0; 4]; 2]);
    bytes[80..88].fill(0xff);
    assert!(load(&bytes).unwrap().warnings[0].contains("past its end"));
}

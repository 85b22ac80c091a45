//! The built-in scenes have the same bytes on every platform. docs/testing.md says how to run this on another.

use fogbow::{Frame, Output, RenderSettings, Renderer, Samples, Tone, ToneCurve};

/// From x86-64. A change to a rule or to a scene changes them, and the failure prints the new ones.
const HASHES: [(&str, u64); 6] = [
    ("forest", 12881459899424132583),
    ("glass", 10794605254258927591),
    ("mesh", 15806427577195866909),
    ("smoke", 16667354569369802682),
    ("street", 13183158557624491684),
    ("tabletop", 9074905918473077556),
];

/// FNV-1a of the picture and every output.
fn hash(frame: &Frame) -> u64 {
    let light = frame.light().unwrap().as_flattened();
    let [normals, positions] = [frame.normals(), frame.positions()].map(|plane| plane.unwrap().as_flattened());
    let floats = [light, normals, frame.depth().unwrap(), frame.veil().unwrap(), positions];
    let ids = frame.ids().unwrap().iter().chain(frame.triangle_ids().unwrap()).copied();
    let words = floats.into_iter().flatten().map(|value| value.to_bits()).chain(ids);
    let bytes = frame.as_bytes().iter().copied().chain(words.flat_map(u32::to_le_bytes));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn the_built_in_scenes_have_the_same_hashes_everywhere() {
    let settings = RenderSettings::new(320, 180).with_samples(Samples::Four).with_tone(Tone::new(1.0, ToneCurve::Agx));
    let settings = Output::ALL.iter().copied().fold(settings, RenderSettings::with_output);
    let hashed = |&name| {
        let scene = fogbow::demo_scene(name).unwrap();
        (name, hash(&Renderer::new().render(&scene, &scene.cameras()[0], &settings).unwrap()))
    };
    assert_eq!(fogbow::demo_names().iter().map(hashed).collect::<Vec<_>>(), HASHES);
}

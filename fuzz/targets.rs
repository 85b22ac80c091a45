//! What is fuzzed. A target says whether its input was accepted; a panic, a hang or runaway memory is a finding.

#[path = "batches.rs"]
mod batches;

use std::path::Path;

use fogbow::{
    CameraList, CameraListOptions, Framing, Limits, LoadOptions, Output, RenderSettings, Renderer, Samples, Scene,
};

pub type Target = fn(&[u8]) -> bool;

/// Each has seeds in a folder of its name.
pub const ALL: [(&str, Target); 13] = [
    ("gltf", |bytes| model(&["m.gltf", "b.bin", "t.png"], bytes)),
    ("obj", |bytes| model(&["m.obj", "m.mtl", "t.png", "t.tga"], bytes)),
    ("stl", |bytes| model(&["m.stl"], bytes)),
    ("ply", |bytes| model(&["m.ply", "t.png"], bytes)),
    ("off", |bytes| model(&["m.off"], bytes)),
    ("xyz", |bytes| model(&["m.xyz"], bytes)),
    ("dae", |bytes| model(&["m.dae", "t.png"], bytes)),
    ("3mf", |bytes| model(&["m.3mf"], bytes)),
    ("3mf_parts", three_mf_parts),
    ("ktx2", |bytes| {
        model(&["m.obj", "m.mtl", "t.ktx2"], &[TEXTURED, DIVIDER, b"newmtl a\nmap_Kd t.ktx2", DIVIDER, bytes].concat())
    }),
    ("cameras", cameras),
    ("extras", extras),
    ("rasterize_all", batches::draw),
];

const TEXTURED: &[u8] = b"mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3";

/// Comes between the files of one input.
const DIVIDER: &[u8] = b"\n--next--\n";

fn parts(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    while let Some(end) = bytes.windows(DIVIDER.len()).position(|window| window == DIVIDER) {
        parts.push(&bytes[..end]);
        bytes = &bytes[end + DIVIDER.len()..];
    }
    parts.push(bytes);
    parts
}

/// What a server might set, so that a job within them is quick.
fn limits() -> Limits {
    let limits = Limits::default().with_triangles(50_000).with_instances(2000).with_lights(16).with_texture_side(512);
    limits.with_decompressed_bytes(16 << 20).with_views(100).with_image_pixels(1 << 22)
}

/// Whether there is no error. If there is, it must be one plain line.
fn accepted<T>(result: fogbow::Result<T>) -> Option<T> {
    result.inspect_err(|error| assert!(!error.to_string().contains(char::is_control), "{error:?}")).ok()
}

fn in_folder<T>(names: &[&str], bytes: &[u8], work: impl FnOnce(&Path, &Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    for (name, part) in names.iter().zip(parts(bytes)) {
        std::fs::write(folder.path().join(name), part).unwrap();
    }
    work(folder.path(), &folder.path().join(names[0]))
}

fn render(scene: &Scene, camera: &fogbow::Camera, samples: Samples) -> Option<()> {
    thread_local!(static RENDERER: std::cell::RefCell<Renderer> = Default::default());
    let settings = RenderSettings::new(12, 9).with_samples(samples);
    let settings = Output::ALL.iter().copied().fold(settings, RenderSettings::with_output);
    let frame = accepted(RENDERER.with_borrow_mut(|renderer| renderer.render(scene, camera, &settings)))?;
    assert!(frame.light().unwrap().as_flattened().iter().all(|light| light.is_finite() && *light >= 0.0));
    Some(())
}

/// Loads a model and takes its thumbnail.
fn model(names: &[&str], bytes: &[u8]) -> bool {
    let thumbnail = |folder: &Path, path: &Path| {
        let options = LoadOptions::default().with_root(folder).with_limits(limits()).with_time(0.5);
        let scene = accepted(fogbow::load_with(path, &options))?.scene;
        let camera = accepted(Framing::new(12, 9).with_reframe(bytes.len().is_multiple_of(3)).camera(&scene))?;
        render(&scene, &camera, [Samples::One, Samples::Four][bytes.len() % 2])
    };
    in_folder(names, bytes, thumbnail).is_some()
}

/// The parts are stored in a sound archive, since few changes to one would get past its checksums.
fn three_mf_parts(bytes: &[u8]) -> bool {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, part) in ["3D/3dmodel.model", "3D/other.model", "3D/t.png"].into_iter().zip(parts(bytes)) {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        std::io::Write::write_all(&mut writer, part).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    model(&["m.3mf"], &archive.finish().unwrap())
}

/// A list that loads can be saved, and then loads whole.
fn cameras(bytes: &[u8]) -> bool {
    let round_trip = |_: &Path, path: &Path| {
        let options = CameraListOptions::default().with_limits(limits());
        let list = accepted(CameraList::load_with(path, &Scene::new(), &options))?;
        list.save(path).unwrap();
        assert_eq!(CameraList::load(path, &Scene::new()).unwrap().views.len(), list.views.len());
        render(&Scene::new(), &list.views[0].camera, Samples::One)
    };
    in_folder(&["transforms.json"], bytes, round_trip).is_some()
}

/// The two parts are `extras.fogbow` of a scene and of its material.
fn extras(bytes: &[u8]) -> bool {
    let (parts, triangle) = (parts(bytes), [[-1f32, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, -1.0]]);
    let file = [
        br#"{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "buffers": [{"uri": "b.bin", "byteLength": 36}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "scenes": [{"nodes": [0], "extras": {"fogbow": "#,
        parts[0],
        br#"}}], "materials": [{"extras": {"fogbow": "#,
        parts.get(1).unwrap_or(&&b"{}"[..]),
        b"}}]}",
        DIVIDER,
        &triangle.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>(),
    ];
    model(&["m.gltf", "b.bin"], &file.concat())
}

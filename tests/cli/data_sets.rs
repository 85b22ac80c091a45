//! File formats, data outputs and many views.

use std::fs;

use exr::prelude::read_first_flat_layer_from_file;
use serde_json::{Value, json};

use crate::file::Gltf;
use crate::folder::{Folder, assert_fails};

impl Folder {
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The names of all but the models.
    pub fn written(&self) -> Vec<String> {
        let names = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.filter(|name| !name.starts_with("model.")).collect();
        names.sort();
        names
    }

    /// Each channel's name and first number.
    fn exr(&self, name: &str) -> Vec<(String, f32)> {
        let channels = read_first_flat_layer_from_file(self.0.path().join(name)).unwrap().layer_data.channel_data.list;
        channels
            .iter()
            .map(|channel| (channel.name.to_string(), channel.sample_data.value_by_flat_index(0).to_f32()))
            .collect()
    }
}

fn without_camera() -> Folder {
    Folder::with(&Gltf::quad().with("nodes/1/camera", Value::Null).with("materials/0/doubleSided", json!(true)))
}

#[test]
fn npy_files_hold_the_numbers_with_their_type_and_shape() {
    let folder = Folder::with(&Gltf::quad());
    let flags = "--out-depth d.npy --out-normals n.NPY --out-ids i.npy --out-triangle-ids t.npy --out-veil v.npy";
    folder.stdout(&format!("render model.glb --size 3x1 --eye 0.5,0,2 --fog linear:0,4 {flags}"));
    let floats = |values: &[f32]| values.iter().map(|value| value.to_bits()).collect::<Vec<_>>();
    for (name, kind, shape, words) in [
        ("d.npy", "<f4", "(1, 3)", floats(&[0.0, 2.0, 0.0])),
        ("n.NPY", "<f4", "(1, 3, 3)", floats(&[0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0])),
        ("i.npy", "<u4", "(1, 3)", vec![0, 1, 0]),
        ("t.npy", "<u4", "(1, 3)", vec![0, 1, 0]),
        ("v.npy", "<f4", "(1, 3)", floats(&[1.0, 0.5, 1.0])),
    ] {
        let bytes = folder.bytes(name);
        let (header, data) = bytes[10..].split_at(usize::from(u16::from_le_bytes([bytes[8], bytes[9]])));
        assert!(bytes.starts_with(b"\x93NUMPY\x01\x00") && header.ends_with(b"\n") && (header.len() + 10) % 64 == 0);
        assert_eq!(
            str::from_utf8(header).unwrap().trim(),
            format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}, }}")
        );
        assert_eq!(data, words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn data_is_the_same_with_no_picture() {
    let folder = Folder::with(&Gltf::quad());
    let view = "model.glb --size 40x30 --eye 1.5,1,2";
    folder.stdout(&format!("render {view} --out-depth with.npy -o picture.png"));
    folder.stdout(&format!("render {view} --out-depth alone.npy"));
    folder.stdout(&format!("bench {view} --out-depth timed.npy --no-color --frames 1"));
    assert!(folder.bytes("with.npy")[128..].iter().any(|&byte| byte != 0));
    assert_eq!([folder.bytes("alone.npy"), folder.bytes("timed.npy")], [(); 2].map(|()| folder.bytes("with.npy")));
    assert_fails(&folder.run(&format!("bench {view} --no-color")), "--out-depth");
    assert_fails(
        &folder.run("render model.glb --eye 0,0,2 --target 0,0,9 --out-veil v.npy --strict"),
        "nothing is drawn",
    );
}

#[test]
fn exr_holds_the_light_before_exposure_and_data_as_it_is() {
    let folder = Folder::with(&Gltf::quad());
    folder.stdout("render model.glb --size 2x2 --exposure 9 --tone aces -o c.exr --out-depth d.exr --out-ids i.exr");
    let named = |pairs: &[(&str, f32)]| pairs.iter().map(|&(name, value)| (name.to_owned(), value)).collect::<Vec<_>>();
    assert_eq!(folder.exr("c.exr"), named(&[("A", 1.0), ("B", 0.0), ("G", 0.0), ("R", 1.0)]));
    assert_eq!(folder.exr("d.exr"), named(&[("B", 2.0), ("G", 2.0), ("R", 2.0)]));
    assert_eq!(folder.exr("i.exr"), named(&[("B", 1.0), ("G", 1.0), ("R", 1.0)]));
    for (name, threads) in [("1.exr", 1), ("7.exr", 7)] {
        folder.stdout(&format!("render model.glb --size 64x400 -o {name} --threads {threads}"));
    }
    assert_eq!(folder.bytes("1.exr"), folder.bytes("7.exr"));
}

#[test]
fn jpeg_and_pictures_of_data_can_be_looked_at() {
    let folder = Folder::with(&Gltf::quad());
    folder.stdout("render model.glb --size 96x32 -o c.JPG --out-depth d.png --out-normals n.png --out-ids i.png");
    let [red, green, ..] = folder.image("c.JPG").get_pixel(36, 4).0;
    assert!(red > 250 && green < 5);
    let at = |name: &str| [0, 48].map(|x| folder.image(name).get_pixel(x, 9).0);
    assert_eq!([at("d.png"), at("n.png")], [[[0, 0, 0, 255], [255; 4]], [[0, 0, 0, 255], [128, 128, 255, 255]]]);
    assert_ne!(at("i.png")[0], at("i.png")[1]);
}

#[test]
fn render_has_four_samples_unless_told_and_a_background_may_be_transparent() {
    let folder = Folder::with(&Gltf::quad());
    let alpha = |flags: &str| {
        folder.stdout(&format!("render model.glb -o a.png --size 2x2 --background transparent --eye 0.3,0,2 {flags}"));
        folder.image("a.png").get_pixel(1, 0)[3]
    };
    assert_eq!([alpha(""), alpha("--samples 1"), alpha("--samples 16")], [191, 255, 191]);
    assert_eq!(folder.json("bench model.glb --size 2x2 --frames 1")["samples"], 1);
}

#[test]
fn intrinsics_put_the_axis_on_a_pixels_centre() {
    let folder = Folder::with(&Gltf::quad());
    // The quad is then one pixel wide and high.
    let shown = folder.render("--intrinsics 1,1,1,0 --background transparent --samples 4");
    assert_eq!(shown.iter().map(|pixel| pixel[3]).collect::<Vec<_>>(), [0, 255, 0, 0]);
}

#[test]
fn machines_can_share_a_saved_turntable() {
    let folder = without_camera();
    folder.stdout("render model.glb --size 24x16 --turntable 5 -o a{}.png --out-depth a{}.npy --save-cameras t.json");
    for range in ["..2", "2..3", "3..99"] {
        folder.stdout(&format!("render model.glb --cameras t.json --views {range} -o b{{}}.png --out-depth b{{}}.npy"));
    }
    assert_eq!(folder.written().len(), 21);
    for (view, extension) in (0..5).flat_map(|view| [(view, "png"), (view, "npy")]) {
        assert_eq!(folder.bytes(&format!("a000{view}.{extension}")), folder.bytes(&format!("b000{view}.{extension}")));
    }
    assert_ne!(folder.bytes("a0000.png"), folder.bytes("a0001.png"));
    assert_eq!(
        serde_json::from_slice::<Value>(&folder.bytes("t.json")).unwrap()["frames"][3]["file_path"],
        "a0003.png"
    );
}

#[test]
fn a_run_that_cannot_be_done_writes_nothing() {
    let folder = without_camera();
    for (flags, cause) in [
        ("--turntable 3 -o a.png", "needs {}"),
        ("--turntable 3 --views 3..5 -o a{}.png", "only 3 views"),
        ("--turntable 3 --views 2..1 -o a{}.png", "--views"),
        ("--turntable 2000000000 -o a{}.png", "limit"),
        ("--cameras gone.json -o a{}.png", "gone.json"),
        ("-o a.png --out-depth d.txt", "d.txt"),
        ("-o a.png --out-depth ./a.png", "two outputs"),
        ("-o a.png --out-depth gone/d.npy", "gone/d.npy"),
        ("-o a.jpg --out-depth d.npy --background transparent", "JPEG"),
        ("--turntable 40 -o gone{}/a.png", "cannot be written"),
    ] {
        assert_fails(&folder.run(&format!("render model.glb --size 8x8 {flags}")), cause);
        assert_eq!(folder.written(), [""; 0], "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_only_whole_files() {
    let folder = without_camera();
    let mut run = folder.command("render model.glb --size 64x64 --turntable 1000000 -o v{}.png").spawn().unwrap();
    while folder.written().len() < 20 && run.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert!(folder.written().iter().all(|name| name.starts_with('v') && folder.image(name).width() == 64));
}

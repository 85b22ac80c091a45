//! What each flag does to the picture.

use serde_json::{Value, json};

use crate::file::{BLUE, GREEN, Gltf, RED, TEXELS, WHITE};
use crate::folder::Folder;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const DEFAULT_BACKGROUND: [u8; 4] = [0x30, 0x34, 0x3c, 255];
const DEFAULT_FOG: [u8; 4] = [0xa0, 0xaa, 0xbe, 255];

fn grey(level: u8) -> [u8; 4] {
    [level, level, level, 255]
}

fn white_quad() -> Gltf {
    Gltf::quad().with("materials/0/pbrMetallicRoughness", Value::Null)
}

#[test]
fn render_draws_the_files_camera_at_1920_by_1080() {
    let folder = Folder::with(&Gltf::quad());
    let output = folder.run("render model.glb -o out.png");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let image = folder.image("out.png");
    assert_eq!(image.dimensions(), (1920, 1080));
    assert_eq!([419, 420, 1499, 1500].map(|x| image[(x, 0)].0), [DEFAULT_BACKGROUND, RED, GREEN, DEFAULT_BACKGROUND]);
}

#[test]
fn threads_and_instruction_sets_change_no_byte_of_the_file() {
    let folder = Folder::with(&Gltf::quad());
    let scene = format!("demo:{}", fogbow::demo_names()[0]);
    let file = |flags: &str| {
        folder.stdout(&format!("render {scene} -o out.png --size 64x36 --samples 1 --backend cpu {flags}"));
        std::fs::read(folder.0.path().join("out.png")).unwrap()
    };
    assert_eq!(file("--threads 1 --simd portable"), file("--threads 3 --simd auto"));
}

#[test]
fn camera_flags_change_only_what_they_name() {
    let folder = Folder::with(&Gltf::quad().with("materials/0/doubleSided", json!(true)));
    let empty = DEFAULT_BACKGROUND;
    assert_eq!(folder.render(""), TEXELS);
    assert_eq!(folder.render("--eye -1,0,2"), [empty, RED, empty, BLUE]);
    assert_eq!(folder.render("--eye 0,0,-2 --target -0,0,0"), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(folder.render("--up 0,-1,0"), [WHITE, BLUE, GREEN, RED]);
    assert_eq!(folder.render("--ortho 3"), TEXELS);
    assert_eq!(folder.render("--ortho 5"), [empty; 4]);
    assert_eq!(folder.render("--fov 80"), TEXELS);
    assert_eq!(folder.render("--fov 100"), [empty; 4]);
    assert_eq!(folder.render("--near 2.5"), [empty; 4]);
    assert_eq!(folder.render("--far 1.5"), [empty; 4]);
    assert_eq!(folder.render("--near -1 --far inf"), TEXELS);
}

#[test]
fn looking_straight_down_needs_no_up() {
    let floor = Gltf::quad().with("nodes/0/rotation", json!([-1, 0, 0, 1]));
    assert_eq!(Folder::with(&floor).render("--eye 0,2,0 --target 0,0,0"), TEXELS);
}

#[test]
fn a_model_with_no_camera_is_framed_whatever_its_size_and_place() {
    for (scale, x, width, height) in [(1.0, 0.0, 48, 24), (1e-4, 3.0, 24, 48), (1e5, -1e9, 24, 24)] {
        let node = json!({ "mesh": 0, "scale": [scale, scale, scale], "translation": [x, 0, 0] });
        let folder = Folder::with(&white_quad().with("nodes", json!([node, {}])));
        let covered =
            folder.render(&format!("--size {width}x{height}")).iter().filter(|&&pixel| pixel == WHITE).count();
        assert!(covered > 24 * 24 / 5, "{covered} pixels at scale {scale}");
        let on_border = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        assert!(folder.image("out.png").enumerate_pixels().all(|(x, y, pixel)| !on_border(x, y) || pixel.0 != WHITE));
    }
}

#[test]
fn fog_flags_set_the_curve_the_colour_and_the_metric() {
    let folder = Folder::with(&white_quad());
    assert_eq!(folder.render("--fog linear:1,3 --fog-color #000000"), [grey(188); 4]);
    // exp(-1) of white is left.
    assert_eq!(folder.render("--fog exp2:0.5 --fog-color #000000"), [grey(163); 4]);
    assert_eq!(folder.render("--fog linear --fog-color #000000"), [WHITE; 4]);
    assert_eq!(folder.render("--fog exp2 --fog-color #000000"), [WHITE; 4]);
    // These pixels are 2 m deep and 2.2 m away.
    let thin_wall = "--fov 65 --fog linear:2.05,2.1 --fog-color #000000 --fog-metric";
    assert_eq!(folder.render(&format!("{thin_wall} depth")), [WHITE; 4]);
    assert_eq!(folder.render(&format!("{thin_wall} distance")), [BLACK; 4]);
}

#[test]
fn fog_and_background_default_to_each_other_and_flags_override_the_file() {
    // The first pixel is background, and the second is the quad.
    let shown = |keys: &Value, flags: &str| {
        let folder = Folder::with(&white_quad().with("scenes/0/extras/fogbow", keys.clone()));
        folder.render(&format!("--size 3x1 {flags}"))[..2].to_vec()
    };
    let (bare, blue_sky) = (json!({}), json!({ "background": "#0000ff" }));
    let red_fog = json!({ "fog": { "kind": "linear", "near": 0, "far": 1, "color": "#ff0000" } });
    assert_eq!(shown(&bare, "--fog linear:0,1"), [DEFAULT_FOG; 2]);
    assert_eq!(shown(&bare, "--fog linear:0,1 --fog-color #ff0000"), [RED; 2]);
    assert_eq!(shown(&bare, "--fog linear:0,1 --background #00ff00"), [GREEN; 2]);
    assert_eq!(shown(&blue_sky, "--fog linear:0,1"), [BLUE; 2]);
    assert_eq!(shown(&blue_sky, "--background #00ff00"), [GREEN, WHITE]);
    assert_eq!(shown(&red_fog, ""), [RED; 2]);
    assert_eq!(shown(&red_fog, "--fog exp2:9 --background #00ff00"), [GREEN, RED]);
    assert_eq!(shown(&red_fog, "--fog-color #0000ff"), [BLUE; 2]);
    assert_eq!(shown(&red_fog, "--fog none"), [DEFAULT_BACKGROUND, WHITE]);
}

#[test]
fn exposure_comes_before_the_tone_curve() {
    let folder = Folder::with(&white_quad());
    assert_eq!(folder.render("--exposure 0.5"), [grey(188); 4]);
    assert_eq!(folder.render("--tone reinhard"), [grey(188); 4]);
    assert_eq!(folder.render("--tone reinhard --exposure 3"), [grey(225); 4]);
    let curves = ["none", "reinhard", "aces", "agx", "neutral"].map(|name| folder.render(&format!("--tone {name}")));
    assert_eq!(std::collections::BTreeSet::from(curves).len(), 5);
}

#[test]
fn a_view_shows_data_in_place_of_the_material() {
    let folder = Folder::with(&Gltf::quad());
    assert_eq!(folder.render("--view color"), TEXELS);
    assert_eq!(folder.render("--view uv")[1], [191, 64, 0, 255]);
    assert_eq!(folder.render("--view depth"), [grey(204); 4]);
    assert_eq!(folder.render("--view normals")[0][2], 255);
    assert!(folder.render("--view distance --fov 65")[0] < folder.render("--view depth --fov 65")[0]);
}

#[test]
fn what_is_left_out_is_one_warning_and_no_failure() {
    let file = Gltf::quad().with("images/0/uri", json!("gone.png")).with("materials/0/extensions", Value::Null);
    let output = Folder::with(&file).run("render model.gltf -o out.png --size 2x2");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && message.lines().count() == 1, "{message}");
    assert!(message.contains("warning") && message.contains("gone.png"), "{message}");
}

#[test]
fn extrinsics_take_the_world_to_opencvs_camera() {
    let folder = Folder::with(&Gltf::quad());
    // Half a turn about x is the usual view from +z; and about y, the same upside down.
    for (extrinsics, same) in [
        ("3.141592653589793,0,0,-0.25,0,2", "--eye 0.25,0,2 --target 0.25,0,0"),
        ("0,3.141592653589793,0,0,0.25,2", "--eye 0,-0.25,2 --target 0,-0.25,0 --up 0,-1,0"),
    ] {
        let lens = "--size 16x16 --intrinsics 9,9,7.5,7.5";
        let pixels = [format!("--extrinsics {extrinsics}"), same.into()].map(|flags| {
            folder.stdout(&format!("render model.gltf -o out.png {lens} {flags}"));
            folder.image("out.png")
        });
        assert!(
            pixels[0] == pixels[1] && pixels[0].pixels().any(|pixel| pixel.0 != DEFAULT_BACKGROUND),
            "{extrinsics}"
        );
    }
}

#[test]
fn the_order_the_anisotropy_and_the_data_alpha_reach_the_renderer() {
    let folder = Folder::with(&Gltf::quad());
    let file = |scene: &str, flags: &str, name: &str| {
        folder.stdout(&format!("render {scene} --size 64x36 -o out.png --out-ids ids.npy {flags}"));
        std::fs::read(folder.0.path().join(name)).unwrap()
    };
    for (scene, name, default, other) in [
        ("demo:smoke", "out.png", "--order pixel", "--order part"),
        ("demo:forest", "out.png", "--anisotropy 16", "--anisotropy 1"),
        ("demo:glass", "ids.npy", "--data-alpha 1", "--data-alpha 0.01"),
    ] {
        let plain = file(scene, "", name);
        assert!(plain == file(scene, default, name) && plain != file(scene, other, name), "{other}");
    }
}

//! `--backdrop`.

use fogbow::image::RgbaImage;
use serde_json::json;

use crate::file::{BLUE, GREEN, Gltf, RED, WHITE};
use crate::folder::{Folder, assert_fails};

/// Flags that leave nothing in front of the backdrop.
const AWAY: &str = "--eye 9,0,2";

fn save(folder: &Folder, name: &str, width: u32, pixels: &[[u8; 4]]) {
    let image = RgbaImage::from_raw(width, pixels.len() as u32 / width, pixels.concat()).unwrap();
    image.save(folder.0.path().join(name)).unwrap();
}

#[test]
fn no_curve_changes_a_backdrop() {
    let folder = Folder::with(&Gltf::quad().with("scenes/0/extras/fogbow/background", json!("#808080")));
    for tone in ["none", "aces", "agx", "neutral"] {
        let render = |flags: &str| folder.render(&format!("--size 4x2 --tone {tone} --exposure 0.7 {flags}"));
        let (plain, white) = (render(""), render("--backdrop #ffffff"));
        assert_eq!(white[..4], [WHITE, plain[1], plain[2], WHITE]);
        assert_eq!(render("--backdrop #01807f --background transparent")[0], [1, 128, 127, 255]);
    }
    folder.stdout("render model.glb -o out.jpg --size 64x8 --backdrop #ffffff");
    assert_eq!(folder.image("out.jpg")[(0, 0)].0, WHITE);
}

#[test]
fn bytes_are_mixed_by_straight_alpha() {
    let glass = json!({ "baseColorFactor": [1, 0, 0, 0.4] });
    let file =
        Gltf::quad().with("materials/0/pbrMetallicRoughness", glass).with("materials/0/alphaMode", json!("BLEND"));
    let folder = Folder::with(&file);
    assert_eq!(folder.render("--backdrop #0064ff"), [[102, 60, 153, 255]; 4]);
    // Of an alpha of 0.4 + 0.6 x 0.2, 10 parts in 13 are the glass's.
    save(&folder, "faint.png", 1, &[[0, 0, 255, 51]]);
    assert_eq!(folder.render("--backdrop faint.png"), [[196, 0, 59, 133]; 4]);
}

#[test]
fn a_picture_covers_the_frame_and_is_cropped_about_its_middle() {
    let folder = Folder::with(&Gltf::quad());
    let behind = |width, pixels: &[[u8; 4]], size: &str| {
        save(&folder, "wall.png", width, pixels);
        folder.render(&format!("{AWAY} --backdrop wall.png --size {size}"))
    };
    let row = [RED, GREEN, BLUE, WHITE];
    assert_eq!(behind(2, &row, "2x2"), row);
    assert_eq!(behind(4, &row, "2x1"), [GREEN, BLUE]);
    assert_eq!(behind(1, &row, "1x2"), [GREEN, BLUE]);
    assert_eq!(behind(2, &[RED, BLUE], "4x1"), [RED, [191, 0, 64, 255], [64, 0, 191, 255], BLUE]);
    assert_eq!(behind(2, &row, "1x1"), [[128, 128, 128, 255]]);
    assert_eq!(behind(2, &[RED, [0, 255, 0, 0]], "1x1"), [[255, 0, 0, 128]]);
}

#[test]
fn each_view_may_have_its_own() {
    let folder = Folder::with(&Gltf::quad().with("materials/0/doubleSided", json!(true)));
    save(&folder, "wall0000.png", 1, &[GREEN]);
    let command = "render model.glb --size 4x2 --turntable 2 --backdrop wall{}.png";
    assert_fails(&folder.run(&format!("{command} -o {{}}.png")), "wall0001.png: the backdrop cannot be read");
    assert!(!folder.0.path().join("0000.png").exists());

    save(&folder, "wall0001.png", 1, &[BLUE]);
    folder.stdout(&format!("{command} -o {{}}.png"));
    assert_eq!(["0000.png", "0001.png"].map(|name| folder.image(name)[(0, 0)].0), [GREEN, BLUE]);
    assert_fails(&folder.run(&format!("{command} -o wall{{}}.png")), "will not be overwritten");
}

#[test]
fn a_backdrop_does_not_hide_that_nothing_is_drawn() {
    let folder = Folder::with(&Gltf::quad());
    save(&folder, "wall.png", 2, &[RED, GREEN, BLUE, WHITE]);
    let command = "render model.glb -o out.png --size 2x2 --backdrop wall.png --strict";
    folder.stdout(command);
    assert_fails(&folder.run(&format!("{command} {AWAY}")), "nothing is drawn");
}

#[test]
fn it_is_refused_where_it_cannot_apply() {
    let folder = Folder::with(&Gltf::quad());
    for (flags, cause) in [
        ("-o out.exr --backdrop #ffffff", "--backdrop needs .png or .jpg"),
        ("-o out.png --backdrop #ffffff --background #000000", "--backdrop and --background"),
        ("-o out.png --backdrop #fff", "\"#fff\" is not a colour"),
        ("-o out.png --backdrop model.gltf", "model.gltf: "),
    ] {
        assert_fails(&folder.run(&format!("render model.glb --size 2x2 {flags}")), cause);
    }
}

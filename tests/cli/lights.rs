//! The flags that light a scene.

use serde_json::{Value, json};

use crate::file::Gltf;
use crate::folder::{Folder, assert_fails};

/// White, matte, and facing +Z.
fn card() -> Gltf {
    Gltf::quad().with("materials/0", json!({ "doubleSided": true, "extras": { "fogbow": { "shading": "lambert" } } }))
}

/// Under a sun of so many lux, head on.
fn sunlit(lux: f64) -> Gltf {
    card()
        .with("extensions/KHR_lights_punctual/lights", json!([{ "type": "directional", "intensity": lux }]))
        .with("nodes/1/extensions/KHR_lights_punctual/light", json!(0))
}

/// A white matte surface under so many lux, by the sRGB standard's formula.
fn level(lux: f64) -> u8 {
    (255.0 * (1.055 * (lux / std::f64::consts::PI).powf(1.0 / 2.4) - 0.055)).round() as u8
}

fn grey(lux: f64) -> [[u8; 4]; 4] {
    [[level(lux), level(lux), level(lux), 255]; 4]
}

fn warnings(folder: &Folder, flags: &str) -> String {
    let output = folder.run(&format!("render model.gltf -o out.png --size 2x2 --samples 1 {flags}"));
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn added_lights_take_the_rigs_place_and_add_up() {
    let folder = Folder::with(&card());
    assert_eq!(folder.render("--light ambient:1"), grey(1.0));
    assert_eq!(folder.render("--light sun:-3,0,-4,2"), grey(1.6));
    // Each pixel's centre is 1.5 m from the lamp, which is 1 m from the card's plane and 0.5 m past its edge.
    assert_eq!(folder.render("--light point:-1.5,0,1,3")[0], grey(3.0 / 1.5f64.powi(3))[0]);
    assert_eq!(folder.render("--light sun:0,0,-9,1 --light ambient:0.5 --light ambient:0.25"), grey(1.75));
    assert_eq!(
        folder.render("--light sun:0,0,-1,2,#ff0000 --light ambient:1,#0000FF")[0],
        [level(2.0), 0, level(1.0), 255]
    );
}

#[test]
fn a_files_lights_stay_until_they_are_replaced() {
    let (lit, bare) = (Folder::with(&sunlit(1.0)), Folder::with(&card()));
    assert_eq!(lit.render("--light ambient:1"), grey(2.0));
    assert_eq!(lit.render("--lights file"), grey(1.0));
    assert_eq!(lit.render("--lights none --light ambient:0.5"), grey(0.5));
    assert_eq!(lit.render("--lights studio"), bare.render(""));
    assert_eq!(bare.render("--lights studio --light ambient:0"), bare.render(""));
    assert_eq!(lit.render("--environment studio --environment-strength 0"), grey(1.0));
    assert_eq!(bare.render("--environment sky --environment-strength 0"), [[0, 0, 0, 255]; 4]);
}

#[test]
fn the_head_light_follows_the_camera() {
    let folder = Folder::with(&sunlit(1.0));
    folder.stdout("render model.gltf -o {}.png --size 1x1 --samples 1 --turntable 6 --lights head --exposure 0.5");
    for (view, cosine) in [1.0, 0.5, 0.5, 1.0, 0.5, 0.5].into_iter().enumerate() {
        assert_eq!(folder.image(&format!("000{view}.png"))[(0, 0)][0], level(std::f64::consts::FRAC_PI_2 * cosine));
    }
}

#[test]
fn a_lit_model_with_no_light_gets_a_warning() {
    let folder = Folder::with(&card());
    for flags in ["--lights none", "--lights file"] {
        assert!(warnings(&folder, flags).contains("there is no light"), "{flags}");
    }
    for flags in ["", "--lights none --view normals", "--light ambient:0"] {
        assert_eq!(warnings(&folder, flags), "");
    }
    assert_eq!(warnings(&Folder::with(&Gltf::quad()), "--lights none"), "");
}

#[test]
fn glaring_lights_are_dimmed_unless_a_flag_speaks_for_them() {
    // Blender's sun of strength 1. White is at pi / 683 of it.
    let folder = Folder::with(&sunlit(683.0));
    assert!(warnings(&folder, "").contains("scaled by 0.0046:"));
    assert_eq!(folder.render("--tone reinhard"), grey(std::f64::consts::FRAC_PI_2));
    assert_eq!(folder.render("--exposure 0.001"), grey(0.683));
    for flags in ["--exposure 1", "--lights file", "--lights head"] {
        assert_eq!(warnings(&folder, flags), "");
    }
    assert_fails(&folder.run("render model.gltf -o out.png --size 2x2 --strict"), "scaled by");
    assert_eq!(folder.json("info model.gltf")["light_scale"], 0.0046);
}

#[test]
fn studio_stands_for_its_flags_and_yields_to_others() {
    let folder = Folder::with(&sunlit(1.0));
    let render = |flags: &str| folder.render(&format!("--size 4x2 {flags}"));
    let parts = "--lights none --environment studio --shadows --occlusion --ground --tone neutral";
    let white = render("--studio");
    assert_eq!((white[0], &white), ([255; 4], &render(&format!("{parts} --backdrop #ffffff"))));
    let others = "--tone none --studio --environment-strength 0 --lights file --light ambient:1 --fog exp2:1e-9";
    assert_eq!(render(others)[..2], [[0xa0, 0xaa, 0xbe, 255], grey(2.0)[0]]);

    let red = Folder::with(&card().with("scenes/0/extras/fogbow/background", json!("#ff0000")));
    assert_eq!(red.render("--size 4x2 --studio --tone none")[0], [255, 0, 0, 255]);
}

#[test]
fn an_environment_is_read_and_protected() {
    let folder = Folder::with(&card());
    let save = |name, width| fogbow::image::RgbImage::new(width, 4).save(folder.0.path().join(name)).unwrap();
    save("room.png", 8);
    save("square.png", 4);
    assert_eq!(warnings(&folder, "--environment room.png --environment-turn -90 --background environment"), "");
    assert!(warnings(&folder, "--environment square.png").starts_with("fogbow: warning: square.png: "));
    assert!(warnings(&folder, "--environment-turn 90").contains("--environment-turn changes nothing"));
    assert_fails(&folder.run("render model.gltf -o room.png --environment room.png"), "will not be overwritten");
}

#[test]
fn a_bad_value_is_named() {
    let folder = Folder::with(&card());
    for (flags, cause) in [
        ("--light sun:0,-1,3", "expected sun:DX,DY,DZ,LUX"),
        ("--light spot:0,0,0,1", "spot:0,0,0,1"),
        ("--light sun:0,0,0,3", "direction"),
        ("--light point:0,0,nan,3", "position"),
        ("--light ambient:-1", "intensity is -1"),
        ("--light ambient:1,#fff", "\"#fff\" is not a colour"),
        ("--lights all", "'all'"),
        ("--environment missing.hdr", "missing.hdr"),
        ("--environment-strength -1", "--environment-strength"),
        ("--environment-turn inf", "--environment-turn"),
        ("--background environment", "add --environment"),
    ] {
        assert_fails(&folder.run(&format!("render model.gltf -o out.png --size 2x2 {flags}")), cause);
    }
}

#[test]
fn bench_records_the_flags_and_passes_them_on() {
    let folder = Folder::with(&sunlit(683.0));
    let bench = |flags: &str| folder.json(&format!("bench model.glb --size 4x2 --frames 1 {flags}"));
    let settings = json!({ "size": "4x2", "samples": 1, "studio": true, "tone": "none" });
    assert_eq!(bench("--studio --tone none")["settings"], settings);
    assert_eq!(bench("--tone none")["settings"]["tone"], Value::Null);

    let flags = "--exposure 1 --tone reinhard --light ambient:1 --light sun:-1,0,-1,900,#ff0000 --backdrop #010203";
    let report = bench(&format!("{flags} --against {} --rounds 6 --margin 1e9", env!("CARGO_BIN_EXE_fogbow")));
    assert_eq!(report["settings"]["light"], "ambient:1 sun:-1,0,-1,900,#ff0000");
    assert!(report["settings"]["exposure"] == "1" && report["against"]["same_picture"] == true, "{report}");
}

#[test]
fn info_lists_a_files_lights() {
    let file = sunlit(2.0).with("extensions/KHR_lights_punctual/lights/0/extras/fogbow/shadow", json!(true));
    let folder = Folder::with(&file.with("scenes/0/extras/fogbow/ground", json!(true)));
    let sun = json!({
        "kind": "directional", "color": [1.0, 1.0, 1.0], "intensity": 2.0, "direction": [0.0, 0.0, -1.0], "shadow": true,
    });
    assert_eq!(folder.json("info model.glb")["lights"], json!([sun]));
    let lines = "lights: 1\n  0: directional 2 lux  color 1,1,1  along 0,0,-1  shadow\nlighting: ground\n";
    assert!(folder.stdout("info model.glb").contains(lines));
}

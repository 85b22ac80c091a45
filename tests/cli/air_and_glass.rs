//! The flags and extras of exp fog, and the variants of materials.

use serde_json::json;

use crate::file::{Gltf, TEXELS};
use crate::folder::{Folder, assert_fails};

/// Black, and 2 m from the camera.
fn black() -> Gltf {
    Gltf::quad().with("materials/0/pbrMetallicRoughness", json!({ "baseColorFactor": [0, 0, 0, 1] }))
}

/// By the sRGB standard's formula.
fn level(light: f64) -> u8 {
    (255.0 * (1.055 * light.powf(1.0 / 2.4) - 0.055)).round() as u8
}

#[test]
fn flags_and_extras_give_the_same_medium() {
    let veil = |density: f64| -(-2.0 * density).exp_m1();
    // The upper pixels' rays are half a metre up. The sun is straight behind the eye.
    let backward = |g: f64| (1.0 - g * g) / (4.0 * std::f64::consts::PI * (1.0 + g).powi(3));
    for (flags, keys, light) in [
        ("--fog exp:0.3", json!({ "density": 0.3 }), veil(0.3)),
        ("--fog visibility:4", json!({ "visibility": 4 }), 1.0 - 0.05f64.sqrt()),
        (
            "--fog exp:0.3 --fog-height -0.5,2",
            json!({ "density": 0.3, "base": -0.5, "scale": 2 }),
            veil(0.3 * (-0.5f64).exp()),
        ),
        (
            "--fog exp:0.1 --fog-scatter 0.5",
            json!({ "density": 0.1, "scatter": 0.5 }),
            veil(0.1) * (1.0 + 5.0 * backward(0.6)),
        ),
        (
            "--fog exp:0.1 --fog-scatter 1 --fog-phase hg:-0.2",
            json!({ "density": 0.1, "scatter": 1, "phase": { "hg": -0.2 } }),
            veil(0.1) * (1.0 + 10.0 * backward(-0.2)),
        ),
    ] {
        let by_flags =
            Folder::with(&black()).render(&format!("{flags} --fog-color #ffffff --light sun:0,0,-1,10 --strict"));
        let file =
            black().with("scenes/0/extras/fogbow/fog", keys).with("scenes/0/extras/fogbow/fog/kind", json!("exp"));
        let by_extras = Folder::with(&file.with("scenes/0/extras/fogbow/fog/color", json!("#ffffff")))
            .render("--light sun:0,0,-1,10 --strict");
        assert!(by_flags == by_extras && by_flags[0][0] == level(light), "{flags}: {by_flags:?} and {by_extras:?}");
    }
}

#[test]
fn a_bad_value_is_named_and_a_flag_that_changes_nothing_gets_a_warning() {
    let folder = Folder::with(&black());
    for (flags, cause) in [
        ("--fog exp:-1", "density"),
        ("--fog visibility:0", "visibility"),
        ("--fog-height 0,0", "scale"),
        ("--fog-scatter 2", "scatter"),
        ("--fog-phase hg:1", "-0.99 to 0.99"),
        ("--fog-phase droplets:1", "2 to 100"),
        ("--fog-phase mie", "droplets:MICRONS"),
        ("--fog-height 0,5 --strict", "--fog-height changes nothing"),
        ("--fog exp:1 --fog-phase hg:0 --strict", "--fog-scatter"),
        ("--fog exp:1 --fog-metric depth --strict", "follows the ray"),
    ] {
        assert_fails(&folder.run(&format!("render model.gltf -o out.png --size 2x2 {flags}")), cause);
    }
    for (keys, cause) in [
        (json!({ "kind": "exp", "density": 1, "visibility": 3 }), "keep one"),
        (json!({ "kind": "exp", "phase": { "droplets": 500 } }), "droplets"),
        (json!({ "kind": "exp", "phase": { "mie": 5 } }), "fog.phase"),
    ] {
        assert_fails(&Folder::with(&black().with("scenes/0/extras/fogbow/fog", keys)).run("info model.gltf"), cause);
    }
}

#[test]
fn a_variant_is_listed_and_is_picked_by_its_name_or_its_number() {
    let mut file =
        Gltf::quad().with("extensions/KHR_materials_variants/variants", json!([{ "name": "Night" }, { "name": "0" }]));
    let night = file.push("materials", black().json["materials"][0].clone());
    let mappings = json!([{ "material": night, "variants": [0] }]);
    let folder = Folder::with(&file.with("meshes/0/primitives/0/extensions/KHR_materials_variants/mappings", mappings));
    assert_eq!(folder.json("info model.gltf")["variants"], json!(["Night", "0"]));
    assert_eq!(folder.render("--variant Night"), [[0, 0, 0, 255]; 4]);
    assert_eq!([folder.render(""), folder.render("--variant 0"), folder.render("--variant 1")], [TEXELS; 3]);
    assert_fails(&folder.run("render model.gltf -o out.png --variant Day"), "\"Night\"");
}

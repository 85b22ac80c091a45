//! `--strict`, the choice among a file's cameras and animations, and flags that are mistyped.

use serde_json::{Value, json};

use crate::checks::{each, stderr};
use crate::file::Gltf;
use crate::folder::{Folder, assert_fails};
use crate::samples::{self, animate, frame, gltf_with_texture, lens, list, merged, obj};

#[test]
fn strict_makes_an_error_of_any_warning_and_writes_nothing() {
    let cases = [
        ("render bare.glb -o out.png", "gone.png"),
        ("render bare.obj --turntable 3 -o v{}.png --out-depth v{}.npy --save-cameras t.json", "gone.mtl"),
        ("render bare.glb --save-cameras t.json", "gone.png"),
        ("render quad.obj --cameras bent.json -o out.png", "distortion"),
        ("render quad.obj --fog-color #ffffff -o out.png", "--fog-color changes nothing"),
        ("bench bare.glb --frames 1 --out-depth d.npy", "gone.png"),
    ];
    each(cases, |(arguments, cause)| {
        let (folder, arguments) = (samples::folder(), format!("{arguments} --size 8x8"));
        folder.write("bare.glb", gltf_with_texture("gone.png").glb());
        folder.write("bare.obj", obj("gone.mtl"));
        folder.write("bent.json", list(merged(lens(), &json!({ "k4": 0.1 })), &[frame(2.0, json!({}))]));
        folder.write("out.png", "older");
        folder.refuses(&format!("{arguments} --strict"), &[cause]);
        let (error, warnings) = (stderr(&folder.run(&format!("{arguments} --strict"))), folder.warnings(&arguments));
        // A warning's text follows the name of its file.
        let text = warnings.lines().next().unwrap().splitn(4, ": ").last().unwrap();
        assert!(error.contains(text), "{error}{warnings}");
    });
}

#[test]
fn strict_changes_nothing_where_there_is_no_warning() {
    let folder = samples::folder();
    assert_eq!(folder.render("--strict"), folder.render(""));
    folder.quietly("bench model.glb --size 8x8 --frames 1 --strict");
}

/// Three cameras at 2, 3 and 4 m, which the scene places in another order than the file lists them.
fn with_cameras() -> Folder {
    let mut file = Gltf::quad().with("nodes/1/name", json!("front"));
    let lens = |yfov: f64| json!({ "type": "perspective", "perspective": { "yfov": yfov, "znear": 0.5 } });
    file.push("cameras", merged(lens(0.75), &json!({ "name": "long" })));
    file.push("cameras", merged(lens(1.5), &json!({ "name": "wide" })));
    file.push("nodes", json!({ "name": "crane", "camera": 1, "translation": [0, 0, 4] }));
    file.push("nodes", json!({ "camera": 2, "translation": [0, 0, 3] }));
    let folder = Folder::with(&file.clone().with("scenes/0/nodes", json!([0, 1, 3, 2])));
    for (number, node) in [1, 3, 2].into_iter().enumerate() {
        folder.write(&format!("only{number}.glb"), file.clone().with("scenes/0/nodes", json!([0, node])).glb());
    }
    folder
}

#[test]
fn info_names_the_cameras() {
    let folder = with_cameras();
    let cameras = &folder.json("info model.glb")["cameras"];
    assert_eq!(json!([0, 1, 2].map(|number| &cameras[number]["eye"][2])), json!([2.0, 3.0, 4.0]));
    assert_eq!([&cameras[0]["name"], &cameras[1]["name"]], ["front", "wide"]);
    assert!(cameras[2]["name"] == "crane" || cameras[2]["name"] == "long", "{cameras}");
    let text = folder.stdout("info model.glb");
    assert!(text.contains("front") && text.contains("wide"), "{text}");
}

#[test]
fn a_camera_is_picked_by_its_number_in_info_or_by_either_name() {
    let folder = with_cameras();
    each([("0", 0), ("1", 1), ("2", 2), ("front", 0), ("wide", 1), ("crane", 2), ("long", 2)], |(choice, number)| {
        for command in ["render", "render --eye 0.5,0,5", "render --turntable 1"] {
            folder.quietly(&format!("{command} model.glb --size 16x16 --out-depth picked.npy --camera {choice}"));
            folder.quietly(&format!("{command} only{number}.glb --size 16x16 --out-depth only.npy"));
            folder.assert_same("picked.npy", "only.npy");
        }
    });
    folder.quietly("bench model.glb --frames 1 --size 16x16 --out-depth picked.npy --camera wide");
    folder.quietly("render only1.glb --size 16x16 --out-depth only.npy");
    folder.assert_same("picked.npy", "only.npy");
}

/// Two animations that move the quad, and one that shrinks it.
fn with_animations() -> Folder {
    let file = animate(Gltf::quad(), "walk", "translation", 2.0, [[0.25, 0.0, 0.0], [0.75, 0.0, 0.0]]);
    let file = animate(file, "jump", "translation", 4.0, [[0.0, 0.25, 0.0], [0.0, 1.25, 0.0]]);
    Folder::with(&animate(file, "shrink", "scale", 0.5, [[0.75; 3], [0.25; 3]]))
}

#[test]
fn info_lists_the_animations() {
    let folder = with_animations();
    let expected = [("walk", 2.0), ("jump", 4.0), ("shrink", 0.5)];
    let expected = expected.map(|(name, duration)| json!({ "name": name, "duration": duration }));
    assert_eq!(folder.json("info model.glb")["animations"], json!(expected));
    assert!(folder.stdout("info model.glb").contains("jump"));
    assert_eq!(samples::folder().json("info quad.obj")["animations"], json!([]));
}

#[test]
fn an_animation_that_is_picked_plays_alone_and_from_its_start() {
    let cases: [(&str, &str, Value); 6] = [
        ("render --animation 0 --time 1", "translation", json!([0.5, 0, 0])),
        ("render --animation 1 --time 1", "translation", json!([0, 0.5, 0])),
        ("render --animation jump --time 2", "translation", json!([0, 0.75, 0])),
        ("render --animation jump", "translation", json!([0, 0.25, 0])),
        ("render --animation shrink --time 9", "scale", json!([0.25, 0.25, 0.25])),
        ("bench --frames 1 --animation 2", "scale", json!([0.75, 0.75, 0.75])),
    ];
    each(cases, |(arguments, key, value)| {
        let folder = with_animations();
        folder.write("posed.glb", Gltf::quad().with(&format!("nodes/0/{key}"), value).glb());
        folder.quietly("render posed.glb --size 16x16 --out-ids posed.npy");
        folder.quietly(&format!("{arguments} model.glb --size 16x16 --out-ids played.npy"));
        folder.assert_same("played.npy", "posed.npy");
    });
}

#[test]
fn a_camera_or_an_animation_that_the_file_lacks_is_an_error_that_names_it() {
    let cases = [
        ("model.glb --camera", "1"),
        ("model.glb --camera", "77"),
        ("model.glb --camera", "drone"),
        ("quad.obj --camera", "0"),
        ("model.glb --animation", "3"),
        ("model.glb --animation", "swim"),
        ("quad.obj --animation", "walk"),
    ];
    each(cases, |(arguments, choice)| {
        let folder = with_animations();
        folder.write("quad.obj", samples::QUAD);
        folder.refuses(&format!("render {arguments} {choice} --size 8x8 -o out.png"), &[choice]);
    });
}

#[test]
fn a_mistyped_flag_gets_only_a_tip_that_is_true() {
    let cases = [
        ("render model.glb -o out.png --sise 2x2", "--size"),
        ("render --sise 2x2 model.glb -o out.png", "--size"),
        ("render model.glb -o out.png --stricct", "--strict"),
        ("render model.glb -o out.png --zzz", "--zzz"),
        ("render model.glb -o out.png -z", "-z"),
        ("bench model.glb --frams 2", "--frames"),
        ("bench model.glb --zzz", "--zzz"),
        ("compare model.glb --zzz", "--zzz"),
        ("info model.glb --jsno", "--json"),
        ("info --zzz", "--zzz"),
    ];
    let folder = samples::folder();
    each(cases, |(arguments, word)| {
        let output = folder.run(arguments);
        assert_fails(&output, word);
        assert!(!stderr(&output).contains("-- -"), "{}", stderr(&output));
    });
}

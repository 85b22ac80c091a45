//! Camera lists as other programs write them.

use serde_json::{Value, json};

use crate::checks::{each, stderr};
use crate::folder::{Folder, assert_fails};
use crate::samples::{self, frame, lens, list, merged};

const DRAW: &str = "render quad.obj --cameras list.json --samples 1 --background transparent";

/// A folder whose `list.json` has one frame, with these keys at the top and in that frame.
fn with_list(top: Value, distance: f64, own: Value) -> Folder {
    let folder = samples::folder();
    folder.write("list.json", list(top, &[frame(distance, own)]));
    folder
}

impl Folder {
    /// A picture's size, and the first and last of the columns and of the rows in which anything is drawn.
    #[track_caller]
    fn extent(&self, name: &str) -> [[u32; 2]; 3] {
        let image = self.image(name);
        let drawn = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
        let (columns, rows): (Vec<_>, Vec<_>) = drawn.map(|(x, y, _)| (x, y)).unzip();
        assert!(!rows.is_empty(), "nothing is drawn in {name}, of {:?}", image.dimensions());
        let ends = |all: Vec<u32>| [*all.iter().min().unwrap(), *all.iter().max().unwrap()];
        [image.dimensions().into(), ends(columns), ends(rows)]
    }
}

#[test]
fn a_lost_pose_is_skipped_with_a_warning_and_the_others_keep_their_numbers() {
    let all = |word: &str| json!(vec![[word; 4]; 4]);
    let place = json!([[1, 0, 0, "NaN"], [0, 1, 0, 0], [0, 0, 1, 2], [0, 0, 0, 1]]);
    each([(1, all("-Infinity")), (0, all("Infinity")), (2, all("NaN")), (1, place)], |(lost, matrix)| {
        let folder = samples::folder();
        let mut frames = [2.0, 3.0, 4.0].map(|distance| frame(distance, json!({})));
        folder.write("whole.json", list(lens(), &frames));
        frames[lost]["transform_matrix"] = matrix;
        // Python writes these words bare.
        let bare = |text: String, word: &&str| text.replace(&format!("\"{word}\""), word);
        folder.write("lost.json", ["-Infinity", "Infinity", "NaN"].iter().fold(list(lens(), &frames), bare));
        folder.quietly("render quad.obj --cameras whole.json -o a{}.png --out-depth a{}.npy");
        assert_ne!(folder.warnings("render quad.obj --cameras lost.json -o b{}.png --out-depth b{}.npy"), "");
        folder.warnings("render quad.obj --cameras lost.json --views 1.. -o c{}.png");
        for view in 0..3 {
            for (run, extension, first) in [("b", "png", 0), ("b", "npy", 0), ("c", "png", 1)] {
                let name = format!("{run}000{view}.{extension}");
                assert_eq!(folder.path(&name).exists(), view != lost && view >= first, "{name}");
                if folder.path(&name).exists() {
                    folder.assert_same(&name, &format!("a000{view}.{extension}"));
                }
            }
        }
    });
}

#[test]
fn pythons_words_for_numbers_are_read_only_outside_strings() {
    let own = json!({ "file_path": "a \" NaN, -Infinity.png", "sharpness": "?" });
    let folder = samples::folder();
    folder.write("list.json", list(json!({ "fl_x": 20 }), &[frame(2.0, own)]).replace("\"?\"", "NaN"));
    folder.photograph("a \" NaN, -Infinity.png", 32, 32);
    folder.warnings(&format!("{DRAW} -o out.png"));
    assert_eq!(folder.extent("out.png"), [[32, 32], [6, 25], [6, 25]]);
}

#[test]
fn a_list_whose_world_has_z_up_is_turned_upright() {
    let cases = [
        ([[0, 0, 1, 4], [1, 0, 0, 0], [0, 1, 0, 0]], [[0, 0, 1, 4], [0, 1, 0, 0], [-1, 0, 0, 0]]),
        ([[1, 0, 0, 1], [0, 0, -1, -5], [0, 1, 0, 1]], [[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 5]]),
    ];
    each(cases, |(z_up, y_up)| {
        let folder = samples::folder();
        for (name, rows) in [("z.json", z_up), ("y.json", y_up)] {
            let frame = json!({ "file_path": "./r_0", "transform_matrix": [rows[0], rows[1], rows[2], [0, 0, 0, 1]] });
            folder.write(name, list(json!({ "camera_angle_x": 0.7, "w": 64, "h": 64 }), &[frame]));
        }
        let draw = |flags: &str| {
            folder.quietly(&format!("render arrow.obj --out-ids out.npy --cameras {flags}"));
            folder.bytes("out.npy")
        };
        let (upright, on_its_side) = (draw("y.json"), draw("z.json"));
        assert!(upright != on_its_side);
        assert!(draw("z.json --cameras-up z") == upright);
        assert!(draw("y.json --cameras-up y") == upright);
        // A model and a list that share a world turn together.
        assert!(draw("z.json --cameras-up z --model-up z") == on_its_side);
        folder.refuses("render arrow.obj -o out.png --cameras z.json --cameras-up west", &["--cameras-up", "west"]);
    });
}

#[test]
fn a_list_with_no_size_takes_that_of_each_frames_picture() {
    let cases = [
        (json!({ "camera_angle_x": 0.7 }), "./r_{}", "r_{}.png"),
        (json!({ "camera_angle_x": 0.7, "camera_angle_y": 0.5 }), "./train/r_{}", "train/r_{}.png"),
        (json!({ "fl_x": 20, "fl_y": 20, "cx": 16, "cy": 16 }), "images/{}.jpg", "images/{}.jpg"),
        (json!({ "fl_x": 20 }), "{}.png", "{}.png"),
    ];
    each(cases, |(top, path, picture)| {
        let (folder, mut bare, mut sized) = (samples::folder(), Vec::new(), Vec::new());
        for (view, width, height) in [("0", 40, 24), ("1", 30, 36)] {
            folder.photograph(&format!("set/{}", picture.replace("{}", view)), width, height);
            bare.push(frame(4.0, json!({ "file_path": path.replace("{}", view) })));
            sized.push(frame(4.0, json!({ "w": width, "h": height })));
        }
        for (name, frames) in [("bare", bare), ("sized", sized)] {
            folder.write(&format!("set/{name}.json"), list(top.clone(), &frames));
            folder.quietly(&format!("render quad.obj --cameras set/{name}.json -o {name}{{}}.png"));
        }
        assert_eq!(["bare0000.png", "bare0001.png"].map(|name| folder.image(name).dimensions()), [(40, 24), (30, 36)]);
        folder.assert_same("bare0000.png", "sized0000.png");
        folder.assert_same("bare0001.png", "sized0001.png");
    });
}

#[test]
fn a_list_with_no_size_and_no_picture_has_its_principal_point_in_the_middle() {
    let cases = [
        ([16.0, 16.0], json!({}), "", [[32, 32], [6, 25], [6, 25]]),
        ([24.0, 12.0], json!({ "file_path": "gone.png" }), "", [[48, 24], [14, 33], [2, 21]]),
        ([16.0, 16.0], json!({}), "--size 64x64", [[64, 64], [12, 51], [12, 51]]),
    ];
    each(cases, |([cx, cy], own, flags, expected)| {
        let folder = with_list(json!({ "fl_x": 20, "fl_y": 20, "cx": cx, "cy": cy }), 2.0, own);
        folder.warnings(&format!("{DRAW} -o out.png {flags}"));
        assert_eq!(folder.extent("out.png"), expected);
    });
}

#[test]
fn a_list_that_gives_no_hint_of_its_size_has_square_pixels_and_a_warning() {
    let two_angles = json!({ "camera_angle_x": 0.7, "camera_angle_y": 0.7 });
    let cases = [
        (json!({ "camera_angle_x": 0.7 }), ""),
        (json!({ "fl_x": 500 }), ""),
        (two_angles.clone(), ""),
        (two_angles, "--size 128x64"),
    ];
    each(cases, |(top, flags)| {
        let folder = with_list(top, 12.0, json!({ "file_path": "./r_0" }));
        let warning = folder.warnings(&format!("{DRAW} -o out.png {flags}"));
        let [_, width, height] = folder.extent("out.png").map(|[first, last]| last.abs_diff(first));
        assert!(width.abs_diff(height) <= 1, "the square is {width} by {height}");
        assert!(warning.contains("--size") || !flags.is_empty(), "{warning}");
    });
}

#[test]
fn a_frames_own_lens_beats_the_files_in_whichever_form_each_has() {
    // The angle that a focal length of 20 has over 32 pixels.
    let angle = 1.349_481_884_447_105_5;
    let cases = [
        (json!({ "fl_x": 10 }), json!({ "camera_angle_x": angle })),
        (json!({ "fl_y": 10 }), json!({ "camera_angle_y": angle })),
        (json!({ "fl_x": 10, "fl_y": 10 }), json!({ "camera_angle_x": angle })),
        (json!({ "fl_x": 10, "fl_y": 10 }), json!({ "camera_angle_x": angle, "camera_angle_y": angle })),
        (json!({ "camera_angle_x": 2, "camera_angle_y": 2 }), json!({ "fl_x": 20 })),
    ];
    each(cases, |(top, own)| {
        let folder = with_list(merged(top, &json!({ "w": 32, "h": 32 })), 2.0, own);
        folder.quietly(&format!("{DRAW} -o out.png"));
        assert_eq!(folder.extent("out.png"), [[32, 32], [6, 25], [6, 25]]);
    });
}

#[test]
fn a_key_that_bends_the_lens_is_applied_or_refused_by_name() {
    let cases = [
        (json!({ "is_fisheye": true }), "is_fisheye"),
        (json!({ "is_fisheye": true, "camera_model": "OPENCV", "k1": 0.1 }), "is_fisheye"),
        (json!({ "latlong": true }), "latlong"),
        (json!({ "equirectangular": true }), "equirectangular"),
        (json!({ "ftheta_p0": 0, "ftheta_p1": 0.05, "ftheta_p2": 0, "ftheta_p3": 0, "ftheta_p4": 0 }), "ftheta_p"),
        (json!({ "camera_model": "OPENCV_FISHEYE" }), "OPENCV_FISHEYE"),
        (json!({ "camera_model": "equirectangular" }), "equirectangular"),
    ];
    each(cases, |(keys, name)| {
        for (top, own) in [(merged(lens(), &keys), json!({})), (lens(), keys)] {
            let folder = with_list(top, 2.0, own);
            let output = folder.run(&format!("{DRAW} -o out.png"));
            if output.status.success() {
                assert_ne!(folder.extent("out.png"), [[32, 32], [6, 25], [6, 25]], "it is drawn as a pinhole");
            } else {
                assert_fails(&output, "list.json");
                assert!(stderr(&output).to_lowercase().contains(&name.to_lowercase()), "{}", stderr(&output));
            }
        }
    });
}

#[test]
fn none_of_opencvs_coefficients_is_dropped_in_silence() {
    each(["k1", "k2", "p1", "p2", "k3"].into_iter().zip(0..), |(key, place)| {
        let folder = with_list(lens(), 2.0, json!({ key: 0.03125 }));
        let mut terms = ["0"; 5];
        terms[place] = "0.03125";
        folder.quietly(&format!("{DRAW} -o out.exr --save-cameras saved.json"));
        folder.quietly(&format!("{DRAW} -o flag.exr --distortion {}", terms.join(",")));
        folder.quietly(&format!("{DRAW} -o pinhole.exr --distortion 0,0,0,0"));
        folder.quietly(&format!("{} -o again.exr", DRAW.replace("list.json", "saved.json")));
        folder.assert_same("out.exr", "flag.exr");
        folder.assert_same("out.exr", "again.exr");
        assert!(std::fs::read(folder.path("out.exr")).unwrap() != std::fs::read(folder.path("pinhole.exr")).unwrap());
    });
    let folder = with_list(lens(), 2.0, json!({ "distortion_params": [0.1, 0.2, 0.3, 0, 0.01, 0.02] }));
    folder.quietly(&format!("{DRAW} -o out.exr"));
    folder.quietly(&format!("{DRAW} -o flag.exr --distortion 0.1,0.2,0.01,0.02,0.3"));
    folder.assert_same("out.exr", "flag.exr");
    let rarer = ["k4", "k5", "k6"].map(|key| (key, json!(0.1)));
    each(rarer.into_iter().chain([("distortion_params", json!([0.1, 0, 0, 0.1, 0, 0]))]), |(key, value)| {
        let output = with_list(lens(), 2.0, json!({ key: value })).run(&format!("{DRAW} -o out.png"));
        if output.status.success() {
            assert!(stderr(&output).contains("distortion"), "{}", stderr(&output));
        } else {
            assert_fails(&output, key);
        }
    });
}

#[test]
fn a_camera_model_is_read_in_any_case_and_keys_that_bend_nothing_are_harmless() {
    let cases = [
        (json!({ "camera_model": "opencv" }), [6, 25]),
        (json!({ "camera_model": "Simple_Pinhole" }), [6, 25]),
        (json!({ "camera_model": "orthophoto", "fl_x": 4, "fl_y": 4 }), [12, 19]),
        (json!({ "is_fisheye": false, "k1": 0, "k4": 0, "p1": 0, "aabb_scale": 16 }), [6, 25]),
    ];
    each(cases, |(keys, ends)| {
        let folder = with_list(merged(lens(), &keys), 2.0, json!({}));
        folder.quietly(&format!("{DRAW} -o out.png"));
        assert_eq!(folder.extent("out.png"), [[32, 32], ends, ends]);
    });
}

#[test]
fn an_orthographic_lens_has_its_principal_point_and_both_focal_lengths_and_is_saved_with_them() {
    let cases = [
        ([8, 16, 16, 20], "", [[64, 64], [8, 23], [4, 35]]),
        ([8, 16, 16, 20], "--size 32x32", [[32, 32], [4, 11], [2, 17]]),
        ([8, 8, 50, 40], "", [[64, 64], [42, 57], [32, 47]]),
        ([20, 5, 32, 32], "", [[64, 64], [12, 51], [27, 36]]),
    ];
    each(cases, |([fx, fy, cx, cy], flags, expected)| {
        let top = json!({ "camera_model": "ORTHOPHOTO", "fl_x": fx, "fl_y": fy, "cx": cx, "cy": cy, "w": 64, "h": 64 });
        let folder = with_list(top, 4.0, json!({ "file_path": "./r_0" }));
        folder.quietly(&format!("{DRAW} -o out.png --save-cameras saved.json {flags}"));
        assert_eq!(folder.extent("out.png"), expected);
        folder.quietly(&format!("{DRAW} -o again.png --cameras saved.json"));
        folder.assert_same("out.png", "again.png");
    });
}

//! Points and lines in XYZ, OBJ and PLY.

use crate::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const TEAL: [u8; 4] = [0, 128, 255, 255];
const XYZ: &str = "1.0 1.0 0.0 255 0 0\n5.0 3.0 0.5 0 128 255\n";

#[track_caller]
fn assert_two_points(name: &str, bytes: impl AsRef<[u8]>) {
    let model = load_bytes(name, bytes);
    let frame = plan(&model.scene, 8);
    assert_eq!((model.scene.point_count(), &model.warnings[..]), (2, &[][..]));
    assert_eq!([frame.pixel(0, 7), frame.pixel(1, 6), frame.pixel(4, 4), frame.pixel(5, 5)], [RED, RED, TEAL, TEAL]);
    assert_eq!(frame.ids().unwrap().iter().sum::<u32>(), 8);
}

#[test]
fn xyz_is_read_as_people_save_it() {
    resaved(XYZ).into_iter().for_each(|bytes| assert_two_points("m.xyz", bytes));
    respelled(XYZ).into_iter().for_each(|text| assert_two_points("m.XYZ", text));
    for separator in [",", ", ", ";", " , "] {
        assert_two_points("m.xyz", format!("X,Y,Z,R,G,B\n{}", XYZ.replace(' ', separator)));
    }
    assert_two_points("m.xyz", format!("// a scan\n2\n{}", XYZ.replace(' ', ";").replace('.', ",")));
}

#[test]
fn the_columns_of_xyz_are_told_by_what_they_hold() {
    let rests = [
        ["-1200 255 0 0", "30 0 128 255"],
        ["17 255 0 0", "30 0 128 255"],
        ["255 0 0 255", "0 128 255 255"],
        ["1 0 0", "0 0.50196 1"],
        ["65535 0 0", "0 32896 65535"],
        ["255 0 0 0 0.6 0.8", "0 128 255 0 -1 0"],
        ["0 0.6 0.8 255 0 0", "0 -1 0 0 128 255"],
    ];
    for [first, second] in rests {
        assert_two_points("m.xyz", format!("1 1 0 {first}\n5 3 0 {second}\n"));
    }
    let scene = load_bytes("m.xyz", "1 1 0 0 0.6 0.8\n5 3 0 0 -1 0\n").scene;
    assert_eq!(plan(&scene, 8).normals().unwrap()[4 * 8 + 4], [0.0, -1.0, 0.0]);
    assert_names(try_load_bytes("m.xyz", b"1\nmethane\nC 0.0 0.0 0.0\n"), "may not be a cloud");
}

#[test]
fn a_bad_point_costs_only_itself() {
    let model = load_bytes("m.xyz", format!("{XYZ}nan nan nan 0 255 0\n"));
    assert_same(&plan(&model.scene, 8), &plan(&load_bytes("m.xyz", XYZ).scene, 8));
    assert!(model.warnings[0].contains("1 of 3 points"), "{:?}", model.warnings);
}

#[test]
fn obj_and_ply_have_points_and_lines() {
    let vertices = "v 1 1 0 255 0 0\nv 5 3 0 0 128 255\n";
    assert_two_points("m.obj", vertices);
    assert_two_points("m.obj", format!("{vertices}v 3 3 0\np 1 -2\n"));
    let header = "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\n\
        property uchar red\nproperty uchar green\nproperty uchar blue\n";
    assert_two_points("m.ply", format!("{header}end_header\n{XYZ}"));

    let edges = "element edge 1\nproperty int vertex1\nproperty int vertex2\nend_header\n1 1.5 0 255 0 0\n5 1.5 0 255 0 0\n0 1\n";
    let chain = load_bytes("m.obj", "v 1 1.5 0 1 0 0\nv 3 1.5 0 1 0 0\nv 5 1.5 0 1 0 0\nl 1 2 3\n").scene;
    assert_eq!(chain.line_count(), 2);
    for scene in [chain, load_bytes("m.ply", format!("{header}{edges}")).scene] {
        let frame = plan(&scene, 8);
        assert_eq!(Vec::from_iter((0..64).filter(|&at| frame.pixels()[at] == RED)), [49, 50, 51, 52]);
    }
}

#[test]
fn a_large_cloud_far_from_the_origin_is_framed_whole_and_counts_toward_the_limit() {
    let on_ball = |k: u32| {
        let (height, turn) = (f64::from(k) / 70_000.0 - 1.0, f64::from(k) * 2.399_963);
        let radius = (1.0 - height * height).sqrt();
        format!("{:.4} {height:.4} {:.4}\n", 5e6 + radius * turn.cos(), radius * turn.sin())
    };
    let text: String = (0..140_000).map(on_ball).collect();
    let frame = thumbnail(&load_bytes("m.xyz", &text).scene);
    let row = |y: u32| (0..SIDE).filter(|&x| frame.ids().unwrap()[(y * SIDE + x) as usize] != 0).count();
    assert!(row(SIDE / 2) > 38 && row(0) < 16 && row(SIDE - 1) < 16, "{}", row(SIDE / 2));
    let options = LoadOptions::default().with_limits(fogbow::Limits::default().with_triangles(1));
    assert_names(try_load_files(&[("m.xyz", XYZ.as_bytes())], &options), "triangles");
}

//! OFF.

use crate::*;

fn cube(header: &str) -> String {
    let corners = CUBE_CORNERS.map(|[x, y, z]| format!("{x:.1} {y:.1} {z:.1}\n")).concat();
    format!("{header}\n{corners}{}", CUBE_FACES.map(|[a, b, c, d]| format!("4 {a} {b} {c} {d}\n")).concat())
}

#[test]
fn it_is_read_as_people_save_it() {
    let clean = cube("OFF\n8 6 0");
    let headers = ["OFF8 6 0", "OFF 8 6", "8 6 12", "# an OFF file\noff # cube\n# counts\n8 6 0"].map(cube);
    for bytes in resaved(&clean).into_iter().chain(respelled(&clean).into_iter().chain(headers).map(Into::into)) {
        let model = load_bytes("m.off", bytes);
        assert_same(&thumbnail(&model.scene), &cube_thumbnail());
        assert!(model.warnings.is_empty());
    }
}

#[test]
fn vertices_and_faces_have_colours_and_small_faces_are_lines_and_points() {
    let corners = ["0 0 0", "2 0 0", "2 2 0", "0 2 0"];
    let by_vertex =
        format!("CNOFF\n4 1 0\n{}4 0 1 2 3", corners.map(|at| format!("{at} 0 0 1 0 128 255 255\n")).concat());
    let by_face = format!("OFF\n4 1 0\n{}\n4 0 1 2 3 0 0.50196 1", corners.join("\n"));
    for text in [by_vertex, by_face] {
        assert_eq!(plan(&load_bytes("m.off", text).scene, 2).pixels(), [[0, 128, 255, 255]; 4]);
    }
    let scene = load_bytes("m.off", format!("OFF\n4 3 0\n{}\n3 0 1 2\n2 0 3\n1 3", corners.join("\n"))).scene;
    assert_eq!([scene.triangle_count(), scene.line_count(), scene.point_count()], [1; 3]);
    assert_eq!(load_bytes("m.off", format!("OFF\n4 0 0\n{}", corners.join("\n"))).scene.point_count(), 4);
}

#[test]
fn a_fault_is_named() {
    assert_names(try_load_bytes("m.off", cube("OFF\n8 7 0").as_bytes()), "cut off: it has 6 of 7 faces");
    assert_names(try_load_bytes("m.off", b"OFF\n4000000000 1 0\n0 0 0"), "cut off");
    assert_names(try_load_bytes("m.off", b"solid cube"), "may not be OFF");
    let model = load_bytes("m.off", cube("OFF\n8 6 0").replace("4 0 4 7 3", "4 0 4 8 3"));
    assert!(model.scene.triangle_count() == 10 && model.warnings[0].contains("line 16"), "{:?}", model.warnings);
}

//! PLY.

use crate::gltf::file::{GREEN, RED, TEXELS, png};
use crate::*;

/// A file with these lines in its header, and rows of numbers, each of one of the types.
fn ply(format: &str, header: &str, rows: &[Vec<(&str, f64)>]) -> Vec<u8> {
    let mut bytes = format!("ply\nformat {format} 1.0\n{header}end_header\n").into_bytes();
    for row in rows {
        if format == "ascii" {
            bytes.extend((row.iter().map(|(_, value)| value.to_string()).collect::<Vec<_>>().join(" ") + "\n").bytes());
            continue;
        }
        for &(kind, value) in row {
            let mut number = match kind {
                "uchar" => vec![value as u8],
                "ushort" => (value as u16).to_le_bytes().into(),
                "int" => (value as i32).to_le_bytes().into(),
                "float" => (value as f32).to_le_bytes().into(),
                _ => value.to_le_bytes().to_vec(),
            };
            if format == "binary_big_endian" {
                number.reverse();
            }
            bytes.extend(number);
        }
    }
    bytes
}

/// A cube, after an unknown element whose first byte is a line feed.
fn cube(format: &str, real: &str, count: &str, indices: &str, shift: f64) -> Vec<u8> {
    let header = format!(
        "comment é end_header\nelement note 1\nproperty list uchar uchar text\nelement vertex 8\nproperty {real} x\n\
         property {real} y\nproperty {real} z\nproperty int scalar_(a)\nelement face 6\nproperty list {count} int {indices}\n"
    );
    let vertices =
        CUBE_CORNERS.map(|[x, y, z]| vec![(real, x + shift), (real, y + 10.0 * shift), (real, z), ("int", -1.0)]);
    let faces = CUBE_FACES.map(|face| [(count, 4.0)].into_iter().chain(face.map(|k| ("int", k as f64))).collect());
    ply(format, &header, &[&[vec![("uchar", 10.0); 11]][..], &vertices, &faces].concat())
}

const FORMATS: [&str; 3] = ["ascii", "binary_little_endian", "binary_big_endian"];

#[test]
fn every_dialect_of_a_cube_gives_one_image() {
    for format in FORMATS {
        for (real, count, indices) in [("float", "uchar", "vertex_indices"), ("double", "ushort", "vertex_index")] {
            let bytes = cube(format, real, count, indices, 0.0);
            let end = bytes.windows(12).position(|window| window == b"\nend_header\n").unwrap() + 12;
            let with_crlf =
                [String::from_utf8_lossy(&bytes[..end]).replace('\n', "\r\n").as_bytes(), &bytes[end..]].concat();
            for bytes in [bytes, with_crlf] {
                assert_same(&thumbnail(&load_bytes("m.PLY", bytes).scene), &cube_thumbnail());
            }
        }
    }
    for bytes in resaved(&String::from_utf8(cube("ascii", "float", "uchar", "vertex_indices", 0.0)).unwrap()) {
        assert_same(&thumbnail(&load_bytes("m.ply", bytes).scene), &cube_thumbnail());
    }
}

#[test]
fn survey_coordinates_keep_their_precision() {
    for format in FORMATS {
        let bounds =
            load_bytes("m.ply", cube(format, "double", "uchar", "vertex_indices", 500_000.01)).scene.bounds().unwrap();
        assert!(bounds.min.abs_diff_eq([500_000.01, 5_000_000.1, 0.0].into(), 1e-6), "{bounds:?}");
        assert!(bounds.size().abs_diff_eq([1.0; 3].into(), 1e-6), "{bounds:?}");
    }
}

#[test]
fn a_file_that_is_cut_off_or_boasts_is_refused() {
    for format in FORMATS {
        let whole = cube(format, "float", "uchar", "vertex_indices", 0.0);
        assert_names(try_load_bytes("m.ply", &whole[..whole.len() - 3]), "face 5 of 6: the file is cut off");
        assert_names(try_load_bytes("m.ply", &whole[..30]), "cut off");
        let boast = ply(format, "element vertex 2000000000\nproperty float x\n", &[vec![("float", 1.0)]]);
        assert_names(try_load_bytes("m.ply", &boast), "vertex 1 of 2000000000: the file is cut off");
    }
    assert_names(try_load_bytes("m.ply", b"solid"), "not PLY");
}

/// A square of 2 m as text, with more properties for its vertices and for its one face.
fn square(comment: &str, (vertex, vertices): (&str, [&str; 4]), (face, row): (&str, &str)) -> String {
    let properties =
        |list: &str| list.split_terminator(',').map(|property| format!("property {property}\n")).collect::<String>();
    let rows: String =
        ["0 0", "2 0", "2 2", "0 2"].iter().zip(vertices).map(|(at, more)| format!("{at} 0 {more}\n")).collect();
    let (vertex, face) = (properties(&format!("float x,float y,float z,{vertex}")), properties(face));
    format!(
        "ply\nformat ascii 1.0\ncomment {comment}\nelement vertex 4\n{vertex}element face 1\n{face}end_header\n{rows}{row}\n"
    )
}

const CORNERS: (&str, &str) = ("list uchar int vertex_indices", "4 0 1 2 3");

#[test]
fn vertices_or_faces_may_have_colours() {
    let shown = |text: String| plan(&load_bytes("m.ply", text).scene, 2).pixels().to_vec();
    assert_eq!(
        shown(square("", ("uchar red,uchar green,uchar blue,uchar alpha", ["9 99 199 0"; 4]), CORNERS)),
        [[9, 99, 199, 255]; 4]
    );
    assert_eq!(shown(square("", ("float r,float g,float b", ["1 0 0"; 4]), CORNERS)), [RED; 4]);
    assert_eq!(
        shown(square(
            "",
            ("", [""; 4]),
            ("uchar red,uchar green,uchar blue,list uchar int vertex_index", "0 255 0 4 0 1 2 3")
        )),
        [GREEN; 4]
    );
}

#[test]
fn a_texture_is_placed_by_vertices_or_by_corners() {
    let by_vertex = square("TextureFile my wood.png", ("float s,float t", ["0 0", "1 0", "1 1", "0 1"]), CORNERS);
    let corners = ("list uchar int vertex_indices,list uchar float texcoord", "4 0 1 2 3 8 0 0 1 0 1 1 0 1");
    let by_corner =
        square("TextureFile  my wood.png ", ("uchar red,uchar green,uchar blue", ["192 192 192"; 4]), corners);
    for text in [by_vertex, by_corner] {
        let model =
            try_load_files(&[("m.ply", text.as_bytes()), ("My Wood.png", &png(TEXELS))], &LoadOptions::default());
        assert_eq!(plan(&model.unwrap().scene, 2).pixels(), TEXELS);
        assert!(load_bytes("m.ply", text).warnings[0].contains("my wood.png"));
    }
}

#[test]
fn strips_and_points_are_drawn_and_a_stray_index_is_refused() {
    let strips =
        square("", ("", [""; 4]), ("list int int vertex_indices", "8 0 1 3 2 -1 0 1 2")).replace("face", "tristrips");
    assert_eq!(load_bytes("m.ply", strips).scene.triangle_count(), 3);
    let cloud = square("", ("", [""; 4]), ("", "")).replace("face 1", "face 0");
    assert_eq!(load_bytes("m.ply", cloud).scene.point_count(), 4);
    assert_names(
        try_load_bytes("m.ply", square("", ("", [""; 4]), (CORNERS.0, "3 0 1 4")).as_bytes()),
        "face 0: vertex 4 is out of range",
    );
}

//! OBJ and MTL.

use fogbow::glam::Vec3;
use fogbow::{Blend, Color, LoadOptions, Material, Model};

use crate::gltf::file::{BLUE, GREEN, RED, TEXELS, WHITE, png};
use crate::*;

/// A square 2 m wide with uvs, in the material `wood`.
const SQUARE: &str =
    "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl wood\nf 1/1 2/2 3/3 4/4\n";

fn with_library(statements: &str, images: &[(&str, &[u8])]) -> Model {
    let (model, library) = (format!("mtllib my model.mtl\n{SQUARE}"), format!("newmtl wood\n{statements}\n"));
    let files = [&[("m.OBJ", model.as_bytes()), ("my model.mtl", library.as_bytes())], images].concat();
    try_load_files(&files, &LoadOptions::default()).unwrap()
}

fn material(statements: &str, images: &[(&str, &[u8])]) -> Material {
    with_library(statements, images).scene.materials().next().unwrap().1.clone()
}

#[test]
fn relative_indices_count_from_the_vertices_so_far() {
    let block = |x: u32| format!("v {x} 0 0\nv {}.5 0 0\nv {x} 1.5 0\nf -3 -2 -1\n", x + 1);
    let frame = plan(&load_bytes("m.obj", block(0) + &block(3)).scene, 4);
    assert_eq!(frame.triangle_ids().unwrap()[12..], [1, 0, 0, 2]);
}

#[test]
fn a_concave_face_keeps_its_notch_from_any_corner_in_either_winding() {
    let outline = [[0, 0], [1, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]];
    let vertices = outline.map(|[x, y]| format!("v {x} {y} 0\n")).concat();
    for (first, step) in (0..9).flat_map(|first| [(first, 1), (first, 8)]) {
        let corners: String = (0..9).map(|k| format!(" {}", (first + k * step) % 9 + 1)).collect();
        let scene = load_bytes("m.obj", format!("{vertices}f{corners}")).scene;
        assert_eq!((plan(&scene, 3).ids().unwrap(), scene.triangle_count()), (&[1, 0, 1, 1, 0, 1, 1, 1, 1][..], 7));
    }
}

#[test]
fn survey_coordinates_look_as_they_do_at_the_origin() {
    // A cube of 1 m, and before it one of about 1 cm.
    let site = |[east, north]: [f64; 2]| {
        let small = cube_obj(|[x, y, z]| [east + 0.25 + x / 64.0, north + 0.3125 + y / 64.0, 1.0 + z / 64.0]);
        let faces =
            CUBE_FACES.map(|face| face.map(|k| k + 9)).map(|[a, b, c, d]| format!("f {a} {b} {c} {d}\n")).concat();
        let text = small + &cube_obj(|[x, y, z]| [east + x, north + y, z]) + &faces;
        let (scene, eye) = (load_bytes("m.obj", text).scene, fogbow::glam::dvec3(east + 0.25, north + 0.3125, 1.0625));
        let camera = fogbow::Camera::new(
            fogbow::glam::DAffine3::from_translation(eye),
            fogbow::Lens::perspective(60.0).with_range(0.01, 9.0),
        );
        Renderer::new().render(&scene, &camera, &settings()).unwrap()
    };
    let (far, near) = (site([500_000.0, 5_000_000.0]), site([0.0, 0.0]));
    assert_eq!((far.as_bytes(), far.triangle_ids()), (near.as_bytes(), near.triangle_ids()));
    assert!(far.triangle_ids().unwrap().contains(&3), "the small cube shows");
}

#[test]
fn a_file_looks_the_same_however_it_was_saved() {
    let clean = cube_obj(|corner| corner.map(|at| at + 0.5));
    let mut texts = resaved(&clean).to_vec();
    texts.extend(
        [clean.replace(" 4\n", " \\\n4 # a note\n"), clean.replace('.', ","), clean.replace(".5", ".5E+000")]
            .map(Vec::from),
    );
    for text in texts {
        assert_same(
            &thumbnail(&load_bytes("Стул 椅子.OBJ", text).scene),
            &thumbnail(&load_bytes("m.obj", &clean).scene),
        );
    }
}

#[test]
fn textures_are_found_by_the_names_that_people_write() {
    let image = png(TEXELS);
    for (statement, file) in [
        ("map_Kd tex\\my wood.png", "tex/my wood.png"),
        ("map_Kd C:\\Users\\a\\wood.png", "wood.png"),
        ("\tmap_kd -clamp on -bm 1 -o 0 0 0 \"дуб.png\"", "ДУБ.PNG"),
        ("Kd 0 0 0\nmap_Kd -s 1 1 1 2 x 4.png", "2 x 4.png"),
    ] {
        let model = with_library(statement, &[(file, &image)]);
        assert_eq!((plan(&model.scene, 2).pixels(), &*model.warnings), (&TEXELS[..], &[][..]), "{statement}");
    }
}

#[test]
fn map_options_scale_and_move_the_texture_from_its_bottom_left() {
    let image = png(TEXELS);
    let shown = |options: &str| {
        plan(&with_library(&format!("map_Kd {options} w.png"), &[("w.png", &image)]).scene, 2).pixels().to_vec()
    };
    assert_eq!(shown("-o 0.5 0 0"), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(shown("-s 1 0.001 1 -o 0 0.1 -clamp on"), [BLUE, WHITE, BLUE, WHITE]);
}

#[test]
fn what_is_left_out_is_named() {
    let model =
        with_library("map_Kd gone.png\nmap_Ks shine.png\nbump grey.png", &[("grey.png", &png([[99, 99, 99, 255]; 4]))]);
    let rest = load_bytes("m.obj", format!("mtllib lost one.mtl\ncurv 0 1 1 2\n{SQUARE}"));
    let warnings = [model.warnings, rest.warnings, load_bytes("m.obj", SQUARE).warnings].concat();
    assert_eq!(warnings.len(), 6, "{warnings:?}");
    for name in ["gone.png", "map_Ks", "grey.png", "lost one.mtl", "curves", "wood"] {
        assert!(warnings.iter().any(|warning| warning.contains(name)), "{name} is not in {warnings:?}");
    }
}

#[test]
fn several_libraries_are_read_from_one_line() {
    let model = format!("mtllib a.mtl b.mtl\n{SQUARE}");
    let files = [("m.obj", model.as_bytes()), ("a.mtl", b"newmtl other"), ("b.mtl", b"newmtl wood\nKd 0 1 0")];
    assert_eq!(plan(&try_load_files(&files, &LoadOptions::default()).unwrap().scene, 2).pixels(), [GREEN; 4]);
}

#[test]
fn colours_are_srgb_and_opacity_is_read_as_exporters_mean_it() {
    assert_eq!(material("Kd 1 0.2 0", &[]).color, Color::srgb(255, 51, 0));
    for (statements, opacity) in [("d 0.25", 0.25), ("Tr 0.25", 0.75), ("Tr 1", 1.0), ("d 1\nTr 0.5", 1.0)] {
        let material = material(statements, &[]);
        assert_eq!((material.color.a, material.blend == Blend::Alpha), (opacity, opacity < 1.0), "{statements}");
    }
    assert_eq!([material("Ns 30", &[]).roughness, material("Ns 30\nPr 0.25", &[]).roughness], [0.5, 0.25]);
}

#[test]
fn an_opacity_map_cuts_out_and_a_blue_bump_map_holds_normals() {
    let (holes, normals) = (png([WHITE, [0, 0, 0, 255], WHITE, WHITE]), png([[128, 128, 255, 255]; 4]));
    assert_eq!(plan(&with_library("map_d h.png", &[("h.png", &holes)]).scene, 2).ids().unwrap(), [1, 0, 1, 1]);
    let material = material("map_Bump -bm 0.5 n.png", &[("n.png", &normals)]);
    assert!(material.normal_map.is_some() && material.normal_scale == 0.5);
}

#[test]
fn vertex_colours_may_be_fractions_or_bytes() {
    for color in ["1 0.2 0", "255 51 0"] {
        let text = format!("v 0 0 0 {color}\nv 9 0 0 {color}\nv 0 9 0 {color}\nf 1 2 3");
        assert_eq!(plan(&load_bytes("m.obj", text).scene, 1).pixel(0, 0), [255, 51, 0, 255]);
    }
}

#[test]
fn faces_of_one_smoothing_group_share_normals_and_others_are_flat() {
    let normal_near_ridge = |left: &str, right: &str| {
        let roof = "v -1 -9 -1.5\nv 0.504 -9 0\nv 0.504 9 0\nv -1 9 -1.5\nv 2 -9 -1.5\nv 2 9 -1.5\n";
        let scene = load_bytes("m.obj", format!("{roof}s {left}\nf 1 2 3 4\ns {right}\nf 2 5 6 3")).scene;
        Vec3::from(plan(&scene, 1).normals().unwrap()[0])
    };
    assert!(normal_near_ridge("1", "1").abs_diff_eq(Vec3::Z, 1e-2));
    for (left, right) in [("1", "2"), ("off", "off"), ("0", "0")] {
        assert!(normal_near_ridge(left, right).abs_diff_eq(Vec3::new(-1.0, 0.0, 1.0).normalize(), 1e-2));
    }
}

#[test]
fn both_sides_are_drawn_and_lit_whatever_the_winding_and_the_normals() {
    for (normal, face) in [("0 0 1", "1//1 3//1 2//1"), ("0 0 -5", "1//1 2//1 3//1"), ("nan nan nan", "1//1 3//1 2//1")]
    {
        let scene = load_bytes("m.obj", format!("v 0 0 0\nv 9 0 0\nv 0 9 0\nvn {normal}\nf {face}")).scene;
        assert!(Vec3::Z.abs_diff_eq(plan(&scene, 1).normals().unwrap()[0].into(), 1e-6), "{normal}");
    }
}

#[test]
fn objects_are_named_by_o_or_else_by_g() {
    let names = |statements: [&str; 3]| {
        let text =
            "v 0 0 0\nv 1 0 0\nv 0 1 0\n".to_owned() + &statements.map(|line| format!("{line}\nf 1 2 3\n")).concat();
        load_bytes("m.obj", text)
            .scene
            .objects()
            .iter()
            .map(|object| format!("{}:{}", object.name, object.triangles))
            .collect::<Vec<_>>()
    };
    assert_eq!(names(["o left leg", "g toe", "o seat"]), ["left leg:2", "seat:1"]);
    assert_eq!(names(["g a", "usemtl", "g b"]), ["a:2", "b:1"]);
}

#[test]
fn a_file_with_nothing_but_a_fault_is_refused_by_its_line() {
    for (last, cause) in [
        ("f 1 2 9", "line 4: vertex 9 is out of range"),
        ("f 1 2 -4", "line 4: the corner \"-4\""),
        ("f 0 1 2", "line 4: the corner \"0\""),
        ("f 1 2", "line 4: a face has 2 corners"),
        ("v 1 2\np 4", "line 4: \"v 1 2\" is not a finite position"),
        ("v 1 2 x\nl 1 4", "line 4: \"v 1 2 x\" is not a finite"),
        ("v 1 2 inf\nf 1 2 4", "line 4: \"v 1 2 inf\""),
    ] {
        assert_names(try_load_bytes("m.obj", format!("v 0 0 0\nv 1 0 0\nv 0 1 0\n{last}").as_bytes()), cause);
    }
    assert_names(try_load_bytes("m.obj", b"<html></html>"), "no vertices");
}

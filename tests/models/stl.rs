//! STL.

use crate::*;

fn cube_facets() -> Vec<[[f64; 3]; 3]> {
    CUBE_FACES
        .iter()
        .flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]])
        .map(|facet| facet.map(|k| CUBE_CORNERS[k]))
        .collect()
}

/// With zero normals.
fn binary(header: &[u8], facets: &[[[f64; 3]; 3]], attribute: u16) -> Vec<u8> {
    let mut bytes = header.to_vec();
    bytes.resize(80, b' ');
    bytes.extend((facets.len() as u32).to_le_bytes());
    for facet in facets {
        bytes.extend([0.0; 3].iter().chain(facet.as_flattened()).flat_map(|&number| (number as f32).to_le_bytes()));
        bytes.extend(attribute.to_le_bytes());
    }
    bytes
}

fn text(name: &str, facets: &[[[f64; 3]; 3]]) -> String {
    let vertices = |facet: &[[f64; 3]; 3]| facet.map(|[x, y, z]| format!("vertex {x:e} {y:e} {z:e}\n")).concat();
    let facets: String = facets
        .iter()
        .map(|facet| format!("facet normal 0 0 0\nouter loop\n{}endloop\nendfacet\n", vertices(facet)))
        .collect();
    format!("solid{name}\n{facets}endsolid{name}\n")
}

#[test]
fn a_binary_file_may_begin_with_solid_and_a_text_file_with_solid_alone() {
    assert_eq!(load_bytes("m.stl", binary(b"solid part\nfacet", &cube_facets()[..10], 0)).scene.triangle_count(), 10);
    let (clean, padded) = (text("", &cube_facets()), [binary(b"solid", &cube_facets(), 0x2020), vec![0; 7]].concat());
    for bytes in resaved(&clean).into_iter().chain([clean.to_uppercase().into(), clean.into(), padded]) {
        assert_same(&thumbnail(&load_bytes("m.STL", bytes).scene), &cube_thumbnail());
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    for whole in [binary(b"solid part", &cube_facets()[..2], 0), text("", &cube_facets()[..2]).trim_end().into()] {
        for length in 0..whole.len() {
            assert!(try_load_bytes("m.stl", &whole[..length]).is_err(), "{length} bytes load");
        }
        assert_names(try_load_bytes("m.stl", &whole[..whole.len() - 9]), "cut off");
    }
    let mut boastful = binary(b"", &cube_facets(), 0);
    boastful[80..84].copy_from_slice(&2_000_000_000u32.to_le_bytes());
    assert_names(try_load_bytes("m.stl", &boastful), "cut off");
}

#[test]
fn each_solid_is_an_object_with_its_name() {
    let scene = load_bytes("m.stl", text(" vertex a", &cube_facets()[..3]) + &text(" b", &cube_facets())).scene;
    assert_eq!(
        scene.objects().iter().map(|object| (object.name, object.triangles)).collect::<Vec<_>>(),
        [("vertex a", 3), ("b", 12)]
    );
}

#[test]
fn facet_colours_are_read_in_both_forms() {
    let color = |header: &[u8], attribute| {
        plan(&load_bytes("m.stl", binary(header, &cube_facets(), attribute)).scene, 1).pixel(0, 0)
    };
    assert_eq!(color(b"", 0x801f), [0, 0, 255, 255]);
    assert_eq!(color(b"COLOR=\x0a\x14\x1e\xff", 0x001f), [255, 0, 0, 255]);
    assert_eq!(color(b"COLOR=\x0a\x14\x1e\xff", 0x8000), [10, 20, 30, 255]);
}

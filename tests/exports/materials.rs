//! OBJ's materials: how they are found, and what their statements mean.

use serde_json::json;

use crate::file::{BLUE, GREEN, RED, WHITE, png};
use crate::model::*;

/// The quad's OBJ, whose halves have materials of these names.
fn halves([first, second]: [&[u8]; 2]) -> Vec<u8> {
    let [start, bottom, top] = [VERTICES, HALVES[0], HALVES[1]].map(str::as_bytes);
    [start, b"mtllib model.mtl\nusemtl ", first, b"\n", bottom, b"usemtl ", second, b"\n", top].concat()
}

fn red_and_blue([red, blue]: [&[u8]; 2]) -> Vec<u8> {
    [b"newmtl ", red, b"\nKd 1 0 0\nnewmtl ", blue, b"\nKd 0 0 1\n"].concat()
}

/// The quad, whose halves have materials of these statements.
fn two_materials([bottom, top]: [&str; 2]) -> Model {
    Model::new("obj", halves([b"a", b"b"])).with("model.mtl", format!("newmtl a\n{bottom}\nnewmtl b\n{top}\n"))
}

#[test]
fn names_in_a_code_page_stay_apart() {
    let names: [[&[u8]; 2]; 4] = [
        [b"\xf1\xf2\xe5\xed\xe0", b"\xea\xf0\xfb\xf8\xe0"],
        [b"caf\xe9", b"caf\xe8"],
        [b"\x90\xd4", b"\x90\xc2"],
        // In Latin-1 these bytes are a space and the end of a line.
        [b"\x82\xa0", b"\x82\x85"],
    ];
    each(names, |names| {
        let drawn = Model::new("obj", halves(names)).with("model.mtl", red_and_blue(names)).draw("");
        drawn.assert_like(&two_materials(["Kd 1 0 0", "Kd 0 0 1"]).draw(""), 0).assert_quiet();
    });
}

#[test]
fn a_byte_order_mark_tells_the_encoding_of_names() {
    let names = ["стена", "крыша"].map(str::as_bytes);
    let marked = |text: &[u8]| format!("\u{feff}{}", str::from_utf8(text).unwrap());
    let wide = |text: &[u8]| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (obj, mtl) = (halves(names), red_and_blue(names));
    each([(wide(&obj), mtl.clone()), (obj.clone(), wide(&mtl)), (obj, marked(&mtl).into())], |(obj, mtl)| {
        let drawn = Model::new("obj", obj).with("model.mtl", mtl).draw("");
        drawn.assert_like(&two_materials(["Kd 1 0 0", "Kd 0 0 1"]).draw(""), 0).assert_quiet();
    });
}

#[test]
fn no_other_encoding_is_guessed() {
    let model = Model::new("obj", halves([b"caf\xe9", b"th\xe9"]));
    let drawn = model.with("model.mtl", red_and_blue(["café", "thé"].map(str::as_bytes))).draw("");
    drawn.assert_like(&Model::obj("").draw(""), 0).assert_warns(&[]);
}

#[test]
fn the_only_material_applies_though_it_is_never_selected() {
    each(["map_Kd skin.png", "Kd 1 0 0"], |statement| {
        let model = Model::obj("mtllib scan.mtl").with("scan.mtl", format!("newmtl scan\n{statement}\n"));
        let [drawn, reference] = [model, Model::mtl(statement)].map(|it| it.with("skin.png", swatch(GREEN)).draw(""));
        drawn.assert_like(&reference, 0);
    });
}

#[test]
fn a_library_with_the_models_name_stands_in_for_one_that_is_missing() {
    each(["mtllib gone.mtl\nusemtl paint", "mtllib gone.mtl", "mtllib long gone.mtl\nusemtl paint"], |statements| {
        let drawn = Model::obj(statements).with("model.mtl", "newmtl paint\nKd 1 0 0\n").draw("");
        drawn.assert_like(&Model::mtl("Kd 1 0 0").draw(""), 0).assert_warns(&["gone.mtl", "model.mtl"]);
    });
}

#[test]
fn a_library_that_is_there_beats_one_with_the_models_name() {
    let model = Model::obj("mtllib own.mtl\nusemtl paint").with("own.mtl", "newmtl paint\nKd 1 0 0\n");
    let drawn = model.with("model.mtl", "newmtl paint\nKd 0 0 1\n").draw("");
    drawn.assert_like(&Model::mtl("Kd 1 0 0").draw(""), 0).assert_quiet();
}

#[test]
fn blenders_colours_are_linear_and_its_exponent_is_its_own() {
    let cases = [
        ("Blender 4.2.0 MTL File: 'None'", [0.791298, 0.401978, 0.045186], [0.0; 3], 250, 0.5),
        ("Blender 3.6.5 MTL File: 'lamp.blend'\n# www.blender.org\n", [0.05, 0.05, 0.2], [0.3, 0.1, 0.0], 490, 0.3),
        ("Blender MTL File: 'None'\r\n# Material Count: 1\r\n", [0.2, 0.5, 0.1], [0.0; 3], 0, 1.0),
    ];
    each(cases, |(header, [red, green, blue], glow, exponent, roughness)| {
        let colors = format!("Kd {red} {green} {blue}\nKe {} {} {}", glow[0], glow[1], glow[2]);
        let library = format!("# {header}\nnewmtl paint\nNs {exponent}\n{colors}\nd 1\nillum 2\n");
        let pbr =
            json!({ "baseColorFactor": [red, green, blue, 1], "metallicFactor": 0, "roughnessFactor": roughness });
        let reference = Model::gltf(&bulging(json!({ "pbrMetallicRoughness": pbr, "emissiveFactor": glow })));
        let model = Model::obj("mtllib model.mtl\nusemtl paint").with("model.mtl", library);
        model.draw(FRONT).assert_like(&reference.draw(FRONT), 1).assert_quiet();
    });
}

#[test]
fn other_programs_colours_stay_srgb() {
    let library = "# 3ds Max Wavefront OBJ Exporter\nnewmtl Blender\nKd 0.5 0.5 0.5\nNs 30\n";
    let drawn = Model::obj("mtllib model.mtl\nusemtl Blender").with("model.mtl", library).draw(FRONT);
    let pbr = json!({ "baseColorFactor": [0.214, 0.214, 0.214, 1], "metallicFactor": 0, "roughnessFactor": 0.5 });
    drawn.assert_like(&Model::gltf(&bulging(json!({ "pbrMetallicRoughness": pbr }))).draw(FRONT), 1);
}

#[test]
fn a_material_with_no_specular_part_has_no_highlight() {
    let pbr = json!({ "baseColorFactor": [0.010023, 0.010023, 0.010023, 1] });
    let matte = bulging(json!({ "pbrMetallicRoughness": pbr, "extras": { "fogbow": { "shading": "lambert" } } }));
    let cases =
        ["Ks 0 0 0\nillum 1", "Ks 0 0 0", "Ks 0", "Ks 0.000 0.000 0.000\nillum 2", "illum 1\nKs 1 1 1", "illum 0"];
    each(cases, |statements| {
        let drawn = Model::mtl(&format!("Kd 0.1 0.1 0.1\nNs 250\n{statements}")).draw(FRONT);
        drawn.assert_like(&Model::gltf(&matte).draw(FRONT), 1);
    });
}

#[test]
fn a_material_with_pbr_keys_keeps_its_highlight() {
    each([("Pr 0.3", "Ks 0 0 0"), ("Pm 1", "illum 1"), ("Pr 0.4\nPm 0", "illum 0")], |(keys, matte)| {
        let [drawn, reference] = [matte, ""].map(|more| Model::mtl(&format!("Kd .5 .1 .1\n{more}\n{keys}")).draw(""));
        drawn.assert_like(&reference, 0);
    });
}

#[test]
fn metallic_and_roughness_maps_multiply_their_numbers() {
    let cases = [
        ("Pm 1\nPr 1\nmap_Pm black.png", "Pm 0\nPr 1"),
        ("Pr 0.5\nmap_Pm white.png", "Pm 1\nPr 0.5"),
        ("Pm 0.5\nPr 0.5\nmap_Pm grey.png", "Pm 0.2\nPr 0.5"),
        ("map_Pr grey.png", "Pr 0.4"),
        ("Pm 1\nPr 0.75\nmap_Pr grey.png", "Pm 1\nPr 0.3"),
        ("map_Pm white.png\nmap_Pr grey.png", "Pm 1\nPr 0.4"),
    ];
    each(cases, |(mapped, plain)| {
        let model = Model::mtl(&format!("Kd .8 .2 .2\n{mapped}")).with("black.png", swatch([0, 0, 0, 255]));
        let model = model.with("white.png", swatch(WHITE)).with("grey.png", picture(4, 4, |_, _| [102, 102, 102, 255]));
        model.draw("").assert_like(&Model::mtl(&format!("Kd .8 .2 .2\n{plain}")).draw(""), 1).assert_quiet();
    });
}

#[test]
fn a_colour_maps_own_alpha_cuts_out() {
    each(["map_Kd leaf.png", "Kd 1 1 1\nd 1\nillum 2\nmap_Kd -clamp on leaf.png"], |statements| {
        let leaf = picture(16, 16, |x, _| if x < 8 { [0; 4] } else { GREEN });
        let drawn = Model::mtl(statements).with("leaf.png", leaf).draw(FRONT);
        assert_eq!((drawn.at(TOP_LEFT)[3], drawn.at(BOTTOM_RIGHT)[3], drawn.covered()), (0, 255, 128));
    });
}

#[test]
fn a_model_whose_every_material_is_clear_is_opaque() {
    let mapped =
        |more: &str| Model::mtl(&format!("map_Kd map.png\n{more}")).with("map.png", png([RED, GREEN, BLUE, WHITE]));
    let plain = || two_materials(["Kd 1 0 0", "Kd 0 0 1"]);
    let cases = [
        (Model::mtl("Kd 1 0 0\nd 0"), Model::mtl("Kd 1 0 0")),
        (mapped("d 0.000000"), mapped("")),
        (two_materials(["Kd 1 0 0\nd 0", "Kd 0 0 1\nd 0"]), plain()),
        (two_materials(["Kd 1 0 0\nd 0\nTr 1", "Kd 0 0 1\nd 0\nTr 1"]), plain()),
        (two_materials(["Kd 1 0 0\nTr 1", "Kd 0 0 1\nTr 1"]), plain()),
    ];
    each(cases, |(model, reference)| {
        model.draw("").assert_like(&reference.draw(""), 0);
    });
}

#[test]
fn one_clear_material_among_visible_ones_stays_clear() {
    each(["Kd 0 0 1", "Kd 0 0 1\nd 0.5"], |visible| {
        let drawn = two_materials(["Kd 1 0 0\nd 0", visible]).draw(FRONT);
        assert!(drawn.at(BOTTOM_RIGHT)[3] == 0 && drawn.at(TOP_LEFT)[3] > 100);
    });
}

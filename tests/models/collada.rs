//! COLLADA.

use crate::gltf::file::png;
use crate::*;

const QUAD: &str = r##"<polylist material="s"><input semantic="VERTEX" source="#v" offset="0"/>
<input semantic="TEXCOORD" source="#uv" offset="1"/>
<vcount>4</vcount><p>0 0 1 0 2 0 3 0</p></polylist>"##;
const INSTANCE: &str = r##"<instance_geometry url="#g"><bind_material><technique_common>
<instance_material symbol="s" target="#m"/></technique_common></bind_material></instance_geometry>"##;

/// A square of two units a side.
fn file(asset: &str, effect: &str, primitives: &str, node: &str) -> String {
    format!(
        r##"<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema">
<asset>{asset}</asset>
<library_images><image id="i"><init_from>a%20b.png</init_from></image></library_images>
<library_effects><effect id="e"><profile_COMMON>
<newparam sid="surface"><surface><init_from>i</init_from></surface></newparam>
<newparam sid="sampler"><sampler2D><source>surface</source></sampler2D></newparam>
<technique><lambert>{effect}</lambert></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
<library_geometries><geometry id="g"><mesh>
<source id="xyz"><float_array>0.0 0.0 0.0 2.0 0.0 0.0
2.0 2.0 0.0 0.0 2.0 0.0</float_array><technique_common><accessor stride="3"/></technique_common></source>
<source id="uv"><float_array>0.25 0.75</float_array><technique_common><accessor stride="2"/></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#xyz"/></vertices>
{primitives}</mesh></geometry></library_geometries>
<library_nodes><node id="shared"><translate>1.0 0.0 0.0</translate>{INSTANCE}</node></library_nodes>
<library_visual_scenes><visual_scene id="scene"><node id="top">{node}</node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene></COLLADA>
"##
    )
}

fn load(text: impl AsRef<[u8]>) -> Model {
    let image = png([[9, 99, 199, 255], [0; 4], [0; 4], [0; 4]].map(|[r, g, b, _]| [r, g, b, 255]));
    try_load_files(&[("m.dae", text.as_ref()), ("a b.png", &image)], &LoadOptions::default()).unwrap()
}

#[test]
fn it_is_read_as_people_save_it() {
    let clean = file("", "<diffuse><color>1.0 0.5 0.0 1.0</color></diffuse>", QUAD, INSTANCE);
    let latin = [b"<?xml version='1.0' encoding='ISO-8859-1'?><!-- caf\xe9 -->", clean.as_bytes()].concat();
    for bytes in resaved(&clean).into_iter().chain(respelled(&clean).map(Into::into)).chain([latin]) {
        let model = load(bytes);
        assert_eq!(
            (plan(&model.scene, 2).pixel(0, 0)[0], plan(&model.scene, 2).pixels()[3][2], model.warnings.len()),
            (255, 0, 0)
        );
        assert_same(&thumbnail(&model.scene), &thumbnail(&load(&clean).scene));
    }
}

#[test]
fn units_the_up_axis_and_nodes_place_it() {
    let bounds = |asset, node: &str, min, max| assert_bounds(&load(file(asset, "", QUAD, node)).scene, min, max);
    bounds(r#"<unit meter="0.01"/><up_axis>Z_UP</up_axis>"#, INSTANCE, [0.0, 0.0, -0.02], [0.02, 0.0, 0.0]);
    bounds("<up_axis>X_UP</up_axis>", INSTANCE, [-2.0, 0.0, 0.0], [0.0, 2.0, 0.0]);
    let steps =
        r##"<translate>0 0 5</translate><rotate>0 0 1 90</rotate><scale>2 1 1</scale><instance_node url="#shared"/>"##;
    bounds("", steps, [-2.0, 2.0, 5.0], [0.0, 6.0, 5.0]);
    bounds(
        "",
        &format!("<matrix>1 0 0 7 0 3 0 0 0 0 1 0 0 0 0 1</matrix>{INSTANCE}"),
        [7.0, 0.0, 0.0],
        [9.0, 6.0, 0.0],
    );
}

#[test]
fn every_kind_of_primitive_is_read() {
    let list = |name: &str, runs: &str| {
        format!(r##"<{name}><input semantic="VERTEX" source="#v" offset="0"/>{runs}</{name}>"##)
    };
    let squares = [
        ("triangles", "<p>0 1 2 0 2 3</p>"),
        ("polygons", "<p>0 1 2 3</p>"),
        ("trifans", "<p>0 1 2 3</p>"),
        ("tristrips", "<p>0 1 3 2</p>"),
    ];
    for (name, runs) in squares {
        let scene = load(file("", "", &list(name, runs), INSTANCE)).scene;
        assert_eq!((scene.triangle_count(), plan(&scene, 2).ids().unwrap()), (2, &[1; 4][..]), "{name}");
    }
    let lines = list("lines", "<p>0 1 2 3</p>") + &list("linestrips", "<p>0 1 2</p><p>2 3</p>");
    assert_eq!(load(file("", "", &lines, INSTANCE)).scene.line_count(), 5);
}

#[test]
fn colours_textures_and_transparency_are_taken() {
    let color = |asset, effect: &str| {
        let mut scene = load(file(asset, effect, QUAD, INSTANCE)).scene;
        scene.background = Some(fogbow::Color::BLACK);
        plan(&scene, 2).pixel(0, 0)
    };
    let grey = "<diffuse><color>0.2 0.2 0.2 1</color></diffuse>";
    assert_eq!(color("", grey), [51, 51, 51, 255]);
    assert_eq!(
        color("<contributor><authoring_tool>Blender 3</authoring_tool></contributor>", grey),
        [124, 124, 124, 255]
    );
    assert_eq!(color("", r#"<diffuse><texture texture="sampler"/></diffuse>"#), [9, 99, 199, 255]);
    for (mode, given, byte) in [
        ("A_ONE", "0 0 0 0.5", 188),
        ("RGB_ZERO", "0.5 0.5 0.5 1", 188),
        ("RGB_ZERO", "0 0 0 1", 255),
        ("A_ONE", "1 1 1 0", 255),
    ] {
        let effect = format!(
            r#"<diffuse><color>1 1 1 1</color></diffuse><transparent opaque="{mode}"><color>{given}</color></transparent>"#
        );
        assert_eq!(color("", &effect)[0], byte, "{mode} {given}");
    }
}

#[test]
fn a_fault_is_named_and_nothing_outside_the_root_is_read() {
    let textured = file("", r#"<diffuse><texture texture="sampler"/></diffuse>"#, QUAD, INSTANCE);
    let outside = textured.replace("a%20b.png", "../secret.png");
    let model =
        try_load_files(&[("in/m.dae", outside.as_bytes()), ("secret.png", &png([[1; 4]; 4]))], &LoadOptions::default())
            .unwrap();
    assert!(model.warnings[0].contains("outside the root"), "{:?}", model.warnings);
    assert_names(try_load_bytes("m.dae", &textured.as_bytes()[..900]), "cut off");
    assert_names(
        try_load_bytes("m.dae", file("", "", QUAD, r##"<instance_node url="#top"/>"##).as_bytes()),
        "\"top\" holds itself",
    );
    assert_names(try_load_bytes("m.dae", b"<svg/>"), "not COLLADA");
}

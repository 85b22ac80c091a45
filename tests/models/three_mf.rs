//! 3MF.

use std::io::Write;

use crate::gltf::file::png;
use crate::*;

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in parts {
        let (mut entry, config) =
            archive.new_file(*name).compression_method(rawzip::CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn model(unit: &str, resources: &str, items: &str) -> String {
    format!("<model unit=\"{unit}\">\n<resources>\n{resources}</resources>\n<build>{items}</build>\n</model>\n")
}

/// Two units a side, and upright, so that it faces +Z once it is turned.
fn square(id: u32, attributes: &str, [first, second]: [&str; 2]) -> String {
    let corners = [(0, 0), (2, 0), (2, 2), (0, 2)]
        .map(|(x, z)| format!("<vertex x=\"{x}.0\" y=\"0.0\" z=\"{z}.0\"/>\n"))
        .concat();
    let triangles = format!(r#"<triangle v1="0" v2="1" v3="2" {first}/><triangle v1="0" v2="2" v3="3" {second}/>"#);
    format!(
        "<object id=\"{id}\" {attributes}><mesh><vertices>{corners}</vertices><triangles>{triangles}</triangles></mesh></object>"
    )
}

const ITEM: &str = r#"<item objectid="1"/>"#;

fn load(text: impl AsRef<[u8]>) -> fogbow::Result<Model> {
    try_load_bytes(
        "m.3mf",
        &archive(&[("3D/3dmodel.model", text.as_ref()), ("3D/t.png", &png([[9, 99, 199, 255]; 4]))]),
    )
}

#[test]
fn it_is_read_as_people_save_it_in_metres_with_y_up() {
    let clean = model("inch", &square(1, r#"name="a&amp;b""#, [""; 2]), ITEM);
    for bytes in resaved(&clean).into_iter().chain(respelled(&clean).map(Into::into)) {
        let scene = load(bytes).unwrap().scene;
        assert_bounds(&scene, [0.0; 3], [0.0508, 0.0508, 0.0]);
        assert_eq!((scene.triangle_count(), scene.objects()[0].name), (2, "a&b"));
    }
    let turned = try_load_files(
        &[("m.3mf", &archive(&[("3D/3dmodel.model", clean.as_bytes())]))],
        &LoadOptions::default().with_up(fogbow::ModelUp::Z),
    );
    assert_bounds(&turned.unwrap().scene, [0.0; 3], [0.0508, 0.0508, 0.0]);
}

#[test]
fn components_may_be_in_other_parts() {
    let holder = r#"<object id="1"><components><component p:path="/3D/Objects/A%20b.model" objectid="1" transform="2 0 0 0 1 0 0 0 1 0 0 0"/></components></object>"#;
    let main = model("meter", holder, &format!(r#"{ITEM}<item objectid="1" transform="1 0 0 0 1 0 0 0 1 3 0 5"/>"#));
    let relations = br#"<Relationships><Relationship Target="/m.model" Type="http://x/3dmodel"/></Relationships>"#;
    let other = model("meter", &square(1, "", [""; 2]), "");
    let parts =
        [("_rels/.rels", &relations[..]), ("m.model", main.as_bytes()), ("3D/Objects/a b.model", other.as_bytes())];
    let scene = load_bytes("m.3mf", archive(&parts)).scene;
    assert_bounds(&scene, [0.0; 3], [7.0, 7.0, 0.0]);
    assert_eq!(scene.triangle_count(), 4);
}

#[test]
fn triangles_take_base_materials_colours_and_textures() {
    let groups = r##"<basematerials id="5"><base displaycolor="#102030"/></basematerials>
        <m:colorgroup id="6"><m:color color="#000000"/><m:color color="#FF8000FF"/></m:colorgroup>
        <m:texture2d id="7" path="/3D/t.png"/><m:texture2dgroup id="8" texid="7"><m:tex2coord u="0.5" v="0.5"/></m:texture2dgroup>"##;
    for (own, color) in [(r#"pid="6" p1="1""#, [255, 128, 0, 255]), (r#"pid="8" p1="0""#, [9, 99, 199, 255])] {
        let resources = groups.to_owned() + &square(1, r#"pid="5" pindex="0""#, [own, ""]);
        let frame = plan(&load(model("meter", &resources, ITEM)).unwrap().scene, 2);
        assert_eq!([frame.pixel(1, 1), frame.pixel(0, 0)], [color, [16, 32, 48, 255]]);
    }
}

#[test]
fn what_would_never_end_or_fit_is_refused() {
    let holder = |id: u32, held: u32| {
        format!(
            r#"<object id="{id}"><components>{0}{0}</components></object>"#,
            format_args!(r#"<component objectid="{held}"/>"#)
        )
    };
    assert_names(load(model("meter", &holder(1, 1), ITEM)), "holds itself");
    let doubling = (1..90).map(|id| holder(id, id + 1)).collect::<String>() + &square(90, "", [""; 2]);
    assert_names(load(model("meter", &doubling, ITEM)), "instances");

    let padded = archive(&[("3D/3dmodel.model", (model("meter", "", "") + &" ".repeat(1 << 20)).as_bytes())]);
    let options = LoadOptions::default().with_limits(fogbow::Limits::default().with_decompressed_bytes(1 << 19));
    assert_names(try_load_files(&[("m.3mf", &padded)], &options), "decompressed_bytes");
    // The directory says that the part is small.
    let (mut lying, entry) = (padded.clone(), padded.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap());
    lying[entry + 24..entry + 28].copy_from_slice(&100u32.to_le_bytes());
    assert_names(try_load_files(&[("m.3mf", &lying)], &options), "damaged");
    assert_names(try_load_bytes("m.3mf", &padded[..padded.len() / 2]), "cut off");
}

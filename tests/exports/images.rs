//! The images that models name: their formats, their faults and their names.

use std::io::Cursor;

use exr::prelude::{Image, SpecificChannels, Vec2, WritableImage, f16};
use serde_json::json;

use crate::file::{GREEN, Gltf, RED, TEXELS, WHITE, data_uri, png};
use crate::model::*;

/// In every format, the image is drawn as the `reference` PNG is.
fn assert_textures(name: &str, image: &[u8], reference: &[u8], levels: u8) {
    each(Model::textured(name).into_iter().zip(Model::textured("clean.png")), |(model, clean)| {
        model.with(name, image).draw("").assert_like(&clean.with("clean.png", reference).draw(""), levels);
    });
}

/// In every format, the model is drawn without the image, and a warning names it.
fn assert_left_out(name: &str, image: &[u8]) {
    let [_, ply, _] = Model::textured("");
    let plain = [Model::mtl(""), ply.replacing("comment TextureFile \n", ""), Model::gltf(&bulging(unlit([1.0; 4])))];
    each(Model::textured(name).into_iter().zip(plain), |(model, plain)| {
        model.with(name, image).draw("").assert_like(&plain.draw(""), 0).assert_warns(&[name]);
    });
}

#[test]
fn an_exr_map_holds_linear_light() {
    // The light of the bytes 220, 70 and 40, in the top row.
    let light = |Vec2(_, y): Vec2<usize>| if y == 0 { [0.715_693, 0.061_246, 0.021_219] } else { [0f32, 1.0, 0.0] };
    let (mut floats, mut halves) = (Cursor::new(Vec::new()), Cursor::new(Vec::new()));
    let rgb = SpecificChannels::rgb(|at| <(f32, f32, f32)>::from(light(at)));
    Image::from_channels((2, 2), rgb).write().to_buffered(&mut floats).unwrap();
    let rgba = SpecificChannels::rgba(|at| {
        let [red, green, blue] = light(at).map(f16::from_f32);
        (red, green, blue, f16::ONE)
    });
    Image::from_channels((2, 2), rgba).write().to_buffered(&mut halves).unwrap();
    let reference = picture(2, 2, |_, y| if y == 0 { [220, 70, 40, 255] } else { GREEN });
    each([floats, halves], |image| assert_textures("atlas.exr", image.get_ref(), &reference, 1));
}

#[test]
fn a_png_needs_no_end_chunk() {
    let whole = png(TEXELS);
    let endless = &whole[..whole.len() - 12];
    assert_textures("map.png", endless, &whole, 0);
    let embedded = Gltf::quad().with("images/0/uri", json!(data_uri(endless)));
    Model::gltf(&embedded).draw("").assert_like(&Model::gltf(&Gltf::quad()).draw(""), 0);
}

/// A TIFF of one pixel, whose samples have so many bits. `more` are its tags from the compression on, in order.
fn tiff(bits: u16, samples: &[u16], more: &[(u16, &[u16])]) -> Vec<u8> {
    let (count, size) = (samples.len() as u16, usize::from(bits / 8));
    let (depths, counts, length) = (vec![bits; samples.len()], [count], [count * bits / 8]);
    let mut tags: Vec<(u16, &[u16])> =
        vec![(256, &[1]), (257, &[1]), (258, &depths), (273, &[8]), (277, &counts), (278, &[1]), (279, &length)];
    tags.extend(more);
    tags.sort();
    let mut bytes = b"II*\0\x10\0\0\0".to_vec();
    bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes().into_iter().take(size)));
    bytes.resize(16, 0);
    let (mut words, mut long) = (vec![tags.len() as u16], Vec::<u16>::new());
    for &(tag, values) in &tags {
        let place = 16 + 2 + 12 * tags.len() + 4 + 2 * long.len();
        words.extend([tag, 3, values.len() as u16, 0, if values.len() == 1 { values[0] } else { place as u16 }, 0]);
        long.extend(if values.len() == 1 { &[] } else { values });
    }
    bytes.extend(words.into_iter().chain([0, 0]).chain(long).flat_map(u16::to_le_bytes));
    bytes
}

#[test]
fn a_tiffs_premultiplied_alpha_is_divided_out() {
    let image = |bits, samples: [u16; 4], kind| tiff(bits, &samples, &[(259, &[1]), (262, &[2]), (338, &[kind])]);
    let cases = [
        image(8, [110, 20, 15, 128], 1),
        image(16, [110, 20, 15, 128].map(|byte| byte * 257), 1),
        // This one's is not premultiplied.
        image(8, [220, 40, 30, 128], 2),
    ];
    each(cases, |image| assert_textures("map.tif", &image, &swatch([220, 40, 30, 128]), 2));
}

#[test]
fn a_tiff_that_the_decoder_lacks_costs_only_its_map() {
    let palette = tiff(8, &[0], &[(259, &[1]), (262, &[3]), (320, &[0x8000; 768])]);
    let jpeg_2000 = tiff(8, &[1, 2, 3], &[(259, &[34712]), (262, &[2])]);
    each([palette, jpeg_2000], |image| assert_left_out("map.tif", &image));
}

#[test]
fn a_damaged_image_costs_only_its_map() {
    let whole = picture(16, 16, |x, y| [(x * y) as u8, 16 * x as u8, 16 * y as u8, 255]);
    let spoiled = |start: usize| [&whole[..start], &[0xff; 8], &whole[start + 8..]].concat();
    // In the header, and in the pixels.
    each([spoiled(20), spoiled(41)], |image| assert_left_out("map.png", &image));

    let mut file = Gltf::quad().with("materials/0/normalTexture", json!({ "index": 1 }));
    file.push("images", json!({ "uri": data_uri(&spoiled(41)) }));
    file.push("textures", json!({ "source": 1 }));
    Model::gltf(&file).draw("").assert_like(&Model::gltf(&Gltf::quad()).draw(""), 0).assert_warns(&[]);
}

#[test]
fn a_name_is_found_however_its_accents_are_composed() {
    let names = [
        ("caf\u{e9}.png", "cafe\u{301}.png"),
        ("cafe\u{301}.png", "caf\u{e9}.png"),
        ("M\u{f6}bel/T\u{fc}r.png", "Mo\u{308}bel/Tu\u{308}r.png"),
        ("\u{c9}T\u{c9}.PNG", "e\u{301}te\u{301}.png"),
        ("\u{30ac}\u{d55c}.png", "\u{30ab}\u{3099}\u{1112}\u{1161}\u{11ab}.png"),
    ];
    let cases = names.into_iter().flat_map(|(given, stored)| {
        Model::textured(given).into_iter().zip(Model::textured(stored)).map(move |models| (models, stored))
    });
    each(cases, |((model, exact), stored)| {
        model.with(stored, png(TEXELS)).draw("").assert_like(&exact.with(stored, png(TEXELS)).draw(""), 0);
    });
}

#[test]
fn libraries_and_buffers_are_found_however_their_accents_are_composed() {
    let obj = Model::obj("mtllib caf\u{e9}.mtl\nusemtl paint").with("cafe\u{301}.mtl", "newmtl paint\nKd 1 0 0\n");
    let file = Gltf::quad().with("buffers/0/uri", json!("caf%C3%A9.bin"));
    let gltf = Model::new("gltf", file.json.to_string()).with("cafe\u{301}.bin", &file.buffer);
    each([(obj, Model::mtl("Kd 1 0 0")), (gltf, Model::gltf(&Gltf::quad()))], |(model, reference)| {
        model.draw("").assert_like(&reference.draw(""), 0);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_name_in_a_code_page_is_found_by_its_bytes() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Model::obj("mtllib model.mtl\nusemtl paint")
        .with("model.mtl", b"newmtl paint\nmap_Kd \xe4\xf3\xe1.png")
        .folder();
    for (name, color) in [(b"\xe4\xf3\xe1.png", GREEN), (b"\xe2\xff\xe7.png", RED), (b"\xf2\xe8\xf1.png", RED)] {
        std::fs::write(folder.0.path().join(std::ffi::OsStr::from_bytes(name)), swatch(color)).unwrap();
    }
    folder.stdout("render model.obj -o out.png --size 16x16 --samples 1 --background transparent");
    assert!(folder.image("out.png") == Model::mtl("map_Kd map.png").with("map.png", swatch(GREEN)).draw("").image);
}

#[test]
fn a_file_that_stands_in_for_a_missing_one_is_named_with_it() {
    let names = [("wood/a.png", "a.png"), ("work/maps/a.png", "maps/a.png")];
    let cases = names.into_iter().flat_map(|(missing, taken)| {
        Model::textured(missing).into_iter().zip(Model::textured(taken)).map(move |models| (models, missing, taken))
    });
    each(cases, |((model, exact), missing, taken)| {
        let drawn = model.with(taken, png(TEXELS)).draw("");
        drawn.assert_like(&exact.with(taken, png(TEXELS)).draw(""), 0).assert_warns(&[missing]);
        assert!(drawn.stderr.replace(missing, "").contains(taken), "{}", drawn.stderr);
    });
}

#[test]
fn a_file_that_is_where_it_is_said_to_be_gives_no_warning() {
    each(["wood/a.png", "./wood/a.png", "wood\\a.png"].into_iter().flat_map(Model::textured), |model| {
        let drawn = model.with("wood/a.png", swatch(RED)).with("a.png", swatch(WHITE)).draw(FRONT);
        let [red, green, ..] = drawn.assert_quiet().at(TOP_LEFT);
        assert!(red / 2 > green);
    });
}

//! A model reads nothing outside its own folder, and only a buffer's file as a buffer, unless `--root` allows it.

use std::fs;

use crate::checks::{each, stderr};
use crate::file::Gltf;
use crate::folder::{Folder, assert_fails};
use crate::samples::{self, gltf_with_buffer, gltf_with_texture, mtl, obj, ply};

/// The ways from `upload` to a file in `upload-private`. `TOP` is the folder that holds both.
const WAYS_OUT: [&str; 6] = [
    "../upload-private/",
    "sub/../../upload-private/",
    "TOP/upload-private/",
    "door/",
    "door/../upload-private/",
    "link-",
];

/// A folder with all those ways to `secret`, and its name by one of them.
fn with_way_out(way: &str, secret: &str) -> (Folder, String) {
    let folder = samples::folder();
    folder.prepare("mkdir -p upload/sub upload-private; ln -s ../upload-private upload/door");
    folder.prepare(&format!("ln -s ../upload-private/{secret} upload/link-{secret}"));
    let name = way.replace("TOP", folder.0.path().to_str().unwrap()) + secret;
    (folder, name)
}

/// The model is drawn as it is once `secret` is gone, with the same warning; with a wider root it is drawn otherwise.
#[track_caller]
fn assert_counts_as_missing(folder: &Folder, model: &str, secret: &str) {
    let draw = |flags: &str| folder.warnings(&format!("render upload/{model} --size 8x8 {flags}"));
    assert_eq!(draw("-o allowed.png --root ."), "");
    let warning = draw("-o there.png");
    assert!(warning.contains("--root") && warning.contains(secret), "{warning}");
    fs::remove_file(folder.path("upload-private").join(secret)).unwrap();
    assert_eq!(draw("-o gone.png"), warning);
    folder.assert_same("there.png", "gone.png");
    assert!(folder.image("allowed.png") != folder.image("there.png"));
}

#[test]
fn a_texture_outside_the_models_folder_counts_as_missing() {
    let cases = ["m.obj", "m.gltf", "m.glb", "m.ply"].into_iter().flat_map(|model| WAYS_OUT.map(|way| (model, way)));
    each(cases.chain([("m.obj", "..\\UPLOAD-private\\"), ("m.gltf", "%2E%2E%2Fupload-private/")]), |(model, way)| {
        let (folder, name) = with_way_out(way, "secret.png");
        folder.photograph("upload-private/secret.png", 2, 2);
        folder.write("upload/m.obj", obj("m.mtl"));
        folder.write("upload/m.mtl", mtl(&name));
        folder.write("upload/m.gltf", gltf_with_texture(&name).text());
        folder.write("upload/m.glb", gltf_with_texture(&name).glb());
        folder.write("upload/m.ply", ply(&name));
        assert_counts_as_missing(&folder, model, "secret.png");
    });
}

#[test]
fn a_material_library_outside_the_models_folder_counts_as_missing() {
    each(WAYS_OUT, |way| {
        let (folder, name) = with_way_out(way, "secret.mtl");
        folder.write("upload-private/secret.mtl", "newmtl skin\nKd 1 0 0\n");
        folder.write("upload/m.obj", obj(&name));
        assert_counts_as_missing(&folder, "m.obj", "secret.mtl");
    });
}

#[test]
fn a_buffer_outside_the_models_folder_is_the_same_error_whatever_is_there() {
    each(WAYS_OUT, |way| {
        let (folder, name) = with_way_out(way, "secret.bin");
        folder.write("upload/m.gltf", gltf_with_buffer(&name));
        let errors = || {
            ["info", "render -o out.png --size 8x8", "bench --frames 1 --size 8x8"].map(|command| {
                let output = folder.run(&format!("{command} upload/m.gltf"));
                assert_fails(&output, "--root");
                assert_fails(&output, "secret.bin");
                stderr(&output)
            })
        };
        folder.write("upload-private/secret.bin", Gltf::quad().buffer);
        assert_eq!(folder.json("info upload/m.gltf --root .")["triangles"], 2);
        let whole = errors();
        folder.write("upload-private/secret.bin", "short");
        assert_eq!(errors(), whole);
        fs::remove_file(folder.path("upload-private/secret.bin")).unwrap();
        assert_eq!(errors(), whole);
    });
}

#[test]
fn the_root_is_the_models_folder_however_the_model_is_named() {
    each([("upload", "m.gltf"), ("upload/sub", "../m.gltf"), (".", "shortcut/m.gltf")], |(from, model)| {
        let (folder, outside) = with_way_out("../upload-private/", "secret.png");
        folder.photograph("upload-private/secret.png", 2, 2);
        folder.photograph("upload/sub/own.png", 2, 2);
        folder.prepare("ln -s upload shortcut; ln -s sub/own.png upload/alias.png");
        let absolute = folder.path("upload/sub/own.png");
        for name in ["sub/own.png", "sub/../sub/own.png", "alias.png", absolute.to_str().unwrap(), &outside] {
            folder.write("upload/m.gltf", gltf_with_texture(name).text());
            let mut command = folder.command(&format!("render {model} --size 2x2 -o out.png"));
            let output = command.current_dir(folder.path(from)).output().unwrap();
            let warning = stderr(&output);
            assert!(output.status.success(), "{name}: {warning}");
            assert!(if name == outside { warning.contains("--root") } else { warning.is_empty() }, "{name}: {warning}");
        }
    });
}

#[test]
fn a_buffer_has_a_buffers_extension_unless_a_root_is_given() {
    let cases = [
        (".env", ".env", false),
        ("notes/keys.txt", "notes/keys.txt", false),
        ("id_rsa", "id_rsa", false),
        ("cabin", "cabin", false),
        ("data.bin.txt", "data.bin.txt", false),
        ("data.bin/keys", "data.bin/keys", false),
        ("keys%2Etxt", "keys.txt", false),
        ("data.bin", "data.bin", true),
        ("data%2Ebin", "data.bin", true),
        ("notes/data.glbin", "notes/data.glbin", true),
        ("data.glbuf", "data.glbuf", true),
    ];
    each(cases, |(uri, name, is_read)| {
        let folder = samples::folder();
        folder.write(name, Gltf::quad().buffer);
        folder.write("m.gltf", gltf_with_buffer(uri));
        assert_eq!(folder.json("info m.gltf --root .")["triangles"], 2);
        for arguments in ["info m.gltf", "render m.gltf --size 2x2 -o out.png"] {
            if is_read { folder.quietly(arguments) } else { folder.refuses(arguments, &["--root", "m.gltf"]) }
        }
    });
}

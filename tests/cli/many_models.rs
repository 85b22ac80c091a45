//! Folders of models, contact sheets, `diff`, and the flags for points and lines.

use std::fs;

use fogbow::image::{Rgba, RgbaImage};

use crate::file::Gltf;
use crate::folder::{Folder, assert_fails};

const TEXTURED: &str = "mtllib wood.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

/// Each is a square of its own grey, which its corners reach the edges of.
fn square(grey: u8) -> String {
    ["-9 -9", "9 -9", "9 9", "-9 9"].map(|at| format!("v {at} 0 {grey} {grey} {grey}\n")).concat() + "f 1 2 3 4\n"
}

const FLAT: &str = "--size 4x2 --eye 0,0,1 --target 0,0,0 --light ambient:3.14159265";

fn folder_of(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&Gltf::quad());
    for (name, text) in files {
        let path = folder.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn files_in(folder: &Folder, name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder.0.path().join(name)).unwrap().map(Result::unwrap) {
        let path = format!("{name}/{}", entry.file_name().display());
        names.extend(if entry.path().is_dir() { files_in(folder, &path) } else { vec![path] });
    }
    names.sort();
    names
}

#[test]
fn every_model_gets_its_own_name_and_a_damaged_one_stops_no_other() {
    let (dark, pale, cloud) = (square(50), square(200), "0 0 0\n1 1 1\n");
    let files = [
        ("in/a.obj", &*dark),
        ("in/deep/er/a.OBJ", &pale),
        ("in/b.obj", &dark),
        ("in/b.xyz", cloud),
        ("in/{}.obj", &dark),
        ("in/bad.glb", "glTF"),
        ("in/._a.obj", "\0"),
        ("in/notes.txt", ""),
    ];
    let folder = folder_of(&files);
    for threads in [1, 3] {
        assert_fails(
            &folder.run(&format!("render in model.glb -o out/{{name}}.png {FLAT} --threads {threads}")),
            "in/bad.glb",
        );
        let expected =
            ["out/a.png", "out/b.obj.png", "out/b.xyz.png", "out/deep/er/a.png", "out/model.png", "out/{}.png"];
        assert_eq!(files_in(&folder, "out"), expected);
    }
    folder.stdout(&format!("render in/deep/er/a.OBJ -o {{name}}.png {FLAT}"));
    assert_eq!(folder.image("a.png"), folder.image("out/deep/er/a.png"));
    assert_eq!([folder.image("out/a.png")[(0, 0)][0], folder.image("a.png")[(0, 0)][0]], [50, 200]);

    assert_fails(&folder.run("render in -o one.png"), "needs {name}");
    assert_fails(&folder.run("render in/a.obj in/deep/er/../../a.obj -o x/{name}.png"), "both named");
    assert_fails(&folder.run("render out -o x/{name}.png"), "has no models");
}

#[test]
fn each_model_gets_all_its_views_and_outputs() {
    let folder = folder_of(&[("in/a.obj", &square(9)), ("in/b.obj", &square(9))]);
    folder.stdout("render in --size 4x4 --turntable 2 --eye 1,0,30 -o out/{name}/{}.png --out-ids out/{name}/{}.npy --save-cameras out/{name}/c.json");
    let each =
        |name| ["0000.npy", "0000.png", "0001.npy", "0001.png", "c.json"].map(|file| format!("out/{name}/{file}"));
    assert_eq!(files_in(&folder, "out"), [each("a"), each("b")].concat());
}

#[test]
fn no_output_replaces_what_another_model_reads_or_may_read() {
    for user in [TEXTURED, &format!("{TEXTURED}f 1 2 \\")] {
        let folder =
            folder_of(&[("in/a.obj", &square(9)), ("in/z.obj", user), ("in/wood.mtl", "newmtl a\nmap_Kd a.png\n")]);
        let photo = RgbaImage::from_pixel(2, 2, Rgba([1, 2, 3, 255]));
        photo.save(folder.0.path().join("in/a.png")).unwrap();
        for outputs in ["-o in/{name}.png", "--sheet in/a.png"] {
            assert_eq!(folder.run(&format!("render in {outputs} --size 4x4 --threads 1")).status.code(), Some(2));
            assert_eq!(folder.image("in/a.png"), photo);
        }
    }
}

#[test]
fn a_sheet_has_the_models_or_the_views_in_rows() {
    let greys = [("in/c.obj", square(150)), ("in/a.obj", square(50)), ("in/b/b.obj", square(100))];
    let folder = folder_of(&greys.each_ref().map(|(name, text)| (*name, &**text)));
    folder.stdout(&format!("render in -o out/{{name}}.png --sheet out/sheet.png {FLAT}"));
    let sheet = folder.image("out/sheet.png");
    assert_eq!((sheet.dimensions(), [(3, 1), (4, 0), (0, 2)].map(|at| sheet[at][0])), ((8, 4), [50, 100, 150]));
    folder.stdout("render in/a.obj --sheet views.png --turntable 5 --eye 1,0,30 --size 3000x30 --samples 1");
    assert_eq!(folder.image("views.png").dimensions(), (4095, 26));
}

#[test]
fn diff_counts_the_pixels_that_are_past_its_tolerance() {
    let (folder, first) = (Folder::with(&Gltf::quad()), RgbaImage::from_pixel(3, 1, Rgba([9, 9, 9, 255])));
    let mut second = first.clone();
    (second[(0, 0)][1], second[(2, 0)][3]) = (11, 250);
    for (name, image) in [("a.png", first), ("b.png", second), ("c.png", RgbaImage::new(1, 1))] {
        image.save(folder.0.path().join(name)).unwrap();
    }
    for (tolerance, count) in [(0, 2), (2, 1), (5, 0)] {
        let output = folder.run(&format!("diff a.png b.png --tolerance {tolerance} -o d.png --json"));
        let expected = serde_json::json!({ "differing_pixels": count, "max_difference": 5, "worst_pixel": [2, 0], "tolerance": tolerance });
        assert_eq!(
            (crate::folder::json_lines(&output.stdout), output.status.code()),
            (vec![expected], Some(count.min(1)))
        );
        assert_eq!(folder.image("d.png").pixels().filter(|pixel| pixel[0] == 255).count() as i32, count);
    }
    assert_fails(&folder.run("diff a.png c.png"), "3x1 and 1x1");
    assert_fails(&folder.run("diff a.png b.png -o b.png"), "will not be overwritten");
}

#[test]
fn flags_size_points_and_lines_and_info_counts_them() {
    let files = [
        ("dot.xyz", "0 0 0"),
        ("line.obj", "v -4 0 0\nv 4 0 0\nl 1 2"),
        ("box.obj", "v -4 0 0\nv 4 0 0\nv 0 90 0\nf 1 2 3"),
    ];
    let folder = folder_of(&files);
    let covered = |arguments: &str| {
        folder.stdout(&format!("render {arguments} -o o.png --size 16x16 --ortho 16 --eye 0,0,5 --target 0,0,0 --samples 1 --background transparent"));
        folder.image("o.png").enumerate_pixels().filter(|(_, y, pixel)| *y > 3 && pixel[3] > 0).count()
    };
    assert_eq!(
        ["dot.xyz", "dot.xyz --point-size 5", "line.obj", "line.obj --line-width 4"].map(covered),
        [4, 25, 8, 32]
    );
    assert_eq!(["box.obj", "box.obj --wireframe"].map(covered), [32, 14]);
    assert_eq!([&folder.json("info dot.xyz")["points"], &folder.json("info line.obj")["lines"]], [1, 1]);
    assert_fails(&folder.run("render dot.xyz -o o.png --point-size 0"), "point size");
}

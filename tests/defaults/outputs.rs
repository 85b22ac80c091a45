//! Each output is a file of its own, and is written through whatever has its name.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, PermissionsExt};

use crate::checks::each;
use crate::folder::Folder;
use crate::samples;

#[test]
fn two_outputs_that_are_one_file_are_refused() {
    let cases = [
        ("", "render -o a.png --out-depth sub/../a.png"),
        ("ln -s a.png b.png", "render -o a.png --out-depth b.png"),
        ("echo older >a.png; ln -s a.png b.png", "render -o a.png --out-depth b.png"),
        ("echo older >a.png; ln a.png b.png", "render -o a.png --out-depth b.png"),
        ("ln -s c.npy a.npy; ln -s ../c.npy sub/b.npy", "render --out-ids a.npy --out-depth sub/b.npy"),
        ("ln -s sub door", "render -o sub/a.exr --out-normals door/a.exr"),
        ("", "render -o a.png --save-cameras a.png"),
        ("", "render -o a{}.png --out-depth a0000.png"),
        ("", "render --turntable 3 -o a{}.png --out-depth sub/../a{}.png"),
        ("", "render --turntable 3 -o a{}.png --save-cameras a0002.png"),
        // The picture of view 10 and the depth of view 1.
        ("", "render --turntable 11 --views 1.. -o 0{}.png --out-depth {}0.png"),
        ("ln -s a0001.png a0002.png", "render --turntable 3 -o a{}.png"),
        ("mkdir 0000 0001", "render --turntable 2 -o {}/../a.png"),
        ("", "bench --frames 1 --out-depth a.npy --out-ids sub/../a.npy"),
    ];
    each(cases, |(setup, arguments)| {
        let folder = samples::folder();
        folder.prepare(&format!("mkdir sub; {setup}"));
        folder.refuses(&format!("{arguments} arrow.obj --size 8x8"), &["two outputs"]);
    });
}

/// Each way to write a file: the arguments before its name, and its extension.
const WRITERS: [(&str, &str); 6] = [
    ("render quad.obj --size 8x8 -o", "png"),
    ("render quad.obj --size 8x8 -o", "jpg"),
    ("render quad.obj --size 8x8 -o", "exr"),
    ("render quad.obj --size 8x8 --out-depth", "npy"),
    ("render quad.obj --size 8x8 --save-cameras", "json"),
    ("bench quad.obj --size 8x8 --frames 1 --out-ids", "npy"),
];

/// Runs `check` on each writer, with the name that it is to write, and the bytes that it gives a new file.
#[track_caller]
fn each_writer(check: impl Fn(&Folder, &str, &str, Vec<u8>)) {
    each(WRITERS, |(arguments, extension)| {
        let folder = samples::folder();
        folder.quietly(&format!("{arguments} new.{extension}"));
        let (name, expected) = (format!("out.{extension}"), folder.bytes(&format!("new.{extension}")));
        check(&folder, &format!("{arguments} {name}"), &name, expected);
    });
}

#[test]
fn an_output_is_written_through_a_symbolic_link() {
    each_writer(|folder, arguments, name, expected| {
        folder.prepare(&format!("mkdir store; ln -s real store/next; ln -s store/next {name}"));
        // The links lead at first to nothing, and then to an older file.
        for _ in 0..2 {
            folder.quietly(arguments);
            assert!(folder.path(name).is_symlink() && folder.path("store/next").is_symlink());
            assert!(folder.bytes("store/real") == expected);
            folder.write("store/real", "older ".repeat(999));
        }
    });
}

#[test]
fn an_output_is_written_through_a_hard_link() {
    each_writer(|folder, arguments, name, expected| {
        folder.write("twin", "older ".repeat(999));
        fs::hard_link(folder.path("twin"), folder.path(name)).unwrap();
        folder.quietly(arguments);
        assert!(folder.bytes(name) == expected && folder.bytes("twin") == expected);
    });
}

#[test]
fn an_output_is_written_into_a_named_pipe() {
    each_writer(|folder, arguments, name, expected| {
        folder.prepare(&format!("mkfifo {name}"));
        // While this has both ends, opening either does not wait. The file fits in the pipe.
        let both_ends = File::options().read(true).write(true).open(folder.path(name)).unwrap();
        let (mut reader, mut found) = (File::open(folder.path(name)).unwrap(), Vec::new());
        folder.quietly(arguments);
        drop(both_ends);
        reader.read_to_end(&mut found).unwrap();
        assert!(fs::metadata(folder.path(name)).unwrap().file_type().is_fifo());
        assert!(found == expected);
    });
}

#[test]
fn an_output_keeps_its_permissions_whatever_the_umask() {
    each_writer(|folder, arguments, name, expected| {
        for (umask, mode) in [("022", 0o600), ("022", 0o660), ("077", 0o644)] {
            folder.write(name, "older");
            fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
            folder.prepare(&format!("umask {umask}; \"$0\" {arguments} >/dev/null"));
            let found = fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
            assert!(found == mode && folder.bytes(name) == expected, "{found:o} is not {mode:o}");
        }
    });
}

#[test]
fn a_private_output_is_private_while_it_is_written_too() {
    let folder = samples::folder();
    folder.prepare("mkdir out; umask 077; for view in $(seq -w 0 0039); do echo older >out/$view.npy; done");
    let script = "umask 022; exec \"$0\" render arrow.obj --size 256x256 --turntable 40 --out-normals out/{}.npy";
    let (mut run, mut open) = (folder.shell(script).spawn().unwrap(), None);
    while run.try_wait().unwrap().is_none() {
        let is_open = |entry: &fs::DirEntry| entry.metadata().is_ok_and(|file| file.permissions().mode() & 0o077 != 0);
        open = open.or_else(|| fs::read_dir(folder.path("out")).unwrap().flatten().find(is_open));
    }
    assert!(run.wait().unwrap().success() && open.is_none(), "{open:?}");
}

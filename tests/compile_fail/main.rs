//! Fog takes its numbers with their units, and anything else is a compile error.
//!
//! Each program in `programs` is checked as a user's crate. It depends on the library without its features, so the
//! GPU's crates are not built again, and only the error's code and types are matched, so that any compiler passes.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The compiler's errors for one program, a line each.
fn errors(program: &str) -> Vec<String> {
    let (library, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let package = scratch.join("compile_fail").join(program);
    fs::create_dir_all(package.join("src")).unwrap();
    fs::copy(library.join(format!("tests/compile_fail/programs/{program}.rs")), package.join("src/main.rs")).unwrap();
    fs::copy(library.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let manifest = format!(
        "[workspace]\n[package]\nname = {program:?}\nedition = \"2024\"\n\
         [dependencies]\nfogbow = {{ path = {library:?}, default-features = false }}\n"
    );
    fs::write(package.join("Cargo.toml"), manifest).unwrap();

    let output = Command::new(env!("CARGO"))
        .args(["check", "--offline", "--quiet", "--color=never", "--message-format=short", "--target-dir=../target"])
        .current_dir(&package)
        .output()
        .unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    let errors: Vec<_> = report.lines().filter(|line| line.contains(": error")).map(str::to_owned).collect();
    assert_eq!(errors.is_empty(), output.status.success(), "{report}");
    errors
}

/// Asserts that the program's only errors are mismatched types, which expected these in turn.
#[track_caller]
fn assert_expects(program: &str, types: &[&str]) {
    let errors = errors(program);
    assert_eq!(errors.len(), types.len(), "{errors:#?}");
    for (error, expected) in errors.iter().zip(types) {
        assert!(error.contains("E0308") && error.contains(&format!("expected `{expected}`")), "{error}");
    }
}

#[test]
fn the_right_units_compile() {
    assert_expects("right_units", &[]);
}

#[test]
fn a_bare_number_does_not_compile() {
    assert_expects("bare_number", &["Length", "Length", "InverseLength", "Length"]);
}

#[test]
fn the_wrong_unit_does_not_compile() {
    assert_expects("wrong_unit", &["Length", "Length", "InverseLength", "Length"]);
}

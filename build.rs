//! Tells the crate whether it is optimised. If it is not, every temporary has a place of its own on the stack, and forcing
//! lane arithmetic inline would make frames of megabytes.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    if std::env::var("OPT_LEVEL").as_deref() != Ok("0") {
        println!("cargo::rustc-cfg=optimized");
    }
}

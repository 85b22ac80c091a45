//! Gives libFuzzer the target that `FOGBOW_FUZZ_TARGET` names. `fuzz/run` builds and starts it.
#![no_main]

mod mutate;
mod targets;

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static TARGET: LazyLock<targets::Target> = LazyLock::new(|| {
    // The library makes an error of a panic in another crate's decoder. One that it does not catch still ends the run.
    let abort = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(place) if place.file().contains("registry") => eprintln!("{panic}"),
        _ => abort(panic),
    }));
    let name = std::env::var("FOGBOW_FUZZ_TARGET").expect("FOGBOW_FUZZ_TARGET names a target");
    targets::ALL.iter().find(|(known, _)| *known == name).expect("the target is one of targets.rs").1
});

fuzz_target!(|bytes: &[u8]| {
    TARGET(bytes);
});

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        return fuzzer_mutate(bytes, size, most);
    }
    let changed = mutate::mutated(&bytes[..size], seed.into());
    let size = changed.len().min(most);
    bytes[..size].copy_from_slice(&changed[..size]);
    size
});

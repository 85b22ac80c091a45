//! Sorts the flags of `bench` by what they bear on.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use fogbow::RenderSettings;
use serde_json::{Value, json};

use crate::given::{Flag, Given};

/// These say what is timed and how it is reported, or are given by their outcome. Every other flag is a setting, and is
/// passed on to another binary, but as the next three say.
const OF_THE_RUN: &[&str] = &["frames", "json", "backend", "against", "margin", "rounds", "history", "label", "size"];
/// These are no setting, since the work stays the same.
const OF_THE_MACHINE: &[&str] = &["threads", "simd", "adapter", "root", "limit", "strict"];
const OF_THE_GPU: &[&str] = &["adapter", "plain"];
/// Binaries are compared by their single frames, and their files are not looked at.
const NOT_PASSED_ON: &[&str] = &["run", "turn", "worlds", "raw-png"];

/// All that shapes the work of a frame, but for the scene. A flag that is left at its default is not in it, so it stays
/// the same as later releases gain flags.
pub type Settings = BTreeMap<String, Value>;

fn bearing_on<'a>(given: &'a Given, backend: &str) -> impl Iterator<Item = &'a Flag> {
    let is_gpu = backend == "gpu";
    given.except(OF_THE_RUN).filter(move |flag| is_gpu || !OF_THE_GPU.contains(&flag.name.as_str()))
}

pub fn settings(given: &Given, backend: &str, drawn: &RenderSettings) -> Settings {
    let mut settings = Settings::new();
    for flag in bearing_on(given, backend).filter(|flag| !OF_THE_MACHINE.contains(&flag.name.as_str())) {
        // An output's file may have any name.
        let value = flag.value.as_ref().filter(|_| flag.output().is_none());
        let setting = settings.entry(flag.name.replace('-', "_")).or_default();
        *setting = match (setting.as_str(), value.map(|text| text.to_string_lossy())) {
            (Some(earlier), Some(text)) => json!(format!("{earlier} {text}")),
            (None, Some(text)) => json!(text),
            (_, None) => json!(true),
        };
    }
    settings.extend([("size".into(), json!(size(drawn))), ("samples".into(), json!(drawn.samples.count()))]);
    settings
}

/// The flags with which another run does the same work. Its data outputs go in the `scratch` folder.
pub fn passed_on(given: &Given, backend: &str, drawn: &RenderSettings, scratch: &Path) -> Vec<OsString> {
    let word = |flag: &Flag| match flag.output() {
        Some(name) => {
            let file = scratch.join(name).with_extension(if name == "boxes" { "json" } else { "npy" });
            Flag { name: flag.name.clone(), value: Some(file.into()) }.word()
        }
        None => flag.word(),
    };
    let flags = bearing_on(given, backend).filter(|flag| !NOT_PASSED_ON.contains(&flag.name.as_str()));
    flags.map(word).chain([format!("--backend={backend}").into(), format!("--size={}", size(drawn)).into()]).collect()
}

fn size(drawn: &RenderSettings) -> String {
    format!("{}x{}", drawn.width, drawn.height)
}

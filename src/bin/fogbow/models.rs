//! The models that `render` is given, and the name that each has in its outputs.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::files::has_extension;
use crate::shot::built_in;

pub struct Model {
    pub path: PathBuf,
    /// What `{name}` becomes. It never leads out of the folder that it is put in.
    pub name: PathBuf,
}

/// The models in the order given, with each folder's in the order of their names; and what could not be searched.
pub fn list(sources: &[PathBuf]) -> (Vec<Model>, Vec<String>) {
    let (mut models, mut faults) = (Vec::new(), Vec::new());
    for source in sources {
        let before = models.len() + faults.len();
        if let Some((_, name)) = built_in(source) {
            models.push(Model { path: source.clone(), name: Path::new(name).file_name().unwrap_or_default().into() });
        } else if source.is_dir() {
            search(source, &mut models, &mut faults);
        } else {
            models.push(Model { path: source.clone(), name: source.file_name().unwrap_or_default().into() });
        }
        if models.len() + faults.len() == before {
            faults.push(format!("{}: the folder has no models", source.display()));
        }
    }
    let mut seen = HashSet::new();
    models.retain(|model| seen.insert(model.path.clone()));
    shorten(&mut models);
    (models, faults)
}

/// Hidden entries are passed over, as are links to folders.
fn search(top: &Path, models: &mut Vec<Model>, faults: &mut Vec<String>) {
    let (first, mut folders) = (models.len(), vec![PathBuf::new()]);
    while let Some(below) = folders.pop() {
        let listed = fs::read_dir(top.join(&below)).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let report = |error: &_| faults.push(format!("{}: cannot be read: {error}", top.join(&below).display()));
        for entry in listed.inspect_err(report).unwrap_or_default() {
            let (name, is_folder) = (below.join(entry.file_name()), entry.file_type().is_ok_and(|kind| kind.is_dir()));
            match entry.file_name().as_encoded_bytes() {
                [b'.', ..] => {}
                _ if is_folder => folders.push(name),
                _ if has_extension(&name, fogbow::Model::EXTENSIONS) => models.push(Model { path: entry.path(), name }),
                _ => {}
            }
        }
    }
    models[first..].sort_by(|a, b| a.name.cmp(&b.name));
}

/// Some file systems ignore case.
fn folded(name: &Path) -> String {
    name.to_string_lossy().to_lowercase()
}

/// Takes the extension off each name that then is no other's, with or without its own.
fn shorten(models: &mut [Model]) {
    let short = |model: &Model| {
        let stem = model.name.file_stem().filter(|stem| !matches!(stem.as_encoded_bytes(), b"." | b".."));
        stem.map_or_else(|| model.name.clone(), |stem| model.name.with_file_name(stem))
    };
    let mut counts = HashMap::<_, usize>::new();
    models
        .iter()
        .flat_map(|model| [folded(&model.name), folded(&short(model))])
        .for_each(|name| *counts.entry(name).or_default() += 1);
    for model in models {
        if counts[&folded(&short(model))] == 1 {
            model.name = short(model);
        }
    }
}

/// Refuses models whose outputs would be the same files.
pub fn require_distinct(models: &[Model]) -> Result<()> {
    let mut seen = HashMap::new();
    models.iter().try_for_each(|Model { path, name }| match seen.insert(name, path) {
        Some(other) => {
            let [other, path, name] = [other, path, name].map(|path| path.display());
            Err(format!("{other} and {path} are both named {name}: give a folder that holds both").into())
        }
        None => Ok(()),
    })
}

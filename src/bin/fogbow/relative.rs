//! Names files as a camera list does: from the list's own folder, so that the two can be moved together.

use std::collections::HashMap;
use std::io;
use std::path::{Component, Path, PathBuf};

pub struct Namer {
    home: PathBuf,
    /// The way from there to each folder that has been met.
    ways: HashMap<PathBuf, PathBuf>,
}

/// A folder with every link followed, as far as it exists. A `..` would otherwise lead out of where a link leads.
fn resolved(folder: &Path) -> io::Result<PathBuf> {
    let whole = std::path::absolute(Path::new(".").join(folder))?;
    let real = whole.ancestors().find_map(|part| Some(part.canonicalize().ok()?.join(whole.strip_prefix(part).ok()?)));
    Ok(real.unwrap_or(whole))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

impl Namer {
    pub fn new(list: &Path) -> io::Result<Self> {
        Ok(Self { home: resolved(folder_of(list))?, ways: HashMap::new() })
    }

    pub fn name(&mut self, file: &Path) -> io::Result<String> {
        let folder = folder_of(file);
        if !self.ways.contains_key(folder) {
            let there = resolved(folder)?;
            let shared = self.home.components().zip(there.components()).take_while(|(a, b)| a == b).count();
            let up = self.home.components().skip(shared).map(|_| Component::ParentDir);
            self.ways.insert(folder.to_owned(), up.chain(there.components().skip(shared)).collect());
        }
        let path = self.ways[folder].join(file.file_name().unwrap_or_default());
        Ok(path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    }
}

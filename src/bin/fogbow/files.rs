//! The files that each view is written to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use fogbow::{FileLedger, Frame, Output};

use crate::Result;
use crate::arguments::Data;
use crate::stop::uninterrupted;

pub struct File {
    /// None for the picture.
    output: Option<Output>,
    pattern: PathBuf,
}

fn has_extension(path: &Path, names: &[&str]) -> bool {
    path.extension().is_some_and(|extension| names.iter().any(|name| extension.eq_ignore_ascii_case(name)))
}

impl File {
    pub fn path(&self, view: usize) -> PathBuf {
        let numbered = |part: &std::ffi::OsStr| match part.to_str() {
            Some(text) => OsString::from(text.replace("{}", &format!("{view:04}"))),
            None => part.to_owned(),
        };
        self.pattern.iter().map(numbered).collect()
    }

    pub fn is_numbered(&self) -> bool {
        self.path(0) != self.path(1)
    }

    pub fn write(&self, view: usize, frame: &Frame) -> Result<()> {
        let path = self.path(view);
        uninterrupted(&path, || {
            self.output.map_or_else(|| frame.save(&path), |output| frame.save_output(output, &path))
        })
    }
}

/// The picture's, if it is written, and then those of the data outputs.
pub struct Files(pub Vec<File>);

impl Files {
    /// Refuses an unknown format before the scene is loaded.
    pub fn new(picture: Option<&Path>, data: &Data) -> Result<Self> {
        let named = [
            (None, picture),
            (Some(Output::Depth), data.out_depth.as_deref()),
            (Some(Output::Normals), data.out_normals.as_deref()),
            (Some(Output::Ids), data.out_ids.as_deref()),
            (Some(Output::TriangleIds), data.out_triangle_ids.as_deref()),
            (Some(Output::Veil), data.out_veil.as_deref()),
        ];
        let mut files: Vec<File> = Vec::new();
        for (output, pattern) in named {
            let Some(pattern) = pattern else { continue };
            let formats = if output.is_some() { Frame::OUTPUT_EXTENSIONS } else { Frame::PICTURE_EXTENSIONS };
            let name = pattern.display();
            if !has_extension(pattern, formats) {
                return Err(
                    format!("{name}: the format is unknown: the name must end in .{}", formats.join(" or .")).into()
                );
            }
            files.push(File { output, pattern: pattern.to_owned() });
        }
        Ok(Self(files))
    }

    /// Claims the files of these views, before any is written.
    pub fn claim(&self, views: impl ExactSizeIterator<Item = usize>, ledger: &mut FileLedger) -> Result<()> {
        if let Some(file) = self.0.iter().find(|file| views.len() > 1 && !file.is_numbered()) {
            let (name, count) = (file.pattern.display(), views.len());
            return Err(format!("{name}: with {count} views, the name needs {{}} for their numbers").into());
        }
        let mut paths = views.flat_map(|view| self.0.iter().map(move |file| file.path(view)));
        Ok(paths.try_for_each(|path| ledger.claim(path))?)
    }

    pub fn picture(&self) -> Option<&File> {
        self.0.first().filter(|file| file.output.is_none())
    }

    /// What a frame must hold for them.
    pub fn outputs(&self) -> impl Iterator<Item = Output> {
        self.0.iter().filter_map(|file| file.output.or(has_extension(&file.pattern, &["exr"]).then_some(Output::Light)))
    }

    pub fn write(&self, view: usize, frame: &Frame) -> Result<()> {
        self.0.iter().try_for_each(|file| file.write(view, frame))
    }
}

//! The files of `--diff` and `--keep`.

use std::fs;
use std::path::Path;

use fogbow::{ComparedView, FileLedger, Frame, Output};

use crate::Result;
use crate::arguments::Compare;
use crate::files::require_format;
use crate::stop::uninterrupted;

/// The characters of a scene's name that go into a file's.
const NAME_LENGTH: usize = 40;

pub struct Evidence<'a> {
    arguments: &'a Compare,
    ledger: FileLedger,
    /// The first view with the largest difference; or while there is none, the latest.
    worst: Option<ComparedView>,
}

impl<'a> Evidence<'a> {
    /// The `ledger` has all that the run reads, and its other outputs.
    pub fn new(arguments: &'a Compare, mut ledger: FileLedger) -> Result<Self> {
        if let Some(path) = &arguments.diff {
            require_format(path, &["png", "jpg", "jpeg"])?;
            ledger.claim(path)?;
        }
        match &arguments.keep {
            Some(folder) if folder.is_dir() => (),
            Some(folder) if folder.exists() => return Err(format!("{}: is not a folder", folder.display()).into()),
            // It is made when there is something to keep.
            Some(folder) => ledger.claim(folder)?,
            None => (),
        }
        Ok(Self { arguments, ledger, worst: None })
    }

    pub fn has_difference(&self) -> bool {
        self.worst.as_ref().is_some_and(|view| view.comparison.differing_pixels > 0)
    }

    /// Takes the view with that `number`, of the scene or case with that `name`.
    pub fn add(&mut self, name: &str, number: usize, view: ComparedView) -> Result<()> {
        if let Some(folder) = self.arguments.keep.as_ref().filter(|_| view.comparison.differing_pixels > 0) {
            let name: String = name.replace(|c: char| !c.is_alphanumeric(), "-").chars().take(NAME_LENGTH).collect();
            self.keep(folder, &format!("{name}-{number:04}"), &view)?;
        }
        let largest = self.worst.as_ref().map_or(0, |worst| worst.comparison.max_difference);
        if !self.has_difference() || view.comparison.max_difference > largest {
            self.worst = Some(view);
        }
        Ok(())
    }

    fn keep(&mut self, folder: &Path, stem: &str, ComparedView { cpu, gpu, .. }: &ComparedView) -> Result<()> {
        fs::create_dir_all(folder).map_err(|error| format!("{}: cannot be made: {error}", folder.display()))?;
        let mut write = |ending: String, frame: &Frame, output: Option<Output>| {
            let path = folder.join(format!("{stem}-{ending}"));
            self.ledger.claim(&path)?;
            uninterrupted(&path, || output.map_or_else(|| frame.save(&path), |output| frame.save_output(output, &path)))
        };
        for (side, frame) in [("cpu", cpu), ("gpu", gpu)] {
            if !frame.pixels().is_empty() {
                write(format!("{side}.png"), frame, None)?;
            }
            frame
                .outputs()
                .try_for_each(|output| write(format!("{}-{side}.npy", output.name()), frame, Some(output)))?;
        }
        write("diff.png".into(), &fogbow::difference(cpu, gpu)?, None)
    }

    pub fn write_diff(&self) -> Result<()> {
        let Some((path, view)) = self.arguments.diff.as_ref().zip(self.worst.as_ref()) else { return Ok(()) };
        uninterrupted(path, || fogbow::difference(&view.cpu, &view.gpu)?.save(path))
    }
}

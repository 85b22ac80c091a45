//! A run's warnings. They wait until the first picture is drawn, so that a bad flag is the only message, and come
//! before it is written, so that a run which is stopped has given them.

use std::path::Path;

use crate::{Result, output};

/// The views of nothing that are named after the first.
const NAMED_VIEWS: usize = 5;

pub struct Notices {
    scene: String,
    is_strict: bool,
    waiting: Vec<String>,
    /// The numbers of the views in which nothing is drawn.
    blank_views: Vec<usize>,
}

impl Notices {
    pub fn new(scene: &Path, is_strict: bool) -> Self {
        Self { scene: scene.display().to_string(), is_strict, waiting: Vec::new(), blank_views: Vec::new() }
    }

    /// Adds all the warnings about one file, as one line.
    pub fn add(&mut self, file: Option<&Path>, warnings: &[String]) -> Result<()> {
        if warnings.is_empty() {
            return Ok(());
        }
        let line =
            format!("{}: {}", file.map_or(self.scene.clone(), |file| file.display().to_string()), warnings.join("; "));
        if self.is_strict {
            return Err(line.into());
        }
        self.waiting.push(line);
        Ok(())
    }

    pub fn print(&mut self) {
        self.waiting.drain(..).for_each(|line| output::complain("warning", &line));
    }

    /// Notes a view in which nothing is drawn. Only the first is explained.
    pub fn add_blank(&mut self, number: usize, warning: impl FnOnce() -> Result<String>) -> Result<()> {
        if self.blank_views.is_empty() {
            self.add(None, &[warning()?])?;
        }
        self.blank_views.push(number);
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        if let [_, others @ ..] = &self.blank_views[..]
            && !others.is_empty()
        {
            let (count, named) = (others.len(), &others[..others.len().min(NAMED_VIEWS)]);
            self.add(None, &[format!("nothing is drawn in {count} more views, beginning with {named:?}")])?;
        }
        self.print();
        Ok(())
    }
}

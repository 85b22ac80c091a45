//! `fogbow diff`.

use std::process::ExitCode;

use fogbow::{Comparison, FileLedger, Frame, LoadOptions};
use serde::Serialize;

use crate::Result;
use crate::arguments::Diff;
use crate::files::require_format;
use crate::output::Report;
use crate::stop::uninterrupted;

#[derive(Serialize)]
struct Verdict {
    /// By more than the tolerance.
    differing_pixels: u64,
    max_difference: u8,
    worst_pixel: Option<(u32, u32)>,
    tolerance: u8,
}

impl Report for Verdict {
    fn text(&self) -> Vec<String> {
        let Self { differing_pixels, max_difference, worst_pixel, tolerance } = *self;
        let beyond = if tolerance > 0 { format!(" by more than {tolerance}") } else { String::new() };
        let worst = worst_pixel.map(|(x, y)| format!("; the largest difference is {max_difference}, at {x},{y}"));
        vec![format!("{differing_pixels} pixels differ{beyond}{}", worst.unwrap_or_default())]
    }
}

pub fn run(&Diff { ref a, ref b, tolerance, ref output, json }: &Diff) -> Result<ExitCode> {
    let mut ledger = FileLedger::default();
    [a, b].into_iter().for_each(|path| ledger.add_file(path));
    output.iter().try_for_each(|path| require_format(path, &["png"]).and_then(|()| Ok(ledger.claim(path)?)))?;
    let (first, mut second) =
        (fogbow::load_picture(a, &LoadOptions::default())?, fogbow::load_picture(b, &LoadOptions::default())?);
    let first = Frame::from(first);
    let both = fogbow::compare(&first, &second.clone().into());
    let Comparison { max_difference, worst_pixel, .. } =
        both.map_err(|error| format!("{} and {}: {error}", a.display(), b.display()))?;

    for (own, &other) in
        second.iter_mut().zip(first.as_bytes()).filter(|(own, other)| own.abs_diff(**other) <= tolerance)
    {
        *own = other;
    }
    let second = Frame::from(second);
    let differing_pixels = fogbow::compare(&first, &second)?.differing_pixels;
    output.iter().try_for_each(|path| uninterrupted(path, || fogbow::difference(&first, &second)?.save(path)))?;
    Verdict { differing_pixels, max_difference, worst_pixel, tolerance }.print(json)?;
    Ok(ExitCode::from(u8::from(differing_pixels > 0)))
}

//! Reads the numbers of a material or a light.

use crate::io::context::Context;
use crate::scene::Color;

/// A number that is not finite is taken as not given.
pub(super) struct Factors<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) place: String,
}

impl Factors<'_> {
    pub(super) fn list<const N: usize>(&self, key: &str, given: Option<[f32; N]>) -> Option<[f32; N]> {
        self.context.finite(format_args!("{}: {key}", self.place), given)
    }

    pub(super) fn number(&self, key: &str, given: Option<f32>, default: f32) -> f32 {
        self.list(key, given.map(|number| [number])).map_or(default, |[number]| number)
    }

    /// Writers add an alpha, or leave it out.
    pub(super) fn color(&self, key: &str, given: &Option<Vec<f32>>, default: Color) -> Color {
        let channel = |given: &[f32], k: usize| given.get(k).copied().unwrap_or(if k == 3 { 1.0 } else { f32::NAN });
        self.list(key, given.as_ref().map(|given| [0, 1, 2, 3].map(|k| channel(given, k)))).map_or(default, Color::from)
    }
}

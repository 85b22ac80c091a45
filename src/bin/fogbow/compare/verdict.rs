//! Sums up the views of a scene, or of a case of the self-test.

use fogbow::{ComparedView, Output};
use serde::Serialize;
use serde_json::Value;

/// The most that are listed.
const MOST_MISMATCHES: usize = 8;

#[derive(Default, Serialize)]
pub struct Verdict {
    pub views: usize,
    pub differing_pixels: u64,
    max_difference: u8,
    worst_pixel: Option<(u32, u32)>,
    mismatches: Vec<Mismatch>,
}

#[derive(Serialize)]
struct Mismatch {
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
    view: usize,
    call: &'static str,
    output: &'static str,
    pixel: (u32, u32),
    object: Option<u32>,
    triangle: Option<u32>,
    cpu: Vec<Value>,
    gpu: Vec<Value>,
    #[serde(skip)]
    text: String,
}

/// A whole number has no point. JSON has no number for what is not finite, and gets its name.
fn exactly(&value: &f64) -> Value {
    match value {
        _ if !value.is_finite() => value.to_string().into(),
        _ if f64::from(value as u32).to_bits() == value.to_bits() => (value as u32).into(),
        _ => value.into(),
    }
}

impl Verdict {
    pub fn add(
        &mut self,
        case: Option<&str>,
        number: usize,
        ComparedView { comparison, call, mismatches, .. }: &ComparedView,
    ) {
        self.views += 1;
        self.differing_pixels += comparison.differing_pixels;
        if self.worst_pixel.is_none() || comparison.max_difference > self.max_difference {
            (self.max_difference, self.worst_pixel) = (comparison.max_difference, comparison.worst_pixel);
        }
        let room = MOST_MISMATCHES - self.mismatches.len();
        self.mismatches.extend(mismatches.iter().take(room).map(|mismatch| Mismatch {
            case: case.map(Into::into),
            view: number,
            call: call.name(),
            output: mismatch.output.map_or("color", Output::name),
            pixel: mismatch.pixel,
            object: mismatch.object,
            triangle: mismatch.triangle,
            cpu: mismatch.cpu.iter().map(exactly).collect(),
            gpu: mismatch.gpu.iter().map(exactly).collect(),
            text: format!("  view {number} ({}): {mismatch}", call.name()),
        }));
    }

    /// A line that begins with the `name` and says `between` what, and one for each mismatch.
    pub fn text(&self, name: &str, between: &str) -> Vec<String> {
        let Self { differing_pixels, max_difference, .. } = self;
        let worst = self.worst_pixel.filter(|_| *max_difference > 0);
        let worst = worst.map(|(x, y)| format!(", by up to {max_difference} at {x},{y}")).unwrap_or_default();
        let first = format!("{name}: {differing_pixels} pixels differ{between}{worst}");
        [first].into_iter().chain(self.mismatches.iter().map(|mismatch| mismatch.text.clone())).collect()
    }
}

//! Says where and how two frames differ.

use std::fmt;

use crate::plan::compare::{differing_pixels, position};
use crate::{Frame, Output, Result};

/// The most that are listed for a view.
const MOST_MISMATCHES: usize = 8;

/// The way in which the GPU was asked for a picture. Each takes its own path through the back end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GpuCall {
    /// [`render`](crate::GpuRenderer::render), of one view.
    Single,
    /// [`render_each`](crate::GpuRenderer::render_each) or [`render_batch`](crate::GpuRenderer::render_batch), in which
    /// frames share dispatches.
    Batched,
    /// [`draw`](crate::GpuRenderer::draw), the immediate API.
    Draw,
}

impl GpuCall {
    /// `single`, `batched` or `draw`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Batched => "batched",
            Self::Draw => "draw",
        }
    }
}

/// One output of one pixel, in which the GPU differs from the CPU. It displays as a line of a report.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The output, or `None` for the picture's bytes.
    pub output: Option<Output>,
    /// The column and row.
    pub pixel: (u32, u32),
    /// The [id](Output::Ids) of the nearest object that the CPU has at the pixel's centre. For the picture and its
    /// light, one that is alpha-blended counts however faint it is. The immediate API has no ids.
    pub object: Option<u32>,
    /// The [id](Output::TriangleIds) of its triangle there.
    pub triangle: Option<u32>,
    /// The CPU's value, exactly, with a number for each channel.
    pub cpu: Vec<f64>,
    /// The GPU's.
    pub gpu: Vec<f64>,
}

impl Mismatch {
    /// The first few between two frames, row by row, with no ids yet.
    pub(super) fn between(cpu: &Frame, gpu: &Frame) -> Result<Vec<Self>> {
        let at = |index| {
            let outputs = std::iter::once(None).chain(Output::ALL.iter().copied().map(Some));
            outputs.filter_map(move |output| {
                let (ours, theirs) = (words(cpu, output, index)?, words(gpu, output, index)?);
                (ours != theirs).then(|| Self {
                    output,
                    pixel: position(cpu, index),
                    object: None,
                    triangle: None,
                    cpu: numbers(output, &ours),
                    gpu: numbers(output, &theirs),
                })
            })
        };
        Ok(differing_pixels(cpu, gpu)?.flat_map(at).take(MOST_MISMATCHES).collect())
    }
}

/// The bits of each channel of a pixel, if the frame has that output.
fn words(frame: &Frame, output: Option<Output>, index: usize) -> Option<Vec<u32>> {
    match output {
        None => Some(frame.pixels().get(index)?.map(u32::from).into()),
        Some(output) => Some(frame.plane(output)?.chunks(output.channels()).nth(index)?.into()),
    }
}

fn is_whole(output: Option<Output>) -> bool {
    matches!(output, None | Some(Output::Ids | Output::TriangleIds))
}

fn numbers(output: Option<Output>, words: &[u32]) -> Vec<f64> {
    words.iter().map(|&word| if is_whole(output) { word.into() } else { f32::from_bits(word).into() }).collect()
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A float has the fewest digits that tell it from its neighbours.
        let number =
            |&value: &f64| if is_whole(self.output) { value.to_string() } else { format!("{:?}", value as f32) };
        let [cpu, gpu] = [&self.cpu, &self.gpu].map(|values| values.iter().map(number).collect::<Vec<_>>().join(","));
        write!(f, "{} at {},{}", self.output.map_or("color", Output::name), self.pixel.0, self.pixel.1)?;
        if let Some((object, triangle)) = self.object.zip(self.triangle) {
            write!(f, " (object {object}, triangle {triangle})")?;
        }
        write!(f, ": CPU {cpu}; GPU {gpu}")
    }
}

//! `bench --worlds`: times a batch in which every world has its own poses.

use std::hash::Hasher;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use fogbow::{Output, WorldArrays, Worlds};
use serde::Serialize;
use twox_hash::XxHash64;

use super::statistics::median_seconds;
use crate::Result;
use crate::backend::Backend;
use crate::shot::Shot;

/// Worlds that take more than this are drawn in several calls, into the same arrays.
const MOST_BYTES: usize = 1 << 30;

#[derive(Serialize)]
pub struct WorldRates {
    worlds: usize,
    /// Until the pixels are finished, which on the GPU leaves them on the card.
    worlds_per_second: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    worlds_per_second_read_back: Option<f64>,
    /// Of the arrays after the last call.
    worlds_hash: String,
}

/// The words of each pixel and of each output.
struct Memory(Vec<(Option<Output>, Vec<u32>)>);

impl Memory {
    /// The start of each array, for so many `pixels`.
    fn arrays(&mut self, pixels: usize) -> WorldArrays<'_> {
        fn start<T: Pod>(words: &mut [u32], pixels: usize) -> Option<&mut [T]> {
            Some(&mut cast_slice_mut(words)[..pixels])
        }
        let mut arrays = WorldArrays::default();
        for (output, words) in &mut self.0 {
            match output {
                None => arrays.pixels = start(words, pixels),
                Some(Output::Normals) => arrays.normals = start(words, pixels),
                Some(Output::Ids) => arrays.ids = start(words, pixels),
                Some(Output::TriangleIds) => arrays.triangle_ids = start(words, pixels),
                Some(Output::Veil) => arrays.veil = start(words, pixels),
                Some(Output::Positions) => arrays.positions = start(words, pixels),
                Some(_) => arrays.depth = start(words, pixels),
            }
        }
        arrays
    }
}

/// The worlds have depth, and all that the `first` frame of the shot has.
pub fn measure(backend: &mut Backend, shot: &Shot, first: &fogbow::Frame, count: usize) -> Result<WorldRates> {
    let (settings, (nodes, poses)) =
        (shot.settings.clone().with_output(Output::Depth), fogbow::bench_poses(&shot.scene, count)?);
    let planes =
        Vec::from_iter((!first.pixels().is_empty()).then_some(None).into_iter().chain(settings.outputs().map(Some)));
    let pixels = settings.width as usize * settings.height as usize;
    let words = |plane: Option<Output>| pixels * plane.map_or(1, Output::channels);
    let at_once = (MOST_BYTES / 4 / planes.iter().copied().map(words).sum::<usize>()).clamp(1, count);
    let mut memory = Memory(planes.into_iter().map(|plane| (plane, vec![0; at_once * words(plane)])).collect());
    let is_cpu = matches!(backend, Backend::Cpu(_));
    let mut rate = |reads_back: bool| {
        let mut call = |first: usize| {
            let (count, cameras) = (at_once.min(count - first), [shot.camera]);
            let worlds =
                Worlds::new(count, &cameras, &nodes).with_poses(&poses[first * nodes.len()..][..count * nodes.len()]);
            let arrays = if reads_back { memory.arrays(count * pixels) } else { WorldArrays::default() };
            backend.render_batch(&shot.scene, &worlds, &settings, arrays)
        };
        median_seconds(|| (0..count).step_by(at_once).try_for_each(&mut call)).map(|seconds| count as f64 / seconds)
    };
    let (worlds_per_second, worlds_per_second_read_back) = (rate(is_cpu)?, (!is_cpu).then(|| rate(true)).transpose()?);
    let mut hasher = XxHash64::default();
    memory.0.iter().for_each(|(_, words)| hasher.write(cast_slice(words)));
    Ok(WorldRates {
        worlds: count,
        worlds_per_second,
        worlds_per_second_read_back,
        worlds_hash: format!("{:016x}", hasher.finish()),
    })
}

impl WorldRates {
    pub fn text(&self) -> String {
        let read_back = self.worlds_per_second_read_back.map(|rate| format!(", and {rate:.0} when read back"));
        format!("  {} worlds: {:.0} a second{}", self.worlds, self.worlds_per_second, read_back.unwrap_or_default())
    }
}

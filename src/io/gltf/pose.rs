//! Where the nodes stand, and how far each morph target is applied: at rest, or at a moment of the animations.

use std::collections::HashSet;

use glam::{DAffine3, DQuat, DVec4};

use super::Source;
use super::accessor::Accessor;
use super::node::{affine, compose};
use super::schema::{Channel, Interpolation, Track, Whole};
use crate::error::{Error, Result, require};

/// What the animations have set of one node.
#[derive(Clone, Default)]
struct Moved {
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
    weights: Option<Vec<f64>>,
}

pub(super) struct Pose<'a> {
    source: &'a Source<'a>,
    nodes: Vec<Moved>,
}

impl<'a> Pose<'a> {
    /// Animations play together. But one that moves what an earlier one does is another choice, and does not play.
    pub(super) fn new(source: &'a Source) -> Result<Self> {
        let mut pose = Self { source, nodes: vec![Moved::default(); source.document.nodes.len()] };
        let Some(time) = source.context.options.time else { return Ok(pose) };
        let mut taken = HashSet::new();
        for (index, animation) in source.document.animations.iter().enumerate() {
            let targets =
                || animation.channels.iter().filter_map(|channel| Some((channel.target.node?.0, &channel.target.path)));
            if !targets().any(|target| taken.contains(&target)) {
                taken.extend(targets());
                let play =
                    |channel: &Channel| pose.play(channel, channel.sampler.of(&animation.samplers, "samplers")?, time);
                animation
                    .channels
                    .iter()
                    .try_for_each(play)
                    .map_err(|error| error.within(format_args!("animations[{index}]")))?;
            }
        }
        Ok(pose)
    }

    fn play(&mut self, channel: &Channel, track: &Track, time: f64) -> Result<()> {
        let Some(node) = channel.target.node else { return Ok(()) };
        node.of(&self.nodes, "nodes")?;
        let (moved, at) = (&mut self.nodes[node.0], |width| sample(self.source, track, width, time));
        match channel.target.path.as_str() {
            "translation" => moved.translation = at(3)?.first_chunk().copied(),
            "rotation" => moved.rotation = at(4)?.first_chunk().copied(),
            "scale" => moved.scale = at(3)?.first_chunk().copied(),
            "weights" => moved.weights = Some(at(1)?),
            _ => {}
        }
        Ok(())
    }

    /// The transform of a node, which must exist, within its parent.
    pub(super) fn local(&self, node: usize) -> Result<DAffine3> {
        let (entry, Moved { translation, rotation, scale, .. }) =
            (&self.source.document.nodes[node], &self.nodes[node]);
        let Some(matrix) = entry.matrix.map(affine).transpose()? else {
            return compose(translation.or(entry.translation), rotation.or(entry.rotation), scale.or(entry.scale));
        };
        if translation.is_none() && rotation.is_none() && scale.is_none() {
            return Ok(matrix);
        }
        let (size, turn, place) = matrix.to_scale_rotation_translation();
        compose(translation.or(Some(place.into())), rotation.or(Some(turn.into())), scale.or(Some(size.into())))
    }

    /// Every node's transform in the world, given each one's parent. There must be no cycle.
    pub(super) fn worlds(&self, parents: &[Option<usize>]) -> Result<Vec<DAffine3>> {
        let mut worlds = vec![None; parents.len()];
        for start in 0..parents.len() {
            let climb = std::iter::successors(Some(start), |&node| parents[node]);
            for node in climb.take_while(|&node| worlds[node].is_none()).collect::<Vec<_>>().into_iter().rev() {
                let local = self.local(node).map_err(|error| error.within(format_args!("nodes[{node}]")))?;
                worlds[node] =
                    Some(parents[node].and_then(|parent| worlds[parent]).unwrap_or(DAffine3::IDENTITY) * local);
            }
        }
        Ok(worlds.into_iter().flatten().collect())
    }

    /// The weights of the morph targets of a node's `mesh`.
    pub(super) fn weights(&self, node: usize, mesh: Whole) -> Result<&[f64]> {
        let (document, moved) = (self.source.document, self.nodes[node].weights.as_ref());
        Ok(moved.or(document.nodes[node].weights.as_ref()).unwrap_or(&mesh.of(&document.meshes, "meshes")?.weights))
    }
}

/// A track's value at a time. Its elements have `width` components, and 4 is a rotation. A key of weights has many.
fn sample(source: &Source, track: &Track, width: usize, time: f64) -> Result<Vec<f64>> {
    let times = Accessor::open(source, track.input, 1..=1)?;
    let values = Accessor::open(source, track.output, width..=width)?;
    let values = if width == 3 { values } else { values.normalized() };
    // A key of a spline is its slope coming in, its value, and its slope going out.
    let parts = if track.interpolation == Interpolation::CubicSpline { 3 } else { 1 };
    let elements =
        values.count.checked_div(parts * times.count).ok_or_else(|| Error::invalid("a sampler has no keys"))?;
    let fits = values.count == elements * parts * times.count && (elements == 1 || width == 1);
    require(fits, "a sampler's count of values", values.count, format_args!("that of its {} keys", times.count))?;
    source.context.spend((elements * size_of::<f64>()) as u64)?;
    let read = |key: usize, part: usize| -> Vec<f64> {
        let first = (key * parts + part) * elements;
        (first..first + elements).flat_map(|k| values.get::<4>(k).into_iter().take(width)).map(f64::from).collect()
    };

    // A time that is typed as a key's is that key's, though the file has rounded it.
    let (time_of, mut passed, mut end) = (|key: usize| times.get::<1>(key)[0], 0, times.count);
    while passed < end {
        let middle = passed.midpoint(end);
        (passed, end) = if time_of(middle) <= time as f32 { (middle + 1, end) } else { (passed, middle) };
    }
    let from = read(passed.saturating_sub(1), parts / 2);
    if passed == 0 || passed == times.count || track.interpolation == Interpolation::Step {
        return Ok(from);
    }
    let ([start, end], to) = ([passed - 1, passed].map(|key| f64::from(time_of(key))), read(passed, parts / 2));
    let t = ((time - start) / (end - start)).max(0.0);
    Ok(if parts == 3 {
        let (leaving, arriving, u) = (read(passed - 1, 2), read(passed, 0), 1.0 - t);
        let bend = |k: usize| (end - start) * t * u * (u * leaving[k] - t * arriving[k]);
        (0..from.len()).map(|k| from[k] + (to[k] - from[k]) * t * t * (3.0 - 2.0 * t) + bend(k)).collect()
    } else if width == 4 {
        let [from, to] = [from, to].map(|turn| DQuat::from_vec4(DVec4::from_slice(&turn).normalize_or(DVec4::W)));
        from.slerp(to, t).to_array().into()
    } else {
        from.iter().zip(to).map(|(from, to)| from + (to - from) * t).collect()
    })
}

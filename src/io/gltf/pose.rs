//! Where the nodes stand, and how far each morph target is applied: at rest, or at a moment of the animations.

use std::collections::HashSet;

use glam::{DAffine3, DQuat, DVec4};

use super::Source;
use super::accessor::Accessor;
use super::node::{affine, compose};
use super::schema::{Channel, Track, Whole, is};
use crate::error::{Error, Result, require};
use crate::io::text::to_name;
use crate::io::warnings::Cost;
use crate::scene::graph::pick;

/// One of a [`Model`](crate::Model)'s animations.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Animation {
    /// Its name, which may be empty.
    pub name: String,
    /// The second of its last key.
    pub duration: f64,
}

pub(super) fn animations(source: &Source) -> Vec<Animation> {
    let describe = |entry: &super::schema::Animation| {
        let ends =
            entry.samplers.iter().filter_map(|track| Accessor::last(source, track.input)).filter(|end| end.is_finite());
        Animation {
            name: to_name(entry.name.as_deref().unwrap_or_default()),
            duration: ends.fold(0.0, f32::max).into(),
        }
    };
    source.document.animations.iter().map(describe).collect()
}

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
    /// The chosen animation plays. With no choice they play together, but one that moves what an earlier one does is
    /// another choice, and does not play.
    pub(super) fn new(source: &'a Source) -> Result<Self> {
        let Source { document, context, .. } = source;
        let mut pose = Self { source, nodes: vec![Moved::default(); document.nodes.len()] };
        let Some(time) = context.options.moment() else { return Ok(pose) };
        let names: Vec<_> = document.animations.iter().map(|entry| entry.name.as_deref().unwrap_or_default()).collect();
        let chosen = context.options.animation.as_ref().map(|choice| pick("animation", choice, &names)).transpose()?;
        let mut taken = HashSet::new();
        for (index, animation) in document.animations.iter().enumerate() {
            let targets =
                || animation.channels.iter().filter_map(|channel| Some((channel.target.node?.0, &channel.target.path)));
            if chosen.is_none_or(|chosen| chosen == index) && !targets().any(|target| taken.contains(&target)) {
                taken.extend(targets());
                for (k, channel) in animation.channels.iter().enumerate() {
                    let played = channel
                        .sampler
                        .of(&animation.samplers, "samplers")
                        .and_then(|track| pose.play(channel, track, time));
                    context.salvage(
                        Cost::Setting,
                        played.map_err(|error| error.within(format_args!("animations[{index}].channels[{k}]"))),
                    )?;
                }
            }
        }
        Ok(pose)
    }

    fn play(&mut self, channel: &Channel, track: &Track, time: f64) -> Result<()> {
        let Some(node) = channel.target.node else { return Ok(()) };
        node.of(&self.nodes, "nodes")?;
        let at = |width| {
            let value = sample(self.source, track, width, time)?;
            require(value.iter().all(|number| number.is_finite()), "its value", &value, "finite").map(|()| value)
        };
        let moved = &mut self.nodes[node.0];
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

    /// Every node's transform in the world, given each one's parent. There must be no cycle. One that is bad is NaN.
    pub(super) fn worlds(&self, parents: &[Option<usize>]) -> Vec<DAffine3> {
        let mut worlds = vec![None; parents.len()];
        for start in 0..parents.len() {
            let climb = std::iter::successors(Some(start), |&node| parents[node]);
            for node in climb.take_while(|&node| worlds[node].is_none()).collect::<Vec<_>>().into_iter().rev() {
                let local = self.local(node).unwrap_or(DAffine3::NAN);
                worlds[node] =
                    Some(parents[node].and_then(|parent| worlds[parent]).unwrap_or(DAffine3::IDENTITY) * local);
            }
        }
        worlds.into_iter().flatten().collect()
    }

    /// The weights of the morph targets of a node's `mesh`, which must exist.
    pub(super) fn weights(&self, node: usize, mesh: Whole) -> &[f64] {
        let (document, moved) = (self.source.document, self.nodes[node].weights.as_ref());
        moved.or(document.nodes[node].weights.as_ref()).unwrap_or(&document.meshes[mesh.0].weights)
    }
}

/// A track's value at a time. Its elements have `width` components, and 4 is a rotation. A key of weights has many.
fn sample(source: &Source, track: &Track, width: usize, time: f64) -> Result<Vec<f64>> {
    let times = Accessor::open(source, track.input, 1..=1)?;
    let values = Accessor::open(source, track.output, width..=width)?;
    let values = if width == 3 { values } else { values.normalized() };
    // A key of a spline is its slope coming in, its value, and its slope going out.
    let parts = if is(&track.interpolation, "CUBICSPLINE") { 3 } else { 1 };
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
    if passed == 0 || passed == times.count || is(&track.interpolation, "STEP") {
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

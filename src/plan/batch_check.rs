//! Checks a batch, and finds the box around it.
//!
//! Only the vertices that an index uses count, so a caller may leave anything in the rest. Nearly always all are sound,
//! and that is quickest to find by going through them in order.

use glam::Vec3A;
use rayon::prelude::*;

use super::Batch;
use super::batch::VertexWords;
use crate::error::{Result, require, require_all_finite, require_finite};
use crate::scene::Bounds;
use crate::scene::geometry::{all_finite, check_count, check_indices};
use crate::scene::graph::check_transform;

const VERTICES_PER_TASK: usize = 1 << 14;

/// Joins what `of` gives for the pieces of a list, on all the threads if it is long.
fn in_pieces<T: Sync, R: Send>(items: &[T], of: impl Fn(&[T]) -> R + Sync, join: fn(R, R) -> R) -> R {
    if items.len() <= VERTICES_PER_TASK {
        return of(items);
    }
    items.par_chunks(VERTICES_PER_TASK).map(&of).reduce_with(join).expect("the list is long")
}

/// Refuses a batch whose geometry cannot be drawn through a lens that has, or has not, `perspective`.
pub(super) fn check(batch: &Batch, perspective: bool) -> Result<()> {
    let count = batch.vertices.len();
    batch.transform.as_ref().map(check_transform).transpose()?;
    check_indices(batch.indices, count, batch.topology)?;
    check_count("tangent", batch.tangents.map_or(count, <[_]>::len), count)?;
    check_count("second uv", batch.second_uvs.map_or(count, <[_]>::len), count)?;

    let any_depth = !perspective || batch.transform.is_some();
    let is_valid = |vertex: &VertexWords| all_finite(&[*vertex]) & (vertex[2] > 0.0 || any_depth);
    let are_valid = |vertices: &[VertexWords]| vertices.iter().fold(true, |all, vertex| all & is_valid(vertex));
    let are_extras_valid = || batch.tangents.is_none_or(all_finite) && batch.second_uvs.is_none_or(all_finite);
    if batch.corner_count() >= count && in_pieces(batch.vertices, are_valid, |a, b| a & b) && are_extras_valid() {
        return Ok(());
    }
    let check_one = |k: usize| {
        let is_sound = is_valid(&batch.vertices[k]) && batch.tangents.is_none() && batch.second_uvs.is_none();
        if is_sound {
            Ok(())
        } else {
            check_vertex(batch, k, any_depth).map_err(|error| error.within(format_args!("vertex {k}")))
        }
    };
    match batch.indices {
        Some(indices) => indices.iter().try_for_each(|&k| check_one(k as usize)),
        None => (0..count).try_for_each(check_one),
    }
}

fn check_vertex(batch: &Batch, k: usize, any_depth: bool) -> Result<()> {
    let vertex @ [x, y, depth, ..] = batch.vertices[k];
    if batch.transform.is_some() {
        require_all_finite("position", &vertex[..3])?;
    } else {
        [("x", x), ("y", y), ("view_depth", depth)]
            .into_iter()
            .try_for_each(|(field, value)| require_finite(field, value))?;
        require(depth > 0.0 || any_depth, "view_depth", depth, "positive under perspective")?;
    }
    require_all_finite("normal", &vertex[3..6])?;
    require_all_finite("uv", &vertex[6..8])?;
    require_all_finite("color", &vertex[8..])?;
    require_all_finite("tangent", batch.tangents.map_or(&[], |tangents| &tangents[k]))?;
    require_all_finite("second uv", batch.second_uvs.map_or(&[], |uvs| &uvs[k]))
}

/// The box around the triangles of a valid batch, if it has any.
pub(super) fn bounds(batch: &Batch) -> Option<Bounds> {
    const EMPTY: [Vec3A; 2] = [Vec3A::INFINITY, Vec3A::NEG_INFINITY];
    let join = |[low, high]: [Vec3A; 2], [a, b]: [Vec3A; 2]| [low.min(a), high.max(b)];
    let around = |vertex: &VertexWords| [Vec3A::from_slice(vertex); 2];
    let [low, high] = match batch.indices {
        Some(all) => {
            in_pieces(all, |some| some.iter().map(|&k| around(&batch.vertices[k as usize])).fold(EMPTY, join), join)
        }
        None => in_pieces(batch.vertices, |some| some.iter().map(around).fold(EMPTY, join), join),
    };
    low.is_finite().then(|| Bounds { min: low.as_dvec3(), max: high.as_dvec3() })
}

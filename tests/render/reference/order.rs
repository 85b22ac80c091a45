//! The order of fragments: that of the parts, except that each sample's in a run of blended parts go from far to near.

use fogbow::glam::DVec2;
use fogbow::{Blend, Order};

use super::fragment::{Fragment, Verdict};
use super::fragments;
use super::ray::Triangle;
use super::shade::Shader;
use crate::stage::{Part, Stage};

struct Listed<'a> {
    sample: usize,
    fragment: Fragment,
    shader: &'a Shader<'a>,
    ids: [u32; 2],
    /// The count of parts before it that end a run if they are in view, and may not be.
    doubts: usize,
}

fn has_usual_depth_state(part: &Part) -> bool {
    let (material, is_opaque) = (&part.surface.material, part.surface.blend() == Blend::Opaque);
    material.depth_test && material.depth_write.unwrap_or(is_opaque) == is_opaque
}

/// Sorts each sample's fragments, and makes those doubtful whose order is.
fn sort(run: &mut Vec<Listed>) {
    run.retain(|listed| listed.fragment.shows != Verdict::No);
    run.sort_by(|a, b| a.sample.cmp(&b.sample).then(b.fragment.depth.high.total_cmp(&a.fragment.depth.high)));
    for index in 1..run.len() {
        let (far, near) = (&run[index - 1], &run[index]);
        if far.sample == near.sample
            && (near.fragment.depth.is_below(far.fragment.depth) != Verdict::Yes || near.doubts < far.doubts)
        {
            run[index].fragment.shows = Verdict::Maybe;
        }
    }
}

/// Shows `take` each fragment in the order of drawing, with its sample's number, its shader, and its ids.
pub fn rasterize(
    stage: &Stage,
    points: &[DVec2],
    most_taps: u32,
    mut take: impl FnMut(usize, &Fragment, &Shader, [u32; 2]),
) {
    let parts = stage.parts();
    let is_opaque = |part: &Part| part.surface.blend() == Blend::Opaque;
    let first_unusual =
        parts.iter().find(|part| is_opaque(part) && !has_usual_depth_state(part)).map(|part| part.number);
    let shader = |part| {
        let mut shader = Shader::new(stage, &(part as &Part).surface, most_taps);
        shader.mask_samples = if is_opaque(part) && has_usual_depth_state(part) { points.len() } else { 1 };
        shader.surely_samples_mask = first_unusual.is_none_or(|first| part.number < first);
        shader
    };
    let (shaders, mut run, mut doubts): (Vec<_>, _, _) = (parts.iter().map(shader).collect(), Vec::new(), 0);
    let mut draw = |all: Vec<Listed>| all.iter().for_each(|it| take(it.sample, &it.fragment, it.shader, it.ids));
    for (part, shader) in parts.iter().zip(&shaders) {
        let mut own = Vec::new();
        for (corners, number) in part.triangles.iter().zip(part.first_triangle..) {
            let Some(triangle) = Triangle::new(stage, corners) else { continue };
            for (x, y) in triangle.candidates(stage) {
                let first = (y * stage.width + x) as usize * points.len();
                for (fragment, sample) in fragments(&triangle, shader, (x, y), points).into_iter().zip(first..) {
                    own.extend(fragment.map(|fragment| Listed {
                        sample,
                        fragment,
                        shader,
                        ids: [part.object, number],
                        doubts,
                    }));
                }
            }
        }
        if stage.order == Order::Pixel && !is_opaque(part) && has_usual_depth_state(part) {
            run.append(&mut own);
        } else if run.is_empty() || own.iter().any(|listed| listed.fragment.shows == Verdict::Yes) {
            sort(&mut run);
            draw(std::mem::take(&mut run));
            draw(own);
        } else {
            doubts += 1;
            run.append(&mut own);
        }
    }
    sort(&mut run);
    draw(run);
}

//! The data outputs: those of the last surface that is drawn at a pixel's centre.

use fogbow::glam::{DVec2, Vec3};
use fogbow::{Blend, Frame};

use super::fragment::Verdict;
use super::{cleared, rasterize};
use crate::stage::Stage;

/// The count of pixels that surely show a surface, or else the first whose data is wrong. The frame has every output.
pub fn check_data(stage: &Stage, frame: &Frame) -> Result<usize, String> {
    let mut samples = cleared(stage, 1);
    let mut nearest = vec![None; samples.len()];
    rasterize(stage, &[DVec2::splat(0.5)], 1, |pixel, fragment, shader, ids| {
        let is_surface = match shader.surface.blend() {
            Blend::Opaque => Verdict::Yes,
            Blend::Alpha | Blend::Premultiplied => fragment.is_as_opaque_as(stage.data_alpha),
            _ => Verdict::No,
        };
        match samples[pixel].take(fragment, shader).min(is_surface) {
            Verdict::Yes => nearest[pixel] = Some((*fragment, ids)),
            Verdict::Maybe => samples[pixel].is_sure = false,
            Verdict::No => {}
        }
    });
    let mut surfaces = 0;
    for pixel in (0..samples.len()).filter(|&pixel| samples[pixel].is_sure) {
        let [depth, veil] = [frame.depth(), frame.veil()].map(|plane| f64::from(plane.unwrap()[pixel]));
        let ids = [frame.ids(), frame.triangle_ids()].map(|plane| plane.unwrap()[pixel]);
        let normal = Vec3::from(frame.normals().unwrap()[pixel]).as_dvec3();
        let is_right = nearest[pixel].map_or(ids == [0; 2] && depth == 0.0 && normal.length() == 0.0, |(it, own)| {
            surfaces += 1;
            let margin = 1e-5 * it.depth.high.abs();
            own == ids
                && (it.depth.low - margin..=it.depth.high + margin).contains(&depth)
                && (veil - it.layer.veil.x).abs() <= it.slack.veil.x + 1e-4
                && (normal - it.layer.normal).length() <= it.slack.normal.length() + 2e-4
        });
        if !is_right {
            let expected =
                nearest[pixel].map(|(it, ids)| (ids, it.depth.low, it.layer.veil.x, it.layer.normal, it.slack.normal));
            return Err(format!("pixel {pixel} has {:?}, and not {expected:?}", (ids, depth, veil, normal)));
        }
    }
    Ok(surfaces)
}

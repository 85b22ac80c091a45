//! Takes the bad values out of a geometry, by the rule in [`warnings`](super::warnings). A reader marks what it could
//! not read with a NaN, or with an index that is out of range.

use glam::{Vec2, Vec3};

use super::warnings::Cost;
use crate::scene::geometry::all_finite;
use crate::scene::{GeometryBuilder, Topology};

/// Makes the builder one that builds, and `reports` what that cost. No corner may be left over.
pub(super) fn mend(builder: &mut GeometryBuilder, report: &dyn Fn(Cost, String)) {
    mend_corners(builder, report);
    mend_attribute(&mut builder.normals, "normal", [0.0; 3], report);
    mend_attribute(&mut builder.uvs, "uv", [0.0; 2], report);
    mend_attribute(&mut builder.second_uvs, "second uv", [0.0; 2], report);
    mend_attribute(&mut builder.colors, "colour", [1.0; 4], report);
    mend_tangents(builder, report);
}

/// No value stands for a missing tangent, so it is derived from the uvs. Exporters write zero for one that they lack.
fn mend_tangents(builder: &mut GeometryBuilder, report: &dyn Fn(Cost, String)) {
    let is_bad = |tangent: &[f32; 4]| !all_finite(&[*tangent]) || tangent[..3] == [0.0; 3] || tangent[3] == 0.0;
    let Some(mut tangents) = builder.tangents.take_if(|tangents| tangents.iter().any(is_bad)) else { return };
    if let Some(vertex) = tangents.iter().position(|tangent| !all_finite(&[*tangent])) {
        report(Cost::Attribute, format!("the tangent of vertex {vertex} is not finite"));
    }
    let (Some(uvs), Some(normals), Some(indices)) = (&builder.uvs, &builder.normals, &builder.indices) else { return };
    if tangents.iter().all(is_bad) || builder.topology != Topology::Triangles {
        return;
    }
    for corners in indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|k| k as usize)) {
        let ([a, b, c], [p, q, r]) =
            (corners.map(|k| Vec3::from(builder.positions[k])), corners.map(|k| Vec2::from(uvs[k])));
        let (side, [first, second]) = ((q - p).perp_dot(r - p).signum(), [q - p, r - p]);
        let (along_u, along_v) =
            (((b - a) * second.y - (c - a) * first.y) * side, ((c - a) * first.x - (b - a) * second.x) * side);
        for vertex in corners {
            let normal = Vec3::from(normals[vertex]).normalize_or_zero();
            let tangent = along_u.reject_from_normalized(normal).normalize_or_zero();
            if is_bad(&tangents[vertex]) {
                // The bitangent points up the image, where v falls.
                tangents[vertex] =
                    tangent.extend(if normal.cross(tangent).dot(along_v) > 0.0 { -1.0 } else { 1.0 }).into();
            }
        }
    }
    replace_bad(&mut tangents, [0.0; 4]);
    builder.tangents = Some(tangents);
}

fn mend_attribute<const N: usize>(
    values: &mut Option<Vec<[f32; N]>>,
    name: &str,
    absent: [f32; N],
    report: &dyn Fn(Cost, String),
) {
    let Some(values) = values.as_mut().filter(|values| !all_finite(values)) else { return };
    let (bad, total) = (replace_bad(values, absent), values.len());
    report(
        Cost::Attribute,
        format!("the {name} of vertex {} is not finite ({} of {total} are not)", bad[0], bad.len()),
    );
}

/// Gives the numbers of the values that it has replaced.
fn replace_bad<const N: usize>(values: &mut [[f32; N]], with: [f32; N]) -> Vec<usize> {
    let bad: Vec<_> = (0..values.len()).filter(|&k| !all_finite(&values[k..=k])).collect();
    bad.iter().for_each(|&k| values[k] = with);
    bad
}

/// A primitive with nothing new to show takes the place of each that is lost, so that later ones keep their numbers.
fn mend_corners(
    GeometryBuilder { positions, indices, topology, .. }: &mut GeometryBuilder,
    report: &dyn Fn(Cost, String),
) {
    let count = positions.len();
    if all_finite(positions) && indices.iter().flatten().max().is_none_or(|&index| (index as usize) < count) {
        return;
    }
    let (indices, each) = (indices.get_or_insert_with(|| (0..count as u32).collect()), topology.corners());
    let is_good = |&index: &u32| positions.get(index as usize).is_some_and(|position| all_finite(&[*position]));
    let stray = indices.iter().copied().enumerate().find(|&(_, index)| index as usize >= count);
    let refuge = indices.chunks(each).find(|corners| corners.iter().all(is_good)).map(|corners| corners[0]);
    let lost = indices.chunks_mut(each).filter(|corners| !corners.iter().all(is_good));
    let lost = lost.map(|corners| corners.fill(refuge.unwrap_or(0))).count();
    let cost = format!("which costs {lost} of {} {}", indices.len() / each, ["points", "lines", "triangles"][each - 1]);
    if let Some((corner, index)) = stray {
        report(Cost::Faces, format!("index {corner} is {index}, and out of range: there are {count} vertices, {cost}"));
    }
    let stand_in = refuge.map_or([0.0; 3], |k| positions[k as usize]);
    if let bad @ [first, ..] = &replace_bad(positions, stand_in)[..] {
        report(
            if lost == 0 { Cost::Remark } else { Cost::Faces },
            format!("the position of vertex {first} is not finite ({} of {count} are not), {cost}", bad.len()),
        );
    }
    if refuge.is_none() {
        indices.clear();
    }
}

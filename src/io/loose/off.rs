//! Reads Geomview's OFF, as ModelNet and CGAL write it.

use glam::DVec3;

use super::piece::{Piece, decode_colors, plain_scene};
use super::polygon::Cutter;
use super::text::{excerpt, lines, on_line, whole, words};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::text::{decode, number};
use crate::io::warnings::Cost;
use crate::scene::{Scene, Topology};

/// What the letters before `OFF` say that a vertex has.
#[derive(Default)]
struct Layout {
    has_uv: bool,
    has_color: bool,
    has_normal: bool,
    has_divisor: bool,
}

/// A polygon, or with fewer corners a line or a point.
struct Face {
    corners: std::ops::Range<usize>,
    color: Option<[f32; 4]>,
}

fn read_numbers(line: &str, into: &mut Vec<f64>) {
    into.clear();
    into.extend(words(line).map(|word| number(word).unwrap_or(f64::NAN)));
}

/// A single number would be a place in a palette, which the file does not have.
fn color(values: &[f64]) -> Option<[f32; 4]> {
    (values.len() >= 3).then(|| std::array::from_fn(|k| values.get(k).map_or(-1.0, |&value| value as f32)))
}

/// The layout, and what follows the keyword. ModelNet has the counts there, at times with no space before them.
fn read_keyword(line: &str) -> Result<(Layout, &str)> {
    let Some(at) = line.to_ascii_uppercase().find("OFF").filter(|&at| !line[..at].contains('#')) else {
        return Ok((Layout::default(), line));
    };
    let (letters, rest) = (line[..at].to_ascii_uppercase(), &line[at + 3..]);
    if letters.contains(|letter| !"STCN4".contains(letter)) || line[..at].ends_with('n') && line[at..].starts_with('O')
    {
        return Err(Error::invalid(format!("{} is not a kind of OFF in three dimensions", excerpt(line))));
    } else if words(rest).next().is_some_and(|word| word.eq_ignore_ascii_case("binary")) {
        return Err(Error::invalid("binary OFF is not supported"));
    }
    let [has_uv, has_color, has_normal, has_divisor] = ["ST", "C", "N", "4"].map(|letter| letters.contains(letter));
    Ok((Layout { has_uv, has_color, has_normal, has_divisor }, rest))
}

impl Layout {
    fn add_vertex(&self, values: &[f64], to: &mut Piece) {
        let vector = |at: usize| values.get(at..at + 3).map_or(DVec3::NAN, DVec3::from_slice);
        let divisor = if self.has_divisor { values.get(3).copied().unwrap_or(f64::NAN) } else { 1.0 };
        let after = 3 + usize::from(self.has_divisor);
        to.positions.push(vector(0) / divisor);
        to.normals.extend(self.has_normal.then(|| vector(after).as_vec3().to_array()));
        let channels =
            after + 3 * usize::from(self.has_normal)..values.len().saturating_sub(2 * usize::from(self.has_uv));
        to.colors.extend(self.has_color.then(|| values.get(channels).and_then(color).unwrap_or([-1.0; 4])));
    }
}

pub(in crate::io) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let (text, mut values) = (decode(bytes), Vec::new());
    let mut rows = lines(&text).filter(|(_, line)| words(line).next().is_some());
    let (layout, counts) = read_keyword(rows.next().map_or("", |(_, line)| line))?;
    read_numbers(
        if words(counts).next().is_some() { counts } else { rows.next().map_or("", |row| row.1) },
        &mut values,
    );
    let [Some(vertex_count), Some(face_count)] = [0, 1].map(|k| values.get(k).copied().and_then(whole)) else {
        return Err(Error::invalid("the file has no counts of vertices and faces, and may not be OFF"));
    };
    let cut_off = |what: &str, read: usize, count: usize| {
        Error::invalid(format!("the file is cut off: it has {read} of {count} {what}"))
    };

    let mut shared = Piece::default();
    for read in 0..vertex_count {
        read_numbers(rows.next().ok_or_else(|| cut_off("vertices", read, vertex_count))?.1, &mut values);
        layout.add_vertex(&values, &mut shared);
    }
    decode_colors(&mut shared.colors);

    let (mut faces, mut corners, mut read) = (Vec::new(), Vec::new(), 0);
    for (number, line) in rows {
        read_numbers(line, &mut values);
        read += 1;
        let listed = whole(values[0]).and_then(|count| values[1..].split_at_checked(count));
        let is_vertex = |&index: &f64| whole(index).is_some_and(|index| index < vertex_count);
        let Some((own, rest)) = listed.filter(|(own, _)| own.iter().all(is_vertex)) else {
            context.warn(
                Cost::Faces,
                format_args!("line {number}: {} is not a face of the {vertex_count} vertices", excerpt(line)),
            );
            continue;
        };
        faces.push((number, Face { corners: corners.len()..corners.len() + own.len(), color: color(rest) }));
        corners.extend(own.iter().map(|&index| index as u32));
    }
    if read < face_count {
        return Err(cut_off("faces", read, face_count));
    } else if read > face_count {
        context.warn(Cost::Remark, format_args!("the header counts {face_count} faces, but all {read} are read"));
    } else if read == 0 {
        return plain_scene(vec![Piece { topology: Topology::Points, ..shared }], context);
    }
    plain_scene(pieces(shared, &faces, &corners)?, context)
}

/// The triangles, the lines and the points. Faces with colours of their own share no vertex.
fn pieces(mut shared: Piece, faces: &[(usize, Face)], corners: &[u32]) -> Result<Vec<Piece>> {
    let mut colors = Vec::new();
    if faces.iter().any(|(_, face)| face.color.is_some()) {
        colors.extend(faces.iter().map(|(_, face)| face.color.unwrap_or([-1.0; 4])));
        decode_colors(&mut colors);
    }
    let mut own =
        [Topology::Triangles, Topology::Lines, Topology::Points].map(|topology| Piece { topology, ..Piece::default() });
    let (mut cutter, mut points) = (Cutter::default(), Vec::new());
    for (k, (line, face)) in faces.iter().enumerate().filter(|(_, (_, face))| !face.corners.is_empty()) {
        let vertices = &corners[face.corners.clone()];
        points.clear();
        points.extend(vertices.iter().map(|&vertex| shared.positions[vertex as usize]));
        let order =
            if points.len() < 3 { &[0, 1][..points.len()] } else { cutter.cut(&points).map_err(on_line(*line))? };
        if colors.is_empty() && points.len() >= 3 {
            shared.indices.extend(order.iter().map(|&corner| vertices[corner as usize]));
            continue;
        }
        let piece = &mut own[3 - points.len().min(3)];
        piece.indices.extend(order.iter().map(|corner| piece.positions.len() as u32 + corner));
        piece.positions.extend(&points);
        for vertex in vertices.iter().map(|&vertex| vertex as usize) {
            piece.normals.extend(shared.normals.get(vertex));
            piece.colors.extend(shared.colors.get(vertex).filter(|_| face.color.is_none()).or(colors.get(k)));
        }
    }
    Ok([shared].into_iter().chain(own).collect())
}

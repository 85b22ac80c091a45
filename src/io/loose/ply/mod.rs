//! Reads PLY, as text or in either byte order.

mod header;
mod table;

use std::borrow::Cow;
use std::collections::BTreeMap;

use glam::DVec3;
use rayon::prelude::*;

use self::header::{Header, Kind};
use self::table::{Body, Column, Table};
use super::piece::{Object, Piece, add_objects, finite, light_of, plain_material};
use super::polygon::Cutter;
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::limits::Limit;
use crate::scene::{Blend, Sampler, Scene, Texture};

const POSITION: &[[&str; 3]] = &[["x", "y", "z"]];
const NORMAL: &[[&str; 3]] = &[["nx", "ny", "nz"], ["normal_x", "normal_y", "normal_z"]];
const UV: &[[&str; 2]] = &[["s", "t"], ["u", "v"], ["texture_u", "texture_v"], ["texture_s", "texture_t"]];
const COLOR: &[[&str; 3]] =
    &[["red", "green", "blue"], ["diffuse_red", "diffuse_green", "diffuse_blue"], ["r", "g", "b"]];
const ALPHA: &[[&str; 1]] = &[["alpha"], ["diffuse_alpha"]];
const INDICES: &[&str] = &["vertex_indices", "vertex_index"];
/// MeshLab's: a uv for each corner of a face, and which of the header's textures it has.
const CORNER_UVS: &[&str] = &["texcoord"];
const TEXTURE: &[[&str; 1]] = &[["texnumber"]];

fn is_wanted(name: &str) -> bool {
    let lists = [POSITION.as_flattened(), NORMAL.as_flattened(), UV.as_flattened(), COLOR.as_flattened()];
    let more = [ALPHA.as_flattened(), INDICES, CORNER_UVS, TEXTURE.as_flattened()];
    lists.iter().chain(&more).any(|names| names.contains(&name))
}

pub(in crate::io) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let recoded = encoding_rs::Encoding::for_bom(bytes).filter(|&(encoding, _)| encoding != encoding_rs::UTF_8);
    let bytes =
        recoded.map_or(Cow::from(bytes), |(encoding, _)| encoding.decode(bytes).0.into_owned().into_bytes().into());
    let (header, rest) = Header::read(&bytes)?;
    let mut body = Body::new(rest, header.encoding, bytes[..bytes.len() - rest.len()].contains(&b'\n'));
    let (mut vertices, mut faces, mut strips) = Default::default();
    for element in &header.elements {
        match element.name.as_str() {
            "vertex" => vertices = body.read(element, is_wanted)?,
            "face" => faces = body.read(element, is_wanted)?,
            "tristrips" => strips = body.read(element, is_wanted)?,
            _ => drop(body.read(element, |_| false)?),
        }
    }
    let has_lines = header.elements.iter().any(|element| element.name == "edge" && element.count > 0);
    if has_lines || (vertices.rows > 0 && faces.rows + strips.rows == 0) {
        context.warn("points and lines are not drawn");
    }

    let mut shared = shared_vertices(&vertices)?;
    let has_uvs = !shared.uvs.is_empty() || faces.list(CORNER_UVS).is_some();
    let textures = textures(if has_uvs { &header.textures } else { &[] }, context)?;
    // MeshLab writes colours that it does not show: under a texture, and of one value where the others vary.
    let is_textured = textures.iter().any(Option::is_some);
    let mut face_colors = if is_textured { Vec::new() } else { colors(&faces) };
    let varies = |colors: &[[f32; 4]]| colors.iter().any(|color| *color != colors[0]);
    if is_textured
        || (!face_colors.is_empty() && !varies(&shared.colors) && (shared.colors.is_empty() || varies(&face_colors)))
    {
        shared.colors.clear();
    } else {
        face_colors.clear();
    }
    let mut material = plain_material(!(shared.colors.is_empty() && face_colors.is_empty()));
    if shared.colors.iter().chain(&face_colors).any(|color| color[3] < 1.0) {
        material.blend = Blend::Alpha;
    }

    let pieces = cut_faces(shared, &faces, &strips, &face_colors, is_textured)?;
    context.check(Limit::Triangles, pieces.values().map(|piece| piece.indices.len() as u64 / 3).sum())?;
    let mut scene = Scene::new();
    let with_material = |(number, piece): (i32, Piece)| {
        let texture = usize::try_from(number).ok().and_then(|number| textures.get(number).cloned().flatten());
        (
            piece,
            scene
                .add_material(texture.map_or(material.clone(), |texture| plain_material(true).with_color_map(texture))),
        )
    };
    let pieces = pieces.into_iter().map(with_material).collect();
    add_objects(&mut scene, vec![Object { name: String::new(), pieces }]).map(|()| scene)
}

fn textures(names: &[String], context: &Context) -> Result<Vec<Option<Texture>>> {
    let opened: Vec<_> = names.iter().map(|name| context.image_file(name, context.path)).collect::<Result<_>>()?;
    let made: Vec<_> = opened
        .par_iter()
        .map(|image| image.as_ref().map(|image| Texture::color(&image.decode()?, Sampler::TRILINEAR)))
        .collect();
    made.into_iter().map(Option::transpose).collect()
}

fn narrowed<const N: usize>(table: &Table, names: &[[&str; N]]) -> Vec<[f32; N]> {
    let rows =
        |columns: [&Column; N]| (0..table.rows).map(|row| columns.map(|column| column.values[row] as f32)).collect();
    table.scalars(names).map_or_else(Vec::new, rows)
}

/// Linear colours. An alpha that is 0 throughout is one that the writer did not fill in.
fn colors(table: &Table) -> Vec<[f32; 4]> {
    let Some(channels) = table.scalars(COLOR) else { return Vec::new() };
    let largest =
        |columns: &[&Column]| columns.iter().flat_map(|column| &column.values).fold(0.0, |a: f64, &b| a.max(b));
    // Integers wider than a byte often hold only bytes, and so may floats.
    let white = |columns: &[&Column]| match largest(columns) {
        ..=2.0 if columns[0].kind.kind == Kind::Float => 1.0,
        ..=255.0 => 255.0,
        _ => 65_535.0,
    };
    let alpha = table.scalars(ALPHA).filter(|alpha| largest(alpha) > 0.0).map(|alpha| (alpha[0], white(&alpha)));
    let white = white(&channels);
    let color = |row: usize| {
        let [red, green, blue] = channels.map(|column| light_of(column.values[row] / white));
        [red, green, blue, alpha.map_or(1.0, |(column, opaque)| (column.values[row] / opaque) as f32)]
    };
    (0..table.rows).map(color).collect()
}

fn shared_vertices(table: &Table) -> Result<Piece> {
    let columns = table.scalars(POSITION);
    let position = |row: usize| {
        let columns = columns.ok_or_else(|| Error::invalid("it has no x, y and z"))?;
        finite(columns.map(|column| column.values[row]).into())
    };
    let positions =
        (0..table.rows).map(|row| position(row).map_err(|error| error.within(format_args!("vertex {row}"))));
    let (normals, uvs, colors) = (narrowed(table, NORMAL), narrowed(table, UV), colors(table));
    Ok(Piece { positions: positions.collect::<Result<_>>()?, normals, uvs, colors, indices: Vec::new() })
}

/// The triangles of each texture's number. Where faces have colours or uvs of their own, no vertex is shared.
fn cut_faces(
    mut shared: Piece,
    faces: &Table,
    strips: &Table,
    face_colors: &[[f32; 4]],
    is_textured: bool,
) -> Result<BTreeMap<i32, Piece>> {
    let count = shared.positions.len();
    let vertex = |index: f64| match index as u32 {
        whole if f64::from(whole) == index && (whole as usize) < count => Ok(whole),
        _ => Err(Error::invalid(format!("vertex {index} is out of range: there are {count}"))),
    };
    let (corner_uvs, numbers) = (faces.list(CORNER_UVS), faces.scalars(TEXTURE).filter(|_| is_textured));
    let is_split = corner_uvs.is_some() || numbers.is_some() || !face_colors.is_empty();
    let (mut pieces, mut cutter, mut points) = (BTreeMap::<_, Piece>::new(), Cutter::default(), Vec::<DVec3>::new());
    let lists = faces.list(INDICES);
    let mut add_face = |row: usize| {
        let corners = lists.ok_or_else(|| Error::invalid("it has no vertex_indices"))?.row(row);
        points.clear();
        for &index in corners {
            points.push(shared.positions[vertex(index)? as usize]);
        }
        let triangles = cutter.cut(&points)?;
        if !is_split {
            shared.indices.extend(triangles.iter().map(|&corner| corners[corner as usize] as u32));
            return Ok(());
        }
        let piece = pieces.entry(numbers.map_or(0, |[column]| column.values[row] as i32)).or_default();
        piece.indices.extend(triangles.iter().map(|corner| piece.positions.len() as u32 + corner));
        piece.positions.extend(&points);
        for (k, index) in corners.iter().map(|&index| index as usize).enumerate() {
            let own_uv = corner_uvs
                .and_then(|column| column.row(row).as_chunks().0.get(k))
                .map(|uv| uv.map(|value| value as f32));
            piece.uvs.push(own_uv.or(shared.uvs.get(index).copied()).unwrap_or_default());
            piece.normals.extend(shared.normals.get(index));
            piece.colors.extend(face_colors.get(row).or(shared.colors.get(index)));
        }
        Ok(())
    };
    for row in 0..faces.rows {
        add_face(row).map_err(|error: Error| error.within(format_args!("face {row}")))?;
    }
    let rows = strips.list(INDICES).into_iter().flat_map(|list| (0..strips.rows).map(|row| list.row(row)));
    for (k, corners) in
        rows.flat_map(|row| row.split(|&index| index == -1.0)).flat_map(|strip| strip.windows(3).enumerate())
    {
        for place in [k % 2, 1 - k % 2, 2] {
            shared.indices.push(vertex(corners[place]).map_err(|error| error.within("tristrips"))?);
        }
    }
    if !shared.indices.is_empty() {
        pieces.insert(if is_split { i32::MIN } else { 0 }, shared);
    }
    Ok(pieces)
}

//! Reads PLY, as text or in either byte order. The crates for it refuse names of properties that real files have, and
//! keep a map for every row.

mod header;
mod table;

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;

use glam::DVec3;

use self::header::{Element, Header, Kind};
use self::table::{Body, Column, Table};
use super::piece::{Object, Piece, add_objects, light_of, plain_material, plain_scene, textured};
use super::polygon::Cutter;
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::images::Encoded;
use crate::io::limits::Limit;
use crate::io::text::decode;
use crate::io::warnings::Cost;
use crate::scene::{Blend, Material, Sampler, Scene, Topology};
use crate::threads;

const POSITION: &[[&str; 3]] = &[["x", "y", "z"]];
const NORMAL: &[[&str; 3]] = &[["nx", "ny", "nz"], ["normal_x", "normal_y", "normal_z"]];
const UV: &[[&str; 2]] = &[["s", "t"], ["u", "v"], ["texture_u", "texture_v"], ["texture_s", "texture_t"]];
const COLOR: &[[&str; 3]] =
    &[["red", "green", "blue"], ["diffuse_red", "diffuse_green", "diffuse_blue"], ["r", "g", "b"]];
const ALPHA: &[[&str; 1]] = &[["alpha"], ["diffuse_alpha"]];
const INDICES: &[&str] = &["vertex_indices", "vertex_index"];
/// MeshLab's: a uv for each corner of a face, and which of the header's textures it has.
const CORNER_UVS: &[&str] = &["texcoord"];
const ENDS: &[[&str; 2]] = &[["vertex1", "vertex2"], ["v1", "v2"]];
const TEXTURE: &[[&str; 1]] = &[["texnumber"]];

fn is_wanted(name: &str) -> bool {
    let lists = [POSITION.as_flattened(), NORMAL.as_flattened(), UV.as_flattened(), COLOR.as_flattened()];
    let more = [ALPHA.as_flattened(), INDICES, CORNER_UVS, TEXTURE.as_flattened(), ENDS.as_flattened()];
    lists.iter().chain(&more).any(|names| names.contains(&name))
}

/// The header, and the vertices, faces, strips and edges.
fn read_tables(bytes: &[u8], context: &Context) -> Result<(Header, [Table; 4])> {
    let is_wide = encoding_rs::Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != encoding_rs::UTF_8);
    let recoded = is_wide.then(|| decode(bytes));
    let bytes = recoded.as_ref().map_or(bytes, |text| text.as_bytes());
    let (header, rest) = Header::read(bytes)?;
    let mut body = Body::new(rest, header.encoding, bytes[..bytes.len() - rest.len()].contains(&b'\n'));
    let [mut vertices, mut faces, mut strips, mut edges]: [Table; 4] = Default::default();
    for (place, element @ Element { name, count, .. }) in header.elements.iter().enumerate() {
        let kept = match name.as_str() {
            "vertex" | "vertices" => Some(&mut vertices),
            "face" | "faces" => Some(&mut faces),
            "tristrips" => Some(&mut strips),
            "edge" | "edges" => Some(&mut edges),
            _ => None,
        };
        // A few are enough to tell an element's rows from the next one's.
        let later = &header.elements[place + 1..header.elements.len().min(place + 9)];
        let table = body.read(element, later, |property| kept.is_some() && is_wanted(property))?;
        if table.rows as u64 > *count {
            context.warn(
                Cost::Remark,
                format_args!("the header counts {count} of {name}, but all {} are read", table.rows),
            );
        }
        kept.into_iter().zip([table]).for_each(|(kept, table)| *kept = table);
    }
    body.leftover()
        .inspect(|bytes| context.warn(Cost::Remark, format_args!("{bytes} bytes after the last element are ignored")));
    Ok((header, [vertices, faces, strips, edges]))
}

/// A large cloud's file, its table and its vertices are never all in memory at once.
pub(in crate::io) fn read(bytes: Vec<u8>, context: &Context) -> Result<Scene> {
    let (header, [vertices, faces, strips, edges]) = read_tables(&bytes, context)?;
    drop(bytes);
    header.textures.iter().for_each(|name| context.mention(name, context.home()));
    let mut shared = shared_vertices(&vertices)?;
    drop(vertices);
    if faces.rows + strips.rows + edges.rows == 0 {
        return plain_scene(vec![Piece { topology: Topology::Points, ..shared }], context);
    }
    let lines = lines(&shared, &edges, context);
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

    let pieces = cut_faces(shared, &faces, &strips, &face_colors, is_textured, context)?;
    context.check(Limit::Triangles, pieces.values().map(|piece| piece.indices.len() as u64 / 3).sum())?;
    let mut scene = Scene::new();
    let with_material = |(number, piece): (i32, Piece)| {
        let textured = usize::try_from(number).ok().and_then(|number| textures.get(number).cloned().flatten());
        (piece, scene.add_material(textured.unwrap_or_else(|| material.clone())))
    };
    let mut pieces: Vec<_> = pieces.into_iter().map(with_material).collect();
    pieces.extend(
        (lines.count() > 0).then(|| scene.add_material(lines.plain_material())).map(|material| (lines, material)),
    );
    let objects = vec![Object { name: String::new(), pieces }];
    add_objects(&mut scene, objects, |cost, cause| context.warn(cost, cause)).map(|()| scene)
}

/// A material for each of the textures that can be had.
fn textures(names: &[String], context: &Context) -> Result<Vec<Option<Material>>> {
    let find = |name: &String| context.salvage(Cost::Map, context.find(name, context.home()));
    let paths: Vec<_> = names.iter().map(find).collect::<Result<_>>()?;
    let distinct: BTreeMap<_, _> =
        paths.iter().zip(names).filter_map(|(path, name)| Some((path.as_ref()?, name))).collect();
    let opened = distinct.into_iter().map(|(path, name)| Ok((path, Encoded::open_file(path, name, context)?)));
    let material = |(path, image)| Ok((path, textured(image, Sampler::TRILINEAR, context)?));
    let made = threads::map(opened.collect::<Result<Vec<_>>>()?, material);
    let made: HashMap<_, _> = made.into_iter().collect::<Result<_>>()?;
    Ok(paths.iter().map(|path| made[path.as_ref()?].clone()).collect())
}

fn narrowed<const N: usize>(table: &Table, names: &[[&str; N]]) -> Vec<[f32; N]> {
    let rows = |columns: [&Column; N]| (0..table.rows).map(|row| columns.map(|column| column.at(row) as f32)).collect();
    table.scalars(names).map_or_else(Vec::new, rows)
}

/// Linear colours. An alpha that is 0 throughout is one that the writer did not fill in.
fn colors(table: &Table) -> Vec<[f32; 4]> {
    let Some(channels) = table.scalars(COLOR) else { return Vec::new() };
    let largest = |columns: &[&Column]| {
        columns
            .iter()
            .flat_map(|column| (0..table.rows).map(|row| column.at(row)))
            .filter(|value| value.is_finite())
            .fold(0.0, f64::max)
    };
    // Integers wider than a byte often hold only bytes, and so may floats.
    let white = |columns: &[&Column]| match largest(columns) {
        ..=2.0 if columns[0].kind.kind == Kind::Float => 1.0,
        ..=255.0 => 255.0,
        _ => 65_535.0,
    };
    let alpha = table.scalars(ALPHA).filter(|alpha| largest(alpha) > 0.0).map(|alpha| (alpha[0], white(&alpha)));
    let white = white(&channels);
    let color = |row: usize| {
        let [red, green, blue] = channels.map(|column| light_of(column.at(row) / white));
        [red, green, blue, alpha.map_or(1.0, |(column, opaque)| (column.at(row) / opaque) as f32)]
    };
    (0..table.rows).map(color).collect()
}

fn shared_vertices(table: &Table) -> Result<Piece> {
    let columns = table.scalars(POSITION).map_or_else(|| Err(Error::invalid("the vertices have no x, y and z")), Ok);
    let position = |row: usize| Ok(columns.clone()?.map(|column| column.at(row)).into());
    let positions = (0..table.rows).map(position);
    let (normals, uvs, colors) = (narrowed(table, NORMAL), narrowed(table, UV), colors(table));
    Ok(Piece { positions: positions.collect::<Result<_>>()?, normals, uvs, colors, ..Piece::default() })
}

/// The edges, each with vertices of its own.
fn lines(shared: &Piece, edges: &Table, context: &Context) -> Piece {
    let (mut piece, colors) = (Piece { topology: Topology::Lines, ..Piece::default() }, colors(edges));
    let (pair, list, count) = (edges.scalars(ENDS), edges.list(INDICES), shared.positions.len());
    for row in 0..edges.rows {
        let ends = pair.map(|pair| pair.map(|column| column.at(row))).or_else(|| list?.row(row).try_into().ok());
        let Some(ends) =
            ends.filter(|ends| ends.iter().all(|&end| end == f64::from(end as u32) && (end as usize) < count))
        else {
            context.warn(Cost::Faces, format_args!("edge {row} does not name two of the {count} vertices"));
            continue;
        };
        for end in ends.map(|end| end as usize) {
            piece.indices.push(piece.positions.len() as u32);
            piece.positions.push(shared.positions[end]);
            piece.normals.extend(shared.normals.get(end));
            piece.colors.extend(colors.get(row).or(shared.colors.get(end)));
        }
    }
    piece
}

/// The triangles of each texture's number. Where faces have colours or uvs of their own, no vertex is shared.
fn cut_faces(
    mut shared: Piece,
    faces: &Table,
    strips: &Table,
    face_colors: &[[f32; 4]],
    is_textured: bool,
    context: &Context,
) -> Result<BTreeMap<i32, Piece>> {
    let count = shared.positions.len();
    let is_in_range = |place: &dyn Display, corners: &[f64]| {
        let stray = corners.iter().find(|&&index| f64::from(index as u32) != index || index as usize >= count);
        stray
            .inspect(|index| {
                context.warn(Cost::Faces, format_args!("{place}: vertex {index} is out of range: there are {count}"))
            })
            .is_none()
    };
    let (corner_uvs, numbers) = (faces.list(CORNER_UVS), faces.scalars(TEXTURE).filter(|_| is_textured));
    let is_split = corner_uvs.is_some() || numbers.is_some() || !face_colors.is_empty();
    let (mut pieces, mut cutter, mut points) = (BTreeMap::<_, Piece>::new(), Cutter::default(), Vec::<DVec3>::new());
    let (lists, mut empty) = (faces.list(INDICES), Vec::new());
    let mut add_face = |row: usize| {
        let mut corners = lists.ok_or_else(|| Error::invalid("it has no vertex_indices"))?.row(row);
        if !is_in_range(&format_args!("face {row}"), corners) {
            // An empty face keeps the numbers of later triangles.
            empty.clear();
            empty.resize(if count > 0 { corners.len() } else { 0 }, 0.0);
            corners = &empty;
        } else if matches!(corners.len(), 1 | 2) {
            context.warn(Cost::Faces, format_args!("face {row} has {} corners, and needs 3", corners.len()));
        }
        points.clear();
        points.extend(corners.iter().map(|&index| shared.positions[index as usize]));
        let triangles = cutter.cut(&points)?;
        if !is_split {
            shared.indices.extend(triangles.iter().map(|&corner| corners[corner as usize] as u32));
            return Ok(());
        }
        let piece = pieces.entry(numbers.map_or(0, |[column]| column.at(row) as i32)).or_default();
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
        if is_in_range(&"tristrips", corners) {
            shared.indices.extend([k % 2, 1 - k % 2, 2].map(|place| corners[place] as u32));
        }
    }
    if !shared.indices.is_empty() {
        pieces.insert(if is_split { i32::MIN } else { 0 }, shared);
    }
    Ok(pieces)
}

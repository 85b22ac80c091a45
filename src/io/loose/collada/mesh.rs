//! Turns one of a COLLADA mesh's lists of primitives into a piece.

use std::collections::HashMap;
use std::rc::Rc;

use glam::DVec3;

use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::loose::piece::{Piece, light_of};
use crate::io::loose::polygon::Cutter;
use crate::io::loose::text::whole;
use crate::io::loose::xml::{Element, numbers};
use crate::io::warnings::Cost;
use crate::scene::Topology;

const SEMANTICS: [&str; 4] = ["POSITION", "NORMAL", "TEXCOORD", "COLOR"];

/// An attribute's values, and which of a corner's indices picks one.
struct Input {
    values: Rc<[f64]>,
    first: usize,
    stride: usize,
    offset: usize,
}

impl Input {
    /// Those that its stride has no room for are `absent`, and all are NaN if the `index` is out of range.
    fn get<const N: usize>(&self, index: usize, absent: f64) -> [f64; N] {
        let start = index.saturating_mul(self.stride).saturating_add(self.first);
        let given = |k: usize| self.values.get(start.saturating_add(k)).copied().unwrap_or(f64::NAN);
        std::array::from_fn(|k| if k < self.stride { given(k) } else { absent })
    }
}

/// The arrays that have been read, by their places in the file.
#[derive(Default)]
pub(super) struct Sources(HashMap<usize, Rc<[f64]>>);

fn count(element: Element, name: &str) -> Option<usize> {
    element.numbers([name])[0].and_then(whole)
}

fn indices(element: Element) -> impl Iterator<Item = usize> {
    numbers(element.text()).map(|index| whole(index).unwrap_or(usize::MAX))
}

impl Sources {
    fn input(&mut self, source: Element, offset: usize) -> Option<Input> {
        let accessor = source.at("technique_common/accessor");
        let array = source.at("float_array").or_else(|| accessor?.follow("source", "float_array"))?;
        let values = self.0.entry(array.place).or_insert_with(|| numbers(array.text()).collect()).clone();
        let [first, stride] = ["offset", "stride"].map(|name| count(accessor?, name));
        let stride = stride.unwrap_or_else(|| accessor.map_or(3, |accessor| accessor.all("param").count()));
        Some(Input { values, first: first.unwrap_or(0), stride, offset })
    }

    /// For each of the [`SEMANTICS`] the first, or that of the `uv_set`. Some are a list's own, and some its vertices'.
    fn inputs(&mut self, list: Element, uv_set: Option<&str>) -> [Option<Input>; 4] {
        let mut found = [const { None }; 4];
        for outer in list.all("input").take(64) {
            let (offset, vertices) = (count(outer, "offset").unwrap_or(0), outer.follow("source", "vertices"));
            let is_vertex = outer.get("semantic").as_deref() == Some("VERTEX");
            let inner = vertices.filter(|_| is_vertex).into_iter().flat_map(|vertices| vertices.all("input").take(64));
            for input in inner.chain([outer]) {
                let semantic = input.get("semantic").and_then(|name| SEMANTICS.iter().position(|own| *own == name));
                let is_chosen = |kind: &usize| {
                    found[*kind].is_none() || (*kind == 2 && uv_set.is_some() && input.get("set").as_deref() == uv_set)
                };
                if let Some(kind) = semantic.filter(is_chosen) {
                    found[kind] = input.follow("source", "source").and_then(|source| self.input(source, offset));
                }
            }
        }
        found
    }

    /// None if the element is no list of primitives, or has no positions.
    pub(super) fn piece(&mut self, list: Element, uv_set: Option<&str>, context: &Context) -> Result<Option<Piece>> {
        let topology = match list.name() {
            "triangles" | "polylist" | "polygons" | "trifans" | "tristrips" => Topology::Triangles,
            "lines" | "linestrips" => Topology::Lines,
            _ => return Ok(None),
        };
        let inputs @ [Some(_), ..] = self.inputs(list, uv_set) else {
            context.warn(Cost::Faces, format_args!("a list of {} has no positions", list.name()));
            return Ok(None);
        };
        let width = 1 + list.all("input").filter_map(|input| count(input, "offset")).max().unwrap_or(0);
        let (mut piece, mut numbers) = (Piece { topology, ..Piece::default() }, HashMap::new());
        let (mut cutter, mut points, mut sizes) =
            (Cutter::default(), Vec::new(), list.at("vcount").into_iter().flat_map(indices));
        let holed = list.all("ph").inspect(|_| context.warn(Cost::Remark, "the holes of polygons are filled"));
        for run in list.all("p").chain(holed.filter_map(|polygon| polygon.at("p"))) {
            // A list is read again for each set of materials that it is given.
            context.spend(16 * run.text().len() as u64 + 64)?;
            let listed: Vec<_> = indices(run).collect();
            let vertex = |corner: &[usize]| {
                let key = inputs.each_ref().map(|input| input.as_ref().map_or(0, |input| corner[input.offset]));
                *numbers.entry(key).or_insert_with(|| add_vertex(&mut piece, &inputs, key))
            };
            let vertices: Vec<u32> = listed.chunks_exact(width).map(vertex).collect();
            let mut add_polygon = |piece: &mut Piece, corners: &[u32]| {
                points.clear();
                points.extend(corners.iter().map(|&vertex| piece.positions[vertex as usize]));
                cutter
                    .cut(&points)
                    .map(|order| piece.indices.extend(order.iter().map(|&corner| corners[corner as usize])))
            };
            let mut rest = &vertices[..];
            match list.name() {
                "triangles" | "lines" => piece
                    .indices
                    .extend(rest.split_off(..rest.len() / topology.corners() * topology.corners()).unwrap_or_default()),
                "polylist" => {
                    while let Some(size) = Some(&mut sizes).filter(|_| !rest.is_empty()).and_then(Iterator::next) {
                        let corners = rest
                            .split_off(..size)
                            .ok_or_else(|| Error::invalid("a polylist has fewer corners than it counts"))?;
                        add_polygon(&mut piece, corners)?;
                    }
                }
                "polygons" => add_polygon(&mut piece, std::mem::take(&mut rest))?,
                "linestrips" => piece.indices.extend(std::mem::take(&mut rest).windows(2).flatten()),
                kind => {
                    let corners = |k: usize| {
                        if kind == "trifans" { [0, k + 1, k + 2] } else { [k, k + 1 + k % 2, k + 2 - k % 2] }
                    };
                    piece.indices.extend(
                        (0..std::mem::take(&mut rest).len().saturating_sub(2)).flat_map(corners).map(|k| vertices[k]),
                    );
                }
            }
            if !rest.is_empty() || !listed.len().is_multiple_of(width) {
                context.warn(Cost::Faces, format_args!("a list of {} has indices left over", list.name()));
            }
        }
        Ok(Some(piece))
    }
}

/// Gives its number.
fn add_vertex(piece: &mut Piece, [positions, normals, uvs, colors]: &[Option<Input>; 4], places: [usize; 4]) -> u32 {
    piece.positions.extend(positions.as_ref().map(|input| DVec3::from(input.get(places[0], 0.0))));
    piece.normals.extend(normals.as_ref().map(|input| input.get(places[1], 0.0).map(|value| value as f32)));
    piece.uvs.extend(uvs.as_ref().map(|input| input.get(places[2], 0.0).map(|value| value as f32)));
    piece.colors.extend(colors.as_ref().map(|input| {
        let [red, green, blue, alpha] = input.get(places[3], 1.0);
        [light_of(red), light_of(green), light_of(blue), alpha as f32]
    }));
    piece.positions.len() as u32 - 1
}

//! Reads STL, binary or text. Its normals are too often zero or wrong to use, so every facet is shaded flat.
//!
//! It is read by hand because a file's colours, and facets past a wrong count in its header, must be kept.

use glam::{DVec3, Vec3};
use rayon::prelude::*;

use super::piece::{Object, Piece, add_objects, light_of, plain_material};
use super::polygon::Cutter;
use super::text::{excerpt, keyword, lines, on_line};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::limits::Limit;
use crate::io::text::{decode, number};
use crate::io::warnings::Cost;
use crate::scene::Scene;

const HEADER_BYTES: usize = 84;
const FACET_BYTES: usize = 50;

pub(in crate::io) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let count = bytes.get(80..HEADER_BYTES).map(|word| u64::from(u32::from_le_bytes(word.as_chunks().0[0])));
    let solids = if is_text(bytes, count) {
        read_text(&decode(bytes), context)?
    } else {
        vec![(String::new(), read_binary(bytes, count, context)?)]
    };
    let mut scene = Scene::new();
    let material = scene.add_material(plain_material(solids.iter().any(|(_, piece)| !piece.colors.is_empty())));
    let objects = solids.into_iter().map(|(name, piece)| Object { name, pieces: vec![(piece, material)] });
    add_objects(&mut scene, objects.collect(), |cost, cause| context.warn(cost, cause)).map(|()| scene)
}

fn binary_size(count: u64) -> u64 {
    HEADER_BYTES as u64 + FACET_BYTES as u64 * count
}

/// Many binary files begin with `solid` too. But their count has a zero byte, or else it gives their size.
fn is_text(bytes: &[u8], count: Option<u64>) -> bool {
    let start = decode(&bytes[..bytes.len().min(512)]);
    let is_solid = start.trim_start().get(..5).is_some_and(|word| word.eq_ignore_ascii_case("solid"));
    is_solid
        && !start.split("endsolid").next().unwrap_or_default().contains('\0')
        && count.map(binary_size) != Some(bytes.len() as u64)
}

fn read_binary(bytes: &[u8], count: Option<u64>, context: &Context) -> Result<Piece> {
    let (needed, found) = (binary_size(count.unwrap_or(0)), bytes.len());
    let Some(mut count) = count.filter(|_| needed <= found as u64) else {
        return Err(Error::invalid(format!(
            "the file is cut off: as binary STL it needs {needed} bytes, but has {found}"
        )));
    };
    let (facets, rest) = bytes[HEADER_BYTES..].as_chunks::<FACET_BYTES>();
    let corners = |facet: &[u8; FACET_BYTES]| {
        let numbers: [[u8; 4]; 9] = bytemuck::pod_read_unaligned(&facet[12..48]);
        bytemuck::cast::<_, [[f32; 3]; 3]>(numbers.map(f32::from_le_bytes)).map(|corner| Vec3::from(corner).as_dvec3())
    };
    // A writer that streams its facets may never go back to count them all. Others pad their files.
    let (uncounted, all) = (&facets[count as usize..], facets.len());
    if uncounted.iter().flat_map(corners).any(|corner| corner != DVec3::ZERO) {
        if rest.is_empty() && (count == 0 || uncounted.iter().flat_map(corners).all(DVec3::is_finite)) {
            context.warn(Cost::Remark, format_args!("the header counts {count} facets, but all {all} are drawn"));
            count = all as u64;
        } else {
            context
                .warn(Cost::Remark, format_args!("{} bytes after the last facet are ignored", found as u64 - needed));
        }
    }
    context.check(Limit::Triangles, count)?;
    let facets = &facets[..count as usize];
    let positions = facets.par_iter().map(corners).collect::<Vec<_>>().into_flattened();
    let (colors, indices) = (colors(&bytes[..80], facets), (0..positions.len()).map(|index| index as u32).collect());
    Ok(Piece { positions, colors, indices, ..Piece::default() })
}

/// Each corner's colour, if the file has any. Materialise's form has `COLOR=` and a default in the header, red in the
/// lowest five bits, and bit 15 clear on a facet with its own. VisCAM's has blue lowest, and that bit set.
fn colors(header: &[u8], facets: &[[u8; FACET_BYTES]]) -> Vec<[f32; 4]> {
    let default = header.windows(9).find_map(|window| window.strip_prefix(b"COLOR="));
    let own = |facet: &[u8; FACET_BYTES]| {
        let word = u16::from_le_bytes([facet[48], facet[49]]);
        let shifts = if default.is_some() { [0, 5, 10] } else { [10, 5, 0] };
        (word != 0 && (word >> 15 == 0) == default.is_some())
            .then(|| shifts.map(|shift| usize::from(word >> shift & 31)))
    };
    if default.is_none() && facets.iter().all(|facet| own(facet).is_none()) {
        return Vec::new();
    }
    let levels: [f32; 32] = std::array::from_fn(|level| light_of(level as f64 / 31.0));
    let from_header = |bytes: &[u8]| [0, 1, 2].map(|channel| light_of(f64::from(bytes[channel]) / 255.0));
    let default = default.map_or(plain_material(false).color.rgb(), from_header);
    let color = |facet| own(facet).map_or(default, |own| own.map(|level| levels[level]));
    facets.iter().map(color).flat_map(|[red, green, blue]| [[red, green, blue, 1.0]; 3]).collect()
}

#[derive(Default)]
struct Solids {
    named: Vec<(String, Piece)>,
    is_open: bool,
    corners: Vec<DVec3>,
    cutter: Cutter,
}

impl Solids {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let (mut word, mut rest) = keyword(line);
        loop {
            let is = |name: &str| word.eq_ignore_ascii_case(name);
            if is("vertex") {
                let mut point = DVec3::ZERO;
                for axis in 0..3 {
                    (word, rest) = keyword(rest);
                    point[axis] = number(word).unwrap_or(f64::NAN);
                }
                self.corners.push(point);
            } else if is("endloop") || is("endfacet") {
                self.end_facet()?;
            } else if is("endsolid") || (is("end") && keyword(rest).0.eq_ignore_ascii_case("solid")) {
                self.is_open = false;
                return self.end_facet();
            } else if !self.is_open && word.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("solid")) {
                self.named.push((rest.to_owned(), Piece::default()));
                self.is_open = true;
                return Ok(());
            }
            if rest.is_empty() {
                return Ok(());
            }
            (word, rest) = keyword(rest);
        }
    }

    fn end_facet(&mut self) -> Result<()> {
        if matches!(self.corners.len(), 1 | 2) {
            let count = std::mem::take(&mut self.corners).len();
            return Err(Error::invalid(format!("a facet has {count} vertices, and needs 3")));
        }
        if let Some((_, piece)) = self.named.last_mut() {
            let first = piece.positions.len() as u32;
            piece.indices.extend(self.cutter.cut(&self.corners)?.iter().map(|corner| first + corner));
            piece.positions.append(&mut self.corners);
        }
        Ok(())
    }
}

fn read_text(text: &str, context: &Context) -> Result<Vec<(String, Piece)>> {
    let mut solids = Solids::default();
    for (number, line) in lines(text) {
        context.salvage(Cost::Faces, solids.read_line(line).map_err(on_line(number)))?;
    }
    match solids.named.last().filter(|_| solids.is_open || !solids.corners.is_empty()) {
        Some((name, _)) => {
            Err(Error::invalid(format!("the file is cut off: the solid {} has no endsolid", excerpt(name))))
        }
        None => Ok(solids.named),
    }
}

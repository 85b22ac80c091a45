//! Reads Wavefront OBJ. The crates for it narrow positions to f32, cut concave faces as fans, and refuse a whole file
//! for one bad line.

use std::collections::HashMap;
use std::ops::Range;

use glam::DVec3;

use super::mtl::Libraries;
use super::piece::{Object, Piece, add_objects, decode_colors, light_of, plain_scene};
use super::polygon::{Cutter, area_vector};
use super::text::{are_finite, excerpt, keyword, lines, numbers, on_line, unquoted, words};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::limits::Limit;
use crate::io::text::{decode, number};
use crate::io::warnings::Cost;
use crate::scene::{Scene, Topology};
use crate::threads;

/// In a [`Corner`]: it has no such attribute.
const NONE: u32 = u32::MAX;

/// The numbers of a position, a uv and a normal, from 0.
type Corner = [u32; 3];

/// What a bad one of those numbers costs.
const COSTS: [Cost; 3] = [Cost::Faces, Cost::Attribute, Cost::Attribute];

/// A polygon, a chain of lines, or some points.
struct Face {
    corners: Range<usize>,
    /// The smoothing group, or 0.
    group: u32,
    line: usize,
}

/// Faces in a row that share an object, a material and a kind.
struct Run {
    first_face: usize,
    object: usize,
    material: Option<usize>,
    topology: Topology,
}

#[derive(Default)]
struct File {
    positions: Vec<DVec3>,
    /// In sRGB. It ends at the last position that has one.
    colors: Vec<Option<[f64; 3]>>,
    uvs: Vec<[f32; 2]>,
    normals: Vec<Option<[f32; 3]>>,
    corners: Vec<Corner>,
    faces: Vec<Face>,
    runs: Vec<Run>,
    /// The count of triangles, lines and points; and whether any has been named, even badly.
    primitives: usize,
    has_elements: bool,
    names: Vec<String>,
    /// Whether objects are named by `o`. Until one is, each group is an object.
    has_objects: bool,
    material: Option<usize>,
    group: u32,
    groups: HashMap<String, u32>,
    /// The number of each name that `usemtl` has given.
    materials: HashMap<String, usize>,
    libraries: Libraries,
}

pub(in crate::io) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let (text, mut joined) = (decode(bytes), String::new());
    let mut file = File { names: vec![String::new()], ..File::default() };
    for (number, line) in lines(&text) {
        // In Shift JIS, the second byte of a character may be a backslash.
        let is_continued = |start: &&str| !line.starts_with('#') && !start.ends_with(|c: char| !c.is_ascii());
        match line.strip_suffix('\\').filter(is_continued) {
            Some(start) => joined.extend([start, " "]),
            None if joined.is_empty() => file.read_line(line, number, context)?,
            None => file.read_line(&(std::mem::take(&mut joined) + line), number, context)?,
        }
    }
    if !joined.is_empty() {
        return Err(Error::invalid("the file is cut off: its last line is to be continued"));
    } else if file.positions.is_empty() && file.faces.is_empty() {
        return Err(Error::invalid("the file has no vertices, and may not be Wavefront OBJ"));
    } else if !file.has_elements {
        return plain_scene(vec![file.into_cloud()], context);
    }
    context.check(Limit::Triangles, file.primitives as u64)?;
    context.check(Limit::Instances, file.runs.len() as u64)?;
    file.check_corners(context);
    file.into_scene(context)
}

impl File {
    fn read_line(&mut self, line: &str, number: usize, context: &Context) -> Result<()> {
        let (word, rest) = keyword(line);
        let is_good = |cost: Cost, name: &str, values: &[f64]| {
            let fault = || context.warn(cost, format_args!("line {number}: {} is not a finite {name}", excerpt(line)));
            are_finite(values) || {
                fault();
                false
            }
        };
        match word {
            "v" => {
                let ([x, y, z, red, green, blue], count) = numbers(rest, 3);
                if count == 6 && is_good(Cost::Attribute, "colour", &[red, green, blue]) {
                    self.colors.resize(self.positions.len(), None);
                    self.colors.push(Some([red, green, blue]));
                }
                self.positions.push(if is_good(Cost::Faces, "position", &[x, y, z]) {
                    DVec3::new(x, y, z)
                } else {
                    DVec3::NAN
                });
            }
            "vt" => {
                let (uv, _) = numbers(rest, 1);
                self.uvs.push(if is_good(Cost::Attribute, "uv", &uv) {
                    uv.map(|value| value as f32)
                } else {
                    [0.0; 2]
                });
            }
            "vn" => {
                let (normal, _) = numbers(rest, 3);
                self.normals
                    .push(is_good(Cost::Attribute, "normal", &normal).then(|| normal.map(|value| value as f32)));
            }
            "f" | "fo" => self.read_face(Topology::Triangles, rest, number, context),
            "l" => self.read_face(Topology::Lines, rest, number, context),
            "p" => self.read_face(Topology::Points, rest, number, context),
            "s" => {
                let (name, next) =
                    (words(rest).next().unwrap_or("off").to_ascii_lowercase(), self.groups.len() as u32 + 1);
                self.group = if matches!(&*name, "off" | "0") { 0 } else { *self.groups.entry(name).or_insert(next) };
            }
            "o" | "g" if word == "o" || !self.has_objects => {
                self.has_objects = word == "o";
                self.names.push(rest.to_owned());
            }
            "usemtl" => {
                let next = self.materials.len();
                self.material = Some(*self.materials.entry(unquoted(rest).into()).or_insert(next));
            }
            "mtllib" => self.libraries.read(rest, context).map_err(on_line(number))?,
            "curv" | "curv2" | "surf" => context.warn(Cost::Remark, "free-form curves and surfaces are not drawn"),
            _ if word.contains(|c: char| c.is_ascii_uppercase()) => {
                self.read_line(&format!("{} {rest}", word.to_ascii_lowercase()), number, context)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_face(&mut self, topology: Topology, text: &str, line: usize, context: &Context) {
        self.has_elements = true;
        let (start, counts) = (self.corners.len(), [self.positions.len(), self.uvs.len(), self.normals.len()]);
        for word in words(text) {
            let mut corner = [NONE; 3];
            for (k, part) in word.splitn(3, '/').enumerate().filter(|&(k, part)| k == 0 || !matches!(part, "" | "0")) {
                let index =
                    part.parse::<i64>().ok().or_else(|| number(part).filter(|n| n.fract() == 0.0).map(|n| n as i64));
                let index = index
                    .and_then(|index| u32::try_from(if index < 0 { counts[k] as i64 + index } else { index - 1 }).ok());
                corner[k] = index.filter(|&index| index != NONE).unwrap_or_else(|| {
                    context.warn(COSTS[k], format_args!("line {line}: the corner {} is out of range", excerpt(word)));
                    NONE
                });
            }
            self.corners.push(corner);
        }
        let least = topology.corners();
        if self.corners.len() < start + least {
            let count = self.corners.drain(start..).len();
            return context
                .warn(Cost::Faces, format_args!("line {line}: a face has {count} corners, and needs {least}"));
        }
        self.primitives += self.corners.len() - start + 1 - least;
        let object = self.names.len() - 1;
        if self
            .runs
            .last()
            .is_none_or(|run| (run.object, run.material, run.topology) != (object, self.material, topology))
        {
            self.runs.push(Run { first_face: self.faces.len(), object, material: self.material, topology });
        }
        let group = if topology == Topology::Triangles { self.group } else { 0 };
        self.faces.push(Face { corners: start..self.corners.len(), group, line });
    }

    /// A face may come before its vertices. Where a file has no uvs or no normals at all, naming one means nothing.
    fn check_corners(&self, context: &Context) {
        let lists = [("vertex", self.positions.len()), ("uv", self.uvs.len()), ("normal", self.normals.len())];
        for Face { corners, line, .. } in &self.faces {
            for (k, &index) in self.corners[corners.clone()].iter().flat_map(|corner| corner.iter().enumerate()) {
                let (name, count) = lists[k];
                if index != NONE && index as usize >= count && (count > 0 || k == 0) {
                    context.warn(
                        COSTS[k],
                        format_args!("line {line}: {name} {} is out of range: there are {count}", index + 1),
                    );
                }
            }
        }
    }

    fn position(&self, index: u32) -> DVec3 {
        self.positions.get(index as usize).copied().unwrap_or(DVec3::NAN)
    }

    fn normal(&self, index: u32) -> Option<[f32; 3]> {
        self.normals.get(index as usize).copied().flatten()
    }

    fn points(&self, face: &Face, into: &mut Vec<DVec3>) {
        into.clear();
        into.extend(self.corners[face.corners.clone()].iter().map(|corner| self.position(corner[0])));
    }

    /// For each position and smoothing group that needs one, the sum of its faces' normals, weighted by their angles.
    fn smooth_normals(&self) -> HashMap<(u32, u32), DVec3> {
        let (mut sums, mut points) = (HashMap::new(), Vec::new());
        let lacks_normal = |corner: &Corner| self.normal(corner[2]).is_none();
        for face in self.faces.iter().filter(|face| face.group != 0) {
            let corners = &self.corners[face.corners.clone()];
            if corners.iter().any(lacks_normal) {
                self.points(face, &mut points);
                let (normal, count) = (area_vector(&points).normalize_or_zero(), points.len());
                for (k, corner) in corners.iter().enumerate().filter(|_| normal != DVec3::ZERO) {
                    let [to, from] = [1, count - 1].map(|step| points[(k + step) % count] - points[k]);
                    let angle = libm::atan2(to.cross(from).length(), to.dot(from));
                    *sums.entry((corner[0], face.group)).or_default() += normal * angle;
                }
            }
        }
        sums
    }

    fn piece(
        &self,
        topology: Topology,
        faces: &[Face],
        smooth: &HashMap<(u32, u32), DVec3>,
        color_scale: f64,
    ) -> Result<Piece> {
        let (mut piece, mut numbers, mut cutter) =
            (Piece { topology, ..Piece::default() }, HashMap::new(), Cutter::default());
        let (mut points, mut vertices, mut is_colored) = (Vec::new(), Vec::new(), false);
        for face in faces {
            vertices.clear();
            for &[position, uv, normal] in &self.corners[face.corners.clone()] {
                let given = self.normal(normal);
                let group = if given.is_some() { 0 } else { face.group };
                vertices.push(*numbers.entry([position, uv, normal, group]).or_insert_with(|| {
                    let smoothed = || Some(smooth.get(&(position, group))?.as_vec3().to_array());
                    piece.normals.push(given.or_else(smoothed).unwrap_or_default());
                    piece.uvs.push(self.uvs.get(uv as usize).copied().unwrap_or_default());
                    let color = self.colors.get(position as usize).copied().flatten();
                    let [red, green, blue] =
                        color.map_or([1.0; 3], |color| color.map(|value| light_of(value / color_scale)));
                    is_colored |= color.is_some();
                    piece.colors.push([red, green, blue, 1.0]);
                    piece.positions.push(self.position(position));
                    piece.positions.len() as u32 - 1
                }));
            }
            if topology != Topology::Triangles {
                piece.indices.extend(vertices.windows(topology.corners()).flatten());
                continue;
            }
            self.points(face, &mut points);
            let corners = cutter.cut(&points).map_err(on_line(face.line))?;
            piece.indices.extend(corners.iter().map(|&corner| vertices[corner as usize]));
        }
        Ok(if is_colored { piece } else { Piece { colors: Vec::new(), ..piece } })
    }

    /// The vertices of a file that has nothing else. If there is a normal for each, it is that vertex's.
    fn into_cloud(self) -> Piece {
        let count = self.positions.len();
        let normals =
            self.normals.iter().filter(|_| self.normals.len() == count).map(|normal| normal.unwrap_or_default());
        let color = |k: usize| {
            let [red, green, blue] = self.colors.get(k).copied().flatten().unwrap_or([-1.0; 3]);
            [red as f32, green as f32, blue as f32, -1.0]
        };
        let mut colors: Vec<_> = (0..if self.colors.is_empty() { 0 } else { count }).map(color).collect();
        decode_colors(&mut colors);
        Piece {
            normals: normals.collect(),
            positions: self.positions,
            colors,
            topology: Topology::Points,
            ..Piece::default()
        }
    }

    fn into_scene(mut self, context: &Context) -> Result<Scene> {
        let in_bytes = self.colors.iter().flatten().flatten().any(|&value| value > 2.0);
        let (smooth, color_scale) = (self.smooth_normals(), if in_bytes { 255.0 } else { 1.0 });
        let piece = |k: usize| {
            let end = self.runs.get(k + 1).map_or(self.faces.len(), |next| next.first_face);
            self.piece(self.runs[k].topology, &self.faces[self.runs[k].first_face..end], &smooth, color_scale)
        };
        let pieces: Vec<_> = threads::map(0..self.runs.len(), piece).into_iter().collect::<Result<_>>()?;

        let mut scene = Scene::new();
        let uses = self.runs.iter().zip(&pieces).map(|(run, piece)| (run.material, !piece.colors.is_empty()));
        let mut names = vec![""; self.materials.len()];
        self.materials.iter().for_each(|(name, &number)| names[number] = name);
        let materials = self.libraries.add_materials(&names, uses.collect(), &mut scene, context)?;
        let mut objects: Vec<_> = self.names.into_iter().map(|name| Object { name, pieces: Vec::new() }).collect();
        for ((run, piece), material) in self.runs.iter().zip(pieces).zip(materials) {
            objects[run.object].pieces.push((piece, material));
        }
        // Each bad value has been reported by its line.
        add_objects(&mut scene, objects, |_, _| ()).map(|()| scene)
    }
}

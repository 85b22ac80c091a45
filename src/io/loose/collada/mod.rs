//! Reads COLLADA's meshes, nodes and common materials. Its cameras, lights and animations are left out: in the meshes of robots
//! they are what the editor happened to hold.

mod effect;
mod mesh;

use std::collections::HashMap;

use glam::{DAffine3, DMat4, DVec3};

use self::effect::Effects;
use self::mesh::Sources;
use super::groups::{Group, place, to_world};
use super::piece::{Object, add_meshes};
use super::xml::{Element, Tree, numbers};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::options::ModelUp;
use crate::io::text::decode;
use crate::io::warnings::Cost;
use crate::scene::Scene;

/// Each symbol of a geometry's with the id of its material, and the set of uvs that it is given if any.
type Bindings = Vec<(String, String, Option<String>)>;

struct Reader<'a> {
    context: &'a Context<'a>,
    scene: Scene,
    sources: Sources,
    effects: Effects,
    objects: Vec<Object>,
    /// The number among those of each geometry, by its place in the file.
    made: HashMap<(usize, Bindings), usize>,
    /// The nodes that have been met, each of which is a group; and their numbers by their places in the file.
    nodes: Vec<Element<'a>>,
    numbers: HashMap<usize, usize>,
}

pub(in crate::io) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let text = decode(bytes);
    let tree = Tree::new(&text, context)?;
    let root = tree.root().filter(|root| root.name().eq_ignore_ascii_case("collada"));
    let root = root.ok_or_else(|| Error::invalid("the file is not COLLADA: it has no such element"))?;
    let (scene, sources, objects, made, nodes, numbers) = Default::default();
    let mut reader =
        Reader { context, scene, sources, effects: Effects::new(root, context), objects, made, nodes, numbers };

    let named = root.at("scene/instance_visual_scene").and_then(|instance| instance.follow("url", "visual_scene"));
    let mut groups = Vec::new();
    if let Some(top) = named.or_else(|| root.at("library_visual_scenes/visual_scene")) {
        reader.number_of(top);
        while let Some(&node) = reader.nodes.get(groups.len()) {
            groups.push(reader.group(node)?);
        }
    } else {
        let geometries = root.all("library_geometries").flat_map(|library| library.all("geometry"));
        let meshes = geometries.map(|geometry| Ok((reader.object(geometry, Vec::new())?, DAffine3::IDENTITY)));
        groups.push(Group { meshes: meshes.collect::<Result<_>>()?, ..Group::default() });
    }

    let unit = root.at("asset/unit").and_then(|unit| unit.numbers(["meter"])[0]).unwrap_or(1.0);
    let meters = Some(unit).filter(|unit| unit.is_finite() && *unit > 0.0).unwrap_or_else(|| {
        context.warn(Cost::Setting, format_args!("the unit is {unit} metres"));
        1.0
    });
    let up = match root.at("asset/up_axis").map(|axis| axis.text().to_ascii_uppercase()).as_deref() {
        Some("Z_UP") => ModelUp::Z.turn(),
        Some("X_UP") => Some(DAffine3::from_cols(DVec3::Y, DVec3::NEG_X, DVec3::Z, DVec3::ZERO)),
        _ => None,
    };
    let Reader { mut scene, objects, .. } = reader;
    let meshes = add_meshes(&mut scene, objects, &|cost, cause| context.warn(cost, cause))?;
    place(&mut scene, &groups, &meshes, to_world(meters, up, context), context).map(|()| scene)
}

fn matrix(entries: &[f64]) -> DAffine3 {
    entries.try_into().map_or(DAffine3::NAN, |entries| DAffine3::from_mat4(DMat4::from_cols_array(entries).transpose()))
}

/// That of one of a node's children, if it is a transform.
fn transform(step: Element) -> Option<DAffine3> {
    let values: Vec<_> = numbers(step.text()).take(17).collect();
    Some(match (step.name(), &values[..]) {
        ("matrix", entries) => matrix(entries),
        ("translate", &[x, y, z]) => DAffine3::from_translation(DVec3::new(x, y, z)),
        ("scale", &[x, y, z]) => DAffine3::from_scale(DVec3::new(x, y, z)),
        ("rotate", &[x, y, z, degrees]) => {
            let turned = |axis| DAffine3::from_axis_angle(axis, degrees.to_radians());
            DVec3::new(x, y, z).try_normalize().map_or(DAffine3::IDENTITY, turned)
        }
        ("lookat", values @ [_, _, _, _, _, _, _, _, _]) => {
            let [eye, target, up] = [0, 3, 6].map(|first| DVec3::from_slice(&values[first..]));
            let (back, right) = ((eye - target).normalize(), up.cross(eye - target).normalize());
            DAffine3::from_cols(right, back.cross(right), back, eye)
        }
        ("translate" | "scale" | "rotate" | "lookat", _) => DAffine3::NAN,
        _ => return None,
    })
}

impl<'a> Reader<'a> {
    fn number_of(&mut self, node: Element<'a>) -> usize {
        *self.numbers.entry(node.place).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    fn group(&mut self, node: Element<'a>) -> Result<Group> {
        let mut group =
            Group { name: node.get("name").or_else(|| node.get("id")).unwrap_or_default(), ..Group::default() };
        let own = node.children().filter_map(transform).fold(DAffine3::IDENTITY, |outer, inner| outer * inner);
        for child in node.children() {
            let found = match child.name() {
                "node" => Some(child),
                "instance_node" => child.follow("url", "node"),
                "instance_geometry" => child.follow("url", "geometry"),
                "instance_controller" => child.follow("url", "controller"),
                "skew" => {
                    self.context.warn(Cost::Remark, "a skew is ignored");
                    continue;
                }
                _ => continue,
            };
            match found.and_then(at_rest) {
                Some((found, _)) if found.name() == "node" => group.children.push((self.number_of(found), own)),
                Some((geometry, shape)) => group.meshes.push((self.object(geometry, bindings(child))?, own * shape)),
                None => self
                    .context
                    .warn(Cost::Placement, format_args!("{} is not in the file", child.get("url").unwrap_or_default())),
            }
        }
        Ok(group)
    }

    fn object(&mut self, geometry: Element<'a>, bindings: Bindings) -> Result<usize> {
        let key = (geometry.place, bindings);
        if let Some(&number) = self.made.get(&key) {
            return Ok(number);
        }
        let (mesh, mut pieces) = (geometry.at("mesh").or_else(|| geometry.at("convex_mesh")), Vec::new());
        if mesh.is_none() {
            self.context.warn(Cost::Remark, "free-form curves and surfaces are not drawn");
        }
        for list in mesh.into_iter().flat_map(Element::children) {
            self.context.spend(1024)?;
            let symbol = list.get("material");
            let bound = key.1.iter().find(|(own, ..)| Some(own) == symbol.as_ref());
            let Some(piece) = self.sources.piece(list, bound.and_then(|bound| bound.2.as_deref()), self.context)?
            else {
                continue;
            };
            let material = match bound {
                Some((_, id, _)) => list.find("material", id).or_else(|| {
                    self.context.warn(Cost::Material, format_args!("{id} is not in the file"));
                    None
                }),
                None => symbol.and_then(|symbol| list.find("material", &symbol)),
            };
            let material = self.effects.material(material, &piece, &mut self.scene, self.context)?;
            pieces.push((piece, material));
        }
        self.objects.push(Object { name: String::new(), pieces });
        Ok(*self.made.entry(key).or_insert(self.objects.len() - 1))
    }
}

/// A controller's geometry, and the pose in which it was bound. Anything else stands for itself.
fn at_rest(mut element: Element) -> Option<(Element, DAffine3)> {
    let mut shape = DAffine3::IDENTITY;
    // A skin may be of a morph.
    for _ in 0..2 {
        if let Some(kind) = element.at("skin").or_else(|| element.at("morph")) {
            shape *= kind
                .at("bind_shape_matrix")
                .map_or(DAffine3::IDENTITY, |given| matrix(&Vec::from_iter(numbers(given.text()).take(17))));
            element = kind.follow("source", "geometry").or_else(|| kind.follow("source", "controller"))?;
        }
    }
    (element.name() != "controller").then_some((element, shape))
}

fn bindings(instance: Element) -> Bindings {
    let binding = |material: Element| {
        let set = material.at("bind_vertex_input").and_then(|input| input.get("input_set"));
        Some((material.get("symbol")?, material.get("target")?, set))
    };
    instance.at("bind_material/technique_common").into_iter().flat_map(Element::children).filter_map(binding).collect()
}

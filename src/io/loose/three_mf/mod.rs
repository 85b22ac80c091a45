//! Reads 3MF, with its colours and textures, and the objects in other parts that slicers write.

mod package;
mod part;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use glam::{DAffine3, DVec3};

use self::package::{Package, part_name};
use self::part::{NONE, Part, Properties, Reference, Triangle};
use super::groups::{Group, place, to_world};
use super::piece::{Object, Piece, add_meshes, textured};
use crate::error::Result;
use crate::io::context::Context;
use crate::io::images::Encoded;
use crate::io::limits::Limit;
use crate::io::options::ModelUp;
use crate::io::text::{decode, to_name};
use crate::io::warnings::Cost;
use crate::scene::{MaterialId, Scene};

/// What the triangles of one piece have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Plain,
    Colored,
    Textured(u32),
}

pub(in crate::io) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let package = Package::open(bytes)?;
    let read_part = |name: &str| {
        let part = package.read(name, context).and_then(|bytes| Part::read(&decode(&bytes), context));
        part.map_err(|error| error.within(name))
    };
    let main_name = package.main_part(context)?;
    let mut parts = vec![read_part(&main_name)?];
    let mut numbers = BTreeMap::from([(part_name(&main_name), 0)]);
    // Only the main part may name others.
    let references = parts[0].objects.iter().flat_map(|object| &object.components).chain(&parts[0].items);
    for path in references.filter_map(|reference| reference.path.clone()).collect::<Vec<_>>() {
        if let Entry::Vacant(new) = numbers.entry(part_name(&path)) {
            new.insert(parts.len());
            parts.push(read_part(&path)?);
        }
    }
    let objects = || parts.iter().enumerate().flat_map(|(k, part)| part.objects.iter().map(move |object| (k, object)));
    context.check(Limit::Triangles, objects().map(|(_, object)| object.triangles.len() as u64).sum())?;

    let group_of: HashMap<_, _> = objects().map(|(part, object)| (part, object.id)).zip(1..).collect();
    let children = |part: usize, references: &[Reference]| {
        let find = |Reference { path, object, transform }: &Reference| {
            let part = path.as_ref().map_or(Some(part), |path| numbers.get(&part_name(path)).copied());
            let found = part.and_then(|part| group_of.get(&(part, *object)));
            if found.is_none() {
                context.warn(Cost::Placement, format_args!("there is no object {object}"));
            }
            found.map(|&group| (group, *transform))
        };
        references.iter().filter_map(find).collect()
    };
    let mut groups = vec![Group { children: children(0, &parts[0].items), ..Group::default() }];
    groups.extend(objects().enumerate().map(|(mesh, (part, object))| Group {
        name: object.name.clone(),
        meshes: Vec::from_iter((!object.triangles.is_empty()).then_some((mesh, DAffine3::IDENTITY))),
        children: children(part, &object.components),
    }));

    let (mut scene, mut meshes, meters) = (Scene::new(), Vec::new(), parts[0].meters.unwrap_or_default());
    for mut part in parts {
        let mut materials = HashMap::new();
        for object in std::mem::take(&mut part.objects) {
            let mut with_material = |(look, piece): (Look, Piece)| {
                let textured = match look {
                    Look::Textured(id) => match materials.get(&id) {
                        Some(&known) => known,
                        None => texture(&part, id, &package, &mut scene, context)
                            .inspect(|&made| _ = materials.insert(id, made))?,
                    },
                    _ => None,
                };
                let material = textured.unwrap_or_else(|| scene.add_material(piece.plain_material()));
                Ok((piece, material))
            };
            let pieces = pieces(&part, &object.name, object.positions, &object.triangles, context)
                .into_iter()
                .map(&mut with_material);
            meshes.push(Object { pieces: pieces.collect::<Result<_>>()?, name: object.name });
        }
    }
    let meshes = add_meshes(&mut scene, meshes, &|cost, cause| context.warn(cost, cause))?;
    place(&mut scene, &groups, &meshes, to_world(meters, ModelUp::Z.turn(), context), context).map(|()| scene)
}

/// The material of the texture with that `id`, if it can be had.
fn texture(
    part: &Part,
    id: u32,
    package: &Package,
    scene: &mut Scene,
    context: &Context,
) -> Result<Option<MaterialId>> {
    let Some((path, sampler)) = part.textures.get(&id) else {
        context.warn(Cost::Map, format_args!("there is no texture {id}"));
        return Ok(None);
    };
    let image = Encoded::open(package.read(path, context).map(Into::into), None, path, context)?;
    Ok(textured(image, *sampler, context)?.map(|material| scene.add_material(material)))
}

/// An object's triangles by their looks. Only the plain ones share vertices.
fn pieces(
    part: &Part,
    name: &str,
    positions: Vec<DVec3>,
    triangles: &[Triangle],
    context: &Context,
) -> BTreeMap<Look, Piece> {
    let (mut pieces, mut plain) = (BTreeMap::<_, Piece>::new(), Vec::new());
    for &Triangle { vertices, mut group, mut places } in triangles {
        if let Some(Properties::Layers { lowest, places: own }) = part.properties.get(&group) {
            (group, places) = (*lowest, places.map(|place| own.get(place as usize).copied().unwrap_or(NONE)));
        }
        let are_within = |count: usize| places.iter().all(|&place| (place as usize) < count);
        let piece = match part.properties.get(&group) {
            Some(Properties::Colors(colors)) if are_within(colors.len()) => {
                let piece = pieces.entry(Look::Colored).or_default();
                piece.colors.extend(places.map(|place| colors[place as usize]));
                piece
            }
            Some(Properties::Uvs { texture, uvs }) if are_within(uvs.len()) => {
                let piece = pieces.entry(Look::Textured(*texture)).or_default();
                piece.uvs.extend(places.map(|place| uvs[place as usize]));
                piece
            }
            _ => {
                if group != NONE && places != [NONE; 3] {
                    context.warn(
                        Cost::Material,
                        format_args!("{:?} names properties that group {group} does not have", to_name(name)),
                    );
                }
                plain.extend(vertices);
                continue;
            }
        };
        piece.indices.extend((piece.positions.len() as u32..).take(3));
        piece.positions.extend(vertices.map(|vertex| positions.get(vertex as usize).copied().unwrap_or(DVec3::NAN)));
    }
    pieces.extend((!plain.is_empty()).then(|| (Look::Plain, Piece { positions, indices: plain, ..Piece::default() })));
    // An alpha of 0 throughout is one that the writer did not fill in.
    let unfilled = pieces.get_mut(&Look::Colored).filter(|piece| piece.colors.iter().all(|color| color[3] == 0.0));
    unfilled.into_iter().flat_map(|piece| &mut piece.colors).for_each(|color| color[3] = 1.0);
    pieces
}

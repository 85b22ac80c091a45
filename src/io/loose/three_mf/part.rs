//! What one model part of a 3MF file holds. It may be hundreds of megabytes of XML, so no tree is made of it.

use std::collections::HashMap;

use glam::{DAffine3, DVec3};

use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::loose::piece::light_of;
use crate::io::loose::text::{excerpt, whole};
use crate::io::loose::xml::{Step, Tag, numbers, walk};
use crate::io::warnings::Cost;
use crate::scene::{Filter, Sampler, Wrap};

/// A resource's id, a vertex or a place in a group that is missing or no number.
pub(super) const NONE: u32 = u32::MAX;

/// What triangles take their look from.
pub(super) enum Properties {
    Colors(Vec<[f32; 4]>),
    Uvs {
        texture: u32,
        uvs: Vec<[f32; 2]>,
    },
    /// The group of the lowest layer, and a place in it for each entry.
    Layers {
        lowest: u32,
        places: Vec<u32>,
    },
}

pub(super) struct Triangle {
    pub(super) vertices: [u32; 3],
    /// The id of its properties, and each corner's place among them.
    pub(super) group: u32,
    pub(super) places: [u32; 3],
}

/// A build item or a component.
pub(super) struct Reference {
    /// If it is in another part.
    pub(super) path: Option<String>,
    pub(super) object: u32,
    pub(super) transform: DAffine3,
}

#[derive(Default)]
pub(super) struct Object {
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) positions: Vec<DVec3>,
    pub(super) triangles: Vec<Triangle>,
    pub(super) components: Vec<Reference>,
}

#[derive(Default)]
pub(super) struct Part {
    /// The metres in its unit, once it has shown that it is a model.
    pub(super) meters: Option<f64>,
    pub(super) objects: Vec<Object>,
    pub(super) properties: HashMap<u32, Properties>,
    pub(super) textures: HashMap<u32, (String, Sampler)>,
    pub(super) items: Vec<Reference>,
    /// The id of the last properties, and the last object's own group and place.
    last_group: u32,
    defaults: [u32; 2],
}

fn id(value: Option<f64>) -> u32 {
    value.and_then(whole).map_or(NONE, |id| id as u32)
}

fn first_id(tag: &Tag, name: &str) -> u32 {
    id(tag.get(name).and_then(|list| numbers(&list).next()))
}

/// `#rrggbb` or `#rrggbbaa`.
fn color(text: &str) -> Option<[f32; 4]> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let word = u32::from_str_radix(digits, 16).ok().filter(|_| matches!(digits.len(), 6 | 8))?;
    let [red, green, blue, alpha] =
        if digits.len() == 6 { word << 8 | 0xff } else { word }.to_be_bytes().map(|byte| f64::from(byte) / 255.0);
    Some([light_of(red), light_of(green), light_of(blue), alpha as f32])
}

fn reference(tag: &Tag) -> Reference {
    let entries = tag.get("transform").map(|text| numbers(&text).collect::<Vec<_>>().try_into());
    let transform = entries.map_or(DAffine3::IDENTITY, |entries| {
        entries.map_or(DAffine3::NAN, |entries| DAffine3::from_cols_array(&entries))
    });
    Reference { path: tag.get("path"), object: first_id(tag, "objectid"), transform }
}

fn sampler(tag: &Tag) -> Sampler {
    let wrap = |name| match tag.get(name).as_deref() {
        Some("mirror") => Wrap::Mirror,
        Some("clamp" | "none") => Wrap::Clamp,
        _ => Wrap::Repeat,
    };
    let magnify = if tag.get("filter").as_deref() == Some("nearest") { Filter::Nearest } else { Filter::Linear };
    Sampler { wrap_u: wrap("tilestyleu"), wrap_v: wrap("tilestylev"), magnify, ..Sampler::TRILINEAR }
}

impl Part {
    pub(super) fn read(text: &str, context: &Context) -> Result<Self> {
        let mut part = Self::default();
        walk(text, &mut |step| if let Step::Open(tag) = step { part.open(&tag, context) } else { Ok(()) })?;
        part.meters.map_or_else(|| Err(Error::invalid("it has no model element")), |_| Ok(part))
    }

    fn begin_group(&mut self, tag: &Tag, properties: Properties) {
        self.last_group = first_id(tag, "id");
        self.properties.insert(self.last_group, properties);
    }

    fn open(&mut self, tag: &Tag, context: &Context) -> Result<()> {
        match (tag.name(), self.objects.last_mut()) {
            ("vertex", Some(object)) => {
                object.positions.push(tag.numbers(["x", "y", "z"]).map(|value| value.unwrap_or(f64::NAN)).into())
            }
            ("triangle", Some(object)) => {
                let [a, b, c, group, p, q, r] = tag.numbers(["v1", "v2", "v3", "pid", "p1", "p2", "p3"]);
                let first = p.map_or(self.defaults[1], |_| id(p));
                let places = [p, q, r].map(|place| place.map_or(first, |_| id(place)));
                let group = group.map_or(self.defaults[0], |_| id(group));
                object.triangles.push(Triangle { vertices: [a, b, c].map(id), group, places });
            }
            ("component", Some(object)) => object.components.push(reference(tag)),
            ("item", _) => self.items.push(reference(tag)),
            ("object", _) => {
                context.spend(1024)?;
                self.defaults = tag.numbers(["pid", "pindex"]).map(id);
                self.objects.push(Object {
                    id: first_id(tag, "id"),
                    name: tag.get("name").unwrap_or_default(),
                    ..Object::default()
                });
            }
            ("model", _) => {
                let units = [
                    ("micron", 1e-6),
                    ("millimeter", 1e-3),
                    ("centimeter", 1e-2),
                    ("inch", 0.0254),
                    ("foot", 0.3048),
                    ("meter", 1.0),
                ];
                let unit = tag.get("unit").unwrap_or_else(|| "millimeter".to_owned());
                let known = units.iter().find(|(name, _)| name.eq_ignore_ascii_case(&unit));
                if known.is_none() {
                    context.warn(Cost::Setting, format_args!("the unit {} is unknown", excerpt(&unit)));
                }
                self.meters = Some(known.map_or(1e-3, |&(_, meters)| meters));
            }
            ("basematerials" | "colorgroup", _) => self.begin_group(tag, Properties::Colors(Vec::new())),
            ("texture2dgroup", _) => {
                self.begin_group(tag, Properties::Uvs { texture: first_id(tag, "texid"), uvs: Vec::new() })
            }
            ("multiproperties", _) => {
                context.warn(Cost::Remark, "of layered properties, only the lowest is drawn");
                self.begin_group(tag, Properties::Layers { lowest: first_id(tag, "pids"), places: Vec::new() });
            }
            ("texture2d", _) => {
                drop(self.textures.insert(first_id(tag, "id"), (tag.get("path").unwrap_or_default(), sampler(tag))))
            }
            (name @ ("beamlattice" | "slicestack" | "booleanshape" | "displacementmesh" | "levelset"), _) => {
                context.warn(Cost::Faces, format_args!("a {name} is not drawn"));
            }
            (name, _) => match (name, self.properties.get_mut(&self.last_group)) {
                ("base" | "color", Some(Properties::Colors(colors))) => {
                    let text = tag.get("displaycolor").or_else(|| tag.get("color")).unwrap_or_default();
                    colors.push(color(&text).unwrap_or([f32::NAN; 4]));
                }
                ("tex2coord", Some(Properties::Uvs { uvs, .. })) => {
                    uvs.push(tag.numbers(["u", "v"]).map(|value| value.unwrap_or(f64::NAN) as f32))
                }
                ("multi", Some(Properties::Layers { places, .. })) => places.push(first_id(tag, "pindices")),
                _ => {}
            },
        }
        Ok(())
    }
}

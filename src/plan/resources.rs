//! What a frame draws with, apart from where things stand and where they are seen from: its materials, and a part for
//! each source that has yet to be placed. So a view costs nothing for each material.
//!
//! A scene's are checked and worked out once for what a frame asks of them. An edit that leaves them laid out as they are,
//! such as a new colour or moved vertices, is *patched* in. After any other they are worked out again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::input::{Input, Streams};
use super::material::{Demands, MaterialRecord, Materials};
use super::part::{Part, Usage, template};
use super::physical;
use super::{Batch, Look};
use crate::error::Result;
#[cfg(feature = "gpu")]
use crate::lanes::{I, Scalar};
use crate::rules::state::*;
use crate::rules::stroke::{NO_STROKE, Stroke};
use crate::scene::assets::Change;
use crate::scene::geometry::has_normal;
use crate::scene::{Blend, Color, Cull, Environment, Material, Scene, Shading, unique_id};
use crate::shading::features::*;

/// Glass that lets this much through casts no shadow.
const LEAST_CLEAR_TRANSMISSION: f32 = 0.25;
/// The most patches that are remembered.
const MOST_PATCHES: usize = 1 << 14;

/// What takes the place of a lit material on points and lines that have no normals.
fn without_lighting(material: &Material) -> Option<Material> {
    let (Color { r, g, b, .. }, glow) = (material.color, material.emissive);
    let color = Color::linear(r + glow.r, g + glow.g, b + glow.b).with_alpha(material.color.a);
    matches!(material.shading, Shading::Lambert | Shading::Standard).then(|| Material {
        shading: Shading::Unlit,
        color,
        ..material.clone()
    })
}

/// All that depends on a material, outside its own record.
#[derive(Clone, Copy, PartialEq)]
struct Treatment {
    cull: Cull,
    depth_test: bool,
    depth_write: Option<bool>,
    /// Whether its triangles are drawn at all, and whether its own alpha is too low for a shadow map or for the data outputs.
    is_drawn: bool,
    is_faint: bool,
    is_tone_mapped: bool,
    blur: f32,
}

impl Treatment {
    fn of(material: &Material, MaterialRecord { variant, factors, .. }: &MaterialRecord, demands: Demands) -> Self {
        let (alpha, glass) = (factors.color.w.0, material.glass());
        // The front of a solid stands for the whole way through it.
        let is_solid = material.cull == Cull::None && glass.is_some_and(|terms| terms.thickness > 0.0);
        let in_view = Self {
            cull: if is_solid { Cull::Back } else { material.cull },
            depth_test: material.depth_test,
            depth_write: material.depth_write,
            is_drawn: true,
            is_faint: alpha < demands.data_alpha && !variant.features.is(BLEND, BLEND_GLASS).0,
            is_tone_mapped: material.tone_mapped,
            blur: physical::most_blur(material),
        };
        if !demands.are_casters {
            return in_view;
        }
        let glows = matches!(material.drawn_blend(), Blend::Additive | Blend::Multiply);
        let is_clear = glass.is_some_and(|terms| terms.transmission >= LEAST_CLEAR_TRANSMISSION);
        let (is_drawn, is_faint) = (!glows && !is_clear, alpha < factors.cutoff.0);
        Self { cull: Cull::None, depth_test: true, depth_write: Some(true), is_drawn, is_faint, ..in_view }
    }
}

#[derive(Default)]
pub(crate) struct Resources {
    pub(crate) materials: Materials,
    /// Each source's part, before it is placed.
    pub(crate) templates: Vec<Part>,
    pub(crate) usages: Vec<Usage>,
    pub(crate) has_strokes: bool,
    /// For each of a scene's primitives, the triangles, lines and points of those before it in its mesh.
    pub(super) triangles_before: Vec<u32>,
    /// It differs whenever the rest may, but for the patches that have been made since.
    pub(crate) id: u64,
    pub(crate) patches: Vec<Change>,
    /// The revision of the scene that these are of, and what was asked.
    made_for: Option<(u64, Demands)>,
    /// What that asks of each of the scene's materials, given the others.
    among_all: Demands,
    /// For each of those materials, and for those that have one the number of a record without lighting.
    treatments: Vec<Treatment>,
    unlit_records: HashMap<usize, usize>,
}

impl Resources {
    /// Those of all the sources, in view or not.
    #[cfg(feature = "gpu")]
    pub(crate) fn variants(&self) -> impl Iterator<Item = Variant<Scalar>> + Clone {
        self.templates.iter().filter(|part| part.triangles > 0).map(move |part| Variant {
            state: I(part.state),
            ..self.materials.records[self.usages[part.source as usize].record].variant
        })
    }

    /// Makes `shared` empty and no other list's, in the memory that it has if it is that already.
    pub(super) fn emptied(shared: &mut Arc<Self>) -> &mut Self {
        if Arc::get_mut(shared).is_none() {
            *shared = Arc::default();
        }
        let own = Self::own(shared);
        (own.id, own.made_for) = (unique_id(), None);
        own.materials.clear();
        own.templates.clear();
        own.usages.clear();
        own.has_strokes = false;
        own.triangles_before.clear();
        own.patches.clear();
        own.treatments.clear();
        own.unlit_records.clear();
        own
    }

    /// Those that have been [emptied](Self::emptied), to add to.
    pub(super) fn own(shared: &mut Arc<Self>) -> &mut Self {
        Arc::get_mut(shared).expect("no other list has these")
    }

    pub(super) fn are_current(&self, scene: &Scene, demands: Demands) -> bool {
        self.made_for == Some((scene.assets.revision, demands))
    }

    /// Makes `shared` those of `scene`, unless they are.
    pub(super) fn keep_current(shared: &mut Arc<Self>, scene: &Scene, demands: Demands) -> Result<()> {
        if shared.are_current(scene, demands)
            || Arc::get_mut(shared).and_then(|own| own.patch(scene, demands)).is_some()
        {
            return Ok(());
        }
        Self::emptied(shared).add_scene(scene, demands)
    }

    /// Catches up with a scene's edits, if patches will do. If not, these are of no more use.
    fn patch(&mut self, scene: &Scene, demands: Demands) -> Option<()> {
        let (revision, _) = self.made_for.take().filter(|(_, asked)| *asked == demands)?;
        if self.patches.len() > MOST_PATCHES {
            self.id = unique_id();
            self.patches.clear();
        }
        for change in scene.assets.changes_since(revision)? {
            match change {
                Change::Material(index) => {
                    let material = &scene.assets.materials[index];
                    material.validate().ok().filter(|()| !self.unlit_records.contains_key(&index))?;
                    let record = self.materials.replace(index, material, self.among_all)?;
                    (Treatment::of(material, record, demands) == self.treatments[index]).then_some(())?;
                }
                Change::Primitive(source) => {
                    let (records, old) = (self.materials.records.len(), self.templates[source]);
                    let (new, usage) = self.primitive(scene, source, demands).ok()?;
                    let layout = |part: Part, usage: Usage| {
                        (part.state, part.features, part.triangles, self.materials.records[usage.record].variant.maps.0)
                    };
                    let is_alike = layout(new, usage) == layout(old, self.usages[source]);
                    (is_alike && records == self.materials.records.len()).then_some(())?;
                    self.usages[source] = usage;
                }
            }
            self.patches.push(change);
        }
        self.made_for = Some((scene.assets.revision, demands));
        Some(())
    }

    /// How one of a scene's primitives is drawn. Its materials have been added.
    fn primitive(&mut self, scene: &Scene, source: usize, demands: Demands) -> Result<(Part, Usage)> {
        let ((geometry, id), mut streams) = (&scene.assets.primitives[source], Input::Scene(scene).streams(source));
        let mut usage = Usage { record: id.index, stroke: demands.strokes.of(streams.topology) };
        let lacks_normals = usage.is_stroke() && !geometry.0.has_normals && demands.look != Look::Pyrender;
        if let Some(unlit) = lacks_normals.then(|| without_lighting(&scene.assets.materials[id.index])).flatten() {
            usage.record = match self.unlit_records.entry(id.index) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(self.materials.add(&unlit, self.among_all)?),
            };
        }
        let (Treatment { cull, depth_test, depth_write, is_drawn, is_faint, .. }, mut variant) =
            (self.treatments[id.index], self.materials.records[usage.record].variant);
        // Only a vertex's alpha can raise the material's.
        let is_faint = is_faint && streams.colors.is_empty();
        if demands.are_casters {
            streams.count = if is_drawn && !is_faint && !usage.is_stroke() { streams.count } else { 0 };
            usage.stroke = Stroke::zero();
        } else if is_faint {
            variant.state = variant.state & !BLENDED_DATA;
        }
        template(source, &streams, (usage, variant), cull, depth_test, depth_write).map(|part| (part, usage))
    }

    fn add_scene(&mut self, scene: &Scene, demands: Demands) -> Result<()> {
        let assets = &scene.assets;
        self.among_all = assets.materials.iter().fold(demands, Demands::after);
        for (index, material) in assets.materials.iter().enumerate() {
            material.validate().map_err(|error| error.within(format_args!("material {index}")))?;
            self.materials.add(material, self.among_all)?;
            self.treatments.push(Treatment::of(material, &self.materials.records[index], demands));
        }
        for source in 0..assets.primitives.len() {
            let (part, usage) = self.primitive(scene, source, demands)?;
            self.add(part, usage);
        }
        self.triangles_before.resize(assets.primitives.len(), 0);
        for mesh in assets.meshes.iter() {
            mesh.primitives.clone().fold(0, |before: u32, primitive| {
                self.triangles_before[primitive] = before;
                before.wrapping_add(assets.primitives[primitive].0.0.count as u32)
            });
        }
        if demands.has_ground {
            let features = (demands.features & !DATA_BY_ALPHA) | SHADOWED | OCCLUDED | GROUND;
            let material = Material::lambert(Color::WHITE).with_blend(Blend::Alpha);
            let record = self
                .materials
                .add(&material, Demands { features: features | self.among_all.features & DISPLAY_BLEND, ..demands })?;
            let (drawn, source) = (
                (Usage { record, stroke: Stroke::zero() }, self.materials.records[record].variant),
                self.templates.len(),
            );
            self.add(template(source, &Input::Scene(scene).streams(source), drawn, Cull::Back, true, None)?, drawn.0);
            self.triangles_before.push(0);
        }
        self.add_environment(scene.environment.as_ref(), demands);
        self.made_for = Some((scene.assets.revision, demands));
        Ok(())
    }

    /// This comes after all the materials.
    pub(super) fn add_environment(&mut self, environment: Option<&Environment>, demands: Demands) {
        let lighting = environment.filter(|_| demands.features & ENVIRONMENT != 0);
        self.materials.textures.extend(lighting.map(|environment| environment.maps.texture.clone()));
    }

    /// Adds a valid batch, and gives its part. One that `repeats` the last one's material can share its record.
    pub(super) fn add_batch(&mut self, batch: &Batch, repeats: bool, demands: Demands) -> Result<Part> {
        let stroke = demands.strokes.of(batch.topology);
        let record = match self.usages.last() {
            Some(last) if repeats && !last.is_stroke() && stroke.kind.0 == NO_STROKE => last.record,
            _ => {
                let is_unlit = stroke.kind.0 != NO_STROKE && !batch.vertices.iter().any(|vertex| has_normal(vertex));
                let unlit = is_unlit.then(|| without_lighting(batch.material)).flatten();
                self.materials.add(unlit.as_ref().unwrap_or(batch.material), demands)?
            }
        };
        let drawn = (Usage { record, stroke }, self.materials.records[record].variant);
        let streams = &Streams::of_batch(batch);
        let part = template(self.templates.len(), streams, drawn, batch.cull, batch.depth_test, batch.depth_write)?;
        self.add(part, drawn.0);
        Ok(part)
    }

    fn add(&mut self, part: Part, usage: Usage) {
        self.has_strokes |= usage.is_stroke();
        self.usages.push(usage);
        self.templates.push(part);
    }
}

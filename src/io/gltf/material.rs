//! Turns glTF's materials into ours.

use std::collections::{BTreeSet, HashMap};

use glam::Affine2;

use super::factors::Factors;
use super::schema::{self, TextureInfo, Whole, is};
use super::texture::{self, Textures};
use super::{Source, extras, physical};
use crate::error::Result;
use crate::io::images::Content;
use crate::io::warnings::Cost;
use crate::scene::material::Specular;
use crate::scene::{Blend, Color, Cull, Map, Material, MaterialId, Scene, Shading, UvSet};

/// Which `TEXCOORD`s a primitive takes for its first and its second uvs.
pub(super) type UvSets = [usize; 2];

/// Adds the `used` materials, which must exist, to the scene with their textures. `None` is glTF's default material.
pub(super) fn add_all(
    source: &Source,
    used: &BTreeSet<Option<Whole>>,
    scene: &mut Scene,
) -> Result<HashMap<Option<Whole>, MaterialId>> {
    let default = schema::Material::default();
    let entry = |index: Option<Whole>| index.map_or(&default, |k| &source.document.materials[k.0]);
    let wanted = used.iter().flat_map(|&index| slots(entry(index))).flatten();
    let textures = texture::build_all(source, &wanted.map(|(_, key)| key).collect())?;
    let add = |&index: &Option<Whole>| {
        let factors = Factors { context: source.context, place: format!("materials[{}]", index.unwrap_or_default()) };
        let material = convert(entry(index), &textures, &factors).map_err(|error| error.within(&factors.place))?;
        Ok((index, scene.add_material(material)))
    };
    used.iter().map(add).collect()
}

/// The colour, metallic-roughness or specular-glossiness, normal, occlusion and emissive maps, and then those of the
/// physical terms, each with its texture's key.
fn slots(entry: &schema::Material) -> [Option<(&TextureInfo, (Whole, Content))>; 5 + physical::SLOTS] {
    let pbr = &entry.pbr_metallic_roughness;
    let (color, reflection) = match &entry.extensions.glossy {
        Some(glossy) => (&glossy.diffuse_texture, (&glossy.specular_glossiness_texture, Content::Color)),
        None => (&pbr.base_color_texture, (&pbr.metallic_roughness_texture, Content::Data)),
    };
    let slots = [
        (color, Content::Color),
        reflection,
        (&entry.normal_texture, Content::Data),
        (&entry.occlusion_texture, Content::Data),
        (&entry.emissive_texture, Content::Color),
    ];
    let mut each =
        slots.map(|(info, content)| (info.as_ref(), content)).into_iter().chain(physical::slots(&entry.extensions));
    std::array::from_fn(|_| each.next().and_then(|(info, content)| Some((info?, (info?.index?, content)))))
}

fn tex_coord(info: &TextureInfo) -> usize {
    info.extensions.transform.tex_coord.unwrap_or(info.tex_coord).0
}

/// A geometry has two sets of uvs. They are the first two that the material's maps take, by what shows most; and a
/// `TEXCOORD_0` or `TEXCOORD_1` keeps its own place.
pub(super) fn uv_sets(entry: &schema::Material) -> UvSets {
    let (slots, mut taken) = (slots(entry), Vec::new());
    for set in [0, 4, 2, 1, 3]
        .into_iter()
        .chain(5..slots.len())
        .filter_map(|slot| slots[slot])
        .map(|(info, _)| tex_coord(info))
    {
        taken.extend((taken.len() < 2 && !taken.contains(&set)).then_some(set));
    }
    let mut others = taken.iter().copied().filter(|&set| set > 1);
    [0, 1].map(|own| if taken.contains(&own) { own } else { others.next().unwrap_or(own) })
}

fn convert(entry: &schema::Material, textures: &Textures, factors: &Factors) -> Result<Material> {
    let (pbr, sets) = (&entry.pbr_metallic_roughness, uv_sets(entry));
    let [color_map, reflection_map, normal_map, occlusion_map, emissive_map, other_maps @ ..] =
        slots(entry).map(|slot| {
            let (info, key) = slot?;
            Some(Map {
                texture: textures.get(&key)?.clone(),
                uv_set: uv_set(info, sets, factors)?,
                transform: transform(info, factors),
            })
        });
    // An emissive map is mostly black, so without it the factor alone would make the whole surface glow.
    let is_lost = |slot: usize, map: &Option<Map>| slots(entry)[slot].is_some() && map.is_none();
    let emissive = factors.color("emissiveFactor", &entry.emissive_factor, Color::BLACK).with_alpha(1.0);
    let strength = factors.number("emissiveStrength", entry.extensions.emission.emissive_strength, 1.0);
    let mode = &entry.alpha_mode;
    if let Some(unknown) = mode.as_ref().filter(|_| !["OPAQUE", "MASK", "BLEND"].iter().any(|name| is(mode, name))) {
        factors.context.warn(Cost::Setting, format_args!("{}: the alphaMode {unknown:?} is unknown", factors.place));
    }
    let shading = if entry.extensions.unlit.is_some() { Shading::Unlit } else { Shading::Standard };
    let mut material = Material {
        emissive: if is_lost(4, &emissive_map) {
            Color::BLACK
        } else {
            emissive.rgb().map(|light| (light * strength).clamp(0.0, f32::MAX)).into()
        },
        blend: if is(mode, "BLEND") { Blend::Alpha } else { Blend::Opaque },
        alpha_cutoff: is(mode, "MASK").then(|| factors.number("alphaCutoff", entry.alpha_cutoff, 0.5).max(0.0)),
        cull: if entry.double_sided { Cull::None } else { Cull::Back },
        normal_scale: factors.number("scale", entry.normal_texture.as_ref().and_then(|info| info.scale), 1.0),
        occlusion_strength: factors.number(
            "strength",
            entry.occlusion_texture.as_ref().and_then(|info| info.strength),
            1.0,
        ),
        color_map,
        normal_map,
        occlusion_map,
        emissive_map,
        ..Material::new(shading, Color::WHITE)
    };
    if let Some(glossy) = &entry.extensions.glossy {
        material.color = factors.color("diffuseFactor", &glossy.diffuse_factor, Color::WHITE);
        material.roughness = 1.0 - factors.number("glossinessFactor", glossy.glossiness_factor, 1.0);
        // Without its map, a specular factor of 1 would make all of the surface a mirror. It is plastic instead.
        if is_lost(1, &reflection_map) {
            material.roughness = 0.5;
        } else {
            let color = factors.color("specularFactor", &glossy.specular_factor, Color::WHITE).rgb();
            material.specular = Some(Specular { color, map: reflection_map });
        }
    } else {
        material.color = factors.color("baseColorFactor", &pbr.base_color_factor, Color::WHITE);
        material.metallic = factors.number("metallicFactor", pbr.metallic_factor, 1.0);
        material.roughness = factors.number("roughnessFactor", pbr.roughness_factor, 1.0);
        material.metallic_roughness_map = reflection_map;
        material.physical = physical::convert(&entry.extensions, other_maps, factors);
    }
    extras::apply_to_material(&entry.extras, &mut material).map(|()| material)
}

fn uv_set(info: &TextureInfo, sets: UvSets, factors: &Factors) -> Option<UvSet> {
    let (set, Factors { context, place }) = (tex_coord(info), factors);
    let found = sets.iter().zip([UvSet::First, UvSet::Second]).find(|&(&taken, _)| taken == set);
    if found.is_none() {
        context.warn(Cost::Map, format_args!("{place} takes TEXCOORD_{set} besides two other sets"));
    }
    found.map(|(_, uv_set)| uv_set)
}

fn transform(info: &TextureInfo, factors: &Factors) -> Affine2 {
    let given = &info.extensions.transform;
    let (scale, offset) = (factors.list("scale", given.scale), factors.list("offset", given.offset));
    // The angle is counter-clockwise as seen in the image, where v points down.
    let angle = -factors.number("rotation", given.rotation, 0.0);
    Affine2::from_scale_angle_translation(scale.unwrap_or([1.0; 2]).into(), angle, offset.unwrap_or_default().into())
}

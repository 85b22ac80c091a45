//! Turns glTF's materials into ours.

use std::collections::{BTreeMap, BTreeSet};

use glam::Affine2;
use rayon::prelude::*;

use super::schema::{self, AlphaMode, TextureInfo, Whole};
use super::texture::{self, Content, Textures};
use super::{Source, extras, glossy};
use crate::error::Result;
use crate::io::Context;
use crate::scene::{Blend, Color, Cull, Map, Material, MaterialId, Scene, Shading, Texture, UvSet};

/// Adds the `used` materials to the scene, with their textures. `None` is glTF's default material.
pub(super) fn add_all(
    source: &Source,
    used: &BTreeSet<Option<Whole>>,
    scene: &mut Scene,
) -> Result<BTreeMap<Option<Whole>, MaterialId>> {
    let default = schema::Material::default();
    let entry = |index: &Option<Whole>| index.map_or(Ok(&default), |k| k.of(&source.document.materials, "materials"));
    let entries: Vec<_> = used.iter().map(entry).collect::<Result<_>>()?;
    let wanted = entries.iter().flat_map(|entry| slots(entry)).flatten().map(|(info, content)| (info.index, content));
    let open = |entry: &&schema::Material| {
        entry.extensions.glossy.as_ref().map_or(Ok([None, None]), |glossy| glossy.open(source))
    };
    let glossy: Vec<_> = entries.iter().map(open).collect::<Result<_>>()?;
    let textures = texture::build_all(source, &wanted.collect())?;

    let converted: Vec<_> =
        entries.par_iter().zip(&glossy).map(|(entry, images)| convert(entry, &textures, images, source)).collect();
    let add = |(&index, material): (&Option<Whole>, Result<Material>)| {
        let material = material.map_err(|error| error.within(format_args!("materials[{}]", index.unwrap_or_default())));
        Ok((index, scene.add_material(material?)))
    };
    used.iter().zip(converted).map(add).collect()
}

/// The colour, metallic-roughness, normal, occlusion and emissive maps.
fn slots(entry: &schema::Material) -> [Option<(&TextureInfo, Content)>; 5] {
    let pbr = &entry.pbr_metallic_roughness;
    let (color, metal) = match &entry.extensions.glossy {
        Some(glossy) => (glossy.plain_map(), None),
        None => (pbr.base_color_texture.as_ref(), pbr.metallic_roughness_texture.as_ref()),
    };
    let slots = [
        (color, Content::Color),
        (metal, Content::Data),
        (entry.normal_texture.as_ref(), Content::Data),
        (entry.occlusion_texture.as_ref(), Content::Data),
        (entry.emissive_texture.as_ref(), Content::Color),
    ];
    slots.map(|(info, content)| Some((info?, content)))
}

fn convert(
    entry: &schema::Material,
    textures: &Textures,
    images: &glossy::Images,
    source: &Source,
) -> Result<Material> {
    let pbr = &entry.pbr_metallic_roughness;
    let shading = if entry.extensions.unlit.is_some() { Shading::Unlit } else { Shading::Standard };
    let [color_map, metallic_roughness_map, normal_map, occlusion_map, emissive_map] = slots(entry).map(|slot| {
        slot.and_then(|(info, content)| placed(info, textures.get(&(info.index, content))?.clone(), source.context))
    });
    // An emissive map is mostly black, so without it the factor alone would make the whole surface glow.
    let lost_emission = entry.emissive_texture.is_some() && emissive_map.is_none();
    let emissive = entry.emissive_factor.filter(|_| !lost_emission).map_or(Color::BLACK, Color::from);
    let mut material = Material {
        emissive: emissive.scaled(entry.extensions.emission.emissive_strength.unwrap_or(1.0)),
        metallic: pbr.metallic_factor.unwrap_or(1.0),
        roughness: pbr.roughness_factor.unwrap_or(1.0),
        blend: if entry.alpha_mode == AlphaMode::Blend { Blend::Alpha } else { Blend::Opaque },
        alpha_cutoff: (entry.alpha_mode == AlphaMode::Mask).then(|| entry.alpha_cutoff.unwrap_or(0.5)),
        cull: if entry.double_sided { Cull::None } else { Cull::Back },
        normal_scale: entry.normal_texture.as_ref().and_then(|info| info.scale).unwrap_or(1.0),
        occlusion_strength: entry.occlusion_texture.as_ref().and_then(|info| info.strength).unwrap_or(1.0),
        color_map,
        metallic_roughness_map,
        normal_map,
        occlusion_map,
        emissive_map,
        ..Material::new(shading, pbr.base_color_factor.map_or(Color::WHITE, Color::from))
    };
    if let Some(glossy) = &entry.extensions.glossy {
        glossy.apply(images, source, &mut material)?;
    }
    extras::apply_to_material(&entry.extras, &mut material)?;
    material.validate().map(|()| material)
}

/// A texture as `info` lays it on the mesh.
pub(super) fn placed(info: &TextureInfo, texture: Texture, context: &Context) -> Option<Map> {
    let placing = &info.extensions.transform;
    let uv_set = match placing.tex_coord.unwrap_or(info.tex_coord).0 {
        0 => UvSet::First,
        1 => UvSet::Second,
        set => {
            context.warn(format!("a map on TEXCOORD_{set} is left out: only two sets of coordinates are read"));
            return None;
        }
    };
    // The angle is counter-clockwise as seen in the image, where v points down.
    let scale = placing.scale.unwrap_or([1.0; 2]);
    let transform = Affine2::from_scale_angle_translation(scale.into(), -placing.rotation, placing.offset.into());
    Some(Map { texture, uv_set, transform })
}

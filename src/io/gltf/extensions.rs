//! Which extensions the reader knows, and what becomes of the others.

use super::schema::Document;
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::warnings::Cost;

const SUPPORTED: [&str; 24] = [
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_diffuse_transmission",
    "KHR_materials_dispersion",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_basisu",
    "KHR_texture_transform",
];

/// The picture is the same without these, even where they are required: they hold metadata.
const INVISIBLE: [&str; 4] = ["KHR_node_hoverability", "KHR_node_selectability", "KHR_xmp", "KHR_xmp_json_ld"];

/// Where these are optional, they are a second encoding of an image that the file also has plainly.
const ENCODINGS: [&str; 2] = ["EXT_texture_avif", "MSFT_texture_dds"];

/// Refuses a file that requires an extension which is not supported, and warns of those that it only uses.
pub(super) fn check(document: &Document, context: &Context) -> Result<()> {
    let unsupported = |name: &&str| !SUPPORTED.contains(name) && !INVISIBLE.contains(name);
    let required: Vec<_> = document.extensions_required.iter().map(String::as_str).filter(unsupported).collect();
    if !required.is_empty() {
        let names = required.join(", ");
        return Err(Error::invalid(format!("the file requires an extension that is not supported: {names}")));
    }
    let used = document.extensions_used.iter().map(String::as_str);
    let is_still = |name: &str| name == "KHR_animation_pointer" && context.options.moment().is_none();
    for name in used.filter(unsupported).filter(|name| !ENCODINGS.contains(name) && !is_still(name)) {
        context.warn(Cost::Remark, format_args!("the extension {name} is ignored"));
    }
    Ok(())
}

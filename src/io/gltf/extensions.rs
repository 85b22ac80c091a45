//! Which extensions the reader knows, and what becomes of the others.

use super::schema::Document;
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::warnings::Cost;

const SUPPORTED: [&str; 12] = [
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_transform",
];

/// The picture is the same without these, even where they are required: they hold metadata, or other choices of
/// material.
const INVISIBLE: [&str; 5] =
    ["KHR_materials_variants", "KHR_node_hoverability", "KHR_node_selectability", "KHR_xmp", "KHR_xmp_json_ld"];

/// Where these are optional, they are a second encoding of an image that the file also has plainly.
const ENCODINGS: [&str; 3] = ["EXT_texture_avif", "KHR_texture_basisu", "MSFT_texture_dds"];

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

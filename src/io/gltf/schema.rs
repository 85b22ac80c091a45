//! The parts of glTF's JSON that the reader uses, under the specification's names. Other keys are skipped.
//!
//! A number that the file leaves out is `None` here, and gets its default where it is used.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::error::{Error, Result};

/// An index, a count or a code. The format allows it to be written as `3.0` or `3e0`.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[serde(try_from = "f64")]
pub(super) struct Whole(pub usize);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let is_whole = number >= 0.0 && number.fract() == 0.0;
        is_whole.then_some(Self(number as usize)).ok_or_else(|| format!("{number} is not a whole number from 0 up"))
    }
}

impl fmt::Display for Whole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Whole {
    /// The entry that this is the index of, in the document's `list`.
    pub(super) fn of<'a, T>(self, entries: &'a [T], list: &str) -> Result<&'a T> {
        let count = entries.len();
        entries.get(self.0).ok_or_else(|| Error::invalid(format!("{list}[{self}] is out of range: there are {count}")))
    }
}

/// Declares JSON objects. A field is required unless it is an `Option` or is marked `default`.
macro_rules! objects {
    ($($name:ident { $($(#[$option:meta])* $field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "camelCase", expecting = "an object")]
        pub(super) struct $name { $($(#[$option])* pub $field: $kind),* }
    )*};
}

objects! {
    Document {
        asset: Asset,
        scene: Option<Whole>,
        #[serde(default)] scenes: Vec<Scene>,
        #[serde(default)] nodes: Vec<Node>,
        #[serde(default)] cameras: Vec<Camera>,
        #[serde(default)] meshes: Vec<Mesh>,
        #[serde(default)] skins: Vec<Skin>,
        #[serde(default)] animations: Vec<Animation>,
        #[serde(default)] materials: Vec<Material>,
        #[serde(default)] textures: Vec<Texture>,
        #[serde(default)] samplers: Vec<Sampler>,
        #[serde(default)] images: Vec<Image>,
        #[serde(default)] accessors: Vec<Accessor>,
        #[serde(default)] buffer_views: Vec<BufferView>,
        #[serde(default)] buffers: Vec<Buffer>,
        #[serde(default)] extensions_used: Vec<String>,
        #[serde(default)] extensions_required: Vec<String>,
        #[serde(default)] extensions: DocumentExtensions,
        #[serde(default)] extras: Value,
    }
    Asset { version: Option<String>, min_version: Option<String>, #[serde(default)] extras: Value }
    DocumentExtensions {
        #[serde(default, rename = "KHR_lights_punctual")] punctual: Lights,
        #[serde(default, rename = "KHR_materials_variants")] variants: Variants,
    }
    Variants { #[serde(default)] variants: Vec<Variant> }
    Variant { #[serde(default)] name: String }

    Scene { #[serde(default)] nodes: Vec<Whole>, #[serde(default)] extras: Value }
    Node {
        name: Option<String>,
        #[serde(default)] children: Vec<Whole>,
        matrix: Option<[f64; 16]>,
        translation: Option<[f64; 3]>,
        rotation: Option<[f64; 4]>,
        scale: Option<[f64; 3]>,
        mesh: Option<Whole>,
        camera: Option<Whole>,
        skin: Option<Whole>,
        weights: Option<Vec<f64>>,
        #[serde(default)] extensions: NodeExtensions,
        #[serde(default)] extras: Value,
    }
    NodeExtensions {
        #[serde(rename = "KHR_lights_punctual")] punctual: Option<NodeLight>,
        #[serde(rename = "EXT_mesh_gpu_instancing")] instancing: Option<Instancing>,
        #[serde(default, rename = "KHR_node_visibility")] visibility: Visibility,
    }
    Visibility { visible: Option<bool> }
    NodeLight { light: Whole }
    Instancing { #[serde(default)] attributes: BTreeMap<String, Whole> }

    Camera {
        name: Option<String>,
        r#type: Option<String>,
        perspective: Option<Lens>,
        orthographic: Option<Lens>,
        #[serde(default)] extras: Value,
    }
    Lens {
        yfov: Option<f64>,
        aspect_ratio: Option<f64>,
        xmag: Option<f64>,
        ymag: Option<f64>,
        znear: Option<f64>,
        zfar: Option<f64>,
    }

    Lights { #[serde(default)] lights: Vec<Light> }
    Light {
        #[serde(default)] r#type: String,
        color: Option<Vec<f32>>,
        intensity: Option<f32>,
        range: Option<f32>,
        #[serde(default)] spot: Spot,
        #[serde(default)] extras: Value,
    }
    Spot { inner_cone_angle: Option<f64>, outer_cone_angle: Option<f64> }

    Skin { #[serde(default)] joints: Vec<Whole>, inverse_bind_matrices: Option<Whole> }
    Animation {
        name: Option<String>,
        #[serde(default)] channels: Vec<Channel>,
        #[serde(default)] samplers: Vec<Track>,
    }
    Channel { sampler: Whole, target: ChannelTarget }
    ChannelTarget { node: Option<Whole>, path: String }
    Track { input: Whole, output: Whole, interpolation: Option<String> }

    Mesh {
        #[serde(default)] primitives: Vec<Primitive>,
        #[serde(default)] weights: Vec<f64>,
        #[serde(default)] extras: Value,
    }
    Primitive {
        #[serde(default)] attributes: BTreeMap<String, Whole>,
        indices: Option<Whole>,
        material: Option<Whole>,
        mode: Option<Whole>,
        #[serde(default)] targets: Vec<BTreeMap<String, Whole>>,
        #[serde(default)] extensions: PrimitiveExtensions,
    }
    PrimitiveExtensions {
        #[serde(rename = "KHR_draco_mesh_compression")] draco: Option<Draco>,
        #[serde(default, rename = "KHR_materials_variants")] variants: Mappings,
    }
    Mappings { #[serde(default)] mappings: Vec<Mapping> }
    Mapping { material: Whole, #[serde(default)] variants: Vec<Whole> }
    Draco { buffer_view: Whole, attributes: BTreeMap<String, Whole> }

    Material {
        #[serde(default)] pbr_metallic_roughness: MetallicRoughness,
        normal_texture: Option<TextureInfo>,
        occlusion_texture: Option<TextureInfo>,
        emissive_texture: Option<TextureInfo>,
        emissive_factor: Option<Vec<f32>>,
        alpha_mode: Option<String>,
        alpha_cutoff: Option<f32>,
        #[serde(default)] double_sided: bool,
        #[serde(default)] extensions: MaterialExtensions,
        #[serde(default)] extras: Value,
    }
    MetallicRoughness {
        base_color_factor: Option<Vec<f32>>,
        base_color_texture: Option<TextureInfo>,
        metallic_factor: Option<f32>,
        roughness_factor: Option<f32>,
        metallic_roughness_texture: Option<TextureInfo>,
    }
    MaterialExtensions {
        #[serde(rename = "KHR_materials_unlit")] unlit: Option<IgnoredAny>,
        #[serde(default, rename = "KHR_materials_emissive_strength")] emission: Emission,
        #[serde(rename = "KHR_materials_pbrSpecularGlossiness")] glossy: Option<SpecularGlossiness>,
        #[serde(default, rename = "KHR_materials_ior")] ior: Terms,
        #[serde(default, rename = "KHR_materials_specular")] specular: Terms,
        #[serde(default, rename = "KHR_materials_clearcoat")] clearcoat: Terms,
        #[serde(default, rename = "KHR_materials_sheen")] sheen: Terms,
        #[serde(default, rename = "KHR_materials_iridescence")] iridescence: Terms,
        #[serde(default, rename = "KHR_materials_anisotropy")] anisotropy: Terms,
        #[serde(default, rename = "KHR_materials_transmission")] transmission: Terms,
        #[serde(default, rename = "KHR_materials_volume")] volume: Terms,
        #[serde(default, rename = "KHR_materials_dispersion")] dispersion: Terms,
        #[serde(default, rename = "KHR_materials_diffuse_transmission")] diffuse_transmission: Terms,
    }
    TermKeys {
        ior: Option<f32>,
        specular_factor: Option<f32>,
        specular_color_factor: Option<Vec<f32>>,
        specular_texture: Option<TextureInfo>,
        specular_color_texture: Option<TextureInfo>,
        clearcoat_factor: Option<f32>,
        clearcoat_roughness_factor: Option<f32>,
        clearcoat_texture: Option<TextureInfo>,
        clearcoat_roughness_texture: Option<TextureInfo>,
        clearcoat_normal_texture: Option<TextureInfo>,
        sheen_color_factor: Option<Vec<f32>>,
        sheen_roughness_factor: Option<f32>,
        sheen_color_texture: Option<TextureInfo>,
        sheen_roughness_texture: Option<TextureInfo>,
        iridescence_factor: Option<f32>,
        iridescence_ior: Option<f32>,
        iridescence_thickness_minimum: Option<f32>,
        iridescence_thickness_maximum: Option<f32>,
        iridescence_texture: Option<TextureInfo>,
        iridescence_thickness_texture: Option<TextureInfo>,
        anisotropy_strength: Option<f32>,
        anisotropy_rotation: Option<f32>,
        anisotropy_texture: Option<TextureInfo>,
        transmission_factor: Option<f32>,
        transmission_texture: Option<TextureInfo>,
        thickness_factor: Option<f32>,
        attenuation_distance: Option<f32>,
        attenuation_color: Option<Vec<f32>>,
        thickness_texture: Option<TextureInfo>,
        dispersion: Option<f32>,
        diffuse_transmission_factor: Option<f32>,
        diffuse_transmission_color_factor: Option<Vec<f32>>,
        diffuse_transmission_texture: Option<TextureInfo>,
        diffuse_transmission_color_texture: Option<TextureInfo>,
    }
    SpecularGlossiness {
        diffuse_factor: Option<Vec<f32>>,
        diffuse_texture: Option<TextureInfo>,
        specular_factor: Option<Vec<f32>>,
        glossiness_factor: Option<f32>,
        specular_glossiness_texture: Option<TextureInfo>,
    }
    Emission { emissive_strength: Option<f32> }

    TextureInfo {
        index: Option<Whole>,
        #[serde(default)] tex_coord: Whole,
        /// Only of a normal map.
        scale: Option<f32>,
        /// Only of an occlusion map.
        strength: Option<f32>,
        #[serde(default)] extensions: TextureInfoExtensions,
    }
    TextureInfoExtensions { #[serde(default, rename = "KHR_texture_transform")] transform: TextureTransform }
    TextureTransform {
        offset: Option<[f32; 2]>,
        rotation: Option<f32>,
        scale: Option<[f32; 2]>,
        tex_coord: Option<Whole>,
    }
    Texture { source: Option<Whole>, sampler: Option<Whole>, #[serde(default)] extensions: TextureExtensions }
    TextureExtensions { #[serde(default, rename = "EXT_texture_webp")] webp: OtherSource, #[serde(default, rename = "KHR_texture_basisu")] basis: OtherSource }
    OtherSource { source: Option<Whole> }
    Sampler { mag_filter: Option<Whole>, min_filter: Option<Whole>, wrap_s: Option<Whole>, wrap_t: Option<Whole> }
    Image { uri: Option<String>, buffer_view: Option<Whole> }

    Accessor {
        buffer_view: Option<Whole>,
        #[serde(default)] byte_offset: Whole,
        component_type: Whole,
        #[serde(default)] normalized: bool,
        count: Whole,
        r#type: String,
        sparse: Option<Sparse>,
    }
    Sparse { count: Whole, indices: SparseIndices, values: SparseValues }
    SparseIndices { buffer_view: Whole, #[serde(default)] byte_offset: Whole, component_type: Whole }
    SparseValues { buffer_view: Whole, #[serde(default)] byte_offset: Whole }
    BufferView {
        buffer: Whole,
        #[serde(default)] byte_offset: Whole,
        byte_length: Whole,
        #[serde(default)] byte_stride: Whole,
        #[serde(default)] extensions: BufferViewExtensions,
    }
    BufferViewExtensions {
        #[serde(rename = "EXT_meshopt_compression", alias = "KHR_meshopt_compression")] meshopt: Option<Meshopt>,
    }
    Meshopt {
        buffer: Whole,
        #[serde(default)] byte_offset: Whole,
        byte_length: Whole,
        byte_stride: Whole,
        count: Whole,
        mode: String,
        filter: Option<String>,
    }
    Buffer { uri: Option<String>, #[serde(default)] byte_length: Whole }
}

/// Whether a word of the file's is `name`, in any case.
pub(super) fn is(word: &Option<String>, name: &str) -> bool {
    word.as_ref().is_some_and(|word| word.eq_ignore_ascii_case(name))
}

/// One of the extensions that make up [`Physical`](crate::Physical). No two have a key of the same name, so they share a type.
pub(super) type Terms = Option<Box<TermKeys>>;

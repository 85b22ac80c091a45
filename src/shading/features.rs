//! What a material asks of the shading program, as bits. The CPU branches on them for each queue of pixel blocks, and
//! the GPU's kernels are compiled without those that no material has.

use crate::lanes::{I, Lanes, M, bundle};

crate::rules::constants! {
    /// The shading model. With none, a fragment has no colour.
    SHADING = 7;
    SHADE_NONE = 0;
    SHADE_UNLIT = 1;
    SHADE_LAMBERT = 2;
    SHADE_STANDARD = 3;
    /// The models with this bit show data.
    SHOWS_DATA = 4;
    SHADE_NORMALS = SHOWS_DATA;
    SHADE_DEPTH = SHOWS_DATA + 1;
    SHADE_DISTANCE = SHOWS_DATA + 2;
    SHADE_UV = SHOWS_DATA + 3;

    BLEND = 7 << 3;
    BLEND_OPAQUE = 0 << 3;
    BLEND_ALPHA = 1 << 3;
    BLEND_PREMULTIPLIED = 2 << 3;
    BLEND_ADDITIVE = 3 << 3;
    BLEND_MULTIPLY = 4 << 3;

    MASKED = 1 << 6;
    FOGGED = 1 << 7;
    /// The normal is wanted as a data output.
    GIVES_NORMAL = 1 << 8;
    /// The frame has point or spot lights.
    LOCAL_LIGHTS = 1 << 9;
    /// All the maps have one size, sampler and transform, and so read the same places.
    SHARED_TAPS = 1 << 10;
    FOG_BY_DISTANCE = 1 << 11;
    SPECULAR_GLOSSINESS = 1 << 12;
    /// A map holds floats.
    FLOAT_MAPS = 1 << 13;
    /// Maps may take [several taps](crate::rules::anisotropy).
    ANISOTROPIC = 1 << 14;
    /// It is blended, and its alpha says whether a fragment counts in the data outputs.
    DATA_BY_ALPHA = 1 << 15;

    /// Few materials have these, and the code for them is long. The GPU runs it only in the tiles that need it.
    RARE_FEATURES = SPECULAR_GLOSSINESS;

    /// The kinds of map, in a word of their own.
    COLOR_MAP = 1 << 0;
    /// Metallic-roughness, or specular-glossiness.
    REFLECTANCE_MAP = 1 << 1;
    NORMAL_MAP = 1 << 2;
    OCCLUSION_MAP = 1 << 3;
    EMISSIVE_MAP = 1 << 4;
    /// A material's own kinds end here.
    MATERIAL_MAP_KINDS = 5;
    /// A masked material's [coverage](crate::scene::cutout), which only the test of a sample reads.
    COVERAGE_MAP = 1 << MATERIAL_MAP_KINDS;
    MAP_KINDS = MATERIAL_MAP_KINDS + 1;
    /// Those that hold colour, and are usually sRGB.
    COLOR_MAPS = COLOR_MAP | EMISSIVE_MAP;
}

bundle! {
    /// All that the program branches on for one part's fragments.
    struct Variant {
        features: I,
        /// The kinds of map that are read.
        maps: I,
        /// The [raster state](crate::rules::state), for the attributes that it interpolates.
        state: I,
    }
}

/// Whether lights fall on a material with these features.
#[inline(always)]
pub(crate) fn is_lit<U: Lanes>(features: I<U>) -> M<U> {
    features.is(SHADE_LAMBERT | SHOWS_DATA, SHADE_LAMBERT)
}

/// Whether it has a highlight.
#[inline(always)]
pub(crate) fn is_glossy<U: Lanes>(features: I<U>) -> M<U> {
    features.is(SHADING, SHADE_STANDARD)
}

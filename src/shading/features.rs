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
    /// Glass filters what is behind it. The second kind is also faded by its alpha.
    BLEND_GLASS = 6 << 3;
    BLEND_FADED_GLASS = 7 << 3;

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
    /// The shading of [pyrender's look](super::pyrender). No lambert material has that bit otherwise.
    SHADE_PYRENDER = SHADE_LAMBERT | SPECULAR_GLOSSINESS;
    /// A map holds floats.
    FLOAT_MAPS = 1 << 13;
    /// Maps may take [several taps](crate::rules::anisotropy).
    ANISOTROPIC = 1 << 14;
    /// It is blended, and its alpha says whether a fragment counts in the data outputs.
    DATA_BY_ALPHA = 1 << 15;
    /// It stays out of the exposure and the tone curve, and so is [display light](super::display).
    UNTONED = 1 << 16;
    /// It is blended, and it or what lies behind it may be display light.
    DISPLAY_BLEND = 1 << 17;

    /// It is lit by an environment.
    ENVIRONMENT = 1 << 18;
    /// It receives the shadows of lights.
    SHADOWED = 1 << 19;
    /// The scene's geometry blocks its even light.
    OCCLUDED = 1 << 20;
    /// It is the [ground](super::ground).
    GROUND = 1 << 21;
    /// The fog that hides it is a [medium](super::air).
    MEDIUM = 1 << 22;
    /// The frame's fog scatters light: it dims the lamps that light the material, and if that is fogged, glows before it.
    SCATTERS = 1 << 23;
    /// A frame that has one of these has it nearly everywhere.
    SURROUNDINGS = ENVIRONMENT | SHADOWED | OCCLUDED | GROUND | MEDIUM | SCATTERS;

    /// It has [physical](super::physical) terms: its own index and specular colour, and any of the next five.
    PHYSICAL = 1 << 24;
    CLEARCOAT = 1 << 25;
    SHEEN = 1 << 26;
    IRIDESCENCE = 1 << 27;
    /// Its highlights are [anisotropic](super::anisotropy).
    BRUSHED = 1 << 28;
    DIFFUSE_TRANSMISSION = 1 << 29;
    /// It is glass that [bends or blurs](super::refraction) what is behind it.
    REFRACTS = 1 << 30;
    /// It is blended, in a pass that draws only what lies behind some [layers](super::peel) of such glass.
    PEELED = 1 << 31;

    /// Few materials have these, and the code for them is long. The GPU runs it only in the tiles that need it.
    RARE_FEATURES = SPECULAR_GLOSSINESS | DISPLAY_BLEND | SURROUNDINGS | PHYSICAL;

    /// The kinds of map, in a word of their own.
    COLOR_MAP = 1 << 0;
    /// Metallic-roughness, or specular-glossiness.
    REFLECTANCE_MAP = 1 << 1;
    NORMAL_MAP = 1 << 2;
    OCCLUSION_MAP = 1 << 3;
    EMISSIVE_MAP = 1 << 4;
    SPECULAR_MAP = 1 << 5;
    SPECULAR_COLOR_MAP = 1 << 6;
    CLEARCOAT_MAP = 1 << 7;
    CLEARCOAT_ROUGHNESS_MAP = 1 << 8;
    CLEARCOAT_NORMAL_MAP = 1 << 9;
    SHEEN_COLOR_MAP = 1 << 10;
    SHEEN_ROUGHNESS_MAP = 1 << 11;
    IRIDESCENCE_MAP = 1 << 12;
    IRIDESCENCE_THICKNESS_MAP = 1 << 13;
    ANISOTROPY_MAP = 1 << 14;
    TRANSMISSION_MAP = 1 << 15;
    THICKNESS_MAP = 1 << 16;
    DIFFUSE_TRANSMISSION_MAP = 1 << 17;
    DIFFUSE_TRANSMISSION_COLOR_MAP = 1 << 18;
    /// A material's own kinds end here.
    MATERIAL_MAP_KINDS = 19;
    /// A masked material's [coverage](crate::scene::cutout), which only the test of a sample reads.
    COVERAGE_MAP = 1 << MATERIAL_MAP_KINDS;
    MAP_KINDS = MATERIAL_MAP_KINDS + 1;
    /// Those that may hold light above 1.
    LIGHT_MAPS = COLOR_MAP | EMISSIVE_MAP;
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

#[inline(always)]
pub(crate) fn is_pyrender<U: Lanes>(features: I<U>) -> M<U> {
    features.is(SHADING | SHADE_PYRENDER, SHADE_PYRENDER)
}

/// Whether it has a highlight.
#[inline(always)]
pub(crate) fn is_glossy<U: Lanes>(features: I<U>) -> M<U> {
    features.is(SHADING, SHADE_STANDARD)
}

/// Whether it has a physical term. A kernel that leaves out [`PHYSICAL`] then leaves out all of them.
#[inline(always)]
pub(crate) fn has_term<U: Lanes>(features: I<U>, bits: i32) -> M<U> {
    features.is(PHYSICAL | bits, PHYSICAL | bits)
}

/// Whether it is shaded as glass.
#[inline(always)]
pub(crate) fn is_glass<U: Lanes>(features: I<U>) -> M<U> {
    has_term(features, BLEND_GLASS)
}

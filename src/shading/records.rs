//! The numbers that the program reads. The host works them out once, so that both back ends start from the same bits.

use crate::lanes::{F, I, V2, V3, V4, bundle};
use crate::rules::air::Medium;
use crate::rules::distortion::LensCurve;
use crate::rules::fog::FogCurve;
use crate::rules::transform::{PixelBox, Rows, View};

crate::rules::constants! {
    /// The values of [`LightRecord::kind`].
    LIGHT_DIRECTIONAL = 0;
    LIGHT_POINT = 1;
    /// A point light with a range or a cone.
    LIGHT_SHAPED = 2;
    LIGHT_HEMISPHERE = 3;

    /// A light with these [`LightRecord::receivers`] casts shadows in the air too.
    SHAFT_RECEIVERS = super::features::SHADOWED;

    /// The values of [`FogTerms::kind`].
    FOG_NONE = 0;
    FOG_LINEAR = 1;
    FOG_EXP2 = 2;

    /// The values of [`RuleRecord::kind`].
    RULE_WARP = 0;
    RULE_GROUND = 1;
    RULE_GROUND_BLUR = 2;
    RULE_HALVE = 3;
}

bundle! {
    /// A material's numbers, in range.
    struct MaterialFactors {
        color: V4,
        emissive: V3,
        cutoff: F,
        metallic: F,
        roughness: F,
        normal_scale: F,
        occlusion_strength: F,
        /// Of a specular-glossiness material.
        specular: V3,
        glossiness: F,
        physical: PhysicalFactors,
    }

    /// Those of its [physical](super::physical) terms.
    struct PhysicalFactors {
        /// What its index and specular colour make it reflect head on and at a grazing angle, before `specular`.
        f0: V3,
        f90: F,
        sheen: V3,
        sheen_roughness: F,
        specular: F,
        clearcoat: F,
        clearcoat_roughness: F,
        clearcoat_normal_scale: F,
        iridescence: F,
        film_ior: F,
        film_nanometers: V2,
        /// The cosine and the sine of its turn.
        anisotropy_turn: V2,
        anisotropy: F,
        transmission: F,
        /// The base-2 logarithm of what gets through a metre.
        attenuation: V3,
        thickness: F,
        /// One over the index, for red, green and blue.
        per_ior: V3,
        /// The share of its roughness that blurs what goes through. At an index of 1 it is 0.
        blur: F,
        diffuse_transmission_color: V3,
        diffuse_transmission: F,
    }

    /// The images by which a pass [peels](super::peel) and [refracts](super::refraction).
    struct GlassTerms {
        /// The passes with the depths of the nearest and the second layer of glass, or -1.
        nearest: I,
        second: I,
        /// The layer from which this pass draws, counted from 1.
        first_drawn: F,
        /// The pass that drew what is behind that layer. Each of its further `levels` follows it, at half the size.
        behind: I,
        levels: I,
        /// The pixels of that image over which a roughness of 1 blurs.
        blur: F,
        /// From this pass's pixels to those of the images.
        scale: V2,
        shift: V2,
    }

    /// A light in view space. Its colours are already divided by pi.
    struct LightRecord {
        color: V3,
        kind: I,
        /// The unit vector against the way that the light travels.
        toward: V3,
        /// One over the square of the range.
        per_range2: F,
        position: V3,
        /// The cone lets through the square of `cosine * cone_scale + cone_offset`, clamped.
        cone_scale: F,
        ground: V3,
        cone_offset: F,
        /// Its shadow maps, of which a fragment takes the first that holds it.
        maps: MapRange,
        /// The feature of the materials that receive its shadow, or 0.
        receivers: I,
        unused: I,
    }

    /// Some of a pass's shadow maps.
    struct MapRange { first: I, count: I, }

    /// An image of the depth keys that a light sees, or that are seen from one direction. Its vectors are in the space of
    /// the points that are looked up.
    struct ShadowMap {
        /// To its image space, in texels.
        rows: Rows,
        /// From a ray to that of the next texel on the right and below, under perspective at a depth of 1 m.
        right: V3,
        /// The length of those.
        texel: F,
        down: V3,
        /// What rounding may have done to a key; under perspective, as a share of it.
        rounding: F,
        /// The unit vector toward the light, or under perspective where it is.
        source: V3,
        /// 1 under perspective.
        perspective: I,
        size: V2,
        /// The pass that drew it.
        image: I,
        /// For occlusion, the share of the even light that comes from its direction.
        weight: F,
    }

    struct EnvironmentTerms {
        /// The rows that take a direction from view space to its own.
        x: V3,
        /// From its texels to radiance.
        scale: F,
        y: V3,
        /// 1 if it is the background.
        shows: I,
        z: V3,
        unused: I,
    }

    struct OcclusionTerms {
        maps: MapRange,
        /// How far a point is lifted off its triangle, which would else hide it from the texels around.
        lift: F,
    }

    struct GroundTerms {
        /// The map that takes a point to the image of the ground's occlusion.
        map: I,
        /// The luminance that a white ground gives back of the even light.
        even_light: F,
    }

    struct FogTerms {
        curve: FogCurve,
        color: V3,
        kind: I,
        /// The colour as [display light](super::display).
        display_color: V4,
    }

    /// What exp fog needs besides its colour.
    struct AirTerms {
        medium: Medium,
        /// The pixels whose background it hides.
        behind: PixelBox,
        /// The albedo, times the pi that the lights' colours lack.
        scatter: F,
        /// Henyey and Greenstein's, unless `has_table` is 1.
        g: F,
        has_table: I,
        /// 1 if its density changes with height.
        is_layered: I,
        /// A ray is taken to miss a lamp by at least so many metres, and so many more for each that it is away. That makes a
        /// halo's peak its mean over the pixel.
        least_miss: V2,
        shafts: ShaftGrid,
    }

    /// The rays along which [shafts](super::shafts) are found, row by row.
    struct ShaftGrid {
        /// The pass that holds them.
        image: I,
        /// The depth that half of a ray's slices lie within.
        middle: F,
        /// The first one's pixel, and the pixels from one to the next.
        corner: V2,
        cell: F,
        per_cell: F,
        /// There are none if there are no shafts.
        columns: I,
        rows: I,
    }

    /// How samples become bytes.
    struct ToneMap {
        exposure: F,
        curve: I,
        /// 1 if some sample may have an alpha below 1.
        translucent: I,
    }

    /// What is the same for a whole view.
    struct Uniforms {
        view: View,
        /// What a frame's samples and depth keys start as.
        background: V4,
        ambient: V3,
        far_key: F,
        fog: FogTerms,
        tone: ToneMap,
        /// The veil where there is no surface.
        empty_veil: F,
        /// From this alpha on, a blended fragment counts in the data outputs.
        data_alpha: F,
        environment: EnvironmentTerms,
        occlusion: OcclusionTerms,
        ground: GroundTerms,
        air: AirTerms,
        glass: GlassTerms,
    }

    /// A distorted lens, and the pinhole that drew its source image. Pixels' centres are on whole numbers.
    struct WarpRecord {
        axis: V2,
        per_focal: V2,
        source_axis: V2,
        source_focal: V2,
        curve: LensCurve,
        /// Those of Newton's method that invert the curve.
        steps: I,
        /// The pass that drew the source.
        source: I,
    }

    /// What a pass that runs an [image rule](super::program::image_rule) is given.
    struct RuleRecord {
        warp: WarpRecord,
        ground: GroundRecord,
        kind: I,
        /// The pass that is to be halved.
        source: I,
        unused: V3,
    }

    /// The image of the ground's occlusion, in whose pixels its maps take points.
    struct GroundRecord {
        /// The count of those maps, or the pass that is to be blurred.
        source: I,
        /// Its pixels in a metre.
        per_meter: F,
        /// The share of its radius from which it fades.
        fade_start: F,
    }
}

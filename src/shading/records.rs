//! The numbers that the program reads. The host works them out once, so that both back ends start from the same bits.

use crate::lanes::{F, I, V2, V3, V4, bundle};
use crate::rules::distortion::LensCurve;
use crate::rules::fog::FogCurve;
use crate::rules::transform::View;

crate::rules::constants! {
    /// The values of [`LightRecord::kind`].
    LIGHT_DIRECTIONAL = 0;
    LIGHT_POINT = 1;
    /// A point light with a range or a cone.
    LIGHT_SHAPED = 2;
    LIGHT_HEMISPHERE = 3;

    /// The values of [`FogTerms::kind`].
    FOG_NONE = 0;
    FOG_LINEAR = 1;
    FOG_EXP2 = 2;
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
    }

    struct FogTerms { curve: FogCurve, color: V3, kind: I, }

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
    struct RuleRecord { warp: WarpRecord, }
}

// Fogs a shaded fragment and joins it to a sample.

fn veil_of(fragment: Fragment, ray: vec2f) -> f32 {
    if (fragment.style & FOGGED) == 0 {
        return 0.0;
    }
    let haze = uniforms().haze;
    var distance = fragment.depth;
    if haze.by_distance != 0 {
        distance = eye_distance(this_view(), ray, fragment.depth);
    }
    if haze.kind == FOG_LINEAR {
        return linear_veil(haze.curve, distance);
    }
    return exp2_veil(haze.curve, distance);
}

fn blend(fragment: Fragment, color: vec4f, ray: vec2f, behind: vec4f) -> vec4f {
    if (fragment.style & SHADING) >= SHADE_NORMALS {
        return vec4f(color.xyz, DATA_MARK);
    }
    let fog = uniforms().haze.color;
    let veil = veil_of(fragment, ray);
    var blended: vec4f;
    switch fragment.style & BLEND {
        case BLEND_OPAQUE: { return blend_opaque(color.xyz, fog, veil); }
        case BLEND_ALPHA: { blended = blend_alpha(color, fog, veil, behind); }
        case BLEND_ADDITIVE: { blended = blend_additive(color, veil, behind); }
        case BLEND_PREMULTIPLIED: { blended = blend_premultiplied(color, fog, veil, behind); }
        default: { blended = blend_multiply(color, fog, veil, behind); }
    }
    if veil == 1.0 || behind.w == DATA_MARK {
        blended = hold_mark(hold_fog(blended, fog, veil, behind), behind);
    }
    return blended;
}

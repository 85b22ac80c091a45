// Takes a fragment from attributes to light.

fn shading_normal(fragment: Fragment, taps: MapTaps, paint: Paint, ray: vec2f) -> vec3f {
    let normal = unit_length(fragment.normal);
    if (fragment.style & NORMAL_MAP) == 0 {
        return normal;
    }
    let texel = sample_map(fragment, taps, NORMAL_MAP);
    if (fragment.style & USES_TANGENT) != 0 {
        return mapped_normal(paint, texel, normal, fragment.tangent);
    }
    let steps = surface_steps(this_view(), ray, fragment.slope, fragment.tangent.w);
    return derived_normal(paint, texel, normal, steps, footprint_for(fragment, mapping_of(fragment, NORMAL_MAP)));
}

fn incoming_from(lamp: Lamp, position: vec3f) -> Incoming {
    if lamp.kind == LAMP_DIRECTIONAL {
        return from_afar(lamp);
    }
    if lamp.kind == LAMP_POINT {
        return from_point(lamp, position);
    }
    return from_shaped(lamp, position);
}

fn lit_color(fragment: Fragment, taps: MapTaps, paint: Paint, base: vec3f, normal: vec3f, ray: vec2f) -> vec3f {
    let glossy = (fragment.style & SHADING) == SHADE_STANDARD;
    var open = 1.0;
    if (fragment.style & OCCLUSION_MAP) != 0 {
        open = occlusion(paint, sample_map(fragment, taps, OCCLUSION_MAP));
    }
    var sum = ambient_matte(uniforms().ambient, open);
    var shine: Gloss;
    if glossy {
        let texel = sample_map(fragment, taps, METAL_MAP);
        if (fragment.style & SPECULAR_GLOSSINESS) != 0 {
            shine = specular_gloss(paint, base, texel, normal, toward_eye(this_view(), ray));
        } else {
            shine = gloss(paint, base, texel, normal, toward_eye(this_view(), ray));
        }
        sum = ambient_glossy(uniforms().ambient, open, shine);
    }
    let position = view_position(this_view(), ray, fragment.depth);
    for (var index = 0; index < this_pass().lamp_count; index++) {
        let lamp = load_lamp(this_pass().lamps + index * LAMP_QUADS);
        if lamp.kind == LAMP_HEMISPHERE {
            if glossy { sum = add_glossy_sky(sum, normal, shine, lamp, open); } else { sum = add_matte_sky(sum, normal, lamp, open); }
            continue;
        }
        let incoming = incoming_from(lamp, position);
        if glossy { sum = add_glossy(sum, normal, shine, incoming); } else { sum = add_matte(sum, normal, incoming); }
    }
    return radiance(paint, sum, select(base, vec3f(1.0), glossy), sample_map(fragment, taps, EMISSIVE_MAP));
}

// The light that encodes to a value of data.
fn data_light(value: f32) -> f32 {
    return bitcast<f32>(heap_word(0, HEAP_DECODED + data_byte(value)));
}

fn data_color(fragment: Fragment, normal: vec3f, ray: vec2f) -> vec3f {
    var value = vec3f(fragment.uv.uv, 0.0);
    switch fragment.style & SHADING {
        case SHADE_NORMALS: { value = normal_data(normal); }
        case SHADE_DEPTH: { value = grey_data(this_view(), fragment.depth); }
        case SHADE_DISTANCE: { value = grey_data(this_view(), eye_distance(this_view(), ray, fragment.depth)); }
        default: {}
    }
    return vec3f(data_light(value.x), data_light(value.y), data_light(value.z));
}

struct Shaded {
    // Light and alpha, before fog.
    color: vec4f,
    // Only if the style uses it.
    normal: vec3f,
}

fn shade(fragment: Fragment, ray: vec2f) -> Shaded {
    let paint = load_paint(fragment.look);
    let taps = first_taps(fragment);
    let base = base_of(fragment, taps, paint);
    let shading = fragment.style & SHADING;
    var normal = vec3f();
    if (fragment.style & USES_NORMAL) != 0 {
        normal = shading_normal(fragment, taps, paint, ray);
    }
    if shading == SHADE_UNLIT {
        return Shaded(base, normal);
    }
    if shading >= SHADE_NORMALS {
        return Shaded(vec4f(data_color(fragment, normal, ray), base.w), normal);
    }
    return Shaded(vec4f(lit_color(fragment, taps, paint, base.xyz, normal, ray), base.w), normal);
}

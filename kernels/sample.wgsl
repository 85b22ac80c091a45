// Reads a material's maps.

// `map` is one of the style's bits for maps.
fn mapping_of(fragment: Fragment, map: i32) -> Mapping {
    return load_mapping(fragment.look + PAINT_QUADS + countTrailingZeros(map) * MAPPING_QUADS);
}

fn footprint_for(fragment: Fragment, mapping: Mapping) -> Footprint {
    var chosen = fragment.uv;
    if (fragment.style & USES_SECOND_UV) != 0 && (mapping.flags & MAP_SECOND_UV) != 0 {
        chosen = fragment.second_uv;
    }
    if (mapping.flags & MAP_TRANSFORMED) != 0 {
        chosen = transform_footprint(mapping, chosen);
    }
    return chosen;
}

fn wide_at(texels: i32, index: i32) -> vec4i {
    let pair = heap_pair(texels, index);
    return wide_texel(pair.x, pair.y);
}

fn narrow_at(texels: i32, index: i32) -> vec4i {
    return narrow_texel(heap_word(texels, index));
}

fn filter_level(mapping: Mapping, index: i32, wrapped: vec2f, detail: i32) -> vec4i {
    let level = load_level(mapping.address + index);
    var taps = linear_taps(level, wrapped);
    if (mapping.flags & MAP_NEAREST) != 0 {
        taps = mixed_taps(level, wrapped, is_nearest(mapping, detail));
    }
    let base = mapping.address + LEVEL_QUADS;
    let at = taps.texel + vec4i(0, 1, level.stride, level.stride + 1);
    if (mapping.flags & MAP_WIDE) != 0 {
        return bilinear(taps, wide_at(base, at.x), wide_at(base, at.y), wide_at(base, at.z), wide_at(base, at.w));
    }
    return bilinear(taps, narrow_at(base, at.x), narrow_at(base, at.y), narrow_at(base, at.z), narrow_at(base, at.w));
}

// A map's texel, or white if the style has no such map.
fn sample_map(fragment: Fragment, map: i32) -> vec4f {
    if (fragment.style & map) == 0 {
        return vec4f(1.0);
    }
    let mapping = mapping_of(fragment, map);
    let place = footprint_for(fragment, mapping);
    var wrapped = repeat(place.uv);
    if (mapping.flags & MAP_WRAPS) != 0 {
        wrapped = wrap(mapping, place.uv);
    }
    let detail = level_of_detail(mapping.size, place);
    let level = nearest_level(mapping, min(detail, mapping.last_level));
    var texel = filter_level(mapping, level >> FRACTION_BITS, wrapped, detail);
    if level_fraction(level) != 0 {
        texel = between_levels(texel, filter_level(mapping, (level >> FRACTION_BITS) + 1, wrapped, detail), level);
    }
    return texel_value(texel);
}

fn base_of(fragment: Fragment, paint: Paint) -> vec4f {
    var color = paint.color;
    if (fragment.style & USES_COLOR) != 0 {
        color = base_color(tint(color, fragment.color));
    }
    if (fragment.style & COLOR_MAP) != 0 {
        color = tint(color, sample_map(fragment, COLOR_MAP));
    }
    return color;
}

// Reads a material's maps.

// `map` is one of the style's bits for maps.
fn mapping_of(fragment: Fragment, map: i32) -> Mapping {
    var mapping = load_mapping(fragment.look + PAINT_QUADS + countTrailingZeros(map) * MAPPING_QUADS);
    if PLAIN_MAPS {
        mapping.flags = select(0, MAP_WIDE, (map & (COLOR_MAP | EMISSIVE_MAP)) != 0);
    }
    return mapping;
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

// Where a fragment samples one level: the texels at the corners of a square.
struct LevelTaps {
    taps: Taps,
    stride: i32,
}

// Where a fragment samples a map.
struct MapTaps {
    finer: LevelTaps,
    coarser: LevelTaps,
    level: i32,
}

fn level_taps(mapping: Mapping, index: i32, wrapped: vec2f, detail: i32) -> LevelTaps {
    let level = load_level(mapping.address + index);
    if (mapping.flags & MAP_NEAREST) != 0 {
        return LevelTaps(mixed_taps(level, wrapped, is_nearest(mapping, detail)), level.stride);
    }
    return LevelTaps(linear_taps(level, wrapped), level.stride);
}

fn map_taps(fragment: Fragment, map: i32) -> MapTaps {
    let mapping = mapping_of(fragment, map);
    let place = footprint_for(fragment, mapping);
    var wrapped = repeat(place.uv);
    if (mapping.flags & MAP_WRAPS) != 0 {
        wrapped = wrap(mapping, place.uv);
    }
    let detail = level_of_detail(mapping.size, place);
    let level = nearest_level(mapping, min(detail, mapping.last_level));
    let finer = level >> FRACTION_BITS;
    return MapTaps(level_taps(mapping, finer, wrapped, detail), level_taps(mapping, finer + 1, wrapped, detail), level);
}

fn filter_level(mapping: Mapping, level: LevelTaps) -> vec4i {
    let base = mapping.address + LEVEL_QUADS;
    let at = level.taps.texel + vec4i(0, 1, level.stride, level.stride + 1);
    if (mapping.flags & MAP_WIDE) != 0 {
        return bilinear(level.taps, wide_at(base, at.x), wide_at(base, at.y), wide_at(base, at.z), wide_at(base, at.w));
    }
    return bilinear(level.taps, narrow_at(base, at.x), narrow_at(base, at.y), narrow_at(base, at.z), narrow_at(base, at.w));
}

fn filter_map(fragment: Fragment, taps: MapTaps, map: i32) -> vec4f {
    let mapping = mapping_of(fragment, map);
    var texel = filter_level(mapping, taps.finer);
    if level_fraction(taps.level) != 0 {
        texel = between_levels(texel, filter_level(mapping, taps.coarser), taps.level);
    }
    return texel_value(texel);
}

// A kernel for any material reads all the maps first, in one loop. It then holds one copy of the filter, and not five.
var<private> texels_read: array<vec4f, 5>;

// The taps of the style's first map, which serve for all if it has `SHARED_TAPS`.
fn first_taps(fragment: Fragment) -> MapTaps {
    if IS_GENERAL {
        for (var maps = fragment.style & MAPS; maps != 0; maps &= maps - 1) {
            texels_read[countTrailingZeros(maps)] = filter_map(fragment, map_taps(fragment, maps & -maps), maps & -maps);
        }
    }
    if IS_GENERAL || (fragment.style & MAPS) == 0 {
        return MapTaps();
    }
    return map_taps(fragment, fragment.style & -fragment.style);
}

// A map's texel, or white if the style has no such map.
fn sample_map(fragment: Fragment, first: MapTaps, map: i32) -> vec4f {
    if (fragment.style & map) == 0 {
        return vec4f(1.0);
    }
    if IS_GENERAL {
        return texels_read[countTrailingZeros(map)];
    }
    var taps = first;
    if map != COLOR_MAP && (fragment.style & SHARED_TAPS) == 0 {
        taps = map_taps(fragment, map);
    }
    return filter_map(fragment, taps, map);
}

fn base_of(fragment: Fragment, taps: MapTaps, paint: Paint) -> vec4f {
    var color = paint.color;
    if (fragment.style & USES_COLOR) != 0 {
        color = base_color(color, fragment.color);
    }
    if (fragment.style & COLOR_MAP) != 0 {
        color = tint(color, sample_map(fragment, taps, COLOR_MAP));
    }
    return color;
}

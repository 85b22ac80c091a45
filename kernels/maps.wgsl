// Chooses when a thread reads a material's maps. How one is read is the shading program's affair.

// `kind` is one of the bits of a variant's maps.
fn mapping_of(draw: Draw, kind: i32) -> GpuMapping {
    var map = load_mapping(draw.material + MATERIAL_MAPPINGS + countOneBits(draw.held_maps & (kind - 1)) * MAPPING_VEC4S);
    if PLAIN_MAPS {
        map.mapping.flags = usual_flags(kind);
    }
    return map;
}

// A kernel for any material reads all the maps first, in one loop. It then holds one copy of the filter, and not one
// for each kind.
var<private> texels_read: array<vec4f, MAP_KINDS>;

// The taps of the first map, which serve for all if they have `SHARED_TAPS`.
fn first_taps(draw: Draw, at: Attributes) -> MapTaps {
    if IS_GENERAL {
        for (var maps = draw.variant.maps; maps != 0; maps &= maps - 1) {
            let map = mapping_of(draw, maps & -maps);
            texels_read[countTrailingZeros(maps)] = filter_line(map, draw.variant.features, draw.variant.state, at);
        }
    }
    if IS_GENERAL || draw.variant.maps == 0 || (draw.variant.features & ANISOTROPIC) != 0 {
        return MapTaps();
    }
    return place_taps(mapping_of(draw, draw.variant.maps & -draw.variant.maps), draw.variant.state, at);
}

fn sample_map(draw: Draw, at: Attributes, first: MapTaps, kind: i32) -> vec4f {
    if IS_GENERAL {
        return texels_read[countTrailingZeros(kind)];
    }
    let map = mapping_of(draw, kind);
    if (draw.variant.features & ANISOTROPIC) != 0 {
        return filter_line(map, draw.variant.features, draw.variant.state, at);
    }
    var taps = first;
    if (draw.variant.maps & (kind - 1)) != 0 && (draw.variant.features & SHARED_TAPS) == 0 {
        taps = place_taps(map, draw.variant.state, at);
    }
    return filter_map(map, draw.variant.features, taps);
}

// What the program branches on for a triangle, as far as the kernel's profile leaves that open.
fn visible_draw(state: i32, material: i32) -> Draw {
    let variant = visible_variant(variant_of(state, material));
    return Draw(variant, material, variant.maps);
}

fn ordered_draw(state: i32, material: i32) -> Draw {
    let variant = ordered_variant(variant_of(state, material));
    return Draw(variant, material, variant.maps);
}

fn variant_of(state: i32, material: i32) -> Variant {
    return Variant(frame_vec4(material).x, frame_vec4(material).y, state);
}

// Those of the covered layers that one fragment serves, with its point. The centre goes first, and may need its own.
fn first_share(draw: Draw, covered: Coverage, pixel: vec2i) -> Coverage {
    if LAYERS == SAMPLES {
        return covered;
    }
    if !has_layer(covered.layers, CENTRE) || (all(covered.point == vec2f(pixel)) && !taps_change_data(draw.variant)) {
        return covered;
    }
    return Coverage(1 << u32(CENTRE), vec2f(pixel));
}

// The draw of a fragment that serves these `layers`.
fn draw_for(draw: Draw, layers: i32) -> Draw {
    if LAYERS > SAMPLES && layers == 1 << u32(CENTRE) {
        return Draw(with_one_tap(draw.variant), draw.material, draw.held_maps);
    }
    return draw;
}

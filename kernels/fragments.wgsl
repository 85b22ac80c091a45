// A triangle's attributes at one pixel.

// Only what the style uses is filled in.
struct Fragment {
    style: i32,
    look: i32,
    depth: f32,
    slope: vec2f,
    uv: Footprint,
    second_uv: Footprint,
    normal: vec3f,
    tangent: vec4f,
    color: vec4f,
}

fn point_at(plane: DepthPlane, pixel: vec2f) -> Point {
    if this_view().perspective != 0 {
        return perspective_point(plane, pixel);
    }
    return orthographic_point(plane, pixel);
}

fn fragment_of_surface(surface: Surface, style: i32, look: i32, pixel: vec2f) -> Fragment {
    let point = point_at(surface.depth, pixel);
    var fragment = Fragment(style, look, point.depth, point.slope, Footprint(), Footprint(), vec3f(), surface.tangent.at, vec4f());
    if (style & USES_UV) != 0 { fragment.uv = footprint(surface.uv, point); }
    if (style & USES_SECOND_UV) != 0 { fragment.second_uv = footprint(surface.second_uv, point); }
    if (style & USES_COLOR) != 0 { fragment.color = interpolate4(surface.color, point); }
    if (style & USES_NORMAL) != 0 { fragment.normal = interpolate3(surface.normal, point); }
    if (style & USES_TANGENT) != 0 { fragment.tangent = interpolate4(surface.tangent, point); }
    return fragment;
}

fn fragment_of_record(record: i32, style: i32, look: i32, pixel: vec2f) -> Fragment {
    let point = point_at(load_depth_plane(record + RECORD_DEPTH), pixel);
    var fragment = Fragment(style, look, point.depth, point.slope, Footprint(), Footprint(), vec3f(), vec4f(), vec4f());
    if (style & USES_UV) != 0 { fragment.uv = footprint(load_plane2(record + RECORD_UV), point); }
    if (style & USES_SECOND_UV) != 0 { fragment.second_uv = footprint(load_plane2(record + RECORD_SECOND_UV), point); }
    if (style & USES_COLOR) != 0 { fragment.color = interpolate4(load_plane4(record + RECORD_COLOR), point); }
    if (style & USES_NORMAL) != 0 { fragment.normal = interpolate3(load_plane3(record + RECORD_NORMAL), point); }
    if (style & USES_TANGENT) != 0 {
        fragment.tangent = interpolate4(load_plane4(record + RECORD_TANGENT), point);
    } else if (style & NORMAL_MAP) != 0 {
        fragment.tangent = load_plane4(record + RECORD_TANGENT).at;
    }
    return fragment;
}

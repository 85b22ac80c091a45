// Generated from src/rules and src/gpu/shared.rs, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

const TILE: i32 = 32;
const TILE_PIXELS: i32 = 1024;
const CLUSTER_TRIANGLES: i32 = 128;
const CLUSTER_VERTICES: i32 = 384;
const CLIP_PLANES: i32 = 5;
const MAX_CLIP_CORNERS: i32 = 8;

const OUTSIDE: i32 = -2147483648;
const EDGE_REACH_PIXELS: i32 = 62;

const COLOR_MAP: i32 = 1;
const METAL_MAP: i32 = 2;
const NORMAL_MAP: i32 = 4;
const OCCLUSION_MAP: i32 = 8;
const EMISSIVE_MAP: i32 = 16;
const MAPS: i32 = 31;
const SHADING: i32 = 224;
const SHADE_UNLIT: i32 = 0;
const SHADE_LAMBERT: i32 = 32;
const SHADE_STANDARD: i32 = 64;
const SHADE_NORMALS: i32 = 96;
const SHADE_DEPTH: i32 = 128;
const SHADE_DISTANCE: i32 = 160;
const SHADE_UV: i32 = 192;
const BLEND: i32 = 1792;
const BLEND_OPAQUE: i32 = 0;
const BLEND_ALPHA: i32 = 256;
const BLEND_PREMULTIPLIED: i32 = 512;
const BLEND_ADDITIVE: i32 = 768;
const BLEND_MULTIPLY: i32 = 1024;
const MASKED: i32 = 2048;
const FOGGED: i32 = 4096;
const DEPTH_TEST: i32 = 8192;
const DEPTH_WRITE: i32 = 16384;
const USES_UV: i32 = 32768;
const USES_SECOND_UV: i32 = 65536;
const USES_NORMAL: i32 = 131072;
const USES_TANGENT: i32 = 262144;
const USES_COLOR: i32 = 524288;
const FLAT_NORMALS: i32 = 1048576;
const KEEP_SHIFT: i32 = 21;
const KEEP_COUNTER_CLOCKWISE: i32 = 2097152;
const KEEP_CLOCKWISE: i32 = 4194304;
const CULL_CLUSTERS: i32 = 8388608;
const PIECE: i32 = 16777216;
const STEEP: i32 = 33554432;
const SHARED_TAPS: i32 = 67108864;
const EVEN_FACETS: i32 = 134217728;
const SPECULAR_GLOSSINESS: i32 = 268435456;

const MAP_CLAMP_U: i32 = 1;
const MAP_CLAMP_V: i32 = 2;
const MAP_MIRROR_U: i32 = 4;
const MAP_MIRROR_V: i32 = 8;
const MAP_NEAREST_MAGNIFY: i32 = 16;
const MAP_NEAREST_MINIFY: i32 = 32;
const MAP_NEAREST_MIP: i32 = 64;
const MAP_SECOND_UV: i32 = 128;
const MAP_TRANSFORMED: i32 = 256;
const MAP_WIDE: i32 = 512;
const MAP_WRAPS: i32 = 15;
const MAP_NEAREST: i32 = 112;

const LAMP_DIRECTIONAL: i32 = 0;
const LAMP_POINT: i32 = 1;
const LAMP_SHAPED: i32 = 2;
const LAMP_HEMISPHERE: i32 = 3;

const FOG_NONE: i32 = 0;
const FOG_LINEAR: i32 = 1;
const FOG_EXP2: i32 = 2;

const TONE_NONE: i32 = 0;
const TONE_REINHARD: i32 = 1;
const TONE_ACES: i32 = 2;
const TONE_AGX: i32 = 3;
const TONE_NEUTRAL: i32 = 4;

const PASS_QUADS: i32 = 9;
const VIEW_QUADS: i32 = 20;
const MOST_VIEWS: i32 = 64;
const HEADER_QUADS: i32 = 1281;
const PLACEMENT_QUADS: i32 = 7;
const PAINT_QUADS: i32 = 4;
const MAPPING_QUADS: i32 = 3;
const LOOK_QUADS: i32 = 19;
const LAMP_QUADS: i32 = 4;
const BOUNDS_QUADS: i32 = 3;
const RECORD_DEPTH: i32 = 4;
const RECORD_UV: i32 = 6;
const RECORD_COLOR: i32 = 8;
const RECORD_NORMAL: i32 = 11;
const RECORD_TANGENT: i32 = 14;
const RECORD_SECOND_UV: i32 = 17;
const RECORD_TRIANGLE: i32 = 19;
const RECORD_QUADS: i32 = 22;
const COUNT_WAITING: i32 = 0;
const COUNT_RECORDS: i32 = 1;
const COUNT_ITEMS: i32 = 2;
const COUNTERS: i32 = 4;
const START_CLEAR: i32 = 0;
const START_TARGET: i32 = 1;
const START_PASS: i32 = 2;
const HEAP_DECODED: i32 = 16;
const HEAP_ENCODED: i32 = 272;
const HEAP_TABLES_END: i32 = 1937;
const LEVEL_QUADS: i32 = 16;
const PAGE_SIDE: i32 = 1024;
const ITEMS_PER_RECORD: i32 = 512;
const BIN_THREADS: i32 = 64;
const RASTER_ITEMS: i32 = 4;
const BLOCK: i32 = 16;
const GROUPS_PER_ROW: i32 = 32768;

const TILE_BITS: u32 = 5;
const CORNER_BITS: u32 = 10;
const FRACTION_BITS: u32 = 15;
const DATA_MARK: f32 = 2.0;

// ---- Transform ----

struct Rows {
    x: vec4f,
    y: vec4f,
    depth: vec4f,
}

fn transform(rows: Rows, position: vec3f) -> vec3f {
    let t0 = add(add(mul(rows.x.x, position.x), mul(rows.x.y, position.y)), mul(rows.x.z, position.z));
    let t1 = add(add(mul(rows.y.x, position.x), mul(rows.y.y, position.y)), mul(rows.y.z, position.z));
    let t2 = add(add(mul(rows.depth.x, position.x), mul(rows.depth.y, position.y)), mul(rows.depth.z, position.z));
    return vec3f(add(t0, rows.x.w), add(t1, rows.y.w), add(t2, rows.depth.w));
}

struct PixelBox {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

struct View {
    scissor: PixelBox,
    guard_low: vec2f,
    guard_high: vec2f,
    near: f32,
    far: f32,
    divides: i32,
    perspective: i32,
    origin_x: i32,
    origin_y: i32,
    axis: vec2f,
    ray_step: vec2f,
    grey_far: f32,
    grey_scale: f32,
    spread: i32,
}

fn admit(view: View, position: vec3f) -> vec3f {
    let t0 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.x) & 2147483647i)));
    let t1 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.y) & 2147483647i)));
    let t2 = max(position.z, select(-1.2676506e30f, 7.888609e-31f, (0i < view.perspective)));
    let t3 = min(t2, 1.2676506e30f);
    let t4 = select(0.0f, t3, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t3) & 2147483647i))));
    return vec3f(select(0.0f, position.x, t0), select(0.0f, position.y, t1), t4);
}

struct Corner {
    x: i32,
    y: i32,
    depth: f32,
}

fn project(view: View, point: vec3f) -> Corner {
    let t0 = select(1.0f, point.z, (0i < view.divides));
    let t1 = ((mul(view.guard_low.x, t0) <= point.x) & (mul(view.guard_low.y, t0) <= point.y));
    let t2 = ((t1 & (point.x <= mul(view.guard_high.x, t0))) & (point.y <= mul(view.guard_high.y, t0)));
    let t3 = recip(max(t0, 7.888609e-31f));
    let t4 = select(i32(-2147483648), (i32(round(mul(mul(point.x, t3), 256.0f))) + view.origin_x),
        (t2 & (view.near <= point.z)));
    let t5 = Corner(t4, (i32(round(mul(mul(point.y, t3), 256.0f))) + view.origin_y), point.z);
    return t5;
}

struct NormalRows {
    x: vec4f,
    y: vec4f,
    z: vec4f,
}

fn turn_normal(rows: NormalRows, normal: vec3f, side: f32) -> vec3f {
    let t0 = add(add(mul(rows.x.x, normal.x), mul(rows.x.y, normal.y)), mul(rows.x.z, normal.z));
    let t1 = add(add(mul(rows.y.x, normal.x), mul(rows.y.y, normal.y)), mul(rows.y.z, normal.z));
    let t2 = add(add(mul(rows.z.x, normal.x), mul(rows.z.y, normal.y)), mul(rows.z.z, normal.z));
    return vec3f(mul(t0, side), mul(t1, side), mul(t2, side));
}

fn turn_tangent(rows: NormalRows, tangent: vec4f, side: f32) -> vec4f {
    let t0 = add(mul(sub(mul(rows.y.y, rows.z.z), mul(rows.y.z, rows.z.y)), tangent.x), mul(sub(mul(rows.y.z,
        rows.z.x), mul(rows.y.x, rows.z.z)), tangent.y));
    let t1 = add(t0, mul(sub(mul(rows.y.x, rows.z.y), mul(rows.y.y, rows.z.x)), tangent.z));
    let t2 = add(mul(sub(mul(rows.z.y, rows.x.z), mul(rows.z.z, rows.x.y)), tangent.x), mul(sub(mul(rows.z.z,
        rows.x.x), mul(rows.z.x, rows.x.z)), tangent.y));
    let t3 = add(t2, mul(sub(mul(rows.z.x, rows.x.y), mul(rows.z.y, rows.x.x)), tangent.z));
    let t4 = add(mul(sub(mul(rows.x.y, rows.y.z), mul(rows.x.z, rows.y.y)), tangent.x), mul(sub(mul(rows.x.z,
        rows.y.x), mul(rows.x.x, rows.y.z)), tangent.y));
    let t5 = add(t4, mul(sub(mul(rows.x.x, rows.y.y), mul(rows.x.y, rows.y.x)), tangent.z));
    let t6 = mul(rows.x.w, side);
    return vec4f(mul(t1, t6), mul(t3, t6), mul(t5, t6), mul(tangent.w, t6));
}

struct ClusterBounds {
    center: vec3f,
    radius: f32,
    half_size: vec3f,
    cone_sine: f32,
    cone_axis: vec3f,
    unused: f32,
}

fn is_out_of_view(view: View, rows: Rows, bounds: ClusterBounds) -> bool {
    let t0 = (0i < view.divides);
    let t1 = select(0.0f, rows.depth.x, t0);
    let t2 = select(0.0f, rows.depth.y, t0);
    let t3 = select(0.0f, rows.depth.z, t0);
    let t4 = select(1.0f, rows.depth.w, t0);
    let t5 = mul(f32(view.origin_x), 0.00390625f);
    let t6 = mul(f32(view.origin_y), 0.00390625f);
    let t7 = sub(f32(view.scissor.left), t5);
    let t8 = sub(f32(view.scissor.right), t5);
    let t9 = sub(f32(view.scissor.top), t6);
    let t10 = sub(f32(view.scissor.bottom), t6);
    let t11 = add(bitcast<f32>((bitcast<i32>(bounds.center.x) & 2147483647i)), bounds.half_size.x);
    let t12 = add(bitcast<f32>((bitcast<i32>(bounds.center.y) & 2147483647i)), bounds.half_size.y);
    let t13 = add(bitcast<f32>((bitcast<i32>(bounds.center.z) & 2147483647i)), bounds.half_size.z);
    let t14 = add(mul(bitcast<f32>((bitcast<i32>(t1) & 2147483647i)), t11),
        mul(bitcast<f32>((bitcast<i32>(t2) & 2147483647i)), t12));
    let t15 = add(add(t14, mul(bitcast<f32>((bitcast<i32>(t3) & 2147483647i)), t13)),
        bitcast<f32>((bitcast<i32>(t4) & 2147483647i)));
    let t16 = add(mul(bitcast<f32>((bitcast<i32>(rows.depth.x) & 2147483647i)), t11),
        mul(bitcast<f32>((bitcast<i32>(rows.depth.y) & 2147483647i)), t12));
    let t17 = add(t16, mul(bitcast<f32>((bitcast<i32>(rows.depth.z) & 2147483647i)), t13));
    let t18 = add(mul(bitcast<f32>((bitcast<i32>(rows.x.x) & 2147483647i)), t11),
        mul(bitcast<f32>((bitcast<i32>(rows.x.y) & 2147483647i)), t12));
    let t19 = add(add(t18, mul(bitcast<f32>((bitcast<i32>(rows.x.z) & 2147483647i)), t13)),
        bitcast<f32>((bitcast<i32>(rows.x.w) & 2147483647i)));
    let t20 = add(mul(bitcast<f32>((bitcast<i32>(rows.y.x) & 2147483647i)), t11),
        mul(bitcast<f32>((bitcast<i32>(rows.y.y) & 2147483647i)), t12));
    let t21 = add(add(t20, mul(bitcast<f32>((bitcast<i32>(rows.y.z) & 2147483647i)), t13)),
        bitcast<f32>((bitcast<i32>(rows.y.w) & 2147483647i)));
    let t22 = sub(rows.x.x, mul(t1, t7));
    let t23 = sub(rows.x.y, mul(t2, t7));
    let t24 = sub(rows.x.z, mul(t3, t7));
    let t25 = add(mul(bitcast<f32>((bitcast<i32>(t22) & 2147483647i)), bounds.half_size.x),
        mul(bitcast<f32>((bitcast<i32>(t23) & 2147483647i)), bounds.half_size.y));
    let t26 = add(t25, mul(bitcast<f32>((bitcast<i32>(t24) & 2147483647i)), bounds.half_size.z));
    let t27 = add(add(mul(t22, bounds.center.x), mul(t23, bounds.center.y)), mul(t24, bounds.center.z));
    let t28 = mul(add(t19, mul(t15, t8)), 1e-6f);
    let t29 = sub(mul(t1, t8), rows.x.x);
    let t30 = sub(mul(t2, t8), rows.x.y);
    let t31 = sub(mul(t3, t8), rows.x.z);
    let t32 = add(mul(bitcast<f32>((bitcast<i32>(t29) & 2147483647i)), bounds.half_size.x),
        mul(bitcast<f32>((bitcast<i32>(t30) & 2147483647i)), bounds.half_size.y));
    let t33 = add(t32, mul(bitcast<f32>((bitcast<i32>(t31) & 2147483647i)), bounds.half_size.z));
    let t34 = add(add(mul(t29, bounds.center.x), mul(t30, bounds.center.y)), mul(t31, bounds.center.z));
    let t35 = ((add(add(add(t27, sub(rows.x.w, mul(t4, t7))), t26), t28) < 0.0f) | (add(add(add(t34, sub(mul(t4,
        t8), rows.x.w)), t33), t28) < 0.0f));
    let t36 = sub(rows.y.x, mul(t1, t9));
    let t37 = sub(rows.y.y, mul(t2, t9));
    let t38 = sub(rows.y.z, mul(t3, t9));
    let t39 = add(mul(bitcast<f32>((bitcast<i32>(t36) & 2147483647i)), bounds.half_size.x),
        mul(bitcast<f32>((bitcast<i32>(t37) & 2147483647i)), bounds.half_size.y));
    let t40 = add(t39, mul(bitcast<f32>((bitcast<i32>(t38) & 2147483647i)), bounds.half_size.z));
    let t41 = add(add(mul(t36, bounds.center.x), mul(t37, bounds.center.y)), mul(t38, bounds.center.z));
    let t42 = mul(add(t21, mul(t15, t10)), 1e-6f);
    let t43 = (t35 | (add(add(add(t41, sub(rows.y.w, mul(t4, t9))), t40), t42) < 0.0f));
    let t44 = sub(mul(t1, t10), rows.y.x);
    let t45 = sub(mul(t2, t10), rows.y.y);
    let t46 = sub(mul(t3, t10), rows.y.z);
    let t47 = add(mul(bitcast<f32>((bitcast<i32>(t44) & 2147483647i)), bounds.half_size.x),
        mul(bitcast<f32>((bitcast<i32>(t45) & 2147483647i)), bounds.half_size.y));
    let t48 = add(t47, mul(bitcast<f32>((bitcast<i32>(t46) & 2147483647i)), bounds.half_size.z));
    let t49 = add(add(mul(t44, bounds.center.x), mul(t45, bounds.center.y)), mul(t46, bounds.center.z));
    let t50 = (t43 | (add(add(add(t49, sub(mul(t4, t10), rows.y.w)), t48), t42) < 0.0f));
    let t51 = mul(0.0f, view.near);
    let t52 = sub(rows.depth.x, t51);
    let t53 = sub(rows.depth.y, t51);
    let t54 = sub(rows.depth.z, t51);
    let t55 = add(mul(bitcast<f32>((bitcast<i32>(t52) & 2147483647i)), bounds.half_size.x),
        mul(bitcast<f32>((bitcast<i32>(t53) & 2147483647i)), bounds.half_size.y));
    let t56 = add(t55, mul(bitcast<f32>((bitcast<i32>(t54) & 2147483647i)), bounds.half_size.z));
    let t57 = add(add(mul(t52, bounds.center.x), mul(t53, bounds.center.y)), mul(t54, bounds.center.z));
    let t58 = mul(add(t17, bitcast<f32>((bitcast<i32>(rows.depth.w) & 2147483647i))), 1e-6f);
    let t59 = (add(add(add(t57, sub(rows.depth.w, mul(1.0f, view.near))), t56), t58) < 0.0f);
    let t60 = mul(0.0f, view.far);
    let t61 = sub(t60, rows.depth.x);
    let t62 = sub(t60, rows.depth.y);
    let t63 = sub(t60, rows.depth.z);
    let t64 = add(mul(bitcast<f32>((bitcast<i32>(t61) & 2147483647i)), bounds.half_size.x),
        mul(bitcast<f32>((bitcast<i32>(t62) & 2147483647i)), bounds.half_size.y));
    let t65 = add(t64, mul(bitcast<f32>((bitcast<i32>(t63) & 2147483647i)), bounds.half_size.z));
    let t66 = add(add(mul(t61, bounds.center.x), mul(t62, bounds.center.y)), mul(t63, bounds.center.z));
    let t67 = (add(add(add(t66, sub(mul(1.0f, view.far), rows.depth.w)), t65), t58) < 0.0f);
    return ((t50 | t59) | t67);
}

fn faces_away(eye: vec4f, bounds: ClusterBounds) -> bool {
    let t0 = sub(mul(bounds.center.x, eye.w), eye.x);
    let t1 = sub(mul(bounds.center.y, eye.w), eye.y);
    let t2 = sub(mul(bounds.center.z, eye.w), eye.z);
    let t3 = min(max(add(add(mul(t0, t0), mul(t1, t1)), mul(t2, t2)), 1.323489e-23f), 1.2676506e30f);
    let t4 = square_root(t3);
    let t5 = add(add(mul(t0, bounds.cone_axis.x), mul(t1, bounds.cone_axis.y)), mul(t2, bounds.cone_axis.z));
    let t6 = ((add(mul(bounds.cone_sine, t4), mul(bounds.radius, eye.w)) < t5) & (t4 < 1000000000000000.0f));
    return t6;
}

// ---- Clip ----

fn precedes(a: vec3f, b: vec3f) -> bool {
    let t0 = ((a.x < b.x) | ((a.x == b.x) & ((a.y < b.y) | ((a.y == b.y) & (a.z < b.z)))));
    return t0;
}

struct ClipCorner {
    place: vec4f,
    weights: vec4f,
}

fn clip_start(view: View, point: vec3f, weights: vec2f, nearest: f32) -> ClipCorner {
    let t0 = ((0i < view.perspective) & (view.divides == 0i));
    let t1 = mul(nearest, recip(max(point.z, 7.888609e-31f)));
    let t2 = select(0.0f, t1, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t1) & 2147483647i))));
    let t3 = select(1.0f, t2, t0);
    let t4 = vec4f(point.x, point.y, select(1.0f, point.z, (0i < view.divides)), select(point.z, nearest, t0));
    return ClipCorner(t4, vec4f(t3, mul(weights.x, t3), mul(weights.y, t3), 0.0f));
}

fn clip_scale(corner: ClipCorner) -> f32 {
    let t0 = max(bitcast<f32>((bitcast<i32>(corner.place.x) & 2147483647i)),
        bitcast<f32>((bitcast<i32>(corner.place.y) & 2147483647i)));
    let t1 = max(max(t0, bitcast<f32>((bitcast<i32>(corner.place.z) & 2147483647i))),
        bitcast<f32>((bitcast<i32>(corner.place.w) & 2147483647i)));
    let t2 = max(max(t1, bitcast<f32>((bitcast<i32>(corner.weights.x) & 2147483647i))), 8.4703295e-22f);
    let t3 = (2130706432i - (bitcast<i32>(min(max(t2, 7.888609e-31f), 1.2676506e30f)) & 2139095040i));
    return mul(bitcast<f32>(t3), 1073741800.0f);
}

fn clip_rescale(number: f32, scale: f32) -> f32 {
    let t0 = select(0.0f, number, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(number) & 2147483647i))));
    let t1 = mul(t0, scale);
    let t2 = select(0.0f, t1, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t1) & 2147483647i))));
    return t2;
}

struct Side {
    value: f32,
    scale: f32,
    limit: f32,
}

fn clip_side(view: View, plane: i32, corner: ClipCorner) -> Side {
    let t0 = (plane == 0i);
    let t1 = (plane == 1i);
    let t2 = (plane == 2i);
    let t3 = (plane == 3i);
    let t4 = select(bitcast<f32>((bitcast<i32>(corner.place.y) ^ i32(-2147483648))), corner.place.y, t3);
    let t5 = select(bitcast<f32>((bitcast<i32>(view.guard_high.y) ^ i32(-2147483648))), view.guard_low.y, t3);
    let t6 = select(t4, bitcast<f32>((bitcast<i32>(corner.place.x) ^ i32(-2147483648))), t2);
    let t7 = select(t5, bitcast<f32>((bitcast<i32>(view.guard_high.x) ^ i32(-2147483648))), t2);
    let t8 = select(select(select(corner.place.z, corner.place.z, t3), corner.place.z, t2), corner.place.z, t1);
    let t9 = Side(select(select(t6, corner.place.x, t1), corner.place.w, t0), select(t8, corner.weights.x, t0),
        select(select(t7, view.guard_low.x, t1), view.near, t0));
    return t9;
}

fn is_inside(side: Side) -> bool {
    return (mul(side.limit, side.scale) <= side.value);
}

fn clip_cut(inside: Side, outside: Side, at_inside: f32, at_outside: f32) -> f32 {
    let t0 = bitcast<f32>((bitcast<i32>(inside.value) & -4096i));
    let t1 = bitcast<f32>((bitcast<i32>(at_outside) & -4096i));
    let t2 = sub(inside.value, t0);
    let t3 = sub(at_outside, t1);
    let t4 = mul(inside.value, at_outside);
    let t5 = add(add(add(sub(mul(t0, t1), t4), mul(t0, t3)), mul(t2, t1)), mul(t2, t3));
    let t6 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i)));
    let t7 = bitcast<f32>((bitcast<i32>(outside.value) & -4096i));
    let t8 = bitcast<f32>((bitcast<i32>(at_inside) & -4096i));
    let t9 = sub(outside.value, t7);
    let t10 = sub(at_inside, t8);
    let t11 = mul(outside.value, at_inside);
    let t12 = add(add(add(sub(mul(t7, t8), t11), mul(t7, t10)), mul(t9, t8)), mul(t9, t10));
    let t13 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t11) & 2147483647i)));
    let t14 = add(sub(select(0.0f, t4, t6), select(0.0f, t11, t13)), sub(select(0.0f, t5, t6), select(0.0f, t12,
        t13)));
    let t15 = bitcast<f32>((bitcast<i32>(inside.scale) & -4096i));
    let t16 = sub(inside.scale, t15);
    let t17 = mul(inside.scale, at_outside);
    let t18 = add(add(add(sub(mul(t15, t1), t17), mul(t15, t3)), mul(t16, t1)), mul(t16, t3));
    let t19 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t17) & 2147483647i)));
    let t20 = bitcast<f32>((bitcast<i32>(outside.scale) & -4096i));
    let t21 = sub(outside.scale, t20);
    let t22 = mul(outside.scale, at_inside);
    let t23 = add(add(add(sub(mul(t20, t8), t22), mul(t20, t10)), mul(t21, t8)), mul(t21, t10));
    let t24 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t22) & 2147483647i)));
    let t25 = add(sub(select(0.0f, t17, t19), select(0.0f, t22, t24)), sub(select(0.0f, t18, t19), select(0.0f,
        t23, t24)));
    let t26 = select(sub(t14, mul(inside.limit, t25)), at_inside, (inside.value == mul(inside.limit, inside.scale)));
    return t26;
}

struct PieceCorner {
    corner: Corner,
    weights: vec2f,
}

fn clip_finish(view: View, corner: ClipCorner, nearest: f32, farthest: f32) -> PieceCorner {
    let t0 = recip(min(max(corner.place.z, 7.888609e-31f), 1.2676506e30f));
    let t1 = recip(min(max(corner.weights.x, 7.888609e-31f), 1.2676506e30f));
    let t2 = mul(corner.place.w, t1);
    let t3 = select(0.0f, t2, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t2) & 2147483647i))));
    let t4 = min(max(mul(corner.weights.y, t1), 0.0f), 1.0f);
    let t5 = min(max(mul(corner.weights.z, t1), 0.0f), 1.0f);
    let t6 = select(0.0f, t4, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i))));
    let t7 = select(0.0f, t5, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t5) & 2147483647i))));
    let t8 = mul(min(max(mul(corner.place.x, t0), view.guard_low.x), view.guard_high.x), 256.0f);
    let t9 = mul(min(max(mul(corner.place.y, t0), view.guard_low.y), view.guard_high.y), 256.0f);
    let t10 = Corner((i32(round(t8)) + view.origin_x), (i32(round(t9)) + view.origin_y), min(max(t3, max(nearest,
        view.near)), farthest));
    return PieceCorner(t10, vec2f(t6, t7));
}

// ---- Edges ----

struct Triangle {
    a: Corner,
    b: Corner,
    c: Corner,
}

fn signed_area(triangle: Triangle) -> f32 {
    let t0 = (triangle.b.x - triangle.a.x);
    let t1 = (triangle.b.y - triangle.a.y);
    let t2 = (triangle.c.x - triangle.a.x);
    let t3 = (triangle.c.y - triangle.a.y);
    let t4 = f32(((t1 * t2) - (t0 * t3)));
    let t5 = mul(sub(sub(mul(f32(t1), f32(t2)), mul(f32(t0), f32(t3))), t4), 2.3283064e-10f);
    return add(t4, mul(f32(i32(round(t5))), 4294967300.0f));
}

fn sample_box(triangle: Triangle, within: PixelBox, spread: i32) -> PixelBox {
    let t0 = (spread << 4u);
    let t1 = (((min(min(triangle.a.x, triangle.b.x), triangle.c.x) - t0) + 127i) >> 8u);
    let t2 = (((min(min(triangle.a.y, triangle.b.y), triangle.c.y) - t0) + 127i) >> 8u);
    let t3 = (((max(max(triangle.a.x, triangle.b.x), triangle.c.x) + t0) + 127i) >> 8u);
    let t4 = (((max(max(triangle.a.y, triangle.b.y), triangle.c.y) + t0) + 127i) >> 8u);
    let t5 = PixelBox(max(t1, within.left), max(t2, within.top), min(t3, within.right), min(t4, within.bottom));
    return t5;
}

fn is_drawn(view: View, triangle: Triangle, pixels: PixelBox, area: f32, keep: i32) -> bool {
    let t0 = (((0.0f < area) & (0i < (keep & 1i))) | ((area < 0.0f) & (0i < (keep & 2i))));
    let t1 = (min(min(triangle.a.depth, triangle.b.depth), triangle.c.depth) <= view.far);
    let t2 = (((t0 & (pixels.left < pixels.right)) & (pixels.top < pixels.bottom)) & t1);
    return t2;
}

struct Edge {
    at: i32,
    right: i32,
    down: i32,
}

struct Edges {
    a: Edge,
    b: Edge,
    c: Edge,
}

fn edges_at(triangle: Triangle, area: f32, x: i32, y: i32) -> Edges {
    let t0 = (0.0f < area);
    let t1 = select((triangle.b.y - triangle.c.y), (triangle.c.y - triangle.b.y), t0);
    let t2 = select((triangle.c.x - triangle.b.x), (triangle.b.x - triangle.c.x), t0);
    let t3 = ((t1 * (128i - (triangle.b.x & 255i))) + (t2 * (128i - (triangle.b.y & 255i))));
    let t4 = (x - (triangle.b.x >> 8u));
    let t5 = (y - (triangle.b.y >> 8u));
    let t6 = (((t1 * t4) + (t2 * t5)) + ((t3 + (((t1 - 1i) - ((0i - t2) >> 31u)) >> 31u)) >> 8u));
    let t7 = add(mul(f32(t1), f32(t4)), mul(f32(t2), f32(t5)));
    let t8 = select(select(1073741824i, -1073741824i, (t7 < 0.0f)), t6,
        (bitcast<f32>((bitcast<i32>(t7) & 2147483647i)) < 1073741800.0f));
    let t9 = select((triangle.c.y - triangle.a.y), (triangle.a.y - triangle.c.y), t0);
    let t10 = select((triangle.a.x - triangle.c.x), (triangle.c.x - triangle.a.x), t0);
    let t11 = ((t9 * (128i - (triangle.c.x & 255i))) + (t10 * (128i - (triangle.c.y & 255i))));
    let t12 = (x - (triangle.c.x >> 8u));
    let t13 = (y - (triangle.c.y >> 8u));
    let t14 = (((t9 * t12) + (t10 * t13)) + ((t11 + (((t9 - 1i) - ((0i - t10) >> 31u)) >> 31u)) >> 8u));
    let t15 = add(mul(f32(t9), f32(t12)), mul(f32(t10), f32(t13)));
    let t16 = select(select(1073741824i, -1073741824i, (t15 < 0.0f)), t14,
        (bitcast<f32>((bitcast<i32>(t15) & 2147483647i)) < 1073741800.0f));
    let t17 = select((triangle.a.y - triangle.b.y), (triangle.b.y - triangle.a.y), t0);
    let t18 = select((triangle.b.x - triangle.a.x), (triangle.a.x - triangle.b.x), t0);
    let t19 = ((t17 * (128i - (triangle.a.x & 255i))) + (t18 * (128i - (triangle.a.y & 255i))));
    let t20 = (x - (triangle.a.x >> 8u));
    let t21 = (y - (triangle.a.y >> 8u));
    let t22 = (((t17 * t20) + (t18 * t21)) + ((t19 + (((t17 - 1i) - ((0i - t18) >> 31u)) >> 31u)) >> 8u));
    let t23 = add(mul(f32(t17), f32(t20)), mul(f32(t18), f32(t21)));
    let t24 = select(select(1073741824i, -1073741824i, (t23 < 0.0f)), t22,
        (bitcast<f32>((bitcast<i32>(t23) & 2147483647i)) < 1073741800.0f));
    return Edges(Edge(t8, t1, t2), Edge(t16, t9, t10), Edge(t24, t17, t18));
}

fn covers(edges: Edges, i: i32, j: i32) -> bool {
    let t0 = (((edges.a.at + (edges.a.right * i)) + (edges.a.down * j)) | ((edges.b.at + (edges.b.right * i)) + (edges.b.down * j)));
    return (-1i < (t0 | ((edges.c.at + (edges.c.right * i)) + (edges.c.down * j))));
}

fn may_cover(edges: Edges, last_i: i32, last_j: i32) -> bool {
    let t0 = ((edges.a.at + (max(edges.a.right, 0i) * last_i)) + (max(edges.a.down, 0i) * last_j));
    let t1 = ((edges.b.at + (max(edges.b.right, 0i) * last_i)) + (max(edges.b.down, 0i) * last_j));
    let t2 = ((edges.c.at + (max(edges.c.right, 0i) * last_i)) + (max(edges.c.down, 0i) * last_j));
    return (-1i < ((t0 | t1) | t2));
}

fn moved(edges: Edges, i: i32, j: i32) -> Edges {
    let t0 = Edge(((edges.a.at + (edges.a.right * i)) + (edges.a.down * j)), edges.a.right, edges.a.down);
    let t1 = Edge(((edges.b.at + (edges.b.right * i)) + (edges.b.down * j)), edges.b.right, edges.b.down);
    let t2 = Edge(((edges.c.at + (edges.c.right * i)) + (edges.c.down * j)), edges.c.right, edges.c.down);
    return Edges(t0, t1, t2);
}

fn edge_rests(triangle: Triangle, area: f32) -> i32 {
    let t0 = (0.0f < area);
    let t1 = select((triangle.b.y - triangle.c.y), (triangle.c.y - triangle.b.y), t0);
    let t2 = select((triangle.c.x - triangle.b.x), (triangle.b.x - triangle.c.x), t0);
    let t3 = ((t1 * (128i - (triangle.b.x & 255i))) + (t2 * (128i - (triangle.b.y & 255i))));
    let t4 = select((triangle.c.y - triangle.a.y), (triangle.a.y - triangle.c.y), t0);
    let t5 = select((triangle.a.x - triangle.c.x), (triangle.c.x - triangle.a.x), t0);
    let t6 = ((t4 * (128i - (triangle.c.x & 255i))) + (t5 * (128i - (triangle.c.y & 255i))));
    let t7 = ((((t6 + (((t4 - 1i) - ((0i - t5) >> 31u)) >> 31u)) & 255i) >> 4u) << 4u);
    let t8 = select((triangle.a.y - triangle.b.y), (triangle.b.y - triangle.a.y), t0);
    let t9 = select((triangle.b.x - triangle.a.x), (triangle.a.x - triangle.b.x), t0);
    let t10 = ((t8 * (128i - (triangle.a.x & 255i))) + (t9 * (128i - (triangle.a.y & 255i))));
    let t11 = ((((t10 + (((t8 - 1i) - ((0i - t9) >> 31u)) >> 31u)) & 255i) >> 4u) << 8u);
    let t12 = (((((t3 + (((t1 - 1i) - ((0i - t2) >> 31u)) >> 31u)) & 255i) >> 4u) | t7) | t11);
    return t12;
}

fn tile_place(x: i32, y: i32) -> i32 {
    return ((((y & 28i) << 5u) | (((x & 28i) | (y & 3i)) << 2u)) | (x & 3i));
}

// ---- Samples ----

struct Offset {
    x: i32,
    y: i32,
}

fn at_sample(edges: Edges, rests: i32, offset: Offset) -> Edges {
    let t0 = (((rests & 15i) + (edges.a.right * offset.x)) + (edges.a.down * offset.y));
    let t1 = ((((rests >> 4u) & 15i) + (edges.b.right * offset.x)) + (edges.b.down * offset.y));
    let t2 = ((((rests >> 8u) & 15i) + (edges.c.right * offset.x)) + (edges.c.down * offset.y));
    let t3 = Edges(Edge((edges.a.at + (t0 >> 4u)), edges.a.right, edges.a.down), Edge((edges.b.at + (t1 >> 4u)),
        edges.b.right, edges.b.down), Edge((edges.c.at + (t2 >> 4u)), edges.c.right, edges.c.down));
    return t3;
}

fn grown(edges: Edges, spread: i32) -> Edges {
    let t0 = (max(edges.a.right, (0i - edges.a.right)) + max(edges.a.down, (0i - edges.a.down)));
    let t1 = (max(edges.b.right, (0i - edges.b.right)) + max(edges.b.down, (0i - edges.b.down)));
    let t2 = (max(edges.c.right, (0i - edges.c.right)) + max(edges.c.down, (0i - edges.c.down)));
    let t3 = Edge((edges.a.at + (((t0 * spread) + 15i) >> 4u)), edges.a.right, edges.a.down);
    let t4 = Edge((edges.b.at + (((t1 * spread) + 15i) >> 4u)), edges.b.right, edges.b.down);
    let t5 = Edge((edges.c.at + (((t2 * spread) + 15i) >> 4u)), edges.c.right, edges.c.down);
    return Edges(t3, t4, t5);
}

fn sample_point(pixel: vec2f, offset: Offset) -> vec2f {
    let t0 = vec2f(add(pixel.x, mul(f32(offset.x), 0.0625f)), add(pixel.y, mul(f32(offset.y), 0.0625f)));
    return t0;
}

fn tally_of(offset: Offset) -> i32 {
    return ((((offset.x + 8i) << 8u) + ((offset.y + 8i) << 16u)) + 1i);
}

fn shading_point(pixel: vec2f, tally: i32, count: i32) -> vec2f {
    let t0 = (tally & 255i);
    let t1 = (t0 * 8i);
    let t2 = recip(f32((max(t0, 1i) << 4u)));
    let t3 = (t0 == count);
    let t4 = select(add(pixel.x, mul(f32((((tally >> 8u) & 255i) - t1)), t2)), pixel.x, t3);
    let t5 = vec2f(t4, select(add(pixel.y, mul(f32(((tally >> 16u) - t1)), t2)), pixel.y, t3));
    return t5;
}

struct Pool {
    plain: vec4f,
    marked: vec4f,
}

fn pooled(sample: vec4f) -> Pool {
    let t0 = (sample.w == 2.0f);
    let t1 = vec4f(select(sample.x, 0.0f, t0), select(sample.y, 0.0f, t0), select(sample.z, 0.0f, t0),
        select(sample.w, 0.0f, t0));
    let t2 = vec4f(select(0.0f, sample.x, t0), select(0.0f, sample.y, t0), select(0.0f, sample.z, t0), select(0.0f,
        1.0f, t0));
    return Pool(t1, t2);
}

fn joined(a: Pool, b: Pool) -> Pool {
    let t0 = vec4f(add(a.plain.x, b.plain.x), add(a.plain.y, b.plain.y), add(a.plain.z, b.plain.z), add(a.plain.w,
        b.plain.w));
    let t1 = vec4f(add(a.marked.x, b.marked.x), add(a.marked.y, b.marked.y), add(a.marked.z, b.marked.z),
        add(a.marked.w, b.marked.w));
    return Pool(t0, t1);
}

fn mean_light(pool: Pool, count: i32) -> vec4f {
    let t0 = recip(f32(count));
    let t1 = vec4f(mul(add(pool.plain.x, pool.marked.x), t0), mul(add(pool.plain.y, pool.marked.y), t0),
        mul(add(pool.plain.z, pool.marked.z), t0), mul(add(pool.plain.w, pool.marked.w), t0));
    return t1;
}

fn mean_plain(pool: Pool, count: i32) -> vec4f {
    let t0 = recip(max(sub(f32(count), pool.marked.w), 1.0f));
    let t1 = vec4f(mul(pool.plain.x, t0), mul(pool.plain.y, t0), mul(pool.plain.z, t0), mul(pool.plain.w, t0));
    return t1;
}

fn with_marked(color: vec4f, pool: Pool, count: i32) -> vec4f {
    let t0 = f32(count);
    let t1 = mul(color.w, sub(t0, pool.marked.w));
    let t2 = add(t1, pool.marked.w);
    let t3 = recip(max(t2, 1.0f));
    let t4 = (0.0f < pool.marked.w);
    let t5 = select(color.x, mul(add(mul(min(max(color.x, 0.0f), 1.0f), t1), pool.marked.x), t3), t4);
    let t6 = select(color.y, mul(add(mul(min(max(color.y, 0.0f), 1.0f), t1), pool.marked.y), t3), t4);
    let t7 = select(color.z, mul(add(mul(min(max(color.z, 0.0f), 1.0f), t1), pool.marked.z), t3), t4);
    return vec4f(t5, t6, t7, select(color.w, mul(t2, recip(t0)), t4));
}

// ---- Planes ----

struct DepthPlane {
    anchor: vec2f,
    slope: vec2f,
    base: f32,
    greatest: f32,
    key_scale: f32,
    anchor_depth: f32,
}

fn depth_plane(view: View, triangle: Triangle, area: f32) -> DepthPlane {
    let t0 = ((triangle.b.y < triangle.a.y) | ((triangle.b.y == triangle.a.y) & (triangle.b.x < triangle.a.x)));
    let t1 = ((triangle.a.depth < triangle.b.depth) | ((triangle.b.depth == triangle.a.depth) & t0));
    let t2 = select(triangle.a.x, triangle.b.x, t1);
    let t3 = select(triangle.a.y, triangle.b.y, t1);
    let t4 = select(triangle.a.depth, triangle.b.depth, t1);
    let t5 = ((triangle.c.depth == t4) & ((triangle.c.y < t3) | ((triangle.c.y == t3) & (triangle.c.x < t2))));
    let t6 = ((t4 < triangle.c.depth) | t5);
    let t7 = (0i < view.perspective);
    let t8 = select(t4, triangle.c.depth, t6);
    let t9 = recip(select(1.0f, triangle.a.depth, t7));
    let t10 = recip(select(1.0f, triangle.b.depth, t7));
    let t11 = recip(select(1.0f, triangle.c.depth, t7));
    let t12 = mul(recip(area), 256.0f);
    let t13 = mul(sub(t8, triangle.a.depth), t9);
    let t14 = mul(sub(t8, triangle.b.depth), t10);
    let t15 = mul(sub(t8, triangle.c.depth), t11);
    let t16 = add(mul(t13, f32((triangle.c.y - triangle.b.y))), mul(t14, f32((triangle.a.y - triangle.c.y))));
    let t17 = add(mul(t13, f32((triangle.b.x - triangle.c.x))), mul(t14, f32((triangle.c.x - triangle.a.x))));
    let t18 = mul(add(t16, mul(t15, f32((triangle.b.y - triangle.a.y)))), t12);
    let t19 = mul(add(t17, mul(t15, f32((triangle.a.x - triangle.b.x)))), t12);
    let t20 = select(0.0f, t18, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t18) & 2147483647i))));
    let t21 = select(0.0f, t19, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t19) & 2147483647i))));
    let t22 = sub(0.0f, min(min(triangle.a.depth, triangle.b.depth), triangle.c.depth));
    let t23 = select(t22, min(max(mul(t8, max(max(t9, t10), t11)), 1.0f), 1099511600000.0f), t7);
    let t24 = vec2f(sub(mul(f32(select(t2, triangle.c.x, t6)), 0.00390625f), 0.5f), sub(mul(f32(select(t3,
        triangle.c.y, t6)), 0.00390625f), 0.5f));
    let t25 = DepthPlane(t24, vec2f(t20, t21), select(sub(0.0f, t8), 1.0f, t7), t23, min(min(t9, t10), t11), t8);
    return t25;
}

struct CornerWeights {
    a: vec2f,
    b: vec2f,
    c: vec2f,
}

fn whole_weights() -> CornerWeights {
    return CornerWeights(vec2f(0.0f, 0.0f), vec2f(1.0f, 0.0f), vec2f(0.0f, 1.0f));
}

struct Plane2 {
    at: vec2f,
    right: vec2f,
    down: vec2f,
}

fn weight_plane(view: View, triangle: Triangle, area: f32, corners: CornerWeights) -> Plane2 {
    let t0 = ((triangle.b.y < triangle.a.y) | ((triangle.b.y == triangle.a.y) & (triangle.b.x < triangle.a.x)));
    let t1 = ((triangle.a.depth < triangle.b.depth) | ((triangle.b.depth == triangle.a.depth) & t0));
    let t2 = select(triangle.a.y, triangle.b.y, t1);
    let t3 = select(triangle.a.depth, triangle.b.depth, t1);
    let t4 = ((triangle.c.y == t2) & (triangle.c.x < select(triangle.a.x, triangle.b.x, t1)));
    let t5 = ((t3 < triangle.c.depth) | ((triangle.c.depth == t3) & ((triangle.c.y < t2) | t4)));
    let t6 = (0i < view.perspective);
    let t7 = f32((triangle.c.y - triangle.b.y));
    let t8 = f32((triangle.a.y - triangle.c.y));
    let t9 = f32((triangle.b.y - triangle.a.y));
    let t10 = f32((triangle.b.x - triangle.c.x));
    let t11 = f32((triangle.c.x - triangle.a.x));
    let t12 = f32((triangle.a.x - triangle.b.x));
    let t13 = mul(recip(area), 256.0f);
    let t14 = select(select(corners.a.x, corners.b.x, t1), corners.c.x, t5);
    let t15 = select(select(corners.a.y, corners.b.y, t1), corners.c.y, t5);
    let t16 = select(1.0f, select(t3, triangle.c.depth, t5), t6);
    let t17 = mul(recip(select(1.0f, triangle.a.depth, t6)), t16);
    let t18 = mul(recip(select(1.0f, triangle.b.depth, t6)), t16);
    let t19 = mul(recip(select(1.0f, triangle.c.depth, t6)), t16);
    let t20 = mul(sub(corners.a.x, t14), t17);
    let t21 = mul(sub(corners.b.x, t14), t18);
    let t22 = mul(sub(corners.c.x, t14), t19);
    let t23 = mul(add(add(mul(t20, t7), mul(t21, t8)), mul(t22, t9)), t13);
    let t24 = mul(add(add(mul(t20, t10), mul(t21, t11)), mul(t22, t12)), t13);
    let t25 = mul(sub(corners.a.y, t15), t17);
    let t26 = mul(sub(corners.b.y, t15), t18);
    let t27 = mul(sub(corners.c.y, t15), t19);
    let t28 = mul(add(add(mul(t25, t7), mul(t26, t8)), mul(t27, t9)), t13);
    let t29 = mul(add(add(mul(t25, t10), mul(t26, t11)), mul(t27, t12)), t13);
    let t30 = select(0.0f, t23, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t23) & 2147483647i))));
    let t31 = select(0.0f, t28, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t28) & 2147483647i))));
    let t32 = select(0.0f, t24, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t24) & 2147483647i))));
    let t33 = select(0.0f, t29, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t29) & 2147483647i))));
    return Plane2(vec2f(t14, t15), vec2f(t30, t31), vec2f(t32, t33));
}

fn depth_key(plane: DepthPlane, pixel: vec2f) -> f32 {
    let t0 = add(add(plane.base, mul(plane.slope.y, sub(pixel.y, plane.anchor.y))), mul(plane.slope.x, sub(pixel.x,
        plane.anchor.x)));
    return mul(min(max(t0, plane.base), plane.greatest), plane.key_scale);
}

struct Point {
    offset: vec2f,
    stretch: f32,
    depth: f32,
    slope: vec2f,
    bend: vec2f,
}

fn perspective_point(plane: DepthPlane, pixel: vec2f) -> Point {
    let t0 = sub(pixel.x, plane.anchor.x);
    let t1 = sub(pixel.y, plane.anchor.y);
    let t2 = max(add(add(plane.base, mul(plane.slope.y, t1)), mul(plane.slope.x, t0)), plane.base);
    let t3 = recip(min(t2, plane.greatest));
    let t4 = vec2f(mul(plane.slope.x, t3), mul(plane.slope.y, t3));
    let t5 = Point(vec2f(mul(t0, t3), mul(t1, t3)), t3, mul(plane.anchor_depth, t3), t4, t4);
    return t5;
}

fn orthographic_point(plane: DepthPlane, pixel: vec2f) -> Point {
    let t0 = sub(pixel.x, plane.anchor.x);
    let t1 = sub(pixel.y, plane.anchor.y);
    let t2 = max(add(add(plane.base, mul(plane.slope.y, t1)), mul(plane.slope.x, t0)), plane.base);
    let t3 = Point(vec2f(t0, t1), 1.0f, sub(0.0f, min(t2, plane.greatest)), vec2f(plane.slope.x, plane.slope.y),
        vec2f(0.0f, 0.0f));
    return t3;
}

fn plane2(weights: Plane2, a: vec2f, b: vec2f, c: vec2f) -> Plane2 {
    let t0 = sub(b.x, a.x);
    let t1 = select(0.0f, t0, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t0) & 2147483647i))));
    let t2 = sub(b.y, a.y);
    let t3 = select(0.0f, t2, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t2) & 2147483647i))));
    let t4 = sub(c.x, a.x);
    let t5 = select(0.0f, t4, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i))));
    let t6 = sub(c.y, a.y);
    let t7 = select(0.0f, t6, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t6) & 2147483647i))));
    let t8 = vec2f(add(a.x, add(mul(t1, weights.at.x), mul(t5, weights.at.y))), add(a.y, add(mul(t3, weights.at.x),
        mul(t7, weights.at.y))));
    let t9 = vec2f(add(mul(t1, weights.right.x), mul(t5, weights.right.y)), add(mul(t3, weights.right.x), mul(t7,
        weights.right.y)));
    let t10 = vec2f(add(mul(t1, weights.down.x), mul(t5, weights.down.y)), add(mul(t3, weights.down.x), mul(t7,
        weights.down.y)));
    return Plane2(t8, t9, t10);
}

struct Plane3 {
    at: vec3f,
    right: vec3f,
    down: vec3f,
}

fn plane3(weights: Plane2, a: vec3f, b: vec3f, c: vec3f) -> Plane3 {
    let t0 = sub(b.x, a.x);
    let t1 = select(0.0f, t0, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t0) & 2147483647i))));
    let t2 = sub(b.y, a.y);
    let t3 = select(0.0f, t2, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t2) & 2147483647i))));
    let t4 = sub(b.z, a.z);
    let t5 = select(0.0f, t4, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i))));
    let t6 = sub(c.x, a.x);
    let t7 = select(0.0f, t6, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t6) & 2147483647i))));
    let t8 = sub(c.y, a.y);
    let t9 = select(0.0f, t8, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t8) & 2147483647i))));
    let t10 = sub(c.z, a.z);
    let t11 = select(0.0f, t10, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t10) & 2147483647i))));
    let t12 = vec3f(add(a.x, add(mul(t1, weights.at.x), mul(t7, weights.at.y))), add(a.y, add(mul(t3,
        weights.at.x), mul(t9, weights.at.y))), add(a.z, add(mul(t5, weights.at.x), mul(t11, weights.at.y))));
    let t13 = vec3f(add(mul(t1, weights.right.x), mul(t7, weights.right.y)), add(mul(t3, weights.right.x), mul(t9,
        weights.right.y)), add(mul(t5, weights.right.x), mul(t11, weights.right.y)));
    let t14 = vec3f(add(mul(t1, weights.down.x), mul(t7, weights.down.y)), add(mul(t3, weights.down.x), mul(t9,
        weights.down.y)), add(mul(t5, weights.down.x), mul(t11, weights.down.y)));
    return Plane3(t12, t13, t14);
}

struct Plane4 {
    at: vec4f,
    right: vec4f,
    down: vec4f,
}

fn plane4(weights: Plane2, a: vec4f, b: vec4f, c: vec4f) -> Plane4 {
    let t0 = sub(b.x, a.x);
    let t1 = select(0.0f, t0, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t0) & 2147483647i))));
    let t2 = sub(b.y, a.y);
    let t3 = select(0.0f, t2, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t2) & 2147483647i))));
    let t4 = sub(b.z, a.z);
    let t5 = select(0.0f, t4, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i))));
    let t6 = sub(b.w, a.w);
    let t7 = select(0.0f, t6, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t6) & 2147483647i))));
    let t8 = sub(c.x, a.x);
    let t9 = select(0.0f, t8, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t8) & 2147483647i))));
    let t10 = sub(c.y, a.y);
    let t11 = select(0.0f, t10, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t10) & 2147483647i))));
    let t12 = sub(c.z, a.z);
    let t13 = select(0.0f, t12, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t12) & 2147483647i))));
    let t14 = sub(c.w, a.w);
    let t15 = select(0.0f, t14, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t14) & 2147483647i))));
    let t16 = vec4f(add(a.x, add(mul(t1, weights.at.x), mul(t9, weights.at.y))), add(a.y, add(mul(t3,
        weights.at.x), mul(t11, weights.at.y))), add(a.z, add(mul(t5, weights.at.x), mul(t13, weights.at.y))),
        add(a.w, add(mul(t7, weights.at.x), mul(t15, weights.at.y))));
    let t17 = vec4f(add(mul(t1, weights.right.x), mul(t9, weights.right.y)), add(mul(t3, weights.right.x), mul(t11,
        weights.right.y)), add(mul(t5, weights.right.x), mul(t13, weights.right.y)), add(mul(t7, weights.right.x),
        mul(t15, weights.right.y)));
    let t18 = vec4f(add(mul(t1, weights.down.x), mul(t9, weights.down.y)), add(mul(t3, weights.down.x), mul(t11,
        weights.down.y)), add(mul(t5, weights.down.x), mul(t13, weights.down.y)), add(mul(t7, weights.down.x),
        mul(t15, weights.down.y)));
    return Plane4(t16, t17, t18);
}

fn interpolate3(plane: Plane3, point: Point) -> vec3f {
    let t0 = add(mul(plane.right.x, point.offset.x), mul(plane.down.x, point.offset.y));
    let t1 = add(mul(plane.right.y, point.offset.x), mul(plane.down.y, point.offset.y));
    let t2 = add(mul(plane.right.z, point.offset.x), mul(plane.down.z, point.offset.y));
    return vec3f(add(plane.at.x, t0), add(plane.at.y, t1), add(plane.at.z, t2));
}

fn interpolate4(plane: Plane4, point: Point) -> vec4f {
    let t0 = add(mul(plane.right.x, point.offset.x), mul(plane.down.x, point.offset.y));
    let t1 = add(mul(plane.right.y, point.offset.x), mul(plane.down.y, point.offset.y));
    let t2 = add(mul(plane.right.z, point.offset.x), mul(plane.down.z, point.offset.y));
    let t3 = add(mul(plane.right.w, point.offset.x), mul(plane.down.w, point.offset.y));
    let t4 = vec4f(add(plane.at.x, t0), add(plane.at.y, t1), add(plane.at.z, t2), add(plane.at.w, t3));
    return t4;
}

struct Footprint {
    uv: vec2f,
    right: vec2f,
    down: vec2f,
}

fn footprint(plane: Plane2, point: Point) -> Footprint {
    let t0 = add(mul(plane.right.x, point.offset.x), mul(plane.down.x, point.offset.y));
    let t1 = add(mul(plane.right.y, point.offset.x), mul(plane.down.y, point.offset.y));
    let t2 = vec2f(sub(mul(plane.right.x, point.stretch), mul(t0, point.bend.x)), sub(mul(plane.right.y,
        point.stretch), mul(t1, point.bend.x)));
    let t3 = vec2f(sub(mul(plane.down.x, point.stretch), mul(t0, point.bend.y)), sub(mul(plane.down.y,
        point.stretch), mul(t1, point.bend.y)));
    return Footprint(vec2f(add(plane.at.x, t0), add(plane.at.y, t1)), t2, t3);
}

fn normal_or_flat(normal: vec3f, a: vec3f, b: vec3f, c: vec3f) -> vec3f {
    let t0 = sub(b.x, a.x);
    let t1 = sub(b.y, a.y);
    let t2 = sub(b.z, a.z);
    let t3 = sub(c.x, a.x);
    let t4 = sub(c.y, a.y);
    let t5 = sub(c.z, a.z);
    let t6 = max(bitcast<f32>((bitcast<i32>(t0) & 2147483647i)), bitcast<f32>((bitcast<i32>(t1) & 2147483647i)));
    let t7 = max(max(t6, bitcast<f32>((bitcast<i32>(t2) & 2147483647i))), 7.888609e-31f);
    let t8 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t7, 1.2676506e30f)) & 2139095040i)));
    let t9 = mul(t0, t8);
    let t10 = mul(t1, t8);
    let t11 = mul(t2, t8);
    let t12 = max(bitcast<f32>((bitcast<i32>(t3) & 2147483647i)), bitcast<f32>((bitcast<i32>(t4) & 2147483647i)));
    let t13 = max(max(t12, bitcast<f32>((bitcast<i32>(t5) & 2147483647i))), 7.888609e-31f);
    let t14 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t13, 1.2676506e30f)) & 2139095040i)));
    let t15 = mul(t3, t14);
    let t16 = mul(t4, t14);
    let t17 = mul(t5, t14);
    let t18 = sub(mul(t10, t17), mul(t11, t16));
    let t19 = sub(mul(t11, t15), mul(t9, t17));
    let t20 = sub(mul(t9, t16), mul(t10, t15));
    let t21 = select(0.0f, t18, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t18) & 2147483647i))));
    let t22 = select(0.0f, t19, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t19) & 2147483647i))));
    let t23 = select(0.0f, t20, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t20) & 2147483647i))));
    let t24 = add(add(mul(normal.x, normal.x), mul(normal.y, normal.y)), mul(normal.z, normal.z));
    let t25 = (1.323489e-23f <= t24);
    let t26 = max(bitcast<f32>((bitcast<i32>(t21) & 2147483647i)), bitcast<f32>((bitcast<i32>(t22) & 2147483647i)));
    let t27 = max(max(t26, bitcast<f32>((bitcast<i32>(t23) & 2147483647i))), 7.888609e-31f);
    let t28 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t27, 1.2676506e30f)) & 2139095040i)));
    let t29 = vec3f(select(mul(t21, t28), normal.x, t25), select(mul(t22, t28), normal.y, t25), select(mul(t23,
        t28), normal.z, t25));
    return t29;
}

fn facing(area: f32, handedness: f32) -> f32 {
    let t0 = select(bitcast<f32>((bitcast<i32>(handedness) ^ i32(-2147483648))), handedness, (0.0f < area));
    return t0;
}

// ---- Textures ----

struct Mapping {
    size: vec2f,
    last_level: i32,
    flags: i32,
    u_row: vec3f,
    v_row: vec3f,
    address: i32,
    unused: i32,
}

fn transform_footprint(mapping: Mapping, footprint: Footprint) -> Footprint {
    let t0 = add(mul(mapping.u_row.x, footprint.uv.x), mul(mapping.u_row.y, footprint.uv.y));
    let t1 = add(mul(mapping.v_row.x, footprint.uv.x), mul(mapping.v_row.y, footprint.uv.y));
    let t2 = add(mul(mapping.u_row.x, footprint.right.x), mul(mapping.u_row.y, footprint.right.y));
    let t3 = add(mul(mapping.v_row.x, footprint.right.x), mul(mapping.v_row.y, footprint.right.y));
    let t4 = add(mul(mapping.u_row.x, footprint.down.x), mul(mapping.u_row.y, footprint.down.y));
    let t5 = add(mul(mapping.v_row.x, footprint.down.x), mul(mapping.v_row.y, footprint.down.y));
    let t6 = Footprint(vec2f(add(t0, mapping.u_row.z), add(t1, mapping.v_row.z)), vec2f(t2, t3), vec2f(t4, t5));
    return t6;
}

fn level_of_detail(size: vec2f, footprint: Footprint) -> i32 {
    let t0 = mul(footprint.right.x, size.x);
    let t1 = mul(footprint.right.y, size.y);
    let t2 = mul(footprint.down.x, size.x);
    let t3 = mul(footprint.down.y, size.y);
    let t4 = max(add(mul(t2, t2), mul(t3, t3)), max(add(mul(t0, t0), mul(t1, t1)), 1.0f));
    return ((bitcast<i32>(t4) - 1065353216i) >> 9u);
}

fn nearest_level(mapping: Mapping, detail: i32) -> i32 {
    let t0 = select(detail, ((detail + 16384i) & -32768i), (0i < (mapping.flags & 64i)));
    return t0;
}

fn is_nearest(mapping: Mapping, detail: i32) -> bool {
    return (0i < (mapping.flags & select(16i, 32i, (0i < detail))));
}

fn repeat(uv: vec2f) -> vec2f {
    let t0 = add(uv.x, 8.6736174e-19f);
    let t1 = add(uv.y, 8.6736174e-19f);
    return vec2f(max(sub(t0, floor(t0)), 0.0f), max(sub(t1, floor(t1)), 0.0f));
}

fn wrap(mapping: Mapping, uv: vec2f) -> vec2f {
    let t0 = add(uv.x, 8.6736174e-19f);
    let t1 = add(uv.y, 8.6736174e-19f);
    let t2 = add(mul(uv.x, 0.5f), 8.6736174e-19f);
    let t3 = add(mul(uv.y, 0.5f), 8.6736174e-19f);
    let t4 = mul(max(sub(t2, floor(t2)), 0.0f), 2.0f);
    let t5 = mul(max(sub(t3, floor(t3)), 0.0f), 2.0f);
    let t6 = select(max(sub(t0, floor(t0)), 0.0f), min(t4, sub(2.0f, t4)), (0i < (mapping.flags & 4i)));
    let t7 = select(max(sub(t1, floor(t1)), 0.0f), min(t5, sub(2.0f, t5)), (0i < (mapping.flags & 8i)));
    let t8 = vec2f(select(t6, min(max(uv.x, 0.0f), 1.0f), (0i < (mapping.flags & 1i))), select(t7, min(max(uv.y,
        0.0f), 1.0f), (0i < (mapping.flags & 2i))));
    return t8;
}

struct Level {
    scale: vec2f,
    stride: i32,
    start: i32,
}

struct Taps {
    texel: i32,
    right: i32,
    down: i32,
}

fn linear_taps(level: Level, wrapped: vec2f) -> Taps {
    let t0 = (i32(mul(wrapped.x, level.scale.x)) + 16384i);
    let t1 = (i32(mul(wrapped.y, level.scale.y)) + 16384i);
    let t2 = Taps(((level.start + ((t1 >> 15u) * level.stride)) + (t0 >> 15u)), (t0 & 32767i), (t1 & 32767i));
    return t2;
}

fn mixed_taps(level: Level, wrapped: vec2f, nearest: bool) -> Taps {
    let t0 = (i32(mul(wrapped.x, level.scale.x)) + 16384i);
    let t1 = (i32(mul(wrapped.y, level.scale.y)) + 16384i);
    let t2 = select(t0, min(((t0 + 16384i) & -32768i), i32(level.scale.x)), nearest);
    let t3 = select(t1, min(((t1 + 16384i) & -32768i), i32(level.scale.y)), nearest);
    let t4 = Taps(((level.start + ((t3 >> 15u) * level.stride)) + (t2 >> 15u)), (t2 & 32767i), (t3 & 32767i));
    return t4;
}

fn wide_texel(first: i32, second: i32) -> vec4i {
    return vec4i(first & 0xffff, second & 0xffff, first >> 16u, second >> 16u);
}

fn narrow_texel(word: i32) -> vec4i {
    let t0 = ((word << 7u) & 2139127680i);
    let t1 = ((word >> 1u) & 2139127680i);
    return vec4i(t0 & 0xffff, t1 & 0xffff, t0 >> 16u, t1 >> 16u);
}

fn bilinear(taps: Taps, top_left: vec4i, top_right: vec4i, bottom_left: vec4i, bottom_right: vec4i) -> vec4i {
    let t0 = (top_left + (((bottom_left - top_left) * taps.down + 16384) >> vec4u(15u)));
    let t1 = (top_right + (((bottom_right - top_right) * taps.down + 16384) >> vec4u(15u)));
    return (t0 + (((t1 - t0) * taps.right + 16384) >> vec4u(15u)));
}

fn level_fraction(level: i32) -> i32 {
    return (level & 32767i);
}

fn between_levels(finer: vec4i, coarser: vec4i, level: i32) -> vec4i {
    return (finer + (((coarser - finer) * (level & 32767i) + 16384) >> vec4u(15u)));
}

fn texel_value(texel: vec4i) -> vec4f {
    let t0 = vec4f(mul(f32(texel.x), 3.0637257e-5f), mul(f32(texel.y), 3.0637257e-5f), mul(f32(texel.z),
        3.0637257e-5f), mul(f32(texel.w), 3.0637257e-5f));
    return t0;
}

// ---- Surface ----

fn unit_length(vector: vec3f) -> vec3f {
    let t0 = add(add(mul(vector.x, vector.x), mul(vector.y, vector.y)), mul(vector.z, vector.z));
    let t1 = min(max(t0, 1.323489e-23f), 1.2676506e30f);
    let t2 = recip(square_root(t1));
    let t3 = (t1 == t0);
    let t4 = vec3f(select(0.0f, mul(vector.x, t2), t3), select(0.0f, mul(vector.y, t2), t3), select(0.0f,
        mul(vector.z, t2), t3));
    return t4;
}

fn pixel_ray(view: View, pixel: vec2f) -> vec2f {
    let t0 = vec2f(mul(sub(pixel.x, view.axis.x), view.ray_step.x), mul(sub(pixel.y, view.axis.y), view.ray_step.y));
    return t0;
}

fn view_position(view: View, ray: vec2f, depth: f32) -> vec3f {
    let t0 = select(1.0f, depth, (0i < view.perspective));
    let t1 = vec3f(mul(ray.x, t0), mul(ray.y, t0), bitcast<f32>((bitcast<i32>(depth) ^ i32(-2147483648))));
    return t1;
}

fn eye_distance(view: View, ray: vec2f, depth: f32) -> f32 {
    let t0 = (0i < view.perspective);
    let t1 = add(add(mul(ray.x, ray.x), mul(ray.y, ray.y)), select(mul(depth, depth), 1.0f, t0));
    let t2 = mul(square_root(min(max(t1, 1.323489e-23f), 1.2676506e30f)), select(1.0f, depth, t0));
    return t2;
}

fn toward_eye(view: View, ray: vec2f) -> vec3f {
    let t0 = (0i < view.perspective);
    let t1 = select(0.0f, ray.x, t0);
    let t2 = select(0.0f, ray.y, t0);
    let t3 = min(max(add(add(mul(t1, t1), mul(t2, t2)), 1.0f), 1.323489e-23f), 1.2676506e30f);
    let t4 = recip(square_root(t3));
    let t5 = vec3f(mul(bitcast<f32>((bitcast<i32>(t1) ^ i32(-2147483648))), t4),
        mul(bitcast<f32>((bitcast<i32>(t2) ^ i32(-2147483648))), t4), mul(1.0f, t4));
    return t5;
}

fn tint(color: vec4f, texel: vec4f) -> vec4f {
    let t0 = vec4f(mul(color.x, texel.x), mul(color.y, texel.y), mul(color.z, texel.z), mul(color.w, texel.w));
    return t0;
}

fn base_color(color: vec4f, vertex: vec4f) -> vec4f {
    let t0 = select(0.0f, min(mul(color.x, min(vertex.x, 3.4028235e38f)), 1.1529215e18f),
        (8.6736174e-19f <= vertex.x));
    let t1 = select(0.0f, min(mul(color.y, min(vertex.y, 3.4028235e38f)), 1.1529215e18f),
        (8.6736174e-19f <= vertex.y));
    let t2 = select(0.0f, min(mul(color.z, min(vertex.z, 3.4028235e38f)), 1.1529215e18f),
        (8.6736174e-19f <= vertex.z));
    let t3 = select(0.0f, min(mul(color.w, min(vertex.w, 3.4028235e38f)), 1.0f), (8.6736174e-19f <= vertex.w));
    return vec4f(t0, t1, t2, t3);
}

struct Paint {
    color: vec4f,
    emissive: vec3f,
    cutoff: f32,
    metallic: f32,
    roughness: f32,
    normal_scale: f32,
    occlusion_strength: f32,
    specular: vec3f,
    glossiness: f32,
}

fn mapped_normal(paint: Paint, texel: vec4f, normal: vec3f, tangent: vec4f) -> vec3f {
    let t0 = add(add(mul(tangent.x, tangent.x), mul(tangent.y, tangent.y)), mul(tangent.z, tangent.z));
    let t1 = min(max(t0, 1.323489e-23f), 1.2676506e30f);
    let t2 = recip(square_root(t1));
    let t3 = (t1 == t0);
    let t4 = select(0.0f, mul(tangent.x, t2), t3);
    let t5 = select(0.0f, mul(tangent.y, t2), t3);
    let t6 = select(0.0f, mul(tangent.z, t2), t3);
    let t7 = min(max(tangent.w, -1.0f), 1.0f);
    let t8 = sub(mul(texel.z, 2.0f), 1.0f);
    let t9 = mul(sub(mul(texel.x, 2.0f), 1.0f), paint.normal_scale);
    let t10 = mul(sub(mul(texel.y, 2.0f), 1.0f), paint.normal_scale);
    let t11 = add(mul(t4, t9), mul(mul(sub(mul(normal.y, t6), mul(normal.z, t5)), t7), t10));
    let t12 = add(mul(t5, t9), mul(mul(sub(mul(normal.z, t4), mul(normal.x, t6)), t7), t10));
    let t13 = add(mul(t6, t9), mul(mul(sub(mul(normal.x, t5), mul(normal.y, t4)), t7), t10));
    let t14 = add(t11, mul(normal.x, t8));
    let t15 = add(t12, mul(normal.y, t8));
    let t16 = add(t13, mul(normal.z, t8));
    let t17 = add(add(mul(t14, t14), mul(t15, t15)), mul(t16, t16));
    let t18 = min(max(t17, 1.323489e-23f), 1.2676506e30f);
    let t19 = recip(square_root(t18));
    let t20 = (t18 == t17);
    let t21 = vec3f(select(0.0f, mul(t14, t19), t20), select(0.0f, mul(t15, t19), t20), select(0.0f, mul(t16, t19),
        t20));
    return t21;
}

struct Steps {
    right: vec3f,
    down: vec3f,
}

fn surface_steps(view: View, ray: vec2f, slope: vec2f, side: f32) -> Steps {
    let t0 = (0i < view.perspective);
    let t1 = bitcast<f32>((bitcast<i32>(select(0.0f, ray.x, t0)) ^ i32(-2147483648)));
    let t2 = bitcast<f32>((bitcast<i32>(select(0.0f, ray.y, t0)) ^ i32(-2147483648)));
    let t3 = vec3f(mul(add(mul(t1, slope.x), view.ray_step.x), side), mul(mul(t2, slope.x), side), mul(mul(1.0f,
        slope.x), side));
    let t4 = vec3f(mul(mul(t1, slope.y), side), mul(add(mul(t2, slope.y), view.ray_step.y), side), mul(mul(1.0f,
        slope.y), side));
    return Steps(t3, t4);
}

fn derived_normal(paint: Paint, texel: vec4f, normal: vec3f, steps: Steps, footprint: Footprint) -> vec3f {
    let t0 = sub(mul(steps.down.x, footprint.right.y), mul(steps.right.x, footprint.down.y));
    let t1 = sub(mul(steps.down.y, footprint.right.y), mul(steps.right.y, footprint.down.y));
    let t2 = sub(mul(steps.down.z, footprint.right.y), mul(steps.right.z, footprint.down.y));
    let t3 = sub(mul(t1, normal.z), mul(t2, normal.y));
    let t4 = sub(mul(t2, normal.x), mul(t0, normal.z));
    let t5 = sub(mul(t0, normal.y), mul(t1, normal.x));
    let t6 = add(add(mul(t3, t3), mul(t4, t4)), mul(t5, t5));
    let t7 = min(max(t6, 1.323489e-23f), 1.2676506e30f);
    let t8 = recip(square_root(t7));
    let t9 = (t7 == t6);
    let t10 = select(0.0f, mul(t3, t8), t9);
    let t11 = select(0.0f, mul(t4, t8), t9);
    let t12 = select(0.0f, mul(t5, t8), t9);
    let t13 = sub(mul(steps.right.x, footprint.down.x), mul(steps.down.x, footprint.right.x));
    let t14 = sub(mul(steps.right.y, footprint.down.x), mul(steps.down.y, footprint.right.x));
    let t15 = sub(mul(steps.right.z, footprint.down.x), mul(steps.down.z, footprint.right.x));
    let t16 = select(1.0f, -1.0f, (add(add(mul(t13, t10), mul(t14, t11)), mul(t15, t12)) < -7.888609e-31f));
    let t17 = sub(mul(texel.z, 2.0f), 1.0f);
    let t18 = mul(sub(mul(texel.x, 2.0f), 1.0f), paint.normal_scale);
    let t19 = mul(sub(mul(texel.y, 2.0f), 1.0f), paint.normal_scale);
    let t20 = add(mul(mul(sub(mul(t11, normal.z), mul(t12, normal.y)), t16), t18), mul(t10, t19));
    let t21 = add(mul(mul(sub(mul(t12, normal.x), mul(t10, normal.z)), t16), t18), mul(t11, t19));
    let t22 = add(mul(mul(sub(mul(t10, normal.y), mul(t11, normal.x)), t16), t18), mul(t12, t19));
    let t23 = add(t20, mul(normal.x, t17));
    let t24 = add(t21, mul(normal.y, t17));
    let t25 = add(t22, mul(normal.z, t17));
    let t26 = add(add(mul(t23, t23), mul(t24, t24)), mul(t25, t25));
    let t27 = min(max(t26, 1.323489e-23f), 1.2676506e30f);
    let t28 = recip(square_root(t27));
    let t29 = (t27 == t26);
    let t30 = vec3f(select(0.0f, mul(t23, t28), t29), select(0.0f, mul(t24, t28), t29), select(0.0f, mul(t25, t28),
        t29));
    return t30;
}

fn occlusion(paint: Paint, texel: vec4f) -> f32 {
    return add(1.0f, mul(paint.occlusion_strength, sub(texel.x, 1.0f)));
}

fn normal_data(normal: vec3f) -> vec3f {
    let t0 = vec3f(add(mul(normal.x, 0.5f), 0.5f), add(mul(normal.y, 0.5f), 0.5f), add(mul(normal.z, 0.5f), 0.5f));
    return t0;
}

fn grey_data(view: View, distance: f32) -> vec3f {
    let t0 = mul(sub(view.grey_far, distance), view.grey_scale);
    return vec3f(t0, t0, t0);
}

fn data_byte(value: f32) -> i32 {
    return i32(round(mul(min(max(value, 0.0f), 1.0f), 255.0f)));
}

fn output_value(value: f32) -> f32 {
    let t0 = select(0.0f, value, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(value) & 2147483647i))));
    return t0;
}

// ---- Light ----

struct Lamp {
    color: vec3f,
    kind: i32,
    toward: vec3f,
    per_range2: f32,
    position: vec3f,
    cone_scale: f32,
    ground: vec3f,
    cone_offset: f32,
}

struct Incoming {
    toward: vec3f,
    light: vec3f,
}

fn from_afar(lamp: Lamp) -> Incoming {
    let t0 = Incoming(vec3f(lamp.toward.x, lamp.toward.y, lamp.toward.z), vec3f(lamp.color.x, lamp.color.y,
        lamp.color.z));
    return t0;
}

fn from_point(lamp: Lamp, position: vec3f) -> Incoming {
    let t0 = sub(lamp.position.x, position.x);
    let t1 = sub(lamp.position.y, position.y);
    let t2 = sub(lamp.position.z, position.z);
    let t3 = min(max(add(add(mul(t0, t0), mul(t1, t1)), mul(t2, t2)), 1.323489e-23f), 1.2676506e30f);
    let t4 = recip(square_root(t3));
    let t5 = min(mul(t4, t4), 100.0f);
    let t6 = vec3f(mul(lamp.color.x, t5), mul(lamp.color.y, t5), mul(lamp.color.z, t5));
    return Incoming(vec3f(mul(t0, t4), mul(t1, t4), mul(t2, t4)), t6);
}

fn from_shaped(lamp: Lamp, position: vec3f) -> Incoming {
    let t0 = sub(lamp.position.x, position.x);
    let t1 = sub(lamp.position.y, position.y);
    let t2 = sub(lamp.position.z, position.z);
    let t3 = add(add(mul(t0, t0), mul(t1, t1)), mul(t2, t2));
    let t4 = recip(square_root(min(max(t3, 1.323489e-23f), 1.2676506e30f)));
    let t5 = mul(t0, t4);
    let t6 = mul(t1, t4);
    let t7 = mul(t2, t4);
    let t8 = min(mul(t4, t4), 100.0f);
    let t9 = mul(min(t3, 1.2676506e30f), lamp.per_range2);
    let t10 = add(add(mul(t5, lamp.toward.x), mul(t6, lamp.toward.y)), mul(t7, lamp.toward.z));
    let t11 = min(max(add(mul(t10, lamp.cone_scale), lamp.cone_offset), 0.0f), 1.0f);
    let t12 = mul(mul(max(sub(1.0f, mul(t9, t9)), 0.0f), t11), t11);
    let t13 = vec3f(mul(mul(lamp.color.x, t8), t12), mul(mul(lamp.color.y, t8), t12), mul(mul(lamp.color.z, t8),
        t12));
    return Incoming(vec3f(t5, t6, t7), t13);
}

struct Gloss {
    to_eye: vec3f,
    diffuse: vec3f,
    f0: vec3f,
    roughness: f32,
    alpha2: f32,
    facing: f32,
    smith: f32,
}

fn gloss(paint: Paint, base: vec3f, texel: vec4f, normal: vec3f, to_eye: vec3f) -> Gloss {
    let t0 = mul(paint.metallic, texel.z);
    let t1 = sub(1.0f, t0);
    let t2 = mul(0.04f, t1);
    let t3 = max(mul(paint.roughness, texel.y), 0.0525f);
    let t4 = mul(t3, t3);
    let t5 = add(add(mul(normal.x, to_eye.x), mul(normal.y, to_eye.y)), mul(normal.z, to_eye.z));
    let t6 = min(max(t5, 0.0f), 1.0f);
    let t7 = mul(t4, t4);
    let t8 = vec3f(add(mul(base.x, t0), t2), add(mul(base.y, t0), t2), add(mul(base.z, t0), t2));
    let t9 = Gloss(vec3f(to_eye.x, to_eye.y, to_eye.z), vec3f(mul(base.x, t1), mul(base.y, t1), mul(base.z, t1)),
        t8, t3, t7, t6, square_root(add(t7, mul(mul(sub(1.0f, t7), t6), t6))));
    return t9;
}

fn specular_gloss(paint: Paint, base: vec3f, texel: vec4f, normal: vec3f, to_eye: vec3f) -> Gloss {
    let t0 = mul(paint.specular.x, texel.x);
    let t1 = mul(paint.specular.y, texel.y);
    let t2 = mul(paint.specular.z, texel.z);
    let t3 = sub(1.0f, max(max(t0, t1), t2));
    let t4 = max(sub(1.0f, mul(paint.glossiness, texel.w)), 0.0525f);
    let t5 = mul(t4, t4);
    let t6 = add(add(mul(normal.x, to_eye.x), mul(normal.y, to_eye.y)), mul(normal.z, to_eye.z));
    let t7 = min(max(t6, 0.0f), 1.0f);
    let t8 = mul(t5, t5);
    let t9 = Gloss(vec3f(to_eye.x, to_eye.y, to_eye.z), vec3f(mul(base.x, t3), mul(base.y, t3), mul(base.z, t3)),
        vec3f(t0, t1, t2), t4, t8, t7, square_root(add(t8, mul(mul(sub(1.0f, t8), t7), t7))));
    return t9;
}

fn ambient_matte(ambient: vec3f, occlusion: f32) -> vec3f {
    let t0 = vec3f(mul(ambient.x, occlusion), mul(ambient.y, occlusion), mul(ambient.z, occlusion));
    return t0;
}

fn add_matte(sum: vec3f, normal: vec3f, incoming: Incoming) -> vec3f {
    let t0 = add(add(mul(normal.x, incoming.toward.x), mul(normal.y, incoming.toward.y)), mul(normal.z,
        incoming.toward.z));
    let t1 = max(t0, 0.0f);
    let t2 = vec3f(add(sum.x, mul(incoming.light.x, t1)), add(sum.y, mul(incoming.light.y, t1)), add(sum.z,
        mul(incoming.light.z, t1)));
    return t2;
}

fn add_matte_sky(sum: vec3f, normal: vec3f, lamp: Lamp, occlusion: f32) -> vec3f {
    let t0 = add(add(mul(normal.x, lamp.toward.x), mul(normal.y, lamp.toward.y)), mul(normal.z, lamp.toward.z));
    let t1 = min(max(add(mul(t0, 0.5f), 0.5f), 0.0f), 1.0f);
    let t2 = sub(1.0f, t1);
    let t3 = add(sum.x, mul(add(mul(lamp.color.x, t1), mul(lamp.ground.x, t2)), occlusion));
    let t4 = add(sum.y, mul(add(mul(lamp.color.y, t1), mul(lamp.ground.y, t2)), occlusion));
    let t5 = add(sum.z, mul(add(mul(lamp.color.z, t1), mul(lamp.ground.z, t2)), occlusion));
    return vec3f(t3, t4, t5);
}

fn ambient_glossy(ambient: vec3f, occlusion: f32, gloss: Gloss) -> vec3f {
    let t0 = vec3f(mul(mul(ambient.x, occlusion), gloss.diffuse.x), mul(mul(ambient.y, occlusion),
        gloss.diffuse.y), mul(mul(ambient.z, occlusion), gloss.diffuse.z));
    return t0;
}

fn add_glossy(sum: vec3f, normal: vec3f, gloss: Gloss, incoming: Incoming) -> vec3f {
    let t0 = add(add(mul(normal.x, incoming.toward.x), mul(normal.y, incoming.toward.y)), mul(normal.z,
        incoming.toward.z));
    let t1 = min(max(t0, 0.0f), 1.0f);
    let t2 = add(incoming.toward.x, gloss.to_eye.x);
    let t3 = add(incoming.toward.y, gloss.to_eye.y);
    let t4 = add(incoming.toward.z, gloss.to_eye.z);
    let t5 = min(max(add(add(mul(t2, t2), mul(t3, t3)), mul(t4, t4)), 1e-6f), 4.0f);
    let t6 = max(add(add(mul(normal.x, t2), mul(normal.y, t3)), mul(normal.z, t4)), 0.0f);
    let t7 = max(add(mul(mul(t6, t6), sub(gloss.alpha2, 1.0f)), t5), mul(gloss.alpha2, t5));
    let t8 = square_root(add(gloss.alpha2, mul(mul(sub(1.0f, gloss.alpha2), t1), t1)));
    let t9 = mul(mul(t7, t7), max(add(mul(t1, gloss.smith), mul(gloss.facing, t8)), 1e-6f));
    let t10 = mul(mul(mul(0.5f, gloss.alpha2), mul(t5, t5)), recip(max(t9, 7.888609e-31f)));
    let t11 = sub(1.0f, mul(0.5f, square_root(t5)));
    let t12 = mul(t11, t11);
    let t13 = mul(mul(mul(t12, t12), t11), t10);
    let t14 = sub(t10, t13);
    let t15 = mul(mul(incoming.light.x, t1), add(add(gloss.diffuse.x, mul(gloss.f0.x, t14)), t13));
    let t16 = mul(mul(incoming.light.y, t1), add(add(gloss.diffuse.y, mul(gloss.f0.y, t14)), t13));
    let t17 = mul(mul(incoming.light.z, t1), add(add(gloss.diffuse.z, mul(gloss.f0.z, t14)), t13));
    return vec3f(add(sum.x, t15), add(sum.y, t16), add(sum.z, t17));
}

fn add_glossy_sky(sum: vec3f, normal: vec3f, gloss: Gloss, lamp: Lamp, occlusion: f32) -> vec3f {
    let t0 = sub(1.0f, gloss.roughness);
    let t1 = mul(2.0f, gloss.facing);
    let t2 = add(mul(sub(mul(normal.x, t1), gloss.to_eye.x), lamp.toward.x), mul(sub(mul(normal.y, t1),
        gloss.to_eye.y), lamp.toward.y));
    let t3 = add(add(mul(normal.x, lamp.toward.x), mul(normal.y, lamp.toward.y)), mul(normal.z, lamp.toward.z));
    let t4 = mul(gloss.roughness, gloss.roughness);
    let t5 = mul(add(t2, mul(sub(mul(normal.z, t1), gloss.to_eye.z), lamp.toward.z)), mul(sub(1.0f, t4), add(1.0f,
        mul(mul(3.0f, t0), t0))));
    let t6 = min(max(add(mul(add(mul(t3, t4), t5), 0.5f), 0.5f), 0.0f), 1.0f);
    let t7 = sub(1.0f, t6);
    let t8 = mul(gloss.facing, -9.28f);
    let t9 = i32(round(t8));
    let t10 = sub(t8, f32(t9));
    let t11 = mul(t10, add(0.055507336f, mul(t10, add(0.009671513f, mul(t10, 0.0013264727f)))));
    let t12 = bitcast<i32>(add(1.0f, mul(t10, add(0.6931472f, mul(t10, add(0.24022242f, t11))))));
    let t13 = add(mul(min(mul(t0, t0), bitcast<f32>((t12 + (t9 << 23u)))), t0), sub(0.0425f, mul(0.0275f,
        gloss.roughness)));
    let t14 = mul(1.04f, t13);
    let t15 = sub(sub(1.04f, mul(0.572f, gloss.roughness)), t14);
    let t16 = min(max(add(mul(t3, 0.5f), 0.5f), 0.0f), 1.0f);
    let t17 = sub(1.0f, t16);
    let t18 = mul(add(mul(lamp.color.x, t16), mul(lamp.ground.x, t17)), gloss.diffuse.x);
    let t19 = mul(add(mul(lamp.color.y, t16), mul(lamp.ground.y, t17)), gloss.diffuse.y);
    let t20 = mul(add(mul(lamp.color.z, t16), mul(lamp.ground.z, t17)), gloss.diffuse.z);
    let t21 = max(add(t14, sub(mul(0.022f, gloss.roughness), 0.04f)), 0.0f);
    let t22 = mul(add(mul(lamp.color.x, t6), mul(lamp.ground.x, t7)), add(mul(gloss.f0.x, t15), t21));
    let t23 = mul(add(mul(lamp.color.y, t6), mul(lamp.ground.y, t7)), add(mul(gloss.f0.y, t15), t21));
    let t24 = mul(add(mul(lamp.color.z, t6), mul(lamp.ground.z, t7)), add(mul(gloss.f0.z, t15), t21));
    let t25 = vec3f(add(sum.x, mul(add(t18, t22), occlusion)), add(sum.y, mul(add(t19, t23), occlusion)),
        add(sum.z, mul(add(t20, t24), occlusion)));
    return t25;
}

fn radiance(paint: Paint, sum: vec3f, reflectance: vec3f, texel: vec4f) -> vec3f {
    let t0 = max(add(mul(sum.x, reflectance.x), mul(paint.emissive.x, texel.x)), 0.0f);
    let t1 = max(add(mul(sum.y, reflectance.y), mul(paint.emissive.y, texel.y)), 0.0f);
    let t2 = max(add(mul(sum.z, reflectance.z), mul(paint.emissive.z, texel.z)), 0.0f);
    let t3 = vec3f(min(t0, 1.1529215e18f), min(t1, 1.1529215e18f), min(t2, 1.1529215e18f));
    return t3;
}

// ---- Fog and blend ----

struct FogCurve {
    near: f32,
    span: f32,
    onset: f32,
    density: f32,
}

fn linear_veil(curve: FogCurve, distance: f32) -> f32 {
    let t0 = sub(distance, curve.near);
    let t1 = select(0.0f, div(min(max(t0, curve.onset), curve.span), curve.span), (curve.onset <= t0));
    return min(mul(mul(t1, t1), sub(3.0f, mul(2.0f, t1))), 1.0f);
}

fn exp2_veil(curve: FogCurve, distance: f32) -> f32 {
    let t0 = min(max(mul(curve.density, distance), 0.0f), 4.2f);
    let t1 = mul(mul(t0, t0), -1.442695f);
    let t2 = i32(round(t1));
    let t3 = sub(t1, f32(t2));
    let t4 = mul(t3, add(0.055507336f, mul(t3, add(0.009671513f, mul(t3, 0.0013264727f)))));
    let t5 = bitcast<i32>(add(1.0f, mul(t3, add(0.6931472f, mul(t3, add(0.24022242f, t4))))));
    return sub(1.0f, bitcast<f32>((t5 + (t2 << 23u))));
}

fn blend_opaque(light: vec3f, fog: vec3f, veil: f32) -> vec4f {
    let t0 = sub(1.0f, veil);
    let t1 = add(mul(light.x, t0), mul(fog.x, veil));
    let t2 = add(mul(light.y, t0), mul(fog.y, veil));
    let t3 = add(mul(light.z, t0), mul(fog.z, veil));
    let t4 = vec4f(select(0.0f, min(t1, 1.1529215e18f), (9.094947e-13f <= t1)), select(0.0f, min(t2,
        1.1529215e18f), (9.094947e-13f <= t2)), select(0.0f, min(t3, 1.1529215e18f), (9.094947e-13f <= t3)), 1.0f);
    return t4;
}

fn blend_alpha(color: vec4f, fog: vec3f, veil: f32, behind: vec4f) -> vec4f {
    let t0 = sub(1.0f, color.w);
    let t1 = add(color.w, mul(min(behind.w, 1.0f), t0));
    let t2 = select(0.0f, t1, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t1) & 2147483647i))));
    let t3 = sub(1.0f, veil);
    let t4 = add(add(mul(mul(color.x, color.w), t3), mul(mul(fog.x, color.w), veil)), mul(behind.x, t0));
    let t5 = add(add(mul(mul(color.y, color.w), t3), mul(mul(fog.y, color.w), veil)), mul(behind.y, t0));
    let t6 = add(add(mul(mul(color.z, color.w), t3), mul(mul(fog.z, color.w), veil)), mul(behind.z, t0));
    let t7 = vec4f(select(0.0f, min(t4, 1.1529215e18f), (9.094947e-13f <= t4)), select(0.0f, min(t5,
        1.1529215e18f), (9.094947e-13f <= t5)), select(0.0f, min(t6, 1.1529215e18f), (9.094947e-13f <= t6)), t2);
    return t7;
}

fn blend_premultiplied(color: vec4f, fog: vec3f, veil: f32, behind: vec4f) -> vec4f {
    let t0 = sub(1.0f, color.w);
    let t1 = add(color.w, mul(min(behind.w, 1.0f), t0));
    let t2 = select(0.0f, t1, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t1) & 2147483647i))));
    let t3 = sub(1.0f, veil);
    let t4 = add(add(mul(color.x, t3), mul(mul(fog.x, color.w), veil)), mul(behind.x, t0));
    let t5 = add(add(mul(color.y, t3), mul(mul(fog.y, color.w), veil)), mul(behind.y, t0));
    let t6 = add(add(mul(color.z, t3), mul(mul(fog.z, color.w), veil)), mul(behind.z, t0));
    let t7 = vec4f(select(0.0f, min(t4, 1.1529215e18f), (9.094947e-13f <= t4)), select(0.0f, min(t5,
        1.1529215e18f), (9.094947e-13f <= t5)), select(0.0f, min(t6, 1.1529215e18f), (9.094947e-13f <= t6)), t2);
    return t7;
}

fn blend_additive(color: vec4f, veil: f32, behind: vec4f) -> vec4f {
    let t0 = mul(color.w, sub(1.0f, veil));
    let t1 = add(mul(color.x, t0), behind.x);
    let t2 = add(mul(color.y, t0), behind.y);
    let t3 = add(mul(color.z, t0), behind.z);
    let t4 = vec4f(select(0.0f, min(t1, 1.1529215e18f), (9.094947e-13f <= t1)), select(0.0f, min(t2,
        1.1529215e18f), (9.094947e-13f <= t2)), select(0.0f, min(t3, 1.1529215e18f), (9.094947e-13f <= t3)),
        min(behind.w, 1.0f));
    return t4;
}

fn blend_multiply(color: vec4f, fog: vec3f, veil: f32, behind: vec4f) -> vec4f {
    let t0 = sub(1.0f, color.w);
    let t1 = add(mul(color.x, color.w), t0);
    let t2 = add(mul(color.y, color.w), t0);
    let t3 = add(mul(color.z, color.w), t0);
    let t4 = min(behind.w, 1.0f);
    let t5 = mul(veil, t4);
    let t6 = add(mul(t1, behind.x), mul(sub(1.0f, t1), mul(fog.x, t5)));
    let t7 = add(mul(t2, behind.y), mul(sub(1.0f, t2), mul(fog.y, t5)));
    let t8 = add(mul(t3, behind.z), mul(sub(1.0f, t3), mul(fog.z, t5)));
    let t9 = vec4f(select(0.0f, min(t6, 1.1529215e18f), (9.094947e-13f <= t6)), select(0.0f, min(t7,
        1.1529215e18f), (9.094947e-13f <= t7)), select(0.0f, min(t8, 1.1529215e18f), (9.094947e-13f <= t8)), t4);
    return t9;
}

fn hold_fog(blended: vec4f, fog: vec3f, veil: f32, behind: vec4f) -> vec4f {
    let t0 = ((((behind.x == fog.x) & (behind.y == fog.y)) & (behind.z == fog.z)) & (behind.w == 1.0f));
    let t1 = (t0 & (veil == 1.0f));
    let t2 = vec4f(select(blended.x, behind.x, t1), select(blended.y, behind.y, t1), select(blended.z, behind.z,
        t1), select(blended.w, behind.w, t1));
    return t2;
}

fn hold_mark(blended: vec4f, behind: vec4f) -> vec4f {
    let t0 = (((blended.x == behind.x) & (blended.y == behind.y)) & (blended.z == behind.z));
    let t1 = vec4f(blended.x, blended.y, blended.z, select(blended.w, behind.w, (t0 & (behind.w == 2.0f))));
    return t1;
}

// ---- Encode ----

fn expose(sample: vec4f, exposure: f32) -> vec4f {
    let t0 = vec4f(min(max(mul(sample.x, exposure), 0.0f), 1.1529215e18f), min(max(mul(sample.y, exposure), 0.0f),
        1.1529215e18f), min(max(mul(sample.z, exposure), 0.0f), 1.1529215e18f), min(sample.w, 1.0f));
    return t0;
}

fn straighten(exposed: vec4f) -> vec4f {
    let t0 = min(max(exposed.w, max(max(exposed.x, exposed.y), exposed.z)), 1.0f);
    let t1 = recip(max(t0, 9.536743e-7f));
    return vec4f(mul(exposed.x, t1), mul(exposed.y, t1), mul(exposed.z, t1), t0);
}

fn reinhard(light: vec3f) -> vec3f {
    let t0 = vec3f(mul(light.x, recip(add(1.0f, light.x))), mul(light.y, recip(add(1.0f, light.y))), mul(light.z,
        recip(add(1.0f, light.z))));
    return t0;
}

fn aces(light: vec3f) -> vec3f {
    let t0 = mul(light.x, 1.6666666f);
    let t1 = mul(light.y, 1.6666666f);
    let t2 = mul(light.z, 1.6666666f);
    let t3 = min(add(add(mul(t0, 0.59719f), mul(t1, 0.35458f)), mul(t2, 0.04823f)), 1073741800.0f);
    let t4 = mul(sub(mul(t3, add(t3, 0.0245786f)), 9.0537e-5f), recip(add(mul(t3, add(mul(0.983729f, t3),
        0.432951f)), 0.238081f)));
    let t5 = min(add(add(mul(t0, 0.076f), mul(t1, 0.90834f)), mul(t2, 0.01566f)), 1073741800.0f);
    let t6 = mul(sub(mul(t5, add(t5, 0.0245786f)), 9.0537e-5f), recip(add(mul(t5, add(mul(0.983729f, t5),
        0.432951f)), 0.238081f)));
    let t7 = min(add(add(mul(t0, 0.0284f), mul(t1, 0.13383f)), mul(t2, 0.83777f)), 1073741800.0f);
    let t8 = mul(sub(mul(t7, add(t7, 0.0245786f)), 9.0537e-5f), recip(add(mul(t7, add(mul(0.983729f, t7),
        0.432951f)), 0.238081f)));
    let t9 = vec3f(add(add(mul(t4, 1.60475f), mul(t6, -0.53108f)), mul(t8, -0.07367f)), add(add(mul(t4, -0.10208f),
        mul(t6, 1.10813f)), mul(t8, -0.00605f)), add(add(mul(t4, -0.00327f), mul(t6, -0.07276f)), mul(t8,
        1.07602f)));
    return t9;
}

fn agx(light: vec3f) -> vec3f {
    let t0 = add(add(mul(light.x, 0.6274f), mul(light.y, 0.3293f)), mul(light.z, 0.0433f));
    let t1 = add(add(mul(light.x, 0.0691f), mul(light.y, 0.9195f)), mul(light.z, 0.0113f));
    let t2 = add(add(mul(light.x, 0.0164f), mul(light.y, 0.088f)), mul(light.z, 0.8956f));
    let t3 = add(add(mul(t0, 0.85662717f), mul(t1, 0.09512124f)), mul(t2, 0.048251607f));
    let t4 = add(add(mul(t0, 0.11189821f), mul(t1, 0.076799415f)), mul(t2, 0.81130236f));
    let t5 = bitcast<i32>(max(t3, 1e-10f));
    let t6 = ((t5 - 1060439283i) >> 23u);
    let t7 = sub(bitcast<f32>((t5 - (t6 << 23u))), 1.0f);
    let t8 = mul(t7, add(0.29726264f, mul(t7, add(-0.27269801f, mul(t7, 0.17063443f)))));
    let t9 = add(-0.7213759f, mul(t7, add(0.48046502f, mul(t7, add(-0.35896185f, t8)))));
    let t10 = mul(sub(add(f32(t6), mul(t7, add(1.4426997f, mul(t7, t9)))), -12.47393f), 0.060606062f);
    let t11 = min(max(t10, 0.0f), 1.0f);
    let t12 = sub(mul(add(mul(sub(mul(15.5f, t11), 40.14f), t11), 31.96f), t11), 6.868f);
    let t13 = sub(mul(add(mul(add(mul(t12, t11), 0.4298f), t11), 0.1191f), t11), 0.00232f);
    let t14 = max(add(add(mul(t0, 0.13731897f), mul(t1, 0.761242f)), mul(t2, 0.10143904f)), 1e-10f);
    let t15 = bitcast<i32>(t14);
    let t16 = ((t15 - 1060439283i) >> 23u);
    let t17 = sub(bitcast<f32>((t15 - (t16 << 23u))), 1.0f);
    let t18 = mul(t17, add(0.29726264f, mul(t17, add(-0.27269801f, mul(t17, 0.17063443f)))));
    let t19 = add(-0.7213759f, mul(t17, add(0.48046502f, mul(t17, add(-0.35896185f, t18)))));
    let t20 = mul(sub(add(f32(t16), mul(t17, add(1.4426997f, mul(t17, t19)))), -12.47393f), 0.060606062f);
    let t21 = min(max(t20, 0.0f), 1.0f);
    let t22 = sub(mul(add(mul(sub(mul(15.5f, t21), 40.14f), t21), 31.96f), t21), 6.868f);
    let t23 = sub(mul(add(mul(add(mul(t22, t21), 0.4298f), t21), 0.1191f), t21), 0.00232f);
    let t24 = bitcast<i32>(max(t4, 1e-10f));
    let t25 = ((t24 - 1060439283i) >> 23u);
    let t26 = sub(bitcast<f32>((t24 - (t25 << 23u))), 1.0f);
    let t27 = mul(t26, add(0.29726264f, mul(t26, add(-0.27269801f, mul(t26, 0.17063443f)))));
    let t28 = add(-0.7213759f, mul(t26, add(0.48046502f, mul(t26, add(-0.35896185f, t27)))));
    let t29 = mul(sub(add(f32(t25), mul(t26, add(1.4426997f, mul(t26, t28)))), -12.47393f), 0.060606062f);
    let t30 = min(max(t29, 0.0f), 1.0f);
    let t31 = sub(mul(add(mul(sub(mul(15.5f, t30), 40.14f), t30), 31.96f), t30), 6.868f);
    let t32 = sub(mul(add(mul(add(mul(t31, t30), 0.4298f), t30), 0.1191f), t30), 0.00232f);
    let t33 = mul(t23, -0.11060664f);
    let t34 = mul(t32, -0.016493939f);
    let t35 = mul(t13, -0.14132977f);
    let t36 = bitcast<i32>(max(add(add(mul(t13, 1.1271006f), t33), t34), 1e-10f));
    let t37 = ((t36 - 1060439283i) >> 23u);
    let t38 = sub(bitcast<f32>((t36 - (t37 << 23u))), 1.0f);
    let t39 = mul(t38, add(0.29726264f, mul(t38, add(-0.27269801f, mul(t38, 0.17063443f)))));
    let t40 = add(-0.7213759f, mul(t38, add(0.48046502f, mul(t38, add(-0.35896185f, t39)))));
    let t41 = mul(add(f32(t37), mul(t38, add(1.4426997f, mul(t38, t40)))), 2.2f);
    let t42 = i32(round(t41));
    let t43 = sub(t41, f32(t42));
    let t44 = mul(t43, add(0.055507336f, mul(t43, add(0.009671513f, mul(t43, 0.0013264727f)))));
    let t45 = bitcast<i32>(add(1.0f, mul(t43, add(0.6931472f, mul(t43, add(0.24022242f, t44))))));
    let t46 = bitcast<f32>((t45 + (t42 << 23u)));
    let t47 = bitcast<i32>(max(add(add(t35, mul(t23, 1.1578237f)), t34), 1e-10f));
    let t48 = ((t47 - 1060439283i) >> 23u);
    let t49 = sub(bitcast<f32>((t47 - (t48 << 23u))), 1.0f);
    let t50 = mul(t49, add(0.29726264f, mul(t49, add(-0.27269801f, mul(t49, 0.17063443f)))));
    let t51 = add(-0.7213759f, mul(t49, add(0.48046502f, mul(t49, add(-0.35896185f, t50)))));
    let t52 = mul(add(f32(t48), mul(t49, add(1.4426997f, mul(t49, t51)))), 2.2f);
    let t53 = i32(round(t52));
    let t54 = sub(t52, f32(t53));
    let t55 = mul(t54, add(0.055507336f, mul(t54, add(0.009671513f, mul(t54, 0.0013264727f)))));
    let t56 = bitcast<i32>(add(1.0f, mul(t54, add(0.6931472f, mul(t54, add(0.24022242f, t55))))));
    let t57 = bitcast<f32>((t56 + (t53 << 23u)));
    let t58 = bitcast<i32>(max(add(add(t35, t33), mul(t32, 1.2519364f)), 1e-10f));
    let t59 = ((t58 - 1060439283i) >> 23u);
    let t60 = sub(bitcast<f32>((t58 - (t59 << 23u))), 1.0f);
    let t61 = mul(t60, add(0.29726264f, mul(t60, add(-0.27269801f, mul(t60, 0.17063443f)))));
    let t62 = add(-0.7213759f, mul(t60, add(0.48046502f, mul(t60, add(-0.35896185f, t61)))));
    let t63 = mul(add(f32(t59), mul(t60, add(1.4426997f, mul(t60, t62)))), 2.2f);
    let t64 = i32(round(t63));
    let t65 = sub(t63, f32(t64));
    let t66 = mul(t65, add(0.055507336f, mul(t65, add(0.009671513f, mul(t65, 0.0013264727f)))));
    let t67 = bitcast<i32>(add(1.0f, mul(t65, add(0.6931472f, mul(t65, add(0.24022242f, t66))))));
    let t68 = bitcast<f32>((t67 + (t64 << 23u)));
    let t69 = vec3f(add(add(mul(t46, 1.6605f), mul(t57, -0.5876f)), mul(t68, -0.0728f)), add(add(mul(t46,
        -0.1246f), mul(t57, 1.1329f)), mul(t68, -0.0083f)), add(add(mul(t46, -0.0182f), mul(t57, -0.1006f)),
        mul(t68, 1.1187f)));
    return t69;
}

fn neutral(light: vec3f) -> vec3f {
    let t0 = min(min(light.x, light.y), light.z);
    let t1 = select(0.04f, sub(t0, mul(mul(6.25f, t0), t0)), (t0 < 0.08f));
    let t2 = sub(light.x, t1);
    let t3 = sub(light.y, t1);
    let t4 = sub(light.z, t1);
    let t5 = max(max(t2, t3), t4);
    let t6 = min(max(t5, 0.76f), 1.2676506e30f);
    let t7 = sub(1.0f, mul(0.057600003f, recip(add(t6, -0.52f))));
    let t8 = recip(max(add(mul(0.15f, sub(t6, t7)), 1.0f), 7.888609e-31f));
    let t9 = (t5 < 0.76f);
    let t10 = mul(mul(t7, recip(t6)), t8);
    let t11 = mul(t7, sub(1.0f, t8));
    let t12 = vec3f(select(add(mul(t2, t10), t11), t2, t9), select(add(mul(t3, t10), t11), t3, t9),
        select(add(mul(t4, t10), t11), t4, t9));
    return t12;
}

fn respect_mark(toned: vec3f, sample: vec4f) -> vec3f {
    let t0 = (sample.w == 2.0f);
    let t1 = vec3f(select(toned.x, sample.x, t0), select(toned.y, sample.y, t0), select(toned.z, sample.z, t0));
    return t1;
}

fn srgb_position(light: f32) -> i32 {
    return (bitcast<i32>(min(max(light, 0.00012207031f), 1.0f)) - 956301312i);
}

fn srgb_bucket(position: i32) -> i32 {
    return (position >> 16u);
}

fn srgb_byte(position: i32, entry: i32) -> i32 {
    return ((entry + (position & 65535i)) >> 16u);
}

fn pack_pixel(red: i32, green: i32, blue: i32, alpha: f32) -> i32 {
    let t0 = (((red | (green << 8u)) | (blue << 16u)) | (i32(round(mul(alpha, 255.0f))) << 24u));
    return t0;
}

// ---- Memory ----

struct Hidden {
    zero: i32,
    one: f32,
    minus_one: f32,
    minus_zero: f32,
}

fn load_hidden(at: i32) -> Hidden {
    let t0 = header_quad(at);
    return Hidden(t0.x, bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
}

struct Planes {
    picture: i32,
    light: i32,
    depth: i32,
    normals: i32,
    ids: i32,
    triangle_ids: i32,
    veil: i32,
}

struct Pass {
    counters: i32,
    bitmaps: i32,
    first_record: i32,
    first_pixel: i32,
    first_cluster: i32,
    cluster_count: i32,
    id_cluster: i32,
    first_ordered: i32,
    first_row: i32,
    width: i32,
    columns: i32,
    ordered_words: i32,
    parts: i32,
    part_count: i32,
    lamps: i32,
    lamp_count: i32,
    part_table: i32,
    record_table: i32,
    waiting: i32,
    items: i32,
    start: i32,
    record_capacity: i32,
    item_capacity: i32,
    ranks: i32,
    encodes: i32,
    planes: Planes,
    labels: i32,
}

fn load_pass(at: i32) -> Pass {
    let t0 = header_quad(at);
    let t1 = header_quad((at + 1i));
    let t2 = header_quad((at + 2i));
    let t3 = header_quad((at + 3i));
    let t4 = header_quad((at + 4i));
    let t5 = header_quad((at + 5i));
    let t6 = header_quad((at + 6i));
    let t7 = header_quad((at + 7i));
    let t8 = Pass(t0.x, t0.y, t0.z, t0.w, t1.x, t1.y, t1.z, t1.w, t2.x, t2.y, t2.z, t2.w, t3.x, t3.y, t3.z, t3.w,
        t4.x, t4.y, t4.z, t4.w, t5.x, t5.y, t5.z, t5.w, t6.x, Planes(t6.y, t6.z, t6.w, t7.x, t7.y, t7.z, t7.w),
        header_quad((at + 8i)).x);
    return t8;
}

struct Haze {
    curve: FogCurve,
    color: vec3f,
    kind: i32,
    by_distance: i32,
}

struct Finish {
    exposure: f32,
    curve: i32,
    translucent: i32,
}

struct Uniforms {
    view: View,
    background: vec4f,
    ambient: vec3f,
    far_key: f32,
    haze: Haze,
    finish: Finish,
    empty_veil: f32,
}

fn load_uniforms(at: i32) -> Uniforms {
    let t0 = header_quad(at);
    let t1 = header_quad((at + 1i));
    let t2 = header_quad((at + 2i));
    let t3 = header_quad((at + 3i));
    let t4 = header_quad((at + 4i));
    let t5 = header_quad((at + 5i));
    let t6 = header_quad((at + 6i));
    let t7 = header_quad((at + 7i));
    let t8 = header_quad((at + 8i));
    let t9 = header_quad((at + 9i));
    let t10 = header_quad((at + 10i));
    let t11 = View(PixelBox(t0.x, t0.y, t0.z, t0.w), vec2f(bitcast<f32>(t1.x), bitcast<f32>(t1.y)),
        vec2f(bitcast<f32>(t1.z), bitcast<f32>(t1.w)), bitcast<f32>(t2.x), bitcast<f32>(t2.y), t2.z, t2.w, t3.x,
        t3.y, vec2f(bitcast<f32>(t3.z), bitcast<f32>(t3.w)), vec2f(bitcast<f32>(t4.x), bitcast<f32>(t4.y)),
        bitcast<f32>(t4.z), bitcast<f32>(t4.w), t5.x);
    let t12 = vec4f(bitcast<f32>(t5.y), bitcast<f32>(t5.z), bitcast<f32>(t5.w), bitcast<f32>(t6.x));
    let t13 = FogCurve(bitcast<f32>(t7.y), bitcast<f32>(t7.z), bitcast<f32>(t7.w), bitcast<f32>(t8.x));
    let t14 = Haze(t13, vec3f(bitcast<f32>(t8.y), bitcast<f32>(t8.z), bitcast<f32>(t8.w)), t9.x, t9.y);
    let t15 = Uniforms(t11, t12, vec3f(bitcast<f32>(t6.y), bitcast<f32>(t6.z), bitcast<f32>(t6.w)),
        bitcast<f32>(t7.x), t14, Finish(bitcast<f32>(t9.z), t9.w, t10.x), bitcast<f32>(t10.y));
    return t15;
}

struct GpuPart {
    first_cluster: i32,
    source: i32,
    placement: i32,
    style: i32,
}

fn load_part(at: i32) -> GpuPart {
    let t0 = frame_quad(at);
    return GpuPart(t0.x, t0.y, t0.z, t0.w);
}

struct Source {
    vertices: i32,
    vertex_quads: i32,
    indices: i32,
    triangles: i32,
    colors: i32,
    color_quads: i32,
    tangents: i32,
    second_uvs: i32,
    cluster_bounds: i32,
    cluster_starts: i32,
    cluster_vertices: i32,
    cluster_triangles: i32,
    look: i32,
    unused_a: i32,
    unused_b: i32,
    unused_c: i32,
}

fn load_source(at: i32) -> Source {
    let t0 = frame_quad(at);
    let t1 = frame_quad((at + 1i));
    let t2 = frame_quad((at + 2i));
    let t3 = frame_quad((at + 3i));
    let t4 = Source(t0.x, t0.y, t0.z, t0.w, t1.x, t1.y, t1.z, t1.w, t2.x, t2.y, t2.z, t2.w, t3.x, t3.y, t3.z, t3.w);
    return t4;
}

struct Placement {
    rows: Rows,
    eye: vec4f,
    normal_rows: NormalRows,
}

fn load_placement(at: i32) -> Placement {
    let t0 = frame_quad(at);
    let t1 = frame_quad((at + 1i));
    let t2 = frame_quad((at + 2i));
    let t3 = frame_quad((at + 3i));
    let t4 = frame_quad((at + 4i));
    let t5 = frame_quad((at + 5i));
    let t6 = frame_quad((at + 6i));
    let t7 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t8 = vec4f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    let t9 = vec4f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w));
    let t10 = vec4f(bitcast<f32>(t3.x), bitcast<f32>(t3.y), bitcast<f32>(t3.z), bitcast<f32>(t3.w));
    let t11 = vec4f(bitcast<f32>(t4.x), bitcast<f32>(t4.y), bitcast<f32>(t4.z), bitcast<f32>(t4.w));
    let t12 = vec4f(bitcast<f32>(t5.x), bitcast<f32>(t5.y), bitcast<f32>(t5.z), bitcast<f32>(t5.w));
    let t13 = vec4f(bitcast<f32>(t6.x), bitcast<f32>(t6.y), bitcast<f32>(t6.z), bitcast<f32>(t6.w));
    return Placement(Rows(t7, t8, t9), t10, NormalRows(t11, t12, t13));
}

fn load_paint(at: i32) -> Paint {
    let t0 = frame_quad(at);
    let t1 = frame_quad((at + 1i));
    let t2 = frame_quad((at + 2i));
    let t3 = frame_quad((at + 3i));
    let t4 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t5 = Paint(t4, vec3f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z)), bitcast<f32>(t1.w),
        bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w), vec3f(bitcast<f32>(t3.x),
        bitcast<f32>(t3.y), bitcast<f32>(t3.z)), bitcast<f32>(t3.w));
    return t5;
}

fn load_mapping(at: i32) -> Mapping {
    let t0 = frame_quad(at);
    let t1 = frame_quad((at + 1i));
    let t2 = frame_quad((at + 2i));
    let t3 = Mapping(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), t0.z, t0.w, vec3f(bitcast<f32>(t1.x),
        bitcast<f32>(t1.y), bitcast<f32>(t1.z)), vec3f(bitcast<f32>(t1.w), bitcast<f32>(t2.x), bitcast<f32>(t2.y)),
        t2.z, t2.w);
    return t3;
}

fn load_lamp(at: i32) -> Lamp {
    let t0 = frame_quad(at);
    let t1 = frame_quad((at + 1i));
    let t2 = frame_quad((at + 2i));
    let t3 = frame_quad((at + 3i));
    let t4 = Lamp(vec3f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z)), t0.w,
        vec3f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z)), bitcast<f32>(t1.w),
        vec3f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z)), bitcast<f32>(t2.w),
        vec3f(bitcast<f32>(t3.x), bitcast<f32>(t3.y), bitcast<f32>(t3.z)), bitcast<f32>(t3.w));
    return t4;
}

fn load_cluster_bounds(at: i32) -> ClusterBounds {
    let t0 = heap_quad(at);
    let t1 = heap_quad((at + 1i));
    let t2 = heap_quad((at + 2i));
    let t3 = ClusterBounds(vec3f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z)), bitcast<f32>(t0.w),
        vec3f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z)), bitcast<f32>(t1.w),
        vec3f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z)), bitcast<f32>(t2.w));
    return t3;
}

fn load_level(at: i32) -> Level {
    let t0 = heap_quad(at);
    return Level(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), t0.z, t0.w);
}

struct Outline {
    edges: Edges,
    style: i32,
    tag: i32,
    look: i32,
    low: i32,
    high: i32,
    rests_and_pieces: i32,
    area: f32,
}

fn load_outline(at: i32) -> Outline {
    let t0 = record_quad(at);
    let t1 = record_quad((at + 1i));
    let t2 = record_quad((at + 2i));
    let t3 = record_quad((at + 3i));
    let t4 = Edges(Edge(t0.x, t0.y, t0.z), Edge(t0.w, t1.x, t1.y), Edge(t1.z, t1.w, t2.x));
    return Outline(t4, t2.y, t2.z, t2.w, t3.x, t3.y, t3.z, bitcast<f32>(t3.w));
}

fn store_outline(at: i32, value: Outline) {
    set_record_quad((at + 0i), vec4i(value.edges.a.at, value.edges.a.right, value.edges.a.down, value.edges.b.at));
    set_record_quad((at + 1i), vec4i(value.edges.b.right, value.edges.b.down, value.edges.c.at,
        value.edges.c.right));
    set_record_quad((at + 2i), vec4i(value.edges.c.down, value.style, value.tag, value.look));
    set_record_quad((at + 3i), vec4i(value.low, value.high, value.rests_and_pieces, bitcast<i32>(value.area)));
}

fn load_triangle(at: i32) -> Triangle {
    let t0 = record_quad(at);
    let t1 = record_quad((at + 1i));
    let t2 = Triangle(Corner(t0.x, t0.y, bitcast<f32>(t0.z)), Corner(t0.w, t1.x, bitcast<f32>(t1.y)), Corner(t1.z,
        t1.w, bitcast<f32>(record_quad((at + 2i)).x)));
    return t2;
}

fn store_triangle(at: i32, value: Triangle) {
    set_record_quad((at + 0i), vec4i(value.a.x, value.a.y, bitcast<i32>(value.a.depth), value.b.x));
    set_record_quad((at + 1i), vec4i(value.b.y, bitcast<i32>(value.b.depth), value.c.x, value.c.y));
    set_record_quad((at + 2i), vec4i(bitcast<i32>(value.c.depth), 0i, 0i, 0i));
}

fn load_depth_plane(at: i32) -> DepthPlane {
    let t0 = record_quad(at);
    let t1 = record_quad((at + 1i));
    let t2 = DepthPlane(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), vec2f(bitcast<f32>(t0.z),
        bitcast<f32>(t0.w)), bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    return t2;
}

fn store_depth_plane(at: i32, value: DepthPlane) {
    set_record_quad((at + 0i), vec4i(bitcast<i32>(value.anchor.x), bitcast<i32>(value.anchor.y),
        bitcast<i32>(value.slope.x), bitcast<i32>(value.slope.y)));
    set_record_quad((at + 1i), vec4i(bitcast<i32>(value.base), bitcast<i32>(value.greatest),
        bitcast<i32>(value.key_scale), bitcast<i32>(value.anchor_depth)));
}

fn load_plane2(at: i32) -> Plane2 {
    let t0 = record_quad(at);
    let t1 = record_quad((at + 1i));
    let t2 = Plane2(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), vec2f(bitcast<f32>(t0.z), bitcast<f32>(t0.w)),
        vec2f(bitcast<f32>(t1.x), bitcast<f32>(t1.y)));
    return t2;
}

fn store_plane2(at: i32, value: Plane2) {
    set_record_quad((at + 0i), vec4i(bitcast<i32>(value.at.x), bitcast<i32>(value.at.y),
        bitcast<i32>(value.right.x), bitcast<i32>(value.right.y)));
    set_record_quad((at + 1i), vec4i(bitcast<i32>(value.down.x), bitcast<i32>(value.down.y), 0i, 0i));
}

fn load_plane3(at: i32) -> Plane3 {
    let t0 = record_quad(at);
    let t1 = record_quad((at + 1i));
    let t2 = vec3f(bitcast<f32>(t1.z), bitcast<f32>(t1.w), bitcast<f32>(record_quad((at + 2i)).x));
    let t3 = Plane3(vec3f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z)), vec3f(bitcast<f32>(t0.w),
        bitcast<f32>(t1.x), bitcast<f32>(t1.y)), t2);
    return t3;
}

fn store_plane3(at: i32, value: Plane3) {
    set_record_quad((at + 0i), vec4i(bitcast<i32>(value.at.x), bitcast<i32>(value.at.y), bitcast<i32>(value.at.z),
        bitcast<i32>(value.right.x)));
    set_record_quad((at + 1i), vec4i(bitcast<i32>(value.right.y), bitcast<i32>(value.right.z),
        bitcast<i32>(value.down.x), bitcast<i32>(value.down.y)));
    set_record_quad((at + 2i), vec4i(bitcast<i32>(value.down.z), 0i, 0i, 0i));
}

fn load_plane4(at: i32) -> Plane4 {
    let t0 = record_quad(at);
    let t1 = record_quad((at + 1i));
    let t2 = record_quad((at + 2i));
    let t3 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t4 = vec4f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    let t5 = vec4f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w));
    return Plane4(t3, t4, t5);
}

fn store_plane4(at: i32, value: Plane4) {
    set_record_quad((at + 0i), vec4i(bitcast<i32>(value.at.x), bitcast<i32>(value.at.y), bitcast<i32>(value.at.z),
        bitcast<i32>(value.at.w)));
    set_record_quad((at + 1i), vec4i(bitcast<i32>(value.right.x), bitcast<i32>(value.right.y),
        bitcast<i32>(value.right.z), bitcast<i32>(value.right.w)));
    set_record_quad((at + 2i), vec4i(bitcast<i32>(value.down.x), bitcast<i32>(value.down.y),
        bitcast<i32>(value.down.z), bitcast<i32>(value.down.w)));
}

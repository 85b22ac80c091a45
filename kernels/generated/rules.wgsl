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
const ANISOTROPIC: i32 = 16384;
const MAP_KINDS: i32 = 20;
const MEDIUM: i32 = 4194304;
const SLICES: i32 = 256;
const SHARED_TAPS: i32 = 1024;

const KEEP_COUNTER_CLOCKWISE: i32 = 1;
const KEEP_CLOCKWISE: i32 = 2;
const CULL_CLUSTERS: i32 = 4;
const DEPTH_TEST: i32 = 8;
const DEPTH_WRITE: i32 = 16;
const BLENDED: i32 = 32;
const DISCARDS: i32 = 64;
const PIECE: i32 = 128;
const SLIVER: i32 = 128;
const STEEP: i32 = 256;
const EVEN_FACETS: i32 = 512;
const USES_UV: i32 = 1024;
const USES_SECOND_UV: i32 = 2048;
const USES_COLOR: i32 = 4096;
const USES_NORMAL: i32 = 8192;
const FLAT_NORMALS: i32 = 16384;
const USES_FRAME: i32 = 32768;
const USES_TANGENT: i32 = 65536;
const SORTED: i32 = 131072;
const BLENDED_DATA: i32 = 262144;
const SAMPLED_MASK: i32 = 524288;
const USES_SLOPE: i32 = 1048576;
const KEY_PLANE_SHIFT: i32 = 21;

const NO_STROKE: i32 = 0;
const POINTS: i32 = 1;
const LINES: i32 = 2;
const EDGES: i32 = 3;

const SPLIT_VEC4S: i32 = 13;
const VIEW_VEC4S: i32 = 37;
const MOST_VIEWS: i32 = 110;
const HEADER_VEC4S: i32 = 4071;
const MATERIAL_FACTORS: i32 = 1;
const MATERIAL_MAPPINGS: i32 = 13;
const MAPPING_VEC4S: i32 = 3;
const IMAGE_VEC4S: i32 = 3;
const SHADOW_MAP_VEC4S: i32 = 7;
const NO_TILES: i32 = -1;
const ALL_TILES: i32 = -2;
const BOUNDS_VEC4S: i32 = 3;
const RECORD_DEPTH: i32 = 4;
const RECORD_UV: i32 = 6;
const RECORD_COLOR: i32 = 8;
const RECORD_NORMAL: i32 = 11;
const RECORD_TANGENT: i32 = 14;
const RECORD_SECOND_UV: i32 = 17;
const RECORD_TRIANGLE: i32 = 19;
const RECORD_VEC4S: i32 = 22;
const COUNT_WAITING: i32 = 0;
const COUNT_RECORDS: i32 = 1;
const COUNT_ITEMS: i32 = 2;
const COUNT_ENTRIES: i32 = 3;
const COUNT_LONGEST: i32 = 4;
const COUNT_ALLOTTED: i32 = 5;
const COUNT_FACING_AWAY: i32 = 6;
const COUNTERS: i32 = 8;
const PROGRESS_UNFINISHED: i32 = 0;
const PROGRESS_ADVANCED: i32 = 1;
const PROGRESS_WORDS: i32 = 4;
const START_CLEAR: i32 = 0;
const START_TARGET: i32 = 1;
const START_SPLIT: i32 = 2;
const START_RESUME: i32 = 3;
const HEAP_DECODED: i32 = 16;
const HEAP_ENCODED: i32 = 272;
const LEVEL_VEC4S: i32 = 16;
const PAGE_SIDE: i32 = 1024;
const ITEMS_PER_RECORD: i32 = 512;
const BIN_THREADS: i32 = 64;
const RASTER_ITEMS: i32 = 4;
const RAY_THREADS: i32 = 8;
const LIST_THREADS: i32 = 128;
const SORT_THREADS: i32 = 256;
const SHORT_LIST: i32 = 256;
const FEW_BLOCKS: i32 = 4;
const FEW_PIXELS: i32 = 24;
const BATCH_ROUNDS: i32 = 64;
const SOFTWARE_LANES: i32 = 16;
const BLOCK: i32 = 16;
const GROUPS_PER_ROW: i32 = 32768;

const TILE_BITS: u32 = 5;
const CORNER_BITS: u32 = 10;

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

fn flush_position(position: vec3f) -> vec3f {
    let t0 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.x) & 2147483647i)));
    let t1 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.y) & 2147483647i)));
    let t2 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.z) & 2147483647i)));
    let t3 = vec3f(select(0.0f, position.x, t0), select(0.0f, position.y, t1), select(0.0f, position.z, t2));
    return t3;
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
    let t0 = max(position.z, select(-1.2676506e30f, 7.888609e-31f, (0i < view.perspective)));
    let t1 = min(t0, 1.2676506e30f);
    let t2 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.x) & 2147483647i)));
    let t3 = (7.888609e-31f <= bitcast<f32>((bitcast<i32>(position.y) & 2147483647i)));
    let t4 = select(0.0f, t1, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t1) & 2147483647i))));
    return vec3f(select(0.0f, position.x, t2), select(0.0f, position.y, t3), t4);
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

fn object_position(view: View, to_object: Rows, pixel: vec2f, depth: f32) -> vec3f {
    let t0 = select(0.0f, depth, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(depth) & 2147483647i))));
    let t1 = min(max(t0, -1.1529215e18f), 1.1529215e18f);
    let t2 = select(1.0f, t1, (0i < view.perspective));
    let t3 = mul(mul(sub(pixel.x, view.axis.x), view.ray_step.x), t2);
    let t4 = mul(mul(sub(pixel.y, view.axis.y), view.ray_step.y), t2);
    let t5 = bitcast<f32>((bitcast<i32>(t1) ^ i32(-2147483648)));
    let t6 = select(0.0f, t3, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t3) & 2147483647i))));
    let t7 = min(max(t6, -1.1529215e18f), 1.1529215e18f);
    let t8 = select(0.0f, t4, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i))));
    let t9 = min(max(t8, -1.1529215e18f), 1.1529215e18f);
    let t10 = add(add(mul(to_object.x.x, t7), mul(to_object.x.y, t9)), mul(to_object.x.z, t5));
    let t11 = add(add(mul(to_object.y.x, t7), mul(to_object.y.y, t9)), mul(to_object.y.z, t5));
    let t12 = add(add(mul(to_object.depth.x, t7), mul(to_object.depth.y, t9)), mul(to_object.depth.z, t5));
    let t13 = vec3f(add(t10, to_object.x.w), add(t11, to_object.y.w), add(t12, to_object.depth.w));
    return t13;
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

fn is_drawn(view: View, triangle: Triangle, pixels: PixelBox, area: f32, state: i32) -> bool {
    let t0 = (((0.0f < area) & (0i < (state & 1i))) | ((area < 0.0f) & (0i < (state & 2i))));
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

fn primitive_of(kind: i32, number: i32) -> i32 {
    let t0 = select(select((number >> 1u), (number >> 3u), (kind == 3i)), number, (kind == 0i));
    return t0;
}

// ---- Spans ----

fn is_upright(edges: Edges) -> bool {
    let t0 = max(max(max(edges.a.right, edges.b.right), edges.c.right), (0i - min(min(edges.a.right,
        edges.b.right), edges.c.right)));
    let t1 = max(max(max(edges.a.down, edges.b.down), edges.c.down), (0i - min(min(edges.a.down, edges.b.down),
        edges.c.down)));
    return (t1 < t0);
}

fn thickness(edges: Edges, area: f32) -> f32 {
    let t0 = max(max(max(edges.a.right, edges.b.right), edges.c.right), (0i - min(min(edges.a.right,
        edges.b.right), edges.c.right)));
    let t1 = max(max(max(edges.a.down, edges.b.down), edges.c.down), (0i - min(min(edges.a.down, edges.b.down),
        edges.c.down)));
    let t2 = mul(bitcast<f32>((bitcast<i32>(area) & 2147483647i)), recip(mul(f32(max(max(t0, t1), 1i)), 256.0f)));
    return t2;
}

struct Bound {
    start: f32,
    slope: f32,
}

struct SpanBounds {
    first_a: Bound,
    first_b: Bound,
    last_a: Bound,
    last_b: Bound,
}

fn span_bounds(edges: Edges, upright: bool, steps: i32) -> SpanBounds {
    let t0 = f32(steps);
    let t1 = select(edges.a.down, edges.a.right, upright);
    let t2 = recip(select(1.0f, f32((0i - t1)), !(t1 == 0i)));
    let t3 = mul(f32(edges.a.at), t2);
    let t4 = mul(f32(select(edges.a.right, edges.a.down, upright)), t2);
    let t5 = add(bitcast<f32>((bitcast<i32>(t3) & 2147483647i)),
        mul(bitcast<f32>((bitcast<i32>(t4) & 2147483647i)), t0));
    let t6 = sub(0.49902344f, mul(t5, 9.536743e-7f));
    let t7 = (0i < t1);
    let t8 = add(t3, select(bitcast<f32>((bitcast<i32>(t6) ^ i32(-2147483648))), t6, t7));
    let t9 = select(edges.b.down, edges.b.right, upright);
    let t10 = recip(select(1.0f, f32((0i - t9)), !(t9 == 0i)));
    let t11 = mul(f32(edges.b.at), t10);
    let t12 = mul(f32(select(edges.b.right, edges.b.down, upright)), t10);
    let t13 = add(bitcast<f32>((bitcast<i32>(t11) & 2147483647i)),
        mul(bitcast<f32>((bitcast<i32>(t12) & 2147483647i)), t0));
    let t14 = sub(0.49902344f, mul(t13, 9.536743e-7f));
    let t15 = (0i < t9);
    let t16 = add(t11, select(bitcast<f32>((bitcast<i32>(t14) ^ i32(-2147483648))), t14, t15));
    let t17 = select(edges.c.down, edges.c.right, upright);
    let t18 = recip(select(1.0f, f32((0i - t17)), !(t17 == 0i)));
    let t19 = mul(f32(edges.c.at), t18);
    let t20 = mul(f32(select(edges.c.right, edges.c.down, upright)), t18);
    let t21 = add(bitcast<f32>((bitcast<i32>(t19) & 2147483647i)),
        mul(bitcast<f32>((bitcast<i32>(t20) & 2147483647i)), t0));
    let t22 = sub(0.49902344f, mul(t21, 9.536743e-7f));
    let t23 = (0i < t17);
    let t24 = add(t19, select(bitcast<f32>((bitcast<i32>(t22) ^ i32(-2147483648))), t22, t23));
    let t25 = (t1 < 0i);
    let t26 = (t9 < 0i);
    let t27 = (t17 < 0i);
    let t28 = Bound(select(select(t24, t16, t15), t8, t7), select(select(t20, t12, t15), t4, t7));
    let t29 = Bound(select(select(t8, t16, t15), t24, t23), select(select(t4, t12, t15), t20, t23));
    let t30 = Bound(select(select(t24, t16, t26), t8, t25), select(select(t20, t12, t26), t4, t25));
    let t31 = Bound(select(select(t8, t16, t26), t24, t27), select(select(t4, t12, t26), t20, t27));
    return SpanBounds(t28, t29, t30, t31);
}

struct Span {
    first: i32,
    last: i32,
}

fn span_at(bounds: SpanBounds, step: f32, least: f32, most: f32) -> Span {
    let t0 = max(add(bounds.first_a.start, mul(bounds.first_a.slope, step)), add(bounds.first_b.start,
        mul(bounds.first_b.slope, step)));
    let t1 = min(add(bounds.last_a.start, mul(bounds.last_a.slope, step)), add(bounds.last_b.start,
        mul(bounds.last_b.slope, step)));
    let t2 = Span(i32(round(min(max(t0, least), 1048576.0f))), i32(round(min(max(t1, -1.0f), most))));
    return t2;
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

fn mask_threshold(anchor: vec2f, pixel: vec2f, sample: i32, count: i32) -> f32 {
    let t0 = i32(pixel.x);
    let t1 = i32(pixel.y);
    let t2 = (t0 ^ t1);
    let t3 = (((((t2 & 1i) << 3u) | ((t1 & 1i) << 2u)) | (t2 & 2i)) | ((t1 & 2i) >> 1u));
    let t4 = ((((bitcast<i32>(anchor.x) * 739982445i) + t0) * 695872825i) + bitcast<i32>(anchor.y));
    let t5 = ((t4 * 739982445i) + t1);
    let t6 = (((sample + (((t5 ^ (t5 >> 15u)) * 695872825i) >> 20u)) & (count - 1i)) << 4u);
    return mul(add(f32((t6 + t3)), 0.5f), recip(f32((count << 4u))));
}

fn unmarked(sample: vec4f) -> vec4f {
    let t0 = vec4f(sample.x, sample.y, sample.z, min(min(sample.w, 1.0f), sub(4.0f, sample.w)));
    return t0;
}

fn are_alike(a: vec4f, b: vec4f) -> bool {
    return ((((a.x == b.x) & (a.y == b.y)) & (a.z == b.z)) & (a.w == b.w));
}

fn joined(a: vec4f, b: vec4f) -> vec4f {
    return vec4f(add(a.x, b.x), add(a.y, b.y), add(a.z, b.z), add(a.w, b.w));
}

fn mean_light(sum: vec4f, count: i32) -> vec4f {
    let t0 = recip(f32(count));
    return vec4f(mul(sum.x, t0), mul(sum.y, t0), mul(sum.z, t0), mul(sum.w, t0));
}

fn output_value(value: f32) -> f32 {
    let t0 = select(0.0f, value, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(value) & 2147483647i))));
    return t0;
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

fn tying_key(is_perspective: bool, plane: DepthPlane, pixel: vec2f) -> f32 {
    let t0 = add(add(plane.base, mul(plane.slope.y, sub(pixel.y, plane.anchor.y))), mul(plane.slope.x, sub(pixel.x,
        plane.anchor.x)));
    let t1 = min(max(t0, plane.base), plane.greatest);
    let t2 = add(bitcast<f32>((bitcast<i32>(plane.slope.x) & 2147483647i)),
        bitcast<f32>((bitcast<i32>(plane.slope.y) & 2147483647i)));
    let t3 = select(sub(plane.greatest, plane.base), mul(t1, 0.0008389648f), is_perspective);
    let t4 = add(min(mul(t2, 0.00390625f), t3), mul(bitcast<f32>((bitcast<i32>(t1) & 2147483647i)), 3.0517578e-5f));
    return mul(add(t1, t4), plane.key_scale);
}

struct KeyPlane {
    at: f32,
    slope: vec2f,
    unused: f32,
}

fn plane_key(plane: KeyPlane, pixel: vec2f) -> f32 {
    let t0 = add(add(plane.at, mul(plane.slope.y, pixel.y)), mul(plane.slope.x, pixel.x));
    return t0;
}

fn order_bits(key: f32) -> i32 {
    let t0 = bitcast<i32>(key);
    return (t0 ^ ((t0 >> 31u) | i32(-2147483648)));
}

// ---- Variants ----

fn usual_flags(kind: i32) -> i32 {
    return select(0i, 512i, !((kind & 263249i) == 0i));
}

fn bears_on_data(state: i32) -> bool {
    return !((state & 262192i) == 32i);
}

struct Variant {
    features: i32,
    maps: i32,
    state: i32,
}

fn for_alpha(variant: Variant) -> Variant {
    let t0 = Variant((variant.features | 64i), (variant.maps & 1i), (variant.state & -107009i));
    return t0;
}

fn for_solid_share(variant: Variant) -> Variant {
    let t0 = Variant(((variant.features | 64i) & -16385i), select(0i, 524288i,
        !(((variant.maps & 1i) & 1i) == 0i)), (variant.state & -107009i));
    return t0;
}

fn with_one_tap(variant: Variant) -> Variant {
    return Variant((variant.features & -16385i), variant.maps, variant.state);
}

fn taps_change_data(variant: Variant) -> bool {
    let t0 = ((!((variant.features & 32832i) == 0i) & !((variant.maps & 1i) == 0i)) | (!((variant.features & 256i) == 0i) & !((variant.maps & 4i) == 0i)));
    return (!((variant.features & 16384i) == 0i) & t0);
}

// ---- Memory ----

struct Hidden {
    zero: i32,
    one: f32,
    minus_one: f32,
    minus_zero: f32,
}

fn hidden_zero() -> i32 { return bitcast<i32>(header[0 + 0][0]); }
fn hidden_one() -> f32 { return bitcast<f32>(header[0 + 0][1]); }
fn hidden_minus_one() -> f32 { return bitcast<f32>(header[0 + 0][2]); }
fn hidden_minus_zero() -> f32 { return bitcast<f32>(header[0 + 0][3]); }

struct OutputPlaces {
    picture: i32,
    light: i32,
    depth: i32,
    normals: i32,
    ids: i32,
    triangle_ids: i32,
    veil: i32,
    positions: i32,
}

struct Split {
    counters: i32,
    block_lists: i32,
    first_record: i32,
    first_pixel: i32,
    first_cluster: i32,
    cluster_count: i32,
    id_cluster: i32,
    first_ordered: i32,
    first_row: i32,
    width: i32,
    columns: i32,
    block_count: i32,
    parts: i32,
    part_count: i32,
    lights: i32,
    light_count: i32,
    part_table: i32,
    record_table: i32,
    waiting: i32,
    items: i32,
    start: i32,
    record_capacity: i32,
    item_capacity: i32,
    ranks: i32,
    encodes: i32,
    planes: OutputPlaces,
    labels: i32,
    rare_tiles: i32,
    images: i32,
    rule: i32,
    key_planes: i32,
    light_grid: i32,
    shadow_maps: i32,
    environment: i32,
    fog_features: i32,
    phases: i32,
    entries: i32,
    entry_capacity: i32,
    longest_list: i32,
    has_slots: i32,
    most_rounds: i32,
    step_rounds: i32,
    fragment_rounds: i32,
    floors: i32,
    progress: i32,
}

fn split_counters() -> i32 { return bitcast<i32>(header[view_address + 0][0]); }
fn split_block_lists() -> i32 { return bitcast<i32>(header[view_address + 0][1]); }
fn split_first_record() -> i32 { return bitcast<i32>(header[view_address + 0][2]); }
fn split_first_pixel() -> i32 { return bitcast<i32>(header[view_address + 0][3]); }
fn split_first_cluster() -> i32 { return bitcast<i32>(header[view_address + 1][0]); }
fn split_cluster_count() -> i32 { return bitcast<i32>(header[view_address + 1][1]); }
fn split_id_cluster() -> i32 { return bitcast<i32>(header[view_address + 1][2]); }
fn split_first_ordered() -> i32 { return bitcast<i32>(header[view_address + 1][3]); }
fn split_first_row() -> i32 { return bitcast<i32>(header[view_address + 2][0]); }
fn split_width() -> i32 { return bitcast<i32>(header[view_address + 2][1]); }
fn split_columns() -> i32 { return bitcast<i32>(header[view_address + 2][2]); }
fn split_block_count() -> i32 { return bitcast<i32>(header[view_address + 2][3]); }
fn split_parts() -> i32 { return bitcast<i32>(header[view_address + 3][0]); }
fn split_part_count() -> i32 { return bitcast<i32>(header[view_address + 3][1]); }
fn split_lights() -> i32 { return bitcast<i32>(header[view_address + 3][2]); }
fn split_light_count() -> i32 { return bitcast<i32>(header[view_address + 3][3]); }
fn split_part_table() -> i32 { return bitcast<i32>(header[view_address + 4][0]); }
fn split_record_table() -> i32 { return bitcast<i32>(header[view_address + 4][1]); }
fn split_waiting() -> i32 { return bitcast<i32>(header[view_address + 4][2]); }
fn split_items() -> i32 { return bitcast<i32>(header[view_address + 4][3]); }
fn split_start() -> i32 { return bitcast<i32>(header[view_address + 5][0]); }
fn split_record_capacity() -> i32 { return bitcast<i32>(header[view_address + 5][1]); }
fn split_item_capacity() -> i32 { return bitcast<i32>(header[view_address + 5][2]); }
fn split_ranks() -> i32 { return bitcast<i32>(header[view_address + 5][3]); }
fn split_encodes() -> i32 { return bitcast<i32>(header[view_address + 6][0]); }
fn split_labels() -> i32 { return bitcast<i32>(header[view_address + 8][1]); }
fn split_rare_tiles() -> i32 { return bitcast<i32>(header[view_address + 8][2]); }
fn split_images() -> i32 { return bitcast<i32>(header[view_address + 8][3]); }
fn split_rule() -> i32 { return bitcast<i32>(header[view_address + 9][0]); }
fn split_key_planes() -> i32 { return bitcast<i32>(header[view_address + 9][1]); }
fn split_light_grid() -> i32 { return bitcast<i32>(header[view_address + 9][2]); }
fn split_shadow_maps() -> i32 { return bitcast<i32>(header[view_address + 9][3]); }
fn split_environment() -> i32 { return bitcast<i32>(header[view_address + 10][0]); }
fn split_fog_features() -> i32 { return bitcast<i32>(header[view_address + 10][1]); }
fn split_phases() -> i32 { return bitcast<i32>(header[view_address + 10][2]); }
fn split_entries() -> i32 { return bitcast<i32>(header[view_address + 10][3]); }
fn split_entry_capacity() -> i32 { return bitcast<i32>(header[view_address + 11][0]); }
fn split_longest_list() -> i32 { return bitcast<i32>(header[view_address + 11][1]); }
fn split_has_slots() -> i32 { return bitcast<i32>(header[view_address + 11][2]); }
fn split_most_rounds() -> i32 { return bitcast<i32>(header[view_address + 11][3]); }
fn split_step_rounds() -> i32 { return bitcast<i32>(header[view_address + 12][0]); }
fn split_fragment_rounds() -> i32 { return bitcast<i32>(header[view_address + 12][1]); }
fn split_floors() -> i32 { return bitcast<i32>(header[view_address + 12][2]); }
fn split_progress() -> i32 { return bitcast<i32>(header[view_address + 12][3]); }

fn load_split(at: i32) -> Split {
    let t0 = header_vec4(at);
    let t1 = header_vec4((at + 1i));
    let t2 = header_vec4((at + 2i));
    let t3 = header_vec4((at + 3i));
    let t4 = header_vec4((at + 4i));
    let t5 = header_vec4((at + 5i));
    let t6 = header_vec4((at + 6i));
    let t7 = header_vec4((at + 7i));
    let t8 = header_vec4((at + 8i));
    let t9 = header_vec4((at + 9i));
    let t10 = header_vec4((at + 10i));
    let t11 = header_vec4((at + 11i));
    let t12 = header_vec4((at + 12i));
    let t13 = Split(t0.x, t0.y, t0.z, t0.w, t1.x, t1.y, t1.z, t1.w, t2.x, t2.y, t2.z, t2.w, t3.x, t3.y, t3.z, t3.w,
        t4.x, t4.y, t4.z, t4.w, t5.x, t5.y, t5.z, t5.w, t6.x, OutputPlaces(t6.y, t6.z, t6.w, t7.x, t7.y, t7.z,
        t7.w, t8.x), t8.y, t8.z, t8.w, t9.x, t9.y, t9.z, t9.w, t10.x, t10.y, t10.z, t10.w, t11.x, t11.y, t11.z,
        t11.w, t12.x, t12.y, t12.z, t12.w);
    return t13;
}

struct FogCurve {
    near: f32,
    span: f32,
    onset: f32,
    density: f32,
}

struct FogTerms {
    curve: FogCurve,
    color: vec3f,
    kind: i32,
    display_color: vec4f,
}

struct ToneMap {
    exposure: f32,
    curve: i32,
    translucent: i32,
}

struct EnvironmentTerms {
    x: vec3f,
    scale: f32,
    y: vec3f,
    shows: i32,
    z: vec3f,
    unused: i32,
}

struct MapRange {
    first: i32,
    count: i32,
}

struct OcclusionTerms {
    maps: MapRange,
    lift: f32,
}

struct GroundTerms {
    map: i32,
    even_light: f32,
}

struct Medium {
    slope: vec3f,
    at_eye: f32,
}

struct ShaftGrid {
    image: i32,
    middle: f32,
    corner: vec2f,
    cell: f32,
    per_cell: f32,
    columns: i32,
    rows: i32,
}

struct AirTerms {
    medium: Medium,
    behind: PixelBox,
    scatter: f32,
    g: f32,
    has_table: i32,
    is_layered: i32,
    least_miss: vec2f,
    shafts: ShaftGrid,
}

struct GlassTerms {
    nearest: i32,
    second: i32,
    first_drawn: f32,
    behind: i32,
    levels: i32,
    blur: f32,
    scale: vec2f,
    shift: vec2f,
}

struct Uniforms {
    view: View,
    background: vec4f,
    ambient: vec3f,
    far_key: f32,
    fog: FogTerms,
    tone: ToneMap,
    empty_veil: f32,
    data_alpha: f32,
    environment: EnvironmentTerms,
    occlusion: OcclusionTerms,
    ground: GroundTerms,
    air: AirTerms,
    glass: GlassTerms,
}

fn load_uniforms(at: i32) -> Uniforms {
    let t0 = header_vec4(at);
    let t1 = header_vec4((at + 1i));
    let t2 = header_vec4((at + 2i));
    let t3 = header_vec4((at + 3i));
    let t4 = header_vec4((at + 4i));
    let t5 = header_vec4((at + 5i));
    let t6 = header_vec4((at + 6i));
    let t7 = header_vec4((at + 7i));
    let t8 = header_vec4((at + 8i));
    let t9 = header_vec4((at + 9i));
    let t10 = header_vec4((at + 10i));
    let t11 = header_vec4((at + 11i));
    let t12 = header_vec4((at + 12i));
    let t13 = header_vec4((at + 13i));
    let t14 = header_vec4((at + 14i));
    let t15 = header_vec4((at + 15i));
    let t16 = header_vec4((at + 16i));
    let t17 = header_vec4((at + 17i));
    let t18 = header_vec4((at + 18i));
    let t19 = header_vec4((at + 19i));
    let t20 = header_vec4((at + 20i));
    let t21 = header_vec4((at + 21i));
    let t22 = header_vec4((at + 22i));
    let t23 = header_vec4((at + 23i));
    let t24 = View(PixelBox(t0.x, t0.y, t0.z, t0.w), vec2f(bitcast<f32>(t1.x), bitcast<f32>(t1.y)),
        vec2f(bitcast<f32>(t1.z), bitcast<f32>(t1.w)), bitcast<f32>(t2.x), bitcast<f32>(t2.y), t2.z, t2.w, t3.x,
        t3.y, vec2f(bitcast<f32>(t3.z), bitcast<f32>(t3.w)), vec2f(bitcast<f32>(t4.x), bitcast<f32>(t4.y)),
        bitcast<f32>(t4.z), bitcast<f32>(t4.w), t5.x);
    let t25 = vec4f(bitcast<f32>(t5.y), bitcast<f32>(t5.z), bitcast<f32>(t5.w), bitcast<f32>(t6.x));
    let t26 = FogCurve(bitcast<f32>(t7.y), bitcast<f32>(t7.z), bitcast<f32>(t7.w), bitcast<f32>(t8.x));
    let t27 = vec4f(bitcast<f32>(t9.y), bitcast<f32>(t9.z), bitcast<f32>(t9.w), bitcast<f32>(t10.x));
    let t28 = FogTerms(t26, vec3f(bitcast<f32>(t8.y), bitcast<f32>(t8.z), bitcast<f32>(t8.w)), t9.x, t27);
    let t29 = EnvironmentTerms(vec3f(bitcast<f32>(t11.z), bitcast<f32>(t11.w), bitcast<f32>(t12.x)),
        bitcast<f32>(t12.y), vec3f(bitcast<f32>(t12.z), bitcast<f32>(t12.w), bitcast<f32>(t13.x)), t13.y,
        vec3f(bitcast<f32>(t13.z), bitcast<f32>(t13.w), bitcast<f32>(t14.x)), t14.y);
    let t30 = Medium(vec3f(bitcast<f32>(t15.w), bitcast<f32>(t16.x), bitcast<f32>(t16.y)), bitcast<f32>(t16.z));
    let t31 = ShaftGrid(t19.y, bitcast<f32>(t19.z), vec2f(bitcast<f32>(t19.w), bitcast<f32>(t20.x)),
        bitcast<f32>(t20.y), bitcast<f32>(t20.z), t20.w, t21.x);
    let t32 = AirTerms(t30, PixelBox(t16.w, t17.x, t17.y, t17.z), bitcast<f32>(t17.w), bitcast<f32>(t18.x), t18.y,
        t18.z, vec2f(bitcast<f32>(t18.w), bitcast<f32>(t19.x)), t31);
    let t33 = GlassTerms(t21.y, t21.z, bitcast<f32>(t21.w), t22.x, t22.y, bitcast<f32>(t22.z),
        vec2f(bitcast<f32>(t22.w), bitcast<f32>(t23.x)), vec2f(bitcast<f32>(t23.y), bitcast<f32>(t23.z)));
    let t34 = Uniforms(t24, t25, vec3f(bitcast<f32>(t6.y), bitcast<f32>(t6.z), bitcast<f32>(t6.w)),
        bitcast<f32>(t7.x), t28, ToneMap(bitcast<f32>(t10.y), t10.z, t10.w), bitcast<f32>(t11.x),
        bitcast<f32>(t11.y), t29, OcclusionTerms(MapRange(t14.z, t14.w), bitcast<f32>(t15.x)), GroundTerms(t15.y,
        bitcast<f32>(t15.z)), t32, t33);
    return t34;
}

struct GpuPart {
    first_cluster: i32,
    source: i32,
    placement: i32,
    state: i32,
}

fn load_part(at: i32) -> GpuPart {
    let t0 = frame_vec4(at);
    return GpuPart(t0.x, t0.y, t0.z, t0.w);
}

struct Stroke {
    kind: i32,
    reach: i32,
}

struct Source {
    vertices: i32,
    vertex_vec4s: i32,
    indices: i32,
    triangles: i32,
    colors: i32,
    color_vec4s: i32,
    tangents: i32,
    second_uvs: i32,
    cluster_bounds: i32,
    cluster_starts: i32,
    cluster_vertices: i32,
    cluster_triangles: i32,
    material: i32,
    is_projected: i32,
    stroke: Stroke,
}

fn load_source(at: i32) -> Source {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = Source(t0.x, t0.y, t0.z, t0.w, t1.x, t1.y, t1.z, t1.w, t2.x, t2.y, t2.z, t2.w, t3.x, t3.y,
        Stroke(t3.z, t3.w));
    return t4;
}

struct NormalRows {
    x: vec4f,
    y: vec4f,
    z: vec4f,
}

struct Placement {
    rows: Rows,
    eye: vec4f,
    normal_rows: NormalRows,
}

fn load_placement(at: i32) -> Placement {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = frame_vec4((at + 4i));
    let t5 = frame_vec4((at + 5i));
    let t6 = frame_vec4((at + 6i));
    let t7 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t8 = vec4f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    let t9 = vec4f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w));
    let t10 = vec4f(bitcast<f32>(t3.x), bitcast<f32>(t3.y), bitcast<f32>(t3.z), bitcast<f32>(t3.w));
    let t11 = vec4f(bitcast<f32>(t4.x), bitcast<f32>(t4.y), bitcast<f32>(t4.z), bitcast<f32>(t4.w));
    let t12 = vec4f(bitcast<f32>(t5.x), bitcast<f32>(t5.y), bitcast<f32>(t5.z), bitcast<f32>(t5.w));
    let t13 = vec4f(bitcast<f32>(t6.x), bitcast<f32>(t6.y), bitcast<f32>(t6.z), bitcast<f32>(t6.w));
    return Placement(Rows(t7, t8, t9), t10, NormalRows(t11, t12, t13));
}

fn load_rows(at: i32) -> Rows {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t4 = vec4f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    let t5 = vec4f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w));
    return Rows(t3, t4, t5);
}

struct PhysicalFactors {
    f0: vec3f,
    f90: f32,
    sheen: vec3f,
    sheen_roughness: f32,
    specular: f32,
    clearcoat: f32,
    clearcoat_roughness: f32,
    clearcoat_normal_scale: f32,
    iridescence: f32,
    film_ior: f32,
    film_nanometers: vec2f,
    anisotropy_turn: vec2f,
    anisotropy: f32,
    transmission: f32,
    attenuation: vec3f,
    thickness: f32,
    per_ior: vec3f,
    blur: f32,
    diffuse_transmission_color: vec3f,
    diffuse_transmission: f32,
}

struct MaterialFactors {
    color: vec4f,
    emissive: vec3f,
    cutoff: f32,
    metallic: f32,
    roughness: f32,
    normal_scale: f32,
    occlusion_strength: f32,
    specular: vec3f,
    glossiness: f32,
    physical: PhysicalFactors,
}

fn load_factors(at: i32) -> MaterialFactors {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = frame_vec4((at + 4i));
    let t5 = frame_vec4((at + 5i));
    let t6 = frame_vec4((at + 6i));
    let t7 = frame_vec4((at + 7i));
    let t8 = frame_vec4((at + 8i));
    let t9 = frame_vec4((at + 9i));
    let t10 = frame_vec4((at + 10i));
    let t11 = frame_vec4((at + 11i));
    let t12 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t13 = PhysicalFactors(vec3f(bitcast<f32>(t4.x), bitcast<f32>(t4.y), bitcast<f32>(t4.z)),
        bitcast<f32>(t4.w), vec3f(bitcast<f32>(t5.x), bitcast<f32>(t5.y), bitcast<f32>(t5.z)), bitcast<f32>(t5.w),
        bitcast<f32>(t6.x), bitcast<f32>(t6.y), bitcast<f32>(t6.z), bitcast<f32>(t6.w), bitcast<f32>(t7.x),
        bitcast<f32>(t7.y), vec2f(bitcast<f32>(t7.z), bitcast<f32>(t7.w)), vec2f(bitcast<f32>(t8.x),
        bitcast<f32>(t8.y)), bitcast<f32>(t8.z), bitcast<f32>(t8.w), vec3f(bitcast<f32>(t9.x), bitcast<f32>(t9.y),
        bitcast<f32>(t9.z)), bitcast<f32>(t9.w), vec3f(bitcast<f32>(t10.x), bitcast<f32>(t10.y),
        bitcast<f32>(t10.z)), bitcast<f32>(t10.w), vec3f(bitcast<f32>(t11.x), bitcast<f32>(t11.y),
        bitcast<f32>(t11.z)), bitcast<f32>(t11.w));
    let t14 = MaterialFactors(t12, vec3f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z)),
        bitcast<f32>(t1.w), bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w),
        vec3f(bitcast<f32>(t3.x), bitcast<f32>(t3.y), bitcast<f32>(t3.z)), bitcast<f32>(t3.w), t13);
    return t14;
}

struct Mapping {
    size: vec2f,
    last_level: i32,
    flags: i32,
    u_row: vec3f,
    v_row: vec3f,
    least_width2: f32,
}

struct GpuMapping {
    mapping: Mapping,
    address: i32,
}

fn load_mapping(at: i32) -> GpuMapping {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = Mapping(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), t0.z, t0.w, vec3f(bitcast<f32>(t1.x),
        bitcast<f32>(t1.y), bitcast<f32>(t1.z)), vec3f(bitcast<f32>(t1.w), bitcast<f32>(t2.x), bitcast<f32>(t2.y)),
        bitcast<f32>(t2.z));
    return GpuMapping(t3, t2.w);
}

struct LightRecord {
    color: vec3f,
    kind: i32,
    toward: vec3f,
    per_range2: f32,
    position: vec3f,
    cone_scale: f32,
    ground: vec3f,
    cone_offset: f32,
    maps: MapRange,
    receivers: i32,
    unused: i32,
}

fn load_light(at: i32) -> LightRecord {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = frame_vec4((at + 4i));
    let t5 = LightRecord(vec3f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z)), t0.w,
        vec3f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z)), bitcast<f32>(t1.w),
        vec3f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z)), bitcast<f32>(t2.w),
        vec3f(bitcast<f32>(t3.x), bitcast<f32>(t3.y), bitcast<f32>(t3.z)), bitcast<f32>(t3.w), MapRange(t4.x,
        t4.y), t4.z, t4.w);
    return t5;
}

struct ImageRecord {
    planes: OutputPlaces,
    top: i32,
    width: i32,
    height: i32,
    unused: i32,
}

fn load_image(at: i32) -> ImageRecord {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = ImageRecord(OutputPlaces(t0.x, t0.y, t0.z, t0.w, t1.x, t1.y, t1.z, t1.w), t2.x, t2.y, t2.z, t2.w);
    return t3;
}

struct ShadowMap {
    rows: Rows,
    right: vec3f,
    texel: f32,
    down: vec3f,
    rounding: f32,
    source: vec3f,
    perspective: i32,
    size: vec2f,
    image: i32,
    weight: f32,
}

fn load_shadow_map(at: i32) -> ShadowMap {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = frame_vec4((at + 4i));
    let t5 = frame_vec4((at + 5i));
    let t6 = frame_vec4((at + 6i));
    let t7 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t8 = vec4f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    let t9 = vec4f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w));
    let t10 = ShadowMap(Rows(t7, t8, t9), vec3f(bitcast<f32>(t3.x), bitcast<f32>(t3.y), bitcast<f32>(t3.z)),
        bitcast<f32>(t3.w), vec3f(bitcast<f32>(t4.x), bitcast<f32>(t4.y), bitcast<f32>(t4.z)), bitcast<f32>(t4.w),
        vec3f(bitcast<f32>(t5.x), bitcast<f32>(t5.y), bitcast<f32>(t5.z)), t5.w, vec2f(bitcast<f32>(t6.x),
        bitcast<f32>(t6.y)), t6.z, bitcast<f32>(t6.w));
    return t10;
}

fn load_key_plane(at: i32) -> KeyPlane {
    let t0 = frame_vec4(at);
    let t1 = KeyPlane(bitcast<f32>(t0.x), vec2f(bitcast<f32>(t0.y), bitcast<f32>(t0.z)), bitcast<f32>(t0.w));
    return t1;
}

fn load_cluster_bounds(at: i32) -> ClusterBounds {
    let t0 = heap_vec4(at);
    let t1 = heap_vec4((at + 1i));
    let t2 = heap_vec4((at + 2i));
    let t3 = ClusterBounds(vec3f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z)), bitcast<f32>(t0.w),
        vec3f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z)), bitcast<f32>(t1.w),
        vec3f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z)), bitcast<f32>(t2.w));
    return t3;
}

struct Level {
    scale: vec2f,
    stride: i32,
    start: i32,
}

fn load_level(at: i32) -> Level {
    let t0 = heap_vec4(at);
    return Level(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), t0.z, t0.w);
}

struct Outline {
    edges: Edges,
    state: i32,
    tag: i32,
    material: i32,
    low: i32,
    high: i32,
    rests: i32,
    area: f32,
}

fn load_outline(at: i32) -> Outline {
    let t0 = record_vec4(at);
    let t1 = record_vec4((at + 1i));
    let t2 = record_vec4((at + 2i));
    let t3 = record_vec4((at + 3i));
    let t4 = Edges(Edge(t0.x, t0.y, t0.z), Edge(t0.w, t1.x, t1.y), Edge(t1.z, t1.w, t2.x));
    return Outline(t4, t2.y, t2.z, t2.w, t3.x, t3.y, t3.z, bitcast<f32>(t3.w));
}

fn store_outline(at: i32, value: Outline) {
    set_record_vec4((at + 0i), vec4i(value.edges.a.at, value.edges.a.right, value.edges.a.down, value.edges.b.at));
    set_record_vec4((at + 1i), vec4i(value.edges.b.right, value.edges.b.down, value.edges.c.at,
        value.edges.c.right));
    set_record_vec4((at + 2i), vec4i(value.edges.c.down, value.state, value.tag, value.material));
    set_record_vec4((at + 3i), vec4i(value.low, value.high, value.rests, bitcast<i32>(value.area)));
}

fn load_triangle(at: i32) -> Triangle {
    let t0 = record_vec4(at);
    let t1 = record_vec4((at + 1i));
    let t2 = Triangle(Corner(t0.x, t0.y, bitcast<f32>(t0.z)), Corner(t0.w, t1.x, bitcast<f32>(t1.y)), Corner(t1.z,
        t1.w, bitcast<f32>(record_vec4((at + 2i)).x)));
    return t2;
}

fn store_triangle(at: i32, value: Triangle) {
    set_record_vec4((at + 0i), vec4i(value.a.x, value.a.y, bitcast<i32>(value.a.depth), value.b.x));
    set_record_vec4((at + 1i), vec4i(value.b.y, bitcast<i32>(value.b.depth), value.c.x, value.c.y));
    set_record_vec4((at + 2i), vec4i(bitcast<i32>(value.c.depth), 0i, 0i, 0i));
}

fn load_depth_plane(at: i32) -> DepthPlane {
    let t0 = record_vec4(at);
    let t1 = record_vec4((at + 1i));
    let t2 = DepthPlane(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), vec2f(bitcast<f32>(t0.z),
        bitcast<f32>(t0.w)), bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    return t2;
}

fn store_depth_plane(at: i32, value: DepthPlane) {
    set_record_vec4((at + 0i), vec4i(bitcast<i32>(value.anchor.x), bitcast<i32>(value.anchor.y),
        bitcast<i32>(value.slope.x), bitcast<i32>(value.slope.y)));
    set_record_vec4((at + 1i), vec4i(bitcast<i32>(value.base), bitcast<i32>(value.greatest),
        bitcast<i32>(value.key_scale), bitcast<i32>(value.anchor_depth)));
}

fn load_plane2(at: i32) -> Plane2 {
    let t0 = record_vec4(at);
    let t1 = record_vec4((at + 1i));
    let t2 = Plane2(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), vec2f(bitcast<f32>(t0.z), bitcast<f32>(t0.w)),
        vec2f(bitcast<f32>(t1.x), bitcast<f32>(t1.y)));
    return t2;
}

fn store_plane2(at: i32, value: Plane2) {
    set_record_vec4((at + 0i), vec4i(bitcast<i32>(value.at.x), bitcast<i32>(value.at.y),
        bitcast<i32>(value.right.x), bitcast<i32>(value.right.y)));
    set_record_vec4((at + 1i), vec4i(bitcast<i32>(value.down.x), bitcast<i32>(value.down.y), 0i, 0i));
}

struct Plane3 {
    at: vec3f,
    right: vec3f,
    down: vec3f,
}

struct NormalPlane {
    plane: Plane3,
    scale: f32,
}

fn load_normal_plane(at: i32) -> NormalPlane {
    let t0 = record_vec4(at);
    let t1 = record_vec4((at + 1i));
    let t2 = record_vec4((at + 2i));
    let t3 = Plane3(vec3f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z)), vec3f(bitcast<f32>(t0.w),
        bitcast<f32>(t1.x), bitcast<f32>(t1.y)), vec3f(bitcast<f32>(t1.z), bitcast<f32>(t1.w), bitcast<f32>(t2.x)));
    return NormalPlane(t3, bitcast<f32>(t2.y));
}

fn store_normal_plane(at: i32, value: NormalPlane) {
    set_record_vec4((at + 0i), vec4i(bitcast<i32>(value.plane.at.x), bitcast<i32>(value.plane.at.y),
        bitcast<i32>(value.plane.at.z), bitcast<i32>(value.plane.right.x)));
    set_record_vec4((at + 1i), vec4i(bitcast<i32>(value.plane.right.y), bitcast<i32>(value.plane.right.z),
        bitcast<i32>(value.plane.down.x), bitcast<i32>(value.plane.down.y)));
    set_record_vec4((at + 2i), vec4i(bitcast<i32>(value.plane.down.z), bitcast<i32>(value.scale), 0i, 0i));
}

struct Plane4 {
    at: vec4f,
    right: vec4f,
    down: vec4f,
}

fn load_plane4(at: i32) -> Plane4 {
    let t0 = record_vec4(at);
    let t1 = record_vec4((at + 1i));
    let t2 = record_vec4((at + 2i));
    let t3 = vec4f(bitcast<f32>(t0.x), bitcast<f32>(t0.y), bitcast<f32>(t0.z), bitcast<f32>(t0.w));
    let t4 = vec4f(bitcast<f32>(t1.x), bitcast<f32>(t1.y), bitcast<f32>(t1.z), bitcast<f32>(t1.w));
    let t5 = vec4f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z), bitcast<f32>(t2.w));
    return Plane4(t3, t4, t5);
}

fn store_plane4(at: i32, value: Plane4) {
    set_record_vec4((at + 0i), vec4i(bitcast<i32>(value.at.x), bitcast<i32>(value.at.y), bitcast<i32>(value.at.z),
        bitcast<i32>(value.at.w)));
    set_record_vec4((at + 1i), vec4i(bitcast<i32>(value.right.x), bitcast<i32>(value.right.y),
        bitcast<i32>(value.right.z), bitcast<i32>(value.right.w)));
    set_record_vec4((at + 2i), vec4i(bitcast<i32>(value.down.x), bitcast<i32>(value.down.y),
        bitcast<i32>(value.down.z), bitcast<i32>(value.down.w)));
}

// Generated from src/shading, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

struct Taps {
    texel: i32,
    right: i32,
    down: i32,
}

struct LevelTaps {
    taps: Taps,
    below: i32,
}

struct MapTaps {
    finer: LevelTaps,
    coarser: LevelTaps,
    level: i32,
}

fn place_taps(map: GpuMapping, state: i32, at: Attributes) -> MapTaps {
    var t0 = at.uv.uv.x;
    var t1 = at.uv.uv.y;
    var t2 = at.uv.right.x;
    var t3 = at.uv.right.y;
    var t4 = at.uv.down.x;
    var t5 = at.uv.down.y;
    if (!((state & 2048i) == 0i) & !((map.mapping.flags & 128i) == 0i)) {
        t0 = at.second_uv.uv.x;
        t1 = at.second_uv.uv.y;
        t2 = at.second_uv.right.x;
        t3 = at.second_uv.right.y;
        t4 = at.second_uv.down.x;
        t5 = at.second_uv.down.y;
    }
    var t6 = t0;
    var t7 = t1;
    var t8 = t2;
    var t9 = t3;
    var t10 = t4;
    var t11 = t5;
    if !((map.mapping.flags & 256i) == 0i) {
        let t12 = add(add(mul(map.mapping.u_row.x, t0), mul(map.mapping.u_row.y, t1)), map.mapping.u_row.z);
        let t13 = add(add(mul(map.mapping.v_row.x, t0), mul(map.mapping.v_row.y, t1)), map.mapping.v_row.z);
        t6 = t12;
        t7 = t13;
        t8 = add(mul(map.mapping.u_row.x, t2), mul(map.mapping.u_row.y, t3));
        t9 = add(mul(map.mapping.v_row.x, t2), mul(map.mapping.v_row.y, t3));
        t10 = add(mul(map.mapping.u_row.x, t4), mul(map.mapping.u_row.y, t5));
        t11 = add(mul(map.mapping.v_row.x, t4), mul(map.mapping.v_row.y, t5));
    }
    var t14: f32;
    var t15: f32;
    if !((map.mapping.flags & 15i) == 0i) {
        let t16 = add(t6, 8.6736174e-19f);
        let t17 = add(t7, 8.6736174e-19f);
        let t18 = add(mul(t6, 0.5f), 8.6736174e-19f);
        let t19 = add(mul(t7, 0.5f), 8.6736174e-19f);
        let t20 = mul(max(sub(t18, floor(t18)), 0.0f), 2.0f);
        let t21 = mul(max(sub(t19, floor(t19)), 0.0f), 2.0f);
        let t22 = select(max(sub(t16, floor(t16)), 0.0f), min(t20, sub(2.0f, t20)),
            (0i < (map.mapping.flags & 4i)));
        let t23 = select(max(sub(t17, floor(t17)), 0.0f), min(t21, sub(2.0f, t21)),
            (0i < (map.mapping.flags & 8i)));
        t14 = select(t22, min(max(t6, 0.0f), 1.0f), (0i < (map.mapping.flags & 1i)));
        t15 = select(t23, min(max(t7, 0.0f), 1.0f), (0i < (map.mapping.flags & 2i)));
    } else {
        let t24 = add(t6, 8.6736174e-19f);
        let t25 = add(t7, 8.6736174e-19f);
        t14 = max(sub(t24, floor(t24)), 0.0f);
        t15 = max(sub(t25, floor(t25)), 0.0f);
    }
    let t26 = mul(t8, map.mapping.size.x);
    let t27 = mul(t9, map.mapping.size.y);
    let t28 = mul(t10, map.mapping.size.x);
    let t29 = mul(t11, map.mapping.size.y);
    let t30 = max(add(mul(t28, t28), mul(t29, t29)), max(add(mul(t26, t26), mul(t27, t27)), 1.0f));
    let t31 = ((bitcast<i32>(t30) - 1065353216i) >> 9u);
    let t32 = min(t31, map.mapping.last_level);
    let t33 = !((map.mapping.flags & 112i) == 0i);
    var t34 = t32;
    if t33 {
        let t35 = select(t32, ((t32 + 16384i) & -32768i), (0i < (map.mapping.flags & 64i)));
        t34 = t35;
    }
    let t36 = (t34 >> 15u);
    let t37 = load_level((map.address + t36));
    var t38: i32;
    var t39: i32;
    var t40: i32;
    if t33 {
        let t41 = (0i < (map.mapping.flags & select(16i, 32i, (0i < t31))));
        let t42 = (i32(mul(t14, t37.scale.x)) + 16384i);
        let t43 = (i32(mul(t15, t37.scale.y)) + 16384i);
        let t44 = select(t42, min(((t42 + 16384i) & -32768i), i32(t37.scale.x)), t41);
        let t45 = select(t43, min(((t43 + 16384i) & -32768i), i32(t37.scale.y)), t41);
        t38 = ((t37.start + ((t45 >> 15u) * t37.stride)) + (t44 >> 15u));
        t39 = (t44 & 32767i);
        t40 = (t45 & 32767i);
    } else {
        let t46 = (i32(mul(t14, t37.scale.x)) + 16384i);
        let t47 = (i32(mul(t15, t37.scale.y)) + 16384i);
        t38 = ((t37.start + ((t47 >> 15u) * t37.stride)) + (t46 >> 15u));
        t39 = (t46 & 32767i);
        t40 = (t47 & 32767i);
    }
    var t48 = 0i;
    var t49 = 0i;
    var t50 = 0i;
    var t51 = 0i;
    if (0i < (t34 & 32767i)) {
        let t52 = load_level((map.address + (t36 + 1i)));
        var t53: i32;
        var t54: i32;
        var t55: i32;
        if t33 {
            let t56 = (0i < (map.mapping.flags & select(16i, 32i, (0i < t31))));
            let t57 = (i32(mul(t14, t52.scale.x)) + 16384i);
            let t58 = (i32(mul(t15, t52.scale.y)) + 16384i);
            let t59 = select(t57, min(((t57 + 16384i) & -32768i), i32(t52.scale.x)), t56);
            let t60 = select(t58, min(((t58 + 16384i) & -32768i), i32(t52.scale.y)), t56);
            t53 = ((t52.start + ((t60 >> 15u) * t52.stride)) + (t59 >> 15u));
            t54 = (t59 & 32767i);
            t55 = (t60 & 32767i);
        } else {
            let t61 = (i32(mul(t14, t52.scale.x)) + 16384i);
            let t62 = (i32(mul(t15, t52.scale.y)) + 16384i);
            t53 = ((t52.start + ((t62 >> 15u) * t52.stride)) + (t61 >> 15u));
            t54 = (t61 & 32767i);
            t55 = (t62 & 32767i);
        }
        t48 = t53;
        t49 = t54;
        t50 = t55;
        t51 = (t53 + t52.stride);
    }
    let t63 = MapTaps(LevelTaps(Taps(t38, t39, t40), (t38 + t37.stride)), LevelTaps(Taps(t48, t49, t50), t51), t34);
    return t63;
}

fn filter_map(map: GpuMapping, taps: MapTaps) -> vec4f {
    let t0 = !((map.mapping.flags & 512i) == 0i);
    var t1: vec4i;
    if t0 {
        let t2 = (map.address + 16i);
        let t3 = heap_pair(t2, taps.finer.taps.texel);
        let t4 = heap_pair(t2, (taps.finer.taps.texel + 1i));
        let t5 = heap_pair(t2, taps.finer.below);
        let t6 = heap_pair(t2, (taps.finer.below + 1i));
        let t7 = vec4i(t3.x & 0xffff, t3.y & 0xffff, t3.x >> 16u, t3.y >> 16u);
        let t8 = vec4i(t4.x & 0xffff, t4.y & 0xffff, t4.x >> 16u, t4.y >> 16u);
        let t9 = (t7 + (((vec4i(t5.x & 0xffff, t5.y & 0xffff, t5.x >> 16u,
            t5.y >> 16u) - t7) * taps.finer.taps.down + 16384) >> vec4u(15u)));
        let t10 = (t8 + (((vec4i(t6.x & 0xffff, t6.y & 0xffff, t6.x >> 16u,
            t6.y >> 16u) - t8) * taps.finer.taps.down + 16384) >> vec4u(15u)));
        t1 = (t9 + (((t10 - t9) * taps.finer.taps.right + 16384) >> vec4u(15u)));
    } else {
        let t11 = (map.address + 16i);
        let t12 = heap_word(t11, taps.finer.taps.texel);
        let t13 = heap_word(t11, (taps.finer.taps.texel + 1i));
        let t14 = heap_word(t11, taps.finer.below);
        let t15 = heap_word(t11, (taps.finer.below + 1i));
        let t16 = ((t12 << 7u) & 2139127680i);
        let t17 = ((t12 >> 1u) & 2139127680i);
        let t18 = vec4i(t16 & 0xffff, t17 & 0xffff, t16 >> 16u, t17 >> 16u);
        let t19 = ((t13 << 7u) & 2139127680i);
        let t20 = ((t13 >> 1u) & 2139127680i);
        let t21 = vec4i(t19 & 0xffff, t20 & 0xffff, t19 >> 16u, t20 >> 16u);
        let t22 = ((t14 << 7u) & 2139127680i);
        let t23 = ((t14 >> 1u) & 2139127680i);
        let t24 = ((t15 << 7u) & 2139127680i);
        let t25 = ((t15 >> 1u) & 2139127680i);
        let t26 = (t18 + (((vec4i(t22 & 0xffff, t23 & 0xffff, t22 >> 16u,
            t23 >> 16u) - t18) * taps.finer.taps.down + 16384) >> vec4u(15u)));
        let t27 = (t21 + (((vec4i(t24 & 0xffff, t25 & 0xffff, t24 >> 16u,
            t25 >> 16u) - t21) * taps.finer.taps.down + 16384) >> vec4u(15u)));
        t1 = (t26 + (((t27 - t26) * taps.finer.taps.right + 16384) >> vec4u(15u)));
    }
    let t28 = (taps.level & 32767i);
    var t29 = t1;
    if (0i < t28) {
        var t30: vec4i;
        if t0 {
            let t31 = (map.address + 16i);
            let t32 = heap_pair(t31, taps.coarser.taps.texel);
            let t33 = heap_pair(t31, (taps.coarser.taps.texel + 1i));
            let t34 = heap_pair(t31, taps.coarser.below);
            let t35 = heap_pair(t31, (taps.coarser.below + 1i));
            let t36 = vec4i(t32.x & 0xffff, t32.y & 0xffff, t32.x >> 16u, t32.y >> 16u);
            let t37 = vec4i(t33.x & 0xffff, t33.y & 0xffff, t33.x >> 16u, t33.y >> 16u);
            let t38 = (t36 + (((vec4i(t34.x & 0xffff, t34.y & 0xffff, t34.x >> 16u,
                t34.y >> 16u) - t36) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
            let t39 = (t37 + (((vec4i(t35.x & 0xffff, t35.y & 0xffff, t35.x >> 16u,
                t35.y >> 16u) - t37) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
            t30 = (t38 + (((t39 - t38) * taps.coarser.taps.right + 16384) >> vec4u(15u)));
        } else {
            let t40 = (map.address + 16i);
            let t41 = heap_word(t40, taps.coarser.taps.texel);
            let t42 = heap_word(t40, (taps.coarser.taps.texel + 1i));
            let t43 = heap_word(t40, taps.coarser.below);
            let t44 = heap_word(t40, (taps.coarser.below + 1i));
            let t45 = ((t41 << 7u) & 2139127680i);
            let t46 = ((t41 >> 1u) & 2139127680i);
            let t47 = vec4i(t45 & 0xffff, t46 & 0xffff, t45 >> 16u, t46 >> 16u);
            let t48 = ((t42 << 7u) & 2139127680i);
            let t49 = ((t42 >> 1u) & 2139127680i);
            let t50 = vec4i(t48 & 0xffff, t49 & 0xffff, t48 >> 16u, t49 >> 16u);
            let t51 = ((t43 << 7u) & 2139127680i);
            let t52 = ((t43 >> 1u) & 2139127680i);
            let t53 = ((t44 << 7u) & 2139127680i);
            let t54 = ((t44 >> 1u) & 2139127680i);
            let t55 = (t47 + (((vec4i(t51 & 0xffff, t52 & 0xffff, t51 >> 16u,
                t52 >> 16u) - t47) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
            let t56 = (t50 + (((vec4i(t53 & 0xffff, t54 & 0xffff, t53 >> 16u,
                t54 >> 16u) - t50) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
            t30 = (t55 + (((t56 - t55) * taps.coarser.taps.right + 16384) >> vec4u(15u)));
        }
        t29 = (t1 + (((t30 - t1) * t28 + 16384) >> vec4u(15u)));
    }
    let t57 = vec4f(mul(f32(t29.x), 3.0637257e-5f), mul(f32(t29.y), 3.0637257e-5f), mul(f32(t29.z), 3.0637257e-5f),
        mul(f32(t29.w), 3.0637257e-5f));
    return t57;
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

struct Draw {
    variant: Variant,
    material: i32,
    held_maps: i32,
}

fn shade_alpha(draw: Draw, at: Attributes, taps: MapTaps) -> f32 {
    let t0 = (!((draw.variant.features & 7i) == 0i) & !!((draw.variant.features & 4i) == 0i));
    var t1 = 0.0f;
    if (t0 | !((draw.variant.features & 64i) == 0i)) {
        let t2 = load_factors(draw.material + MATERIAL_FACTORS);
        var t3 = t2.color.w;
        if !((draw.variant.state & 4096i) == 0i) {
            let t4 = select(0.0f, min(mul(t2.color.w, min(at.color.w, 3.4028234663852886e38f)), 1.0f),
                (8.6736174e-19f <= at.color.w));
            t3 = t4;
        }
        var t5 = t3;
        if !((draw.variant.maps & 1i) == 0i) {
            t5 = mul(t3, sample_map(draw, at, taps, 1).w);
        }
        t1 = t5;
    }
    return t1;
}

fn is_kept(draw: Draw, alpha: f32) -> bool {
    return (load_factors(draw.material + MATERIAL_FACTORS).cutoff <= alpha);
}

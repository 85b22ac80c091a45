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

fn filter_map(map: GpuMapping, features: i32, taps: MapTaps) -> vec4f {
    var t0: f32;
    var t1: f32;
    var t2: f32;
    var t3: f32;
    if (!((features & 8192i) == 0i) & !((map.mapping.flags & 1024i) == 0i)) {
        let t4 = (map.address + 16i);
        let t5 = heap_pair(t4, taps.finer.taps.texel);
        let t6 = heap_pair(t4, (taps.finer.taps.texel + 1i));
        let t7 = heap_pair(t4, taps.finer.below);
        let t8 = heap_pair(t4, (taps.finer.below + 1i));
        let t9 = (t5.x & 65535i);
        let t10 = select(bitcast<f32>(((t9 << 13u) + 805306368i)), 0.0f, (t9 == 0i));
        let t11 = (t5.y & 65535i);
        let t12 = select(bitcast<f32>(((t11 << 13u) + 805306368i)), 0.0f, (t11 == 0i));
        let t13 = ((t5.x >> 16u) & 65535i);
        let t14 = select(bitcast<f32>(((t13 << 13u) + 805306368i)), 0.0f, (t13 == 0i));
        let t15 = ((t5.y >> 16u) & 65535i);
        let t16 = select(bitcast<f32>(((t15 << 13u) + 805306368i)), 0.0f, (t15 == 0i));
        let t17 = (t6.x & 65535i);
        let t18 = (t6.y & 65535i);
        let t19 = ((t6.x >> 16u) & 65535i);
        let t20 = ((t6.y >> 16u) & 65535i);
        let t21 = sub(select(bitcast<f32>(((t17 << 13u) + 805306368i)), 0.0f, (t17 == 0i)), t10);
        let t22 = sub(select(bitcast<f32>(((t18 << 13u) + 805306368i)), 0.0f, (t18 == 0i)), t12);
        let t23 = sub(select(bitcast<f32>(((t19 << 13u) + 805306368i)), 0.0f, (t19 == 0i)), t14);
        let t24 = sub(select(bitcast<f32>(((t20 << 13u) + 805306368i)), 0.0f, (t20 == 0i)), t16);
        let t25 = mul(f32(taps.finer.taps.right), 3.0517578e-5f);
        let t26 = add(t10, mul(t21, t25));
        let t27 = add(t12, mul(t22, t25));
        let t28 = add(t14, mul(t23, t25));
        let t29 = add(t16, mul(t24, t25));
        let t30 = (t7.x & 65535i);
        let t31 = select(bitcast<f32>(((t30 << 13u) + 805306368i)), 0.0f, (t30 == 0i));
        let t32 = (t7.y & 65535i);
        let t33 = select(bitcast<f32>(((t32 << 13u) + 805306368i)), 0.0f, (t32 == 0i));
        let t34 = ((t7.x >> 16u) & 65535i);
        let t35 = select(bitcast<f32>(((t34 << 13u) + 805306368i)), 0.0f, (t34 == 0i));
        let t36 = ((t7.y >> 16u) & 65535i);
        let t37 = select(bitcast<f32>(((t36 << 13u) + 805306368i)), 0.0f, (t36 == 0i));
        let t38 = (t8.x & 65535i);
        let t39 = (t8.y & 65535i);
        let t40 = ((t8.x >> 16u) & 65535i);
        let t41 = ((t8.y >> 16u) & 65535i);
        let t42 = sub(select(bitcast<f32>(((t38 << 13u) + 805306368i)), 0.0f, (t38 == 0i)), t31);
        let t43 = sub(select(bitcast<f32>(((t39 << 13u) + 805306368i)), 0.0f, (t39 == 0i)), t33);
        let t44 = sub(select(bitcast<f32>(((t40 << 13u) + 805306368i)), 0.0f, (t40 == 0i)), t35);
        let t45 = sub(select(bitcast<f32>(((t41 << 13u) + 805306368i)), 0.0f, (t41 == 0i)), t37);
        let t46 = mul(f32(taps.finer.taps.down), 3.0517578e-5f);
        let t47 = add(t26, mul(sub(add(t31, mul(t42, t25)), t26), t46));
        let t48 = add(t27, mul(sub(add(t33, mul(t43, t25)), t27), t46));
        let t49 = add(t28, mul(sub(add(t35, mul(t44, t25)), t28), t46));
        let t50 = add(t29, mul(sub(add(t37, mul(t45, t25)), t29), t46));
        let t51 = (taps.level & 32767i);
        var t52 = t47;
        var t53 = t48;
        var t54 = t49;
        var t55 = t50;
        if (0i < t51) {
            let t56 = heap_pair(t4, taps.coarser.taps.texel);
            let t57 = heap_pair(t4, (taps.coarser.taps.texel + 1i));
            let t58 = heap_pair(t4, taps.coarser.below);
            let t59 = heap_pair(t4, (taps.coarser.below + 1i));
            let t60 = (t56.x & 65535i);
            let t61 = select(bitcast<f32>(((t60 << 13u) + 805306368i)), 0.0f, (t60 == 0i));
            let t62 = (t56.y & 65535i);
            let t63 = select(bitcast<f32>(((t62 << 13u) + 805306368i)), 0.0f, (t62 == 0i));
            let t64 = ((t56.x >> 16u) & 65535i);
            let t65 = select(bitcast<f32>(((t64 << 13u) + 805306368i)), 0.0f, (t64 == 0i));
            let t66 = ((t56.y >> 16u) & 65535i);
            let t67 = select(bitcast<f32>(((t66 << 13u) + 805306368i)), 0.0f, (t66 == 0i));
            let t68 = (t57.x & 65535i);
            let t69 = (t57.y & 65535i);
            let t70 = ((t57.x >> 16u) & 65535i);
            let t71 = ((t57.y >> 16u) & 65535i);
            let t72 = sub(select(bitcast<f32>(((t68 << 13u) + 805306368i)), 0.0f, (t68 == 0i)), t61);
            let t73 = sub(select(bitcast<f32>(((t69 << 13u) + 805306368i)), 0.0f, (t69 == 0i)), t63);
            let t74 = sub(select(bitcast<f32>(((t70 << 13u) + 805306368i)), 0.0f, (t70 == 0i)), t65);
            let t75 = sub(select(bitcast<f32>(((t71 << 13u) + 805306368i)), 0.0f, (t71 == 0i)), t67);
            let t76 = mul(f32(taps.coarser.taps.right), 3.0517578e-5f);
            let t77 = add(t61, mul(t72, t76));
            let t78 = add(t63, mul(t73, t76));
            let t79 = add(t65, mul(t74, t76));
            let t80 = add(t67, mul(t75, t76));
            let t81 = (t58.x & 65535i);
            let t82 = select(bitcast<f32>(((t81 << 13u) + 805306368i)), 0.0f, (t81 == 0i));
            let t83 = (t58.y & 65535i);
            let t84 = select(bitcast<f32>(((t83 << 13u) + 805306368i)), 0.0f, (t83 == 0i));
            let t85 = ((t58.x >> 16u) & 65535i);
            let t86 = select(bitcast<f32>(((t85 << 13u) + 805306368i)), 0.0f, (t85 == 0i));
            let t87 = ((t58.y >> 16u) & 65535i);
            let t88 = select(bitcast<f32>(((t87 << 13u) + 805306368i)), 0.0f, (t87 == 0i));
            let t89 = (t59.x & 65535i);
            let t90 = (t59.y & 65535i);
            let t91 = ((t59.x >> 16u) & 65535i);
            let t92 = ((t59.y >> 16u) & 65535i);
            let t93 = sub(select(bitcast<f32>(((t89 << 13u) + 805306368i)), 0.0f, (t89 == 0i)), t82);
            let t94 = sub(select(bitcast<f32>(((t90 << 13u) + 805306368i)), 0.0f, (t90 == 0i)), t84);
            let t95 = sub(select(bitcast<f32>(((t91 << 13u) + 805306368i)), 0.0f, (t91 == 0i)), t86);
            let t96 = sub(select(bitcast<f32>(((t92 << 13u) + 805306368i)), 0.0f, (t92 == 0i)), t88);
            let t97 = mul(f32(taps.coarser.taps.down), 3.0517578e-5f);
            let t98 = mul(f32(t51), 3.0517578e-5f);
            let t99 = mul(sub(add(t77, mul(sub(add(t82, mul(t93, t76)), t77), t97)), t47), t98);
            let t100 = mul(sub(add(t78, mul(sub(add(t84, mul(t94, t76)), t78), t97)), t48), t98);
            let t101 = mul(sub(add(t79, mul(sub(add(t86, mul(t95, t76)), t79), t97)), t49), t98);
            let t102 = mul(sub(add(t80, mul(sub(add(t88, mul(t96, t76)), t80), t97)), t50), t98);
            t52 = add(t47, t99);
            t53 = add(t48, t100);
            t54 = add(t49, t101);
            t55 = add(t50, t102);
        }
        t0 = t52;
        t1 = t53;
        t2 = t54;
        t3 = t55;
    } else {
        let t103 = !((map.mapping.flags & 512i) == 0i);
        var t104: vec4i;
        if t103 {
            let t105 = (map.address + 16i);
            let t106 = heap_pair(t105, taps.finer.taps.texel);
            let t107 = heap_pair(t105, (taps.finer.taps.texel + 1i));
            let t108 = heap_pair(t105, taps.finer.below);
            let t109 = heap_pair(t105, (taps.finer.below + 1i));
            let t110 = vec4i(t106.x & 0xffff, t106.y & 0xffff, t106.x >> 16u, t106.y >> 16u);
            let t111 = vec4i(t107.x & 0xffff, t107.y & 0xffff, t107.x >> 16u, t107.y >> 16u);
            let t112 = (t110 + (((vec4i(t108.x & 0xffff, t108.y & 0xffff, t108.x >> 16u,
                t108.y >> 16u) - t110) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            let t113 = (t111 + (((vec4i(t109.x & 0xffff, t109.y & 0xffff, t109.x >> 16u,
                t109.y >> 16u) - t111) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            t104 = (t112 + (((t113 - t112) * taps.finer.taps.right + 16384) >> vec4u(15u)));
        } else {
            let t114 = (map.address + 16i);
            let t115 = heap_word(t114, taps.finer.taps.texel);
            let t116 = heap_word(t114, (taps.finer.taps.texel + 1i));
            let t117 = heap_word(t114, taps.finer.below);
            let t118 = heap_word(t114, (taps.finer.below + 1i));
            let t119 = ((t115 << 7u) & 2139127680i);
            let t120 = ((t115 >> 1u) & 2139127680i);
            let t121 = vec4i(t119 & 0xffff, t120 & 0xffff, t119 >> 16u, t120 >> 16u);
            let t122 = ((t116 << 7u) & 2139127680i);
            let t123 = ((t116 >> 1u) & 2139127680i);
            let t124 = vec4i(t122 & 0xffff, t123 & 0xffff, t122 >> 16u, t123 >> 16u);
            let t125 = ((t117 << 7u) & 2139127680i);
            let t126 = ((t117 >> 1u) & 2139127680i);
            let t127 = ((t118 << 7u) & 2139127680i);
            let t128 = ((t118 >> 1u) & 2139127680i);
            let t129 = (t121 + (((vec4i(t125 & 0xffff, t126 & 0xffff, t125 >> 16u,
                t126 >> 16u) - t121) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            let t130 = (t124 + (((vec4i(t127 & 0xffff, t128 & 0xffff, t127 >> 16u,
                t128 >> 16u) - t124) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            t104 = (t129 + (((t130 - t129) * taps.finer.taps.right + 16384) >> vec4u(15u)));
        }
        let t131 = (taps.level & 32767i);
        var t132 = t104;
        if (0i < t131) {
            var t133: vec4i;
            if t103 {
                let t134 = (map.address + 16i);
                let t135 = heap_pair(t134, taps.coarser.taps.texel);
                let t136 = heap_pair(t134, (taps.coarser.taps.texel + 1i));
                let t137 = heap_pair(t134, taps.coarser.below);
                let t138 = heap_pair(t134, (taps.coarser.below + 1i));
                let t139 = vec4i(t135.x & 0xffff, t135.y & 0xffff, t135.x >> 16u, t135.y >> 16u);
                let t140 = vec4i(t136.x & 0xffff, t136.y & 0xffff, t136.x >> 16u, t136.y >> 16u);
                let t141 = (t139 + (((vec4i(t137.x & 0xffff, t137.y & 0xffff, t137.x >> 16u,
                    t137.y >> 16u) - t139) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t142 = (t140 + (((vec4i(t138.x & 0xffff, t138.y & 0xffff, t138.x >> 16u,
                    t138.y >> 16u) - t140) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t143 = (t141 + (((t142 - t141) * taps.coarser.taps.right + 16384) >> vec4u(15u)));
                t133 = t143;
            } else {
                let t144 = (map.address + 16i);
                let t145 = heap_word(t144, taps.coarser.taps.texel);
                let t146 = heap_word(t144, (taps.coarser.taps.texel + 1i));
                let t147 = heap_word(t144, taps.coarser.below);
                let t148 = heap_word(t144, (taps.coarser.below + 1i));
                let t149 = ((t145 << 7u) & 2139127680i);
                let t150 = ((t145 >> 1u) & 2139127680i);
                let t151 = vec4i(t149 & 0xffff, t150 & 0xffff, t149 >> 16u, t150 >> 16u);
                let t152 = ((t146 << 7u) & 2139127680i);
                let t153 = ((t146 >> 1u) & 2139127680i);
                let t154 = vec4i(t152 & 0xffff, t153 & 0xffff, t152 >> 16u, t153 >> 16u);
                let t155 = ((t147 << 7u) & 2139127680i);
                let t156 = ((t147 >> 1u) & 2139127680i);
                let t157 = ((t148 << 7u) & 2139127680i);
                let t158 = ((t148 >> 1u) & 2139127680i);
                let t159 = (t151 + (((vec4i(t155 & 0xffff, t156 & 0xffff, t155 >> 16u,
                    t156 >> 16u) - t151) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t160 = (t154 + (((vec4i(t157 & 0xffff, t158 & 0xffff, t157 >> 16u,
                    t158 >> 16u) - t154) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t161 = (t159 + (((t160 - t159) * taps.coarser.taps.right + 16384) >> vec4u(15u)));
                t133 = t161;
            }
            t132 = (t104 + (((t133 - t104) * t131 + 16384) >> vec4u(15u)));
        }
        t0 = mul(f32(t132.x), 3.0637257e-5f);
        t1 = mul(f32(t132.y), 3.0637257e-5f);
        t2 = mul(f32(t132.z), 3.0637257e-5f);
        t3 = mul(f32(t132.w), 3.0637257e-5f);
    }
    return vec4f(t0, t1, t2, t3);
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
        var t6 = t5;
        if !((draw.variant.features & 8192i) == 0i) {
            t6 = min(max(t5, 0.0f), 1.1529215e18f);
        }
        t1 = t6;
    }
    return t1;
}

fn is_kept(draw: Draw, alpha: f32) -> bool {
    return (load_factors(draw.material + MATERIAL_FACTORS).cutoff <= alpha);
}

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
    let t14 = mul(t8, map.mapping.size.x);
    let t15 = mul(t9, map.mapping.size.y);
    let t16 = mul(t10, map.mapping.size.x);
    let t17 = mul(t11, map.mapping.size.y);
    let t18 = max(add(mul(t16, t16), mul(t17, t17)), max(add(mul(t14, t14), mul(t15, t15)), 1.0f));
    let t19 = ((bitcast<i32>(t18) - 1065353216i) >> 9u);
    var t20: f32;
    var t21: f32;
    if !((map.mapping.flags & 15i) == 0i) {
        let t22 = add(t6, 8.6736174e-19f);
        let t23 = add(t7, 8.6736174e-19f);
        let t24 = add(mul(t6, 0.5f), 8.6736174e-19f);
        let t25 = add(mul(t7, 0.5f), 8.6736174e-19f);
        let t26 = mul(max(sub(t24, floor(t24)), 0.0f), 2.0f);
        let t27 = mul(max(sub(t25, floor(t25)), 0.0f), 2.0f);
        let t28 = select(max(sub(t22, floor(t22)), 0.0f), min(t26, sub(2.0f, t26)),
            (0i < (map.mapping.flags & 4i)));
        let t29 = select(max(sub(t23, floor(t23)), 0.0f), min(t27, sub(2.0f, t27)),
            (0i < (map.mapping.flags & 8i)));
        t20 = select(t28, min(max(t6, 0.0f), 1.0f), (0i < (map.mapping.flags & 1i)));
        t21 = select(t29, min(max(t7, 0.0f), 1.0f), (0i < (map.mapping.flags & 2i)));
    } else {
        let t30 = add(t6, 8.6736174e-19f);
        let t31 = add(t7, 8.6736174e-19f);
        t20 = max(sub(t30, floor(t30)), 0.0f);
        t21 = max(sub(t31, floor(t31)), 0.0f);
    }
    let t32 = min(t19, map.mapping.last_level);
    let t33 = !((map.mapping.flags & 112i) == 0i);
    var t34 = t32;
    if t33 {
        let t35 = select(t32, ((t32 + 16384i) & -32768i), (0i < (map.mapping.flags & 64i)));
        t34 = t35;
    }
    let t36 = (t34 >> 15u);
    let t37 = load_level(((map.address + 0i) + t36));
    var t38: i32;
    var t39: i32;
    var t40: i32;
    if t33 {
        let t41 = (0i < (map.mapping.flags & select(16i, 32i, (0i < t19))));
        let t42 = (i32(mul(t20, t37.scale.x)) + 16384i);
        let t43 = (i32(mul(t21, t37.scale.y)) + 16384i);
        let t44 = select(t42, min(((t42 + 16384i) & -32768i), i32(t37.scale.x)), t41);
        let t45 = select(t43, min(((t43 + 16384i) & -32768i), i32(t37.scale.y)), t41);
        t38 = ((t37.start + ((t45 >> 15u) * t37.stride)) + (t44 >> 15u));
        t39 = (t44 & 32767i);
        t40 = (t45 & 32767i);
    } else {
        let t46 = (i32(mul(t20, t37.scale.x)) + 16384i);
        let t47 = (i32(mul(t21, t37.scale.y)) + 16384i);
        t38 = ((t37.start + ((t47 >> 15u) * t37.stride)) + (t46 >> 15u));
        t39 = (t46 & 32767i);
        t40 = (t47 & 32767i);
    }
    var t48 = 0i;
    var t49 = 0i;
    var t50 = 0i;
    var t51 = 0i;
    if (0i < (t34 & 32767i)) {
        let t52 = load_level(((map.address + 1i) + t36));
        var t53: i32;
        var t54: i32;
        var t55: i32;
        if t33 {
            let t56 = (0i < (map.mapping.flags & select(16i, 32i, (0i < t19))));
            let t57 = (i32(mul(t20, t52.scale.x)) + 16384i);
            let t58 = (i32(mul(t21, t52.scale.y)) + 16384i);
            let t59 = select(t57, min(((t57 + 16384i) & -32768i), i32(t52.scale.x)), t56);
            let t60 = select(t58, min(((t58 + 16384i) & -32768i), i32(t52.scale.y)), t56);
            t53 = ((t52.start + ((t60 >> 15u) * t52.stride)) + (t59 >> 15u));
            t54 = (t59 & 32767i);
            t55 = (t60 & 32767i);
        } else {
            let t61 = (i32(mul(t20, t52.scale.x)) + 16384i);
            let t62 = (i32(mul(t21, t52.scale.y)) + 16384i);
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
            let t111 = (t110 + (((vec4i(t108.x & 0xffff, t108.y & 0xffff, t108.x >> 16u,
                t108.y >> 16u) - t110) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            let t112 = vec4i(t107.x & 0xffff, t107.y & 0xffff, t107.x >> 16u, t107.y >> 16u);
            let t113 = (t112 + (((vec4i(t109.x & 0xffff, t109.y & 0xffff, t109.x >> 16u,
                t109.y >> 16u) - t112) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            t104 = (t111 + (((t113 - t111) * taps.finer.taps.right + 16384) >> vec4u(15u)));
        } else {
            let t114 = (map.address + 16i);
            let t115 = heap_word(t114, taps.finer.taps.texel);
            let t116 = heap_word(t114, (taps.finer.taps.texel + 1i));
            let t117 = heap_word(t114, taps.finer.below);
            let t118 = heap_word(t114, (taps.finer.below + 1i));
            let t119 = ((t115 << 7u) & 2139127680i);
            let t120 = ((t115 >> 1u) & 2139127680i);
            let t121 = vec4i(t119 & 0xffff, t120 & 0xffff, t119 >> 16u, t120 >> 16u);
            let t122 = ((t117 << 7u) & 2139127680i);
            let t123 = ((t117 >> 1u) & 2139127680i);
            let t124 = (t121 + (((vec4i(t122 & 0xffff, t123 & 0xffff, t122 >> 16u,
                t123 >> 16u) - t121) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            let t125 = ((t116 << 7u) & 2139127680i);
            let t126 = ((t116 >> 1u) & 2139127680i);
            let t127 = vec4i(t125 & 0xffff, t126 & 0xffff, t125 >> 16u, t126 >> 16u);
            let t128 = ((t118 << 7u) & 2139127680i);
            let t129 = ((t118 >> 1u) & 2139127680i);
            let t130 = (t127 + (((vec4i(t128 & 0xffff, t129 & 0xffff, t128 >> 16u,
                t129 >> 16u) - t127) * taps.finer.taps.down + 16384) >> vec4u(15u)));
            t104 = (t124 + (((t130 - t124) * taps.finer.taps.right + 16384) >> vec4u(15u)));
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
                let t140 = (t139 + (((vec4i(t137.x & 0xffff, t137.y & 0xffff, t137.x >> 16u,
                    t137.y >> 16u) - t139) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t141 = vec4i(t136.x & 0xffff, t136.y & 0xffff, t136.x >> 16u, t136.y >> 16u);
                let t142 = (t141 + (((vec4i(t138.x & 0xffff, t138.y & 0xffff, t138.x >> 16u,
                    t138.y >> 16u) - t141) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t143 = (t140 + (((t142 - t140) * taps.coarser.taps.right + 16384) >> vec4u(15u)));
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
                let t152 = ((t147 << 7u) & 2139127680i);
                let t153 = ((t147 >> 1u) & 2139127680i);
                let t154 = (t151 + (((vec4i(t152 & 0xffff, t153 & 0xffff, t152 >> 16u,
                    t153 >> 16u) - t151) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t155 = ((t146 << 7u) & 2139127680i);
                let t156 = ((t146 >> 1u) & 2139127680i);
                let t157 = vec4i(t155 & 0xffff, t156 & 0xffff, t155 >> 16u, t156 >> 16u);
                let t158 = ((t148 << 7u) & 2139127680i);
                let t159 = ((t148 >> 1u) & 2139127680i);
                let t160 = (t157 + (((vec4i(t158 & 0xffff, t159 & 0xffff, t158 >> 16u,
                    t159 >> 16u) - t157) * taps.coarser.taps.down + 16384) >> vec4u(15u)));
                let t161 = (t154 + (((t160 - t154) * taps.coarser.taps.right + 16384) >> vec4u(15u)));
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

fn filter_line(map: GpuMapping, features: i32, state: i32, at: Attributes) -> vec4f {
    let t0 = select(1.0f, map.mapping.least_width2, !((features & 16384i) == 0i));
    var t1 = at.uv.uv.x;
    var t2 = at.uv.uv.y;
    var t3 = at.uv.right.x;
    var t4 = at.uv.right.y;
    var t5 = at.uv.down.x;
    var t6 = at.uv.down.y;
    if (!((state & 2048i) == 0i) & !((map.mapping.flags & 128i) == 0i)) {
        t1 = at.second_uv.uv.x;
        t2 = at.second_uv.uv.y;
        t3 = at.second_uv.right.x;
        t4 = at.second_uv.right.y;
        t5 = at.second_uv.down.x;
        t6 = at.second_uv.down.y;
    }
    var t7 = t1;
    var t8 = t2;
    var t9 = t3;
    var t10 = t4;
    var t11 = t5;
    var t12 = t6;
    if !((map.mapping.flags & 256i) == 0i) {
        let t13 = add(add(mul(map.mapping.u_row.x, t1), mul(map.mapping.u_row.y, t2)), map.mapping.u_row.z);
        let t14 = add(add(mul(map.mapping.v_row.x, t1), mul(map.mapping.v_row.y, t2)), map.mapping.v_row.z);
        t7 = t13;
        t8 = t14;
        t9 = add(mul(map.mapping.u_row.x, t3), mul(map.mapping.u_row.y, t4));
        t10 = add(mul(map.mapping.v_row.x, t3), mul(map.mapping.v_row.y, t4));
        t11 = add(mul(map.mapping.u_row.x, t5), mul(map.mapping.u_row.y, t6));
        t12 = add(mul(map.mapping.v_row.x, t5), mul(map.mapping.v_row.y, t6));
    }
    let t15 = min(max(t9, -1048576.0f), 1048576.0f);
    let t16 = min(max(t10, -1048576.0f), 1048576.0f);
    let t17 = select(0.0f, t15, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t15) & 2147483647i))));
    let t18 = select(0.0f, t16, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t16) & 2147483647i))));
    let t19 = min(max(t11, -1048576.0f), 1048576.0f);
    let t20 = min(max(t12, -1048576.0f), 1048576.0f);
    let t21 = select(0.0f, t19, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t19) & 2147483647i))));
    let t22 = select(0.0f, t20, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t20) & 2147483647i))));
    let t23 = min(max(mul(t17, map.mapping.size.x), -1048576.0f), 1048576.0f);
    let t24 = min(max(mul(t18, map.mapping.size.y), -1048576.0f), 1048576.0f);
    let t25 = select(0.0f, t23, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t23) & 2147483647i))));
    let t26 = select(0.0f, t24, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t24) & 2147483647i))));
    let t27 = min(max(mul(t21, map.mapping.size.x), -1048576.0f), 1048576.0f);
    let t28 = min(max(mul(t22, map.mapping.size.y), -1048576.0f), 1048576.0f);
    let t29 = select(0.0f, t27, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t27) & 2147483647i))));
    let t30 = select(0.0f, t28, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t28) & 2147483647i))));
    let t31 = add(mul(t25, t25), mul(t26, t26));
    let t32 = add(mul(t25, t29), mul(t26, t30));
    let t33 = add(mul(t29, t29), mul(t30, t30));
    let t34 = mul(add(t31, t33), 0.5f);
    let t35 = mul(sub(t31, t33), 0.5f);
    let t36 = min(max(add(mul(t35, t35), mul(t32, t32)), 1.323489e-23f), 1.2676506e30f);
    let t37 = square_root(t36);
    let t38 = add(t34, t37);
    let t39 = max(max(sub(t34, t37), mul(t38, t0)), 1.0f);
    let t40 = square_root(min(max(mul(t38, recip(t39)), 1.323489e-23f), 1.2676506e30f));
    let t41 = (i32(mul(t40, 0.51f)) + 1i);
    let t42 = (0.0f <= t35);
    let t43 = select(t32, add(t37, t35), t42);
    let t44 = select(sub(t37, t35), t32, t42);
    let t45 = min(max(add(mul(t43, t43), mul(t44, t44)), 1.323489e-23f), 1.2676506e30f);
    let t46 = recip(square_root(t45));
    let t47 = mul(t43, t46);
    let t48 = mul(t44, t46);
    let t49 = (bitcast<i32>(max(t39, mul(t38, recip(mul(f32((t41 * t41)), 2.25f))))) - 1065353216i);
    let t50 = mul(t9, map.mapping.size.x);
    let t51 = mul(t10, map.mapping.size.y);
    let t52 = mul(t11, map.mapping.size.x);
    let t53 = mul(t12, map.mapping.size.y);
    let t54 = max(add(mul(t52, t52), mul(t53, t53)), max(add(mul(t50, t50), mul(t51, t51)), 1.0f));
    let t55 = select(((bitcast<i32>(t54) - 1065353216i) >> 9u), (t49 >> 9u), (t0 < 1.0f));
    var t57 = 0.0f;
    var t58 = 0.0f;
    var t59 = 0.0f;
    var t60 = 0.0f;
    for (var t56 = 0; t56 < t41; t56++) {
        let t61 = t57;
        let t62 = t58;
        let t63 = t59;
        let t64 = t60;
        let t65 = mul(f32((((t56 << 1u) + 1i) - t41)), recip(f32((t41 << 1u))));
        let t66 = add(t7, mul(add(mul(t17, t47), mul(t21, t48)), t65));
        let t67 = add(t8, mul(add(mul(t18, t47), mul(t22, t48)), t65));
        var t68: f32;
        var t69: f32;
        if !((map.mapping.flags & 15i) == 0i) {
            let t70 = add(t66, 8.6736174e-19f);
            let t71 = add(t67, 8.6736174e-19f);
            let t72 = add(mul(t66, 0.5f), 8.6736174e-19f);
            let t73 = add(mul(t67, 0.5f), 8.6736174e-19f);
            let t74 = mul(max(sub(t72, floor(t72)), 0.0f), 2.0f);
            let t75 = mul(max(sub(t73, floor(t73)), 0.0f), 2.0f);
            let t76 = select(max(sub(t70, floor(t70)), 0.0f), min(t74, sub(2.0f, t74)),
                (0i < (map.mapping.flags & 4i)));
            let t77 = select(max(sub(t71, floor(t71)), 0.0f), min(t75, sub(2.0f, t75)),
                (0i < (map.mapping.flags & 8i)));
            t68 = select(t76, min(max(t66, 0.0f), 1.0f), (0i < (map.mapping.flags & 1i)));
            t69 = select(t77, min(max(t67, 0.0f), 1.0f), (0i < (map.mapping.flags & 2i)));
        } else {
            let t78 = add(t66, 8.6736174e-19f);
            let t79 = add(t67, 8.6736174e-19f);
            t68 = max(sub(t78, floor(t78)), 0.0f);
            t69 = max(sub(t79, floor(t79)), 0.0f);
        }
        let t80 = min(t55, map.mapping.last_level);
        let t81 = !((map.mapping.flags & 112i) == 0i);
        var t82 = t80;
        if t81 {
            let t83 = select(t80, ((t80 + 16384i) & -32768i), (0i < (map.mapping.flags & 64i)));
            t82 = t83;
        }
        let t84 = (t82 >> 15u);
        let t85 = load_level(((map.address + 0i) + t84));
        var t86: i32;
        var t87: i32;
        var t88: i32;
        if t81 {
            let t89 = (0i < (map.mapping.flags & select(16i, 32i, (0i < t55))));
            let t90 = (i32(mul(t68, t85.scale.x)) + 16384i);
            let t91 = (i32(mul(t69, t85.scale.y)) + 16384i);
            let t92 = select(t90, min(((t90 + 16384i) & -32768i), i32(t85.scale.x)), t89);
            let t93 = select(t91, min(((t91 + 16384i) & -32768i), i32(t85.scale.y)), t89);
            t86 = ((t85.start + ((t93 >> 15u) * t85.stride)) + (t92 >> 15u));
            t87 = (t92 & 32767i);
            t88 = (t93 & 32767i);
        } else {
            let t94 = (i32(mul(t68, t85.scale.x)) + 16384i);
            let t95 = (i32(mul(t69, t85.scale.y)) + 16384i);
            t86 = ((t85.start + ((t95 >> 15u) * t85.stride)) + (t94 >> 15u));
            t87 = (t94 & 32767i);
            t88 = (t95 & 32767i);
        }
        let t96 = (t86 + t85.stride);
        let t97 = (t82 & 32767i);
        let t98 = (0i < t97);
        var t99 = 0i;
        var t100 = 0i;
        var t101 = 0i;
        var t102 = 0i;
        if t98 {
            let t103 = load_level(((map.address + 1i) + t84));
            var t104: i32;
            var t105: i32;
            var t106: i32;
            if t81 {
                let t107 = (0i < (map.mapping.flags & select(16i, 32i, (0i < t55))));
                let t108 = (i32(mul(t68, t103.scale.x)) + 16384i);
                let t109 = (i32(mul(t69, t103.scale.y)) + 16384i);
                let t110 = select(t108, min(((t108 + 16384i) & -32768i), i32(t103.scale.x)), t107);
                let t111 = select(t109, min(((t109 + 16384i) & -32768i), i32(t103.scale.y)), t107);
                t104 = ((t103.start + ((t111 >> 15u) * t103.stride)) + (t110 >> 15u));
                t105 = (t110 & 32767i);
                t106 = (t111 & 32767i);
            } else {
                let t112 = (i32(mul(t68, t103.scale.x)) + 16384i);
                let t113 = (i32(mul(t69, t103.scale.y)) + 16384i);
                t104 = ((t103.start + ((t113 >> 15u) * t103.stride)) + (t112 >> 15u));
                t105 = (t112 & 32767i);
                t106 = (t113 & 32767i);
            }
            t99 = t104;
            t100 = t105;
            t101 = t106;
            t102 = (t104 + t103.stride);
        }
        var t114: f32;
        var t115: f32;
        var t116: f32;
        var t117: f32;
        if (!((features & 8192i) == 0i) & !((map.mapping.flags & 1024i) == 0i)) {
            let t118 = (map.address + 16i);
            let t119 = heap_pair(t118, t86);
            let t120 = heap_pair(t118, (t86 + 1i));
            let t121 = heap_pair(t118, t96);
            let t122 = heap_pair(t118, (t96 + 1i));
            let t123 = (t119.x & 65535i);
            let t124 = select(bitcast<f32>(((t123 << 13u) + 805306368i)), 0.0f, (t123 == 0i));
            let t125 = (t119.y & 65535i);
            let t126 = select(bitcast<f32>(((t125 << 13u) + 805306368i)), 0.0f, (t125 == 0i));
            let t127 = ((t119.x >> 16u) & 65535i);
            let t128 = select(bitcast<f32>(((t127 << 13u) + 805306368i)), 0.0f, (t127 == 0i));
            let t129 = ((t119.y >> 16u) & 65535i);
            let t130 = select(bitcast<f32>(((t129 << 13u) + 805306368i)), 0.0f, (t129 == 0i));
            let t131 = (t120.x & 65535i);
            let t132 = (t120.y & 65535i);
            let t133 = ((t120.x >> 16u) & 65535i);
            let t134 = ((t120.y >> 16u) & 65535i);
            let t135 = sub(select(bitcast<f32>(((t131 << 13u) + 805306368i)), 0.0f, (t131 == 0i)), t124);
            let t136 = sub(select(bitcast<f32>(((t132 << 13u) + 805306368i)), 0.0f, (t132 == 0i)), t126);
            let t137 = sub(select(bitcast<f32>(((t133 << 13u) + 805306368i)), 0.0f, (t133 == 0i)), t128);
            let t138 = sub(select(bitcast<f32>(((t134 << 13u) + 805306368i)), 0.0f, (t134 == 0i)), t130);
            let t139 = mul(f32(t87), 3.0517578e-5f);
            let t140 = add(t124, mul(t135, t139));
            let t141 = add(t126, mul(t136, t139));
            let t142 = add(t128, mul(t137, t139));
            let t143 = add(t130, mul(t138, t139));
            let t144 = (t121.x & 65535i);
            let t145 = select(bitcast<f32>(((t144 << 13u) + 805306368i)), 0.0f, (t144 == 0i));
            let t146 = (t121.y & 65535i);
            let t147 = select(bitcast<f32>(((t146 << 13u) + 805306368i)), 0.0f, (t146 == 0i));
            let t148 = ((t121.x >> 16u) & 65535i);
            let t149 = select(bitcast<f32>(((t148 << 13u) + 805306368i)), 0.0f, (t148 == 0i));
            let t150 = ((t121.y >> 16u) & 65535i);
            let t151 = select(bitcast<f32>(((t150 << 13u) + 805306368i)), 0.0f, (t150 == 0i));
            let t152 = (t122.x & 65535i);
            let t153 = (t122.y & 65535i);
            let t154 = ((t122.x >> 16u) & 65535i);
            let t155 = ((t122.y >> 16u) & 65535i);
            let t156 = sub(select(bitcast<f32>(((t152 << 13u) + 805306368i)), 0.0f, (t152 == 0i)), t145);
            let t157 = sub(select(bitcast<f32>(((t153 << 13u) + 805306368i)), 0.0f, (t153 == 0i)), t147);
            let t158 = sub(select(bitcast<f32>(((t154 << 13u) + 805306368i)), 0.0f, (t154 == 0i)), t149);
            let t159 = sub(select(bitcast<f32>(((t155 << 13u) + 805306368i)), 0.0f, (t155 == 0i)), t151);
            let t160 = mul(f32(t88), 3.0517578e-5f);
            let t161 = add(t140, mul(sub(add(t145, mul(t156, t139)), t140), t160));
            let t162 = add(t141, mul(sub(add(t147, mul(t157, t139)), t141), t160));
            let t163 = add(t142, mul(sub(add(t149, mul(t158, t139)), t142), t160));
            let t164 = add(t143, mul(sub(add(t151, mul(t159, t139)), t143), t160));
            var t165 = t161;
            var t166 = t162;
            var t167 = t163;
            var t168 = t164;
            if t98 {
                let t169 = heap_pair(t118, t99);
                let t170 = heap_pair(t118, (t99 + 1i));
                let t171 = heap_pair(t118, t102);
                let t172 = heap_pair(t118, (t102 + 1i));
                let t173 = (t169.x & 65535i);
                let t174 = select(bitcast<f32>(((t173 << 13u) + 805306368i)), 0.0f, (t173 == 0i));
                let t175 = (t169.y & 65535i);
                let t176 = select(bitcast<f32>(((t175 << 13u) + 805306368i)), 0.0f, (t175 == 0i));
                let t177 = ((t169.x >> 16u) & 65535i);
                let t178 = select(bitcast<f32>(((t177 << 13u) + 805306368i)), 0.0f, (t177 == 0i));
                let t179 = ((t169.y >> 16u) & 65535i);
                let t180 = select(bitcast<f32>(((t179 << 13u) + 805306368i)), 0.0f, (t179 == 0i));
                let t181 = (t170.x & 65535i);
                let t182 = (t170.y & 65535i);
                let t183 = ((t170.x >> 16u) & 65535i);
                let t184 = ((t170.y >> 16u) & 65535i);
                let t185 = sub(select(bitcast<f32>(((t181 << 13u) + 805306368i)), 0.0f, (t181 == 0i)), t174);
                let t186 = sub(select(bitcast<f32>(((t182 << 13u) + 805306368i)), 0.0f, (t182 == 0i)), t176);
                let t187 = sub(select(bitcast<f32>(((t183 << 13u) + 805306368i)), 0.0f, (t183 == 0i)), t178);
                let t188 = sub(select(bitcast<f32>(((t184 << 13u) + 805306368i)), 0.0f, (t184 == 0i)), t180);
                let t189 = mul(f32(t100), 3.0517578e-5f);
                let t190 = add(t174, mul(t185, t189));
                let t191 = add(t176, mul(t186, t189));
                let t192 = add(t178, mul(t187, t189));
                let t193 = add(t180, mul(t188, t189));
                let t194 = (t171.x & 65535i);
                let t195 = select(bitcast<f32>(((t194 << 13u) + 805306368i)), 0.0f, (t194 == 0i));
                let t196 = (t171.y & 65535i);
                let t197 = select(bitcast<f32>(((t196 << 13u) + 805306368i)), 0.0f, (t196 == 0i));
                let t198 = ((t171.x >> 16u) & 65535i);
                let t199 = select(bitcast<f32>(((t198 << 13u) + 805306368i)), 0.0f, (t198 == 0i));
                let t200 = ((t171.y >> 16u) & 65535i);
                let t201 = select(bitcast<f32>(((t200 << 13u) + 805306368i)), 0.0f, (t200 == 0i));
                let t202 = (t172.x & 65535i);
                let t203 = (t172.y & 65535i);
                let t204 = ((t172.x >> 16u) & 65535i);
                let t205 = ((t172.y >> 16u) & 65535i);
                let t206 = sub(select(bitcast<f32>(((t202 << 13u) + 805306368i)), 0.0f, (t202 == 0i)), t195);
                let t207 = sub(select(bitcast<f32>(((t203 << 13u) + 805306368i)), 0.0f, (t203 == 0i)), t197);
                let t208 = sub(select(bitcast<f32>(((t204 << 13u) + 805306368i)), 0.0f, (t204 == 0i)), t199);
                let t209 = sub(select(bitcast<f32>(((t205 << 13u) + 805306368i)), 0.0f, (t205 == 0i)), t201);
                let t210 = mul(f32(t101), 3.0517578e-5f);
                let t211 = mul(f32(t97), 3.0517578e-5f);
                let t212 = mul(sub(add(t190, mul(sub(add(t195, mul(t206, t189)), t190), t210)), t161), t211);
                let t213 = mul(sub(add(t191, mul(sub(add(t197, mul(t207, t189)), t191), t210)), t162), t211);
                let t214 = mul(sub(add(t192, mul(sub(add(t199, mul(t208, t189)), t192), t210)), t163), t211);
                let t215 = mul(sub(add(t193, mul(sub(add(t201, mul(t209, t189)), t193), t210)), t164), t211);
                t165 = add(t161, t212);
                t166 = add(t162, t213);
                t167 = add(t163, t214);
                t168 = add(t164, t215);
            }
            t114 = t165;
            t115 = t166;
            t116 = t167;
            t117 = t168;
        } else {
            let t216 = !((map.mapping.flags & 512i) == 0i);
            var t217: vec4i;
            if t216 {
                let t218 = (map.address + 16i);
                let t219 = heap_pair(t218, t86);
                let t220 = heap_pair(t218, (t86 + 1i));
                let t221 = heap_pair(t218, t96);
                let t222 = heap_pair(t218, (t96 + 1i));
                let t223 = vec4i(t219.x & 0xffff, t219.y & 0xffff, t219.x >> 16u, t219.y >> 16u);
                let t224 = (t223 + (((vec4i(t221.x & 0xffff, t221.y & 0xffff, t221.x >> 16u,
                    t221.y >> 16u) - t223) * t88 + 16384) >> vec4u(15u)));
                let t225 = vec4i(t220.x & 0xffff, t220.y & 0xffff, t220.x >> 16u, t220.y >> 16u);
                let t226 = (t225 + (((vec4i(t222.x & 0xffff, t222.y & 0xffff, t222.x >> 16u,
                    t222.y >> 16u) - t225) * t88 + 16384) >> vec4u(15u)));
                t217 = (t224 + (((t226 - t224) * t87 + 16384) >> vec4u(15u)));
            } else {
                let t227 = (map.address + 16i);
                let t228 = heap_word(t227, t86);
                let t229 = heap_word(t227, (t86 + 1i));
                let t230 = heap_word(t227, t96);
                let t231 = heap_word(t227, (t96 + 1i));
                let t232 = ((t228 << 7u) & 2139127680i);
                let t233 = ((t228 >> 1u) & 2139127680i);
                let t234 = vec4i(t232 & 0xffff, t233 & 0xffff, t232 >> 16u, t233 >> 16u);
                let t235 = ((t230 << 7u) & 2139127680i);
                let t236 = ((t230 >> 1u) & 2139127680i);
                let t237 = (t234 + (((vec4i(t235 & 0xffff, t236 & 0xffff, t235 >> 16u,
                    t236 >> 16u) - t234) * t88 + 16384) >> vec4u(15u)));
                let t238 = ((t229 << 7u) & 2139127680i);
                let t239 = ((t229 >> 1u) & 2139127680i);
                let t240 = vec4i(t238 & 0xffff, t239 & 0xffff, t238 >> 16u, t239 >> 16u);
                let t241 = ((t231 << 7u) & 2139127680i);
                let t242 = ((t231 >> 1u) & 2139127680i);
                let t243 = (t240 + (((vec4i(t241 & 0xffff, t242 & 0xffff, t241 >> 16u,
                    t242 >> 16u) - t240) * t88 + 16384) >> vec4u(15u)));
                t217 = (t237 + (((t243 - t237) * t87 + 16384) >> vec4u(15u)));
            }
            var t244 = t217;
            if t98 {
                var t245: vec4i;
                if t216 {
                    let t246 = (map.address + 16i);
                    let t247 = heap_pair(t246, t99);
                    let t248 = heap_pair(t246, (t99 + 1i));
                    let t249 = heap_pair(t246, t102);
                    let t250 = heap_pair(t246, (t102 + 1i));
                    let t251 = vec4i(t247.x & 0xffff, t247.y & 0xffff, t247.x >> 16u, t247.y >> 16u);
                    let t252 = (t251 + (((vec4i(t249.x & 0xffff, t249.y & 0xffff, t249.x >> 16u,
                        t249.y >> 16u) - t251) * t101 + 16384) >> vec4u(15u)));
                    let t253 = vec4i(t248.x & 0xffff, t248.y & 0xffff, t248.x >> 16u, t248.y >> 16u);
                    let t254 = (t253 + (((vec4i(t250.x & 0xffff, t250.y & 0xffff, t250.x >> 16u,
                        t250.y >> 16u) - t253) * t101 + 16384) >> vec4u(15u)));
                    t245 = (t252 + (((t254 - t252) * t100 + 16384) >> vec4u(15u)));
                } else {
                    let t255 = (map.address + 16i);
                    let t256 = heap_word(t255, t99);
                    let t257 = heap_word(t255, (t99 + 1i));
                    let t258 = heap_word(t255, t102);
                    let t259 = heap_word(t255, (t102 + 1i));
                    let t260 = ((t256 << 7u) & 2139127680i);
                    let t261 = ((t256 >> 1u) & 2139127680i);
                    let t262 = vec4i(t260 & 0xffff, t261 & 0xffff, t260 >> 16u, t261 >> 16u);
                    let t263 = ((t258 << 7u) & 2139127680i);
                    let t264 = ((t258 >> 1u) & 2139127680i);
                    let t265 = (t262 + (((vec4i(t263 & 0xffff, t264 & 0xffff, t263 >> 16u,
                        t264 >> 16u) - t262) * t101 + 16384) >> vec4u(15u)));
                    let t266 = ((t257 << 7u) & 2139127680i);
                    let t267 = ((t257 >> 1u) & 2139127680i);
                    let t268 = vec4i(t266 & 0xffff, t267 & 0xffff, t266 >> 16u, t267 >> 16u);
                    let t269 = ((t259 << 7u) & 2139127680i);
                    let t270 = ((t259 >> 1u) & 2139127680i);
                    let t271 = (t268 + (((vec4i(t269 & 0xffff, t270 & 0xffff, t269 >> 16u,
                        t270 >> 16u) - t268) * t101 + 16384) >> vec4u(15u)));
                    t245 = (t265 + (((t271 - t265) * t100 + 16384) >> vec4u(15u)));
                }
                t244 = (t217 + (((t245 - t217) * t97 + 16384) >> vec4u(15u)));
            }
            t114 = mul(f32(t244.x), 3.0637257e-5f);
            t115 = mul(f32(t244.y), 3.0637257e-5f);
            t116 = mul(f32(t244.z), 3.0637257e-5f);
            t117 = mul(f32(t244.w), 3.0637257e-5f);
        }
        let t272 = select(0.0f, recip(f32((t56 + 1i))), (t56 < t41));
        t57 = add(t61, mul(sub(t114, t61), t272));
        t58 = add(t62, mul(sub(t115, t62), t272));
        t59 = add(t63, mul(sub(t116, t63), t272));
        t60 = add(t64, mul(sub(t117, t64), t272));
    }
    return vec4f(t57, t58, t59, t60);
}

struct Draw {
    variant: Variant,
    material: i32,
    held_maps: i32,
}

fn solid_share(draw: Draw, at: Attributes, taps: MapTaps) -> f32 {
    let t0 = (!((draw.variant.features & 7i) == 0i) & !!((draw.variant.features & 4i) == 0i));
    var t1 = 0.0f;
    if (t0 | !((draw.variant.features & 32832i) == 0i)) {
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
    var t7 = t1;
    if !((draw.variant.features & 64i) == 0i) {
        var t8: f32;
        var t9: f32;
        var t10: f32;
        if !((draw.variant.maps & 524288i) == 0i) {
            let t11 = sample_map(draw, at, taps, 524288);
            t8 = t11.x;
            t9 = t11.y;
            t10 = t11.w;
        } else {
            t8 = 1.0f;
            t9 = 1.0f;
            t10 = 1.0f;
        }
        let t12 = load_factors(draw.material + MATERIAL_FACTORS);
        let t13 = select(0.0f, t8, (t12.cutoff <= t1));
        let t14 = add(t13, mul(sub(select(0.0f, 1.0f, (t12.cutoff <= mul(t1, t10))), t13), t9));
        t7 = t14;
    }
    return t7;
}

fn shade_alpha(draw: Draw, at: Attributes, taps: MapTaps) -> f32 {
    let t0 = (!((draw.variant.features & 7i) == 0i) & !!((draw.variant.features & 4i) == 0i));
    var t1 = 0.0f;
    if (t0 | !((draw.variant.features & 32832i) == 0i)) {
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

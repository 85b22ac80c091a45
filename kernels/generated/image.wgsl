// Generated from src/shading, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

struct LensCurve {
    radial: vec3f,
    reach2: f32,
    tangential: vec2f,
}

struct WarpRecord {
    axis: vec2f,
    per_focal: vec2f,
    source_axis: vec2f,
    source_focal: vec2f,
    curve: LensCurve,
    steps: i32,
    source: i32,
}

struct RuleRecord {
    warp: WarpRecord,
}

fn load_rule(at: i32) -> RuleRecord {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = LensCurve(vec3f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z)), bitcast<f32>(t2.w),
        vec2f(bitcast<f32>(t3.x), bitcast<f32>(t3.y)));
    let t5 = WarpRecord(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), vec2f(bitcast<f32>(t0.z),
        bitcast<f32>(t0.w)), vec2f(bitcast<f32>(t1.x), bitcast<f32>(t1.y)), vec2f(bitcast<f32>(t1.z),
        bitcast<f32>(t1.w)), t4, t3.z, t3.w);
    return RuleRecord(t5);
}

struct Pixel {
    picture: i32,
    light: vec4f,
    depth: f32,
    normal: vec3f,
    id: i32,
    triangle_id: i32,
    veil: f32,
}

fn image_rule(rule: RuleRecord, x: i32, y: i32) -> Pixel {
    let t0 = load_image(this_split().images + rule.warp.source * IMAGE_VEC4S);
    let t1 = mul(sub(f32(x), rule.warp.axis.x), rule.warp.per_focal.x);
    let t2 = mul(sub(f32(y), rule.warp.axis.y), rule.warp.per_focal.y);
    var t4 = min(max(t1, -64.0f), 64.0f);
    var t5 = min(max(t2, -64.0f), 64.0f);
    for (var t3 = 0; t3 < rule.warp.steps; t3++) {
        let t6 = t4;
        let t7 = t5;
        let t8 = add(mul(t6, t6), mul(t7, t7));
        let t9 = min(t8, rule.warp.curve.reach2);
        let t10 = mul(t9, add(rule.warp.curve.radial.y, mul(t9, rule.warp.curve.radial.z)));
        let t11 = add(mul(rule.warp.curve.tangential.y, t6), mul(rule.warp.curve.tangential.x, t7));
        let t12 = add(add(1.0f, mul(t9, add(rule.warp.curve.radial.x, t10))), mul(2.0f, t11));
        let t13 = add(mul(4.0f, rule.warp.curve.radial.y), mul(t9, mul(6.0f, rule.warp.curve.radial.z)));
        let t14 = select(0.0f, add(mul(2.0f, rule.warp.curve.radial.x), mul(t9, t13)),
            (t8 < rule.warp.curve.reach2));
        let t15 = add(mul(add(mul(t6, t14), mul(rule.warp.curve.tangential.y, 4.0f)), t6), t12);
        let t16 = add(mul(add(mul(t7, t14), mul(rule.warp.curve.tangential.x, 4.0f)), t7), t12);
        let t17 = add(mul(rule.warp.curve.tangential.x, t6), mul(rule.warp.curve.tangential.y, t7));
        let t18 = add(mul(mul(t6, t7), t14), mul(2.0f, t17));
        let t19 = sub(add(mul(t6, t12), mul(rule.warp.curve.tangential.y, t8)), t1);
        let t20 = sub(add(mul(t7, t12), mul(rule.warp.curve.tangential.x, t8)), t2);
        let t21 = min(max(sub(mul(t15, t16), mul(t18, t18)), 0.0009765625f), 1.2676506e30f);
        let t22 = recip(t21);
        let t23 = min(max(sub(t6, mul(sub(mul(t16, t19), mul(t18, t20)), t22)), -64.0f), 64.0f);
        let t24 = min(max(sub(t7, mul(sub(mul(t15, t20), mul(t18, t19)), t22)), -64.0f), 64.0f);
        t4 = t23;
        t5 = t24;
    }
    let t25 = max(add(mul(t4, rule.warp.source_focal.x), rule.warp.source_axis.x), 0.0f);
    let t26 = min(t25, 65536.0f);
    let t27 = max(add(mul(t5, rule.warp.source_focal.y), rule.warp.source_axis.y), 0.0f);
    let t28 = min(t27, 65536.0f);
    let t29 = i32(round(t26));
    let t30 = i32(round(t28));
    let t31 = add(mul(t4, t4), mul(t5, t5));
    let t32 = min(t31, rule.warp.curve.reach2);
    let t33 = mul(t32, add(rule.warp.curve.radial.y, mul(t32, rule.warp.curve.radial.z)));
    let t34 = add(mul(rule.warp.curve.tangential.y, t4), mul(rule.warp.curve.tangential.x, t5));
    let t35 = add(add(1.0f, mul(t32, add(rule.warp.curve.radial.x, t33))), mul(2.0f, t34));
    let t36 = add(mul(4.0f, rule.warp.curve.radial.y), mul(t32, mul(6.0f, rule.warp.curve.radial.z)));
    let t37 = select(0.0f, add(mul(2.0f, rule.warp.curve.radial.x), mul(t32, t36)), (t31 < rule.warp.curve.reach2));
    let t38 = add(mul(add(mul(t4, t37), mul(rule.warp.curve.tangential.y, 4.0f)), t4), t35);
    let t39 = add(mul(add(mul(t5, t37), mul(rule.warp.curve.tangential.x, 4.0f)), t5), t35);
    let t40 = max(mul(t38, recip(mul(rule.warp.source_focal.x, rule.warp.per_focal.x))), 0.6666667f);
    let t41 = min(t40, 1.0f);
    let t42 = max(mul(t39, recip(mul(rule.warp.source_focal.y, rule.warp.per_focal.y))), 0.6666667f);
    let t43 = min(t42, 1.0f);
    let t44 = sub(t26, f32(t29));
    let t45 = sub(t28, f32(t30));
    let t46 = min(max(sub(1.0f, mul(add(1.0f, t44), t41)), 0.0f), 1.0f);
    let t47 = min(max(sub(1.0f, mul(add(1.0f, t45), t43)), 0.0f), 1.0f);
    let t48 = sub(1.0f, mul(bitcast<f32>((bitcast<i32>(t44) & 2147483647i)), t41));
    let t49 = sub(1.0f, mul(bitcast<f32>((bitcast<i32>(t45) & 2147483647i)), t43));
    let t50 = min(max(sub(1.0f, mul(sub(1.0f, t44), t41)), 0.0f), 1.0f);
    let t51 = min(max(sub(1.0f, mul(sub(1.0f, t45), t43)), 0.0f), 1.0f);
    let t52 = recip(add(add(t46, t48), t50));
    let t53 = recip(add(add(t47, t49), t51));
    let t54 = mul(t46, t52);
    let t55 = mul(t47, t53);
    let t56 = mul(t48, t52);
    let t57 = mul(t49, t53);
    let t58 = mul(t50, t52);
    let t59 = mul(t51, t53);
    let t60 = (t0.height - 1i);
    let t61 = (t0.width - 1i);
    let t62 = (((min(max(t30, 0i), t60) - t0.top) * t0.width) + min(max(t29, 0i), t61));
    var t63 = 0i;
    if (-1i < t0.planes.picture) {
        let t64 = arena[((t0.planes.picture + (t62 * 1i)) + 0i)];
        let t65 = mul(f32(((t64 >> 24u) & 255i)), 0.003921569f);
        let t66 = mul(bitcast<f32>(heap_word(0, ((t64 & 255i) + 16i))), t65);
        let t67 = mul(bitcast<f32>(heap_word(0, (((t64 >> 8u) & 255i) + 16i))), t65);
        let t68 = mul(bitcast<f32>(heap_word(0, (((t64 >> 16u) & 255i) + 16i))), t65);
        let t69 = mul(1.0f, t65);
        let t70 = ((min(max((t30 + -1i), 0i), t60) - t0.top) * t0.width);
        let t71 = min(max((t29 + -1i), 0i), t61);
        let t72 = arena[((t0.planes.picture + ((t70 + t71) * 1i)) + 0i)];
        let t73 = mul(f32(((t72 >> 24u) & 255i)), 0.003921569f);
        let t74 = sub(mul(bitcast<f32>(heap_word(0, (((t72 >> 8u) & 255i) + 16i))), t73), t67);
        let t75 = sub(mul(bitcast<f32>(heap_word(0, (((t72 >> 16u) & 255i) + 16i))), t73), t68);
        let t76 = mul(t54, t55);
        let t77 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t72 & 255i) + 16i))), t73), t66), t76);
        let t78 = min(max((t29 + 0i), 0i), t61);
        let t79 = arena[((t0.planes.picture + ((t70 + t78) * 1i)) + 0i)];
        let t80 = mul(f32(((t79 >> 24u) & 255i)), 0.003921569f);
        let t81 = sub(mul(bitcast<f32>(heap_word(0, (((t79 >> 8u) & 255i) + 16i))), t80), t67);
        let t82 = sub(mul(bitcast<f32>(heap_word(0, (((t79 >> 16u) & 255i) + 16i))), t80), t68);
        let t83 = mul(t56, t55);
        let t84 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t79 & 255i) + 16i))), t80), t66), t83);
        let t85 = add(add(0.0f, mul(sub(mul(1.0f, t73), t69), t76)), mul(sub(mul(1.0f, t80), t69), t83));
        let t86 = min(max((t29 + 1i), 0i), t61);
        let t87 = arena[((t0.planes.picture + ((t70 + t86) * 1i)) + 0i)];
        let t88 = mul(f32(((t87 >> 24u) & 255i)), 0.003921569f);
        let t89 = sub(mul(bitcast<f32>(heap_word(0, (((t87 >> 8u) & 255i) + 16i))), t88), t67);
        let t90 = sub(mul(bitcast<f32>(heap_word(0, (((t87 >> 16u) & 255i) + 16i))), t88), t68);
        let t91 = mul(t58, t55);
        let t92 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t87 & 255i) + 16i))), t88), t66), t91);
        let t93 = ((min(max((t30 + 0i), 0i), t60) - t0.top) * t0.width);
        let t94 = arena[((t0.planes.picture + ((t93 + t71) * 1i)) + 0i)];
        let t95 = mul(f32(((t94 >> 24u) & 255i)), 0.003921569f);
        let t96 = sub(mul(bitcast<f32>(heap_word(0, (((t94 >> 8u) & 255i) + 16i))), t95), t67);
        let t97 = sub(mul(bitcast<f32>(heap_word(0, (((t94 >> 16u) & 255i) + 16i))), t95), t68);
        let t98 = mul(t54, t57);
        let t99 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t94 & 255i) + 16i))), t95), t66), t98);
        let t100 = add(add(add(add(0.0f, mul(t74, t76)), mul(t81, t83)), mul(t89, t91)), mul(t96, t98));
        let t101 = add(add(add(add(0.0f, mul(t75, t76)), mul(t82, t83)), mul(t90, t91)), mul(t97, t98));
        let t102 = add(add(t85, mul(sub(mul(1.0f, t88), t69), t91)), mul(sub(mul(1.0f, t95), t69), t98));
        let t103 = arena[((t0.planes.picture + ((t93 + t86) * 1i)) + 0i)];
        let t104 = mul(f32(((t103 >> 24u) & 255i)), 0.003921569f);
        let t105 = sub(mul(bitcast<f32>(heap_word(0, (((t103 >> 8u) & 255i) + 16i))), t104), t67);
        let t106 = sub(mul(bitcast<f32>(heap_word(0, (((t103 >> 16u) & 255i) + 16i))), t104), t68);
        let t107 = mul(t58, t57);
        let t108 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t103 & 255i) + 16i))), t104), t66), t107);
        let t109 = ((min(max((t30 + 1i), 0i), t60) - t0.top) * t0.width);
        let t110 = arena[((t0.planes.picture + ((t109 + t71) * 1i)) + 0i)];
        let t111 = mul(f32(((t110 >> 24u) & 255i)), 0.003921569f);
        let t112 = sub(mul(bitcast<f32>(heap_word(0, (((t110 >> 8u) & 255i) + 16i))), t111), t67);
        let t113 = sub(mul(bitcast<f32>(heap_word(0, (((t110 >> 16u) & 255i) + 16i))), t111), t68);
        let t114 = mul(t54, t59);
        let t115 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t110 & 255i) + 16i))), t111), t66), t114);
        let t116 = add(add(t102, mul(sub(mul(1.0f, t104), t69), t107)), mul(sub(mul(1.0f, t111), t69), t114));
        let t117 = arena[((t0.planes.picture + ((t109 + t78) * 1i)) + 0i)];
        let t118 = mul(f32(((t117 >> 24u) & 255i)), 0.003921569f);
        let t119 = sub(mul(bitcast<f32>(heap_word(0, (((t117 >> 8u) & 255i) + 16i))), t118), t67);
        let t120 = sub(mul(bitcast<f32>(heap_word(0, (((t117 >> 16u) & 255i) + 16i))), t118), t68);
        let t121 = mul(t56, t59);
        let t122 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t117 & 255i) + 16i))), t118), t66), t121);
        let t123 = add(add(add(add(add(add(add(0.0f, t77), t84), t92), t99), t108), t115), t122);
        let t124 = arena[((t0.planes.picture + ((t109 + t86) * 1i)) + 0i)];
        let t125 = mul(f32(((t124 >> 24u) & 255i)), 0.003921569f);
        let t126 = sub(mul(bitcast<f32>(heap_word(0, (((t124 >> 8u) & 255i) + 16i))), t125), t67);
        let t127 = sub(mul(bitcast<f32>(heap_word(0, (((t124 >> 16u) & 255i) + 16i))), t125), t68);
        let t128 = mul(t58, t59);
        let t129 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t124 & 255i) + 16i))), t125), t66), t128);
        let t130 = add(add(add(add(t100, mul(t105, t107)), mul(t112, t114)), mul(t119, t121)), mul(t126, t128));
        let t131 = add(add(add(add(t101, mul(t106, t107)), mul(t113, t114)), mul(t120, t121)), mul(t127, t128));
        let t132 = add(add(t116, mul(sub(mul(1.0f, t118), t69), t121)), mul(sub(mul(1.0f, t125), t69), t128));
        let t133 = add(t69, t132);
        let t134 = recip(max(t133, 9.536743e-7f));
        let t135 = bitcast<i32>(min(max(mul(add(t66, add(t123, t129)), t134), 0.00012207031f), 1.0f));
        let t136 = (t135 - 956301312i);
        let t137 = (bitcast<i32>(min(max(mul(add(t67, t130), t134), 0.00012207031f), 1.0f)) - 956301312i);
        let t138 = (bitcast<i32>(min(max(mul(add(t68, t131), t134), 0.00012207031f), 1.0f)) - 956301312i);
        let t139 = (((heap_word(0, ((t137 >> 16u) + 272i)) + (t137 & 65535i)) >> 16u) << 8u);
        let t140 = (((heap_word(0, ((t136 >> 16u) + 272i)) + (t136 & 65535i)) >> 16u) | t139);
        let t141 = (((heap_word(0, ((t138 >> 16u) + 272i)) + (t138 & 65535i)) >> 16u) << 16u);
        let t142 = ((t140 | t141) | (i32(round(mul(min(max(t133, 0.0f), 1.0f), 255.0f))) << 24u));
        t63 = t142;
    }
    var t143 = 0.0f;
    var t144 = 0.0f;
    var t145 = 0.0f;
    var t146 = 0.0f;
    if (-1i < t0.planes.light) {
        let t147 = (t0.planes.light + (t62 * 4i));
        let t148 = bitcast<f32>(arena[(t147 + 0i)]);
        let t149 = bitcast<f32>(arena[(t147 + 1i)]);
        let t150 = bitcast<f32>(arena[(t147 + 2i)]);
        let t151 = bitcast<f32>(arena[(t147 + 3i)]);
        let t152 = ((min(max((t30 + -1i), 0i), t60) - t0.top) * t0.width);
        let t153 = min(max((t29 + -1i), 0i), t61);
        let t154 = (t0.planes.light + ((t152 + t153) * 4i));
        let t155 = mul(t54, t55);
        let t156 = min(max((t29 + 0i), 0i), t61);
        let t157 = (t0.planes.light + ((t152 + t156) * 4i));
        let t158 = mul(t56, t55);
        let t159 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t154 + 0i)]), t148), t155)),
            mul(sub(bitcast<f32>(arena[(t157 + 0i)]), t148), t158));
        let t160 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t154 + 1i)]), t149), t155)),
            mul(sub(bitcast<f32>(arena[(t157 + 1i)]), t149), t158));
        let t161 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t154 + 2i)]), t150), t155)),
            mul(sub(bitcast<f32>(arena[(t157 + 2i)]), t150), t158));
        let t162 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t154 + 3i)]), t151), t155)),
            mul(sub(bitcast<f32>(arena[(t157 + 3i)]), t151), t158));
        let t163 = min(max((t29 + 1i), 0i), t61);
        let t164 = (t0.planes.light + ((t152 + t163) * 4i));
        let t165 = mul(t58, t55);
        let t166 = ((min(max((t30 + 0i), 0i), t60) - t0.top) * t0.width);
        let t167 = (t0.planes.light + ((t166 + t153) * 4i));
        let t168 = mul(t54, t57);
        let t169 = add(add(t159, mul(sub(bitcast<f32>(arena[(t164 + 0i)]), t148), t165)),
            mul(sub(bitcast<f32>(arena[(t167 + 0i)]), t148), t168));
        let t170 = add(add(t160, mul(sub(bitcast<f32>(arena[(t164 + 1i)]), t149), t165)),
            mul(sub(bitcast<f32>(arena[(t167 + 1i)]), t149), t168));
        let t171 = add(add(t161, mul(sub(bitcast<f32>(arena[(t164 + 2i)]), t150), t165)),
            mul(sub(bitcast<f32>(arena[(t167 + 2i)]), t150), t168));
        let t172 = add(add(t162, mul(sub(bitcast<f32>(arena[(t164 + 3i)]), t151), t165)),
            mul(sub(bitcast<f32>(arena[(t167 + 3i)]), t151), t168));
        let t173 = (t0.planes.light + ((t166 + t163) * 4i));
        let t174 = mul(t58, t57);
        let t175 = ((min(max((t30 + 1i), 0i), t60) - t0.top) * t0.width);
        let t176 = (t0.planes.light + ((t175 + t153) * 4i));
        let t177 = mul(t54, t59);
        let t178 = add(add(t169, mul(sub(bitcast<f32>(arena[(t173 + 0i)]), t148), t174)),
            mul(sub(bitcast<f32>(arena[(t176 + 0i)]), t148), t177));
        let t179 = add(add(t170, mul(sub(bitcast<f32>(arena[(t173 + 1i)]), t149), t174)),
            mul(sub(bitcast<f32>(arena[(t176 + 1i)]), t149), t177));
        let t180 = add(add(t171, mul(sub(bitcast<f32>(arena[(t173 + 2i)]), t150), t174)),
            mul(sub(bitcast<f32>(arena[(t176 + 2i)]), t150), t177));
        let t181 = add(add(t172, mul(sub(bitcast<f32>(arena[(t173 + 3i)]), t151), t174)),
            mul(sub(bitcast<f32>(arena[(t176 + 3i)]), t151), t177));
        let t182 = (t0.planes.light + ((t175 + t156) * 4i));
        let t183 = mul(t56, t59);
        let t184 = (t0.planes.light + ((t175 + t163) * 4i));
        let t185 = mul(t58, t59);
        let t186 = add(add(t178, mul(sub(bitcast<f32>(arena[(t182 + 0i)]), t148), t183)),
            mul(sub(bitcast<f32>(arena[(t184 + 0i)]), t148), t185));
        let t187 = add(add(t179, mul(sub(bitcast<f32>(arena[(t182 + 1i)]), t149), t183)),
            mul(sub(bitcast<f32>(arena[(t184 + 1i)]), t149), t185));
        let t188 = add(add(t180, mul(sub(bitcast<f32>(arena[(t182 + 2i)]), t150), t183)),
            mul(sub(bitcast<f32>(arena[(t184 + 2i)]), t150), t185));
        let t189 = add(add(t181, mul(sub(bitcast<f32>(arena[(t182 + 3i)]), t151), t183)),
            mul(sub(bitcast<f32>(arena[(t184 + 3i)]), t151), t185));
        let t190 = add(t148, t186);
        let t191 = add(t149, t187);
        let t192 = add(t150, t188);
        let t193 = add(t151, t189);
        t143 = select(0.0f, min(t190, 1.1529215e18f), (9.094947e-13f <= t190));
        t144 = select(0.0f, min(t191, 1.1529215e18f), (9.094947e-13f <= t191));
        t145 = select(0.0f, min(t192, 1.1529215e18f), (9.094947e-13f <= t192));
        t146 = select(0.0f, min(t193, 1.1529215e18f), (9.094947e-13f <= t193));
    }
    var t194 = 0.0f;
    if (-1i < t0.planes.depth) {
        t194 = bitcast<f32>(arena[((t0.planes.depth + (t62 * 1i)) + 0i)]);
    }
    var t195 = 0.0f;
    var t196 = 0.0f;
    var t197 = 0.0f;
    if (-1i < t0.planes.normals) {
        let t198 = (t0.planes.normals + (t62 * 3i));
        t195 = bitcast<f32>(arena[(t198 + 0i)]);
        t196 = bitcast<f32>(arena[(t198 + 1i)]);
        t197 = bitcast<f32>(arena[(t198 + 2i)]);
    }
    var t199 = 0i;
    if (-1i < t0.planes.ids) {
        t199 = arena[((t0.planes.ids + (t62 * 1i)) + 0i)];
    }
    var t200 = 0i;
    if (-1i < t0.planes.triangle_ids) {
        t200 = arena[((t0.planes.triangle_ids + (t62 * 1i)) + 0i)];
    }
    var t201 = 0.0f;
    if (-1i < t0.planes.veil) {
        t201 = bitcast<f32>(arena[((t0.planes.veil + (t62 * 1i)) + 0i)]);
    }
    let t202 = Pixel(t63, vec4f(t143, t144, t145, t146), t194, vec3f(t195, t196, t197), t199, t200, t201);
    return t202;
}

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

struct GroundRecord {
    source: i32,
    per_meter: f32,
    fade_start: f32,
}

struct RuleRecord {
    warp: WarpRecord,
    ground: GroundRecord,
    kind: i32,
    source: i32,
    unused: vec3f,
}

fn load_rule(at: i32) -> RuleRecord {
    let t0 = frame_vec4(at);
    let t1 = frame_vec4((at + 1i));
    let t2 = frame_vec4((at + 2i));
    let t3 = frame_vec4((at + 3i));
    let t4 = frame_vec4((at + 4i));
    let t5 = frame_vec4((at + 5i));
    let t6 = LensCurve(vec3f(bitcast<f32>(t2.x), bitcast<f32>(t2.y), bitcast<f32>(t2.z)), bitcast<f32>(t2.w),
        vec2f(bitcast<f32>(t3.x), bitcast<f32>(t3.y)));
    let t7 = WarpRecord(vec2f(bitcast<f32>(t0.x), bitcast<f32>(t0.y)), vec2f(bitcast<f32>(t0.z),
        bitcast<f32>(t0.w)), vec2f(bitcast<f32>(t1.x), bitcast<f32>(t1.y)), vec2f(bitcast<f32>(t1.z),
        bitcast<f32>(t1.w)), t6, t3.z, t3.w);
    let t8 = RuleRecord(t7, GroundRecord(t4.x, bitcast<f32>(t4.y), bitcast<f32>(t4.z)), t4.w, t5.x,
        vec3f(bitcast<f32>(t5.y), bitcast<f32>(t5.z), bitcast<f32>(t5.w)));
    return t8;
}

struct Pixel {
    picture: i32,
    light: vec4f,
    depth: f32,
    normal: vec3f,
    id: i32,
    triangle_id: i32,
    veil: f32,
    position: vec3f,
}

fn image_rule(rule: RuleRecord, x: i32, y: i32) -> Pixel {
    var t0 = 0i;
    var t1: f32;
    var t2: f32;
    var t3: f32;
    var t4: f32;
    var t5: f32;
    var t6: f32;
    var t7: f32;
    var t8: f32;
    var t9 = 0i;
    var t10 = 0i;
    var t11: f32;
    var t12: f32;
    var t13: f32;
    var t14: f32;
    if (rule.kind == 0i) {
        let t15 = load_image(split_images() + rule.warp.source * IMAGE_VEC4S);
        let t16 = mul(sub(f32(x), rule.warp.axis.x), rule.warp.per_focal.x);
        let t17 = mul(sub(f32(y), rule.warp.axis.y), rule.warp.per_focal.y);
        var t19 = min(max(t16, -64.0f), 64.0f);
        var t20 = min(max(t17, -64.0f), 64.0f);
        for (var t18 = 0; t18 < rule.warp.steps; t18++) {
            let t21 = t19;
            let t22 = t20;
            let t23 = add(mul(t21, t21), mul(t22, t22));
            let t24 = min(t23, rule.warp.curve.reach2);
            let t25 = mul(t24, add(rule.warp.curve.radial.y, mul(t24, rule.warp.curve.radial.z)));
            let t26 = add(mul(rule.warp.curve.tangential.y, t21), mul(rule.warp.curve.tangential.x, t22));
            let t27 = add(add(1.0f, mul(t24, add(rule.warp.curve.radial.x, t25))), mul(2.0f, t26));
            let t28 = add(mul(4.0f, rule.warp.curve.radial.y), mul(t24, mul(6.0f, rule.warp.curve.radial.z)));
            let t29 = select(0.0f, add(mul(2.0f, rule.warp.curve.radial.x), mul(t24, t28)),
                (t23 < rule.warp.curve.reach2));
            let t30 = add(mul(add(mul(t21, t29), mul(rule.warp.curve.tangential.y, 4.0f)), t21), t27);
            let t31 = add(mul(add(mul(t22, t29), mul(rule.warp.curve.tangential.x, 4.0f)), t22), t27);
            let t32 = add(mul(rule.warp.curve.tangential.x, t21), mul(rule.warp.curve.tangential.y, t22));
            let t33 = add(mul(mul(t21, t22), t29), mul(2.0f, t32));
            let t34 = sub(add(mul(t21, t27), mul(rule.warp.curve.tangential.y, t23)), t16);
            let t35 = sub(add(mul(t22, t27), mul(rule.warp.curve.tangential.x, t23)), t17);
            let t36 = min(max(sub(mul(t30, t31), mul(t33, t33)), 0.0009765625f), 1.2676506e30f);
            let t37 = recip(t36);
            let t38 = min(max(sub(t21, mul(sub(mul(t31, t34), mul(t33, t35)), t37)), -64.0f), 64.0f);
            let t39 = min(max(sub(t22, mul(sub(mul(t30, t35), mul(t33, t34)), t37)), -64.0f), 64.0f);
            t19 = t38;
            t20 = t39;
        }
        let t40 = max(add(mul(t19, rule.warp.source_focal.x), rule.warp.source_axis.x), 0.0f);
        let t41 = min(t40, 65536.0f);
        let t42 = max(add(mul(t20, rule.warp.source_focal.y), rule.warp.source_axis.y), 0.0f);
        let t43 = min(t42, 65536.0f);
        let t44 = i32(round(t41));
        let t45 = i32(round(t43));
        let t46 = add(mul(t19, t19), mul(t20, t20));
        let t47 = min(t46, rule.warp.curve.reach2);
        let t48 = mul(t47, add(rule.warp.curve.radial.y, mul(t47, rule.warp.curve.radial.z)));
        let t49 = add(mul(rule.warp.curve.tangential.y, t19), mul(rule.warp.curve.tangential.x, t20));
        let t50 = add(add(1.0f, mul(t47, add(rule.warp.curve.radial.x, t48))), mul(2.0f, t49));
        let t51 = add(mul(4.0f, rule.warp.curve.radial.y), mul(t47, mul(6.0f, rule.warp.curve.radial.z)));
        let t52 = select(0.0f, add(mul(2.0f, rule.warp.curve.radial.x), mul(t47, t51)),
            (t46 < rule.warp.curve.reach2));
        let t53 = add(mul(add(mul(t19, t52), mul(rule.warp.curve.tangential.y, 4.0f)), t19), t50);
        let t54 = add(mul(add(mul(t20, t52), mul(rule.warp.curve.tangential.x, 4.0f)), t20), t50);
        let t55 = max(mul(t53, recip(mul(rule.warp.source_focal.x, rule.warp.per_focal.x))), 0.6666667f);
        let t56 = min(t55, 1.0f);
        let t57 = max(mul(t54, recip(mul(rule.warp.source_focal.y, rule.warp.per_focal.y))), 0.6666667f);
        let t58 = min(t57, 1.0f);
        let t59 = sub(t41, f32(t44));
        let t60 = sub(t43, f32(t45));
        let t61 = min(max(sub(1.0f, mul(add(1.0f, t59), t56)), 0.0f), 1.0f);
        let t62 = min(max(sub(1.0f, mul(add(1.0f, t60), t58)), 0.0f), 1.0f);
        let t63 = sub(1.0f, mul(bitcast<f32>((bitcast<i32>(t59) & 2147483647i)), t56));
        let t64 = sub(1.0f, mul(bitcast<f32>((bitcast<i32>(t60) & 2147483647i)), t58));
        let t65 = min(max(sub(1.0f, mul(sub(1.0f, t59), t56)), 0.0f), 1.0f);
        let t66 = min(max(sub(1.0f, mul(sub(1.0f, t60), t58)), 0.0f), 1.0f);
        let t67 = recip(add(add(t61, t63), t65));
        let t68 = recip(add(add(t62, t64), t66));
        let t69 = mul(t61, t67);
        let t70 = mul(t62, t68);
        let t71 = mul(t63, t67);
        let t72 = mul(t64, t68);
        let t73 = mul(t65, t67);
        let t74 = mul(t66, t68);
        let t75 = (t15.height - 1i);
        let t76 = (t15.width - 1i);
        let t77 = (((min(max(t45, 0i), t75) - t15.top) * t15.width) + min(max(t44, 0i), t76));
        var t78 = 0i;
        if (-1i < t15.planes.picture) {
            let t79 = arena[((t15.planes.picture + (t77 * 1i)) + 0i)];
            let t80 = mul(f32(((t79 >> 24u) & 255i)), 0.003921569f);
            let t81 = mul(bitcast<f32>(heap_word(0, ((t79 & 255i) + 16i))), t80);
            let t82 = mul(bitcast<f32>(heap_word(0, (((t79 >> 8u) & 255i) + 16i))), t80);
            let t83 = mul(bitcast<f32>(heap_word(0, (((t79 >> 16u) & 255i) + 16i))), t80);
            let t84 = mul(1.0f, t80);
            let t85 = ((min(max((t45 + -1i), 0i), t75) - t15.top) * t15.width);
            let t86 = min(max((t44 + -1i), 0i), t76);
            let t87 = arena[((t15.planes.picture + ((t85 + t86) * 1i)) + 0i)];
            let t88 = mul(f32(((t87 >> 24u) & 255i)), 0.003921569f);
            let t89 = sub(mul(bitcast<f32>(heap_word(0, (((t87 >> 8u) & 255i) + 16i))), t88), t82);
            let t90 = sub(mul(bitcast<f32>(heap_word(0, (((t87 >> 16u) & 255i) + 16i))), t88), t83);
            let t91 = mul(t69, t70);
            let t92 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t87 & 255i) + 16i))), t88), t81), t91);
            let t93 = min(max((t44 + 0i), 0i), t76);
            let t94 = arena[((t15.planes.picture + ((t85 + t93) * 1i)) + 0i)];
            let t95 = mul(f32(((t94 >> 24u) & 255i)), 0.003921569f);
            let t96 = sub(mul(bitcast<f32>(heap_word(0, (((t94 >> 8u) & 255i) + 16i))), t95), t82);
            let t97 = sub(mul(bitcast<f32>(heap_word(0, (((t94 >> 16u) & 255i) + 16i))), t95), t83);
            let t98 = mul(t71, t70);
            let t99 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t94 & 255i) + 16i))), t95), t81), t98);
            let t100 = add(add(0.0f, mul(sub(mul(1.0f, t88), t84), t91)), mul(sub(mul(1.0f, t95), t84), t98));
            let t101 = min(max((t44 + 1i), 0i), t76);
            let t102 = arena[((t15.planes.picture + ((t85 + t101) * 1i)) + 0i)];
            let t103 = mul(f32(((t102 >> 24u) & 255i)), 0.003921569f);
            let t104 = sub(mul(bitcast<f32>(heap_word(0, (((t102 >> 8u) & 255i) + 16i))), t103), t82);
            let t105 = sub(mul(bitcast<f32>(heap_word(0, (((t102 >> 16u) & 255i) + 16i))), t103), t83);
            let t106 = mul(t73, t70);
            let t107 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t102 & 255i) + 16i))), t103), t81), t106);
            let t108 = ((min(max((t45 + 0i), 0i), t75) - t15.top) * t15.width);
            let t109 = arena[((t15.planes.picture + ((t108 + t86) * 1i)) + 0i)];
            let t110 = mul(f32(((t109 >> 24u) & 255i)), 0.003921569f);
            let t111 = sub(mul(bitcast<f32>(heap_word(0, (((t109 >> 8u) & 255i) + 16i))), t110), t82);
            let t112 = sub(mul(bitcast<f32>(heap_word(0, (((t109 >> 16u) & 255i) + 16i))), t110), t83);
            let t113 = mul(t69, t72);
            let t114 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t109 & 255i) + 16i))), t110), t81), t113);
            let t115 = add(add(add(add(0.0f, mul(t89, t91)), mul(t96, t98)), mul(t104, t106)), mul(t111, t113));
            let t116 = add(add(add(add(0.0f, mul(t90, t91)), mul(t97, t98)), mul(t105, t106)), mul(t112, t113));
            let t117 = add(add(t100, mul(sub(mul(1.0f, t103), t84), t106)), mul(sub(mul(1.0f, t110), t84), t113));
            let t118 = arena[((t15.planes.picture + ((t108 + t101) * 1i)) + 0i)];
            let t119 = mul(f32(((t118 >> 24u) & 255i)), 0.003921569f);
            let t120 = sub(mul(bitcast<f32>(heap_word(0, (((t118 >> 8u) & 255i) + 16i))), t119), t82);
            let t121 = sub(mul(bitcast<f32>(heap_word(0, (((t118 >> 16u) & 255i) + 16i))), t119), t83);
            let t122 = mul(t73, t72);
            let t123 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t118 & 255i) + 16i))), t119), t81), t122);
            let t124 = ((min(max((t45 + 1i), 0i), t75) - t15.top) * t15.width);
            let t125 = arena[((t15.planes.picture + ((t124 + t86) * 1i)) + 0i)];
            let t126 = mul(f32(((t125 >> 24u) & 255i)), 0.003921569f);
            let t127 = sub(mul(bitcast<f32>(heap_word(0, (((t125 >> 8u) & 255i) + 16i))), t126), t82);
            let t128 = sub(mul(bitcast<f32>(heap_word(0, (((t125 >> 16u) & 255i) + 16i))), t126), t83);
            let t129 = mul(t69, t74);
            let t130 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t125 & 255i) + 16i))), t126), t81), t129);
            let t131 = add(add(t117, mul(sub(mul(1.0f, t119), t84), t122)), mul(sub(mul(1.0f, t126), t84), t129));
            let t132 = arena[((t15.planes.picture + ((t124 + t93) * 1i)) + 0i)];
            let t133 = mul(f32(((t132 >> 24u) & 255i)), 0.003921569f);
            let t134 = sub(mul(bitcast<f32>(heap_word(0, (((t132 >> 8u) & 255i) + 16i))), t133), t82);
            let t135 = sub(mul(bitcast<f32>(heap_word(0, (((t132 >> 16u) & 255i) + 16i))), t133), t83);
            let t136 = mul(t71, t74);
            let t137 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t132 & 255i) + 16i))), t133), t81), t136);
            let t138 = add(add(add(add(add(add(add(0.0f, t92), t99), t107), t114), t123), t130), t137);
            let t139 = arena[((t15.planes.picture + ((t124 + t101) * 1i)) + 0i)];
            let t140 = mul(f32(((t139 >> 24u) & 255i)), 0.003921569f);
            let t141 = sub(mul(bitcast<f32>(heap_word(0, (((t139 >> 8u) & 255i) + 16i))), t140), t82);
            let t142 = sub(mul(bitcast<f32>(heap_word(0, (((t139 >> 16u) & 255i) + 16i))), t140), t83);
            let t143 = mul(t73, t74);
            let t144 = mul(sub(mul(bitcast<f32>(heap_word(0, ((t139 & 255i) + 16i))), t140), t81), t143);
            let t145 = add(add(add(add(t115, mul(t120, t122)), mul(t127, t129)), mul(t134, t136)), mul(t141, t143));
            let t146 = add(add(add(add(t116, mul(t121, t122)), mul(t128, t129)), mul(t135, t136)), mul(t142, t143));
            let t147 = add(add(t131, mul(sub(mul(1.0f, t133), t84), t136)), mul(sub(mul(1.0f, t140), t84), t143));
            let t148 = add(t84, t147);
            let t149 = recip(max(t148, 9.536743e-7f));
            let t150 = bitcast<i32>(min(max(mul(add(t81, add(t138, t144)), t149), 0.00012207031f), 1.0f));
            let t151 = (t150 - 956301312i);
            let t152 = (bitcast<i32>(min(max(mul(add(t82, t145), t149), 0.00012207031f), 1.0f)) - 956301312i);
            let t153 = (bitcast<i32>(min(max(mul(add(t83, t146), t149), 0.00012207031f), 1.0f)) - 956301312i);
            let t154 = (((heap_word(0, ((t152 >> 16u) + 272i)) + (t152 & 65535i)) >> 16u) << 8u);
            let t155 = (((heap_word(0, ((t151 >> 16u) + 272i)) + (t151 & 65535i)) >> 16u) | t154);
            let t156 = (((heap_word(0, ((t153 >> 16u) + 272i)) + (t153 & 65535i)) >> 16u) << 16u);
            let t157 = ((t155 | t156) | (i32(round(mul(min(max(t148, 0.0f), 1.0f), 255.0f))) << 24u));
            t78 = t157;
        }
        var t158 = 0.0f;
        var t159 = 0.0f;
        var t160 = 0.0f;
        var t161 = 0.0f;
        if (-1i < t15.planes.light) {
            let t162 = (t15.planes.light + (t77 * 4i));
            let t163 = bitcast<f32>(arena[(t162 + 0i)]);
            let t164 = bitcast<f32>(arena[(t162 + 1i)]);
            let t165 = bitcast<f32>(arena[(t162 + 2i)]);
            let t166 = bitcast<f32>(arena[(t162 + 3i)]);
            let t167 = ((min(max((t45 + -1i), 0i), t75) - t15.top) * t15.width);
            let t168 = min(max((t44 + -1i), 0i), t76);
            let t169 = (t15.planes.light + ((t167 + t168) * 4i));
            let t170 = mul(t69, t70);
            let t171 = min(max((t44 + 0i), 0i), t76);
            let t172 = (t15.planes.light + ((t167 + t171) * 4i));
            let t173 = mul(t71, t70);
            let t174 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t169 + 0i)]), t163), t170)),
                mul(sub(bitcast<f32>(arena[(t172 + 0i)]), t163), t173));
            let t175 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t169 + 1i)]), t164), t170)),
                mul(sub(bitcast<f32>(arena[(t172 + 1i)]), t164), t173));
            let t176 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t169 + 2i)]), t165), t170)),
                mul(sub(bitcast<f32>(arena[(t172 + 2i)]), t165), t173));
            let t177 = add(add(0.0f, mul(sub(bitcast<f32>(arena[(t169 + 3i)]), t166), t170)),
                mul(sub(bitcast<f32>(arena[(t172 + 3i)]), t166), t173));
            let t178 = min(max((t44 + 1i), 0i), t76);
            let t179 = (t15.planes.light + ((t167 + t178) * 4i));
            let t180 = mul(t73, t70);
            let t181 = ((min(max((t45 + 0i), 0i), t75) - t15.top) * t15.width);
            let t182 = (t15.planes.light + ((t181 + t168) * 4i));
            let t183 = mul(t69, t72);
            let t184 = add(add(t174, mul(sub(bitcast<f32>(arena[(t179 + 0i)]), t163), t180)),
                mul(sub(bitcast<f32>(arena[(t182 + 0i)]), t163), t183));
            let t185 = add(add(t175, mul(sub(bitcast<f32>(arena[(t179 + 1i)]), t164), t180)),
                mul(sub(bitcast<f32>(arena[(t182 + 1i)]), t164), t183));
            let t186 = add(add(t176, mul(sub(bitcast<f32>(arena[(t179 + 2i)]), t165), t180)),
                mul(sub(bitcast<f32>(arena[(t182 + 2i)]), t165), t183));
            let t187 = add(add(t177, mul(sub(bitcast<f32>(arena[(t179 + 3i)]), t166), t180)),
                mul(sub(bitcast<f32>(arena[(t182 + 3i)]), t166), t183));
            let t188 = (t15.planes.light + ((t181 + t178) * 4i));
            let t189 = mul(t73, t72);
            let t190 = ((min(max((t45 + 1i), 0i), t75) - t15.top) * t15.width);
            let t191 = (t15.planes.light + ((t190 + t168) * 4i));
            let t192 = mul(t69, t74);
            let t193 = add(add(t184, mul(sub(bitcast<f32>(arena[(t188 + 0i)]), t163), t189)),
                mul(sub(bitcast<f32>(arena[(t191 + 0i)]), t163), t192));
            let t194 = add(add(t185, mul(sub(bitcast<f32>(arena[(t188 + 1i)]), t164), t189)),
                mul(sub(bitcast<f32>(arena[(t191 + 1i)]), t164), t192));
            let t195 = add(add(t186, mul(sub(bitcast<f32>(arena[(t188 + 2i)]), t165), t189)),
                mul(sub(bitcast<f32>(arena[(t191 + 2i)]), t165), t192));
            let t196 = add(add(t187, mul(sub(bitcast<f32>(arena[(t188 + 3i)]), t166), t189)),
                mul(sub(bitcast<f32>(arena[(t191 + 3i)]), t166), t192));
            let t197 = (t15.planes.light + ((t190 + t171) * 4i));
            let t198 = mul(t71, t74);
            let t199 = (t15.planes.light + ((t190 + t178) * 4i));
            let t200 = mul(t73, t74);
            let t201 = add(add(t193, mul(sub(bitcast<f32>(arena[(t197 + 0i)]), t163), t198)),
                mul(sub(bitcast<f32>(arena[(t199 + 0i)]), t163), t200));
            let t202 = add(add(t194, mul(sub(bitcast<f32>(arena[(t197 + 1i)]), t164), t198)),
                mul(sub(bitcast<f32>(arena[(t199 + 1i)]), t164), t200));
            let t203 = add(add(t195, mul(sub(bitcast<f32>(arena[(t197 + 2i)]), t165), t198)),
                mul(sub(bitcast<f32>(arena[(t199 + 2i)]), t165), t200));
            let t204 = add(add(t196, mul(sub(bitcast<f32>(arena[(t197 + 3i)]), t166), t198)),
                mul(sub(bitcast<f32>(arena[(t199 + 3i)]), t166), t200));
            let t205 = add(t163, t201);
            let t206 = add(t164, t202);
            let t207 = add(t165, t203);
            let t208 = add(t166, t204);
            t158 = select(0.0f, min(t205, 1.1529215e18f), (9.094947e-13f <= t205));
            t159 = select(0.0f, min(t206, 1.1529215e18f), (9.094947e-13f <= t206));
            t160 = select(0.0f, min(t207, 1.1529215e18f), (9.094947e-13f <= t207));
            t161 = select(0.0f, min(t208, 1.1529215e18f), (9.094947e-13f <= t208));
        }
        var t209 = 0.0f;
        if (-1i < t15.planes.depth) {
            t209 = bitcast<f32>(arena[((t15.planes.depth + (t77 * 1i)) + 0i)]);
        }
        var t210 = 0.0f;
        var t211 = 0.0f;
        var t212 = 0.0f;
        if (-1i < t15.planes.normals) {
            let t213 = (t15.planes.normals + (t77 * 3i));
            t210 = bitcast<f32>(arena[(t213 + 0i)]);
            t211 = bitcast<f32>(arena[(t213 + 1i)]);
            t212 = bitcast<f32>(arena[(t213 + 2i)]);
        }
        var t214 = 0i;
        if (-1i < t15.planes.ids) {
            t214 = arena[((t15.planes.ids + (t77 * 1i)) + 0i)];
        }
        var t215 = 0i;
        if (-1i < t15.planes.triangle_ids) {
            t215 = arena[((t15.planes.triangle_ids + (t77 * 1i)) + 0i)];
        }
        var t216 = 0.0f;
        if (-1i < t15.planes.veil) {
            t216 = bitcast<f32>(arena[((t15.planes.veil + (t77 * 1i)) + 0i)]);
        }
        var t217 = 0.0f;
        var t218 = 0.0f;
        var t219 = 0.0f;
        if (-1i < t15.planes.positions) {
            let t220 = (t15.planes.positions + (t77 * 3i));
            t217 = bitcast<f32>(arena[(t220 + 0i)]);
            t218 = bitcast<f32>(arena[(t220 + 1i)]);
            t219 = bitcast<f32>(arena[(t220 + 2i)]);
        }
        t0 = t78;
        t1 = t158;
        t2 = t159;
        t3 = t160;
        t4 = t161;
        t5 = t209;
        t6 = t210;
        t7 = t211;
        t8 = t212;
        t9 = t214;
        t10 = t215;
        t11 = t216;
        t12 = t217;
        t13 = t218;
        t14 = t219;
    } else {
        var t221: f32;
        var t222: f32;
        var t223: f32;
        var t224: f32;
        var t225: f32;
        var t226: f32;
        var t227: f32;
        var t228: f32;
        var t229: f32;
        var t230: f32;
        var t231: f32;
        var t232: f32;
        if (rule.kind == 3i) {
            let t233 = load_image(split_images() + rule.source * IMAGE_VEC4S);
            let t234 = (x + x);
            let t235 = (y + y);
            let t236 = (t233.height - 1i);
            let t237 = ((min(max((t235 + -1i), 0i), t236) - t233.top) * t233.width);
            let t238 = (t233.width - 1i);
            let t239 = min(max((t234 + -1i), 0i), t238);
            let t240 = (t233.planes.light + ((t237 + t239) << 2u));
            let t241 = min(max((t234 + 0i), 0i), t238);
            let t242 = (t233.planes.light + ((t237 + t241) << 2u));
            let t243 = add(add(0.0f, mul(bitcast<f32>(arena[t240]), 0.015625f)), mul(bitcast<f32>(arena[t242]),
                0.046875f));
            let t244 = add(add(0.0f, mul(bitcast<f32>(arena[(t240 + 1i)]), 0.015625f)),
                mul(bitcast<f32>(arena[(t242 + 1i)]), 0.046875f));
            let t245 = add(add(0.0f, mul(bitcast<f32>(arena[(t240 + 2i)]), 0.015625f)),
                mul(bitcast<f32>(arena[(t242 + 2i)]), 0.046875f));
            let t246 = add(add(0.0f, mul(bitcast<f32>(arena[(t240 + 3i)]), 0.015625f)),
                mul(bitcast<f32>(arena[(t242 + 3i)]), 0.046875f));
            let t247 = min(max((t234 + 1i), 0i), t238);
            let t248 = (t233.planes.light + ((t237 + t247) << 2u));
            let t249 = min(max((t234 + 2i), 0i), t238);
            let t250 = (t233.planes.light + ((t237 + t249) << 2u));
            let t251 = add(add(t243, mul(bitcast<f32>(arena[t248]), 0.046875f)), mul(bitcast<f32>(arena[t250]),
                0.015625f));
            let t252 = add(add(t244, mul(bitcast<f32>(arena[(t248 + 1i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t250 + 1i)]), 0.015625f));
            let t253 = add(add(t245, mul(bitcast<f32>(arena[(t248 + 2i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t250 + 2i)]), 0.015625f));
            let t254 = add(add(t246, mul(bitcast<f32>(arena[(t248 + 3i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t250 + 3i)]), 0.015625f));
            let t255 = ((min(max((t235 + 0i), 0i), t236) - t233.top) * t233.width);
            let t256 = (t233.planes.light + ((t255 + t239) << 2u));
            let t257 = (t233.planes.light + ((t255 + t241) << 2u));
            let t258 = add(add(t251, mul(bitcast<f32>(arena[t256]), 0.046875f)), mul(bitcast<f32>(arena[t257]),
                0.140625f));
            let t259 = add(add(t252, mul(bitcast<f32>(arena[(t256 + 1i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t257 + 1i)]), 0.140625f));
            let t260 = add(add(t253, mul(bitcast<f32>(arena[(t256 + 2i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t257 + 2i)]), 0.140625f));
            let t261 = add(add(t254, mul(bitcast<f32>(arena[(t256 + 3i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t257 + 3i)]), 0.140625f));
            let t262 = (t233.planes.light + ((t255 + t247) << 2u));
            let t263 = (t233.planes.light + ((t255 + t249) << 2u));
            let t264 = add(add(t258, mul(bitcast<f32>(arena[t262]), 0.140625f)), mul(bitcast<f32>(arena[t263]),
                0.046875f));
            let t265 = add(add(t259, mul(bitcast<f32>(arena[(t262 + 1i)]), 0.140625f)),
                mul(bitcast<f32>(arena[(t263 + 1i)]), 0.046875f));
            let t266 = add(add(t260, mul(bitcast<f32>(arena[(t262 + 2i)]), 0.140625f)),
                mul(bitcast<f32>(arena[(t263 + 2i)]), 0.046875f));
            let t267 = add(add(t261, mul(bitcast<f32>(arena[(t262 + 3i)]), 0.140625f)),
                mul(bitcast<f32>(arena[(t263 + 3i)]), 0.046875f));
            let t268 = ((min(max((t235 + 1i), 0i), t236) - t233.top) * t233.width);
            let t269 = (t233.planes.light + ((t268 + t239) << 2u));
            let t270 = (t233.planes.light + ((t268 + t241) << 2u));
            let t271 = add(add(t264, mul(bitcast<f32>(arena[t269]), 0.046875f)), mul(bitcast<f32>(arena[t270]),
                0.140625f));
            let t272 = add(add(t265, mul(bitcast<f32>(arena[(t269 + 1i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t270 + 1i)]), 0.140625f));
            let t273 = add(add(t266, mul(bitcast<f32>(arena[(t269 + 2i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t270 + 2i)]), 0.140625f));
            let t274 = add(add(t267, mul(bitcast<f32>(arena[(t269 + 3i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t270 + 3i)]), 0.140625f));
            let t275 = (t233.planes.light + ((t268 + t247) << 2u));
            let t276 = (t233.planes.light + ((t268 + t249) << 2u));
            let t277 = add(add(t271, mul(bitcast<f32>(arena[t275]), 0.140625f)), mul(bitcast<f32>(arena[t276]),
                0.046875f));
            let t278 = add(add(t272, mul(bitcast<f32>(arena[(t275 + 1i)]), 0.140625f)),
                mul(bitcast<f32>(arena[(t276 + 1i)]), 0.046875f));
            let t279 = add(add(t273, mul(bitcast<f32>(arena[(t275 + 2i)]), 0.140625f)),
                mul(bitcast<f32>(arena[(t276 + 2i)]), 0.046875f));
            let t280 = add(add(t274, mul(bitcast<f32>(arena[(t275 + 3i)]), 0.140625f)),
                mul(bitcast<f32>(arena[(t276 + 3i)]), 0.046875f));
            let t281 = ((min(max((t235 + 2i), 0i), t236) - t233.top) * t233.width);
            let t282 = (t233.planes.light + ((t281 + t239) << 2u));
            let t283 = (t233.planes.light + ((t281 + t241) << 2u));
            let t284 = add(add(t277, mul(bitcast<f32>(arena[t282]), 0.015625f)), mul(bitcast<f32>(arena[t283]),
                0.046875f));
            let t285 = add(add(t278, mul(bitcast<f32>(arena[(t282 + 1i)]), 0.015625f)),
                mul(bitcast<f32>(arena[(t283 + 1i)]), 0.046875f));
            let t286 = add(add(t279, mul(bitcast<f32>(arena[(t282 + 2i)]), 0.015625f)),
                mul(bitcast<f32>(arena[(t283 + 2i)]), 0.046875f));
            let t287 = add(add(t280, mul(bitcast<f32>(arena[(t282 + 3i)]), 0.015625f)),
                mul(bitcast<f32>(arena[(t283 + 3i)]), 0.046875f));
            let t288 = (t233.planes.light + ((t281 + t247) << 2u));
            let t289 = (t233.planes.light + ((t281 + t249) << 2u));
            let t290 = add(add(t284, mul(bitcast<f32>(arena[t288]), 0.046875f)), mul(bitcast<f32>(arena[t289]),
                0.015625f));
            let t291 = add(add(t285, mul(bitcast<f32>(arena[(t288 + 1i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t289 + 1i)]), 0.015625f));
            let t292 = add(add(t286, mul(bitcast<f32>(arena[(t288 + 2i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t289 + 2i)]), 0.015625f));
            let t293 = add(add(t287, mul(bitcast<f32>(arena[(t288 + 3i)]), 0.046875f)),
                mul(bitcast<f32>(arena[(t289 + 3i)]), 0.015625f));
            t221 = select(0.0f, min(t290, 1.1529215e18f), (9.094947e-13f <= t290));
            t222 = select(0.0f, min(t291, 1.1529215e18f), (9.094947e-13f <= t291));
            t223 = select(0.0f, min(t292, 1.1529215e18f), (9.094947e-13f <= t292));
            t224 = select(0.0f, min(t293, 1.1529215e18f), (9.094947e-13f <= t293));
            t225 = 0.0f;
            t226 = 0.0f;
            t227 = 0.0f;
            t228 = 0.0f;
            t229 = 0.0f;
            t230 = 0.0f;
            t231 = 0.0f;
            t232 = 0.0f;
        } else {
            var t294: f32;
            var t295: f32;
            var t296: f32;
            var t297: f32;
            var t298: f32;
            var t299: f32;
            var t300: f32;
            var t301: f32;
            var t302: f32;
            var t303: f32;
            var t304: f32;
            var t305: f32;
            if (rule.kind == 1i) {
                let t306 = add(f32(x), 0.5f);
                let t307 = add(f32(y), 0.5f);
                var t309 = 0.0f;
                var t310 = 0.0f;
                var t311 = 0.0f;
                for (var t308 = 0; t308 < rule.ground.source; t308++) {
                    let t312 = t309;
                    let t313 = t310;
                    let t314 = t311;
                    let t315 = load_shadow_map(split_shadow_maps() + t308 * SHADOW_MAP_VEC4S);
                    let t316 = add(add(mul(t315.rows.x.x, t306), mul(t315.rows.x.y, 0.0f)), mul(t315.rows.x.z,
                        t307));
                    let t317 = add(t316, t315.rows.x.w);
                    let t318 = add(add(mul(t315.rows.y.x, t306), mul(t315.rows.y.y, 0.0f)), mul(t315.rows.y.z,
                        t307));
                    let t319 = add(t318, t315.rows.y.w);
                    let t320 = add(add(mul(t315.rows.depth.x, t306), mul(t315.rows.depth.y, 0.0f)),
                        mul(t315.rows.depth.z, t307));
                    let t321 = add(t320, t315.rows.depth.w);
                    var t322: f32;
                    var t323: f32;
                    var t324: f32;
                    var t325: f32;
                    if (0i < 0i) {
                        let t326 = recip(min(max(t321, 7.888609e-31f), 1.2676506e30f));
                        t322 = sub(mul(t317, t326), 0.5f);
                        t323 = sub(mul(t319, t326), 0.5f);
                        t324 = t326;
                        t325 = select(0.0f, t321, (8.6736174e-19f < t321));
                    } else {
                        t322 = sub(t317, 0.5f);
                        t323 = sub(t319, 0.5f);
                        t324 = bitcast<f32>((bitcast<i32>(t321) ^ i32(-2147483648)));
                        t325 = 1.0f;
                    }
                    let t327 = min(max(t322, 1.5f), sub(t315.size.x, 2.5f));
                    let t328 = min(max(t323, 1.5f), sub(t315.size.y, 2.5f));
                    let t329 = i32(t327);
                    let t330 = i32(t328);
                    let t331 = sub(t327, f32(t329));
                    let t332 = sub(t328, f32(t330));
                    let t333 = load_image(split_images() + t315.image * IMAGE_VEC4S);
                    let t334 = ((t333.planes.depth + (t330 * t333.width)) + t329);
                    let t335 = sub(1.0f, t332);
                    let t336 = (t334 + t333.width);
                    let t337 = bitcast<f32>(arena[t334]);
                    let t338 = bitcast<f32>(arena[(t334 + 1i)]);
                    let t339 = sub(1.0f, t331);
                    let t340 = select(0.0f, t339, (t324 < t337));
                    let t341 = select(0.0f, t331, (t324 < t338));
                    let t342 = add(mul(t340, max(sub(t337, t324), 0.0f)), mul(t341, max(sub(t338, t324), 0.0f)));
                    let t343 = bitcast<f32>(arena[t336]);
                    let t344 = bitcast<f32>(arena[(t336 + 1i)]);
                    let t345 = select(0.0f, t339, (t324 < t343));
                    let t346 = select(0.0f, t331, (t324 < t344));
                    let t347 = add(mul(t345, max(sub(t343, t324), 0.0f)), mul(t346, max(sub(t344, t324), 0.0f)));
                    let t348 = (0.0f < select(0.0f, t325, ((t327 == t322) & (t328 == t323))));
                    let t349 = select(0.0f, add(add(0.0f, mul(add(t340, t341), t335)), mul(add(t345, t346), t332)),
                        t348);
                    let t350 = mul(t315.source.y, t315.weight);
                    let t351 = mul(select(0.0f, add(add(0.0f, mul(t342, t335)), mul(t347, t332)), t348), t350);
                    t309 = add(t312, mul(t349, t350));
                    t310 = add(t313, t351);
                    t311 = add(t314, mul(1.0f, t350));
                }
                let t352 = min(mul(mul(t310, rule.ground.per_meter), recip(max(t309, 9.094947e-13f))), 1048576.0f);
                t294 = 0.0f;
                t295 = 0.0f;
                t296 = 0.0f;
                t297 = 0.0f;
                t298 = mul(t309, recip(max(t311, 9.094947e-13f)));
                t299 = 0.0f;
                t300 = 0.0f;
                t301 = 0.0f;
                t302 = t352;
                t303 = 0.0f;
                t304 = 0.0f;
                t305 = 0.0f;
            } else {
                let t353 = load_image(split_images() + rule.ground.source * IMAGE_VEC4S);
                let t354 = f32(x);
                let t355 = f32(y);
                let t356 = (t353.height - 1i);
                let t357 = (t353.width - 1i);
                let t358 = (((min(max(y, 0i), t356) - t353.top) * t353.width) + min(max(x, 0i), t357));
                let t359 = (t358 * 1i);
                let t360 = max(mul(bitcast<f32>(arena[((t353.planes.veil + t359) + 0i)]), 0.35f), 1.5f);
                var t362 = 1.0f;
                var t363 = 0.0f;
                var t364 = 0.0f;
                var t365 = 0.0f;
                var t366 = 0.0f;
                for (var t361 = 0; t361 < 48i; t361++) {
                    let t367 = t362;
                    let t368 = t363;
                    let t369 = t364;
                    let t370 = t365;
                    let t371 = t366;
                    let t372 = mul(add(t369, 0.5f), 0.020833334f);
                    let t373 = mul(square_root(min(max(t372, 1.323489e-23f), 1.2676506e30f)), min(t360, 18.0f));
                    let t374 = ((min(max(i32(round(add(t355, mul(t368, t373)))), 0i),
                        t356) - t353.top) * t353.width);
                    let t375 = ((t374 + min(max(i32(round(add(t354, mul(t367, t373)))), 0i), t357)) * 1i);
                    let t376 = bitcast<f32>(arena[((t353.planes.depth + t375) + 0i)]);
                    let t377 = bitcast<i32>(sub(t376, bitcast<f32>(arena[((t353.planes.depth + t359) + 0i)])));
                    let t378 = max(sub(1.0f, mul(bitcast<f32>((t377 & 2147483647i)), 2.857143f)), 0.0009765625f);
                    let t379 = mul(sub(1.0f, t372), t378);
                    t362 = sub(mul(t367, -0.7373689f), mul(t368, 0.6754903f));
                    t363 = add(mul(t367, 0.6754903f), mul(t368, -0.7373689f));
                    t364 = add(t369, 1.0f);
                    t365 = add(t370, mul(t376, t379));
                    t366 = add(t371, t379);
                }
                let t380 = mul(add(t354, -95.5f), 0.010752688f);
                let t381 = mul(add(t355, -95.5f), 0.010752688f);
                let t382 = min(max(add(mul(t380, t380), mul(t381, t381)), 1.323489e-23f), 1.2676506e30f);
                let t383 = mul(sub(1.0f, square_root(t382)), recip(sub(1.0f, rule.ground.fade_start)));
                let t384 = min(max(t383, 0.0f), 1.0f);
                let t385 = mul(mul(t365, recip(t366)), min(mul(mul(t384, t384), sub(3.0f, mul(2.0f, t384))), 1.0f));
                t294 = 0.0f;
                t295 = 0.0f;
                t296 = 0.0f;
                t297 = 0.0f;
                t298 = t385;
                t299 = 0.0f;
                t300 = 0.0f;
                t301 = 0.0f;
                t302 = 0.0f;
                t303 = 0.0f;
                t304 = 0.0f;
                t305 = 0.0f;
            }
            t221 = t294;
            t222 = t295;
            t223 = t296;
            t224 = t297;
            t225 = t298;
            t226 = t299;
            t227 = t300;
            t228 = t301;
            t229 = t302;
            t230 = t303;
            t231 = t304;
            t232 = t305;
        }
        t1 = t221;
        t2 = t222;
        t3 = t223;
        t4 = t224;
        t5 = t225;
        t6 = t226;
        t7 = t227;
        t8 = t228;
        t11 = t229;
        t12 = t230;
        t13 = t231;
        t14 = t232;
    }
    let t386 = Pixel(t0, vec4f(t1, t2, t3, t4), t5, vec3f(t6, t7, t8), t9, t10, t11, vec3f(t12, t13, t14));
    return t386;
}

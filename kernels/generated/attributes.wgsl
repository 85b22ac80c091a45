// Generated from src/rules/attributes.rs, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

struct Surface {
    depth: DepthPlane,
    uv: Plane2,
    second_uv: Plane2,
    normal: NormalPlane,
    tangent: Plane4,
    color: Plane4,
}

fn surface_planes(fetched: Fetched, state: i32, depth: DepthPlane, weights: Plane2, area: f32) -> Surface {
    var t0 = 0.0f;
    var t1 = 0.0f;
    var t2 = 0.0f;
    var t3 = 0.0f;
    var t4 = 0.0f;
    var t5 = 0.0f;
    var t6 = 0.0f;
    var t7 = 0.0f;
    var t8 = 0.0f;
    var t9 = 0.0f;
    var t10 = 0.0f;
    var t11 = 0.0f;
    if !((state & 4096i) == 0i) {
        let t12 = read_colors(fetched);
        let t13 = sub(t12.b.x, t12.a.x);
        let t14 = select(0.0f, t13, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t13) & 2147483647i))));
        let t15 = sub(t12.b.y, t12.a.y);
        let t16 = select(0.0f, t15, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t15) & 2147483647i))));
        let t17 = sub(t12.b.z, t12.a.z);
        let t18 = select(0.0f, t17, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t17) & 2147483647i))));
        let t19 = sub(t12.b.w, t12.a.w);
        let t20 = select(0.0f, t19, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t19) & 2147483647i))));
        let t21 = sub(t12.c.x, t12.a.x);
        let t22 = select(0.0f, t21, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t21) & 2147483647i))));
        let t23 = sub(t12.c.y, t12.a.y);
        let t24 = select(0.0f, t23, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t23) & 2147483647i))));
        let t25 = sub(t12.c.z, t12.a.z);
        let t26 = select(0.0f, t25, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t25) & 2147483647i))));
        let t27 = sub(t12.c.w, t12.a.w);
        let t28 = select(0.0f, t27, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t27) & 2147483647i))));
        t0 = add(t12.a.x, add(mul(t14, weights.at.x), mul(t22, weights.at.y)));
        t1 = add(t12.a.y, add(mul(t16, weights.at.x), mul(t24, weights.at.y)));
        t2 = add(t12.a.z, add(mul(t18, weights.at.x), mul(t26, weights.at.y)));
        t3 = add(t12.a.w, add(mul(t20, weights.at.x), mul(t28, weights.at.y)));
        t4 = add(mul(t14, weights.right.x), mul(t22, weights.right.y));
        t5 = add(mul(t16, weights.right.x), mul(t24, weights.right.y));
        t6 = add(mul(t18, weights.right.x), mul(t26, weights.right.y));
        t7 = add(mul(t20, weights.right.x), mul(t28, weights.right.y));
        t8 = add(mul(t14, weights.down.x), mul(t22, weights.down.y));
        t9 = add(mul(t16, weights.down.x), mul(t24, weights.down.y));
        t10 = add(mul(t18, weights.down.x), mul(t26, weights.down.y));
        t11 = add(mul(t20, weights.down.x), mul(t28, weights.down.y));
    }
    var t29 = 0.0f;
    var t30 = 0.0f;
    var t31 = 0.0f;
    var t32 = 0.0f;
    var t33 = 0.0f;
    var t34 = 0.0f;
    if !((state & 2048i) == 0i) {
        let t35 = read_second_uvs(fetched);
        let t36 = sub(t35.b.x, t35.a.x);
        let t37 = select(0.0f, t36, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t36) & 2147483647i))));
        let t38 = sub(t35.b.y, t35.a.y);
        let t39 = select(0.0f, t38, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t38) & 2147483647i))));
        let t40 = sub(t35.c.x, t35.a.x);
        let t41 = select(0.0f, t40, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t40) & 2147483647i))));
        let t42 = sub(t35.c.y, t35.a.y);
        let t43 = select(0.0f, t42, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t42) & 2147483647i))));
        t29 = add(t35.a.x, add(mul(t37, weights.at.x), mul(t41, weights.at.y)));
        t30 = add(t35.a.y, add(mul(t39, weights.at.x), mul(t43, weights.at.y)));
        t31 = add(mul(t37, weights.right.x), mul(t41, weights.right.y));
        t32 = add(mul(t39, weights.right.x), mul(t43, weights.right.y));
        t33 = add(mul(t37, weights.down.x), mul(t41, weights.down.y));
        t34 = add(mul(t39, weights.down.x), mul(t43, weights.down.y));
    }
    var t44 = 0.0f;
    var t45 = 0.0f;
    var t46 = 0.0f;
    var t47 = 0.0f;
    var t48 = 0.0f;
    var t49 = 0.0f;
    var t50 = 0.0f;
    var t51 = 0.0f;
    var t52 = 0.0f;
    var t53 = 0.0f;
    var t54 = 0.0f;
    var t55 = 0.0f;
    var t56 = 0.0f;
    var t57 = 0.0f;
    var t58 = 0.0f;
    var t59 = 0.0f;
    var t60 = 0.0f;
    var t61 = 0.0f;
    var t62 = 0.0f;
    var t63 = 0.0f;
    var t64 = 0.0f;
    var t65 = 0.0f;
    var t66 = 0.0f;
    var t67 = 0.0f;
    var t68 = 0.0f;
    var t69 = 0.0f;
    var t70 = 0.0f;
    var t71 = 0.0f;
    if !((state & 9216i) == 0i) {
        let t72 = read_vertices(fetched, 1);
        var t73 = 0.0f;
        var t74 = 0.0f;
        var t75 = 0.0f;
        var t76 = 0.0f;
        var t77 = 0.0f;
        var t78 = 0.0f;
        if !((state & 1024i) == 0i) {
            let t79 = sub(t72.b.z, t72.a.z);
            let t80 = select(0.0f, t79, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t79) & 2147483647i))));
            let t81 = sub(t72.b.w, t72.a.w);
            let t82 = select(0.0f, t81, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t81) & 2147483647i))));
            let t83 = sub(t72.c.z, t72.a.z);
            let t84 = select(0.0f, t83, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t83) & 2147483647i))));
            let t85 = sub(t72.c.w, t72.a.w);
            let t86 = select(0.0f, t85, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t85) & 2147483647i))));
            t73 = add(t72.a.z, add(mul(t80, weights.at.x), mul(t84, weights.at.y)));
            t74 = add(t72.a.w, add(mul(t82, weights.at.x), mul(t86, weights.at.y)));
            t75 = add(mul(t80, weights.right.x), mul(t84, weights.right.y));
            t76 = add(mul(t82, weights.right.x), mul(t86, weights.right.y));
            t77 = add(mul(t80, weights.down.x), mul(t84, weights.down.y));
            t78 = add(mul(t82, weights.down.x), mul(t86, weights.down.y));
        }
        var t87 = 0.0f;
        var t88 = 0.0f;
        var t89 = 0.0f;
        var t90 = 0.0f;
        var t91 = 0.0f;
        var t92 = 0.0f;
        var t93 = 0.0f;
        var t94 = 0.0f;
        var t95 = 0.0f;
        var t96 = 0.0f;
        var t97 = 0.0f;
        var t98 = 0.0f;
        var t99 = 0.0f;
        var t100 = 0.0f;
        var t101 = 0.0f;
        var t102 = 0.0f;
        var t103 = 0.0f;
        var t104 = 0.0f;
        var t105 = 0.0f;
        var t106 = 0.0f;
        var t107 = 0.0f;
        var t108 = 0.0f;
        if !((state & 8192i) == 0i) {
            let t109 = read_vertices(fetched, 0);
            let t110 = load_placement(fetched.part.placement).normal_rows;
            let t111 = select(bitcast<f32>((bitcast<i32>(t110.x.w) ^ i32(-2147483648))), t110.x.w, (0.0f < area));
            var t112 = t109.a.w;
            var t113 = t72.a.x;
            var t114 = t72.a.y;
            var t115 = t109.b.w;
            var t116 = t72.b.x;
            var t117 = t72.b.y;
            var t118 = t109.c.w;
            var t119 = t72.c.x;
            var t120 = t72.c.y;
            if !((state & 16384i) == 0i) {
                let t121 = sub(t109.b.x, t109.a.x);
                let t122 = sub(t109.b.y, t109.a.y);
                let t123 = sub(t109.b.z, t109.a.z);
                let t124 = sub(t109.c.x, t109.a.x);
                let t125 = sub(t109.c.y, t109.a.y);
                let t126 = sub(t109.c.z, t109.a.z);
                let t127 = max(bitcast<f32>((bitcast<i32>(t121) & 2147483647i)),
                    bitcast<f32>((bitcast<i32>(t122) & 2147483647i)));
                let t128 = max(max(t127, bitcast<f32>((bitcast<i32>(t123) & 2147483647i))), 7.888609e-31f);
                let t129 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t128, 1.2676506e30f)) & 2139095040i)));
                let t130 = mul(t121, t129);
                let t131 = mul(t122, t129);
                let t132 = mul(t123, t129);
                let t133 = max(bitcast<f32>((bitcast<i32>(t124) & 2147483647i)),
                    bitcast<f32>((bitcast<i32>(t125) & 2147483647i)));
                let t134 = max(max(t133, bitcast<f32>((bitcast<i32>(t126) & 2147483647i))), 7.888609e-31f);
                let t135 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t134, 1.2676506e30f)) & 2139095040i)));
                let t136 = mul(t124, t135);
                let t137 = mul(t125, t135);
                let t138 = mul(t126, t135);
                let t139 = sub(mul(t131, t138), mul(t132, t137));
                let t140 = sub(mul(t132, t136), mul(t130, t138));
                let t141 = sub(mul(t130, t137), mul(t131, t136));
                let t142 = select(0.0f, t139, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t139) & 2147483647i))));
                let t143 = select(0.0f, t140, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t140) & 2147483647i))));
                let t144 = select(0.0f, t141, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t141) & 2147483647i))));
                let t145 = add(add(mul(t109.a.w, t109.a.w), mul(t72.a.x, t72.a.x)), mul(t72.a.y, t72.a.y));
                let t146 = (1.323489e-23f <= t145);
                let t147 = max(bitcast<f32>((bitcast<i32>(t142) & 2147483647i)),
                    bitcast<f32>((bitcast<i32>(t143) & 2147483647i)));
                let t148 = max(max(t147, bitcast<f32>((bitcast<i32>(t144) & 2147483647i))), 7.888609e-31f);
                let t149 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t148, 1.2676506e30f)) & 2139095040i)));
                let t150 = mul(t142, t149);
                let t151 = mul(t143, t149);
                let t152 = mul(t144, t149);
                let t153 = add(add(mul(t109.b.w, t109.b.w), mul(t72.b.x, t72.b.x)), mul(t72.b.y, t72.b.y));
                let t154 = (1.323489e-23f <= t153);
                let t155 = add(add(mul(t109.c.w, t109.c.w), mul(t72.c.x, t72.c.x)), mul(t72.c.y, t72.c.y));
                let t156 = (1.323489e-23f <= t155);
                t112 = select(t150, t109.a.w, t146);
                t113 = select(t151, t72.a.x, t146);
                t114 = select(t152, t72.a.y, t146);
                t115 = select(t150, t109.b.w, t154);
                t116 = select(t151, t72.b.x, t154);
                t117 = select(t152, t72.b.y, t154);
                t118 = select(t150, t109.c.w, t156);
                t119 = select(t151, t72.c.x, t156);
                t120 = select(t152, t72.c.y, t156);
            }
            let t157 = mul(add(add(mul(t110.x.x, t112), mul(t110.x.y, t113)), mul(t110.x.z, t114)), t111);
            let t158 = mul(add(add(mul(t110.y.x, t112), mul(t110.y.y, t113)), mul(t110.y.z, t114)), t111);
            let t159 = mul(add(add(mul(t110.z.x, t112), mul(t110.z.y, t113)), mul(t110.z.z, t114)), t111);
            let t160 = mul(add(add(mul(t110.x.x, t115), mul(t110.x.y, t116)), mul(t110.x.z, t117)), t111);
            let t161 = mul(add(add(mul(t110.y.x, t115), mul(t110.y.y, t116)), mul(t110.y.z, t117)), t111);
            let t162 = mul(add(add(mul(t110.z.x, t115), mul(t110.z.y, t116)), mul(t110.z.z, t117)), t111);
            let t163 = mul(add(add(mul(t110.x.x, t118), mul(t110.x.y, t119)), mul(t110.x.z, t120)), t111);
            let t164 = mul(add(add(mul(t110.y.x, t118), mul(t110.y.y, t119)), mul(t110.y.z, t120)), t111);
            let t165 = mul(add(add(mul(t110.z.x, t118), mul(t110.z.y, t119)), mul(t110.z.z, t120)), t111);
            let t166 = sub(t160, t157);
            let t167 = select(0.0f, t166, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t166) & 2147483647i))));
            let t168 = sub(t161, t158);
            let t169 = select(0.0f, t168, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t168) & 2147483647i))));
            let t170 = sub(t162, t159);
            let t171 = select(0.0f, t170, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t170) & 2147483647i))));
            let t172 = sub(t163, t157);
            let t173 = select(0.0f, t172, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t172) & 2147483647i))));
            let t174 = sub(t164, t158);
            let t175 = select(0.0f, t174, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t174) & 2147483647i))));
            let t176 = sub(t165, t159);
            let t177 = select(0.0f, t176, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t176) & 2147483647i))));
            var t178 = 0.0f;
            var t179 = 0.0f;
            var t180 = 0.0f;
            var t181 = t111;
            var t182 = 0.0f;
            var t183 = 0.0f;
            var t184 = 0.0f;
            var t185 = 0.0f;
            var t186 = 0.0f;
            var t187 = 0.0f;
            var t188 = 0.0f;
            var t189 = 0.0f;
            if !((state & 65536i) == 0i) {
                let t190 = read_tangents(fetched);
                let t191 = sub(mul(t110.y.y, t110.z.z), mul(t110.y.z, t110.z.y));
                let t192 = sub(mul(t110.y.z, t110.z.x), mul(t110.y.x, t110.z.z));
                let t193 = sub(mul(t110.y.x, t110.z.y), mul(t110.y.y, t110.z.x));
                let t194 = sub(mul(t110.z.y, t110.x.z), mul(t110.z.z, t110.x.y));
                let t195 = sub(mul(t110.z.z, t110.x.x), mul(t110.z.x, t110.x.z));
                let t196 = sub(mul(t110.z.x, t110.x.y), mul(t110.z.y, t110.x.x));
                let t197 = sub(mul(t110.x.y, t110.y.z), mul(t110.x.z, t110.y.y));
                let t198 = sub(mul(t110.x.z, t110.y.x), mul(t110.x.x, t110.y.z));
                let t199 = sub(mul(t110.x.x, t110.y.y), mul(t110.x.y, t110.y.x));
                let t200 = mul(t110.x.w, t111);
                let t201 = mul(add(add(mul(t191, t190.a.x), mul(t192, t190.a.y)), mul(t193, t190.a.z)), t200);
                let t202 = mul(add(add(mul(t194, t190.a.x), mul(t195, t190.a.y)), mul(t196, t190.a.z)), t200);
                let t203 = mul(add(add(mul(t197, t190.a.x), mul(t198, t190.a.y)), mul(t199, t190.a.z)), t200);
                let t204 = mul(t190.a.w, t200);
                let t205 = mul(add(add(mul(t191, t190.b.x), mul(t192, t190.b.y)), mul(t193, t190.b.z)), t200);
                let t206 = mul(add(add(mul(t194, t190.b.x), mul(t195, t190.b.y)), mul(t196, t190.b.z)), t200);
                let t207 = mul(add(add(mul(t197, t190.b.x), mul(t198, t190.b.y)), mul(t199, t190.b.z)), t200);
                let t208 = mul(add(add(mul(t191, t190.c.x), mul(t192, t190.c.y)), mul(t193, t190.c.z)), t200);
                let t209 = mul(add(add(mul(t194, t190.c.x), mul(t195, t190.c.y)), mul(t196, t190.c.z)), t200);
                let t210 = mul(add(add(mul(t197, t190.c.x), mul(t198, t190.c.y)), mul(t199, t190.c.z)), t200);
                let t211 = sub(t205, t201);
                let t212 = select(0.0f, t211, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t211) & 2147483647i))));
                let t213 = sub(t206, t202);
                let t214 = select(0.0f, t213, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t213) & 2147483647i))));
                let t215 = sub(t207, t203);
                let t216 = select(0.0f, t215, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t215) & 2147483647i))));
                let t217 = sub(mul(t190.b.w, t200), t204);
                let t218 = select(0.0f, t217, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t217) & 2147483647i))));
                let t219 = sub(t208, t201);
                let t220 = select(0.0f, t219, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t219) & 2147483647i))));
                let t221 = sub(t209, t202);
                let t222 = select(0.0f, t221, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t221) & 2147483647i))));
                let t223 = sub(t210, t203);
                let t224 = select(0.0f, t223, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t223) & 2147483647i))));
                let t225 = sub(mul(t190.c.w, t200), t204);
                let t226 = select(0.0f, t225, (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t225) & 2147483647i))));
                t178 = add(t201, add(mul(t212, weights.at.x), mul(t220, weights.at.y)));
                t179 = add(t202, add(mul(t214, weights.at.x), mul(t222, weights.at.y)));
                t180 = add(t203, add(mul(t216, weights.at.x), mul(t224, weights.at.y)));
                t181 = add(t204, add(mul(t218, weights.at.x), mul(t226, weights.at.y)));
                t182 = add(mul(t212, weights.right.x), mul(t220, weights.right.y));
                t183 = add(mul(t214, weights.right.x), mul(t222, weights.right.y));
                t184 = add(mul(t216, weights.right.x), mul(t224, weights.right.y));
                t185 = add(mul(t218, weights.right.x), mul(t226, weights.right.y));
                t186 = add(mul(t212, weights.down.x), mul(t220, weights.down.y));
                t187 = add(mul(t214, weights.down.x), mul(t222, weights.down.y));
                t188 = add(mul(t216, weights.down.x), mul(t224, weights.down.y));
                t189 = add(mul(t218, weights.down.x), mul(t226, weights.down.y));
            }
            t87 = add(t157, add(mul(t167, weights.at.x), mul(t173, weights.at.y)));
            t88 = add(t158, add(mul(t169, weights.at.x), mul(t175, weights.at.y)));
            t89 = add(t159, add(mul(t171, weights.at.x), mul(t177, weights.at.y)));
            t90 = add(mul(t167, weights.right.x), mul(t173, weights.right.y));
            t91 = add(mul(t169, weights.right.x), mul(t175, weights.right.y));
            t92 = add(mul(t171, weights.right.x), mul(t177, weights.right.y));
            t93 = add(mul(t167, weights.down.x), mul(t173, weights.down.y));
            t94 = add(mul(t169, weights.down.x), mul(t175, weights.down.y));
            t95 = add(mul(t171, weights.down.x), mul(t177, weights.down.y));
            t96 = t110.y.w;
            t97 = t178;
            t98 = t179;
            t99 = t180;
            t100 = t181;
            t101 = t182;
            t102 = t183;
            t103 = t184;
            t104 = t185;
            t105 = t186;
            t106 = t187;
            t107 = t188;
            t108 = t189;
        }
        t44 = t73;
        t45 = t74;
        t46 = t75;
        t47 = t76;
        t48 = t77;
        t49 = t78;
        t50 = t87;
        t51 = t88;
        t52 = t89;
        t53 = t90;
        t54 = t91;
        t55 = t92;
        t56 = t93;
        t57 = t94;
        t58 = t95;
        t59 = t96;
        t60 = t97;
        t61 = t98;
        t62 = t99;
        t63 = t100;
        t64 = t101;
        t65 = t102;
        t66 = t103;
        t67 = t104;
        t68 = t105;
        t69 = t106;
        t70 = t107;
        t71 = t108;
    }
    let t227 = DepthPlane(vec2f(depth.anchor.x, depth.anchor.y), vec2f(depth.slope.x, depth.slope.y), depth.base,
        depth.greatest, depth.key_scale, depth.anchor_depth);
    let t228 = NormalPlane(Plane3(vec3f(t50, t51, t52), vec3f(t53, t54, t55), vec3f(t56, t57, t58)), t59);
    let t229 = Plane4(vec4f(t60, t61, t62, t63), vec4f(t64, t65, t66, t67), vec4f(t68, t69, t70, t71));
    let t230 = Plane4(vec4f(t0, t1, t2, t3), vec4f(t4, t5, t6, t7), vec4f(t8, t9, t10, t11));
    let t231 = Surface(t227, Plane2(vec2f(t44, t45), vec2f(t46, t47), vec2f(t48, t49)), Plane2(vec2f(t29, t30),
        vec2f(t31, t32), vec2f(t33, t34)), t228, t229, t230);
    return t231;
}

struct CornerVectors {
    a: vec4f,
    b: vec4f,
    c: vec4f,
}

struct Footprint {
    uv: vec2f,
    right: vec2f,
    down: vec2f,
}

struct Attributes {
    pixel: vec2f,
    depth: f32,
    uv: Footprint,
    color: vec4f,
    normal: vec3f,
    tangent: vec4f,
    slope: vec2f,
    second_uv: Footprint,
    scale: f32,
}

fn interpolate_surface(surface: Surface, state: i32, pixel: vec2f) -> Attributes {
    var t0: f32;
    var t1: f32;
    var t2: f32;
    var t3: f32;
    var t4 = surface.depth.slope.x;
    var t5 = surface.depth.slope.y;
    var t6 = 0.0f;
    var t7 = 0.0f;
    if (0i < uniforms().view.perspective) {
        let t8 = sub(pixel.x, surface.depth.anchor.x);
        let t9 = sub(pixel.y, surface.depth.anchor.y);
        let t10 = add(add(surface.depth.base, mul(surface.depth.slope.y, t9)), mul(surface.depth.slope.x, t8));
        let t11 = recip(min(max(t10, surface.depth.base), surface.depth.greatest));
        let t12 = mul(surface.depth.slope.x, t11);
        let t13 = mul(surface.depth.slope.y, t11);
        t0 = mul(t8, t11);
        t1 = mul(t9, t11);
        t2 = t11;
        t3 = mul(surface.depth.anchor_depth, t11);
        t4 = t12;
        t5 = t13;
        t6 = t12;
        t7 = t13;
    } else {
        let t14 = sub(pixel.x, surface.depth.anchor.x);
        let t15 = sub(pixel.y, surface.depth.anchor.y);
        let t16 = add(add(surface.depth.base, mul(surface.depth.slope.y, t15)), mul(surface.depth.slope.x, t14));
        t0 = t14;
        t1 = t15;
        t2 = 1.0f;
        t3 = sub(0.0f, min(max(t16, surface.depth.base), surface.depth.greatest));
    }
    var t17 = 0.0f;
    var t18 = 0.0f;
    var t19 = 0.0f;
    var t20 = 0.0f;
    var t21 = 0.0f;
    var t22 = 0.0f;
    if !((state & 1024i) == 0i) {
        let t23 = add(mul(surface.uv.right.x, t0), mul(surface.uv.down.x, t1));
        let t24 = add(mul(surface.uv.right.y, t0), mul(surface.uv.down.y, t1));
        t17 = add(surface.uv.at.x, t23);
        t18 = add(surface.uv.at.y, t24);
        t19 = sub(mul(surface.uv.right.x, t2), mul(t23, t6));
        t20 = sub(mul(surface.uv.right.y, t2), mul(t24, t6));
        t21 = sub(mul(surface.uv.down.x, t2), mul(t23, t7));
        t22 = sub(mul(surface.uv.down.y, t2), mul(t24, t7));
    }
    var t25 = 0.0f;
    var t26 = 0.0f;
    var t27 = 0.0f;
    var t28 = 0.0f;
    var t29 = 0.0f;
    var t30 = 0.0f;
    if !((state & 2048i) == 0i) {
        let t31 = add(mul(surface.second_uv.right.x, t0), mul(surface.second_uv.down.x, t1));
        let t32 = add(mul(surface.second_uv.right.y, t0), mul(surface.second_uv.down.y, t1));
        t25 = add(surface.second_uv.at.x, t31);
        t26 = add(surface.second_uv.at.y, t32);
        t27 = sub(mul(surface.second_uv.right.x, t2), mul(t31, t6));
        t28 = sub(mul(surface.second_uv.right.y, t2), mul(t32, t6));
        t29 = sub(mul(surface.second_uv.down.x, t2), mul(t31, t7));
        t30 = sub(mul(surface.second_uv.down.y, t2), mul(t32, t7));
    }
    var t33 = 0.0f;
    var t34 = 0.0f;
    var t35 = 0.0f;
    var t36 = 0.0f;
    if !((state & 4096i) == 0i) {
        let t37 = add(surface.color.at.x, add(mul(surface.color.right.x, t0), mul(surface.color.down.x, t1)));
        let t38 = add(surface.color.at.y, add(mul(surface.color.right.y, t0), mul(surface.color.down.y, t1)));
        let t39 = add(surface.color.at.z, add(mul(surface.color.right.z, t0), mul(surface.color.down.z, t1)));
        let t40 = add(surface.color.at.w, add(mul(surface.color.right.w, t0), mul(surface.color.down.w, t1)));
        t33 = t37;
        t34 = t38;
        t35 = t39;
        t36 = t40;
    }
    var t41 = 0.0f;
    var t42 = 0.0f;
    var t43 = 0.0f;
    if !((state & 8192i) == 0i) {
        let t44 = add(mul(surface.normal.plane.right.x, t0), mul(surface.normal.plane.down.x, t1));
        let t45 = add(mul(surface.normal.plane.right.y, t0), mul(surface.normal.plane.down.y, t1));
        let t46 = add(mul(surface.normal.plane.right.z, t0), mul(surface.normal.plane.down.z, t1));
        t41 = add(surface.normal.plane.at.x, t44);
        t42 = add(surface.normal.plane.at.y, t45);
        t43 = add(surface.normal.plane.at.z, t46);
    }
    var t47 = 0.0f;
    var t48 = 0.0f;
    var t49 = 0.0f;
    var t50 = 0.0f;
    if !((state & 65536i) == 0i) {
        let t51 = add(surface.tangent.at.x, add(mul(surface.tangent.right.x, t0), mul(surface.tangent.down.x, t1)));
        let t52 = add(surface.tangent.at.y, add(mul(surface.tangent.right.y, t0), mul(surface.tangent.down.y, t1)));
        let t53 = add(surface.tangent.at.z, add(mul(surface.tangent.right.z, t0), mul(surface.tangent.down.z, t1)));
        let t54 = add(surface.tangent.at.w, add(mul(surface.tangent.right.w, t0), mul(surface.tangent.down.w, t1)));
        t47 = t51;
        t48 = t52;
        t49 = t53;
        t50 = t54;
    }
    var t55 = 0.0f;
    var t56 = 0.0f;
    if !((state & 1081344i) == 0i) {
        t55 = t4;
        t56 = t5;
    }
    var t57 = 0.0f;
    if ((state & 1056768i) == 1056768i) {
        t57 = surface.normal.scale;
    }
    var t58 = t50;
    if ((state & 98304i) == 32768i) {
        t58 = surface.tangent.at.w;
    }
    let t59 = Attributes(vec2f(pixel.x, pixel.y), t3, Footprint(vec2f(t17, t18), vec2f(t19, t20), vec2f(t21, t22)),
        vec4f(t33, t34, t35, t36), vec3f(t41, t42, t43), vec4f(t47, t48, t49, t58), vec2f(t55, t56),
        Footprint(vec2f(t25, t26), vec2f(t27, t28), vec2f(t29, t30)), t57);
    return t59;
}

fn interpolate_record(record: i32, state: i32, pixel: vec2f) -> Attributes {
    let t0 = load_depth_plane(record + RECORD_DEPTH);
    var t1: f32;
    var t2: f32;
    var t3: f32;
    var t4: f32;
    var t5 = t0.slope.x;
    var t6 = t0.slope.y;
    var t7 = 0.0f;
    var t8 = 0.0f;
    if (0i < uniforms().view.perspective) {
        let t9 = sub(pixel.x, t0.anchor.x);
        let t10 = sub(pixel.y, t0.anchor.y);
        let t11 = max(add(add(t0.base, mul(t0.slope.y, t10)), mul(t0.slope.x, t9)), t0.base);
        let t12 = recip(min(t11, t0.greatest));
        let t13 = mul(t0.slope.x, t12);
        let t14 = mul(t0.slope.y, t12);
        t1 = mul(t9, t12);
        t2 = mul(t10, t12);
        t3 = t12;
        t4 = mul(t0.anchor_depth, t12);
        t5 = t13;
        t6 = t14;
        t7 = t13;
        t8 = t14;
    } else {
        let t15 = sub(pixel.x, t0.anchor.x);
        let t16 = sub(pixel.y, t0.anchor.y);
        let t17 = max(add(add(t0.base, mul(t0.slope.y, t16)), mul(t0.slope.x, t15)), t0.base);
        t1 = t15;
        t2 = t16;
        t3 = 1.0f;
        t4 = sub(0.0f, min(t17, t0.greatest));
    }
    var t18 = 0.0f;
    var t19 = 0.0f;
    var t20 = 0.0f;
    var t21 = 0.0f;
    var t22 = 0.0f;
    var t23 = 0.0f;
    if !((state & 1024i) == 0i) {
        let t24 = load_plane2(record + RECORD_UV);
        let t25 = add(mul(t24.right.x, t1), mul(t24.down.x, t2));
        let t26 = add(mul(t24.right.y, t1), mul(t24.down.y, t2));
        t18 = add(t24.at.x, t25);
        t19 = add(t24.at.y, t26);
        t20 = sub(mul(t24.right.x, t3), mul(t25, t7));
        t21 = sub(mul(t24.right.y, t3), mul(t26, t7));
        t22 = sub(mul(t24.down.x, t3), mul(t25, t8));
        t23 = sub(mul(t24.down.y, t3), mul(t26, t8));
    }
    var t27 = 0.0f;
    var t28 = 0.0f;
    var t29 = 0.0f;
    var t30 = 0.0f;
    var t31 = 0.0f;
    var t32 = 0.0f;
    if !((state & 2048i) == 0i) {
        let t33 = load_plane2(record + RECORD_SECOND_UV);
        let t34 = add(mul(t33.right.x, t1), mul(t33.down.x, t2));
        let t35 = add(mul(t33.right.y, t1), mul(t33.down.y, t2));
        t27 = add(t33.at.x, t34);
        t28 = add(t33.at.y, t35);
        t29 = sub(mul(t33.right.x, t3), mul(t34, t7));
        t30 = sub(mul(t33.right.y, t3), mul(t35, t7));
        t31 = sub(mul(t33.down.x, t3), mul(t34, t8));
        t32 = sub(mul(t33.down.y, t3), mul(t35, t8));
    }
    var t36 = 0.0f;
    var t37 = 0.0f;
    var t38 = 0.0f;
    var t39 = 0.0f;
    if !((state & 4096i) == 0i) {
        let t40 = load_plane4(record + RECORD_COLOR);
        t36 = add(t40.at.x, add(mul(t40.right.x, t1), mul(t40.down.x, t2)));
        t37 = add(t40.at.y, add(mul(t40.right.y, t1), mul(t40.down.y, t2)));
        t38 = add(t40.at.z, add(mul(t40.right.z, t1), mul(t40.down.z, t2)));
        t39 = add(t40.at.w, add(mul(t40.right.w, t1), mul(t40.down.w, t2)));
    }
    var t41 = 0.0f;
    var t42 = 0.0f;
    var t43 = 0.0f;
    if !((state & 8192i) == 0i) {
        let t44 = load_normal_plane(record + RECORD_NORMAL);
        let t45 = add(t44.plane.at.x, add(mul(t44.plane.right.x, t1), mul(t44.plane.down.x, t2)));
        let t46 = add(t44.plane.at.y, add(mul(t44.plane.right.y, t1), mul(t44.plane.down.y, t2)));
        let t47 = add(t44.plane.at.z, add(mul(t44.plane.right.z, t1), mul(t44.plane.down.z, t2)));
        t41 = t45;
        t42 = t46;
        t43 = t47;
    }
    var t48 = 0.0f;
    var t49 = 0.0f;
    var t50 = 0.0f;
    var t51 = 0.0f;
    if !((state & 65536i) == 0i) {
        let t52 = load_plane4(record + RECORD_TANGENT);
        t48 = add(t52.at.x, add(mul(t52.right.x, t1), mul(t52.down.x, t2)));
        t49 = add(t52.at.y, add(mul(t52.right.y, t1), mul(t52.down.y, t2)));
        t50 = add(t52.at.z, add(mul(t52.right.z, t1), mul(t52.down.z, t2)));
        t51 = add(t52.at.w, add(mul(t52.right.w, t1), mul(t52.down.w, t2)));
    }
    var t53 = 0.0f;
    var t54 = 0.0f;
    if !((state & 1081344i) == 0i) {
        t53 = t5;
        t54 = t6;
    }
    var t55 = 0.0f;
    if ((state & 1056768i) == 1056768i) {
        t55 = load_normal_plane(record + RECORD_NORMAL).scale;
    }
    var t56 = t51;
    if ((state & 98304i) == 32768i) {
        t56 = load_plane4(record + RECORD_TANGENT).at.w;
    }
    let t57 = Attributes(vec2f(pixel.x, pixel.y), t4, Footprint(vec2f(t18, t19), vec2f(t20, t21), vec2f(t22, t23)),
        vec4f(t36, t37, t38, t39), vec3f(t41, t42, t43), vec4f(t48, t49, t50, t56), vec2f(t53, t54),
        Footprint(vec2f(t27, t28), vec2f(t29, t30), vec2f(t31, t32)), t55);
    return t57;
}

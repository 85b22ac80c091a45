// Generated from src/shading, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

fn fog_color(pixel: vec2f, depth: f32) -> vec3f {
    let t0 = uniforms();
    let t1 = max(mul(sub(pixel.x, t0.view.axis.x), t0.view.ray_step.x), -1099511600000.0f);
    let t2 = min(t1, 1099511600000.0f);
    let t3 = max(mul(sub(pixel.y, t0.view.axis.y), t0.view.ray_step.y), -1099511600000.0f);
    let t4 = min(t3, 1099511600000.0f);
    let t5 = (0i < t0.view.perspective);
    let t6 = select(0.0f, t2, t5);
    let t7 = select(0.0f, t4, t5);
    let t8 = !t5;
    let t9 = select(0.0f, t2, t8);
    let t10 = select(0.0f, t4, t8);
    let t11 = min(max(add(add(mul(t6, t6), mul(t7, t7)), 1.0f), 1.323489e-23f), 1.2676506e30f);
    let t12 = square_root(t11);
    let t13 = recip(t12);
    let t14 = mul(t6, t13);
    let t15 = mul(t7, t13);
    let t16 = mul(-1.0f, t13);
    let t17 = mul(t0.air.medium.slope.x, min(max(t9, -1099511600000.0f), 1099511600000.0f));
    let t18 = mul(t0.air.medium.slope.y, min(max(t10, -1099511600000.0f), 1099511600000.0f));
    let t19 = mul(t0.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
    let t20 = add(t0.air.medium.at_eye, add(add(t17, t18), t19));
    let t21 = min(max(t20, -60.0f), 40.0f);
    let t22 = i32(round(t21));
    let t23 = sub(t21, f32(t22));
    let t24 = mul(t23, add(0.055507336f, mul(t23, add(0.009671513f, mul(t23, 0.0013264727f)))));
    let t25 = bitcast<i32>(add(1.0f, mul(t23, add(0.6931472f, mul(t23, add(0.24022242f, t24))))));
    let t26 = bitcast<f32>((t25 + (t22 << 23u)));
    let t27 = add(add(mul(t0.air.medium.slope.x, t14), mul(t0.air.medium.slope.y, t15)), mul(t0.air.medium.slope.z,
        t16));
    let t28 = mul(t27, 11.090355f);
    let t29 = recip(max(bitcast<f32>((bitcast<i32>(t27) & 2147483647i)), 8.6736174e-19f));
    let t30 = add(t26, t28);
    let t31 = mul(t29, 14.0f);
    let t32 = bitcast<i32>(max(t30, 7.888609e-31f));
    let t33 = ((t32 - 1060439283i) >> 23u);
    let t34 = sub(bitcast<f32>((t32 - (t33 << 23u))), 1.0f);
    let t35 = mul(t34, add(0.29726264f, mul(t34, add(-0.27269801f, mul(t34, 0.17063443f)))));
    let t36 = add(-0.7213759f, mul(t34, add(0.48046502f, mul(t34, add(-0.35896185f, t35)))));
    let t37 = bitcast<i32>(sub(add(f32(t33), mul(t34, add(1.4426997f, mul(t34, t36)))), t20));
    let t38 = select(1099511600000.0f, mul(bitcast<f32>((t37 & 2147483647i)), t29), (7.888609e-31f < t30));
    let t39 = select(t38, mul(recip(t26), 16.0f), (bitcast<f32>((bitcast<i32>(t28) & 2147483647i)) < mul(t26,
        0.015625f)));
    let t40 = min(mul(min(max(depth, 0.0f), 1099511600000.0f), t12), 1099511600000.0f);
    let t41 = min(min(t40, t39), select(1099511600000.0f, t31, (t27 < 0.0f)));
    var t42 = 1.0f;
    var t43 = 1.0f;
    var t44 = 1.0f;
    if (0i < t0.air.shafts.columns) {
        let t45 = mul(t41, t13);
        let t46 = max(mul(sub(pixel.x, t0.air.shafts.corner.x), t0.air.shafts.per_cell), 0.0f);
        let t47 = min(t46, sub(f32(t0.air.shafts.columns), 1.01f));
        let t48 = max(mul(sub(pixel.y, t0.air.shafts.corner.y), t0.air.shafts.per_cell), 0.0f);
        let t49 = min(t48, sub(f32(t0.air.shafts.rows), 1.01f));
        let t50 = max(sub(mul(mul(t45, recip(add(t45, t0.air.shafts.middle))), 256.0f), 1.5f), 1.0f);
        let t51 = min(t50, 253.99f);
        let t52 = sub(t47, floor(t47));
        let t53 = sub(t49, floor(t49));
        let t54 = sub(t51, floor(t51));
        let t55 = (t0.air.shafts.columns * 256i);
        let t56 = (load_image(split_images() + t0.air.shafts.image * IMAGE_VEC4S).planes.depth + (i32(t49) * t55));
        let t57 = (((t56 + (i32(t47) * 256i)) + i32(t51)) - 1i);
        let t58 = sub(1.0f, t53);
        let t59 = (t57 + t55);
        let t60 = sub(1.0f, t52);
        let t61 = mul(t58, t60);
        let t62 = (t57 + 256i);
        let t63 = mul(t58, t52);
        let t64 = arena[t57];
        let t65 = arena[(t57 + 1i)];
        let t66 = arena[(t57 + 2i)];
        let t67 = f32((t64 & 1023i));
        let t68 = f32(((t64 >> 10u) & 1023i));
        let t69 = f32(((t64 >> 20u) & 1023i));
        let t70 = sub(mul(0.5f, t54), 0.5f);
        let t71 = f32((t65 & 1023i));
        let t72 = f32(((t65 >> 10u) & 1023i));
        let t73 = f32(((t65 >> 20u) & 1023i));
        let t74 = sub(1.5f, mul(2.0f, t54));
        let t75 = f32((t66 & 1023i));
        let t76 = f32(((t66 >> 10u) & 1023i));
        let t77 = f32(((t66 >> 20u) & 1023i));
        let t78 = mul(1.5f, t54);
        let t79 = add(add(mul(mul(t67, t67), t70), mul(mul(t71, t71), t74)), mul(mul(t75, t75), t78));
        let t80 = add(add(mul(mul(t68, t68), t70), mul(mul(t72, t72), t74)), mul(mul(t76, t76), t78));
        let t81 = add(add(mul(mul(t69, t69), t70), mul(mul(t73, t73), t74)), mul(mul(t77, t77), t78));
        let t82 = add(add(mul(f32((t64 >> 30u)), t70), mul(f32((t65 >> 30u)), t74)), mul(f32((t66 >> 30u)), t78));
        let t83 = select(0.0f, t61, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t61) & 2147483647i))));
        let t84 = arena[t62];
        let t85 = arena[(t62 + 1i)];
        let t86 = arena[(t62 + 2i)];
        let t87 = f32((t84 & 1023i));
        let t88 = f32(((t84 >> 10u) & 1023i));
        let t89 = f32(((t84 >> 20u) & 1023i));
        let t90 = f32((t85 & 1023i));
        let t91 = f32(((t85 >> 10u) & 1023i));
        let t92 = f32(((t85 >> 20u) & 1023i));
        let t93 = f32((t86 & 1023i));
        let t94 = f32(((t86 >> 10u) & 1023i));
        let t95 = f32(((t86 >> 20u) & 1023i));
        let t96 = add(add(mul(mul(t87, t87), t70), mul(mul(t90, t90), t74)), mul(mul(t93, t93), t78));
        let t97 = add(add(mul(mul(t88, t88), t70), mul(mul(t91, t91), t74)), mul(mul(t94, t94), t78));
        let t98 = add(add(mul(mul(t89, t89), t70), mul(mul(t92, t92), t74)), mul(mul(t95, t95), t78));
        let t99 = add(add(mul(f32((t84 >> 30u)), t70), mul(f32((t85 >> 30u)), t74)), mul(f32((t86 >> 30u)), t78));
        let t100 = select(0.0f, t63, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t63) & 2147483647i))));
        let t101 = mul(t53, t60);
        let t102 = (t59 + 256i);
        let t103 = mul(t53, t52);
        let t104 = arena[t59];
        let t105 = arena[(t59 + 1i)];
        let t106 = arena[(t59 + 2i)];
        let t107 = f32((t104 & 1023i));
        let t108 = f32(((t104 >> 10u) & 1023i));
        let t109 = f32(((t104 >> 20u) & 1023i));
        let t110 = f32((t105 & 1023i));
        let t111 = f32(((t105 >> 10u) & 1023i));
        let t112 = f32(((t105 >> 20u) & 1023i));
        let t113 = f32((t106 & 1023i));
        let t114 = f32(((t106 >> 10u) & 1023i));
        let t115 = f32(((t106 >> 20u) & 1023i));
        let t116 = add(add(mul(mul(t107, t107), t70), mul(mul(t110, t110), t74)), mul(mul(t113, t113), t78));
        let t117 = add(add(mul(mul(t108, t108), t70), mul(mul(t111, t111), t74)), mul(mul(t114, t114), t78));
        let t118 = add(add(mul(mul(t109, t109), t70), mul(mul(t112, t112), t74)), mul(mul(t115, t115), t78));
        let t119 = add(add(mul(f32((t104 >> 30u)), t70), mul(f32((t105 >> 30u)), t74)), mul(f32((t106 >> 30u)),
            t78));
        let t120 = select(0.0f, t101, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t101) & 2147483647i))));
        let t121 = arena[t102];
        let t122 = arena[(t102 + 1i)];
        let t123 = arena[(t102 + 2i)];
        let t124 = f32((t121 & 1023i));
        let t125 = f32(((t121 >> 10u) & 1023i));
        let t126 = f32(((t121 >> 20u) & 1023i));
        let t127 = f32((t122 & 1023i));
        let t128 = f32(((t122 >> 10u) & 1023i));
        let t129 = f32(((t122 >> 20u) & 1023i));
        let t130 = f32((t123 & 1023i));
        let t131 = f32(((t123 >> 10u) & 1023i));
        let t132 = f32(((t123 >> 20u) & 1023i));
        let t133 = add(add(mul(mul(t124, t124), t70), mul(mul(t127, t127), t74)), mul(mul(t130, t130), t78));
        let t134 = add(add(mul(mul(t125, t125), t70), mul(mul(t128, t128), t74)), mul(mul(t131, t131), t78));
        let t135 = add(add(mul(mul(t126, t126), t70), mul(mul(t129, t129), t74)), mul(mul(t132, t132), t78));
        let t136 = add(add(mul(f32((t121 >> 30u)), t70), mul(f32((t122 >> 30u)), t74)), mul(f32((t123 >> 30u)),
            t78));
        let t137 = select(0.0f, t103, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t103) & 2147483647i))));
        let t138 = add(add(add(add(0.0f, mul(t79, t83)), mul(t96, t100)), mul(t116, t120)), mul(t133, t137));
        let t139 = add(add(add(add(0.0f, mul(t80, t83)), mul(t97, t100)), mul(t117, t120)), mul(t134, t137));
        let t140 = add(add(add(add(0.0f, mul(t81, t83)), mul(t98, t100)), mul(t118, t120)), mul(t135, t137));
        let t141 = add(add(add(add(0.0f, mul(t82, t83)), mul(t99, t100)), mul(t119, t120)), mul(t136, t137));
        let t142 = recip(mul(max(t141, 9.313226e-10f), 1046529.0f));
        let t143 = (9.313226e-10f < t141);
        t42 = select(1.0f, min(max(mul(t138, t142), 0.0f), 1.0f), t143);
        t43 = select(1.0f, min(max(mul(t139, t142), 0.0f), 1.0f), t143);
        t44 = select(1.0f, min(max(mul(t140, t142), 0.0f), 1.0f), t143);
    }
    let t144 = add(t20, mul(t27, t40));
    let t145 = min(max(t144, -60.0f), 40.0f);
    let t146 = i32(round(t145));
    let t147 = sub(t145, f32(t146));
    let t148 = add(0.055507336f, mul(t147, add(0.009671513f, mul(t147, 0.0013264727f))));
    let t149 = add(1.0f, mul(t147, add(0.6931472f, mul(t147, add(0.24022242f, mul(t147, t148))))));
    let t150 = bitcast<f32>((bitcast<i32>(t149) + (t146 << 23u)));
    let t151 = mul(bitcast<f32>((bitcast<i32>(sub(t20, t144)) & 2147483647i)), 0.6931472f);
    let t152 = min(t151, 0.0625f);
    let t153 = mul(bitcast<f32>((bitcast<i32>(sub(t26, t150)) & 2147483647i)), recip(min(max(t151, 0.0625f),
        1.2676506e30f)));
    let t154 = select(max(t153, min(t26, t150)), mul(add(t26, t150), sub(0.5f, mul(mul(t152, t152),
        0.041666668f))), (t151 < 0.0625f));
    let t155 = mul(t40, t154);
    let t156 = mul(min(max(t155, 0.0f), 27.0f), -1.442695f);
    let t157 = i32(round(t156));
    let t158 = sub(t156, f32(t157));
    let t159 = add(0.055507336f, mul(t158, add(0.009671513f, mul(t158, 0.0013264727f))));
    let t160 = add(1.0f, mul(t158, add(0.6931472f, mul(t158, add(0.24022242f, mul(t158, t159))))));
    let t161 = select(0.0f, bitcast<f32>((bitcast<i32>(t160) + (t157 << 23u))), (t155 < 27.0f));
    let t162 = recip(max(sub(1.0f, t161), 5.9604645e-8f));
    let t163 = this_split();
    var t165 = 0.0f;
    var t166 = 0.0f;
    var t167 = 0.0f;
    for (var t164 = next_light(0); t164 < t163.light_count; t164 = next_light(t164 + 1)) {
        let t168 = t165;
        let t169 = t166;
        let t170 = t167;
        let t171 = load_light((t163.lights + (t164 * 5i)));
        var t172: f32;
        var t173: f32;
        var t174: f32;
        if (t171.kind == 0i) {
            var t175: f32;
            var t176: f32;
            var t177: f32;
            if (0i < t0.air.has_table) {
                let t178 = sub(t14, t171.toward.x);
                let t179 = sub(t15, t171.toward.y);
                let t180 = sub(t16, t171.toward.z);
                let t181 = add(t14, t171.toward.x);
                let t182 = add(t15, t171.toward.y);
                let t183 = add(t16, t171.toward.z);
                let t184 = max(add(add(mul(t178, t178), mul(t179, t179)), mul(t180, t180)), 9.313226e-10f);
                let t185 = max(add(add(mul(t181, t181), mul(t182, t182)), mul(t183, t183)), 9.313226e-10f);
                let t186 = bitcast<i32>(mul(t184, recip(t185)));
                let t187 = ((t186 - 1060439283i) >> 23u);
                let t188 = sub(bitcast<f32>((t186 - (t187 << 23u))), 1.0f);
                let t189 = mul(t188, add(0.29726264f, mul(t188, add(-0.27269801f, mul(t188, 0.17063443f)))));
                let t190 = add(-0.7213759f, mul(t188, add(0.48046502f, mul(t188, add(-0.35896185f, t189)))));
                let t191 = mul(mul(add(f32(t187), mul(t188, add(1.4426997f, mul(t188, t190)))), 0.5f), 64.0f);
                let t192 = min(max(t191, -768.0f), 767.0f);
                let t193 = floor(t192);
                let t194 = (i32(t193) + 768i);
                let t195 = bitcast<vec3f>(frame_vec4(split_phases() + t194).xyz);
                let t196 = bitcast<vec3f>(frame_vec4(split_phases() + (t194 + 1i)).xyz);
                let t197 = sub(t192, t193);
                t175 = add(t195.x, mul(sub(t196.x, t195.x), t197));
                t176 = add(t195.y, mul(sub(t196.y, t195.y), t197));
                t177 = add(t195.z, mul(sub(t196.z, t195.z), t197));
            } else {
                let t198 = add(add(mul(t14, t171.toward.x), mul(t15, t171.toward.y)), mul(t16, t171.toward.z));
                let t199 = sub(1.0f, t0.air.g);
                let t200 = max(add(mul(t199, t199), mul(add(t0.air.g, t0.air.g), sub(1.0f, t198))), 1e-5f);
                let t201 = recip(mul(t200, square_root(min(max(t200, 1.323489e-23f), 1.2676506e30f))));
                let t202 = mul(mul(sub(1.0f, mul(t0.air.g, t0.air.g)), 0.07957747f), t201);
                t175 = t202;
                t176 = t202;
                t177 = t202;
            }
            t172 = t175;
            t173 = t176;
            t174 = t177;
        } else {
            var t203: f32;
            var t204: f32;
            var t205: f32;
            if (t171.kind == 3i) {
                t203 = 0.0f;
                t204 = 0.0f;
                t205 = 0.0f;
            } else {
                let t206 = min(max(sub(t171.position.x, t9), -1099511600000.0f), 1099511600000.0f);
                let t207 = min(max(sub(t171.position.y, t10), -1099511600000.0f), 1099511600000.0f);
                let t208 = min(max(sub(t171.position.z, 0.0f), -1099511600000.0f), 1099511600000.0f);
                let t209 = add(add(mul(t206, t14), mul(t207, t15)), mul(t208, t16));
                let t210 = sub(t206, mul(t14, t209));
                let t211 = sub(t207, mul(t15, t209));
                let t212 = sub(t208, mul(t16, t209));
                let t213 = max(add(add(mul(t210, t210), mul(t211, t211)), mul(t212, t212)), 1.323489e-23f);
                let t214 = mul(t0.air.least_miss.y, bitcast<f32>((bitcast<i32>(t209) & 2147483647i)));
                let t215 = max(square_root(min(t213, 1.2676506e30f)), add(t0.air.least_miss.x, t214));
                let t216 = add(add(mul(t14, t171.toward.x), mul(t15, t171.toward.y)), mul(t16, t171.toward.z));
                let t217 = add(add(mul(t210, t171.toward.x), mul(t211, t171.toward.y)), mul(t212, t171.toward.z));
                let t218 = recip(t215);
                let t219 = mul(t217, t218);
                let t220 = mul(t215, t215);
                let t221 = sub(recip(min(max(t171.per_range2, 8.077936e-28f), 1.2676506e30f)), t220);
                let t222 = square_root(min(max(t221, 1.323489e-23f), 1.2676506e30f));
                let t223 = max(sub(max(sub(t41, t31), 0.0f), t209),
                    bitcast<f32>((bitcast<i32>(t222) ^ i32(-2147483648))));
                let t224 = square_root(min(max(add(mul(t223, t223), t220), 1.323489e-23f), 1.2676506e30f));
                let t225 = mul(add(bitcast<f32>((bitcast<i32>(t223) & 2147483647i)), t224), t218);
                let t226 = select(recip(max(t225, 1.0f)), t225, (0.0f < t223));
                let t227 = min(sub(t41, t209), t222);
                let t228 = square_root(min(max(add(mul(t227, t227), t220), 1.323489e-23f), 1.2676506e30f));
                let t229 = mul(add(bitcast<f32>((bitcast<i32>(t227) & 2147483647i)), t228), t218);
                let t230 = select(0.0f, select(recip(max(t229, 1.0f)), t229, (0.0f < t227)), (0.0f < t221));
                let t231 = (0.0f < t171.cone_scale);
                var t232 = t226;
                var t233 = t230;
                if t231 {
                    let t234 = mul(sub(0.0f, t171.cone_offset), recip(max(t171.cone_scale, 0.5f)));
                    let t235 = sub(add(mul(t216, t216), mul(t219, t219)), mul(t234, t234));
                    let t236 = min(add(t219, square_root(min(max(t235, 1.323489e-23f), 1.2676506e30f))), 4.0f);
                    let t237 = select(0.0f, mul(t236, recip(max(add(t216, t234), 8.271806e-25f))),
                        ((0.0f < t235) & (9.094947e-13f < t236)));
                    t232 = max(t226, mul(sub(t234, t216), recip(max(t236, 9.094947e-13f))));
                    t233 = min(t230, t237);
                }
                let t238 = (t232 < t233);
                var t239 = 0.0f;
                var t240 = 0.0f;
                var t241 = 0.0f;
                if t238 {
                    let t242 = bitcast<i32>(min(max(t232, 9.313226e-10f), 1.2089258e24f));
                    let t243 = ((t242 - 1060439283i) >> 23u);
                    let t244 = sub(bitcast<f32>((t242 - (t243 << 23u))), 1.0f);
                    let t245 = mul(t244, add(0.29726264f, mul(t244, add(-0.27269801f, mul(t244, 0.17063443f)))));
                    let t246 = add(-0.7213759f, mul(t244, add(0.48046502f, mul(t244, add(-0.35896185f, t245)))));
                    let t247 = add(f32(t243), mul(t244, add(1.4426997f, mul(t244, t246))));
                    let t248 = (0i < t0.air.is_layered);
                    let t249 = bitcast<i32>(min(max(t233, 9.313226e-10f), 1.2089258e24f));
                    let t250 = ((t249 - 1060439283i) >> 23u);
                    let t251 = sub(bitcast<f32>((t249 - (t250 << 23u))), 1.0f);
                    let t252 = mul(t251, add(0.29726264f, mul(t251, add(-0.27269801f, mul(t251, 0.17063443f)))));
                    let t253 = add(-0.7213759f, mul(t251, add(0.48046502f, mul(t251, add(-0.35896185f, t252)))));
                    let t254 = min(add(f32(t250), mul(t251, add(1.4426997f, mul(t251, t253)))), add(max(t247,
                        0.0f), select(10.0f, 14.0f, t248)));
                    let t255 = max(t254, t247);
                    let t256 = mul(sub(t255, t247), 0.25f);
                    let t257 = mul(t0.air.medium.slope.x, min(max(t171.position.x, -1099511600000.0f),
                        1099511600000.0f));
                    let t258 = mul(t0.air.medium.slope.y, min(max(t171.position.y, -1099511600000.0f),
                        1099511600000.0f));
                    let t259 = mul(t0.air.medium.slope.z, min(max(t171.position.z, -1099511600000.0f),
                        1099511600000.0f));
                    let t260 = add(t0.air.medium.at_eye, add(add(t257, t258), t259));
                    let t261 = min(max(t260, -60.0f), 40.0f);
                    let t262 = i32(round(t261));
                    let t263 = sub(t261, f32(t262));
                    let t264 = add(0.055507336f, mul(t263, add(0.009671513f, mul(t263, 0.0013264727f))));
                    let t265 = add(1.0f, mul(t263, add(0.6931472f, mul(t263, add(0.24022242f, mul(t263, t264))))));
                    let t266 = bitcast<f32>((bitcast<i32>(t265) + (t262 << 23u)));
                    var t267 = 0.0f;
                    var t268 = 0.0f;
                    var t269 = -1.0f;
                    var t270 = -1.0f;
                    if t231 {
                        let t271 = mul(sub(1.0f, t171.cone_offset), recip(max(t171.cone_scale, 0.5f)));
                        let t272 = sub(add(mul(t216, t216), mul(t219, t219)), mul(t271, t271));
                        let t273 = min(add(t219, square_root(min(max(t272, 1.323489e-23f), 1.2676506e30f))), 4.0f);
                        let t274 = select(0.0f, mul(t273, recip(max(add(t216, t271), 8.271806e-25f))),
                            ((0.0f < t272) & (9.094947e-13f < t273)));
                        let t275 = max(mul(sub(t271, t216), recip(max(t273, 9.094947e-13f))), 9.094947e-13f);
                        let t276 = bitcast<i32>(min(t275, 1.2379401e27f));
                        let t277 = ((t276 - 1060439283i) >> 23u);
                        let t278 = sub(bitcast<f32>((t276 - (t277 << 23u))), 1.0f);
                        let t279 = mul(t278, add(0.29726264f, mul(t278, add(-0.27269801f, mul(t278,
                            0.17063443f)))));
                        let t280 = add(-0.7213759f, mul(t278, add(0.48046502f, mul(t278, add(-0.35896185f,
                            t279)))));
                        let t281 = add(f32(t277), mul(t278, add(1.4426997f, mul(t278, t280))));
                        let t282 = bitcast<i32>(min(max(t274, 9.094947e-13f), 1.2379401e27f));
                        let t283 = ((t282 - 1060439283i) >> 23u);
                        let t284 = sub(bitcast<f32>((t282 - (t283 << 23u))), 1.0f);
                        let t285 = mul(t284, add(0.29726264f, mul(t284, add(-0.27269801f, mul(t284,
                            0.17063443f)))));
                        let t286 = add(-0.7213759f, mul(t284, add(0.48046502f, mul(t284, add(-0.35896185f,
                            t285)))));
                        let t287 = add(f32(t283), mul(t284, add(1.4426997f, mul(t284, t286))));
                        let t288 = recip(max(t256, 9.313226e-10f));
                        let t289 = ((t247 < t287) & (t287 < t255));
                        let t290 = min(floor(min(max(add(mul(sub(t281, t247), t288), 0.5f), 1.0f), 3.0f)),
                            select(4.0f, 2.0f, t289));
                        let t291 = (t281 < t287);
                        let t292 = select(-1.0f, t290, (((t247 < t281) & (t281 < t255)) & t291));
                        let t293 = max(floor(min(max(add(mul(sub(t287, t247), t288), 0.5f), 1.0f), 3.0f)),
                            add(t292, 1.0f));
                        t267 = t281;
                        t268 = t287;
                        t269 = t292;
                        t270 = select(-1.0f, t293, (t289 & t291));
                    }
                    let t294 = (0i < t0.air.has_table);
                    var t295 = 0.0f;
                    var t296 = 0.0f;
                    var t297 = 0.0f;
                    if t294 {
                        let t298 = min(max(mul(t247, 64.0f), -896.0f), 1791.0f);
                        let t299 = floor(t298);
                        let t300 = (i32(t299) + 2433i);
                        let t301 = bitcast<vec3f>(frame_vec4(split_phases() + t300).xyz);
                        let t302 = bitcast<vec3f>(frame_vec4(split_phases() + (t300 + 1i)).xyz);
                        let t303 = sub(t298, t299);
                        t295 = add(t301.x, mul(sub(t302.x, t301.x), t303));
                        t296 = add(t301.y, mul(sub(t302.y, t301.y), t303));
                        t297 = add(t301.z, mul(sub(t302.z, t301.z), t303));
                    }
                    var t305 = 0.0f;
                    var t306 = 0.0f;
                    var t307 = 0.0f;
                    var t308 = 0i;
                    var t309 = t247;
                    var t310 = t295;
                    var t311 = t296;
                    var t312 = t297;
                    for (var t304 = 0; t304 < 16i; t304++) {
                        let t313 = t305;
                        let t314 = t306;
                        let t315 = t307;
                        let t316 = t308;
                        let t317 = t309;
                        let t318 = t310;
                        let t319 = t311;
                        let t320 = t312;
                        let t321 = (t316 + 1i);
                        let t322 = ((t321 & 2i) == 0i);
                        let t323 = select(0.3300095f, 0.06943184f, t322);
                        let t324 = f32((t316 >> 2u));
                        let t325 = select(select(add(t247, mul(t324, t256)), t268, (t324 == t270)), t267,
                            (t324 == t269));
                        let t326 = add(t324, 1.0f);
                        let t327 = select(select(add(t247, mul(t326, t256)), t268, (t326 == t270)), t267,
                            (t326 == t269));
                        let t328 = sub(t327, t325);
                        let t329 = add(t325, mul(select(t323, sub(1.0f, t323), !((t316 & 2i) == 0i)), t328));
                        let t330 = i32(round(t329));
                        let t331 = sub(t329, f32(t330));
                        let t332 = add(0.055507336f, mul(t331, add(0.009671513f, mul(t331, 0.0013264727f))));
                        let t333 = add(1.0f, mul(t331, add(0.6931472f, mul(t331, add(0.24022242f, mul(t331,
                            t332))))));
                        let t334 = bitcast<f32>((bitcast<i32>(t333) + (t330 << 23u)));
                        let t335 = recip(t334);
                        let t336 = add(t334, t335);
                        let t337 = sub(t334, t335);
                        let t338 = min(max(add(t209, mul(mul(t215, t337), 0.5f)), 0.0f), 1099511600000.0f);
                        let t339 = min(mul(mul(t215, t336), 0.5f), 1099511600000.0f);
                        let t340 = recip(t336);
                        let t341 = mul(bitcast<f32>((bitcast<i32>(t337) ^ i32(-2147483648))), t340);
                        let t342 = mul(t340, 2.0f);
                        var t343 = t26;
                        var t344: f32;
                        if t248 {
                            let t345 = add(t20, mul(t27, t338));
                            let t346 = min(max(t345, -60.0f), 40.0f);
                            let t347 = i32(round(t346));
                            let t348 = sub(t346, f32(t347));
                            let t349 = add(0.055507336f, mul(t348, add(0.009671513f, mul(t348, 0.0013264727f))));
                            let t350 = add(1.0f, mul(t348, add(0.6931472f, mul(t348, add(0.24022242f, mul(t348,
                                t349))))));
                            let t351 = bitcast<f32>((bitcast<i32>(t350) + (t347 << 23u)));
                            let t352 = mul(bitcast<f32>((bitcast<i32>(sub(t20, t345)) & 2147483647i)), 0.6931472f);
                            let t353 = min(t352, 0.0625f);
                            let t354 = mul(bitcast<f32>((bitcast<i32>(sub(t26, t351)) & 2147483647i)),
                                recip(min(max(t352, 0.0625f), 1.2676506e30f)));
                            let t355 = select(max(t354, min(t26, t351)), mul(add(t26, t351), sub(0.5f,
                                mul(mul(t353, t353), 0.041666668f))), (t352 < 0.0625f));
                            let t356 = mul(bitcast<f32>((bitcast<i32>(sub(t260, t345)) & 2147483647i)), 0.6931472f);
                            let t357 = min(t356, 0.0625f);
                            let t358 = mul(bitcast<f32>((bitcast<i32>(sub(t266, t351)) & 2147483647i)),
                                recip(min(max(t356, 0.0625f), 1.2676506e30f)));
                            let t359 = select(max(t358, min(t266, t351)), mul(add(t266, t351), sub(0.5f,
                                mul(mul(t357, t357), 0.041666668f))), (t356 < 0.0625f));
                            t343 = t351;
                            t344 = add(mul(t338, t355), mul(t339, t359));
                        } else {
                            t344 = mul(add(t338, t339), t26);
                        }
                        var t360: f32;
                        if (t171.kind == 2i) {
                            let t361 = add(mul(add(mul(t216, t341), mul(t219, t342)), t171.cone_scale),
                                t171.cone_offset);
                            let t362 = min(max(t361, 0.0f), 1.0f);
                            let t363 = min(mul(mul(t339, t339), t171.per_range2), 1.0f);
                            let t364 = mul(mul(sub(1.0f, mul(t363, t363)), t362), t362);
                            let t365 = mul(min(max(t344, 0.0f), 27.0f), -1.442695f);
                            let t366 = i32(round(t365));
                            let t367 = sub(t365, f32(t366));
                            let t368 = add(0.055507336f, mul(t367, add(0.009671513f, mul(t367, 0.0013264727f))));
                            let t369 = add(1.0f, mul(t367, add(0.6931472f, mul(t367, add(0.24022242f, mul(t367,
                                t368))))));
                            let t370 = select(0.0f, bitcast<f32>((bitcast<i32>(t369) + (t366 << 23u))),
                                (t344 < 27.0f));
                            let t371 = select(0.0f, t364,
                                (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t364) & 2147483647i))));
                            t360 = mul(t370, t371);
                        } else {
                            let t372 = mul(min(max(t344, 0.0f), 27.0f), -1.442695f);
                            let t373 = i32(round(t372));
                            let t374 = sub(t372, f32(t373));
                            let t375 = add(0.055507336f, mul(t374, add(0.009671513f, mul(t374, 0.0013264727f))));
                            let t376 = add(1.0f, mul(t374, add(0.6931472f, mul(t374, add(0.24022242f, mul(t374,
                                t375))))));
                            let t377 = select(0.0f, bitcast<f32>((bitcast<i32>(t376) + (t373 << 23u))),
                                (t344 < 27.0f));
                            t360 = t377;
                        }
                        let t378 = mul(mul(t343, t218), t360);
                        let t379 = select(0.0f, t378,
                            (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t378) & 2147483647i))));
                        let t380 = mul(select(0.32607257f, 0.17392743f, t322), t328);
                        var t381: f32;
                        var t382: f32;
                        var t383: f32;
                        var t384 = t317;
                        var t385 = t318;
                        var t386 = t319;
                        var t387 = t320;
                        if t294 {
                            let t388 = add(t317, t380);
                            let t389 = min(max(mul(t388, 64.0f), -896.0f), 1791.0f);
                            let t390 = floor(t389);
                            let t391 = (i32(t390) + 2433i);
                            let t392 = bitcast<vec3f>(frame_vec4(split_phases() + t391).xyz);
                            let t393 = bitcast<vec3f>(frame_vec4(split_phases() + (t391 + 1i)).xyz);
                            let t394 = sub(t389, t390);
                            let t395 = add(t392.x, mul(sub(t393.x, t392.x), t394));
                            let t396 = add(t392.y, mul(sub(t393.y, t392.y), t394));
                            let t397 = add(t392.z, mul(sub(t393.z, t392.z), t394));
                            t381 = add(t313, mul(sub(t318, t395), t379));
                            t382 = add(t314, mul(sub(t319, t396), t379));
                            t383 = add(t315, mul(sub(t320, t397), t379));
                            t384 = t388;
                            t385 = t395;
                            t386 = t396;
                            t387 = t397;
                        } else {
                            let t398 = sub(1.0f, t0.air.g);
                            let t399 = max(add(mul(t398, t398), mul(add(t0.air.g, t0.air.g), sub(1.0f, t341))),
                                1e-5f);
                            let t400 = recip(mul(t399, square_root(min(max(t399, 1.323489e-23f), 1.2676506e30f))));
                            let t401 = mul(mul(t342, t380), 0.6931472f);
                            let t402 = select(0.0f, t401,
                                (8.881784e-16f <= bitcast<f32>((bitcast<i32>(t401) & 2147483647i))));
                            let t403 = mul(mul(mul(sub(1.0f, mul(t0.air.g, t0.air.g)), 0.07957747f), t400), t402);
                            let t404 = mul(t403, t379);
                            t381 = add(t313, t404);
                            t382 = add(t314, t404);
                            t383 = add(t315, t404);
                        }
                        t305 = t381;
                        t306 = t382;
                        t307 = t383;
                        t308 = t321;
                        t309 = t384;
                        t310 = t385;
                        t311 = t386;
                        t312 = t387;
                    }
                    let t405 = min(max(t305, 0.0f), 1.2676506e30f);
                    let t406 = min(max(t306, 0.0f), 1.2676506e30f);
                    let t407 = min(max(t307, 0.0f), 1.2676506e30f);
                    let t408 = select(0.0f, t405,
                        (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t405) & 2147483647i))));
                    let t409 = select(0.0f, t406,
                        (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t406) & 2147483647i))));
                    let t410 = select(0.0f, t407,
                        (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t407) & 2147483647i))));
                    t239 = select(0.0f, t408, t238);
                    t240 = select(0.0f, t409, t238);
                    t241 = select(0.0f, t410, t238);
                }
                t203 = mul(t239, t162);
                t204 = mul(t240, t162);
                t205 = mul(t241, t162);
            }
            t172 = t203;
            t173 = t204;
            t174 = t205;
        }
        let t411 = (0i < (t171.receivers & 524288i));
        let t412 = min(max(mul(t172, select(1.0f, t42, t411)), 0.0f), 1099511600000.0f);
        let t413 = min(max(mul(t173, select(1.0f, t43, t411)), 0.0f), 1099511600000.0f);
        let t414 = min(max(mul(t174, select(1.0f, t44, t411)), 0.0f), 1099511600000.0f);
        let t415 = select(0.0f, t412, (8.271806e-25f <= bitcast<f32>((bitcast<i32>(t412) & 2147483647i))));
        let t416 = select(0.0f, t413, (8.271806e-25f <= bitcast<f32>((bitcast<i32>(t413) & 2147483647i))));
        let t417 = select(0.0f, t414, (8.271806e-25f <= bitcast<f32>((bitcast<i32>(t414) & 2147483647i))));
        t165 = add(t168, mul(t415, t171.color.x));
        t166 = add(t169, mul(t416, t171.color.y));
        t167 = add(t170, mul(t417, t171.color.z));
    }
    let t418 = add(t0.fog.color.x, mul(t165, t0.air.scatter));
    let t419 = add(t0.fog.color.y, mul(t166, t0.air.scatter));
    let t420 = add(t0.fog.color.z, mul(t167, t0.air.scatter));
    let t421 = vec3f(select(0.0f, min(t418, 1.1529215e18f), (9.094947e-13f <= t418)), select(0.0f, min(t419,
        1.1529215e18f), (9.094947e-13f <= t419)), select(0.0f, min(t420, 1.1529215e18f), (9.094947e-13f <= t420)));
    return t421;
}

fn empty_veil(features: i32, pixel: vec2f) -> f32 {
    let t0 = uniforms();
    var t1 = t0.empty_veil;
    if !((features & 4194304i) == 0i) {
        let t2 = max(mul(sub(pixel.x, t0.view.axis.x), t0.view.ray_step.x), -1099511600000.0f);
        let t3 = min(t2, 1099511600000.0f);
        let t4 = max(mul(sub(pixel.y, t0.view.axis.y), t0.view.ray_step.y), -1099511600000.0f);
        let t5 = min(t4, 1099511600000.0f);
        let t6 = (0i < t0.view.perspective);
        let t7 = select(0.0f, t3, t6);
        let t8 = select(0.0f, t5, t6);
        let t9 = !t6;
        let t10 = min(max(add(add(mul(t7, t7), mul(t8, t8)), 1.0f), 1.323489e-23f), 1.2676506e30f);
        let t11 = square_root(t10);
        let t12 = recip(t11);
        let t13 = mul(t0.air.medium.slope.x, min(max(select(0.0f, t3, t9), -1099511600000.0f), 1099511600000.0f));
        let t14 = mul(t0.air.medium.slope.y, min(max(select(0.0f, t5, t9), -1099511600000.0f), 1099511600000.0f));
        let t15 = mul(t0.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
        let t16 = add(t0.air.medium.at_eye, add(add(t13, t14), t15));
        let t17 = min(max(t16, -60.0f), 40.0f);
        let t18 = i32(round(t17));
        let t19 = sub(t17, f32(t18));
        let t20 = mul(t19, add(0.055507336f, mul(t19, add(0.009671513f, mul(t19, 0.0013264727f)))));
        let t21 = bitcast<i32>(add(1.0f, mul(t19, add(0.6931472f, mul(t19, add(0.24022242f, t20))))));
        let t22 = bitcast<f32>((t21 + (t18 << 23u)));
        let t23 = add(mul(t0.air.medium.slope.x, mul(t7, t12)), mul(t0.air.medium.slope.y, mul(t8, t12)));
        let t24 = min(mul(min(max(1099511600000.0f, 0.0f), 1099511600000.0f), t11), 1099511600000.0f);
        let t25 = add(t16, mul(add(t23, mul(t0.air.medium.slope.z, mul(-1.0f, t12))), t24));
        let t26 = min(max(t25, -60.0f), 40.0f);
        let t27 = i32(round(t26));
        let t28 = sub(t26, f32(t27));
        let t29 = mul(t28, add(0.055507336f, mul(t28, add(0.009671513f, mul(t28, 0.0013264727f)))));
        let t30 = bitcast<i32>(add(1.0f, mul(t28, add(0.6931472f, mul(t28, add(0.24022242f, t29))))));
        let t31 = bitcast<f32>((t30 + (t27 << 23u)));
        let t32 = mul(bitcast<f32>((bitcast<i32>(sub(t16, t25)) & 2147483647i)), 0.6931472f);
        let t33 = min(t32, 0.0625f);
        let t34 = mul(bitcast<f32>((bitcast<i32>(sub(t22, t31)) & 2147483647i)), recip(min(max(t32, 0.0625f),
            1.2676506e30f)));
        let t35 = select(max(t34, min(t22, t31)), mul(add(t22, t31), sub(0.5f, mul(mul(t33, t33), 0.041666668f))),
            (t32 < 0.0625f));
        let t36 = mul(t24, t35);
        let t37 = mul(min(max(t36, 0.0f), 27.0f), -1.442695f);
        let t38 = i32(round(t37));
        let t39 = sub(t37, f32(t38));
        let t40 = mul(t39, add(0.055507336f, mul(t39, add(0.009671513f, mul(t39, 0.0013264727f)))));
        let t41 = bitcast<i32>(add(1.0f, mul(t39, add(0.6931472f, mul(t39, add(0.24022242f, t40))))));
        let t42 = sub(1.0f, select(0.0f, bitcast<f32>((t41 + (t38 << 23u))), (t36 < 27.0f)));
        t1 = t42;
    }
    return t1;
}

fn is_bare(pixel: vec2f, key: f32, sample: vec4f) -> bool {
    let t0 = uniforms();
    let t1 = ((f32(t0.air.behind.left) <= pixel.x) & (pixel.x < f32(t0.air.behind.right)));
    let t2 = ((f32(t0.air.behind.top) <= pixel.y) & (pixel.y < f32(t0.air.behind.bottom)));
    return (((t1 & t2) & (key <= t0.far_key)) & (sample.w <= 1.0f));
}

fn fog_of_whole_ray(features: i32, pixel: vec2f) -> vec4f {
    var t0: f32;
    var t1: f32;
    var t2: f32;
    if !((features & 8388608i) == 0i) {
        let t3 = fog_color(vec2f(pixel.x, pixel.y), 1099511600000.0f);
        t0 = t3.x;
        t1 = t3.y;
        t2 = t3.z;
    } else {
        let t4 = uniforms();
        t0 = t4.fog.color.x;
        t1 = t4.fog.color.y;
        t2 = t4.fog.color.z;
    }
    let t5 = uniforms();
    let t6 = max(mul(sub(pixel.x, t5.view.axis.x), t5.view.ray_step.x), -1099511600000.0f);
    let t7 = min(t6, 1099511600000.0f);
    let t8 = max(mul(sub(pixel.y, t5.view.axis.y), t5.view.ray_step.y), -1099511600000.0f);
    let t9 = min(t8, 1099511600000.0f);
    let t10 = (0i < t5.view.perspective);
    let t11 = select(0.0f, t7, t10);
    let t12 = select(0.0f, t9, t10);
    let t13 = !t10;
    let t14 = min(max(add(add(mul(t11, t11), mul(t12, t12)), 1.0f), 1.323489e-23f), 1.2676506e30f);
    let t15 = square_root(t14);
    let t16 = recip(t15);
    let t17 = mul(t5.air.medium.slope.x, min(max(select(0.0f, t7, t13), -1099511600000.0f), 1099511600000.0f));
    let t18 = mul(t5.air.medium.slope.y, min(max(select(0.0f, t9, t13), -1099511600000.0f), 1099511600000.0f));
    let t19 = mul(t5.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
    let t20 = add(t5.air.medium.at_eye, add(add(t17, t18), t19));
    let t21 = min(max(t20, -60.0f), 40.0f);
    let t22 = i32(round(t21));
    let t23 = sub(t21, f32(t22));
    let t24 = mul(t23, add(0.055507336f, mul(t23, add(0.009671513f, mul(t23, 0.0013264727f)))));
    let t25 = bitcast<i32>(add(1.0f, mul(t23, add(0.6931472f, mul(t23, add(0.24022242f, t24))))));
    let t26 = bitcast<f32>((t25 + (t22 << 23u)));
    let t27 = add(mul(t5.air.medium.slope.x, mul(t11, t16)), mul(t5.air.medium.slope.y, mul(t12, t16)));
    let t28 = min(mul(min(max(1099511600000.0f, 0.0f), 1099511600000.0f), t15), 1099511600000.0f);
    let t29 = add(t20, mul(add(t27, mul(t5.air.medium.slope.z, mul(-1.0f, t16))), t28));
    let t30 = min(max(t29, -60.0f), 40.0f);
    let t31 = i32(round(t30));
    let t32 = sub(t30, f32(t31));
    let t33 = mul(t32, add(0.055507336f, mul(t32, add(0.009671513f, mul(t32, 0.0013264727f)))));
    let t34 = bitcast<i32>(add(1.0f, mul(t32, add(0.6931472f, mul(t32, add(0.24022242f, t33))))));
    let t35 = bitcast<f32>((t34 + (t31 << 23u)));
    let t36 = mul(bitcast<f32>((bitcast<i32>(sub(t20, t29)) & 2147483647i)), 0.6931472f);
    let t37 = min(t36, 0.0625f);
    let t38 = mul(bitcast<f32>((bitcast<i32>(sub(t26, t35)) & 2147483647i)), recip(min(max(t36, 0.0625f),
        1.2676506e30f)));
    let t39 = select(max(t38, min(t26, t35)), mul(add(t26, t35), sub(0.5f, mul(mul(t37, t37), 0.041666668f))),
        (t36 < 0.0625f));
    let t40 = mul(t28, t39);
    let t41 = mul(min(max(t40, 0.0f), 27.0f), -1.442695f);
    let t42 = i32(round(t41));
    let t43 = sub(t41, f32(t42));
    let t44 = mul(t43, add(0.055507336f, mul(t43, add(0.009671513f, mul(t43, 0.0013264727f)))));
    let t45 = bitcast<i32>(add(1.0f, mul(t43, add(0.6931472f, mul(t43, add(0.24022242f, t44))))));
    let t46 = sub(1.0f, select(0.0f, bitcast<f32>((t45 + (t42 << 23u))), (t40 < 27.0f)));
    return vec4f(t0, t1, t2, t46);
}

fn fogged_background(fog: vec4f, sample: vec4f) -> vec4f {
    let t0 = sub(1.0f, sample.w);
    let t1 = add(sample.w, mul(min(0.0f, 1.0f), t0));
    let t2 = select(0.0f, t1, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t1) & 2147483647i))));
    let t3 = sub(1.0f, fog.w);
    let t4 = mul(0.0f, t0);
    let t5 = add(add(mul(sample.x, t3), mul(mul(fog.x, sample.w), fog.w)), t4);
    let t6 = add(add(mul(sample.y, t3), mul(mul(fog.y, sample.w), fog.w)), t4);
    let t7 = add(add(mul(sample.z, t3), mul(mul(fog.z, sample.w), fog.w)), t4);
    let t8 = vec4f(select(0.0f, min(t5, 1.1529215e18f), (9.094947e-13f <= t5)), select(0.0f, min(t6,
        1.1529215e18f), (9.094947e-13f <= t6)), select(0.0f, min(t7, 1.1529215e18f), (9.094947e-13f <= t7)), t2);
    return t8;
}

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
    let t29 = bitcast<f32>((bitcast<i32>(t27) & 2147483647i));
    let t30 = recip(max(t29, 8.6736174e-19f));
    let t31 = add(t26, t28);
    let t32 = mul(t30, 14.0f);
    let t33 = bitcast<i32>(max(t31, 7.888609e-31f));
    let t34 = ((t33 - 1060439283i) >> 23u);
    let t35 = sub(bitcast<f32>((t33 - (t34 << 23u))), 1.0f);
    let t36 = mul(t35, add(0.29726264f, mul(t35, add(-0.27269801f, mul(t35, 0.17063443f)))));
    let t37 = add(-0.7213759f, mul(t35, add(0.48046502f, mul(t35, add(-0.35896185f, t36)))));
    let t38 = bitcast<i32>(sub(add(f32(t34), mul(t35, add(1.4426997f, mul(t35, t37)))), t20));
    let t39 = select(1099511600000.0f, mul(bitcast<f32>((t38 & 2147483647i)), t30), (7.888609e-31f < t31));
    let t40 = select(t39, mul(recip(t26), 16.0f), (bitcast<f32>((bitcast<i32>(t28) & 2147483647i)) < mul(t26,
        0.015625f)));
    let t41 = min(mul(min(max(depth, 0.0f), 1099511600000.0f), t12), 1099511600000.0f);
    let t42 = min(min(t41, t40), select(1099511600000.0f, t32, (t27 < 0.0f)));
    let t43 = max(sub(t42, t32), 0.0f);
    var t44 = 1.0f;
    var t45 = 1.0f;
    var t46 = 1.0f;
    if (0i < t0.air.shafts.columns) {
        let t47 = mul(t42, t13);
        let t48 = max(mul(sub(pixel.x, t0.air.shafts.corner.x), t0.air.shafts.per_cell), 0.0f);
        let t49 = min(t48, sub(f32(t0.air.shafts.columns), 1.01f));
        let t50 = max(mul(sub(pixel.y, t0.air.shafts.corner.y), t0.air.shafts.per_cell), 0.0f);
        let t51 = min(t50, sub(f32(t0.air.shafts.rows), 1.01f));
        let t52 = max(sub(mul(mul(t47, recip(add(t47, t0.air.shafts.middle))), 256.0f), 1.5f), 1.0f);
        let t53 = min(t52, 253.99f);
        let t54 = sub(t49, floor(t49));
        let t55 = sub(t51, floor(t51));
        let t56 = sub(t53, floor(t53));
        let t57 = (t0.air.shafts.columns * 256i);
        let t58 = (load_image(split_images() + t0.air.shafts.image * IMAGE_VEC4S).planes.depth + (i32(t51) * t57));
        let t59 = (((t58 + (i32(t49) * 256i)) + i32(t53)) - 1i);
        let t60 = sub(1.0f, t55);
        let t61 = (t59 + t57);
        let t62 = sub(1.0f, t54);
        let t63 = mul(t60, t62);
        let t64 = (t59 + 256i);
        let t65 = mul(t60, t54);
        let t66 = arena[t59];
        let t67 = arena[(t59 + 1i)];
        let t68 = arena[(t59 + 2i)];
        let t69 = f32((t66 & 1023i));
        let t70 = f32(((t66 >> 10u) & 1023i));
        let t71 = f32(((t66 >> 20u) & 1023i));
        let t72 = sub(mul(0.5f, t56), 0.5f);
        let t73 = f32((t67 & 1023i));
        let t74 = f32(((t67 >> 10u) & 1023i));
        let t75 = f32(((t67 >> 20u) & 1023i));
        let t76 = sub(1.5f, mul(2.0f, t56));
        let t77 = f32((t68 & 1023i));
        let t78 = f32(((t68 >> 10u) & 1023i));
        let t79 = f32(((t68 >> 20u) & 1023i));
        let t80 = mul(1.5f, t56);
        let t81 = add(add(mul(mul(t69, t69), t72), mul(mul(t73, t73), t76)), mul(mul(t77, t77), t80));
        let t82 = add(add(mul(mul(t70, t70), t72), mul(mul(t74, t74), t76)), mul(mul(t78, t78), t80));
        let t83 = add(add(mul(mul(t71, t71), t72), mul(mul(t75, t75), t76)), mul(mul(t79, t79), t80));
        let t84 = add(add(mul(f32((t66 >> 30u)), t72), mul(f32((t67 >> 30u)), t76)), mul(f32((t68 >> 30u)), t80));
        let t85 = select(0.0f, t63, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t63) & 2147483647i))));
        let t86 = arena[t64];
        let t87 = arena[(t64 + 1i)];
        let t88 = arena[(t64 + 2i)];
        let t89 = f32((t86 & 1023i));
        let t90 = f32(((t86 >> 10u) & 1023i));
        let t91 = f32(((t86 >> 20u) & 1023i));
        let t92 = f32((t87 & 1023i));
        let t93 = f32(((t87 >> 10u) & 1023i));
        let t94 = f32(((t87 >> 20u) & 1023i));
        let t95 = f32((t88 & 1023i));
        let t96 = f32(((t88 >> 10u) & 1023i));
        let t97 = f32(((t88 >> 20u) & 1023i));
        let t98 = add(add(mul(mul(t89, t89), t72), mul(mul(t92, t92), t76)), mul(mul(t95, t95), t80));
        let t99 = add(add(mul(mul(t90, t90), t72), mul(mul(t93, t93), t76)), mul(mul(t96, t96), t80));
        let t100 = add(add(mul(mul(t91, t91), t72), mul(mul(t94, t94), t76)), mul(mul(t97, t97), t80));
        let t101 = add(add(mul(f32((t86 >> 30u)), t72), mul(f32((t87 >> 30u)), t76)), mul(f32((t88 >> 30u)), t80));
        let t102 = select(0.0f, t65, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t65) & 2147483647i))));
        let t103 = mul(t55, t62);
        let t104 = (t61 + 256i);
        let t105 = mul(t55, t54);
        let t106 = arena[t61];
        let t107 = arena[(t61 + 1i)];
        let t108 = arena[(t61 + 2i)];
        let t109 = f32((t106 & 1023i));
        let t110 = f32(((t106 >> 10u) & 1023i));
        let t111 = f32(((t106 >> 20u) & 1023i));
        let t112 = f32((t107 & 1023i));
        let t113 = f32(((t107 >> 10u) & 1023i));
        let t114 = f32(((t107 >> 20u) & 1023i));
        let t115 = f32((t108 & 1023i));
        let t116 = f32(((t108 >> 10u) & 1023i));
        let t117 = f32(((t108 >> 20u) & 1023i));
        let t118 = add(add(mul(mul(t109, t109), t72), mul(mul(t112, t112), t76)), mul(mul(t115, t115), t80));
        let t119 = add(add(mul(mul(t110, t110), t72), mul(mul(t113, t113), t76)), mul(mul(t116, t116), t80));
        let t120 = add(add(mul(mul(t111, t111), t72), mul(mul(t114, t114), t76)), mul(mul(t117, t117), t80));
        let t121 = add(add(mul(f32((t106 >> 30u)), t72), mul(f32((t107 >> 30u)), t76)), mul(f32((t108 >> 30u)),
            t80));
        let t122 = select(0.0f, t103, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t103) & 2147483647i))));
        let t123 = arena[t104];
        let t124 = arena[(t104 + 1i)];
        let t125 = arena[(t104 + 2i)];
        let t126 = f32((t123 & 1023i));
        let t127 = f32(((t123 >> 10u) & 1023i));
        let t128 = f32(((t123 >> 20u) & 1023i));
        let t129 = f32((t124 & 1023i));
        let t130 = f32(((t124 >> 10u) & 1023i));
        let t131 = f32(((t124 >> 20u) & 1023i));
        let t132 = f32((t125 & 1023i));
        let t133 = f32(((t125 >> 10u) & 1023i));
        let t134 = f32(((t125 >> 20u) & 1023i));
        let t135 = add(add(mul(mul(t126, t126), t72), mul(mul(t129, t129), t76)), mul(mul(t132, t132), t80));
        let t136 = add(add(mul(mul(t127, t127), t72), mul(mul(t130, t130), t76)), mul(mul(t133, t133), t80));
        let t137 = add(add(mul(mul(t128, t128), t72), mul(mul(t131, t131), t76)), mul(mul(t134, t134), t80));
        let t138 = add(add(mul(f32((t123 >> 30u)), t72), mul(f32((t124 >> 30u)), t76)), mul(f32((t125 >> 30u)),
            t80));
        let t139 = select(0.0f, t105, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t105) & 2147483647i))));
        let t140 = add(add(add(add(0.0f, mul(t81, t85)), mul(t98, t102)), mul(t118, t122)), mul(t135, t139));
        let t141 = add(add(add(add(0.0f, mul(t82, t85)), mul(t99, t102)), mul(t119, t122)), mul(t136, t139));
        let t142 = add(add(add(add(0.0f, mul(t83, t85)), mul(t100, t102)), mul(t120, t122)), mul(t137, t139));
        let t143 = add(add(add(add(0.0f, mul(t84, t85)), mul(t101, t102)), mul(t121, t122)), mul(t138, t139));
        let t144 = recip(mul(max(t143, 9.313226e-10f), 1046529.0f));
        let t145 = (9.313226e-10f < t143);
        t44 = select(1.0f, min(max(mul(t140, t144), 0.0f), 1.0f), t145);
        t45 = select(1.0f, min(max(mul(t141, t144), 0.0f), 1.0f), t145);
        t46 = select(1.0f, min(max(mul(t142, t144), 0.0f), 1.0f), t145);
    }
    let t146 = add(t20, mul(t27, t41));
    let t147 = min(max(t146, -60.0f), 40.0f);
    let t148 = i32(round(t147));
    let t149 = sub(t147, f32(t148));
    let t150 = add(0.055507336f, mul(t149, add(0.009671513f, mul(t149, 0.0013264727f))));
    let t151 = add(1.0f, mul(t149, add(0.6931472f, mul(t149, add(0.24022242f, mul(t149, t150))))));
    let t152 = bitcast<f32>((bitcast<i32>(t151) + (t148 << 23u)));
    let t153 = mul(bitcast<f32>((bitcast<i32>(sub(t20, t146)) & 2147483647i)), 0.6931472f);
    let t154 = min(t153, 0.0625f);
    let t155 = mul(bitcast<f32>((bitcast<i32>(sub(t26, t152)) & 2147483647i)), recip(min(max(t153, 0.0625f),
        1.2676506e30f)));
    let t156 = select(max(t155, min(t26, t152)), mul(add(t26, t152), sub(0.5f, mul(mul(t154, t154),
        0.041666668f))), (t153 < 0.0625f));
    let t157 = mul(t41, t156);
    let t158 = mul(min(max(t157, 0.0f), 27.0f), -1.442695f);
    let t159 = i32(round(t158));
    let t160 = sub(t158, f32(t159));
    let t161 = add(0.055507336f, mul(t160, add(0.009671513f, mul(t160, 0.0013264727f))));
    let t162 = add(1.0f, mul(t160, add(0.6931472f, mul(t160, add(0.24022242f, mul(t160, t161))))));
    let t163 = select(0.0f, bitcast<f32>((bitcast<i32>(t162) + (t159 << 23u))), (t157 < 27.0f));
    let t164 = recip(max(sub(1.0f, t163), 5.9604645e-8f));
    let t165 = this_split();
    var t167 = 0.0f;
    var t168 = 0.0f;
    var t169 = 0.0f;
    for (var t166 = next_light(0); t166 < t165.light_count; t166 = next_light(t166 + 1)) {
        let t170 = t167;
        let t171 = t168;
        let t172 = t169;
        let t173 = load_light((t165.lights + (t166 * 5i)));
        var t174: f32;
        var t175: f32;
        var t176: f32;
        if (t173.kind == 0i) {
            var t177: f32;
            var t178: f32;
            var t179: f32;
            if (0i < t0.air.has_table) {
                let t180 = sub(t14, t173.toward.x);
                let t181 = sub(t15, t173.toward.y);
                let t182 = sub(t16, t173.toward.z);
                let t183 = add(t14, t173.toward.x);
                let t184 = add(t15, t173.toward.y);
                let t185 = add(t16, t173.toward.z);
                let t186 = max(add(add(mul(t180, t180), mul(t181, t181)), mul(t182, t182)), 9.313226e-10f);
                let t187 = max(add(add(mul(t183, t183), mul(t184, t184)), mul(t185, t185)), 9.313226e-10f);
                let t188 = bitcast<i32>(mul(t186, recip(t187)));
                let t189 = ((t188 - 1060439283i) >> 23u);
                let t190 = sub(bitcast<f32>((t188 - (t189 << 23u))), 1.0f);
                let t191 = mul(t190, add(0.29726264f, mul(t190, add(-0.27269801f, mul(t190, 0.17063443f)))));
                let t192 = add(-0.7213759f, mul(t190, add(0.48046502f, mul(t190, add(-0.35896185f, t191)))));
                let t193 = mul(mul(add(f32(t189), mul(t190, add(1.4426997f, mul(t190, t192)))), 0.5f), 64.0f);
                let t194 = min(max(t193, -768.0f), 767.0f);
                let t195 = floor(t194);
                let t196 = (i32(t195) + 768i);
                let t197 = bitcast<vec3f>(frame_vec4(split_phases() + t196).xyz);
                let t198 = bitcast<vec3f>(frame_vec4(split_phases() + (t196 + 1i)).xyz);
                let t199 = sub(t194, t195);
                t177 = add(t197.x, mul(sub(t198.x, t197.x), t199));
                t178 = add(t197.y, mul(sub(t198.y, t197.y), t199));
                t179 = add(t197.z, mul(sub(t198.z, t197.z), t199));
            } else {
                let t200 = add(add(mul(t14, t173.toward.x), mul(t15, t173.toward.y)), mul(t16, t173.toward.z));
                let t201 = sub(1.0f, t0.air.g);
                let t202 = max(add(mul(t201, t201), mul(add(t0.air.g, t0.air.g), sub(1.0f, t200))), 1e-5f);
                let t203 = recip(mul(t202, square_root(min(max(t202, 1.323489e-23f), 1.2676506e30f))));
                let t204 = mul(mul(sub(1.0f, mul(t0.air.g, t0.air.g)), 0.07957747f), t203);
                t177 = t204;
                t178 = t204;
                t179 = t204;
            }
            t174 = t177;
            t175 = t178;
            t176 = t179;
        } else {
            var t205: f32;
            var t206: f32;
            var t207: f32;
            if (t173.kind == 3i) {
                t205 = 0.0f;
                t206 = 0.0f;
                t207 = 0.0f;
            } else {
                let t208 = min(max(sub(t173.position.x, t9), -1099511600000.0f), 1099511600000.0f);
                let t209 = min(max(sub(t173.position.y, t10), -1099511600000.0f), 1099511600000.0f);
                let t210 = min(max(sub(t173.position.z, 0.0f), -1099511600000.0f), 1099511600000.0f);
                let t211 = add(add(mul(t208, t14), mul(t209, t15)), mul(t210, t16));
                let t212 = sub(t208, mul(t14, t211));
                let t213 = sub(t209, mul(t15, t211));
                let t214 = sub(t210, mul(t16, t211));
                let t215 = max(add(add(mul(t212, t212), mul(t213, t213)), mul(t214, t214)), 1.323489e-23f);
                let t216 = mul(t0.air.least_miss.y, bitcast<f32>((bitcast<i32>(t211) & 2147483647i)));
                let t217 = max(square_root(min(t215, 1.2676506e30f)), add(t0.air.least_miss.x, t216));
                let t218 = add(add(mul(t14, t173.toward.x), mul(t15, t173.toward.y)), mul(t16, t173.toward.z));
                let t219 = add(add(mul(t212, t173.toward.x), mul(t213, t173.toward.y)), mul(t214, t173.toward.z));
                let t220 = recip(t217);
                let t221 = mul(t219, t220);
                let t222 = mul(t217, t217);
                let t223 = sub(recip(min(max(t173.per_range2, 8.077936e-28f), 1.2676506e30f)), t222);
                let t224 = square_root(min(max(t223, 1.323489e-23f), 1.2676506e30f));
                let t225 = max(sub(t43, t211), bitcast<f32>((bitcast<i32>(t224) ^ i32(-2147483648))));
                let t226 = square_root(min(max(add(mul(t225, t225), t222), 1.323489e-23f), 1.2676506e30f));
                let t227 = mul(add(bitcast<f32>((bitcast<i32>(t225) & 2147483647i)), t226), t220);
                let t228 = select(recip(max(t227, 1.0f)), t227, (0.0f < t225));
                let t229 = min(sub(t42, t211), t224);
                let t230 = square_root(min(max(add(mul(t229, t229), t222), 1.323489e-23f), 1.2676506e30f));
                let t231 = mul(add(bitcast<f32>((bitcast<i32>(t229) & 2147483647i)), t230), t220);
                let t232 = select(0.0f, select(recip(max(t231, 1.0f)), t231, (0.0f < t229)), (0.0f < t223));
                let t233 = (0.0f < t173.cone_scale);
                var t234 = t228;
                var t235 = t232;
                if t233 {
                    let t236 = mul(sub(0.0f, t173.cone_offset), recip(max(t173.cone_scale, 0.5f)));
                    let t237 = sub(add(mul(t218, t218), mul(t221, t221)), mul(t236, t236));
                    let t238 = min(add(t221, square_root(min(max(t237, 1.323489e-23f), 1.2676506e30f))), 4.0f);
                    let t239 = select(0.0f, mul(t238, recip(max(add(t218, t236), 8.271806e-25f))),
                        ((0.0f < t237) & (9.094947e-13f < t238)));
                    t234 = max(t228, mul(sub(t236, t218), recip(max(t238, 9.094947e-13f))));
                    t235 = min(t232, t239);
                }
                let t240 = (t234 < t235);
                var t241 = 0.0f;
                var t242 = 0.0f;
                var t243 = 0.0f;
                if t240 {
                    let t244 = bitcast<i32>(min(max(t234, 9.313226e-10f), 1.2089258e24f));
                    let t245 = ((t244 - 1060439283i) >> 23u);
                    let t246 = sub(bitcast<f32>((t244 - (t245 << 23u))), 1.0f);
                    let t247 = mul(t246, add(0.29726264f, mul(t246, add(-0.27269801f, mul(t246, 0.17063443f)))));
                    let t248 = add(-0.7213759f, mul(t246, add(0.48046502f, mul(t246, add(-0.35896185f, t247)))));
                    let t249 = add(f32(t245), mul(t246, add(1.4426997f, mul(t246, t248))));
                    let t250 = (0i < t0.air.is_layered);
                    let t251 = bitcast<i32>(min(max(t235, 9.313226e-10f), 1.2089258e24f));
                    let t252 = ((t251 - 1060439283i) >> 23u);
                    let t253 = sub(bitcast<f32>((t251 - (t252 << 23u))), 1.0f);
                    let t254 = mul(t253, add(0.29726264f, mul(t253, add(-0.27269801f, mul(t253, 0.17063443f)))));
                    let t255 = add(-0.7213759f, mul(t253, add(0.48046502f, mul(t253, add(-0.35896185f, t254)))));
                    let t256 = min(add(f32(t252), mul(t253, add(1.4426997f, mul(t253, t255)))), add(max(t249,
                        0.0f), select(10.0f, 14.0f, t250)));
                    let t257 = max(t256, t249);
                    let t258 = select(0.0f, t42, t240);
                    let t259 = mul(t0.air.medium.slope.x, min(max(t173.position.x, -1099511600000.0f),
                        1099511600000.0f));
                    let t260 = mul(t0.air.medium.slope.y, min(max(t173.position.y, -1099511600000.0f),
                        1099511600000.0f));
                    let t261 = mul(t0.air.medium.slope.z, min(max(t173.position.z, -1099511600000.0f),
                        1099511600000.0f));
                    let t262 = add(t0.air.medium.at_eye, add(add(t259, t260), t261));
                    let t263 = min(max(t262, -60.0f), 40.0f);
                    let t264 = i32(round(t263));
                    let t265 = sub(t263, f32(t264));
                    let t266 = add(0.055507336f, mul(t265, add(0.009671513f, mul(t265, 0.0013264727f))));
                    let t267 = add(1.0f, mul(t265, add(0.6931472f, mul(t265, add(0.24022242f, mul(t265, t266))))));
                    let t268 = bitcast<f32>((bitcast<i32>(t267) + (t264 << 23u)));
                    let t269 = (0i < t0.air.has_table);
                    var t270: f32;
                    if (t233 | t269) {
                        t270 = 4.0f;
                    } else {
                        let t271 = min(max(add(t20, mul(t27, t258)), -60.0f), 40.0f);
                        let t272 = i32(round(t271));
                        let t273 = sub(t271, f32(t272));
                        let t274 = add(0.055507336f, mul(t273, add(0.009671513f, mul(t273, 0.0013264727f))));
                        let t275 = add(1.0f, mul(t273, add(0.6931472f, mul(t273, add(0.24022242f, mul(t273,
                            t274))))));
                        let t276 = mul(max(max(t26, bitcast<f32>((bitcast<i32>(t275) + (t272 << 23u)))), t268),
                            0.4f);
                        let t277 = add(mul(sub(t257, t249), 0.33333334f), mul(sub(t258, select(0.0f, t43, t240)),
                            add(t276, mul(t29, 0.2f))));
                        t270 = add(floor(min(max(t277, 0.0f), 3.0f)), 1.0f);
                    }
                    let t278 = mul(sub(t257, t249), recip(t270));
                    var t279 = 0.0f;
                    var t280 = 0.0f;
                    var t281 = -1.0f;
                    var t282 = -1.0f;
                    if t233 {
                        let t283 = mul(sub(1.0f, t173.cone_offset), recip(max(t173.cone_scale, 0.5f)));
                        let t284 = sub(add(mul(t218, t218), mul(t221, t221)), mul(t283, t283));
                        let t285 = min(add(t221, square_root(min(max(t284, 1.323489e-23f), 1.2676506e30f))), 4.0f);
                        let t286 = select(0.0f, mul(t285, recip(max(add(t218, t283), 8.271806e-25f))),
                            ((0.0f < t284) & (9.094947e-13f < t285)));
                        let t287 = max(mul(sub(t283, t218), recip(max(t285, 9.094947e-13f))), 9.094947e-13f);
                        let t288 = bitcast<i32>(min(t287, 1.2379401e27f));
                        let t289 = ((t288 - 1060439283i) >> 23u);
                        let t290 = sub(bitcast<f32>((t288 - (t289 << 23u))), 1.0f);
                        let t291 = mul(t290, add(0.29726264f, mul(t290, add(-0.27269801f, mul(t290,
                            0.17063443f)))));
                        let t292 = add(-0.7213759f, mul(t290, add(0.48046502f, mul(t290, add(-0.35896185f,
                            t291)))));
                        let t293 = add(f32(t289), mul(t290, add(1.4426997f, mul(t290, t292))));
                        let t294 = bitcast<i32>(min(max(t286, 9.094947e-13f), 1.2379401e27f));
                        let t295 = ((t294 - 1060439283i) >> 23u);
                        let t296 = sub(bitcast<f32>((t294 - (t295 << 23u))), 1.0f);
                        let t297 = mul(t296, add(0.29726264f, mul(t296, add(-0.27269801f, mul(t296,
                            0.17063443f)))));
                        let t298 = add(-0.7213759f, mul(t296, add(0.48046502f, mul(t296, add(-0.35896185f,
                            t297)))));
                        let t299 = add(f32(t295), mul(t296, add(1.4426997f, mul(t296, t298))));
                        let t300 = recip(max(t278, 9.313226e-10f));
                        let t301 = ((t249 < t299) & (t299 < t257));
                        let t302 = min(floor(min(max(add(mul(sub(t293, t249), t300), 0.5f), 1.0f), 3.0f)),
                            select(4.0f, 2.0f, t301));
                        let t303 = (t293 < t299);
                        let t304 = select(-1.0f, t302, (((t249 < t293) & (t293 < t257)) & t303));
                        let t305 = max(floor(min(max(add(mul(sub(t299, t249), t300), 0.5f), 1.0f), 3.0f)),
                            add(t304, 1.0f));
                        t279 = t293;
                        t280 = t299;
                        t281 = t304;
                        t282 = select(-1.0f, t305, (t301 & t303));
                    }
                    var t306 = 0.0f;
                    var t307 = 0.0f;
                    var t308 = 0.0f;
                    if t269 {
                        let t309 = min(max(mul(t249, 64.0f), -896.0f), 1791.0f);
                        let t310 = floor(t309);
                        let t311 = (i32(t310) + 2433i);
                        let t312 = bitcast<vec3f>(frame_vec4(split_phases() + t311).xyz);
                        let t313 = bitcast<vec3f>(frame_vec4(split_phases() + (t311 + 1i)).xyz);
                        let t314 = sub(t309, t310);
                        t306 = add(t312.x, mul(sub(t313.x, t312.x), t314));
                        t307 = add(t312.y, mul(sub(t313.y, t312.y), t314));
                        t308 = add(t312.z, mul(sub(t313.z, t312.z), t314));
                    }
                    var t316 = 0.0f;
                    var t317 = 0.0f;
                    var t318 = 0.0f;
                    var t319 = 0i;
                    var t320 = t249;
                    var t321 = t306;
                    var t322 = t307;
                    var t323 = t308;
                    for (var t315 = 0; t315 < 16i; t315++) {
                        let t324 = t316;
                        let t325 = t317;
                        let t326 = t318;
                        let t327 = t319;
                        let t328 = t320;
                        let t329 = t321;
                        let t330 = t322;
                        let t331 = t323;
                        let t332 = f32((t327 >> 2u));
                        let t333 = (t332 < t270);
                        var t334 = t324;
                        var t335 = t325;
                        var t336 = t326;
                        var t337 = t327;
                        var t338 = t328;
                        var t339 = t329;
                        var t340 = t330;
                        var t341 = t331;
                        if t333 {
                            let t342 = (t327 + 1i);
                            let t343 = ((t342 & 2i) == 0i);
                            let t344 = select(0.3300095f, 0.06943184f, t343);
                            let t345 = select(select(add(t249, mul(t332, t278)), t280, (t332 == t282)), t279,
                                (t332 == t281));
                            let t346 = add(t332, 1.0f);
                            let t347 = select(select(add(t249, mul(t346, t278)), t280, (t346 == t282)), t279,
                                (t346 == t281));
                            let t348 = sub(t347, t345);
                            let t349 = add(t345, mul(select(t344, sub(1.0f, t344), !((t327 & 2i) == 0i)), t348));
                            let t350 = i32(round(t349));
                            let t351 = sub(t349, f32(t350));
                            let t352 = add(0.055507336f, mul(t351, add(0.009671513f, mul(t351, 0.0013264727f))));
                            let t353 = add(1.0f, mul(t351, add(0.6931472f, mul(t351, add(0.24022242f, mul(t351,
                                t352))))));
                            let t354 = bitcast<f32>((bitcast<i32>(t353) + (t350 << 23u)));
                            let t355 = recip(t354);
                            let t356 = add(t354, t355);
                            let t357 = sub(t354, t355);
                            let t358 = min(max(add(t211, mul(mul(t217, t357), 0.5f)), 0.0f), 1099511600000.0f);
                            let t359 = min(mul(mul(t217, t356), 0.5f), 1099511600000.0f);
                            let t360 = recip(t356);
                            let t361 = mul(bitcast<f32>((bitcast<i32>(t357) ^ i32(-2147483648))), t360);
                            let t362 = mul(t360, 2.0f);
                            var t363 = t26;
                            var t364: f32;
                            if t250 {
                                let t365 = add(t20, mul(t27, t358));
                                let t366 = min(max(t365, -60.0f), 40.0f);
                                let t367 = i32(round(t366));
                                let t368 = sub(t366, f32(t367));
                                let t369 = add(0.055507336f, mul(t368, add(0.009671513f, mul(t368,
                                    0.0013264727f))));
                                let t370 = add(1.0f, mul(t368, add(0.6931472f, mul(t368, add(0.24022242f, mul(t368,
                                    t369))))));
                                let t371 = bitcast<f32>((bitcast<i32>(t370) + (t367 << 23u)));
                                let t372 = mul(bitcast<f32>((bitcast<i32>(sub(t20, t365)) & 2147483647i)),
                                    0.6931472f);
                                let t373 = min(t372, 0.0625f);
                                let t374 = mul(bitcast<f32>((bitcast<i32>(sub(t26, t371)) & 2147483647i)),
                                    recip(min(max(t372, 0.0625f), 1.2676506e30f)));
                                let t375 = select(max(t374, min(t26, t371)), mul(add(t26, t371), sub(0.5f,
                                    mul(mul(t373, t373), 0.041666668f))), (t372 < 0.0625f));
                                let t376 = mul(bitcast<f32>((bitcast<i32>(sub(t262, t365)) & 2147483647i)),
                                    0.6931472f);
                                let t377 = min(t376, 0.0625f);
                                let t378 = mul(bitcast<f32>((bitcast<i32>(sub(t268, t371)) & 2147483647i)),
                                    recip(min(max(t376, 0.0625f), 1.2676506e30f)));
                                let t379 = select(max(t378, min(t268, t371)), mul(add(t268, t371), sub(0.5f,
                                    mul(mul(t377, t377), 0.041666668f))), (t376 < 0.0625f));
                                t363 = t371;
                                t364 = add(mul(t358, t375), mul(t359, t379));
                            } else {
                                t364 = mul(add(t358, t359), t26);
                            }
                            var t380: f32;
                            if (t173.kind == 2i) {
                                let t381 = add(mul(add(mul(t218, t361), mul(t221, t362)), t173.cone_scale),
                                    t173.cone_offset);
                                let t382 = min(max(t381, 0.0f), 1.0f);
                                let t383 = min(mul(mul(t359, t359), t173.per_range2), 1.0f);
                                let t384 = mul(mul(sub(1.0f, mul(t383, t383)), t382), t382);
                                let t385 = mul(min(max(t364, 0.0f), 27.0f), -1.442695f);
                                let t386 = i32(round(t385));
                                let t387 = sub(t385, f32(t386));
                                let t388 = add(0.055507336f, mul(t387, add(0.009671513f, mul(t387,
                                    0.0013264727f))));
                                let t389 = add(1.0f, mul(t387, add(0.6931472f, mul(t387, add(0.24022242f, mul(t387,
                                    t388))))));
                                let t390 = select(0.0f, bitcast<f32>((bitcast<i32>(t389) + (t386 << 23u))),
                                    (t364 < 27.0f));
                                let t391 = select(0.0f, t384,
                                    (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t384) & 2147483647i))));
                                t380 = mul(t390, t391);
                            } else {
                                let t392 = mul(min(max(t364, 0.0f), 27.0f), -1.442695f);
                                let t393 = i32(round(t392));
                                let t394 = sub(t392, f32(t393));
                                let t395 = add(0.055507336f, mul(t394, add(0.009671513f, mul(t394,
                                    0.0013264727f))));
                                let t396 = add(1.0f, mul(t394, add(0.6931472f, mul(t394, add(0.24022242f, mul(t394,
                                    t395))))));
                                let t397 = select(0.0f, bitcast<f32>((bitcast<i32>(t396) + (t393 << 23u))),
                                    (t364 < 27.0f));
                                t380 = t397;
                            }
                            let t398 = mul(mul(t363, t220), t380);
                            let t399 = select(0.0f, t398,
                                (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t398) & 2147483647i))));
                            let t400 = select(0.0f, t399, t333);
                            let t401 = mul(select(0.32607257f, 0.17392743f, t343), t348);
                            var t402: f32;
                            var t403: f32;
                            var t404: f32;
                            var t405 = t328;
                            var t406 = t329;
                            var t407 = t330;
                            var t408 = t331;
                            if t269 {
                                let t409 = add(t328, t401);
                                let t410 = min(max(mul(t409, 64.0f), -896.0f), 1791.0f);
                                let t411 = floor(t410);
                                let t412 = (i32(t411) + 2433i);
                                let t413 = bitcast<vec3f>(frame_vec4(split_phases() + t412).xyz);
                                let t414 = bitcast<vec3f>(frame_vec4(split_phases() + (t412 + 1i)).xyz);
                                let t415 = sub(t410, t411);
                                let t416 = add(t413.x, mul(sub(t414.x, t413.x), t415));
                                let t417 = add(t413.y, mul(sub(t414.y, t413.y), t415));
                                let t418 = add(t413.z, mul(sub(t414.z, t413.z), t415));
                                t402 = add(t324, mul(sub(t329, t416), t400));
                                t403 = add(t325, mul(sub(t330, t417), t400));
                                t404 = add(t326, mul(sub(t331, t418), t400));
                                t405 = t409;
                                t406 = t416;
                                t407 = t417;
                                t408 = t418;
                            } else {
                                let t419 = sub(1.0f, t0.air.g);
                                let t420 = max(add(mul(t419, t419), mul(add(t0.air.g, t0.air.g), sub(1.0f, t361))),
                                    1e-5f);
                                let t421 = recip(mul(t420, square_root(min(max(t420, 1.323489e-23f),
                                    1.2676506e30f))));
                                let t422 = mul(mul(t362, t401), 0.6931472f);
                                let t423 = select(0.0f, t422,
                                    (8.881784e-16f <= bitcast<f32>((bitcast<i32>(t422) & 2147483647i))));
                                let t424 = mul(mul(mul(sub(1.0f, mul(t0.air.g, t0.air.g)), 0.07957747f), t421),
                                    t423);
                                let t425 = mul(t424, t400);
                                t402 = add(t324, t425);
                                t403 = add(t325, t425);
                                t404 = add(t326, t425);
                            }
                            t334 = t402;
                            t335 = t403;
                            t336 = t404;
                            t337 = t342;
                            t338 = t405;
                            t339 = t406;
                            t340 = t407;
                            t341 = t408;
                        }
                        t316 = t334;
                        t317 = t335;
                        t318 = t336;
                        t319 = t337;
                        t320 = t338;
                        t321 = t339;
                        t322 = t340;
                        t323 = t341;
                    }
                    let t426 = min(max(t316, 0.0f), 1.2676506e30f);
                    let t427 = min(max(t317, 0.0f), 1.2676506e30f);
                    let t428 = min(max(t318, 0.0f), 1.2676506e30f);
                    let t429 = select(0.0f, t426,
                        (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t426) & 2147483647i))));
                    let t430 = select(0.0f, t427,
                        (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t427) & 2147483647i))));
                    let t431 = select(0.0f, t428,
                        (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t428) & 2147483647i))));
                    t241 = select(0.0f, t429, t240);
                    t242 = select(0.0f, t430, t240);
                    t243 = select(0.0f, t431, t240);
                }
                t205 = mul(t241, t164);
                t206 = mul(t242, t164);
                t207 = mul(t243, t164);
            }
            t174 = t205;
            t175 = t206;
            t176 = t207;
        }
        let t432 = (0i < (t173.receivers & 524288i));
        let t433 = min(max(mul(t174, select(1.0f, t44, t432)), 0.0f), 1099511600000.0f);
        let t434 = min(max(mul(t175, select(1.0f, t45, t432)), 0.0f), 1099511600000.0f);
        let t435 = min(max(mul(t176, select(1.0f, t46, t432)), 0.0f), 1099511600000.0f);
        let t436 = select(0.0f, t433, (8.271806e-25f <= bitcast<f32>((bitcast<i32>(t433) & 2147483647i))));
        let t437 = select(0.0f, t434, (8.271806e-25f <= bitcast<f32>((bitcast<i32>(t434) & 2147483647i))));
        let t438 = select(0.0f, t435, (8.271806e-25f <= bitcast<f32>((bitcast<i32>(t435) & 2147483647i))));
        t167 = add(t170, mul(t436, t173.color.x));
        t168 = add(t171, mul(t437, t173.color.y));
        t169 = add(t172, mul(t438, t173.color.z));
    }
    let t439 = add(t0.fog.color.x, mul(t167, t0.air.scatter));
    let t440 = add(t0.fog.color.y, mul(t168, t0.air.scatter));
    let t441 = add(t0.fog.color.z, mul(t169, t0.air.scatter));
    let t442 = vec3f(select(0.0f, min(t439, 1.1529215e18f), (9.094947e-13f <= t439)), select(0.0f, min(t440,
        1.1529215e18f), (9.094947e-13f <= t440)), select(0.0f, min(t441, 1.1529215e18f), (9.094947e-13f <= t441)));
    return t442;
}

fn empty_veil(features: i32, pixel: vec2f) -> f32 {
    let t0 = uniforms();
    var t1 = t0.empty_veil;
    if !((features & 4194304i) == 0i) {
        let t2 = (0i < t0.view.perspective);
        var t3: f32;
        if t2 {
            let t4 = max(mul(sub(pixel.x, t0.view.axis.x), t0.view.ray_step.x), -1099511600000.0f);
            let t5 = min(t4, 1099511600000.0f);
            let t6 = max(mul(sub(pixel.y, t0.view.axis.y), t0.view.ray_step.y), -1099511600000.0f);
            let t7 = min(t6, 1099511600000.0f);
            let t8 = (0i < 1i);
            let t9 = select(0.0f, t5, t8);
            let t10 = select(0.0f, t7, t8);
            let t11 = !t8;
            let t12 = min(max(add(add(mul(t9, t9), mul(t10, t10)), 1.0f), 1.323489e-23f), 1.2676506e30f);
            let t13 = square_root(t12);
            let t14 = recip(t13);
            let t15 = mul(t0.air.medium.slope.x, min(max(select(0.0f, t5, t11), -1099511600000.0f),
                1099511600000.0f));
            let t16 = mul(t0.air.medium.slope.y, min(max(select(0.0f, t7, t11), -1099511600000.0f),
                1099511600000.0f));
            let t17 = mul(t0.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
            let t18 = add(t0.air.medium.at_eye, add(add(t15, t16), t17));
            let t19 = min(max(t18, -60.0f), 40.0f);
            let t20 = i32(round(t19));
            let t21 = sub(t19, f32(t20));
            let t22 = mul(t21, add(0.055507336f, mul(t21, add(0.009671513f, mul(t21, 0.0013264727f)))));
            let t23 = bitcast<i32>(add(1.0f, mul(t21, add(0.6931472f, mul(t21, add(0.24022242f, t22))))));
            let t24 = bitcast<f32>((t23 + (t20 << 23u)));
            let t25 = add(mul(t0.air.medium.slope.x, mul(t9, t14)), mul(t0.air.medium.slope.y, mul(t10, t14)));
            let t26 = min(mul(min(max(1099511600000.0f, 0.0f), 1099511600000.0f), t13), 1099511600000.0f);
            let t27 = add(t18, mul(add(t25, mul(t0.air.medium.slope.z, mul(-1.0f, t14))), t26));
            let t28 = min(max(t27, -60.0f), 40.0f);
            let t29 = i32(round(t28));
            let t30 = sub(t28, f32(t29));
            let t31 = mul(t30, add(0.055507336f, mul(t30, add(0.009671513f, mul(t30, 0.0013264727f)))));
            let t32 = bitcast<i32>(add(1.0f, mul(t30, add(0.6931472f, mul(t30, add(0.24022242f, t31))))));
            let t33 = bitcast<f32>((t32 + (t29 << 23u)));
            let t34 = mul(bitcast<f32>((bitcast<i32>(sub(t18, t27)) & 2147483647i)), 0.6931472f);
            let t35 = min(t34, 0.0625f);
            let t36 = mul(bitcast<f32>((bitcast<i32>(sub(t24, t33)) & 2147483647i)), recip(min(max(t34, 0.0625f),
                1.2676506e30f)));
            let t37 = select(max(t36, min(t24, t33)), mul(add(t24, t33), sub(0.5f, mul(mul(t35, t35),
                0.041666668f))), (t34 < 0.0625f));
            t3 = mul(t26, t37);
        } else {
            let t38 = max(mul(sub(pixel.x, t0.view.axis.x), t0.view.ray_step.x), -1099511600000.0f);
            let t39 = min(t38, 1099511600000.0f);
            let t40 = max(mul(sub(pixel.y, t0.view.axis.y), t0.view.ray_step.y), -1099511600000.0f);
            let t41 = min(t40, 1099511600000.0f);
            let t42 = select(0.0f, t39, t2);
            let t43 = select(0.0f, t41, t2);
            let t44 = !t2;
            let t45 = min(max(add(add(mul(t42, t42), mul(t43, t43)), 1.0f), 1.323489e-23f), 1.2676506e30f);
            let t46 = square_root(t45);
            let t47 = recip(t46);
            let t48 = mul(t0.air.medium.slope.x, min(max(select(0.0f, t39, t44), -1099511600000.0f),
                1099511600000.0f));
            let t49 = mul(t0.air.medium.slope.y, min(max(select(0.0f, t41, t44), -1099511600000.0f),
                1099511600000.0f));
            let t50 = mul(t0.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
            let t51 = add(t0.air.medium.at_eye, add(add(t48, t49), t50));
            let t52 = min(max(t51, -60.0f), 40.0f);
            let t53 = i32(round(t52));
            let t54 = sub(t52, f32(t53));
            let t55 = mul(t54, add(0.055507336f, mul(t54, add(0.009671513f, mul(t54, 0.0013264727f)))));
            let t56 = bitcast<i32>(add(1.0f, mul(t54, add(0.6931472f, mul(t54, add(0.24022242f, t55))))));
            let t57 = bitcast<f32>((t56 + (t53 << 23u)));
            let t58 = add(mul(t0.air.medium.slope.x, mul(t42, t47)), mul(t0.air.medium.slope.y, mul(t43, t47)));
            let t59 = min(mul(min(max(1099511600000.0f, 0.0f), 1099511600000.0f), t46), 1099511600000.0f);
            let t60 = add(t51, mul(add(t58, mul(t0.air.medium.slope.z, mul(-1.0f, t47))), t59));
            let t61 = min(max(t60, -60.0f), 40.0f);
            let t62 = i32(round(t61));
            let t63 = sub(t61, f32(t62));
            let t64 = mul(t63, add(0.055507336f, mul(t63, add(0.009671513f, mul(t63, 0.0013264727f)))));
            let t65 = bitcast<i32>(add(1.0f, mul(t63, add(0.6931472f, mul(t63, add(0.24022242f, t64))))));
            let t66 = bitcast<f32>((t65 + (t62 << 23u)));
            let t67 = mul(bitcast<f32>((bitcast<i32>(sub(t51, t60)) & 2147483647i)), 0.6931472f);
            let t68 = min(t67, 0.0625f);
            let t69 = mul(bitcast<f32>((bitcast<i32>(sub(t57, t66)) & 2147483647i)), recip(min(max(t67, 0.0625f),
                1.2676506e30f)));
            let t70 = select(max(t69, min(t57, t66)), mul(add(t57, t66), sub(0.5f, mul(mul(t68, t68),
                0.041666668f))), (t67 < 0.0625f));
            t3 = mul(t59, t70);
        }
        let t71 = mul(min(max(t3, 0.0f), 27.0f), -1.442695f);
        let t72 = i32(round(t71));
        let t73 = sub(t71, f32(t72));
        let t74 = mul(t73, add(0.055507336f, mul(t73, add(0.009671513f, mul(t73, 0.0013264727f)))));
        let t75 = bitcast<i32>(add(1.0f, mul(t73, add(0.6931472f, mul(t73, add(0.24022242f, t74))))));
        let t76 = sub(1.0f, select(0.0f, bitcast<f32>((t75 + (t72 << 23u))), (t3 < 27.0f)));
        t1 = t76;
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
    let t6 = (0i < t5.view.perspective);
    var t7: f32;
    if t6 {
        let t8 = max(mul(sub(pixel.x, t5.view.axis.x), t5.view.ray_step.x), -1099511600000.0f);
        let t9 = min(t8, 1099511600000.0f);
        let t10 = max(mul(sub(pixel.y, t5.view.axis.y), t5.view.ray_step.y), -1099511600000.0f);
        let t11 = min(t10, 1099511600000.0f);
        let t12 = (0i < 1i);
        let t13 = select(0.0f, t9, t12);
        let t14 = select(0.0f, t11, t12);
        let t15 = !t12;
        let t16 = min(max(add(add(mul(t13, t13), mul(t14, t14)), 1.0f), 1.323489e-23f), 1.2676506e30f);
        let t17 = square_root(t16);
        let t18 = recip(t17);
        let t19 = mul(t5.air.medium.slope.x, min(max(select(0.0f, t9, t15), -1099511600000.0f), 1099511600000.0f));
        let t20 = mul(t5.air.medium.slope.y, min(max(select(0.0f, t11, t15), -1099511600000.0f), 1099511600000.0f));
        let t21 = mul(t5.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
        let t22 = add(t5.air.medium.at_eye, add(add(t19, t20), t21));
        let t23 = min(max(t22, -60.0f), 40.0f);
        let t24 = i32(round(t23));
        let t25 = sub(t23, f32(t24));
        let t26 = mul(t25, add(0.055507336f, mul(t25, add(0.009671513f, mul(t25, 0.0013264727f)))));
        let t27 = bitcast<i32>(add(1.0f, mul(t25, add(0.6931472f, mul(t25, add(0.24022242f, t26))))));
        let t28 = bitcast<f32>((t27 + (t24 << 23u)));
        let t29 = add(mul(t5.air.medium.slope.x, mul(t13, t18)), mul(t5.air.medium.slope.y, mul(t14, t18)));
        let t30 = min(mul(min(max(1099511600000.0f, 0.0f), 1099511600000.0f), t17), 1099511600000.0f);
        let t31 = add(t22, mul(add(t29, mul(t5.air.medium.slope.z, mul(-1.0f, t18))), t30));
        let t32 = min(max(t31, -60.0f), 40.0f);
        let t33 = i32(round(t32));
        let t34 = sub(t32, f32(t33));
        let t35 = mul(t34, add(0.055507336f, mul(t34, add(0.009671513f, mul(t34, 0.0013264727f)))));
        let t36 = bitcast<i32>(add(1.0f, mul(t34, add(0.6931472f, mul(t34, add(0.24022242f, t35))))));
        let t37 = bitcast<f32>((t36 + (t33 << 23u)));
        let t38 = mul(bitcast<f32>((bitcast<i32>(sub(t22, t31)) & 2147483647i)), 0.6931472f);
        let t39 = min(t38, 0.0625f);
        let t40 = mul(bitcast<f32>((bitcast<i32>(sub(t28, t37)) & 2147483647i)), recip(min(max(t38, 0.0625f),
            1.2676506e30f)));
        let t41 = select(max(t40, min(t28, t37)), mul(add(t28, t37), sub(0.5f, mul(mul(t39, t39), 0.041666668f))),
            (t38 < 0.0625f));
        t7 = mul(t30, t41);
    } else {
        let t42 = max(mul(sub(pixel.x, t5.view.axis.x), t5.view.ray_step.x), -1099511600000.0f);
        let t43 = min(t42, 1099511600000.0f);
        let t44 = max(mul(sub(pixel.y, t5.view.axis.y), t5.view.ray_step.y), -1099511600000.0f);
        let t45 = min(t44, 1099511600000.0f);
        let t46 = select(0.0f, t43, t6);
        let t47 = select(0.0f, t45, t6);
        let t48 = !t6;
        let t49 = min(max(add(add(mul(t46, t46), mul(t47, t47)), 1.0f), 1.323489e-23f), 1.2676506e30f);
        let t50 = square_root(t49);
        let t51 = recip(t50);
        let t52 = mul(t5.air.medium.slope.x, min(max(select(0.0f, t43, t48), -1099511600000.0f), 1099511600000.0f));
        let t53 = mul(t5.air.medium.slope.y, min(max(select(0.0f, t45, t48), -1099511600000.0f), 1099511600000.0f));
        let t54 = mul(t5.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
        let t55 = add(t5.air.medium.at_eye, add(add(t52, t53), t54));
        let t56 = min(max(t55, -60.0f), 40.0f);
        let t57 = i32(round(t56));
        let t58 = sub(t56, f32(t57));
        let t59 = mul(t58, add(0.055507336f, mul(t58, add(0.009671513f, mul(t58, 0.0013264727f)))));
        let t60 = bitcast<i32>(add(1.0f, mul(t58, add(0.6931472f, mul(t58, add(0.24022242f, t59))))));
        let t61 = bitcast<f32>((t60 + (t57 << 23u)));
        let t62 = add(mul(t5.air.medium.slope.x, mul(t46, t51)), mul(t5.air.medium.slope.y, mul(t47, t51)));
        let t63 = min(mul(min(max(1099511600000.0f, 0.0f), 1099511600000.0f), t50), 1099511600000.0f);
        let t64 = add(t55, mul(add(t62, mul(t5.air.medium.slope.z, mul(-1.0f, t51))), t63));
        let t65 = min(max(t64, -60.0f), 40.0f);
        let t66 = i32(round(t65));
        let t67 = sub(t65, f32(t66));
        let t68 = mul(t67, add(0.055507336f, mul(t67, add(0.009671513f, mul(t67, 0.0013264727f)))));
        let t69 = bitcast<i32>(add(1.0f, mul(t67, add(0.6931472f, mul(t67, add(0.24022242f, t68))))));
        let t70 = bitcast<f32>((t69 + (t66 << 23u)));
        let t71 = mul(bitcast<f32>((bitcast<i32>(sub(t55, t64)) & 2147483647i)), 0.6931472f);
        let t72 = min(t71, 0.0625f);
        let t73 = mul(bitcast<f32>((bitcast<i32>(sub(t61, t70)) & 2147483647i)), recip(min(max(t71, 0.0625f),
            1.2676506e30f)));
        let t74 = select(max(t73, min(t61, t70)), mul(add(t61, t70), sub(0.5f, mul(mul(t72, t72), 0.041666668f))),
            (t71 < 0.0625f));
        t7 = mul(t63, t74);
    }
    let t75 = mul(min(max(t7, 0.0f), 27.0f), -1.442695f);
    let t76 = i32(round(t75));
    let t77 = sub(t75, f32(t76));
    let t78 = mul(t77, add(0.055507336f, mul(t77, add(0.009671513f, mul(t77, 0.0013264727f)))));
    let t79 = bitcast<i32>(add(1.0f, mul(t77, add(0.6931472f, mul(t77, add(0.24022242f, t78))))));
    let t80 = sub(1.0f, select(0.0f, bitcast<f32>((t79 + (t76 << 23u))), (t7 < 27.0f)));
    return vec4f(t0, t1, t2, t80);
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

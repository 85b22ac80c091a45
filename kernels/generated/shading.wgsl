// Generated from src/shading, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

struct Shaded {
    color: vec4f,
    normal: vec3f,
    veil: f32,
}

fn shade(draw: Draw, at: Attributes, taps: MapTaps) -> Shaded {
    let t0 = (draw.variant.features & 7i);
    let t1 = !((draw.variant.features & 4i) == 0i);
    var t2 = 0.0f;
    var t3 = 0.0f;
    var t4 = 0.0f;
    var t5 = 0.0f;
    if ((!(t0 == 0i) & !t1) | !((draw.variant.features & 32832i) == 0i)) {
        let t6 = load_factors(draw.material + MATERIAL_FACTORS);
        var t7 = t6.color.x;
        var t8 = t6.color.y;
        var t9 = t6.color.z;
        var t10 = t6.color.w;
        if !((draw.variant.state & 4096i) == 0i) {
            let t11 = min(mul(t6.color.x, min(at.color.x, 3.4028234663852886e38f)), 1.1529215e18f);
            let t12 = min(mul(t6.color.y, min(at.color.y, 3.4028234663852886e38f)), 1.1529215e18f);
            let t13 = min(mul(t6.color.z, min(at.color.z, 3.4028234663852886e38f)), 1.1529215e18f);
            let t14 = select(0.0f, min(mul(t6.color.w, min(at.color.w, 3.4028234663852886e38f)), 1.0f),
                (8.6736174e-19f <= at.color.w));
            t7 = select(0.0f, t11, (8.6736174e-19f <= at.color.x));
            t8 = select(0.0f, t12, (8.6736174e-19f <= at.color.y));
            t9 = select(0.0f, t13, (8.6736174e-19f <= at.color.z));
            t10 = t14;
        }
        var t15 = t7;
        var t16 = t8;
        var t17 = t9;
        var t18 = t10;
        if !((draw.variant.maps & 1i) == 0i) {
            let t19 = sample_map(draw, at, taps, 1);
            t15 = mul(t7, t19.x);
            t16 = mul(t8, t19.y);
            t17 = mul(t9, t19.z);
            t18 = mul(t10, t19.w);
        }
        var t20 = t15;
        var t21 = t16;
        var t22 = t17;
        var t23 = t18;
        if !((draw.variant.features & 8192i) == 0i) {
            t20 = min(max(t15, 0.0f), 1.1529215e18f);
            t21 = min(max(t16, 0.0f), 1.1529215e18f);
            t22 = min(max(t17, 0.0f), 1.1529215e18f);
            t23 = min(max(t18, 0.0f), 1.1529215e18f);
        }
        t2 = t20;
        t3 = t21;
        t4 = t22;
        t5 = t23;
    }
    let t24 = ((draw.variant.features & 6i) == 2i);
    let t25 = (t0 == 4i);
    var t26 = 0.0f;
    var t27 = 0.0f;
    var t28 = 0.0f;
    if ((t24 | t25) | !((draw.variant.features & 256i) == 0i)) {
        let t29 = add(add(mul(at.normal.x, at.normal.x), mul(at.normal.y, at.normal.y)), mul(at.normal.z,
            at.normal.z));
        let t30 = min(max(t29, 1.323489e-23f), 1.2676506e30f);
        let t31 = recip(square_root(t30));
        let t32 = (t30 == t29);
        let t33 = select(0.0f, mul(at.normal.x, t31), t32);
        let t34 = select(0.0f, mul(at.normal.y, t31), t32);
        let t35 = select(0.0f, mul(at.normal.z, t31), t32);
        var t36 = t33;
        var t37 = t34;
        var t38 = t35;
        if !((draw.variant.maps & 4i) == 0i) {
            let t39 = load_factors(draw.material + MATERIAL_FACTORS);
            let t40 = sample_map(draw, at, taps, 4);
            var t41: f32;
            var t42: f32;
            var t43: f32;
            if !((draw.variant.state & 65536i) == 0i) {
                let t44 = add(add(mul(at.tangent.x, at.tangent.x), mul(at.tangent.y, at.tangent.y)),
                    mul(at.tangent.z, at.tangent.z));
                let t45 = min(max(t44, 1.323489e-23f), 1.2676506e30f);
                let t46 = recip(square_root(t45));
                let t47 = (t45 == t44);
                let t48 = select(0.0f, mul(at.tangent.x, t46), t47);
                let t49 = select(0.0f, mul(at.tangent.y, t46), t47);
                let t50 = select(0.0f, mul(at.tangent.z, t46), t47);
                let t51 = min(max(at.tangent.w, -1.0f), 1.0f);
                let t52 = sub(mul(t40.z, 2.0f), 1.0f);
                let t53 = mul(sub(mul(t40.x, 2.0f), 1.0f), t39.normal_scale);
                let t54 = mul(sub(mul(t40.y, 2.0f), 1.0f), t39.normal_scale);
                let t55 = add(mul(t48, t53), mul(mul(sub(mul(t34, t50), mul(t35, t49)), t51), t54));
                let t56 = add(mul(t49, t53), mul(mul(sub(mul(t35, t48), mul(t33, t50)), t51), t54));
                let t57 = add(mul(t50, t53), mul(mul(sub(mul(t33, t49), mul(t34, t48)), t51), t54));
                let t58 = add(t55, mul(t33, t52));
                let t59 = add(t56, mul(t34, t52));
                let t60 = add(t57, mul(t35, t52));
                let t61 = add(add(mul(t58, t58), mul(t59, t59)), mul(t60, t60));
                let t62 = min(max(t61, 1.323489e-23f), 1.2676506e30f);
                let t63 = recip(square_root(t62));
                let t64 = (t62 == t61);
                t41 = select(0.0f, mul(t58, t63), t64);
                t42 = select(0.0f, mul(t59, t63), t64);
                t43 = select(0.0f, mul(t60, t63), t64);
            } else {
                let t65 = uniforms();
                let t66 = (0i < t65.view.perspective);
                let t67 = select(0.0f, mul(sub(at.pixel.x, t65.view.axis.x), t65.view.ray_step.x), t66);
                let t68 = select(0.0f, mul(sub(at.pixel.y, t65.view.axis.y), t65.view.ray_step.y), t66);
                let t69 = bitcast<f32>((bitcast<i32>(t67) ^ i32(-2147483648)));
                let t70 = bitcast<f32>((bitcast<i32>(t68) ^ i32(-2147483648)));
                let t71 = mul(add(mul(t69, at.slope.x), t65.view.ray_step.x), at.tangent.w);
                let t72 = mul(mul(t70, at.slope.x), at.tangent.w);
                let t73 = mul(mul(1.0f, at.slope.x), at.tangent.w);
                let t74 = mul(mul(t69, at.slope.y), at.tangent.w);
                let t75 = mul(add(mul(t70, at.slope.y), t65.view.ray_step.y), at.tangent.w);
                let t76 = mul(mul(1.0f, at.slope.y), at.tangent.w);
                let t77 = mapping_of(draw, 4);
                let t78 = (!((draw.variant.state & 2048i) == 0i) & !((t77.mapping.flags & 128i) == 0i));
                var t79 = at.uv.right.x;
                var t80 = at.uv.right.y;
                var t81 = at.uv.down.x;
                var t82 = at.uv.down.y;
                if t78 {
                    t79 = at.second_uv.right.x;
                    t80 = at.second_uv.right.y;
                    t81 = at.second_uv.down.x;
                    t82 = at.second_uv.down.y;
                }
                var t83 = t79;
                var t84 = t80;
                var t85 = t81;
                var t86 = t82;
                if !((t77.mapping.flags & 256i) == 0i) {
                    t83 = add(mul(t77.mapping.u_row.x, t79), mul(t77.mapping.u_row.y, t80));
                    t84 = add(mul(t77.mapping.v_row.x, t79), mul(t77.mapping.v_row.y, t80));
                    t85 = add(mul(t77.mapping.u_row.x, t81), mul(t77.mapping.u_row.y, t82));
                    t86 = add(mul(t77.mapping.v_row.x, t81), mul(t77.mapping.v_row.y, t82));
                }
                let t87 = sub(mul(t74, t84), mul(t71, t86));
                let t88 = sub(mul(t75, t84), mul(t72, t86));
                let t89 = sub(mul(t76, t84), mul(t73, t86));
                let t90 = sub(mul(t88, t35), mul(t89, t34));
                let t91 = sub(mul(t89, t33), mul(t87, t35));
                let t92 = sub(mul(t87, t34), mul(t88, t33));
                let t93 = add(add(mul(t90, t90), mul(t91, t91)), mul(t92, t92));
                let t94 = min(max(t93, 1.323489e-23f), 1.2676506e30f);
                let t95 = recip(square_root(t94));
                let t96 = (t94 == t93);
                let t97 = select(0.0f, mul(t90, t95), t96);
                let t98 = select(0.0f, mul(t91, t95), t96);
                let t99 = select(0.0f, mul(t92, t95), t96);
                let t100 = add(mul(sub(mul(t71, t85), mul(t74, t83)), t97), mul(sub(mul(t72, t85), mul(t75, t83)),
                    t98));
                let t101 = (add(t100, mul(sub(mul(t73, t85), mul(t76, t83)), t99)) < -7.888609e-31f);
                let t102 = select(1.0f, -1.0f, t101);
                let t103 = sub(mul(t40.z, 2.0f), 1.0f);
                let t104 = mul(sub(mul(t40.x, 2.0f), 1.0f), t39.normal_scale);
                let t105 = mul(sub(mul(t40.y, 2.0f), 1.0f), t39.normal_scale);
                let t106 = add(mul(mul(sub(mul(t98, t35), mul(t99, t34)), t102), t104), mul(t97, t105));
                let t107 = add(mul(mul(sub(mul(t99, t33), mul(t97, t35)), t102), t104), mul(t98, t105));
                let t108 = add(mul(mul(sub(mul(t97, t34), mul(t98, t33)), t102), t104), mul(t99, t105));
                let t109 = add(t106, mul(t33, t103));
                let t110 = add(t107, mul(t34, t103));
                let t111 = add(t108, mul(t35, t103));
                let t112 = add(add(mul(t109, t109), mul(t110, t110)), mul(t111, t111));
                let t113 = min(max(t112, 1.323489e-23f), 1.2676506e30f);
                let t114 = recip(square_root(t113));
                let t115 = (t113 == t112);
                t41 = select(0.0f, mul(t109, t114), t115);
                t42 = select(0.0f, mul(t110, t114), t115);
                t43 = select(0.0f, mul(t111, t114), t115);
            }
            t36 = t41;
            t37 = t42;
            t38 = t43;
        }
        t26 = t36;
        t27 = t37;
        t28 = t38;
    }
    var t116 = 0.0f;
    var t117 = 0.0f;
    var t118 = 0.0f;
    var t119 = 0.0f;
    var t120 = 0.0f;
    var t121 = 0.0f;
    var t122 = 0.0f;
    var t123 = 0.0f;
    var t124 = 0.0f;
    var t125 = 0.0f;
    var t126 = 0.0f;
    var t127 = 0.0f;
    var t128 = 0.0f;
    var t129 = 0.0f;
    var t130 = 0.0f;
    var t131 = 0.0f;
    var t132 = 0.0f;
    var t133 = 0.0f;
    var t134 = 0.0f;
    var t135 = 0.0f;
    if t24 {
        var t136: f32;
        if !((draw.variant.maps & 8i) == 0i) {
            let t137 = mul(load_factors(draw.material + MATERIAL_FACTORS).occlusion_strength, sub(sample_map(draw,
                at, taps, 8).x, 1.0f));
            t136 = add(1.0f, t137);
        } else {
            t136 = 1.0f;
        }
        let t138 = uniforms();
        let t139 = mul(t138.ambient.x, t136);
        let t140 = mul(t138.ambient.y, t136);
        let t141 = mul(t138.ambient.z, t136);
        var t142 = t139;
        var t143 = t140;
        var t144 = t141;
        var t145 = 0.0f;
        var t146 = 0.0f;
        var t147 = 0.0f;
        var t148 = 0.0f;
        var t149 = 0.0f;
        var t150 = 0.0f;
        var t151 = 0.0f;
        var t152 = 0.0f;
        var t153 = 0.0f;
        var t154 = 0.0f;
        var t155 = 0.0f;
        var t156 = 0.0f;
        var t157 = 0.0f;
        if (t0 == 3i) {
            let t158 = load_factors(draw.material + MATERIAL_FACTORS);
            var t159: f32;
            var t160: f32;
            var t161: f32;
            var t162: f32;
            if !((draw.variant.maps & 2i) == 0i) {
                let t163 = sample_map(draw, at, taps, 2);
                t159 = t163.x;
                t160 = t163.y;
                t161 = t163.z;
                t162 = t163.w;
            } else {
                t159 = 1.0f;
                t160 = 1.0f;
                t161 = 1.0f;
                t162 = 1.0f;
            }
            var t164: f32;
            var t165: f32;
            var t166: f32;
            var t167: f32;
            var t168: f32;
            var t169: f32;
            var t170: f32;
            if !((draw.variant.features & 4096i) == 0i) {
                let t171 = mul(t158.specular.x, t159);
                let t172 = mul(t158.specular.y, t160);
                let t173 = mul(t158.specular.z, t161);
                let t174 = sub(1.0f, max(max(t171, t172), t173));
                t164 = mul(t2, t174);
                t165 = mul(t3, t174);
                t166 = mul(t4, t174);
                t167 = t171;
                t168 = t172;
                t169 = t173;
                t170 = sub(1.0f, mul(t158.glossiness, t162));
            } else {
                let t175 = mul(t158.metallic, t161);
                let t176 = sub(1.0f, t175);
                let t177 = mul(0.04f, t176);
                t164 = mul(t2, t176);
                t165 = mul(t3, t176);
                t166 = mul(t4, t176);
                t167 = add(mul(t2, t175), t177);
                t168 = add(mul(t3, t175), t177);
                t169 = add(mul(t4, t175), t177);
                t170 = mul(t158.roughness, t160);
            }
            let t178 = max(t170, 0.0525f);
            let t179 = (0i < t138.view.perspective);
            let t180 = select(0.0f, mul(sub(at.pixel.x, t138.view.axis.x), t138.view.ray_step.x), t179);
            let t181 = select(0.0f, mul(sub(at.pixel.y, t138.view.axis.y), t138.view.ray_step.y), t179);
            let t182 = min(max(add(add(mul(t180, t180), mul(t181, t181)), 1.0f), 1.323489e-23f), 1.2676506e30f);
            let t183 = recip(square_root(t182));
            let t184 = mul(bitcast<f32>((bitcast<i32>(t180) ^ i32(-2147483648))), t183);
            let t185 = mul(bitcast<f32>((bitcast<i32>(t181) ^ i32(-2147483648))), t183);
            let t186 = mul(1.0f, t183);
            let t187 = mul(t178, t178);
            let t188 = min(max(add(add(mul(t26, t184), mul(t27, t185)), mul(t28, t186)), 0.0f), 1.0f);
            let t189 = mul(t187, t187);
            t142 = mul(t139, t164);
            t143 = mul(t140, t165);
            t144 = mul(t141, t166);
            t145 = t184;
            t146 = t185;
            t147 = t186;
            t148 = t164;
            t149 = t165;
            t150 = t166;
            t151 = t167;
            t152 = t168;
            t153 = t169;
            t154 = t178;
            t155 = t189;
            t156 = t188;
            t157 = square_root(add(t189, mul(mul(sub(1.0f, t189), t188), t188)));
        }
        var t190 = 0.0f;
        var t191 = 0.0f;
        var t192 = 0.0f;
        if !((draw.variant.features & 512i) == 0i) {
            let t193 = select(1.0f, at.depth, (0i < t138.view.perspective));
            t190 = mul(mul(sub(at.pixel.x, t138.view.axis.x), t138.view.ray_step.x), t193);
            t191 = mul(mul(sub(at.pixel.y, t138.view.axis.y), t138.view.ray_step.y), t193);
            t192 = bitcast<f32>((bitcast<i32>(at.depth) ^ i32(-2147483648)));
        }
        t116 = t136;
        t117 = t142;
        t118 = t143;
        t119 = t144;
        t120 = t145;
        t121 = t146;
        t122 = t147;
        t123 = t148;
        t124 = t149;
        t125 = t150;
        t126 = t151;
        t127 = t152;
        t128 = t153;
        t129 = t154;
        t130 = t155;
        t131 = t156;
        t132 = t157;
        t133 = t190;
        t134 = t191;
        t135 = t192;
    }
    let t194 = this_split();
    var t195 = t117;
    var t196 = t118;
    var t197 = t119;
    if t24 {
        var t199 = t117;
        var t200 = t118;
        var t201 = t119;
        for (var t198 = 0; t198 < t194.light_count; t198++) {
            let t202 = t199;
            let t203 = t200;
            let t204 = t201;
            let t205 = load_light((t194.lights + (t198 * 4i)));
            let t206 = (t0 == 3i);
            var t207: f32;
            var t208: f32;
            var t209: f32;
            if (t205.kind == 3i) {
                var t210: f32;
                var t211: f32;
                var t212: f32;
                if t206 {
                    let t213 = sub(1.0f, t129);
                    let t214 = mul(2.0f, t131);
                    let t215 = add(mul(sub(mul(t26, t214), t120), t205.toward.x), mul(sub(mul(t27, t214), t121),
                        t205.toward.y));
                    let t216 = add(add(mul(t26, t205.toward.x), mul(t27, t205.toward.y)), mul(t28, t205.toward.z));
                    let t217 = mul(t129, t129);
                    let t218 = mul(add(t215, mul(sub(mul(t28, t214), t122), t205.toward.z)), mul(sub(1.0f, t217),
                        add(1.0f, mul(mul(3.0f, t213), t213))));
                    let t219 = min(max(add(mul(add(mul(t216, t217), t218), 0.5f), 0.5f), 0.0f), 1.0f);
                    let t220 = sub(1.0f, t219);
                    let t221 = mul(t131, -9.28f);
                    let t222 = i32(round(t221));
                    let t223 = sub(t221, f32(t222));
                    let t224 = add(0.055507336f, mul(t223, add(0.009671513f, mul(t223, 0.0013264727f))));
                    let t225 = add(1.0f, mul(t223, add(0.6931472f, mul(t223, add(0.24022242f, mul(t223, t224))))));
                    let t226 = mul(min(mul(t213, t213), bitcast<f32>((bitcast<i32>(t225) + (t222 << 23u)))), t213);
                    let t227 = mul(1.04f, add(t226, sub(0.0425f, mul(0.0275f, t129))));
                    let t228 = sub(sub(1.04f, mul(0.572f, t129)), t227);
                    let t229 = min(max(add(mul(t216, 0.5f), 0.5f), 0.0f), 1.0f);
                    let t230 = sub(1.0f, t229);
                    let t231 = max(add(t227, sub(mul(0.022f, t129), 0.04f)), 0.0f);
                    let t232 = mul(add(mul(t205.color.x, t219), mul(t205.ground.x, t220)), add(mul(t126, t228),
                        t231));
                    let t233 = mul(add(mul(t205.color.y, t219), mul(t205.ground.y, t220)), add(mul(t127, t228),
                        t231));
                    let t234 = mul(add(mul(t205.color.z, t219), mul(t205.ground.z, t220)), add(mul(t128, t228),
                        t231));
                    let t235 = add(mul(add(mul(t205.color.x, t229), mul(t205.ground.x, t230)), t123), t232);
                    let t236 = add(mul(add(mul(t205.color.y, t229), mul(t205.ground.y, t230)), t124), t233);
                    let t237 = add(mul(add(mul(t205.color.z, t229), mul(t205.ground.z, t230)), t125), t234);
                    t210 = t235;
                    t211 = t236;
                    t212 = t237;
                } else {
                    let t238 = add(add(mul(t26, t205.toward.x), mul(t27, t205.toward.y)), mul(t28, t205.toward.z));
                    let t239 = min(max(add(mul(t238, 0.5f), 0.5f), 0.0f), 1.0f);
                    let t240 = sub(1.0f, t239);
                    t210 = add(mul(t205.color.x, t239), mul(t205.ground.x, t240));
                    t211 = add(mul(t205.color.y, t239), mul(t205.ground.y, t240));
                    t212 = add(mul(t205.color.z, t239), mul(t205.ground.z, t240));
                }
                t207 = mul(t210, t116);
                t208 = mul(t211, t116);
                t209 = mul(t212, t116);
            } else {
                var t241: f32;
                var t242: f32;
                var t243: f32;
                var t244: f32;
                var t245: f32;
                var t246: f32;
                if (!!((draw.variant.features & 512i) == 0i) | (t205.kind == 0i)) {
                    t241 = t205.toward.x;
                    t242 = t205.toward.y;
                    t243 = t205.toward.z;
                    t244 = t205.color.x;
                    t245 = t205.color.y;
                    t246 = t205.color.z;
                } else {
                    var t247: f32;
                    var t248: f32;
                    var t249: f32;
                    var t250: f32;
                    var t251: f32;
                    var t252: f32;
                    if (t205.kind == 1i) {
                        let t253 = sub(t205.position.x, t133);
                        let t254 = sub(t205.position.y, t134);
                        let t255 = sub(t205.position.z, t135);
                        let t256 = max(add(add(mul(t253, t253), mul(t254, t254)), mul(t255, t255)), 1.323489e-23f);
                        let t257 = recip(square_root(min(t256, 1.2676506e30f)));
                        let t258 = min(mul(t257, t257), 1099511600000.0f);
                        t247 = mul(t253, t257);
                        t248 = mul(t254, t257);
                        t249 = mul(t255, t257);
                        t250 = mul(t205.color.x, t258);
                        t251 = mul(t205.color.y, t258);
                        t252 = mul(t205.color.z, t258);
                    } else {
                        let t259 = sub(t205.position.x, t133);
                        let t260 = sub(t205.position.y, t134);
                        let t261 = sub(t205.position.z, t135);
                        let t262 = add(add(mul(t259, t259), mul(t260, t260)), mul(t261, t261));
                        let t263 = recip(square_root(min(max(t262, 1.323489e-23f), 1.2676506e30f)));
                        let t264 = mul(t259, t263);
                        let t265 = mul(t260, t263);
                        let t266 = mul(t261, t263);
                        let t267 = min(mul(t263, t263), 1099511600000.0f);
                        let t268 = mul(min(t262, 1.2676506e30f), t205.per_range2);
                        let t269 = add(add(mul(t264, t205.toward.x), mul(t265, t205.toward.y)), mul(t266,
                            t205.toward.z));
                        let t270 = min(max(add(mul(t269, t205.cone_scale), t205.cone_offset), 0.0f), 1.0f);
                        let t271 = mul(mul(max(sub(1.0f, mul(t268, t268)), 0.0f), t270), t270);
                        t247 = t264;
                        t248 = t265;
                        t249 = t266;
                        t250 = mul(mul(t205.color.x, t267), t271);
                        t251 = mul(mul(t205.color.y, t267), t271);
                        t252 = mul(mul(t205.color.z, t267), t271);
                    }
                    t241 = t247;
                    t242 = t248;
                    t243 = t249;
                    t244 = t250;
                    t245 = t251;
                    t246 = t252;
                }
                var t272: f32;
                var t273: f32;
                var t274: f32;
                if t206 {
                    let t275 = min(max(add(add(mul(t26, t241), mul(t27, t242)), mul(t28, t243)), 0.0f), 1.0f);
                    let t276 = add(t241, t120);
                    let t277 = add(t242, t121);
                    let t278 = add(t243, t122);
                    let t279 = min(max(add(add(mul(t276, t276), mul(t277, t277)), mul(t278, t278)), 1e-6f), 4.0f);
                    let t280 = max(add(add(mul(t26, t276), mul(t27, t277)), mul(t28, t278)), 0.0f);
                    let t281 = max(add(mul(mul(t280, t280), sub(t130, 1.0f)), t279), mul(t130, t279));
                    let t282 = add(mul(t275, t132), mul(t131, square_root(add(t130, mul(mul(sub(1.0f, t130), t275),
                        t275)))));
                    let t283 = mul(mul(mul(0.5f, t130), mul(t279, t279)), recip(max(mul(mul(t281, t281), max(t282,
                        1e-6f)), 7.888609e-31f)));
                    let t284 = sub(1.0f, mul(0.5f, square_root(t279)));
                    let t285 = mul(t284, t284);
                    let t286 = mul(mul(t285, t285), t284);
                    let t287 = mul(t286, t283);
                    var t288: f32;
                    if !((draw.variant.features & 4096i) == 0i) {
                        t288 = 1.0f;
                    } else {
                        t288 = mul(0.96f, sub(1.0f, t286));
                    }
                    let t289 = sub(t283, t287);
                    t272 = mul(mul(t244, t275), add(add(mul(t123, t288), mul(t126, t289)), t287));
                    t273 = mul(mul(t245, t275), add(add(mul(t124, t288), mul(t127, t289)), t287));
                    t274 = mul(mul(t246, t275), add(add(mul(t125, t288), mul(t128, t289)), t287));
                } else {
                    let t290 = max(add(add(mul(t26, t241), mul(t27, t242)), mul(t28, t243)), 0.0f);
                    t272 = mul(t244, t290);
                    t273 = mul(t245, t290);
                    t274 = mul(t246, t290);
                }
                t207 = t272;
                t208 = t273;
                t209 = t274;
            }
            t199 = add(t202, t207);
            t200 = add(t203, t208);
            t201 = add(t204, t209);
        }
        t195 = t199;
        t196 = t200;
        t197 = t201;
    }
    var t291 = t2;
    var t292 = t3;
    var t293 = t4;
    if t24 {
        let t294 = load_factors(draw.material + MATERIAL_FACTORS);
        var t295 = t195;
        var t296 = t196;
        var t297 = t197;
        if !(t0 == 3i) {
            t295 = mul(t195, t2);
            t296 = mul(t196, t3);
            t297 = mul(t197, t4);
        }
        var t298 = t294.emissive.x;
        var t299 = t294.emissive.y;
        var t300 = t294.emissive.z;
        if !((draw.variant.maps & 16i) == 0i) {
            let t301 = sample_map(draw, at, taps, 16);
            t298 = mul(t294.emissive.x, t301.x);
            t299 = mul(t294.emissive.y, t301.y);
            t300 = mul(t294.emissive.z, t301.z);
        }
        t291 = min(max(add(t295, t298), 0.0f), 1.1529215e18f);
        t292 = min(max(add(t296, t299), 0.0f), 1.1529215e18f);
        t293 = min(max(add(t297, t300), 0.0f), 1.1529215e18f);
    }
    var t302 = t291;
    var t303 = t292;
    var t304 = t293;
    if t1 {
        let t305 = uniforms();
        var t306: f32;
        var t307: f32;
        var t308: f32;
        if t25 {
            t306 = add(mul(t26, 0.5f), 0.5f);
            t307 = add(mul(t27, 0.5f), 0.5f);
            t308 = add(mul(t28, 0.5f), 0.5f);
        } else {
            var t309: f32;
            var t310: f32;
            var t311: f32;
            if (t0 == 7i) {
                t309 = at.uv.uv.x;
                t310 = at.uv.uv.y;
                t311 = 0.0f;
            } else {
                var t312: f32;
                if (t0 == 5i) {
                    t312 = at.depth;
                } else {
                    let t313 = mul(sub(at.pixel.x, t305.view.axis.x), t305.view.ray_step.x);
                    let t314 = mul(sub(at.pixel.y, t305.view.axis.y), t305.view.ray_step.y);
                    let t315 = min(max(add(add(mul(t313, t313), mul(t314, t314)), 1.0f), 1.323489e-23f),
                        1.2676506e30f);
                    let t316 = select(at.depth, mul(square_root(t315), at.depth), (0i < t305.view.perspective));
                    t312 = t316;
                }
                let t317 = mul(sub(t305.view.grey_far, t312), t305.view.grey_scale);
                t309 = t317;
                t310 = t317;
                t311 = t317;
            }
            t306 = t309;
            t307 = t310;
            t308 = t311;
        }
        let t318 = heap_word(0, (i32(round(mul(min(max(t306, 0.0f), 1.0f), 255.0f))) + 16i));
        let t319 = heap_word(0, (i32(round(mul(min(max(t307, 0.0f), 1.0f), 255.0f))) + 16i));
        let t320 = heap_word(0, (i32(round(mul(min(max(t308, 0.0f), 1.0f), 255.0f))) + 16i));
        t302 = bitcast<f32>(t318);
        t303 = bitcast<f32>(t319);
        t304 = bitcast<f32>(t320);
    }
    let t321 = !((draw.variant.features & 2048i) == 0i);
    var t322 = 0.0f;
    if t321 {
        let t323 = uniforms();
        let t324 = mul(sub(at.pixel.x, t323.view.axis.x), t323.view.ray_step.x);
        let t325 = mul(sub(at.pixel.y, t323.view.axis.y), t323.view.ray_step.y);
        let t326 = min(max(add(add(mul(t324, t324), mul(t325, t325)), 1.0f), 1.323489e-23f), 1.2676506e30f);
        let t327 = select(at.depth, mul(square_root(t326), at.depth), (0i < t323.view.perspective));
        t322 = t327;
    }
    let t328 = !((draw.variant.features & 128i) == 0i);
    var t329 = t322;
    if t328 {
        let t330 = uniforms();
        var t331 = at.depth;
        if t321 {
            t331 = t322;
        }
        var t332: f32;
        if (t330.fog.kind == 1i) {
            let t333 = sub(t331, t330.fog.curve.near);
            let t334 = div(min(max(t333, t330.fog.curve.onset), t330.fog.curve.span), t330.fog.curve.span);
            let t335 = select(0.0f, t334, (t330.fog.curve.onset <= t333));
            t332 = min(mul(mul(t335, t335), sub(3.0f, mul(2.0f, t335))), 1.0f);
        } else {
            let t336 = min(max(mul(t330.fog.curve.density, t331), 0.0f), 4.2f);
            let t337 = mul(mul(t336, t336), -1.442695f);
            let t338 = i32(round(t337));
            let t339 = sub(t337, f32(t338));
            let t340 = add(0.055507336f, mul(t339, add(0.009671513f, mul(t339, 0.0013264727f))));
            let t341 = add(1.0f, mul(t339, add(0.6931472f, mul(t339, add(0.24022242f, mul(t339, t340))))));
            t332 = sub(1.0f, bitcast<f32>((bitcast<i32>(t341) + (t338 << 23u))));
        }
        t329 = t332;
    }
    var t342 = 0.0f;
    if t328 {
        t342 = t329;
    }
    return Shaded(vec4f(t302, t303, t304, t5), vec3f(t26, t27, t28), t342);
}

fn blend(draw: Draw, shaded: Shaded, behind: vec4f) -> vec4f {
    let t0 = (behind.w == 2.0f);
    let t1 = uniforms();
    var t2: f32;
    var t3: f32;
    var t4: f32;
    var t5: f32;
    if !((draw.variant.features & 4i) == 0i) {
        t2 = shaded.color.x;
        t3 = shaded.color.y;
        t4 = shaded.color.z;
        t5 = 2.0f;
    } else {
        let t6 = (draw.variant.features & 56i);
        var t7: f32;
        var t8: f32;
        var t9: f32;
        var t10: f32;
        if (t6 == 0i) {
            let t11 = sub(1.0f, shaded.veil);
            let t12 = add(mul(shaded.color.x, t11), mul(t1.fog.color.x, shaded.veil));
            let t13 = add(mul(shaded.color.y, t11), mul(t1.fog.color.y, shaded.veil));
            let t14 = add(mul(shaded.color.z, t11), mul(t1.fog.color.z, shaded.veil));
            t7 = select(0.0f, min(t12, 1.1529215e18f), (9.094947e-13f <= t12));
            t8 = select(0.0f, min(t13, 1.1529215e18f), (9.094947e-13f <= t13));
            t9 = select(0.0f, min(t14, 1.1529215e18f), (9.094947e-13f <= t14));
            t10 = 1.0f;
        } else {
            var t15: f32;
            var t16: f32;
            var t17: f32;
            var t18: f32;
            if (t6 == 8i) {
                let t19 = sub(1.0f, shaded.color.w);
                let t20 = add(shaded.color.w, mul(min(behind.w, 1.0f), t19));
                let t21 = select(0.0f, t20, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t20) & 2147483647i))));
                let t22 = sub(1.0f, shaded.veil);
                let t23 = add(mul(mul(shaded.color.x, shaded.color.w), t22), mul(mul(t1.fog.color.x,
                    shaded.color.w), shaded.veil));
                let t24 = add(mul(mul(shaded.color.y, shaded.color.w), t22), mul(mul(t1.fog.color.y,
                    shaded.color.w), shaded.veil));
                let t25 = add(mul(mul(shaded.color.z, shaded.color.w), t22), mul(mul(t1.fog.color.z,
                    shaded.color.w), shaded.veil));
                let t26 = add(t23, mul(behind.x, t19));
                let t27 = add(t24, mul(behind.y, t19));
                let t28 = add(t25, mul(behind.z, t19));
                t15 = select(0.0f, min(t26, 1.1529215e18f), (9.094947e-13f <= t26));
                t16 = select(0.0f, min(t27, 1.1529215e18f), (9.094947e-13f <= t27));
                t17 = select(0.0f, min(t28, 1.1529215e18f), (9.094947e-13f <= t28));
                t18 = t21;
            } else {
                var t29: f32;
                var t30: f32;
                var t31: f32;
                var t32: f32;
                if (t6 == 24i) {
                    let t33 = mul(shaded.color.w, sub(1.0f, shaded.veil));
                    let t34 = add(mul(shaded.color.x, t33), behind.x);
                    let t35 = add(mul(shaded.color.y, t33), behind.y);
                    let t36 = add(mul(shaded.color.z, t33), behind.z);
                    t29 = select(0.0f, min(t34, 1.1529215e18f), (9.094947e-13f <= t34));
                    t30 = select(0.0f, min(t35, 1.1529215e18f), (9.094947e-13f <= t35));
                    t31 = select(0.0f, min(t36, 1.1529215e18f), (9.094947e-13f <= t36));
                    t32 = min(behind.w, 1.0f);
                } else {
                    var t37: f32;
                    var t38: f32;
                    var t39: f32;
                    var t40: f32;
                    if (t6 == 16i) {
                        let t41 = sub(1.0f, shaded.color.w);
                        let t42 = add(shaded.color.w, mul(min(behind.w, 1.0f), t41));
                        let t43 = select(0.0f, t42,
                            (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t42) & 2147483647i))));
                        let t44 = sub(1.0f, shaded.veil);
                        let t45 = add(mul(shaded.color.x, t44), mul(mul(t1.fog.color.x, shaded.color.w),
                            shaded.veil));
                        let t46 = add(mul(shaded.color.y, t44), mul(mul(t1.fog.color.y, shaded.color.w),
                            shaded.veil));
                        let t47 = add(mul(shaded.color.z, t44), mul(mul(t1.fog.color.z, shaded.color.w),
                            shaded.veil));
                        let t48 = add(t45, mul(behind.x, t41));
                        let t49 = add(t46, mul(behind.y, t41));
                        let t50 = add(t47, mul(behind.z, t41));
                        t37 = select(0.0f, min(t48, 1.1529215e18f), (9.094947e-13f <= t48));
                        t38 = select(0.0f, min(t49, 1.1529215e18f), (9.094947e-13f <= t49));
                        t39 = select(0.0f, min(t50, 1.1529215e18f), (9.094947e-13f <= t50));
                        t40 = t43;
                    } else {
                        let t51 = sub(1.0f, shaded.color.w);
                        let t52 = add(mul(shaded.color.x, shaded.color.w), t51);
                        let t53 = add(mul(shaded.color.y, shaded.color.w), t51);
                        let t54 = add(mul(shaded.color.z, shaded.color.w), t51);
                        let t55 = min(behind.w, 1.0f);
                        let t56 = mul(shaded.veil, t55);
                        let t57 = add(mul(t52, behind.x), mul(sub(1.0f, t52), mul(t1.fog.color.x, t56)));
                        let t58 = add(mul(t53, behind.y), mul(sub(1.0f, t53), mul(t1.fog.color.y, t56)));
                        let t59 = add(mul(t54, behind.z), mul(sub(1.0f, t54), mul(t1.fog.color.z, t56)));
                        t37 = select(0.0f, min(t57, 1.1529215e18f), (9.094947e-13f <= t57));
                        t38 = select(0.0f, min(t58, 1.1529215e18f), (9.094947e-13f <= t58));
                        t39 = select(0.0f, min(t59, 1.1529215e18f), (9.094947e-13f <= t59));
                        t40 = t55;
                    }
                    t29 = t37;
                    t30 = t38;
                    t31 = t39;
                    t32 = t40;
                }
                t15 = t29;
                t16 = t30;
                t17 = t31;
                t18 = t32;
            }
            let t60 = (shaded.veil == 1.0f);
            var t61 = t15;
            var t62 = t16;
            var t63 = t17;
            var t64 = t18;
            if t60 {
                let t65 = (((behind.x == t1.fog.color.x) & (behind.y == t1.fog.color.y)) & (behind.z == t1.fog.color.z));
                let t66 = ((t65 & (behind.w == 1.0f)) & t60);
                t61 = select(t15, behind.x, t66);
                t62 = select(t16, behind.y, t66);
                t63 = select(t17, behind.z, t66);
                t64 = select(t18, behind.w, t66);
            }
            var t67 = t64;
            if t0 {
                let t68 = select(t64, behind.w,
                    ((((t61 == behind.x) & (t62 == behind.y)) & (t63 == behind.z)) & t0));
                t67 = t68;
            }
            t7 = t61;
            t8 = t62;
            t9 = t63;
            t10 = t67;
        }
        t2 = t7;
        t3 = t8;
        t4 = t9;
        t5 = t10;
    }
    return vec4f(t2, t3, t4, t5);
}

fn is_surface(draw: Draw, alpha: f32) -> bool {
    let t0 = (!((draw.variant.state & 262144i) == 0i) & (uniforms().data_alpha <= alpha));
    return (!!((draw.variant.state & 32i) == 0i) | t0);
}

fn encode_sample(sample: vec4f) -> i32 {
    let t0 = uniforms();
    let t1 = !((t0.tone.translucent & 1i) == 0i);
    var t2: f32;
    var t3: f32;
    var t4: f32;
    var t5: f32;
    if (((t0.tone.exposure == 1.0f) & (t0.tone.curve == 0i)) & !t1) {
        t2 = sample.x;
        t3 = sample.y;
        t4 = sample.z;
        t5 = 1.0f;
    } else {
        let t6 = min(max(mul(sample.x, t0.tone.exposure), 0.0f), 1.1529215e18f);
        let t7 = min(max(mul(sample.y, t0.tone.exposure), 0.0f), 1.1529215e18f);
        let t8 = min(max(mul(sample.z, t0.tone.exposure), 0.0f), 1.1529215e18f);
        var t9 = t6;
        var t10 = t7;
        var t11 = t8;
        var t12 = 1.0f;
        if t1 {
            let t13 = min(max(min(sample.w, 1.0f), max(max(t6, t7), t8)), 1.0f);
            let t14 = recip(max(t13, 9.536743e-7f));
            t9 = mul(t6, t14);
            t10 = mul(t7, t14);
            t11 = mul(t8, t14);
            t12 = t13;
        }
        var t15: f32;
        var t16: f32;
        var t17: f32;
        if (t0.tone.curve == 1i) {
            t15 = mul(t9, recip(add(1.0f, t9)));
            t16 = mul(t10, recip(add(1.0f, t10)));
            t17 = mul(t11, recip(add(1.0f, t11)));
        } else {
            var t18: f32;
            var t19: f32;
            var t20: f32;
            if (t0.tone.curve == 2i) {
                let t21 = mul(t9, 1.6666666f);
                let t22 = mul(t10, 1.6666666f);
                let t23 = mul(t11, 1.6666666f);
                let t24 = min(add(add(mul(t21, 0.59719f), mul(t22, 0.35458f)), mul(t23, 0.04823f)), 1073741800.0f);
                let t25 = mul(sub(mul(t24, add(t24, 0.0245786f)), 9.0537e-5f), recip(add(mul(t24,
                    add(mul(0.983729f, t24), 0.432951f)), 0.238081f)));
                let t26 = min(add(add(mul(t21, 0.076f), mul(t22, 0.90834f)), mul(t23, 0.01566f)), 1073741800.0f);
                let t27 = mul(sub(mul(t26, add(t26, 0.0245786f)), 9.0537e-5f), recip(add(mul(t26,
                    add(mul(0.983729f, t26), 0.432951f)), 0.238081f)));
                let t28 = min(add(add(mul(t21, 0.0284f), mul(t22, 0.13383f)), mul(t23, 0.83777f)), 1073741800.0f);
                let t29 = mul(sub(mul(t28, add(t28, 0.0245786f)), 9.0537e-5f), recip(add(mul(t28,
                    add(mul(0.983729f, t28), 0.432951f)), 0.238081f)));
                t18 = add(add(mul(t25, 1.60475f), mul(t27, -0.53108f)), mul(t29, -0.07367f));
                t19 = add(add(mul(t25, -0.10208f), mul(t27, 1.10813f)), mul(t29, -0.00605f));
                t20 = add(add(mul(t25, -0.00327f), mul(t27, -0.07276f)), mul(t29, 1.07602f));
            } else {
                var t30: f32;
                var t31: f32;
                var t32: f32;
                if (t0.tone.curve == 3i) {
                    let t33 = add(add(mul(t9, 0.6274f), mul(t10, 0.3293f)), mul(t11, 0.0433f));
                    let t34 = add(add(mul(t9, 0.0691f), mul(t10, 0.9195f)), mul(t11, 0.0113f));
                    let t35 = add(add(mul(t9, 0.0164f), mul(t10, 0.088f)), mul(t11, 0.8956f));
                    let t36 = add(add(mul(t33, 0.85662717f), mul(t34, 0.09512124f)), mul(t35, 0.048251607f));
                    let t37 = add(add(mul(t33, 0.13731897f), mul(t34, 0.761242f)), mul(t35, 0.10143904f));
                    let t38 = add(add(mul(t33, 0.11189821f), mul(t34, 0.076799415f)), mul(t35, 0.81130236f));
                    let t39 = bitcast<i32>(max(t36, 1e-10f));
                    let t40 = ((t39 - 1060439283i) >> 23u);
                    let t41 = sub(bitcast<f32>((t39 - (t40 << 23u))), 1.0f);
                    let t42 = mul(t41, add(0.29726264f, mul(t41, add(-0.27269801f, mul(t41, 0.17063443f)))));
                    let t43 = add(-0.7213759f, mul(t41, add(0.48046502f, mul(t41, add(-0.35896185f, t42)))));
                    let t44 = mul(sub(add(f32(t40), mul(t41, add(1.4426997f, mul(t41, t43)))), -12.47393f),
                        0.060606062f);
                    let t45 = min(max(t44, 0.0f), 1.0f);
                    let t46 = sub(mul(add(mul(sub(mul(15.5f, t45), 40.14f), t45), 31.96f), t45), 6.868f);
                    let t47 = sub(mul(add(mul(add(mul(t46, t45), 0.4298f), t45), 0.1191f), t45), 0.00232f);
                    let t48 = bitcast<i32>(max(t37, 1e-10f));
                    let t49 = ((t48 - 1060439283i) >> 23u);
                    let t50 = sub(bitcast<f32>((t48 - (t49 << 23u))), 1.0f);
                    let t51 = mul(t50, add(0.29726264f, mul(t50, add(-0.27269801f, mul(t50, 0.17063443f)))));
                    let t52 = add(-0.7213759f, mul(t50, add(0.48046502f, mul(t50, add(-0.35896185f, t51)))));
                    let t53 = mul(sub(add(f32(t49), mul(t50, add(1.4426997f, mul(t50, t52)))), -12.47393f),
                        0.060606062f);
                    let t54 = min(max(t53, 0.0f), 1.0f);
                    let t55 = sub(mul(add(mul(sub(mul(15.5f, t54), 40.14f), t54), 31.96f), t54), 6.868f);
                    let t56 = sub(mul(add(mul(add(mul(t55, t54), 0.4298f), t54), 0.1191f), t54), 0.00232f);
                    let t57 = bitcast<i32>(max(t38, 1e-10f));
                    let t58 = ((t57 - 1060439283i) >> 23u);
                    let t59 = sub(bitcast<f32>((t57 - (t58 << 23u))), 1.0f);
                    let t60 = mul(t59, add(0.29726264f, mul(t59, add(-0.27269801f, mul(t59, 0.17063443f)))));
                    let t61 = add(-0.7213759f, mul(t59, add(0.48046502f, mul(t59, add(-0.35896185f, t60)))));
                    let t62 = mul(sub(add(f32(t58), mul(t59, add(1.4426997f, mul(t59, t61)))), -12.47393f),
                        0.060606062f);
                    let t63 = min(max(t62, 0.0f), 1.0f);
                    let t64 = sub(mul(add(mul(sub(mul(15.5f, t63), 40.14f), t63), 31.96f), t63), 6.868f);
                    let t65 = sub(mul(add(mul(add(mul(t64, t63), 0.4298f), t63), 0.1191f), t63), 0.00232f);
                    let t66 = mul(t56, -0.11060664f);
                    let t67 = mul(t65, -0.016493939f);
                    let t68 = mul(t47, -0.14132977f);
                    let t69 = bitcast<i32>(max(add(add(mul(t47, 1.1271006f), t66), t67), 1e-10f));
                    let t70 = ((t69 - 1060439283i) >> 23u);
                    let t71 = sub(bitcast<f32>((t69 - (t70 << 23u))), 1.0f);
                    let t72 = mul(t71, add(0.29726264f, mul(t71, add(-0.27269801f, mul(t71, 0.17063443f)))));
                    let t73 = add(-0.7213759f, mul(t71, add(0.48046502f, mul(t71, add(-0.35896185f, t72)))));
                    let t74 = mul(add(f32(t70), mul(t71, add(1.4426997f, mul(t71, t73)))), 2.2f);
                    let t75 = i32(round(t74));
                    let t76 = sub(t74, f32(t75));
                    let t77 = mul(t76, add(0.055507336f, mul(t76, add(0.009671513f, mul(t76, 0.0013264727f)))));
                    let t78 = bitcast<i32>(add(1.0f, mul(t76, add(0.6931472f, mul(t76, add(0.24022242f, t77))))));
                    let t79 = bitcast<f32>((t78 + (t75 << 23u)));
                    let t80 = bitcast<i32>(max(add(add(t68, mul(t56, 1.1578237f)), t67), 1e-10f));
                    let t81 = ((t80 - 1060439283i) >> 23u);
                    let t82 = sub(bitcast<f32>((t80 - (t81 << 23u))), 1.0f);
                    let t83 = mul(t82, add(0.29726264f, mul(t82, add(-0.27269801f, mul(t82, 0.17063443f)))));
                    let t84 = add(-0.7213759f, mul(t82, add(0.48046502f, mul(t82, add(-0.35896185f, t83)))));
                    let t85 = mul(add(f32(t81), mul(t82, add(1.4426997f, mul(t82, t84)))), 2.2f);
                    let t86 = i32(round(t85));
                    let t87 = sub(t85, f32(t86));
                    let t88 = mul(t87, add(0.055507336f, mul(t87, add(0.009671513f, mul(t87, 0.0013264727f)))));
                    let t89 = bitcast<i32>(add(1.0f, mul(t87, add(0.6931472f, mul(t87, add(0.24022242f, t88))))));
                    let t90 = bitcast<f32>((t89 + (t86 << 23u)));
                    let t91 = bitcast<i32>(max(add(add(t68, t66), mul(t65, 1.2519364f)), 1e-10f));
                    let t92 = ((t91 - 1060439283i) >> 23u);
                    let t93 = sub(bitcast<f32>((t91 - (t92 << 23u))), 1.0f);
                    let t94 = mul(t93, add(0.29726264f, mul(t93, add(-0.27269801f, mul(t93, 0.17063443f)))));
                    let t95 = add(-0.7213759f, mul(t93, add(0.48046502f, mul(t93, add(-0.35896185f, t94)))));
                    let t96 = mul(add(f32(t92), mul(t93, add(1.4426997f, mul(t93, t95)))), 2.2f);
                    let t97 = i32(round(t96));
                    let t98 = sub(t96, f32(t97));
                    let t99 = mul(t98, add(0.055507336f, mul(t98, add(0.009671513f, mul(t98, 0.0013264727f)))));
                    let t100 = bitcast<i32>(add(1.0f, mul(t98, add(0.6931472f, mul(t98, add(0.24022242f, t99))))));
                    let t101 = bitcast<f32>((t100 + (t97 << 23u)));
                    t30 = add(add(mul(t79, 1.6605f), mul(t90, -0.5876f)), mul(t101, -0.0728f));
                    t31 = add(add(mul(t79, -0.1246f), mul(t90, 1.1329f)), mul(t101, -0.0083f));
                    t32 = add(add(mul(t79, -0.0182f), mul(t90, -0.1006f)), mul(t101, 1.1187f));
                } else {
                    var t102 = t9;
                    var t103 = t10;
                    var t104 = t11;
                    if (t0.tone.curve == 4i) {
                        let t105 = min(min(t9, t10), t11);
                        let t106 = select(0.04f, sub(t105, mul(mul(6.25f, t105), t105)), (t105 < 0.08f));
                        let t107 = sub(t9, t106);
                        let t108 = sub(t10, t106);
                        let t109 = sub(t11, t106);
                        let t110 = max(max(t107, t108), t109);
                        let t111 = min(max(t110, 0.76f), 1.2676506e30f);
                        let t112 = sub(1.0f, mul(0.057600003f, recip(add(t111, -0.52f))));
                        let t113 = recip(max(add(mul(0.15f, sub(t111, t112)), 1.0f), 7.888609e-31f));
                        let t114 = (t110 < 0.76f);
                        let t115 = mul(mul(t112, recip(t111)), t113);
                        let t116 = mul(t112, sub(1.0f, t113));
                        t102 = select(add(mul(t107, t115), t116), t107, t114);
                        t103 = select(add(mul(t108, t115), t116), t108, t114);
                        t104 = select(add(mul(t109, t115), t116), t109, t114);
                    }
                    t30 = t102;
                    t31 = t103;
                    t32 = t104;
                }
                t18 = t30;
                t19 = t31;
                t20 = t32;
            }
            t15 = t18;
            t16 = t19;
            t17 = t20;
        }
        let t117 = (sample.w == 2.0f);
        t2 = select(t15, sample.x, t117);
        t3 = select(t16, sample.y, t117);
        t4 = select(t17, sample.z, t117);
        t5 = t12;
    }
    let t118 = (bitcast<i32>(min(max(t2, 0.00012207031f), 1.0f)) - 956301312i);
    let t119 = (bitcast<i32>(min(max(t3, 0.00012207031f), 1.0f)) - 956301312i);
    let t120 = (bitcast<i32>(min(max(t4, 0.00012207031f), 1.0f)) - 956301312i);
    let t121 = (((heap_word(0, ((t119 >> 16u) + 272i)) + (t119 & 65535i)) >> 16u) << 8u);
    let t122 = (((heap_word(0, ((t118 >> 16u) + 272i)) + (t118 & 65535i)) >> 16u) | t121);
    let t123 = (((heap_word(0, ((t120 >> 16u) + 272i)) + (t120 & 65535i)) >> 16u) << 16u);
    return ((t122 | t123) | (i32(round(mul(t5, 255.0f))) << 24u));
}

fn toned_sample(sample: vec4f) -> vec4f {
    let t0 = uniforms();
    let t1 = !((t0.tone.translucent & 1i) == 0i);
    var t2: f32;
    var t3: f32;
    var t4: f32;
    var t5: f32;
    if (((t0.tone.exposure == 1.0f) & (t0.tone.curve == 0i)) & !t1) {
        t2 = sample.x;
        t3 = sample.y;
        t4 = sample.z;
        t5 = 1.0f;
    } else {
        let t6 = min(max(mul(sample.x, t0.tone.exposure), 0.0f), 1.1529215e18f);
        let t7 = min(max(mul(sample.y, t0.tone.exposure), 0.0f), 1.1529215e18f);
        let t8 = min(max(mul(sample.z, t0.tone.exposure), 0.0f), 1.1529215e18f);
        var t9 = t6;
        var t10 = t7;
        var t11 = t8;
        var t12 = 1.0f;
        if t1 {
            let t13 = min(max(min(sample.w, 1.0f), max(max(t6, t7), t8)), 1.0f);
            let t14 = recip(max(t13, 9.536743e-7f));
            t9 = mul(t6, t14);
            t10 = mul(t7, t14);
            t11 = mul(t8, t14);
            t12 = t13;
        }
        var t15: f32;
        var t16: f32;
        var t17: f32;
        if (t0.tone.curve == 1i) {
            t15 = mul(t9, recip(add(1.0f, t9)));
            t16 = mul(t10, recip(add(1.0f, t10)));
            t17 = mul(t11, recip(add(1.0f, t11)));
        } else {
            var t18: f32;
            var t19: f32;
            var t20: f32;
            if (t0.tone.curve == 2i) {
                let t21 = mul(t9, 1.6666666f);
                let t22 = mul(t10, 1.6666666f);
                let t23 = mul(t11, 1.6666666f);
                let t24 = min(add(add(mul(t21, 0.59719f), mul(t22, 0.35458f)), mul(t23, 0.04823f)), 1073741800.0f);
                let t25 = mul(sub(mul(t24, add(t24, 0.0245786f)), 9.0537e-5f), recip(add(mul(t24,
                    add(mul(0.983729f, t24), 0.432951f)), 0.238081f)));
                let t26 = min(add(add(mul(t21, 0.076f), mul(t22, 0.90834f)), mul(t23, 0.01566f)), 1073741800.0f);
                let t27 = mul(sub(mul(t26, add(t26, 0.0245786f)), 9.0537e-5f), recip(add(mul(t26,
                    add(mul(0.983729f, t26), 0.432951f)), 0.238081f)));
                let t28 = min(add(add(mul(t21, 0.0284f), mul(t22, 0.13383f)), mul(t23, 0.83777f)), 1073741800.0f);
                let t29 = mul(sub(mul(t28, add(t28, 0.0245786f)), 9.0537e-5f), recip(add(mul(t28,
                    add(mul(0.983729f, t28), 0.432951f)), 0.238081f)));
                t18 = add(add(mul(t25, 1.60475f), mul(t27, -0.53108f)), mul(t29, -0.07367f));
                t19 = add(add(mul(t25, -0.10208f), mul(t27, 1.10813f)), mul(t29, -0.00605f));
                t20 = add(add(mul(t25, -0.00327f), mul(t27, -0.07276f)), mul(t29, 1.07602f));
            } else {
                var t30: f32;
                var t31: f32;
                var t32: f32;
                if (t0.tone.curve == 3i) {
                    let t33 = add(add(mul(t9, 0.6274f), mul(t10, 0.3293f)), mul(t11, 0.0433f));
                    let t34 = add(add(mul(t9, 0.0691f), mul(t10, 0.9195f)), mul(t11, 0.0113f));
                    let t35 = add(add(mul(t9, 0.0164f), mul(t10, 0.088f)), mul(t11, 0.8956f));
                    let t36 = add(add(mul(t33, 0.85662717f), mul(t34, 0.09512124f)), mul(t35, 0.048251607f));
                    let t37 = add(add(mul(t33, 0.13731897f), mul(t34, 0.761242f)), mul(t35, 0.10143904f));
                    let t38 = add(add(mul(t33, 0.11189821f), mul(t34, 0.076799415f)), mul(t35, 0.81130236f));
                    let t39 = bitcast<i32>(max(t36, 1e-10f));
                    let t40 = ((t39 - 1060439283i) >> 23u);
                    let t41 = sub(bitcast<f32>((t39 - (t40 << 23u))), 1.0f);
                    let t42 = mul(t41, add(0.29726264f, mul(t41, add(-0.27269801f, mul(t41, 0.17063443f)))));
                    let t43 = add(-0.7213759f, mul(t41, add(0.48046502f, mul(t41, add(-0.35896185f, t42)))));
                    let t44 = mul(sub(add(f32(t40), mul(t41, add(1.4426997f, mul(t41, t43)))), -12.47393f),
                        0.060606062f);
                    let t45 = min(max(t44, 0.0f), 1.0f);
                    let t46 = sub(mul(add(mul(sub(mul(15.5f, t45), 40.14f), t45), 31.96f), t45), 6.868f);
                    let t47 = sub(mul(add(mul(add(mul(t46, t45), 0.4298f), t45), 0.1191f), t45), 0.00232f);
                    let t48 = bitcast<i32>(max(t37, 1e-10f));
                    let t49 = ((t48 - 1060439283i) >> 23u);
                    let t50 = sub(bitcast<f32>((t48 - (t49 << 23u))), 1.0f);
                    let t51 = mul(t50, add(0.29726264f, mul(t50, add(-0.27269801f, mul(t50, 0.17063443f)))));
                    let t52 = add(-0.7213759f, mul(t50, add(0.48046502f, mul(t50, add(-0.35896185f, t51)))));
                    let t53 = mul(sub(add(f32(t49), mul(t50, add(1.4426997f, mul(t50, t52)))), -12.47393f),
                        0.060606062f);
                    let t54 = min(max(t53, 0.0f), 1.0f);
                    let t55 = sub(mul(add(mul(sub(mul(15.5f, t54), 40.14f), t54), 31.96f), t54), 6.868f);
                    let t56 = sub(mul(add(mul(add(mul(t55, t54), 0.4298f), t54), 0.1191f), t54), 0.00232f);
                    let t57 = bitcast<i32>(max(t38, 1e-10f));
                    let t58 = ((t57 - 1060439283i) >> 23u);
                    let t59 = sub(bitcast<f32>((t57 - (t58 << 23u))), 1.0f);
                    let t60 = mul(t59, add(0.29726264f, mul(t59, add(-0.27269801f, mul(t59, 0.17063443f)))));
                    let t61 = add(-0.7213759f, mul(t59, add(0.48046502f, mul(t59, add(-0.35896185f, t60)))));
                    let t62 = mul(sub(add(f32(t58), mul(t59, add(1.4426997f, mul(t59, t61)))), -12.47393f),
                        0.060606062f);
                    let t63 = min(max(t62, 0.0f), 1.0f);
                    let t64 = sub(mul(add(mul(sub(mul(15.5f, t63), 40.14f), t63), 31.96f), t63), 6.868f);
                    let t65 = sub(mul(add(mul(add(mul(t64, t63), 0.4298f), t63), 0.1191f), t63), 0.00232f);
                    let t66 = mul(t56, -0.11060664f);
                    let t67 = mul(t65, -0.016493939f);
                    let t68 = mul(t47, -0.14132977f);
                    let t69 = bitcast<i32>(max(add(add(mul(t47, 1.1271006f), t66), t67), 1e-10f));
                    let t70 = ((t69 - 1060439283i) >> 23u);
                    let t71 = sub(bitcast<f32>((t69 - (t70 << 23u))), 1.0f);
                    let t72 = mul(t71, add(0.29726264f, mul(t71, add(-0.27269801f, mul(t71, 0.17063443f)))));
                    let t73 = add(-0.7213759f, mul(t71, add(0.48046502f, mul(t71, add(-0.35896185f, t72)))));
                    let t74 = mul(add(f32(t70), mul(t71, add(1.4426997f, mul(t71, t73)))), 2.2f);
                    let t75 = i32(round(t74));
                    let t76 = sub(t74, f32(t75));
                    let t77 = mul(t76, add(0.055507336f, mul(t76, add(0.009671513f, mul(t76, 0.0013264727f)))));
                    let t78 = bitcast<i32>(add(1.0f, mul(t76, add(0.6931472f, mul(t76, add(0.24022242f, t77))))));
                    let t79 = bitcast<f32>((t78 + (t75 << 23u)));
                    let t80 = bitcast<i32>(max(add(add(t68, mul(t56, 1.1578237f)), t67), 1e-10f));
                    let t81 = ((t80 - 1060439283i) >> 23u);
                    let t82 = sub(bitcast<f32>((t80 - (t81 << 23u))), 1.0f);
                    let t83 = mul(t82, add(0.29726264f, mul(t82, add(-0.27269801f, mul(t82, 0.17063443f)))));
                    let t84 = add(-0.7213759f, mul(t82, add(0.48046502f, mul(t82, add(-0.35896185f, t83)))));
                    let t85 = mul(add(f32(t81), mul(t82, add(1.4426997f, mul(t82, t84)))), 2.2f);
                    let t86 = i32(round(t85));
                    let t87 = sub(t85, f32(t86));
                    let t88 = mul(t87, add(0.055507336f, mul(t87, add(0.009671513f, mul(t87, 0.0013264727f)))));
                    let t89 = bitcast<i32>(add(1.0f, mul(t87, add(0.6931472f, mul(t87, add(0.24022242f, t88))))));
                    let t90 = bitcast<f32>((t89 + (t86 << 23u)));
                    let t91 = bitcast<i32>(max(add(add(t68, t66), mul(t65, 1.2519364f)), 1e-10f));
                    let t92 = ((t91 - 1060439283i) >> 23u);
                    let t93 = sub(bitcast<f32>((t91 - (t92 << 23u))), 1.0f);
                    let t94 = mul(t93, add(0.29726264f, mul(t93, add(-0.27269801f, mul(t93, 0.17063443f)))));
                    let t95 = add(-0.7213759f, mul(t93, add(0.48046502f, mul(t93, add(-0.35896185f, t94)))));
                    let t96 = mul(add(f32(t92), mul(t93, add(1.4426997f, mul(t93, t95)))), 2.2f);
                    let t97 = i32(round(t96));
                    let t98 = sub(t96, f32(t97));
                    let t99 = mul(t98, add(0.055507336f, mul(t98, add(0.009671513f, mul(t98, 0.0013264727f)))));
                    let t100 = bitcast<i32>(add(1.0f, mul(t98, add(0.6931472f, mul(t98, add(0.24022242f, t99))))));
                    let t101 = bitcast<f32>((t100 + (t97 << 23u)));
                    t30 = add(add(mul(t79, 1.6605f), mul(t90, -0.5876f)), mul(t101, -0.0728f));
                    t31 = add(add(mul(t79, -0.1246f), mul(t90, 1.1329f)), mul(t101, -0.0083f));
                    t32 = add(add(mul(t79, -0.0182f), mul(t90, -0.1006f)), mul(t101, 1.1187f));
                } else {
                    var t102 = t9;
                    var t103 = t10;
                    var t104 = t11;
                    if (t0.tone.curve == 4i) {
                        let t105 = min(min(t9, t10), t11);
                        let t106 = select(0.04f, sub(t105, mul(mul(6.25f, t105), t105)), (t105 < 0.08f));
                        let t107 = sub(t9, t106);
                        let t108 = sub(t10, t106);
                        let t109 = sub(t11, t106);
                        let t110 = max(max(t107, t108), t109);
                        let t111 = min(max(t110, 0.76f), 1.2676506e30f);
                        let t112 = sub(1.0f, mul(0.057600003f, recip(add(t111, -0.52f))));
                        let t113 = recip(max(add(mul(0.15f, sub(t111, t112)), 1.0f), 7.888609e-31f));
                        let t114 = (t110 < 0.76f);
                        let t115 = mul(mul(t112, recip(t111)), t113);
                        let t116 = mul(t112, sub(1.0f, t113));
                        t102 = select(add(mul(t107, t115), t116), t107, t114);
                        t103 = select(add(mul(t108, t115), t116), t108, t114);
                        t104 = select(add(mul(t109, t115), t116), t109, t114);
                    }
                    t30 = t102;
                    t31 = t103;
                    t32 = t104;
                }
                t18 = t30;
                t19 = t31;
                t20 = t32;
            }
            t15 = t18;
            t16 = t19;
            t17 = t20;
        }
        let t117 = (sample.w == 2.0f);
        t2 = select(t15, sample.x, t117);
        t3 = select(t16, sample.y, t117);
        t4 = select(t17, sample.z, t117);
        t5 = t12;
    }
    let t118 = vec4f(mul(min(max(t2, 0.0f), 1.0f), t5), mul(min(max(t3, 0.0f), 1.0f), t5), mul(min(max(t4, 0.0f),
        1.0f), t5), t5);
    return t118;
}

fn encode_sum(sum: vec4f, count: i32) -> i32 {
    let t0 = recip(f32(count));
    let t1 = mul(sum.w, t0);
    let t2 = recip(max(t1, 9.536743e-7f));
    let t3 = (bitcast<i32>(min(max(mul(mul(sum.x, t0), t2), 0.00012207031f), 1.0f)) - 956301312i);
    let t4 = (bitcast<i32>(min(max(mul(mul(sum.y, t0), t2), 0.00012207031f), 1.0f)) - 956301312i);
    let t5 = (bitcast<i32>(min(max(mul(mul(sum.z, t0), t2), 0.00012207031f), 1.0f)) - 956301312i);
    let t6 = (((heap_word(0, ((t3 >> 16u) + 272i)) + (t3 & 65535i)) >> 16u) | (((heap_word(0,
        ((t4 >> 16u) + 272i)) + (t4 & 65535i)) >> 16u) << 8u));
    let t7 = (t6 | (((heap_word(0, ((t5 >> 16u) + 272i)) + (t5 & 65535i)) >> 16u) << 16u));
    return (t7 | (i32(round(mul(t1, 255.0f))) << 24u));
}

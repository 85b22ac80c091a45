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
    if ((!(t0 == 0i) & !t1) | !((draw.variant.features & 64i) == 0i)) {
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
        t2 = t15;
        t3 = t16;
        t4 = t17;
        t5 = t18;
    }
    let t20 = ((draw.variant.features & 6i) == 2i);
    let t21 = (t0 == 4i);
    var t22 = 0.0f;
    var t23 = 0.0f;
    var t24 = 0.0f;
    if ((t20 | t21) | !((draw.variant.features & 256i) == 0i)) {
        let t25 = add(add(mul(at.normal.x, at.normal.x), mul(at.normal.y, at.normal.y)), mul(at.normal.z,
            at.normal.z));
        let t26 = min(max(t25, 1.323489e-23f), 1.2676506e30f);
        let t27 = recip(square_root(t26));
        let t28 = (t26 == t25);
        let t29 = select(0.0f, mul(at.normal.x, t27), t28);
        let t30 = select(0.0f, mul(at.normal.y, t27), t28);
        let t31 = select(0.0f, mul(at.normal.z, t27), t28);
        var t32 = t29;
        var t33 = t30;
        var t34 = t31;
        if !((draw.variant.maps & 4i) == 0i) {
            let t35 = load_factors(draw.material + MATERIAL_FACTORS);
            let t36 = sample_map(draw, at, taps, 4);
            var t37: f32;
            var t38: f32;
            var t39: f32;
            if !((draw.variant.state & 65536i) == 0i) {
                let t40 = add(add(mul(at.tangent.x, at.tangent.x), mul(at.tangent.y, at.tangent.y)),
                    mul(at.tangent.z, at.tangent.z));
                let t41 = min(max(t40, 1.323489e-23f), 1.2676506e30f);
                let t42 = recip(square_root(t41));
                let t43 = (t41 == t40);
                let t44 = select(0.0f, mul(at.tangent.x, t42), t43);
                let t45 = select(0.0f, mul(at.tangent.y, t42), t43);
                let t46 = select(0.0f, mul(at.tangent.z, t42), t43);
                let t47 = min(max(at.tangent.w, -1.0f), 1.0f);
                let t48 = sub(mul(t36.z, 2.0f), 1.0f);
                let t49 = mul(sub(mul(t36.x, 2.0f), 1.0f), t35.normal_scale);
                let t50 = mul(sub(mul(t36.y, 2.0f), 1.0f), t35.normal_scale);
                let t51 = add(mul(t44, t49), mul(mul(sub(mul(t30, t46), mul(t31, t45)), t47), t50));
                let t52 = add(mul(t45, t49), mul(mul(sub(mul(t31, t44), mul(t29, t46)), t47), t50));
                let t53 = add(mul(t46, t49), mul(mul(sub(mul(t29, t45), mul(t30, t44)), t47), t50));
                let t54 = add(t51, mul(t29, t48));
                let t55 = add(t52, mul(t30, t48));
                let t56 = add(t53, mul(t31, t48));
                let t57 = add(add(mul(t54, t54), mul(t55, t55)), mul(t56, t56));
                let t58 = min(max(t57, 1.323489e-23f), 1.2676506e30f);
                let t59 = recip(square_root(t58));
                let t60 = (t58 == t57);
                t37 = select(0.0f, mul(t54, t59), t60);
                t38 = select(0.0f, mul(t55, t59), t60);
                t39 = select(0.0f, mul(t56, t59), t60);
            } else {
                let t61 = uniforms();
                let t62 = (0i < t61.view.perspective);
                let t63 = select(0.0f, mul(sub(at.pixel.x, t61.view.axis.x), t61.view.ray_step.x), t62);
                let t64 = select(0.0f, mul(sub(at.pixel.y, t61.view.axis.y), t61.view.ray_step.y), t62);
                let t65 = bitcast<f32>((bitcast<i32>(t63) ^ i32(-2147483648)));
                let t66 = bitcast<f32>((bitcast<i32>(t64) ^ i32(-2147483648)));
                let t67 = mul(add(mul(t65, at.slope.x), t61.view.ray_step.x), at.tangent.w);
                let t68 = mul(mul(t66, at.slope.x), at.tangent.w);
                let t69 = mul(mul(1.0f, at.slope.x), at.tangent.w);
                let t70 = mul(mul(t65, at.slope.y), at.tangent.w);
                let t71 = mul(add(mul(t66, at.slope.y), t61.view.ray_step.y), at.tangent.w);
                let t72 = mul(mul(1.0f, at.slope.y), at.tangent.w);
                let t73 = mapping_of(draw, 4);
                let t74 = (!((draw.variant.state & 2048i) == 0i) & !((t73.mapping.flags & 128i) == 0i));
                var t75 = at.uv.right.x;
                var t76 = at.uv.right.y;
                var t77 = at.uv.down.x;
                var t78 = at.uv.down.y;
                if t74 {
                    t75 = at.second_uv.right.x;
                    t76 = at.second_uv.right.y;
                    t77 = at.second_uv.down.x;
                    t78 = at.second_uv.down.y;
                }
                var t79 = t75;
                var t80 = t76;
                var t81 = t77;
                var t82 = t78;
                if !((t73.mapping.flags & 256i) == 0i) {
                    t79 = add(mul(t73.mapping.u_row.x, t75), mul(t73.mapping.u_row.y, t76));
                    t80 = add(mul(t73.mapping.v_row.x, t75), mul(t73.mapping.v_row.y, t76));
                    t81 = add(mul(t73.mapping.u_row.x, t77), mul(t73.mapping.u_row.y, t78));
                    t82 = add(mul(t73.mapping.v_row.x, t77), mul(t73.mapping.v_row.y, t78));
                }
                let t83 = sub(mul(t70, t80), mul(t67, t82));
                let t84 = sub(mul(t71, t80), mul(t68, t82));
                let t85 = sub(mul(t72, t80), mul(t69, t82));
                let t86 = sub(mul(t84, t31), mul(t85, t30));
                let t87 = sub(mul(t85, t29), mul(t83, t31));
                let t88 = sub(mul(t83, t30), mul(t84, t29));
                let t89 = add(add(mul(t86, t86), mul(t87, t87)), mul(t88, t88));
                let t90 = min(max(t89, 1.323489e-23f), 1.2676506e30f);
                let t91 = recip(square_root(t90));
                let t92 = (t90 == t89);
                let t93 = select(0.0f, mul(t86, t91), t92);
                let t94 = select(0.0f, mul(t87, t91), t92);
                let t95 = select(0.0f, mul(t88, t91), t92);
                let t96 = add(mul(sub(mul(t67, t81), mul(t70, t79)), t93), mul(sub(mul(t68, t81), mul(t71, t79)),
                    t94));
                let t97 = select(1.0f, -1.0f, (add(t96, mul(sub(mul(t69, t81), mul(t72, t79)),
                    t95)) < -7.888609e-31f));
                let t98 = sub(mul(t36.z, 2.0f), 1.0f);
                let t99 = mul(sub(mul(t36.x, 2.0f), 1.0f), t35.normal_scale);
                let t100 = mul(sub(mul(t36.y, 2.0f), 1.0f), t35.normal_scale);
                let t101 = add(mul(mul(sub(mul(t94, t31), mul(t95, t30)), t97), t99), mul(t93, t100));
                let t102 = add(mul(mul(sub(mul(t95, t29), mul(t93, t31)), t97), t99), mul(t94, t100));
                let t103 = add(mul(mul(sub(mul(t93, t30), mul(t94, t29)), t97), t99), mul(t95, t100));
                let t104 = add(t101, mul(t29, t98));
                let t105 = add(t102, mul(t30, t98));
                let t106 = add(t103, mul(t31, t98));
                let t107 = add(add(mul(t104, t104), mul(t105, t105)), mul(t106, t106));
                let t108 = min(max(t107, 1.323489e-23f), 1.2676506e30f);
                let t109 = recip(square_root(t108));
                let t110 = (t108 == t107);
                t37 = select(0.0f, mul(t104, t109), t110);
                t38 = select(0.0f, mul(t105, t109), t110);
                t39 = select(0.0f, mul(t106, t109), t110);
            }
            t32 = t37;
            t33 = t38;
            t34 = t39;
        }
        t22 = t32;
        t23 = t33;
        t24 = t34;
    }
    var t111 = 0.0f;
    var t112 = 0.0f;
    var t113 = 0.0f;
    var t114 = 0.0f;
    var t115 = 0.0f;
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
    if t20 {
        var t131: f32;
        if !((draw.variant.maps & 8i) == 0i) {
            let t132 = mul(load_factors(draw.material + MATERIAL_FACTORS).occlusion_strength, sub(sample_map(draw,
                at, taps, 8).x, 1.0f));
            t131 = add(1.0f, t132);
        } else {
            t131 = 1.0f;
        }
        let t133 = uniforms();
        let t134 = mul(t133.ambient.x, t131);
        let t135 = mul(t133.ambient.y, t131);
        let t136 = mul(t133.ambient.z, t131);
        var t137 = t134;
        var t138 = t135;
        var t139 = t136;
        var t140 = 0.0f;
        var t141 = 0.0f;
        var t142 = 0.0f;
        var t143 = 0.0f;
        var t144 = 0.0f;
        var t145 = 0.0f;
        var t146 = 0.0f;
        var t147 = 0.0f;
        var t148 = 0.0f;
        var t149 = 0.0f;
        var t150 = 0.0f;
        var t151 = 0.0f;
        var t152 = 0.0f;
        if (t0 == 3i) {
            let t153 = load_factors(draw.material + MATERIAL_FACTORS);
            var t154: f32;
            var t155: f32;
            var t156: f32;
            var t157: f32;
            if !((draw.variant.maps & 2i) == 0i) {
                let t158 = sample_map(draw, at, taps, 2);
                t154 = t158.x;
                t155 = t158.y;
                t156 = t158.z;
                t157 = t158.w;
            } else {
                t154 = 1.0f;
                t155 = 1.0f;
                t156 = 1.0f;
                t157 = 1.0f;
            }
            var t159: f32;
            var t160: f32;
            var t161: f32;
            var t162: f32;
            var t163: f32;
            var t164: f32;
            var t165: f32;
            if !((draw.variant.features & 4096i) == 0i) {
                let t166 = mul(t153.specular.x, t154);
                let t167 = mul(t153.specular.y, t155);
                let t168 = mul(t153.specular.z, t156);
                let t169 = sub(1.0f, max(max(t166, t167), t168));
                t159 = mul(t2, t169);
                t160 = mul(t3, t169);
                t161 = mul(t4, t169);
                t162 = t166;
                t163 = t167;
                t164 = t168;
                t165 = sub(1.0f, mul(t153.glossiness, t157));
            } else {
                let t170 = mul(t153.metallic, t156);
                let t171 = sub(1.0f, t170);
                let t172 = mul(0.04f, t171);
                t159 = mul(t2, t171);
                t160 = mul(t3, t171);
                t161 = mul(t4, t171);
                t162 = add(mul(t2, t170), t172);
                t163 = add(mul(t3, t170), t172);
                t164 = add(mul(t4, t170), t172);
                t165 = mul(t153.roughness, t155);
            }
            let t173 = max(t165, 0.0525f);
            let t174 = (0i < t133.view.perspective);
            let t175 = select(0.0f, mul(sub(at.pixel.x, t133.view.axis.x), t133.view.ray_step.x), t174);
            let t176 = select(0.0f, mul(sub(at.pixel.y, t133.view.axis.y), t133.view.ray_step.y), t174);
            let t177 = min(max(add(add(mul(t175, t175), mul(t176, t176)), 1.0f), 1.323489e-23f), 1.2676506e30f);
            let t178 = recip(square_root(t177));
            let t179 = mul(bitcast<f32>((bitcast<i32>(t175) ^ i32(-2147483648))), t178);
            let t180 = mul(bitcast<f32>((bitcast<i32>(t176) ^ i32(-2147483648))), t178);
            let t181 = mul(1.0f, t178);
            let t182 = mul(t173, t173);
            let t183 = min(max(add(add(mul(t22, t179), mul(t23, t180)), mul(t24, t181)), 0.0f), 1.0f);
            let t184 = mul(t182, t182);
            t137 = mul(t134, t159);
            t138 = mul(t135, t160);
            t139 = mul(t136, t161);
            t140 = t179;
            t141 = t180;
            t142 = t181;
            t143 = t159;
            t144 = t160;
            t145 = t161;
            t146 = t162;
            t147 = t163;
            t148 = t164;
            t149 = t173;
            t150 = t184;
            t151 = t183;
            t152 = square_root(add(t184, mul(mul(sub(1.0f, t184), t183), t183)));
        }
        var t185 = 0.0f;
        var t186 = 0.0f;
        var t187 = 0.0f;
        if !((draw.variant.features & 512i) == 0i) {
            let t188 = select(1.0f, at.depth, (0i < t133.view.perspective));
            t185 = mul(mul(sub(at.pixel.x, t133.view.axis.x), t133.view.ray_step.x), t188);
            t186 = mul(mul(sub(at.pixel.y, t133.view.axis.y), t133.view.ray_step.y), t188);
            t187 = bitcast<f32>((bitcast<i32>(at.depth) ^ i32(-2147483648)));
        }
        t111 = t131;
        t112 = t137;
        t113 = t138;
        t114 = t139;
        t115 = t140;
        t116 = t141;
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
        t128 = t185;
        t129 = t186;
        t130 = t187;
    }
    let t189 = this_pass();
    var t190 = t112;
    var t191 = t113;
    var t192 = t114;
    if t20 {
        var t194 = t112;
        var t195 = t113;
        var t196 = t114;
        for (var t193 = 0; t193 < t189.light_count; t193++) {
            let t197 = t194;
            let t198 = t195;
            let t199 = t196;
            let t200 = load_light((t189.lights + (t193 * 4i)));
            let t201 = (t0 == 3i);
            var t202: f32;
            var t203: f32;
            var t204: f32;
            if (t200.kind == 3i) {
                var t205: f32;
                var t206: f32;
                var t207: f32;
                if t201 {
                    let t208 = sub(1.0f, t124);
                    let t209 = mul(2.0f, t126);
                    let t210 = add(mul(sub(mul(t22, t209), t115), t200.toward.x), mul(sub(mul(t23, t209), t116),
                        t200.toward.y));
                    let t211 = add(add(mul(t22, t200.toward.x), mul(t23, t200.toward.y)), mul(t24, t200.toward.z));
                    let t212 = mul(t124, t124);
                    let t213 = mul(add(t210, mul(sub(mul(t24, t209), t117), t200.toward.z)), mul(sub(1.0f, t212),
                        add(1.0f, mul(mul(3.0f, t208), t208))));
                    let t214 = min(max(add(mul(add(mul(t211, t212), t213), 0.5f), 0.5f), 0.0f), 1.0f);
                    let t215 = sub(1.0f, t214);
                    let t216 = mul(t126, -9.28f);
                    let t217 = i32(round(t216));
                    let t218 = sub(t216, f32(t217));
                    let t219 = add(0.055507336f, mul(t218, add(0.009671513f, mul(t218, 0.0013264727f))));
                    let t220 = add(1.0f, mul(t218, add(0.6931472f, mul(t218, add(0.24022242f, mul(t218, t219))))));
                    let t221 = mul(min(mul(t208, t208), bitcast<f32>((bitcast<i32>(t220) + (t217 << 23u)))), t208);
                    let t222 = mul(1.04f, add(t221, sub(0.0425f, mul(0.0275f, t124))));
                    let t223 = sub(sub(1.04f, mul(0.572f, t124)), t222);
                    let t224 = min(max(add(mul(t211, 0.5f), 0.5f), 0.0f), 1.0f);
                    let t225 = sub(1.0f, t224);
                    let t226 = max(add(t222, sub(mul(0.022f, t124), 0.04f)), 0.0f);
                    let t227 = mul(add(mul(t200.color.x, t214), mul(t200.ground.x, t215)), add(mul(t121, t223),
                        t226));
                    let t228 = mul(add(mul(t200.color.y, t214), mul(t200.ground.y, t215)), add(mul(t122, t223),
                        t226));
                    let t229 = mul(add(mul(t200.color.z, t214), mul(t200.ground.z, t215)), add(mul(t123, t223),
                        t226));
                    let t230 = add(mul(add(mul(t200.color.x, t224), mul(t200.ground.x, t225)), t118), t227);
                    let t231 = add(mul(add(mul(t200.color.y, t224), mul(t200.ground.y, t225)), t119), t228);
                    let t232 = add(mul(add(mul(t200.color.z, t224), mul(t200.ground.z, t225)), t120), t229);
                    t205 = t230;
                    t206 = t231;
                    t207 = t232;
                } else {
                    let t233 = add(add(mul(t22, t200.toward.x), mul(t23, t200.toward.y)), mul(t24, t200.toward.z));
                    let t234 = min(max(add(mul(t233, 0.5f), 0.5f), 0.0f), 1.0f);
                    let t235 = sub(1.0f, t234);
                    t205 = add(mul(t200.color.x, t234), mul(t200.ground.x, t235));
                    t206 = add(mul(t200.color.y, t234), mul(t200.ground.y, t235));
                    t207 = add(mul(t200.color.z, t234), mul(t200.ground.z, t235));
                }
                t202 = mul(t205, t111);
                t203 = mul(t206, t111);
                t204 = mul(t207, t111);
            } else {
                var t236: f32;
                var t237: f32;
                var t238: f32;
                var t239: f32;
                var t240: f32;
                var t241: f32;
                if (!!((draw.variant.features & 512i) == 0i) | (t200.kind == 0i)) {
                    t236 = t200.toward.x;
                    t237 = t200.toward.y;
                    t238 = t200.toward.z;
                    t239 = t200.color.x;
                    t240 = t200.color.y;
                    t241 = t200.color.z;
                } else {
                    var t242: f32;
                    var t243: f32;
                    var t244: f32;
                    var t245: f32;
                    var t246: f32;
                    var t247: f32;
                    if (t200.kind == 1i) {
                        let t248 = sub(t200.position.x, t128);
                        let t249 = sub(t200.position.y, t129);
                        let t250 = sub(t200.position.z, t130);
                        let t251 = max(add(add(mul(t248, t248), mul(t249, t249)), mul(t250, t250)), 1.323489e-23f);
                        let t252 = recip(square_root(min(t251, 1.2676506e30f)));
                        let t253 = min(mul(t252, t252), 100.0f);
                        t242 = mul(t248, t252);
                        t243 = mul(t249, t252);
                        t244 = mul(t250, t252);
                        t245 = mul(t200.color.x, t253);
                        t246 = mul(t200.color.y, t253);
                        t247 = mul(t200.color.z, t253);
                    } else {
                        let t254 = sub(t200.position.x, t128);
                        let t255 = sub(t200.position.y, t129);
                        let t256 = sub(t200.position.z, t130);
                        let t257 = add(add(mul(t254, t254), mul(t255, t255)), mul(t256, t256));
                        let t258 = recip(square_root(min(max(t257, 1.323489e-23f), 1.2676506e30f)));
                        let t259 = mul(t254, t258);
                        let t260 = mul(t255, t258);
                        let t261 = mul(t256, t258);
                        let t262 = min(mul(t258, t258), 100.0f);
                        let t263 = mul(min(t257, 1.2676506e30f), t200.per_range2);
                        let t264 = add(add(mul(t259, t200.toward.x), mul(t260, t200.toward.y)), mul(t261,
                            t200.toward.z));
                        let t265 = min(max(add(mul(t264, t200.cone_scale), t200.cone_offset), 0.0f), 1.0f);
                        let t266 = mul(mul(max(sub(1.0f, mul(t263, t263)), 0.0f), t265), t265);
                        t242 = t259;
                        t243 = t260;
                        t244 = t261;
                        t245 = mul(mul(t200.color.x, t262), t266);
                        t246 = mul(mul(t200.color.y, t262), t266);
                        t247 = mul(mul(t200.color.z, t262), t266);
                    }
                    t236 = t242;
                    t237 = t243;
                    t238 = t244;
                    t239 = t245;
                    t240 = t246;
                    t241 = t247;
                }
                var t267: f32;
                var t268: f32;
                var t269: f32;
                if t201 {
                    let t270 = min(max(add(add(mul(t22, t236), mul(t23, t237)), mul(t24, t238)), 0.0f), 1.0f);
                    let t271 = add(t236, t115);
                    let t272 = add(t237, t116);
                    let t273 = add(t238, t117);
                    let t274 = min(max(add(add(mul(t271, t271), mul(t272, t272)), mul(t273, t273)), 1e-6f), 4.0f);
                    let t275 = max(add(add(mul(t22, t271), mul(t23, t272)), mul(t24, t273)), 0.0f);
                    let t276 = max(add(mul(mul(t275, t275), sub(t125, 1.0f)), t274), mul(t125, t274));
                    let t277 = add(mul(t270, t127), mul(t126, square_root(add(t125, mul(mul(sub(1.0f, t125), t270),
                        t270)))));
                    let t278 = mul(mul(mul(0.5f, t125), mul(t274, t274)), recip(max(mul(mul(t276, t276), max(t277,
                        1e-6f)), 7.888609e-31f)));
                    let t279 = sub(1.0f, mul(0.5f, square_root(t274)));
                    let t280 = mul(t279, t279);
                    let t281 = mul(mul(mul(t280, t280), t279), t278);
                    let t282 = sub(t278, t281);
                    t267 = mul(mul(t239, t270), add(add(t118, mul(t121, t282)), t281));
                    t268 = mul(mul(t240, t270), add(add(t119, mul(t122, t282)), t281));
                    t269 = mul(mul(t241, t270), add(add(t120, mul(t123, t282)), t281));
                } else {
                    let t283 = max(add(add(mul(t22, t236), mul(t23, t237)), mul(t24, t238)), 0.0f);
                    t267 = mul(t239, t283);
                    t268 = mul(t240, t283);
                    t269 = mul(t241, t283);
                }
                t202 = t267;
                t203 = t268;
                t204 = t269;
            }
            t194 = add(t197, t202);
            t195 = add(t198, t203);
            t196 = add(t199, t204);
        }
        t190 = t194;
        t191 = t195;
        t192 = t196;
    }
    var t284 = t2;
    var t285 = t3;
    var t286 = t4;
    if t20 {
        let t287 = load_factors(draw.material + MATERIAL_FACTORS);
        var t288 = t190;
        var t289 = t191;
        var t290 = t192;
        if !(t0 == 3i) {
            t288 = mul(t190, t2);
            t289 = mul(t191, t3);
            t290 = mul(t192, t4);
        }
        var t291 = t287.emissive.x;
        var t292 = t287.emissive.y;
        var t293 = t287.emissive.z;
        if !((draw.variant.maps & 16i) == 0i) {
            let t294 = sample_map(draw, at, taps, 16);
            t291 = mul(t287.emissive.x, t294.x);
            t292 = mul(t287.emissive.y, t294.y);
            t293 = mul(t287.emissive.z, t294.z);
        }
        t284 = min(max(add(t288, t291), 0.0f), 1.1529215e18f);
        t285 = min(max(add(t289, t292), 0.0f), 1.1529215e18f);
        t286 = min(max(add(t290, t293), 0.0f), 1.1529215e18f);
    }
    var t295 = t284;
    var t296 = t285;
    var t297 = t286;
    if t1 {
        let t298 = uniforms();
        var t299: f32;
        var t300: f32;
        var t301: f32;
        if t21 {
            t299 = add(mul(t22, 0.5f), 0.5f);
            t300 = add(mul(t23, 0.5f), 0.5f);
            t301 = add(mul(t24, 0.5f), 0.5f);
        } else {
            var t302: f32;
            var t303: f32;
            var t304: f32;
            if (t0 == 7i) {
                t302 = at.uv.uv.x;
                t303 = at.uv.uv.y;
                t304 = 0.0f;
            } else {
                var t305: f32;
                if (t0 == 5i) {
                    t305 = at.depth;
                } else {
                    let t306 = mul(sub(at.pixel.x, t298.view.axis.x), t298.view.ray_step.x);
                    let t307 = mul(sub(at.pixel.y, t298.view.axis.y), t298.view.ray_step.y);
                    let t308 = (0i < t298.view.perspective);
                    let t309 = add(add(mul(t306, t306), mul(t307, t307)), select(mul(at.depth, at.depth), 1.0f,
                        t308));
                    let t310 = mul(square_root(min(max(t309, 1.323489e-23f), 1.2676506e30f)), select(1.0f,
                        at.depth, t308));
                    t305 = t310;
                }
                let t311 = mul(sub(t298.view.grey_far, t305), t298.view.grey_scale);
                t302 = t311;
                t303 = t311;
                t304 = t311;
            }
            t299 = t302;
            t300 = t303;
            t301 = t304;
        }
        let t312 = heap_word(0, (i32(round(mul(min(max(t299, 0.0f), 1.0f), 255.0f))) + 16i));
        let t313 = heap_word(0, (i32(round(mul(min(max(t300, 0.0f), 1.0f), 255.0f))) + 16i));
        let t314 = heap_word(0, (i32(round(mul(min(max(t301, 0.0f), 1.0f), 255.0f))) + 16i));
        t295 = bitcast<f32>(t312);
        t296 = bitcast<f32>(t313);
        t297 = bitcast<f32>(t314);
    }
    let t315 = !((draw.variant.features & 2048i) == 0i);
    var t316 = 0.0f;
    if t315 {
        let t317 = uniforms();
        let t318 = mul(sub(at.pixel.x, t317.view.axis.x), t317.view.ray_step.x);
        let t319 = mul(sub(at.pixel.y, t317.view.axis.y), t317.view.ray_step.y);
        let t320 = (0i < t317.view.perspective);
        let t321 = add(add(mul(t318, t318), mul(t319, t319)), select(mul(at.depth, at.depth), 1.0f, t320));
        let t322 = mul(square_root(min(max(t321, 1.323489e-23f), 1.2676506e30f)), select(1.0f, at.depth, t320));
        t316 = t322;
    }
    let t323 = !((draw.variant.features & 128i) == 0i);
    var t324 = t316;
    if t323 {
        let t325 = uniforms();
        var t326 = at.depth;
        if t315 {
            t326 = t316;
        }
        var t327: f32;
        if (t325.fog.kind == 1i) {
            let t328 = sub(t326, t325.fog.curve.near);
            let t329 = div(min(max(t328, t325.fog.curve.onset), t325.fog.curve.span), t325.fog.curve.span);
            let t330 = select(0.0f, t329, (t325.fog.curve.onset <= t328));
            t327 = min(mul(mul(t330, t330), sub(3.0f, mul(2.0f, t330))), 1.0f);
        } else {
            let t331 = min(max(mul(t325.fog.curve.density, t326), 0.0f), 4.2f);
            let t332 = mul(mul(t331, t331), -1.442695f);
            let t333 = i32(round(t332));
            let t334 = sub(t332, f32(t333));
            let t335 = add(0.055507336f, mul(t334, add(0.009671513f, mul(t334, 0.0013264727f))));
            let t336 = add(1.0f, mul(t334, add(0.6931472f, mul(t334, add(0.24022242f, mul(t334, t335))))));
            t327 = sub(1.0f, bitcast<f32>((bitcast<i32>(t336) + (t333 << 23u))));
        }
        t324 = t327;
    }
    var t337 = 0.0f;
    if t323 {
        t337 = t324;
    }
    return Shaded(vec4f(t295, t296, t297, t5), vec3f(t22, t23, t24), t337);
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

fn encode_pool(pool: Pool, count: i32) -> i32 {
    let t0 = uniforms();
    let t1 = f32(count);
    let t2 = sub(t1, pool.marked.w);
    let t3 = recip(max(t2, 1.0f));
    let t4 = mul(pool.plain.x, t3);
    let t5 = mul(pool.plain.y, t3);
    let t6 = mul(pool.plain.z, t3);
    let t7 = mul(pool.plain.w, t3);
    let t8 = !((t0.tone.translucent & 1i) == 0i);
    var t9: f32;
    var t10: f32;
    var t11: f32;
    var t12: f32;
    if (((t0.tone.exposure == 1.0f) & (t0.tone.curve == 0i)) & !t8) {
        t9 = t4;
        t10 = t5;
        t11 = t6;
        t12 = 1.0f;
    } else {
        let t13 = min(max(mul(t4, t0.tone.exposure), 0.0f), 1.1529215e18f);
        let t14 = min(max(mul(t5, t0.tone.exposure), 0.0f), 1.1529215e18f);
        let t15 = min(max(mul(t6, t0.tone.exposure), 0.0f), 1.1529215e18f);
        var t16 = t13;
        var t17 = t14;
        var t18 = t15;
        var t19 = 1.0f;
        if t8 {
            let t20 = min(max(min(t7, 1.0f), max(max(t13, t14), t15)), 1.0f);
            let t21 = recip(max(t20, 9.536743e-7f));
            t16 = mul(t13, t21);
            t17 = mul(t14, t21);
            t18 = mul(t15, t21);
            t19 = t20;
        }
        var t22: f32;
        var t23: f32;
        var t24: f32;
        if (t0.tone.curve == 1i) {
            t22 = mul(t16, recip(add(1.0f, t16)));
            t23 = mul(t17, recip(add(1.0f, t17)));
            t24 = mul(t18, recip(add(1.0f, t18)));
        } else {
            var t25: f32;
            var t26: f32;
            var t27: f32;
            if (t0.tone.curve == 2i) {
                let t28 = mul(t16, 1.6666666f);
                let t29 = mul(t17, 1.6666666f);
                let t30 = mul(t18, 1.6666666f);
                let t31 = min(add(add(mul(t28, 0.59719f), mul(t29, 0.35458f)), mul(t30, 0.04823f)), 1073741800.0f);
                let t32 = mul(sub(mul(t31, add(t31, 0.0245786f)), 9.0537e-5f), recip(add(mul(t31,
                    add(mul(0.983729f, t31), 0.432951f)), 0.238081f)));
                let t33 = min(add(add(mul(t28, 0.076f), mul(t29, 0.90834f)), mul(t30, 0.01566f)), 1073741800.0f);
                let t34 = mul(sub(mul(t33, add(t33, 0.0245786f)), 9.0537e-5f), recip(add(mul(t33,
                    add(mul(0.983729f, t33), 0.432951f)), 0.238081f)));
                let t35 = min(add(add(mul(t28, 0.0284f), mul(t29, 0.13383f)), mul(t30, 0.83777f)), 1073741800.0f);
                let t36 = mul(sub(mul(t35, add(t35, 0.0245786f)), 9.0537e-5f), recip(add(mul(t35,
                    add(mul(0.983729f, t35), 0.432951f)), 0.238081f)));
                t25 = add(add(mul(t32, 1.60475f), mul(t34, -0.53108f)), mul(t36, -0.07367f));
                t26 = add(add(mul(t32, -0.10208f), mul(t34, 1.10813f)), mul(t36, -0.00605f));
                t27 = add(add(mul(t32, -0.00327f), mul(t34, -0.07276f)), mul(t36, 1.07602f));
            } else {
                var t37: f32;
                var t38: f32;
                var t39: f32;
                if (t0.tone.curve == 3i) {
                    let t40 = add(add(mul(t16, 0.6274f), mul(t17, 0.3293f)), mul(t18, 0.0433f));
                    let t41 = add(add(mul(t16, 0.0691f), mul(t17, 0.9195f)), mul(t18, 0.0113f));
                    let t42 = add(add(mul(t16, 0.0164f), mul(t17, 0.088f)), mul(t18, 0.8956f));
                    let t43 = add(add(mul(t40, 0.85662717f), mul(t41, 0.09512124f)), mul(t42, 0.048251607f));
                    let t44 = add(add(mul(t40, 0.13731897f), mul(t41, 0.761242f)), mul(t42, 0.10143904f));
                    let t45 = add(add(mul(t40, 0.11189821f), mul(t41, 0.076799415f)), mul(t42, 0.81130236f));
                    let t46 = bitcast<i32>(max(t43, 1e-10f));
                    let t47 = ((t46 - 1060439283i) >> 23u);
                    let t48 = sub(bitcast<f32>((t46 - (t47 << 23u))), 1.0f);
                    let t49 = mul(t48, add(0.29726264f, mul(t48, add(-0.27269801f, mul(t48, 0.17063443f)))));
                    let t50 = add(-0.7213759f, mul(t48, add(0.48046502f, mul(t48, add(-0.35896185f, t49)))));
                    let t51 = mul(sub(add(f32(t47), mul(t48, add(1.4426997f, mul(t48, t50)))), -12.47393f),
                        0.060606062f);
                    let t52 = min(max(t51, 0.0f), 1.0f);
                    let t53 = sub(mul(add(mul(sub(mul(15.5f, t52), 40.14f), t52), 31.96f), t52), 6.868f);
                    let t54 = sub(mul(add(mul(add(mul(t53, t52), 0.4298f), t52), 0.1191f), t52), 0.00232f);
                    let t55 = bitcast<i32>(max(t44, 1e-10f));
                    let t56 = ((t55 - 1060439283i) >> 23u);
                    let t57 = sub(bitcast<f32>((t55 - (t56 << 23u))), 1.0f);
                    let t58 = mul(t57, add(0.29726264f, mul(t57, add(-0.27269801f, mul(t57, 0.17063443f)))));
                    let t59 = add(-0.7213759f, mul(t57, add(0.48046502f, mul(t57, add(-0.35896185f, t58)))));
                    let t60 = mul(sub(add(f32(t56), mul(t57, add(1.4426997f, mul(t57, t59)))), -12.47393f),
                        0.060606062f);
                    let t61 = min(max(t60, 0.0f), 1.0f);
                    let t62 = sub(mul(add(mul(sub(mul(15.5f, t61), 40.14f), t61), 31.96f), t61), 6.868f);
                    let t63 = sub(mul(add(mul(add(mul(t62, t61), 0.4298f), t61), 0.1191f), t61), 0.00232f);
                    let t64 = bitcast<i32>(max(t45, 1e-10f));
                    let t65 = ((t64 - 1060439283i) >> 23u);
                    let t66 = sub(bitcast<f32>((t64 - (t65 << 23u))), 1.0f);
                    let t67 = mul(t66, add(0.29726264f, mul(t66, add(-0.27269801f, mul(t66, 0.17063443f)))));
                    let t68 = add(-0.7213759f, mul(t66, add(0.48046502f, mul(t66, add(-0.35896185f, t67)))));
                    let t69 = mul(sub(add(f32(t65), mul(t66, add(1.4426997f, mul(t66, t68)))), -12.47393f),
                        0.060606062f);
                    let t70 = min(max(t69, 0.0f), 1.0f);
                    let t71 = sub(mul(add(mul(sub(mul(15.5f, t70), 40.14f), t70), 31.96f), t70), 6.868f);
                    let t72 = sub(mul(add(mul(add(mul(t71, t70), 0.4298f), t70), 0.1191f), t70), 0.00232f);
                    let t73 = mul(t63, -0.11060664f);
                    let t74 = mul(t72, -0.016493939f);
                    let t75 = mul(t54, -0.14132977f);
                    let t76 = bitcast<i32>(max(add(add(mul(t54, 1.1271006f), t73), t74), 1e-10f));
                    let t77 = ((t76 - 1060439283i) >> 23u);
                    let t78 = sub(bitcast<f32>((t76 - (t77 << 23u))), 1.0f);
                    let t79 = mul(t78, add(0.29726264f, mul(t78, add(-0.27269801f, mul(t78, 0.17063443f)))));
                    let t80 = add(-0.7213759f, mul(t78, add(0.48046502f, mul(t78, add(-0.35896185f, t79)))));
                    let t81 = mul(add(f32(t77), mul(t78, add(1.4426997f, mul(t78, t80)))), 2.2f);
                    let t82 = i32(round(t81));
                    let t83 = sub(t81, f32(t82));
                    let t84 = mul(t83, add(0.055507336f, mul(t83, add(0.009671513f, mul(t83, 0.0013264727f)))));
                    let t85 = bitcast<i32>(add(1.0f, mul(t83, add(0.6931472f, mul(t83, add(0.24022242f, t84))))));
                    let t86 = bitcast<f32>((t85 + (t82 << 23u)));
                    let t87 = bitcast<i32>(max(add(add(t75, mul(t63, 1.1578237f)), t74), 1e-10f));
                    let t88 = ((t87 - 1060439283i) >> 23u);
                    let t89 = sub(bitcast<f32>((t87 - (t88 << 23u))), 1.0f);
                    let t90 = mul(t89, add(0.29726264f, mul(t89, add(-0.27269801f, mul(t89, 0.17063443f)))));
                    let t91 = add(-0.7213759f, mul(t89, add(0.48046502f, mul(t89, add(-0.35896185f, t90)))));
                    let t92 = mul(add(f32(t88), mul(t89, add(1.4426997f, mul(t89, t91)))), 2.2f);
                    let t93 = i32(round(t92));
                    let t94 = sub(t92, f32(t93));
                    let t95 = mul(t94, add(0.055507336f, mul(t94, add(0.009671513f, mul(t94, 0.0013264727f)))));
                    let t96 = bitcast<i32>(add(1.0f, mul(t94, add(0.6931472f, mul(t94, add(0.24022242f, t95))))));
                    let t97 = bitcast<f32>((t96 + (t93 << 23u)));
                    let t98 = bitcast<i32>(max(add(add(t75, t73), mul(t72, 1.2519364f)), 1e-10f));
                    let t99 = ((t98 - 1060439283i) >> 23u);
                    let t100 = sub(bitcast<f32>((t98 - (t99 << 23u))), 1.0f);
                    let t101 = mul(t100, add(0.29726264f, mul(t100, add(-0.27269801f, mul(t100, 0.17063443f)))));
                    let t102 = add(-0.7213759f, mul(t100, add(0.48046502f, mul(t100, add(-0.35896185f, t101)))));
                    let t103 = mul(add(f32(t99), mul(t100, add(1.4426997f, mul(t100, t102)))), 2.2f);
                    let t104 = i32(round(t103));
                    let t105 = sub(t103, f32(t104));
                    let t106 = add(0.055507336f, mul(t105, add(0.009671513f, mul(t105, 0.0013264727f))));
                    let t107 = add(1.0f, mul(t105, add(0.6931472f, mul(t105, add(0.24022242f, mul(t105, t106))))));
                    let t108 = bitcast<f32>((bitcast<i32>(t107) + (t104 << 23u)));
                    t37 = add(add(mul(t86, 1.6605f), mul(t97, -0.5876f)), mul(t108, -0.0728f));
                    t38 = add(add(mul(t86, -0.1246f), mul(t97, 1.1329f)), mul(t108, -0.0083f));
                    t39 = add(add(mul(t86, -0.0182f), mul(t97, -0.1006f)), mul(t108, 1.1187f));
                } else {
                    var t109 = t16;
                    var t110 = t17;
                    var t111 = t18;
                    if (t0.tone.curve == 4i) {
                        let t112 = min(min(t16, t17), t18);
                        let t113 = select(0.04f, sub(t112, mul(mul(6.25f, t112), t112)), (t112 < 0.08f));
                        let t114 = sub(t16, t113);
                        let t115 = sub(t17, t113);
                        let t116 = sub(t18, t113);
                        let t117 = max(max(t114, t115), t116);
                        let t118 = min(max(t117, 0.76f), 1.2676506e30f);
                        let t119 = sub(1.0f, mul(0.057600003f, recip(add(t118, -0.52f))));
                        let t120 = recip(max(add(mul(0.15f, sub(t118, t119)), 1.0f), 7.888609e-31f));
                        let t121 = (t117 < 0.76f);
                        let t122 = mul(mul(t119, recip(t118)), t120);
                        let t123 = mul(t119, sub(1.0f, t120));
                        t109 = select(add(mul(t114, t122), t123), t114, t121);
                        t110 = select(add(mul(t115, t122), t123), t115, t121);
                        t111 = select(add(mul(t116, t122), t123), t116, t121);
                    }
                    t37 = t109;
                    t38 = t110;
                    t39 = t111;
                }
                t25 = t37;
                t26 = t38;
                t27 = t39;
            }
            t22 = t25;
            t23 = t26;
            t24 = t27;
        }
        let t124 = (t7 == 2.0f);
        t9 = select(t22, t4, t124);
        t10 = select(t23, t5, t124);
        t11 = select(t24, t6, t124);
        t12 = t19;
    }
    var t125 = t9;
    var t126 = t10;
    var t127 = t11;
    var t128 = t12;
    if true {
        let t129 = mul(t12, t2);
        let t130 = add(t129, pool.marked.w);
        let t131 = recip(max(t130, 1.0f));
        let t132 = (0.0f < pool.marked.w);
        let t133 = select(t9, mul(add(mul(min(max(t9, 0.0f), 1.0f), t129), pool.marked.x), t131), t132);
        let t134 = select(t10, mul(add(mul(min(max(t10, 0.0f), 1.0f), t129), pool.marked.y), t131), t132);
        let t135 = select(t11, mul(add(mul(min(max(t11, 0.0f), 1.0f), t129), pool.marked.z), t131), t132);
        t125 = t133;
        t126 = t134;
        t127 = t135;
        t128 = select(t12, mul(t130, recip(t1)), t132);
    }
    let t136 = (bitcast<i32>(min(max(t125, 0.00012207031f), 1.0f)) - 956301312i);
    let t137 = (bitcast<i32>(min(max(t126, 0.00012207031f), 1.0f)) - 956301312i);
    let t138 = (bitcast<i32>(min(max(t127, 0.00012207031f), 1.0f)) - 956301312i);
    let t139 = (((heap_word(0, ((t137 >> 16u) + 272i)) + (t137 & 65535i)) >> 16u) << 8u);
    let t140 = (((heap_word(0, ((t136 >> 16u) + 272i)) + (t136 & 65535i)) >> 16u) | t139);
    let t141 = (((heap_word(0, ((t138 >> 16u) + 272i)) + (t138 & 65535i)) >> 16u) << 16u);
    return ((t140 | t141) | (i32(round(mul(t128, 255.0f))) << 24u));
}

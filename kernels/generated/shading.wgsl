// Generated from src/shading, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

struct Glass {
    tint: vec3f,
    seen: vec4f,
}

struct Shaded {
    color: vec4f,
    normal: vec3f,
    veil: f32,
    fog: vec3f,
    glass: Glass,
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
            var t40: f32;
            var t41: f32;
            var t42: f32;
            var t43: f32;
            var t44: f32;
            var t45: f32;
            if !((draw.variant.state & 65536i) == 0i) {
                let t46 = add(add(mul(at.tangent.x, at.tangent.x), mul(at.tangent.y, at.tangent.y)),
                    mul(at.tangent.z, at.tangent.z));
                let t47 = min(max(t46, 1.323489e-23f), 1.2676506e30f);
                let t48 = recip(square_root(t47));
                let t49 = (t47 == t46);
                let t50 = select(0.0f, mul(at.tangent.x, t48), t49);
                let t51 = select(0.0f, mul(at.tangent.y, t48), t49);
                let t52 = select(0.0f, mul(at.tangent.z, t48), t49);
                let t53 = min(max(at.tangent.w, -1.0f), 1.0f);
                t40 = t50;
                t41 = t51;
                t42 = t52;
                t43 = mul(sub(mul(t34, t52), mul(t35, t51)), t53);
                t44 = mul(sub(mul(t35, t50), mul(t33, t52)), t53);
                t45 = mul(sub(mul(t33, t51), mul(t34, t50)), t53);
            } else {
                let t54 = uniforms();
                let t55 = (0i < t54.view.perspective);
                let t56 = select(0.0f, mul(sub(at.pixel.x, t54.view.axis.x), t54.view.ray_step.x), t55);
                let t57 = select(0.0f, mul(sub(at.pixel.y, t54.view.axis.y), t54.view.ray_step.y), t55);
                let t58 = bitcast<f32>((bitcast<i32>(t56) ^ i32(-2147483648)));
                let t59 = bitcast<f32>((bitcast<i32>(t57) ^ i32(-2147483648)));
                let t60 = mul(add(mul(t58, at.slope.x), t54.view.ray_step.x), at.tangent.w);
                let t61 = mul(mul(t59, at.slope.x), at.tangent.w);
                let t62 = mul(mul(1.0f, at.slope.x), at.tangent.w);
                let t63 = mul(mul(t58, at.slope.y), at.tangent.w);
                let t64 = mul(add(mul(t59, at.slope.y), t54.view.ray_step.y), at.tangent.w);
                let t65 = mul(mul(1.0f, at.slope.y), at.tangent.w);
                let t66 = mapping_of(draw, 4);
                let t67 = (!((draw.variant.state & 2048i) == 0i) & !((t66.mapping.flags & 128i) == 0i));
                var t68 = at.uv.right.x;
                var t69 = at.uv.right.y;
                var t70 = at.uv.down.x;
                var t71 = at.uv.down.y;
                if t67 {
                    t68 = at.second_uv.right.x;
                    t69 = at.second_uv.right.y;
                    t70 = at.second_uv.down.x;
                    t71 = at.second_uv.down.y;
                }
                var t72 = t68;
                var t73 = t69;
                var t74 = t70;
                var t75 = t71;
                if !((t66.mapping.flags & 256i) == 0i) {
                    t72 = add(mul(t66.mapping.u_row.x, t68), mul(t66.mapping.u_row.y, t69));
                    t73 = add(mul(t66.mapping.v_row.x, t68), mul(t66.mapping.v_row.y, t69));
                    t74 = add(mul(t66.mapping.u_row.x, t70), mul(t66.mapping.u_row.y, t71));
                    t75 = add(mul(t66.mapping.v_row.x, t70), mul(t66.mapping.v_row.y, t71));
                }
                let t76 = sub(mul(t63, t73), mul(t60, t75));
                let t77 = sub(mul(t64, t73), mul(t61, t75));
                let t78 = sub(mul(t65, t73), mul(t62, t75));
                let t79 = sub(mul(t77, t35), mul(t78, t34));
                let t80 = sub(mul(t78, t33), mul(t76, t35));
                let t81 = sub(mul(t76, t34), mul(t77, t33));
                let t82 = add(add(mul(t79, t79), mul(t80, t80)), mul(t81, t81));
                let t83 = min(max(t82, 1.323489e-23f), 1.2676506e30f);
                let t84 = recip(square_root(t83));
                let t85 = (t83 == t82);
                let t86 = select(0.0f, mul(t79, t84), t85);
                let t87 = select(0.0f, mul(t80, t84), t85);
                let t88 = select(0.0f, mul(t81, t84), t85);
                let t89 = add(mul(sub(mul(t60, t74), mul(t63, t72)), t86), mul(sub(mul(t61, t74), mul(t64, t72)),
                    t87));
                let t90 = select(1.0f, -1.0f, (add(t89, mul(sub(mul(t62, t74), mul(t65, t72)),
                    t88)) < -7.888609e-31f));
                t40 = mul(sub(mul(t87, t35), mul(t88, t34)), t90);
                t41 = mul(sub(mul(t88, t33), mul(t86, t35)), t90);
                t42 = mul(sub(mul(t86, t34), mul(t87, t33)), t90);
                t43 = t86;
                t44 = t87;
                t45 = t88;
            }
            let t91 = sample_map(draw, at, taps, 4);
            let t92 = sub(mul(t91.z, 2.0f), 1.0f);
            let t93 = mul(sub(mul(t91.x, 2.0f), 1.0f), t39.normal_scale);
            let t94 = mul(sub(mul(t91.y, 2.0f), 1.0f), t39.normal_scale);
            let t95 = add(add(mul(t40, t93), mul(t43, t94)), mul(t33, t92));
            let t96 = add(add(mul(t41, t93), mul(t44, t94)), mul(t34, t92));
            let t97 = add(add(mul(t42, t93), mul(t45, t94)), mul(t35, t92));
            let t98 = add(add(mul(t95, t95), mul(t96, t96)), mul(t97, t97));
            let t99 = min(max(t98, 1.323489e-23f), 1.2676506e30f);
            let t100 = recip(square_root(t99));
            let t101 = (t99 == t98);
            t36 = select(0.0f, mul(t95, t100), t101);
            t37 = select(0.0f, mul(t96, t100), t101);
            t38 = select(0.0f, mul(t97, t100), t101);
        }
        t26 = t36;
        t27 = t37;
        t28 = t38;
    }
    var t102 = 0.0f;
    var t103 = 0.0f;
    var t104 = 0.0f;
    var t105 = 0.0f;
    var t106 = 0.0f;
    var t107 = 0.0f;
    if !((draw.variant.features & 1572864i) == 0i) {
        let t108 = uniforms();
        let t109 = mul(sub(at.pixel.x, t108.view.axis.x), t108.view.ray_step.x);
        let t110 = mul(sub(at.pixel.y, t108.view.axis.y), t108.view.ray_step.y);
        let t111 = min(max(mul(at.slope.x, recip(t108.view.ray_step.x)), -65536.0f), 65536.0f);
        let t112 = min(max(mul(at.slope.y, recip(t108.view.ray_step.y)), -65536.0f), 65536.0f);
        let t113 = (0i < t108.view.perspective);
        let t114 = select(1.0f, at.depth, t113);
        let t115 = bitcast<f32>((bitcast<i32>(t111) ^ i32(-2147483648)));
        let t116 = bitcast<f32>((bitcast<i32>(t112) ^ i32(-2147483648)));
        let t117 = add(mul(t111, select(0.0f, t109, t113)), mul(t112, select(0.0f, t110, t113)));
        let t118 = sub(1.0f, t117);
        let t119 = add(add(mul(t115, t115), mul(t116, t116)), mul(t118, t118));
        let t120 = min(max(t119, 1.323489e-23f), 1.2676506e30f);
        let t121 = recip(square_root(t120));
        let t122 = (t120 == t119);
        t102 = mul(t109, t114);
        t103 = mul(t110, t114);
        t104 = bitcast<f32>((bitcast<i32>(at.depth) ^ i32(-2147483648)));
        t105 = select(0.0f, mul(t115, t121), t122);
        t106 = select(0.0f, mul(t116, t121), t122);
        t107 = select(0.0f, mul(t118, t121), t122);
    }
    var t123 = 0.0f;
    var t124 = 0.0f;
    if ((draw.variant.features & 3145728i) == 1048576i) {
        let t125 = uniforms();
        let t126 = (0i < t125.view.perspective);
        let t127 = select(0.0f, mul(sub(at.pixel.x, t125.view.axis.x), t125.view.ray_step.x), t126);
        let t128 = select(0.0f, mul(sub(at.pixel.y, t125.view.axis.y), t125.view.ray_step.y), t126);
        let t129 = min(max(add(add(mul(t127, t127), mul(t128, t128)), 1.0f), 1.323489e-23f), 1.2676506e30f);
        let t130 = recip(square_root(t129));
        let t131 = mul(bitcast<f32>((bitcast<i32>(t127) ^ i32(-2147483648))), t130);
        let t132 = mul(bitcast<f32>((bitcast<i32>(t128) ^ i32(-2147483648))), t130);
        let t133 = mul(1.0f, t130);
        let t134 = add(add(mul(at.normal.x, at.normal.x), mul(at.normal.y, at.normal.y)), mul(at.normal.z,
            at.normal.z));
        let t135 = min(max(t134, 1.323489e-23f), 1.2676506e30f);
        let t136 = recip(square_root(t135));
        let t137 = (t135 == t134);
        let t138 = mul(2.0f, add(add(mul(t26, t131), mul(t27, t132)), mul(t28, t133)));
        let t139 = add(t102, mul(t105, t125.occlusion.lift));
        let t140 = add(t103, mul(t106, t125.occlusion.lift));
        let t141 = add(t104, mul(t107, t125.occlusion.lift));
        var t143 = 0.0f;
        var t144 = 0.0f;
        var t145 = 0.0f;
        var t146 = 0.0f;
        for (var t142 = 0; t142 < t125.occlusion.maps.count; t142++) {
            let t147 = t143;
            let t148 = t144;
            let t149 = t145;
            let t150 = t146;
            let t151 = load_shadow_map(split_shadow_maps() + (t125.occlusion.maps.first + t142) * SHADOW_MAP_VEC4S);
            let t152 = add(add(mul(t26, t151.source.x), mul(t27, t151.source.y)), mul(t28, t151.source.z));
            let t153 = max(t152, 0.0f);
            let t154 = select(0.0f, t153, (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t153) & 2147483647i))));
            let t155 = (0.0f < t154);
            var t156 = t147;
            var t157 = t148;
            var t158 = t149;
            var t159 = t150;
            if t155 {
                let t160 = add(add(mul(t151.rows.x.x, t139), mul(t151.rows.x.y, t140)), mul(t151.rows.x.z, t141));
                let t161 = add(t160, t151.rows.x.w);
                let t162 = add(add(mul(t151.rows.y.x, t139), mul(t151.rows.y.y, t140)), mul(t151.rows.y.z, t141));
                let t163 = add(t162, t151.rows.y.w);
                let t164 = add(add(mul(t151.rows.depth.x, t139), mul(t151.rows.depth.y, t140)),
                    mul(t151.rows.depth.z, t141));
                let t165 = add(t164, t151.rows.depth.w);
                var t166: f32;
                var t167: f32;
                var t168: f32;
                var t169 = 1.0f;
                if (0i < 0i) {
                    let t170 = recip(min(max(t165, 7.888609e-31f), 1.2676506e30f));
                    t166 = sub(mul(t161, t170), 0.5f);
                    t167 = sub(mul(t163, t170), 0.5f);
                    t168 = t170;
                    t169 = select(0.0f, t165, (8.6736174e-19f < t165));
                } else {
                    t166 = sub(t161, 0.5f);
                    t167 = sub(t163, 0.5f);
                    t168 = bitcast<f32>((bitcast<i32>(t165) ^ i32(-2147483648)));
                }
                let t171 = min(max(t166, 1.5f), sub(t151.size.x, 2.5f));
                let t172 = min(max(t167, 1.5f), sub(t151.size.y, 2.5f));
                let t173 = i32(t171);
                let t174 = i32(t172);
                let t175 = sub(t171, f32(t173));
                let t176 = sub(t172, f32(t174));
                let t177 = load_image(split_images() + t151.image * IMAGE_VEC4S);
                let t178 = ((t177.planes.depth + (t174 * t177.width)) + t173);
                let t179 = (t178 + t177.width);
                let t180 = sub(1.0f, t175);
                let t181 = add(select(0.0f, t180, (t168 < bitcast<f32>(arena[t178]))), select(0.0f, t175,
                    (t168 < bitcast<f32>(arena[(t178 + 1i)]))));
                let t182 = add(select(0.0f, t180, (t168 < bitcast<f32>(arena[t179]))), select(0.0f, t175,
                    (t168 < bitcast<f32>(arena[(t179 + 1i)]))));
                let t183 = select(0.0f, add(add(0.0f, mul(t181, sub(1.0f, t176))), mul(t182, t176)),
                    (0.0f < select(0.0f, t169, ((t171 == t166) & (t172 == t167)))));
                let t184 = add(add(mul(t105, t151.source.x), mul(t106, t151.source.y)), mul(t107, t151.source.z));
                let t185 = add(mul(select(0.0f, mul(at.normal.x, t136), t137), t151.source.x), mul(select(0.0f,
                    mul(at.normal.y, t136), t137), t151.source.y));
                let t186 = add(t185, mul(select(0.0f, mul(at.normal.z, t136), t137), t151.source.z));
                let t187 = select(select(0.0f, t183, (0.0f < t184)), 1.0f, (t186 < -0.0009765625f));
                let t188 = add(mul(sub(mul(t26, t138), t131), t151.source.x), mul(sub(mul(t27, t138), t132),
                    t151.source.y));
                let t189 = max(add(t188, mul(sub(mul(t28, t138), t133), t151.source.z)), 0.0f);
                let t190 = select(0.0f, t189, (0.125f <= bitcast<f32>((bitcast<i32>(t189) & 2147483647i))));
                let t191 = mul(t190, t190);
                let t192 = mul(t191, t191);
                let t193 = mul(t192, t192);
                let t194 = mul(t154, t151.weight);
                let t195 = mul(select(0.0f, mul(t193, t193), t155), t151.weight);
                t156 = add(t147, mul(t194, t187));
                t157 = add(t148, mul(t195, t187));
                t158 = add(t149, t194);
                t159 = add(t150, t195);
            }
            t143 = t156;
            t144 = t157;
            t145 = t158;
            t146 = t159;
        }
        let t196 = min(max(sub(1.0f, mul(t143, recip(max(t145, 9.094947e-13f)))), 0.0f), 1.0f);
        let t197 = min(max(sub(1.0f, mul(t144, recip(max(t146, 9.094947e-13f)))), 0.0f), 1.0f);
        t123 = t196;
        t124 = t197;
    }
    let t198 = !((draw.variant.features & 2097152i) == 0i);
    var t199 = t123;
    var t200 = t124;
    var t201 = 0.0f;
    if t198 {
        let t202 = uniforms();
        let t203 = load_shadow_map(split_shadow_maps() + t202.ground.map * SHADOW_MAP_VEC4S);
        let t204 = add(add(mul(t203.rows.x.x, t102), mul(t203.rows.x.y, t103)), mul(t203.rows.x.z, t104));
        let t205 = add(t204, t203.rows.x.w);
        let t206 = add(add(mul(t203.rows.y.x, t102), mul(t203.rows.y.y, t103)), mul(t203.rows.y.z, t104));
        let t207 = add(t206, t203.rows.y.w);
        let t208 = add(add(mul(t203.rows.depth.x, t102), mul(t203.rows.depth.y, t103)), mul(t203.rows.depth.z,
            t104));
        let t209 = add(t208, t203.rows.depth.w);
        var t210: f32;
        var t211: f32;
        var t212: f32;
        if (0i < t203.perspective) {
            let t213 = recip(min(max(t209, 7.888609e-31f), 1.2676506e30f));
            t210 = sub(mul(t205, t213), 0.5f);
            t211 = sub(mul(t207, t213), 0.5f);
            t212 = select(0.0f, t209, (8.6736174e-19f < t209));
        } else {
            t210 = sub(t205, 0.5f);
            t211 = sub(t207, 0.5f);
            t212 = 1.0f;
        }
        let t214 = min(max(t210, 1.5f), sub(t203.size.x, 2.5f));
        let t215 = min(max(t211, 1.5f), sub(t203.size.y, 2.5f));
        let t216 = i32(t214);
        let t217 = i32(t215);
        let t218 = sub(t215, f32(t217));
        let t219 = load_image(split_images() + t203.image * IMAGE_VEC4S);
        let t220 = ((t219.planes.depth + (t217 * t219.width)) + t216);
        let t221 = bitcast<f32>(arena[t220]);
        let t222 = bitcast<f32>(arena[(t220 + 1i)]);
        let t223 = (t220 + t219.width);
        let t224 = add(t221, mul(sub(bitcast<f32>(arena[t223]), t221), t218));
        let t225 = sub(add(t222, mul(sub(bitcast<f32>(arena[(t223 + 1i)]), t222), t218)), t224);
        let t226 = select(0.0f, min(max(add(t224, mul(t225, sub(t214, f32(t216)))), 0.0f), 1.0f),
            (0.0f < select(0.0f, t212, ((t214 == t210) & (t215 == t211)))));
        let t227 = sub(1.0f, t226);
        t199 = t227;
        t200 = t227;
        t201 = mul(t226, t202.ground.even_light);
    }
    var t228 = 0.0f;
    var t229 = 0.0f;
    var t230 = 0.0f;
    var t231 = 0.0f;
    var t232 = 0.0f;
    var t233 = 0.0f;
    var t234 = 0.0f;
    var t235 = 0.0f;
    var t236 = 0.0f;
    var t237 = 0.0f;
    var t238 = 0.0f;
    var t239 = 0.0f;
    var t240 = 0.0f;
    var t241 = 0.0f;
    var t242 = 0.0f;
    var t243 = 0.0f;
    var t244 = 0.0f;
    var t245 = 0.0f;
    var t246 = t102;
    var t247 = t103;
    var t248 = t104;
    if t24 {
        var t249: f32;
        if !((draw.variant.maps & 8i) == 0i) {
            let t250 = mul(load_factors(draw.material + MATERIAL_FACTORS).occlusion_strength, sub(sample_map(draw,
                at, taps, 8).x, 1.0f));
            t249 = add(1.0f, t250);
        } else {
            t249 = 1.0f;
        }
        var t251 = t249;
        if !((draw.variant.features & 1048576i) == 0i) {
            t251 = min(t249, t199);
        }
        let t252 = uniforms();
        let t253 = mul(t252.ambient.x, t251);
        let t254 = mul(t252.ambient.y, t251);
        let t255 = mul(t252.ambient.z, t251);
        var t256 = t253;
        var t257 = t254;
        var t258 = t255;
        var t259 = 0.0f;
        var t260 = 0.0f;
        var t261 = 0.0f;
        var t262 = 0.0f;
        var t263 = 0.0f;
        var t264 = 0.0f;
        var t265 = 0.0f;
        var t266 = 0.0f;
        var t267 = 0.0f;
        var t268 = 0.0f;
        var t269 = 0.0f;
        var t270 = 0.0f;
        var t271 = 0.0f;
        var t272 = 0.0f;
        if (t0 == 3i) {
            let t273 = load_factors(draw.material + MATERIAL_FACTORS);
            var t274: f32;
            var t275: f32;
            var t276: f32;
            var t277: f32;
            if !((draw.variant.maps & 2i) == 0i) {
                let t278 = sample_map(draw, at, taps, 2);
                t274 = t278.x;
                t275 = t278.y;
                t276 = t278.z;
                t277 = t278.w;
            } else {
                t274 = 1.0f;
                t275 = 1.0f;
                t276 = 1.0f;
                t277 = 1.0f;
            }
            var t279: f32;
            var t280: f32;
            var t281: f32;
            var t282: f32;
            var t283: f32;
            var t284: f32;
            var t285: f32;
            var t286: f32;
            if !((draw.variant.features & 4096i) == 0i) {
                let t287 = mul(t273.specular.x, t274);
                let t288 = mul(t273.specular.y, t275);
                let t289 = mul(t273.specular.z, t276);
                let t290 = sub(1.0f, max(max(t287, t288), t289));
                t279 = mul(t2, t290);
                t280 = mul(t3, t290);
                t281 = mul(t4, t290);
                t282 = t287;
                t283 = t288;
                t284 = t289;
                t285 = sub(1.0f, mul(t273.glossiness, t277));
                t286 = 0.0f;
            } else {
                let t291 = mul(t273.metallic, t276);
                let t292 = sub(1.0f, t291);
                let t293 = mul(0.04f, t292);
                t279 = mul(t2, t292);
                t280 = mul(t3, t292);
                t281 = mul(t4, t292);
                t282 = add(mul(t2, t291), t293);
                t283 = add(mul(t3, t291), t293);
                t284 = add(mul(t4, t291), t293);
                t285 = mul(t273.roughness, t275);
                t286 = t291;
            }
            let t294 = (0i < t252.view.perspective);
            let t295 = select(0.0f, mul(sub(at.pixel.x, t252.view.axis.x), t252.view.ray_step.x), t294);
            let t296 = select(0.0f, mul(sub(at.pixel.y, t252.view.axis.y), t252.view.ray_step.y), t294);
            let t297 = min(max(add(add(mul(t295, t295), mul(t296, t296)), 1.0f), 1.323489e-23f), 1.2676506e30f);
            let t298 = recip(square_root(t297));
            let t299 = mul(bitcast<f32>((bitcast<i32>(t295) ^ i32(-2147483648))), t298);
            let t300 = mul(bitcast<f32>((bitcast<i32>(t296) ^ i32(-2147483648))), t298);
            let t301 = mul(1.0f, t298);
            let t302 = max(t285, 0.0525f);
            let t303 = min(max(add(add(mul(t26, t299), mul(t27, t300)), mul(t28, t301)), 0.0f), 1.0f);
            let t304 = mul(t302, t302);
            let t305 = mul(t304, t304);
            t256 = mul(t253, t279);
            t257 = mul(t254, t280);
            t258 = mul(t255, t281);
            t259 = t299;
            t260 = t300;
            t261 = t301;
            t262 = t279;
            t263 = t280;
            t264 = t281;
            t265 = t282;
            t266 = t283;
            t267 = t284;
            t268 = t302;
            t269 = t286;
            t270 = t305;
            t271 = t303;
            t272 = square_root(add(t305, mul(mul(sub(1.0f, t305), t303), t303)));
        }
        var t306 = t102;
        var t307 = t103;
        var t308 = t104;
        if !((draw.variant.features & 512i) == 0i) {
            let t309 = select(1.0f, at.depth, (0i < t252.view.perspective));
            t306 = mul(mul(sub(at.pixel.x, t252.view.axis.x), t252.view.ray_step.x), t309);
            t307 = mul(mul(sub(at.pixel.y, t252.view.axis.y), t252.view.ray_step.y), t309);
            t308 = bitcast<f32>((bitcast<i32>(at.depth) ^ i32(-2147483648)));
        }
        t228 = t251;
        t229 = t256;
        t230 = t257;
        t231 = t258;
        t232 = t259;
        t233 = t260;
        t234 = t261;
        t235 = t262;
        t236 = t263;
        t237 = t264;
        t238 = t265;
        t239 = t266;
        t240 = t267;
        t241 = t268;
        t242 = t269;
        t243 = t270;
        t244 = t271;
        t245 = t272;
        t246 = t306;
        t247 = t307;
        t248 = t308;
    }
    let t310 = (draw.variant.features & 17039360i);
    var t311 = t229;
    var t312 = t230;
    var t313 = t231;
    if (t310 == 262144i) {
        let t314 = split_environment();
        let t315 = uniforms();
        let t316 = add(add(mul(t315.environment.x.x, t26), mul(t315.environment.x.y, t27)),
            mul(t315.environment.x.z, t28));
        let t317 = add(add(mul(t315.environment.y.x, t26), mul(t315.environment.y.y, t27)),
            mul(t315.environment.y.z, t28));
        let t318 = add(add(mul(t315.environment.z.x, t26), mul(t315.environment.z.y, t27)),
            mul(t315.environment.z.z, t28));
        let t319 = bitcast<f32>((bitcast<i32>(t316) & 2147483647i));
        let t320 = bitcast<f32>((bitcast<i32>(t318) & 2147483647i));
        let t321 = max(add(add(t319, bitcast<f32>((bitcast<i32>(t317) & 2147483647i))), t320), 1.323489e-23f);
        let t322 = mul(recip(min(t321, 4.0f)), 0.5f);
        let t323 = mul(t319, t322);
        let t324 = mul(t320, t322);
        let t325 = (t317 < 0.0f);
        let t326 = select(t323, sub(0.5f, t324), t325);
        let t327 = select(t324, sub(0.5f, t323), t325);
        let t328 = select(t326, bitcast<f32>((bitcast<i32>(t326) ^ i32(-2147483648))), (t316 < -1.323489e-23f));
        let t329 = select(t327, bitcast<f32>((bitcast<i32>(t327) ^ i32(-2147483648))), (t318 < -1.323489e-23f));
        let t330 = (t314 + 0i);
        let t331 = load_level((t330 + 10i));
        let t332 = (i32(mul(min(max(add(t328, 0.5f), 0.0f), 1.0f), t331.scale.x)) + 16384i);
        let t333 = (i32(mul(min(max(add(t329, 0.5f), 0.0f), 1.0f), t331.scale.y)) + 16384i);
        let t334 = ((t331.start + ((t333 >> 15u) * t331.stride)) + (t332 >> 15u));
        let t335 = (t334 + t331.stride);
        let t336 = (t314 + 16i);
        let t337 = heap_pair(t336, t334);
        let t338 = heap_pair(t336, (t334 + 1i));
        let t339 = heap_pair(t336, t335);
        let t340 = heap_pair(t336, (t335 + 1i));
        let t341 = (t337.x & 65535i);
        let t342 = select(bitcast<f32>(((t341 << 13u) + 805306368i)), 0.0f, (t341 == 0i));
        let t343 = (t337.y & 65535i);
        let t344 = select(bitcast<f32>(((t343 << 13u) + 805306368i)), 0.0f, (t343 == 0i));
        let t345 = ((t337.x >> 16u) & 65535i);
        let t346 = select(bitcast<f32>(((t345 << 13u) + 805306368i)), 0.0f, (t345 == 0i));
        let t347 = (t338.x & 65535i);
        let t348 = (t338.y & 65535i);
        let t349 = ((t338.x >> 16u) & 65535i);
        let t350 = sub(select(bitcast<f32>(((t347 << 13u) + 805306368i)), 0.0f, (t347 == 0i)), t342);
        let t351 = sub(select(bitcast<f32>(((t348 << 13u) + 805306368i)), 0.0f, (t348 == 0i)), t344);
        let t352 = sub(select(bitcast<f32>(((t349 << 13u) + 805306368i)), 0.0f, (t349 == 0i)), t346);
        let t353 = mul(f32((t332 & 32767i)), 3.0517578e-5f);
        let t354 = add(t342, mul(t350, t353));
        let t355 = add(t344, mul(t351, t353));
        let t356 = add(t346, mul(t352, t353));
        let t357 = (t339.x & 65535i);
        let t358 = select(bitcast<f32>(((t357 << 13u) + 805306368i)), 0.0f, (t357 == 0i));
        let t359 = (t339.y & 65535i);
        let t360 = select(bitcast<f32>(((t359 << 13u) + 805306368i)), 0.0f, (t359 == 0i));
        let t361 = ((t339.x >> 16u) & 65535i);
        let t362 = select(bitcast<f32>(((t361 << 13u) + 805306368i)), 0.0f, (t361 == 0i));
        let t363 = (t340.x & 65535i);
        let t364 = (t340.y & 65535i);
        let t365 = ((t340.x >> 16u) & 65535i);
        let t366 = sub(select(bitcast<f32>(((t363 << 13u) + 805306368i)), 0.0f, (t363 == 0i)), t358);
        let t367 = sub(select(bitcast<f32>(((t364 << 13u) + 805306368i)), 0.0f, (t364 == 0i)), t360);
        let t368 = sub(select(bitcast<f32>(((t365 << 13u) + 805306368i)), 0.0f, (t365 == 0i)), t362);
        let t369 = mul(f32((t333 & 32767i)), 3.0517578e-5f);
        let t370 = mul(add(t354, mul(sub(add(t358, mul(t366, t353)), t354), t369)), t315.environment.scale);
        let t371 = mul(add(t355, mul(sub(add(t360, mul(t367, t353)), t355), t369)), t315.environment.scale);
        let t372 = mul(add(t356, mul(sub(add(t362, mul(t368, t353)), t356), t369)), t315.environment.scale);
        let t373 = mul(min(max(t370, 0.0f), 1.1529215e18f), t228);
        let t374 = mul(min(max(t371, 0.0f), 1.1529215e18f), t228);
        let t375 = mul(min(max(t372, 0.0f), 1.1529215e18f), t228);
        var t376 = t373;
        var t377 = t374;
        var t378 = t375;
        if (t0 == 3i) {
            let t379 = !((draw.variant.features & 4096i) == 0i);
            let t380 = add(mul(square_root(min(max(t244, 1.323489e-23f), 1.2676506e30f)), 0.96875f), 0.015625f);
            let t381 = load_level((t330 + 12i));
            let t382 = (i32(mul(t380, t381.scale.x)) + 16384i);
            let t383 = (i32(mul(add(mul(t241, 0.96875f), 0.015625f), t381.scale.y)) + 16384i);
            let t384 = ((t381.start + ((t383 >> 15u) * t381.stride)) + (t382 >> 15u));
            let t385 = (t382 & 32767i);
            let t386 = (t383 & 32767i);
            let t387 = (t384 + t381.stride);
            var t388: vec4i;
            if (0i == 0i) {
                let t389 = heap_pair(t336, t384);
                let t390 = heap_pair(t336, (t384 + 1i));
                let t391 = heap_pair(t336, t387);
                let t392 = heap_pair(t336, (t387 + 1i));
                let t393 = vec4i(t389.x & 0xffff, t389.y & 0xffff, t389.x >> 16u, t389.y >> 16u);
                let t394 = (t393 + (((vec4i(t391.x & 0xffff, t391.y & 0xffff, t391.x >> 16u,
                    t391.y >> 16u) - t393) * t386 + 16384) >> vec4u(15u)));
                let t395 = vec4i(t390.x & 0xffff, t390.y & 0xffff, t390.x >> 16u, t390.y >> 16u);
                let t396 = (t395 + (((vec4i(t392.x & 0xffff, t392.y & 0xffff, t392.x >> 16u,
                    t392.y >> 16u) - t395) * t386 + 16384) >> vec4u(15u)));
                t388 = (t394 + (((t396 - t394) * t385 + 16384) >> vec4u(15u)));
            } else {
                let t397 = heap_word(t336, t384);
                let t398 = heap_word(t336, (t384 + 1i));
                let t399 = heap_word(t336, t387);
                let t400 = heap_word(t336, (t387 + 1i));
                let t401 = ((t397 << 7u) & 2139127680i);
                let t402 = ((t397 >> 1u) & 2139127680i);
                let t403 = vec4i(t401 & 0xffff, t402 & 0xffff, t401 >> 16u, t402 >> 16u);
                let t404 = ((t399 << 7u) & 2139127680i);
                let t405 = ((t399 >> 1u) & 2139127680i);
                let t406 = (t403 + (((vec4i(t404 & 0xffff, t405 & 0xffff, t404 >> 16u,
                    t405 >> 16u) - t403) * t386 + 16384) >> vec4u(15u)));
                let t407 = ((t398 << 7u) & 2139127680i);
                let t408 = ((t398 >> 1u) & 2139127680i);
                let t409 = vec4i(t407 & 0xffff, t408 & 0xffff, t407 >> 16u, t408 >> 16u);
                let t410 = ((t400 << 7u) & 2139127680i);
                let t411 = ((t400 >> 1u) & 2139127680i);
                let t412 = (t409 + (((vec4i(t410 & 0xffff, t411 & 0xffff, t410 >> 16u,
                    t411 >> 16u) - t409) * t386 + 16384) >> vec4u(15u)));
                t388 = (t406 + (((t412 - t406) * t385 + 16384) >> vec4u(15u)));
            }
            let t413 = mul(f32(t388.x), 3.0637257e-5f);
            let t414 = mul(f32(t388.y), 3.0637257e-5f);
            var t415: f32;
            var t416: f32;
            var t417: f32;
            if t379 {
                t415 = t238;
                t416 = t239;
                t417 = t240;
            } else {
                t415 = min(max(t2, 0.0f), 1.0f);
                t416 = min(max(t3, 0.0f), 1.0f);
                t417 = min(max(t4, 0.0f), 1.0f);
            }
            let t418 = min(max(sub(sub(1.0f, t413), t414), 0.0f), 0.9f);
            let t419 = mul(1.0f, t414);
            let t420 = recip(sub(1.0f, mul(t418, add(t415, mul(sub(1.0f, t415), 0.04761905f)))));
            let t421 = mul(add(mul(t415, t413), t419), t420);
            let t422 = recip(sub(1.0f, mul(t418, add(t416, mul(sub(1.0f, t416), 0.04761905f)))));
            let t423 = mul(add(mul(t416, t413), t419), t422);
            let t424 = recip(sub(1.0f, mul(t418, add(t417, mul(sub(1.0f, t417), 0.04761905f)))));
            let t425 = mul(add(mul(t417, t413), t419), t424);
            var t426: f32;
            var t427: f32;
            var t428: f32;
            var t429: f32;
            if t379 {
                let t430 = mul(max(sub(1.0f, max(max(t421, t423), t425)), 0.0f), recip(max(sub(1.0f, max(max(t415,
                    t416), t417)), 0.00390625f)));
                t426 = t421;
                t427 = t423;
                t428 = t425;
                t429 = t430;
            } else {
                let t431 = recip(sub(1.0f, mul(t418, add(0.04f, mul(sub(1.0f, 0.04f), 0.04761905f)))));
                let t432 = mul(add(mul(0.04f, t413), t419), t431);
                let t433 = mul(t432, sub(1.0f, t242));
                t426 = add(mul(t421, t242), t433);
                t427 = add(mul(t423, t242), t433);
                t428 = add(mul(t425, t242), t433);
                t429 = max(sub(1.0f, t432), 0.0f);
            }
            let t434 = min(max(add(t414, mul(t413, max(max(t238, t239), t240))), 9.536743e-7f), 2.0f);
            let t435 = mul(2.0f, add(add(mul(t26, t232), mul(t27, t233)), mul(t28, t234)));
            let t436 = mul(t241, t241);
            let t437 = sub(1.0f, t436);
            let t438 = mul(t437, add(square_root(min(max(t437, 1.323489e-23f), 1.2676506e30f)), t436));
            let t439 = mul(t438, sub(1.0f, mul(sub(1.0f, t244), min(mul(1.5f, t436), 0.45f))));
            let t440 = add(t439, mul(sub(1.0f, t439), min(max(mul(t414, recip(t434)), 0.0f), 1.0f)));
            let t441 = add(t26, mul(sub(sub(mul(t26, t435), t232), t26), t440));
            let t442 = add(t27, mul(sub(sub(mul(t27, t435), t233), t27), t440));
            let t443 = add(t28, mul(sub(sub(mul(t28, t435), t234), t28), t440));
            let t444 = add(add(mul(t315.environment.x.x, t441), mul(t315.environment.x.y, t442)),
                mul(t315.environment.x.z, t443));
            let t445 = add(add(mul(t315.environment.y.x, t441), mul(t315.environment.y.y, t442)),
                mul(t315.environment.y.z, t443));
            let t446 = add(add(mul(t315.environment.z.x, t441), mul(t315.environment.z.y, t442)),
                mul(t315.environment.z.z, t443));
            let t447 = bitcast<f32>((bitcast<i32>(t444) & 2147483647i));
            let t448 = bitcast<f32>((bitcast<i32>(t446) & 2147483647i));
            let t449 = max(add(add(t447, bitcast<f32>((bitcast<i32>(t445) & 2147483647i))), t448), 1.323489e-23f);
            let t450 = mul(recip(min(t449, 4.0f)), 0.5f);
            let t451 = mul(t447, t450);
            let t452 = mul(t448, t450);
            let t453 = (t445 < 0.0f);
            let t454 = select(t451, sub(0.5f, t452), t453);
            let t455 = select(t452, sub(0.5f, t451), t453);
            let t456 = select(t454, bitcast<f32>((bitcast<i32>(t454) ^ i32(-2147483648))), (t444 < -1.323489e-23f));
            let t457 = select(t455, bitcast<f32>((bitcast<i32>(t455) ^ i32(-2147483648))), (t446 < -1.323489e-23f));
            let t458 = min(max(add(t456, 0.5f), 0.0f), 1.0f);
            let t459 = min(max(add(t457, 0.5f), 0.0f), 1.0f);
            let t460 = sub(mul(square_root(min(max(t241, 1.323489e-23f), 1.2676506e30f)), 12.0f), 3.0f);
            let t461 = min(max(t460, 0.0f), 9.0f);
            let t462 = min(i32(t461), 8i);
            let t463 = load_level((t330 + t462));
            let t464 = (i32(mul(t458, t463.scale.x)) + 16384i);
            let t465 = (i32(mul(t459, t463.scale.y)) + 16384i);
            let t466 = ((t463.start + ((t465 >> 15u) * t463.stride)) + (t464 >> 15u));
            let t467 = (t466 + t463.stride);
            let t468 = heap_pair(t336, t466);
            let t469 = heap_pair(t336, (t466 + 1i));
            let t470 = heap_pair(t336, t467);
            let t471 = heap_pair(t336, (t467 + 1i));
            let t472 = (t468.x & 65535i);
            let t473 = select(bitcast<f32>(((t472 << 13u) + 805306368i)), 0.0f, (t472 == 0i));
            let t474 = (t468.y & 65535i);
            let t475 = select(bitcast<f32>(((t474 << 13u) + 805306368i)), 0.0f, (t474 == 0i));
            let t476 = ((t468.x >> 16u) & 65535i);
            let t477 = select(bitcast<f32>(((t476 << 13u) + 805306368i)), 0.0f, (t476 == 0i));
            let t478 = (t469.x & 65535i);
            let t479 = (t469.y & 65535i);
            let t480 = ((t469.x >> 16u) & 65535i);
            let t481 = sub(select(bitcast<f32>(((t478 << 13u) + 805306368i)), 0.0f, (t478 == 0i)), t473);
            let t482 = sub(select(bitcast<f32>(((t479 << 13u) + 805306368i)), 0.0f, (t479 == 0i)), t475);
            let t483 = sub(select(bitcast<f32>(((t480 << 13u) + 805306368i)), 0.0f, (t480 == 0i)), t477);
            let t484 = mul(f32((t464 & 32767i)), 3.0517578e-5f);
            let t485 = add(t473, mul(t481, t484));
            let t486 = add(t475, mul(t482, t484));
            let t487 = add(t477, mul(t483, t484));
            let t488 = (t470.x & 65535i);
            let t489 = select(bitcast<f32>(((t488 << 13u) + 805306368i)), 0.0f, (t488 == 0i));
            let t490 = (t470.y & 65535i);
            let t491 = select(bitcast<f32>(((t490 << 13u) + 805306368i)), 0.0f, (t490 == 0i));
            let t492 = ((t470.x >> 16u) & 65535i);
            let t493 = select(bitcast<f32>(((t492 << 13u) + 805306368i)), 0.0f, (t492 == 0i));
            let t494 = (t471.x & 65535i);
            let t495 = (t471.y & 65535i);
            let t496 = ((t471.x >> 16u) & 65535i);
            let t497 = sub(select(bitcast<f32>(((t494 << 13u) + 805306368i)), 0.0f, (t494 == 0i)), t489);
            let t498 = sub(select(bitcast<f32>(((t495 << 13u) + 805306368i)), 0.0f, (t495 == 0i)), t491);
            let t499 = sub(select(bitcast<f32>(((t496 << 13u) + 805306368i)), 0.0f, (t496 == 0i)), t493);
            let t500 = mul(f32((t465 & 32767i)), 3.0517578e-5f);
            let t501 = add(t485, mul(sub(add(t489, mul(t497, t484)), t485), t500));
            let t502 = add(t486, mul(sub(add(t491, mul(t498, t484)), t486), t500));
            let t503 = add(t487, mul(sub(add(t493, mul(t499, t484)), t487), t500));
            let t504 = load_level(((t314 + 1i) + t462));
            let t505 = (i32(mul(t458, t504.scale.x)) + 16384i);
            let t506 = (i32(mul(t459, t504.scale.y)) + 16384i);
            let t507 = ((t504.start + ((t506 >> 15u) * t504.stride)) + (t505 >> 15u));
            let t508 = (t507 + t504.stride);
            let t509 = heap_pair(t336, t507);
            let t510 = heap_pair(t336, (t507 + 1i));
            let t511 = heap_pair(t336, t508);
            let t512 = heap_pair(t336, (t508 + 1i));
            let t513 = (t509.x & 65535i);
            let t514 = select(bitcast<f32>(((t513 << 13u) + 805306368i)), 0.0f, (t513 == 0i));
            let t515 = (t509.y & 65535i);
            let t516 = select(bitcast<f32>(((t515 << 13u) + 805306368i)), 0.0f, (t515 == 0i));
            let t517 = ((t509.x >> 16u) & 65535i);
            let t518 = select(bitcast<f32>(((t517 << 13u) + 805306368i)), 0.0f, (t517 == 0i));
            let t519 = (t510.x & 65535i);
            let t520 = (t510.y & 65535i);
            let t521 = ((t510.x >> 16u) & 65535i);
            let t522 = sub(select(bitcast<f32>(((t519 << 13u) + 805306368i)), 0.0f, (t519 == 0i)), t514);
            let t523 = sub(select(bitcast<f32>(((t520 << 13u) + 805306368i)), 0.0f, (t520 == 0i)), t516);
            let t524 = sub(select(bitcast<f32>(((t521 << 13u) + 805306368i)), 0.0f, (t521 == 0i)), t518);
            let t525 = mul(f32((t505 & 32767i)), 3.0517578e-5f);
            let t526 = add(t514, mul(t522, t525));
            let t527 = add(t516, mul(t523, t525));
            let t528 = add(t518, mul(t524, t525));
            let t529 = (t511.x & 65535i);
            let t530 = select(bitcast<f32>(((t529 << 13u) + 805306368i)), 0.0f, (t529 == 0i));
            let t531 = (t511.y & 65535i);
            let t532 = select(bitcast<f32>(((t531 << 13u) + 805306368i)), 0.0f, (t531 == 0i));
            let t533 = ((t511.x >> 16u) & 65535i);
            let t534 = select(bitcast<f32>(((t533 << 13u) + 805306368i)), 0.0f, (t533 == 0i));
            let t535 = (t512.x & 65535i);
            let t536 = (t512.y & 65535i);
            let t537 = ((t512.x >> 16u) & 65535i);
            let t538 = sub(select(bitcast<f32>(((t535 << 13u) + 805306368i)), 0.0f, (t535 == 0i)), t530);
            let t539 = sub(select(bitcast<f32>(((t536 << 13u) + 805306368i)), 0.0f, (t536 == 0i)), t532);
            let t540 = sub(select(bitcast<f32>(((t537 << 13u) + 805306368i)), 0.0f, (t537 == 0i)), t534);
            let t541 = mul(f32((t506 & 32767i)), 3.0517578e-5f);
            let t542 = sub(t461, f32(t462));
            let t543 = mul(sub(add(t526, mul(sub(add(t530, mul(t538, t525)), t526), t541)), t501), t542);
            let t544 = mul(sub(add(t527, mul(sub(add(t532, mul(t539, t525)), t527), t541)), t502), t542);
            let t545 = mul(sub(add(t528, mul(sub(add(t534, mul(t540, t525)), t528), t541)), t503), t542);
            let t546 = min(max(mul(add(t501, t543), t315.environment.scale), 0.0f), 1.1529215e18f);
            let t547 = min(max(mul(add(t502, t544), t315.environment.scale), 0.0f), 1.1529215e18f);
            let t548 = min(max(mul(add(t503, t545), t315.environment.scale), 0.0f), 1.1529215e18f);
            var t549: f32;
            var t550: f32;
            var t551: f32;
            if !((draw.variant.features & 1048576i) == 0i) {
                let t552 = mul(t200, min(mul(t228, recip(max(t199, 0.00390625f))), 1.0f));
                let t553 = mul(sub(1.0f, t200), 0.5f);
                t549 = add(mul(t546, t552), mul(t373, t553));
                t550 = add(mul(t547, t552), mul(t374, t553));
                t551 = add(mul(t548, t552), mul(t375, t553));
            } else {
                t549 = mul(t546, t228);
                t550 = mul(t547, t228);
                t551 = mul(t548, t228);
            }
            t376 = add(mul(t373, mul(t235, t429)), mul(t549, t426));
            t377 = add(mul(t374, mul(t236, t429)), mul(t550, t427));
            t378 = add(mul(t375, mul(t237, t429)), mul(t551, t428));
        }
        t311 = add(t229, t376);
        t312 = add(t230, t377);
        t313 = add(t231, t378);
    }
    let t554 = !((draw.variant.features & 16777216i) == 0i);
    let t555 = ((draw.variant.features & 4103i) == 4098i);
    let t556 = !t555;
    var t557 = t311;
    var t558 = t312;
    var t559 = t313;
    var t560 = t201;
    if ((t24 & !t554) & t556) {
        let t561 = this_split();
        var t563 = t311;
        var t564 = t312;
        var t565 = t313;
        var t566 = t201;
        for (var t562 = next_light(0); t562 < t561.light_count; t562 = next_light(t562 + 1)) {
            let t567 = t563;
            let t568 = t564;
            let t569 = t565;
            let t570 = t566;
            let t571 = load_light((t561.lights + (t562 * 5i)));
            let t572 = !((draw.variant.features & 512i) == 0i);
            let t573 = (t571.kind == 1i);
            var t574: f32;
            var t575: f32;
            var t576: f32;
            var t577: f32;
            var t578: f32;
            var t579: f32;
            var t580: f32;
            if (t572 & t573) {
                let t581 = sub(t571.position.x, t246);
                let t582 = sub(t571.position.y, t247);
                let t583 = sub(t571.position.z, t248);
                let t584 = max(add(add(mul(t581, t581), mul(t582, t582)), mul(t583, t583)), 1.323489e-23f);
                let t585 = recip(square_root(min(t584, 1.2676506e30f)));
                let t586 = mul(t581, t585);
                let t587 = mul(t582, t585);
                let t588 = mul(t583, t585);
                let t589 = min(mul(t585, t585), 1099511600000.0f);
                t574 = t586;
                t575 = t587;
                t576 = t588;
                t577 = mul(t571.color.x, t589);
                t578 = mul(t571.color.y, t589);
                t579 = mul(t571.color.z, t589);
                t580 = add(add(mul(t26, t586), mul(t27, t587)), mul(t28, t588));
            } else {
                var t590: f32;
                var t591: f32;
                var t592: f32;
                var t593: f32;
                var t594: f32;
                var t595: f32;
                var t596: f32;
                if (t572 & (t571.kind == 2i)) {
                    let t597 = sub(t571.position.x, t246);
                    let t598 = sub(t571.position.y, t247);
                    let t599 = sub(t571.position.z, t248);
                    let t600 = add(add(mul(t597, t597), mul(t598, t598)), mul(t599, t599));
                    let t601 = mul(min(t600, 1.2676506e30f), t571.per_range2);
                    var t602 = 0.0f;
                    var t603 = 0.0f;
                    var t604 = 0.0f;
                    var t605 = 0.0f;
                    var t606 = 0.0f;
                    var t607 = 0.0f;
                    var t608 = 0.0f;
                    if (t601 < 1.0f) {
                        let t609 = recip(square_root(min(max(t600, 1.323489e-23f), 1.2676506e30f)));
                        let t610 = mul(t597, t609);
                        let t611 = mul(t598, t609);
                        let t612 = mul(t599, t609);
                        let t613 = min(mul(t609, t609), 1099511600000.0f);
                        let t614 = add(add(mul(t610, t571.toward.x), mul(t611, t571.toward.y)), mul(t612,
                            t571.toward.z));
                        let t615 = min(max(add(mul(t614, t571.cone_scale), t571.cone_offset), 0.0f), 1.0f);
                        let t616 = min(t601, 1.0f);
                        let t617 = mul(mul(sub(1.0f, mul(t616, t616)), t615), t615);
                        let t618 = select(0.0f, add(add(mul(t26, t610), mul(t27, t611)), mul(t28, t612)),
                            (0.0f < t617));
                        t602 = t610;
                        t603 = t611;
                        t604 = t612;
                        t605 = mul(mul(t571.color.x, t613), t617);
                        t606 = mul(mul(t571.color.y, t613), t617);
                        t607 = mul(mul(t571.color.z, t613), t617);
                        t608 = t618;
                    }
                    t590 = t602;
                    t591 = t603;
                    t592 = t604;
                    t593 = t605;
                    t594 = t606;
                    t595 = t607;
                    t596 = t608;
                } else {
                    var t619 = t571.toward.x;
                    var t620 = t571.toward.y;
                    var t621 = t571.toward.z;
                    var t622 = t571.color.x;
                    var t623 = t571.color.y;
                    var t624 = t571.color.z;
                    var t625: f32;
                    if (t571.kind == 3i) {
                        t619 = 0.0f;
                        t620 = 0.0f;
                        t621 = 0.0f;
                        t622 = 0.0f;
                        t623 = 0.0f;
                        t624 = 0.0f;
                        t625 = 1.0f;
                    } else {
                        let t626 = add(add(mul(t26, t571.toward.x), mul(t27, t571.toward.y)), mul(t28,
                            t571.toward.z));
                        t625 = t626;
                    }
                    t590 = t619;
                    t591 = t620;
                    t592 = t621;
                    t593 = t622;
                    t594 = t623;
                    t595 = t624;
                    t596 = t625;
                }
                t574 = t590;
                t575 = t591;
                t576 = t592;
                t577 = t593;
                t578 = t594;
                t579 = t595;
                t580 = t596;
            }
            var t627 = t567;
            var t628 = t568;
            var t629 = t569;
            var t630 = t570;
            if (0.0f < t580) {
                let t631 = (!((draw.variant.features & 524288i) == 0i) & (0i < (draw.variant.features & t571.receivers)));
                let t632 = (((draw.variant.features & 8389120i) == 8389120i) & (t573 | (t571.kind == 2i)));
                var t633 = t577;
                var t634 = t578;
                var t635 = t579;
                var t636 = t570;
                if (t631 | t632) {
                    var t637 = t577;
                    var t638 = t578;
                    var t639 = t579;
                    if t632 {
                        let t640 = uniforms();
                        let t641 = min(max(sub(t571.position.x, t246), -1099511600000.0f), 1099511600000.0f);
                        let t642 = min(max(sub(t571.position.y, t247), -1099511600000.0f), 1099511600000.0f);
                        let t643 = min(max(sub(t571.position.z, t248), -1099511600000.0f), 1099511600000.0f);
                        let t644 = max(add(add(mul(t641, t641), mul(t642, t642)), mul(t643, t643)), 1.323489e-23f);
                        let t645 = mul(t640.air.medium.slope.x, min(max(t571.position.x, -1099511600000.0f),
                            1099511600000.0f));
                        let t646 = mul(t640.air.medium.slope.y, min(max(t571.position.y, -1099511600000.0f),
                            1099511600000.0f));
                        let t647 = mul(t640.air.medium.slope.z, min(max(t571.position.z, -1099511600000.0f),
                            1099511600000.0f));
                        let t648 = add(t640.air.medium.at_eye, add(add(t645, t646), t647));
                        let t649 = min(max(t648, -60.0f), 40.0f);
                        let t650 = i32(round(t649));
                        let t651 = sub(t649, f32(t650));
                        let t652 = add(0.055507336f, mul(t651, add(0.009671513f, mul(t651, 0.0013264727f))));
                        let t653 = add(1.0f, mul(t651, add(0.6931472f, mul(t651, add(0.24022242f, mul(t651,
                            t652))))));
                        let t654 = bitcast<f32>((bitcast<i32>(t653) + (t650 << 23u)));
                        let t655 = mul(t640.air.medium.slope.x, min(max(t246, -1099511600000.0f),
                            1099511600000.0f));
                        let t656 = mul(t640.air.medium.slope.y, min(max(t247, -1099511600000.0f),
                            1099511600000.0f));
                        let t657 = mul(t640.air.medium.slope.z, min(max(t248, -1099511600000.0f),
                            1099511600000.0f));
                        let t658 = add(t640.air.medium.at_eye, add(add(t655, t656), t657));
                        let t659 = min(max(t658, -60.0f), 40.0f);
                        let t660 = i32(round(t659));
                        let t661 = sub(t659, f32(t660));
                        let t662 = add(0.055507336f, mul(t661, add(0.009671513f, mul(t661, 0.0013264727f))));
                        let t663 = add(1.0f, mul(t661, add(0.6931472f, mul(t661, add(0.24022242f, mul(t661,
                            t662))))));
                        let t664 = bitcast<f32>((bitcast<i32>(t663) + (t660 << 23u)));
                        let t665 = mul(bitcast<f32>((bitcast<i32>(sub(t648, t658)) & 2147483647i)), 0.6931472f);
                        let t666 = min(t665, 0.0625f);
                        let t667 = mul(bitcast<f32>((bitcast<i32>(sub(t654, t664)) & 2147483647i)),
                            recip(min(max(t665, 0.0625f), 1.2676506e30f)));
                        let t668 = select(max(t667, min(t654, t664)), mul(add(t654, t664), sub(0.5f, mul(mul(t666,
                            t666), 0.041666668f))), (t665 < 0.0625f));
                        let t669 = mul(square_root(min(t644, 1.2676506e30f)), t668);
                        let t670 = mul(min(max(t669, 0.0f), 27.0f), -1.442695f);
                        let t671 = i32(round(t670));
                        let t672 = sub(t670, f32(t671));
                        let t673 = add(0.055507336f, mul(t672, add(0.009671513f, mul(t672, 0.0013264727f))));
                        let t674 = add(1.0f, mul(t672, add(0.6931472f, mul(t672, add(0.24022242f, mul(t672,
                            t673))))));
                        let t675 = select(0.0f, bitcast<f32>((bitcast<i32>(t674) + (t671 << 23u))), (t669 < 27.0f));
                        t637 = mul(t577, t675);
                        t638 = mul(t578, t675);
                        t639 = mul(t579, t675);
                    }
                    var t676 = t637;
                    var t677 = t638;
                    var t678 = t639;
                    var t679 = t570;
                    if t631 {
                        var t681 = -1.0f;
                        for (var t680 = 0; t680 < t571.maps.count; t680++) {
                            let t682 = t681;
                            let t683 = (t682 < 0.0f);
                            var t684 = t682;
                            if t683 {
                                let t685 = load_shadow_map(split_shadow_maps() + (t571.maps.first + t680) * SHADOW_MAP_VEC4S);
                                let t686 = add(add(mul(t685.rows.x.x, t246), mul(t685.rows.x.y, t247)),
                                    mul(t685.rows.x.z, t248));
                                let t687 = add(t686, t685.rows.x.w);
                                let t688 = add(add(mul(t685.rows.y.x, t246), mul(t685.rows.y.y, t247)),
                                    mul(t685.rows.y.z, t248));
                                let t689 = add(t688, t685.rows.y.w);
                                let t690 = add(add(mul(t685.rows.depth.x, t246), mul(t685.rows.depth.y, t247)),
                                    mul(t685.rows.depth.z, t248));
                                let t691 = add(t690, t685.rows.depth.w);
                                let t692 = (0i < t685.perspective);
                                var t693: f32;
                                var t694: f32;
                                var t695: f32;
                                var t696: f32;
                                if t692 {
                                    let t697 = recip(min(max(t691, 7.888609e-31f), 1.2676506e30f));
                                    t693 = sub(mul(t687, t697), 0.5f);
                                    t694 = sub(mul(t689, t697), 0.5f);
                                    t695 = t697;
                                    t696 = select(0.0f, t691, (8.6736174e-19f < t691));
                                } else {
                                    t693 = sub(t687, 0.5f);
                                    t694 = sub(t689, 0.5f);
                                    t695 = bitcast<f32>((bitcast<i32>(t691) ^ i32(-2147483648)));
                                    t696 = 1.0f;
                                }
                                let t698 = min(max(t693, 1.5f), sub(t685.size.x, 2.5f));
                                let t699 = min(max(t694, 1.5f), sub(t685.size.y, 2.5f));
                                let t700 = select(0.0f, t696, ((t698 == t693) & (t699 == t694)));
                                let t701 = (t683 & (0.0f < t700));
                                var t702 = t682;
                                if t701 {
                                    var t703 = t685.source.x;
                                    var t704 = t685.source.y;
                                    var t705 = t685.source.z;
                                    if t692 {
                                        t703 = sub(t685.source.x, t246);
                                        t704 = sub(t685.source.y, t247);
                                        t705 = sub(t685.source.z, t248);
                                    }
                                    let t706 = max(add(add(mul(t105, t703), mul(t106, t704)), mul(t107, t705)),
                                        mul(t700, 0.05f));
                                    let t707 = recip(min(max(t706, 7.888609e-31f), 1.2676506e30f));
                                    var t708 = t685.rounding;
                                    if t692 {
                                        t708 = mul(t685.rounding, t695);
                                    }
                                    let t709 = add(add(mul(t105, t685.right.x), mul(t106, t685.right.y)), mul(t107,
                                        t685.right.z));
                                    let t710 = add(add(mul(t105, t685.down.x), mul(t106, t685.down.y)), mul(t107,
                                        t685.down.z));
                                    let t711 = bitcast<f32>((bitcast<i32>(t707) ^ i32(-2147483648)));
                                    let t712 = mul(t709, t711);
                                    let t713 = mul(t710, t711);
                                    let t714 = add(t695, add(mul(mul(t685.texel, 0.6f), t707), t708));
                                    let t715 = i32(t698);
                                    let t716 = i32(t699);
                                    let t717 = sub(t698, f32(t715));
                                    let t718 = sub(t699, f32(t716));
                                    let t719 = load_image(split_images() + t685.image * IMAGE_VEC4S);
                                    let t720 = ((t719.planes.depth + ((t716 - 1i) * t719.width)) + (t715 - 1i));
                                    let t721 = sub(1.0f, t717);
                                    let t722 = mul(t721, t721);
                                    let t723 = mul(mul(t722, t721), 0.16666667f);
                                    let t724 = mul(t717, t717);
                                    let t725 = mul(mul(t724, t717), 0.16666667f);
                                    let t726 = add(sub(0.6666667f, t724), mul(3.0f, t725));
                                    let t727 = add(sub(0.6666667f, t722), mul(3.0f, t723));
                                    let t728 = sub(1.0f, t718);
                                    let t729 = mul(t728, t728);
                                    let t730 = mul(mul(t729, t728), 0.16666667f);
                                    let t731 = mul(t718, t718);
                                    let t732 = mul(mul(t731, t718), 0.16666667f);
                                    let t733 = add(max(mul(t712, sub(-1.0f, t717)), 0.0f), t714);
                                    let t734 = add(max(mul(t712, sub(0.0f, t717)), 0.0f), t714);
                                    let t735 = add(max(mul(t712, t721), 0.0f), t714);
                                    let t736 = add(max(mul(t712, sub(2.0f, t717)), 0.0f), t714);
                                    let t737 = max(mul(t713, sub(-1.0f, t718)), 0.0f);
                                    let t738 = add(select(0.0f, t723, (add(t733,
                                        t737) < bitcast<f32>(arena[t720]))), select(0.0f, t726, (add(t734,
                                        t737) < bitcast<f32>(arena[(t720 + 1i)]))));
                                    let t739 = add(select(0.0f, t727, (add(t735,
                                        t737) < bitcast<f32>(arena[(t720 + 2i)]))), select(0.0f, t725, (add(t736,
                                        t737) < bitcast<f32>(arena[(t720 + 3i)]))));
                                    let t740 = (t720 + t719.width);
                                    let t741 = max(mul(t713, sub(0.0f, t718)), 0.0f);
                                    let t742 = add(select(0.0f, t723, (add(t733,
                                        t741) < bitcast<f32>(arena[t740]))), select(0.0f, t726, (add(t734,
                                        t741) < bitcast<f32>(arena[(t740 + 1i)]))));
                                    let t743 = add(select(0.0f, t727, (add(t735,
                                        t741) < bitcast<f32>(arena[(t740 + 2i)]))), select(0.0f, t725, (add(t736,
                                        t741) < bitcast<f32>(arena[(t740 + 3i)]))));
                                    let t744 = add(add(0.0f, mul(add(t738, t739), t730)), mul(add(t742, t743),
                                        add(sub(0.6666667f, t731), mul(3.0f, t732))));
                                    let t745 = (t740 + t719.width);
                                    let t746 = max(mul(t713, t728), 0.0f);
                                    let t747 = add(select(0.0f, t723, (add(t733,
                                        t746) < bitcast<f32>(arena[t745]))), select(0.0f, t726, (add(t734,
                                        t746) < bitcast<f32>(arena[(t745 + 1i)]))));
                                    let t748 = add(select(0.0f, t727, (add(t735,
                                        t746) < bitcast<f32>(arena[(t745 + 2i)]))), select(0.0f, t725, (add(t736,
                                        t746) < bitcast<f32>(arena[(t745 + 3i)]))));
                                    let t749 = add(t744, mul(add(t747, t748), add(sub(0.6666667f, t729), mul(3.0f,
                                        t730))));
                                    let t750 = (t745 + t719.width);
                                    let t751 = max(mul(t713, sub(2.0f, t718)), 0.0f);
                                    let t752 = add(select(0.0f, t723, (add(t733,
                                        t751) < bitcast<f32>(arena[t750]))), select(0.0f, t726, (add(t734,
                                        t751) < bitcast<f32>(arena[(t750 + 1i)]))));
                                    let t753 = add(select(0.0f, t727, (add(t735,
                                        t751) < bitcast<f32>(arena[(t750 + 2i)]))), select(0.0f, t725, (add(t736,
                                        t751) < bitcast<f32>(arena[(t750 + 3i)]))));
                                    t702 = select(t682, add(t749, mul(add(t752, t753), t732)), t701);
                                }
                                t684 = t702;
                            }
                            t681 = t684;
                        }
                        let t754 = min(max(sub(1.0f, mul(t681, 1.0000153f)), 0.0f), 1.0f);
                        var t755 = t570;
                        if t198 {
                            let t756 = mul(add(add(mul(t637, 0.2126f), mul(t638, 0.7152f)), mul(t639, 0.0722f)),
                                min(max(t580, 0.0f), 1.0f));
                            t755 = add(t570, mul(t756, sub(1.0f, t754)));
                        }
                        t676 = mul(t637, t754);
                        t677 = mul(t638, t754);
                        t678 = mul(t639, t754);
                        t679 = t755;
                    }
                    t633 = t676;
                    t634 = t677;
                    t635 = t678;
                    t636 = t679;
                }
                let t757 = (t0 == 3i);
                var t758: f32;
                var t759: f32;
                var t760: f32;
                if (t571.kind == 3i) {
                    var t761: f32;
                    var t762: f32;
                    var t763: f32;
                    if t757 {
                        let t764 = sub(1.0f, t241);
                        let t765 = mul(t244, -9.28f);
                        let t766 = i32(round(t765));
                        let t767 = sub(t765, f32(t766));
                        let t768 = add(0.055507336f, mul(t767, add(0.009671513f, mul(t767, 0.0013264727f))));
                        let t769 = add(1.0f, mul(t767, add(0.6931472f, mul(t767, add(0.24022242f, mul(t767,
                            t768))))));
                        let t770 = mul(min(mul(t764, t764), bitcast<f32>((bitcast<i32>(t769) + (t766 << 23u)))),
                            t764);
                        let t771 = mul(1.04f, add(t770, sub(0.0425f, mul(0.0275f, t241))));
                        let t772 = sub(sub(1.04f, mul(0.572f, t241)), t771);
                        let t773 = max(add(t771, sub(mul(0.022f, t241), 0.04f)), 0.0f);
                        let t774 = add(add(mul(t26, t571.toward.x), mul(t27, t571.toward.y)), mul(t28,
                            t571.toward.z));
                        let t775 = min(max(add(mul(t774, 0.5f), 0.5f), 0.0f), 1.0f);
                        let t776 = sub(1.0f, t775);
                        let t777 = mul(t241, t241);
                        let t778 = mul(2.0f, t244);
                        let t779 = add(mul(sub(mul(t26, t778), t232), t571.toward.x), mul(sub(mul(t27, t778),
                            t233), t571.toward.y));
                        let t780 = mul(add(t779, mul(sub(mul(t28, t778), t234), t571.toward.z)), mul(sub(1.0f,
                            t777), add(1.0f, mul(mul(3.0f, t764), t764))));
                        let t781 = min(max(add(mul(add(mul(t774, t777), t780), 0.5f), 0.5f), 0.0f), 1.0f);
                        let t782 = sub(1.0f, t781);
                        let t783 = mul(add(mul(t571.color.x, t781), mul(t571.ground.x, t782)), add(mul(t238, t772),
                            t773));
                        let t784 = mul(add(mul(t571.color.y, t781), mul(t571.ground.y, t782)), add(mul(t239, t772),
                            t773));
                        let t785 = mul(add(mul(t571.color.z, t781), mul(t571.ground.z, t782)), add(mul(t240, t772),
                            t773));
                        let t786 = add(mul(add(mul(t571.color.x, t775), mul(t571.ground.x, t776)), t235), t783);
                        let t787 = add(mul(add(mul(t571.color.y, t775), mul(t571.ground.y, t776)), t236), t784);
                        let t788 = add(mul(add(mul(t571.color.z, t775), mul(t571.ground.z, t776)), t237), t785);
                        t761 = t786;
                        t762 = t787;
                        t763 = t788;
                    } else {
                        let t789 = add(add(mul(t26, t571.toward.x), mul(t27, t571.toward.y)), mul(t28,
                            t571.toward.z));
                        let t790 = min(max(add(mul(t789, 0.5f), 0.5f), 0.0f), 1.0f);
                        let t791 = sub(1.0f, t790);
                        t761 = add(mul(t571.color.x, t790), mul(t571.ground.x, t791));
                        t762 = add(mul(t571.color.y, t790), mul(t571.ground.y, t791));
                        t763 = add(mul(t571.color.z, t790), mul(t571.ground.z, t791));
                    }
                    t758 = mul(t761, t228);
                    t759 = mul(t762, t228);
                    t760 = mul(t763, t228);
                } else {
                    var t792: f32;
                    var t793: f32;
                    var t794: f32;
                    if t757 {
                        let t795 = min(max(t580, 0.0f), 1.0f);
                        let t796 = add(t574, t232);
                        let t797 = add(t575, t233);
                        let t798 = add(t576, t234);
                        let t799 = min(max(add(add(mul(t796, t796), mul(t797, t797)), mul(t798, t798)), 1e-6f),
                            4.0f);
                        let t800 = max(add(add(mul(t26, t796), mul(t27, t797)), mul(t28, t798)), 0.0f);
                        let t801 = max(add(mul(mul(t800, t800), sub(t243, 1.0f)), t799), mul(t243, t799));
                        let t802 = add(mul(t795, t245), mul(t244, square_root(add(t243, mul(mul(sub(1.0f, t243),
                            t795), t795)))));
                        let t803 = mul(mul(mul(0.5f, t243), mul(t799, t799)), recip(max(mul(mul(t801, t801),
                            max(t802, 1e-6f)), 7.888609e-31f)));
                        let t804 = sub(1.0f, mul(0.5f, square_root(t799)));
                        let t805 = mul(t804, t804);
                        let t806 = mul(mul(t805, t805), t804);
                        let t807 = mul(t806, t803);
                        var t808: f32;
                        if !((draw.variant.features & 4096i) == 0i) {
                            t808 = 1.0f;
                        } else {
                            t808 = mul(0.96f, sub(1.0f, t806));
                        }
                        let t809 = sub(t803, t807);
                        t792 = mul(mul(t633, t795), add(add(mul(t235, t808), mul(t238, t809)), t807));
                        t793 = mul(mul(t634, t795), add(add(mul(t236, t808), mul(t239, t809)), t807));
                        t794 = mul(mul(t635, t795), add(add(mul(t237, t808), mul(t240, t809)), t807));
                    } else {
                        let t810 = min(max(t580, 0.0f), 2.0f);
                        t792 = mul(t633, t810);
                        t793 = mul(t634, t810);
                        t794 = mul(t635, t810);
                    }
                    t758 = t792;
                    t759 = t793;
                    t760 = t794;
                }
                t627 = add(t567, t758);
                t628 = add(t568, t759);
                t629 = add(t569, t760);
                t630 = t636;
            }
            t563 = t627;
            t564 = t628;
            t565 = t629;
            t566 = t630;
        }
        t557 = t563;
        t558 = t564;
        t559 = t565;
        t560 = t566;
    }
    var t811 = t557;
    var t812 = t558;
    var t813 = t559;
    var t814 = 0.0f;
    var t815 = 0.0f;
    var t816 = 0.0f;
    var t817 = 0.0f;
    var t818 = 0.0f;
    var t819 = 0.0f;
    var t820 = 0.0f;
    var t821 = 0.0f;
    var t822 = 0.0f;
    var t823 = 0.0f;
    var t824 = 0.0f;
    var t825 = 0.0f;
    var t826 = 0.0f;
    var t827 = 0.0f;
    var t828 = 0.0f;
    var t829 = 0.0f;
    var t830 = 0.0f;
    var t831 = 0.0f;
    var t832 = 0.0f;
    var t833 = 0.0f;
    var t834 = 0.0f;
    var t835 = 0.0f;
    var t836 = 0.0f;
    var t837 = 0.0f;
    var t838 = 0.0f;
    var t839 = 0.0f;
    var t840 = 0.0f;
    var t841 = 0.0f;
    var t842 = 0.0f;
    var t843 = 0.0f;
    var t844 = 0.0f;
    var t845 = 0.0f;
    var t846 = 0.0f;
    var t847 = 0.0f;
    var t848 = 0.0f;
    var t849 = 0.0f;
    var t850 = 0.0f;
    var t851 = 0.0f;
    var t852 = 0.0f;
    var t853 = 0.0f;
    var t854 = 0.0f;
    var t855 = 0.0f;
    var t856 = 0.0f;
    var t857 = 0.0f;
    var t858 = 0.0f;
    var t859 = 0.0f;
    if t554 {
        let t860 = load_factors(draw.material + MATERIAL_FACTORS);
        var t861: f32;
        var t862: f32;
        var t863: f32;
        if !((draw.variant.maps & 64i) == 0i) {
            let t864 = sample_map(draw, at, taps, 64);
            t861 = t864.x;
            t862 = t864.y;
            t863 = t864.z;
        } else {
            t861 = 1.0f;
            t862 = 1.0f;
            t863 = 1.0f;
        }
        let t865 = min(max(mul(t860.physical.f0.x, t861), 0.0f), 1.0f);
        let t866 = min(max(mul(t860.physical.f0.y, t862), 0.0f), 1.0f);
        let t867 = min(max(mul(t860.physical.f0.z, t863), 0.0f), 1.0f);
        let t868 = min(max(t2, 0.0f), 1.0f);
        let t869 = min(max(t3, 0.0f), 1.0f);
        let t870 = min(max(t4, 0.0f), 1.0f);
        var t871 = 1.0f;
        if !((draw.variant.maps & 32i) == 0i) {
            t871 = sample_map(draw, at, taps, 32).w;
        }
        let t872 = mul(t860.physical.specular, t871);
        let t873 = mul(t865, t872);
        let t874 = mul(t866, t872);
        let t875 = mul(t867, t872);
        let t876 = mul(t860.physical.f90, t872);
        let t877 = !((draw.variant.features & 134217728i) == 0i);
        var t878 = 0.0f;
        var t879 = 0.0f;
        var t880 = 0.0f;
        var t881 = 0.0f;
        if t877 {
            let t882 = sub(1.0f, t242);
            var t883 = 1.0f;
            if !((draw.variant.maps & 8192i) == 0i) {
                t883 = sample_map(draw, at, taps, 8192).y;
            }
            let t884 = mul(sub(t860.physical.film_nanometers.y, t860.physical.film_nanometers.x), t883);
            let t885 = add(t860.physical.film_nanometers.x, t884);
            let t886 = min(max(mul(t885, 33.333336f), 0.0f), 1.0f);
            let t887 = mul(sub(t860.physical.film_ior, 1.0f), min(mul(mul(t886, t886), sub(3.0f, mul(2.0f, t886))),
                1.0f));
            let t888 = add(1.0f, t887);
            let t889 = max(sub(1.0f, mul(sub(1.0f, mul(t244, t244)), recip(mul(t888, t888)))), 1.323489e-23f);
            let t890 = min(square_root(min(t889, 1.2676506e30f)), 1.0f);
            let t891 = sub(1.0f, t244);
            let t892 = mul(t891, t891);
            let t893 = mul(sub(t888, 1.0f), recip(add(t888, 1.0f)));
            let t894 = mul(t893, t893);
            let t895 = add(t894, mul(sub(1.0f, t894), mul(mul(t892, t892), t891)));
            let t896 = sub(1.0f, t890);
            let t897 = mul(t896, t896);
            let t898 = mul(mul(t897, t897), t896);
            let t899 = min(max(min(add(mul(t865, t882), mul(t868, t242)), 0.9999f), 1.323489e-23f), 1.2676506e30f);
            let t900 = square_root(t899);
            let t901 = mul(add(1.0f, t900), recip(sub(1.0f, t900)));
            let t902 = mul(sub(t901, t888), recip(add(t901, t888)));
            let t903 = mul(t902, t902);
            let t904 = add(t903, mul(sub(1.0f, t903), t898));
            let t905 = sub(1.0f, t895);
            let t906 = min(max(mul(t895, t904), 1e-5f), 0.9999f);
            let t907 = mul(t905, t905);
            let t908 = mul(mul(t907, t904), recip(sub(1.0f, t906)));
            let t909 = square_root(min(max(t906, 1.323489e-23f), 1.2676506e30f));
            let t910 = mul(mul(sub(t908, t905), t909), 2.0f);
            let t911 = min(max(min(add(mul(t866, t882), mul(t869, t242)), 0.9999f), 1.323489e-23f), 1.2676506e30f);
            let t912 = square_root(t911);
            let t913 = mul(add(1.0f, t912), recip(sub(1.0f, t912)));
            let t914 = mul(sub(t913, t888), recip(add(t913, t888)));
            let t915 = mul(t914, t914);
            let t916 = add(t915, mul(sub(1.0f, t915), t898));
            let t917 = min(max(mul(t895, t916), 1e-5f), 0.9999f);
            let t918 = mul(mul(t907, t916), recip(sub(1.0f, t917)));
            let t919 = square_root(min(max(t917, 1.323489e-23f), 1.2676506e30f));
            let t920 = mul(mul(sub(t918, t905), t919), 2.0f);
            let t921 = min(max(min(add(mul(t867, t882), mul(t870, t242)), 0.9999f), 1.323489e-23f), 1.2676506e30f);
            let t922 = square_root(t921);
            let t923 = mul(add(1.0f, t922), recip(sub(1.0f, t922)));
            let t924 = mul(sub(t923, t888), recip(add(t923, t888)));
            let t925 = mul(t924, t924);
            let t926 = add(t925, mul(sub(1.0f, t925), t898));
            let t927 = min(max(mul(t895, t926), 1e-5f), 0.9999f);
            let t928 = mul(mul(t907, t926), recip(sub(1.0f, t927)));
            let t929 = square_root(min(max(t927, 1.323489e-23f), 1.2676506e30f));
            let t930 = mul(mul(sub(t928, t905), t929), 2.0f);
            let t931 = min(mul(mul(mul(2.0f, t888), t885), t890), 1000000.0f);
            let t932 = mul(t931, 0.001681f);
            let t933 = bitcast<f32>((bitcast<i32>(sub(t932, f32(i32(round(t932))))) & 2147483647i));
            let t934 = mul(sub(0.25f, t933), 6.2831855f);
            let t935 = mul(t934, t934);
            let t936 = mul(t935, add(0.008333017f, mul(t935, add(-0.000198066f, mul(t935, 2.6e-6f)))));
            let t937 = mul(t931, t931);
            let t938 = max(mul(t937, -2.4649123e-7f), -40.0f);
            let t939 = i32(round(t938));
            let t940 = sub(t938, f32(t939));
            let t941 = add(0.055507336f, mul(t940, add(0.009671513f, mul(t940, 0.0013264727f))));
            let t942 = add(1.0f, mul(t940, add(0.6931472f, mul(t940, add(0.24022242f, mul(t940, t941))))));
            let t943 = mul(mul(0.84659f, mul(t934, add(1.0f, mul(t935, add(-0.16666657f, t936))))),
                bitcast<f32>((bitcast<i32>(t942) + (t939 << 23u))));
            let t944 = mul(t931, 0.0022399f);
            let t945 = bitcast<f32>((bitcast<i32>(sub(t944, f32(i32(round(t944))))) & 2147483647i));
            let t946 = mul(sub(0.25f, t945), 6.2831855f);
            let t947 = mul(t946, t946);
            let t948 = mul(t947, add(0.008333017f, mul(t947, add(-0.000198066f, mul(t947, 2.6e-6f)))));
            let t949 = max(mul(t937, -2.579051e-7f), -40.0f);
            let t950 = i32(round(t949));
            let t951 = sub(t949, f32(t950));
            let t952 = add(0.055507336f, mul(t951, add(0.009671513f, mul(t951, 0.0013264727f))));
            let t953 = add(1.0f, mul(t951, add(0.6931472f, mul(t951, add(0.24022242f, mul(t951, t952))))));
            let t954 = mul(mul(0.153868f, mul(t946, add(1.0f, mul(t947, add(-0.16666657f, t948))))),
                bitcast<f32>((bitcast<i32>(t953) + (t950 << 23u))));
            let t955 = mul(t931, 0.0017953f);
            let t956 = bitcast<f32>((bitcast<i32>(sub(t955, f32(i32(round(t955))))) & 2147483647i));
            let t957 = mul(sub(0.25f, t956), 6.2831855f);
            let t958 = mul(t957, t957);
            let t959 = mul(t958, add(0.008333017f, mul(t958, add(-0.000198066f, mul(t958, 2.6e-6f)))));
            let t960 = max(mul(t937, -5.299465e-7f), -40.0f);
            let t961 = i32(round(t960));
            let t962 = sub(t960, f32(t961));
            let t963 = add(0.055507336f, mul(t962, add(0.009671513f, mul(t962, 0.0013264727f))));
            let t964 = add(1.0f, mul(t962, add(0.6931472f, mul(t962, add(0.24022242f, mul(t962, t963))))));
            let t965 = mul(mul(1.000222f, mul(t957, add(1.0f, mul(t958, add(-0.16666657f, t959))))),
                bitcast<f32>((bitcast<i32>(t964) + (t961 << 23u))));
            let t966 = mul(t931, 0.0022084f);
            let t967 = bitcast<f32>((bitcast<i32>(sub(t966, f32(i32(round(t966))))) & 2147483647i));
            let t968 = mul(sub(0.25f, t967), 6.2831855f);
            let t969 = mul(t968, t968);
            let t970 = mul(t969, add(0.008333017f, mul(t969, add(-0.000198066f, mul(t969, 2.6e-6f)))));
            let t971 = max(mul(t937, -3.7659427e-7f), -40.0f);
            let t972 = i32(round(t971));
            let t973 = sub(t971, f32(t972));
            let t974 = add(0.055507336f, mul(t973, add(0.009671513f, mul(t973, 0.0013264727f))));
            let t975 = add(1.0f, mul(t973, add(0.6931472f, mul(t973, add(0.24022242f, mul(t973, t974))))));
            let t976 = mul(mul(1.001123f, mul(t968, add(1.0f, mul(t969, add(-0.16666657f, t970))))),
                bitcast<f32>((bitcast<i32>(t975) + (t972 << 23u))));
            let t977 = mul(add(t943, t954), select(-1.0f, 1.0f, (t901 < t888)));
            let t978 = mul(t965, select(-1.0f, 1.0f, (t913 < t888)));
            let t979 = mul(t976, select(-1.0f, 1.0f, (t923 < t888)));
            let t980 = add(add(mul(t977, 3.240454f), mul(t978, -1.5371385f)), mul(t979, -0.4985314f));
            let t981 = add(add(mul(t977, -0.969266f), mul(t978, 1.8760108f)), mul(t979, 0.041556f));
            let t982 = add(add(mul(t977, 0.0556434f), mul(t978, -0.2040259f)), mul(t979, 1.0572252f));
            let t983 = add(t931, t931);
            let t984 = mul(t983, 0.001681f);
            let t985 = bitcast<f32>((bitcast<i32>(sub(t984, f32(i32(round(t984))))) & 2147483647i));
            let t986 = mul(sub(0.25f, t985), 6.2831855f);
            let t987 = mul(t986, t986);
            let t988 = mul(t987, add(0.008333017f, mul(t987, add(-0.000198066f, mul(t987, 2.6e-6f)))));
            let t989 = mul(t983, t983);
            let t990 = max(mul(t989, -2.4649123e-7f), -40.0f);
            let t991 = i32(round(t990));
            let t992 = sub(t990, f32(t991));
            let t993 = add(0.055507336f, mul(t992, add(0.009671513f, mul(t992, 0.0013264727f))));
            let t994 = add(1.0f, mul(t992, add(0.6931472f, mul(t992, add(0.24022242f, mul(t992, t993))))));
            let t995 = mul(mul(0.84659f, mul(t986, add(1.0f, mul(t987, add(-0.16666657f, t988))))),
                bitcast<f32>((bitcast<i32>(t994) + (t991 << 23u))));
            let t996 = mul(t983, 0.0022399f);
            let t997 = bitcast<f32>((bitcast<i32>(sub(t996, f32(i32(round(t996))))) & 2147483647i));
            let t998 = mul(sub(0.25f, t997), 6.2831855f);
            let t999 = mul(t998, t998);
            let t1000 = mul(t999, add(0.008333017f, mul(t999, add(-0.000198066f, mul(t999, 2.6e-6f)))));
            let t1001 = mul(0.153868f, mul(t998, add(1.0f, mul(t999, add(-0.16666657f, t1000)))));
            let t1002 = max(mul(t989, -2.579051e-7f), -40.0f);
            let t1003 = i32(round(t1002));
            let t1004 = sub(t1002, f32(t1003));
            let t1005 = add(0.055507336f, mul(t1004, add(0.009671513f, mul(t1004, 0.0013264727f))));
            let t1006 = mul(t1004, add(0.6931472f, mul(t1004, add(0.24022242f, mul(t1004, t1005)))));
            let t1007 = mul(t1001, bitcast<f32>((bitcast<i32>(add(1.0f, t1006)) + (t1003 << 23u))));
            let t1008 = mul(t983, 0.0017953f);
            let t1009 = bitcast<f32>((bitcast<i32>(sub(t1008, f32(i32(round(t1008))))) & 2147483647i));
            let t1010 = mul(sub(0.25f, t1009), 6.2831855f);
            let t1011 = mul(t1010, t1010);
            let t1012 = mul(t1011, add(0.008333017f, mul(t1011, add(-0.000198066f, mul(t1011, 2.6e-6f)))));
            let t1013 = mul(1.000222f, mul(t1010, add(1.0f, mul(t1011, add(-0.16666657f, t1012)))));
            let t1014 = max(mul(t989, -5.299465e-7f), -40.0f);
            let t1015 = i32(round(t1014));
            let t1016 = sub(t1014, f32(t1015));
            let t1017 = add(0.055507336f, mul(t1016, add(0.009671513f, mul(t1016, 0.0013264727f))));
            let t1018 = mul(t1016, add(0.6931472f, mul(t1016, add(0.24022242f, mul(t1016, t1017)))));
            let t1019 = mul(t1013, bitcast<f32>((bitcast<i32>(add(1.0f, t1018)) + (t1015 << 23u))));
            let t1020 = mul(t983, 0.0022084f);
            let t1021 = bitcast<f32>((bitcast<i32>(sub(t1020, f32(i32(round(t1020))))) & 2147483647i));
            let t1022 = mul(sub(0.25f, t1021), 6.2831855f);
            let t1023 = mul(t1022, t1022);
            let t1024 = mul(t1023, add(0.008333017f, mul(t1023, add(-0.000198066f, mul(t1023, 2.6e-6f)))));
            let t1025 = mul(1.001123f, mul(t1022, add(1.0f, mul(t1023, add(-0.16666657f, t1024)))));
            let t1026 = max(mul(t989, -3.7659427e-7f), -40.0f);
            let t1027 = i32(round(t1026));
            let t1028 = sub(t1026, f32(t1027));
            let t1029 = add(0.055507336f, mul(t1028, add(0.009671513f, mul(t1028, 0.0013264727f))));
            let t1030 = mul(t1028, add(0.6931472f, mul(t1028, add(0.24022242f, mul(t1028, t1029)))));
            let t1031 = mul(t1025, bitcast<f32>((bitcast<i32>(add(1.0f, t1030)) + (t1027 << 23u))));
            let t1032 = mul(add(t995, t1007), 1.0f);
            let t1033 = mul(t1019, 1.0f);
            let t1034 = mul(t1031, 1.0f);
            let t1035 = add(add(mul(t1032, 3.240454f), mul(t1033, -1.5371385f)), mul(t1034, -0.4985314f));
            let t1036 = add(add(mul(t1032, -0.969266f), mul(t1033, 1.8760108f)), mul(t1034, 0.041556f));
            let t1037 = add(add(mul(t1032, 0.0556434f), mul(t1033, -0.2040259f)), mul(t1034, 1.0572252f));
            var t1038 = 1.0f;
            if !((draw.variant.maps & 4096i) == 0i) {
                t1038 = sample_map(draw, at, taps, 4096).x;
            }
            let t1039 = max(add(add(add(t895, t908), mul(t980, t910)), mul(t1035, mul(t910, t909))), 0.0f);
            let t1040 = max(add(add(add(t895, t918), mul(t981, t920)), mul(t1036, mul(t920, t919))), 0.0f);
            let t1041 = max(add(add(add(t895, t928), mul(t982, t930)), mul(t1037, mul(t930, t929))), 0.0f);
            t878 = min(t1039, 1.0f);
            t879 = min(t1040, 1.0f);
            t880 = min(t1041, 1.0f);
            t881 = select(0.0f, mul(t860.physical.iridescence, t1038), (0.0f < t885));
        }
        var t1042 = 0.0f;
        var t1043 = 0.0f;
        var t1044 = 0.0f;
        var t1045 = 0.0f;
        if !((draw.variant.features & 268435456i) == 0i) {
            let t1046 = !((draw.variant.maps & 16384i) == 0i);
            let t1047 = add(add(mul(at.normal.x, at.normal.x), mul(at.normal.y, at.normal.y)), mul(at.normal.z,
                at.normal.z));
            let t1048 = min(max(t1047, 1.323489e-23f), 1.2676506e30f);
            let t1049 = recip(square_root(t1048));
            let t1050 = (t1048 == t1047);
            let t1051 = select(0.0f, mul(at.normal.x, t1049), t1050);
            let t1052 = select(0.0f, mul(at.normal.y, t1049), t1050);
            let t1053 = select(0.0f, mul(at.normal.z, t1049), t1050);
            var t1054: f32;
            var t1055: f32;
            var t1056: f32;
            var t1057: f32;
            var t1058: f32;
            var t1059: f32;
            if !((draw.variant.state & 65536i) == 0i) {
                let t1060 = add(add(mul(at.tangent.x, at.tangent.x), mul(at.tangent.y, at.tangent.y)),
                    mul(at.tangent.z, at.tangent.z));
                let t1061 = min(max(t1060, 1.323489e-23f), 1.2676506e30f);
                let t1062 = recip(square_root(t1061));
                let t1063 = (t1061 == t1060);
                let t1064 = select(0.0f, mul(at.tangent.x, t1062), t1063);
                let t1065 = select(0.0f, mul(at.tangent.y, t1062), t1063);
                let t1066 = select(0.0f, mul(at.tangent.z, t1062), t1063);
                let t1067 = min(max(at.tangent.w, -1.0f), 1.0f);
                t1054 = t1064;
                t1055 = t1065;
                t1056 = t1066;
                t1057 = mul(sub(mul(t1052, t1066), mul(t1053, t1065)), t1067);
                t1058 = mul(sub(mul(t1053, t1064), mul(t1051, t1066)), t1067);
                t1059 = mul(sub(mul(t1051, t1065), mul(t1052, t1064)), t1067);
            } else {
                let t1068 = uniforms();
                let t1069 = (0i < t1068.view.perspective);
                let t1070 = select(0.0f, mul(sub(at.pixel.x, t1068.view.axis.x), t1068.view.ray_step.x), t1069);
                let t1071 = select(0.0f, mul(sub(at.pixel.y, t1068.view.axis.y), t1068.view.ray_step.y), t1069);
                let t1072 = bitcast<f32>((bitcast<i32>(t1070) ^ i32(-2147483648)));
                let t1073 = bitcast<f32>((bitcast<i32>(t1071) ^ i32(-2147483648)));
                let t1074 = mul(add(mul(t1072, at.slope.x), t1068.view.ray_step.x), at.tangent.w);
                let t1075 = mul(mul(t1073, at.slope.x), at.tangent.w);
                let t1076 = mul(mul(1.0f, at.slope.x), at.tangent.w);
                let t1077 = mul(mul(t1072, at.slope.y), at.tangent.w);
                let t1078 = mul(add(mul(t1073, at.slope.y), t1068.view.ray_step.y), at.tangent.w);
                let t1079 = mul(mul(1.0f, at.slope.y), at.tangent.w);
                var t1080 = at.uv.right.x;
                var t1081 = at.uv.right.y;
                var t1082 = at.uv.down.x;
                var t1083 = at.uv.down.y;
                if t1046 {
                    let t1084 = mapping_of(draw, 16384);
                    let t1085 = (!((draw.variant.state & 2048i) == 0i) & !((t1084.mapping.flags & 128i) == 0i));
                    var t1086 = at.uv.right.x;
                    var t1087 = at.uv.right.y;
                    var t1088 = at.uv.down.x;
                    var t1089 = at.uv.down.y;
                    if t1085 {
                        t1086 = at.second_uv.right.x;
                        t1087 = at.second_uv.right.y;
                        t1088 = at.second_uv.down.x;
                        t1089 = at.second_uv.down.y;
                    }
                    var t1090 = t1086;
                    var t1091 = t1087;
                    var t1092 = t1088;
                    var t1093 = t1089;
                    if !((t1084.mapping.flags & 256i) == 0i) {
                        let t1094 = add(mul(t1084.mapping.u_row.x, t1086), mul(t1084.mapping.u_row.y, t1087));
                        let t1095 = add(mul(t1084.mapping.v_row.x, t1086), mul(t1084.mapping.v_row.y, t1087));
                        let t1096 = add(mul(t1084.mapping.u_row.x, t1088), mul(t1084.mapping.u_row.y, t1089));
                        let t1097 = add(mul(t1084.mapping.v_row.x, t1088), mul(t1084.mapping.v_row.y, t1089));
                        t1090 = t1094;
                        t1091 = t1095;
                        t1092 = t1096;
                        t1093 = t1097;
                    }
                    t1080 = t1090;
                    t1081 = t1091;
                    t1082 = t1092;
                    t1083 = t1093;
                }
                let t1098 = sub(mul(t1077, t1081), mul(t1074, t1083));
                let t1099 = sub(mul(t1078, t1081), mul(t1075, t1083));
                let t1100 = sub(mul(t1079, t1081), mul(t1076, t1083));
                let t1101 = sub(mul(t1099, t1053), mul(t1100, t1052));
                let t1102 = sub(mul(t1100, t1051), mul(t1098, t1053));
                let t1103 = sub(mul(t1098, t1052), mul(t1099, t1051));
                let t1104 = add(add(mul(t1101, t1101), mul(t1102, t1102)), mul(t1103, t1103));
                let t1105 = min(max(t1104, 1.323489e-23f), 1.2676506e30f);
                let t1106 = recip(square_root(t1105));
                let t1107 = (t1105 == t1104);
                let t1108 = select(0.0f, mul(t1101, t1106), t1107);
                let t1109 = select(0.0f, mul(t1102, t1106), t1107);
                let t1110 = select(0.0f, mul(t1103, t1106), t1107);
                let t1111 = add(mul(sub(mul(t1074, t1082), mul(t1077, t1080)), t1108), mul(sub(mul(t1075, t1082),
                    mul(t1078, t1080)), t1109));
                let t1112 = (add(t1111, mul(sub(mul(t1076, t1082), mul(t1079, t1080)), t1110)) < -7.888609e-31f);
                let t1113 = select(1.0f, -1.0f, t1112);
                t1054 = mul(sub(mul(t1109, t1053), mul(t1110, t1052)), t1113);
                t1055 = mul(sub(mul(t1110, t1051), mul(t1108, t1053)), t1113);
                t1056 = mul(sub(mul(t1108, t1052), mul(t1109, t1051)), t1113);
                t1057 = t1108;
                t1058 = t1109;
                t1059 = t1110;
            }
            var t1114 = 1.0f;
            var t1115 = 0.0f;
            var t1116 = 1.0f;
            if t1046 {
                let t1117 = sample_map(draw, at, taps, 16384);
                t1114 = sub(mul(t1117.x, 2.0f), 1.0f);
                t1115 = sub(mul(t1117.y, 2.0f), 1.0f);
                t1116 = sub(mul(t1117.z, 1.0f), 0.0f);
            }
            let t1118 = sub(mul(t1114, t860.physical.anisotropy_turn.x), mul(t1115,
                t860.physical.anisotropy_turn.y));
            let t1119 = add(mul(t1114, t860.physical.anisotropy_turn.y), mul(t1115,
                t860.physical.anisotropy_turn.x));
            let t1120 = add(mul(t1054, t1118), mul(t1057, t1119));
            let t1121 = add(mul(t1055, t1118), mul(t1058, t1119));
            let t1122 = add(mul(t1056, t1118), mul(t1059, t1119));
            let t1123 = add(add(mul(t1120, t26), mul(t1121, t27)), mul(t1122, t28));
            let t1124 = sub(t1120, mul(t26, t1123));
            let t1125 = sub(t1121, mul(t27, t1123));
            let t1126 = sub(t1122, mul(t28, t1123));
            let t1127 = add(add(mul(t1124, t1124), mul(t1125, t1125)), mul(t1126, t1126));
            let t1128 = min(max(t1127, 1.323489e-23f), 1.2676506e30f);
            let t1129 = recip(square_root(t1128));
            let t1130 = (t1128 == t1127);
            let t1131 = select(0.0f, mul(t1124, t1129), t1130);
            let t1132 = select(0.0f, mul(t1125, t1129), t1130);
            let t1133 = select(0.0f, mul(t1126, t1129), t1130);
            let t1134 = (0.5f < add(add(mul(t1131, t1131), mul(t1132, t1132)), mul(t1133, t1133)));
            t1042 = t1131;
            t1043 = t1132;
            t1044 = t1133;
            t1045 = select(0.0f, mul(t860.physical.anisotropy, t1116), t1134);
        }
        var t1135 = 0.0f;
        var t1136 = 0.0f;
        var t1137 = 0.0f;
        var t1138 = 0.0f;
        var t1139 = 0.0f;
        if !((draw.variant.features & 67108864i) == 0i) {
            var t1140 = 1.0f;
            if !((draw.variant.maps & 2048i) == 0i) {
                t1140 = sample_map(draw, at, taps, 2048).w;
            }
            let t1141 = max(mul(t860.physical.sheen_roughness, t1140), 0.07f);
            var t1142 = 1.0f;
            var t1143 = 1.0f;
            var t1144 = 1.0f;
            if !((draw.variant.maps & 1024i) == 0i) {
                let t1145 = sample_map(draw, at, taps, 1024);
                t1142 = t1145.x;
                t1143 = t1145.y;
                t1144 = t1145.z;
            }
            let t1146 = mul(t244, recip(add(t244, t1141)));
            let t1147 = square_root(min(max(t1141, 1.323489e-23f), 1.2676506e30f));
            let t1148 = mul(t1147, add(-53.0566f, mul(t1147, add(59.6016f, mul(t1147, -29.581f)))));
            let t1149 = mul(t1147, add(98.4354f, mul(t1147, add(-114.6164f, mul(t1147, 50.4799f)))));
            let t1150 = add(mul(add(mul(0.0f, t1146), add(17.1071f, t1148)), t1146), add(-28.2876f, t1149));
            let t1151 = mul(t1147, add(-37.9658f, mul(t1147, add(49.3494f, mul(t1147, -22.8834f)))));
            let t1152 = add(2.9362f, mul(t1147, add(-6.9758f, mul(t1147, add(7.379f, mul(t1147, -2.3394f))))));
            let t1153 = max(add(mul(add(mul(t1150, t1146), add(8.2427f, t1151)), t1146), t1152), 0.0f);
            t1135 = mul(t860.physical.sheen.x, t1142);
            t1136 = mul(t860.physical.sheen.y, t1143);
            t1137 = mul(t860.physical.sheen.z, t1144);
            t1138 = t1141;
            t1139 = min(t1153, 1.0f);
        }
        var t1154 = 0.0f;
        var t1155 = 0.0f;
        var t1156 = 0.0f;
        var t1157 = 0.0f;
        var t1158 = 0.0f;
        var t1159 = 0.0f;
        var t1160 = 0.0f;
        var t1161 = 0.0f;
        var t1162 = 0.0f;
        var t1163 = 0.0f;
        var t1164 = 0.0f;
        if !((draw.variant.features & 33554432i) == 0i) {
            let t1165 = add(add(mul(at.normal.x, at.normal.x), mul(at.normal.y, at.normal.y)), mul(at.normal.z,
                at.normal.z));
            let t1166 = min(max(t1165, 1.323489e-23f), 1.2676506e30f);
            let t1167 = recip(square_root(t1166));
            let t1168 = (t1166 == t1165);
            let t1169 = select(0.0f, mul(at.normal.x, t1167), t1168);
            let t1170 = select(0.0f, mul(at.normal.y, t1167), t1168);
            let t1171 = select(0.0f, mul(at.normal.z, t1167), t1168);
            var t1172 = t1169;
            var t1173 = t1170;
            var t1174 = t1171;
            if !((draw.variant.maps & 512i) == 0i) {
                var t1175: f32;
                var t1176: f32;
                var t1177: f32;
                var t1178: f32;
                var t1179: f32;
                var t1180: f32;
                if !((draw.variant.state & 65536i) == 0i) {
                    let t1181 = add(add(mul(at.tangent.x, at.tangent.x), mul(at.tangent.y, at.tangent.y)),
                        mul(at.tangent.z, at.tangent.z));
                    let t1182 = min(max(t1181, 1.323489e-23f), 1.2676506e30f);
                    let t1183 = recip(square_root(t1182));
                    let t1184 = (t1182 == t1181);
                    let t1185 = select(0.0f, mul(at.tangent.x, t1183), t1184);
                    let t1186 = select(0.0f, mul(at.tangent.y, t1183), t1184);
                    let t1187 = select(0.0f, mul(at.tangent.z, t1183), t1184);
                    let t1188 = min(max(at.tangent.w, -1.0f), 1.0f);
                    t1175 = t1185;
                    t1176 = t1186;
                    t1177 = t1187;
                    t1178 = mul(sub(mul(t1170, t1187), mul(t1171, t1186)), t1188);
                    t1179 = mul(sub(mul(t1171, t1185), mul(t1169, t1187)), t1188);
                    t1180 = mul(sub(mul(t1169, t1186), mul(t1170, t1185)), t1188);
                } else {
                    let t1189 = uniforms();
                    let t1190 = (0i < t1189.view.perspective);
                    let t1191 = select(0.0f, mul(sub(at.pixel.x, t1189.view.axis.x), t1189.view.ray_step.x), t1190);
                    let t1192 = select(0.0f, mul(sub(at.pixel.y, t1189.view.axis.y), t1189.view.ray_step.y), t1190);
                    let t1193 = bitcast<f32>((bitcast<i32>(t1191) ^ i32(-2147483648)));
                    let t1194 = bitcast<f32>((bitcast<i32>(t1192) ^ i32(-2147483648)));
                    let t1195 = mul(add(mul(t1193, at.slope.x), t1189.view.ray_step.x), at.tangent.w);
                    let t1196 = mul(mul(t1194, at.slope.x), at.tangent.w);
                    let t1197 = mul(mul(1.0f, at.slope.x), at.tangent.w);
                    let t1198 = mul(mul(t1193, at.slope.y), at.tangent.w);
                    let t1199 = mul(add(mul(t1194, at.slope.y), t1189.view.ray_step.y), at.tangent.w);
                    let t1200 = mul(mul(1.0f, at.slope.y), at.tangent.w);
                    let t1201 = mapping_of(draw, 512);
                    let t1202 = (!((draw.variant.state & 2048i) == 0i) & !((t1201.mapping.flags & 128i) == 0i));
                    var t1203 = at.uv.right.x;
                    var t1204 = at.uv.right.y;
                    var t1205 = at.uv.down.x;
                    var t1206 = at.uv.down.y;
                    if t1202 {
                        t1203 = at.second_uv.right.x;
                        t1204 = at.second_uv.right.y;
                        t1205 = at.second_uv.down.x;
                        t1206 = at.second_uv.down.y;
                    }
                    var t1207 = t1203;
                    var t1208 = t1204;
                    var t1209 = t1205;
                    var t1210 = t1206;
                    if !((t1201.mapping.flags & 256i) == 0i) {
                        let t1211 = add(mul(t1201.mapping.u_row.x, t1203), mul(t1201.mapping.u_row.y, t1204));
                        let t1212 = add(mul(t1201.mapping.v_row.x, t1203), mul(t1201.mapping.v_row.y, t1204));
                        let t1213 = add(mul(t1201.mapping.u_row.x, t1205), mul(t1201.mapping.u_row.y, t1206));
                        let t1214 = add(mul(t1201.mapping.v_row.x, t1205), mul(t1201.mapping.v_row.y, t1206));
                        t1207 = t1211;
                        t1208 = t1212;
                        t1209 = t1213;
                        t1210 = t1214;
                    }
                    let t1215 = sub(mul(t1198, t1208), mul(t1195, t1210));
                    let t1216 = sub(mul(t1199, t1208), mul(t1196, t1210));
                    let t1217 = sub(mul(t1200, t1208), mul(t1197, t1210));
                    let t1218 = sub(mul(t1216, t1171), mul(t1217, t1170));
                    let t1219 = sub(mul(t1217, t1169), mul(t1215, t1171));
                    let t1220 = sub(mul(t1215, t1170), mul(t1216, t1169));
                    let t1221 = add(add(mul(t1218, t1218), mul(t1219, t1219)), mul(t1220, t1220));
                    let t1222 = min(max(t1221, 1.323489e-23f), 1.2676506e30f);
                    let t1223 = recip(square_root(t1222));
                    let t1224 = (t1222 == t1221);
                    let t1225 = select(0.0f, mul(t1218, t1223), t1224);
                    let t1226 = select(0.0f, mul(t1219, t1223), t1224);
                    let t1227 = select(0.0f, mul(t1220, t1223), t1224);
                    let t1228 = add(mul(sub(mul(t1195, t1209), mul(t1198, t1207)), t1225), mul(sub(mul(t1196,
                        t1209), mul(t1199, t1207)), t1226));
                    let t1229 = (add(t1228, mul(sub(mul(t1197, t1209), mul(t1200, t1207)),
                        t1227)) < -7.888609e-31f);
                    let t1230 = select(1.0f, -1.0f, t1229);
                    t1175 = mul(sub(mul(t1226, t1171), mul(t1227, t1170)), t1230);
                    t1176 = mul(sub(mul(t1227, t1169), mul(t1225, t1171)), t1230);
                    t1177 = mul(sub(mul(t1225, t1170), mul(t1226, t1169)), t1230);
                    t1178 = t1225;
                    t1179 = t1226;
                    t1180 = t1227;
                }
                let t1231 = sample_map(draw, at, taps, 512);
                let t1232 = sub(mul(t1231.z, 2.0f), 1.0f);
                let t1233 = mul(sub(mul(t1231.x, 2.0f), 1.0f), t860.physical.clearcoat_normal_scale);
                let t1234 = mul(sub(mul(t1231.y, 2.0f), 1.0f), t860.physical.clearcoat_normal_scale);
                let t1235 = add(add(mul(t1175, t1233), mul(t1178, t1234)), mul(t1169, t1232));
                let t1236 = add(add(mul(t1176, t1233), mul(t1179, t1234)), mul(t1170, t1232));
                let t1237 = add(add(mul(t1177, t1233), mul(t1180, t1234)), mul(t1171, t1232));
                let t1238 = add(add(mul(t1235, t1235), mul(t1236, t1236)), mul(t1237, t1237));
                let t1239 = min(max(t1238, 1.323489e-23f), 1.2676506e30f);
                let t1240 = recip(square_root(t1239));
                let t1241 = (t1239 == t1238);
                t1172 = select(0.0f, mul(t1235, t1240), t1241);
                t1173 = select(0.0f, mul(t1236, t1240), t1241);
                t1174 = select(0.0f, mul(t1237, t1240), t1241);
            }
            var t1242 = 1.0f;
            if !((draw.variant.maps & 256i) == 0i) {
                t1242 = sample_map(draw, at, taps, 256).y;
            }
            var t1243 = 1.0f;
            if !((draw.variant.maps & 128i) == 0i) {
                t1243 = sample_map(draw, at, taps, 128).x;
            }
            let t1244 = max(mul(t860.physical.clearcoat_roughness, t1242), 0.0525f);
            let t1245 = max(add(add(mul(t1172, t232), mul(t1173, t233)), mul(t1174, t234)), 0.0f);
            let t1246 = min(t1245, 1.0f);
            let t1247 = mul(t1244, t1244);
            let t1248 = mul(t1247, t1247);
            let t1249 = sub(1.0f, t1246);
            let t1250 = mul(t1249, t1249);
            let t1251 = mul(mul(t860.physical.clearcoat, t1243), add(0.04f, mul(0.96f, mul(mul(t1250, t1250),
                t1249))));
            t1154 = t232;
            t1155 = t233;
            t1156 = t234;
            t1157 = t1244;
            t1158 = t1248;
            t1159 = t1246;
            t1160 = square_root(add(t1248, mul(mul(sub(1.0f, t1248), t1246), t1246)));
            t1161 = t1172;
            t1162 = t1173;
            t1163 = t1174;
            t1164 = t1251;
        }
        let t1252 = !((draw.variant.features & 536870912i) == 0i);
        var t1253 = t235;
        var t1254 = t236;
        var t1255 = t237;
        var t1256 = 0.0f;
        var t1257 = 0.0f;
        var t1258 = 0.0f;
        if t1252 {
            var t1259 = 1.0f;
            if !((draw.variant.maps & 131072i) == 0i) {
                t1259 = sample_map(draw, at, taps, 131072).w;
            }
            let t1260 = mul(t860.physical.diffuse_transmission, t1259);
            var t1261 = 1.0f;
            var t1262 = 1.0f;
            var t1263 = 1.0f;
            if !((draw.variant.maps & 262144i) == 0i) {
                let t1264 = sample_map(draw, at, taps, 262144);
                t1261 = t1264.x;
                t1262 = t1264.y;
                t1263 = t1264.z;
            }
            let t1265 = sub(1.0f, t1260);
            let t1266 = mul(t1260, sub(1.0f, t242));
            t1253 = mul(t235, t1265);
            t1254 = mul(t236, t1265);
            t1255 = mul(t237, t1265);
            t1256 = mul(mul(t860.physical.diffuse_transmission_color.x, t1261), t1266);
            t1257 = mul(mul(t860.physical.diffuse_transmission_color.y, t1262), t1266);
            t1258 = mul(mul(t860.physical.diffuse_transmission_color.z, t1263), t1266);
        }
        let t1267 = ((draw.variant.features & 16777264i) == 16777264i);
        var t1268 = t1253;
        var t1269 = t1254;
        var t1270 = t1255;
        var t1271 = t1256;
        var t1272 = t1257;
        var t1273 = t1258;
        var t1274 = 0.0f;
        var t1275 = 0.0f;
        var t1276 = 0.0f;
        if t1267 {
            var t1277 = 1.0f;
            if !((draw.variant.maps & 32768i) == 0i) {
                t1277 = sample_map(draw, at, taps, 32768).x;
            }
            let t1278 = mul(t860.physical.transmission, t1277);
            let t1279 = sub(1.0f, t1278);
            t1268 = mul(t1253, t1279);
            t1269 = mul(t1254, t1279);
            t1270 = mul(t1255, t1279);
            t1271 = mul(t1256, t1279);
            t1272 = mul(t1257, t1279);
            t1273 = mul(t1258, t1279);
            t1274 = mul(min(max(t235, 0.0f), 1.0f), t1278);
            t1275 = mul(min(max(t236, 0.0f), 1.0f), t1278);
            t1276 = mul(min(max(t237, 0.0f), 1.0f), t1278);
        }
        var t1280 = t1271;
        var t1281 = t1272;
        var t1282 = t1273;
        var t1283 = t1274;
        var t1284 = t1275;
        var t1285 = t1276;
        var t1286 = 0.0f;
        if (t1267 | t1252) {
            var t1287 = 1.0f;
            if !((draw.variant.maps & 65536i) == 0i) {
                t1287 = sample_map(draw, at, taps, 65536).y;
            }
            let t1288 = mul(mul(t860.physical.thickness, t1287), at.scale);
            let t1289 = select(0.0f, t1288, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t1288) & 2147483647i))));
            let t1290 = min(t1289, 1099511600000.0f);
            let t1291 = mul(t860.physical.attenuation.x, t1290);
            let t1292 = mul(t860.physical.attenuation.y, t1290);
            let t1293 = mul(t860.physical.attenuation.z, t1290);
            let t1294 = min(max(t1291, -30.0f), 0.0f);
            let t1295 = i32(round(t1294));
            let t1296 = sub(t1294, f32(t1295));
            let t1297 = add(0.055507336f, mul(t1296, add(0.009671513f, mul(t1296, 0.0013264727f))));
            let t1298 = mul(t1296, add(0.6931472f, mul(t1296, add(0.24022242f, mul(t1296, t1297)))));
            let t1299 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t1298)) + (t1295 << 23u))),
                (-30.0f < t1291));
            let t1300 = min(max(t1292, -30.0f), 0.0f);
            let t1301 = i32(round(t1300));
            let t1302 = sub(t1300, f32(t1301));
            let t1303 = add(0.055507336f, mul(t1302, add(0.009671513f, mul(t1302, 0.0013264727f))));
            let t1304 = mul(t1302, add(0.6931472f, mul(t1302, add(0.24022242f, mul(t1302, t1303)))));
            let t1305 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t1304)) + (t1301 << 23u))),
                (-30.0f < t1292));
            let t1306 = min(max(t1293, -30.0f), 0.0f);
            let t1307 = i32(round(t1306));
            let t1308 = sub(t1306, f32(t1307));
            let t1309 = add(0.055507336f, mul(t1308, add(0.009671513f, mul(t1308, 0.0013264727f))));
            let t1310 = mul(t1308, add(0.6931472f, mul(t1308, add(0.24022242f, mul(t1308, t1309)))));
            let t1311 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t1310)) + (t1307 << 23u))),
                (-30.0f < t1293));
            t1280 = mul(t1271, t1299);
            t1281 = mul(t1272, t1305);
            t1282 = mul(t1273, t1311);
            t1283 = mul(t1274, t1299);
            t1284 = mul(t1275, t1305);
            t1285 = mul(t1276, t1311);
            t1286 = t1290;
        }
        var t1312: f32;
        var t1313: f32;
        if !((draw.variant.features & 262144i) == 0i) {
            let t1314 = add(mul(square_root(min(max(t244, 1.323489e-23f), 1.2676506e30f)), 0.96875f), 0.015625f);
            let t1315 = split_environment();
            let t1316 = load_level(((t1315 + 0i) + 12i));
            let t1317 = (i32(mul(t1314, t1316.scale.x)) + 16384i);
            let t1318 = (i32(mul(add(mul(t241, 0.96875f), 0.015625f), t1316.scale.y)) + 16384i);
            let t1319 = ((t1316.start + ((t1318 >> 15u) * t1316.stride)) + (t1317 >> 15u));
            let t1320 = (t1317 & 32767i);
            let t1321 = (t1318 & 32767i);
            let t1322 = (t1319 + t1316.stride);
            var t1323: vec4i;
            if (0i == 0i) {
                let t1324 = (t1315 + 16i);
                let t1325 = heap_pair(t1324, t1319);
                let t1326 = heap_pair(t1324, (t1319 + 1i));
                let t1327 = heap_pair(t1324, t1322);
                let t1328 = heap_pair(t1324, (t1322 + 1i));
                let t1329 = vec4i(t1325.x & 0xffff, t1325.y & 0xffff, t1325.x >> 16u, t1325.y >> 16u);
                let t1330 = vec4i(t1327.x & 0xffff, t1327.y & 0xffff, t1327.x >> 16u, t1327.y >> 16u);
                let t1331 = (t1329 + (((t1330 - t1329) * t1321 + 16384) >> vec4u(15u)));
                let t1332 = vec4i(t1326.x & 0xffff, t1326.y & 0xffff, t1326.x >> 16u, t1326.y >> 16u);
                let t1333 = vec4i(t1328.x & 0xffff, t1328.y & 0xffff, t1328.x >> 16u, t1328.y >> 16u);
                let t1334 = (t1331 + ((((t1332 + (((t1333 - t1332) * t1321 + 16384) >> vec4u(15u))) - t1331) * t1320 + 16384) >> vec4u(15u)));
                t1323 = t1334;
            } else {
                let t1335 = (t1315 + 16i);
                let t1336 = heap_word(t1335, t1319);
                let t1337 = heap_word(t1335, (t1319 + 1i));
                let t1338 = heap_word(t1335, t1322);
                let t1339 = heap_word(t1335, (t1322 + 1i));
                let t1340 = ((t1336 << 7u) & 2139127680i);
                let t1341 = ((t1336 >> 1u) & 2139127680i);
                let t1342 = vec4i(t1340 & 0xffff, t1341 & 0xffff, t1340 >> 16u, t1341 >> 16u);
                let t1343 = ((t1338 << 7u) & 2139127680i);
                let t1344 = ((t1338 >> 1u) & 2139127680i);
                let t1345 = (t1342 + (((vec4i(t1343 & 0xffff, t1344 & 0xffff, t1343 >> 16u,
                    t1344 >> 16u) - t1342) * t1321 + 16384) >> vec4u(15u)));
                let t1346 = ((t1337 << 7u) & 2139127680i);
                let t1347 = ((t1337 >> 1u) & 2139127680i);
                let t1348 = vec4i(t1346 & 0xffff, t1347 & 0xffff, t1346 >> 16u, t1347 >> 16u);
                let t1349 = ((t1339 << 7u) & 2139127680i);
                let t1350 = ((t1339 >> 1u) & 2139127680i);
                let t1351 = (t1348 + (((vec4i(t1349 & 0xffff, t1350 & 0xffff, t1349 >> 16u,
                    t1350 >> 16u) - t1348) * t1321 + 16384) >> vec4u(15u)));
                t1323 = (t1345 + (((t1351 - t1345) * t1320 + 16384) >> vec4u(15u)));
            }
            t1312 = mul(f32(t1323.x), 3.0637257e-5f);
            t1313 = mul(f32(t1323.y), 3.0637257e-5f);
        } else {
            let t1352 = sub(1.0f, t241);
            let t1353 = mul(t244, -9.28f);
            let t1354 = i32(round(t1353));
            let t1355 = sub(t1353, f32(t1354));
            let t1356 = add(0.055507336f, mul(t1355, add(0.009671513f, mul(t1355, 0.0013264727f))));
            let t1357 = mul(t1355, add(0.6931472f, mul(t1355, add(0.24022242f, mul(t1355, t1356)))));
            let t1358 = min(mul(t1352, t1352), bitcast<f32>((bitcast<i32>(add(1.0f, t1357)) + (t1354 << 23u))));
            let t1359 = mul(1.04f, add(mul(t1358, t1352), sub(0.0425f, mul(0.0275f, t241))));
            t1312 = sub(sub(1.04f, mul(0.572f, t241)), t1359);
            t1313 = max(add(t1359, sub(mul(0.022f, t241), 0.04f)), 0.0f);
        }
        let t1360 = min(max(sub(sub(1.0f, t1312), t1313), 0.0f), 0.9f);
        let t1361 = mul(t876, t1313);
        let t1362 = recip(sub(1.0f, mul(t1360, add(t873, mul(sub(t876, t873), 0.04761905f)))));
        let t1363 = mul(add(mul(t873, t1312), t1361), t1362);
        let t1364 = recip(sub(1.0f, mul(t1360, add(t874, mul(sub(t876, t874), 0.04761905f)))));
        let t1365 = mul(add(mul(t874, t1312), t1361), t1364);
        let t1366 = recip(sub(1.0f, mul(t1360, add(t875, mul(sub(t876, t875), 0.04761905f)))));
        let t1367 = mul(add(mul(t875, t1312), t1361), t1366);
        let t1368 = mul(1.0f, t1313);
        let t1369 = recip(sub(1.0f, mul(t1360, add(t868, mul(sub(1.0f, t868), 0.04761905f)))));
        let t1370 = recip(sub(1.0f, mul(t1360, add(t869, mul(sub(1.0f, t869), 0.04761905f)))));
        let t1371 = recip(sub(1.0f, mul(t1360, add(t870, mul(sub(1.0f, t870), 0.04761905f)))));
        let t1372 = sub(1.0f, t242);
        let t1373 = add(mul(t1363, t1372), mul(mul(add(mul(t868, t1312), t1368), t1369), t242));
        let t1374 = add(mul(t1365, t1372), mul(mul(add(mul(t869, t1312), t1368), t1370), t242));
        let t1375 = add(mul(t1367, t1372), mul(mul(add(mul(t870, t1312), t1368), t1371), t242));
        let t1376 = sub(1.0f, max(max(t1363, t1365), t1367));
        var t1377 = t1373;
        var t1378 = t1374;
        var t1379 = t1375;
        var t1380 = t1376;
        if t877 {
            let t1381 = recip(sub(1.0f, mul(t1360, add(t878, mul(sub(t878, t878), 0.04761905f)))));
            let t1382 = mul(add(mul(t878, t1312), mul(t878, t1313)), t1381);
            let t1383 = recip(sub(1.0f, mul(t1360, add(t879, mul(sub(t879, t879), 0.04761905f)))));
            let t1384 = mul(add(mul(t879, t1312), mul(t879, t1313)), t1383);
            let t1385 = recip(sub(1.0f, mul(t1360, add(t880, mul(sub(t880, t880), 0.04761905f)))));
            let t1386 = mul(add(mul(t880, t1312), mul(t880, t1313)), t1385);
            let t1387 = sub(1.0f, t881);
            let t1388 = add(mul(t1376, t1387), mul(sub(1.0f, max(max(t1382, t1384), t1386)), t881));
            t1377 = add(mul(t1373, t1387), mul(t1382, t881));
            t1378 = add(mul(t1374, t1387), mul(t1384, t881));
            t1379 = add(mul(t1375, t1387), mul(t1386, t881));
            t1380 = t1388;
        }
        let t1389 = max(add(mul(t873, t1372), mul(t868, t242)), add(mul(t874, t1372), mul(t869, t242)));
        let t1390 = add(t1313, mul(t1312, max(t1389, add(mul(t875, t1372), mul(t870, t242)))));
        let t1391 = min(max(mul(t1313, recip(min(max(t1390, 9.536743e-7f), 2.0f))), 0.0f), 1.0f);
        let t1392 = max(t1380, 0.0f);
        let t1393 = sub(1.0f, t1164);
        let t1394 = sub(1.0f, mul(max(max(t1135, t1136), t1137), t1139));
        let t1395 = mul(mul(t1392, t1394), t1393);
        let t1396 = uniforms();
        let t1397 = mul(mul(t1396.ambient.x, t228), mul(add(mul(add(t1268, t1280), t1394), mul(t1135, t1139)),
            t1393));
        let t1398 = mul(mul(t1396.ambient.y, t228), mul(add(mul(add(t1269, t1281), t1394), mul(t1136, t1139)),
            t1393));
        let t1399 = mul(mul(t1396.ambient.z, t228), mul(add(mul(add(t1270, t1282), t1394), mul(t1137, t1139)),
            t1393));
        t811 = t1397;
        t812 = t1398;
        t813 = t1399;
        t814 = t873;
        t815 = t874;
        t816 = t875;
        t817 = t876;
        t818 = t1268;
        t819 = t1269;
        t820 = t1270;
        t821 = t1280;
        t822 = t1281;
        t823 = t1282;
        t824 = t1283;
        t825 = t1284;
        t826 = t1285;
        t827 = t1286;
        t828 = t878;
        t829 = t879;
        t830 = t880;
        t831 = t881;
        t832 = t1042;
        t833 = t1043;
        t834 = t1044;
        t835 = t1045;
        t836 = t1135;
        t837 = t1136;
        t838 = t1137;
        t839 = t1138;
        t840 = t1139;
        t841 = t1154;
        t842 = t1155;
        t843 = t1156;
        t844 = t1157;
        t845 = t1158;
        t846 = t1159;
        t847 = t1160;
        t848 = t1161;
        t849 = t1162;
        t850 = t1163;
        t851 = t1164;
        t852 = t1377;
        t853 = t1378;
        t854 = t1379;
        t855 = t1392;
        t856 = t1391;
        t857 = mul(t1283, t1395);
        t858 = mul(t1284, t1395);
        t859 = mul(t1285, t1395);
    }
    var t1400 = t811;
    var t1401 = t812;
    var t1402 = t813;
    if (t310 == 17039360i) {
        let t1403 = split_environment();
        let t1404 = uniforms();
        let t1405 = add(add(mul(t1404.environment.x.x, t26), mul(t1404.environment.x.y, t27)),
            mul(t1404.environment.x.z, t28));
        let t1406 = add(add(mul(t1404.environment.y.x, t26), mul(t1404.environment.y.y, t27)),
            mul(t1404.environment.y.z, t28));
        let t1407 = add(add(mul(t1404.environment.z.x, t26), mul(t1404.environment.z.y, t27)),
            mul(t1404.environment.z.z, t28));
        let t1408 = bitcast<f32>((bitcast<i32>(t1405) & 2147483647i));
        let t1409 = bitcast<f32>((bitcast<i32>(t1407) & 2147483647i));
        let t1410 = add(add(t1408, bitcast<f32>((bitcast<i32>(t1406) & 2147483647i))), t1409);
        let t1411 = mul(recip(min(max(t1410, 1.323489e-23f), 4.0f)), 0.5f);
        let t1412 = mul(t1408, t1411);
        let t1413 = mul(t1409, t1411);
        let t1414 = (t1406 < 0.0f);
        let t1415 = select(t1412, sub(0.5f, t1413), t1414);
        let t1416 = select(t1413, sub(0.5f, t1412), t1414);
        let t1417 = select(t1415, bitcast<f32>((bitcast<i32>(t1415) ^ i32(-2147483648))), (t1405 < -1.323489e-23f));
        let t1418 = select(t1416, bitcast<f32>((bitcast<i32>(t1416) ^ i32(-2147483648))), (t1407 < -1.323489e-23f));
        let t1419 = (t1403 + 0i);
        let t1420 = load_level((t1419 + 10i));
        let t1421 = (i32(mul(min(max(add(t1417, 0.5f), 0.0f), 1.0f), t1420.scale.x)) + 16384i);
        let t1422 = (i32(mul(min(max(add(t1418, 0.5f), 0.0f), 1.0f), t1420.scale.y)) + 16384i);
        let t1423 = ((t1420.start + ((t1422 >> 15u) * t1420.stride)) + (t1421 >> 15u));
        let t1424 = (t1423 + t1420.stride);
        let t1425 = (t1403 + 16i);
        let t1426 = heap_pair(t1425, t1423);
        let t1427 = heap_pair(t1425, (t1423 + 1i));
        let t1428 = heap_pair(t1425, t1424);
        let t1429 = heap_pair(t1425, (t1424 + 1i));
        let t1430 = (t1426.x & 65535i);
        let t1431 = select(bitcast<f32>(((t1430 << 13u) + 805306368i)), 0.0f, (t1430 == 0i));
        let t1432 = (t1426.y & 65535i);
        let t1433 = select(bitcast<f32>(((t1432 << 13u) + 805306368i)), 0.0f, (t1432 == 0i));
        let t1434 = ((t1426.x >> 16u) & 65535i);
        let t1435 = select(bitcast<f32>(((t1434 << 13u) + 805306368i)), 0.0f, (t1434 == 0i));
        let t1436 = (t1427.x & 65535i);
        let t1437 = (t1427.y & 65535i);
        let t1438 = ((t1427.x >> 16u) & 65535i);
        let t1439 = sub(select(bitcast<f32>(((t1436 << 13u) + 805306368i)), 0.0f, (t1436 == 0i)), t1431);
        let t1440 = sub(select(bitcast<f32>(((t1437 << 13u) + 805306368i)), 0.0f, (t1437 == 0i)), t1433);
        let t1441 = sub(select(bitcast<f32>(((t1438 << 13u) + 805306368i)), 0.0f, (t1438 == 0i)), t1435);
        let t1442 = mul(f32((t1421 & 32767i)), 3.0517578e-5f);
        let t1443 = add(t1431, mul(t1439, t1442));
        let t1444 = add(t1433, mul(t1440, t1442));
        let t1445 = add(t1435, mul(t1441, t1442));
        let t1446 = (t1428.x & 65535i);
        let t1447 = select(bitcast<f32>(((t1446 << 13u) + 805306368i)), 0.0f, (t1446 == 0i));
        let t1448 = (t1428.y & 65535i);
        let t1449 = select(bitcast<f32>(((t1448 << 13u) + 805306368i)), 0.0f, (t1448 == 0i));
        let t1450 = ((t1428.x >> 16u) & 65535i);
        let t1451 = select(bitcast<f32>(((t1450 << 13u) + 805306368i)), 0.0f, (t1450 == 0i));
        let t1452 = (t1429.x & 65535i);
        let t1453 = (t1429.y & 65535i);
        let t1454 = ((t1429.x >> 16u) & 65535i);
        let t1455 = sub(select(bitcast<f32>(((t1452 << 13u) + 805306368i)), 0.0f, (t1452 == 0i)), t1447);
        let t1456 = sub(select(bitcast<f32>(((t1453 << 13u) + 805306368i)), 0.0f, (t1453 == 0i)), t1449);
        let t1457 = sub(select(bitcast<f32>(((t1454 << 13u) + 805306368i)), 0.0f, (t1454 == 0i)), t1451);
        let t1458 = mul(f32((t1422 & 32767i)), 3.0517578e-5f);
        let t1459 = mul(add(t1443, mul(sub(add(t1447, mul(t1455, t1442)), t1443), t1458)), t1404.environment.scale);
        let t1460 = mul(add(t1444, mul(sub(add(t1449, mul(t1456, t1442)), t1444), t1458)), t1404.environment.scale);
        let t1461 = mul(add(t1445, mul(sub(add(t1451, mul(t1457, t1442)), t1445), t1458)), t1404.environment.scale);
        let t1462 = mul(min(max(t1459, 0.0f), 1.1529215e18f), t228);
        let t1463 = mul(min(max(t1460, 0.0f), 1.1529215e18f), t228);
        let t1464 = mul(min(max(t1461, 0.0f), 1.1529215e18f), t228);
        var t1465 = 0.0f;
        var t1466 = 0.0f;
        var t1467 = 0.0f;
        if !((draw.variant.features & 536870912i) == 0i) {
            let t1468 = mul(t26, -1.0f);
            let t1469 = mul(t27, -1.0f);
            let t1470 = mul(t28, -1.0f);
            let t1471 = add(mul(t1404.environment.x.x, t1468), mul(t1404.environment.x.y, t1469));
            let t1472 = add(t1471, mul(t1404.environment.x.z, t1470));
            let t1473 = add(mul(t1404.environment.y.x, t1468), mul(t1404.environment.y.y, t1469));
            let t1474 = add(t1473, mul(t1404.environment.y.z, t1470));
            let t1475 = add(mul(t1404.environment.z.x, t1468), mul(t1404.environment.z.y, t1469));
            let t1476 = add(t1475, mul(t1404.environment.z.z, t1470));
            let t1477 = bitcast<f32>((bitcast<i32>(t1472) & 2147483647i));
            let t1478 = bitcast<f32>((bitcast<i32>(t1476) & 2147483647i));
            let t1479 = add(add(t1477, bitcast<f32>((bitcast<i32>(t1474) & 2147483647i))), t1478);
            let t1480 = mul(recip(min(max(t1479, 1.323489e-23f), 4.0f)), 0.5f);
            let t1481 = mul(t1477, t1480);
            let t1482 = mul(t1478, t1480);
            let t1483 = (t1474 < 0.0f);
            let t1484 = select(t1481, sub(0.5f, t1482), t1483);
            let t1485 = select(t1482, sub(0.5f, t1481), t1483);
            let t1486 = select(t1484, bitcast<f32>((bitcast<i32>(t1484) ^ i32(-2147483648))),
                (t1472 < -1.323489e-23f));
            let t1487 = select(t1485, bitcast<f32>((bitcast<i32>(t1485) ^ i32(-2147483648))),
                (t1476 < -1.323489e-23f));
            let t1488 = (i32(mul(min(max(add(t1486, 0.5f), 0.0f), 1.0f), t1420.scale.x)) + 16384i);
            let t1489 = (i32(mul(min(max(add(t1487, 0.5f), 0.0f), 1.0f), t1420.scale.y)) + 16384i);
            let t1490 = ((t1420.start + ((t1489 >> 15u) * t1420.stride)) + (t1488 >> 15u));
            let t1491 = (t1490 + t1420.stride);
            let t1492 = heap_pair(t1425, t1490);
            let t1493 = heap_pair(t1425, (t1490 + 1i));
            let t1494 = heap_pair(t1425, t1491);
            let t1495 = heap_pair(t1425, (t1491 + 1i));
            let t1496 = (t1492.x & 65535i);
            let t1497 = select(bitcast<f32>(((t1496 << 13u) + 805306368i)), 0.0f, (t1496 == 0i));
            let t1498 = (t1492.y & 65535i);
            let t1499 = select(bitcast<f32>(((t1498 << 13u) + 805306368i)), 0.0f, (t1498 == 0i));
            let t1500 = ((t1492.x >> 16u) & 65535i);
            let t1501 = select(bitcast<f32>(((t1500 << 13u) + 805306368i)), 0.0f, (t1500 == 0i));
            let t1502 = (t1493.x & 65535i);
            let t1503 = (t1493.y & 65535i);
            let t1504 = ((t1493.x >> 16u) & 65535i);
            let t1505 = sub(select(bitcast<f32>(((t1502 << 13u) + 805306368i)), 0.0f, (t1502 == 0i)), t1497);
            let t1506 = sub(select(bitcast<f32>(((t1503 << 13u) + 805306368i)), 0.0f, (t1503 == 0i)), t1499);
            let t1507 = sub(select(bitcast<f32>(((t1504 << 13u) + 805306368i)), 0.0f, (t1504 == 0i)), t1501);
            let t1508 = mul(f32((t1488 & 32767i)), 3.0517578e-5f);
            let t1509 = add(t1497, mul(t1505, t1508));
            let t1510 = add(t1499, mul(t1506, t1508));
            let t1511 = add(t1501, mul(t1507, t1508));
            let t1512 = (t1494.x & 65535i);
            let t1513 = select(bitcast<f32>(((t1512 << 13u) + 805306368i)), 0.0f, (t1512 == 0i));
            let t1514 = (t1494.y & 65535i);
            let t1515 = select(bitcast<f32>(((t1514 << 13u) + 805306368i)), 0.0f, (t1514 == 0i));
            let t1516 = ((t1494.x >> 16u) & 65535i);
            let t1517 = select(bitcast<f32>(((t1516 << 13u) + 805306368i)), 0.0f, (t1516 == 0i));
            let t1518 = (t1495.x & 65535i);
            let t1519 = (t1495.y & 65535i);
            let t1520 = ((t1495.x >> 16u) & 65535i);
            let t1521 = sub(select(bitcast<f32>(((t1518 << 13u) + 805306368i)), 0.0f, (t1518 == 0i)), t1513);
            let t1522 = sub(select(bitcast<f32>(((t1519 << 13u) + 805306368i)), 0.0f, (t1519 == 0i)), t1515);
            let t1523 = sub(select(bitcast<f32>(((t1520 << 13u) + 805306368i)), 0.0f, (t1520 == 0i)), t1517);
            let t1524 = mul(f32((t1489 & 32767i)), 3.0517578e-5f);
            let t1525 = mul(add(t1509, mul(sub(add(t1513, mul(t1521, t1508)), t1509), t1524)),
                t1404.environment.scale);
            let t1526 = mul(add(t1510, mul(sub(add(t1515, mul(t1522, t1508)), t1510), t1524)),
                t1404.environment.scale);
            let t1527 = mul(add(t1511, mul(sub(add(t1517, mul(t1523, t1508)), t1511), t1524)),
                t1404.environment.scale);
            t1465 = mul(min(max(t1525, 0.0f), 1.1529215e18f), t228);
            t1466 = mul(min(max(t1526, 0.0f), 1.1529215e18f), t228);
            t1467 = mul(min(max(t1527, 0.0f), 1.1529215e18f), t228);
        }
        var t1528 = t26;
        var t1529 = t27;
        var t1530 = t28;
        if !((draw.variant.features & 268435456i) == 0i) {
            let t1531 = sub(mul(t27, t834), mul(t28, t833));
            let t1532 = sub(mul(t28, t832), mul(t26, t834));
            let t1533 = sub(mul(t26, t833), mul(t27, t832));
            let t1534 = add(add(mul(t1531, t232), mul(t1532, t233)), mul(t1533, t234));
            let t1535 = sub(t232, mul(t1531, t1534));
            let t1536 = sub(t233, mul(t1532, t1534));
            let t1537 = sub(t234, mul(t1533, t1534));
            let t1538 = add(add(mul(t1535, t1535), mul(t1536, t1536)), mul(t1537, t1537));
            let t1539 = min(max(t1538, 1.323489e-23f), 1.2676506e30f);
            let t1540 = recip(square_root(t1539));
            let t1541 = (t1539 == t1538);
            let t1542 = sub(1.0f, mul(t835, sub(1.0f, t241)));
            let t1543 = mul(t1542, t1542);
            let t1544 = mul(t1543, t1543);
            let t1545 = sub(1.0f, t1544);
            let t1546 = add(mul(select(0.0f, mul(t1535, t1540), t1541), t1545), mul(t26, t1544));
            let t1547 = add(mul(select(0.0f, mul(t1536, t1540), t1541), t1545), mul(t27, t1544));
            let t1548 = add(mul(select(0.0f, mul(t1537, t1540), t1541), t1545), mul(t28, t1544));
            let t1549 = add(add(mul(t1546, t1546), mul(t1547, t1547)), mul(t1548, t1548));
            let t1550 = min(max(t1549, 1.323489e-23f), 1.2676506e30f);
            let t1551 = recip(square_root(t1550));
            let t1552 = (t1550 == t1549);
            t1528 = select(0.0f, mul(t1546, t1551), t1552);
            t1529 = select(0.0f, mul(t1547, t1551), t1552);
            t1530 = select(0.0f, mul(t1548, t1551), t1552);
        }
        let t1553 = mul(2.0f, add(add(mul(t1528, t232), mul(t1529, t233)), mul(t1530, t234)));
        let t1554 = mul(t241, t241);
        let t1555 = sub(1.0f, t1554);
        let t1556 = mul(t1555, add(square_root(min(max(t1555, 1.323489e-23f), 1.2676506e30f)), t1554));
        let t1557 = mul(t1556, sub(1.0f, mul(sub(1.0f, t244), min(mul(1.5f, t1554), 0.45f))));
        let t1558 = add(t1557, mul(sub(1.0f, t1557), t856));
        let t1559 = add(t1528, mul(sub(sub(mul(t1528, t1553), t232), t1528), t1558));
        let t1560 = add(t1529, mul(sub(sub(mul(t1529, t1553), t233), t1529), t1558));
        let t1561 = add(t1530, mul(sub(sub(mul(t1530, t1553), t234), t1530), t1558));
        let t1562 = add(mul(t1404.environment.x.x, t1559), mul(t1404.environment.x.y, t1560));
        let t1563 = add(t1562, mul(t1404.environment.x.z, t1561));
        let t1564 = add(mul(t1404.environment.y.x, t1559), mul(t1404.environment.y.y, t1560));
        let t1565 = add(t1564, mul(t1404.environment.y.z, t1561));
        let t1566 = add(mul(t1404.environment.z.x, t1559), mul(t1404.environment.z.y, t1560));
        let t1567 = add(t1566, mul(t1404.environment.z.z, t1561));
        let t1568 = bitcast<f32>((bitcast<i32>(t1563) & 2147483647i));
        let t1569 = bitcast<f32>((bitcast<i32>(t1567) & 2147483647i));
        let t1570 = add(add(t1568, bitcast<f32>((bitcast<i32>(t1565) & 2147483647i))), t1569);
        let t1571 = mul(recip(min(max(t1570, 1.323489e-23f), 4.0f)), 0.5f);
        let t1572 = mul(t1568, t1571);
        let t1573 = mul(t1569, t1571);
        let t1574 = (t1565 < 0.0f);
        let t1575 = select(t1572, sub(0.5f, t1573), t1574);
        let t1576 = select(t1573, sub(0.5f, t1572), t1574);
        let t1577 = select(t1575, bitcast<f32>((bitcast<i32>(t1575) ^ i32(-2147483648))), (t1563 < -1.323489e-23f));
        let t1578 = select(t1576, bitcast<f32>((bitcast<i32>(t1576) ^ i32(-2147483648))), (t1567 < -1.323489e-23f));
        let t1579 = min(max(add(t1577, 0.5f), 0.0f), 1.0f);
        let t1580 = min(max(add(t1578, 0.5f), 0.0f), 1.0f);
        let t1581 = sub(mul(square_root(min(max(t241, 1.323489e-23f), 1.2676506e30f)), 12.0f), 3.0f);
        let t1582 = min(max(t1581, 0.0f), 9.0f);
        let t1583 = min(i32(t1582), 8i);
        let t1584 = load_level((t1419 + t1583));
        let t1585 = (i32(mul(t1579, t1584.scale.x)) + 16384i);
        let t1586 = (i32(mul(t1580, t1584.scale.y)) + 16384i);
        let t1587 = ((t1584.start + ((t1586 >> 15u) * t1584.stride)) + (t1585 >> 15u));
        let t1588 = (t1587 + t1584.stride);
        let t1589 = heap_pair(t1425, t1587);
        let t1590 = heap_pair(t1425, (t1587 + 1i));
        let t1591 = heap_pair(t1425, t1588);
        let t1592 = heap_pair(t1425, (t1588 + 1i));
        let t1593 = (t1589.x & 65535i);
        let t1594 = select(bitcast<f32>(((t1593 << 13u) + 805306368i)), 0.0f, (t1593 == 0i));
        let t1595 = (t1589.y & 65535i);
        let t1596 = select(bitcast<f32>(((t1595 << 13u) + 805306368i)), 0.0f, (t1595 == 0i));
        let t1597 = ((t1589.x >> 16u) & 65535i);
        let t1598 = select(bitcast<f32>(((t1597 << 13u) + 805306368i)), 0.0f, (t1597 == 0i));
        let t1599 = (t1590.x & 65535i);
        let t1600 = (t1590.y & 65535i);
        let t1601 = ((t1590.x >> 16u) & 65535i);
        let t1602 = sub(select(bitcast<f32>(((t1599 << 13u) + 805306368i)), 0.0f, (t1599 == 0i)), t1594);
        let t1603 = sub(select(bitcast<f32>(((t1600 << 13u) + 805306368i)), 0.0f, (t1600 == 0i)), t1596);
        let t1604 = sub(select(bitcast<f32>(((t1601 << 13u) + 805306368i)), 0.0f, (t1601 == 0i)), t1598);
        let t1605 = mul(f32((t1585 & 32767i)), 3.0517578e-5f);
        let t1606 = add(t1594, mul(t1602, t1605));
        let t1607 = add(t1596, mul(t1603, t1605));
        let t1608 = add(t1598, mul(t1604, t1605));
        let t1609 = (t1591.x & 65535i);
        let t1610 = select(bitcast<f32>(((t1609 << 13u) + 805306368i)), 0.0f, (t1609 == 0i));
        let t1611 = (t1591.y & 65535i);
        let t1612 = select(bitcast<f32>(((t1611 << 13u) + 805306368i)), 0.0f, (t1611 == 0i));
        let t1613 = ((t1591.x >> 16u) & 65535i);
        let t1614 = select(bitcast<f32>(((t1613 << 13u) + 805306368i)), 0.0f, (t1613 == 0i));
        let t1615 = (t1592.x & 65535i);
        let t1616 = (t1592.y & 65535i);
        let t1617 = ((t1592.x >> 16u) & 65535i);
        let t1618 = sub(select(bitcast<f32>(((t1615 << 13u) + 805306368i)), 0.0f, (t1615 == 0i)), t1610);
        let t1619 = sub(select(bitcast<f32>(((t1616 << 13u) + 805306368i)), 0.0f, (t1616 == 0i)), t1612);
        let t1620 = sub(select(bitcast<f32>(((t1617 << 13u) + 805306368i)), 0.0f, (t1617 == 0i)), t1614);
        let t1621 = mul(f32((t1586 & 32767i)), 3.0517578e-5f);
        let t1622 = add(t1606, mul(sub(add(t1610, mul(t1618, t1605)), t1606), t1621));
        let t1623 = add(t1607, mul(sub(add(t1612, mul(t1619, t1605)), t1607), t1621));
        let t1624 = add(t1608, mul(sub(add(t1614, mul(t1620, t1605)), t1608), t1621));
        let t1625 = (t1403 + 1i);
        let t1626 = load_level((t1625 + t1583));
        let t1627 = (i32(mul(t1579, t1626.scale.x)) + 16384i);
        let t1628 = (i32(mul(t1580, t1626.scale.y)) + 16384i);
        let t1629 = ((t1626.start + ((t1628 >> 15u) * t1626.stride)) + (t1627 >> 15u));
        let t1630 = (t1629 + t1626.stride);
        let t1631 = heap_pair(t1425, t1629);
        let t1632 = heap_pair(t1425, (t1629 + 1i));
        let t1633 = heap_pair(t1425, t1630);
        let t1634 = heap_pair(t1425, (t1630 + 1i));
        let t1635 = (t1631.x & 65535i);
        let t1636 = select(bitcast<f32>(((t1635 << 13u) + 805306368i)), 0.0f, (t1635 == 0i));
        let t1637 = (t1631.y & 65535i);
        let t1638 = select(bitcast<f32>(((t1637 << 13u) + 805306368i)), 0.0f, (t1637 == 0i));
        let t1639 = ((t1631.x >> 16u) & 65535i);
        let t1640 = select(bitcast<f32>(((t1639 << 13u) + 805306368i)), 0.0f, (t1639 == 0i));
        let t1641 = (t1632.x & 65535i);
        let t1642 = (t1632.y & 65535i);
        let t1643 = ((t1632.x >> 16u) & 65535i);
        let t1644 = sub(select(bitcast<f32>(((t1641 << 13u) + 805306368i)), 0.0f, (t1641 == 0i)), t1636);
        let t1645 = sub(select(bitcast<f32>(((t1642 << 13u) + 805306368i)), 0.0f, (t1642 == 0i)), t1638);
        let t1646 = sub(select(bitcast<f32>(((t1643 << 13u) + 805306368i)), 0.0f, (t1643 == 0i)), t1640);
        let t1647 = mul(f32((t1627 & 32767i)), 3.0517578e-5f);
        let t1648 = add(t1636, mul(t1644, t1647));
        let t1649 = add(t1638, mul(t1645, t1647));
        let t1650 = add(t1640, mul(t1646, t1647));
        let t1651 = (t1633.x & 65535i);
        let t1652 = select(bitcast<f32>(((t1651 << 13u) + 805306368i)), 0.0f, (t1651 == 0i));
        let t1653 = (t1633.y & 65535i);
        let t1654 = select(bitcast<f32>(((t1653 << 13u) + 805306368i)), 0.0f, (t1653 == 0i));
        let t1655 = ((t1633.x >> 16u) & 65535i);
        let t1656 = select(bitcast<f32>(((t1655 << 13u) + 805306368i)), 0.0f, (t1655 == 0i));
        let t1657 = (t1634.x & 65535i);
        let t1658 = (t1634.y & 65535i);
        let t1659 = ((t1634.x >> 16u) & 65535i);
        let t1660 = sub(select(bitcast<f32>(((t1657 << 13u) + 805306368i)), 0.0f, (t1657 == 0i)), t1652);
        let t1661 = sub(select(bitcast<f32>(((t1658 << 13u) + 805306368i)), 0.0f, (t1658 == 0i)), t1654);
        let t1662 = sub(select(bitcast<f32>(((t1659 << 13u) + 805306368i)), 0.0f, (t1659 == 0i)), t1656);
        let t1663 = mul(f32((t1628 & 32767i)), 3.0517578e-5f);
        let t1664 = sub(add(t1648, mul(sub(add(t1652, mul(t1660, t1647)), t1648), t1663)), t1622);
        let t1665 = sub(add(t1649, mul(sub(add(t1654, mul(t1661, t1647)), t1649), t1663)), t1623);
        let t1666 = sub(add(t1650, mul(sub(add(t1656, mul(t1662, t1647)), t1650), t1663)), t1624);
        let t1667 = sub(t1582, f32(t1583));
        let t1668 = min(max(mul(add(t1622, mul(t1664, t1667)), t1404.environment.scale), 0.0f), 1.1529215e18f);
        let t1669 = min(max(mul(add(t1623, mul(t1665, t1667)), t1404.environment.scale), 0.0f), 1.1529215e18f);
        let t1670 = min(max(mul(add(t1624, mul(t1666, t1667)), t1404.environment.scale), 0.0f), 1.1529215e18f);
        let t1671 = !((draw.variant.features & 1048576i) == 0i);
        var t1672: f32;
        var t1673: f32;
        var t1674: f32;
        if t1671 {
            let t1675 = mul(t200, min(mul(t228, recip(max(t199, 0.00390625f))), 1.0f));
            let t1676 = mul(sub(1.0f, t200), 0.5f);
            t1672 = add(mul(t1668, t1675), mul(t1462, t1676));
            t1673 = add(mul(t1669, t1675), mul(t1463, t1676));
            t1674 = add(mul(t1670, t1675), mul(t1464, t1676));
        } else {
            t1672 = mul(t1668, t228);
            t1673 = mul(t1669, t228);
            t1674 = mul(t1670, t228);
        }
        var t1677 = 0.0f;
        var t1678 = 0.0f;
        var t1679 = 0.0f;
        if !((draw.variant.features & 33554432i) == 0i) {
            let t1680 = mul(2.0f, add(add(mul(t848, t841), mul(t849, t842)), mul(t850, t843)));
            let t1681 = mul(t844, t844);
            let t1682 = sub(1.0f, t1681);
            let t1683 = mul(t1682, add(square_root(min(max(t1682, 1.323489e-23f), 1.2676506e30f)), t1681));
            let t1684 = mul(t1683, sub(1.0f, mul(sub(1.0f, t846), min(mul(1.5f, t1681), 0.45f))));
            let t1685 = add(t1684, mul(sub(1.0f, t1684), 0.0f));
            let t1686 = add(t848, mul(sub(sub(mul(t848, t1680), t841), t848), t1685));
            let t1687 = add(t849, mul(sub(sub(mul(t849, t1680), t842), t849), t1685));
            let t1688 = add(t850, mul(sub(sub(mul(t850, t1680), t843), t850), t1685));
            let t1689 = add(mul(t1404.environment.x.x, t1686), mul(t1404.environment.x.y, t1687));
            let t1690 = add(t1689, mul(t1404.environment.x.z, t1688));
            let t1691 = add(mul(t1404.environment.y.x, t1686), mul(t1404.environment.y.y, t1687));
            let t1692 = add(t1691, mul(t1404.environment.y.z, t1688));
            let t1693 = add(mul(t1404.environment.z.x, t1686), mul(t1404.environment.z.y, t1687));
            let t1694 = add(t1693, mul(t1404.environment.z.z, t1688));
            let t1695 = bitcast<f32>((bitcast<i32>(t1690) & 2147483647i));
            let t1696 = bitcast<f32>((bitcast<i32>(t1694) & 2147483647i));
            let t1697 = add(add(t1695, bitcast<f32>((bitcast<i32>(t1692) & 2147483647i))), t1696);
            let t1698 = mul(recip(min(max(t1697, 1.323489e-23f), 4.0f)), 0.5f);
            let t1699 = mul(t1695, t1698);
            let t1700 = mul(t1696, t1698);
            let t1701 = (t1692 < 0.0f);
            let t1702 = select(t1699, sub(0.5f, t1700), t1701);
            let t1703 = select(t1700, sub(0.5f, t1699), t1701);
            let t1704 = select(t1702, bitcast<f32>((bitcast<i32>(t1702) ^ i32(-2147483648))),
                (t1690 < -1.323489e-23f));
            let t1705 = select(t1703, bitcast<f32>((bitcast<i32>(t1703) ^ i32(-2147483648))),
                (t1694 < -1.323489e-23f));
            let t1706 = min(max(add(t1704, 0.5f), 0.0f), 1.0f);
            let t1707 = min(max(add(t1705, 0.5f), 0.0f), 1.0f);
            let t1708 = sub(mul(square_root(min(max(t844, 1.323489e-23f), 1.2676506e30f)), 12.0f), 3.0f);
            let t1709 = min(max(t1708, 0.0f), 9.0f);
            let t1710 = min(i32(t1709), 8i);
            let t1711 = load_level((t1419 + t1710));
            let t1712 = (i32(mul(t1706, t1711.scale.x)) + 16384i);
            let t1713 = (i32(mul(t1707, t1711.scale.y)) + 16384i);
            let t1714 = ((t1711.start + ((t1713 >> 15u) * t1711.stride)) + (t1712 >> 15u));
            let t1715 = (t1714 + t1711.stride);
            let t1716 = heap_pair(t1425, t1714);
            let t1717 = heap_pair(t1425, (t1714 + 1i));
            let t1718 = heap_pair(t1425, t1715);
            let t1719 = heap_pair(t1425, (t1715 + 1i));
            let t1720 = (t1716.x & 65535i);
            let t1721 = select(bitcast<f32>(((t1720 << 13u) + 805306368i)), 0.0f, (t1720 == 0i));
            let t1722 = (t1716.y & 65535i);
            let t1723 = select(bitcast<f32>(((t1722 << 13u) + 805306368i)), 0.0f, (t1722 == 0i));
            let t1724 = ((t1716.x >> 16u) & 65535i);
            let t1725 = select(bitcast<f32>(((t1724 << 13u) + 805306368i)), 0.0f, (t1724 == 0i));
            let t1726 = (t1717.x & 65535i);
            let t1727 = (t1717.y & 65535i);
            let t1728 = ((t1717.x >> 16u) & 65535i);
            let t1729 = sub(select(bitcast<f32>(((t1726 << 13u) + 805306368i)), 0.0f, (t1726 == 0i)), t1721);
            let t1730 = sub(select(bitcast<f32>(((t1727 << 13u) + 805306368i)), 0.0f, (t1727 == 0i)), t1723);
            let t1731 = sub(select(bitcast<f32>(((t1728 << 13u) + 805306368i)), 0.0f, (t1728 == 0i)), t1725);
            let t1732 = mul(f32((t1712 & 32767i)), 3.0517578e-5f);
            let t1733 = add(t1721, mul(t1729, t1732));
            let t1734 = add(t1723, mul(t1730, t1732));
            let t1735 = add(t1725, mul(t1731, t1732));
            let t1736 = (t1718.x & 65535i);
            let t1737 = select(bitcast<f32>(((t1736 << 13u) + 805306368i)), 0.0f, (t1736 == 0i));
            let t1738 = (t1718.y & 65535i);
            let t1739 = select(bitcast<f32>(((t1738 << 13u) + 805306368i)), 0.0f, (t1738 == 0i));
            let t1740 = ((t1718.x >> 16u) & 65535i);
            let t1741 = select(bitcast<f32>(((t1740 << 13u) + 805306368i)), 0.0f, (t1740 == 0i));
            let t1742 = (t1719.x & 65535i);
            let t1743 = (t1719.y & 65535i);
            let t1744 = ((t1719.x >> 16u) & 65535i);
            let t1745 = sub(select(bitcast<f32>(((t1742 << 13u) + 805306368i)), 0.0f, (t1742 == 0i)), t1737);
            let t1746 = sub(select(bitcast<f32>(((t1743 << 13u) + 805306368i)), 0.0f, (t1743 == 0i)), t1739);
            let t1747 = sub(select(bitcast<f32>(((t1744 << 13u) + 805306368i)), 0.0f, (t1744 == 0i)), t1741);
            let t1748 = mul(f32((t1713 & 32767i)), 3.0517578e-5f);
            let t1749 = add(t1733, mul(sub(add(t1737, mul(t1745, t1732)), t1733), t1748));
            let t1750 = add(t1734, mul(sub(add(t1739, mul(t1746, t1732)), t1734), t1748));
            let t1751 = add(t1735, mul(sub(add(t1741, mul(t1747, t1732)), t1735), t1748));
            let t1752 = load_level((t1625 + t1710));
            let t1753 = (i32(mul(t1706, t1752.scale.x)) + 16384i);
            let t1754 = (i32(mul(t1707, t1752.scale.y)) + 16384i);
            let t1755 = ((t1752.start + ((t1754 >> 15u) * t1752.stride)) + (t1753 >> 15u));
            let t1756 = (t1755 + t1752.stride);
            let t1757 = heap_pair(t1425, t1755);
            let t1758 = heap_pair(t1425, (t1755 + 1i));
            let t1759 = heap_pair(t1425, t1756);
            let t1760 = heap_pair(t1425, (t1756 + 1i));
            let t1761 = (t1757.x & 65535i);
            let t1762 = select(bitcast<f32>(((t1761 << 13u) + 805306368i)), 0.0f, (t1761 == 0i));
            let t1763 = (t1757.y & 65535i);
            let t1764 = select(bitcast<f32>(((t1763 << 13u) + 805306368i)), 0.0f, (t1763 == 0i));
            let t1765 = ((t1757.x >> 16u) & 65535i);
            let t1766 = select(bitcast<f32>(((t1765 << 13u) + 805306368i)), 0.0f, (t1765 == 0i));
            let t1767 = (t1758.x & 65535i);
            let t1768 = (t1758.y & 65535i);
            let t1769 = ((t1758.x >> 16u) & 65535i);
            let t1770 = sub(select(bitcast<f32>(((t1767 << 13u) + 805306368i)), 0.0f, (t1767 == 0i)), t1762);
            let t1771 = sub(select(bitcast<f32>(((t1768 << 13u) + 805306368i)), 0.0f, (t1768 == 0i)), t1764);
            let t1772 = sub(select(bitcast<f32>(((t1769 << 13u) + 805306368i)), 0.0f, (t1769 == 0i)), t1766);
            let t1773 = mul(f32((t1753 & 32767i)), 3.0517578e-5f);
            let t1774 = add(t1762, mul(t1770, t1773));
            let t1775 = add(t1764, mul(t1771, t1773));
            let t1776 = add(t1766, mul(t1772, t1773));
            let t1777 = (t1759.x & 65535i);
            let t1778 = select(bitcast<f32>(((t1777 << 13u) + 805306368i)), 0.0f, (t1777 == 0i));
            let t1779 = (t1759.y & 65535i);
            let t1780 = select(bitcast<f32>(((t1779 << 13u) + 805306368i)), 0.0f, (t1779 == 0i));
            let t1781 = ((t1759.x >> 16u) & 65535i);
            let t1782 = select(bitcast<f32>(((t1781 << 13u) + 805306368i)), 0.0f, (t1781 == 0i));
            let t1783 = (t1760.x & 65535i);
            let t1784 = (t1760.y & 65535i);
            let t1785 = ((t1760.x >> 16u) & 65535i);
            let t1786 = sub(select(bitcast<f32>(((t1783 << 13u) + 805306368i)), 0.0f, (t1783 == 0i)), t1778);
            let t1787 = sub(select(bitcast<f32>(((t1784 << 13u) + 805306368i)), 0.0f, (t1784 == 0i)), t1780);
            let t1788 = sub(select(bitcast<f32>(((t1785 << 13u) + 805306368i)), 0.0f, (t1785 == 0i)), t1782);
            let t1789 = mul(f32((t1754 & 32767i)), 3.0517578e-5f);
            let t1790 = sub(add(t1774, mul(sub(add(t1778, mul(t1786, t1773)), t1774), t1789)), t1749);
            let t1791 = sub(add(t1775, mul(sub(add(t1780, mul(t1787, t1773)), t1775), t1789)), t1750);
            let t1792 = sub(add(t1776, mul(sub(add(t1782, mul(t1788, t1773)), t1776), t1789)), t1751);
            let t1793 = sub(t1709, f32(t1710));
            let t1794 = min(max(mul(add(t1749, mul(t1790, t1793)), t1404.environment.scale), 0.0f), 1.1529215e18f);
            let t1795 = min(max(mul(add(t1750, mul(t1791, t1793)), t1404.environment.scale), 0.0f), 1.1529215e18f);
            let t1796 = min(max(mul(add(t1751, mul(t1792, t1793)), t1404.environment.scale), 0.0f), 1.1529215e18f);
            var t1797: f32;
            var t1798: f32;
            var t1799: f32;
            if t1671 {
                let t1800 = mul(t200, min(mul(t228, recip(max(t199, 0.00390625f))), 1.0f));
                let t1801 = mul(sub(1.0f, t200), 0.5f);
                t1797 = add(mul(t1794, t1800), mul(t1462, t1801));
                t1798 = add(mul(t1795, t1800), mul(t1463, t1801));
                t1799 = add(mul(t1796, t1800), mul(t1464, t1801));
            } else {
                t1797 = mul(t1794, t228);
                t1798 = mul(t1795, t228);
                t1799 = mul(t1796, t228);
            }
            t1677 = t1797;
            t1678 = t1798;
            t1679 = t1799;
        }
        let t1802 = add(mul(add(mul(t1462, t818), mul(t1465, t821)), t855), mul(t1672, t852));
        let t1803 = add(mul(add(mul(t1463, t819), mul(t1466, t822)), t855), mul(t1673, t853));
        let t1804 = add(mul(add(mul(t1464, t820), mul(t1467, t823)), t855), mul(t1674, t854));
        let t1805 = sub(1.0f, mul(max(max(t836, t837), t838), t840));
        let t1806 = sub(1.0f, t851);
        let t1807 = add(mul(add(mul(t1802, t1805), mul(mul(t1462, t836), t840)), t1806), mul(t1677, t851));
        let t1808 = add(mul(add(mul(t1803, t1805), mul(mul(t1463, t837), t840)), t1806), mul(t1678, t851));
        let t1809 = add(mul(add(mul(t1804, t1805), mul(mul(t1464, t838), t840)), t1806), mul(t1679, t851));
        t1400 = add(t811, t1807);
        t1401 = add(t812, t1808);
        t1402 = add(t813, t1809);
    }
    var t1810 = t1400;
    var t1811 = t1401;
    var t1812 = t1402;
    var t1813 = t560;
    if t554 {
        let t1814 = this_split();
        var t1816 = t1400;
        var t1817 = t1401;
        var t1818 = t1402;
        var t1819 = t560;
        for (var t1815 = next_light(0); t1815 < t1814.light_count; t1815 = next_light(t1815 + 1)) {
            let t1820 = t1816;
            let t1821 = t1817;
            let t1822 = t1818;
            let t1823 = t1819;
            let t1824 = load_light((t1814.lights + (t1815 * 5i)));
            let t1825 = !((draw.variant.features & 512i) == 0i);
            let t1826 = (t1824.kind == 1i);
            var t1827: f32;
            var t1828: f32;
            var t1829: f32;
            var t1830: f32;
            var t1831: f32;
            var t1832: f32;
            var t1833: f32;
            if (t1825 & t1826) {
                let t1834 = sub(t1824.position.x, t246);
                let t1835 = sub(t1824.position.y, t247);
                let t1836 = sub(t1824.position.z, t248);
                let t1837 = max(add(add(mul(t1834, t1834), mul(t1835, t1835)), mul(t1836, t1836)), 1.323489e-23f);
                let t1838 = recip(square_root(min(t1837, 1.2676506e30f)));
                let t1839 = mul(t1834, t1838);
                let t1840 = mul(t1835, t1838);
                let t1841 = mul(t1836, t1838);
                let t1842 = min(mul(t1838, t1838), 1099511600000.0f);
                t1827 = t1839;
                t1828 = t1840;
                t1829 = t1841;
                t1830 = mul(t1824.color.x, t1842);
                t1831 = mul(t1824.color.y, t1842);
                t1832 = mul(t1824.color.z, t1842);
                t1833 = add(add(mul(t26, t1839), mul(t27, t1840)), mul(t28, t1841));
            } else {
                var t1843: f32;
                var t1844: f32;
                var t1845: f32;
                var t1846: f32;
                var t1847: f32;
                var t1848: f32;
                var t1849: f32;
                if (t1825 & (t1824.kind == 2i)) {
                    let t1850 = sub(t1824.position.x, t246);
                    let t1851 = sub(t1824.position.y, t247);
                    let t1852 = sub(t1824.position.z, t248);
                    let t1853 = add(add(mul(t1850, t1850), mul(t1851, t1851)), mul(t1852, t1852));
                    let t1854 = mul(min(t1853, 1.2676506e30f), t1824.per_range2);
                    var t1855 = 0.0f;
                    var t1856 = 0.0f;
                    var t1857 = 0.0f;
                    var t1858 = 0.0f;
                    var t1859 = 0.0f;
                    var t1860 = 0.0f;
                    var t1861 = 0.0f;
                    if (t1854 < 1.0f) {
                        let t1862 = recip(square_root(min(max(t1853, 1.323489e-23f), 1.2676506e30f)));
                        let t1863 = mul(t1850, t1862);
                        let t1864 = mul(t1851, t1862);
                        let t1865 = mul(t1852, t1862);
                        let t1866 = min(mul(t1862, t1862), 1099511600000.0f);
                        let t1867 = add(add(mul(t1863, t1824.toward.x), mul(t1864, t1824.toward.y)), mul(t1865,
                            t1824.toward.z));
                        let t1868 = min(max(add(mul(t1867, t1824.cone_scale), t1824.cone_offset), 0.0f), 1.0f);
                        let t1869 = min(t1854, 1.0f);
                        let t1870 = mul(mul(sub(1.0f, mul(t1869, t1869)), t1868), t1868);
                        let t1871 = select(0.0f, add(add(mul(t26, t1863), mul(t27, t1864)), mul(t28, t1865)),
                            (0.0f < t1870));
                        t1855 = t1863;
                        t1856 = t1864;
                        t1857 = t1865;
                        t1858 = mul(mul(t1824.color.x, t1866), t1870);
                        t1859 = mul(mul(t1824.color.y, t1866), t1870);
                        t1860 = mul(mul(t1824.color.z, t1866), t1870);
                        t1861 = t1871;
                    }
                    t1843 = t1855;
                    t1844 = t1856;
                    t1845 = t1857;
                    t1846 = t1858;
                    t1847 = t1859;
                    t1848 = t1860;
                    t1849 = t1861;
                } else {
                    var t1872 = t1824.toward.x;
                    var t1873 = t1824.toward.y;
                    var t1874 = t1824.toward.z;
                    var t1875 = t1824.color.x;
                    var t1876 = t1824.color.y;
                    var t1877 = t1824.color.z;
                    var t1878: f32;
                    if (t1824.kind == 3i) {
                        t1872 = 0.0f;
                        t1873 = 0.0f;
                        t1874 = 0.0f;
                        t1875 = 0.0f;
                        t1876 = 0.0f;
                        t1877 = 0.0f;
                        t1878 = 1.0f;
                    } else {
                        let t1879 = add(add(mul(t26, t1824.toward.x), mul(t27, t1824.toward.y)), mul(t28,
                            t1824.toward.z));
                        t1878 = t1879;
                    }
                    t1843 = t1872;
                    t1844 = t1873;
                    t1845 = t1874;
                    t1846 = t1875;
                    t1847 = t1876;
                    t1848 = t1877;
                    t1849 = t1878;
                }
                t1827 = t1843;
                t1828 = t1844;
                t1829 = t1845;
                t1830 = t1846;
                t1831 = t1847;
                t1832 = t1848;
                t1833 = t1849;
            }
            let t1880 = ((draw.variant.features & 16777264i) == 16777264i);
            let t1881 = !((draw.variant.features & 33554432i) == 0i);
            var t1882 = t1833;
            if !((t1880 | !((draw.variant.features & 536870912i) == 0i)) | t1881) {
                t1882 = max(t1833, 0.0f);
            }
            let t1883 = bitcast<i32>(t1882);
            let t1884 = (1e-20f < bitcast<f32>((t1883 & 2147483647i)));
            var t1885 = t1820;
            var t1886 = t1821;
            var t1887 = t1822;
            var t1888 = t1823;
            if t1884 {
                let t1889 = (!((draw.variant.features & 524288i) == 0i) & (0i < (draw.variant.features & t1824.receivers)));
                let t1890 = (((draw.variant.features & 8389120i) == 8389120i) & (t1826 | (t1824.kind == 2i)));
                var t1891 = t1830;
                var t1892 = t1831;
                var t1893 = t1832;
                var t1894 = t1823;
                if (t1889 | t1890) {
                    let t1895 = select(1.0f, -1.0f, (t1882 < 0.0f));
                    let t1896 = mul(t105, t1895);
                    let t1897 = mul(t106, t1895);
                    let t1898 = mul(t107, t1895);
                    var t1899 = t1830;
                    var t1900 = t1831;
                    var t1901 = t1832;
                    if t1890 {
                        let t1902 = uniforms();
                        let t1903 = min(max(sub(t1824.position.x, t246), -1099511600000.0f), 1099511600000.0f);
                        let t1904 = min(max(sub(t1824.position.y, t247), -1099511600000.0f), 1099511600000.0f);
                        let t1905 = min(max(sub(t1824.position.z, t248), -1099511600000.0f), 1099511600000.0f);
                        let t1906 = max(add(add(mul(t1903, t1903), mul(t1904, t1904)), mul(t1905, t1905)),
                            1.323489e-23f);
                        let t1907 = mul(t1902.air.medium.slope.x, min(max(t1824.position.x, -1099511600000.0f),
                            1099511600000.0f));
                        let t1908 = mul(t1902.air.medium.slope.y, min(max(t1824.position.y, -1099511600000.0f),
                            1099511600000.0f));
                        let t1909 = mul(t1902.air.medium.slope.z, min(max(t1824.position.z, -1099511600000.0f),
                            1099511600000.0f));
                        let t1910 = add(t1902.air.medium.at_eye, add(add(t1907, t1908), t1909));
                        let t1911 = min(max(t1910, -60.0f), 40.0f);
                        let t1912 = i32(round(t1911));
                        let t1913 = sub(t1911, f32(t1912));
                        let t1914 = add(0.055507336f, mul(t1913, add(0.009671513f, mul(t1913, 0.0013264727f))));
                        let t1915 = mul(t1913, add(0.6931472f, mul(t1913, add(0.24022242f, mul(t1913, t1914)))));
                        let t1916 = bitcast<f32>((bitcast<i32>(add(1.0f, t1915)) + (t1912 << 23u)));
                        let t1917 = mul(t1902.air.medium.slope.x, min(max(t246, -1099511600000.0f),
                            1099511600000.0f));
                        let t1918 = mul(t1902.air.medium.slope.y, min(max(t247, -1099511600000.0f),
                            1099511600000.0f));
                        let t1919 = mul(t1902.air.medium.slope.z, min(max(t248, -1099511600000.0f),
                            1099511600000.0f));
                        let t1920 = add(t1902.air.medium.at_eye, add(add(t1917, t1918), t1919));
                        let t1921 = min(max(t1920, -60.0f), 40.0f);
                        let t1922 = i32(round(t1921));
                        let t1923 = sub(t1921, f32(t1922));
                        let t1924 = add(0.055507336f, mul(t1923, add(0.009671513f, mul(t1923, 0.0013264727f))));
                        let t1925 = mul(t1923, add(0.6931472f, mul(t1923, add(0.24022242f, mul(t1923, t1924)))));
                        let t1926 = bitcast<f32>((bitcast<i32>(add(1.0f, t1925)) + (t1922 << 23u)));
                        let t1927 = mul(bitcast<f32>((bitcast<i32>(sub(t1910, t1920)) & 2147483647i)), 0.6931472f);
                        let t1928 = min(t1927, 0.0625f);
                        let t1929 = mul(bitcast<f32>((bitcast<i32>(sub(t1916, t1926)) & 2147483647i)),
                            recip(min(max(t1927, 0.0625f), 1.2676506e30f)));
                        let t1930 = select(max(t1929, min(t1916, t1926)), mul(add(t1916, t1926), sub(0.5f,
                            mul(mul(t1928, t1928), 0.041666668f))), (t1927 < 0.0625f));
                        let t1931 = mul(square_root(min(t1906, 1.2676506e30f)), t1930);
                        let t1932 = mul(min(max(t1931, 0.0f), 27.0f), -1.442695f);
                        let t1933 = i32(round(t1932));
                        let t1934 = sub(t1932, f32(t1933));
                        let t1935 = add(0.055507336f, mul(t1934, add(0.009671513f, mul(t1934, 0.0013264727f))));
                        let t1936 = mul(t1934, add(0.6931472f, mul(t1934, add(0.24022242f, mul(t1934, t1935)))));
                        let t1937 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t1936)) + (t1933 << 23u))),
                            (t1931 < 27.0f));
                        t1899 = mul(t1830, t1937);
                        t1900 = mul(t1831, t1937);
                        t1901 = mul(t1832, t1937);
                    }
                    var t1938 = t1899;
                    var t1939 = t1900;
                    var t1940 = t1901;
                    var t1941 = t1823;
                    if t1889 {
                        var t1943 = -1.0f;
                        for (var t1942 = 0; t1942 < t1824.maps.count; t1942++) {
                            let t1944 = t1943;
                            let t1945 = (t1944 < 0.0f);
                            var t1946 = t1944;
                            if t1945 {
                                let t1947 = load_shadow_map(split_shadow_maps() + (t1824.maps.first + t1942) * SHADOW_MAP_VEC4S);
                                let t1948 = add(add(mul(t1947.rows.x.x, t246), mul(t1947.rows.x.y, t247)),
                                    mul(t1947.rows.x.z, t248));
                                let t1949 = add(t1948, t1947.rows.x.w);
                                let t1950 = add(add(mul(t1947.rows.y.x, t246), mul(t1947.rows.y.y, t247)),
                                    mul(t1947.rows.y.z, t248));
                                let t1951 = add(t1950, t1947.rows.y.w);
                                let t1952 = add(add(mul(t1947.rows.depth.x, t246), mul(t1947.rows.depth.y, t247)),
                                    mul(t1947.rows.depth.z, t248));
                                let t1953 = add(t1952, t1947.rows.depth.w);
                                let t1954 = (0i < t1947.perspective);
                                var t1955: f32;
                                var t1956: f32;
                                var t1957: f32;
                                var t1958 = 1.0f;
                                if t1954 {
                                    let t1959 = recip(min(max(t1953, 7.888609e-31f), 1.2676506e30f));
                                    t1955 = sub(mul(t1949, t1959), 0.5f);
                                    t1956 = sub(mul(t1951, t1959), 0.5f);
                                    t1957 = t1959;
                                    t1958 = select(0.0f, t1953, (8.6736174e-19f < t1953));
                                } else {
                                    t1955 = sub(t1949, 0.5f);
                                    t1956 = sub(t1951, 0.5f);
                                    t1957 = bitcast<f32>((bitcast<i32>(t1953) ^ i32(-2147483648)));
                                }
                                let t1960 = min(max(t1955, 1.5f), sub(t1947.size.x, 2.5f));
                                let t1961 = min(max(t1956, 1.5f), sub(t1947.size.y, 2.5f));
                                let t1962 = select(0.0f, t1958, ((t1960 == t1955) & (t1961 == t1956)));
                                let t1963 = (t1945 & (0.0f < t1962));
                                var t1964 = t1944;
                                if t1963 {
                                    var t1965 = t1947.source.x;
                                    var t1966 = t1947.source.y;
                                    var t1967 = t1947.source.z;
                                    if t1954 {
                                        t1965 = sub(t1947.source.x, t246);
                                        t1966 = sub(t1947.source.y, t247);
                                        t1967 = sub(t1947.source.z, t248);
                                    }
                                    let t1968 = max(add(add(mul(t1896, t1965), mul(t1897, t1966)), mul(t1898,
                                        t1967)), mul(t1962, 0.05f));
                                    let t1969 = recip(min(max(t1968, 7.888609e-31f), 1.2676506e30f));
                                    var t1970 = t1947.rounding;
                                    if t1954 {
                                        t1970 = mul(t1947.rounding, t1957);
                                    }
                                    let t1971 = add(add(mul(t1896, t1947.right.x), mul(t1897, t1947.right.y)),
                                        mul(t1898, t1947.right.z));
                                    let t1972 = add(add(mul(t1896, t1947.down.x), mul(t1897, t1947.down.y)),
                                        mul(t1898, t1947.down.z));
                                    let t1973 = bitcast<f32>((bitcast<i32>(t1969) ^ i32(-2147483648)));
                                    let t1974 = mul(t1971, t1973);
                                    let t1975 = mul(t1972, t1973);
                                    let t1976 = add(t1957, add(mul(mul(t1947.texel, 0.6f), t1969), t1970));
                                    let t1977 = i32(t1960);
                                    let t1978 = i32(t1961);
                                    let t1979 = sub(t1960, f32(t1977));
                                    let t1980 = sub(t1961, f32(t1978));
                                    let t1981 = load_image(split_images() + t1947.image * IMAGE_VEC4S);
                                    let t1982 = ((t1981.planes.depth + ((t1978 - 1i) * t1981.width)) + (t1977 - 1i));
                                    let t1983 = sub(1.0f, t1979);
                                    let t1984 = mul(t1983, t1983);
                                    let t1985 = mul(mul(t1984, t1983), 0.16666667f);
                                    let t1986 = mul(t1979, t1979);
                                    let t1987 = mul(mul(t1986, t1979), 0.16666667f);
                                    let t1988 = add(sub(0.6666667f, t1986), mul(3.0f, t1987));
                                    let t1989 = add(sub(0.6666667f, t1984), mul(3.0f, t1985));
                                    let t1990 = sub(1.0f, t1980);
                                    let t1991 = mul(t1990, t1990);
                                    let t1992 = mul(mul(t1991, t1990), 0.16666667f);
                                    let t1993 = mul(t1980, t1980);
                                    let t1994 = mul(mul(t1993, t1980), 0.16666667f);
                                    let t1995 = add(max(mul(t1974, sub(-1.0f, t1979)), 0.0f), t1976);
                                    let t1996 = add(max(mul(t1974, sub(0.0f, t1979)), 0.0f), t1976);
                                    let t1997 = add(max(mul(t1974, t1983), 0.0f), t1976);
                                    let t1998 = add(max(mul(t1974, sub(2.0f, t1979)), 0.0f), t1976);
                                    let t1999 = max(mul(t1975, sub(-1.0f, t1980)), 0.0f);
                                    let t2000 = select(0.0f, t1988, (add(t1996,
                                        t1999) < bitcast<f32>(arena[(t1982 + 1i)])));
                                    let t2001 = add(select(0.0f, t1985, (add(t1995,
                                        t1999) < bitcast<f32>(arena[t1982]))), t2000);
                                    let t2002 = select(0.0f, t1989, (add(t1997,
                                        t1999) < bitcast<f32>(arena[(t1982 + 2i)])));
                                    let t2003 = select(0.0f, t1987, (add(t1998,
                                        t1999) < bitcast<f32>(arena[(t1982 + 3i)])));
                                    let t2004 = (t1982 + t1981.width);
                                    let t2005 = max(mul(t1975, sub(0.0f, t1980)), 0.0f);
                                    let t2006 = select(0.0f, t1988, (add(t1996,
                                        t2005) < bitcast<f32>(arena[(t2004 + 1i)])));
                                    let t2007 = add(select(0.0f, t1985, (add(t1995,
                                        t2005) < bitcast<f32>(arena[t2004]))), t2006);
                                    let t2008 = select(0.0f, t1989, (add(t1997,
                                        t2005) < bitcast<f32>(arena[(t2004 + 2i)])));
                                    let t2009 = select(0.0f, t1987, (add(t1998,
                                        t2005) < bitcast<f32>(arena[(t2004 + 3i)])));
                                    let t2010 = mul(add(t2007, add(t2008, t2009)), add(sub(0.6666667f, t1993),
                                        mul(3.0f, t1994)));
                                    let t2011 = (t2004 + t1981.width);
                                    let t2012 = max(mul(t1975, t1990), 0.0f);
                                    let t2013 = select(0.0f, t1988, (add(t1996,
                                        t2012) < bitcast<f32>(arena[(t2011 + 1i)])));
                                    let t2014 = add(select(0.0f, t1985, (add(t1995,
                                        t2012) < bitcast<f32>(arena[t2011]))), t2013);
                                    let t2015 = select(0.0f, t1989, (add(t1997,
                                        t2012) < bitcast<f32>(arena[(t2011 + 2i)])));
                                    let t2016 = select(0.0f, t1987, (add(t1998,
                                        t2012) < bitcast<f32>(arena[(t2011 + 3i)])));
                                    let t2017 = mul(add(t2014, add(t2015, t2016)), add(sub(0.6666667f, t1991),
                                        mul(3.0f, t1992)));
                                    let t2018 = add(add(add(0.0f, mul(add(t2001, add(t2002, t2003)), t1992)),
                                        t2010), t2017);
                                    let t2019 = (t2011 + t1981.width);
                                    let t2020 = max(mul(t1975, sub(2.0f, t1980)), 0.0f);
                                    let t2021 = select(0.0f, t1988, (add(t1996,
                                        t2020) < bitcast<f32>(arena[(t2019 + 1i)])));
                                    let t2022 = add(select(0.0f, t1985, (add(t1995,
                                        t2020) < bitcast<f32>(arena[t2019]))), t2021);
                                    let t2023 = select(0.0f, t1989, (add(t1997,
                                        t2020) < bitcast<f32>(arena[(t2019 + 2i)])));
                                    let t2024 = select(0.0f, t1987, (add(t1998,
                                        t2020) < bitcast<f32>(arena[(t2019 + 3i)])));
                                    let t2025 = select(t1944, add(t2018, mul(add(t2022, add(t2023, t2024)),
                                        t1994)), t1963);
                                    t1964 = t2025;
                                }
                                t1946 = t1964;
                            }
                            t1943 = t1946;
                        }
                        let t2026 = min(max(sub(1.0f, mul(t1943, 1.0000153f)), 0.0f), 1.0f);
                        var t2027 = t1823;
                        if t198 {
                            let t2028 = mul(add(add(mul(t1899, 0.2126f), mul(t1900, 0.7152f)), mul(t1901,
                                0.0722f)), min(max(t1882, 0.0f), 1.0f));
                            t2027 = add(t1823, mul(t2028, sub(1.0f, t2026)));
                        }
                        t1938 = mul(t1899, t2026);
                        t1939 = mul(t1900, t2026);
                        t1940 = mul(t1901, t2026);
                        t1941 = t2027;
                    }
                    t1891 = t1938;
                    t1892 = t1939;
                    t1893 = t1940;
                    t1894 = t1941;
                }
                var t2029: f32;
                var t2030: f32;
                var t2031: f32;
                if (t1824.kind == 3i) {
                    let t2032 = add(add(mul(t26, t1824.toward.x), mul(t27, t1824.toward.y)), mul(t28,
                        t1824.toward.z));
                    let t2033 = min(max(add(mul(t2032, 0.5f), 0.5f), 0.0f), 1.0f);
                    let t2034 = sub(1.0f, t2033);
                    let t2035 = add(mul(t1824.color.x, t2033), mul(t1824.ground.x, t2034));
                    let t2036 = add(mul(t1824.color.y, t2033), mul(t1824.ground.y, t2034));
                    let t2037 = add(mul(t1824.color.z, t2033), mul(t1824.ground.z, t2034));
                    let t2038 = add(mul(mul(t26, -1.0f), t1824.toward.x), mul(mul(t27, -1.0f), t1824.toward.y));
                    let t2039 = max(add(mul(add(t2038, mul(mul(t28, -1.0f), t1824.toward.z)), 0.5f), 0.5f), 0.0f);
                    let t2040 = min(t2039, 1.0f);
                    let t2041 = sub(1.0f, t2040);
                    var t2042 = 0.0f;
                    var t2043 = 0.0f;
                    var t2044 = 0.0f;
                    if t1881 {
                        let t2045 = mul(t844, t844);
                        let t2046 = sub(1.0f, t844);
                        let t2047 = mul(2.0f, t846);
                        let t2048 = add(mul(sub(mul(t848, t2047), t841), t1824.toward.x), mul(sub(mul(t849, t2047),
                            t842), t1824.toward.y));
                        let t2049 = add(add(mul(t848, t1824.toward.x), mul(t849, t1824.toward.y)), mul(t850,
                            t1824.toward.z));
                        let t2050 = mul(add(t2048, mul(sub(mul(t850, t2047), t843), t1824.toward.z)), mul(sub(1.0f,
                            t2045), add(1.0f, mul(mul(3.0f, t2046), t2046))));
                        let t2051 = min(max(add(mul(add(mul(t2049, t2045), t2050), 0.5f), 0.5f), 0.0f), 1.0f);
                        let t2052 = sub(1.0f, t2051);
                        t2042 = add(mul(t1824.color.x, t2051), mul(t1824.ground.x, t2052));
                        t2043 = add(mul(t1824.color.y, t2051), mul(t1824.ground.y, t2052));
                        t2044 = add(mul(t1824.color.z, t2051), mul(t1824.ground.z, t2052));
                    }
                    let t2053 = mul(t241, t241);
                    let t2054 = sub(1.0f, t241);
                    let t2055 = mul(2.0f, t244);
                    let t2056 = add(mul(sub(mul(t26, t2055), t232), t1824.toward.x), mul(sub(mul(t27, t2055),
                        t233), t1824.toward.y));
                    let t2057 = mul(add(t2056, mul(sub(mul(t28, t2055), t234), t1824.toward.z)), mul(sub(1.0f,
                        t2053), add(1.0f, mul(mul(3.0f, t2054), t2054))));
                    let t2058 = min(max(add(mul(add(mul(t2032, t2053), t2057), 0.5f), 0.5f), 0.0f), 1.0f);
                    let t2059 = sub(1.0f, t2058);
                    let t2060 = add(mul(t2035, t818), mul(add(mul(t1824.color.x, t2040), mul(t1824.ground.x,
                        t2041)), t821));
                    let t2061 = add(mul(t2036, t819), mul(add(mul(t1824.color.y, t2040), mul(t1824.ground.y,
                        t2041)), t822));
                    let t2062 = add(mul(t2037, t820), mul(add(mul(t1824.color.z, t2040), mul(t1824.ground.z,
                        t2041)), t823));
                    let t2063 = add(mul(t2060, 1.0f), mul(add(mul(t1824.color.x, t2058), mul(t1824.ground.x,
                        t2059)), t852));
                    let t2064 = add(mul(t2061, 1.0f), mul(add(mul(t1824.color.y, t2058), mul(t1824.ground.y,
                        t2059)), t853));
                    let t2065 = add(mul(t2062, 1.0f), mul(add(mul(t1824.color.z, t2058), mul(t1824.ground.z,
                        t2059)), t854));
                    let t2066 = sub(1.0f, mul(max(max(t836, t837), t838), t840));
                    let t2067 = sub(1.0f, t851);
                    let t2068 = add(mul(add(mul(t2063, t2066), mul(mul(t2035, t836), t840)), t2067), mul(t2042,
                        t851));
                    let t2069 = add(mul(add(mul(t2064, t2066), mul(mul(t2036, t837), t840)), t2067), mul(t2043,
                        t851));
                    let t2070 = add(mul(add(mul(t2065, t2066), mul(mul(t2037, t838), t840)), t2067), mul(t2044,
                        t851));
                    t2029 = mul(t2068, t228);
                    t2030 = mul(t2069, t228);
                    t2031 = mul(t2070, t228);
                } else {
                    let t2071 = min(max(t1882, 0.0f), 1.0f);
                    let t2072 = min(max(bitcast<f32>((t1883 ^ i32(-2147483648))), 0.0f), 1.0f);
                    let t2073 = add(t2072, t2072);
                    let t2074 = add(add(t1827, mul(t26, t2073)), t232);
                    let t2075 = add(add(t1828, mul(t27, t2073)), t233);
                    let t2076 = add(add(t1829, mul(t28, t2073)), t234);
                    let t2077 = max(add(add(mul(t2074, t2074), mul(t2075, t2075)), mul(t2076, t2076)), 1e-6f);
                    let t2078 = min(t2077, 4.0f);
                    let t2079 = max(add(add(mul(t26, t2074), mul(t27, t2075)), mul(t28, t2076)), 0.0f);
                    let t2080 = mul(t2079, t2079);
                    let t2081 = max(add(mul(t2080, sub(t243, 1.0f)), t2078), mul(t243, t2078));
                    let t2082 = mul(t244, square_root(add(t243, mul(mul(sub(1.0f, t243), t2071), t2071))));
                    let t2083 = mul(t2078, t2078);
                    let t2084 = max(mul(mul(t2081, t2081), max(add(mul(t2071, t245), t2082), 1e-6f)),
                        7.888609e-31f);
                    let t2085 = sub(1.0f, mul(0.5f, square_root(t2078)));
                    let t2086 = mul(t2085, t2085);
                    let t2087 = mul(mul(t2086, t2086), t2085);
                    var t2088 = mul(mul(mul(0.5f, t243), t2083), recip(t2084));
                    if !((draw.variant.features & 268435456i) == 0i) {
                        let t2089 = mul(t241, t241);
                        let t2090 = add(t2089, mul(sub(1.0f, t2089), mul(t835, t835)));
                        let t2091 = add(t1827, t232);
                        let t2092 = add(t1828, t233);
                        let t2093 = add(t1829, t234);
                        let t2094 = max(add(add(mul(t2091, t2091), mul(t2092, t2092)), mul(t2093, t2093)), 1e-6f);
                        let t2095 = min(t2094, 4.0f);
                        let t2096 = recip(t2090);
                        let t2097 = recip(t2089);
                        let t2098 = add(add(mul(t832, t2091), mul(t833, t2092)), mul(t834, t2093));
                        let t2099 = add(add(mul(t26, t2091), mul(t27, t2092)), mul(t28, t2093));
                        let t2100 = sub(sub(t2091, mul(t832, t2098)), mul(t26, t2099));
                        let t2101 = sub(sub(t2092, mul(t833, t2098)), mul(t27, t2099));
                        let t2102 = sub(sub(t2093, mul(t834, t2098)), mul(t28, t2099));
                        let t2103 = mul(add(add(mul(t2100, t2100), mul(t2101, t2101)), mul(t2102, t2102)),
                            mul(t2097, t2097));
                        let t2104 = add(add(mul(mul(t2098, t2098), mul(t2096, t2096)), t2103), mul(t2099, t2099));
                        let t2105 = max(t2104, t2095);
                        let t2106 = add(add(mul(t832, t232), mul(t833, t233)), mul(t834, t234));
                        let t2107 = add(add(mul(t26, t232), mul(t27, t233)), mul(t28, t234));
                        let t2108 = sub(sub(t232, mul(t832, t2106)), mul(t26, t2107));
                        let t2109 = sub(sub(t233, mul(t833, t2106)), mul(t27, t2107));
                        let t2110 = sub(sub(t234, mul(t834, t2106)), mul(t28, t2107));
                        let t2111 = mul(t2090, t2090);
                        let t2112 = mul(t2089, t2089);
                        let t2113 = mul(add(add(mul(t2108, t2108), mul(t2109, t2109)), mul(t2110, t2110)), t2112);
                        let t2114 = max(add(add(mul(mul(t2106, t2106), t2111), t2113), mul(t2107, t2107)),
                            1.323489e-23f);
                        let t2115 = add(add(mul(t832, t1827), mul(t833, t1828)), mul(t834, t1829));
                        let t2116 = add(add(mul(t26, t1827), mul(t27, t1828)), mul(t28, t1829));
                        let t2117 = sub(sub(t1827, mul(t832, t2115)), mul(t26, t2116));
                        let t2118 = sub(sub(t1828, mul(t833, t2115)), mul(t27, t2116));
                        let t2119 = sub(sub(t1829, mul(t834, t2115)), mul(t28, t2116));
                        let t2120 = mul(add(add(mul(t2117, t2117), mul(t2118, t2118)), mul(t2119, t2119)), t2112);
                        let t2121 = max(add(add(mul(mul(t2115, t2115), t2111), t2120), mul(t2116, t2116)),
                            1.323489e-23f);
                        let t2122 = add(mul(t2071, square_root(min(t2114, 1.2676506e30f))), mul(t244,
                            square_root(min(t2121, 1.2676506e30f))));
                        let t2123 = max(mul(mul(mul(t2090, t2089), mul(t2105, t2105)), max(t2122, 1e-6f)),
                            7.888609e-31f);
                        t2088 = mul(mul(0.5f, mul(t2095, t2095)), recip(t2123));
                    }
                    let t2124 = sub(1.0f, t2087);
                    let t2125 = mul(t817, t2087);
                    let t2126 = add(mul(t814, t2124), t2125);
                    let t2127 = add(mul(t815, t2124), t2125);
                    let t2128 = add(mul(t816, t2124), t2125);
                    let t2129 = mul(1.0f, t2087);
                    let t2130 = sub(1.0f, t242);
                    let t2131 = add(mul(t2126, t2130), mul(add(mul(min(max(t2, 0.0f), 1.0f), t2124), t2129), t242));
                    let t2132 = add(mul(t2127, t2130), mul(add(mul(min(max(t3, 0.0f), 1.0f), t2124), t2129), t242));
                    let t2133 = add(mul(t2128, t2130), mul(add(mul(min(max(t4, 0.0f), 1.0f), t2124), t2129), t242));
                    let t2134 = sub(1.0f, t831);
                    let t2135 = add(mul(sub(1.0f, max(max(t2126, t2127), t2128)), t2134), mul(sub(1.0f,
                        max(max(t828, t829), t830)), t831));
                    let t2136 = add(mul(t818, t2071), mul(t821, t2072));
                    let t2137 = add(mul(t819, t2071), mul(t822, t2072));
                    let t2138 = add(mul(t820, t2071), mul(t823, t2072));
                    var t2139 = t2136;
                    var t2140 = t2137;
                    var t2141 = t2138;
                    if t1880 {
                        let t2142 = load_factors(draw.material + MATERIAL_FACTORS);
                        let t2143 = mul(t241, square_root(min(max(t2142.physical.blur, 1.323489e-23f),
                            1.2676506e30f)));
                        let t2144 = max(t2143, 0.0525f);
                        let t2145 = min(max(add(add(mul(t26, t232), mul(t27, t233)), mul(t28, t234)), 0.0f), 1.0f);
                        let t2146 = mul(t2144, t2144);
                        let t2147 = mul(t2146, t2146);
                        let t2148 = sub(1.0f, t2147);
                        let t2149 = max(add(mul(t2080, sub(t2147, 1.0f)), t2078), mul(t2147, t2078));
                        let t2150 = add(mul(t2072, square_root(add(t2147, mul(mul(t2148, t2145), t2145)))),
                            mul(t2145, square_root(add(t2147, mul(mul(t2148, t2072), t2072)))));
                        let t2151 = mul(mul(mul(0.5f, t2147), t2083), recip(max(mul(mul(t2149, t2149), max(t2150,
                            1e-6f)), 7.888609e-31f)));
                        let t2152 = select(0.0f, mul(t2151, t2072), (0.0f < t2142.physical.blur));
                        t2139 = add(t2136, mul(t824, t2152));
                        t2140 = add(t2137, mul(t825, t2152));
                        t2141 = add(t2138, mul(t826, t2152));
                    }
                    let t2153 = mul(t2088, t2071);
                    let t2154 = add(mul(t2139, t2135), mul(add(mul(t2131, t2134), mul(t828, t831)), t2153));
                    let t2155 = add(mul(t2140, t2135), mul(add(mul(t2132, t2134), mul(t829, t831)), t2153));
                    let t2156 = add(mul(t2141, t2135), mul(add(mul(t2133, t2134), mul(t830, t831)), t2153));
                    var t2157 = t2154;
                    var t2158 = t2155;
                    var t2159 = t2156;
                    if !((draw.variant.features & 67108864i) == 0i) {
                        let t2160 = add(t2071, t2072);
                        let t2161 = mul(t2160, recip(add(t2160, t839)));
                        let t2162 = square_root(min(max(t839, 1.323489e-23f), 1.2676506e30f));
                        let t2163 = mul(t2162, add(-53.0566f, mul(t2162, add(59.6016f, mul(t2162, -29.581f)))));
                        let t2164 = mul(t2162, add(98.4354f, mul(t2162, add(-114.6164f, mul(t2162, 50.4799f)))));
                        let t2165 = add(mul(add(mul(0.0f, t2161), add(17.1071f, t2163)), t2161), add(-28.2876f,
                            t2164));
                        let t2166 = mul(t2162, add(-37.9658f, mul(t2162, add(49.3494f, mul(t2162, -22.8834f)))));
                        let t2167 = add(2.9362f, mul(t2162, add(-6.9758f, mul(t2162, add(7.379f, mul(t2162,
                            -2.3394f))))));
                        let t2168 = max(add(mul(add(mul(t2165, t2161), add(8.2427f, t2166)), t2161), t2167), 0.0f);
                        let t2169 = sub(1.0f, mul(max(max(t836, t837), t838), max(t840, min(t2168, 1.0f))));
                        let t2170 = add(t1827, t232);
                        let t2171 = add(t1828, t233);
                        let t2172 = add(t1829, t234);
                        let t2173 = mul(t839, t839);
                        let t2174 = add(add(mul(t26, t2170), mul(t27, t2171)), mul(t28, t2172));
                        let t2175 = mul(0.5f, recip(t2173));
                        let t2176 = max(add(add(mul(t2170, t2170), mul(t2171, t2171)), mul(t2172, t2172)), 1e-6f);
                        let t2177 = max(sub(1.0f, mul(mul(t2174, t2174), recip(min(t2176, 4.0f)))), 8.6736174e-19f);
                        let t2178 = bitcast<i32>(min(t2177, 1.0f));
                        let t2179 = ((t2178 - 1060439283i) >> 23u);
                        let t2180 = sub(bitcast<f32>((t2178 - (t2179 << 23u))), 1.0f);
                        let t2181 = mul(t2180, add(0.29726264f, mul(t2180, add(-0.27269801f, mul(t2180,
                            0.17063443f)))));
                        let t2182 = add(-0.7213759f, mul(t2180, add(0.48046502f, mul(t2180, add(-0.35896185f,
                            t2181)))));
                        let t2183 = mul(add(f32(t2179), mul(t2180, add(1.4426997f, mul(t2180, t2182)))), t2175);
                        let t2184 = max(t2183, -40.0f);
                        let t2185 = i32(round(t2184));
                        let t2186 = sub(t2184, f32(t2185));
                        let t2187 = add(0.055507336f, mul(t2186, add(0.009671513f, mul(t2186, 0.0013264727f))));
                        let t2188 = mul(t2186, add(0.6931472f, mul(t2186, add(0.24022242f, mul(t2186, t2187)))));
                        let t2189 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2188)) + (t2185 << 23u))),
                            (-40.0f < t2183));
                        let t2190 = sub(1.0f, t2173);
                        let t2191 = mul(t2190, t2190);
                        let t2192 = add(21.5473f, mul(3.7772f, t2191));
                        let t2193 = sub(3.82987f, mul(0.50552f, t2191));
                        let t2194 = sub(0.19823f, mul(0.03022f, t2191));
                        let t2195 = bitcast<i32>(min(max(0.5f, 8.6736174e-19f), 1.0f));
                        let t2196 = ((t2195 - 1060439283i) >> 23u);
                        let t2197 = sub(bitcast<f32>((t2195 - (t2196 << 23u))), 1.0f);
                        let t2198 = mul(t2197, add(0.29726264f, mul(t2197, add(-0.27269801f, mul(t2197,
                            0.17063443f)))));
                        let t2199 = add(-0.7213759f, mul(t2197, add(0.48046502f, mul(t2197, add(-0.35896185f,
                            t2198)))));
                        let t2200 = mul(add(f32(t2196), mul(t2197, add(1.4426997f, mul(t2197, t2199)))), t2194);
                        let t2201 = max(t2200, -40.0f);
                        let t2202 = i32(round(t2201));
                        let t2203 = sub(t2201, f32(t2202));
                        let t2204 = add(0.055507336f, mul(t2203, add(0.009671513f, mul(t2203, 0.0013264727f))));
                        let t2205 = mul(t2203, add(0.6931472f, mul(t2203, add(0.24022242f, mul(t2203, t2204)))));
                        let t2206 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2205)) + (t2202 << 23u))),
                            (-40.0f < t2200));
                        let t2207 = sub(mul(0.70367f, t2191), 1.9776f);
                        let t2208 = add(4.32054f, mul(0.53913f, t2191));
                        let t2209 = sub(add(mul(t2192, recip(add(1.0f, mul(t2193, t2206)))), mul(t2207, 0.5f)),
                            t2208);
                        let t2210 = min(t244, sub(1.0f, t244));
                        let t2211 = bitcast<i32>(min(max(t2210, 8.6736174e-19f), 1.0f));
                        let t2212 = ((t2211 - 1060439283i) >> 23u);
                        let t2213 = sub(bitcast<f32>((t2211 - (t2212 << 23u))), 1.0f);
                        let t2214 = mul(t2213, add(0.29726264f, mul(t2213, add(-0.27269801f, mul(t2213,
                            0.17063443f)))));
                        let t2215 = add(-0.7213759f, mul(t2213, add(0.48046502f, mul(t2213, add(-0.35896185f,
                            t2214)))));
                        let t2216 = mul(add(f32(t2212), mul(t2213, add(1.4426997f, mul(t2213, t2215)))), t2194);
                        let t2217 = max(t2216, -40.0f);
                        let t2218 = i32(round(t2217));
                        let t2219 = sub(t2217, f32(t2218));
                        let t2220 = add(0.055507336f, mul(t2219, add(0.009671513f, mul(t2219, 0.0013264727f))));
                        let t2221 = mul(t2219, add(0.6931472f, mul(t2219, add(0.24022242f, mul(t2219, t2220)))));
                        let t2222 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2221)) + (t2218 << 23u))),
                            (-40.0f < t2216));
                        let t2223 = sub(add(mul(t2192, recip(add(1.0f, mul(t2193, t2222)))), mul(t2207, t2210)),
                            t2208);
                        let t2224 = add(t2209, t2209);
                        let t2225 = mul(select(sub(t2224, t2223), t2223, (t244 < 0.5f)), 1.442695f);
                        let t2226 = i32(round(t2225));
                        let t2227 = sub(t2225, f32(t2226));
                        let t2228 = add(0.055507336f, mul(t2227, add(0.009671513f, mul(t2227, 0.0013264727f))));
                        let t2229 = mul(t2227, add(0.6931472f, mul(t2227, add(0.24022242f, mul(t2227, t2228)))));
                        let t2230 = add(1.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2229)) + (t2226 << 23u))));
                        let t2231 = min(t2071, sub(1.0f, t2071));
                        let t2232 = bitcast<i32>(min(max(t2231, 8.6736174e-19f), 1.0f));
                        let t2233 = ((t2232 - 1060439283i) >> 23u);
                        let t2234 = sub(bitcast<f32>((t2232 - (t2233 << 23u))), 1.0f);
                        let t2235 = mul(t2234, add(0.29726264f, mul(t2234, add(-0.27269801f, mul(t2234,
                            0.17063443f)))));
                        let t2236 = add(-0.7213759f, mul(t2234, add(0.48046502f, mul(t2234, add(-0.35896185f,
                            t2235)))));
                        let t2237 = mul(add(f32(t2233), mul(t2234, add(1.4426997f, mul(t2234, t2236)))), t2194);
                        let t2238 = max(t2237, -40.0f);
                        let t2239 = i32(round(t2238));
                        let t2240 = sub(t2238, f32(t2239));
                        let t2241 = add(0.055507336f, mul(t2240, add(0.009671513f, mul(t2240, 0.0013264727f))));
                        let t2242 = mul(t2240, add(0.6931472f, mul(t2240, add(0.24022242f, mul(t2240, t2241)))));
                        let t2243 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2242)) + (t2239 << 23u))),
                            (-40.0f < t2237));
                        let t2244 = sub(add(mul(t2192, recip(add(1.0f, mul(t2193, t2243)))), mul(t2207, t2231)),
                            t2208);
                        let t2245 = mul(select(sub(t2224, t2244), t2244, (t2071 < 0.5f)), 1.442695f);
                        let t2246 = i32(round(t2245));
                        let t2247 = sub(t2245, f32(t2246));
                        let t2248 = add(0.055507336f, mul(t2247, add(0.009671513f, mul(t2247, 0.0013264727f))));
                        let t2249 = mul(t2247, add(0.6931472f, mul(t2247, add(0.24022242f, mul(t2247, t2248)))));
                        let t2250 = add(t2230, bitcast<f32>((bitcast<i32>(add(1.0f, t2249)) + (t2246 << 23u))));
                        let t2251 = mul(mul(add(1.0f, t2175), t2189), recip(mul(mul(t2250, 4.0f), max(t244,
                            0.0001f))));
                        let t2252 = select(0.0f, t2251, (0.0f < t2071));
                        t2157 = add(mul(t2154, t2169), mul(t836, t2252));
                        t2158 = add(mul(t2155, t2169), mul(t837, t2252));
                        t2159 = add(mul(t2156, t2169), mul(t838, t2252));
                    }
                    var t2253 = t2157;
                    var t2254 = t2158;
                    var t2255 = t2159;
                    if t1881 {
                        let t2256 = sub(1.0f, t851);
                        let t2257 = max(add(add(mul(t848, t1827), mul(t849, t1828)), mul(t850, t1829)), 0.0f);
                        let t2258 = min(t2257, 1.0f);
                        let t2259 = add(t1827, t841);
                        let t2260 = add(t1828, t842);
                        let t2261 = add(t1829, t843);
                        let t2262 = max(add(add(mul(t2259, t2259), mul(t2260, t2260)), mul(t2261, t2261)), 1e-6f);
                        let t2263 = min(t2262, 4.0f);
                        let t2264 = max(add(add(mul(t848, t2259), mul(t849, t2260)), mul(t850, t2261)), 0.0f);
                        let t2265 = max(add(mul(mul(t2264, t2264), sub(t845, 1.0f)), t2263), mul(t845, t2263));
                        let t2266 = mul(t846, square_root(add(t845, mul(mul(sub(1.0f, t845), t2258), t2258))));
                        let t2267 = max(mul(mul(t2265, t2265), max(add(mul(t2258, t847), t2266), 1e-6f)),
                            7.888609e-31f);
                        let t2268 = mul(mul(mul(mul(mul(0.5f, t845), mul(t2263, t2263)), recip(t2267)), t2258),
                            t851);
                        t2253 = add(mul(t2157, t2256), t2268);
                        t2254 = add(mul(t2158, t2256), t2268);
                        t2255 = add(mul(t2159, t2256), t2268);
                    }
                    t2029 = mul(t1891, min(max(t2253, 0.0f), 10000000.0f));
                    t2030 = mul(t1892, min(max(t2254, 0.0f), 10000000.0f));
                    t2031 = mul(t1893, min(max(t2255, 0.0f), 10000000.0f));
                }
                t1885 = add(t1820, select(0.0f, t2029, t1884));
                t1886 = add(t1821, select(0.0f, t2030, t1884));
                t1887 = add(t1822, select(0.0f, t2031, t1884));
                t1888 = t1894;
            }
            t1816 = t1885;
            t1817 = t1886;
            t1818 = t1887;
            t1819 = t1888;
        }
        t1810 = t1816;
        t1811 = t1817;
        t1812 = t1818;
        t1813 = t1819;
    }
    var t2269 = 0.0f;
    var t2270 = 0.0f;
    var t2271 = 0.0f;
    var t2272 = 0.0f;
    if ((draw.variant.features & 16777264i) == 16777264i) {
        let t2273 = uniforms();
        let t2274 = !((draw.variant.features & 1073741824i) == 0i);
        var t2275 = 0.0f;
        var t2276 = 0.0f;
        var t2277 = 0.0f;
        var t2278 = -1.0f;
        if (t2274 & (0i < t2273.glass.levels)) {
            let t2279 = max(add(mul(at.pixel.x, t2273.glass.scale.x), t2273.glass.shift.x), -1.0f);
            let t2280 = min(t2279, 65536.0f);
            let t2281 = max(add(mul(at.pixel.y, t2273.glass.scale.y), t2273.glass.shift.y), -1.0f);
            let t2282 = min(t2281, 65536.0f);
            let t2283 = load_image(split_images() + t2273.glass.nearest * IMAGE_VEC4S);
            let t2284 = max(i32(round(t2282)), 0i);
            let t2285 = max(i32(round(t2280)), 0i);
            let t2286 = (((min(t2284, (t2283.height - 1i)) - t2283.top) * t2283.width) + min(t2285,
                (t2283.width - 1i)));
            let t2287 = bitcast<f32>(arena[((t2283.planes.depth + (t2286 * 1i)) + 0i)]);
            let t2288 = load_image(split_images() + t2273.glass.second * IMAGE_VEC4S);
            let t2289 = (((min(t2284, (t2288.height - 1i)) - t2288.top) * t2288.width) + min(t2285,
                (t2288.width - 1i)));
            let t2290 = bitcast<f32>(arena[((t2288.planes.depth + (t2289 * 1i)) + 0i)]);
            let t2291 = add(bitcast<f32>((bitcast<i32>(at.slope.x) & 2147483647i)),
                bitcast<f32>((bitcast<i32>(at.slope.y) & 2147483647i)));
            let t2292 = (0i < t2273.view.perspective);
            let t2293 = select(1.0f, at.depth, t2292);
            let t2294 = bitcast<i32>(at.depth);
            let t2295 = sub(at.depth, mul(bitcast<f32>((t2294 & 2147483647i)), 0.00012207031f));
            let t2296 = sub(t2295, select(0.0f, mul(mul(t2291, t2293), 0.5f), (0i < t2273.view.spread)));
            let t2297 = !(t2290 == 0.0f);
            var t2298: f32;
            if t2274 {
                let t2299 = select(1.0f, select(2.0f, 3.0f, (t2290 < t2296)), (t2297 & (mul(add(t2287, t2290),
                    0.5f) < t2295)));
                t2298 = t2299;
            } else {
                let t2300 = select(1.0f, select(3.0f, 2.0f, (t2297 & (t2296 <= t2290))),
                    ((t2287 == 0.0f) | (t2287 < t2296)));
                t2298 = t2300;
            }
            let t2301 = (t2298 <= t2273.glass.first_drawn);
            let t2302 = load_factors(draw.material + MATERIAL_FACTORS);
            let t2303 = mul(mul(mul(sub(t241, 0.0525f), 1.055409f), t2302.physical.blur), 10.0f);
            let t2304 = i32(round(t2303));
            let t2305 = sub(t2303, f32(t2304));
            let t2306 = add(0.055507336f, mul(t2305, add(0.009671513f, mul(t2305, 0.0013264727f))));
            let t2307 = mul(t2305, add(0.6931472f, mul(t2305, add(0.24022242f, mul(t2305, t2306)))));
            let t2308 = sub(bitcast<f32>((bitcast<i32>(add(1.0f, t2307)) + (t2304 << 23u))), 1.0f);
            let t2309 = bitcast<i32>(add(1.0f, mul(t2273.glass.blur, max(t2308, 0.0f))));
            let t2310 = ((t2309 - 1060439283i) >> 23u);
            let t2311 = sub(bitcast<f32>((t2309 - (t2310 << 23u))), 1.0f);
            let t2312 = mul(t2311, add(0.29726264f, mul(t2311, add(-0.27269801f, mul(t2311, 0.17063443f)))));
            let t2313 = add(-0.7213759f, mul(t2311, add(0.48046502f, mul(t2311, add(-0.35896185f, t2312)))));
            let t2314 = min(add(f32(t2310), mul(t2311, add(1.4426997f, mul(t2311, t2313)))),
                sub(f32(t2273.glass.levels), 1.0f));
            let t2315 = (t2302.physical.per_ior.z < t2302.physical.per_ior.x);
            let t2316 = select(1.0f, 0.0f, t2315);
            var t2318 = 0.0f;
            var t2319 = 0.0f;
            var t2320 = 0.0f;
            var t2321 = 0.0f;
            var t2322 = select(1.0f, 1.0f, t2315);
            var t2323 = t2316;
            var t2324 = t2316;
            for (var t2317 = 0; t2317 < select(1i, 3i, t2315); t2317++) {
                let t2325 = t2318;
                let t2326 = t2319;
                let t2327 = t2320;
                let t2328 = t2321;
                let t2329 = t2322;
                let t2330 = t2323;
                let t2331 = t2324;
                let t2332 = max(mul(t2302.physical.per_ior.x, t2329), mul(t2302.physical.per_ior.y, t2330));
                let t2333 = max(t2332, mul(t2302.physical.per_ior.z, t2331));
                let t2334 = max(sub(1.0f, mul(mul(t2333, t2333), sub(1.0f, mul(t244, t244)))), 1.323489e-23f);
                let t2335 = sub(mul(t2333, t244), square_root(min(t2334, 1.2676506e30f)));
                let t2336 = mul(sub(at.pixel.x, t2273.view.axis.x), t2273.view.ray_step.x);
                let t2337 = mul(sub(at.pixel.y, t2273.view.axis.y), t2273.view.ray_step.y);
                let t2338 = add(mul(t2336, t2293), mul(sub(mul(t26, t2335), mul(t232, t2333)), t827));
                let t2339 = add(mul(t2337, t2293), mul(sub(mul(t27, t2335), mul(t233, t2333)), t827));
                let t2340 = add(bitcast<f32>((t2294 ^ i32(-2147483648))), mul(sub(mul(t28, t2335), mul(t234,
                    t2333)), t827));
                let t2341 = max(bitcast<f32>((bitcast<i32>(t2340) ^ i32(-2147483648))), 8.6736174e-19f);
                let t2342 = select(1.0f, recip(min(t2341, 1.2676506e30f)), t2292);
                let t2343 = add(at.pixel.x, mul(sub(mul(t2338, t2342), t2336), recip(t2273.view.ray_step.x)));
                let t2344 = add(at.pixel.y, mul(sub(mul(t2339, t2342), t2337), recip(t2273.view.ray_step.y)));
                let t2345 = min(max(add(mul(t2343, t2273.glass.scale.x), t2273.glass.shift.x), -1.0f), 65536.0f);
                let t2346 = min(max(add(mul(t2344, t2273.glass.scale.y), t2273.glass.shift.y), -1.0f), 65536.0f);
                let t2347 = load_image(split_images() + t2273.glass.behind * IMAGE_VEC4S);
                let t2348 = ((min(max(i32(round(t2346)), 0i), (t2347.height - 1i)) - t2347.top) * t2347.width);
                let t2349 = (t2347.planes.depth + ((t2348 + min(max(i32(round(t2345)), 0i),
                    (t2347.width - 1i))) * 1i));
                let t2350 = bitcast<f32>(arena[(t2349 + 0i)]);
                let t2351 = ((0.0f < t827) & ((t2350 == 0.0f) | (sub(at.depth, t827) < t2350)));
                var t2353 = 0.0f;
                var t2354 = 0.0f;
                var t2355 = 0.0f;
                var t2356 = 0.0f;
                var t2357 = 0.0f;
                var t2358 = 1.0f;
                for (var t2352 = 0; t2352 < t2273.glass.levels; t2352++) {
                    let t2359 = t2353;
                    let t2360 = t2354;
                    let t2361 = t2355;
                    let t2362 = t2356;
                    let t2363 = t2357;
                    let t2364 = t2358;
                    let t2365 = max(sub(1.0f, bitcast<f32>((bitcast<i32>(sub(t2314, t2363)) & 2147483647i))), 0.0f);
                    let t2366 = select(0.0f, t2365,
                        (0.00024414063f <= bitcast<f32>((bitcast<i32>(t2365) & 2147483647i))));
                    var t2367 = t2359;
                    var t2368 = t2360;
                    var t2369 = t2361;
                    var t2370 = t2362;
                    if (0.0f < t2366) {
                        let t2371 = load_image(split_images() + (t2273.glass.behind + t2352) * IMAGE_VEC4S);
                        let t2372 = sub(mul(add(select(t2280, t2345, t2351), 0.5f), t2364), 0.5f);
                        let t2373 = sub(mul(add(select(t2282, t2346, t2351), 0.5f), t2364), 0.5f);
                        let t2374 = i32(round(t2372));
                        let t2375 = i32(round(t2373));
                        let t2376 = (t2363 == 0.0f);
                        let t2377 = sub(t2372, f32(t2374));
                        let t2378 = sub(0.5f, t2377);
                        let t2379 = add(0.5f, t2377);
                        let t2380 = select(mul(mul(t2378, t2378), 0.5f),
                            max(bitcast<f32>((bitcast<i32>(t2377) ^ i32(-2147483648))), 0.0f), t2376);
                        let t2381 = select(mul(mul(t2379, t2379), 0.5f), max(t2377, 0.0f), t2376);
                        let t2382 = select(0.0f, t2380,
                            (0.00024414063f <= bitcast<f32>((bitcast<i32>(t2380) & 2147483647i))));
                        let t2383 = select(0.0f, t2381,
                            (0.00024414063f <= bitcast<f32>((bitcast<i32>(t2381) & 2147483647i))));
                        let t2384 = sub(sub(1.0f, t2382), t2383);
                        let t2385 = sub(t2373, f32(t2375));
                        let t2386 = sub(0.5f, t2385);
                        let t2387 = add(0.5f, t2385);
                        let t2388 = select(mul(mul(t2386, t2386), 0.5f),
                            max(bitcast<f32>((bitcast<i32>(t2385) ^ i32(-2147483648))), 0.0f), t2376);
                        let t2389 = select(mul(mul(t2387, t2387), 0.5f), max(t2385, 0.0f), t2376);
                        let t2390 = select(0.0f, t2388,
                            (0.00024414063f <= bitcast<f32>((bitcast<i32>(t2388) & 2147483647i))));
                        let t2391 = select(0.0f, t2389,
                            (0.00024414063f <= bitcast<f32>((bitcast<i32>(t2389) & 2147483647i))));
                        let t2392 = (t2371.height - 1i);
                        let t2393 = ((min(max((t2375 + -1i), 0i), t2392) - t2371.top) * t2371.width);
                        let t2394 = (t2371.width - 1i);
                        let t2395 = min(max((t2374 + -1i), 0i), t2394);
                        let t2396 = (t2371.planes.light + ((t2393 + t2395) << 2u));
                        let t2397 = min(max((t2374 + 0i), 0i), t2394);
                        let t2398 = (t2371.planes.light + ((t2393 + t2397) << 2u));
                        let t2399 = add(add(0.0f, mul(bitcast<f32>(arena[t2396]), t2382)),
                            mul(bitcast<f32>(arena[t2398]), t2384));
                        let t2400 = add(add(0.0f, mul(bitcast<f32>(arena[(t2396 + 1i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2398 + 1i)]), t2384));
                        let t2401 = add(add(0.0f, mul(bitcast<f32>(arena[(t2396 + 2i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2398 + 2i)]), t2384));
                        let t2402 = add(add(0.0f, mul(bitcast<f32>(arena[(t2396 + 3i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2398 + 3i)]), t2384));
                        let t2403 = min(max((t2374 + 1i), 0i), t2394);
                        let t2404 = (t2371.planes.light + ((t2393 + t2403) << 2u));
                        let t2405 = mul(t2390, t2366);
                        let t2406 = add(t2359, mul(add(t2399, mul(bitcast<f32>(arena[t2404]), t2383)), t2405));
                        let t2407 = add(t2360, mul(add(t2400, mul(bitcast<f32>(arena[(t2404 + 1i)]), t2383)),
                            t2405));
                        let t2408 = add(t2361, mul(add(t2401, mul(bitcast<f32>(arena[(t2404 + 2i)]), t2383)),
                            t2405));
                        let t2409 = add(t2362, mul(add(t2402, mul(bitcast<f32>(arena[(t2404 + 3i)]), t2383)),
                            t2405));
                        let t2410 = ((min(max((t2375 + 0i), 0i), t2392) - t2371.top) * t2371.width);
                        let t2411 = (t2371.planes.light + ((t2410 + t2395) << 2u));
                        let t2412 = (t2371.planes.light + ((t2410 + t2397) << 2u));
                        let t2413 = add(add(0.0f, mul(bitcast<f32>(arena[t2411]), t2382)),
                            mul(bitcast<f32>(arena[t2412]), t2384));
                        let t2414 = add(add(0.0f, mul(bitcast<f32>(arena[(t2411 + 1i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2412 + 1i)]), t2384));
                        let t2415 = add(add(0.0f, mul(bitcast<f32>(arena[(t2411 + 2i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2412 + 2i)]), t2384));
                        let t2416 = add(add(0.0f, mul(bitcast<f32>(arena[(t2411 + 3i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2412 + 3i)]), t2384));
                        let t2417 = (t2371.planes.light + ((t2410 + t2403) << 2u));
                        let t2418 = mul(sub(sub(1.0f, t2390), t2391), t2366);
                        let t2419 = add(t2406, mul(add(t2413, mul(bitcast<f32>(arena[t2417]), t2383)), t2418));
                        let t2420 = add(t2407, mul(add(t2414, mul(bitcast<f32>(arena[(t2417 + 1i)]), t2383)),
                            t2418));
                        let t2421 = add(t2408, mul(add(t2415, mul(bitcast<f32>(arena[(t2417 + 2i)]), t2383)),
                            t2418));
                        let t2422 = add(t2409, mul(add(t2416, mul(bitcast<f32>(arena[(t2417 + 3i)]), t2383)),
                            t2418));
                        let t2423 = ((min(max((t2375 + 1i), 0i), t2392) - t2371.top) * t2371.width);
                        let t2424 = (t2371.planes.light + ((t2423 + t2395) << 2u));
                        let t2425 = (t2371.planes.light + ((t2423 + t2397) << 2u));
                        let t2426 = add(add(0.0f, mul(bitcast<f32>(arena[t2424]), t2382)),
                            mul(bitcast<f32>(arena[t2425]), t2384));
                        let t2427 = add(add(0.0f, mul(bitcast<f32>(arena[(t2424 + 1i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2425 + 1i)]), t2384));
                        let t2428 = add(add(0.0f, mul(bitcast<f32>(arena[(t2424 + 2i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2425 + 2i)]), t2384));
                        let t2429 = add(add(0.0f, mul(bitcast<f32>(arena[(t2424 + 3i)]), t2382)),
                            mul(bitcast<f32>(arena[(t2425 + 3i)]), t2384));
                        let t2430 = (t2371.planes.light + ((t2423 + t2403) << 2u));
                        let t2431 = mul(t2391, t2366);
                        let t2432 = add(t2419, mul(add(t2426, mul(bitcast<f32>(arena[t2430]), t2383)), t2431));
                        let t2433 = add(t2420, mul(add(t2427, mul(bitcast<f32>(arena[(t2430 + 1i)]), t2383)),
                            t2431));
                        let t2434 = add(t2421, mul(add(t2428, mul(bitcast<f32>(arena[(t2430 + 2i)]), t2383)),
                            t2431));
                        let t2435 = add(t2422, mul(add(t2429, mul(bitcast<f32>(arena[(t2430 + 3i)]), t2383)),
                            t2431));
                        t2367 = t2432;
                        t2368 = t2433;
                        t2369 = t2434;
                        t2370 = t2435;
                    }
                    t2353 = t2367;
                    t2354 = t2368;
                    t2355 = t2369;
                    t2356 = t2370;
                    t2357 = add(t2363, 1.0f);
                    t2358 = mul(t2364, 0.5f);
                }
                t2318 = add(t2325, mul(t2353, t2329));
                t2319 = add(t2326, mul(t2354, t2330));
                t2320 = add(t2327, mul(t2355, t2331));
                t2321 = max(t2328, t2356);
                t2322 = 0.0f;
                t2323 = t2329;
                t2324 = t2330;
            }
            t2275 = select(0.0f, t2318, t2301);
            t2276 = select(0.0f, t2319, t2301);
            t2277 = select(0.0f, t2320, t2301);
            t2278 = select(-1.0f, min(t2321, 1.0f), t2301);
        }
        t2269 = t2275;
        t2270 = t2276;
        t2271 = t2277;
        t2272 = t2278;
    }
    var t2436 = t2;
    var t2437 = t3;
    var t2438 = t4;
    if (t24 & t556) {
        let t2439 = load_factors(draw.material + MATERIAL_FACTORS);
        var t2440 = t1810;
        var t2441 = t1811;
        var t2442 = t1812;
        if !(t0 == 3i) {
            t2440 = mul(t1810, t2);
            t2441 = mul(t1811, t3);
            t2442 = mul(t1812, t4);
        }
        var t2443 = t2439.emissive.x;
        var t2444 = t2439.emissive.y;
        var t2445 = t2439.emissive.z;
        if !((draw.variant.maps & 16i) == 0i) {
            let t2446 = sample_map(draw, at, taps, 16);
            t2443 = mul(t2439.emissive.x, t2446.x);
            t2444 = mul(t2439.emissive.y, t2446.y);
            t2445 = mul(t2439.emissive.z, t2446.z);
        }
        var t2447 = t2443;
        var t2448 = t2444;
        var t2449 = t2445;
        if ((draw.variant.features & 50331648i) == 50331648i) {
            let t2450 = sub(1.0f, t851);
            t2447 = mul(t2443, t2450);
            t2448 = mul(t2444, t2450);
            t2449 = mul(t2445, t2450);
        }
        t2436 = min(max(add(t2440, t2447), 0.0f), 1.1529215e18f);
        t2437 = min(max(add(t2441, t2448), 0.0f), 1.1529215e18f);
        t2438 = min(max(add(t2442, t2449), 0.0f), 1.1529215e18f);
    }
    var t2451 = t1810;
    var t2452 = t1811;
    var t2453 = t1812;
    var t2454 = t232;
    var t2455 = t233;
    var t2456 = t234;
    var t2457 = t235;
    var t2458 = t236;
    var t2459 = t237;
    var t2460 = t238;
    var t2461 = t239;
    var t2462 = t240;
    var t2463 = t241;
    var t2464 = t243;
    var t2465 = t244;
    var t2466 = t245;
    if t555 {
        let t2467 = load_factors(draw.material + MATERIAL_FACTORS);
        var t2468: f32;
        var t2469: f32;
        if !((draw.variant.maps & 2i) == 0i) {
            let t2470 = sample_map(draw, at, taps, 2);
            t2468 = t2470.y;
            t2469 = t2470.z;
        } else {
            t2468 = 1.0f;
            t2469 = 1.0f;
        }
        let t2471 = min(max(t2467.color.x, 0.0f), 1.0f);
        let t2472 = min(max(t2467.color.y, 0.0f), 1.0f);
        let t2473 = min(max(t2467.color.z, 0.0f), 1.0f);
        var t2474 = t2471;
        var t2475 = t2472;
        var t2476 = t2473;
        if !((draw.variant.maps & 1i) == 0i) {
            let t2477 = sample_map(draw, at, taps, 1);
            let t2478 = bitcast<i32>(min(max(mul(add(t2477.x, 0.055f), 0.94786733f), 9.313226e-10f), 1.0f));
            let t2479 = ((t2478 - 1060439283i) >> 23u);
            let t2480 = sub(bitcast<f32>((t2478 - (t2479 << 23u))), 1.0f);
            let t2481 = mul(t2480, add(0.29726264f, mul(t2480, add(-0.27269801f, mul(t2480, 0.17063443f)))));
            let t2482 = add(-0.7213759f, mul(t2480, add(0.48046502f, mul(t2480, add(-0.35896185f, t2481)))));
            let t2483 = mul(add(f32(t2479), mul(t2480, add(1.4426997f, mul(t2480, t2482)))), 2.4f);
            let t2484 = i32(round(t2483));
            let t2485 = sub(t2483, f32(t2484));
            let t2486 = add(0.055507336f, mul(t2485, add(0.009671513f, mul(t2485, 0.0013264727f))));
            let t2487 = mul(t2485, add(0.6931472f, mul(t2485, add(0.24022242f, mul(t2485, t2486)))));
            let t2488 = select(bitcast<f32>((bitcast<i32>(add(1.0f, t2487)) + (t2484 << 23u))), mul(t2477.x,
                0.07739938f), (t2477.x < 0.04045f));
            let t2489 = bitcast<i32>(min(max(mul(add(t2477.y, 0.055f), 0.94786733f), 9.313226e-10f), 1.0f));
            let t2490 = ((t2489 - 1060439283i) >> 23u);
            let t2491 = sub(bitcast<f32>((t2489 - (t2490 << 23u))), 1.0f);
            let t2492 = mul(t2491, add(0.29726264f, mul(t2491, add(-0.27269801f, mul(t2491, 0.17063443f)))));
            let t2493 = add(-0.7213759f, mul(t2491, add(0.48046502f, mul(t2491, add(-0.35896185f, t2492)))));
            let t2494 = mul(add(f32(t2490), mul(t2491, add(1.4426997f, mul(t2491, t2493)))), 2.4f);
            let t2495 = i32(round(t2494));
            let t2496 = sub(t2494, f32(t2495));
            let t2497 = add(0.055507336f, mul(t2496, add(0.009671513f, mul(t2496, 0.0013264727f))));
            let t2498 = mul(t2496, add(0.6931472f, mul(t2496, add(0.24022242f, mul(t2496, t2497)))));
            let t2499 = select(bitcast<f32>((bitcast<i32>(add(1.0f, t2498)) + (t2495 << 23u))), mul(t2477.y,
                0.07739938f), (t2477.y < 0.04045f));
            let t2500 = bitcast<i32>(min(max(mul(add(t2477.z, 0.055f), 0.94786733f), 9.313226e-10f), 1.0f));
            let t2501 = ((t2500 - 1060439283i) >> 23u);
            let t2502 = sub(bitcast<f32>((t2500 - (t2501 << 23u))), 1.0f);
            let t2503 = mul(t2502, add(0.29726264f, mul(t2502, add(-0.27269801f, mul(t2502, 0.17063443f)))));
            let t2504 = add(-0.7213759f, mul(t2502, add(0.48046502f, mul(t2502, add(-0.35896185f, t2503)))));
            let t2505 = mul(add(f32(t2501), mul(t2502, add(1.4426997f, mul(t2502, t2504)))), 2.4f);
            let t2506 = i32(round(t2505));
            let t2507 = sub(t2505, f32(t2506));
            let t2508 = add(0.055507336f, mul(t2507, add(0.009671513f, mul(t2507, 0.0013264727f))));
            let t2509 = mul(t2507, add(0.6931472f, mul(t2507, add(0.24022242f, mul(t2507, t2508)))));
            let t2510 = select(bitcast<f32>((bitcast<i32>(add(1.0f, t2509)) + (t2506 << 23u))), mul(t2477.z,
                0.07739938f), (t2477.z < 0.04045f));
            t2474 = mul(t2471, t2488);
            t2475 = mul(t2472, t2499);
            t2476 = mul(t2473, t2510);
        }
        let t2511 = mul(t2467.metallic, t2469);
        let t2512 = uniforms();
        let t2513 = select(1.0f, at.depth, (0i < t2512.view.perspective));
        let t2514 = mul(mul(sub(at.pixel.x, t2512.view.axis.x), t2512.view.ray_step.x), t2513);
        let t2515 = mul(mul(sub(at.pixel.y, t2512.view.axis.y), t2512.view.ray_step.y), t2513);
        let t2516 = sub(0.0f, t2514);
        let t2517 = sub(0.0f, t2515);
        let t2518 = sub(0.0f, bitcast<f32>((bitcast<i32>(at.depth) ^ i32(-2147483648))));
        let t2519 = add(add(mul(t2516, t2516), mul(t2517, t2517)), mul(t2518, t2518));
        let t2520 = min(max(t2519, 1.323489e-23f), 1.2676506e30f);
        let t2521 = recip(square_root(t2520));
        let t2522 = (t2520 == t2519);
        let t2523 = select(0.0f, mul(t2516, t2521), t2522);
        let t2524 = select(0.0f, mul(t2517, t2521), t2522);
        let t2525 = select(0.0f, mul(t2518, t2521), t2522);
        let t2526 = max(mul(t2467.roughness, t2468), 0.04f);
        let t2527 = (0.0f < add(add(mul(t26, t26), mul(t27, t27)), mul(t28, t28)));
        let t2528 = add(mul(select(t2523, t26, t2527), t2523), mul(select(t2524, t27, t2527), t2524));
        let t2529 = (bitcast<i32>(add(t2528, mul(select(t2525, t28, t2527), t2525))) & 2147483647i);
        let t2530 = min(max(bitcast<f32>(t2529), 0.001f), 1.0f);
        let t2531 = sub(1.0f, t2511);
        let t2532 = mul(0.96f, t2531);
        let t2533 = mul(0.04f, t2531);
        let t2534 = mul(t2526, t2526);
        let t2535 = add(t2526, 1.0f);
        let t2536 = mul(mul(t2535, t2535), 0.125f);
        t2451 = mul(t1810, t2474);
        t2452 = mul(t1811, t2475);
        t2453 = mul(t1812, t2476);
        t2454 = t2523;
        t2455 = t2524;
        t2456 = t2525;
        t2457 = mul(t2474, t2532);
        t2458 = mul(t2475, t2532);
        t2459 = mul(t2476, t2532);
        t2460 = add(mul(t2474, t2511), t2533);
        t2461 = add(mul(t2475, t2511), t2533);
        t2462 = add(mul(t2476, t2511), t2533);
        t2463 = t2526;
        t2464 = mul(t2534, t2534);
        t2465 = t2530;
        t2466 = mul(t2530, recip(add(mul(t2530, sub(1.0f, t2536)), t2536)));
    }
    var t2537 = t2451;
    var t2538 = t2452;
    var t2539 = t2453;
    var t2540 = t1813;
    if t555 {
        let t2541 = this_split();
        var t2543 = t2451;
        var t2544 = t2452;
        var t2545 = t2453;
        var t2546 = t1813;
        for (var t2542 = next_light(0); t2542 < t2541.light_count; t2542 = next_light(t2542 + 1)) {
            let t2547 = t2543;
            let t2548 = t2544;
            let t2549 = t2545;
            let t2550 = t2546;
            let t2551 = load_light((t2541.lights + (t2542 * 5i)));
            let t2552 = (0.0f < add(add(mul(t26, t26), mul(t27, t27)), mul(t28, t28)));
            let t2553 = select(t2454, t26, t2552);
            let t2554 = select(t2455, t27, t2552);
            let t2555 = select(t2456, t28, t2552);
            let t2556 = !((draw.variant.features & 512i) == 0i);
            let t2557 = (t2551.kind == 1i);
            var t2558: f32;
            var t2559: f32;
            var t2560: f32;
            var t2561: f32;
            var t2562: f32;
            var t2563: f32;
            var t2564: f32;
            if (t2556 & t2557) {
                let t2565 = sub(t2551.position.x, t246);
                let t2566 = sub(t2551.position.y, t247);
                let t2567 = sub(t2551.position.z, t248);
                let t2568 = max(add(add(mul(t2565, t2565), mul(t2566, t2566)), mul(t2567, t2567)), 1.323489e-23f);
                let t2569 = recip(square_root(min(t2568, 1.2676506e30f)));
                let t2570 = mul(t2565, t2569);
                let t2571 = mul(t2566, t2569);
                let t2572 = mul(t2567, t2569);
                let t2573 = min(mul(t2569, t2569), 1099511600000.0f);
                t2558 = t2570;
                t2559 = t2571;
                t2560 = t2572;
                t2561 = mul(t2551.color.x, t2573);
                t2562 = mul(t2551.color.y, t2573);
                t2563 = mul(t2551.color.z, t2573);
                t2564 = add(add(mul(t2553, t2570), mul(t2554, t2571)), mul(t2555, t2572));
            } else {
                var t2574: f32;
                var t2575: f32;
                var t2576: f32;
                var t2577: f32;
                var t2578: f32;
                var t2579: f32;
                var t2580: f32;
                if (t2556 & (t2551.kind == 2i)) {
                    let t2581 = sub(t2551.position.x, t246);
                    let t2582 = sub(t2551.position.y, t247);
                    let t2583 = sub(t2551.position.z, t248);
                    let t2584 = add(add(mul(t2581, t2581), mul(t2582, t2582)), mul(t2583, t2583));
                    let t2585 = mul(min(t2584, 1.2676506e30f), t2551.per_range2);
                    var t2586 = 0.0f;
                    var t2587 = 0.0f;
                    var t2588 = 0.0f;
                    var t2589 = 0.0f;
                    var t2590 = 0.0f;
                    var t2591 = 0.0f;
                    var t2592 = 0.0f;
                    if (t2585 < 1.0f) {
                        let t2593 = recip(square_root(min(max(t2584, 1.323489e-23f), 1.2676506e30f)));
                        let t2594 = mul(t2581, t2593);
                        let t2595 = mul(t2582, t2593);
                        let t2596 = mul(t2583, t2593);
                        let t2597 = min(mul(t2593, t2593), 1099511600000.0f);
                        let t2598 = add(add(mul(t2594, t2551.toward.x), mul(t2595, t2551.toward.y)), mul(t2596,
                            t2551.toward.z));
                        let t2599 = min(max(add(mul(t2598, t2551.cone_scale), t2551.cone_offset), 0.0f), 1.0f);
                        let t2600 = min(t2585, 1.0f);
                        let t2601 = mul(mul(sub(1.0f, mul(t2600, t2600)), t2599), t2599);
                        let t2602 = select(0.0f, add(add(mul(t2553, t2594), mul(t2554, t2595)), mul(t2555, t2596)),
                            (0.0f < t2601));
                        t2586 = t2594;
                        t2587 = t2595;
                        t2588 = t2596;
                        t2589 = mul(mul(t2551.color.x, t2597), t2601);
                        t2590 = mul(mul(t2551.color.y, t2597), t2601);
                        t2591 = mul(mul(t2551.color.z, t2597), t2601);
                        t2592 = t2602;
                    }
                    t2574 = t2586;
                    t2575 = t2587;
                    t2576 = t2588;
                    t2577 = t2589;
                    t2578 = t2590;
                    t2579 = t2591;
                    t2580 = t2592;
                } else {
                    var t2603 = t2551.toward.x;
                    var t2604 = t2551.toward.y;
                    var t2605 = t2551.toward.z;
                    var t2606 = t2551.color.x;
                    var t2607 = t2551.color.y;
                    var t2608 = t2551.color.z;
                    var t2609: f32;
                    if (t2551.kind == 3i) {
                        t2603 = 0.0f;
                        t2604 = 0.0f;
                        t2605 = 0.0f;
                        t2606 = 0.0f;
                        t2607 = 0.0f;
                        t2608 = 0.0f;
                        t2609 = 1.0f;
                    } else {
                        let t2610 = add(add(mul(t2553, t2551.toward.x), mul(t2554, t2551.toward.y)), mul(t2555,
                            t2551.toward.z));
                        t2609 = t2610;
                    }
                    t2574 = t2603;
                    t2575 = t2604;
                    t2576 = t2605;
                    t2577 = t2606;
                    t2578 = t2607;
                    t2579 = t2608;
                    t2580 = t2609;
                }
                t2558 = t2574;
                t2559 = t2575;
                t2560 = t2576;
                t2561 = t2577;
                t2562 = t2578;
                t2563 = t2579;
                t2564 = t2580;
            }
            let t2611 = min(max(t2564, 0.001f), 1.0f);
            var t2612 = t2547;
            var t2613 = t2548;
            var t2614 = t2549;
            var t2615 = t2550;
            if (0.0f < t2611) {
                let t2616 = (!((draw.variant.features & 524288i) == 0i) & (0i < (draw.variant.features & t2551.receivers)));
                let t2617 = (((draw.variant.features & 8389120i) == 8389120i) & (t2557 | (t2551.kind == 2i)));
                var t2618 = t2561;
                var t2619 = t2562;
                var t2620 = t2563;
                var t2621 = t2550;
                if (t2616 | t2617) {
                    var t2622 = t2561;
                    var t2623 = t2562;
                    var t2624 = t2563;
                    if t2617 {
                        let t2625 = uniforms();
                        let t2626 = min(max(sub(t2551.position.x, t246), -1099511600000.0f), 1099511600000.0f);
                        let t2627 = min(max(sub(t2551.position.y, t247), -1099511600000.0f), 1099511600000.0f);
                        let t2628 = min(max(sub(t2551.position.z, t248), -1099511600000.0f), 1099511600000.0f);
                        let t2629 = max(add(add(mul(t2626, t2626), mul(t2627, t2627)), mul(t2628, t2628)),
                            1.323489e-23f);
                        let t2630 = mul(t2625.air.medium.slope.x, min(max(t2551.position.x, -1099511600000.0f),
                            1099511600000.0f));
                        let t2631 = mul(t2625.air.medium.slope.y, min(max(t2551.position.y, -1099511600000.0f),
                            1099511600000.0f));
                        let t2632 = mul(t2625.air.medium.slope.z, min(max(t2551.position.z, -1099511600000.0f),
                            1099511600000.0f));
                        let t2633 = add(t2625.air.medium.at_eye, add(add(t2630, t2631), t2632));
                        let t2634 = min(max(t2633, -60.0f), 40.0f);
                        let t2635 = i32(round(t2634));
                        let t2636 = sub(t2634, f32(t2635));
                        let t2637 = add(0.055507336f, mul(t2636, add(0.009671513f, mul(t2636, 0.0013264727f))));
                        let t2638 = mul(t2636, add(0.6931472f, mul(t2636, add(0.24022242f, mul(t2636, t2637)))));
                        let t2639 = bitcast<f32>((bitcast<i32>(add(1.0f, t2638)) + (t2635 << 23u)));
                        let t2640 = mul(t2625.air.medium.slope.x, min(max(t246, -1099511600000.0f),
                            1099511600000.0f));
                        let t2641 = mul(t2625.air.medium.slope.y, min(max(t247, -1099511600000.0f),
                            1099511600000.0f));
                        let t2642 = mul(t2625.air.medium.slope.z, min(max(t248, -1099511600000.0f),
                            1099511600000.0f));
                        let t2643 = add(t2625.air.medium.at_eye, add(add(t2640, t2641), t2642));
                        let t2644 = min(max(t2643, -60.0f), 40.0f);
                        let t2645 = i32(round(t2644));
                        let t2646 = sub(t2644, f32(t2645));
                        let t2647 = add(0.055507336f, mul(t2646, add(0.009671513f, mul(t2646, 0.0013264727f))));
                        let t2648 = mul(t2646, add(0.6931472f, mul(t2646, add(0.24022242f, mul(t2646, t2647)))));
                        let t2649 = bitcast<f32>((bitcast<i32>(add(1.0f, t2648)) + (t2645 << 23u)));
                        let t2650 = mul(bitcast<f32>((bitcast<i32>(sub(t2633, t2643)) & 2147483647i)), 0.6931472f);
                        let t2651 = min(t2650, 0.0625f);
                        let t2652 = mul(bitcast<f32>((bitcast<i32>(sub(t2639, t2649)) & 2147483647i)),
                            recip(min(max(t2650, 0.0625f), 1.2676506e30f)));
                        let t2653 = select(max(t2652, min(t2639, t2649)), mul(add(t2639, t2649), sub(0.5f,
                            mul(mul(t2651, t2651), 0.041666668f))), (t2650 < 0.0625f));
                        let t2654 = mul(square_root(min(t2629, 1.2676506e30f)), t2653);
                        let t2655 = mul(min(max(t2654, 0.0f), 27.0f), -1.442695f);
                        let t2656 = i32(round(t2655));
                        let t2657 = sub(t2655, f32(t2656));
                        let t2658 = add(0.055507336f, mul(t2657, add(0.009671513f, mul(t2657, 0.0013264727f))));
                        let t2659 = mul(t2657, add(0.6931472f, mul(t2657, add(0.24022242f, mul(t2657, t2658)))));
                        let t2660 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2659)) + (t2656 << 23u))),
                            (t2654 < 27.0f));
                        t2622 = mul(t2561, t2660);
                        t2623 = mul(t2562, t2660);
                        t2624 = mul(t2563, t2660);
                    }
                    var t2661 = t2622;
                    var t2662 = t2623;
                    var t2663 = t2624;
                    var t2664 = t2550;
                    if t2616 {
                        var t2666 = -1.0f;
                        for (var t2665 = 0; t2665 < t2551.maps.count; t2665++) {
                            let t2667 = t2666;
                            let t2668 = (t2667 < 0.0f);
                            var t2669 = t2667;
                            if t2668 {
                                let t2670 = load_shadow_map(split_shadow_maps() + (t2551.maps.first + t2665) * SHADOW_MAP_VEC4S);
                                let t2671 = add(add(mul(t2670.rows.x.x, t246), mul(t2670.rows.x.y, t247)),
                                    mul(t2670.rows.x.z, t248));
                                let t2672 = add(t2671, t2670.rows.x.w);
                                let t2673 = add(add(mul(t2670.rows.y.x, t246), mul(t2670.rows.y.y, t247)),
                                    mul(t2670.rows.y.z, t248));
                                let t2674 = add(t2673, t2670.rows.y.w);
                                let t2675 = add(add(mul(t2670.rows.depth.x, t246), mul(t2670.rows.depth.y, t247)),
                                    mul(t2670.rows.depth.z, t248));
                                let t2676 = add(t2675, t2670.rows.depth.w);
                                let t2677 = (0i < t2670.perspective);
                                var t2678: f32;
                                var t2679: f32;
                                var t2680: f32;
                                var t2681 = 1.0f;
                                if t2677 {
                                    let t2682 = recip(min(max(t2676, 7.888609e-31f), 1.2676506e30f));
                                    t2678 = sub(mul(t2672, t2682), 0.5f);
                                    t2679 = sub(mul(t2674, t2682), 0.5f);
                                    t2680 = t2682;
                                    t2681 = select(0.0f, t2676, (8.6736174e-19f < t2676));
                                } else {
                                    t2678 = sub(t2672, 0.5f);
                                    t2679 = sub(t2674, 0.5f);
                                    t2680 = bitcast<f32>((bitcast<i32>(t2676) ^ i32(-2147483648)));
                                }
                                let t2683 = min(max(t2678, 1.5f), sub(t2670.size.x, 2.5f));
                                let t2684 = min(max(t2679, 1.5f), sub(t2670.size.y, 2.5f));
                                let t2685 = select(0.0f, t2681, ((t2683 == t2678) & (t2684 == t2679)));
                                let t2686 = (t2668 & (0.0f < t2685));
                                var t2687 = t2667;
                                if t2686 {
                                    var t2688 = t2670.source.x;
                                    var t2689 = t2670.source.y;
                                    var t2690 = t2670.source.z;
                                    if t2677 {
                                        t2688 = sub(t2670.source.x, t246);
                                        t2689 = sub(t2670.source.y, t247);
                                        t2690 = sub(t2670.source.z, t248);
                                    }
                                    let t2691 = max(add(add(mul(t105, t2688), mul(t106, t2689)), mul(t107, t2690)),
                                        mul(t2685, 0.05f));
                                    let t2692 = recip(min(max(t2691, 7.888609e-31f), 1.2676506e30f));
                                    var t2693 = t2670.rounding;
                                    if t2677 {
                                        t2693 = mul(t2670.rounding, t2680);
                                    }
                                    let t2694 = add(add(mul(t105, t2670.right.x), mul(t106, t2670.right.y)),
                                        mul(t107, t2670.right.z));
                                    let t2695 = add(add(mul(t105, t2670.down.x), mul(t106, t2670.down.y)),
                                        mul(t107, t2670.down.z));
                                    let t2696 = bitcast<f32>((bitcast<i32>(t2692) ^ i32(-2147483648)));
                                    let t2697 = mul(t2694, t2696);
                                    let t2698 = mul(t2695, t2696);
                                    let t2699 = add(t2680, add(mul(mul(t2670.texel, 0.6f), t2692), t2693));
                                    let t2700 = i32(t2683);
                                    let t2701 = i32(t2684);
                                    let t2702 = sub(t2683, f32(t2700));
                                    let t2703 = sub(t2684, f32(t2701));
                                    let t2704 = load_image(split_images() + t2670.image * IMAGE_VEC4S);
                                    let t2705 = ((t2704.planes.depth + ((t2701 - 1i) * t2704.width)) + (t2700 - 1i));
                                    let t2706 = sub(1.0f, t2702);
                                    let t2707 = mul(t2706, t2706);
                                    let t2708 = mul(mul(t2707, t2706), 0.16666667f);
                                    let t2709 = mul(t2702, t2702);
                                    let t2710 = mul(mul(t2709, t2702), 0.16666667f);
                                    let t2711 = add(sub(0.6666667f, t2709), mul(3.0f, t2710));
                                    let t2712 = add(sub(0.6666667f, t2707), mul(3.0f, t2708));
                                    let t2713 = sub(1.0f, t2703);
                                    let t2714 = mul(t2713, t2713);
                                    let t2715 = mul(mul(t2714, t2713), 0.16666667f);
                                    let t2716 = mul(t2703, t2703);
                                    let t2717 = mul(mul(t2716, t2703), 0.16666667f);
                                    let t2718 = add(max(mul(t2697, sub(-1.0f, t2702)), 0.0f), t2699);
                                    let t2719 = add(max(mul(t2697, sub(0.0f, t2702)), 0.0f), t2699);
                                    let t2720 = add(max(mul(t2697, t2706), 0.0f), t2699);
                                    let t2721 = add(max(mul(t2697, sub(2.0f, t2702)), 0.0f), t2699);
                                    let t2722 = max(mul(t2698, sub(-1.0f, t2703)), 0.0f);
                                    let t2723 = select(0.0f, t2711, (add(t2719,
                                        t2722) < bitcast<f32>(arena[(t2705 + 1i)])));
                                    let t2724 = add(select(0.0f, t2708, (add(t2718,
                                        t2722) < bitcast<f32>(arena[t2705]))), t2723);
                                    let t2725 = select(0.0f, t2712, (add(t2720,
                                        t2722) < bitcast<f32>(arena[(t2705 + 2i)])));
                                    let t2726 = select(0.0f, t2710, (add(t2721,
                                        t2722) < bitcast<f32>(arena[(t2705 + 3i)])));
                                    let t2727 = (t2705 + t2704.width);
                                    let t2728 = max(mul(t2698, sub(0.0f, t2703)), 0.0f);
                                    let t2729 = select(0.0f, t2711, (add(t2719,
                                        t2728) < bitcast<f32>(arena[(t2727 + 1i)])));
                                    let t2730 = add(select(0.0f, t2708, (add(t2718,
                                        t2728) < bitcast<f32>(arena[t2727]))), t2729);
                                    let t2731 = select(0.0f, t2712, (add(t2720,
                                        t2728) < bitcast<f32>(arena[(t2727 + 2i)])));
                                    let t2732 = select(0.0f, t2710, (add(t2721,
                                        t2728) < bitcast<f32>(arena[(t2727 + 3i)])));
                                    let t2733 = mul(add(t2730, add(t2731, t2732)), add(sub(0.6666667f, t2716),
                                        mul(3.0f, t2717)));
                                    let t2734 = (t2727 + t2704.width);
                                    let t2735 = max(mul(t2698, t2713), 0.0f);
                                    let t2736 = select(0.0f, t2711, (add(t2719,
                                        t2735) < bitcast<f32>(arena[(t2734 + 1i)])));
                                    let t2737 = add(select(0.0f, t2708, (add(t2718,
                                        t2735) < bitcast<f32>(arena[t2734]))), t2736);
                                    let t2738 = select(0.0f, t2712, (add(t2720,
                                        t2735) < bitcast<f32>(arena[(t2734 + 2i)])));
                                    let t2739 = select(0.0f, t2710, (add(t2721,
                                        t2735) < bitcast<f32>(arena[(t2734 + 3i)])));
                                    let t2740 = mul(add(t2737, add(t2738, t2739)), add(sub(0.6666667f, t2714),
                                        mul(3.0f, t2715)));
                                    let t2741 = add(add(add(0.0f, mul(add(t2724, add(t2725, t2726)), t2715)),
                                        t2733), t2740);
                                    let t2742 = (t2734 + t2704.width);
                                    let t2743 = max(mul(t2698, sub(2.0f, t2703)), 0.0f);
                                    let t2744 = select(0.0f, t2711, (add(t2719,
                                        t2743) < bitcast<f32>(arena[(t2742 + 1i)])));
                                    let t2745 = add(select(0.0f, t2708, (add(t2718,
                                        t2743) < bitcast<f32>(arena[t2742]))), t2744);
                                    let t2746 = select(0.0f, t2712, (add(t2720,
                                        t2743) < bitcast<f32>(arena[(t2742 + 2i)])));
                                    let t2747 = select(0.0f, t2710, (add(t2721,
                                        t2743) < bitcast<f32>(arena[(t2742 + 3i)])));
                                    let t2748 = select(t2667, add(t2741, mul(add(t2745, add(t2746, t2747)),
                                        t2717)), t2686);
                                    t2687 = t2748;
                                }
                                t2669 = t2687;
                            }
                            t2666 = t2669;
                        }
                        let t2749 = min(max(sub(1.0f, mul(t2666, 1.0000153f)), 0.0f), 1.0f);
                        var t2750 = t2550;
                        if t198 {
                            let t2751 = mul(add(add(mul(t2622, 0.2126f), mul(t2623, 0.7152f)), mul(t2624,
                                0.0722f)), min(max(t2611, 0.0f), 1.0f));
                            t2750 = add(t2550, mul(t2751, sub(1.0f, t2749)));
                        }
                        t2661 = mul(t2622, t2749);
                        t2662 = mul(t2623, t2749);
                        t2663 = mul(t2624, t2749);
                        t2664 = t2750;
                    }
                    t2618 = t2661;
                    t2619 = t2662;
                    t2620 = t2663;
                    t2621 = t2664;
                }
                var t2752: f32;
                var t2753: f32;
                var t2754: f32;
                if (t2551.kind == 3i) {
                    let t2755 = add(add(mul(t2553, t2551.toward.x), mul(t2554, t2551.toward.y)), mul(t2555,
                        t2551.toward.z));
                    let t2756 = min(max(add(mul(t2755, 0.5f), 0.5f), 0.0f), 1.0f);
                    let t2757 = sub(1.0f, t2756);
                    let t2758 = mul(add(mul(t2551.color.x, t2756), mul(t2551.ground.x, t2757)), add(t2457, t2460));
                    let t2759 = mul(add(mul(t2551.color.y, t2756), mul(t2551.ground.y, t2757)), add(t2458, t2461));
                    let t2760 = mul(add(mul(t2551.color.z, t2756), mul(t2551.ground.z, t2757)), add(t2459, t2462));
                    t2752 = t2758;
                    t2753 = t2759;
                    t2754 = t2760;
                } else {
                    let t2761 = add(t2558, t2454);
                    let t2762 = add(t2559, t2455);
                    let t2763 = add(t2560, t2456);
                    let t2764 = add(add(mul(t2761, t2761), mul(t2762, t2762)), mul(t2763, t2763));
                    let t2765 = min(max(t2764, 1.323489e-23f), 1.2676506e30f);
                    let t2766 = recip(square_root(t2765));
                    let t2767 = (t2765 == t2764);
                    let t2768 = select(0.0f, mul(t2761, t2766), t2767);
                    let t2769 = select(0.0f, mul(t2762, t2766), t2767);
                    let t2770 = select(0.0f, mul(t2763, t2766), t2767);
                    let t2771 = max(add(add(mul(t2553, t2768), mul(t2554, t2769)), mul(t2555, t2770)), 0.001f);
                    let t2772 = min(t2771, 1.0f);
                    let t2773 = max(add(add(mul(t2454, t2768), mul(t2455, t2769)), mul(t2456, t2770)), 0.001f);
                    let t2774 = sub(1.0f, min(t2773, 1.0f));
                    let t2775 = mul(t2774, t2774);
                    let t2776 = mul(mul(t2775, t2775), t2774);
                    let t2777 = add(t2460, mul(sub(1.0f, t2460), t2776));
                    let t2778 = add(t2461, mul(sub(1.0f, t2461), t2776));
                    let t2779 = add(t2462, mul(sub(1.0f, t2462), t2776));
                    let t2780 = max(add(mul(sub(mul(t2772, t2464), t2772), t2772), 1.0f), t2464);
                    let t2781 = add(t2463, 1.0f);
                    let t2782 = mul(mul(t2781, t2781), 0.125f);
                    let t2783 = mul(mul(t2464, t2466), mul(t2611, recip(add(mul(t2611, sub(1.0f, t2782)), t2782))));
                    let t2784 = mul(t2783, recip(mul(mul(t2780, t2780), add(mul(mul(4.0f, t2611), t2465),
                        0.001f))));
                    let t2785 = mul(mul(t2618, t2611), add(mul(sub(1.0f, t2777), t2457), mul(t2777, t2784)));
                    let t2786 = mul(mul(t2619, t2611), add(mul(sub(1.0f, t2778), t2458), mul(t2778, t2784)));
                    let t2787 = mul(mul(t2620, t2611), add(mul(sub(1.0f, t2779), t2459), mul(t2779, t2784)));
                    t2752 = t2785;
                    t2753 = t2786;
                    t2754 = t2787;
                }
                t2612 = add(t2547, mul(t2752, t228));
                t2613 = add(t2548, mul(t2753, t228));
                t2614 = add(t2549, mul(t2754, t228));
                t2615 = t2621;
            }
            t2543 = t2612;
            t2544 = t2613;
            t2545 = t2614;
            t2546 = t2615;
        }
        t2537 = t2543;
        t2538 = t2544;
        t2539 = t2545;
        t2540 = t2546;
    }
    var t2788 = t2436;
    var t2789 = t2437;
    var t2790 = t2438;
    if t555 {
        let t2791 = load_factors(draw.material + MATERIAL_FACTORS);
        var t2792 = t2791.emissive.x;
        var t2793 = t2791.emissive.y;
        var t2794 = t2791.emissive.z;
        if !((draw.variant.maps & 16i) == 0i) {
            let t2795 = sample_map(draw, at, taps, 16);
            let t2796 = bitcast<i32>(min(max(mul(add(t2795.x, 0.055f), 0.94786733f), 9.313226e-10f), 1.0f));
            let t2797 = ((t2796 - 1060439283i) >> 23u);
            let t2798 = sub(bitcast<f32>((t2796 - (t2797 << 23u))), 1.0f);
            let t2799 = mul(t2798, add(0.29726264f, mul(t2798, add(-0.27269801f, mul(t2798, 0.17063443f)))));
            let t2800 = add(-0.7213759f, mul(t2798, add(0.48046502f, mul(t2798, add(-0.35896185f, t2799)))));
            let t2801 = mul(add(f32(t2797), mul(t2798, add(1.4426997f, mul(t2798, t2800)))), 2.4f);
            let t2802 = i32(round(t2801));
            let t2803 = sub(t2801, f32(t2802));
            let t2804 = add(0.055507336f, mul(t2803, add(0.009671513f, mul(t2803, 0.0013264727f))));
            let t2805 = mul(t2803, add(0.6931472f, mul(t2803, add(0.24022242f, mul(t2803, t2804)))));
            let t2806 = select(bitcast<f32>((bitcast<i32>(add(1.0f, t2805)) + (t2802 << 23u))), mul(t2795.x,
                0.07739938f), (t2795.x < 0.04045f));
            let t2807 = bitcast<i32>(min(max(mul(add(t2795.y, 0.055f), 0.94786733f), 9.313226e-10f), 1.0f));
            let t2808 = ((t2807 - 1060439283i) >> 23u);
            let t2809 = sub(bitcast<f32>((t2807 - (t2808 << 23u))), 1.0f);
            let t2810 = mul(t2809, add(0.29726264f, mul(t2809, add(-0.27269801f, mul(t2809, 0.17063443f)))));
            let t2811 = add(-0.7213759f, mul(t2809, add(0.48046502f, mul(t2809, add(-0.35896185f, t2810)))));
            let t2812 = mul(add(f32(t2808), mul(t2809, add(1.4426997f, mul(t2809, t2811)))), 2.4f);
            let t2813 = i32(round(t2812));
            let t2814 = sub(t2812, f32(t2813));
            let t2815 = add(0.055507336f, mul(t2814, add(0.009671513f, mul(t2814, 0.0013264727f))));
            let t2816 = mul(t2814, add(0.6931472f, mul(t2814, add(0.24022242f, mul(t2814, t2815)))));
            let t2817 = select(bitcast<f32>((bitcast<i32>(add(1.0f, t2816)) + (t2813 << 23u))), mul(t2795.y,
                0.07739938f), (t2795.y < 0.04045f));
            let t2818 = bitcast<i32>(min(max(mul(add(t2795.z, 0.055f), 0.94786733f), 9.313226e-10f), 1.0f));
            let t2819 = ((t2818 - 1060439283i) >> 23u);
            let t2820 = sub(bitcast<f32>((t2818 - (t2819 << 23u))), 1.0f);
            let t2821 = mul(t2820, add(0.29726264f, mul(t2820, add(-0.27269801f, mul(t2820, 0.17063443f)))));
            let t2822 = add(-0.7213759f, mul(t2820, add(0.48046502f, mul(t2820, add(-0.35896185f, t2821)))));
            let t2823 = mul(add(f32(t2819), mul(t2820, add(1.4426997f, mul(t2820, t2822)))), 2.4f);
            let t2824 = i32(round(t2823));
            let t2825 = sub(t2823, f32(t2824));
            let t2826 = add(0.055507336f, mul(t2825, add(0.009671513f, mul(t2825, 0.0013264727f))));
            let t2827 = mul(t2825, add(0.6931472f, mul(t2825, add(0.24022242f, mul(t2825, t2826)))));
            let t2828 = select(bitcast<f32>((bitcast<i32>(add(1.0f, t2827)) + (t2824 << 23u))), mul(t2795.z,
                0.07739938f), (t2795.z < 0.04045f));
            t2792 = mul(t2791.emissive.x, t2806);
            t2793 = mul(t2791.emissive.y, t2817);
            t2794 = mul(t2791.emissive.z, t2828);
        }
        let t2829 = min(max(add(t2537, t2792), 0.0f), 1.1529215e18f);
        let t2830 = min(max(add(t2538, t2793), 0.0f), 1.1529215e18f);
        let t2831 = min(max(add(t2539, t2794), 0.0f), 1.1529215e18f);
        var t2832 = t2829;
        var t2833 = t2830;
        var t2834 = t2831;
        if !((draw.variant.state & 4096i) == 0i) {
            t2832 = mul(t2829, min(max(at.color.x, 0.0f), 1.0f));
            t2833 = mul(t2830, min(max(at.color.y, 0.0f), 1.0f));
            t2834 = mul(t2831, min(max(at.color.z, 0.0f), 1.0f));
        }
        let t2835 = bitcast<i32>(min(max(t2832, 9.313226e-10f), 1.0f));
        let t2836 = ((t2835 - 1060439283i) >> 23u);
        let t2837 = sub(bitcast<f32>((t2835 - (t2836 << 23u))), 1.0f);
        let t2838 = mul(t2837, add(0.29726264f, mul(t2837, add(-0.27269801f, mul(t2837, 0.17063443f)))));
        let t2839 = add(-0.7213759f, mul(t2837, add(0.48046502f, mul(t2837, add(-0.35896185f, t2838)))));
        let t2840 = mul(add(f32(t2836), mul(t2837, add(1.4426997f, mul(t2837, t2839)))), 0.45454544f);
        let t2841 = i32(round(t2840));
        let t2842 = sub(t2840, f32(t2841));
        let t2843 = add(0.055507336f, mul(t2842, add(0.009671513f, mul(t2842, 0.0013264727f))));
        let t2844 = mul(t2842, add(0.6931472f, mul(t2842, add(0.24022242f, mul(t2842, t2843)))));
        let t2845 = bitcast<i32>(min(max(t2833, 9.313226e-10f), 1.0f));
        let t2846 = ((t2845 - 1060439283i) >> 23u);
        let t2847 = sub(bitcast<f32>((t2845 - (t2846 << 23u))), 1.0f);
        let t2848 = mul(t2847, add(0.29726264f, mul(t2847, add(-0.27269801f, mul(t2847, 0.17063443f)))));
        let t2849 = add(-0.7213759f, mul(t2847, add(0.48046502f, mul(t2847, add(-0.35896185f, t2848)))));
        let t2850 = mul(add(f32(t2846), mul(t2847, add(1.4426997f, mul(t2847, t2849)))), 0.45454544f);
        let t2851 = i32(round(t2850));
        let t2852 = sub(t2850, f32(t2851));
        let t2853 = add(0.055507336f, mul(t2852, add(0.009671513f, mul(t2852, 0.0013264727f))));
        let t2854 = mul(t2852, add(0.6931472f, mul(t2852, add(0.24022242f, mul(t2852, t2853)))));
        let t2855 = bitcast<i32>(min(max(t2834, 9.313226e-10f), 1.0f));
        let t2856 = ((t2855 - 1060439283i) >> 23u);
        let t2857 = sub(bitcast<f32>((t2855 - (t2856 << 23u))), 1.0f);
        let t2858 = mul(t2857, add(0.29726264f, mul(t2857, add(-0.27269801f, mul(t2857, 0.17063443f)))));
        let t2859 = add(-0.7213759f, mul(t2857, add(0.48046502f, mul(t2857, add(-0.35896185f, t2858)))));
        let t2860 = mul(add(f32(t2856), mul(t2857, add(1.4426997f, mul(t2857, t2859)))), 0.45454544f);
        let t2861 = i32(round(t2860));
        let t2862 = sub(t2860, f32(t2861));
        let t2863 = add(0.055507336f, mul(t2862, add(0.009671513f, mul(t2862, 0.0013264727f))));
        let t2864 = mul(t2862, add(0.6931472f, mul(t2862, add(0.24022242f, mul(t2862, t2863)))));
        t2788 = bitcast<f32>((bitcast<i32>(add(1.0f, t2844)) + (t2841 << 23u)));
        t2789 = bitcast<f32>((bitcast<i32>(add(1.0f, t2854)) + (t2851 << 23u)));
        t2790 = bitcast<f32>((bitcast<i32>(add(1.0f, t2864)) + (t2861 << 23u)));
    }
    var t2865 = t2788;
    var t2866 = t2789;
    var t2867 = t2790;
    var t2868 = t5;
    if t198 {
        let t2869 = load_shadow_map(split_shadow_maps() + uniforms().ground.map * SHADOW_MAP_VEC4S);
        let t2870 = add(add(mul(t2869.rows.x.x, t246), mul(t2869.rows.x.y, t247)), mul(t2869.rows.x.z, t248));
        let t2871 = add(add(mul(t2869.rows.y.x, t246), mul(t2869.rows.y.y, t247)), mul(t2869.rows.y.z, t248));
        let t2872 = min(t2540, 1.2676506e30f);
        let t2873 = mul(sub(add(t2870, t2869.rows.x.w), 96.0f), t2869.weight);
        let t2874 = mul(sub(add(t2871, t2869.rows.y.w), 96.0f), t2869.weight);
        let t2875 = min(max(add(mul(t2873, t2873), mul(t2874, t2874)), 1.323489e-23f), 1.2676506e30f);
        let t2876 = min(max(mul(sub(1.0f, square_root(t2875)), 5.0f), 0.0f), 1.0f);
        let t2877 = add(t2872, add(add(mul(t2537, 0.2126f), mul(t2538, 0.7152f)), mul(t2539, 0.0722f)));
        let t2878 = min(mul(t2872, recip(min(max(t2877, 8.6736174e-19f), 1.2676506e30f))), 1.0f);
        let t2879 = mul(t2878, min(mul(mul(t2876, t2876), sub(3.0f, mul(2.0f, t2876))), 1.0f));
        let t2880 = select(0.0f, t2879, (0.00024414063f <= bitcast<f32>((bitcast<i32>(t2879) & 2147483647i))));
        t2865 = 0.0f;
        t2866 = 0.0f;
        t2867 = 0.0f;
        t2868 = t2880;
    }
    var t2881 = t2865;
    var t2882 = t2866;
    var t2883 = t2867;
    if t1 {
        let t2884 = uniforms();
        var t2885: f32;
        var t2886: f32;
        var t2887: f32;
        if t25 {
            t2885 = add(mul(t26, 0.5f), 0.5f);
            t2886 = add(mul(t27, 0.5f), 0.5f);
            t2887 = add(mul(t28, 0.5f), 0.5f);
        } else {
            var t2888: f32;
            var t2889: f32;
            var t2890: f32;
            if (t0 == 7i) {
                t2888 = at.uv.uv.x;
                t2889 = at.uv.uv.y;
                t2890 = 0.0f;
            } else {
                var t2891: f32;
                if (t0 == 5i) {
                    t2891 = at.depth;
                } else {
                    let t2892 = mul(sub(at.pixel.x, t2884.view.axis.x), t2884.view.ray_step.x);
                    let t2893 = mul(sub(at.pixel.y, t2884.view.axis.y), t2884.view.ray_step.y);
                    let t2894 = min(max(add(add(mul(t2892, t2892), mul(t2893, t2893)), 1.0f), 1.323489e-23f),
                        1.2676506e30f);
                    let t2895 = select(at.depth, mul(square_root(t2894), at.depth), (0i < t2884.view.perspective));
                    t2891 = t2895;
                }
                let t2896 = mul(sub(t2884.view.grey_far, t2891), t2884.view.grey_scale);
                t2888 = t2896;
                t2889 = t2896;
                t2890 = t2896;
            }
            t2885 = t2888;
            t2886 = t2889;
            t2887 = t2890;
        }
        let t2897 = heap_word(0, (i32(round(mul(min(max(t2885, 0.0f), 1.0f), 255.0f))) + 16i));
        let t2898 = heap_word(0, (i32(round(mul(min(max(t2886, 0.0f), 1.0f), 255.0f))) + 16i));
        let t2899 = heap_word(0, (i32(round(mul(min(max(t2887, 0.0f), 1.0f), 255.0f))) + 16i));
        t2881 = bitcast<f32>(t2897);
        t2882 = bitcast<f32>(t2898);
        t2883 = bitcast<f32>(t2899);
    }
    var t2900 = t2868;
    if !((draw.variant.features & i32(-2147483648)) == 0i) {
        let t2901 = uniforms();
        let t2902 = max(t2868, 0.0f);
        var t2903: f32;
        if (t2901.glass.nearest < 0i) {
            t2903 = t2902;
        } else {
            let t2904 = max(add(mul(at.pixel.x, t2901.glass.scale.x), t2901.glass.shift.x), -1.0f);
            let t2905 = max(add(mul(at.pixel.y, t2901.glass.scale.y), t2901.glass.shift.y), -1.0f);
            let t2906 = load_image(split_images() + t2901.glass.nearest * IMAGE_VEC4S);
            let t2907 = max(i32(round(min(t2905, 65536.0f))), 0i);
            let t2908 = max(i32(round(min(t2904, 65536.0f))), 0i);
            let t2909 = (((min(t2907, (t2906.height - 1i)) - t2906.top) * t2906.width) + min(t2908,
                (t2906.width - 1i)));
            let t2910 = bitcast<f32>(arena[((t2906.planes.depth + (t2909 * 1i)) + 0i)]);
            let t2911 = load_image(split_images() + t2901.glass.second * IMAGE_VEC4S);
            let t2912 = (((min(t2907, (t2911.height - 1i)) - t2911.top) * t2911.width) + min(t2908,
                (t2911.width - 1i)));
            let t2913 = bitcast<f32>(arena[((t2911.planes.depth + (t2912 * 1i)) + 0i)]);
            let t2914 = add(bitcast<f32>((bitcast<i32>(at.slope.x) & 2147483647i)),
                bitcast<f32>((bitcast<i32>(at.slope.y) & 2147483647i)));
            let t2915 = mul(mul(t2914, select(1.0f, at.depth, (0i < t2901.view.perspective))), 0.5f);
            let t2916 = mul(bitcast<f32>((bitcast<i32>(at.depth) & 2147483647i)), 0.00012207031f);
            let t2917 = sub(at.depth, t2916);
            let t2918 = sub(t2917, select(0.0f, t2915, (0i < t2901.view.spread)));
            let t2919 = !(t2913 == 0.0f);
            var t2920: f32;
            if !((draw.variant.features & 1073741824i) == 0i) {
                let t2921 = select(1.0f, select(2.0f, 3.0f, (t2913 < t2918)), (t2919 & (mul(add(t2910, t2913),
                    0.5f) < t2917)));
                t2920 = t2921;
            } else {
                let t2922 = select(1.0f, select(3.0f, 2.0f, (t2919 & (t2918 <= t2913))),
                    ((t2910 == 0.0f) | (t2910 < t2918)));
                t2920 = t2922;
            }
            t2903 = select(-1.0f, t2902, (t2901.glass.first_drawn <= t2920));
        }
        t2900 = t2903;
    }
    let t2923 = !((draw.variant.features & 2048i) == 0i);
    var t2924 = 0.0f;
    if t2923 {
        let t2925 = uniforms();
        let t2926 = mul(sub(at.pixel.x, t2925.view.axis.x), t2925.view.ray_step.x);
        let t2927 = mul(sub(at.pixel.y, t2925.view.axis.y), t2925.view.ray_step.y);
        let t2928 = min(max(add(add(mul(t2926, t2926), mul(t2927, t2927)), 1.0f), 1.323489e-23f), 1.2676506e30f);
        let t2929 = select(at.depth, mul(square_root(t2928), at.depth), (0i < t2925.view.perspective));
        t2924 = t2929;
    }
    var t2930 = t2924;
    if ((draw.variant.features & 4194432i) == 128i) {
        let t2931 = uniforms();
        var t2932 = at.depth;
        if t2923 {
            t2932 = t2924;
        }
        var t2933: f32;
        if (t2931.fog.kind == 1i) {
            let t2934 = sub(t2932, t2931.fog.curve.near);
            let t2935 = div(min(max(t2934, t2931.fog.curve.onset), t2931.fog.curve.span), t2931.fog.curve.span);
            let t2936 = select(0.0f, t2935, (t2931.fog.curve.onset <= t2934));
            t2933 = min(mul(mul(t2936, t2936), sub(3.0f, mul(2.0f, t2936))), 1.0f);
        } else {
            let t2937 = min(max(mul(t2931.fog.curve.density, t2932), 0.0f), 4.2f);
            let t2938 = mul(mul(t2937, t2937), -1.442695f);
            let t2939 = i32(round(t2938));
            let t2940 = sub(t2938, f32(t2939));
            let t2941 = add(0.055507336f, mul(t2940, add(0.009671513f, mul(t2940, 0.0013264727f))));
            let t2942 = mul(t2940, add(0.6931472f, mul(t2940, add(0.24022242f, mul(t2940, t2941)))));
            let t2943 = sub(1.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t2942)) + (t2939 << 23u))));
            t2933 = t2943;
        }
        t2930 = t2933;
    }
    let t2944 = !((draw.variant.features & 4194304i) == 0i);
    var t2945 = t2930;
    if t2944 {
        let t2946 = uniforms();
        let t2947 = (0i < t2946.view.perspective);
        var t2948: f32;
        if t2947 {
            let t2949 = max(mul(sub(at.pixel.x, t2946.view.axis.x), t2946.view.ray_step.x), -1099511600000.0f);
            let t2950 = min(t2949, 1099511600000.0f);
            let t2951 = max(mul(sub(at.pixel.y, t2946.view.axis.y), t2946.view.ray_step.y), -1099511600000.0f);
            let t2952 = min(t2951, 1099511600000.0f);
            let t2953 = (0i < 1i);
            let t2954 = select(0.0f, t2950, t2953);
            let t2955 = select(0.0f, t2952, t2953);
            let t2956 = !t2953;
            let t2957 = min(max(add(add(mul(t2954, t2954), mul(t2955, t2955)), 1.0f), 1.323489e-23f),
                1.2676506e30f);
            let t2958 = square_root(t2957);
            let t2959 = recip(t2958);
            let t2960 = min(max(select(0.0f, t2950, t2956), -1099511600000.0f), 1099511600000.0f);
            let t2961 = min(max(select(0.0f, t2952, t2956), -1099511600000.0f), 1099511600000.0f);
            let t2962 = add(mul(t2946.air.medium.slope.x, t2960), mul(t2946.air.medium.slope.y, t2961));
            let t2963 = mul(t2946.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
            let t2964 = add(t2946.air.medium.at_eye, add(t2962, t2963));
            let t2965 = min(max(t2964, -60.0f), 40.0f);
            let t2966 = i32(round(t2965));
            let t2967 = sub(t2965, f32(t2966));
            let t2968 = add(0.055507336f, mul(t2967, add(0.009671513f, mul(t2967, 0.0013264727f))));
            let t2969 = mul(t2967, add(0.6931472f, mul(t2967, add(0.24022242f, mul(t2967, t2968)))));
            let t2970 = bitcast<f32>((bitcast<i32>(add(1.0f, t2969)) + (t2966 << 23u)));
            let t2971 = add(mul(t2946.air.medium.slope.x, mul(t2954, t2959)), mul(t2946.air.medium.slope.y,
                mul(t2955, t2959)));
            let t2972 = min(mul(min(max(at.depth, 0.0f), 1099511600000.0f), t2958), 1099511600000.0f);
            let t2973 = add(t2964, mul(add(t2971, mul(t2946.air.medium.slope.z, mul(-1.0f, t2959))), t2972));
            let t2974 = min(max(t2973, -60.0f), 40.0f);
            let t2975 = i32(round(t2974));
            let t2976 = sub(t2974, f32(t2975));
            let t2977 = add(0.055507336f, mul(t2976, add(0.009671513f, mul(t2976, 0.0013264727f))));
            let t2978 = mul(t2976, add(0.6931472f, mul(t2976, add(0.24022242f, mul(t2976, t2977)))));
            let t2979 = bitcast<f32>((bitcast<i32>(add(1.0f, t2978)) + (t2975 << 23u)));
            let t2980 = mul(bitcast<f32>((bitcast<i32>(sub(t2964, t2973)) & 2147483647i)), 0.6931472f);
            let t2981 = min(t2980, 0.0625f);
            let t2982 = mul(bitcast<f32>((bitcast<i32>(sub(t2970, t2979)) & 2147483647i)), recip(min(max(t2980,
                0.0625f), 1.2676506e30f)));
            let t2983 = select(max(t2982, min(t2970, t2979)), mul(add(t2970, t2979), sub(0.5f, mul(mul(t2981,
                t2981), 0.041666668f))), (t2980 < 0.0625f));
            t2948 = mul(t2972, t2983);
        } else {
            let t2984 = max(mul(sub(at.pixel.x, t2946.view.axis.x), t2946.view.ray_step.x), -1099511600000.0f);
            let t2985 = min(t2984, 1099511600000.0f);
            let t2986 = max(mul(sub(at.pixel.y, t2946.view.axis.y), t2946.view.ray_step.y), -1099511600000.0f);
            let t2987 = min(t2986, 1099511600000.0f);
            let t2988 = select(0.0f, t2985, t2947);
            let t2989 = select(0.0f, t2987, t2947);
            let t2990 = !t2947;
            let t2991 = min(max(add(add(mul(t2988, t2988), mul(t2989, t2989)), 1.0f), 1.323489e-23f),
                1.2676506e30f);
            let t2992 = square_root(t2991);
            let t2993 = recip(t2992);
            let t2994 = min(max(select(0.0f, t2985, t2990), -1099511600000.0f), 1099511600000.0f);
            let t2995 = min(max(select(0.0f, t2987, t2990), -1099511600000.0f), 1099511600000.0f);
            let t2996 = add(mul(t2946.air.medium.slope.x, t2994), mul(t2946.air.medium.slope.y, t2995));
            let t2997 = mul(t2946.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
            let t2998 = add(t2946.air.medium.at_eye, add(t2996, t2997));
            let t2999 = min(max(t2998, -60.0f), 40.0f);
            let t3000 = i32(round(t2999));
            let t3001 = sub(t2999, f32(t3000));
            let t3002 = add(0.055507336f, mul(t3001, add(0.009671513f, mul(t3001, 0.0013264727f))));
            let t3003 = mul(t3001, add(0.6931472f, mul(t3001, add(0.24022242f, mul(t3001, t3002)))));
            let t3004 = bitcast<f32>((bitcast<i32>(add(1.0f, t3003)) + (t3000 << 23u)));
            let t3005 = add(mul(t2946.air.medium.slope.x, mul(t2988, t2993)), mul(t2946.air.medium.slope.y,
                mul(t2989, t2993)));
            let t3006 = min(mul(min(max(at.depth, 0.0f), 1099511600000.0f), t2992), 1099511600000.0f);
            let t3007 = add(t2998, mul(add(t3005, mul(t2946.air.medium.slope.z, mul(-1.0f, t2993))), t3006));
            let t3008 = min(max(t3007, -60.0f), 40.0f);
            let t3009 = i32(round(t3008));
            let t3010 = sub(t3008, f32(t3009));
            let t3011 = add(0.055507336f, mul(t3010, add(0.009671513f, mul(t3010, 0.0013264727f))));
            let t3012 = mul(t3010, add(0.6931472f, mul(t3010, add(0.24022242f, mul(t3010, t3011)))));
            let t3013 = bitcast<f32>((bitcast<i32>(add(1.0f, t3012)) + (t3009 << 23u)));
            let t3014 = mul(bitcast<f32>((bitcast<i32>(sub(t2998, t3007)) & 2147483647i)), 0.6931472f);
            let t3015 = min(t3014, 0.0625f);
            let t3016 = mul(bitcast<f32>((bitcast<i32>(sub(t3004, t3013)) & 2147483647i)), recip(min(max(t3014,
                0.0625f), 1.2676506e30f)));
            let t3017 = select(max(t3016, min(t3004, t3013)), mul(add(t3004, t3013), sub(0.5f, mul(mul(t3015,
                t3015), 0.041666668f))), (t3014 < 0.0625f));
            t2948 = mul(t3006, t3017);
        }
        t2945 = t2948;
    }
    var t3018 = t2945;
    if t2944 {
        let t3019 = mul(min(max(t2945, 0.0f), 27.0f), -1.442695f);
        let t3020 = i32(round(t3019));
        let t3021 = sub(t3019, f32(t3020));
        let t3022 = add(0.055507336f, mul(t3021, add(0.009671513f, mul(t3021, 0.0013264727f))));
        let t3023 = mul(t3021, add(0.6931472f, mul(t3021, add(0.24022242f, mul(t3021, t3022)))));
        let t3024 = select(0.0f, bitcast<f32>((bitcast<i32>(add(1.0f, t3023)) + (t3020 << 23u))), (t2945 < 27.0f));
        t3018 = sub(1.0f, t3024);
    }
    let t3025 = ((draw.variant.features & 8388736i) == 8388736i);
    var t3026 = 0.0f;
    var t3027 = 0.0f;
    var t3028 = 0.0f;
    if t3025 {
        let t3029 = fog_color(vec2f(floor(add(at.pixel.x, 0.5f)), floor(add(at.pixel.y, 0.5f))), at.depth);
        t3026 = t3029.x;
        t3027 = t3029.y;
        t3028 = t3029.z;
    }
    var t3030 = 0.0f;
    if !((draw.variant.features & 128i) == 0i) {
        t3030 = t3018;
    }
    var t3031: f32;
    var t3032: f32;
    var t3033: f32;
    if t3025 {
        t3031 = t3026;
        t3032 = t3027;
        t3033 = t3028;
    } else {
        let t3034 = uniforms();
        t3031 = t3034.fog.color.x;
        t3032 = t3034.fog.color.y;
        t3033 = t3034.fog.color.z;
    }
    let t3035 = Shaded(vec4f(t2881, t2882, t2883, t2900), vec3f(t26, t27, t28), t3030, vec3f(t3031, t3032, t3033),
        Glass(vec3f(t857, t858, t859), vec4f(t2269, t2270, t2271, t2272)));
    return t3035;
}

fn blend(draw: Draw, shaded: Shaded, behind: vec4f) -> vec4f {
    var t0: f32;
    var t1: f32;
    var t2: f32;
    var t3: f32;
    if !((draw.variant.features & 4i) == 0i) {
        t0 = shaded.color.x;
        t1 = shaded.color.y;
        t2 = shaded.color.z;
        t3 = 2.0f;
    } else {
        var t4: f32;
        var t5: f32;
        var t6: f32;
        var t7: f32;
        if ((draw.variant.features & 65592i) == 0i) {
            let t8 = sub(1.0f, shaded.veil);
            let t9 = add(mul(shaded.color.x, t8), mul(shaded.fog.x, shaded.veil));
            let t10 = add(mul(shaded.color.y, t8), mul(shaded.fog.y, shaded.veil));
            let t11 = add(mul(shaded.color.z, t8), mul(shaded.fog.z, shaded.veil));
            t4 = select(0.0f, min(t9, 1.1529215e18f), (9.094947e-13f <= t9));
            t5 = select(0.0f, min(t10, 1.1529215e18f), (9.094947e-13f <= t10));
            t6 = select(0.0f, min(t11, 1.1529215e18f), (9.094947e-13f <= t11));
            t7 = 1.0f;
        } else {
            let t12 = (draw.variant.features & 56i);
            var t13: f32;
            var t14: f32;
            var t15: f32;
            var t16: f32;
            if (t12 == 0i) {
                var t17: f32;
                var t18: f32;
                var t19: f32;
                if !((draw.variant.features & 8388608i) == 0i) {
                    let t20 = uniforms();
                    let t21 = !((t20.tone.translucent & 1i) == 0i);
                    var t22: f32;
                    var t23: f32;
                    var t24: f32;
                    var t25: f32;
                    if (((t20.tone.exposure == 1.0f) & (t20.tone.curve == 0i)) & !t21) {
                        t22 = shaded.fog.x;
                        t23 = shaded.fog.y;
                        t24 = shaded.fog.z;
                        t25 = 1.0f;
                    } else {
                        let t26 = (1.0f < 2.0f);
                        let t27 = select(1.0f, t20.tone.exposure, t26);
                        let t28 = min(max(mul(shaded.fog.x, t27), 0.0f), 1.1529215e18f);
                        let t29 = min(max(mul(shaded.fog.y, t27), 0.0f), 1.1529215e18f);
                        let t30 = min(max(mul(shaded.fog.z, t27), 0.0f), 1.1529215e18f);
                        var t31 = t28;
                        var t32 = t29;
                        var t33 = t30;
                        var t34 = 1.0f;
                        if t21 {
                            let t35 = min(max(min(min(1.0f, 1.0f), sub(4.0f, 1.0f)), max(max(t28, t29), t30)),
                                1.0f);
                            let t36 = recip(max(t35, 9.536743e-7f));
                            t31 = mul(t28, t36);
                            t32 = mul(t29, t36);
                            t33 = mul(t30, t36);
                            t34 = t35;
                        }
                        var t37: f32;
                        var t38: f32;
                        var t39: f32;
                        if (t20.tone.curve == 1i) {
                            t37 = mul(t31, recip(add(1.0f, t31)));
                            t38 = mul(t32, recip(add(1.0f, t32)));
                            t39 = mul(t33, recip(add(1.0f, t33)));
                        } else {
                            var t40: f32;
                            var t41: f32;
                            var t42: f32;
                            if (t20.tone.curve == 2i) {
                                let t43 = mul(t31, 1.6666666f);
                                let t44 = mul(t32, 1.6666666f);
                                let t45 = mul(t33, 1.6666666f);
                                let t46 = min(add(add(mul(t43, 0.59719f), mul(t44, 0.35458f)), mul(t45, 0.04823f)),
                                    1073741800.0f);
                                let t47 = mul(sub(mul(t46, add(t46, 0.0245786f)), 9.0537e-5f), recip(add(mul(t46,
                                    add(mul(0.983729f, t46), 0.432951f)), 0.238081f)));
                                let t48 = min(add(add(mul(t43, 0.076f), mul(t44, 0.90834f)), mul(t45, 0.01566f)),
                                    1073741800.0f);
                                let t49 = mul(sub(mul(t48, add(t48, 0.0245786f)), 9.0537e-5f), recip(add(mul(t48,
                                    add(mul(0.983729f, t48), 0.432951f)), 0.238081f)));
                                let t50 = min(add(add(mul(t43, 0.0284f), mul(t44, 0.13383f)), mul(t45, 0.83777f)),
                                    1073741800.0f);
                                let t51 = mul(sub(mul(t50, add(t50, 0.0245786f)), 9.0537e-5f), recip(add(mul(t50,
                                    add(mul(0.983729f, t50), 0.432951f)), 0.238081f)));
                                t40 = add(add(mul(t47, 1.60475f), mul(t49, -0.53108f)), mul(t51, -0.07367f));
                                t41 = add(add(mul(t47, -0.10208f), mul(t49, 1.10813f)), mul(t51, -0.00605f));
                                t42 = add(add(mul(t47, -0.00327f), mul(t49, -0.07276f)), mul(t51, 1.07602f));
                            } else {
                                var t52: f32;
                                var t53: f32;
                                var t54: f32;
                                if (t20.tone.curve == 3i) {
                                    let t55 = add(add(mul(t31, 0.6274f), mul(t32, 0.3293f)), mul(t33, 0.0433f));
                                    let t56 = add(add(mul(t31, 0.0691f), mul(t32, 0.9195f)), mul(t33, 0.0113f));
                                    let t57 = add(add(mul(t31, 0.0164f), mul(t32, 0.088f)), mul(t33, 0.8956f));
                                    let t58 = add(add(mul(t55, 0.85662717f), mul(t56, 0.09512124f)), mul(t57,
                                        0.048251607f));
                                    let t59 = add(add(mul(t55, 0.13731897f), mul(t56, 0.761242f)), mul(t57,
                                        0.10143904f));
                                    let t60 = add(add(mul(t55, 0.11189821f), mul(t56, 0.076799415f)), mul(t57,
                                        0.81130236f));
                                    let t61 = bitcast<i32>(max(t58, 1e-10f));
                                    let t62 = ((t61 - 1060439283i) >> 23u);
                                    let t63 = sub(bitcast<f32>((t61 - (t62 << 23u))), 1.0f);
                                    let t64 = mul(t63, add(0.29726264f, mul(t63, add(-0.27269801f, mul(t63,
                                        0.17063443f)))));
                                    let t65 = add(-0.7213759f, mul(t63, add(0.48046502f, mul(t63, add(-0.35896185f,
                                        t64)))));
                                    let t66 = mul(sub(add(f32(t62), mul(t63, add(1.4426997f, mul(t63, t65)))),
                                        -12.47393f), 0.060606062f);
                                    let t67 = min(max(t66, 0.0f), 1.0f);
                                    let t68 = sub(mul(add(mul(sub(mul(15.5f, t67), 40.14f), t67), 31.96f), t67),
                                        6.868f);
                                    let t69 = sub(mul(add(mul(add(mul(t68, t67), 0.4298f), t67), 0.1191f), t67),
                                        0.00232f);
                                    let t70 = bitcast<i32>(max(t59, 1e-10f));
                                    let t71 = ((t70 - 1060439283i) >> 23u);
                                    let t72 = sub(bitcast<f32>((t70 - (t71 << 23u))), 1.0f);
                                    let t73 = mul(t72, add(0.29726264f, mul(t72, add(-0.27269801f, mul(t72,
                                        0.17063443f)))));
                                    let t74 = add(-0.7213759f, mul(t72, add(0.48046502f, mul(t72, add(-0.35896185f,
                                        t73)))));
                                    let t75 = mul(sub(add(f32(t71), mul(t72, add(1.4426997f, mul(t72, t74)))),
                                        -12.47393f), 0.060606062f);
                                    let t76 = min(max(t75, 0.0f), 1.0f);
                                    let t77 = sub(mul(add(mul(sub(mul(15.5f, t76), 40.14f), t76), 31.96f), t76),
                                        6.868f);
                                    let t78 = sub(mul(add(mul(add(mul(t77, t76), 0.4298f), t76), 0.1191f), t76),
                                        0.00232f);
                                    let t79 = bitcast<i32>(max(t60, 1e-10f));
                                    let t80 = ((t79 - 1060439283i) >> 23u);
                                    let t81 = sub(bitcast<f32>((t79 - (t80 << 23u))), 1.0f);
                                    let t82 = mul(t81, add(0.29726264f, mul(t81, add(-0.27269801f, mul(t81,
                                        0.17063443f)))));
                                    let t83 = add(-0.7213759f, mul(t81, add(0.48046502f, mul(t81, add(-0.35896185f,
                                        t82)))));
                                    let t84 = mul(sub(add(f32(t80), mul(t81, add(1.4426997f, mul(t81, t83)))),
                                        -12.47393f), 0.060606062f);
                                    let t85 = min(max(t84, 0.0f), 1.0f);
                                    let t86 = sub(mul(add(mul(sub(mul(15.5f, t85), 40.14f), t85), 31.96f), t85),
                                        6.868f);
                                    let t87 = sub(mul(add(mul(add(mul(t86, t85), 0.4298f), t85), 0.1191f), t85),
                                        0.00232f);
                                    let t88 = mul(t78, -0.11060664f);
                                    let t89 = mul(t87, -0.016493939f);
                                    let t90 = mul(t69, -0.14132977f);
                                    let t91 = bitcast<i32>(max(add(add(mul(t69, 1.1271006f), t88), t89), 1e-10f));
                                    let t92 = ((t91 - 1060439283i) >> 23u);
                                    let t93 = sub(bitcast<f32>((t91 - (t92 << 23u))), 1.0f);
                                    let t94 = mul(t93, add(0.29726264f, mul(t93, add(-0.27269801f, mul(t93,
                                        0.17063443f)))));
                                    let t95 = add(-0.7213759f, mul(t93, add(0.48046502f, mul(t93, add(-0.35896185f,
                                        t94)))));
                                    let t96 = mul(add(f32(t92), mul(t93, add(1.4426997f, mul(t93, t95)))), 2.2f);
                                    let t97 = i32(round(t96));
                                    let t98 = sub(t96, f32(t97));
                                    let t99 = mul(t98, add(0.055507336f, mul(t98, add(0.009671513f, mul(t98,
                                        0.0013264727f)))));
                                    let t100 = bitcast<i32>(add(1.0f, mul(t98, add(0.6931472f, mul(t98,
                                        add(0.24022242f, t99))))));
                                    let t101 = bitcast<f32>((t100 + (t97 << 23u)));
                                    let t102 = bitcast<i32>(max(add(add(t90, mul(t78, 1.1578237f)), t89), 1e-10f));
                                    let t103 = ((t102 - 1060439283i) >> 23u);
                                    let t104 = sub(bitcast<f32>((t102 - (t103 << 23u))), 1.0f);
                                    let t105 = mul(t104, add(0.29726264f, mul(t104, add(-0.27269801f, mul(t104,
                                        0.17063443f)))));
                                    let t106 = add(-0.7213759f, mul(t104, add(0.48046502f, mul(t104,
                                        add(-0.35896185f, t105)))));
                                    let t107 = mul(add(f32(t103), mul(t104, add(1.4426997f, mul(t104, t106)))),
                                        2.2f);
                                    let t108 = i32(round(t107));
                                    let t109 = sub(t107, f32(t108));
                                    let t110 = add(0.055507336f, mul(t109, add(0.009671513f, mul(t109,
                                        0.0013264727f))));
                                    let t111 = add(1.0f, mul(t109, add(0.6931472f, mul(t109, add(0.24022242f,
                                        mul(t109, t110))))));
                                    let t112 = bitcast<f32>((bitcast<i32>(t111) + (t108 << 23u)));
                                    let t113 = bitcast<i32>(max(add(add(t90, t88), mul(t87, 1.2519364f)), 1e-10f));
                                    let t114 = ((t113 - 1060439283i) >> 23u);
                                    let t115 = sub(bitcast<f32>((t113 - (t114 << 23u))), 1.0f);
                                    let t116 = mul(t115, add(0.29726264f, mul(t115, add(-0.27269801f, mul(t115,
                                        0.17063443f)))));
                                    let t117 = add(-0.7213759f, mul(t115, add(0.48046502f, mul(t115,
                                        add(-0.35896185f, t116)))));
                                    let t118 = mul(add(f32(t114), mul(t115, add(1.4426997f, mul(t115, t117)))),
                                        2.2f);
                                    let t119 = i32(round(t118));
                                    let t120 = sub(t118, f32(t119));
                                    let t121 = add(0.055507336f, mul(t120, add(0.009671513f, mul(t120,
                                        0.0013264727f))));
                                    let t122 = add(1.0f, mul(t120, add(0.6931472f, mul(t120, add(0.24022242f,
                                        mul(t120, t121))))));
                                    let t123 = bitcast<f32>((bitcast<i32>(t122) + (t119 << 23u)));
                                    t52 = add(add(mul(t101, 1.6605f), mul(t112, -0.5876f)), mul(t123, -0.0728f));
                                    t53 = add(add(mul(t101, -0.1246f), mul(t112, 1.1329f)), mul(t123, -0.0083f));
                                    t54 = add(add(mul(t101, -0.0182f), mul(t112, -0.1006f)), mul(t123, 1.1187f));
                                } else {
                                    var t124 = t31;
                                    var t125 = t32;
                                    var t126 = t33;
                                    if (t20.tone.curve == 4i) {
                                        let t127 = min(min(t31, t32), t33);
                                        let t128 = select(0.04f, sub(t127, mul(mul(6.25f, t127), t127)),
                                            (t127 < 0.08f));
                                        let t129 = sub(t31, t128);
                                        let t130 = sub(t32, t128);
                                        let t131 = sub(t33, t128);
                                        let t132 = max(max(t129, t130), t131);
                                        let t133 = min(max(t132, 0.76f), 1.2676506e30f);
                                        let t134 = sub(1.0f, mul(0.057600003f, recip(add(t133, -0.52f))));
                                        let t135 = recip(max(add(mul(0.15f, sub(t133, t134)), 1.0f),
                                            7.888609e-31f));
                                        let t136 = (t132 < 0.76f);
                                        let t137 = mul(mul(t134, recip(t133)), t135);
                                        let t138 = mul(t134, sub(1.0f, t135));
                                        t124 = select(add(mul(t129, t137), t138), t129, t136);
                                        t125 = select(add(mul(t130, t137), t138), t130, t136);
                                        t126 = select(add(mul(t131, t137), t138), t131, t136);
                                    }
                                    t52 = t124;
                                    t53 = t125;
                                    t54 = t126;
                                }
                                t40 = t52;
                                t41 = t53;
                                t42 = t54;
                            }
                            t37 = t40;
                            t38 = t41;
                            t39 = t42;
                        }
                        t22 = select(t31, t37, t26);
                        t23 = select(t32, t38, t26);
                        t24 = select(t33, t39, t26);
                        t25 = t34;
                    }
                    t17 = mul(min(max(t22, 0.0f), 1.0f), t25);
                    t18 = mul(min(max(t23, 0.0f), 1.0f), t25);
                    t19 = mul(min(max(t24, 0.0f), 1.0f), t25);
                } else {
                    let t139 = uniforms();
                    t17 = t139.fog.display_color.x;
                    t18 = t139.fog.display_color.y;
                    t19 = t139.fog.display_color.z;
                }
                let t140 = sub(1.0f, shaded.veil);
                let t141 = add(mul(shaded.color.x, t140), mul(t17, shaded.veil));
                let t142 = add(mul(shaded.color.y, t140), mul(t18, shaded.veil));
                let t143 = add(mul(shaded.color.z, t140), mul(t19, shaded.veil));
                t13 = select(0.0f, min(t141, 1.1529215e18f), (9.094947e-13f <= t141));
                t14 = select(0.0f, min(t142, 1.1529215e18f), (9.094947e-13f <= t142));
                t15 = select(0.0f, min(t143, 1.1529215e18f), (9.094947e-13f <= t143));
                t16 = sub(4.0f, min(1.0f, 1.0f));
            } else {
                let t144 = !((draw.variant.features & 131072i) == 0i);
                var t145 = shaded.color.x;
                var t146 = shaded.color.y;
                var t147 = shaded.color.z;
                var t148 = shaded.color.w;
                var t149 = shaded.fog.x;
                var t150 = shaded.fog.y;
                var t151 = shaded.fog.z;
                var t152 = behind.x;
                var t153 = behind.y;
                var t154 = behind.z;
                var t155 = behind.w;
                if t144 {
                    let t156 = uniforms();
                    let t157 = !((draw.variant.features & 65536i) == 0i);
                    var t158 = shaded.color.x;
                    var t159 = shaded.color.y;
                    var t160 = shaded.color.z;
                    var t161: f32;
                    if t157 {
                        t158 = behind.x;
                        t159 = behind.y;
                        t160 = behind.z;
                        t161 = behind.w;
                    } else {
                        var t162: f32;
                        if (t12 == 16i) {
                            t162 = shaded.color.w;
                        } else {
                            t162 = 1.0f;
                        }
                        t161 = t162;
                    }
                    let t163 = !((1i & 1i) == 0i);
                    let t164 = ((t156.tone.exposure == 1.0f) & (t156.tone.curve == 0i));
                    var t165: f32;
                    var t166: f32;
                    var t167: f32;
                    var t168: f32;
                    if (t164 & !t163) {
                        t165 = t158;
                        t166 = t159;
                        t167 = t160;
                        t168 = 1.0f;
                    } else {
                        let t169 = (t161 < 2.0f);
                        let t170 = select(1.0f, t156.tone.exposure, t169);
                        let t171 = min(max(mul(t158, t170), 0.0f), 1.1529215e18f);
                        let t172 = min(max(mul(t159, t170), 0.0f), 1.1529215e18f);
                        let t173 = min(max(mul(t160, t170), 0.0f), 1.1529215e18f);
                        var t174 = t171;
                        var t175 = t172;
                        var t176 = t173;
                        var t177 = 1.0f;
                        if t163 {
                            let t178 = min(max(min(min(t161, 1.0f), sub(4.0f, t161)), max(max(t171, t172), t173)),
                                1.0f);
                            let t179 = recip(max(t178, 9.536743e-7f));
                            t174 = mul(t171, t179);
                            t175 = mul(t172, t179);
                            t176 = mul(t173, t179);
                            t177 = t178;
                        }
                        var t180: f32;
                        var t181: f32;
                        var t182: f32;
                        if (t156.tone.curve == 1i) {
                            t180 = mul(t174, recip(add(1.0f, t174)));
                            t181 = mul(t175, recip(add(1.0f, t175)));
                            t182 = mul(t176, recip(add(1.0f, t176)));
                        } else {
                            var t183: f32;
                            var t184: f32;
                            var t185: f32;
                            if (t156.tone.curve == 2i) {
                                let t186 = mul(t174, 1.6666666f);
                                let t187 = mul(t175, 1.6666666f);
                                let t188 = mul(t176, 1.6666666f);
                                let t189 = min(add(add(mul(t186, 0.59719f), mul(t187, 0.35458f)), mul(t188,
                                    0.04823f)), 1073741800.0f);
                                let t190 = mul(sub(mul(t189, add(t189, 0.0245786f)), 9.0537e-5f),
                                    recip(add(mul(t189, add(mul(0.983729f, t189), 0.432951f)), 0.238081f)));
                                let t191 = min(add(add(mul(t186, 0.076f), mul(t187, 0.90834f)), mul(t188,
                                    0.01566f)), 1073741800.0f);
                                let t192 = mul(sub(mul(t191, add(t191, 0.0245786f)), 9.0537e-5f),
                                    recip(add(mul(t191, add(mul(0.983729f, t191), 0.432951f)), 0.238081f)));
                                let t193 = min(add(add(mul(t186, 0.0284f), mul(t187, 0.13383f)), mul(t188,
                                    0.83777f)), 1073741800.0f);
                                let t194 = mul(sub(mul(t193, add(t193, 0.0245786f)), 9.0537e-5f),
                                    recip(add(mul(t193, add(mul(0.983729f, t193), 0.432951f)), 0.238081f)));
                                let t195 = add(add(mul(t190, 1.60475f), mul(t192, -0.53108f)), mul(t194,
                                    -0.07367f));
                                let t196 = add(add(mul(t190, -0.10208f), mul(t192, 1.10813f)), mul(t194,
                                    -0.00605f));
                                let t197 = add(add(mul(t190, -0.00327f), mul(t192, -0.07276f)), mul(t194,
                                    1.07602f));
                                t183 = t195;
                                t184 = t196;
                                t185 = t197;
                            } else {
                                var t198: f32;
                                var t199: f32;
                                var t200: f32;
                                if (t156.tone.curve == 3i) {
                                    let t201 = add(add(mul(t174, 0.6274f), mul(t175, 0.3293f)), mul(t176, 0.0433f));
                                    let t202 = add(add(mul(t174, 0.0691f), mul(t175, 0.9195f)), mul(t176, 0.0113f));
                                    let t203 = add(add(mul(t174, 0.0164f), mul(t175, 0.088f)), mul(t176, 0.8956f));
                                    let t204 = add(add(mul(t201, 0.85662717f), mul(t202, 0.09512124f)), mul(t203,
                                        0.048251607f));
                                    let t205 = add(add(mul(t201, 0.13731897f), mul(t202, 0.761242f)), mul(t203,
                                        0.10143904f));
                                    let t206 = add(add(mul(t201, 0.11189821f), mul(t202, 0.076799415f)), mul(t203,
                                        0.81130236f));
                                    let t207 = bitcast<i32>(max(t204, 1e-10f));
                                    let t208 = ((t207 - 1060439283i) >> 23u);
                                    let t209 = sub(bitcast<f32>((t207 - (t208 << 23u))), 1.0f);
                                    let t210 = mul(t209, add(0.29726264f, mul(t209, add(-0.27269801f, mul(t209,
                                        0.17063443f)))));
                                    let t211 = add(-0.7213759f, mul(t209, add(0.48046502f, mul(t209,
                                        add(-0.35896185f, t210)))));
                                    let t212 = sub(add(f32(t208), mul(t209, add(1.4426997f, mul(t209, t211)))),
                                        -12.47393f);
                                    let t213 = min(max(mul(t212, 0.060606062f), 0.0f), 1.0f);
                                    let t214 = sub(mul(add(mul(sub(mul(15.5f, t213), 40.14f), t213), 31.96f),
                                        t213), 6.868f);
                                    let t215 = sub(mul(add(mul(add(mul(t214, t213), 0.4298f), t213), 0.1191f),
                                        t213), 0.00232f);
                                    let t216 = bitcast<i32>(max(t205, 1e-10f));
                                    let t217 = ((t216 - 1060439283i) >> 23u);
                                    let t218 = sub(bitcast<f32>((t216 - (t217 << 23u))), 1.0f);
                                    let t219 = mul(t218, add(0.29726264f, mul(t218, add(-0.27269801f, mul(t218,
                                        0.17063443f)))));
                                    let t220 = add(-0.7213759f, mul(t218, add(0.48046502f, mul(t218,
                                        add(-0.35896185f, t219)))));
                                    let t221 = sub(add(f32(t217), mul(t218, add(1.4426997f, mul(t218, t220)))),
                                        -12.47393f);
                                    let t222 = min(max(mul(t221, 0.060606062f), 0.0f), 1.0f);
                                    let t223 = sub(mul(add(mul(sub(mul(15.5f, t222), 40.14f), t222), 31.96f),
                                        t222), 6.868f);
                                    let t224 = sub(mul(add(mul(add(mul(t223, t222), 0.4298f), t222), 0.1191f),
                                        t222), 0.00232f);
                                    let t225 = bitcast<i32>(max(t206, 1e-10f));
                                    let t226 = ((t225 - 1060439283i) >> 23u);
                                    let t227 = sub(bitcast<f32>((t225 - (t226 << 23u))), 1.0f);
                                    let t228 = mul(t227, add(0.29726264f, mul(t227, add(-0.27269801f, mul(t227,
                                        0.17063443f)))));
                                    let t229 = add(-0.7213759f, mul(t227, add(0.48046502f, mul(t227,
                                        add(-0.35896185f, t228)))));
                                    let t230 = sub(add(f32(t226), mul(t227, add(1.4426997f, mul(t227, t229)))),
                                        -12.47393f);
                                    let t231 = min(max(mul(t230, 0.060606062f), 0.0f), 1.0f);
                                    let t232 = sub(mul(add(mul(sub(mul(15.5f, t231), 40.14f), t231), 31.96f),
                                        t231), 6.868f);
                                    let t233 = sub(mul(add(mul(add(mul(t232, t231), 0.4298f), t231), 0.1191f),
                                        t231), 0.00232f);
                                    let t234 = mul(t224, -0.11060664f);
                                    let t235 = mul(t233, -0.016493939f);
                                    let t236 = mul(t215, -0.14132977f);
                                    let t237 = bitcast<i32>(max(add(add(mul(t215, 1.1271006f), t234), t235),
                                        1e-10f));
                                    let t238 = ((t237 - 1060439283i) >> 23u);
                                    let t239 = sub(bitcast<f32>((t237 - (t238 << 23u))), 1.0f);
                                    let t240 = mul(t239, add(0.29726264f, mul(t239, add(-0.27269801f, mul(t239,
                                        0.17063443f)))));
                                    let t241 = add(-0.7213759f, mul(t239, add(0.48046502f, mul(t239,
                                        add(-0.35896185f, t240)))));
                                    let t242 = mul(add(f32(t238), mul(t239, add(1.4426997f, mul(t239, t241)))),
                                        2.2f);
                                    let t243 = i32(round(t242));
                                    let t244 = sub(t242, f32(t243));
                                    let t245 = add(0.055507336f, mul(t244, add(0.009671513f, mul(t244,
                                        0.0013264727f))));
                                    let t246 = add(1.0f, mul(t244, add(0.6931472f, mul(t244, add(0.24022242f,
                                        mul(t244, t245))))));
                                    let t247 = bitcast<f32>((bitcast<i32>(t246) + (t243 << 23u)));
                                    let t248 = bitcast<i32>(max(add(add(t236, mul(t224, 1.1578237f)), t235),
                                        1e-10f));
                                    let t249 = ((t248 - 1060439283i) >> 23u);
                                    let t250 = sub(bitcast<f32>((t248 - (t249 << 23u))), 1.0f);
                                    let t251 = mul(t250, add(0.29726264f, mul(t250, add(-0.27269801f, mul(t250,
                                        0.17063443f)))));
                                    let t252 = add(-0.7213759f, mul(t250, add(0.48046502f, mul(t250,
                                        add(-0.35896185f, t251)))));
                                    let t253 = mul(add(f32(t249), mul(t250, add(1.4426997f, mul(t250, t252)))),
                                        2.2f);
                                    let t254 = i32(round(t253));
                                    let t255 = sub(t253, f32(t254));
                                    let t256 = add(0.055507336f, mul(t255, add(0.009671513f, mul(t255,
                                        0.0013264727f))));
                                    let t257 = add(1.0f, mul(t255, add(0.6931472f, mul(t255, add(0.24022242f,
                                        mul(t255, t256))))));
                                    let t258 = bitcast<f32>((bitcast<i32>(t257) + (t254 << 23u)));
                                    let t259 = bitcast<i32>(max(add(add(t236, t234), mul(t233, 1.2519364f)),
                                        1e-10f));
                                    let t260 = ((t259 - 1060439283i) >> 23u);
                                    let t261 = sub(bitcast<f32>((t259 - (t260 << 23u))), 1.0f);
                                    let t262 = mul(t261, add(0.29726264f, mul(t261, add(-0.27269801f, mul(t261,
                                        0.17063443f)))));
                                    let t263 = add(-0.7213759f, mul(t261, add(0.48046502f, mul(t261,
                                        add(-0.35896185f, t262)))));
                                    let t264 = mul(add(f32(t260), mul(t261, add(1.4426997f, mul(t261, t263)))),
                                        2.2f);
                                    let t265 = i32(round(t264));
                                    let t266 = sub(t264, f32(t265));
                                    let t267 = add(0.055507336f, mul(t266, add(0.009671513f, mul(t266,
                                        0.0013264727f))));
                                    let t268 = add(1.0f, mul(t266, add(0.6931472f, mul(t266, add(0.24022242f,
                                        mul(t266, t267))))));
                                    let t269 = bitcast<f32>((bitcast<i32>(t268) + (t265 << 23u)));
                                    t198 = add(add(mul(t247, 1.6605f), mul(t258, -0.5876f)), mul(t269, -0.0728f));
                                    t199 = add(add(mul(t247, -0.1246f), mul(t258, 1.1329f)), mul(t269, -0.0083f));
                                    t200 = add(add(mul(t247, -0.0182f), mul(t258, -0.1006f)), mul(t269, 1.1187f));
                                } else {
                                    var t270 = t174;
                                    var t271 = t175;
                                    var t272 = t176;
                                    if (t156.tone.curve == 4i) {
                                        let t273 = min(min(t174, t175), t176);
                                        let t274 = select(0.04f, sub(t273, mul(mul(6.25f, t273), t273)),
                                            (t273 < 0.08f));
                                        let t275 = sub(t174, t274);
                                        let t276 = sub(t175, t274);
                                        let t277 = sub(t176, t274);
                                        let t278 = max(max(t275, t276), t277);
                                        let t279 = min(max(t278, 0.76f), 1.2676506e30f);
                                        let t280 = sub(1.0f, mul(0.057600003f, recip(add(t279, -0.52f))));
                                        let t281 = recip(max(add(mul(0.15f, sub(t279, t280)), 1.0f),
                                            7.888609e-31f));
                                        let t282 = (t278 < 0.76f);
                                        let t283 = mul(mul(t280, recip(t279)), t281);
                                        let t284 = mul(t280, sub(1.0f, t281));
                                        t270 = select(add(mul(t275, t283), t284), t275, t282);
                                        t271 = select(add(mul(t276, t283), t284), t276, t282);
                                        t272 = select(add(mul(t277, t283), t284), t277, t282);
                                    }
                                    t198 = t270;
                                    t199 = t271;
                                    t200 = t272;
                                }
                                t183 = t198;
                                t184 = t199;
                                t185 = t200;
                            }
                            t180 = t183;
                            t181 = t184;
                            t182 = t185;
                        }
                        t165 = select(t174, t180, t169);
                        t166 = select(t175, t181, t169);
                        t167 = select(t176, t182, t169);
                        t168 = t177;
                    }
                    let t285 = mul(min(max(t165, 0.0f), 1.0f), t168);
                    let t286 = mul(min(max(t166, 0.0f), 1.0f), t168);
                    let t287 = mul(min(max(t167, 0.0f), 1.0f), t168);
                    var t288 = t156.fog.display_color.x;
                    var t289 = t156.fog.display_color.y;
                    var t290 = t156.fog.display_color.z;
                    if !((draw.variant.features & 8388608i) == 0i) {
                        let t291 = !((t156.tone.translucent & 1i) == 0i);
                        var t292: f32;
                        var t293: f32;
                        var t294: f32;
                        var t295: f32;
                        if (t164 & !t291) {
                            t292 = shaded.fog.x;
                            t293 = shaded.fog.y;
                            t294 = shaded.fog.z;
                            t295 = 1.0f;
                        } else {
                            let t296 = (1.0f < 2.0f);
                            let t297 = select(1.0f, t156.tone.exposure, t296);
                            let t298 = min(max(mul(shaded.fog.x, t297), 0.0f), 1.1529215e18f);
                            let t299 = min(max(mul(shaded.fog.y, t297), 0.0f), 1.1529215e18f);
                            let t300 = min(max(mul(shaded.fog.z, t297), 0.0f), 1.1529215e18f);
                            var t301 = t298;
                            var t302 = t299;
                            var t303 = t300;
                            var t304 = 1.0f;
                            if t291 {
                                let t305 = min(max(min(min(1.0f, 1.0f), sub(4.0f, 1.0f)), max(max(t298, t299),
                                    t300)), 1.0f);
                                let t306 = recip(max(t305, 9.536743e-7f));
                                t301 = mul(t298, t306);
                                t302 = mul(t299, t306);
                                t303 = mul(t300, t306);
                                t304 = t305;
                            }
                            var t307: f32;
                            var t308: f32;
                            var t309: f32;
                            if (t156.tone.curve == 1i) {
                                t307 = mul(t301, recip(add(1.0f, t301)));
                                t308 = mul(t302, recip(add(1.0f, t302)));
                                t309 = mul(t303, recip(add(1.0f, t303)));
                            } else {
                                var t310: f32;
                                var t311: f32;
                                var t312: f32;
                                if (t156.tone.curve == 2i) {
                                    let t313 = mul(t301, 1.6666666f);
                                    let t314 = mul(t302, 1.6666666f);
                                    let t315 = mul(t303, 1.6666666f);
                                    let t316 = min(add(add(mul(t313, 0.59719f), mul(t314, 0.35458f)), mul(t315,
                                        0.04823f)), 1073741800.0f);
                                    let t317 = mul(sub(mul(t316, add(t316, 0.0245786f)), 9.0537e-5f),
                                        recip(add(mul(t316, add(mul(0.983729f, t316), 0.432951f)), 0.238081f)));
                                    let t318 = min(add(add(mul(t313, 0.076f), mul(t314, 0.90834f)), mul(t315,
                                        0.01566f)), 1073741800.0f);
                                    let t319 = mul(sub(mul(t318, add(t318, 0.0245786f)), 9.0537e-5f),
                                        recip(add(mul(t318, add(mul(0.983729f, t318), 0.432951f)), 0.238081f)));
                                    let t320 = min(add(add(mul(t313, 0.0284f), mul(t314, 0.13383f)), mul(t315,
                                        0.83777f)), 1073741800.0f);
                                    let t321 = mul(sub(mul(t320, add(t320, 0.0245786f)), 9.0537e-5f),
                                        recip(add(mul(t320, add(mul(0.983729f, t320), 0.432951f)), 0.238081f)));
                                    let t322 = add(add(mul(t317, 1.60475f), mul(t319, -0.53108f)), mul(t321,
                                        -0.07367f));
                                    let t323 = add(add(mul(t317, -0.10208f), mul(t319, 1.10813f)), mul(t321,
                                        -0.00605f));
                                    let t324 = add(add(mul(t317, -0.00327f), mul(t319, -0.07276f)), mul(t321,
                                        1.07602f));
                                    t310 = t322;
                                    t311 = t323;
                                    t312 = t324;
                                } else {
                                    var t325: f32;
                                    var t326: f32;
                                    var t327: f32;
                                    if (t156.tone.curve == 3i) {
                                        let t328 = add(add(mul(t301, 0.6274f), mul(t302, 0.3293f)), mul(t303,
                                            0.0433f));
                                        let t329 = add(add(mul(t301, 0.0691f), mul(t302, 0.9195f)), mul(t303,
                                            0.0113f));
                                        let t330 = add(add(mul(t301, 0.0164f), mul(t302, 0.088f)), mul(t303,
                                            0.8956f));
                                        let t331 = add(add(mul(t328, 0.85662717f), mul(t329, 0.09512124f)),
                                            mul(t330, 0.048251607f));
                                        let t332 = add(add(mul(t328, 0.13731897f), mul(t329, 0.761242f)), mul(t330,
                                            0.10143904f));
                                        let t333 = add(add(mul(t328, 0.11189821f), mul(t329, 0.076799415f)),
                                            mul(t330, 0.81130236f));
                                        let t334 = bitcast<i32>(max(t331, 1e-10f));
                                        let t335 = ((t334 - 1060439283i) >> 23u);
                                        let t336 = sub(bitcast<f32>((t334 - (t335 << 23u))), 1.0f);
                                        let t337 = mul(t336, add(0.29726264f, mul(t336, add(-0.27269801f, mul(t336,
                                            0.17063443f)))));
                                        let t338 = add(-0.7213759f, mul(t336, add(0.48046502f, mul(t336,
                                            add(-0.35896185f, t337)))));
                                        let t339 = sub(add(f32(t335), mul(t336, add(1.4426997f, mul(t336, t338)))),
                                            -12.47393f);
                                        let t340 = min(max(mul(t339, 0.060606062f), 0.0f), 1.0f);
                                        let t341 = sub(mul(add(mul(sub(mul(15.5f, t340), 40.14f), t340), 31.96f),
                                            t340), 6.868f);
                                        let t342 = sub(mul(add(mul(add(mul(t341, t340), 0.4298f), t340), 0.1191f),
                                            t340), 0.00232f);
                                        let t343 = bitcast<i32>(max(t332, 1e-10f));
                                        let t344 = ((t343 - 1060439283i) >> 23u);
                                        let t345 = sub(bitcast<f32>((t343 - (t344 << 23u))), 1.0f);
                                        let t346 = mul(t345, add(0.29726264f, mul(t345, add(-0.27269801f, mul(t345,
                                            0.17063443f)))));
                                        let t347 = add(-0.7213759f, mul(t345, add(0.48046502f, mul(t345,
                                            add(-0.35896185f, t346)))));
                                        let t348 = sub(add(f32(t344), mul(t345, add(1.4426997f, mul(t345, t347)))),
                                            -12.47393f);
                                        let t349 = min(max(mul(t348, 0.060606062f), 0.0f), 1.0f);
                                        let t350 = sub(mul(add(mul(sub(mul(15.5f, t349), 40.14f), t349), 31.96f),
                                            t349), 6.868f);
                                        let t351 = sub(mul(add(mul(add(mul(t350, t349), 0.4298f), t349), 0.1191f),
                                            t349), 0.00232f);
                                        let t352 = bitcast<i32>(max(t333, 1e-10f));
                                        let t353 = ((t352 - 1060439283i) >> 23u);
                                        let t354 = sub(bitcast<f32>((t352 - (t353 << 23u))), 1.0f);
                                        let t355 = mul(t354, add(0.29726264f, mul(t354, add(-0.27269801f, mul(t354,
                                            0.17063443f)))));
                                        let t356 = add(-0.7213759f, mul(t354, add(0.48046502f, mul(t354,
                                            add(-0.35896185f, t355)))));
                                        let t357 = sub(add(f32(t353), mul(t354, add(1.4426997f, mul(t354, t356)))),
                                            -12.47393f);
                                        let t358 = min(max(mul(t357, 0.060606062f), 0.0f), 1.0f);
                                        let t359 = sub(mul(add(mul(sub(mul(15.5f, t358), 40.14f), t358), 31.96f),
                                            t358), 6.868f);
                                        let t360 = sub(mul(add(mul(add(mul(t359, t358), 0.4298f), t358), 0.1191f),
                                            t358), 0.00232f);
                                        let t361 = mul(t351, -0.11060664f);
                                        let t362 = mul(t360, -0.016493939f);
                                        let t363 = mul(t342, -0.14132977f);
                                        let t364 = bitcast<i32>(max(add(add(mul(t342, 1.1271006f), t361), t362),
                                            1e-10f));
                                        let t365 = ((t364 - 1060439283i) >> 23u);
                                        let t366 = sub(bitcast<f32>((t364 - (t365 << 23u))), 1.0f);
                                        let t367 = mul(t366, add(0.29726264f, mul(t366, add(-0.27269801f, mul(t366,
                                            0.17063443f)))));
                                        let t368 = add(-0.7213759f, mul(t366, add(0.48046502f, mul(t366,
                                            add(-0.35896185f, t367)))));
                                        let t369 = mul(add(f32(t365), mul(t366, add(1.4426997f, mul(t366, t368)))),
                                            2.2f);
                                        let t370 = i32(round(t369));
                                        let t371 = sub(t369, f32(t370));
                                        let t372 = add(0.055507336f, mul(t371, add(0.009671513f, mul(t371,
                                            0.0013264727f))));
                                        let t373 = add(1.0f, mul(t371, add(0.6931472f, mul(t371, add(0.24022242f,
                                            mul(t371, t372))))));
                                        let t374 = bitcast<f32>((bitcast<i32>(t373) + (t370 << 23u)));
                                        let t375 = bitcast<i32>(max(add(add(t363, mul(t351, 1.1578237f)), t362),
                                            1e-10f));
                                        let t376 = ((t375 - 1060439283i) >> 23u);
                                        let t377 = sub(bitcast<f32>((t375 - (t376 << 23u))), 1.0f);
                                        let t378 = mul(t377, add(0.29726264f, mul(t377, add(-0.27269801f, mul(t377,
                                            0.17063443f)))));
                                        let t379 = add(-0.7213759f, mul(t377, add(0.48046502f, mul(t377,
                                            add(-0.35896185f, t378)))));
                                        let t380 = mul(add(f32(t376), mul(t377, add(1.4426997f, mul(t377, t379)))),
                                            2.2f);
                                        let t381 = i32(round(t380));
                                        let t382 = sub(t380, f32(t381));
                                        let t383 = add(0.055507336f, mul(t382, add(0.009671513f, mul(t382,
                                            0.0013264727f))));
                                        let t384 = add(1.0f, mul(t382, add(0.6931472f, mul(t382, add(0.24022242f,
                                            mul(t382, t383))))));
                                        let t385 = bitcast<f32>((bitcast<i32>(t384) + (t381 << 23u)));
                                        let t386 = bitcast<i32>(max(add(add(t363, t361), mul(t360, 1.2519364f)),
                                            1e-10f));
                                        let t387 = ((t386 - 1060439283i) >> 23u);
                                        let t388 = sub(bitcast<f32>((t386 - (t387 << 23u))), 1.0f);
                                        let t389 = mul(t388, add(0.29726264f, mul(t388, add(-0.27269801f, mul(t388,
                                            0.17063443f)))));
                                        let t390 = add(-0.7213759f, mul(t388, add(0.48046502f, mul(t388,
                                            add(-0.35896185f, t389)))));
                                        let t391 = mul(add(f32(t387), mul(t388, add(1.4426997f, mul(t388, t390)))),
                                            2.2f);
                                        let t392 = i32(round(t391));
                                        let t393 = sub(t391, f32(t392));
                                        let t394 = add(0.055507336f, mul(t393, add(0.009671513f, mul(t393,
                                            0.0013264727f))));
                                        let t395 = add(1.0f, mul(t393, add(0.6931472f, mul(t393, add(0.24022242f,
                                            mul(t393, t394))))));
                                        let t396 = bitcast<f32>((bitcast<i32>(t395) + (t392 << 23u)));
                                        t325 = add(add(mul(t374, 1.6605f), mul(t385, -0.5876f)), mul(t396,
                                            -0.0728f));
                                        t326 = add(add(mul(t374, -0.1246f), mul(t385, 1.1329f)), mul(t396,
                                            -0.0083f));
                                        t327 = add(add(mul(t374, -0.0182f), mul(t385, -0.1006f)), mul(t396,
                                            1.1187f));
                                    } else {
                                        var t397 = t301;
                                        var t398 = t302;
                                        var t399 = t303;
                                        if (t156.tone.curve == 4i) {
                                            let t400 = min(min(t301, t302), t303);
                                            let t401 = select(0.04f, sub(t400, mul(mul(6.25f, t400), t400)),
                                                (t400 < 0.08f));
                                            let t402 = sub(t301, t401);
                                            let t403 = sub(t302, t401);
                                            let t404 = sub(t303, t401);
                                            let t405 = max(max(t402, t403), t404);
                                            let t406 = min(max(t405, 0.76f), 1.2676506e30f);
                                            let t407 = sub(1.0f, mul(0.057600003f, recip(add(t406, -0.52f))));
                                            let t408 = recip(max(add(mul(0.15f, sub(t406, t407)), 1.0f),
                                                7.888609e-31f));
                                            let t409 = (t405 < 0.76f);
                                            let t410 = mul(mul(t407, recip(t406)), t408);
                                            let t411 = mul(t407, sub(1.0f, t408));
                                            t397 = select(add(mul(t402, t410), t411), t402, t409);
                                            t398 = select(add(mul(t403, t410), t411), t403, t409);
                                            t399 = select(add(mul(t404, t410), t411), t404, t409);
                                        }
                                        t325 = t397;
                                        t326 = t398;
                                        t327 = t399;
                                    }
                                    t310 = t325;
                                    t311 = t326;
                                    t312 = t327;
                                }
                                t307 = t310;
                                t308 = t311;
                                t309 = t312;
                            }
                            t292 = select(t301, t307, t296);
                            t293 = select(t302, t308, t296);
                            t294 = select(t303, t309, t296);
                            t295 = t304;
                        }
                        t288 = mul(min(max(t292, 0.0f), 1.0f), t295);
                        t289 = mul(min(max(t293, 0.0f), 1.0f), t295);
                        t290 = mul(min(max(t294, 0.0f), 1.0f), t295);
                    }
                    let t412 = min(min(behind.w, 1.0f), sub(4.0f, behind.w));
                    var t413: f32;
                    var t414: f32;
                    var t415: f32;
                    var t416: f32;
                    var t417: f32;
                    var t418: f32;
                    var t419: f32;
                    var t420: f32;
                    var t421: f32;
                    var t422: f32;
                    var t423: f32;
                    if t157 {
                        let t424 = (2.0f < behind.w);
                        t413 = shaded.color.x;
                        t414 = shaded.color.y;
                        t415 = shaded.color.z;
                        t416 = shaded.color.w;
                        t417 = t288;
                        t418 = t289;
                        t419 = t290;
                        t420 = select(t285, behind.x, t424);
                        t421 = select(t286, behind.y, t424);
                        t422 = select(t287, behind.z, t424);
                        t423 = select(t168, t412, t424);
                    } else {
                        var t425: f32;
                        var t426: f32;
                        var t427: f32;
                        var t428: f32;
                        var t429: f32;
                        var t430: f32;
                        var t431: f32;
                        var t432: f32;
                        var t433: f32;
                        var t434: f32;
                        var t435: f32;
                        if (t12 == 32i) {
                            let t436 = (2.0f < behind.w);
                            t425 = select(shaded.color.x, shaded.color.x, t436);
                            t426 = select(shaded.color.y, shaded.color.y, t436);
                            t427 = select(shaded.color.z, shaded.color.z, t436);
                            t428 = select(shaded.color.w, shaded.color.w, t436);
                            t429 = select(shaded.fog.x, t288, t436);
                            t430 = select(shaded.fog.y, t289, t436);
                            t431 = select(shaded.fog.z, t290, t436);
                            t432 = select(behind.x, behind.x, t436);
                            t433 = select(behind.y, behind.y, t436);
                            t434 = select(behind.z, behind.z, t436);
                            t435 = select(behind.w, t412, t436);
                        } else {
                            let t437 = (2.0f < behind.w);
                            t425 = select(shaded.color.x, t285, t437);
                            t426 = select(shaded.color.y, t286, t437);
                            t427 = select(shaded.color.z, t287, t437);
                            t428 = select(shaded.color.w, shaded.color.w, t437);
                            t429 = select(shaded.fog.x, t288, t437);
                            t430 = select(shaded.fog.y, t289, t437);
                            t431 = select(shaded.fog.z, t290, t437);
                            t432 = select(behind.x, behind.x, t437);
                            t433 = select(behind.y, behind.y, t437);
                            t434 = select(behind.z, behind.z, t437);
                            t435 = select(behind.w, t412, t437);
                        }
                        t413 = t425;
                        t414 = t426;
                        t415 = t427;
                        t416 = t428;
                        t417 = t429;
                        t418 = t430;
                        t419 = t431;
                        t420 = t432;
                        t421 = t433;
                        t422 = t434;
                        t423 = t435;
                    }
                    t145 = t413;
                    t146 = t414;
                    t147 = t415;
                    t148 = t416;
                    t149 = t417;
                    t150 = t418;
                    t151 = t419;
                    t152 = t420;
                    t153 = t421;
                    t154 = t422;
                    t155 = t423;
                }
                var t438: f32;
                var t439: f32;
                var t440: f32;
                var t441: f32;
                if (t12 == 8i) {
                    let t442 = sub(1.0f, t148);
                    let t443 = add(t148, mul(min(t155, 1.0f), t442));
                    let t444 = select(0.0f, t443,
                        (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t443) & 2147483647i))));
                    let t445 = sub(1.0f, shaded.veil);
                    let t446 = add(add(mul(mul(t145, t148), t445), mul(mul(t149, t148), shaded.veil)), mul(t152,
                        t442));
                    let t447 = add(add(mul(mul(t146, t148), t445), mul(mul(t150, t148), shaded.veil)), mul(t153,
                        t442));
                    let t448 = add(add(mul(mul(t147, t148), t445), mul(mul(t151, t148), shaded.veil)), mul(t154,
                        t442));
                    t438 = select(0.0f, min(t446, 1.1529215e18f), (9.094947e-13f <= t446));
                    t439 = select(0.0f, min(t447, 1.1529215e18f), (9.094947e-13f <= t447));
                    t440 = select(0.0f, min(t448, 1.1529215e18f), (9.094947e-13f <= t448));
                    t441 = t444;
                } else {
                    var t449: f32;
                    var t450: f32;
                    var t451: f32;
                    var t452: f32;
                    if (t12 == 24i) {
                        let t453 = mul(t148, sub(1.0f, shaded.veil));
                        let t454 = add(mul(t145, t453), t152);
                        let t455 = add(mul(t146, t453), t153);
                        let t456 = add(mul(t147, t453), t154);
                        t449 = select(0.0f, min(t454, 1.1529215e18f), (9.094947e-13f <= t454));
                        t450 = select(0.0f, min(t455, 1.1529215e18f), (9.094947e-13f <= t455));
                        t451 = select(0.0f, min(t456, 1.1529215e18f), (9.094947e-13f <= t456));
                        t452 = min(t155, 1.0f);
                    } else {
                        var t457: f32;
                        var t458: f32;
                        var t459: f32;
                        var t460: f32;
                        if (t12 == 16i) {
                            let t461 = sub(1.0f, t148);
                            let t462 = add(t148, mul(min(t155, 1.0f), t461));
                            let t463 = select(0.0f, t462,
                                (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t462) & 2147483647i))));
                            let t464 = sub(1.0f, shaded.veil);
                            let t465 = add(add(mul(t145, t464), mul(mul(t149, t148), shaded.veil)), mul(t152,
                                t461));
                            let t466 = add(add(mul(t146, t464), mul(mul(t150, t148), shaded.veil)), mul(t153,
                                t461));
                            let t467 = add(add(mul(t147, t464), mul(mul(t151, t148), shaded.veil)), mul(t154,
                                t461));
                            t457 = select(0.0f, min(t465, 1.1529215e18f), (9.094947e-13f <= t465));
                            t458 = select(0.0f, min(t466, 1.1529215e18f), (9.094947e-13f <= t466));
                            t459 = select(0.0f, min(t467, 1.1529215e18f), (9.094947e-13f <= t467));
                            t460 = t463;
                        } else {
                            var t468: f32;
                            var t469: f32;
                            var t470: f32;
                            var t471: f32;
                            if ((draw.variant.features & 16777264i) == 16777264i) {
                                let t472 = select(t148, 1.0f, (t12 == 48i));
                                let t473 = min(t155, 1.0f);
                                let t474 = mul(shaded.veil, shaded.veil);
                                let t475 = select(0.0f, t474,
                                    (0.0009765625f <= bitcast<f32>((bitcast<i32>(t474) & 2147483647i))));
                                let t476 = mul(t475, t475);
                                let t477 = mul(t476, t476);
                                let t478 = sub(1.0f, t477);
                                let t479 = (0.0f <= shaded.glass.seen.w);
                                let t480 = select(t473, add(mul(shaded.glass.seen.w, t478), mul(t473, t477)), t479);
                                let t481 = (9.313226e-10f <= bitcast<f32>((bitcast<i32>(shaded.glass.tint.x) & 2147483647i)));
                                let t482 = select(0.0f, shaded.glass.tint.x, t481);
                                let t483 = (9.313226e-10f <= bitcast<f32>((bitcast<i32>(shaded.glass.tint.y) & 2147483647i)));
                                let t484 = select(0.0f, shaded.glass.tint.y, t483);
                                let t485 = (9.313226e-10f <= bitcast<f32>((bitcast<i32>(shaded.glass.tint.z) & 2147483647i)));
                                let t486 = select(0.0f, shaded.glass.tint.z, t485);
                                let t487 = mul(t149, shaded.veil);
                                let t488 = mul(t150, shaded.veil);
                                let t489 = mul(t151, shaded.veil);
                                let t490 = sub(1.0f, t480);
                                let t491 = min(min(min(t482, t484), t486), 1.0f);
                                let t492 = sub(1.0f, mul(t491, t490));
                                let t493 = sub(1.0f, shaded.veil);
                                let t494 = sub(select(t152, add(mul(shaded.glass.seen.x, t478), mul(t152, t477)),
                                    t479), mul(t487, t480));
                                let t495 = sub(select(t153, add(mul(shaded.glass.seen.y, t478), mul(t153, t477)),
                                    t479), mul(t488, t480));
                                let t496 = sub(select(t154, add(mul(shaded.glass.seen.z, t478), mul(t154, t477)),
                                    t479), mul(t489, t480));
                                let t497 = add(add(mul(add(t145, mul(sub(t482, t491), t490)), t493), mul(t487,
                                    t492)), mul(t482, t494));
                                let t498 = add(add(mul(add(t146, mul(sub(t484, t491), t490)), t493), mul(t488,
                                    t492)), mul(t484, t495));
                                let t499 = add(add(mul(add(t147, mul(sub(t486, t491), t490)), t493), mul(t489,
                                    t492)), mul(t486, t496));
                                let t500 = sub(1.0f, t472);
                                let t501 = add(mul(t497, t472), mul(t152, t500));
                                let t502 = add(mul(t498, t472), mul(t153, t500));
                                let t503 = add(mul(t499, t472), mul(t154, t500));
                                let t504 = min(add(mul(t492, t472), mul(t473, t500)), 1.0f);
                                let t505 = select(0.0f, t504,
                                    (9.536743e-7f <= bitcast<f32>((bitcast<i32>(t504) & 2147483647i))));
                                t468 = select(0.0f, min(t501, 1.1529215e18f), (9.094947e-13f <= t501));
                                t469 = select(0.0f, min(t502, 1.1529215e18f), (9.094947e-13f <= t502));
                                t470 = select(0.0f, min(t503, 1.1529215e18f), (9.094947e-13f <= t503));
                                t471 = t505;
                            } else {
                                let t506 = sub(1.0f, t148);
                                let t507 = add(mul(t145, t148), t506);
                                let t508 = add(mul(t146, t148), t506);
                                let t509 = add(mul(t147, t148), t506);
                                let t510 = min(t155, 1.0f);
                                let t511 = mul(shaded.veil, t510);
                                let t512 = add(mul(t507, t152), mul(sub(1.0f, t507), mul(t149, t511)));
                                let t513 = add(mul(t508, t153), mul(sub(1.0f, t508), mul(t150, t511)));
                                let t514 = add(mul(t509, t154), mul(sub(1.0f, t509), mul(t151, t511)));
                                t468 = select(0.0f, min(t512, 1.1529215e18f), (9.094947e-13f <= t512));
                                t469 = select(0.0f, min(t513, 1.1529215e18f), (9.094947e-13f <= t513));
                                t470 = select(0.0f, min(t514, 1.1529215e18f), (9.094947e-13f <= t514));
                                t471 = t510;
                            }
                            t457 = t468;
                            t458 = t469;
                            t459 = t470;
                            t460 = t471;
                        }
                        t449 = t457;
                        t450 = t458;
                        t451 = t459;
                        t452 = t460;
                    }
                    t438 = t449;
                    t439 = t450;
                    t440 = t451;
                    t441 = t452;
                }
                let t515 = (shaded.veil == 1.0f);
                var t516 = t438;
                var t517 = t439;
                var t518 = t440;
                var t519 = t441;
                if t515 {
                    let t520 = (((((t152 == t149) & (t153 == t150)) & (t154 == t151)) & (t155 == 1.0f)) & t515);
                    t516 = select(t438, t152, t520);
                    t517 = select(t439, t153, t520);
                    t518 = select(t440, t154, t520);
                    t519 = select(t441, t155, t520);
                }
                var t521 = t519;
                if (behind.w == 2.0f) {
                    let t522 = select(t519, t155,
                        ((((t516 == t152) & (t517 == t153)) & (t518 == t154)) & (t155 == 2.0f)));
                    t521 = t522;
                }
                var t523 = t516;
                var t524 = t517;
                var t525 = t518;
                var t526 = t521;
                if t144 {
                    let t527 = ((((t516 == t152) & (t517 == t153)) & (t518 == t154)) & (t521 == t155));
                    let t528 = (!((draw.variant.features & 65536i) == 0i) | (2.0f < behind.w));
                    t523 = select(t516, select(t516, behind.x, t527), t528);
                    t524 = select(t517, select(t517, behind.y, t527), t528);
                    t525 = select(t518, select(t518, behind.z, t527), t528);
                    t526 = select(t521, select(sub(4.0f, min(t521, 1.0f)), behind.w, t527), t528);
                }
                t13 = t523;
                t14 = t524;
                t15 = t525;
                t16 = t526;
            }
            t4 = t13;
            t5 = t14;
            t6 = t15;
            t7 = t16;
        }
        t0 = t4;
        t1 = t5;
        t2 = t6;
        t3 = t7;
    }
    return vec4f(t0, t1, t2, t3);
}

fn is_surface(draw: Draw, alpha: f32) -> bool {
    let t0 = (!!((draw.variant.state & 32i) == 0i) | ((draw.variant.features & 56i) == 48i));
    let t1 = (!((draw.variant.state & 262144i) == 0i) & (uniforms().data_alpha <= alpha));
    return (t0 | t1);
}

fn environment_behind(pixel: vec2f) -> vec4f {
    let t0 = split_environment();
    let t1 = uniforms();
    let t2 = (0i < t1.view.perspective);
    let t3 = select(0.0f, mul(sub(pixel.x, t1.view.axis.x), t1.view.ray_step.x), t2);
    let t4 = select(0.0f, mul(sub(pixel.y, t1.view.axis.y), t1.view.ray_step.y), t2);
    let t5 = min(max(add(add(mul(t3, t3), mul(t4, t4)), 1.0f), 1.323489e-23f), 1.2676506e30f);
    let t6 = recip(square_root(t5));
    let t7 = mul(mul(bitcast<f32>((bitcast<i32>(t3) ^ i32(-2147483648))), t6), -1.0f);
    let t8 = mul(mul(bitcast<f32>((bitcast<i32>(t4) ^ i32(-2147483648))), t6), -1.0f);
    let t9 = mul(mul(1.0f, t6), -1.0f);
    let t10 = add(add(mul(t1.environment.x.x, t7), mul(t1.environment.x.y, t8)), mul(t1.environment.x.z, t9));
    let t11 = add(add(mul(t1.environment.y.x, t7), mul(t1.environment.y.y, t8)), mul(t1.environment.y.z, t9));
    let t12 = add(add(mul(t1.environment.z.x, t7), mul(t1.environment.z.y, t8)), mul(t1.environment.z.z, t9));
    let t13 = bitcast<f32>((bitcast<i32>(t10) & 2147483647i));
    let t14 = bitcast<f32>((bitcast<i32>(t12) & 2147483647i));
    let t15 = mul(min(t13, t14), recip(max(max(t13, t14), 1.323489e-23f)));
    let t16 = mul(t15, t15);
    let t17 = mul(t16, add(0.180141f, mul(t16, add(-0.085133f, mul(t16, 0.0208351f)))));
    let t18 = mul(t15, add(0.999866f, mul(t16, add(-0.3302995f, t17))));
    let t19 = select(t18, sub(1.5707964f, t18), (max(t13, 1.323489e-23f) < t14));
    let t20 = select(t19, sub(3.1415927f, t19), (t10 < -1.323489e-23f));
    let t21 = select(t20, bitcast<f32>((bitcast<i32>(t20) ^ i32(-2147483648))), (t12 < -1.323489e-23f));
    let t22 = min(max(add(mul(t10, t10), mul(t12, t12)), 1.323489e-23f), 1.2676506e30f);
    let t23 = square_root(t22);
    let t24 = bitcast<f32>((bitcast<i32>(t11) & 2147483647i));
    let t25 = bitcast<f32>((bitcast<i32>(t23) & 2147483647i));
    let t26 = mul(min(t24, t25), recip(max(max(t24, t25), 1.323489e-23f)));
    let t27 = mul(t26, t26);
    let t28 = mul(t27, add(0.180141f, mul(t27, add(-0.085133f, mul(t27, 0.0208351f)))));
    let t29 = mul(t26, add(0.999866f, mul(t27, add(-0.3302995f, t28))));
    let t30 = select(t29, sub(1.5707964f, t29), (max(t24, 1.323489e-23f) < t25));
    let t31 = select(t30, sub(3.1415927f, t30), (t11 < -1.323489e-23f));
    let t32 = select(t31, bitcast<f32>((bitcast<i32>(t31) ^ i32(-2147483648))), (t23 < -1.323489e-23f));
    let t33 = load_level(((t0 + 0i) + 11i));
    let t34 = i32(mul(min(max(add(mul(t21, 0.15915494f), 0.5f), 0.0f), 1.0f), t33.scale.x));
    let t35 = (t34 + 16384i);
    let t36 = (i32(mul(min(max(mul(t32, 0.31830987f), 0.0f), 1.0f), t33.scale.y)) + 16384i);
    let t37 = ((t33.start + ((t36 >> 15u) * t33.stride)) + (t35 >> 15u));
    let t38 = (t37 + t33.stride);
    let t39 = (t0 + 16i);
    let t40 = heap_pair(t39, t37);
    let t41 = heap_pair(t39, (t37 + 1i));
    let t42 = heap_pair(t39, t38);
    let t43 = heap_pair(t39, (t38 + 1i));
    let t44 = (t40.x & 65535i);
    let t45 = select(bitcast<f32>(((t44 << 13u) + 805306368i)), 0.0f, (t44 == 0i));
    let t46 = (t40.y & 65535i);
    let t47 = select(bitcast<f32>(((t46 << 13u) + 805306368i)), 0.0f, (t46 == 0i));
    let t48 = ((t40.x >> 16u) & 65535i);
    let t49 = select(bitcast<f32>(((t48 << 13u) + 805306368i)), 0.0f, (t48 == 0i));
    let t50 = (t41.x & 65535i);
    let t51 = (t41.y & 65535i);
    let t52 = ((t41.x >> 16u) & 65535i);
    let t53 = sub(select(bitcast<f32>(((t50 << 13u) + 805306368i)), 0.0f, (t50 == 0i)), t45);
    let t54 = sub(select(bitcast<f32>(((t51 << 13u) + 805306368i)), 0.0f, (t51 == 0i)), t47);
    let t55 = sub(select(bitcast<f32>(((t52 << 13u) + 805306368i)), 0.0f, (t52 == 0i)), t49);
    let t56 = mul(f32((t35 & 32767i)), 3.0517578e-5f);
    let t57 = add(t45, mul(t53, t56));
    let t58 = add(t47, mul(t54, t56));
    let t59 = add(t49, mul(t55, t56));
    let t60 = (t42.x & 65535i);
    let t61 = select(bitcast<f32>(((t60 << 13u) + 805306368i)), 0.0f, (t60 == 0i));
    let t62 = (t42.y & 65535i);
    let t63 = select(bitcast<f32>(((t62 << 13u) + 805306368i)), 0.0f, (t62 == 0i));
    let t64 = ((t42.x >> 16u) & 65535i);
    let t65 = select(bitcast<f32>(((t64 << 13u) + 805306368i)), 0.0f, (t64 == 0i));
    let t66 = (t43.x & 65535i);
    let t67 = (t43.y & 65535i);
    let t68 = ((t43.x >> 16u) & 65535i);
    let t69 = sub(select(bitcast<f32>(((t66 << 13u) + 805306368i)), 0.0f, (t66 == 0i)), t61);
    let t70 = sub(select(bitcast<f32>(((t67 << 13u) + 805306368i)), 0.0f, (t67 == 0i)), t63);
    let t71 = sub(select(bitcast<f32>(((t68 << 13u) + 805306368i)), 0.0f, (t68 == 0i)), t65);
    let t72 = mul(f32((t36 & 32767i)), 3.0517578e-5f);
    let t73 = mul(add(t57, mul(sub(add(t61, mul(t69, t56)), t57), t72)), t1.environment.scale);
    let t74 = mul(add(t58, mul(sub(add(t63, mul(t70, t56)), t58), t72)), t1.environment.scale);
    let t75 = mul(add(t59, mul(sub(add(t65, mul(t71, t56)), t59), t72)), t1.environment.scale);
    let t76 = min(max(t73, 0.0f), 1.1529215e18f);
    let t77 = min(max(t74, 0.0f), 1.1529215e18f);
    let t78 = min(max(t75, 0.0f), 1.1529215e18f);
    let t79 = vec4f(select(0.0f, min(t76, 1.1529215e18f), (9.094947e-13f <= t76)), select(0.0f, min(t77,
        1.1529215e18f), (9.094947e-13f <= t77)), select(0.0f, min(t78, 1.1529215e18f), (9.094947e-13f <= t78)),
        1.0f);
    return t79;
}

fn holds_shown() -> bool {
    return (uniforms().tone.curve == 5i);
}

fn encode_shown(mean: vec4f) -> i32 {
    let t0 = (i32(round(mul(min(max(mean.x, 0.0f), 1.0f), 255.0f))) | (i32(round(mul(min(max(mean.y, 0.0f), 1.0f),
        255.0f))) << 8u));
    let t1 = ((t0 | (i32(round(mul(min(max(mean.z, 0.0f), 1.0f),
        255.0f))) << 16u)) | (i32(round(mul(min(max(mean.w, 0.0f), 1.0f), 255.0f))) << 24u));
    return t1;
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
        let t6 = (sample.w < 2.0f);
        let t7 = select(1.0f, t0.tone.exposure, t6);
        let t8 = min(max(mul(sample.x, t7), 0.0f), 1.1529215e18f);
        let t9 = min(max(mul(sample.y, t7), 0.0f), 1.1529215e18f);
        let t10 = min(max(mul(sample.z, t7), 0.0f), 1.1529215e18f);
        var t11 = t8;
        var t12 = t9;
        var t13 = t10;
        var t14 = 1.0f;
        if t1 {
            let t15 = max(min(min(sample.w, 1.0f), sub(4.0f, sample.w)), max(max(t8, t9), t10));
            let t16 = min(t15, 1.0f);
            let t17 = recip(max(t16, 9.536743e-7f));
            t11 = mul(t8, t17);
            t12 = mul(t9, t17);
            t13 = mul(t10, t17);
            t14 = t16;
        }
        var t18: f32;
        var t19: f32;
        var t20: f32;
        if (t0.tone.curve == 1i) {
            t18 = mul(t11, recip(add(1.0f, t11)));
            t19 = mul(t12, recip(add(1.0f, t12)));
            t20 = mul(t13, recip(add(1.0f, t13)));
        } else {
            var t21: f32;
            var t22: f32;
            var t23: f32;
            if (t0.tone.curve == 2i) {
                let t24 = mul(t11, 1.6666666f);
                let t25 = mul(t12, 1.6666666f);
                let t26 = mul(t13, 1.6666666f);
                let t27 = min(add(add(mul(t24, 0.59719f), mul(t25, 0.35458f)), mul(t26, 0.04823f)), 1073741800.0f);
                let t28 = mul(sub(mul(t27, add(t27, 0.0245786f)), 9.0537e-5f), recip(add(mul(t27,
                    add(mul(0.983729f, t27), 0.432951f)), 0.238081f)));
                let t29 = min(add(add(mul(t24, 0.076f), mul(t25, 0.90834f)), mul(t26, 0.01566f)), 1073741800.0f);
                let t30 = mul(sub(mul(t29, add(t29, 0.0245786f)), 9.0537e-5f), recip(add(mul(t29,
                    add(mul(0.983729f, t29), 0.432951f)), 0.238081f)));
                let t31 = min(add(add(mul(t24, 0.0284f), mul(t25, 0.13383f)), mul(t26, 0.83777f)), 1073741800.0f);
                let t32 = mul(sub(mul(t31, add(t31, 0.0245786f)), 9.0537e-5f), recip(add(mul(t31,
                    add(mul(0.983729f, t31), 0.432951f)), 0.238081f)));
                t21 = add(add(mul(t28, 1.60475f), mul(t30, -0.53108f)), mul(t32, -0.07367f));
                t22 = add(add(mul(t28, -0.10208f), mul(t30, 1.10813f)), mul(t32, -0.00605f));
                t23 = add(add(mul(t28, -0.00327f), mul(t30, -0.07276f)), mul(t32, 1.07602f));
            } else {
                var t33: f32;
                var t34: f32;
                var t35: f32;
                if (t0.tone.curve == 3i) {
                    let t36 = add(add(mul(t11, 0.6274f), mul(t12, 0.3293f)), mul(t13, 0.0433f));
                    let t37 = add(add(mul(t11, 0.0691f), mul(t12, 0.9195f)), mul(t13, 0.0113f));
                    let t38 = add(add(mul(t11, 0.0164f), mul(t12, 0.088f)), mul(t13, 0.8956f));
                    let t39 = add(add(mul(t36, 0.85662717f), mul(t37, 0.09512124f)), mul(t38, 0.048251607f));
                    let t40 = add(add(mul(t36, 0.13731897f), mul(t37, 0.761242f)), mul(t38, 0.10143904f));
                    let t41 = add(add(mul(t36, 0.11189821f), mul(t37, 0.076799415f)), mul(t38, 0.81130236f));
                    let t42 = bitcast<i32>(max(t39, 1e-10f));
                    let t43 = ((t42 - 1060439283i) >> 23u);
                    let t44 = sub(bitcast<f32>((t42 - (t43 << 23u))), 1.0f);
                    let t45 = mul(t44, add(0.29726264f, mul(t44, add(-0.27269801f, mul(t44, 0.17063443f)))));
                    let t46 = add(-0.7213759f, mul(t44, add(0.48046502f, mul(t44, add(-0.35896185f, t45)))));
                    let t47 = mul(sub(add(f32(t43), mul(t44, add(1.4426997f, mul(t44, t46)))), -12.47393f),
                        0.060606062f);
                    let t48 = min(max(t47, 0.0f), 1.0f);
                    let t49 = sub(mul(add(mul(sub(mul(15.5f, t48), 40.14f), t48), 31.96f), t48), 6.868f);
                    let t50 = sub(mul(add(mul(add(mul(t49, t48), 0.4298f), t48), 0.1191f), t48), 0.00232f);
                    let t51 = bitcast<i32>(max(t40, 1e-10f));
                    let t52 = ((t51 - 1060439283i) >> 23u);
                    let t53 = sub(bitcast<f32>((t51 - (t52 << 23u))), 1.0f);
                    let t54 = mul(t53, add(0.29726264f, mul(t53, add(-0.27269801f, mul(t53, 0.17063443f)))));
                    let t55 = add(-0.7213759f, mul(t53, add(0.48046502f, mul(t53, add(-0.35896185f, t54)))));
                    let t56 = mul(sub(add(f32(t52), mul(t53, add(1.4426997f, mul(t53, t55)))), -12.47393f),
                        0.060606062f);
                    let t57 = min(max(t56, 0.0f), 1.0f);
                    let t58 = sub(mul(add(mul(sub(mul(15.5f, t57), 40.14f), t57), 31.96f), t57), 6.868f);
                    let t59 = sub(mul(add(mul(add(mul(t58, t57), 0.4298f), t57), 0.1191f), t57), 0.00232f);
                    let t60 = bitcast<i32>(max(t41, 1e-10f));
                    let t61 = ((t60 - 1060439283i) >> 23u);
                    let t62 = sub(bitcast<f32>((t60 - (t61 << 23u))), 1.0f);
                    let t63 = mul(t62, add(0.29726264f, mul(t62, add(-0.27269801f, mul(t62, 0.17063443f)))));
                    let t64 = add(-0.7213759f, mul(t62, add(0.48046502f, mul(t62, add(-0.35896185f, t63)))));
                    let t65 = mul(sub(add(f32(t61), mul(t62, add(1.4426997f, mul(t62, t64)))), -12.47393f),
                        0.060606062f);
                    let t66 = min(max(t65, 0.0f), 1.0f);
                    let t67 = sub(mul(add(mul(sub(mul(15.5f, t66), 40.14f), t66), 31.96f), t66), 6.868f);
                    let t68 = sub(mul(add(mul(add(mul(t67, t66), 0.4298f), t66), 0.1191f), t66), 0.00232f);
                    let t69 = mul(t59, -0.11060664f);
                    let t70 = mul(t68, -0.016493939f);
                    let t71 = mul(t50, -0.14132977f);
                    let t72 = bitcast<i32>(max(add(add(mul(t50, 1.1271006f), t69), t70), 1e-10f));
                    let t73 = ((t72 - 1060439283i) >> 23u);
                    let t74 = sub(bitcast<f32>((t72 - (t73 << 23u))), 1.0f);
                    let t75 = mul(t74, add(0.29726264f, mul(t74, add(-0.27269801f, mul(t74, 0.17063443f)))));
                    let t76 = add(-0.7213759f, mul(t74, add(0.48046502f, mul(t74, add(-0.35896185f, t75)))));
                    let t77 = mul(add(f32(t73), mul(t74, add(1.4426997f, mul(t74, t76)))), 2.2f);
                    let t78 = i32(round(t77));
                    let t79 = sub(t77, f32(t78));
                    let t80 = mul(t79, add(0.055507336f, mul(t79, add(0.009671513f, mul(t79, 0.0013264727f)))));
                    let t81 = bitcast<i32>(add(1.0f, mul(t79, add(0.6931472f, mul(t79, add(0.24022242f, t80))))));
                    let t82 = bitcast<f32>((t81 + (t78 << 23u)));
                    let t83 = bitcast<i32>(max(add(add(t71, mul(t59, 1.1578237f)), t70), 1e-10f));
                    let t84 = ((t83 - 1060439283i) >> 23u);
                    let t85 = sub(bitcast<f32>((t83 - (t84 << 23u))), 1.0f);
                    let t86 = mul(t85, add(0.29726264f, mul(t85, add(-0.27269801f, mul(t85, 0.17063443f)))));
                    let t87 = add(-0.7213759f, mul(t85, add(0.48046502f, mul(t85, add(-0.35896185f, t86)))));
                    let t88 = mul(add(f32(t84), mul(t85, add(1.4426997f, mul(t85, t87)))), 2.2f);
                    let t89 = i32(round(t88));
                    let t90 = sub(t88, f32(t89));
                    let t91 = mul(t90, add(0.055507336f, mul(t90, add(0.009671513f, mul(t90, 0.0013264727f)))));
                    let t92 = bitcast<i32>(add(1.0f, mul(t90, add(0.6931472f, mul(t90, add(0.24022242f, t91))))));
                    let t93 = bitcast<f32>((t92 + (t89 << 23u)));
                    let t94 = bitcast<i32>(max(add(add(t71, t69), mul(t68, 1.2519364f)), 1e-10f));
                    let t95 = ((t94 - 1060439283i) >> 23u);
                    let t96 = sub(bitcast<f32>((t94 - (t95 << 23u))), 1.0f);
                    let t97 = mul(t96, add(0.29726264f, mul(t96, add(-0.27269801f, mul(t96, 0.17063443f)))));
                    let t98 = add(-0.7213759f, mul(t96, add(0.48046502f, mul(t96, add(-0.35896185f, t97)))));
                    let t99 = mul(add(f32(t95), mul(t96, add(1.4426997f, mul(t96, t98)))), 2.2f);
                    let t100 = i32(round(t99));
                    let t101 = sub(t99, f32(t100));
                    let t102 = add(0.055507336f, mul(t101, add(0.009671513f, mul(t101, 0.0013264727f))));
                    let t103 = add(1.0f, mul(t101, add(0.6931472f, mul(t101, add(0.24022242f, mul(t101, t102))))));
                    let t104 = bitcast<f32>((bitcast<i32>(t103) + (t100 << 23u)));
                    t33 = add(add(mul(t82, 1.6605f), mul(t93, -0.5876f)), mul(t104, -0.0728f));
                    t34 = add(add(mul(t82, -0.1246f), mul(t93, 1.1329f)), mul(t104, -0.0083f));
                    t35 = add(add(mul(t82, -0.0182f), mul(t93, -0.1006f)), mul(t104, 1.1187f));
                } else {
                    var t105 = t11;
                    var t106 = t12;
                    var t107 = t13;
                    if (t0.tone.curve == 4i) {
                        let t108 = min(min(t11, t12), t13);
                        let t109 = select(0.04f, sub(t108, mul(mul(6.25f, t108), t108)), (t108 < 0.08f));
                        let t110 = sub(t11, t109);
                        let t111 = sub(t12, t109);
                        let t112 = sub(t13, t109);
                        let t113 = max(max(t110, t111), t112);
                        let t114 = min(max(t113, 0.76f), 1.2676506e30f);
                        let t115 = sub(1.0f, mul(0.057600003f, recip(add(t114, -0.52f))));
                        let t116 = recip(max(add(mul(0.15f, sub(t114, t115)), 1.0f), 7.888609e-31f));
                        let t117 = (t113 < 0.76f);
                        let t118 = mul(mul(t115, recip(t114)), t116);
                        let t119 = mul(t115, sub(1.0f, t116));
                        t105 = select(add(mul(t110, t118), t119), t110, t117);
                        t106 = select(add(mul(t111, t118), t119), t111, t117);
                        t107 = select(add(mul(t112, t118), t119), t112, t117);
                    }
                    t33 = t105;
                    t34 = t106;
                    t35 = t107;
                }
                t21 = t33;
                t22 = t34;
                t23 = t35;
            }
            t18 = t21;
            t19 = t22;
            t20 = t23;
        }
        t2 = select(t11, t18, t6);
        t3 = select(t12, t19, t6);
        t4 = select(t13, t20, t6);
        t5 = t14;
    }
    let t120 = (bitcast<i32>(min(max(t2, 0.00012207031f), 1.0f)) - 956301312i);
    let t121 = (bitcast<i32>(min(max(t3, 0.00012207031f), 1.0f)) - 956301312i);
    let t122 = (bitcast<i32>(min(max(t4, 0.00012207031f), 1.0f)) - 956301312i);
    let t123 = (((heap_word(0, ((t121 >> 16u) + 272i)) + (t121 & 65535i)) >> 16u) << 8u);
    let t124 = (((heap_word(0, ((t120 >> 16u) + 272i)) + (t120 & 65535i)) >> 16u) | t123);
    let t125 = (((heap_word(0, ((t122 >> 16u) + 272i)) + (t122 & 65535i)) >> 16u) << 16u);
    return ((t124 | t125) | (i32(round(mul(t5, 255.0f))) << 24u));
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
        let t6 = (sample.w < 2.0f);
        let t7 = select(1.0f, t0.tone.exposure, t6);
        let t8 = min(max(mul(sample.x, t7), 0.0f), 1.1529215e18f);
        let t9 = min(max(mul(sample.y, t7), 0.0f), 1.1529215e18f);
        let t10 = min(max(mul(sample.z, t7), 0.0f), 1.1529215e18f);
        var t11 = t8;
        var t12 = t9;
        var t13 = t10;
        var t14 = 1.0f;
        if t1 {
            let t15 = max(min(min(sample.w, 1.0f), sub(4.0f, sample.w)), max(max(t8, t9), t10));
            let t16 = min(t15, 1.0f);
            let t17 = recip(max(t16, 9.536743e-7f));
            t11 = mul(t8, t17);
            t12 = mul(t9, t17);
            t13 = mul(t10, t17);
            t14 = t16;
        }
        var t18: f32;
        var t19: f32;
        var t20: f32;
        if (t0.tone.curve == 1i) {
            t18 = mul(t11, recip(add(1.0f, t11)));
            t19 = mul(t12, recip(add(1.0f, t12)));
            t20 = mul(t13, recip(add(1.0f, t13)));
        } else {
            var t21: f32;
            var t22: f32;
            var t23: f32;
            if (t0.tone.curve == 2i) {
                let t24 = mul(t11, 1.6666666f);
                let t25 = mul(t12, 1.6666666f);
                let t26 = mul(t13, 1.6666666f);
                let t27 = min(add(add(mul(t24, 0.59719f), mul(t25, 0.35458f)), mul(t26, 0.04823f)), 1073741800.0f);
                let t28 = mul(sub(mul(t27, add(t27, 0.0245786f)), 9.0537e-5f), recip(add(mul(t27,
                    add(mul(0.983729f, t27), 0.432951f)), 0.238081f)));
                let t29 = min(add(add(mul(t24, 0.076f), mul(t25, 0.90834f)), mul(t26, 0.01566f)), 1073741800.0f);
                let t30 = mul(sub(mul(t29, add(t29, 0.0245786f)), 9.0537e-5f), recip(add(mul(t29,
                    add(mul(0.983729f, t29), 0.432951f)), 0.238081f)));
                let t31 = min(add(add(mul(t24, 0.0284f), mul(t25, 0.13383f)), mul(t26, 0.83777f)), 1073741800.0f);
                let t32 = mul(sub(mul(t31, add(t31, 0.0245786f)), 9.0537e-5f), recip(add(mul(t31,
                    add(mul(0.983729f, t31), 0.432951f)), 0.238081f)));
                t21 = add(add(mul(t28, 1.60475f), mul(t30, -0.53108f)), mul(t32, -0.07367f));
                t22 = add(add(mul(t28, -0.10208f), mul(t30, 1.10813f)), mul(t32, -0.00605f));
                t23 = add(add(mul(t28, -0.00327f), mul(t30, -0.07276f)), mul(t32, 1.07602f));
            } else {
                var t33: f32;
                var t34: f32;
                var t35: f32;
                if (t0.tone.curve == 3i) {
                    let t36 = add(add(mul(t11, 0.6274f), mul(t12, 0.3293f)), mul(t13, 0.0433f));
                    let t37 = add(add(mul(t11, 0.0691f), mul(t12, 0.9195f)), mul(t13, 0.0113f));
                    let t38 = add(add(mul(t11, 0.0164f), mul(t12, 0.088f)), mul(t13, 0.8956f));
                    let t39 = add(add(mul(t36, 0.85662717f), mul(t37, 0.09512124f)), mul(t38, 0.048251607f));
                    let t40 = add(add(mul(t36, 0.13731897f), mul(t37, 0.761242f)), mul(t38, 0.10143904f));
                    let t41 = add(add(mul(t36, 0.11189821f), mul(t37, 0.076799415f)), mul(t38, 0.81130236f));
                    let t42 = bitcast<i32>(max(t39, 1e-10f));
                    let t43 = ((t42 - 1060439283i) >> 23u);
                    let t44 = sub(bitcast<f32>((t42 - (t43 << 23u))), 1.0f);
                    let t45 = mul(t44, add(0.29726264f, mul(t44, add(-0.27269801f, mul(t44, 0.17063443f)))));
                    let t46 = add(-0.7213759f, mul(t44, add(0.48046502f, mul(t44, add(-0.35896185f, t45)))));
                    let t47 = mul(sub(add(f32(t43), mul(t44, add(1.4426997f, mul(t44, t46)))), -12.47393f),
                        0.060606062f);
                    let t48 = min(max(t47, 0.0f), 1.0f);
                    let t49 = sub(mul(add(mul(sub(mul(15.5f, t48), 40.14f), t48), 31.96f), t48), 6.868f);
                    let t50 = sub(mul(add(mul(add(mul(t49, t48), 0.4298f), t48), 0.1191f), t48), 0.00232f);
                    let t51 = bitcast<i32>(max(t40, 1e-10f));
                    let t52 = ((t51 - 1060439283i) >> 23u);
                    let t53 = sub(bitcast<f32>((t51 - (t52 << 23u))), 1.0f);
                    let t54 = mul(t53, add(0.29726264f, mul(t53, add(-0.27269801f, mul(t53, 0.17063443f)))));
                    let t55 = add(-0.7213759f, mul(t53, add(0.48046502f, mul(t53, add(-0.35896185f, t54)))));
                    let t56 = mul(sub(add(f32(t52), mul(t53, add(1.4426997f, mul(t53, t55)))), -12.47393f),
                        0.060606062f);
                    let t57 = min(max(t56, 0.0f), 1.0f);
                    let t58 = sub(mul(add(mul(sub(mul(15.5f, t57), 40.14f), t57), 31.96f), t57), 6.868f);
                    let t59 = sub(mul(add(mul(add(mul(t58, t57), 0.4298f), t57), 0.1191f), t57), 0.00232f);
                    let t60 = bitcast<i32>(max(t41, 1e-10f));
                    let t61 = ((t60 - 1060439283i) >> 23u);
                    let t62 = sub(bitcast<f32>((t60 - (t61 << 23u))), 1.0f);
                    let t63 = mul(t62, add(0.29726264f, mul(t62, add(-0.27269801f, mul(t62, 0.17063443f)))));
                    let t64 = add(-0.7213759f, mul(t62, add(0.48046502f, mul(t62, add(-0.35896185f, t63)))));
                    let t65 = mul(sub(add(f32(t61), mul(t62, add(1.4426997f, mul(t62, t64)))), -12.47393f),
                        0.060606062f);
                    let t66 = min(max(t65, 0.0f), 1.0f);
                    let t67 = sub(mul(add(mul(sub(mul(15.5f, t66), 40.14f), t66), 31.96f), t66), 6.868f);
                    let t68 = sub(mul(add(mul(add(mul(t67, t66), 0.4298f), t66), 0.1191f), t66), 0.00232f);
                    let t69 = mul(t59, -0.11060664f);
                    let t70 = mul(t68, -0.016493939f);
                    let t71 = mul(t50, -0.14132977f);
                    let t72 = bitcast<i32>(max(add(add(mul(t50, 1.1271006f), t69), t70), 1e-10f));
                    let t73 = ((t72 - 1060439283i) >> 23u);
                    let t74 = sub(bitcast<f32>((t72 - (t73 << 23u))), 1.0f);
                    let t75 = mul(t74, add(0.29726264f, mul(t74, add(-0.27269801f, mul(t74, 0.17063443f)))));
                    let t76 = add(-0.7213759f, mul(t74, add(0.48046502f, mul(t74, add(-0.35896185f, t75)))));
                    let t77 = mul(add(f32(t73), mul(t74, add(1.4426997f, mul(t74, t76)))), 2.2f);
                    let t78 = i32(round(t77));
                    let t79 = sub(t77, f32(t78));
                    let t80 = mul(t79, add(0.055507336f, mul(t79, add(0.009671513f, mul(t79, 0.0013264727f)))));
                    let t81 = bitcast<i32>(add(1.0f, mul(t79, add(0.6931472f, mul(t79, add(0.24022242f, t80))))));
                    let t82 = bitcast<f32>((t81 + (t78 << 23u)));
                    let t83 = bitcast<i32>(max(add(add(t71, mul(t59, 1.1578237f)), t70), 1e-10f));
                    let t84 = ((t83 - 1060439283i) >> 23u);
                    let t85 = sub(bitcast<f32>((t83 - (t84 << 23u))), 1.0f);
                    let t86 = mul(t85, add(0.29726264f, mul(t85, add(-0.27269801f, mul(t85, 0.17063443f)))));
                    let t87 = add(-0.7213759f, mul(t85, add(0.48046502f, mul(t85, add(-0.35896185f, t86)))));
                    let t88 = mul(add(f32(t84), mul(t85, add(1.4426997f, mul(t85, t87)))), 2.2f);
                    let t89 = i32(round(t88));
                    let t90 = sub(t88, f32(t89));
                    let t91 = mul(t90, add(0.055507336f, mul(t90, add(0.009671513f, mul(t90, 0.0013264727f)))));
                    let t92 = bitcast<i32>(add(1.0f, mul(t90, add(0.6931472f, mul(t90, add(0.24022242f, t91))))));
                    let t93 = bitcast<f32>((t92 + (t89 << 23u)));
                    let t94 = bitcast<i32>(max(add(add(t71, t69), mul(t68, 1.2519364f)), 1e-10f));
                    let t95 = ((t94 - 1060439283i) >> 23u);
                    let t96 = sub(bitcast<f32>((t94 - (t95 << 23u))), 1.0f);
                    let t97 = mul(t96, add(0.29726264f, mul(t96, add(-0.27269801f, mul(t96, 0.17063443f)))));
                    let t98 = add(-0.7213759f, mul(t96, add(0.48046502f, mul(t96, add(-0.35896185f, t97)))));
                    let t99 = mul(add(f32(t95), mul(t96, add(1.4426997f, mul(t96, t98)))), 2.2f);
                    let t100 = i32(round(t99));
                    let t101 = sub(t99, f32(t100));
                    let t102 = add(0.055507336f, mul(t101, add(0.009671513f, mul(t101, 0.0013264727f))));
                    let t103 = add(1.0f, mul(t101, add(0.6931472f, mul(t101, add(0.24022242f, mul(t101, t102))))));
                    let t104 = bitcast<f32>((bitcast<i32>(t103) + (t100 << 23u)));
                    t33 = add(add(mul(t82, 1.6605f), mul(t93, -0.5876f)), mul(t104, -0.0728f));
                    t34 = add(add(mul(t82, -0.1246f), mul(t93, 1.1329f)), mul(t104, -0.0083f));
                    t35 = add(add(mul(t82, -0.0182f), mul(t93, -0.1006f)), mul(t104, 1.1187f));
                } else {
                    var t105 = t11;
                    var t106 = t12;
                    var t107 = t13;
                    if (t0.tone.curve == 4i) {
                        let t108 = min(min(t11, t12), t13);
                        let t109 = select(0.04f, sub(t108, mul(mul(6.25f, t108), t108)), (t108 < 0.08f));
                        let t110 = sub(t11, t109);
                        let t111 = sub(t12, t109);
                        let t112 = sub(t13, t109);
                        let t113 = max(max(t110, t111), t112);
                        let t114 = min(max(t113, 0.76f), 1.2676506e30f);
                        let t115 = sub(1.0f, mul(0.057600003f, recip(add(t114, -0.52f))));
                        let t116 = recip(max(add(mul(0.15f, sub(t114, t115)), 1.0f), 7.888609e-31f));
                        let t117 = (t113 < 0.76f);
                        let t118 = mul(mul(t115, recip(t114)), t116);
                        let t119 = mul(t115, sub(1.0f, t116));
                        t105 = select(add(mul(t110, t118), t119), t110, t117);
                        t106 = select(add(mul(t111, t118), t119), t111, t117);
                        t107 = select(add(mul(t112, t118), t119), t112, t117);
                    }
                    t33 = t105;
                    t34 = t106;
                    t35 = t107;
                }
                t21 = t33;
                t22 = t34;
                t23 = t35;
            }
            t18 = t21;
            t19 = t22;
            t20 = t23;
        }
        t2 = select(t11, t18, t6);
        t3 = select(t12, t19, t6);
        t4 = select(t13, t20, t6);
        t5 = t14;
    }
    let t120 = vec4f(mul(min(max(t2, 0.0f), 1.0f), t5), mul(min(max(t3, 0.0f), 1.0f), t5), mul(min(max(t4, 0.0f),
        1.0f), t5), t5);
    return t120;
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

// Generated from src/shading/shafts.rs, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

struct Density {
    value: f32,
    log: f32,
}

struct Ray {
    origin: vec3f,
    along: vec3f,
    stretch: f32,
    start: Density,
    slope: f32,
}

struct Gathered {
    lit: vec3f,
    all: vec3f,
}

struct Sweep {
    ray: Ray,
    slices: f32,
    distance: f32,
    transmittance: f32,
    gathered: Gathered,
    word: i32,
}

fn start_sweep(number: i32) -> Sweep {
    let t0 = uniforms();
    let t1 = i32(div(add(f32(number), 0.5f), f32(t0.air.shafts.columns)));
    let t2 = add(t0.air.shafts.corner.x, mul(f32((number - (t1 * t0.air.shafts.columns))), t0.air.shafts.cell));
    let t3 = sub(add(t0.air.shafts.corner.y, mul(f32(t1), t0.air.shafts.cell)), t0.view.axis.y);
    let t4 = min(max(mul(sub(t2, t0.view.axis.x), t0.view.ray_step.x), -1099511600000.0f), 1099511600000.0f);
    let t5 = min(max(mul(t3, t0.view.ray_step.y), -1099511600000.0f), 1099511600000.0f);
    let t6 = (0i < t0.view.perspective);
    let t7 = select(0.0f, t4, t6);
    let t8 = select(0.0f, t5, t6);
    let t9 = !t6;
    let t10 = select(0.0f, t4, t9);
    let t11 = select(0.0f, t5, t9);
    let t12 = min(max(add(add(mul(t7, t7), mul(t8, t8)), 1.0f), 1.323489e-23f), 1.2676506e30f);
    let t13 = square_root(t12);
    let t14 = recip(t13);
    let t15 = mul(t7, t14);
    let t16 = mul(t8, t14);
    let t17 = mul(-1.0f, t14);
    let t18 = mul(t0.air.medium.slope.x, min(max(t10, -1099511600000.0f), 1099511600000.0f));
    let t19 = mul(t0.air.medium.slope.y, min(max(t11, -1099511600000.0f), 1099511600000.0f));
    let t20 = mul(t0.air.medium.slope.z, min(max(0.0f, -1099511600000.0f), 1099511600000.0f));
    let t21 = add(t0.air.medium.at_eye, add(add(t18, t19), t20));
    let t22 = min(max(t21, -60.0f), 40.0f);
    let t23 = i32(round(t22));
    let t24 = sub(t22, f32(t23));
    let t25 = mul(t24, add(0.055507336f, mul(t24, add(0.009671513f, mul(t24, 0.0013264727f)))));
    let t26 = bitcast<i32>(add(1.0f, mul(t24, add(0.6931472f, mul(t24, add(0.24022242f, t25))))));
    let t27 = add(add(mul(t0.air.medium.slope.x, t15), mul(t0.air.medium.slope.y, t16)), mul(t0.air.medium.slope.z,
        t17));
    let t28 = Ray(vec3f(t10, t11, 0.0f), vec3f(t15, t16, t17), t13, Density(bitcast<f32>((t26 + (t23 << 23u))),
        t21), t27);
    let t29 = vec3f(0.0f, 0.0f, 0.0f);
    return Sweep(t28, 0.0f, 0.0f, 1.0f, Gathered(t29, t29), 0i);
}

fn step_sweep(sweep: Sweep) -> Sweep {
    let t0 = uniforms();
    let t1 = add(sweep.slices, 0.5f);
    let t2 = mul(mul(t0.air.shafts.middle, t1), recip(max(sub(256.0f, t1), 9.313226e-10f)));
    let t3 = min(mul(min(max(t2, 0.0f), 1099511600000.0f), sweep.ray.stretch), 1099511600000.0f);
    let t4 = add(sweep.slices, 1.0f);
    let t5 = mul(mul(t0.air.shafts.middle, t4), recip(max(sub(256.0f, t4), 9.313226e-10f)));
    let t6 = min(mul(min(max(t5, 0.0f), 1099511600000.0f), sweep.ray.stretch), 1099511600000.0f);
    let t7 = add(sweep.ray.start.log, mul(sweep.ray.slope, t3));
    let t8 = min(max(t7, -60.0f), 40.0f);
    let t9 = i32(round(t8));
    let t10 = sub(t8, f32(t9));
    let t11 = mul(t10, add(0.055507336f, mul(t10, add(0.009671513f, mul(t10, 0.0013264727f)))));
    let t12 = bitcast<i32>(add(1.0f, mul(t10, add(0.6931472f, mul(t10, add(0.24022242f, t11))))));
    let t13 = bitcast<f32>((t12 + (t9 << 23u)));
    let t14 = sub(t6, sweep.distance);
    let t15 = add(sweep.ray.origin.x, mul(sweep.ray.along.x, t3));
    let t16 = add(sweep.ray.origin.y, mul(sweep.ray.along.y, t3));
    let t17 = add(sweep.ray.origin.z, mul(sweep.ray.along.z, t3));
    let t18 = mul(t14, t13);
    let t19 = select(0.0f, t18, (8.881784e-16f <= bitcast<f32>((bitcast<i32>(t18) & 2147483647i))));
    let t20 = min(t19, 2.0f);
    let t21 = mul(sweep.transmittance, min(mul(t20, recip(add(1.0f, mul(0.5f, t20)))), 1.0f));
    let t22 = this_split();
    var t24 = sweep.gathered.lit.x;
    var t25 = sweep.gathered.lit.y;
    var t26 = sweep.gathered.lit.z;
    var t27 = sweep.gathered.all.x;
    var t28 = sweep.gathered.all.y;
    var t29 = sweep.gathered.all.z;
    for (var t23 = next_light(0); t23 < t22.light_count; t23 = next_light(t23 + 1)) {
        let t30 = t24;
        let t31 = t25;
        let t32 = t26;
        let t33 = t27;
        let t34 = t28;
        let t35 = t29;
        let t36 = load_light((t22.lights + (t23 * 5i)));
        var t37 = t30;
        var t38 = t31;
        var t39 = t32;
        var t40 = t33;
        var t41 = t34;
        var t42 = t35;
        if (0i < (t36.receivers & 524288i)) {
            var t43: f32;
            var t44: f32;
            var t45: f32;
            var t46: f32;
            if (t36.kind == 0i) {
                t43 = t36.toward.x;
                t44 = t36.toward.y;
                t45 = t36.toward.z;
                t46 = 1.0f;
            } else {
                let t47 = min(max(sub(t36.position.x, t15), -1099511600000.0f), 1099511600000.0f);
                let t48 = min(max(sub(t36.position.y, t16), -1099511600000.0f), 1099511600000.0f);
                let t49 = min(max(sub(t36.position.z, t17), -1099511600000.0f), 1099511600000.0f);
                let t50 = add(add(mul(t47, t47), mul(t48, t48)), mul(t49, t49));
                let t51 = square_root(min(max(t50, 1.323489e-23f), 1.2676506e30f));
                let t52 = recip(t51);
                let t53 = mul(t47, t52);
                let t54 = mul(t48, t52);
                let t55 = mul(t49, t52);
                let t56 = mul(t0.air.medium.slope.x, min(max(t36.position.x, -1099511600000.0f), 1099511600000.0f));
                let t57 = mul(t0.air.medium.slope.y, min(max(t36.position.y, -1099511600000.0f), 1099511600000.0f));
                let t58 = mul(t0.air.medium.slope.z, min(max(t36.position.z, -1099511600000.0f), 1099511600000.0f));
                let t59 = add(t0.air.medium.at_eye, add(add(t56, t57), t58));
                let t60 = min(max(t59, -60.0f), 40.0f);
                let t61 = i32(round(t60));
                let t62 = sub(t60, f32(t61));
                let t63 = mul(t62, add(0.055507336f, mul(t62, add(0.009671513f, mul(t62, 0.0013264727f)))));
                let t64 = bitcast<i32>(add(1.0f, mul(t62, add(0.6931472f, mul(t62, add(0.24022242f, t63))))));
                let t65 = bitcast<f32>((t64 + (t61 << 23u)));
                let t66 = add(add(mul(t53, t36.toward.x), mul(t54, t36.toward.y)), mul(t55, t36.toward.z));
                let t67 = min(max(add(mul(t66, t36.cone_scale), t36.cone_offset), 0.0f), 1.0f);
                let t68 = min(mul(t50, t36.per_range2), 1.0f);
                let t69 = mul(recip(max(add(t50, mul(mul(t14, t14), 0.1f)), 9.094947e-13f)), mul(mul(sub(1.0f,
                    mul(t68, t68)), t67), t67));
                let t70 = mul(bitcast<f32>((bitcast<i32>(sub(t59, t7)) & 2147483647i)), 0.6931472f);
                let t71 = min(t70, 0.0625f);
                let t72 = mul(bitcast<f32>((bitcast<i32>(sub(t65, t13)) & 2147483647i)), recip(min(max(t70,
                    0.0625f), 1.2676506e30f)));
                let t73 = select(max(t72, min(t65, t13)), mul(add(t65, t13), sub(0.5f, mul(mul(t71, t71),
                    0.041666668f))), (t70 < 0.0625f));
                let t74 = mul(t51, t73);
                let t75 = mul(min(max(t74, 0.0f), 27.0f), -1.442695f);
                let t76 = i32(round(t75));
                let t77 = sub(t75, f32(t76));
                let t78 = mul(t77, add(0.055507336f, mul(t77, add(0.009671513f, mul(t77, 0.0013264727f)))));
                let t79 = bitcast<i32>(add(1.0f, mul(t77, add(0.6931472f, mul(t77, add(0.24022242f, t78))))));
                let t80 = mul(t69, select(0.0f, bitcast<f32>((t79 + (t76 << 23u))), (t74 < 27.0f)));
                t43 = t53;
                t44 = t54;
                t45 = t55;
                t46 = t80;
            }
            let t81 = mul(t46, t21);
            let t82 = select(0.0f, t81, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t81) & 2147483647i))));
            var t83 = t30;
            var t84 = t31;
            var t85 = t32;
            var t86 = t33;
            var t87 = t34;
            var t88 = t35;
            if (0.0f < t82) {
                var t89: f32;
                var t90: f32;
                var t91: f32;
                if (0i < t0.air.has_table) {
                    let t92 = sub(sweep.ray.along.x, t43);
                    let t93 = sub(sweep.ray.along.y, t44);
                    let t94 = sub(sweep.ray.along.z, t45);
                    let t95 = add(sweep.ray.along.x, t43);
                    let t96 = add(sweep.ray.along.y, t44);
                    let t97 = add(sweep.ray.along.z, t45);
                    let t98 = max(add(add(mul(t92, t92), mul(t93, t93)), mul(t94, t94)), 9.313226e-10f);
                    let t99 = max(add(add(mul(t95, t95), mul(t96, t96)), mul(t97, t97)), 9.313226e-10f);
                    let t100 = bitcast<i32>(mul(t98, recip(t99)));
                    let t101 = ((t100 - 1060439283i) >> 23u);
                    let t102 = sub(bitcast<f32>((t100 - (t101 << 23u))), 1.0f);
                    let t103 = mul(t102, add(0.29726264f, mul(t102, add(-0.27269801f, mul(t102, 0.17063443f)))));
                    let t104 = add(-0.7213759f, mul(t102, add(0.48046502f, mul(t102, add(-0.35896185f, t103)))));
                    let t105 = mul(mul(add(f32(t101), mul(t102, add(1.4426997f, mul(t102, t104)))), 0.5f), 64.0f);
                    let t106 = min(max(t105, -768.0f), 767.0f);
                    let t107 = floor(t106);
                    let t108 = (i32(t107) + 768i);
                    let t109 = bitcast<vec3f>(frame_vec4(split_phases() + t108).xyz);
                    let t110 = bitcast<vec3f>(frame_vec4(split_phases() + (t108 + 1i)).xyz);
                    let t111 = sub(t106, t107);
                    t89 = add(t109.x, mul(sub(t110.x, t109.x), t111));
                    t90 = add(t109.y, mul(sub(t110.y, t109.y), t111));
                    t91 = add(t109.z, mul(sub(t110.z, t109.z), t111));
                } else {
                    let t112 = add(add(mul(sweep.ray.along.x, t43), mul(sweep.ray.along.y, t44)),
                        mul(sweep.ray.along.z, t45));
                    let t113 = sub(1.0f, t0.air.g);
                    let t114 = max(add(mul(t113, t113), mul(add(t0.air.g, t0.air.g), sub(1.0f, t112))), 1e-5f);
                    let t115 = recip(mul(t114, square_root(min(max(t114, 1.323489e-23f), 1.2676506e30f))));
                    let t116 = mul(mul(sub(1.0f, mul(t0.air.g, t0.air.g)), 0.07957747f), t115);
                    t89 = t116;
                    t90 = t116;
                    t91 = t116;
                }
                let t117 = mul(t89, t82);
                let t118 = mul(t90, t82);
                let t119 = mul(t91, t82);
                let t120 = select(0.0f, t117, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t117) & 2147483647i))));
                let t121 = select(0.0f, t118, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t118) & 2147483647i))));
                let t122 = select(0.0f, t119, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t119) & 2147483647i))));
                let t123 = min(max(mul(t120, t36.color.x), 0.0f), 1.1805916e21f);
                let t124 = min(max(mul(t121, t36.color.y), 0.0f), 1.1805916e21f);
                let t125 = min(max(mul(t122, t36.color.z), 0.0f), 1.1805916e21f);
                var t127 = -1.0f;
                for (var t126 = 0; t126 < t36.maps.count; t126++) {
                    let t128 = t127;
                    let t129 = (t128 < 0.0f);
                    var t130 = t128;
                    if t129 {
                        let t131 = load_shadow_map(split_shadow_maps() + (t36.maps.first + t126) * SHADOW_MAP_VEC4S);
                        let t132 = add(add(mul(t131.rows.x.x, t15), mul(t131.rows.x.y, t16)), mul(t131.rows.x.z,
                            t17));
                        let t133 = add(t132, t131.rows.x.w);
                        let t134 = add(add(mul(t131.rows.y.x, t15), mul(t131.rows.y.y, t16)), mul(t131.rows.y.z,
                            t17));
                        let t135 = add(t134, t131.rows.y.w);
                        let t136 = add(add(mul(t131.rows.depth.x, t15), mul(t131.rows.depth.y, t16)),
                            mul(t131.rows.depth.z, t17));
                        let t137 = add(t136, t131.rows.depth.w);
                        var t138: f32;
                        var t139: f32;
                        var t140: f32;
                        var t141 = 1.0f;
                        if (0i < t131.perspective) {
                            let t142 = recip(min(max(t137, 7.888609e-31f), 1.2676506e30f));
                            t138 = sub(mul(t133, t142), 0.5f);
                            t139 = sub(mul(t135, t142), 0.5f);
                            t140 = t142;
                            t141 = select(0.0f, t137, (8.6736174e-19f < t137));
                        } else {
                            t138 = sub(t133, 0.5f);
                            t139 = sub(t135, 0.5f);
                            t140 = bitcast<f32>((bitcast<i32>(t137) ^ i32(-2147483648)));
                        }
                        let t143 = min(max(t138, 1.5f), sub(t131.size.x, 2.5f));
                        let t144 = min(max(t139, 1.5f), sub(t131.size.y, 2.5f));
                        let t145 = (t129 & (0.0f < select(0.0f, t141, ((t143 == t138) & (t144 == t139)))));
                        var t146 = t128;
                        if t145 {
                            let t147 = load_image(split_images() + t131.image * IMAGE_VEC4S);
                            let t148 = ((t147.planes.depth + (i32(round(t144)) * t147.width)) + i32(round(t143)));
                            let t149 = select(t128, select(0.0f, 1.0f, (t140 < bitcast<f32>(arena[t148]))), t145);
                            t146 = t149;
                        }
                        t130 = t146;
                    }
                    t127 = t130;
                }
                let t150 = min(max(sub(1.0f, mul(t127, 1.0000153f)), 0.0f), 1.0f);
                let t151 = select(0.0f, t150, (0.00024414063f <= bitcast<f32>((bitcast<i32>(t150) & 2147483647i))));
                t83 = add(t30, mul(t123, t151));
                t84 = add(t31, mul(t124, t151));
                t85 = add(t32, mul(t125, t151));
                t86 = add(t33, t123);
                t87 = add(t34, t124);
                t88 = add(t35, t125);
            }
            t37 = t83;
            t38 = t84;
            t39 = t85;
            t40 = t86;
            t41 = t87;
            t42 = t88;
        }
        t24 = t37;
        t25 = t38;
        t26 = t39;
        t27 = t40;
        t28 = t41;
        t29 = t42;
    }
    let t152 = select(1.0f, mul(t24, recip(min(max(t27, 7.888609e-31f), 1.2676506e30f))), (0.0f < t27));
    let t153 = mul(square_root(min(max(min(t152, 1.0f), 1.323489e-23f), 1.2676506e30f)), 1023.0f);
    let t154 = select(1.0f, mul(t25, recip(min(max(t28, 7.888609e-31f), 1.2676506e30f))), (0.0f < t28));
    let t155 = mul(square_root(min(max(min(t154, 1.0f), 1.323489e-23f), 1.2676506e30f)), 1023.0f);
    let t156 = select(1.0f, mul(t26, recip(min(max(t29, 7.888609e-31f), 1.2676506e30f))), (0.0f < t29));
    let t157 = mul(square_root(min(max(min(t156, 1.0f), 1.323489e-23f), 1.2676506e30f)), 1023.0f);
    let t158 = ((i32(round(t153)) | (i32(round(t155)) << 10u)) | (i32(round(t157)) << 20u));
    let t159 = sub(sweep.transmittance, t21);
    let t160 = select(0.0f, t159, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t159) & 2147483647i))));
    let t161 = Ray(vec3f(sweep.ray.origin.x, sweep.ray.origin.y, sweep.ray.origin.z), vec3f(sweep.ray.along.x,
        sweep.ray.along.y, sweep.ray.along.z), sweep.ray.stretch, Density(sweep.ray.start.value,
        sweep.ray.start.log), sweep.ray.slope);
    let t162 = Sweep(t161, t4, t6, t160, Gathered(vec3f(t24, t25, t26), vec3f(t27, t28, t29)), select(0i,
        (t158 | 1073741824i), (0.0f < max(max(t27, t28), t29))));
    return t162;
}

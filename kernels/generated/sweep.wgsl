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

fn ray_of_row(number: i32) -> Ray {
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
    return t28;
}

struct Gathered {
    lit: vec3f,
    all: vec3f,
}

struct Slice {
    gathered: Gathered,
    transmittance: f32,
}

fn empty_stretch() -> Slice {
    let t0 = vec3f(0.0f, 0.0f, 0.0f);
    return Slice(Gathered(t0, t0), 1.0f);
}

fn extended(stretch: Slice, next: Slice) -> Slice {
    let t0 = add(stretch.gathered.lit.x, mul(next.gathered.lit.x, stretch.transmittance));
    let t1 = add(stretch.gathered.lit.y, mul(next.gathered.lit.y, stretch.transmittance));
    let t2 = add(stretch.gathered.lit.z, mul(next.gathered.lit.z, stretch.transmittance));
    let t3 = add(stretch.gathered.all.x, mul(next.gathered.all.x, stretch.transmittance));
    let t4 = add(stretch.gathered.all.y, mul(next.gathered.all.y, stretch.transmittance));
    let t5 = add(stretch.gathered.all.z, mul(next.gathered.all.z, stretch.transmittance));
    let t6 = mul(stretch.transmittance, next.transmittance);
    let t7 = select(0.0f, t6, (9.313226e-10f <= bitcast<f32>((bitcast<i32>(t6) & 2147483647i))));
    return Slice(Gathered(vec3f(t0, t1, t2), vec3f(t3, t4, t5)), t7);
}

fn stretch_word(stretch: Slice) -> i32 {
    let t0 = mul(stretch.gathered.lit.x, recip(min(max(stretch.gathered.all.x, 7.888609e-31f), 1.2676506e30f)));
    let t1 = max(min(select(1.0f, t0, (0.0f < stretch.gathered.all.x)), 1.0f), 1.323489e-23f);
    let t2 = mul(stretch.gathered.lit.y, recip(min(max(stretch.gathered.all.y, 7.888609e-31f), 1.2676506e30f)));
    let t3 = max(min(select(1.0f, t2, (0.0f < stretch.gathered.all.y)), 1.0f), 1.323489e-23f);
    let t4 = (i32(round(mul(square_root(min(t1, 1.2676506e30f)), 1023.0f))) | (i32(round(mul(square_root(min(t3,
        1.2676506e30f)), 1023.0f))) << 10u));
    let t5 = mul(stretch.gathered.lit.z, recip(min(max(stretch.gathered.all.z, 7.888609e-31f), 1.2676506e30f)));
    let t6 = max(min(select(1.0f, t5, (0.0f < stretch.gathered.all.z)), 1.0f), 1.323489e-23f);
    let t7 = (t4 | (i32(round(mul(square_root(min(t6, 1.2676506e30f)), 1023.0f))) << 20u));
    let t8 = max(max(stretch.gathered.all.x, stretch.gathered.all.y), stretch.gathered.all.z);
    return select(0i, (t7 | 1073741824i), (0.0f < t8));
}

fn slice_of(ray: Ray, number: f32) -> Slice {
    let t0 = uniforms();
    let t1 = mul(mul(t0.air.shafts.middle, number), recip(max(sub(256.0f, number), 9.313226e-10f)));
    let t2 = min(mul(min(max(t1, 0.0f), 1099511600000.0f), ray.stretch), 1099511600000.0f);
    let t3 = add(number, 0.5f);
    let t4 = mul(mul(t0.air.shafts.middle, t3), recip(max(sub(256.0f, t3), 9.313226e-10f)));
    let t5 = min(mul(min(max(t4, 0.0f), 1099511600000.0f), ray.stretch), 1099511600000.0f);
    let t6 = add(number, 1.0f);
    let t7 = mul(mul(t0.air.shafts.middle, t6), recip(max(sub(256.0f, t6), 9.313226e-10f)));
    let t8 = min(mul(min(max(t7, 0.0f), 1099511600000.0f), ray.stretch), 1099511600000.0f);
    let t9 = add(ray.start.log, mul(ray.slope, t5));
    let t10 = min(max(t9, -60.0f), 40.0f);
    let t11 = i32(round(t10));
    let t12 = sub(t10, f32(t11));
    let t13 = mul(t12, add(0.055507336f, mul(t12, add(0.009671513f, mul(t12, 0.0013264727f)))));
    let t14 = bitcast<i32>(add(1.0f, mul(t12, add(0.6931472f, mul(t12, add(0.24022242f, t13))))));
    let t15 = bitcast<f32>((t14 + (t11 << 23u)));
    let t16 = sub(t8, t2);
    let t17 = add(ray.origin.x, mul(ray.along.x, t5));
    let t18 = add(ray.origin.y, mul(ray.along.y, t5));
    let t19 = add(ray.origin.z, mul(ray.along.z, t5));
    let t20 = mul(t16, t15);
    let t21 = select(0.0f, t20, (8.881784e-16f <= bitcast<f32>((bitcast<i32>(t20) & 2147483647i))));
    let t22 = min(t21, 2.0f);
    let t23 = min(mul(t22, recip(add(1.0f, mul(0.5f, t22)))), 1.0f);
    let t24 = this_split();
    var t26 = 0.0f;
    var t27 = 0.0f;
    var t28 = 0.0f;
    var t29 = 0.0f;
    var t30 = 0.0f;
    var t31 = 0.0f;
    for (var t25 = next_light(0); t25 < t24.light_count; t25 = next_light(t25 + 1)) {
        let t32 = t26;
        let t33 = t27;
        let t34 = t28;
        let t35 = t29;
        let t36 = t30;
        let t37 = t31;
        let t38 = load_light((t24.lights + (t25 * 5i)));
        var t39 = t32;
        var t40 = t33;
        var t41 = t34;
        var t42 = t35;
        var t43 = t36;
        var t44 = t37;
        if (0i < (t38.receivers & 524288i)) {
            var t45: f32;
            var t46: f32;
            var t47: f32;
            var t48: f32;
            if (t38.kind == 0i) {
                t45 = t38.toward.x;
                t46 = t38.toward.y;
                t47 = t38.toward.z;
                t48 = 1.0f;
            } else {
                let t49 = min(max(sub(t38.position.x, t17), -1099511600000.0f), 1099511600000.0f);
                let t50 = min(max(sub(t38.position.y, t18), -1099511600000.0f), 1099511600000.0f);
                let t51 = min(max(sub(t38.position.z, t19), -1099511600000.0f), 1099511600000.0f);
                let t52 = add(add(mul(t49, t49), mul(t50, t50)), mul(t51, t51));
                let t53 = square_root(min(max(t52, 1.323489e-23f), 1.2676506e30f));
                let t54 = recip(t53);
                let t55 = mul(t49, t54);
                let t56 = mul(t50, t54);
                let t57 = mul(t51, t54);
                let t58 = mul(t0.air.medium.slope.x, min(max(t38.position.x, -1099511600000.0f), 1099511600000.0f));
                let t59 = mul(t0.air.medium.slope.y, min(max(t38.position.y, -1099511600000.0f), 1099511600000.0f));
                let t60 = mul(t0.air.medium.slope.z, min(max(t38.position.z, -1099511600000.0f), 1099511600000.0f));
                let t61 = add(t0.air.medium.at_eye, add(add(t58, t59), t60));
                let t62 = min(max(t61, -60.0f), 40.0f);
                let t63 = i32(round(t62));
                let t64 = sub(t62, f32(t63));
                let t65 = mul(t64, add(0.055507336f, mul(t64, add(0.009671513f, mul(t64, 0.0013264727f)))));
                let t66 = bitcast<i32>(add(1.0f, mul(t64, add(0.6931472f, mul(t64, add(0.24022242f, t65))))));
                let t67 = bitcast<f32>((t66 + (t63 << 23u)));
                let t68 = add(add(mul(t55, t38.toward.x), mul(t56, t38.toward.y)), mul(t57, t38.toward.z));
                let t69 = min(max(add(mul(t68, t38.cone_scale), t38.cone_offset), 0.0f), 1.0f);
                let t70 = min(mul(t52, t38.per_range2), 1.0f);
                let t71 = mul(recip(max(add(t52, mul(mul(t16, t16), 0.1f)), 9.094947e-13f)), mul(mul(sub(1.0f,
                    mul(t70, t70)), t69), t69));
                let t72 = mul(bitcast<f32>((bitcast<i32>(sub(t61, t9)) & 2147483647i)), 0.6931472f);
                let t73 = min(t72, 0.0625f);
                let t74 = mul(bitcast<f32>((bitcast<i32>(sub(t67, t15)) & 2147483647i)), recip(min(max(t72,
                    0.0625f), 1.2676506e30f)));
                let t75 = select(max(t74, min(t67, t15)), mul(add(t67, t15), sub(0.5f, mul(mul(t73, t73),
                    0.041666668f))), (t72 < 0.0625f));
                let t76 = mul(t53, t75);
                let t77 = mul(min(max(t76, 0.0f), 27.0f), -1.442695f);
                let t78 = i32(round(t77));
                let t79 = sub(t77, f32(t78));
                let t80 = mul(t79, add(0.055507336f, mul(t79, add(0.009671513f, mul(t79, 0.0013264727f)))));
                let t81 = bitcast<i32>(add(1.0f, mul(t79, add(0.6931472f, mul(t79, add(0.24022242f, t80))))));
                let t82 = mul(t71, select(0.0f, bitcast<f32>((t81 + (t78 << 23u))), (t76 < 27.0f)));
                t45 = t55;
                t46 = t56;
                t47 = t57;
                t48 = t82;
            }
            let t83 = mul(t48, t23);
            let t84 = select(0.0f, t83, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t83) & 2147483647i))));
            var t85 = t32;
            var t86 = t33;
            var t87 = t34;
            var t88 = t35;
            var t89 = t36;
            var t90 = t37;
            if (0.0f < t84) {
                var t91: f32;
                var t92: f32;
                var t93: f32;
                if (0i < t0.air.has_table) {
                    let t94 = sub(ray.along.x, t45);
                    let t95 = sub(ray.along.y, t46);
                    let t96 = sub(ray.along.z, t47);
                    let t97 = add(ray.along.x, t45);
                    let t98 = add(ray.along.y, t46);
                    let t99 = add(ray.along.z, t47);
                    let t100 = max(add(add(mul(t94, t94), mul(t95, t95)), mul(t96, t96)), 9.313226e-10f);
                    let t101 = max(add(add(mul(t97, t97), mul(t98, t98)), mul(t99, t99)), 9.313226e-10f);
                    let t102 = bitcast<i32>(mul(t100, recip(t101)));
                    let t103 = ((t102 - 1060439283i) >> 23u);
                    let t104 = sub(bitcast<f32>((t102 - (t103 << 23u))), 1.0f);
                    let t105 = mul(t104, add(0.29726264f, mul(t104, add(-0.27269801f, mul(t104, 0.17063443f)))));
                    let t106 = add(-0.7213759f, mul(t104, add(0.48046502f, mul(t104, add(-0.35896185f, t105)))));
                    let t107 = mul(mul(add(f32(t103), mul(t104, add(1.4426997f, mul(t104, t106)))), 0.5f), 64.0f);
                    let t108 = min(max(t107, -768.0f), 767.0f);
                    let t109 = floor(t108);
                    let t110 = (i32(t109) + 768i);
                    let t111 = bitcast<vec3f>(frame_vec4(split_phases() + t110).xyz);
                    let t112 = bitcast<vec3f>(frame_vec4(split_phases() + (t110 + 1i)).xyz);
                    let t113 = sub(t108, t109);
                    t91 = add(t111.x, mul(sub(t112.x, t111.x), t113));
                    t92 = add(t111.y, mul(sub(t112.y, t111.y), t113));
                    t93 = add(t111.z, mul(sub(t112.z, t111.z), t113));
                } else {
                    let t114 = add(add(mul(ray.along.x, t45), mul(ray.along.y, t46)), mul(ray.along.z, t47));
                    let t115 = sub(1.0f, t0.air.g);
                    let t116 = max(add(mul(t115, t115), mul(add(t0.air.g, t0.air.g), sub(1.0f, t114))), 1e-5f);
                    let t117 = recip(mul(t116, square_root(min(max(t116, 1.323489e-23f), 1.2676506e30f))));
                    let t118 = mul(mul(sub(1.0f, mul(t0.air.g, t0.air.g)), 0.07957747f), t117);
                    t91 = t118;
                    t92 = t118;
                    t93 = t118;
                }
                let t119 = mul(t91, t84);
                let t120 = mul(t92, t84);
                let t121 = mul(t93, t84);
                let t122 = select(0.0f, t119, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t119) & 2147483647i))));
                let t123 = select(0.0f, t120, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t120) & 2147483647i))));
                let t124 = select(0.0f, t121, (8.6736174e-19f <= bitcast<f32>((bitcast<i32>(t121) & 2147483647i))));
                let t125 = min(max(mul(t122, t38.color.x), 0.0f), 1.1805916e21f);
                let t126 = min(max(mul(t123, t38.color.y), 0.0f), 1.1805916e21f);
                let t127 = min(max(mul(t124, t38.color.z), 0.0f), 1.1805916e21f);
                var t129 = -1.0f;
                for (var t128 = 0; t128 < t38.maps.count; t128++) {
                    let t130 = t129;
                    let t131 = (t130 < 0.0f);
                    var t132 = t130;
                    if t131 {
                        let t133 = load_shadow_map(split_shadow_maps() + (t38.maps.first + t128) * SHADOW_MAP_VEC4S);
                        let t134 = add(add(mul(t133.rows.x.x, t17), mul(t133.rows.x.y, t18)), mul(t133.rows.x.z,
                            t19));
                        let t135 = add(t134, t133.rows.x.w);
                        let t136 = add(add(mul(t133.rows.y.x, t17), mul(t133.rows.y.y, t18)), mul(t133.rows.y.z,
                            t19));
                        let t137 = add(t136, t133.rows.y.w);
                        let t138 = add(add(mul(t133.rows.depth.x, t17), mul(t133.rows.depth.y, t18)),
                            mul(t133.rows.depth.z, t19));
                        let t139 = add(t138, t133.rows.depth.w);
                        var t140: f32;
                        var t141: f32;
                        var t142: f32;
                        var t143 = 1.0f;
                        if (0i < t133.perspective) {
                            let t144 = recip(min(max(t139, 7.888609e-31f), 1.2676506e30f));
                            t140 = sub(mul(t135, t144), 0.5f);
                            t141 = sub(mul(t137, t144), 0.5f);
                            t142 = t144;
                            t143 = select(0.0f, t139, (8.6736174e-19f < t139));
                        } else {
                            t140 = sub(t135, 0.5f);
                            t141 = sub(t137, 0.5f);
                            t142 = bitcast<f32>((bitcast<i32>(t139) ^ i32(-2147483648)));
                        }
                        let t145 = min(max(t140, 1.5f), sub(t133.size.x, 2.5f));
                        let t146 = min(max(t141, 1.5f), sub(t133.size.y, 2.5f));
                        let t147 = (t131 & (0.0f < select(0.0f, t143, ((t145 == t140) & (t146 == t141)))));
                        var t148 = t130;
                        if t147 {
                            let t149 = load_image(split_images() + t133.image * IMAGE_VEC4S);
                            let t150 = ((t149.planes.depth + (i32(round(t146)) * t149.width)) + i32(round(t145)));
                            let t151 = select(t130, select(0.0f, 1.0f, (t142 < bitcast<f32>(arena[t150]))), t147);
                            t148 = t151;
                        }
                        t132 = t148;
                    }
                    t129 = t132;
                }
                let t152 = min(max(sub(1.0f, mul(t129, 1.0000153f)), 0.0f), 1.0f);
                let t153 = select(0.0f, t152, (0.00024414063f <= bitcast<f32>((bitcast<i32>(t152) & 2147483647i))));
                t85 = add(t32, mul(t125, t153));
                t86 = add(t33, mul(t126, t153));
                t87 = add(t34, mul(t127, t153));
                t88 = add(t35, t125);
                t89 = add(t36, t126);
                t90 = add(t37, t127);
            }
            t39 = t85;
            t40 = t86;
            t41 = t87;
            t42 = t88;
            t43 = t89;
            t44 = t90;
        }
        t26 = t39;
        t27 = t40;
        t28 = t41;
        t29 = t42;
        t30 = t43;
        t31 = t44;
    }
    let t154 = select(0.0f, t26, (8.077936e-28f <= bitcast<f32>((bitcast<i32>(t26) & 2147483647i))));
    let t155 = select(0.0f, t27, (8.077936e-28f <= bitcast<f32>((bitcast<i32>(t27) & 2147483647i))));
    let t156 = select(0.0f, t28, (8.077936e-28f <= bitcast<f32>((bitcast<i32>(t28) & 2147483647i))));
    let t157 = select(0.0f, t29, (8.077936e-28f <= bitcast<f32>((bitcast<i32>(t29) & 2147483647i))));
    let t158 = select(0.0f, t30, (8.077936e-28f <= bitcast<f32>((bitcast<i32>(t30) & 2147483647i))));
    let t159 = select(0.0f, t31, (8.077936e-28f <= bitcast<f32>((bitcast<i32>(t31) & 2147483647i))));
    let t160 = Slice(Gathered(vec3f(t154, t155, t156), vec3f(t157, t158, t159)), sub(1.0f, t23));
    return t160;
}

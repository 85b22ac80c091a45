// Generated from src/rules/stroke.rs, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

// ---- Points and lines ----

struct Ends {
    first: i32,
    last: i32,
}

fn stroke_ends(kind: i32, number: i32) -> Ends {
    let t0 = (number >> 1u);
    let t1 = (t0 & 3i);
    let t2 = ((number >> 3u) * 3i);
    let t3 = (t0 * 2i);
    let t4 = (kind == 1i);
    let t5 = (kind == 2i);
    let t6 = select(select((t2 + select(min((t1 + 1i), 2i), 0i, (t1 == 2i))), (t3 + 1i), t5), t0, t4);
    return Ends(select(select((t2 + min(t1, 2i)), t3, t5), t0, t4), t6);
}

struct Widened {
    triangle: Triangle,
    a: vec3f,
    b: vec3f,
    c: vec3f,
    shares: vec3f,
}

fn widen(view: View, stroke: Stroke, number: i32, handedness: f32, first: vec3f, last: vec3f) -> Widened {
    let t0 = (0i < view.divides);
    let t1 = select(1.0f, first.z, t0);
    let t2 = ((mul(view.guard_low.x, t1) <= first.x) & (mul(view.guard_low.y, t1) <= first.y));
    let t3 = ((t2 & (first.x <= mul(view.guard_high.x, t1))) & (first.y <= mul(view.guard_high.y, t1)));
    let t4 = recip(max(t1, 7.888609e-31f));
    let t5 = (i32(round(mul(mul(first.y, t4), 256.0f))) + view.origin_y);
    let t6 = select(i32(-2147483648), (i32(round(mul(mul(first.x, t4), 256.0f))) + view.origin_x),
        (t3 & (view.near <= first.z)));
    let t7 = select(1.0f, last.z, t0);
    let t8 = ((mul(view.guard_low.x, t7) <= last.x) & (mul(view.guard_low.y, t7) <= last.y));
    let t9 = ((t8 & (last.x <= mul(view.guard_high.x, t7))) & (last.y <= mul(view.guard_high.y, t7)));
    let t10 = recip(max(t7, 7.888609e-31f));
    let t11 = (i32(round(mul(mul(last.y, t10), 256.0f))) + view.origin_y);
    let t12 = select(i32(-2147483648), (i32(round(mul(mul(last.x, t10), 256.0f))) + view.origin_x),
        (t9 & (view.near <= last.z)));
    let t13 = (stroke.kind == 1i);
    let t14 = !((number & 1i) == 0i);
    let t15 = bitcast<f32>((bitcast<i32>(first.x) & 2147483647i));
    let t16 = bitcast<f32>((bitcast<i32>(first.y) & 2147483647i));
    let t17 = max(max(max(t15, t16), bitcast<f32>((bitcast<i32>(t1) & 2147483647i))), 7.888609e-31f);
    let t18 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t17, 1.2676506e30f)) & 2139095040i)));
    let t19 = mul(first.x, t18);
    let t20 = mul(first.y, t18);
    let t21 = mul(t1, t18);
    let t22 = select(0.0f, t19, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t19) & 2147483647i))));
    let t23 = select(0.0f, t20, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t20) & 2147483647i))));
    let t24 = select(0.0f, t21, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t21) & 2147483647i))));
    let t25 = bitcast<f32>((bitcast<i32>(last.x) & 2147483647i));
    let t26 = bitcast<f32>((bitcast<i32>(last.y) & 2147483647i));
    let t27 = max(max(max(t25, t26), bitcast<f32>((bitcast<i32>(t7) & 2147483647i))), 7.888609e-31f);
    let t28 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t27, 1.2676506e30f)) & 2139095040i)));
    let t29 = mul(last.x, t28);
    let t30 = mul(last.y, t28);
    let t31 = mul(t7, t28);
    let t32 = select(0.0f, t29, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t29) & 2147483647i))));
    let t33 = select(0.0f, t30, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t30) & 2147483647i))));
    let t34 = select(0.0f, t31, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t31) & 2147483647i))));
    let t35 = sub(mul(t32, t24), mul(t22, t34));
    let t36 = select(0.0f, t35, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t35) & 2147483647i))));
    let t37 = sub(mul(t33, t24), mul(t23, t34));
    let t38 = select(0.0f, t37, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t37) & 2147483647i))));
    let t39 = max(bitcast<f32>((bitcast<i32>(t36) & 2147483647i)), bitcast<f32>((bitcast<i32>(t38) & 2147483647i)));
    let t40 = (bitcast<i32>(min(max(t39, 7.888609e-31f), 1.2676506e30f)) & 2139095040i);
    let t41 = bitcast<f32>((2130706432i - t40));
    let t42 = (min(t6, t12) == i32(-2147483648));
    let t43 = select(select(f32((t12 - t6)), mul(t36, t41), t42), 1.0f, t13);
    let t44 = select(select(f32((t11 - t5)), mul(t38, t41), t42), 0.0f, t13);
    let t45 = min(max(add(mul(t43, t43), mul(t44, t44)), 1.323489e-23f), 1.2676506e30f);
    let t46 = mul(f32(stroke.reach), recip(square_root(t45)));
    let t47 = mul(t43, t46);
    let t48 = mul(t44, t46);
    let t49 = mul(f32(i32(round(t48))), handedness);
    let t50 = mul(f32(i32(round(bitcast<f32>((bitcast<i32>(t47) ^ i32(-2147483648)))))), handedness);
    let t51 = select(0.0f, t47, t13);
    let t52 = select(0.0f, t48, t13);
    let t53 = sub(0.0f, t51);
    let t54 = sub(0.0f, t52);
    let t55 = sub(0.0f, t49);
    let t56 = sub(0.0f, t50);
    let t57 = add(t53, t55);
    let t58 = add(t54, t56);
    let t59 = add(t51, select(t55, t49, t14));
    let t60 = add(t52, select(t56, t50, t14));
    let t61 = add(select(t51, t53, t14), t49);
    let t62 = add(select(t52, t54, t14), t50);
    let t63 = max(view.near, -1.2676506e30f);
    let t64 = ((first.z < t63) & (t63 <= last.z));
    let t65 = recip(max(sub(last.z, first.z), 7.888609e-31f));
    let t66 = mul(select(0.0f, sub(t63, first.z), t64), t65);
    let t67 = select(0.0f, t66, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t66) & 2147483647i))));
    let t68 = mul(select(0.0f, sub(last.z, t63), t64), t65);
    let t69 = select(0.0f, t68, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t68) & 2147483647i))));
    let t70 = select(0.0f, first.x, (8.6736174e-19f <= t15));
    let t71 = select(0.0f, last.x, (8.6736174e-19f <= t25));
    let t72 = select(0.0f, first.y, (8.6736174e-19f <= t16));
    let t73 = select(0.0f, last.y, (8.6736174e-19f <= t26));
    let t74 = select(first.x, add(mul(t70, t69), mul(t71, t67)), t64);
    let t75 = select(first.y, add(mul(t72, t69), mul(t73, t67)), t64);
    let t76 = select(first.z, t63, t64);
    let t77 = ((last.z < t63) & (t63 <= first.z));
    let t78 = recip(max(sub(first.z, last.z), 7.888609e-31f));
    let t79 = mul(select(0.0f, sub(t63, last.z), t77), t78);
    let t80 = select(0.0f, t79, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t79) & 2147483647i))));
    let t81 = mul(select(0.0f, sub(first.z, t63), t77), t78);
    let t82 = select(0.0f, t81, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(t81) & 2147483647i))));
    let t83 = select(last.x, add(mul(t71, t82), mul(t70, t80)), t77);
    let t84 = select(last.y, add(mul(t73, t82), mul(t72, t80)), t77);
    let t85 = select(last.z, t63, t77);
    let t86 = select(t12, t6, t14);
    let t87 = select(1.0f, t76, t0);
    let t88 = select(0.0f, t87, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t87) & 2147483647i))));
    let t89 = add(t74, mul(mul(t57, 0.00390625f), t88));
    let t90 = select(0.0f, t89, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t89) & 2147483647i))));
    let t91 = add(t75, mul(mul(t58, 0.00390625f), t88));
    let t92 = select(0.0f, t91, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t91) & 2147483647i))));
    let t93 = select(1.0f, t85, t0);
    let t94 = select(0.0f, t93, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t93) & 2147483647i))));
    let t95 = add(t83, mul(mul(t59, 0.00390625f), t94));
    let t96 = select(0.0f, t95, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t95) & 2147483647i))));
    let t97 = add(t84, mul(mul(t60, 0.00390625f), t94));
    let t98 = select(0.0f, t97, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t97) & 2147483647i))));
    let t99 = select(t85, t76, t14);
    let t100 = select(1.0f, t99, t0);
    let t101 = select(0.0f, t100, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t100) & 2147483647i))));
    let t102 = add(select(t83, t74, t14), mul(mul(t61, 0.00390625f), t101));
    let t103 = select(0.0f, t102, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t102) & 2147483647i))));
    let t104 = add(select(t84, t75, t14), mul(mul(t62, 0.00390625f), t101));
    let t105 = select(0.0f, t104, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t104) & 2147483647i))));
    let t106 = sub(1.0f, t80);
    let t107 = Corner(select((t6 + i32(round(t57))), t6, (t6 == i32(-2147483648))), (t5 + i32(round(t58))),
        first.z);
    let t108 = Corner(select((t12 + i32(round(t59))), t12, (t12 == i32(-2147483648))), (t11 + i32(round(t60))),
        last.z);
    let t109 = Corner(select((t86 + i32(round(t61))), t86, (t86 == i32(-2147483648))), (select(t11, t5,
        t14) + i32(round(t62))), select(last.z, first.z, t14));
    let t110 = vec3f(min(max(t90, -1.2676506e30f), 1.2676506e30f), min(max(t92, -1.2676506e30f), 1.2676506e30f),
        t76);
    let t111 = vec3f(min(max(t96, -1.2676506e30f), 1.2676506e30f), min(max(t98, -1.2676506e30f), 1.2676506e30f),
        t85);
    let t112 = vec3f(min(max(t103, -1.2676506e30f), 1.2676506e30f), min(max(t105, -1.2676506e30f), 1.2676506e30f),
        t99);
    let t113 = Widened(Triangle(t107, t108, t109), t110, t111, t112, vec3f(t67, t106, select(t106, t67, t14)));
    return t113;
}

fn stroke_weights(shares: vec3f, weights: vec2f) -> vec2f {
    let t0 = select(0.0f, weights.x, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(weights.x) & 2147483647i))));
    let t1 = select(0.0f, weights.y, (9.094947e-13f <= bitcast<f32>((bitcast<i32>(weights.y) & 2147483647i))));
    let t2 = add(add(shares.x, mul(sub(shares.y, shares.x), t0)), mul(sub(shares.z, shares.x), t1));
    let t3 = select(0.0f, t2, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t2) & 2147483647i))));
    return vec2f(t3, 0.0f);
}

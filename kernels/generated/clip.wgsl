// Generated from src/rules/clip.rs, where each item is explained. Do not edit.
// To write it again: FOGBOW_BLESS=1 cargo test --lib generate

// ---- Clip ----

struct ClipCorner {
    place: vec4f,
    weights: vec4f,
}

struct ClipTriangle {
    a: ClipCorner,
    b: ClipCorner,
    c: ClipCorner,
    reversed: i32,
    nearest: f32,
    farthest: f32,
}

fn clip_start(view: View, a: vec3f, b: vec3f, c: vec3f) -> ClipTriangle {
    let t0 = ((b.x < a.x) | ((b.x == a.x) & ((b.y < a.y) | ((b.y == a.y) & (b.z < a.z)))));
    let t1 = select(a.x, b.x, t0);
    let t2 = select(a.y, b.y, t0);
    let t3 = select(a.z, b.z, t0);
    let t4 = select(0.0f, 1.0f, t0);
    let t5 = select(0.0f, 0.0f, t0);
    let t6 = select(b.x, a.x, t0);
    let t7 = select(b.y, a.y, t0);
    let t8 = select(b.z, a.z, t0);
    let t9 = select(1.0f, 0.0f, t0);
    let t10 = select(0i, (0i ^ 1i), t0);
    let t11 = ((c.x < t6) | ((c.x == t6) & ((c.y < t7) | ((c.y == t7) & (c.z < t8)))));
    let t12 = select(t6, c.x, t11);
    let t13 = select(t7, c.y, t11);
    let t14 = select(t8, c.z, t11);
    let t15 = select(t9, 0.0f, t11);
    let t16 = select(t5, 1.0f, t11);
    let t17 = select(c.x, t6, t11);
    let t18 = select(c.y, t7, t11);
    let t19 = select(c.z, t8, t11);
    let t20 = select(t10, (t10 ^ 1i), t11);
    let t21 = ((t12 < t1) | ((t12 == t1) & ((t13 < t2) | ((t13 == t2) & (t14 < t3)))));
    let t22 = select(t1, t12, t21);
    let t23 = select(t2, t13, t21);
    let t24 = select(t3, t14, t21);
    let t25 = select(t12, t1, t21);
    let t26 = select(t13, t2, t21);
    let t27 = select(t14, t3, t21);
    let t28 = min(min(t24, t27), t19);
    let t29 = ((0i < view.perspective) & (view.divides == 0i));
    let t30 = mul(t28, recip(max(t24, 7.888609e-31f)));
    let t31 = select(0.0f, t30, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t30) & 2147483647i))));
    let t32 = select(1.0f, t31, t29);
    let t33 = (0i < view.divides);
    let t34 = select(1.0f, t24, t33);
    let t35 = select(t24, t28, t29);
    let t36 = mul(select(t4, t15, t21), t32);
    let t37 = mul(select(t5, t16, t21), t32);
    let t38 = bitcast<f32>((bitcast<i32>(t22) & 2147483647i));
    let t39 = bitcast<f32>((bitcast<i32>(t23) & 2147483647i));
    let t40 = bitcast<f32>((bitcast<i32>(t34) & 2147483647i));
    let t41 = bitcast<f32>((bitcast<i32>(t35) & 2147483647i));
    let t42 = bitcast<f32>((bitcast<i32>(t32) & 2147483647i));
    let t43 = max(max(max(max(max(max(t38, t39), t40), t41), t42), 8.4703295e-22f), 7.888609e-31f);
    let t44 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t43, 1.2676506e30f)) & 2139095040i)));
    let t45 = mul(t44, 1073741800.0f);
    let t46 = mul(select(0.0f, t22, (7.888609e-31f <= t38)), t45);
    let t47 = select(0.0f, t46, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t46) & 2147483647i))));
    let t48 = mul(select(0.0f, t23, (7.888609e-31f <= t39)), t45);
    let t49 = select(0.0f, t48, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t48) & 2147483647i))));
    let t50 = mul(select(0.0f, t34, (7.888609e-31f <= t40)), t45);
    let t51 = select(0.0f, t50, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t50) & 2147483647i))));
    let t52 = mul(select(0.0f, t35, (7.888609e-31f <= t41)), t45);
    let t53 = select(0.0f, t52, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t52) & 2147483647i))));
    let t54 = mul(select(0.0f, t32, (7.888609e-31f <= t42)), t45);
    let t55 = select(0.0f, t54, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t54) & 2147483647i))));
    let t56 = select(0.0f, t36, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t36) & 2147483647i))));
    let t57 = mul(t56, t45);
    let t58 = select(0.0f, t57, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t57) & 2147483647i))));
    let t59 = select(0.0f, t37, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t37) & 2147483647i))));
    let t60 = mul(t59, t45);
    let t61 = select(0.0f, t60, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t60) & 2147483647i))));
    let t62 = select(0.0f, 0.0f, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(0.0f) & 2147483647i))));
    let t63 = mul(t62, t45);
    let t64 = select(0.0f, t63, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t63) & 2147483647i))));
    let t65 = mul(t28, recip(max(t27, 7.888609e-31f)));
    let t66 = select(0.0f, t65, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t65) & 2147483647i))));
    let t67 = select(1.0f, t66, t29);
    let t68 = select(1.0f, t27, t33);
    let t69 = select(t27, t28, t29);
    let t70 = mul(select(t15, t4, t21), t67);
    let t71 = mul(select(t16, t5, t21), t67);
    let t72 = bitcast<f32>((bitcast<i32>(t25) & 2147483647i));
    let t73 = bitcast<f32>((bitcast<i32>(t26) & 2147483647i));
    let t74 = bitcast<f32>((bitcast<i32>(t68) & 2147483647i));
    let t75 = bitcast<f32>((bitcast<i32>(t69) & 2147483647i));
    let t76 = bitcast<f32>((bitcast<i32>(t67) & 2147483647i));
    let t77 = max(max(max(max(max(max(t72, t73), t74), t75), t76), 8.4703295e-22f), 7.888609e-31f);
    let t78 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t77, 1.2676506e30f)) & 2139095040i)));
    let t79 = mul(t78, 1073741800.0f);
    let t80 = mul(select(0.0f, t25, (7.888609e-31f <= t72)), t79);
    let t81 = select(0.0f, t80, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t80) & 2147483647i))));
    let t82 = mul(select(0.0f, t26, (7.888609e-31f <= t73)), t79);
    let t83 = select(0.0f, t82, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t82) & 2147483647i))));
    let t84 = mul(select(0.0f, t68, (7.888609e-31f <= t74)), t79);
    let t85 = select(0.0f, t84, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t84) & 2147483647i))));
    let t86 = mul(select(0.0f, t69, (7.888609e-31f <= t75)), t79);
    let t87 = select(0.0f, t86, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t86) & 2147483647i))));
    let t88 = mul(select(0.0f, t67, (7.888609e-31f <= t76)), t79);
    let t89 = select(0.0f, t88, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t88) & 2147483647i))));
    let t90 = select(0.0f, t70, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t70) & 2147483647i))));
    let t91 = mul(t90, t79);
    let t92 = select(0.0f, t91, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t91) & 2147483647i))));
    let t93 = select(0.0f, t71, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t71) & 2147483647i))));
    let t94 = mul(t93, t79);
    let t95 = select(0.0f, t94, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t94) & 2147483647i))));
    let t96 = mul(t62, t79);
    let t97 = select(0.0f, t96, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t96) & 2147483647i))));
    let t98 = mul(t28, recip(max(t19, 7.888609e-31f)));
    let t99 = select(0.0f, t98, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t98) & 2147483647i))));
    let t100 = select(1.0f, t99, t29);
    let t101 = select(1.0f, t19, t33);
    let t102 = select(t19, t28, t29);
    let t103 = mul(select(0.0f, t9, t11), t100);
    let t104 = mul(select(1.0f, t5, t11), t100);
    let t105 = bitcast<f32>((bitcast<i32>(t17) & 2147483647i));
    let t106 = bitcast<f32>((bitcast<i32>(t18) & 2147483647i));
    let t107 = bitcast<f32>((bitcast<i32>(t101) & 2147483647i));
    let t108 = bitcast<f32>((bitcast<i32>(t102) & 2147483647i));
    let t109 = bitcast<f32>((bitcast<i32>(t100) & 2147483647i));
    let t110 = max(max(max(max(max(max(t105, t106), t107), t108), t109), 8.4703295e-22f), 7.888609e-31f);
    let t111 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t110, 1.2676506e30f)) & 2139095040i)));
    let t112 = mul(t111, 1073741800.0f);
    let t113 = mul(select(0.0f, t17, (7.888609e-31f <= t105)), t112);
    let t114 = select(0.0f, t113, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t113) & 2147483647i))));
    let t115 = mul(select(0.0f, t18, (7.888609e-31f <= t106)), t112);
    let t116 = select(0.0f, t115, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t115) & 2147483647i))));
    let t117 = mul(select(0.0f, t101, (7.888609e-31f <= t107)), t112);
    let t118 = select(0.0f, t117, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t117) & 2147483647i))));
    let t119 = mul(select(0.0f, t102, (7.888609e-31f <= t108)), t112);
    let t120 = select(0.0f, t119, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t119) & 2147483647i))));
    let t121 = mul(select(0.0f, t100, (7.888609e-31f <= t109)), t112);
    let t122 = select(0.0f, t121, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t121) & 2147483647i))));
    let t123 = select(0.0f, t103, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t103) & 2147483647i))));
    let t124 = mul(t123, t112);
    let t125 = select(0.0f, t124, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t124) & 2147483647i))));
    let t126 = select(0.0f, t104, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t104) & 2147483647i))));
    let t127 = mul(t126, t112);
    let t128 = select(0.0f, t127, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t127) & 2147483647i))));
    let t129 = mul(t62, t112);
    let t130 = select(0.0f, t129, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t129) & 2147483647i))));
    let t131 = ClipTriangle(ClipCorner(vec4f(t47, t49, t51, t53), vec4f(t55, t58, t61, t64)), ClipCorner(vec4f(t81,
        t83, t85, t87), vec4f(t89, t92, t95, t97)), ClipCorner(vec4f(t114, t116, t118, t120), vec4f(t122, t125,
        t128, t130)), select(t20, (t20 ^ 1i), t21), t28, max(max(t24, t27), t19));
    return t131;
}

fn is_inside(view: View, plane: i32, corner: ClipCorner) -> bool {
    let t0 = (plane == 0i);
    let t1 = (plane == 1i);
    let t2 = (plane == 2i);
    let t3 = (plane == 3i);
    let t4 = select(bitcast<f32>((bitcast<i32>(corner.place.y) ^ i32(-2147483648))), corner.place.y, t3);
    let t5 = select(bitcast<f32>((bitcast<i32>(view.guard_high.y) ^ i32(-2147483648))), view.guard_low.y, t3);
    let t6 = select(t4, bitcast<f32>((bitcast<i32>(corner.place.x) ^ i32(-2147483648))), t2);
    let t7 = select(t5, bitcast<f32>((bitcast<i32>(view.guard_high.x) ^ i32(-2147483648))), t2);
    let t8 = select(select(select(corner.place.z, corner.place.z, t3), corner.place.z, t2), corner.place.z, t1);
    let t9 = mul(select(select(t7, view.guard_low.x, t1), view.near, t0), select(t8, corner.weights.x, t0));
    return (t9 <= select(select(t6, corner.place.x, t1), corner.place.w, t0));
}

fn clip_crossing(view: View, plane: i32, inner: ClipCorner, outer: ClipCorner) -> ClipCorner {
    let t0 = bitcast<i32>(inner.place.x);
    let t1 = bitcast<i32>(inner.place.y);
    let t2 = (plane == 0i);
    let t3 = (plane == 1i);
    let t4 = (plane == 2i);
    let t5 = (plane == 3i);
    let t6 = select(bitcast<f32>((bitcast<i32>(view.guard_high.y) ^ i32(-2147483648))), view.guard_low.y, t5);
    let t7 = select(select(bitcast<f32>((t1 ^ i32(-2147483648))), inner.place.y, t5),
        bitcast<f32>((t0 ^ i32(-2147483648))), t4);
    let t8 = select(t6, bitcast<f32>((bitcast<i32>(view.guard_high.x) ^ i32(-2147483648))), t4);
    let t9 = select(select(select(inner.place.z, inner.place.z, t5), inner.place.z, t4), inner.place.z, t3);
    let t10 = select(select(t7, inner.place.x, t3), inner.place.w, t2);
    let t11 = select(t9, inner.weights.x, t2);
    let t12 = select(select(t8, view.guard_low.x, t3), view.near, t2);
    let t13 = bitcast<i32>(outer.place.x);
    let t14 = bitcast<i32>(outer.place.y);
    let t15 = select(select(bitcast<f32>((t14 ^ i32(-2147483648))), outer.place.y, t5),
        bitcast<f32>((t13 ^ i32(-2147483648))), t4);
    let t16 = select(select(select(outer.place.z, outer.place.z, t5), outer.place.z, t4), outer.place.z, t3);
    let t17 = select(select(t15, outer.place.x, t3), outer.place.w, t2);
    let t18 = select(t16, outer.weights.x, t2);
    let t19 = bitcast<f32>((bitcast<i32>(t10) & -4096i));
    let t20 = bitcast<f32>((t13 & -4096i));
    let t21 = sub(t10, t19);
    let t22 = sub(outer.place.x, t20);
    let t23 = mul(t10, outer.place.x);
    let t24 = add(add(add(sub(mul(t19, t20), t23), mul(t19, t22)), mul(t21, t20)), mul(t21, t22));
    let t25 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t23) & 2147483647i)));
    let t26 = bitcast<f32>((bitcast<i32>(t17) & -4096i));
    let t27 = bitcast<f32>((t0 & -4096i));
    let t28 = sub(t17, t26);
    let t29 = sub(inner.place.x, t27);
    let t30 = mul(t17, inner.place.x);
    let t31 = add(add(add(sub(mul(t26, t27), t30), mul(t26, t29)), mul(t28, t27)), mul(t28, t29));
    let t32 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t30) & 2147483647i)));
    let t33 = add(sub(select(0.0f, t23, t25), select(0.0f, t30, t32)), sub(select(0.0f, t24, t25), select(0.0f,
        t31, t32)));
    let t34 = bitcast<f32>((bitcast<i32>(t11) & -4096i));
    let t35 = sub(t11, t34);
    let t36 = mul(t11, outer.place.x);
    let t37 = add(add(add(sub(mul(t34, t20), t36), mul(t34, t22)), mul(t35, t20)), mul(t35, t22));
    let t38 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t36) & 2147483647i)));
    let t39 = bitcast<f32>((bitcast<i32>(t18) & -4096i));
    let t40 = sub(t18, t39);
    let t41 = mul(t18, inner.place.x);
    let t42 = add(add(add(sub(mul(t39, t27), t41), mul(t39, t29)), mul(t40, t27)), mul(t40, t29));
    let t43 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t41) & 2147483647i)));
    let t44 = add(sub(select(0.0f, t36, t38), select(0.0f, t41, t43)), sub(select(0.0f, t37, t38), select(0.0f,
        t42, t43)));
    let t45 = (t10 == mul(t12, t11));
    let t46 = select(sub(t33, mul(t12, t44)), inner.place.x, t45);
    let t47 = bitcast<f32>((t14 & -4096i));
    let t48 = sub(outer.place.y, t47);
    let t49 = mul(t10, outer.place.y);
    let t50 = add(add(add(sub(mul(t19, t47), t49), mul(t19, t48)), mul(t21, t47)), mul(t21, t48));
    let t51 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t49) & 2147483647i)));
    let t52 = bitcast<f32>((t1 & -4096i));
    let t53 = sub(inner.place.y, t52);
    let t54 = mul(t17, inner.place.y);
    let t55 = add(add(add(sub(mul(t26, t52), t54), mul(t26, t53)), mul(t28, t52)), mul(t28, t53));
    let t56 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t54) & 2147483647i)));
    let t57 = add(sub(select(0.0f, t49, t51), select(0.0f, t54, t56)), sub(select(0.0f, t50, t51), select(0.0f,
        t55, t56)));
    let t58 = mul(t11, outer.place.y);
    let t59 = add(add(add(sub(mul(t34, t47), t58), mul(t34, t48)), mul(t35, t47)), mul(t35, t48));
    let t60 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t58) & 2147483647i)));
    let t61 = mul(t18, inner.place.y);
    let t62 = add(add(add(sub(mul(t39, t52), t61), mul(t39, t53)), mul(t40, t52)), mul(t40, t53));
    let t63 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t61) & 2147483647i)));
    let t64 = add(sub(select(0.0f, t58, t60), select(0.0f, t61, t63)), sub(select(0.0f, t59, t60), select(0.0f,
        t62, t63)));
    let t65 = select(sub(t57, mul(t12, t64)), inner.place.y, t45);
    let t66 = bitcast<f32>((bitcast<i32>(outer.place.z) & -4096i));
    let t67 = sub(outer.place.z, t66);
    let t68 = mul(t10, outer.place.z);
    let t69 = add(add(add(sub(mul(t19, t66), t68), mul(t19, t67)), mul(t21, t66)), mul(t21, t67));
    let t70 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t68) & 2147483647i)));
    let t71 = bitcast<f32>((bitcast<i32>(inner.place.z) & -4096i));
    let t72 = sub(inner.place.z, t71);
    let t73 = mul(t17, inner.place.z);
    let t74 = add(add(add(sub(mul(t26, t71), t73), mul(t26, t72)), mul(t28, t71)), mul(t28, t72));
    let t75 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t73) & 2147483647i)));
    let t76 = add(sub(select(0.0f, t68, t70), select(0.0f, t73, t75)), sub(select(0.0f, t69, t70), select(0.0f,
        t74, t75)));
    let t77 = mul(t11, outer.place.z);
    let t78 = add(add(add(sub(mul(t34, t66), t77), mul(t34, t67)), mul(t35, t66)), mul(t35, t67));
    let t79 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t77) & 2147483647i)));
    let t80 = mul(t18, inner.place.z);
    let t81 = add(add(add(sub(mul(t39, t71), t80), mul(t39, t72)), mul(t40, t71)), mul(t40, t72));
    let t82 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t80) & 2147483647i)));
    let t83 = add(sub(select(0.0f, t77, t79), select(0.0f, t80, t82)), sub(select(0.0f, t78, t79), select(0.0f,
        t81, t82)));
    let t84 = select(sub(t76, mul(t12, t83)), inner.place.z, t45);
    let t85 = bitcast<f32>((bitcast<i32>(outer.place.w) & -4096i));
    let t86 = sub(outer.place.w, t85);
    let t87 = mul(t10, outer.place.w);
    let t88 = add(add(add(sub(mul(t19, t85), t87), mul(t19, t86)), mul(t21, t85)), mul(t21, t86));
    let t89 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t87) & 2147483647i)));
    let t90 = bitcast<f32>((bitcast<i32>(inner.place.w) & -4096i));
    let t91 = sub(inner.place.w, t90);
    let t92 = mul(t17, inner.place.w);
    let t93 = add(add(add(sub(mul(t26, t90), t92), mul(t26, t91)), mul(t28, t90)), mul(t28, t91));
    let t94 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t92) & 2147483647i)));
    let t95 = add(sub(select(0.0f, t87, t89), select(0.0f, t92, t94)), sub(select(0.0f, t88, t89), select(0.0f,
        t93, t94)));
    let t96 = mul(t11, outer.place.w);
    let t97 = add(add(add(sub(mul(t34, t85), t96), mul(t34, t86)), mul(t35, t85)), mul(t35, t86));
    let t98 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t96) & 2147483647i)));
    let t99 = mul(t18, inner.place.w);
    let t100 = add(add(add(sub(mul(t39, t90), t99), mul(t39, t91)), mul(t40, t90)), mul(t40, t91));
    let t101 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t99) & 2147483647i)));
    let t102 = add(sub(select(0.0f, t96, t98), select(0.0f, t99, t101)), sub(select(0.0f, t97, t98), select(0.0f,
        t100, t101)));
    let t103 = select(sub(t95, mul(t12, t102)), inner.place.w, t45);
    let t104 = bitcast<f32>((bitcast<i32>(outer.weights.x) & -4096i));
    let t105 = sub(outer.weights.x, t104);
    let t106 = mul(t10, outer.weights.x);
    let t107 = add(add(add(sub(mul(t19, t104), t106), mul(t19, t105)), mul(t21, t104)), mul(t21, t105));
    let t108 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t106) & 2147483647i)));
    let t109 = bitcast<f32>((bitcast<i32>(inner.weights.x) & -4096i));
    let t110 = sub(inner.weights.x, t109);
    let t111 = mul(t17, inner.weights.x);
    let t112 = add(add(add(sub(mul(t26, t109), t111), mul(t26, t110)), mul(t28, t109)), mul(t28, t110));
    let t113 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t111) & 2147483647i)));
    let t114 = add(sub(select(0.0f, t106, t108), select(0.0f, t111, t113)), sub(select(0.0f, t107, t108),
        select(0.0f, t112, t113)));
    let t115 = mul(t11, outer.weights.x);
    let t116 = add(add(add(sub(mul(t34, t104), t115), mul(t34, t105)), mul(t35, t104)), mul(t35, t105));
    let t117 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t115) & 2147483647i)));
    let t118 = mul(t18, inner.weights.x);
    let t119 = add(add(add(sub(mul(t39, t109), t118), mul(t39, t110)), mul(t40, t109)), mul(t40, t110));
    let t120 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t118) & 2147483647i)));
    let t121 = add(sub(select(0.0f, t115, t117), select(0.0f, t118, t120)), sub(select(0.0f, t116, t117),
        select(0.0f, t119, t120)));
    let t122 = select(sub(t114, mul(t12, t121)), inner.weights.x, t45);
    let t123 = bitcast<f32>((bitcast<i32>(outer.weights.y) & -4096i));
    let t124 = sub(outer.weights.y, t123);
    let t125 = mul(t10, outer.weights.y);
    let t126 = add(add(add(sub(mul(t19, t123), t125), mul(t19, t124)), mul(t21, t123)), mul(t21, t124));
    let t127 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t125) & 2147483647i)));
    let t128 = bitcast<f32>((bitcast<i32>(inner.weights.y) & -4096i));
    let t129 = sub(inner.weights.y, t128);
    let t130 = mul(t17, inner.weights.y);
    let t131 = add(add(add(sub(mul(t26, t128), t130), mul(t26, t129)), mul(t28, t128)), mul(t28, t129));
    let t132 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t130) & 2147483647i)));
    let t133 = add(sub(select(0.0f, t125, t127), select(0.0f, t130, t132)), sub(select(0.0f, t126, t127),
        select(0.0f, t131, t132)));
    let t134 = mul(t11, outer.weights.y);
    let t135 = add(add(add(sub(mul(t34, t123), t134), mul(t34, t124)), mul(t35, t123)), mul(t35, t124));
    let t136 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t134) & 2147483647i)));
    let t137 = mul(t18, inner.weights.y);
    let t138 = add(add(add(sub(mul(t39, t128), t137), mul(t39, t129)), mul(t40, t128)), mul(t40, t129));
    let t139 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t137) & 2147483647i)));
    let t140 = add(sub(select(0.0f, t134, t136), select(0.0f, t137, t139)), sub(select(0.0f, t135, t136),
        select(0.0f, t138, t139)));
    let t141 = select(sub(t133, mul(t12, t140)), inner.weights.y, t45);
    let t142 = bitcast<f32>((bitcast<i32>(outer.weights.z) & -4096i));
    let t143 = sub(outer.weights.z, t142);
    let t144 = mul(t10, outer.weights.z);
    let t145 = add(add(add(sub(mul(t19, t142), t144), mul(t19, t143)), mul(t21, t142)), mul(t21, t143));
    let t146 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t144) & 2147483647i)));
    let t147 = bitcast<f32>((bitcast<i32>(inner.weights.z) & -4096i));
    let t148 = sub(inner.weights.z, t147);
    let t149 = mul(t17, inner.weights.z);
    let t150 = add(add(add(sub(mul(t26, t147), t149), mul(t26, t148)), mul(t28, t147)), mul(t28, t148));
    let t151 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t149) & 2147483647i)));
    let t152 = add(sub(select(0.0f, t144, t146), select(0.0f, t149, t151)), sub(select(0.0f, t145, t146),
        select(0.0f, t150, t151)));
    let t153 = mul(t11, outer.weights.z);
    let t154 = add(add(add(sub(mul(t34, t142), t153), mul(t34, t143)), mul(t35, t142)), mul(t35, t143));
    let t155 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t153) & 2147483647i)));
    let t156 = mul(t18, inner.weights.z);
    let t157 = add(add(add(sub(mul(t39, t147), t156), mul(t39, t148)), mul(t40, t147)), mul(t40, t148));
    let t158 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t156) & 2147483647i)));
    let t159 = add(sub(select(0.0f, t153, t155), select(0.0f, t156, t158)), sub(select(0.0f, t154, t155),
        select(0.0f, t157, t158)));
    let t160 = select(sub(t152, mul(t12, t159)), inner.weights.z, t45);
    let t161 = bitcast<f32>((bitcast<i32>(outer.weights.w) & -4096i));
    let t162 = sub(outer.weights.w, t161);
    let t163 = mul(t10, outer.weights.w);
    let t164 = add(add(add(sub(mul(t19, t161), t163), mul(t19, t162)), mul(t21, t161)), mul(t21, t162));
    let t165 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t163) & 2147483647i)));
    let t166 = bitcast<f32>((bitcast<i32>(inner.weights.w) & -4096i));
    let t167 = sub(inner.weights.w, t166);
    let t168 = mul(t17, inner.weights.w);
    let t169 = add(add(add(sub(mul(t26, t166), t168), mul(t26, t167)), mul(t28, t166)), mul(t28, t167));
    let t170 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t168) & 2147483647i)));
    let t171 = add(sub(select(0.0f, t163, t165), select(0.0f, t168, t170)), sub(select(0.0f, t164, t165),
        select(0.0f, t169, t170)));
    let t172 = mul(t11, outer.weights.w);
    let t173 = add(add(add(sub(mul(t34, t161), t172), mul(t34, t162)), mul(t35, t161)), mul(t35, t162));
    let t174 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t172) & 2147483647i)));
    let t175 = mul(t18, inner.weights.w);
    let t176 = add(add(add(sub(mul(t39, t166), t175), mul(t39, t167)), mul(t40, t166)), mul(t40, t167));
    let t177 = (1.323489e-23f <= bitcast<f32>((bitcast<i32>(t175) & 2147483647i)));
    let t178 = add(sub(select(0.0f, t172, t174), select(0.0f, t175, t177)), sub(select(0.0f, t173, t174),
        select(0.0f, t176, t177)));
    let t179 = select(sub(t171, mul(t12, t178)), inner.weights.w, t45);
    let t180 = bitcast<f32>((bitcast<i32>(t46) & 2147483647i));
    let t181 = bitcast<f32>((bitcast<i32>(t65) & 2147483647i));
    let t182 = bitcast<f32>((bitcast<i32>(t84) & 2147483647i));
    let t183 = bitcast<f32>((bitcast<i32>(t103) & 2147483647i));
    let t184 = bitcast<f32>((bitcast<i32>(t122) & 2147483647i));
    let t185 = max(max(max(max(max(max(t180, t181), t182), t183), t184), 8.4703295e-22f), 7.888609e-31f);
    let t186 = bitcast<f32>((2130706432i - (bitcast<i32>(min(t185, 1.2676506e30f)) & 2139095040i)));
    let t187 = mul(t186, 1073741800.0f);
    let t188 = mul(select(0.0f, t46, (7.888609e-31f <= t180)), t187);
    let t189 = select(0.0f, t188, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t188) & 2147483647i))));
    let t190 = mul(select(0.0f, t65, (7.888609e-31f <= t181)), t187);
    let t191 = select(0.0f, t190, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t190) & 2147483647i))));
    let t192 = mul(select(0.0f, t84, (7.888609e-31f <= t182)), t187);
    let t193 = select(0.0f, t192, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t192) & 2147483647i))));
    let t194 = mul(select(0.0f, t103, (7.888609e-31f <= t183)), t187);
    let t195 = select(0.0f, t194, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t194) & 2147483647i))));
    let t196 = mul(select(0.0f, t122, (7.888609e-31f <= t184)), t187);
    let t197 = select(0.0f, t196, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t196) & 2147483647i))));
    let t198 = select(0.0f, t141, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t141) & 2147483647i))));
    let t199 = mul(t198, t187);
    let t200 = select(0.0f, t199, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t199) & 2147483647i))));
    let t201 = select(0.0f, t160, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t160) & 2147483647i))));
    let t202 = mul(t201, t187);
    let t203 = select(0.0f, t202, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t202) & 2147483647i))));
    let t204 = select(0.0f, t179, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t179) & 2147483647i))));
    let t205 = mul(t204, t187);
    let t206 = select(0.0f, t205, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t205) & 2147483647i))));
    return ClipCorner(vec4f(t189, t191, t193, t195), vec4f(t197, t200, t203, t206));
}

struct PieceCorner {
    corner: Corner,
    weights: vec2f,
}

fn clip_finish(view: View, corner: ClipCorner, nearest: f32, farthest: f32) -> PieceCorner {
    let t0 = recip(min(max(corner.place.z, 7.888609e-31f), 1.2676506e30f));
    let t1 = recip(min(max(corner.weights.x, 7.888609e-31f), 1.2676506e30f));
    let t2 = mul(corner.place.w, t1);
    let t3 = select(0.0f, t2, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t2) & 2147483647i))));
    let t4 = min(max(mul(corner.weights.y, t1), 0.0f), 1.0f);
    let t5 = min(max(mul(corner.weights.z, t1), 0.0f), 1.0f);
    let t6 = select(0.0f, t4, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t4) & 2147483647i))));
    let t7 = select(0.0f, t5, (7.888609e-31f <= bitcast<f32>((bitcast<i32>(t5) & 2147483647i))));
    let t8 = mul(min(max(mul(corner.place.x, t0), view.guard_low.x), view.guard_high.x), 256.0f);
    let t9 = mul(min(max(mul(corner.place.y, t0), view.guard_low.y), view.guard_high.y), 256.0f);
    let t10 = Corner((i32(round(t8)) + view.origin_x), (i32(round(t9)) + view.origin_y), min(max(t3, max(nearest,
        view.near)), farthest));
    return PieceCorner(t10, vec2f(t6, t7));
}

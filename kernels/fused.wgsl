// Float arithmetic with the CPU's bits, for a card whose `fma` really rounds once. `probe.wgsl` checks that it does.
//
// `a * 1 + b` and `a * b - 0` round exactly as `a + b` and `a * b` do, and are one instruction each. Since the compiler
// cannot see the constants, it has nothing left to fuse.

fn fused_add(a: f32, b: f32) -> f32 { return fma(a, hidden_one(), b); }
fn fused_sub(a: f32, b: f32) -> f32 { return fma(b, hidden_minus_one(), a); }
fn fused_mul(a: f32, b: f32) -> f32 { return fma(a, b, hidden_minus_zero()); }

// One Newton step on the card's estimate, with an exact residual.
fn fused_recip(a: f32) -> f32 {
    let estimate = 1.0 / a;
    return fma(fma(-a, estimate, hidden_one()), estimate, estimate);
}

// Markstein's division: with a correctly rounded reciprocal, the second correction rounds correctly.
fn fused_div(a: f32, b: f32) -> f32 {
    let inverse = fused_recip(b);
    let first = fused_mul(a, inverse);
    let second = fma(fma(-b, first, a), inverse, first);
    return fma(fma(-b, second, a), inverse, second);
}

fn fused_square_root(a: f32) -> f32 {
    let inverse = inverseSqrt(a);
    let estimate = fused_mul(a, inverse);
    return fma(fma(-estimate, estimate, a), 0.5 * inverse, estimate);
}

// Float arithmetic with the CPU's bits, from only what WGSL promises.

// It is read once, as a kernel begins. A software driver takes a quarter longer to compile a read for each operation.
var<private> unseen_zero: i32;

// An or with that stops the compiler from fusing or reordering across each result. An exclusive or would not do: once
// `0 + x` or `1 * x` is taken as `x`, two of them cancel, and NVIDIA's compiler then fuses.
fn pinned_add(a: f32, b: f32) -> f32 { return bitcast<f32>(bitcast<i32>(a + b) | unseen_zero); }
fn pinned_sub(a: f32, b: f32) -> f32 { return bitcast<f32>(bitcast<i32>(a - b) | unseen_zero); }
fn pinned_mul(a: f32, b: f32) -> f32 { return bitcast<f32>(bitcast<i32>(a * b) | unseen_zero); }
fn pinned_recip(a: f32) -> f32 { return pinned_div(1.0, a); }

// WGSL's `/` may be 2.5 ULP off. The remainder of the mantissas is small, so its low 32 bits are exact.
fn pinned_div(a: f32, b: f32) -> f32 {
    let x = bitcast<u32>(a);
    let y = bitcast<u32>(b);
    let mantissa = (x & 0x7fffffu) | 0x800000u;
    let divisor = i32((y & 0x7fffffu) | 0x800000u);
    let borrow = u32(i32(mantissa) < divisor);
    let dividend = mantissa << borrow;
    let exponent = i32((x >> 23u) & 255u) - i32((y >> 23u) & 255u) + 126 - i32(borrow);
    let inverse = 1.0 / f32(divisor);
    var quotient = i32(f32(dividend) * inverse * 8388608.0);
    var remainder = i32(dividend << 23u) - quotient * divisor;
    let step = i32(round(f32(remainder) * inverse));
    quotient += step;
    remainder -= step * divisor;
    quotient += i32(2 * remainder > divisor) - i32(2 * remainder < -divisor);
    return bitcast<f32>(((x ^ y) & 0x80000000u) | u32((exponent << 23u) + quotient));
}

fn pinned_square_root(a: f32) -> f32 {
    let x = bitcast<u32>(a);
    let exponent = i32(x >> 23u) - 127;
    let mantissa = ((x & 0x7fffffu) | 0x800000u) << u32(exponent & 1);
    var root = i32(sqrt(f32(mantissa) * 8388608.0));
    var remainder = i32(mantissa << 23u) - root * root;
    root += i32(round(f32(remainder) / f32(2 * root)));
    remainder = i32(mantissa << 23u) - root * root;
    root += i32(remainder > root) - i32(remainder <= -root);
    return bitcast<f32>(u32((((exponent >> 1u) + 126) << 23u) + root));
}

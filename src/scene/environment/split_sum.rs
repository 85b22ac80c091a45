//! What a GGX lobe reflects of an even light, with height-correlated Smith visibility and Schlick's Fresnel.
//!
//! The samples are of the normals that the eye sees. Their weights are at most 1, so a few hundred are enough.

use std::array::from_fn;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use glam::Vec4;

use super::directions::lattice;
use crate::rules::environment::SPLIT_SUM_SIDE;

const SAMPLES: usize = 610;
const LEAST_COSINE: f32 = 2e-4;
const LEAST_ALPHA: f32 = 1e-6;

/// The factor of the reflectance head on and what is added to that, by roughness and by the root of the cosine.
pub(super) static SPLIT_SUM: LazyLock<[[[f32; 2]; SPLIT_SUM_SIDE]; SPLIT_SUM_SIDE]> = LazyLock::new(|| {
    let samples: Vec<_> = (0..SAMPLES).map(Sample::new).collect();
    let square = |k: usize| (k * k) as f32 / ((SPLIT_SUM_SIDE - 1) * (SPLIT_SUM_SIDE - 1)) as f32;
    from_fn(|row| {
        let cosines: [_; SPLIT_SUM_SIDE] = from_fn(|column| square(column).max(LEAST_COSINE));
        let four = |&cosines| integral(&samples, Vec4::from(cosines), square(row).max(LEAST_ALPHA));
        let sums: Vec<_> = cosines.as_chunks::<4>().0.iter().map(four).collect();
        from_fn(|column| sums[column / 4].map(|sum| sum[column % 4]))
    })
});

/// A point on a cap of the unit sphere. More are near the rim, which stands for a lobe's long tail.
struct Sample {
    /// The cosine of its azimuth from the eye.
    cosine: f32,
    /// From 0 at the top to 1 at the rim.
    depth: f32,
    weight: f32,
}

impl Sample {
    fn new(index: usize) -> Self {
        let (u, v) = lattice(index, SAMPLES);
        let weight = (2.0 * v / SAMPLES as f64) as f32;
        Self { cosine: libm::cos(TAU * u) as f32, depth: (1.0 - v * v) as f32, weight }
    }
}

fn root(value: Vec4) -> Vec4 {
    value.max(Vec4::ZERO).map(f32::sqrt)
}

/// For four cosines with the eye, which is in the plane of x and z.
fn integral(samples: &[Sample], facing: Vec4, alpha: f32) -> [Vec4; 2] {
    let smith = |cosine: Vec4| root(cosine * cosine * (1.0 - alpha * alpha) + alpha * alpha);
    let (aside, eye_smith) = (root(1.0 - facing * facing), smith(facing));
    // Where the surface is stretched to an alpha of 1, a visible normal is the eye plus a point on the cap.
    let (eye_x, eye_z) = (aside * alpha / eye_smith, facing / eye_smith);
    let (mut all, mut white) = (Vec4::ZERO, Vec4::ZERO);
    for sample in samples {
        let height = 1.0 - (eye_z + 1.0) * sample.depth;
        let radius2 = 1.0 - height * height;
        let (x, z) = ((root(radius2) * sample.cosine + eye_x) * alpha, height + eye_z);
        let length = root(x * x + z * z + radius2 * ((1.0 - sample.cosine * sample.cosine) * alpha * alpha));
        let along = (aside * x + facing * z) / length;
        let lit = (2.0 * along * z / length - facing).max(Vec4::ZERO);
        let unshadowed = lit * (facing + eye_smith) / (lit * eye_smith + facing * smith(lit)) * sample.weight;
        let glancing2 = (1.0 - along) * (1.0 - along);
        all += unshadowed;
        white += unshadowed * glancing2 * glancing2 * (1.0 - along);
    }
    [all - white, white]
}

//! The phase function of water droplets, by Mie's series as Bohren and Huffman give it.
//!
//! No kept crate has it. The sums are in a fixed order, so the table is the same on every platform.

use std::f64::consts::{LN_2, PI};
use std::sync::{Arc, Mutex, PoisonError};

use wide::f32x8;

use crate::rules::phase::*;

const INDEX: f64 = 1.333;
/// Of red, green and blue, in micrometres.
const WAVELENGTHS: [f64; 3] = [0.610, 0.550, 0.465];
/// Of the logarithm of the diameter.
const SIGMA: f64 = 0.25;
/// One size's function ripples with the size, and it takes this many to smooth that out.
const SIZES: usize = 1200;
/// The tables that are kept, since one takes some tens of milliseconds.
const MOST_KEPT: usize = 8;

/// As [`rules::phase`](crate::rules::phase) lays it out.
pub(crate) type PhaseTable = Arc<[[f32; 4]]>;

/// Droplets of one size parameter: their circumference over the wavelength. The three wavelengths share these.
struct Size {
    /// For each order, the real and imaginary parts of a + b and of a - b, times (2n + 1) / (n (n + 1)).
    terms: Vec<[f32; 4]>,
    /// The cross section for scattering, times the square of the wave number.
    cross_section: f64,
    /// How many there are of them, for each wavelength.
    counts: [f64; 3],
}

impl Size {
    fn new(x: f64, microns: f64) -> Self {
        let (orders, inside) = ((x + 4.05 * libm::cbrt(x) + 2.0) as usize, INDEX * x);
        // The logarithmic derivative is stable only downward.
        let mut derivatives = vec![0.0; (inside + 8.0 * libm::cbrt(inside)) as usize + 24];
        for n in (1..derivatives.len()).rev() {
            derivatives[n - 1] = n as f64 / inside - 1.0 / (derivatives[n] + n as f64 / inside);
        }
        // The Riccati-Bessel functions of the last two orders.
        let (sin, cos) = libm::sincos(x);
        let (mut psi, mut chi, mut cross_section) = ([cos, sin], [-sin, cos], 0.0);
        let term = |n: usize| {
            let (order, derivative) = (n as f64, derivatives[n]);
            [psi, chi] = [psi, chi].map(|[older, last]| [last, (2.0 * order - 1.0) / x * last - older]);
            let [a, b] = [derivative / INDEX, derivative * INDEX].map(|ratio| {
                let [p, q] = [psi, chi].map(|[last, own]| (ratio + order / x) * own - last);
                [p * p, p * q].map(|part| part / (p * p + q * q))
            });
            // With no absorption, a coefficient's real part is also its squared size.
            cross_section += 2.0 * PI * (2.0 * order + 1.0) * (a[0] + b[0]);
            let weight = (2.0 * order + 1.0) / (order * (order + 1.0));
            [a[0] + b[0], a[1] + b[1], a[0] - b[0], a[1] - b[1]].map(|part| (part * weight) as f32)
        };
        let terms = (1..=orders).map(term).collect();
        let deviations = WAVELENGTHS.map(|wavelength| libm::log(x * wavelength / PI / microns) / SIGMA);
        Self { terms, cross_section, counts: deviations.map(|deviation| libm::exp(-0.5 * deviation * deviation)) }
    }
}

/// The tangent of half the angle at a `step` from some `first` octave.
fn tangent(first: i32, step: usize) -> f64 {
    libm::exp2(f64::from(first) + step as f64 / STEPS_PER_OCTAVE as f64)
}

/// The intensity of all the `sizes` together, at the eight entries from `first` on.
fn intensities(sizes: &[Size], first: usize) -> [[f64; 3]; 8] {
    let squares: [f64; 8] = std::array::from_fn(|lane| tangent(-(PHASE_OCTAVES as i32), first + lane).powi(2));
    let (cosines, mut pi) = (squares.map(|square| (1.0 - square) / (1.0 + square)), [[0.0, 1.0]; 8]);
    // For each order, the sum and the difference of the angular functions pi and tau.
    let angular = |n: usize| {
        let (n, mut both) = (n as f64, [[0.0; 8]; 2]);
        for (lane, [last, own]) in pi.iter_mut().enumerate() {
            let tau = n * cosines[lane] * *own - (n + 1.0) * *last;
            (both[0][lane], both[1][lane]) = ((*own + tau) as f32, (*own - tau) as f32);
            (*last, *own) = (*own, ((2.0 * n + 1.0) * cosines[lane] * *own - (n + 1.0) * *last) / n);
        }
        both.map(f32x8::from_array)
    };
    let angular: Vec<_> = (1..=sizes[SIZES - 1].terms.len()).map(angular).collect();
    let mut sums = [[0.0; 3]; 8];
    for Size { terms, counts, .. } in sizes {
        let [mut a, mut b, mut c, mut d] = [f32x8::ZERO; 4];
        for (term, &[sum, difference]) in terms.iter().zip(&angular) {
            (a, b) = (a + sum * term[0], b + sum * term[1]);
            (c, d) = (c + difference * term[2], d + difference * term[3]);
        }
        for (sums, squares) in sums.iter_mut().zip(((a * a + b * b) + (c * c + d * d)).to_array()) {
            *sums = std::array::from_fn(|color| sums[color] + counts[color] * f64::from(squares) / 4.0);
        }
    }
    sums
}

fn table(microns: f64) -> PhaseTable {
    // Large droplets scatter more, so the sizes that matter lie above the median.
    let [least, most] = [(WAVELENGTHS[0], -3.0), (WAVELENGTHS[2], 4.0)]
        .map(|(wavelength, deviations)| libm::log(PI * microns / wavelength) + deviations * SIGMA);
    let size = |k: usize| Size::new(libm::exp(least + (most - least) * k as f64 / (SIZES - 1) as f64), microns);
    let sizes: Vec<_> = (0..SIZES).map(size).collect();
    let totals = [0, 1, 2].map(|color| sizes.iter().map(|size| size.counts[color] * size.cross_section).sum::<f64>());
    let firsts: Vec<_> = (0..PHASE_ENTRIES).step_by(8).collect();
    let each = crate::threads::map(&firsts, |&first| intensities(&sizes, first));
    let share = |sums: &[f64; 3]| [0, 1, 2].map(|color| sums[color] / totals[color]);
    let mut entries: Vec<_> = each.as_flattened()[..PHASE_ENTRIES].iter().map(share).collect();

    // An octave is as wide an angle as its sine, times ln 2.
    let density = |step: usize| {
        let (tangent, before) = (tangent(INTEGRAL_OCTAVES[0], step), -INTEGRAL_OCTAVES[0] as usize - PHASE_OCTAVES);
        let phase = entries[step.saturating_sub(before * STEPS_PER_OCTAVE).min(PHASE_ENTRIES - 1)];
        phase.map(|phase| phase * 2.0 / (tangent + 1.0 / tangent) * LN_2 / STEPS_PER_OCTAVE as f64)
    };
    let mut integrals = vec![[0.0; 3]; INTEGRAL_ENTRIES];
    for step in (0..INTEGRAL_ENTRIES - 1).rev() {
        let (own, next) = (density(step), density(step + 1));
        integrals[step] = [0, 1, 2].map(|color| integrals[step + 1][color] + (own[color] + next[color]) / 2.0);
    }
    entries.append(&mut integrals);
    entries.iter().map(|&[r, g, b]| [r as f32, g as f32, b as f32, 0.0]).collect()
}

/// The table for droplets of that median diameter.
pub(crate) fn droplets(microns: f32) -> PhaseTable {
    static KEPT: Mutex<Vec<(f32, PhaseTable)>> = Mutex::new(Vec::new());
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, table)) = kept().iter().find(|(own, _)| *own == microns) {
        return table.clone();
    }
    // The lock is not held meanwhile, since a thread that waits for others takes on other views.
    let table = table(microns.into());
    let mut kept = kept();
    kept.truncate(MOST_KEPT - 1);
    kept.insert(0, (microns, table.clone()));
    table
}

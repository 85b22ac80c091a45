//! Plans a lens with distortion: the pinhole image that holds all that the lens shows, and the numbers with which the
//! [rule](crate::shading::warp) bends it.
//!
//! The lens maps one image onto the other with no fold, so whatever is extreme of a part of it is on that part's border.

use std::ops::Range;

use glam::{DVec2, Vec2};

use super::MAX_IMAGE_SIDE;
use super::layout::{Grid, TILE};
use crate::error::{Error, Result};
use crate::lanes::{F, I, Scalar, V2};
use crate::rules::distortion::{LensCurve, bend, in_range, unbend_step};
use crate::rules::math::{flush, two_to};
use crate::scene::{Distortion, Lens, Projection};
use crate::shading::records::WarpRecord;
use crate::shading::warp::MOST_STEPS;

/// The radial curve is followed for as long as it is at least this steep.
const LEAST_SLOPE: f64 = 0.1;
/// The points along each side of the image at which the lens is inverted, to find what it shows.
const BORDER_POINTS: usize = 32;
/// The source's pixels around that, for the filter; and its share, for the bulge between those points.
const MARGIN_PIXELS: f64 = 2.0;
const MARGIN_SHARE: f64 = 0.002;
/// Where the lens magnifies, the source is finer than the frame, by up to this much.
const MOST_SCALE: f64 = 2.0;

pub(super) struct Warp {
    /// What draws the source, and its size.
    pub(super) pinhole: Lens,
    pub(super) source: Grid,
    grid: Grid,
    record: WarpRecord<Scalar>,
}

fn narrow(point: DVec2) -> V2<Scalar> {
    point.as_vec2().to_array().into()
}

fn widen(point: V2<Scalar>) -> DVec2 {
    Vec2::new(point.x.0, point.y.0).as_dvec2()
}

/// The pixels around the `rows` of an image, at so many places along each side.
fn border(width: usize, rows: Range<usize>, points: usize) -> impl Iterator<Item = DVec2> + Clone {
    let (low, high) = (DVec2::new(0.0, rows.start as f64), DVec2::new(width as f64, rows.end as f64) - 1.0);
    (0..=points).flat_map(move |point| {
        let along = low.lerp(high, point as f64 / points as f64);
        [along.with_x(low.x), along.with_x(high.x), along.with_y(low.y), along.with_y(high.y)]
    })
}

/// The curve for an image that reaches so `far` from the axis, and whether it has been kept from folding.
fn curve(Distortion { radial, tangential }: Distortion, far: f64) -> (LensCurve<Scalar>, bool) {
    let ([k1, k2, k3], far) = (radial, 1.25 * far);
    let is_steep = |r2: f64| 1.0 + r2 * (3.0 * k1 + r2 * (5.0 * k2 + r2 * 7.0 * k3)) >= LEAST_SLOPE;
    let is_in_view = |r: f64, r2: f64| r * (1.0 + r2 * (k1 + r2 * (k2 + r2 * k3))).min(1.0) < far;
    let (mut reach, step) = (0.0, far / 256.0);
    while is_in_view(reach, reach * reach) && is_steep((reach + step) * (reach + step)) {
        reach += step;
    }
    let term = |term: f64| flush(F(term as f32), two_to(-30));
    let (radial, tangential) = (radial.map(term).into(), tangential.map(term).into());
    (LensCurve { radial, reach2: term(reach * reach), tangential }, is_in_view(reach, reach * reach))
}

impl Warp {
    /// For a valid perspective `lens`.
    pub(super) fn new(lens: &Lens, grid: Grid) -> Result<Self> {
        let (focal, principal) = lens.focal_and_principal(DVec2::new(grid.width as f64, grid.height as f64));
        let axis = principal - 0.5;
        let shown = border(grid.width, 0..grid.height, BORDER_POINTS).map(|pixel| (pixel - axis) / focal);
        let far = shown.clone().map(DVec2::length).fold(1.0 / focal.max_element(), f64::max);
        let (curve, folds) = curve(lens.distortion, far);

        let (mut low, mut high, mut stretch, mut steps) = (DVec2::MAX, DVec2::MIN, 1f64, 0);
        for shown in shown.map(narrow) {
            let is_found = |guess| widen(bend(curve, guess).point - shown).length() <= 2e-6 * far;
            let Some((taken, point)) = guesses(curve, shown).enumerate().take(MOST_STEPS).find(|step| is_found(step.1))
            else {
                let Distortion { radial: [k1, k2, k3], tangential: [p1, p2] } = lens.distortion;
                return Err(Error::invalid(format!(
                    "the distortion {k1},{k2},{p1},{p2},{k3} is too strong for this lens: no ray reaches the image's edge"
                )));
            };
            (low, high, steps) = (low.min(widen(point)), high.max(widen(point)), steps.max(taken + 1));
            stretch = stretch.max(widen(bend(curve, point).stretch).max_element());
        }

        let margin = (high - low) * MARGIN_SHARE;
        let (low, high) = (low - margin, high + margin);
        let room = f64::from(MAX_IMAGE_SIDE) - 2.0 * MARGIN_PIXELS - 3.0;
        let source_focal = (focal * stretch.min(MOST_SCALE)).min(room / (high - low));
        // Where the lens hardly bends, the pixels of the two images coincide and the filter blurs nothing.
        let source_axis = axis + (MARGIN_PIXELS - low * source_focal - axis).ceil();
        let size = (high * source_focal + source_axis + MARGIN_PIXELS + 1.0).ceil().as_uvec2();
        let ([fx, fy], [cx, cy]) = (source_focal.to_array(), source_axis.to_array());
        let pinhole = lens.with_projection(Projection::Pinhole { fx, fy, cx, cy }).with_distortion(Distortion::NONE);
        let record = WarpRecord {
            axis: narrow(axis),
            per_focal: narrow(focal.recip()),
            source_axis: narrow(source_axis),
            source_focal: narrow(source_focal),
            curve,
            // The slowest points are those where the curve is flattest, and they may be inside.
            steps: I(if folds { MOST_STEPS } else { steps } as i32),
            source: I(0),
        };
        Ok(Self { pinhole, source: Grid::new(size.x, size.y), grid, record })
    }

    /// For a source that this `pass` draws.
    pub(super) fn record(&self, pass: usize) -> WarpRecord<Scalar> {
        WarpRecord { source: I(pass as i32), ..self.record }
    }

    /// The source's rows of tiles that some `rows` of the frame's tiles read.
    pub(super) fn rows_read(&self, rows: Range<usize>) -> Range<usize> {
        let WarpRecord { axis, per_focal, source_axis, source_focal, curve, steps, .. } = self.record;
        let rows = rows.start * TILE..(rows.end * TILE).min(self.grid.height);
        let points = self.grid.width.max(rows.len()).div_ceil(4);
        let found = border(self.grid.width, rows, points)
            .filter_map(|pixel| guesses(curve, (narrow(pixel) - axis) * per_focal).nth(steps.0 as usize))
            .map(|point| widen(point * source_focal + source_axis).y);
        let (low, high) = found.fold((f64::MAX, f64::MIN), |(low, high), y| (low.min(y), high.max(y)));
        let tile = |y: f64| (y as usize / TILE).min(self.source.rows() - 1);
        tile(low - 2.0 * MARGIN_PIXELS)..tile(high + 2.0 * MARGIN_PIXELS) + 1
    }
}

/// The rule's guesses at the point that is `shown` there, from the first on.
fn guesses(curve: LensCurve<Scalar>, shown: V2<Scalar>) -> impl Iterator<Item = V2<Scalar>> {
    std::iter::successors(Some(in_range(shown)), move |&guess| Some(unbend_step(curve, shown, guess)))
}

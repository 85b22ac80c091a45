//! Leaves out parts that fog hides, exactly where that cannot show.
//!
//! A fogged part wholly past the fog's reach is the fog's colour F. An additive one adds nothing. A blended one
//! changes nothing if every pixel that it reaches is F already. An opaque one hides nothing if all behind it would
//! come out as F. Three things can make a pixel other than F there:
//! - the background, which exp fog hides too unless it is translucent;
//! - a part that is not fogged and lies behind;
//! - a nearer blended part that is drawn first, as one that is not sorted may be.
//!
//! The last two are tracked on a coarse grid over the image.

use glam::DVec3;

use super::frustum::{Extent, Frustum, ROUNDING};
use super::part::Part;
use crate::lanes::{I, Scalar};
use crate::rules::air::Medium;
use crate::rules::depth::WIDEST_TIE;
use crate::rules::state::{DEPTH_TEST, DEPTH_WRITE, SORTED, bears_on_data};
use crate::scene::{FogMetric, FogView};
use crate::shading::features::{BLEND, BLEND_ADDITIVE, FOGGED, REFRACTS};
use crate::shading::records::Uniforms;

/// The cells of the grid along each side of the image.
const CELLS: usize = 32;

/// What lies in one cell of the image.
#[derive(Clone, Copy)]
struct Cell {
    /// The farthest depth of the parts that could show other than F, were what is in front of them left out.
    shows_until: f64,
    /// Whether a part outside the first run has been drawn here.
    blended: bool,
}

#[derive(Default)]
pub(super) struct FogSkipper {
    frustum: Frustum,
    reach: f64,
    by_distance: bool,
    /// Fog that thins with height, whose reach differs from part to part.
    layered: Option<Medium<Scalar>>,
    /// How much rounding and snapping add to a reach.
    margin: f64,
    background_is_fog: bool,
    /// Whether surfaces are drawn all the same, for the data outputs.
    keeps_opaque: bool,
    /// Empty until something is noted in one.
    cells: Vec<Cell>,
    /// The parts of the first run that are past the reach, each after its place in the list.
    candidates: Vec<(usize, Extent)>,
}

impl FogSkipper {
    /// Starts a frame, and says whether its fog has a reach at all.
    pub(super) fn begin(
        &mut self,
        fog: &FogView,
        uniforms: &Uniforms<Scalar>,
        frustum: &Frustum,
        keeps_opaque: bool,
    ) -> bool {
        self.frustum = *frustum;
        self.by_distance = (fog.metric == FogMetric::Distance || fog.is_medium()) && frustum.perspective;
        // Snapping moves a fragment by a small part of a pixel, which can bring it nearer to the eye.
        let snapping = if self.by_distance { 1.0 / (128.0 * frustum.focal.min_element()) } else { 0.0 };
        self.margin = 1.0 + ROUNDING + snapping;
        (self.reach, self.keeps_opaque) = (fog.reach() * self.margin, keeps_opaque);
        self.layered = (fog.is_medium() && fog.scale.is_finite()).then_some(uniforms.air.medium);
        self.background_is_fog =
            if fog.is_medium() { uniforms.background.w.0 == 1.0 } else { uniforms.background_is_fog() };
        self.cells.clear();
        self.candidates.clear();
        self.reach.is_finite() || self.layered.is_some()
    }

    #[inline]
    fn reach_toward(&self, &Extent { center, half }: &Extent) -> f64 {
        // A fragment's ray may be half a pixel from where its triangle is.
        let half = || half + self.frustum.pixel_size(center.z.abs() + half.z);
        let layered = |medium: Medium<Scalar>| medium.reach(&Extent { center, half: half() }, self.frustum.perspective);
        self.layered.map_or(self.reach, |medium| layered(medium) * self.margin)
    }

    /// False if no part within a sphere of view space is likely to be past the reach.
    #[inline]
    pub(super) fn may_be_past_reach(&self, center: DVec3, radius: f64) -> bool {
        radius + if self.by_distance { center.length() } else { -center.z }
            >= self.reach_toward(&Extent { center, half: DVec3::ZERO })
    }

    #[inline]
    fn is_past_reach(&self, part: &Part, extent: &Extent) -> bool {
        let gap = (extent.center.abs() - extent.half).max(DVec3::ZERO);
        part.features & FOGGED != 0
            && if self.by_distance { gap.length() } else { extent.nearest() } >= self.reach_toward(extent)
    }

    fn cells_of(&self, extent: &Extent) -> impl Iterator<Item = usize> + use<> {
        let cell = |share: f64| ((share * CELLS as f64) as usize).min(CELLS - 1);
        let [low, high] = self.frustum.outline(extent);
        let columns = cell(low.x)..=cell(high.x);
        (cell(low.y)..=cell(high.y)).flat_map(move |row| columns.clone().map(move |column| row * CELLS + column))
    }

    fn note(&mut self, extent: &Extent, shows: bool, blended: bool) {
        self.cells.resize(CELLS * CELLS, Cell { shows_until: f64::NEG_INFINITY, blended: false });
        let depth = if shows { extent.farthest() } else { f64::NEG_INFINITY };
        for index in self.cells_of(extent) {
            let cell = &mut self.cells[index];
            *cell = Cell { shows_until: cell.shows_until.max(depth), blended: cell.blended | blended };
        }
    }

    /// Whether `holds` in every cell of the extent, and nothing there shows from behind it.
    fn is_over_fog(&self, extent: &Extent, holds: impl Fn(&Cell) -> bool) -> bool {
        let clear = |cell: &Cell| cell.shows_until < extent.nearest() && holds(cell);
        self.background_is_fog
            && (self.cells.is_empty() || self.cells_of(extent).all(|index| clear(&self.cells[index])))
    }

    /// Takes note of the part at `place` in the first run.
    #[inline]
    pub(super) fn note_first_run(&mut self, place: usize, part: &Part, extent: &Extent) {
        if !self.background_is_fog {
        } else if part.features & FOGGED == 0 {
            self.note(extent, true, false);
        } else if self.is_past_reach(part, extent) && !self.keeps_opaque {
            self.candidates.push((place, *extent));
        }
    }

    /// Takes note of a part outside the first run, before any is decided on. A sorted one may be drawn before those that
    /// come before it.
    pub(super) fn note_ordered(&mut self, part: &Part, extent: &Extent) {
        if self.background_is_fog && part.state & SORTED != 0 && part.features & FOGGED == 0 {
            self.note(extent, true, false);
        }
    }

    /// Decides on a part outside the first run. Call it for each in the order of parts, after all the notes.
    pub(super) fn skips_ordered(&mut self, part: &Part, &Extent { center, half }: &Extent) -> bool {
        // It also shows on surfaces that it ties with.
        let deeper = if self.frustum.perspective { 0.0 } else { 2.0 * half.z };
        let extent = Extent { center, half: half + (center.abs() + half) * f64::from(WIDEST_TIE) + DVec3::Z * deeper };
        let additive = part.features & BLEND == BLEND_ADDITIVE;
        let is_kept = part.state & DEPTH_WRITE != 0
            || part.features & REFRACTS != 0
            || (self.keeps_opaque && bears_on_data::<Scalar>(I(part.state)).0);
        if self.is_past_reach(part, &extent) && !is_kept {
            let unseen = additive || (part.state & DEPTH_TEST != 0 && self.is_over_fog(&extent, |cell| !cell.blended));
            if unseen {
                return true;
            }
        }
        if self.background_is_fog {
            self.note(&extent, !additive || part.features & FOGGED == 0, true);
        }
        false
    }

    /// Removes from the first run what cannot show. Call it last.
    pub(super) fn skip_first_run(&self, parts: &mut Vec<Part>) {
        let unseen = self.candidates.iter().filter(|(_, extent)| self.is_over_fog(extent, |_| true));
        let (mut unseen, mut place) = (unseen.map(|&(place, _)| place).peekable(), 0);
        parts.retain(|_| {
            place += 1;
            unseen.next_if_eq(&(place - 1)).is_none()
        });
    }
}

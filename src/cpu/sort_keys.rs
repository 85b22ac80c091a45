//! The keys by which a sorted run's fragments are put in order.

use super::job::Job;
use crate::lanes::{F, I, Lane, M, SimdLanes, V2};
use crate::rules::depth::{KeyPlane, plane_key};
use crate::rules::math::two_to;
use crate::rules::planes::{DepthPlane, depth_key};
use crate::rules::state::{KEY_PLANE_SHIFT, SORTED};

/// What triangles are sorted by: their own depths, or the plane that they share with others.
#[derive(Clone, Copy)]
pub(super) struct SortKeys<L: SimdLanes> {
    own: DepthPlane<L>,
    shared: KeyPlane<L>,
    shares: u32,
}

impl<L: SimdLanes> SortKeys<L> {
    #[inline(always)]
    pub(super) fn new(job: &Job, states: I<L>, own: DepthPlane<L>) -> Self {
        let numbers = states >> KEY_PLANE_SHIFT as u32;
        let (shares, mut shared) = (numbers.gt(0).bits(), KeyPlane::zero());
        if shares != 0 {
            let [at, x, y, unused] = ((numbers - 1) << 2).gather_floats(bytemuck::cast_slice(&job.list.key_planes));
            shared = KeyPlane { at, slope: V2 { x, y }, unused };
        }
        // Outside a sorted run all keys are the same, and ids decide.
        Self { own, shared, shares: shares | (states & SORTED).eq(0).bits() }
    }

    #[inline(always)]
    pub(super) fn of_lane(&self, lane: usize) -> Self {
        Self {
            own: self.own.map(&Lane(lane)),
            shared: self.shared.map(&Lane(lane)),
            shares: (self.shares >> lane & 1) * L::ALL,
        }
    }

    /// The plane's key at a point that may be outside the triangle; and a key below and a key above, whatever the rounding.
    /// The first of those is concave in the point, and the second convex, so that what holds between such bounds at a
    /// tile's corners holds throughout it.
    #[inline(always)]
    pub(super) fn extended(&self, point: V2<L>) -> [F<L>; 3] {
        let (DepthPlane { anchor, slope, base, greatest, key_scale, .. }, shares) =
            (self.own, M::from_bits(self.shares));
        let (own, shared) = (slope * (point - anchor), self.shared.slope * point);
        let own_error = (base.abs() + own.x.abs() + own.y.abs()) * two_to(-20);
        let shared_error = (self.shared.at.abs() + shared.x.abs() + shared.y.abs()) * two_to(-20);
        let (own, shared, range) = (base + own.x + own.y, plane_key(self.shared, point), greatest - base);
        [
            shared.when(shares, own.clamp(base - range, greatest + range) * key_scale),
            (shared - shared_error).when(shares, (own.min(greatest) - own_error) * key_scale),
            (shared + shared_error).when(shares, (own.max(base) + own_error) * key_scale),
        ]
    }

    #[inline(always)]
    pub(super) fn at(&self, point: V2<L>) -> F<L> {
        let own = depth_key(self.own, point);
        if self.shares == 0 { own } else { plane_key(self.shared, point).when(M::from_bits(self.shares), own) }
    }
}

/// One number to sort by, from a key's [`order_bits`](crate::rules::depth::order_bits) and its triangle's id.
#[inline(always)]
pub(super) fn order_of(key: i32, id: i32) -> u64 {
    u64::from(key as u32) << 32 | u64::from(id as u32)
}

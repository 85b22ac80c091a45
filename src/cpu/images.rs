//! The CPU's tables and arena, as the shading program sees them.

use crate::lanes::{I, Scalar, SimdLanes};
use crate::rules::srgb;
use crate::shading::image::{ImageRecord, Images};
use crate::shading::records::ShadowMap;
use crate::shading::tables::{Table, Tables};

/// The tables are made at first use, so a loop looks them up before it starts.
#[derive(Clone, Copy)]
pub(super) struct HostTables([&'static [i32]; 2]);

impl HostTables {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([bytemuck::cast_slice(&*srgb::DECODED), &*srgb::ENCODED])
    }
}

impl<L: SimdLanes> Tables<L> for HostTables {
    #[inline(always)]
    fn gather(&self, table: Table, index: I<L>) -> I<L> {
        index.gather(self.0[table as usize])
    }
}

/// The images of the passes before this one.
#[derive(Clone, Copy)]
pub(super) struct HostImages<'a> {
    tables: HostTables,
    records: &'a [ImageRecord<Scalar>],
    words: &'a [i32],
    shadow_maps: &'a [ShadowMap<Scalar>],
}

impl<'a> HostImages<'a> {
    pub(super) fn new(
        records: &'a [ImageRecord<Scalar>],
        arena: &'a [u32],
        shadow_maps: &'a [ShadowMap<Scalar>],
    ) -> Self {
        Self { tables: HostTables::new(), records, words: bytemuck::cast_slice(arena), shadow_maps }
    }
}

impl<L: SimdLanes> Tables<L> for HostImages<'_> {
    #[inline(always)]
    fn gather(&self, table: Table, index: I<L>) -> I<L> {
        self.tables.gather(table, index)
    }
}

impl<L: SimdLanes> Images<L> for HostImages<'_> {
    #[inline(always)]
    fn image(&self, number: I<Scalar>) -> ImageRecord<Scalar> {
        self.records[number.0 as usize]
    }

    #[inline(always)]
    fn word(&self, index: I<L>) -> I<L> {
        index.gather(self.words)
    }

    #[inline(always)]
    fn words(&self, index: I<L>) -> [I<L>; 4] {
        index.gather_vec4s(self.words)
    }

    #[inline(always)]
    fn shadow_map(&self, number: I<Scalar>) -> ShadowMap<Scalar> {
        self.shadow_maps[number.0 as usize]
    }
}

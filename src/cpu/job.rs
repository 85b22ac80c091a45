//! What every worker reads while it draws a view's tiles.

use super::bin::Bins;
use super::images::HostImages;
use super::texels::Memory;
use super::view::HostView;
use crate::lanes::{Scalar, SimdLanes};
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::rules::samples::Offset;
use crate::shading::records::LightRecord;

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) input: Input<'a>,
    pub(super) list: &'a DrawList,
    pub(super) images: HostImages<'a>,
    /// Those that may reach the tile in hand.
    pub(super) lights: &'a [LightRecord<Scalar>],
    pub(super) bins: &'a [Bins],
    /// The [`DrawList::labels`] of each cluster.
    pub(super) labels: &'a [[i32; 4]],
    /// The samples that are drawn, and what is wanted of them. Data comes from the centre alone.
    pub(super) offsets: &'static [Offset<Scalar>],
    pub(super) gives_light: bool,
    pub(super) gives_data: bool,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        input: Input<'a>,
        list: &'a DrawList,
        images: HostImages<'a>,
        bins: &'a [Bins],
        labels: &'a [[i32; 4]],
    ) -> Self {
        let gives_data = list.outputs.has_data() && !list.has_own_data;
        Self {
            input,
            list,
            images,
            lights: &list.lights,
            bins,
            labels,
            offsets: list.samples.offsets(),
            gives_light: list.outputs.has_color(),
            gives_data,
        }
    }

    /// The same for one tile, whose `lights` it lists.
    pub(super) fn in_tile<'t>(&self, tile: usize, lights: &'t mut Vec<LightRecord<Scalar>>) -> Job<'t>
    where
        'a: 't,
    {
        let columns = self.list.grid.columns();
        let Some(numbers) = self.list.light_grid.reaching(tile % columns, tile / columns) else { return *self };
        lights.clear();
        lights.extend(numbers.map(|number| self.list.lights[number]));
        Job { lights, ..*self }
    }

    #[inline(always)]
    pub(super) fn view(&self) -> HostView<'_> {
        HostView { list: self.list, images: &self.images, lights: self.lights }
    }

    /// The environment's texture, which there must be.
    #[inline(always)]
    pub(super) fn environment<L: SimdLanes>(&self) -> Memory<'a> {
        Memory::new(&self.list.resources.materials.textures.last().expect("there is an environment").0, L::ALL)
    }

    pub(super) fn facing_away(&self) -> u64 {
        self.bins.iter().map(|bins| bins.facing_away).sum()
    }
}

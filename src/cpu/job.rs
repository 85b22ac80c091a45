//! What every worker reads while it draws a view's tiles.

use super::bin::Bins;
use super::images::HostImages;
use crate::lanes::Scalar;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::rules::samples::Offset;

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) input: Input<'a>,
    pub(super) list: &'a DrawList,
    pub(super) images: HostImages<'a>,
    pub(super) bins: &'a [Bins],
    /// The [`DrawList::label`] of each cluster, if ids are asked for.
    pub(super) labels: &'a [[i32; 2]],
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
        labels: &'a [[i32; 2]],
    ) -> Self {
        let gives_data = list.outputs.has_data() && !list.has_own_data;
        Self {
            input,
            list,
            images,
            bins,
            labels,
            offsets: list.samples.offsets(),
            gives_light: list.outputs.has_color(),
            gives_data,
        }
    }
}

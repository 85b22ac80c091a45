//! The CPU's memory as the shading program sees it, for any of a view's pixels.

use super::images::HostImages;
use crate::lanes::{F, I, Scalar, SimdLanes, V2, V3, on_lanes};
use crate::plan::draw_list::DrawList;
use crate::shading::context::ViewContext;
use crate::shading::image::{ImageRecord, Images};
use crate::shading::records::{LightRecord, ShadowMap, Uniforms};
use crate::shading::scattering;
use crate::shading::tables::{Table, Tables};

#[derive(Clone, Copy)]
pub(super) struct HostView<'a> {
    pub(super) list: &'a DrawList,
    pub(super) images: &'a HostImages<'a>,
    /// Those that may reach the pixels in hand.
    pub(super) lights: &'a [LightRecord<Scalar>],
}

impl<L: SimdLanes> ViewContext<L> for HostView<'_> {
    #[inline(always)]
    fn uniforms(&self) -> Uniforms<Scalar> {
        self.list.uniforms
    }

    #[inline(always)]
    fn for_each_light<T>(&self, state: &mut T, body: impl Fn(LightRecord<Scalar>, &mut T)) {
        for &light in self.lights {
            body(light, state);
        }
    }

    #[inline(always)]
    fn phase_entry(&self, index: I<L>) -> V3<L> {
        let table = self.list.phases.as_deref().unwrap_or(&[[0.0; 4]]);
        let [x, y, z, _] = (index << 2).gather_floats(bytemuck::cast_slice(table));
        V3 { x, y, z }
    }

    #[inline(always)]
    fn fog_color(&self, pixel: V2<L>, depth: F<L>) -> V3<L> {
        on_lanes!(scattering::fog_color(self, pixel, depth))
    }
}

impl<L: SimdLanes> Tables<L> for HostView<'_> {
    #[inline(always)]
    fn gather(&self, table: Table, index: I<L>) -> I<L> {
        self.images.gather(table, index)
    }
}

impl<L: SimdLanes> Images<L> for HostView<'_> {
    #[inline(always)]
    fn image(&self, number: I<Scalar>) -> ImageRecord<Scalar> {
        Images::<L>::image(self.images, number)
    }

    #[inline(always)]
    fn word(&self, index: I<L>) -> I<L> {
        self.images.word(index)
    }

    #[inline(always)]
    fn words(&self, index: I<L>) -> [I<L>; 4] {
        self.images.words(index)
    }

    #[inline(always)]
    fn shadow_map(&self, number: I<Scalar>) -> ShadowMap<Scalar> {
        Images::<L>::shadow_map(self.images, number)
    }
}

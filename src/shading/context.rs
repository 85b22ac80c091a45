//! What a back end supplies to the program: its memory, and nothing else.

use super::features::Variant;
use super::image::Images;
use super::maps::TextureMemory;
use super::records::{LightRecord, MaterialFactors, Uniforms};
use crate::lanes::{Bundle, Control, F, I, Spread, Uniform, V2, V3, V4, choose};
use crate::rules::attributes::Attributes;
use crate::rules::rays::pixel_ray;
use crate::rules::texture::Mapping;
use crate::rules::transform::View;

/// The surroundings of some of a view's pixels, whatever is drawn there. Records come by value, and only the fields that are
/// used are loaded.
pub(crate) trait ViewContext<L: Control>: Images<L> {
    fn uniforms(&self) -> Uniforms<Uniform<L>>;
    /// Runs `body`, which must be `#[inline(always)]`, for each light that may reach those pixels' rays.
    fn for_each_light<T: Bundle<Lanes = L>>(&self, state: &mut T, body: impl Fn(LightRecord<Uniform<L>>, &mut T));
    /// An entry of the fog's [phase table](crate::rules::phase), which there must be.
    fn phase_entry(&self, index: I<L>) -> V3<L>;
    /// [`scattering::fog_color`](super::scattering::fog_color), which is too long to stand in each place that needs it.
    fn fog_color(&self, pixel: V2<L>, depth: F<L>) -> V3<L>;
}

/// The surroundings of fragments that share a material.
pub(crate) trait Context<L: Control> {
    fn around(&self) -> &impl ViewContext<L>;
    fn variant(&self) -> Variant<Uniform<L>>;
    fn uniform_factors(&self) -> MaterialFactors<Uniform<L>>;
    /// How the material reads its map of one `kind`, which it must have.
    fn mapping(&self, kind: i32) -> Mapping<Uniform<L>>;
    /// That map's value at the fragment, as [`maps`](super::maps) gives it. The back end chooses when to work it out.
    fn texel(&self, kind: i32) -> V4<L>;
    /// The [environment's texture](crate::rules::environment), which there must be.
    fn environment(&self) -> impl TextureMemory<L>;

    #[inline(always)]
    fn uniforms(&self) -> Uniforms<Uniform<L>> {
        self.around().uniforms()
    }

    #[inline(always)]
    fn features(&self) -> I<Uniform<L>> {
        self.variant().features
    }

    #[inline(always)]
    fn factors(&self) -> MaterialFactors<L> {
        self.uniform_factors().map(&Spread)
    }

    #[inline(always)]
    fn view(&self) -> View<L> {
        self.uniforms().view.map(&Spread)
    }

    #[inline(always)]
    fn ray(&self, at: &Attributes<L>) -> V2<L> {
        pixel_ray(self.view(), at.pixel)
    }

    /// A map's texel, or white if the material has no such map.
    #[inline(always)]
    fn texel_or_white(&self, kind: i32) -> V4<L> {
        choose! {
            self.variant().maps.has(kind) => self.texel(kind),
            _ => V4::from(1.0),
        }
    }
}

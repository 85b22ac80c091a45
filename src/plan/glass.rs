//! Plans the passes that thick or rough glass needs before a view's own.
//!
//! Two find the depths of its two nearest [layers](crate::shading::peel). Then what is behind the second is drawn, and with
//! that what is behind the first. Each of those is halved again and again, as far as the roughest glass blurs. They hold only the
//! part of the picture around the glass.

use glam::{DVec2, UVec2};

use super::destination::Destination;
use super::draw_list::DrawList;
use super::layout::Grid;
use super::output::Outputs;
use super::scene_list::{Role, SceneLister};
use super::{Order, Output, RenderSettings, Samples};
use crate::error::Result;
use crate::lanes::{F, I, Scalar, V2};
use crate::scene::ground::Ground;
use crate::scene::world::World;
use crate::scene::{Camera, Projection, Scene};
use crate::shading::records::{GlassTerms, RULE_HALVE, RuleRecord};
use crate::shading::refraction::{BLUR_OCTAVES, MOST_LEVELS};

/// The most pixels of those images. Together they then fit the smallest arena, so a larger picture has them at a lower resolution.
const MOST_PIXELS: f64 = 1.4e6;
/// What lies around the glass is taken in by this share of its size.
const MARGIN: f64 = 0.25;

/// One of those passes.
pub(super) enum Pass<'a> {
    Raster(&'a DrawList),
    Halve(RuleRecord<Scalar>, Grid),
}

/// Its memory is used again from frame to frame.
#[derive(Default)]
pub(super) struct Glass {
    /// Of the two depths, and of what is behind the second layer and the first.
    lists: [DrawList; 4],
    /// The number of its first pass in the plan.
    first: usize,
    levels: usize,
}

/// What a view is planned from.
pub(super) struct Viewed<'a> {
    pub(super) scene: (&'a Scene, &'a World),
    pub(super) camera: &'a Camera,
    pub(super) settings: &'a RenderSettings,
    pub(super) into: &'a Destination,
    pub(super) ground: Option<Ground>,
}

fn pair(v: DVec2) -> V2<Scalar> {
    v.as_vec2().to_array().into()
}

impl Glass {
    pub(super) fn passes(&self) -> usize {
        if self.levels == 0 { 0 } else { 2 + 2 * self.levels }
    }

    pub(super) fn pass(&self, number: usize) -> Pass<'_> {
        let Some(later) = number.checked_sub(2) else { return Pass::Raster(&self.lists[number]) };
        let (list, level) = (&self.lists[2 + later / self.levels], later % self.levels);
        if level == 0 {
            return Pass::Raster(list);
        }
        let rule =
            RuleRecord { kind: I(RULE_HALVE), source: I((self.first + number - 1) as i32), ..RuleRecord::zero() };
        Pass::Halve(
            rule,
            Grid { width: list.grid.width.div_ceil(1 << level), height: list.grid.height.div_ceil(1 << level) },
        )
    }

    /// Plans the passes from the `first` on for a `view`, whose shadows have been planned, and tells it of them.
    pub(super) fn plan(
        &mut self,
        view: &mut DrawList,
        lister: &mut SceneLister,
        viewed: Viewed,
        first: usize,
    ) -> Result<()> {
        let Viewed { scene, camera, settings, into, ground } = viewed;
        (self.first, self.levels) = (first, 0);
        let Some([low, high]) = view.glass_outline else { return Ok(()) };
        let whole = DVec2::new(into.viewport.width.into(), into.viewport.height.into());
        let per_blur = whole.y / (libm::exp2(BLUR_OCTAVES.into()) - 1.0);
        let blur = per_blur * (libm::exp2(f64::from(BLUR_OCTAVES * view.resources.materials.most_blur)) - 1.0);
        let [low, high] = [low.with_y(1.0 - high.y), high.with_y(1.0 - low.y)]
            .map(|share| share.max(DVec2::ZERO).min(DVec2::ONE) * whole);
        let margin = MARGIN * (high - low).max_element() + blur + 2.0;
        let (corner, end) = ((low - margin).floor().max(DVec2::ZERO), (high + margin).ceil().min(whole));
        let size =
            ((end - corner) * (MOST_PIXELS / (end - corner).element_product()).sqrt().min(1.0)).round().max(DVec2::ONE);
        let scale = size / (end - corner);
        self.levels = (libm::log2(1.0 + blur * scale.y).ceil() as usize + 1).min(MOST_LEVELS);

        let (focal, principal) = camera.lens.focal_and_principal(whole);
        let ([fx, fy], [cx, cy]) = ((focal * scale).to_array(), ((principal - corner) * scale - 0.5).to_array());
        let cropped = if camera.lens.is_perspective() {
            Projection::Pinhole { fx, fy, cx, cy }
        } else {
            Projection::Parallel { fx, fy, cx, cy }
        };
        let (camera, UVec2 { x: width, y: height }) =
            (&camera.with_lens(camera.lens.with_projection(cropped)), size.as_uvec2());
        let origin = corner + DVec2::new(into.viewport.x.into(), into.viewport.y.into());
        let from_view = GlassTerms {
            nearest: I(first as i32),
            second: I(first as i32 + 1),
            blur: F((per_blur * scale.y) as f32),
            scale: pair(scale),
            shift: pair((0.5 - origin) * scale - 0.5),
            ..GlassTerms::zero()
        };
        // The layer from which a pass draws, and the pass that the glass of that layer shows.
        let showing = |terms: GlassTerms<Scalar>, layer: f32, behind: usize| GlassTerms {
            first_drawn: F(layer),
            behind: I((first + behind) as i32),
            levels: I(if behind == 0 { 0 } else { self.levels as i32 }),
            ..terms
        };
        view.uniforms.glass = showing(from_view, 1.0, 2 + self.levels);
        let own = GlassTerms { scale: V2::from(1.0), shift: V2::zero(), ..from_view };
        let each = [
            GlassTerms { nearest: I(-1), ..own },
            showing(GlassTerms { second: own.nearest, ..own }, 2.0, 0),
            showing(own, 3.0, 0),
            showing(own, 2.0, 2),
        ];

        let settings = &RenderSettings { strokes: settings.strokes.shrunk(scale.y as f32), ..*settings };
        let depth = Outputs::default().with(Output::Depth);
        let depths = RenderSettings {
            outputs: depth.without_color(),
            data_alpha: 0.0,
            order: Order::Pixel,
            skip_fogged: false,
            ..*settings
        };
        let samples = if settings.samples == Samples::One { Samples::One } else { Samples::Four };
        let behind = RenderSettings { outputs: depth.with(Output::Light), samples, data_alpha: 1.0, ..*settings };
        for (number, (list, terms)) in self.lists.iter_mut().zip(each).enumerate() {
            let (role, settings) =
                if number < 2 { (Role::GlassDepth, &depths) } else { (Role::BehindGlass(ground), &behind) };
            let image = Destination { background: into.background, ..Destination::frame(width, height) };
            lister.list(list, scene, camera, settings, &image, role)?;
            list.uniforms.glass = terms;
            if number >= 2 {
                take_shadows(list, view, from_view);
            }
        }
        Ok(())
    }
}

/// Gives a `list` the shadows and shafts of the `view` that it is a part of.
fn take_shadows(list: &mut DrawList, view: &DrawList, from_view: GlassTerms<Scalar>) {
    list.lights.clone_from(&view.lights);
    list.shadow_maps.clone_from(&view.shadow_maps);
    (list.uniforms.occlusion, list.uniforms.ground) = (view.uniforms.occlusion, view.uniforms.ground);
    let mut shafts = view.uniforms.air.shafts;
    (shafts.corner, shafts.per_cell) =
        (shafts.corner * from_view.scale + from_view.shift, shafts.per_cell / from_view.scale.y);
    list.uniforms.air.shafts = shafts;
}

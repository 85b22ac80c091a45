//! Fits a light's maps to the scene and to the view.
//!
//! Maps that hold the whole scene serve every view, and their edges never crawl, so they are taken unless a closer fit is
//! much sharper. That is a *cascade* for each stretch of depth under a sun, and for a lamp the part of each map that is seen.

use glam::{DAffine3, DMat3, DVec2, DVec3, DVec4};

use super::polytope::Polytope;
use super::projector::{Projector, Window, axes_along, steady};
use crate::plan::frustum::Frustum;
use crate::scene::{Bounds, Light, LightKind};

const MOST_CASCADES: usize = 6;
/// The most that a cascade's far end is of its near end, unless there would be too many.
const CASCADE_RATIO: f64 = 2.6;
/// No cascade's texel is finer than this many pixels, and the whole scene's is fine enough at twice that.
const FINEST_PIXELS: f64 = 0.6;
/// How much sharper a closer fit must be, along a side.
const WORTHWHILE: f64 = 1.4;
/// The widest that one map of a lamp is, as the tangent of half its angle.
const WIDEST: f64 = 1.5;

/// What maps are fitted to.
pub(super) struct Fit<'a> {
    pub(super) frustum: &'a Frustum,
    /// The view depths between which a shadow can show, and one nearer than which nothing is likely to be.
    pub(super) depths: [f64; 2],
    pub(super) nearest: f64,
    /// Around everything, around all that can take part in a shadow, and around all that can receive one.
    pub(super) all: Bounds,
    pub(super) casters: Bounds,
    pub(super) receivers: Bounds,
}

/// The planes around the rays through a `window`, of a camera with this `pose`.
fn sides(pose: &DAffine3, Window { low, high }: Window, perspective: bool) -> [DVec4; 4] {
    [(DVec2::X, low.x), (DVec2::Y, low.y), (DVec2::NEG_X, -high.x), (DVec2::NEG_Y, -high.y)].map(|(axis, least)| {
        let normal = pose.matrix3 * axis.extend(if perspective { least } else { 0.0 });
        normal.extend(-normal.dot(pose.translation) - if perspective { 0.0 } else { least })
    })
}

impl Fit<'_> {
    /// Adds the maps of a light in the world, of about so many `texels` in all, and says whether they serve every view.
    pub(super) fn add(&self, light: &Light, texels: f64, maps: &mut Vec<Projector>) -> bool {
        if light.is_local() { self.add_lamp(light, texels, maps) } else { self.add_sun(light, texels, maps) }
    }

    fn seen(&self, [near, far]: [f64; 2]) -> Polytope {
        Polytope::of_box(self.receivers).cut(self.frustum.planes(near, far))
    }

    fn add_sun(&self, light: &Light, texels: f64, maps: &mut Vec<Projector>) -> bool {
        let axes = axes_along(light.direction.normalize());
        let (to_light, to_view) = (axes.transpose(), self.frustum.to_view(&DAffine3::IDENTITY));
        let whole = Window::around(&self.casters, |corner| (to_light * corner).truncate());
        let shaded = |depths| self.seen(depths).cut(sides(&DAffine3::from_mat3(axes), whole, false));
        let Some(Bounds { min, max }) = shaded(self.depths).bounds(|point| -to_view.transform_point3(point)) else {
            return true;
        };
        let (near, far) = (min.z.max(self.nearest).max(1e-5 * max.z).min(max.z), max.z);

        let ratio = if self.frustum.perspective { far / near } else { 1.0 };
        let count = ((libm::log(ratio) / libm::log(CASCADE_RATIO)).ceil() as usize).clamp(1, MOST_CASCADES);
        let depth = |cascade: usize| near * libm::pow(ratio, cascade as f64 / count as f64);
        let cascades: [_; MOST_CASCADES] = std::array::from_fn(|k| {
            let depths = [
                if k == 0 { self.depths[0] } else { depth(k) },
                if k + 1 == count { self.depths[1] } else { depth(k + 1) },
            ];
            let bounds = (k < count).then(|| shaded(depths).bounds(|point| to_light * point)).flatten();
            bounds.map(|bounds| (Window::of(bounds), self.frustum.pixel_size(depth(k))))
        });
        let wanted: f64 = cascades.iter().flatten().map(|(window, pixel)| window.area() / (pixel * pixel)).sum();
        let (pixels, whole_texel) = ((wanted / texels).sqrt().max(FINEST_PIXELS), (whole.area() / texels).sqrt());
        let is_whole = whole_texel <= self.frustum.pixel_size(near) * (WORTHWHILE * pixels).max(2.0 * FINEST_PIXELS);
        if is_whole {
            maps.push(Projector::parallel(axes, whole, whole_texel, &self.all));
        } else {
            let each = cascades.into_iter().flatten();
            maps.extend(
                each.map(|(window, pixel)| Projector::parallel(axes, window, steady(pixel * pixels), &self.all)),
            );
        }
        is_whole
    }

    fn add_lamp(&self, light: &Light, texels: f64, maps: &mut Vec<Projector>) -> bool {
        let (range, size) = (f64::from(light.range), self.all.size().length());
        let reached = Bounds { min: light.position - range, max: light.position + range };
        let depths = [1e-6 * size.min(range), range];
        let pose = |axes| DAffine3::from_mat3_translation(axes, light.position);
        let within = |solid: Polytope, (axes, window): (DMat3, Window)| {
            let solid = solid.cut_by_box(reached).cut(sides(&pose(axes), window, true));
            let solid = solid.cut([(-axes.z_axis).extend(axes.z_axis.dot(light.position) - depths[0])]);
            let found = Window::of(solid.bounds(|point| on_plane(axes, point - light.position).extend(0.0))?);
            Some((
                axes,
                Window {
                    low: found.low.clamp(window.low, window.high),
                    high: found.high.clamp(window.low, window.high),
                },
            ))
        };
        let whole = self.faces(light).map(|face| within(Polytope::of_box(self.casters), face?));
        let seen = whole.map(|face| within(self.seen(self.depths), face?));
        let [whole_area, seen_area] =
            [whole, seen].map(|faces| faces.iter().flatten().map(|(_, window)| window.area()).sum::<f64>());
        let is_whole = whole_area <= WORTHWHILE * WORTHWHILE * seen_area;
        let (faces, texel) =
            if is_whole { (whole, (whole_area / texels).sqrt()) } else { (seen, steady((seen_area / texels).sqrt())) };
        maps.extend(
            faces
                .into_iter()
                .flatten()
                .map(|(axes, window)| Projector::perspective(pose(axes), window, texel.max(1e-7), depths)),
        );
        is_whole
    }

    /// One map that holds a lamp's cone or all the casters, or else the faces of a cube that its light reaches.
    fn faces(&self, light: &Light) -> [Option<(DMat3, Window)>; 6] {
        let outer =
            if let LightKind::Spot { outer_degrees, .. } = light.kind { f64::from(outer_degrees) } else { 180.0 };
        let square = |half: f64| Window { low: DVec2::splat(-half), high: DVec2::splat(half) };
        let (ahead, tangent) = (light.direction.normalize(), libm::tan(outer.min(89.0).to_radians()));
        let aimed = (self.casters.center() - light.position)
            .try_normalize()
            .map(axes_along)
            .filter(|axes| self.casters.corners().iter().all(|corner| axes.z_axis.dot(corner - light.position) < 0.0));
        let aimed =
            aimed.map(|axes| (axes, Window::around(&self.casters, |corner| on_plane(axes, corner - light.position))));
        let narrow = aimed.into_iter().chain([(axes_along(ahead), square(tangent))]);
        let narrow = narrow.filter(|(_, window)| window.high.max(-window.low).max_element() <= WIDEST);
        if let Some(face) = narrow.min_by(|(_, a), (_, b)| a.area().total_cmp(&b.area())) {
            return [Some(face), None, None, None, None, None];
        }
        // No corner of a face is more than 55 degrees from its middle.
        let least_cosine = libm::cos((outer + 55.0).min(180.0).to_radians());
        [DVec3::NEG_Y, DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z, DVec3::Y]
            .map(|axis| (axis.dot(ahead) >= least_cosine - 1e-9).then(|| (axes_along(axis), square(1.0))))
    }
}

/// Where the ray along an `offset` meets the plane of a camera with these `axes`.
fn on_plane(axes: DMat3, offset: DVec3) -> DVec2 {
    let point = axes.transpose() * offset;
    point.truncate() / (-point.z).max(1e-300)
}

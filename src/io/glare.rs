//! Dims lights that would burn out most of a model, as those that Blender exports do by hundreds of times.
//!
//! The light is worked out at points that are spread evenly over the lit surfaces, with no shadows and no camera. All
//! sums have a fixed order, so every platform finds the same factor.

use std::f64::consts::PI;

use glam::{DVec3, Vec3};

use super::context::Context;
use super::warnings::Cost;
use crate::scene::{Color, Cull, Light, LightKind, Material, Scene, Shading};

/// A surface is burnt out at this many times white. Below it, a tone curve still shows its shape.
const BURNT: f64 = 4.0;
/// After dimming, this share of the surfaces would be at most white, were they painted white.
const KEPT_SHARE: f64 = 0.95;
/// About so many triangles stand for all, and so many points are put on them.
const TRIANGLES: usize = 1 << 14;
const POINTS: usize = 512;
/// A darker surface still has highlights.
const LEAST_ALBEDO: f64 = 0.1;
/// What a colour map or vertex colours are taken to leave of a material's colour.
const PAINTED_ALBEDO: f64 = 0.5;

/// Gives the factor that the lights were multiplied by, which is 1 if they are left alone.
pub(super) fn dim(scene: &mut Scene, context: &Context) -> f64 {
    let Some(factor) = factor(scene) else { return 1.0 };
    scene.change_lights(|light| Some(Light { intensity: (f64::from(light.intensity) * factor) as f32, ..light }));
    let advice = "--exposure or --lights file keeps them as they are";
    let cause = "the file's lights would burn out most of the model";
    context.warn(Cost::Remark, format_args!("{cause}, and are scaled by {factor}: {advice}"));
    factor
}

fn factor(scene: &mut Scene) -> Option<f64> {
    let lights = || scene.tree.nodes.iter().filter_map(|node| node.light);
    if !lights().any(|light| light.is_local()) && lights().map(|light| strength(&light)).sum::<f64>() <= BURNT {
        return None;
    }
    scene.update();
    let sources = Vec::from_iter(scene.lights().iter().map(Source::new));
    let has_lamps = sources.iter().any(|source| source.is_lamp);
    // The far side of a model is dark under any lamp, and says nothing about it.
    let seen = |(point, patch): (DVec3, &Patch)| {
        let sides = patch.sides.iter().map(|&side| light_at(&sources, point, patch.normal * side));
        let light = sides.filter(|(_, faces_a_lamp)| *faces_a_lamp || !has_lamps).map(|(light, _)| light);
        Some((light.reduce(f64::max)?, patch.albedo))
    };
    let mut samples = Vec::from_iter(points(&patches(scene)).filter_map(seen));
    if 2 * samples.iter().filter(|(light, albedo)| light * albedo > BURNT).count() <= samples.len() {
        return None;
    }
    samples.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (bright, _) = samples[(samples.len() as f64 * KEPT_SHARE) as usize];
    // With two digits, the warning gives it exactly.
    format!("{:.1e}", bright.recip()).parse().ok().filter(|&factor| factor > 0.0)
}

/// A triangle in the world, which stands for an `area` of its part.
struct Patch {
    corners: [DVec3; 3],
    normal: DVec3,
    /// The signs of the normal on the sides that are drawn.
    sides: &'static [f64],
    albedo: f64,
    area: f64,
}

/// Each part gives some, so that a floor of two triangles counts beside a statue of a million.
fn patches(scene: &Scene) -> Vec<Patch> {
    let (world, mut patches) = (scene.world(), Vec::new());
    let parts = usize::try_from(world.parts).unwrap_or(usize::MAX).max(1);
    for object in world.shown().step_by(parts.div_ceil(4 * TRIANGLES)) {
        for (geometry, material) in &scene.assets.primitives[scene.assets.meshes[object.mesh].primitives.clone()] {
            let (material, count) = (&scene.assets.materials[material.index], geometry.triangle_count());
            if !matches!(material.shading, Shading::Lambert | Shading::Standard) {
                continue;
            }
            let (taken, albedo) = (count.min((TRIANGLES / parts).max(2)), albedo(material, &geometry.0.colors));
            let sides: &[f64] = match (material.cull, object.pose.is_mirror) {
                (Cull::None, _) => &[1.0, -1.0],
                (Cull::Back, false) | (Cull::Front, true) => &[1.0],
                (Cull::Back, true) | (Cull::Front, false) => &[-1.0],
            };
            let placed = |corner| object.pose.transform.transform_point3(Vec3::from(corner).as_dvec3());
            for k in 0..taken as u64 {
                let corners @ [a, b, c] = geometry.0.corners((k * count as u64 / taken as u64) as usize).map(placed);
                let across = (b - a).cross(c - a);
                let area = across.length() / 2.0 * (count as f64 / taken as f64);
                patches.extend(across.try_normalize().map(|normal| Patch { corners, normal, sides, albedo, area }));
            }
        }
    }
    patches
}

fn albedo(material: &Material, vertex_colors: &[[f32; 4]]) -> f64 {
    let is_painted = material.color_map.is_some() || !vertex_colors.is_empty();
    (brightest(material.color) * if is_painted { PAINTED_ALBEDO } else { 1.0 }).clamp(LEAST_ALBEDO, 1.0)
}

/// At even steps of area. Within their triangles they follow Martin Roberts's R2 sequence.
fn points(patches: &[Patch]) -> impl Iterator<Item = (DVec3, &Patch)> {
    let add = |sum: &mut f64, patch: &Patch| {
        *sum += patch.area;
        Some(*sum)
    };
    let ends = Vec::from_iter(patches.iter().scan(0.0, add));
    (0..POINTS).filter_map(move |k| {
        let place = k as f64 + 0.5;
        let area = ends.last()? * (place / POINTS as f64);
        let patch = patches.get(ends.partition_point(|&end| end < area))?;
        let ([a, b, c], u, v) = (patch.corners, (place * 0.754_877_666).fract(), (place * 0.569_840_291).fract());
        let (u, v) = if u + v > 1.0 { (1.0 - u, 1.0 - v) } else { (u, v) };
        Some((a + (b - a) * u + (c - a) * v, patch))
    })
}

fn brightest(color: Color) -> f64 {
    color.rgb().into_iter().fold(0.0, f32::max).into()
}

/// What a white surface that faces a light shows, from a metre away. White is 1.
fn strength(light: &Light) -> f64 {
    let ground = if let LightKind::Hemisphere { ground } = light.kind { brightest(ground) } else { 0.0 };
    brightest(light.color).max(ground) * f64::from(light.intensity) / PI
}

/// A light, with what is the same at every point.
struct Source {
    /// Whether it shines from one side.
    is_lamp: bool,
    strength: f64,
    position: Option<DVec3>,
    direction: DVec3,
    range: f64,
    /// The cosines of the inner and the outer angle.
    cone: Option<[f64; 2]>,
}

impl Source {
    fn new(light: &Light) -> Self {
        let cosine = |degrees: f32| libm::cos(f64::from(degrees).to_radians());
        Self {
            is_lamp: light.is_local() || light.kind == LightKind::Directional,
            strength: strength(light),
            position: light.is_local().then_some(light.position),
            direction: light.direction.normalize_or_zero(),
            range: light.range.into(),
            cone: match light.kind {
                LightKind::Spot { inner_degrees, outer_degrees } => Some([inner_degrees, outer_degrees].map(cosine)),
                _ => None,
            },
        }
    }

    /// The way toward a lamp, and the share of its strength that arrives.
    fn reach(&self, point: DVec3) -> (DVec3, f64) {
        let Some(offset) = self.position.map(|position| position - point) else { return (-self.direction, 1.0) };
        let square = offset.length_squared().max(1e-12);
        let (toward, out) = (offset / square.sqrt(), square / (self.range * self.range));
        let within = |[inner, outer]: [f64; 2]| (-toward.dot(self.direction) - outer) / (inner - outer).max(1e-6);
        let cone = self.cone.map_or(1.0, within).clamp(0.0, 1.0);
        (toward, (1.0 - out * out).max(0.0) * cone * cone / square)
    }
}

/// What a white surface shows, and whether it faces any lamp.
fn light_at(sources: &[Source], point: DVec3, normal: DVec3) -> (f64, bool) {
    sources.iter().fold((0.0, false), |(sum, faces_a_lamp), source| {
        let (toward, share) = source.reach(point);
        match normal.dot(toward) {
            _ if !source.is_lamp => (sum + source.strength, faces_a_lamp),
            cosine if cosine > 0.0 && source.strength > 0.0 => (sum + source.strength * share * cosine, true),
            _ => (sum, faces_a_lamp),
        }
    })
}

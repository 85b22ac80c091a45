//! The features that the self-test covers.
//!
//! **To add one**, write a function that turns it on in a [`Trial`], and give it a row in [`FEATURES`]. It is then
//! drawn in single and batched views, with one sample and four, as data alone and through the immediate API, and joins
//! the random mixes. So it must go with any of the others.

use glam::{Affine2, DVec3, Vec2, Vec3};
use image::{Rgba, Rgba32FImage};

use super::self_test::Mode;
use super::trial::Trial;
use crate::demo::surface::{Point, Surface};
use crate::scene::material::Specular;
use crate::{
    Blend, Color, Cull, Distortion, Environment, Filter, FogMetric, FogPhase, Geometry, InverseLength, Length, Lens,
    Light, Look, Map, Material, Order, Result, Sampler, Samples, Shading, SpriteLayout, Texture, Tone, ToneCurve,
    Topology, UvSet, Wrap, exp_fog, exp2_fog, linear_fog,
};

pub(super) type Feature = fn(&mut Trial) -> Result<()>;

pub(super) const FEATURES: &[(&str, Feature)] = &[
    ("shading", shading),
    ("lights", lights),
    ("shadows", shadows),
    ("environment", environment),
    ("maps", maps),
    ("samplers", samplers),
    ("many-lights", many_lights),
    ("masks", masks),
    ("blends", blends),
    ("deep-blending", deep_blending),
    ("order-by-part", order_by_part),
    ("raster-state", raster_state),
    ("small-triangles", small_triangles),
    ("points-and-lines", points_and_lines),
    ("wireframe", wireframe),
    ("linear-fog", fog_by_depth),
    ("exp2-fog", fog_by_distance),
    ("height-fog", height_fog),
    ("halos", halos),
    ("shafts", shafts),
    ("transparent", transparent),
    ("reinhard", |trial| tone(trial, ToneCurve::Reinhard)),
    ("aces", |trial| tone(trial, ToneCurve::Aces)),
    ("agx", |trial| tone(trial, ToneCurve::Agx)),
    ("neutral", |trial| tone(trial, ToneCurve::Neutral)),
    ("overlays", overlays),
    ("orthographic", orthographic),
    ("data-views", data_views),
];

/// Those that do not go with every mode or feature, or that cost a further set of kernels in each mode.
pub(super) const LONE_FEATURES: &[(&str, &[Mode], Feature)] = &[
    ("distortion", &[Mode::Color, Mode::Multisampled, Mode::Data], distortion),
    ("occlusion", &[Mode::Color], occlusion),
    ("view", &[Mode::Color], view),
    ("specular-glossiness", &[Mode::Color, Mode::Draw(Samples::One)], specular_glossiness),
    ("physical-terms", &[Mode::Color], physical_terms),
    ("glass", &[Mode::Color], glass),
    ("pyrender-look", &[Mode::Color, Mode::Multisampled], pyrender_look),
    ("worlds", &[Mode::Worlds], blends),
    ("target-samples", &[Mode::Draw(Samples::Four)], overlays),
    ("own-kernels", &[Mode::OwnKernels(Samples::One)], blends),
    ("sixteen-samples", &[Mode::OwnKernels(Samples::Sixteen)], masks),
];

fn shading(trial: &mut Trial) -> Result<()> {
    for (metallic, roughness) in [(0.0, 0.0), (0.3, 0.4), (1.0, 0.8)] {
        let material = Material::standard(trial.color(), metallic, roughness);
        trial.materials.push(material);
    }
    let (color, glow) = (trial.color(), trial.color().scaled(3.0));
    trial.materials.extend([Material::unlit(color), Material::lambert(color).with_emissive(glow)]);
    Ok(())
}

fn pyrender_look(trial: &mut Trial) -> Result<()> {
    (trial.settings.look, trial.scene.background) = (Look::Pyrender, Some(trial.color().with_alpha(0.3)));
    [lights, maps, blends, points_and_lines].into_iter().try_for_each(|feature: Feature| feature(trial))
}

fn lights(trial: &mut Trial) -> Result<()> {
    let [sky, ground, lamp] = [0; 3].map(|_| trial.color());
    let position = trial.place().translation;
    trial.lights.extend([
        Light::hemisphere(sky, ground, 1.0),
        Light::point(position, lamp, 4.0),
        Light::point(DVec3::new(1.0, 0.5, -2.0), sky, 9.0).with_range(3.0),
        Light::spot(DVec3::new(0.0, 3.0, -1.0), DVec3::NEG_Y, ground, 40.0).with_cone(15.0, 35.0),
    ]);
    trial.materials.push(Material::standard(Color::WHITE, 0.2, 0.3));
    Ok(())
}

/// Enough with a range that each tile has a set of its own, of more than one word.
fn many_lights(trial: &mut Trial) -> Result<()> {
    for _ in 0..40 {
        let (position, color) = (trial.place().translation, trial.color());
        trial.lights.push(Light::point(position, color, 1.0).with_range(trial.random.between(0.3, 1.5)));
    }
    Ok(())
}

fn shadows(trial: &mut Trial) -> Result<()> {
    trial.lights[1].casts_shadow = true;
    let [lamp, spot] = [0; 2].map(|_| trial.color());
    trial.lights.extend([
        Light::point(DVec3::new(0.3, 0.6, -0.2), lamp, 4.0).with_shadow(true),
        Light::spot(DVec3::new(0.0, 4.0, 1.0), DVec3::NEG_Y, spot, 40.0).with_shadow(true),
    ]);
    masks(trial)
}

fn environment(trial: &mut Trial) -> Result<()> {
    trial.scene.environment = Some(Environment::sky()?.with_turn(trial.random.between(0.0, 360.0).into()));
    trial.scene.shows_environment = true;
    shading(trial)
}

/// The ground lies below the floor, which is seen through where it ends.
fn occlusion(trial: &mut Trial) -> Result<()> {
    (trial.scene.occlusion, trial.scene.ground) = (true, true);
    trial.scene.environment = Some(Environment::studio()?);
    shading(trial)
}

fn maps(trial: &mut Trial) -> Result<()> {
    let mut own = Material::standard(Color::WHITE, 0.8, 0.9).with_emissive(trial.color());
    let mut shared = own.clone();
    own.color_map = Some(trial.color_texture()?.into());
    own.metallic_roughness_map = Some(trial.data_texture()?.into());
    own.normal_map = Some(trial.data_texture()?.into());
    own.occlusion_map = Some(Map { uv_set: UvSet::Second, ..trial.data_texture()?.into() });
    let transform = Affine2::from_scale_angle_translation(Vec2::new(9.0, 2.0), 0.5, Vec2::X);
    own.emissive_map = Some(Map { transform, ..trial.color_texture()?.into() });
    (own.normal_scale, own.occlusion_strength) = (0.7, 0.6);
    // Maps of one size share their taps.
    let image = trial.image();
    shared.color_map = Some(Texture::color(&image, Sampler::TRILINEAR)?.into());
    shared.normal_map = Some(Texture::data(&image, Sampler::TRILINEAR)?.into());
    let bright = Rgba32FImage::from_fn(6, 5, |x, y| Rgba([x as f32 * 0.7, y as f32 * 0.01, 0.3, 1.0]));
    let bright = Material::unlit(Color::WHITE).with_color_map(Texture::light(&bright, Sampler::TRILINEAR)?);
    trial.materials.extend([own, shared, bright]);
    Ok(())
}

fn samplers(trial: &mut Trial) -> Result<()> {
    let nearest_mip = Sampler { mip: Some(Filter::Nearest), wrap_v: Wrap::Clamp, ..Sampler::TRILINEAR };
    let mirrored = Sampler::TRILINEAR.with_wrap(Wrap::Mirror);
    for sampler in [mirrored, Sampler::NEAREST, Sampler::BILINEAR.with_wrap(Wrap::Clamp), nearest_mip] {
        let map = Texture::color(&trial.image(), sampler)?.into();
        let map = Map { transform: Affine2::from_scale(Vec2::splat(3.0)), ..map };
        trial.materials.push(Material::unlit(Color::WHITE).with_color_map(map));
    }
    trial.settings.anisotropy = Some(5);
    Ok(())
}

fn masks(trial: &mut Trial) -> Result<()> {
    let leaves = Material::lambert(trial.color()).with_color_map(trial.color_texture()?).with_mask(0.4);
    trial.materials.extend([leaves.with_cull(Cull::None), Material::unlit(Color::WHITE).with_mask(0.75)]);
    Ok(())
}

fn blends(trial: &mut Trial) -> Result<()> {
    for blend in [Blend::Alpha, Blend::Premultiplied, Blend::Additive, Blend::Multiply] {
        let material = Material::lambert(trial.color().with_alpha(0.7)).with_blend(blend);
        trial.materials.push(material.with_cull(Cull::None));
    }
    let smoke = Material::unlit(Color::WHITE).with_blend(Blend::Alpha).with_color_map(trial.color_texture()?);
    trial.materials.push(smoke);
    trial.settings.data_alpha = 0.6;
    Ok(())
}

/// More layers that cross than a thread sorts at once.
fn deep_blending(trial: &mut Trial) -> Result<()> {
    let corners = (0..3 * 60).map(|_| (trial.random.in_ball() * 2.0).into()).collect::<Vec<_>>();
    let glass = Material::lambert(trial.color()).with_opacity(0.2).with_blend(Blend::Alpha).with_cull(Cull::None);
    let place = trial.place();
    trial.scene.add_shape(Geometry::builder(corners).build()?, glass, place).map(drop)
}

fn order_by_part(trial: &mut Trial) -> Result<()> {
    trial.settings.order = Order::Part;
    blends(trial)
}

fn raster_state(trial: &mut Trial) -> Result<()> {
    let [inside, overlay, unwritten, glass] = [0; 4].map(|_| Material::lambert(trial.color()));
    trial.materials.extend([
        inside.with_cull(Cull::Front),
        Material { depth_test: false, ..overlay },
        Material { depth_write: Some(false), ..unwritten },
        Material { depth_write: Some(true), ..glass.with_opacity(0.5).with_blend(Blend::Alpha) },
    ]);
    Ok(())
}

/// A mesh of many clusters, whose triangles are below a pixel in size, and one of slivers.
fn small_triangles(trial: &mut Trial) -> Result<()> {
    let slivers =
        Surface::grid(90, 1, |uv| Point::at(Vec3::new(uv.x + uv.y, 4.0 * uv.y - 2.0, libm::sinf(9.0 * uv.x))));
    for surface in [Surface::ball(28, Point::at), slivers] {
        let (material, place) = (Material::lambert(trial.color()).with_cull(Cull::None), trial.place());
        trial.scene.add_shape(surface.with_colors().build()?, material, place)?;
    }
    Ok(())
}

/// Solid and blended, with normals and without.
fn points_and_lines(trial: &mut Trial) -> Result<()> {
    (trial.settings.strokes.point_size, trial.settings.strokes.line_width) = (2.6, 1.3);
    for (topology, count) in [(Topology::Points, 700), (Topology::Lines, 30)] {
        for opacity in [1.0, 0.6] {
            let places: Vec<[f32; 3]> = (0..count).map(|_| (trial.random.in_ball() * 3.0).into()).collect();
            let colors = Vec::from_iter(places.iter().map(|&[x, y, z]| [x.abs(), y.abs(), z.abs(), 1.0]));
            let builder = Geometry::builder(places.clone()).topology(topology).colors(colors);
            let (material, place) = (Material::lambert(trial.color()), trial.place());
            if opacity == 1.0 {
                trial.scene.add_shape(builder.normals(places).build()?, material, place)?;
            } else {
                trial.scene.add_shape(
                    builder.build()?,
                    material.with_opacity(opacity).with_blend(Blend::Alpha),
                    place,
                )?;
            }
        }
    }
    Ok(())
}

fn wireframe(trial: &mut Trial) -> Result<()> {
    trial.settings.strokes.wireframe = true;
    Ok(())
}

/// It ends within the scene, so some parts are skipped.
fn fog_by_depth(trial: &mut Trial) -> Result<()> {
    trial.scene.fog = linear_fog(trial.color(), Length::meters(1.0), Length::meters(5.5))?;
    trial.materials.push(Material::unlit(Color::WHITE).with_fog(false));
    blends(trial)
}

fn fog_by_distance(trial: &mut Trial) -> Result<()> {
    trial.scene.fog = exp2_fog(trial.color(), InverseLength::per_meter(0.15))?.with_metric(FogMetric::Distance);
    blends(trial)
}

fn height_fog(trial: &mut Trial) -> Result<()> {
    trial.scene.fog = exp_fog(trial.color(), InverseLength::per_meter(0.2))?.with_height(-1.0, Length::meters(1.5));
    blends(trial)
}

fn halos(trial: &mut Trial) -> Result<()> {
    trial.scene.fog = exp_fog(trial.color().scaled(0.2), InverseLength::per_meter(0.1))?.with_scatter(0.8);
    lights(trial)?;
    blends(trial)
}

fn shafts(trial: &mut Trial) -> Result<()> {
    height_fog(trial)?;
    trial.scene.fog = trial.scene.fog.with_scatter(0.9).with_phase(FogPhase::Droplets(6.0));
    shadows(trial)
}

fn transparent(trial: &mut Trial) -> Result<()> {
    trial.scene.background = Some(Color::TRANSPARENT);
    blends(trial)
}

fn tone(trial: &mut Trial, curve: ToneCurve) -> Result<()> {
    trial.settings.tone = Tone::new(trial.random.between(1.0, 4.0), curve);
    let material = Material::unlit(trial.color().scaled(4.0));
    trial.materials.push(material);
    Ok(())
}

/// Materials that stay out of the tone curve, under and over those that do not.
fn overlays(trial: &mut Trial) -> Result<()> {
    let image = trial.image();
    let sprite = Texture::sprite(&image, image.width(), image.height(), SpriteLayout::Rgba, Sampler::BILINEAR)?;
    let sprite = Material::unlit(Color::WHITE).with_color_map(sprite).with_opacity(0.8).with_blend(Blend::Alpha);
    let plain = Material::unlit(trial.color());
    trial.materials.extend([plain, sprite].map(|material| material.with_tone_mapping(false)));
    trial.settings.tone = Tone::new(2.0, ToneCurve::Aces);
    blends(trial)
}

fn orthographic(trial: &mut Trial) -> Result<()> {
    trial.lens = Lens::orthographic(5.0).with_range(-1.0, 9.0);
    trial.materials.push(Material::standard(Color::WHITE, 0.0, 0.3));
    Ok(())
}

fn data_views(trial: &mut Trial) -> Result<()> {
    let views = [Shading::Normals, Shading::Depth, Shading::Distance, Shading::Uv];
    trial.materials.extend(views.map(|shading| Material::new(shading, Color::WHITE)));
    Ok(())
}

fn view(trial: &mut Trial) -> Result<()> {
    trial.settings.view = Some(Shading::Normals);
    maps(trial)
}

/// The lens is also off centre.
fn distortion(trial: &mut Trial) -> Result<()> {
    trial.lens =
        Lens::pinhole(45.0, 48.0, 22.2, 23.7).with_distortion(Distortion::new(-0.12, 0.03, 0.004, -0.002, 0.0));
    shading(trial)
}

fn specular_glossiness(trial: &mut Trial) -> Result<()> {
    let specular = Specular { color: trial.color().rgb(), map: Some(trial.color_texture()?.into()) };
    let material = Material { specular: Some(specular), ..Material::standard(trial.color(), 0.0, 0.3) };
    trial.materials.push(material);
    Ok(())
}

fn physical_terms(trial: &mut Trial) -> Result<()> {
    let mut each = [(0.0, 0.5), (0.0, 0.8), (0.6, 0.2), (1.0, 0.3)]
        .map(|(metal, rough)| Material::standard(trial.color(), metal, rough));
    let [coated, cloth, filmed, brushed] = each.each_mut().map(Material::physical_mut);
    (coated.clearcoat, coated.clearcoat_roughness, coated.ior, coated.specular_color) = (0.9, 0.2, 1.8, trial.color());
    (coated.clearcoat_normal_map, coated.specular_map) =
        (Some(trial.data_texture()?.into()), Some(trial.data_texture()?.into()));
    (cloth.sheen_color, cloth.sheen_roughness, cloth.diffuse_transmission) = (trial.color(), 0.5, 0.4);
    (filmed.iridescence, filmed.iridescence_thickness_map) = (1.0, Some(trial.data_texture()?.into()));
    (brushed.anisotropy, brushed.anisotropy_rotation) = (0.8, 0.6);
    trial.materials.splice(.., each);
    trial.scene.environment = Some(Environment::sky()?);
    lights(trial)
}

/// Thin, solid and frosted, among blended things and in shafts of light.
fn glass(trial: &mut Trial) -> Result<()> {
    for (roughness, thickness) in [(0.0, 0.0), (0.0, 0.5), (0.4, 0.1)] {
        let mut material = Material::standard(Color::WHITE, 0.0, roughness).with_cull(Cull::None);
        let terms = material.physical_mut();
        (terms.transmission, terms.thickness, terms.dispersion) = (0.95, thickness, 2.0);
        (terms.attenuation_color, terms.attenuation_distance) = (trial.color(), 1.0);
        trial.materials.push(material);
    }
    shafts(trial)
}

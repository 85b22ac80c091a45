//! What is seen through glass.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Color, Cull, DrawSettings, Frame, Length, Lens, Light, Material, Samples};

use crate::air::{assert_near, light_at, medium};
use crate::harness::{Outcome, draw_scene_over, heavy, on_every_backend, pixels};
use crate::physical::physical;
use crate::quadrature::{Air, rgb};
use crate::stage::{RED, Shape, Stage, Vertex, grey, haze};

/// It reflects nothing, so that what goes through can be told by algebra.
fn glass(color: Color, ior: f32, thickness: f32) -> Material {
    physical(color, 0.0, 0.0, |p| (p.transmission, p.specular, p.ior, p.thickness) = (1.0, 0.0, ior, thickness))
}

/// A wall whose red tells x, and whose green tells y: each is a half plus a twentieth of that.
fn chart(depth: f64) -> (Shape, Material) {
    let told = |vertex: &mut Vertex| vertex.color = (0.5 + vertex.position / 20.0).with_z(0.5).extend(1.0);
    (Shape::square(depth, 9.0).edited(told), Material::unlit(Color::WHITE))
}

fn before_chart(stage: Stage) -> Stage {
    let (shape, material) = chart(6.0);
    stage.with(shape, material)
}

/// A pane whose normals all lean by so many degrees toward +X.
fn prism(depth: f64, degrees: f64) -> Shape {
    Shape::square(depth, 1.5)
        .edited(|vertex| vertex.normal = dvec3(degrees.to_radians().sin(), 0.0, degrees.to_radians().cos()))
}

/// How far Snell's law moves a ray along -Z in such a pane, for each metre within.
fn shift(degrees: f64, ior: f64) -> f64 {
    -(degrees.to_radians() - (degrees.to_radians().sin() / ior).asin()).sin()
}

/// The x of the chart that the middle of a parallel view shows in red, through filters that let through so much of it.
fn x_seen(frame: &Frame, filter: f64) -> f64 {
    (light_at(frame, 20, 17).x / filter - 0.5) * 20.0
}

fn parallel() -> Stage {
    before_chart(Stage::new().with_lens(Lens::orthographic(4.0)))
}

#[test]
fn thin_panes_tint_all_that_is_behind_them_and_nothing_in_front() {
    let smoke = |color: Color| Material::unlit(color.with_alpha(0.5)).with_blend(Blend::Alpha);
    for (ior, thickness) in [(1.0, 0.0), (1.5, 1e-4)] {
        let mut stage = Stage::new().with_sheet(9.0, Material::unlit(grey(0.8)));
        let mut expected = DVec3::splat(0.8);
        for (depth, tint) in [
            (8.0, Color::linear(0.9, 1.0, 0.5)),
            (6.0, Color::linear(0.5, 0.9, 1.0)),
            (4.0, Color::linear(1.0, 0.7, 0.9)),
            (2.0, grey(0.8)),
        ] {
            stage = stage
                .with_sheet(depth, glass(tint, ior, thickness))
                .with_sheet(depth - 1.0, smoke(Color::linear(0.1, depth as f32 / 8.0, 0.3)));
            expected = (expected * rgb(tint)).lerp(dvec3(0.1, depth / 8.0, 0.3), 0.5);
        }
        stage.props.reverse();
        for samples in [Samples::One, Samples::Four] {
            assert_near(&stage.rendered_fully(samples), [1e-4, 1.0], "four panes", |_, _| expected);
        }
        // Batches are drawn in the order given, and the stage gives its blended parts from far to near.
        for prop in stage.props.iter_mut().filter(|prop| prop.primitives[0].1.material.physical.is_some()) {
            prop.primitives[0].1.material.blend = Blend::Alpha;
        }
        stage.assert_light(expected.into());
    }
}

#[test]
fn a_solid_bends_by_snells_law_and_its_scale_and_tints_by_beers() {
    for scale in [1.0, 3.0] {
        let mut material = glass(Color::WHITE, 1.5, 0.5);
        (material.physical_mut().attenuation_color, material.physical_mut().attenuation_distance) = (grey(0.6), 0.8);
        let stage = parallel().with_placed(prism(1.0, 40.0), material, DAffine3::from_scale(DVec3::splat(scale)));
        let seen = x_seen(&stage.rendered_fully(Samples::One), 0.6f64.powf(0.5 * scale / 0.8));
        assert!((seen - shift(40.0, 1.5) * 0.5 * scale).abs() < 2e-3, "{seen} at a scale of {scale}");
    }
}

#[test]
fn two_layers_refract_and_a_third_still_tints() {
    let layers = [(1.0, 30.0, 0.9), (2.0, 50.0, 0.8), (3.0, 20.0, 0.5)];
    let add = |stage: Stage, &(depth, degrees, tint): &(f64, f64, f32)| {
        stage.with(prism(depth, degrees), glass(grey(tint), 1.5, 0.8))
    };
    let frame = layers.iter().fold(parallel(), add).rendered_fully(Samples::Four);
    let (seen, expected) = (x_seen(&frame, 0.9 * 0.8 * 0.5), 0.8 * (shift(30.0, 1.5) + shift(50.0, 1.5)));
    assert!((seen - expected).abs() < 2e-3, "{seen}, and not {expected}");
    assert_eq!(
        (frame.depth().unwrap()[17 * 41 + 20], frame.ids().unwrap()[17 * 41 + 20]),
        (1.0, 2),
        "glass is a surface"
    );
}

#[test]
fn dispersion_bends_each_colour_by_its_own_index() {
    let mut material = glass(Color::WHITE, 1.6, 1.0);
    material.physical_mut().dispersion = 10.0;
    let ramp = Shape::square(6.0, 9.0)
        .edited(|vertex| vertex.color = DVec3::splat(0.5 + vertex.position.x / 20.0).extend(1.0));
    let stage = Stage::new()
        .with_lens(Lens::orthographic(4.0))
        .with(ramp, Material::unlit(Color::WHITE))
        .with(prism(1.0, 60.0), material);
    let seen = (light_at(&stage.rendered_fully(Samples::One), 20, 17) - 0.5) * 20.0;
    assert!(seen.abs_diff_eq(dvec3(1.45, 1.6, 1.75).map(|ior| shift(60.0, ior)), 2e-3), "{seen}");
}

#[test]
fn roughness_blurs_by_the_same_share_of_the_picture_at_any_size_and_keeps_the_light() {
    // The share of the picture's height over which an edge goes from a tenth to nine tenths.
    let width = |side: u32, roughness: f32| {
        let (half, mut frosted) =
            (Shape::quad(dvec3(50.0, 0.0, -6.0), DVec3::X * 50.0, DVec3::Y * 50.0), glass(Color::WHITE, 1.5, 0.0));
        frosted.roughness = roughness;
        let stage = Stage::sized(side, side).with(half, Material::unlit(Color::WHITE)).with_sheet(1.0, frosted);
        let frame =
            if side > 200 { heavy(|| stage.rendered_fully(Samples::One)) } else { stage.rendered_fully(Samples::One) };
        let row: Vec<_> = (0..side).map(|x| light_at(&frame, x, side / 2).x).collect();
        assert!(
            row.is_sorted_by(|a, b| *a <= b + 1e-5) && (row.iter().sum::<f64>() / f64::from(side) - 0.5).abs() < 0.01
        );
        row.iter().filter(|light| (0.1..0.9).contains(*light)).count() as f64 / f64::from(side)
    };
    // The last is drawn through images of a lower resolution.
    let [smooth, satin, frosted, large] =
        [(128, 0.0), (128, 0.45), (128, 0.65), (1536, 0.65)].map(|(side, roughness)| width(side, roughness));
    assert!(smooth == 0.0 && satin > 0.02 && frosted > 2.0 * satin, "{smooth}, {satin}, {frosted}");
    assert!((large / frosted - 1.0).abs() < 0.25, "{large} against {frosted}");
}

#[test]
fn over_nothing_clear_glass_stays_clear() {
    for thickness in [0.0, 0.1] {
        let stage = Stage::new().with_background(Color::TRANSPARENT);
        let alpha = |material: Material| stage.clone().with_sheet(2.0, material).rendered().pixel(20, 17);
        assert_eq!(alpha(glass(Color::WHITE, 1.5, thickness))[3], 0);
        assert_eq!(alpha(glass(grey(0.6), 1.5, thickness)), [0, 0, 0, 102]);
        assert_eq!(alpha(glass(RED, 1.5, thickness)), [255, 0, 0, 255]);
        // It reflects 4% head on.
        assert!((9..=13).contains(
            &alpha(physical(Color::WHITE, 0.0, 0.0, |p| (p.transmission, p.thickness) = (1.0, thickness)))[3]
        ));
    }
}

/// A floor, and a board over it that casts a shaft.
fn in_a_shaft() -> Stage {
    Stage::new()
        .with_fog(medium(grey(0.05), 0.1).with_height(0.0, Length::meters(6.0)).with_scatter(0.9))
        .with_light(Light::directional(dvec3(0.3, -1.0, 0.2), Color::WHITE, 6.0).with_shadow(true))
        .with(Shape::floor(-2.0, 12.0), Material::unlit(Color::BLACK))
        .with(Shape::quad(dvec3(0.0, 3.1, -4.0), DVec3::X * 1.1, DVec3::Z * 3.0), Material::unlit(Color::BLACK))
}

#[test]
fn clear_glass_of_index_one_changes_no_pixel_of_a_foggy_picture() {
    let clear = physical(Color::WHITE, 0.0, 0.3, |p| (p.transmission, p.ior, p.thickness) = (1.0, 1.0, 0.5))
        .with_cull(Cull::None);
    let lamp = Light::point(dvec3(0.3, 0.2, -4.0), Color::WHITE, 3.0);
    for stage in [
        in_a_shaft().with_light(lamp),
        before_chart(Stage::new().with_fog(haze(grey(0.4)))),
        Stage::new().with_fog(haze(RED)),
    ] {
        let ball = DAffine3::from_translation(DVec3::Z * -2.5);
        let frames = [stage.clone().with_placed(Shape::sphere(16, 12), clear.clone(), ball), stage]
            .map(|stage| stage.rendered_fully(Samples::Four));
        assert!(frames[0].as_bytes().iter().zip(frames[1].as_bytes()).all(|(a, b)| a.abs_diff(*b) <= 1));
    }
}

#[test]
fn tinted_glass_in_a_shaft_filters_only_the_fog_behind_it() {
    let (bare, tint) = (in_a_shaft(), Color::linear(0.2, 0.6, 0.9));
    let air = Air::new(&bare);
    for thickness in [0.0, 1e-3] {
        let frame =
            bare.clone().with(Shape::square(3.0, 1.9), glass(tint, 1.5, thickness)).rendered_fully(Samples::One);
        assert_near(&frame, [0.05, 0.95], "a pane", |x, y| {
            let (point, whole) = (bare.point_at(x, y, 3.0), air.whole_path(x, y).light);
            let in_front = air.path(x, y, point.length()).light;
            if point.truncate().abs().max_element() < 1.9 { in_front + rgb(tint) * (whole - in_front) } else { whole }
        });
    }
}

#[test]
fn glass_casts_no_shadow_and_what_is_behind_it_keeps_its_own() {
    let floor = Stage::new()
        .with_sheet(6.0, Material::lambert(Color::WHITE))
        .with(Shape::square(5.0, 1.0), Material::lambert(RED));
    let floor = floor.with_light(Light::directional(dvec3(1.0, 0.0, -1.0), Color::WHITE, 3.0).with_shadow(true));
    let plain = floor.rendered_fully(Samples::One);
    assert!(pixels(41, 35).any(|(x, y)| light_at(&plain, x, y) == DVec3::ZERO));
    let frame = floor.with(Shape::square(4.0, 2.5), glass(Color::WHITE, 1.5, 1e-5)).rendered_fully(Samples::One);
    assert_near(&frame, [0.02, 0.98], "through glass", |x, y| light_at(&plain, x, y));
}

#[test]
fn glass_is_the_same_in_a_batch_of_views_and_in_a_fresh_target() {
    let mut frosted = glass(grey(0.9), 1.5, 0.6);
    frosted.roughness = 0.4;
    let stage = before_chart(Stage::new()).with_placed(
        Shape::sphere(16, 12),
        frosted,
        DAffine3::from_translation(DVec3::Z * -3.0),
    );
    let (scene, settings) = (stage.scene(), stage.full_settings(Samples::One));
    let cameras = [-1.0, 0.0, 30.0].map(|x| stage.clone().looking(DVec3::ZERO, dvec3(x, 0.0, -3.0)).camera);
    let frames = on_every_backend(|backend| {
        let together = backend.render_views(&scene, &cameras, &settings).unwrap();
        together
            .assert_same(&cameras.iter().map(|camera| backend.render(&scene, camera, &settings).unwrap()).collect());
        together
    });
    let target = draw_scene_over(&stage.empty_target(), &scene, &DrawSettings::default().with_camera(&cameras[1]));
    assert_eq!(target.resolve().as_bytes(), frames[1].as_bytes());
}
